// One drag on the card: it moves or resizes a layer, reorders it in its row or stack, or takes it out.

import { tell } from "../shell/notice.js";
import { flowAxis, leavesHolder, matrixOf, slotFor, snapLines, snapped } from "./geometry.js";
import { edit, place, session, shownDeck } from "./session.js";

const LEAST_SIZE = 1;

/**
 * `handle` gives, for each axis, the spot of the box that is held (0, 1, or 0.5 for neither), or is null to move
 * the whole layer. `reach` is how near a line must be to snap to it, in mm.
 */
export function startDrag(layer, handle, from, reach) {
  const [box, flow] = [layer.boxes[0], flowAxis(layer)];
  const lines = snapLines(layer, shownDeck(), session.shown.safe);
  const toLayer = (handle ? matrixOf(layer, box) : layer.matrix).inverse();
  const start = toLayer.transformPoint(from);
  let [moves, slot, isLeaving] = [[0, 0, 0, 0], null, false];

  function along(axis, distance, isFree) {
    if (handle?.[axis] === 0.5 || !distance) return null;
    const spots = handle ? [handle[axis]] : [0, 0.5, 1];
    const { move, line } = snapped(
      distance,
      box[axis],
      box[axis + 2],
      spots,
      isFree ? [] : lines[axis],
      reach,
    );
    const most = Math.max(box[axis + 2] - LEAST_SIZE, 0);
    if (!handle) moves[axis] = moves[axis + 2] = move;
    else if (handle[axis]) moves[axis + 2] = Math.max(move, -most);
    else moves[axis] = Math.min(move, most);
    return line;
  }

  function keepProportions() {
    const growth = ((moves[2] - moves[0]) * box[3]) / box[2];
    moves[handle[1] ? 3 : 1] = handle[1] ? growth : -growth;
  }

  return {
    /** Gives the box as it now is, and the line that each axis has snapped to. */
    update(point, { shiftKey, altKey }) {
      const now = toLayer.transformPoint(point);
      const distance = [now.x - start.x, now.y - start.y];
      const main = Math.abs(distance[0]) > Math.abs(distance[1]) ? 0 : 1;
      if (!handle && shiftKey) distance[1 - main] = 0;
      isLeaving = !handle && leavesHolder(layer, distance);
      const isInFlow = !handle && !isLeaving && flow >= 0;
      if (isInFlow) distance[1 - main] = 0;
      [moves, slot] = [[0, 0, 0, 0], null];
      if (isInFlow && main === flow) {
        slot = slotFor(layer, box[flow] + box[flow + 2] / 2 + distance[flow]);
        const guides = [0, 1].map((axis) => (axis === flow ? slot?.line : null));
        return { box: [box[0] + distance[0], box[1] + distance[1], box[2], box[3]], guides };
      }
      const guides = distance.map((each, axis) => along(axis, each, altKey));
      if (shiftKey && handle && !handle.includes(0.5)) {
        keepProportions();
        guides[1] = null;
      }
      const [left, top, right, bottom] = moves;
      const moved = [box[0] + left, box[1] + top, box[2] + right - left, box[3] + bottom - top];
      return { box: moved, guides, isLeaving };
    },

    async finish() {
      if (slot) await edit({ action: "reorder", keys: layer.keys, position: slot.position });
      else if (isLeaving) await edit({ action: "free", keys: layer.keys, moves });
      else if (moves.some((move) => Math.abs(move) > 0.001)) await place(layer.keys, moves);
      else if (!handle && flow >= 0)
        tell([`A ${layer.parent.kind} places this layer. To move it freely, click Take it out.`], 6);
    },
  };
}
