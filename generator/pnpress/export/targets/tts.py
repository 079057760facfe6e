"""`--to tts`: sheets of cards for Tabletop Simulator, and a saved object that makes them into decks."""

import json
import math
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple
from urllib.parse import quote, urlsplit

from pnpress.core import limits
from pnpress.core.plurals import counted
from pnpress.export import shops
from pnpress.export.file_names import FileNames
from pnpress.export.pictures import PngFile
from pnpress.export.plan import ExportPlan
from pnpress.export.target import ExportJob, Option, Target, dpi_option
from pnpress.export.virtual.tooltips import Tooltips
from pnpress.kit.drawn_decks import DrawnDeck, back_or_blank, describe_copies, upright_size
from pnpress.render.pdf import Page
from pnpress.render.raster import centred, face_page
from pnpress.scene.geometry import rectangle
from pnpress.scene.looks import digest, face_stamp
from pnpress.scene.model import Box, Face, Group, Piece

_POKER_HEIGHT = 252  # A card at a scale of 1 is about this many points tall.
_TABLE_UNITS = 3.1  # And about this many units on the table.
_DECKS_IN_A_ROW = 8
_THUMBNAIL = 256
_BBCODE = re.compile(
    r"\[(?=(?:/?(?:[biusc]|su[bp]|url(?:=[^\]]*)?)|-|(?:[0-9a-f]{2}){1,4})\])", re.IGNORECASE
)
_Json = dict[str, Any]


class _Cell(NamedTuple):
    """A card's place on a sheet, in pixels."""

    width: int
    height: int
    dpi: float


def _base_url(text: str) -> str:
    try:
        url = urlsplit(text)
        usable = url.scheme in ("http", "https") and url.hostname
    except ValueError:
        usable = False
    if not usable or not text.isprintable() or set(text) & set(" ?#"):
        raise ValueError("give a folder's address, such as https://example.com/cards/, with no ? or #")
    return text


DPI = dpi_option(200)
BASE_URL = Option("base_url", "URL", "where you will host the images", _base_url, "")


def plan_saved_object(job: ExportJob) -> ExportPlan:
    game, decks, folder, dpi, base_url = job.game, job.decks, job.folder, job.value(DPI), job.value(BASE_URL)
    limits.EXPORT_CARDS.enforce(sum(drawn.copies for drawn in decks), game.file)
    table = _Table(job, (base_url or folder.as_uri()).rstrip("/") + "/")
    plan, stem = table.plan, table.names.stem(game.name)
    widest = max(len(drawn.deck.name) for drawn in decks)
    objects = []
    for drawn, transform in zip(decks, _transforms(decks), strict=True):
        before, cell = len(plan.pictures), _cell(drawn, dpi)
        objects.append(table.deck(drawn, cell, transform))
        plan.summary.append(
            f"  {drawn.deck.name:{widest}}  {describe_copies([drawn])} of {cell.width} x {cell.height} px, "
            f"in {counted(len(plan.pictures) - before, 'image')}"
        )
    saved = {"SaveName": _as_text(game.title), "GameMode": "", "Note": "", "ObjectStates": objects}
    plan.texts[f"{stem}.json"] = json.dumps(saved, indent=1).encode() + b"\n"
    plan.pictures.append(_thumbnail(decks[0].pieces[0].front, f"{stem}.png"))
    plan.summary += [
        f"Copy {stem}.json and {stem}.png into Tabletop Simulator's Saves/Saved Objects folder.",
        f"Upload the other images to {table.base}"
        if base_url
        else "It reads the sheets from this folder, so other players cannot see them: see --base-url.",
    ]
    return plan


class _Table:
    def __init__(self, job: ExportJob, base: str) -> None:
        self.plan, self.names, self.base = ExportPlan(), FileNames(), base
        self._tooltips = Tooltips(job.game, (piece for drawn in job.decks for piece in drawn.pieces))
        self._urls: dict[str, str] = {}
        self._sheets = 0

    def deck(self, drawn: DrawnDeck, cell: _Cell, transform: _Json) -> _Json:
        common = {"Transform": transform, "SidewaysCard": bool(drawn.turn), "Hands": True}
        most = _largest_grid(cell)
        cards: list[_Json] = []
        sheets: _Json = {}
        for pieces in _shared_out(drawn.pieces, most[0] * most[1]):
            # Keys differ across the whole game, so that decks can be shuffled together.
            self._sheets += 1
            grid = (1, 1) if drawn.copies == 1 else _grid(len(pieces), *most)
            sheet = {str(self._sheets): self._sheet(drawn, pieces, cell, grid)}
            sheets |= sheet
            for slot, piece in enumerate(pieces):
                card = {"Name": "Card", **self._words(piece), "CardID": 100 * self._sheets + slot}
                cards += [card | common | {"CustomDeck": sheet}] * piece.card.count
        if len(cards) == 1:
            return cards[0] | {"Name": "CardCustom"}
        return {
            "Name": "DeckCustom",
            "Nickname": _as_text(drawn.deck.title),
            "Description": "",
            **common,
            "Hands": False,
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": sheets,
            "ContainedObjects": cards,
        }

    def _sheet(self, drawn: DrawnDeck, pieces: Sequence[Piece], cell: _Cell, grid: tuple[int, int]) -> _Json:
        backs = [back_or_blank(piece) for piece in pieces]
        unique = len({back.look for back in backs}) > 1
        return {
            "FaceURL": self._image(drawn, "faces", [piece.front for piece in pieces], cell, grid),
            "BackURL": self._image(drawn, "backs", backs, cell, grid)
            if unique
            else self._image(drawn, "back", backs[:1], cell, (1, 1)),
            "NumWidth": grid[0],
            "NumHeight": grid[1],
            "BackIsHidden": True,
            "UniqueBack": unique,
            "Type": shops.TTS_SHAPES.value[drawn.deck.spec.shape],
        }

    def _image(
        self, drawn: DrawnDeck, kind: str, faces: Sequence[Face], cell: _Cell, grid: tuple[int, int]
    ) -> str:
        """The game caches an address for good, so the name changes whenever the picture does."""
        look = digest(repr(([face.look for face in faces], cell, grid)))
        if look not in self._urls:
            items = []
            for slot, face in enumerate(faces):
                row, column = divmod(slot, grid[0])
                box = Box(column * cell.width, row * cell.height, cell.width, cell.height)
                placed = Group((face_stamp(face),), centred(face, box, cell.dpi / 72, -drawn.turn))
                items.append(Group((placed,), clip=rectangle(box)))
            name = self.names.stem(drawn.deck.name, kind, look[:12]) + ".png"
            page = Page(grid[0] * cell.width, grid[1] * cell.height, items)
            self.plan.pictures.append(PngFile([name], page, cell.dpi))
            self._urls[look] = self.base + quote(name)
        return self._urls[look]

    def _words(self, piece: Piece) -> _Json:
        name, text = self._tooltips.of(piece)
        return {"Nickname": _as_text(name), "Description": _as_text(text)}


def _as_text(text: str) -> str:
    """Tooltips obey BBCode. A space of no width after the bracket keeps `[b]` as it was typed."""
    return _BBCODE.sub("[\u200b", text)


def _cell(drawn: DrawnDeck, dpi: float) -> _Cell:
    """At `dpi`, or at as much as lets the smallest grid fit a sheet."""
    width, height = upright_size(drawn.deck)
    dpi = min(dpi, shops.TTS_SHEET_PIXELS.value // max(shops.TTS_SMALLEST_GRID.value) * 72 / height)
    return _Cell(max(1, round(width * dpi / 72)), max(1, round(height * dpi / 72)), dpi)


def _largest_grid(cell: _Cell) -> tuple[int, int]:
    side, (columns, rows) = shops.TTS_SHEET_PIXELS.value, shops.TTS_LARGEST_GRID.value
    return min(columns, side // cell.width), min(rows, side // cell.height)


def _grid(count: int, most_columns: int, most_rows: int) -> tuple[int, int]:
    """The grid with fewest empty places, and then the squarest."""
    least_columns, least_rows = shops.TTS_SMALLEST_GRID.value
    grids = [
        (columns, rows)
        for columns in range(least_columns, most_columns + 1)
        for rows in range(least_rows, most_rows + 1)
        if columns * rows >= count
    ]
    return min(grids, key=lambda grid: (grid[0] * grid[1], max(grid), grid[1]))


def _shared_out(pieces: Sequence[Piece], most: int) -> Iterator[Sequence[Piece]]:
    size = math.ceil(len(pieces) / math.ceil(len(pieces) / most))
    return (pieces[start : start + size] for start in range(0, len(pieces), size))


def _transforms(decks: Sequence[DrawnDeck]) -> Iterator[_Json]:
    """Decks lie face down in rows, each in proportion to its real size."""
    scales = [round(upright_size(drawn.deck)[1] / _POKER_HEIGHT, 3) for drawn in decks]
    pitch = 1.1 * _TABLE_UNITS * max(scales)
    for index, scale in enumerate(scales):
        row, column = divmod(index, _DECKS_IN_A_ROW)
        yield {
            **{"posX": round(column * pitch, 2), "posY": 1.0, "posZ": round(-row * pitch, 2)},
            **{"rotX": 0.0, "rotY": 180.0, "rotZ": 180.0},
            **{"scaleX": scale, "scaleY": 1.0, "scaleZ": scale},
        }


def _thumbnail(face: Face, name: str) -> PngFile:
    dpi = _THUMBNAIL * 72 / max(face.width, face.height)
    trimmed = Group(face.items, clip=rectangle(Box(0, 0, face.width, face.height)))
    alone = Face(face.width, face.height, (trimmed,), face.look, face.edge)
    return PngFile([name], face_page(alone, (_THUMBNAIL, _THUMBNAIL), dpi), dpi)


TARGET = Target("tts", "sheets and a saved object for Tabletop Simulator", plan_saved_object, (DPI, BASE_URL))
