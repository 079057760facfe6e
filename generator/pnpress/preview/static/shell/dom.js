// Building and updating the page. The game's text only ever enters it as text nodes, never as HTML.

export const $ = (selector) => document.querySelector(selector);

/** An element: `h("p.hint", {title: "..."}, "text", child)`. Empty children are left out. */
export function h(spec, properties = {}, ...children) {
  const [tag, ...classes] = spec.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(properties)) {
    if (name === "style") Object.entries(value).forEach((pair) => element.style.setProperty(...pair));
    else element[name] = value;
  }
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

/** Makes `parent` hold one element for each item, keeping those it has, so focus and pictures survive. */
export function reconcile(parent, items, keyOf, make, update = () => {}) {
  const keys = items.map(keyOf);
  const wanted = new Set(keys);
  const existing = new Map();
  for (const child of [...parent.children]) {
    if (wanted.has(child.dataset.key)) existing.set(child.dataset.key, child);
    else child.remove();
  }
  let next = parent.firstElementChild;
  items.forEach((item, index) => {
    const element = existing.get(keys[index]) ?? make(item);
    element.dataset.key = keys[index];
    update(element, item);
    if (element === next) next = next.nextElementSibling;
    else parent.insertBefore(element, next);
  });
}

export const counted = (amount, noun) => `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
export const copies = (cards) => cards.reduce((sum, card) => sum + card.count, 0);
export const emptyNote = (title, detail) => h("div.empty", {}, h("h2", {}, title), h("p", {}, detail));

/** Replaces an element's children only when `value` has changed. A control with a `name` keeps the focus. */
export function redraw(element, value, make) {
  const text = JSON.stringify(value);
  if (element.drawnFrom === text) return;
  element.drawnFrom = text;
  const focused = element.contains(document.activeElement) && document.activeElement.name;
  element.replaceChildren(...make().filter(Boolean));
  if (focused) element.querySelector(`[name="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
}

/** Gives a menu these options, as pairs of value and label. */
export function fillMenu(select, options, chosen) {
  redraw(select, options, () => options.map(([value, label]) => h("option", { value }, label)));
  if (select.value !== chosen) select.value = chosen;
}

/** A message's words, with what it puts in backticks set as code. */
export const withCode = (text) =>
  text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? h("code", {}, part) : part));

export const capitalised = (name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");

/** Whether the element uses letters and arrows itself. */
export const isTyping = (element) =>
  element.matches("textarea, select, input:not([type=range], [type=checkbox], [type=color])");

export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}
