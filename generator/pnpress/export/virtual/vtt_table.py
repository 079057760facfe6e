"""Sets a table for virtualtabletop.io: seats along the top, a hand at the foot, and the pieces between."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence

from pnpress.core.units import MM
from pnpress.export.target import ExportJob
from pnpress.export.virtual.kinds import kind_of
from pnpress.export.virtual.shelves import Shelves, shelve
from pnpress.export.virtual.vtt_widgets import (
    BACK,
    FIXED,
    FRONT,
    HAND,
    TABLE,
    TRAY,
    Block,
    Blocks,
    Booklet,
    Widget,
)
from pnpress.game.editions import labels_of
from pnpress.game.model import Game
from pnpress.scene.model import Box

_EDGE, _GAP = 12, 14
_SEAT_WIDTH, _SEAT_HEIGHT = 150, 30
_USUAL_SEATS, _MOST_SEATS = 6, 20
_FULL_SCALE = 160 / 252  # Pixels to a point: a poker card is as tall as the site's own.
_TALLEST_IN_HAND = 220
_SHRINK, _SMALLEST_SCALE = 0.97, 0.001
_FREE_SHARE = 0.5  # Of the table, kept for playing on.
_LARGEST_MAP = 600 * MM
_FELT = "background: radial-gradient(#31604b, #1c3a2d)"


def _seat_count(game: Game) -> int:
    players = [int(number) for number in re.findall(r"[0-9]{1,4}", game.spec.players or "")]
    return max(1, min(max(players, default=_USUAL_SEATS), _MOST_SEATS))


def table_widgets(
    job: ExportJob, images: Mapping[str, str], booklets: Sequence[Booklet]
) -> dict[str, Widget]:
    """Every piece has one scale, the largest at which all fit, so that tokens suit the board's spaces."""
    cards = [drawn.deck for drawn in job.decks if kind_of(drawn.deck) == "card"]
    tallest = max((deck.height for deck in cards), default=0)
    scale = min(_FULL_SCALE, _TALLEST_IN_HAND / (tallest or 1))
    say = labels_of(job.game)
    while True:
        maker = Blocks(images, scale, _FULL_SCALE, say)
        supplies, boards = _blocks(job, booklets, maker)
        boards = boards or _room_for_tiles(job, scale)
        hand_height = max(tallest * scale, 60) + 16
        top, bottom = _SEAT_HEIGHT + 2 * _EDGE, TABLE.height - hand_height - 2 * _EDGE
        area = Box(_EDGE, top, TABLE.width - 2 * _EDGE, bottom - top)
        fits, placed = _arranged(supplies, boards, area, _GAP * maker.unit)
        if fits or scale < _SMALLEST_SCALE:
            break
        scale *= _SHRINK
    felt = {"id": "table", **TABLE._asdict(), **FIXED, "layer": -10, "css": _FELT}
    step = 0.6 * scale * min((deck.width for deck in cards), default=100)
    hand = _hand(Box(_EDGE, bottom + _EDGE, area.width, round(hand_height)), step, say("Your hand"))
    pieces = [widget for block, x, y in placed for widget in block.widgets(x, y)]
    return {widget["id"]: widget for widget in (felt, *_seats(_seat_count(job.game)), *hand, *pieces)}


def _blocks(job: ExportJob, booklets: Sequence[Booklet], maker: Blocks) -> tuple[list[Block], list[Block]]:
    """What lies to one side, with the tokens last, and what is played on."""
    piles: list[Block] = []
    tokens: list[Block] = []
    boards: list[Block] = []
    for number, drawn in enumerate(job.decks, 1):
        key, kind = f"{kind_of(drawn.deck)}s{number}", kind_of(drawn.deck)
        if kind == "board":
            boards += maker.boards(key, drawn)
        else:
            (tokens if kind == "token" else piles).extend(maker.supplies(key, drawn))
    for number, booklet in enumerate(booklets, 1):
        if booklet.is_board:
            for page, (image, width, height) in enumerate(booklet.sheets, 1):
                boards.append(maker.board(f"track{number}-{page}", [image], width, height))
        else:
            piles.append(maker.booklet(f"rules{number}", booklet))
    return piles + tokens, boards


def _room_for_tiles(job: ExportJob, scale: float) -> list[Block]:
    """A game of tiles and no board needs a clear square to lay them in."""
    tiles = [drawn for drawn in job.decks if kind_of(drawn.deck) == "tile"]
    side = min(
        math.sqrt(sum(each.copies * each.deck.width * each.deck.height for each in tiles)), _LARGEST_MAP
    )
    return [Block(side * scale, side * scale, lambda x, y: iter(()))] if tiles else []


def _arranged(
    supplies: list[Block], boards: list[Block], area: Box, gap: float
) -> tuple[bool, list[tuple[Block, float, float]]]:
    """The supplies across the top, or else down the left of the boards; and whether either way fits."""

    def shelved(blocks: list[Block], width: float) -> Shelves:
        return shelve(((block.width, block.height) for block in blocks), width, gap)

    widths = [area.width, *(area.width * share / 16 for share in range(2, 9) if boards)]
    for width in widths:
        side = shelved(supplies, width)
        if width == area.width:
            rest = area._replace(y=area.y + side.height + gap, height=area.height - side.height - gap)
        else:
            rest = area._replace(x=area.x + side.width + gap, width=area.width - side.width - gap)
        middle = shelved(boards, rest.width)
        fits = (
            side.width <= width
            and side.height <= area.height
            and rest.width * rest.height >= _FREE_SHARE * area.width * area.height
            and middle.width <= rest.width
            and middle.height <= rest.height
        )
        if fits:
            break
    left, top = rest.x + (rest.width - middle.width) / 2, rest.y + (rest.height - middle.height) / 2
    placed = [(block, area.x + x, area.y + y) for block, (x, y) in zip(supplies, side.corners, strict=True)]
    return fits, placed + [
        (block, left + x, top + y) for block, (x, y) in zip(boards, middle.corners, strict=True)
    ]


def _seats(count: int) -> Iterator[Widget]:
    pitch = min(_SEAT_WIDTH, (TABLE.width - 2 * _EDGE) // count)
    for index in range(count):
        box = Box((TABLE.width - count * pitch) / 2 + index * pitch + 2, _EDGE, pitch - 4, _SEAT_HEIGHT)
        seat = {"id": f"seat{index + 1}", "type": "seat", "index": index + 1, "hand": HAND}
        yield seat | box._asdict() | {"css": "font-size: 14px; box-sizing: border-box; border-width: 3px"}


def _hand(box: Box, step: float, label: str) -> list[Widget]:
    """One holder serves all: each player sees only their own cards in it."""
    look = "color: #f4efe288; font-size: 22px; text-align: center"
    words = box._replace(y=box.y + box.height / 2 - 14, height=28)
    return [
        {"id": "hand-label", **words._asdict(), **FIXED, "layer": -4, "text": label, "css": look},
        {
            **{"id": HAND, "type": "holder", **box._asdict(), "css": TRAY},
            **{"childrenPerOwner": True, "hidePlayerCursors": True, "dropShadow": True},
            **{"dropOffsetX": 8, "dropOffsetY": 8, "stackOffsetX": max(1, round(step))},
            **{"onEnter": {"activeFace": FRONT}, "onLeave": {"activeFace": BACK}},
        },
    ]
