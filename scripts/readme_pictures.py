"""Makes the README's pictures, and the one of the bundled layouts, from real output."""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw

import pnpress
from pnpress.layout.pieces import draw_pieces
from pnpress.render.raster import rasterise
from pnpress.scene.model import Face

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
DESK, GAP = "#d9d9d6", 16
CARDS = [
    ("zomboree", "shotgun"),
    ("zomboree", "boards"),
    ("zomboree", "smash-zombie"),
    ("zomboree", "patient-zero"),
    ("horde-mind", "handgun"),
    ("horde-mind", "bludgeon-expert"),
]
PAGES = [
    ("zomboree", "reference"),
    ("zombies", "reference"),
    ("horde-mind", "reference"),
    ("horde-mind", "mat"),
]
SAMPLE = """name,type,cost,haul,text,flavour
Trawler,Boat,6,3,"Catch **{haul} more** Fish each turn. In a storm, it stays in port.",She smells of money.
"""


def card(face: Face) -> Image.Image:
    """With its corners rounded, as it would be cut."""
    image = rasterise(face, dpi=300)
    corners = Image.new("L", image.size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *image.size), 36, fill=255)
    return Image.composite(image, Image.new("RGB", image.size, DESK), corners).reduce(3)


def page(game: str, document: str, scratch: Path) -> Image.Image:
    (path,) = pnpress.build(game, scratch / game, only=[document]).paths
    with pypdfium2.PdfDocument(path) as pdf:
        return pdf[0].render(scale=3 * 540 / pdf[0].get_height()).to_pil().convert("RGB").reduce(3)


def save(name: str, images: list[Image.Image]) -> None:
    size = sum(image.width + GAP for image in images) + GAP, max(image.height for image in images) + 2 * GAP
    picture, x = Image.new("RGB", size, DESK), GAP
    for image in images:
        picture.paste(image, (x, GAP))
        x += image.width + GAP
    picture.save(IMAGES / f"{name}.png", optimize=True)


def main(scratch: Path) -> None:
    drawn = {game: draw_pieces(pnpress.load(game)).pieces for game, _ in CARDS}
    save("cards", [card(next(p.front for p in drawn[game] if p.card.id == id_)) for game, id_ in CARDS])
    save("documents", [page(game, document, scratch) for game, document in PAGES])
    (deck := scratch / "harbour.csv").write_text(SAMPLE, encoding="utf-8")
    layouts = ("classic", "full-art", "ledger", "prompt")
    pieces = [draw_pieces(pnpress.load(deck, layout=layout)).pieces[0] for layout in layouts]
    save("layouts", [card(face) for face in (*(piece.front for piece in pieces), pieces[0].back) if face])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
