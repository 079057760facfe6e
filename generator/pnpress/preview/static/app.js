// The preview's page: it follows the server's state, draws the chosen view, and listens to the keys.

import { designKey } from "./editor/keys.js";
import { renderDesign } from "./editor/view.js";
import { follow } from "./shell/api.js";
import { $, isTyping } from "./shell/dom.js";
import { restoreScroll } from "./shell/place.js";
import { renderSidebar } from "./shell/sidebar.js";
import { ZOOMS, set, store } from "./shell/store.js";
import { renderVision } from "./shell/vision.js";
import { renderColumns } from "./start/columns.js";
import { renderSaveButton } from "./start/saving.js";
import { renderWelcome } from "./start/welcome.js";
import { moveFocus, renderCards } from "./views/cards.js";
import { renderChanges } from "./views/changes.js";
import { renderCharts } from "./views/charts.js";
import { renderDownloads } from "./views/downloads.js";
import { renderAlarms, renderFindings } from "./views/findings.js";
import { renderHand } from "./views/hand.js";
import { inspect, renderInspector, step } from "./views/inspector.js";
import { renderPages } from "./views/pages.js";

const FILTERS = "#toolbar #search #sidebar #deck-list #type-list";
const PAGES = "#view-pages #toolbar #sidebar #file-list #vision #zoomer";
/** Each view's key, what draws it, and the parts of the page that it shows. */
const VIEWS = {
  welcome: { render: renderWelcome, parts: "#view-welcome" },
  columns: { key: "c", render: renderColumns, parts: "#view-columns" },
  design: { key: "d", render: renderDesign, parts: "#view-design #toolbar #design-tools #vision" },
  cards: { key: "1", render: renderCards, parts: `#view-cards ${FILTERS} #flip #guides #vision #zoomer` },
  sheets: { key: "2", render: renderPages, parts: PAGES },
  documents: { key: "3", render: renderPages, parts: PAGES },
  "make-up": { key: "4", render: renderCharts, parts: `#view-make-up ${FILTERS}` },
  findings: { key: "5", render: () => renderFindings(inspect), parts: "#view-findings" },
  changes: { key: "6", render: renderChanges, parts: "#view-changes #toolbar #changes-tools #vision" },
  hand: { key: "7", render: renderHand, parts: "#view-hand #toolbar #hand-tools #flip #vision" },
};
const PARTS = new Set(Object.values(VIEWS).flatMap(({ parts }) => parts.split(" ")));

function chosenView() {
  const [asked, { kind }] = [location.hash.slice(1), store.game];
  if (kind === "none") return "welcome";
  const isOffered = Object.hasOwn(VIEWS, asked) && VIEWS[asked].key;
  return isOffered && (asked !== "columns" || kind === "spreadsheet") ? asked : "cards";
}

function status() {
  if (!store.online) return ["error", "Disconnected"];
  if (store.game.broken.length) return ["warning", "Waiting for a good save"];
  return store.game.settled ? ["live", "Live"] : ["note", "Checking…"];
}

function renderHeader() {
  for (const tab of $("#tabs").children) tab.ariaCurrent = tab.hash === `#${store.view}` ? "page" : null;
  $('#tabs [href="#columns"]').hidden = store.game.kind !== "spreadsheet";
  $("#title").textContent = store.game.title;
  document.title = store.view === "welcome" ? "pnpress" : `${store.game.title} · pnpress`;
  const [mood, words] = status();
  if ($("#status").textContent !== words)
    Object.assign($("#status"), { className: mood, textContent: words });
  renderSaveButton();
  renderDownloads();
}

store.render = () => {
  if (!store.game.tag) return;
  store.view = chosenView();
  const isNew = document.body.dataset.view !== store.view;
  document.body.dataset.view = store.view;
  const view = VIEWS[store.view];
  for (const part of PARTS) $(part).hidden = !view.parts.split(" ").includes(part);
  $("#flip").ariaPressed = String(store.flipped);
  $("#guides").ariaPressed = String(store.guides);
  $("#legend").hidden = !(store.guides && store.view === "cards");
  $("#zoom").value = store.zoom;
  if ($("#search").value !== store.search) $("#search").value = store.search;
  $("#tally").textContent = "";
  renderHeader();
  renderVision();
  renderAlarms();
  renderSidebar();
  view.render();
  renderInspector();
  restoreScroll(isNew);
  if (isNew) {
    // The arrow and page keys scroll the stage, which Tab reaches where nothing in it takes them.
    $("#stage").tabIndex = ["cards", "design", "welcome"].includes(store.view) ? -1 : 0;
    if (!$("dialog[open]") && !$("#stage :focus")?.checkVisibility()) $("#stage").focus();
  }
};

const flip = () => set({ flipped: !store.flipped });
const toggleGuides = () => set({ guides: !store.guides });
const zoomTo = (zoom) => set({ zoom: Math.min(Math.max(zoom, 0), ZOOMS.length - 1) });
const LOOKING = { f: flip, g: toggleGuides };
const INSPECTING = { ...LOOKING, ArrowLeft: () => step(-1), ArrowRight: () => step(1) };
const BROWSING = {
  ...LOOKING,
  "/": () => $("#search").focus(),
  "+": () => zoomTo(store.zoom + 1),
  "=": () => zoomTo(store.zoom + 1),
  "-": () => zoomTo(store.zoom - 1),
  ...Object.fromEntries(Object.entries(VIEWS).map(([name, { key }]) => [key, () => (location.hash = name)])),
};

/** Does what a key means, and says whether it meant anything. */
function press(event) {
  const { key, target } = event;
  const isInspecting = $("#inspector").open;
  if (!isInspecting && $("dialog[open], :popover-open")) return false;
  if (store.view === "design" && !isInspecting && designKey(event)) return true;
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (target === $("#search"))
    return (key === "ArrowDown" || key === "Enter") && store.view === "cards" && moveFocus("ArrowDown");
  if (isTyping(target)) return false;
  const action = (isInspecting ? INSPECTING : BROWSING)[key.length === 1 ? key.toLowerCase() : key];
  action?.();
  return (
    Boolean(action) || (store.view === "cards" && !isInspecting && target !== $("#zoom") && moveFocus(key))
  );
}

$("#search").oninput = (event) => set({ search: event.target.value });
$("#zoom").oninput = (event) => zoomTo(Number(event.target.value));
$("#flip").onclick = flip;
$("#guides").onclick = toggleGuides;
addEventListener("hashchange", () => store.render());
addEventListener("resize", () => store.render());
addEventListener("keydown", (event) => {
  if (press(event)) event.preventDefault();
});
// The place that is restored is measured in the page's own font.
await Promise.allSettled(["", "bold"].map((weight) => document.fonts.load(`${weight} 1em Interface`)));
follow();
