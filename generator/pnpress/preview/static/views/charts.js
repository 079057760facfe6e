// Each deck's make-up: its types, and every column with few enough values to chart, counted in copies.

import { $, copies, counted, emptyNote, h } from "../shell/dom.js";
import { byDeck, shownCards } from "../shell/store.js";

const MOST_VALUES = 14;
const MOST_WORDS = 5;
const LONGEST_VALUE = 24;
const NEUTRAL = "#7d8aa5";
const UNCHARTED_ROLES = ["id", "name", "type", "text", "flavour", "art", "count"];

const isNumber = (text) => /^[+-]?\d+(\.\d+)?$/.test(text);
const share = (part, whole) => `${((100 * part) / whole).toFixed(1)}%`;

function groups(cards, valueOf) {
  const found = new Map();
  for (const card of cards) {
    const value = valueOf(card);
    if (!found.has(value)) found.set(value, []);
    found.get(value).push(card);
  }
  return [...found];
}

/** A bar split by type, `most` copies being full length. */
function stack(cards, most) {
  const parts = groups(cards, (card) => card.type).map(([type, same]) =>
    h("i", {
      title: `${type || "No type"}: ${copies(same)}`,
      style: { "flex-grow": copies(same), background: same[0].deck.colours.get(type) ?? NEUTRAL },
    }),
  );
  return h("span.stack", { style: { "--length": share(copies(cards), most) } }, parts);
}

function bars(title, rows, total) {
  const most = Math.max(...rows.map(([, cards]) => copies(cards)));
  const lines = rows
    .sort((a, b) => copies(b[1]) - copies(a[1]))
    .map(([value, cards]) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, value),
        h("td.bar", {}, stack(cards, most)),
        h("td", {}, copies(cards)),
        h("td.hint", {}, share(copies(cards), total)),
      ),
    );
  return h("figure.chart", {}, h("figcaption", {}, title), h("table", {}, h("tbody", {}, lines)));
}

/** The commonest `most` rows, with the rest as one, so that every card is still counted. */
function commonest(rows, most) {
  if (rows.length <= most) return rows;
  const sorted = rows.toSorted((a, b) => copies(b[1]) - copies(a[1]));
  const rest = sorted.slice(most - 1);
  return [...sorted.slice(0, most - 1), [`${rest.length} others`, rest.flatMap(([, cards]) => cards)]];
}

/** Numbers in order. A wide spread is gathered into ranges; a narrow one shows its gaps. */
function bins(rows) {
  const typed = rows.filter(([value]) => isNumber(value));
  const numbers = typed.map(([value, cards]) => [Number(value), cards]);
  const values = numbers.map(([value]) => value).sort((a, b) => a - b);
  const whole = values.every(Number.isInteger);
  const [low, high] = [Math.floor(values[0]), Math.floor(values.at(-1))];
  const words = commonest(
    rows.filter(([value]) => !isNumber(value)),
    MOST_WORDS,
  );
  // `+1` is a bonus where `1` is an amount, so each keeps its own label.
  const signed = typed.some(([value]) => value.startsWith("+"));
  const fits = numbers.length <= (signed ? 2 : 1) * MOST_VALUES;
  if (fits && (signed || !whole || high - low >= MOST_VALUES)) {
    return [...typed.sort((a, b) => a[0] - b[0] || a[0].length - b[0].length), ...words];
  }
  const step = Math.ceil((high - low + 1) / MOST_VALUES);
  const ranges = Array.from({ length: Math.floor((high - low) / step) + 1 }, (_, index) => {
    const from = low + index * step;
    const inside = numbers.filter(([value]) => value >= from && value < from + step);
    return [step === 1 && whole ? from : `${from}+`, inside.flatMap(([, cards]) => cards)];
  });
  return [...ranges, ...words];
}

function curve(title, rows) {
  const numbers = rows.filter(([value]) => isNumber(value));
  const mean =
    numbers.reduce((sum, [value, cards]) => sum + value * copies(cards), 0) /
    copies(numbers.flatMap(([, cards]) => cards));
  const columns = bins(rows);
  const most = Math.max(...columns.map(([, cards]) => copies(cards)));
  const drawn = columns.map(([value, cards]) =>
    h(
      "div",
      { role: "img", ariaLabel: `${value}: ${counted(copies(cards), "card")}` },
      h("div.rise", {}, h("small", {}, copies(cards) || ""), stack(cards, most)),
      h("b", {}, String(value)),
    ),
  );
  return h(
    "figure.chart",
    {},
    h("figcaption", {}, title, h("small", {}, `mean ${mean.toFixed(2)}`)),
    h("div.curve", {}, drawn),
  );
}

function columnChart(deck, cards, column, label) {
  const rows = groups(cards, (card) => card.fields[column]?.trim() ?? "").filter(([value]) => value);
  const numeric = rows.filter(([value]) => isNumber(value)).length;
  if (numeric && numeric * 2 >= rows.length) return curve(label, rows);
  const brief = rows.every(([value]) => value.length <= LONGEST_VALUE);
  const repeats = rows.some(([, same]) => same.length > 1);
  return (
    rows.length > 1 && rows.length <= MOST_VALUES && brief && repeats && bars(label, rows, copies(deck.cards))
  );
}

function deckCharts([deck, cards]) {
  // A share is of the whole deck, whatever the filters leave on show.
  const total = copies(deck.cards);
  const skipped = UNCHARTED_ROLES.map((role) => deck.roles[role]);
  const types = groups(cards, (card) => card.type || "No type");
  const byCount = groups(cards, (card) => `×${card.count}`);
  const charts = [
    deck.roles.type && bars("Type", commonest(types, 3 * MOST_VALUES), total),
    ...deck.columns
      .filter(([column]) => !skipped.includes(column))
      .map(([column, label]) => columnChart(deck, cards, column, label)),
    bars("Copies of each design", commonest(byCount, MOST_VALUES), total),
  ];
  const part = copies(cards) < total ? `${copies(cards).toLocaleString("en")} of ` : "";
  const detail = `${part}${counted(total, "card")} · ${counted(cards.length, "design")}`;
  return h("section.deck", {}, h("h2", {}, deck.title, h("small", {}, detail)), h("div.charts", {}, charts));
}

export function renderCharts() {
  const cards = shownCards().filter((card) => card.count);
  const sections = byDeck(cards).map(deckCharts);
  $("#view-make-up").replaceChildren(
    ...(sections.length
      ? sections
      : [emptyNote("No cards to count", "Clear the search, or choose another deck or type.")]),
  );
  $("#tally").textContent = `${counted(copies(cards), "card")}, copies included`;
}
