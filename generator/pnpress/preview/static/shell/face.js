// One side of a card: its real render, cropped to the trim, or whole under the guides.

import { h, svg } from "./dom.js";
import { store } from "./store.js";

const PIXEL_STEPS = [240, 360, 520, 760, 1100, 1600, 2400];

function corners(shape, width, height) {
  const flat = [
    [0.25, 0],
    [0.75, 0],
    [1, 0.5],
    [0.75, 1],
    [0.25, 1],
    [0, 0.5],
  ];
  if (shape !== "hexagon")
    return [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
    ];
  return width >= height ? flat : flat.map(([x, y]) => [y, x]);
}

/** The piece's outline, `inset` mm inside the trim, as an SVG path in mm. */
function outline({ shape, width, height }, inset) {
  const [w, t] = [width - 2 * inset, height - 2 * inset];
  if (shape === "round") {
    return `M${inset} ${height / 2}a${w / 2} ${t / 2} 0 1 0 ${w} 0a${w / 2} ${t / 2} 0 1 0 ${-w} 0z`;
  }
  return `M${corners(shape, width, height)
    .map(([x, y]) => `${inset + x * w} ${inset + y * t}`)
    .join("L")}z`;
}

function crop({ shape, width, height }) {
  if (shape === "round") return "ellipse(50% 50%)";
  if (shape !== "hexagon") return "inset(0 round 4px)";
  return `polygon(${corners(shape, width, height).map(([x, y]) => `${x * 100}% ${y * 100}%`)})`;
}

function guides(deck) {
  const path = (name, inset) => svg("path", { class: name, d: outline(deck, inset) });
  const paths = [path("halo", 0), path("halo", deck.safe), path("trim", 0), path("safe", deck.safe)];
  return svg("svg", { viewBox: `0 0 ${deck.width} ${deck.height}` }, ...paths);
}

export const makeFace = () =>
  h("div.face", {}, h("div.cut", {}, h("img", { loading: "lazy", draggable: false })));

/** Shows the face with this `look`, `scale` pixels to the millimetre; with no look, `absence` says why. */
export function showFace(face, deck, look, scale, { alt = "", absence = "", guided = false }) {
  const cut = face.firstElementChild;
  const image = cut.firstElementChild;
  const bleed = store.game.bleed;
  const shape = [deck.shape, deck.width, deck.height, deck.safe, scale, guided].join();
  if (face.dataset.shape !== shape) {
    face.dataset.shape = shape;
    const sizes = { "--width": deck.width, "--height": deck.height, "--bleed": bleed };
    for (const [name, mm] of Object.entries(sizes)) face.style.setProperty(name, `${mm * scale}px`);
    face.style.setProperty("--crop", crop(deck));
    face.classList.toggle("guided", guided);
    cut.querySelector("svg")?.remove();
    if (guided) cut.append(guides(deck));
  }
  face.classList.toggle("absent", !look);
  cut.dataset.absence = absence;
  image.alt = alt;
  const needed = (Math.max(deck.width, deck.height) + 2 * bleed) * scale * Math.max(devicePixelRatio, 1.5);
  const source = `/faces/${PIXEL_STEPS.find((step) => step >= needed) ?? PIXEL_STEPS.at(-1)}/${look}.png`;
  // The browser keeps the old picture up until the new one has arrived.
  if (look && image.getAttribute("src") !== source) image.src = source;
}

export const whyUndrawn = (card) => (card.count ? "Cannot be drawn" : "No copies");

/** A new face whose longer side is `pixels` long. */
export function smallFace(deck, look, pixels, options = {}) {
  const face = makeFace();
  showFace(face, deck, look, pixels / Math.max(deck.width, deck.height), options);
  return face;
}
