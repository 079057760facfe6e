// What has changed since a mark, the last commit or the start of the preview: each card before and after.

import { latest } from "../shell/api.js";
import { $, counted, emptyNote, fillMenu, h, redraw, withCode } from "../shell/dom.js";
import { smallFace } from "../shell/face.js";
import { findingRows } from "../shell/notice.js";
import { store } from "../shell/store.js";

const [FACE_PIXELS, NARROW_FACE_PIXELS] = [240, 186];
const REMOVED_DECK = { width: 63.5, height: 88.9, safe: 0, shape: "rectangle" };
const NO_MARK = "`pnpress build --mark NAME` records what you print, and adds it to this menu.";
const changes = latest("changes");
let since = "";
const menu = h("select", { name: "since" });
menu.onchange = () => {
  since = menu.value;
  store.render();
};
$("#changes-tools").append(h("label", {}, "Since ", menu));

const editRow = ([column, before, after]) => [
  h("dt", {}, column),
  h("dd", {}, h("del", {}, before), " ", h("ins", {}, after)),
];

function changedCard(card) {
  const deck = store.game.decks.find(({ name }) => name === card.deck) ?? REMOVED_DECK;
  const side = (look, caption, absence) =>
    h(
      "figure",
      {},
      smallFace(deck, look, innerWidth > 860 ? FACE_PIXELS : NARROW_FACE_PIXELS, {
        alt: `${card.name}: ${caption}`,
        absence,
      }),
      h("figcaption", {}, caption),
    );
  const work = [card.print && `Print ${card.print}`, card.takeOut && `Take out ${card.takeOut}`];
  const before = card.exact || !card.before ? "Before" : "Old words, today’s design";
  return h(
    "article.change",
    {},
    h("h2", {}, card.name, h("small", {}, work.filter(Boolean).join(" · "))),
    h(
      "div.pair",
      {},
      side(card.before, before, card.kinds.includes("added") ? "Not in the deck" : "No picture was kept"),
      side(card.after, "After", "Not in the deck"),
    ),
    h("dl", {}, card.edits.flatMap(editRow)),
    card.notes.map((note) => h("p.hint", {}, note)),
  );
}

export function renderChanges() {
  const { value, findings } = changes(store.game.tag, { since });
  if (value) fillMenu(menu, value.versions, value.since);
  redraw($("#view-changes"), [value, findings, innerWidth], () => {
    if (!value) return findings.length ? findingRows(findings) : [emptyNote("Comparing…", "")];
    const hasMark = value.versions.some(([name]) => name.startsWith("mark:"));
    return [
      h("h2.summary", {}, value.summary),
      !hasMark && h("p.hint", {}, withCode(NO_MARK)),
      ...findingRows(value.findings),
      ...value.others.map(([what, how]) => h("p", {}, h("b", {}, what), `: ${how}`)),
      h("div.changes", {}, value.cards.map(changedCard)),
      value.more &&
        h("p.hint", {}, withCode(`And ${counted(value.more, "more card")}: see \`pnpress diff\`.`)),
    ];
  });
}
