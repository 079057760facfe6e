// The tree of layers, and the commands that change it: duplicate, reorder, hide and remove.

import { counted, h, reconcile } from "../shell/dom.js";
import { glyph, glyphButton } from "../shell/glyphs.js";
import { store } from "../shell/store.js";
import { addButton, addMenu } from "./adding.js";
import { ancestors, canEdit, edit, layerAt, select, selected, session } from "./session.js";

const unfolded = new Set();
let [revealed, dragged] = [null, null];

/** A look has many layers for other kinds of card, which would bury the ones that this card uses. */
const isListed = (layer) =>
  unused.checked ||
  layer.boxes.length > 0 ||
  layer.hidden ||
  [...ancestors(selected()), selected()].includes(layer);
const rows = () =>
  session.layers.filter(
    (layer) => isListed(layer) && ancestors(layer).every((above) => unfolded.has(above.id)),
  );

const reorder = (layer, other) =>
  other && edit({ action: "reorder", keys: layer.keys, position: layer.siblings.indexOf(other) });
function neighbour(layer, by) {
  const listed = layer.siblings.filter(isListed);
  return listed[listed.indexOf(layer) + by];
}

export const COMMANDS = {
  duplicate: (layer) => edit({ action: "duplicate", keys: layer.keys }),
  up: (layer) => reorder(layer, neighbour(layer, -1)),
  down: (layer) => reorder(layer, neighbour(layer, 1)),
  hide: (layer) => edit({ action: "hide", keys: layer.keys, hidden: !layer.hidden }),
  remove(layer) {
    edit({ action: "remove", keys: layer.keys });
    select(neighbour(layer, -1) ?? neighbour(layer, 1) ?? layer.parent);
  },
};

const buttons = [
  ["duplicate", "Duplicate", "Ctrl+D"],
  ["up", "Move earlier, or further back", "["],
  ["down", "Move later, or further forward", "]"],
  ["remove", "Remove", "Delete"],
].map(([name, label, keys]) => glyphButton(name, label, () => COMMANDS[name](selected()), keys));
const unused = h("input", { type: "checkbox", onchange: () => store.render() });
const unusedLabel = h("label.tick.hint", {}, unused, h("span"));
export const tree = h("div.tree", { role: "tree", ariaLabel: "Layers, from back to front" });
export const layersPane = h(
  "section.layers",
  {},
  h("div.tools", {}, addButton, buttons),
  addMenu,
  tree,
  unusedLabel,
);

function fold(layer, isOpen = !unfolded.has(layer.id)) {
  isOpen ? unfolded.add(layer.id) : unfolded.delete(layer.id);
  store.render();
}

/** Moves through the tree by the arrow keys. Says whether the key was one of its own. */
export function treeKey(key) {
  const [listed, layer] = [rows(), selected()];
  const at = listed.indexOf(layer);
  const isOpen = layer?.children.length > 0 && unfolded.has(layer.id);
  const actions = {
    ArrowDown: () => select(listed[at + 1] ?? layer),
    ArrowUp: () => select(listed[Math.max(at - 1, 0)]),
    Home: () => select(listed[0]),
    End: () => select(listed.at(-1)),
    ArrowRight: () => layer && (isOpen ? select(listed[at + 1] ?? layer) : fold(layer, true)),
    ArrowLeft: () => layer && (isOpen ? fold(layer, false) : select(layer.parent ?? layer)),
  };
  actions[key]?.();
  return key in actions;
}

function makeRow({ keys }) {
  const onLayer = (action) => (event) => {
    event.stopPropagation();
    action(layerAt(keys), event);
  };
  const isSibling = (layer) => dragged !== layer.id && layer.siblings.some(({ id }) => id === dragged);
  const row = h(
    "div.layer",
    {
      role: "treeitem",
      onclick: onLayer(select),
      ondragstart: onLayer((layer) => (dragged = layer.id)),
      ondragend: () => (dragged = null),
      ondragover(event) {
        if (!isSibling(layerAt(keys))) return;
        event.preventDefault();
        row.classList.add("target");
      },
      ondragleave: () => row.classList.remove("target"),
      ondrop() {
        row.classList.remove("target");
        if (isSibling(layerAt(keys))) reorder(layerAt(JSON.parse(dragged)), layerAt(keys));
      },
    },
    h("span.twisty", { onclick: onLayer((layer) => fold(layer)) }, glyph("open")),
    h("span.kind"),
    h("span.name"),
    h("button.eye", { tabIndex: -1, onclick: onLayer(COMMANDS.hide) }),
  );
  return row;
}

function updateRow(row, layer) {
  const [, kind, name, eye] = row.children;
  const depth = ancestors(layer).length;
  Object.assign(row, {
    ariaLabel: layer.name,
    ariaLevel: depth + 1,
    ariaSelected: String(layer === selected()),
    ariaExpanded: layer.children.some(isListed) ? String(unfolded.has(layer.id)) : null,
    draggable: canEdit(),
    title: layer.boxes.length ? "" : layer.hidden ? "Hidden" : "Not drawn on this card",
  });
  row.style.setProperty("--depth", depth);
  row.classList.toggle("unused", !layer.boxes.length);
  row.classList.toggle("hidden", layer.hidden);
  name.textContent = layer.name;
  if (row.drawn !== layer.kind + layer.hidden) {
    kind.replaceChildren(glyph(layer.kind));
    eye.replaceChildren(glyph(layer.hidden ? "hidden" : "shown"));
  }
  row.drawn = layer.kind + layer.hidden;
  eye.title = eye.ariaLabel = `${layer.hidden ? "Show" : "Hide"} ${layer.name}`;
  eye.hidden = !canEdit();
}

export function renderLayers() {
  const [layer, hadFocus] = [selected(), tree.contains(document.activeElement)];
  const isNew = layer?.id !== revealed;
  revealed = layer?.id;
  if (isNew) for (const above of ancestors(layer)) unfolded.add(above.id);
  reconcile(tree, rows(), ({ id }) => id, makeRow, updateRow);
  const current = tree.querySelector("[aria-selected=true]") ?? tree.firstChild;
  for (const row of tree.children) row.tabIndex = row === current ? 0 : -1;
  if (hadFocus) current?.focus({ preventScroll: true });
  if (isNew && current) {
    const [row, pane] = [current, tree].map((element) => element.getBoundingClientRect());
    tree.scrollTop += Math.min(row.top - pane.top, 0) + Math.max(row.bottom - pane.bottom, 0);
  }
  for (const button of buttons) button.disabled = !layer || !canEdit();
  addButton.disabled = !canEdit();
  const undrawn = session.layers.filter((each) => !each.boxes.length && !each.hidden).length;
  unusedLabel.hidden = !undrawn;
  unusedLabel.lastChild.textContent = `Show ${counted(undrawn, "layer")} not on this card`;
}
