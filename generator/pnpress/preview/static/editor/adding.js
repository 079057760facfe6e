// The Add menu: a column of the spreadsheet or any kind of layer, on the card or inside the selected layer.

import { catalogue } from "../shell/api.js";
import { capitalised, fillMenu, h } from "../shell/dom.js";
import { glyph } from "../shell/glyphs.js";
import { canvas } from "./canvas.js";
import { pickIcon, pickPicture } from "./picker.js";
import { edit, selected, session } from "./session.js";

const FIRST = ["text", "image", "icon", "shape", "row", "stack", "group"];
const NAMES = { image: "Picture", qr: "QR code" };
export const kindName = (kind) => NAMES[kind] ?? capitalised(kind);

const where = h("select", { name: "where" });
const [kindList, columnList] = [h("div.options"), h("div.options")];
export const addMenu = h(
  "div.menu.adding",
  { popover: "auto" },
  h("label", {}, h("span", {}, "Where"), where),
  h("h3", {}, "A column"),
  columnList,
  h("h3", {}, "Something new"),
  kindList,
);
export const addButton = h("button.add", { popoverTargetElement: addMenu }, glyph("add"), "Add");

/** Each place for a new layer: its label, the set of layers, and the neighbour that it follows. */
function places() {
  const layer = selected();
  const found = { top: ["On the card, in front", ["layers"], null] };
  if (layer) {
    const within = layer.parent ? `, in ${layer.parent.name}` : "";
    found.after = [`After ${layer.name}${within}`, layer.keys.slice(0, -1), layer.name];
    if (catalogue().kinds[layer.kind].holds)
      found.inside = [`Inside ${layer.name}`, [...layer.keys, layer.kind], null];
  }
  return found;
}

export async function add(kind, value = "", name = "", place = "top") {
  const [, keys, after] = places()[place];
  await edit({ action: "add", kind, value, name, keys, after });
  canvas.focus();
}

function option(kind, label, value, name) {
  const picker = !value && { icon: pickIcon, image: pickPicture }[kind];
  const onclick = async () => {
    addMenu.hidePopover();
    const content = picker ? await picker() : value;
    if (content || !picker) add(kind, content, name, where.value);
  };
  return h("button", { onclick }, glyph(kind), h("span", {}, label));
}

addMenu.onbeforetoggle = ({ newState }) => {
  if (newState !== "open") return;
  const [offered, { left, bottom }] = [places(), addButton.getBoundingClientRect()];
  const labels = Object.entries(offered).map(([name, [label]]) => [name, label]);
  fillMenu(where, labels, offered.inside ? "inside" : "top");
  const kinds = new Set([...FIRST, ...Object.keys(catalogue().kinds)]);
  kindList.replaceChildren(...[...kinds].map((kind) => option(kind, kindName(kind))));
  columnList.replaceChildren(
    ...session.shown.columns.map(({ label, value, isPicture }) =>
      option(isPicture ? "image" : "text", label, value, label),
    ),
  );
  const top = Math.min(bottom + 6, innerHeight * 0.4);
  Object.assign(addMenu.style, {
    inset: `${top}px auto auto ${Math.max(Math.min(left, innerWidth - 340), 6)}px`,
    maxHeight: `${innerHeight - top - 12}px`,
  });
};
