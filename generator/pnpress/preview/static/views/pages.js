// The pages of whichever of the kit's PDFs is chosen.

import { $, emptyNote, h, reconcile } from "../shell/dom.js";
import { findingRows } from "../shell/notice.js";
import { ZOOMS, chosenFile, store } from "../shell/store.js";

const PIXELS_A_POINT = 0.82;
const notes = h("div");
const pages = h("div.pages");
$("#view-pages").append(notes, pages);

const NO_OUTLINE = { pages: [], findings: [] };
let asked = null;
let shown = { name: null, outline: NO_OUTLINE };

async function fetchOutline(file, request) {
  let outline = NO_OUTLINE;
  try {
    outline = await (await fetch(`/outlines/${encodeURIComponent(file.name)}`)).json();
  } catch {
    // The file has gone, or the server has. The next state says which, and asks again.
    if (asked === request) asked = null;
    return;
  }
  if (asked !== request) return;
  // A document that no longer sets keeps its last good pages, under its errors.
  const kept = !outline.pages.length && shown.name === file.name ? shown.outline.pages : outline.pages;
  shown = { name: file.name, outline: { ...outline, pages: kept }, request };
  store.render();
}

export function renderPages() {
  const file = chosenFile();
  const request = file && `${file.name}/${file.stamp ?? store.game.tag}`;
  if (file && asked !== request) fetchOutline(file, (asked = request));
  const outline = shown.name === file?.name ? shown.outline : NO_OUTLINE;
  const waiting = file ? shown.request !== request : !store.game.settled;
  const absent =
    store.view === "sheets"
      ? emptyNote("No sheets", "There are no cards to print.")
      : emptyNote("No documents", "List them under documents: in game.yaml.");
  const note = waiting
    ? !outline.pages.length && emptyNote("Setting the pages…", file?.name)
    : !file && absent;
  notes.replaceChildren(...findingRows(outline.findings), note || "");
  $("#tally").textContent = file
    ? [file.name, file.title, store.game.paper, waiting && "updating…"].filter(Boolean).join(" · ")
    : "";
  reconcile(
    pages,
    outline.pages.map((page, number) => [number, ...page]),
    ([number]) => `${file.name}/${number}`,
    () => h("figure", {}, h("img", { loading: "lazy" }), h("figcaption")),
    ({ children: [image, caption] }, [number, width, height, stamp]) => {
      const scale = Math.min(PIXELS_A_POINT, (innerWidth - 40) / width) * ZOOMS[store.zoom];
      const source = `/pages/${encodeURIComponent(file.name)}/${number}.png?${stamp}`;
      const side = `Sheet ${Math.floor(number / 2) + 1}, ${number % 2 ? "back" : "front"}`;
      Object.assign(image, { width: width * scale, height: height * scale });
      image.alt = caption.textContent = outline.duplex ? side : `Page ${number + 1}`;
      if (image.getAttribute("src") !== source) image.src = source;
    },
  );
}
