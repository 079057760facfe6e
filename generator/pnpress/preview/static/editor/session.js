// What the editor shows, which layer is selected, and the queue of edits on their way to the files.

import { Refusal, ask, send } from "../shell/api.js";
import { attempt, dismiss } from "../shell/notice.js";
import { store } from "../shell/store.js";

export const session = {
  /** The server's description of one side of one card, or null with `faults` to say why not. */
  shown: null,
  faults: [],
  /** Every layer in drawing order, each with its `id`, `name`, `parent`, `siblings` and `matrix`. */
  layers: [],
  /** Edits that have not been answered yet. */
  pending: 0,
};
let queue = Promise.resolve();
let [askedFor, isRefreshQueued, waitingMove] = [null, false, null];

export const idOf = (keys) => JSON.stringify(keys);
export const layerAt = (keys) => session.layers.find((layer) => layer.id === idOf(keys));
export const selected = () => layerAt(store.design.keys);
export const canEdit = () => store.game.kind === "folder" && !store.game.readOnly;
export const shownDeck = () => store.game.decks.find((deck) => deck.name === session.shown?.deck);
export const ancestors = (layer) => (layer?.parent ? [...ancestors(layer.parent), layer.parent] : []);

export function select(layer) {
  store.design.keys = layer?.keys ?? null;
  store.render();
}

export function show(target) {
  Object.assign(store.design, target);
  store.render();
}

/** `matrix` takes a point among these layers to the card, since the layers round them may be turned. */
function flattened(layers, parent, matrix) {
  return layers.flatMap((layer) => {
    Object.assign(layer, { id: idOf(layer.keys), name: layer.keys.at(-1), parent, siblings: layers, matrix });
    const [x, y, width, height] = layer.boxes[0] ?? [0, 0, 0, 0];
    const [midX, midY] = [x + width / 2, y + height / 2];
    const turned = matrix.translate(midX, midY).rotate(layer.rotate).translate(-midX, -midY);
    return [layer, ...flattened(layer.children, layer, turned)];
  });
}

function take(shown, faults = []) {
  Object.assign(session, { shown, faults, layers: flattened(shown?.layers ?? [], null, new DOMMatrix()) });
  if (shown?.made) store.design.keys = shown.made;
}

function target() {
  const { deck, card, side } = store.design;
  return { deck, card, side };
}

function refresh() {
  if (isRefreshQueued) return;
  isRefreshQueued = true;
  queue = queue.then(async () => {
    isRefreshQueued = false;
    try {
      take(await ask("editor", target()));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (store.online) take(null, error.findings);
    }
    store.render();
  });
}

/** Asks for the card again if the files, or the choice of card, have changed. */
export function keepFresh() {
  const wanted = JSON.stringify([store.game.tag, target()]);
  if (wanted !== askedFor) refresh();
  askedFor = wanted;
}

/** Edits go one at a time, each with the stamp of the files as the page then shows them. */
export function edit(change) {
  const where = target();
  waitingMove = null;
  session.pending += 1;
  document.body.ariaBusy = "true";
  queue = queue.then(async () => {
    if (waitingMove === change) waitingMove = null;
    const shown = await attempt(() =>
      send("edit", { ...where, stamp: session.shown?.stamp ?? "", ...change }),
    );
    session.pending -= 1;
    if (shown) {
      take(shown);
      dismiss();
    } else refresh();
    store.render();
    document.body.ariaBusy = String(session.pending > 0);
  });
  return queue;
}

export const setValues = (keys, values) => edit({ action: "set", keys, values });

/** Moves a layer's left, top, right and bottom edges, in mm. The repeats of a held key become one edit. */
export function place(keys, moves) {
  if (waitingMove && idOf(waitingMove.keys) === idOf(keys)) {
    waitingMove.moves = waitingMove.moves.map((move, edge) => move + moves[edge]);
    return queue;
  }
  const change = { action: "place", keys, moves };
  const done = edit(change);
  waitingMove = change;
  return done;
}
