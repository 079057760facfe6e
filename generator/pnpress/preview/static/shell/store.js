// The game as the server last described it, and what the designer has chosen to look at.

export const store = {
  game: { title: "", decks: [], files: [], findings: [], broken: [] },
  cards: [],
  view: "cards",
  deck: null,
  type: null,
  search: "",
  file: {},
  flipped: false,
  guides: false,
  zoom: 2,
  vision: "",
  scrolls: {},
  /** How many cards the grid has grown to. */
  listed: 0,
  /** The card that has the grid's focus, and the one that is open, each as `bookmark` gives it. */
  focused: null,
  opened: null,
  /** What the editor shows, and the way to its selected layer. */
  design: { deck: "", card: "", side: "front", keys: null },
  /** The spreadsheets to choose among, when several were dropped at once. */
  droppedSheets: [],
  online: true,
  render: () => {},
};

export const ZOOMS = [0.6, 0.8, 1, 1.25, 1.6, 2.1, 2.8];
export const cardKey = (deck, id) => JSON.stringify([deck, id]);

export function set(changes) {
  Object.assign(store, changes);
  store.render();
}

export function receive(game) {
  const pinned = new Map();
  for (const finding of game.findings.filter((finding) => finding.card)) {
    const key = cardKey(...finding.card);
    pinned.set(key, [...(pinned.get(key) ?? []), finding]);
  }
  const known = new Set(store.cards.map((card) => card.key));
  for (const deck of game.decks) {
    deck.colours = new Map(deck.types);
    for (const card of deck.cards) {
      card.deck = deck;
      card.key = cardKey(deck.name, card.id);
      card.isNew = !known.has(card.key);
      card.label = card.name || card.id;
      card.type = card.fields[deck.roles.type] ?? "";
      card.findings = pinned.get(card.key) ?? [];
    }
  }
  const cards = game.decks.flatMap((deck) => deck.cards);
  const deck = game.decks.some((deck) => deck.name === store.deck) ? store.deck : null;
  const type = cards.some((card) => card.type === store.type) ? store.type : null;
  set({ game, cards, deck, type, online: true });
}

export const inDeck = (card) => store.deck === null || card.deck.name === store.deck;

export const filesOfView = () =>
  store.game.files.filter((file) => (file.kind === "sheets") === (store.view === "sheets"));
export const chosenFile = () =>
  filesOfView().find((file) => file.name === store.file[store.view]) ?? filesOfView()[0];

/** Enough to find a card again after a save. */
export const bookmark = ({ key, deck, line, label }) => ({ key, deck: deck.name, line, label });

/** The card itself; or else, since it was renamed or removed, the one on its row or the nearest. */
export function findAgain({ key, deck, line }, cards = store.cards) {
  const near = cards.filter((card) => card.deck.name === deck);
  return near.find((card) => card.key === key) ?? near.find((card) => card.line >= line) ?? near.at(-1);
}

/** Spreadsheets curl quotes and lengthen dashes as they are typed, and few people type accents in a search. */
const plain = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[‘’‚ʼ′]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/[‐-―−]/g, "-");

/** The cards that pass the filters and hold every word searched for. */
export function shownCards() {
  const words = plain(store.search).split(/\s+/).filter(Boolean);
  const matches = (card) => {
    card.words ??= plain([card.id, ...Object.values(card.fields)].join("\n"));
    return words.every((word) => card.words.includes(word));
  };
  return store.cards.filter(
    (card) =>
      inDeck(card) && (store.type === null || card.type === store.type) && (!words.length || matches(card)),
  );
}

/** Cards grouped by deck, as pairs. */
export function byDeck(cards) {
  const groups = new Map();
  for (const card of cards) {
    if (!groups.has(card.deck)) groups.set(card.deck, []);
    groups.get(card.deck).push(card);
  }
  return [...groups];
}
