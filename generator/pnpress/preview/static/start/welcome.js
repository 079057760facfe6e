// The first page when there is no game: drop a spreadsheet, paste a link, or open a bundled game.

import { catalogue } from "../shell/api.js";
import { $, h, redraw } from "../shell/dom.js";
import { attemptFrom } from "../shell/notice.js";
import { store } from "../shell/store.js";
import { open, takeChosen } from "./dropping.js";

const files = h("input", { id: "files", type: "file", multiple: true, hidden: true, onchange: takeChosen });
const folder = h("input", { id: "folder", type: "file", hidden: true, onchange: takeChosen });
folder.webkitdirectory = true;
const link = h("input", { name: "link", type: "url", required: true, ariaLabel: "Link to a Google Sheet" });
link.placeholder = "https://docs.google.com/spreadsheets/d/…";
const [fetchLink, games, sheets] = [h("button", {}, "Open"), h("div.buttons"), h("div.buttons")];

function openLink(event) {
  event.preventDefault();
  attemptFrom(fetchLink, () => open("link", link.value.trim()));
}

const opener = (what, name, label) =>
  h("button", { onclick: (event) => attemptFrom(event.target, () => open(what, name)) }, label);

$("#view-welcome").append(
  h("h2", {}, "Turn a spreadsheet into cards"),
  h("p.lead", {}, "One row for each card, and a heading over each column. Your files stay on this computer."),
  h(
    "section.drop",
    {},
    h("div.blanks", { ariaHidden: "true" }, h("i"), h("i"), h("i")),
    h("h3", {}, "Drop a spreadsheet and its pictures here"),
    h("p.hint", {}, "CSV, Excel, LibreOffice or JSON. A whole folder works too."),
    h(
      "div.buttons",
      {},
      h("button.primary", { onclick: () => files.click() }, "Choose files"),
      h("button", { onclick: () => folder.click() }, "Choose a folder"),
    ),
    sheets,
    files,
    folder,
  ),
  h(
    "div.other-ways",
    {},
    h(
      "section",
      {},
      h("h3", {}, "Use a Google Sheet"),
      h("p.hint", {}, "Share it with anyone who has the link."),
      h("form.buttons", { onsubmit: openLink }, link, fetchLink),
    ),
    h("section", {}, h("h3", {}, "Try a bundled game"), h("p.hint", {}, "Save a copy to change it."), games),
  ),
);

export function renderWelcome() {
  const [bundled, dropped] = [catalogue()?.games ?? [], store.droppedSheets];
  redraw(games, bundled, () => bundled.map(([name, title]) => opener("bundled", name, title)));
  redraw(sheets, dropped, () => [
    dropped.length && h("p", {}, "Which of these holds the cards?"),
    ...dropped.map((name) => opener("dropped", name, name)),
  ]);
}
