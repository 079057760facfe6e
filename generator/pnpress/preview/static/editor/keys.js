// The editor's keys.

import { isTyping } from "../shell/dom.js";
import { tell } from "../shell/notice.js";
import { cancelDrag, canvas } from "./canvas.js";
import { flowAxis } from "./geometry.js";
import { COMMANDS, tree, treeKey } from "./layers.js";
import { canEdit, edit, place, select, selected } from "./session.js";
import { editContent, turnCard, turnOver } from "./view.js";

const NUDGE_MM = 0.5;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ON_LAYER = { Delete: "remove", Backspace: "remove", h: "hide", "[": "up", "]": "down" };

/** With Shift, only the right and bottom edges move, which resizes it. */
function nudge(layer, direction, resizes) {
  const [x, y] = direction.map((sign) => sign * NUDGE_MM);
  if (resizes) place(layer.keys, [0, 0, x, y]);
  else if (!direction[flowAxis(layer)]) place(layer.keys, [x, y, x, y]);
  else tell([`A ${layer.parent.kind} places this layer. \`[\` and \`]\` change its order.`], 6);
}

function withControl(key, { shiftKey }, layer) {
  if (key === "z") return () => edit({ action: shiftKey ? "redo" : "undo" });
  if (key === "y") return () => edit({ action: "redo" });
  return key === "d" && layer && (() => COMMANDS.duplicate(layer));
}

function actionFor(event) {
  const [{ target }, layer] = [event, selected()];
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  // A control with nothing typed in it has nothing of its own to undo.
  if ((event.ctrlKey || event.metaKey) && !event.altKey)
    return canEdit() && !target.isDirty && withControl(key, event, layer);
  if (isTyping(target)) return key === "Escape" && (() => canvas.focus());
  if (key === "Escape") return () => cancelDrag() || select(layer?.parent);
  if (key === "PageDown" || key === "PageUp") return () => turnCard(key === "PageUp" ? -1 : 1);
  if (key === "f") return turnOver;
  if (key === "l") return () => tree.querySelector("[tabindex='0']")?.focus();
  if (key === "Enter" && tree.contains(target)) return () => canvas.focus();
  if (!layer || !canEdit()) return null;
  if (key === "Enter" && target === canvas) return editContent;
  if (key in ARROWS && target === canvas) return () => nudge(layer, ARROWS[key], event.shiftKey);
  return key in ON_LAYER && (() => COMMANDS[ON_LAYER[key]](layer));
}

/** Does what a key means in the editor, and says whether it meant anything. */
export function designKey(event) {
  if (tree.contains(event.target) && treeKey(event.key)) return true;
  const action = actionFor(event);
  if (action) action();
  return Boolean(action);
}
