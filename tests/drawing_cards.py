"""Draws small games, and reads their cards back from real PDFs and pixels."""

import csv
import io
import textwrap
from functools import lru_cache

import pdfplumber
from PIL import Image, ImageChops, ImageStat

from pnpress.core.units import MM
from pnpress.game.loader import load_game
from pnpress.layout.pieces import draw_pieces
from pnpress.render.pdf import Page, write_pdf
from pnpress.render.raster import rasterise

RED, GREEN, BLUE, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)
WORDS = "layers: {words: {text: '{text}', inset: 5}}"
PICTURE = "layers: {art: {image: '{art}', fit: stretch}}"


def make_game(write_game, layout="classic", rows=None, *, deck="", top="", files=None):
    """`layout` is a bundled name or YAML; `rows` is one card's cells, or a list of them."""
    rows = [rows or {}] if not isinstance(rows, list) else rows
    rows = [{"name": f"Card {number}"} | row for number, row in enumerate(rows, 1)]
    table = io.StringIO()
    writer = csv.DictWriter(table, list({column: None for row in rows for column in row}))
    writer.writeheader()
    writer.writerows(rows)
    own = {"own.yaml": layout} if ":" in layout else {}
    settings = f"file: cards.csv, layout: {'own.yaml' if own else layout}, {deck}"
    spec = f"format: 1\ntitle: Harbour\ndecks:\n  cards: {{{settings}}}\n{textwrap.dedent(top)}"
    files = {"game.yaml": spec, "cards.csv": table.getvalue().encode()} | own | (files or {})
    return load_game(write_game(files))


def draw(write_game, *args, low_ink=False, draft=False, **keys):
    return draw_pieces(make_game(write_game, *args, **keys), low_ink=low_ink, draft=draft)


def front(write_game, *args, **keys):
    """The one face of a card that must draw without a finding."""
    drawing = draw(write_game, *args, **keys)
    assert drawing.findings == ()
    (piece,) = drawing.pieces
    return piece.front


def rules(drawing):
    return [finding.rule for finding in drawing.findings]


def pdf_of(*faces):
    file = io.BytesIO()
    write_pdf([Page(face.width, face.height, face.items) for face in faces], file, title="Cards")
    return file.getvalue()


def page_of(face):
    return _first_page(pdf_of(face))


@lru_cache(maxsize=8)
def _first_page(pdf):
    """Tests ask several things of one card, and pdfplumber is slow to read it."""
    return pdfplumber.open(io.BytesIO(pdf)).pages[0]


def printed(face):
    return " ".join(page_of(face).extract_text(x_tolerance=1).split())


def letters(face, font=""):
    """The letters that are set in a font with this in its name."""
    return "".join(char["text"] for char in page_of(face).chars if font in char["fontname"]).strip()


def word_boxes(face):
    """Each word's left, top, right and bottom, in mm."""
    words = page_of(face).extract_words(x_tolerance=1)
    return {word["text"]: [word[side] / MM for side in ("x0", "top", "x1", "bottom")] for word in words}


def pixels(face, bleed=0):
    """Four pixels to the millimetre."""
    return rasterise(face, dpi=101.6, bleed=bleed * MM)


def colours_at(face, *points, bleed=0):
    image = pixels(face, bleed)
    return [image.getpixel((int(4 * (x + bleed)), int(4 * (y + bleed)))) for x, y in points]


def extent(face, colour):
    """The left, top, right and bottom of all that is this colour, in mm."""
    image = pixels(face)
    red, green, blue = ImageChops.difference(image, Image.new("RGB", image.size, colour)).split()
    distance = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    box = distance.point(lambda level: 255 * (level < 60)).getbbox()
    return box and [side / 4 for side in box]


def ink(face):
    return 1 - ImageStat.Stat(pixels(face).convert("L")).mean[0] / 255


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def svg(body, view="0 0 100 100"):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{body}</svg>'


SQUARE = svg('<rect width="100" height="100" fill="currentColor"/>')
