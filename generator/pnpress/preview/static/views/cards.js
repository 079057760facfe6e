// The grid of cards. It grows as it is scrolled, so that thousands of cards cost no more than a screenful.

import { $, copies, counted, emptyNote, h, reconcile } from "../shell/dom.js";
import { makeFace, showFace, whyUndrawn } from "../shell/face.js";
import { inspect } from "./inspector.js";
import { ZOOMS, bookmark, byDeck, findAgain, shownCards, store } from "../shell/store.js";

const BATCH = 120;
const PIXELS_A_MM = 2.9;
const [SHORTEST, LONGEST] = [110, 330];

const decks = h("div");
const more = h("div.more");
const nothing = h("div");
$("#view-cards").append(decks, nothing, more);

let filters = null;

const nearEnd = new IntersectionObserver(
  (entries) => entries.some((entry) => entry.isIntersecting) && showMore(),
  { root: $("#stage"), rootMargin: "900px" },
);

function showMore(amount = BATCH) {
  store.listed += amount;
  store.render();
}

/** True to scale with one another, but that tokens stay legible and boards stay on the screen. */
function scaleOf(deck) {
  const longer = Math.max(deck.width, deck.height);
  return (Math.min(Math.max(longer * PIXELS_A_MM, SHORTEST), LONGEST) / longer) * ZOOMS[store.zoom];
}

function makeTile({ card }) {
  const caption = h("span.caption", {}, h("span.name"), h("span.copies"));
  const tile = h("button.tile", { onclick: () => inspect(card.key) }, makeFace(), caption, h("span.badge"));
  tile.onfocus = () => {
    if (store.opened) return; // A closing dialog gives the focus back to the card that opened it.
    store.focused = bookmark(tile.card);
    rove();
  };
  tile.dataset.id = card.id;
  return tile;
}

function updateTile(tile, { card, part }) {
  const [face, caption, badge] = tile.children;
  const looks = card.faces[part] ?? [];
  tile.card = card;
  const name = card.label + (card.faces.length > 1 ? ` (${part + 1} of ${card.faces.length})` : "");
  const absence = looks.length ? "No back" : whyUndrawn(card);
  showFace(face, card.deck, looks[store.flipped ? 1 : 0], scaleOf(card.deck), {
    absence,
    guided: store.guides,
  });
  caption.firstChild.textContent = name;
  caption.lastChild.textContent = `×${card.count}`;
  const [worst] = card.findings;
  badge.hidden = !worst;
  badge.className = `badge ${worst?.severity ?? ""}`;
  badge.textContent = worst
    ? counted(card.findings.filter((f) => f.severity === worst.severity).length, worst.severity)
    : "";
  tile.title = worst?.message.replaceAll("`", "") ?? name;
  const version = [card.count, ...looks].join();
  if (tile.dataset.version && tile.dataset.version !== version) {
    tile.animate([{ backgroundColor: "#ffc94d66" }, { backgroundColor: "transparent" }], 1600);
  }
  tile.dataset.version = version;
}

/** The grid is one stop for Tab; the arrow keys move within it. */
function rove() {
  const tiles = [...decks.querySelectorAll(".tile")];
  const cards = tiles.map((tile) => tile.card);
  const card = store.focused && findAgain(store.focused, cards);
  const current = decks.querySelector(".tile:focus") ?? tiles[cards.indexOf(card)] ?? tiles[0];
  for (const tile of tiles) tile.tabIndex = tile === current ? 0 : -1;
  return current;
}

// Closing a card leaves the focus on it, wherever Previous and Next have led.
$("#inspector").addEventListener("close", () => {
  if (store.view !== "cards" || !store.focused) return;
  const at = shownCards().findIndex((card) => card.key === store.focused.key);
  const wanted = store.focused;
  if (at >= store.listed) showMore(at + BATCH - store.listed);
  document.activeElement.blur();
  store.focused = wanted;
  rove()?.focus();
});

function emptiness() {
  if (store.cards.length) return ["No cards match", "Clear the search, or choose another deck or type."];
  if (store.game.broken.length) return ["No cards can be shown", "Mend the error above, and save the file."];
  return ["No cards yet", "Add a row to a spreadsheet and save it."];
}

export function renderCards() {
  const chosen = JSON.stringify([store.deck, store.type, store.search]);
  if (filters && chosen !== filters) $("#stage").scrollTop = store.listed = 0;
  const limit = (store.listed = Math.max(store.listed, BATCH));
  const hadFocus = decks.contains(document.activeElement) || (!filters && store.focused);
  filters = chosen;
  const cards = shownCards();
  const totals = new Map(byDeck(cards));
  reconcile(
    decks,
    byDeck(cards.slice(0, limit)),
    ([deck]) => deck.name,
    () => h("section.deck", {}, h("h2"), h("div.grid")),
    (section, [deck, shown]) => {
      const detail = `${counted(copies(totals.get(deck)), "card")} · ${deck.width} × ${deck.height} mm`;
      section.firstChild.replaceChildren(deck.title, h("small", {}, detail));
      const tiles = shown.flatMap((card) =>
        (card.faces.length ? card.faces : [0]).map((_, part) => ({ card, part })),
      );
      reconcile(section.lastChild, tiles, ({ card, part }) => card.key + part, makeTile, updateTile);
    },
  );
  const current = rove();
  if (hadFocus) current?.focus({ preventScroll: true });
  nothing.replaceChildren(cards.length ? "" : emptyNote(...emptiness()));
  $("#tally").textContent = `${counted(cards.length, "design")} · ${counted(copies(cards), "card")}`;
  nearEnd.disconnect();
  if (cards.length > limit) nearEnd.observe(more);
}

/** The tile in the next row up or down whose middle is nearest. */
function across(tiles, from, direction) {
  const here = from.getBoundingClientRect();
  const middle = (box) => box.left + box.width / 2;
  let best = null;
  for (let index = tiles.indexOf(from) + direction; tiles[index]; index += direction) {
    const box = tiles[index].getBoundingClientRect();
    if (Math.abs(box.top - here.top) < 2) continue;
    if (best && Math.abs(box.top - best.top) > 2) break;
    const distance = Math.abs(middle(box) - middle(here));
    if (!best || distance < best.distance) best = { tile: tiles[index], top: box.top, distance };
  }
  return best?.tile;
}

export function moveFocus(key) {
  if (key === "End") showMore(Math.max(shownCards().length - store.listed, 0));
  const tiles = [...decks.querySelectorAll(".tile")];
  const from = document.activeElement.closest(".tile");
  const moves = {
    ArrowLeft: () => tiles[tiles.indexOf(from) - 1],
    ArrowRight: () => tiles[tiles.indexOf(from) + 1],
    ArrowUp: () => across(tiles, from, -1),
    ArrowDown: () => across(tiles, from, 1),
    Home: () => tiles[0],
    End: () => tiles.at(-1),
  };
  if (!moves[key]) return false;
  (from || key === "End" || key === "Home"
    ? moves[key]()
    : tiles.find((tile) => tile.tabIndex === 0)
  )?.focus();
  return true;
}
