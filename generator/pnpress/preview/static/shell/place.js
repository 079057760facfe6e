// Keeps the designer's place, such as the filters and each view's scroll, through Back and a reload.

import { $ } from "./dom.js";
import { store } from "./store.js";

const KEPT = "deck type search file flipped guides zoom vision scrolls listed focused opened design".split(
  " ",
);
const stage = $("#stage");
/** Where the view should be, while it is still too short to be scrolled there. */
let owed = null;

try {
  Object.assign(store, JSON.parse(sessionStorage.getItem("place")));
  addEventListener("pagehide", () => sessionStorage.setItem("place", JSON.stringify(pick(store, KEPT))));
} catch {
  // The browser keeps nothing for this page, which works without it.
}

function pick(object, names) {
  return Object.fromEntries(names.map((name) => [name, object[name]]));
}

stage.addEventListener("scroll", () => {
  if (owed === null) store.scrolls[store.view] = stage.scrollTop;
});
for (const name of ["wheel", "keydown", "pointerdown"]) addEventListener(name, () => (owed = null), true);

export function restoreScroll(isNewView) {
  if (isNewView) owed = store.scrolls[store.view] ?? 0;
  if (owed === null) return;
  stage.scrollTop = owed;
  if (Math.abs(stage.scrollTop - owed) < 2) owed = null;
}
