// One card up close: both sides, its row of the spreadsheet, and its findings. It stays live too.

import { $, h } from "../shell/dom.js";
import { makeFace, showFace, whyUndrawn } from "../shell/face.js";
import { findingRows } from "../shell/notice.js";
import { bookmark, findAgain, shownCards, store } from "../shell/store.js";

/** At this width and below, the details go under the card. styles/views.css has the same figure. */
const NARROW = 860;
const dialog = $("#inspector");
const faces = h("div.faces");
const heading = h("h2", { id: "inspector-name" });
const removed = h("p.removed", { role: "status" });
const details = h("div.details", { tabIndex: 0 });
const buttons = [
  h("button", { onclick: () => step(-1) }, "Previous"),
  h("button", { onclick: () => step(1) }, "Next"),
  h("button", { onclick: design }, "Design"),
  h("button", { onclick: () => dialog.close() }, "Close"),
];
const panel = h("div.panel", {}, heading, removed, details, h("div.buttons", {}, buttons));
dialog.append(h("div.sheet", {}, faces, panel));
dialog.onclick = (event) => event.target === dialog && dialog.close();

let isShowing = false;
dialog.onclose = () => {
  [store.focused, store.opened, isShowing] = [store.opened, null, false];
};
// An open card has an entry in the history, so that Back closes it and stays in the view.
addEventListener("popstate", () => dialog.close());

export function inspect(key) {
  const card = store.cards.find((card) => card.key === key);
  if (!card) return;
  if (!history.state?.inspected) history.pushState({ inspected: true }, "");
  store.opened = bookmark(card);
  removed.textContent = "";
  renderInspector();
}

export function step(by) {
  const cards = shownCards();
  const next = cards[cards.findIndex((card) => card.key === store.opened.key) + by];
  if (next) inspect(next.key);
}

function design() {
  const { deck, id } = findAgain(store.opened);
  store.design = { deck: deck.name, card: id, side: store.flipped ? "back" : "front", keys: null };
  dialog.close();
  location.hash = "design";
}

/** Pixels to the millimetre. In a narrow window the first side takes the width, and the others scroll. */
function scaleOf(deck, sides) {
  const isNarrow = innerWidth <= NARROW;
  const across = isNarrow && innerWidth < 620 ? 1 : Math.min(sides, 2);
  const room = (isNarrow ? innerWidth * 0.96 - 30 : Math.min(innerWidth - 470, 1000)) / across - 24;
  const [height, bleed] = [isNarrow ? innerHeight * 0.6 : innerHeight - 170, 2 * store.game.bleed];
  return Math.min(room / (deck.width + bleed), height / (deck.height + bleed), 14);
}

export function renderInspector() {
  if (!store.opened || (isShowing && !dialog.open)) return;
  const card = findAgain(store.opened);
  if (!card) return dialog.open ? dialog.close() : (store.opened = null);
  if (card.key !== store.opened.key && !card.isNew)
    removed.textContent = `${store.opened.label} was removed. This is the nearest card.`;
  store.opened = bookmark(card);
  if (!isShowing) {
    isShowing = true;
    dialog.showModal();
    buttons.at(-1).focus({ preventScroll: true });
  }
  const { deck } = card;
  const looks = [...card.faces.map(([front]) => front), card.faces[0]?.[1]].filter(Boolean);
  const sides = store.flipped ? looks.reverse() : looks;
  const shown = Math.max(sides.length, 1);
  while (faces.children.length > shown) faces.lastChild.remove();
  while (faces.children.length < shown) faces.append(makeFace());
  [...faces.children].forEach((face, index) => {
    const alt = `${sides[index] === card.faces[0]?.[1] ? "Back" : "Front"} of ${card.label}`;
    const options = { alt, absence: whyUndrawn(card), guided: store.guides };
    showFace(face, deck, sides[index], scaleOf(deck, shown), options);
  });

  heading.replaceChildren(
    card.label,
    h("small", {}, `${deck.title} · ×${card.count} · ${deck.file}:${card.line}`),
  );
  const filled = deck.columns.filter(([column]) => card.fields[column] && column !== deck.roles.name);
  details.replaceChildren(
    ...findingRows(card.findings),
    h(
      "dl",
      {},
      filled.flatMap(([column, label]) => [h("dt", {}, label), h("dd", {}, card.fields[column])]),
    ),
  );
}
