// How a finding looks, and the notice at the foot of the page that says what was done or refused.

import { Refusal } from "./api.js";
import { $, h, withCode } from "./dom.js";
import { glyphButton } from "./glyphs.js";

const MOST_REASONS = 3;
let timer = null;

/** `action` is a button to put beside it. */
export function findingRow({ severity, message, hint, place, rule }, action) {
  return h(
    `div.finding.${severity}`,
    {},
    h(`span.badge.${severity}`, {}, severity),
    h(
      "div",
      {},
      h("p", {}, withCode(message)),
      hint && h("p.hint", {}, withCode(hint)),
      rule && h("p.place", {}, [place, rule].filter(Boolean).join(" · ")),
    ),
    action,
  );
}

export const findingRows = (findings, most) => findings.slice(0, most).map((finding) => findingRow(finding));
export const dismiss = () => $("#notice").replaceChildren();

function show(content, seconds) {
  clearTimeout(timer);
  $("#notice").replaceChildren(h("div", {}, content), glyphButton("close", "Dismiss", dismiss));
  if (seconds) timer = setTimeout(dismiss, seconds * 1000);
}

/** With no `seconds`, it stays until it is dismissed or replaced. */
export const tell = (lines, seconds) =>
  show(
    lines.map((line) => h("p", {}, withCode(line))),
    seconds,
  );

/** Runs `work`, and shows why if it is refused: in the element `where`, or else in the notice. */
export async function attempt(work, where) {
  where?.replaceChildren();
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const rows = findingRows(error.findings, MOST_REASONS);
    where ? where.replaceChildren(...rows) : show(rows);
  }
}

/** The same, with a button that shows that it is busy and cannot be pressed twice. */
export async function attemptFrom(button, work, where) {
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  await attempt(work, where);
  button.ariaBusy = "false";
}
