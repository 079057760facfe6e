// The deck's hardest cards, which stay in view with their findings while one card is designed.

import { h, reconcile, redraw, withCode } from "../shell/dom.js";
import { makeFace, showFace } from "../shell/face.js";
import { session, show, shownDeck } from "./session.js";

const MOST_FINDINGS = 2;
const list = h("div");
export const samplesPane = h("section.samples", {}, h("h3", {}, "Hardest cards"), list);

export const briefFinding = ({ severity, message, hint }) =>
  h(
    `span.brief.${severity}`,
    { title: [message, hint].filter(Boolean).join("\n").replaceAll("`", "") },
    withCode(message),
  );

export function renderSamples() {
  // The card being designed gets the server's whole attention first.
  const main = document.querySelector(".board img");
  if (list.children.length && !main.complete)
    return main.addEventListener("load", renderSamples, { once: true });
  if (!shownDeck()) return;
  const deck = shownDeck();
  const tallest = Math.min(Math.max((innerHeight - 160) / Math.max(session.shown.samples.length, 3) - 70, 90), 190);
  const scale =
    innerWidth > 1240
      ? Math.min(136 / deck.width, tallest / deck.height)
      : 112 / Math.max(deck.width, deck.height);
  reconcile(
    list,
    session.shown.samples,
    ({ id }) => id,
    ({ id }) => h("button.sample", { onclick: () => show({ card: id }) }, makeFace(), h("span.about")),
    (button, { id, name, look, reasons, findings }) => {
      button.ariaPressed = String(id === session.shown.card.id);
      showFace(button.firstChild, deck, look, scale, { absence: "Cannot be drawn" });
      redraw(button.lastChild, [name, reasons, findings], () => [
        h("b", {}, reasons.join(", ")),
        ...findings
          .slice(0, MOST_FINDINGS)
          .map((finding) => briefFinding({ ...finding, message: finding.message.replace(`${name}: `, "") })),
        !findings.length && h("span.brief.live", {}, "Fits"),
      ]);
      button.title = name;
    },
  );
}
