// Boxes in millimetres: which layer a point is on, and where a dragged edge snaps to.

import { ancestors, session } from "./session.js";

const area = ([, , width, height]) => width * height;
const SPOTS = [0, 0.5, 1];
const [SMALL_SHARE, LEEWAY_MM] = [0.12, 4];

/** The turn that a layer's own frame is drawn with. For quarter turns, its box is already what it covers. */
export const slant = (layer) => (layer.rotate % 90 ? layer.rotate : 0);

/** Takes a point in a box of this layer to the card. */
export function matrixOf(layer, [x, y, width, height]) {
  const [midX, midY] = [x + width / 2, y + height / 2];
  return layer.matrix.translate(midX, midY).rotate(slant(layer)).translate(-midX, -midY);
}

/** How far inside a box the point is; negative if it is outside. */
function depth(layer, box, point) {
  const { x, y } = matrixOf(layer, box).inverse().transformPoint(point);
  return Math.min(x - box[0], y - box[1], box[0] + box[2] - x, box[1] + box[3] - y);
}

export const holds = (layer, point) => layer.boxes.some((box) => depth(layer, box, point) >= 0);

/** The painted layers under a point, the likeliest first: small before large, and then front before back. */
export function layersAt(point, reach) {
  const isHit = (layer, box) => {
    const inside = depth(layer, box, point);
    if (layer.hollow) return Math.abs(inside) <= reach;
    return inside >= (Math.min(box[2], box[3]) < 2 * reach ? -reach : 0);
  };
  // Words and pictures come before a shape of much the same size, which is probably their ground.
  const rank = (layer) =>
    area(layer.boxes[0]) * (layer.kind === "text" ? 0.3 : layer.kind === "shape" ? 1 : 0.8);
  return session.layers
    .filter((layer) => layer.painted && layer.boxes.some((box) => isHit(layer, box)))
    .reverse()
    .sort((one, other) => rank(one) - rank(other));
}

/** 0 in a row and 1 in a stack, which place their layers along that axis themselves; otherwise -1. */
export const flowAxis = (layer) => ["row", "stack"].indexOf(layer.keys.at(-2));

/** A drag takes the whole of a small group, such as a cost with its coin, and not the one part that was hit. */
export function wholeOf(layer, { width, height }) {
  const isSmall = ({ boxes: [box] }) =>
    area(box) < SMALL_SHARE * width * height && box[2] < width / 2;
  return layer && (ancestors(layer).find(isSmall) ?? layer);
}

/** Whether a move takes a layer's middle well out of the layer round it, which it can then do without. */
export function leavesHolder(layer, distance) {
  const family = [...ancestors(layer), layer];
  const isTied = ({ kind, values }) => "repeat" in values || kind === "grid" || kind === "track";
  if (!layer.parent || !layer.matrix.isIdentity || family.some(isTied)) return false;
  const [x, y, width, height] = layer.boxes[0];
  const isOut = ([across, down]) =>
    depth(layer.parent, layer.parent.boxes[0], { x: x + width / 2 + across, y: y + height / 2 + down }) < -LEEWAY_MM;
  return isOut(distance) && !isOut([0, 0]);
}

/** For each axis, the lines to snap to. The card's own pull harder than other layers'. */
export function snapLines(layer, { width, height }, safe) {
  if (!layer.matrix.isIdentity || slant(layer)) return [[], []];
  const others = session.layers.filter(
    (other) =>
      other !== layer &&
      other.painted &&
      other.matrix.isIdentity &&
      !slant(other) &&
      !ancestors(other).includes(layer),
  );
  return [width, height].map((size, axis) => [
    { at: size / 2, name: "Centre", pull: 2, spots: [0.5] },
    ...[safe, size - safe].map((at) => ({ at, name: "Safe zone", pull: 2, spots: [0, 1] })),
    ...[0, size].map((at) => ({ at, name: "Edge", pull: 2, spots: [0, 1] })),
    ...others.flatMap(({ name, boxes: [box] }) =>
      SPOTS.map((spot) => ({
        at: box[axis] + spot * box[axis + 2],
        name,
        pull: 1,
        spots: spot === 0.5 ? [0.5] : [0, 1],
      })),
    ),
  ]);
}

/**
 * Adjusts a move along one axis so that one of the box's `spots` (0 its start, 0.5 its middle, 1 its end) lands
 * on a line within `reach`. Gives the move and the line; with none near, the move to a tenth of a millimetre.
 */
export function snapped(move, start, size, spots, lines, reach) {
  let best = { move: Math.round(move * 10) / 10, line: null, score: Infinity };
  for (const line of lines) {
    for (const spot of spots.filter((spot) => line.spots.includes(spot))) {
      const exact = line.at - start - spot * size;
      const miss = Math.abs(exact - move);
      const score = miss - line.pull * reach;
      if (miss <= (reach * (line.pull + 1)) / 3 && score < best.score) best = { move: exact, line, score };
    }
  }
  return best;
}

/** Where a layer of a row or stack belongs once its middle is at `middle`, and the line to show there. */
export function slotFor(layer, middle) {
  const axis = flowAxis(layer);
  const others = layer.siblings.filter((other) => other !== layer);
  const drawn = others.filter((other) => other.boxes.length);
  const after = drawn.findLast(({ boxes: [box] }) => box[axis] + box[axis + 2] / 2 < middle);
  const now = layer.siblings.slice(0, layer.siblings.indexOf(layer)).findLast((other) => other.boxes.length);
  if (after === now) return null;
  const box = after ? after.boxes.at(-1) : drawn[0].boxes[0];
  return {
    position: after ? others.indexOf(after) + 1 : others.indexOf(drawn[0]),
    line: { at: box[axis] + (after ? box[axis + 2] : 0), name: after ? `After ${after.name}` : "First" },
  };
}
