// A sample hand, dealt from a shuffled deck with all its copies, and fanned as a player would hold it.

import { $, copies, emptyNote, fillMenu, h, reconcile } from "../shell/dom.js";
import { makeFace, showFace, whyUndrawn } from "../shell/face.js";
import { store } from "../shell/store.js";
import { inspect } from "./inspector.js";

const MOST_HELD = 20;
const deckMenu = h("select", { name: "deck", ariaLabel: "Deck", onchange: deal });
const size = h("input", { name: "size", type: "number", min: 1, max: MOST_HELD, value: 5, onchange: deal });
const drawOne = h("button", { onclick: () => hold(held + 1) }, "Draw one");
const [fan, note] = [h("div.fan"), h("div")];
$("#hand-tools").append(
  deckMenu,
  h("label", {}, "Cards ", size),
  h("button.primary", { onclick: deal }, "Deal again"),
  drawOne,
);
$("#view-hand").append(fan, note);

/** The shuffled deck as card keys, and the counts that it was made from. */
let [pile, shuffledFrom, held] = [[], null, 0];

function hold(amount) {
  held = amount;
  store.render();
}

function deal() {
  shuffledFrom = null;
  store.render();
}

function shuffled(deck) {
  const keys = deck.cards.flatMap((card) => Array(card.count).fill(card.key));
  for (let last = keys.length - 1; last > 0; last--) {
    const other = Math.floor(Math.random() * (last + 1));
    [keys[last], keys[other]] = [keys[other], keys[last]];
  }
  return keys;
}

function chosenDeck() {
  const decks = store.game.decks.filter((deck) => copies(deck.cards));
  const deck = decks.find(({ name }) => name === (deckMenu.value || store.deck)) ?? decks[0];
  const options = decks.map(({ name, title }) => [name, title]);
  fillMenu(deckMenu, options, deck?.name);
  return deck;
}

export function renderHand() {
  const deck = chosenDeck();
  note.replaceChildren(deck ? "" : emptyNote("No cards to deal", ""));
  if (!deck) return fan.replaceChildren();
  const counts = JSON.stringify(deck.cards.map((card) => [card.key, card.count]));
  if (counts !== shuffledFrom) {
    [pile, shuffledFrom] = [shuffled(deck), counts];
    held = size.value = Math.min(Math.max(Math.round(size.value), 1), MOST_HELD);
  }
  const hand = pile
    .slice(0, held)
    .map((key, at) => ({ at, card: deck.cards.find((card) => card.key === key) }));
  drawOne.disabled = hand.length >= Math.min(pile.length, MOST_HELD);
  $("#tally").textContent = `${pile.length - hand.length} of ${pile.length} left in the deck`;

  const { clientWidth: width, clientHeight: height } = $("#stage");
  const scale = Math.min((height * 0.55) / deck.height, (width * 0.4) / deck.width, 5);
  const room = width - deck.width * scale - deck.height * scale * 0.3 - 48;
  const spread = Math.min(deck.width * scale * 0.86, room / Math.max(hand.length - 1, 1));
  fan.style.height = `${deck.height * scale + 70}px`;
  reconcile(
    fan,
    hand,
    ({ at, card }) => card.key + at,
    ({ card }) => h("button.held", { onclick: () => inspect(card.key), ariaLabel: card.label }, makeFace()),
    (button, { at, card }) => {
      const fromMiddle = at - (hand.length - 1) / 2;
      const turn = fromMiddle * Math.min(4, 24 / hand.length);
      button.style.translate = `calc(${fromMiddle * spread}px - 50%) ${turn * turn * 0.4}px`;
      button.style.rotate = `${turn}deg`;
      const absence = card.faces.length ? "No back" : whyUndrawn(card);
      showFace(button.firstChild, deck, card.faces[0]?.[store.flipped ? 1 : 0], scale, { absence });
    },
  );
}
