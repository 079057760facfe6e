// The lists of decks, types and files that choose what a view shows.

import { $, copies, h, reconcile } from "./dom.js";
import { chosenFile, filesOfView, inDeck, set, store } from "./store.js";

const MOST_TYPES = 60;

/** A list in the sidebar. Each choice has a `value`, a `label`, and perhaps an `amount` and a `colour`. */
function renderChoices(section, choices, chosen, choose) {
  if (!choices.length) $(section).hidden = true;
  reconcile(
    $(`${section} ul`),
    choices,
    ({ value }) => JSON.stringify(value),
    ({ value }) => h("li", {}, h("button", { onclick: () => choose(value) }, h("i"), h("span"), h("small"))),
    ({ firstChild: button }, { value, label, amount, colour }) => {
      const [swatch, name, number] = button.children;
      button.ariaPressed = String(value === chosen);
      swatch.hidden = !colour;
      swatch.style.background = colour ?? "";
      name.textContent = label;
      number.textContent = amount?.toLocaleString("en") ?? "";
    },
  );
}

export function renderSidebar() {
  const decks = store.game.decks.map((deck) => ({
    value: deck.name,
    label: deck.title,
    amount: copies(deck.cards),
  }));
  const all = { value: null, label: "All decks", amount: copies(store.cards) };
  renderChoices("#deck-list", [all, ...decks], store.deck, (deck) => set({ deck, type: null }));

  const types = new Map();
  for (const { type, count, deck } of store.cards.filter((card) => card.type && inDeck(card))) {
    if (!types.has(type))
      types.set(type, { value: type, label: type, amount: 0, colour: deck.colours.get(type) });
    types.get(type).amount += count;
  }
  const chooseType = (type) => set({ type: type === store.type ? null : type });
  renderChoices("#type-list", [...types.values()].slice(0, MOST_TYPES), store.type, chooseType);

  const files = filesOfView().map(({ name, kind, title }) => ({
    value: name,
    label: kind === "sheets" ? name : title,
  }));
  renderChoices("#file-list", files, chosenFile()?.name, (name) =>
    set({ file: { ...store.file, [store.view]: name } }),
  );
}
