// The card being designed, with frames round its layers. The pointer selects, moves and resizes them here.

import { h, reconcile } from "../shell/dom.js";
import { makeFace, showFace } from "../shell/face.js";
import { store } from "../shell/store.js";
import { startDrag } from "./dragging.js";
import { holds, layersAt, matrixOf, wholeOf } from "./geometry.js";
import { ancestors, canEdit, select, selected, session, shownDeck } from "./session.js";

const [SNAP_PIXELS, DRAG_PIXELS, HIT_PIXELS, MARGIN_PIXELS] = [7, 4, 3, 14];
const HANDLES = {
  nw: [0, 0],
  n: [0.5, 0],
  ne: [1, 0],
  e: [1, 0.5],
  se: [1, 1],
  s: [0.5, 1],
  sw: [0, 1],
  w: [0, 0.5],
};

const face = makeFace();
const handles = Object.entries(HANDLES).map(([name, [x, y]]) =>
  h(`i.handle.${name}`, {
    spots: [x, y],
    style: { left: `${x * 100}%`, top: `${y * 100}%`, cursor: `${name}-resize` },
  }),
);
const label = h("span.label");
const [frame, hovered, copies] = [
  h("div.frame.chosen", {}, label, handles),
  h("div.frame.hovered"),
  h("div"),
];
const guides = ["upright", "level"].map((way) => h(`div.snap.${way}`, { hidden: true }, h("span")));
const overlay = h("div.overlay", {}, copies, hovered, frame, guides);
export const canvas = h(
  "div.canvas",
  { tabIndex: 0, role: "application", ariaLabel: "The card. Arrow keys move the selected layer." },
  h("div.board", {}, face, overlay),
);
hovered.hidden = true;

/** Pixels to the millimetre; the press in progress; and whether a finished drag awaits its answer. */
let [scale, press, isLanding] = [1, null, false];

function pointOf(event) {
  const { left, top } = overlay.getBoundingClientRect();
  return { x: (event.clientX - left) / scale, y: (event.clientY - top) / scale };
}

function frameBox(element, layer, box) {
  const { a, b, c, d, e, f } = matrixOf(layer, box).translate(box[0], box[1]);
  Object.assign(element.style, {
    width: `${box[2] * scale}px`,
    height: `${box[3] * scale}px`,
    transform: `matrix(${[a, b, c, d, e * scale, f * scale]})`,
  });
  element.classList.toggle("tiny", Math.min(box[2], box[3]) * scale < 26);
}

function showGuides(lines) {
  guides.forEach((guide, axis) => {
    guide.hidden = !lines[axis];
    guide.style[axis ? "top" : "left"] = `${lines[axis]?.at * scale}px`;
    guide.firstChild.textContent = lines[axis]?.name ?? "";
  });
}

/** While a layer moves, its frame carries the part of the picture that was under it. */
function carryPicture(layer) {
  const [{ width }, { bleed }, [x, y]] = [shownDeck(), store.game, layer.boxes[0]];
  const at = `${-(x + bleed) * scale}px ${-(y + bleed) * scale}px / ${(width + 2 * bleed) * scale}px`;
  if (matrixOf(layer, layer.boxes[0]).isIdentity)
    frame.style.setProperty("--carried", `url("${face.querySelector("img").src}") ${at} no-repeat`);
}

/** A selected layer keeps the pointer against those inside it and those behind it, so that it can be dragged. */
function layerToDrag(point, under) {
  const chosen = selected();
  if (!chosen || !holds(chosen, point)) return wholeOf(under[0], shownDeck());
  const isInFront = session.layers.indexOf(under[0]) > session.layers.indexOf(chosen);
  const isCovered = isInFront && !ancestors(under[0]).includes(chosen) && !chosen.children.length;
  return isCovered ? wholeOf(under[0], shownDeck()) : chosen;
}

canvas.onpointerdown = (event) => {
  if (event.button || !session.shown || isLanding) return;
  const point = pointOf(event);
  const under = layersAt(point, HIT_PIXELS / scale);
  const handle = event.target.spots ?? null;
  press = { point, under, handle, layer: handle ? selected() : layerToDrag(point, under), drag: null };
  canvas.setPointerCapture(event.pointerId);
};

canvas.onpointermove = (event) => {
  const point = pointOf(event);
  const over = !press && !event.target.spots && layersAt(point, HIT_PIXELS / scale)[0];
  hovered.hidden = !over || over === selected();
  if (over) frameBox(hovered, over, over.boxes[0]);
  if (!press?.layer || !canEdit()) return;
  if (!press.drag) {
    if (Math.hypot(point.x - press.point.x, point.y - press.point.y) * scale < DRAG_PIXELS) return;
    select(press.layer);
    press.drag = startDrag(press.layer, press.handle, press.point, SNAP_PIXELS / scale);
    if (!press.handle) carryPicture(press.layer);
  }
  const { box, guides: lines, isLeaving } = press.drag.update(point, event);
  const [x, y, width, height] = box.map((mm) => mm.toFixed(1));
  frameBox(frame, press.layer, box);
  label.textContent = press.handle ? `${width} × ${height} mm` : `${x}, ${y} mm`;
  if (isLeaving) label.textContent += `, out of ${press.layer.parent.name}`;
  showGuides(lines);
};

canvas.onpointerup = async (event) => {
  if (!press) return;
  const { drag, under, handle } = press;
  if (drag) {
    [press, isLanding] = [null, true];
    await drag.finish();
    isLanding = false;
  } else if (!handle) select(under[event.altKey ? (under.indexOf(selected()) + 1) % under.length : 0]);
  cancelDrag();
};
canvas.onpointercancel = cancelDrag;
canvas.onpointerleave = () => (hovered.hidden = true);

/** Says whether there was a drag to cancel. */
export function cancelDrag() {
  const wasDragging = Boolean(press?.drag);
  press = null;
  frame.style.removeProperty("--carried");
  showGuides([]);
  renderCanvas();
  return wasDragging;
}

export function renderCanvas() {
  const [deck, layer, bleed] = [shownDeck(), selected(), 2 * store.game.bleed];
  if (!deck || !canvas.clientWidth || press?.drag || isLanding) return;
  const room = [canvas.clientWidth, canvas.clientHeight].map((pixels) =>
    Math.max(pixels - 2 * MARGIN_PIXELS, 60),
  );
  scale = Math.min(room[0] / (deck.width + bleed), room[1] / (deck.height + bleed), 20);
  const { card, safe } = session.shown;
  showFace(face, { ...deck, safe }, card.look, scale, {
    alt: card.name,
    absence: "Cannot be drawn",
    guided: true,
  });
  overlay.style.inset = `${store.game.bleed * scale}px`;
  const [first, ...others] = layer?.boxes ?? [];
  frame.hidden = !first;
  frame.classList.toggle("locked", !canEdit());
  if (first) frameBox(frame, layer, first);
  label.textContent = layer?.name ?? "";
  reconcile(
    copies,
    others,
    (_, index) => String(index),
    () => h("div.frame.copy"),
    (element, box) => frameBox(element, layer, box),
  );
}
new ResizeObserver(() => renderCanvas()).observe(canvas);
