"""`--to cricut`: sheets for Print Then Cut. The machine cuts round whatever is not transparent."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from pnpress.core import limits
from pnpress.core.findings import GameError, Rule
from pnpress.core.plurals import counted
from pnpress.core.units import MM, describe_size, parse_size
from pnpress.export.card_images import csv_bytes
from pnpress.export.cutouts import cut_out
from pnpress.export.file_names import FileNames
from pnpress.export.pictures import PngFile
from pnpress.export.plan import ExportPlan
from pnpress.export.shops import CRICUT_AREAS, SHOP_DPI
from pnpress.export.target import ExportJob, Option, Target
from pnpress.export.virtual.kinds import kind_of
from pnpress.kit.drawn_decks import DrawnDeck
from pnpress.render.pdf import Page
from pnpress.render.raster import centred
from pnpress.scene.model import Box, Face
from pnpress.sheets.cutting import CORNER_RADIUS
from pnpress.sheets.grid import Grid, best_grid
from pnpress.sheets.settings import read_settings

TOO_LARGE_TO_CUT = Rule(
    "too-large-to-cut",
    "warning",
    "A deck's pieces are larger than the area that a Cricut prints and cuts, so the export leaves them out.",
)
SHEETS = "sheets.csv"
_BLEED = 1.6 * MM  # Design Space smears this much bleed round each piece, so they stand twice that apart.
_LEAST_AREA, _MOST_AREA = 20, 450
_SCALE = SHOP_DPI / 72


def _paper(text: str) -> str:
    if (paper := text.strip().lower()) not in CRICUT_AREAS:
        raise ValueError(f"pnpress knows a Cricut's area on {' and '.join(CRICUT_AREAS)} only")
    return paper


def _area(text: str) -> tuple[float, float]:
    if not all(_LEAST_AREA * MM <= side <= _MOST_AREA * MM for side in parse_size(text)):
        raise ValueError(f"each side is from {_LEAST_AREA} to {_MOST_AREA} mm; for inches, write 6.75x9.25in")
    return parse_size(text)


AREA = Option[tuple[float, float] | None](
    "area", "SIZE", "the most that a sheet may cover, such as 6.75x9.25in", _area, None
)
PAPER = Option("paper", "NAME", "a4 or letter; your saved paper, or else a4, unless given", _paper, "")


def plan_sheets(job: ExportJob) -> ExportPlan:
    limits.EXPORT_CARDS.enforce(sum(drawn.copies for drawn in job.decks), job.game.file)
    saved = read_settings().get("paper", "").strip().lower()
    paper = job.value(PAPER) or (saved if saved in CRICUT_AREAS else "a4")
    across, down = job.value(AREA) or (72 * inches for inches in CRICUT_AREAS[paper].value)
    sheets = _Sheets()
    for drawn in job.decks:
        deck = drawn.deck
        # The outer pieces' bleed may lie outside the area.
        room = across + 2 * _BLEED, down + 2 * _BLEED
        if grid := best_grid(room, (deck.width, deck.height), margin=0, bleed=_BLEED, folded=False):
            sheets.add(drawn, grid)
            continue
        message = (
            f"`{deck.name}` is left out: it is {describe_size(deck.width, deck.height)}, "
            f"and a sheet may cover {describe_size(across, down)}"
        )
        hint = "`pnpress build` prints it, to cut by hand"
        place = job.game.place("decks", deck.name, "size")
        sheets.plan.findings.append(TOO_LARGE_TO_CUT.at(place, message, hint))
    plan = sheets.plan
    if not plan.pictures:
        raise GameError(*(replace(finding, severity="error") for finding in plan.findings))
    plan.texts[SHEETS] = csv_bytes(sheets.rows)
    plan.summary += [
        f"In Design Space, upload each sheet for Print Then Cut on {paper.title()}, with bleed.",
        "Set its width to the one in its name, or the pieces will be the wrong size.",
        f"{SHEETS} says how many times to make each sheet.",
    ]
    return plan


class _Sheets:
    def __init__(self) -> None:
        self.plan, self._names = ExportPlan(), FileNames()
        self.rows: list[Sequence[object]] = [
            ("file", "times", "pieces", "width in", "height in", "width cm", "height cm")
        ]

    def add(self, drawn: DrawnDeck, grid: Grid) -> None:
        """A Cricut reads marks on one side, so backs are cut out too, to glue or sleeve behind fronts."""
        copies = [piece for piece in drawn.pieces for _ in range(piece.card.count)]
        sides = {
            "fronts": [piece.front for piece in copies],
            "backs": [piece.back for piece in copies if piece.back],
        }
        totals = []
        for side, faces in sides.items():
            lots = [tuple(faces[at : at + grid.capacity]) for at in range(0, len(faces), grid.capacity)]
            times = Counter(tuple(face.look for face in lot) for lot in lots)
            distinct = {tuple(face.look for face in lot): lot for lot in lots}
            for number, (looks, lot) in enumerate(distinct.items(), 1):
                numbered = f"{number:0{max(2, len(str(len(distinct))))}}"
                self._sheet(drawn, grid, lot, self._names.stem(drawn.deck.name, side, numbered), times[looks])
            totals += [f"{counted(len(lots), 'sheet')} of {side}"] if lots else []
        self.plan.summary.append(f"  {drawn.deck.name}: {' and '.join(totals)}, {grid.capacity} to a sheet")

    def _sheet(self, drawn: DrawnDeck, grid: Grid, faces: Sequence[Face], stem: str, times: int) -> None:
        """No margin is left, since Design Space trims one away before it is told the width."""
        slots = [grid.trim(index) for index in range(len(faces))]
        turn = 0 if math.isclose(grid.slot_width, drawn.deck.width) else 90
        radius = CORNER_RADIUS if kind_of(drawn.deck) == "card" else 0
        items = []
        for face, slot in zip(faces, slots, strict=True):
            box = Box(*(length * _SCALE for length in (slot.x - grid.x, slot.y - grid.y, *slot[2:])))
            items.append(cut_out(face, drawn.deck.spec.shape, centred(face, box, _SCALE, turn), radius))
        extent = max(slot.right for slot in slots) - grid.x, slots[-1].bottom - grid.y
        pixels = [round(length * _SCALE) for length in extent]
        inches = [length / SHOP_DPI for length in pixels]
        name = f"{stem}-{inches[0]:.3f}in.png"
        self.plan.pictures.append(
            PngFile([name], Page(pixels[0], pixels[1], items), SHOP_DPI, transparent=True)
        )
        lengths = [f"{length:.3f}" for length in inches] + [f"{length * 2.54:.2f}" for length in inches]
        self.rows.append((name, times, len(faces), *lengths))


TARGET = Target("cricut", "sheets for a Cricut's Print Then Cut", plan_sheets, (PAPER, AREA))
