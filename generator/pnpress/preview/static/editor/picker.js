// A dialog that picks an icon from the library, or a picture from the game's folder or this computer.

import { addressOf, ask, catalogue, send } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { glyphButton } from "../shell/glyphs.js";
import { attempt } from "../shell/notice.js";

const TYPING_MS = 150;
const search = h("input", { type: "search", ariaLabel: "Search", autocomplete: "off" });
const file = h("input", { type: "file", hidden: true, onchange: upload });
const browse = h("button", { onclick: () => file.click() }, "Add from this computer");
const [title, results, refusal] = [h("h2"), h("div.thumbnails"), h("div.refusal")];
const dialog = h(
  "dialog",
  { id: "picker" },
  h(
    "div.heading",
    {},
    title,
    browse,
    glyphButton("close", "Close", () => dialog.close()),
  ),
  search,
  refusal,
  results,
  file,
);
document.body.append(dialog);
let [find, timer, turn] = [null, null, 0];

/** Copies a picture into the game's art folder, and gives its path there. */
export const addPicture = async (picture) => (await send("pictures", picture, { name: picture.name })).name;

async function upload() {
  const name = await attempt(() => addPicture(file.files[0]), refusal);
  file.value = "";
  if (name) dialog.close(name);
}

const thumbnail = (name) =>
  h(
    "button",
    { title: name, onclick: () => dialog.close(name) },
    h("img", { loading: "lazy", alt: "", src: addressOf("thumbnail", { name }) }),
    h("span", {}, name.split("/").at(-1)),
  );

async function list() {
  const mine = ++turn;
  const names = (await attempt(() => find(search.value), refusal)) ?? [];
  if (mine !== turn) return;
  results.replaceChildren(...names.map(thumbnail), names.length ? "" : h("p.hint", {}, "Nothing was found."));
}

search.oninput = () => {
  clearTimeout(timer);
  timer = setTimeout(list, TYPING_MS);
};
search.onkeydown = async (event) => {
  if (event.key !== "Enter" && event.key !== "ArrowDown") return;
  event.preventDefault();
  clearTimeout(timer);
  await list();
  results.querySelector("button")?.focus();
};
results.onkeydown = (event) => {
  const across = getComputedStyle(results).gridTemplateColumns.split(" ").length;
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
  if (!by) return;
  event.preventDefault();
  const at = [...results.children].indexOf(event.target) + by;
  (at < 0 ? search : results.children[at])?.focus();
};

/** Resolves to the name that was picked, or to "". */
function pick(heading, placeholder, finder) {
  [find, dialog.returnValue] = [finder, ""];
  title.textContent = dialog.ariaLabel = heading;
  Object.assign(search, { value: "", placeholder });
  results.replaceChildren();
  dialog.showModal();
  search.focus();
  list();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
}

export function pickIcon() {
  browse.hidden = true;
  return pick("Choose an icon", "Search the library: sword, coin, ship…", (words) => ask("icons", { words }));
}

export function pickPicture() {
  browse.hidden = false;
  file.accept = catalogue().pictureEndings.join();
  const named = async (words) =>
    (await ask("pictures")).filter((name) => name.toLowerCase().includes(words.toLowerCase()));
  return pick("Choose a picture", "Search the game’s pictures", named);
}
