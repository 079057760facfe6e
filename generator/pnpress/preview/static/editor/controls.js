// The panel's controls. Each is an element with `show(written, onThisCard)`, and calls `commit` with new text.

import { catalogue } from "../shell/api.js";
import { capitalised, fillMenu, h } from "../shell/dom.js";
import { session } from "./session.js";

const isFormula = (text) => text.includes("{");

/** Text that the designer is typing is left alone. A formula shows as its result until it has the focus. */
export function textControl(name, commit, { lines = false, asWritten = false } = {}) {
  const input = h(lines ? "textarea" : "input", { name, autocomplete: "off", spellcheck: false });
  let [written, result] = ["", ""];
  const paint = () => {
    const isResult = !asWritten && isFormula(written) && document.activeElement !== input;
    const text = isResult ? result || "varies" : written;
    if (input.value !== text) input.value = text;
    input.placeholder = isFormula(written) ? "" : result;
    input.classList.toggle("formula", isResult);
    input.isDirty = false;
  };
  input.oninput = () => (input.isDirty = true);
  input.onfocus = () => {
    if (!input.classList.contains("formula")) return;
    paint();
    input.select();
  };
  const finish = () => {
    const text = input.value.trim();
    if (input.isDirty && text !== written) commit((written = text));
    paint();
  };
  input.onblur = finish;
  input.onkeydown = (event) => {
    if (event.key === "Escape") paint();
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    finish();
  };
  input.show = (value, onThisCard = "") => {
    [written, result] = [value, onThisCard];
    if (!input.isDirty) paint();
  };
  return input;
}

/** A value that is not among the options, such as a formula, is added to them. */
export function menuControl(name, commit, options) {
  const select = h("select", { name, onchange: () => commit(select.value) });
  select.show = (value, onThisCard) => {
    const offered = options();
    select.classList.toggle("formula", isFormula(value));
    const label = isFormula(value) ? onThisCard || "varies" : value;
    fillMenu(
      select,
      offered.some(([each]) => each === value) ? offered : [...offered, [value, label]],
      value,
    );
  };
  return select;
}

/** A small menu beside a text control, of things that the designer need then not type. */
export function suggestions(label, options, choose) {
  const select = h("select.suggest", { ariaLabel: label, title: label });
  select.onchange = () => {
    choose(select.value);
    select.value = "";
  };
  // On a closed menu, an arrow would choose the first entry unseen, in place of what the designer wrote.
  select.onkeydown = (event) => {
    if (!event.key.startsWith("Arrow") || event.altKey || !select.showPicker) return;
    event.preventDefault();
    select.showPicker();
  };
  select.show = () => fillMenu(select, [["", label], ...options()], "");
  return select;
}

/** Controls side by side, all shown the same value. */
export function together(...controls) {
  const show = (...values) => controls.forEach((control) => control?.show?.(...values));
  return h("div.together", { show }, controls);
}

export function colourWell(label, commit) {
  const well = h("input", { type: "color", ariaLabel: label, onchange: () => commit(well.value) });
  well.oninput = () => (well.isDirty = true);
  well.addEventListener("change", () => (well.isDirty = false));
  well.onblur = () => (well.isDirty = false);
  well.show = (_, colour) => {
    const isColour = /^#[\da-f]{6}/i.test(colour ?? "");
    if (!well.isDirty) well.value = isColour ? colour.slice(0, 7) : "#808080";
    well.classList.toggle("empty", !isColour);
  };
  return well;
}

function colourControl(name, commit, label) {
  const named = () => [
    [session.shown.typeColour, "The type’s colour"],
    ...session.shown.colours.map(([each]) => [each, `Theme: ${each}`]),
    ["white", "White"],
    ["black", "Black"],
    ["none", "None"],
  ];
  const well = colourWell(`Pick ${label}`, commit);
  return together(well, textControl(name, commit), suggestions(`Named colours for ${label}`, named, commit));
}

export const familyOptions = () => catalogue().families.map((family) => [family, family]);
const fontOptions = () => [
  ["", "Default"],
  ...session.shown.fonts.map(([role]) => [role, `Theme: ${role}`]),
  ...familyOptions(),
];
const FLAG_OPTIONS = [
  ["", "Default"],
  ["true", "Yes"],
  ["false", "No"],
];

/** The control that suits one of the keys that the server describes. */
export function controlFor({ name, control, options, default: usual }, commit, label) {
  if (control === "colour") return colourControl(name, commit, label.toLowerCase());
  if (control === "font") return menuControl(name, commit, fontOptions);
  if (control === "flag") return menuControl(name, commit, () => FLAG_OPTIONS);
  if (control !== "choice") return textControl(name, commit);
  const others = options.filter((word) => word !== usual).map((word) => [word, capitalised(word)]);
  const menu = menuControl(name, commit, () => [["", capitalised(usual ?? "default")], ...others]);
  const show = menu.show;
  menu.show = (value, onThisCard) => show(value === usual ? "" : value, onThisCard);
  return menu;
}
