"""A plan of sheets, made into pages: pieces in their slots, cut marks, fold lines and labels."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from pnpress.core.labels import ENGLISH, Labels
from pnpress.core.units import MM
from pnpress.render.pdf import Page
from pnpress.render.poster_pages import map_items, part_items
from pnpress.scene.geometry import compose, piece_outline, polyline, rectangle, rotation, translation
from pnpress.scene.looks import face_stamp, stamp
from pnpress.scene.model import Box, Face, Group, Item, Matrix, Outline, Piece, Shape, Stamp
from pnpress.sheets.cutting import registration_marks
from pnpress.sheets.plan import Plan, Sheet
from pnpress.sheets.poster import Poster
from pnpress.sheets.side import Side, Slot
from pnpress.text.lines import can_label, label
from pnpress.text.typefaces import Typefaces

MARK_WIDTH = 0.15 * MM
_HALO_WIDTH = 0.75 * MM
_BACK_OVERLAP = 0.25 * MM
"""Butted backs match at the edge, and without a little overlap a viewer draws a pale seam between them."""
_LABEL_SIZE = 6
_LABEL_COLOUR = "#444444"
_BLACK, _WHITE = "#000000", "#ffffff"

_Placing = tuple[Matrix, Outline]


def sheet_pages(
    plan: Plan,
    typefaces: Typefaces,
    title: str,
    credits: str = "",
    say: Labels = ENGLISH,
    cut_files: Sequence[str] = (),
) -> Iterator[Page]:
    """Pages are made one at a time, so that a big deck is never all in memory twice.

    `credits` is added to the label of the first sheet. `cut_files` names each of the plan's `cuts`.
    """
    painter = _Painter(typefaces, _repeated_looks(plan))
    how = say(f"Print at 100%, flip on the {plan.flip} edge" if plan.flip else "Print at 100%")

    @cache
    def contents(*decks: str) -> tuple[str, ...]:
        """Nothing, for titles that the fonts cannot set: a label is no reason to stop, or to garble."""
        names = ", ".join(decks)
        text = " ".join((title if names.casefold() == title.casefold() else f"{title}: {names}").split())
        return (text,) if can_label(typefaces, text) else ()

    for number, sheet in enumerate(plan.sheets, 1):
        count = {"number": number, "total": len(plan.sheets)}
        where = say(
            "Sheet {number} of {total}, fronts" if plan.flip else "Sheet {number} of {total}", **count
        )
        what = contents(*dict.fromkeys(piece.deck.title for piece in sheet.pieces))
        caption = [where, *what, how, credits if number == 1 else ""]
        if sheet.cuts is not None and cut_files and can_label(typefaces, cut_files[sheet.cuts]):
            caption.insert(1, cut_files[sheet.cuts])
        if sheet.poster:
            items = painter.poster(sheet, plan, caption, say)
        else:
            items = painter.fronts(sheet, " · ".join(filter(None, caption)))
        if sheet.cuts is not None:
            items += [Shape(rectangle(mark), _BLACK) for mark in registration_marks(plan.width, plan.height)]
        if sheet.fold:
            items += painter.backs(sheet, say("Fold on the dashed line, glue, then cut from the front"))
            items.append(Shape(line(sheet.fold), stroke=_BLACK, stroke_width=MARK_WIDTH, dash=(6, 3)))
        yield Page(plan.width, plan.height, tuple(items))
        if plan.flip:
            where = say("Sheet {number} of {total}, backs", **count)
            yield Page(plan.width, plan.height, painter.backs(sheet, " · ".join([where, *what])))


def line(box: Box) -> Outline:
    """A box with no width or no height, as a line to stroke."""
    return polyline([(box.x, box.y), (box.right, box.bottom)])


def _repeated_looks(plan: Plan) -> set[str]:
    uses = Counter(piece.front.look for sheet in plan.sheets for piece in sheet.pieces)
    uses.update(
        piece.back.look for sheet in plan.sheets if sheet.back for piece in sheet.pieces if piece.back
    )
    return {look for look, count in uses.items() if count > 1}


@dataclass(slots=True)
class _Painter:
    """Remembers what is the same from sheet to sheet, which leaves a card little more than a look-up."""

    typefaces: Typefaces
    repeated: set[str]
    stamps: dict[str, tuple[Stamp]] = field(default_factory=dict)
    placings: dict[tuple[Side, float], list[_Placing]] = field(default_factory=dict)
    marks: dict[Side, Stamp] = field(default_factory=dict)

    def fronts(self, sheet: Sheet, caption: str) -> list[Item]:
        side, shape = sheet.front, sheet.pieces[0].deck.spec.shape
        items = [self._place(piece, piece.front, side, index) for index, piece in enumerate(sheet.pieces)]
        if side.marks and shape == "rectangle":
            items.append(self._crop_marks(side))
        elif side.marks:
            for index, piece in enumerate(sheet.pieces):
                matrix = self._placings(side, piece.front, shape)[index][0]
                items.append(Group(_cutting_line(shape, piece.front), matrix))
        return items + self._label(side, caption)

    def poster(self, sheet: Sheet, plan: Plan, caption: list[str], say: Labels) -> list[Item]:
        """A map or a part, turned if the file's pages are the other way up."""
        (piece,), side, part = sheet.pieces, sheet.front, sheet.poster
        assert part
        poster, shape = part if isinstance(part, Poster) else part.poster, piece.deck.spec.shape
        name = " ".join(piece.card.name.split())
        name = name if name and can_label(self.typefaces, name) else say("Board")
        name = say("{name}, back", name=name) if poster.is_back else name
        if isinstance(part, Poster):
            items = map_items(poster, shape, name, self.typefaces, say)
        else:
            outline = () if shape == "rectangle" else _cutting_line(shape, poster.face)
            items = [*part_items(part, side.slots[0], outline, self.typefaces, say), self._crop_marks(side)]
            caption = [name, *caption]
        items += self._label(side, " · ".join(filter(None, caption)))
        if poster.page == (plan.width, plan.height):
            return items
        return [Group(tuple(items), compose(rotation(90), translation(plan.width, 0)))]

    def backs(self, sheet: Sheet, caption: str) -> list[Item]:
        """Shaped pieces get no cutting line here, where any drift would leave it on them."""
        if (side := sheet.back) is None:
            return []
        items = [
            self._place(piece, piece.back, side, index)
            for index, piece in enumerate(sheet.pieces)
            if piece.back
        ]
        if side.marks and sheet.pieces[0].deck.spec.shape == "rectangle":
            items.append(self._crop_marks(side))
        return items + self._label(side, caption)

    def _place(self, piece: Piece, face: Face, side: Side, index: int) -> Item:
        matrix, clip = self._placings(side, face, piece.deck.spec.shape)[index]
        if face.look not in self.repeated:
            return Group(face.items, matrix, clip)
        if face.look not in self.stamps:
            self.stamps[face.look] = (face_stamp(face),)
        return Group(self.stamps[face.look], matrix, clip)

    def _placings(self, side: Side, face: Face, shape: str) -> list[_Placing]:
        if (placings := self.placings.get((side, face.width))) is None:
            turn, overlap = side.turn(face.width, face.height), _BACK_OVERLAP if side.mirror else 0
            placings = self.placings[side, face.width] = [
                _placing(slot, face, turn, shape, overlap) for slot in side.slots
            ]
        return placings

    def _crop_marks(self, side: Side) -> Stamp:
        if side not in self.marks:
            lines = tuple(segment for mark in side.marks for segment in line(mark))
            # A front's marks cross the bleed, which may be dark, and on a tight sheet they never leave it.
            halo = () if side.mirror else (Shape(lines, stroke=_WHITE, stroke_width=_HALO_WIDTH),)
            self.marks[side] = stamp((*halo, Shape(lines, stroke=_BLACK, stroke_width=MARK_WIDTH)))
        return self.marks[side]

    def _label(self, side: Side, text: str) -> list[Item]:
        if (strip := side.label) is None:
            return []
        length, height = max(strip.width, strip.height), min(strip.width, strip.height)
        # Up the side, the text ends at the top of the page, beside the cards of even a short sheet.
        upright = strip.height > strip.width
        matrix = compose(rotation(270 if upright else 0, 0, 0), translation(strip.x, strip.y))
        align, baseline = "right" if upright else "left", 0.72 * height
        items = label(
            self.typefaces,
            text,
            0,
            baseline,
            _LABEL_SIZE,
            colour=_LABEL_COLOUR,
            align=align,
            max_width=length,
        )
        return [Group(items, matrix)]


def _placing(slot: Slot, face: Face, turn: int, shape: str, least_bleed: float) -> _Placing:
    """The matrix that puts a face in its slot, and the slot's bleed in the face's own coordinates."""
    trim, bleed = slot
    corners = [(trim.x, trim.y), (trim.right, trim.y), (trim.right, trim.bottom), (trim.x, trim.bottom)]
    matrix = compose(rotation(turn, 0, 0), translation(*corners[turn // 90]))
    spills = [trim.x - bleed.x, trim.y - bleed.y, bleed.right - trim.right, bleed.bottom - trim.bottom]
    left, top, right, bottom = (max(least_bleed, spills[(edge + turn // 90) % 4]) for edge in range(4))
    box = Box(-left, -top, face.width + left + right, face.height + top + bottom)
    return matrix, rectangle(box) if shape == "rectangle" else piece_outline(shape, box)


def _cutting_line(shape: str, face: Face) -> tuple[Item, ...]:
    """Black and white dashes that show on any ground, just outside the trim, so the cut removes them."""
    outline = piece_outline(shape, Box(0, 0, face.width, face.height).grown(MARK_WIDTH))
    return (
        Shape(outline, stroke=_WHITE, stroke_width=MARK_WIDTH),
        Shape(outline, stroke=_BLACK, stroke_width=MARK_WIDTH, dash=(2, 2)),
    )
