// Saves a spreadsheet or a bundled game as a game in a new folder, which the editor can then change.

import { send } from "../shell/api.js";
import { $, h } from "../shell/dom.js";
import { attemptFrom, tell } from "../shell/notice.js";
import { store } from "../shell/store.js";

const name = h("input", { name: "name", required: true, autocomplete: "off", oninput: showFolder });
const label = h("span");
const [where, refusal, confirm] = [h("p.hint"), h("div.refusal"), h("button.primary", {}, "Save")];
const cancel = h("button", { type: "button", onclick: () => dialog.close() }, "Cancel");
const form = h(
  "form",
  { onsubmit: save },
  h("h2", {}, "Save as a game"),
  h("p", {}, "A game is a folder of plain files: its settings, its card design and a rules sheet."),
  h("label", {}, label, name),
  where,
  refusal,
  h("div.buttons", {}, cancel, confirm),
);
const dialog = h("dialog.small", { id: "saving", ariaLabel: "Save as a game" }, form);
document.body.append(dialog);

const folderName = () => name.value.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "my-game";

function showFolder() {
  where.textContent = `Its folder, ${folderName()}, will be made in ${store.game.home}`;
}

function save(event) {
  event.preventDefault();
  const work = async () => {
    const { folder, remarks } = await send("save", { name: folderName(), title: name.value });
    dialog.close();
    tell([`Saved in \`${folder}\`.`, ...remarks]);
    location.hash = "design";
  };
  attemptFrom(confirm, work, refusal);
}

export function offerToSave() {
  label.textContent = store.game.kind === "bundled" ? "A name for your copy" : "The game’s title";
  name.value = store.game.title;
  showFolder();
  refusal.replaceChildren();
  dialog.showModal();
  name.select();
}
$("#save").onclick = offerToSave;

export function renderSaveButton() {
  const { kind, readOnly, broken } = store.game;
  $("#save").hidden = readOnly || !["spreadsheet", "bundled"].includes(kind);
  $("#save").disabled = broken.length > 0;
}
