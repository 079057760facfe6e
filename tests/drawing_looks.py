"""Draws cards in the four looks, and finds their parts."""

from PIL import Image

from drawing_cards import RED, draw, saved
from pnpress.scene.looks import text_boxes

LOOKS = ["bright", "fantasy", "sci-fi", "clean"]
MODERN = "conventions: 2"
WOLF = {
    "name": "Wolf",
    "type": "Beast",
    "cost": "3",
    "attack": "27",
    "hp": "14",
    "den": "Moor",
    "text": "Bites.",
}
PHOTO = {"art.jpg": saved(Image.new("RGB", (900, 800), RED), "JPEG", quality=100)}


def drawn(write_game, look, rows, deck="", **keys):
    drawing = draw(write_game, look, rows, deck=deck, top=MODERN, files=PHOTO, **keys)
    assert drawing.findings == ()
    return drawing.pieces


def words_on(face):
    return "".join("".join(text for text, _ in text_boxes(face)).casefold().split())


def layer_names(boxes):
    return [name for box in boxes for name in (box.source.name, *layer_names(box.children))]


def boxes_of(boxes, name):
    found = [box.box for box in boxes if box.source.name == name]
    return found + [each for box in boxes for each in boxes_of(box.children, name)]
