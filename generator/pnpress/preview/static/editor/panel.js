// The selected layer's settings: what it shows, how it looks, where it is, and when it is drawn.

import { catalogue } from "../shell/api.js";
import { capitalised, h, redraw } from "../shell/dom.js";
import { kindName } from "./adding.js";
import { controlFor, suggestions, textControl, together } from "./controls.js";
import { flowAxis } from "./geometry.js";
import { pickIcon, pickPicture } from "./picker.js";
import { ancestors, edit, layerAt, select, session, setValues } from "./session.js";

/** The usual keys, in order. A kind of layer shows those that it has, and the rest are under More. */
const SECTIONS = {
  Style:
    "font size colour bold italic align valign outline case outline-width fit zoom gap wrap cells columns rows",
  Shape: "shape radius fill stroke stroke-width opacity",
  Position: "left top right bottom width height inset rotate",
};
const LABELS = {
  valign: "Vertically",
  align: "Align",
  radius: "Corners",
  stroke: "Border",
  "stroke-width": "Border width",
  "min-size": "Least size",
  fit: "Picture fit",
  inset: "Margin",
};
const MEASURES = `${SECTIONS.Position} size min-size gap stroke-width outline-width opacity zoom`.split(" ");
const unfolded = new Set();
let fields = [];

/** `control` is shown the layer's value for `key` at each redraw. */
function field(key, label, control, { isWide = false, about = "", needs = [] } = {}) {
  const input = control.name ? control : control.querySelector("[name]");
  input.id = `field-${key}`;
  const element = h(
    isWide ? "div.field.wide" : "div.field",
    { title: about.replaceAll("`", "") },
    h("label", { htmlFor: input.id }, label),
    control,
  );
  fields.push({ key, control, element, needs });
  return element;
}

/** `3,5` is a length to half the world, and an opacity of `50` can only be a percentage. */
function asMeant(name, text) {
  const isFigure = MEASURES.includes(name) && /^-?\d+,\d+ *[a-z%]*$/.test(text);
  const written = isFigure ? text.replace(",", ".") : text;
  return name === "opacity" && Number(written) > 1 ? `${written}%` : written;
}

/** What a blank key comes to, which its control shows faintly. */
function usualValue({ boxes: [box] }, key) {
  const size = box?.[{ width: 2, height: 3 }[key]];
  return size ? `${Number(size.toFixed(1))}mm` : { opacity: "100%", rotate: "0" }[key];
}

function keyField(keys, key) {
  const label = LABELS[key.name] ?? capitalised(key.name);
  const control = controlFor(key, (text) => setValues(keys, { [key.name]: asMeant(key.name, text) }), label);
  return field(key.name, label, control, { ...key, isWide: key.control === "colour" });
}

function contentField({ keys, kind }) {
  const commit = (text) => text && setValues(keys, { [kind]: text });
  const columns = () => session.shown.columns.map(({ value, label }) => [value, label]);
  const picker = { icon: pickIcon, image: pickPicture }[kind];
  const control = together(
    textControl(kind, commit, { lines: kind === "text" || kind === "table", asWritten: true }),
    picker && h("button", { onclick: async () => commit(await picker()) }, "Choose…"),
    suggestions("Show a column", columns, commit),
  );
  return field(kind, kindName(kind), control, { isWide: true, about: catalogue().kinds[kind].about });
}

function conditionFields({ keys }) {
  const commit = (text) => setValues(keys, { if: text });
  const offered = () => [[" ", "Always"], ...session.shown.conditions];
  const control = together(
    textControl("if", commit, { asWritten: true }),
    suggestions("Usual conditions", offered, (text) => commit(text.trim())),
  );
  const repeat = textControl("repeat", (text) => setValues(keys, { repeat: text }), { asWritten: true });
  return [
    field("if", "Draw it only if", control, { isWide: true }),
    field("repeat", "Repeat", repeat, { isWide: true, about: "A number, or a column that holds one." }),
  ];
}

function flowNote(layer) {
  if (!layer.parent) return null;
  const free = h("button", { onclick: () => edit({ action: "free", keys: layer.keys }) }, "Take it out");
  free.title = "Put it on the card itself, in front, where it can be dragged anywhere";
  const { kind, name } = layer.parent;
  const words =
    flowAxis(layer) < 0 ? `It moves with ${name}.` : `A ${kind} places it, so a drag reorders it.`;
  return h("p.flow.hint", {}, words, " ", free);
}

function contents(layer) {
  const kind = catalogue().kinds[layer.kind];
  const left = new Map(kind.keys.map((key) => [key.name, key]));
  const take = (name) => {
    const key = left.get(name);
    return left.delete(name) && keyField(layer.keys, key);
  };
  const section = (title, children) =>
    children.some(Boolean) && h("section", {}, h("h3", {}, title), h("div.fields", {}, children));
  const crumb = ({ keys, name }) => h("button", { onclick: () => select(layerAt(keys)) }, name);
  fields = [];
  return [
    h("nav.crumbs", { ariaLabel: "The layers round this one" }, ancestors(layer).map(crumb)),
    h("h2", {}, layer.name, h("small", {}, kindName(layer.kind))),
    flowNote(layer),
    layer.kind !== "shape" && !kind.holds && h("div.fields", {}, contentField(layer)),
    ...Object.entries(SECTIONS).map(([title, names]) => section(title, names.split(" ").map(take))),
    section("Condition", conditionFields(layer)),
    h(
      "details",
      {
        open: unfolded.has(layer.kind),
        ontoggle: ({ target }) => (target.open ? unfolded.add(layer.kind) : unfolded.delete(layer.kind)),
      },
      h("summary", {}, "More"),
      h("div.fields", {}, [...left.keys()].map(take)),
    ),
  ];
}

export const layerPanel = h("div.layer-panel");

export function renderPanel(layer) {
  redraw(layerPanel, [layer.id, layer.kind], () => contents(layer));
  // Until an edit is answered, its control holds a newer value than the description does.
  if (session.pending && layerPanel.shows === layer.id) return;
  layerPanel.shows = layer.id;
  for (const { key, control, element, needs } of fields) {
    element.hidden = needs.length > 0 && !needs.some((other) => other in layer.values);
    control.show(layer.values[key] ?? "", layer.shown[key] ?? usualValue(layer, key));
  }
}
