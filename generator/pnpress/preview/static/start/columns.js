// How a lone spreadsheet was read: each tab and column with a menu, beside the cards that come of it.

import { latest, revision, send } from "../shell/api.js";
import { $, counted, h, reconcile, redraw, withCode } from "../shell/dom.js";
import { makeFace, showFace, smallFace, whyUndrawn } from "../shell/face.js";
import { attempt, dismiss, findingRow, findingRows } from "../shell/notice.js";
import { store } from "../shell/store.js";
import { open } from "./dropping.js";

const [MOST_FINDINGS, CARDS_SHOWN, LOOK_PIXELS] = [30, 6, 132];
const PLAIN_REASON = /^(its header$|no cell is over )/;
const reading = latest("reading");
const lookFaces = new Map();
const [tables, looks, cards] = [h("div.tables"), h("div.looks"), h("div.results")];
const lookSection = h("section", {}, h("h2", {}, "Pick a look"), looks);
$("#view-columns").append(cards, h("div.reading", {}, lookSection, tables));

async function choose(flags) {
  dismiss();
  // A refused choice must not stay on show in its menu.
  if (!(await attempt(() => send("reading", { flags })))) tables.drawnFrom = null;
  store.render();
}

const menu = (name, options) =>
  h(
    "select",
    { name, ariaLabel: name, onchange: ({ target }) => choose(options[target.selectedIndex].flags) },
    options.map(({ label, chosen }) => h("option", { selected: chosen }, label)),
  );

/** A finding, with a button for each way to settle it. */
function question({ answers = [], ...finding }) {
  const button = ({ label, flags }) =>
    h("button", { title: flags.join(" "), onclick: () => choose(flags) }, label);
  return findingRow(finding, h("div.buttons", {}, answers.map(button)));
}

function columnRow(deck, { header, off, menu: options, why, doubts, samples }) {
  return h(
    off ? "tr.off" : "tr",
    {},
    h("th", { scope: "row" }, header),
    h("td", {}, menu(`${header} in ${deck.title}`, options)),
    h(
      "td",
      {},
      h(
        "p.cells",
        {},
        samples.map((cell) => h("span", {}, cell)),
      ),
      why && !PLAIN_REASON.test(why) && h("p.hint", {}, withCode(why)),
      doubts.map(question),
    ),
  );
}

function choiceRow(name, why, options) {
  return h(
    "div.choice",
    {},
    h("div", {}, h("p", {}, withCode(name)), h("p.hint", {}, withCode(why))),
    options.length > 0 && menu(name, options),
  );
}

function deckTable(deck) {
  const size = `${counted(deck.copies, "card")} from ${counted(deck.designs, "row")}`;
  const headings = ["Column", "Used as", "Its first cells"].map((words) => h("th", { scope: "col" }, words));
  return h(
    "section.tab",
    {},
    h(
      "div.heading",
      {},
      h("h3", {}, deck.title, h("small", {}, size)),
      menu(`Pieces of ${deck.title}`, deck.pieces),
      menu(`Headings of ${deck.title}`, deck.header),
    ),
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, headings)),
      h(
        "tbody",
        {},
        deck.columns.map((column) => columnRow(deck, column)),
      ),
    ),
    deck.decisions.map(({ what, why, menu: options }) => choiceRow(what, why, options)),
  );
}

function tablesOf({ decks, sheets, size, findings }) {
  return [
    h(
      "div.heading",
      {},
      h("h2", {}, "How the spreadsheet was read"),
      h(
        "div.buttons",
        {},
        size && menu("Card size", size),
        h("button", { name: "reset", onclick: () => choose([]) }, "Forget my choices"),
        h("button", { onclick: () => attempt(() => open("nothing")) }, "Start again"),
      ),
    ),
    ...findings.slice(0, MOST_FINDINGS).map(question),
    ...decks.map(deckTable),
    ...sheets.map(({ name, why, menu: options }) => h("section.tab", {}, choiceRow(name, why, options))),
  ];
}

function updateLook(button, { name, about, flags, chosen }, read) {
  Object.assign(button, { ariaPressed: String(chosen), title: about, onclick: () => choose(flags) });
  if (!lookFaces.has(name)) lookFaces.set(name, latest("look"));
  const { value } = lookFaces.get(name)(read, { name });
  redraw(
    button.firstChild,
    value,
    () => value?.faces.map((look) => smallFace(value.deck, look, LOOK_PIXELS)) ?? [],
  );
  for (const image of button.querySelectorAll("img")) image.loading = "eager";
}

/** The first card of each deck, then of each type, then the others. */
function variedCards() {
  const kinds = new Map(store.cards.toReversed().map((card) => [card.deck.name + card.type, card]));
  const firsts = store.cards.filter((card) => kinds.get(card.deck.name + card.type) === card);
  const leaders = firsts.filter((card, index) => card.deck !== firsts[index - 1]?.deck);
  return [...new Set([...leaders, ...firsts, ...store.cards.slice(0, CARDS_SHOWN)])].slice(0, CARDS_SHOWN);
}

export function renderColumns() {
  const { value, findings } = reading(revision());
  redraw(tables, [value, findings], () => (value ? tablesOf(value) : findingRows(findings)));
  // A look depends on the cards and how they were read, and not on the look that is chosen.
  const read = JSON.stringify([store.game.token, store.game.reading, store.cards.map((card) => card.fields)]);
  lookSection.hidden = !value?.looks.length;
  reconcile(
    looks,
    value?.looks ?? [],
    ({ name }) => name,
    ({ name }) =>
      h("button.look", { name }, h("span.spread"), h("b", {}, name[0].toUpperCase() + name.slice(1))),
    (button, look) => updateLook(button, look, read),
  );
  const pixels = innerWidth > 1100 ? 250 : 160;
  reconcile(
    cards,
    variedCards(),
    (card) => card.key,
    makeFace,
    (face, card) => {
      const scale = pixels / Math.max(card.deck.width, card.deck.height);
      showFace(face, card.deck, card.faces[0]?.[0], scale, { alt: card.label, absence: whyUndrawn(card) });
    },
  );
}
