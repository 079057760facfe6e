"""A small game whose faces say which they are, and ways to read its sheets back."""

import re
from typing import NamedTuple

import pdfplumber
import pypdfium2

from pnpress.core.units import MM

FRONT_COLOUR, BACK_COLOUR = (255, 204, 0), (136, 187, 255)
PIXELS_PER_MM = 10


def layout(side, colour):
    """A word such as <F3> or <B3>, centred in the top half, shows both the slot and the way up."""
    return f"""
        layers:
          ground: {{fill: "#{bytes(colour).hex()}"}}
          name: {{text: "<{side}{{name}}>", top: 25%, height: 20%, align: centre, size: 8pt}}
    """


def rows(count, prefix=""):
    return "id,name,count\n" + "".join(f"{prefix}card-{n},{prefix}{n},1\n" for n in range(1, count + 1))


def game_files(count=11, deck="", more=""):
    return {
        "game.yaml": "format: 1\ntitle: Harbour\ndecks:\n"
        f"  goods: {{file: goods.csv, layout: front.yaml, back: back.yaml, {deck}}}\n{more}",
        "goods.csv": rows(count),
        "front.yaml": layout("F", FRONT_COLOUR),
        "back.yaml": layout("B", BACK_COLOUR),
    }


class Word(NamedTuple):
    """Its centre from the top left of the page, and the way that its top points."""

    x: float
    y: float
    up: tuple[int, int]


class ReadPage(NamedTuple):
    width: float
    height: float
    words: list[tuple[str, Word]]
    text: str

    @property
    def names(self):
        return [name for name, _ in self.words]


def read_pages(path):
    with pdfplumber.open(path) as pdf:
        return [_read(page) for page in pdf.pages]


def _read(page):
    chars = [char for char in page.chars if len(char["text"]) == 1]
    text, words = "".join(char["text"] for char in chars), []
    for match in re.finditer(r"<([FB][^>]*)>", text):
        first, last = chars[match.start()], chars[match.end() - 1]
        x = (min(first["x0"], last["x0"]) + max(first["x1"], last["x1"])) / 2
        y = (min(first["top"], last["top"]) + max(first["bottom"], last["bottom"])) / 2
        words.append((match[1], Word(x, y, (round(first["matrix"][2]), -round(first["matrix"][3])))))
    return ReadPage(float(page.width), float(page.height), words, text)


def printed(path):
    """The names on the fronts, in order."""
    return [name[1:] for page in read_pages(path) for name in page.names if name[0] == "F"]


def picture(path, page=0):
    with pypdfium2.PdfDocument(path) as pdf:
        return pdf[page].render(scale=PIXELS_PER_MM / MM).to_pil().convert("RGB")


def pixel(image, x_mm, y_mm):
    return image.getpixel((int(x_mm * PIXELS_PER_MM), int(y_mm * PIXELS_PER_MM)))


def files_in(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()}
