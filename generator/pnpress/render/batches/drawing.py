"""Lays out and writes a big game's cards in batches, on every core.

The batches depend only on the number of cards, and none remembers another, so a PDF has the same bytes
however many processes shared them. A batch sends back operators, since items take longer to send than to
write.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pydyf

from pnpress.art.icons.credits import credits_on
from pnpress.core.findings import Finding, GameError
from pnpress.core.processes import sharing
from pnpress.core.progress import Progress, silent
from pnpress.game.model import Deck, Game
from pnpress.layout.pieces import LAYING_OUT, Drawing, GameDrawer, draw_pieces, whole_drawing
from pnpress.render.batches.written import BatchObjects, WrittenFace
from pnpress.render.pdf_colours import RGB
from pnpress.render.pdf_content import ContentWriter
from pnpress.render.pdf_resources import Resource
from pnpress.scene.model import Credit, Face, Piece, Stamp

# The fewest cards for each number of batches. Each batch paints its frames and stores its fonts afresh.
_BATCHES = ((24_000, 8), (4_000, 4), (500, 2))
_INLINE_UP_TO = 150  # Less than usual, since every face's operators are held in memory.
_WITH_ART = 3
"""A card with a picture to read counts as this many."""
_WORTH_A_NEW_PROCESS = 4_000
"""Cards. Where a process cannot be forked, it must first import pnpress and be sent the game."""

_WrittenSide = tuple[float, float, str, str, str, tuple[Resource, ...], tuple[Credit, ...]]
"""A face's width, height, look and edge, and then its operators, resources and credits."""
_WrittenPiece = tuple[int, int, int | None, int, int]
"""The index of the card in its deck, those of the front and back in their batch, `part` and `parts`."""


class _Batch(NamedTuple):
    """A slice of every deck. `pieces` and `findings` are by the deck's name."""

    objects: BatchObjects
    sides: list[_WrittenSide]
    pieces: dict[str, list[_WrittenPiece]]
    findings: dict[str, list[Finding]]
    warnings: list[Finding]
    files_read: set[Path]


def batch_count(game: Game) -> int:
    cards = sum(len(deck.cards) * (_WITH_ART if "art" in deck.roles else 1) for deck in game.decks.values())
    return next((count for least, count in _BATCHES if cards >= least), 1)


def process_count(game: Game) -> int:
    most = min(batch_count(game), sharing.cores())
    return most if sharing.can_fork() else max(1, min(most, _card_count(game) // _WORTH_A_NEW_PROCESS))


def draw_for_sheets(
    game: Game, *, low_ink: bool = False, draft: bool = False, progress: Progress = silent
) -> Drawing:
    """As `draw_pieces`, but each face of a big game is a `WrittenFace`, which only a PDF can show."""
    count = batch_count(game)
    if count == 1:
        return draw_pieces(game, low_ink=low_ink, draft=draft, progress=progress)
    processes = process_count(game)
    calls = [
        (game, low_ink, draft, _slice(count, index, processes), count, progress if index == 0 else silent)
        for index in range(processes)
    ]
    try:
        shares = sharing.call_all(_draw_batches, calls)
    except GameError as error:
        return Drawing((), error.findings)
    return _joined(game, [batch for share in shares for batch in share])


def _card_count(game: Game) -> int:
    return sum(len(deck.cards) for deck in game.decks.values())


def _slice(length: int, index: int, count: int) -> range:
    """One of `count` even parts."""
    return range(length * index // count, length * (index + 1) // count)


def _draw_batches(
    game: Game, low_ink: bool, draft: bool, numbers: range, count: int, progress: Progress
) -> list[_Batch]:
    """One process's share. The others go at about its pace, so its progress stands for all."""
    drawer, batches = GameDrawer(game, low_ink, draft), []
    total, done = _card_count(game), 0
    for number in numbers:
        writer = _SideWriter(number)
        pieces: dict[str, list[_WrittenPiece]] = {}
        findings: dict[str, list[Finding]] = {}
        for name, deck in game.decks.items():
            rows = _slice(len(deck.cards), number, count)
            pieces[name], findings[name] = [], [*drawer.layout_findings(deck)]
            for row, drawn in zip(rows, drawer.draw(deck, deck.cards[rows.start : rows.stop]), strict=True):
                findings[name] += drawn.findings
                for piece in drawn.pieces:
                    front, back = writer.index(piece.front), writer.index(piece.back) if piece.back else None
                    pieces[name].append((row, front, back, piece.part, piece.parts))
                done += 1
                progress(LAYING_OUT, min(total, done * count // len(numbers)), total)
        objects = writer.objects()
        batches.append(_Batch(objects, writer.sides, pieces, findings, drawer.warnings, game.folder.found))
    return batches


class _SideWriter:
    """Writes one batch's faces into a PDF of its own, which has no pages."""

    def __init__(self, batch: int) -> None:
        self.sides: list[_WrittenSide] = []
        self._pdf = pydyf.PDF()
        self._writer = ContentWriter(self._pdf, RGB, chr(ord("a") + batch), _INLINE_UP_TO)
        self._indices: dict[tuple[str, str], int] = {}

    def index(self, face: Face) -> int:
        """Where the face is in `sides`."""
        index = self._indices.setdefault((face.look, face.edge), len(self.sides))
        if index == len(self.sides):
            needs: set[Resource] = set()
            operators, credits = self._writer.write(face.items, needs), tuple(credits_on([face]))
            # Resources are copied in this order, and a set's own order differs from process to process.
            written = (operators, tuple(sorted(needs)), credits)
            self.sides.append((face.width, face.height, face.look, face.edge, *written))
        return index

    def objects(self) -> BatchObjects:
        """Call it once, after the last face."""
        for font, _ in self._writer.text.fonts.values():
            font.embed()
        pictures = {each.stream.number: (each.bitmap, each.scale) for each in self._writer.images.values()}
        return BatchObjects({each.number: each.data for each in self._pdf.objects[1:]}, pictures)


def _joined(game: Game, batches: Sequence[_Batch]) -> Drawing:
    pieces: list[Piece] = []
    findings: list[Finding] = []
    game.folder.found.update(*(batch.files_read for batch in batches))  # No output may replace these.
    faces = [[_face(side, batch.objects) for side in batch.sides] for batch in batches]
    for name, deck in game.decks.items():
        for batch, own_faces in zip(batches, faces, strict=True):
            pieces += _pieces(deck, batch.pieces[name], own_faces)
            findings += batch.findings[name]
    return whole_drawing(game, pieces, [*findings, *(each for batch in batches for each in batch.warnings)])


def _pieces(deck: Deck, written: list[_WrittenPiece], faces: list[Face]) -> list[Piece]:
    return [
        Piece(deck, deck.cards[row], faces[front], None if back is None else faces[back], part, parts)
        for row, front, back, part, parts in written
    ]


def _face(side: _WrittenSide, objects: BatchObjects) -> Face:
    width, height, look, edge, operators, needs, credits = side
    written = WrittenFace(_carriers(credits), look, operators=operators, needs=needs, objects=objects)
    return Face(width, height, (written,), look, edge)


@cache
def _carriers(credits: tuple[Credit, ...]) -> tuple[Stamp, ...]:
    return tuple(Stamp((), "", credit) for credit in credits)
