// The page's own small pictures, drawn with one stroke on a grid of 16.

import { h, svg } from "./dom.js";

const EYE = "M1.5 8Q8 0 14.5 8Q8 16 1.5 8zM8 6.5a1.5 1.5 0 1 0 .01 0";
const STROKES = {
  text: "M3.5 5V3.5h9V5M8 3.5v9M6 12.5h4",
  image: "M2.5 3.5h11v9h-11zM2.5 11l3.5-3.5 3 3 1.5-1.5 3 3",
  icon: "M8 2l1.8 4 4.2.4-3.2 2.9 1 4.2L8 11.3l-3.8 2.2 1-4.2L2 6.4 6.2 6z",
  shape: "M2.5 2.5h7v7h-7zM10 6.5a3.5 3.5 0 1 1-3.5 3.5",
  row: "M2.5 4h4v8h-4zM9.5 4h4v8h-4z",
  stack: "M3 2.5h10v4H3zM3 9.5h10v4H3z",
  group: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  grid: "M2.5 2.5h11v11h-11zM8 2.5v11M2.5 8h11",
  table: "M2.5 3h11v10h-11zM2.5 6.5h11M6.5 6.5V13",
  track: "M2.5 3h8a2.5 2.5 0 0 1 0 5h-5a2.5 2.5 0 0 0 0 5h8",
  qr: "M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 13.5v-4h4M13 13h.5",
  barcode: "M2.5 3v10M5 3v10M9 3v10M11 3v10M13.5 3v10",
  add: "M8 3v10M3 8h10",
  duplicate: "M5.5 5.5h8v8h-8zM2.5 10.5v-8h8",
  remove: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.7 9h6.6l.7-9",
  up: "M8 13V3M4 7l4-4 4 4",
  down: "M8 3v10M4 9l4 4 4-4",
  open: "M6 4l4 4-4 4",
  shown: EYE,
  hidden: `${EYE}M3 13L13 3`,
  undo: "M6 3L3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7",
  redo: "M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9",
  close: "M4 4l8 8M12 4l-8 8",
};

export const glyph = (name) =>
  svg(
    "svg",
    { class: "glyph", viewBox: "0 0 16 16", "aria-hidden": "true" },
    svg("path", { d: STROKES[name] ?? STROKES.shape }),
  );

/** A button that shows only a glyph. `keys` is its shortcut, for the tooltip. */
export const glyphButton = (name, label, onclick, keys) =>
  h(
    "button.square",
    { type: "button", ariaLabel: label, title: keys ? `${label} (${keys})` : label, onclick },
    glyph(name),
  );
