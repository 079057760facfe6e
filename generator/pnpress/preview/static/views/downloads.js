// The Download menu: how the kit is printed, then the whole kit, each PDF and each export.

import { catalogue, post, request, revision, send } from "../shell/api.js";
import { $, fillMenu, h, reconcile, withCode } from "../shell/dom.js";
import { attempt, attemptFrom } from "../shell/notice.js";
import { store } from "../shell/store.js";

const SIDES = [
  ["duplex", "Both sides"],
  ["fronts", "Fronts only"],
  ["fold", "Fold and glue"],
];
const paper = h("select", { name: "paper" });
const sides = h("select", { name: "sides" });
const language = h("select", { name: "language" });
const lowInk = h("input", { name: "low-ink", type: "checkbox" });
const address = h("input", { name: "address", type: "url", placeholder: "https://example.com/cards/" });
const outcome = h("div.refusal", { role: "alert" });
const kit = h("button.primary", { onclick: () => zip(kit, "kit") }, "Download the whole kit");
const [files, exports] = [h("div.choices"), h("div.choices")];
const field = (label, control) => h("label", {}, h("span", {}, label), control);
const settings = [field("Paper", paper), field("Sides", sides), field("Language", language)];
$("#downloads").append(
  h("div.printing", { onchange: choose }, settings, h("label.tick", {}, lowInk, "Low ink")),
  kit,
  files,
  h(
    "details",
    {},
    h("summary", {}, "Exports for shops and virtual tables"),
    exports,
    field("Where you will host the pictures, for exports that ask", address),
  ),
  outcome,
);

/** Choices on their way to the server. Until they arrive, its state is older than the controls. */
let [choosing, unanswered] = [Promise.resolve(), 0];

function choose() {
  const choice = {
    paper: paper.value,
    sides: sides.value,
    low_ink: lowInk.checked,
    language: language.value,
  };
  unanswered += 1;
  choosing = choosing.then(async () => {
    const printing = await attempt(() => send("printing", choice), outcome);
    unanswered -= 1;
    store.game.printing = printing ?? store.game.printing;
    store.render();
  });
}

/** Fetched first, so that a refusal shows its reasons here and not as a failed download. */
const download = (button, fetchFile) =>
  attemptFrom(
    button,
    async () => {
      await choosing;
      const reply = await fetchFile();
      const name = decodeURIComponent(reply.headers.get("Content-Disposition").split("''")[1]);
      const href = URL.createObjectURL(await reply.blob());
      h("a", { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      const notes = JSON.parse(decodeURIComponent(reply.headers.get("X-Pnpress-Notes") ?? "[]"));
      outcome.replaceChildren(...notes.map((note) => h("p.hint", {}, withCode(note))));
    },
    outcome,
  );

const zip = (button, name) => download(button, () => post("zip", { name, address: address.value }));
const pdf = (button, name) => download(button, () => request(`/download/${encodeURIComponent(name)}`));

function renderList(list, items, fetchFile) {
  reconcile(
    list,
    items,
    ({ name }) => name,
    ({ name }) =>
      h("button", { onclick: (event) => fetchFile(event.currentTarget, name) }, h("b", {}, name), h("small")),
    (button, { blocked, title }) => {
      button.disabled = blocked || store.game.broken.length > 0;
      button.lastChild.textContent = button.disabled ? "Mend the errors first" : title;
    },
  );
}

function languageName(tag) {
  try {
    return new Intl.DisplayNames("en", { type: "language" }).of(tag);
  } catch {
    return tag;
  }
}

function renderSettings(printing) {
  const own = ["", printing.ownLanguage ? languageName(printing.ownLanguage) : "As written"];
  fillMenu(paper, printing.papers, printing.paper);
  fillMenu(sides, SIDES, printing.sides);
  fillMenu(language, [own, ...printing.languages.map((tag) => [tag, languageName(tag)])], printing.language);
  language.disabled = !printing.languages.length;
  lowInk.checked = printing.lowInk;
}

export function renderDownloads() {
  const { files: pdfs, broken, printing, kind } = store.game;
  $("#download").disabled = !store.cards.length;
  $("#download").classList.toggle("primary", kind === "folder");
  // A refusal is about the files as they were.
  if (outcome.version !== revision()) outcome.replaceChildren();
  outcome.version = revision();
  if (!unanswered) renderSettings(printing);
  kit.disabled = broken.length > 0;
  renderList(files, pdfs, pdf);
  renderList(exports, catalogue()?.exports ?? [], zip);
}
