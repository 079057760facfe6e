// Findings: the list of them all, and the banner for a game that cannot be read.

import { $, emptyNote, h, redraw, withCode } from "../shell/dom.js";
import { findingRow } from "../shell/notice.js";
import { cardKey, store } from "../shell/store.js";

const MOST_LISTED = 500;
const MOST_IN_BANNER = 3;

function rows(findings, most, openCard) {
  const opener = ({ card }) =>
    card && openCard && h("button", { onclick: () => openCard(cardKey(...card)) }, "Show card");
  const rest = `And ${findings.length - most} more: \`pnpress check\` lists them all.`;
  return [
    ...findings.slice(0, most).map((finding) => findingRow(finding, opener(finding))),
    findings.length > most && h("p.hint", {}, withCode(rest)),
  ];
}

export function renderFindings(openCard) {
  const findings = [...store.game.broken, ...store.game.findings];
  const none = store.game.checked
    ? ["No findings", "Every card and page fits, and no check fails."]
    : ["Checking…", ""];
  redraw($("#view-findings"), findings.length ? findings : none, () =>
    findings.length ? rows(findings, MOST_LISTED, openCard) : [emptyNote(...none)],
  );
}

export function renderAlarms() {
  const { broken, findings, decks } = store.game;
  const title = decks.length
    ? "The last save cannot be read. This is the version before it."
    : "The game cannot be read.";
  // The Columns view lists the same faults, with buttons that settle them.
  $("#broken").hidden = !broken.length || store.view === "columns";
  redraw($("#broken"), [title, broken], () => [h("h2", {}, title), ...rows(broken, MOST_IN_BANNER)]);
  const all = [...broken, ...findings];
  Object.assign($("#finding-count"), {
    hidden: !all.length,
    textContent: all.length,
    className: `badge ${all[0]?.severity ?? ""}`,
  });
}
