// Shows the cards as colour-blind players see them, or as a black-and-white printer makes them.

import { $, fillMenu, svg } from "./dom.js";
import { set, store } from "./store.js";

// Machado, Oliveira and Fernandes (2009) at full severity, and Rec. 709 luminance. Both work on linear light.
const LUMINANCE = [0.2126, 0.7152, 0.0722];
const VISIONS = {
  deuteranopia: ["Green-blind", [0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]],
  protanopia: ["Red-blind", [0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
  tritanopia: ["Blue-blind", [1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
  greyscale: ["Greyscale", LUMINANCE, LUMINANCE, LUMINANCE],
};
const OPTIONS = [["", "Full colour"], ...Object.entries(VISIONS).map(([name, [label]]) => [name, label])];

const filters = Object.entries(VISIONS).map(([id, [, ...rows]]) => {
  const values = [...rows.flatMap((row) => [...row, 0, 0]), 0, 0, 0, 1, 0].join(" ");
  return svg("filter", { id }, svg("feColorMatrix", { values }));
});
document.body.append(svg("svg", { class: "filters", "aria-hidden": "true" }, ...filters));
$("#vision").onchange = (event) => set({ vision: event.target.value });

export function renderVision() {
  fillMenu($("#vision"), OPTIONS, store.vision);
  $("#vision").classList.toggle("on", Boolean(store.vision));
  // A view without the menu would give no sign that its colours are not the real ones.
  const isShown = store.vision && !$("#vision").hidden;
  document.body.style.setProperty("--vision", isShown ? `url(#${store.vision})` : "none");
}
