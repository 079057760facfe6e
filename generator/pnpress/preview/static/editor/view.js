// The Design view: the layers, the card, the hardest cards and the panel, and the tools above them.

import { catalogue } from "../shell/api.js";
import { $, emptyNote, fillMenu, h, redraw, withCode } from "../shell/dom.js";
import { glyphButton } from "../shell/glyphs.js";
import { attempt, findingRows } from "../shell/notice.js";
import { store } from "../shell/store.js";
import { offerToSave } from "../start/saving.js";
import { add } from "./adding.js";
import { canvas, renderCanvas } from "./canvas.js";
import { layersPane, renderLayers } from "./layers.js";
import { layerPanel, renderPanel } from "./panel.js";
import { addPicture } from "./picker.js";
import { briefFinding, renderSamples, samplesPane } from "./samples.js";
import { canEdit, edit, keepFresh, select, selected, session, show, shownDeck } from "./session.js";
import { renderTheme, themePanel } from "./theme.js";

const MOST_FINDINGS = 4;
const HINTS = {
  none: "Click a layer to select it, or press `L` for the list.",
  layer: "Drag it, or use the arrows. `Shift` and arrows resize. `Alt` drags without snapping.",
};
const deckMenu = h("select", { ariaLabel: "Deck" });
deckMenu.onchange = () => show({ deck: deckMenu.value, card: "", keys: null });
const cardMenu = h("select", { ariaLabel: "Card", onchange: () => show({ card: cardMenu.value }) });
const sideButton = h("button", { title: "Design the back (F)", onclick: turnOver }, "Back side");
const undo = glyphButton("undo", "Undo", () => edit({ action: "undo" }), "Ctrl+Z");
const redo = glyphButton("redo", "Redo", () => edit({ action: "redo" }), "Ctrl+Shift+Z");
$("#design-tools").append(deckMenu, cardMenu, sideButton, undo, redo);

const [banner, absence, footer] = [h("div.banner"), h("div.absence"), h("div.footer", { role: "status" })];
const themeButton = h(
  "button",
  { title: "The game’s colours and fonts", onclick: () => select(null) },
  "Colours",
);
const settings = h("fieldset", {}, layerPanel, themePanel);
const desk = h(
  "div.desk",
  {},
  layersPane,
  h("div.middle", {}, canvas, footer),
  h("section.settings", { ariaLabel: "Settings" }, settings),
  samplesPane,
);
$("#design-tools").append(themeButton);
$("#view-design").append(banner, absence, desk);

export function turnOver() {
  if (session.shown?.hasBack) show({ side: session.shown.side === "back" ? "front" : "back", keys: null });
}

export function turnCard(by) {
  const next = cardMenu.options[cardMenu.selectedIndex + by];
  if (next) show({ card: next.value });
}

export function editContent() {
  const control = layerPanel.querySelector("[name]");
  control?.focus();
  control?.select?.();
}
canvas.ondblclick = () => selected() && editContent();
canvas.ondrop = ({ dataTransfer: { files } }) => {
  if (files.length && canEdit()) attempt(async () => add("image", await addPicture(files[0])));
};

function whyLocked() {
  if (store.game.readOnly) return [h("p", {}, withCode("The preview was started with `--read-only`."))];
  const save = h("button.primary", { onclick: offerToSave }, "Save it");
  return [h("p", {}, "To change the design, first save this as a game in a folder of your own."), save];
}

function renderTools({ deck, card, side, hasBack, canUndo, canRedo, file, bundled, sharedWith }) {
  const decks = store.game.decks.filter(({ cards }) => cards.length).map(({ name, title }) => [name, title]);
  const cards = shownDeck().cards.map(({ id, label }) => [id, label]);
  const wanted = cards.some(([id]) => id === store.design.card) ? store.design.card : card.id;
  fillMenu(deckMenu, decks, deck);
  fillMenu(cardMenu, cards, wanted);
  deckMenu.hidden = decks.length < 2;
  Object.assign(sideButton, { hidden: !hasBack, ariaPressed: String(side === "back") });
  themeButton.ariaPressed = String(!selected());
  [undo.disabled, redo.disabled] = [!canUndo, !canRedo];
  const sharing = sharedWith.length ? `, shared with ${sharedWith.join(", ")}` : "";
  $("#tally").textContent = bundled ? `The bundled layout ${file}` : `Saved in ${file}${sharing}`;
}

export function renderDesign() {
  store.design.deck ||= store.deck ?? "";
  keepFresh();
  const { shown, faults } = session;
  const isReady = Boolean(catalogue() && shownDeck());
  [desk.hidden, absence.hidden, banner.hidden] = [!isReady, isReady, canEdit()];
  redraw(banner, store.game.readOnly, whyLocked);
  redraw(absence, faults, () => (faults.length ? findingRows(faults) : [emptyNote("Drawing the card…", "")]));
  if (!isReady) return;
  const layer = selected();
  const findings = [...shown.card.findings, ...shown.findings].slice(0, MOST_FINDINGS);
  const hint = HINTS[layer && canEdit() ? "layer" : "none"];
  redraw(footer, [findings, hint], () =>
    findings.length ? findings.map(briefFinding) : [h("p.hint", {}, withCode(hint))],
  );
  renderTools(shown);
  renderCanvas();
  renderLayers();
  renderSamples();
  settings.disabled = !canEdit();
  [layerPanel.hidden, themePanel.hidden] = [!layer, Boolean(layer)];
  layer ? renderPanel(layer) : renderTheme();
}
