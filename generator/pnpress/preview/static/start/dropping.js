// Takes files and folders that are dropped on the page or chosen, and opens the spreadsheet among them.

import { Refusal, catalogue, send } from "../shell/api.js";
import { attempt, dismiss, tell } from "../shell/notice.js";
import { set, store } from "../shell/store.js";

const hasEnding = (name, endings) => endings.some((ending) => name.toLowerCase().endsWith(ending));
const isScratch = (name) => name.startsWith(".") || name.startsWith("~$");

/** Each file under an entry, as a pair of its path and itself. */
async function filesUnder(entry) {
  if (isScratch(entry.name)) return [];
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise((...ends) => entry.file(...ends))]];
  const [reader, found] = [entry.createReader(), []];
  for (;;) {
    const batch = await new Promise((...ends) => reader.readEntries(...ends));
    if (!batch.length) return found;
    for (const inner of batch) found.push(...(await filesUnder(inner)));
  }
}

export async function open(what, name) {
  await send("open", { what, name });
  dismiss();
  set({ droppedSheets: [], scrolls: {}, search: "" });
  location.hash = { bundled: "cards", nothing: "" }[what] ?? "columns";
}

async function take(files) {
  const { sheetEndings, pictureEndings } = catalogue();
  const useful = files.filter(([path]) => hasEnding(path, [...sheetEndings, ...pictureEndings]));
  const sheets = useful.map(([path]) => path).filter((path) => hasEnding(path, sheetEndings));
  if (!sheets.length && !store.game.dropped)
    throw new Refusal("There is no spreadsheet among these. Use a CSV, XLSX, ODS, XLS or JSON file.");
  for (const [index, [name, file]] of useful.entries()) {
    tell([`Reading ${index + 1} of ${useful.length}: ${name}`]);
    await send("dropped", file, { name });
  }
  dismiss();
  if (sheets.length > 1 && !store.game.dropped) set({ droppedSheets: sheets });
  else await open("dropped", sheets[0] ?? store.game.dropped);
}

export function takeChosen({ target }) {
  const files = [...target.files].map((file) => [file.webkitRelativePath || file.name, file]);
  target.value = "";
  attempt(() => take(files.filter(([path]) => !path.split("/").some(isScratch))));
}

const takesFiles = () => store.game.kind === "none" || Boolean(store.game.dropped);

// A file that the page does not take must not replace the page either.
addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.toggle("dropping", takesFiles());
});
addEventListener("dragleave", (event) => event.relatedTarget || document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
  document.body.classList.remove("dropping");
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  if (!takesFiles()) return;
  const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  const found = items.map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry ? filesUnder(entry) : [[file.name, file]];
  });
  attempt(async () => take((await Promise.all(found)).flat()));
});
