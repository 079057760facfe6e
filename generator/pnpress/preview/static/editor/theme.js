// The colours and fonts of the whole game, and the colour of each type. They are kept in game.yaml.

import { capitalised, h, reconcile } from "../shell/dom.js";
import { colourWell, familyOptions, menuControl, textControl, together } from "./controls.js";
import { edit, session } from "./session.js";

const [types, colours, fonts] = [h("div.swatches"), h("div.swatches"), h("div.swatches")];
const declaring = h(
  "p.hint",
  {},
  "The first change lists these types in game.yaml, so that a misspelt one is caught.",
);
const typeSection = h("section", {}, h("h3", {}, "Types"), types, declaring);
const newName = h("input", { name: "new-colour", placeholder: "New colour’s name", required: true });
newName.ariaLabel = newName.placeholder;

function addColour(event) {
  event.preventDefault();
  edit({ action: "colour", name: newName.value.trim(), value: "#888888" });
  newName.value = "";
}

export const themePanel = h(
  "div",
  {},
  typeSection,
  h(
    "section",
    {},
    h("h3", {}, "Theme colours"),
    colours,
    h("form.together", { onsubmit: addColour }, newName, h("button", {}, "Add")),
    h("p.hint", {}, "In a bundled look, ink is the text, paper lies under it, and accent colours the backs."),
  ),
  h("section", {}, h("h3", {}, "Theme fonts"), fonts),
);

/** Until the theme names a font, the layout chooses. */
function familiesFor(role) {
  const isNamed = new Map(session.shown.fonts).get(role);
  return [...(isNamed ? [] : [["", "The layout’s own"]]), ...familyOptions()];
}

function controlOf(action, name) {
  const commit = (value) => value && edit({ action, name, value });
  if (action === "font") return menuControl(`font-${name}`, commit, () => familiesFor(name));
  return together(colourWell(`Pick the colour of ${name}`, commit), textControl(`${action}-${name}`, commit));
}

function renderList(list, action, pairs) {
  reconcile(
    list,
    pairs,
    ([name]) => name,
    ([name]) => {
      const control = controlOf(action, name);
      (control.name ? control : control.lastChild).ariaLabel = name;
      return h("div.swatch", {}, h("span", {}, action === "type" ? name : capitalised(name)), control);
    },
    (row, [, value]) => row.lastChild.show(value ?? "", value ?? ""),
  );
}

export function renderTheme() {
  const { shown, pending } = session;
  if (pending && colours.children.length) return;
  typeSection.hidden = !shown.types.length;
  declaring.hidden = shown.typesDeclared;
  renderList(types, "type", shown.types);
  renderList(colours, "colour", shown.colours);
  renderList(fonts, "font", shown.fonts);
}
