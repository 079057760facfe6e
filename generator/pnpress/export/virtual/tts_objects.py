"""A game's pieces and documents as the objects of Tabletop Simulator, and the images that they show."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple
from urllib.parse import quote

from pnpress.documents.options import MadeDocument
from pnpress.export import shops
from pnpress.export.file_names import FileNames
from pnpress.export.pictures import PngFile
from pnpress.export.plan import ExportPlan
from pnpress.export.target import ExportJob
from pnpress.export.virtual.grids import Cell, Grid, cell_within, grid_page, shared_out, tightest_grid
from pnpress.export.virtual.kinds import back_on_table, has_supplies, kind_of
from pnpress.export.virtual.tooltips import Tooltips
from pnpress.kit.drawn_decks import DrawnDeck, back_or_blank, upright_size
from pnpress.scene.looks import digest
from pnpress.scene.model import Face, Piece

Json = dict[str, Any]
_POKER_HEIGHT = 252  # A card at a scale of 1 is about this many points tall.
_UNITS_IN_A_POINT = 3.1 / _POKER_HEIGHT  # And about 3.1 units on the table.
_TILE_UNITS = 2  # A tile's height on the table, at a scale of 1.
_BAG_UNITS = 2.6
_BAG_SCALE = 0.7
_DOCUMENT_UNITS = 9
_DOCUMENT_SCALE = 2
_THICKNESS = 0.1
_BBCODE = re.compile(
    r"\[(?=(?:/?(?:[biusc]|su[bp]|url(?:=[^\]]*)?)|-|(?:[0-9a-f]{2}){1,4})\])", re.IGNORECASE
)


class Thing(NamedTuple):
    """An object that is yet to be placed, and the room that it takes on the table."""

    state: Json
    width: float
    height: float


class ObjectMaker:
    """Adds each image and document to `plan`. They will be found at `base`."""

    def __init__(self, job: ExportJob, base: str, dpi: float) -> None:
        self.plan, self.names, self._base, self._dpi = ExportPlan(), FileNames(), base, dpi
        self._tooltips = Tooltips(job.game, (piece for drawn in job.decks for piece in drawn.pieces))
        self._urls: dict[str, str] = {}
        self._sheets = 0

    def things(self, drawn: DrawnDeck) -> Iterator[Thing]:
        deck, kind = drawn.deck, kind_of(drawn.deck)
        if kind == "card":
            side = max(deck.width, deck.height) * _UNITS_IN_A_POINT
            yield Thing(self._deck(drawn), side, side)
            return
        size = deck.width * _UNITS_IN_A_POINT, deck.height * _UNITS_IN_A_POINT
        lots = [[self._tile(drawn, piece)] * piece.card.count for piece in drawn.pieces]
        if kind == "board":
            yield from (Thing(board, *size) for lot in lots for board in lot)
        elif has_supplies(drawn):
            yield from (_bagged(lot, lot[0]["Nickname"], size) for lot in lots)
        else:
            yield _bagged([tile for lot in lots for tile in lot], as_text(deck.title), size)

    def document(self, made: MadeDocument) -> Thing:
        name = self.names.stem(made.name, hashlib.sha256(made.pdf).hexdigest()[:12]) + ".pdf"
        self.plan.texts[name] = made.pdf
        state = {
            "Name": "Custom_PDF",
            "Nickname": as_text(made.file.contents),
            "Transform": _transform(_DOCUMENT_SCALE),
            "CustomPDF": {
                "PDFUrl": self._base + quote(name),
                "PDFPassword": "",
                "PDFPage": 0,
                "PDFPageOffset": 0,
            },
        }
        return Thing(state, _DOCUMENT_UNITS, _DOCUMENT_UNITS)

    def _deck(self, drawn: DrawnDeck) -> Json:
        side, least = shops.TTS_SHEET_PIXELS.value, shops.TTS_SMALLEST_GRID.value
        cell = cell_within(*upright_size(drawn.deck), self._dpi, side // max(least))
        columns, rows = shops.TTS_LARGEST_GRID.value
        most = min(columns, side // cell.width), min(rows, side // cell.height)
        transform = _transform(upright_size(drawn.deck)[1] / _POKER_HEIGHT) | {"rotZ": 180.0}
        common = {"Transform": transform, "SidewaysCard": bool(drawn.turn), "Hands": True}
        cards: list[Json] = []
        sheets: Json = {}
        for pieces in shared_out(drawn.pieces, most[0] * most[1]):
            # Keys differ across the whole game, so that decks can be shuffled together.
            self._sheets += 1
            grid = (1, 1) if drawn.copies == 1 else tightest_grid(len(pieces), least, most)
            sheet = {str(self._sheets): self._sheet(drawn, pieces, cell, grid)}
            sheets |= sheet
            for slot, piece in enumerate(pieces):
                card = {"Name": "Card", **self._words(piece), "CardID": 100 * self._sheets + slot}
                cards += [card | common | {"HideWhenFaceDown": True, "CustomDeck": sheet}] * piece.card.count
        if len(cards) == 1:
            return cards[0] | {"Name": "CardCustom"}
        return {
            "Name": "DeckCustom",
            "Nickname": as_text(drawn.deck.title),
            "Description": "",
            **common,
            "Hands": False,
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": sheets,
            "ContainedObjects": cards,
        }

    def _sheet(self, drawn: DrawnDeck, pieces: Sequence[Piece], cell: Cell, grid: Grid) -> Json:
        fronts, backs = [piece.front for piece in pieces], [back_or_blank(piece) for piece in pieces]
        unique, turn = len({back.look for back in backs}) > 1, -drawn.turn
        return {
            "FaceURL": self._image(drawn, "faces", fronts, cell, grid, turn),
            "BackURL": self._image(drawn, "backs", backs, cell, grid, turn)
            if unique
            else self._image(drawn, "back", backs[:1], cell, (1, 1), turn),
            "NumWidth": grid[0],
            "NumHeight": grid[1],
            "BackIsHidden": True,
            "UniqueBack": unique,
            "Type": shops.TTS_CARD_SHAPES.value[drawn.deck.spec.shape],
        }

    def _tile(self, drawn: DrawnDeck, piece: Piece) -> Json:
        """A token, a tile or a board. The game's own Custom Token and Custom Board have only one side."""
        deck, kind, shape = drawn.deck, kind_of(drawn.deck), drawn.deck.spec.shape
        width, height, turn = deck.width, deck.height, 0
        if shape == "hexagon":
            # The game cuts its hexagon, which has a flat top, from a square picture.
            turn = 90 if height > width else 0
            width = height = max(width, height)
        cell = cell_within(width, height, self._dpi, shops.TTS_SHEET_PIXELS.value)
        back = back_on_table(piece)
        settings = {"Thickness": _THICKNESS, "Stackable": kind == "token", "Stretch": True}
        return {
            "Name": "Custom_Tile",
            **self._words(piece),
            "Transform": _transform(height * _UNITS_IN_A_POINT / _TILE_UNITS),
            "Locked": kind == "board",
            "Tooltip": kind != "board",
            "HideWhenFaceDown": back.look != piece.front.look,
            "Hands": kind == "tile",
            "CustomImage": {
                "ImageURL": self._image(drawn, "face", [piece.front], cell, (1, 1), turn),
                "ImageSecondaryURL": self._image(drawn, "back", [back], cell, (1, 1), turn),
                "CustomTile": {"Type": shops.TTS_TILE_SHAPES.value[shape], **settings},
            },
        }

    def _image(
        self, drawn: DrawnDeck, side: str, faces: Sequence[Face], cell: Cell, grid: Grid, turn: int
    ) -> str:
        """The game caches an address for good, so the name changes whenever the picture does."""
        look = digest(repr(([face.look for face in faces], cell, grid, turn)))
        if look not in self._urls:
            name = self.names.stem(drawn.deck.name, side, look[:12]) + ".png"
            self.plan.pictures.append(PngFile([name], grid_page(faces, cell, grid, turn=turn), cell.dpi))
            self._urls[look] = self._base + quote(name)
        return self._urls[look]

    def _words(self, piece: Piece) -> Json:
        name, text = self._tooltips.of(piece)
        return {"Nickname": as_text(name), "Description": as_text(text)}


def as_text(text: str) -> str:
    """Tooltips obey BBCode. A space of no width after the bracket keeps `[b]` as it was typed."""
    return _BBCODE.sub("[\u200b", text)


def _bagged(tiles: list[Json], name: str, size: tuple[float, float]) -> Thing:
    if len(tiles) == 1:
        return Thing(tiles[0], *size)
    bag = {"Name": "Bag", "Nickname": name, "Transform": _transform(_BAG_SCALE), "ContainedObjects": tiles}
    return Thing(bag, _BAG_UNITS, _BAG_UNITS)


def _transform(scale: float) -> Json:
    """Face up, and the right way round for the first seat."""
    return {
        **{"posX": 0.0, "posY": 1.0, "posZ": 0.0},
        **{"rotX": 0.0, "rotY": 180.0, "rotZ": 0.0},
        **{"scaleX": round(scale, 3), "scaleY": 1.0, "scaleZ": round(scale, 3)},
    }
