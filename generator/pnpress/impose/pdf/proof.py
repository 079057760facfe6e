"""A page as pixels: where its ink is, and the lines and boxes of a page that is one flat picture."""

import re
from collections.abc import Iterable, Iterator

from PIL import Image, ImageChops

from pnpress.core.units import MM
from pnpress.impose.faces import PIXEL
from pnpress.impose.pdf.drawn import SMALLEST_CARD, THIN, Evidence
from pnpress.impose.pdf.source import SourcePage
from pnpress.impose.sizes import standard_trim
from pnpress.scene.geometry import Point
from pnpress.scene.model import Box

_INK = [255 * (level > 20) for level in range(256)]
_FINE_PIXEL = MM / 10
_MARKS_WITHIN = 40 * MM
_LONGEST_SIDE, _LONGEST_SHAPE = 180 * MM, 2
_Pixels = tuple[int, int, int, int]


class Proof:
    def __init__(self, page: SourcePage, pixel: float = PIXEL) -> None:
        self.box, self.image = page.box, page.render(pixel)
        width, height = self.image.size
        self.scale: Point = (width / self.box.width, height / self.box.height)
        corners = {self.image.getpixel((x, y)) for x in (0, width - 1) for y in (0, height - 1)}
        paper = Image.new("RGB", self.image.size, corners.pop() if len(corners) == 1 else "white")
        red, green, blue = ImageChops.difference(self.image, paper).split()
        self.ink = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(_INK)
        """255 wherever the page differs from its paper, which may be coloured."""

    def crop(self, box: Box) -> Image.Image:
        """At `PIXEL`, and alike for like cards wherever they lie."""
        size = (max(1, round(box.width / PIXEL)), max(1, round(box.height / PIXEL)))
        return self.image.resize(size, Image.Resampling.BILINEAR, self._within(box))

    def is_blank(self, box: Box) -> bool:
        return self.image.crop(self._pixels(box)).point(lambda level: level < 245).getbbox() is None

    def inked(self, within: Box, but: Iterable[Box] = ()) -> float:
        """The area of ink in a box, leaving out some others."""
        ink = self.ink.copy()
        for box in but:
            ink.paste(0, self._pixels(box))
        return ink.crop(self._pixels(within)).histogram()[255] / self.scale[0] / self.scale[1]

    def _within(self, box: Box) -> tuple[float, float, float, float]:
        (across, down), (width, height) = self.scale, self.image.size
        left, top = min(max(0, box.x * across), width), min(max(0, box.y * down), height)
        return left, top, min(max(left, box.right * across), width), min(max(top, box.bottom * down), height)

    def _pixels(self, box: Box) -> _Pixels:
        left, top, right, bottom = map(round, self._within(box))
        return left, top, right, bottom


def seen_evidence(page: SourcePage) -> Evidence:
    """For a page that was scanned or flattened, and so draws nothing but one picture."""
    proof = Proof(page, _FINE_PIXEL)
    (across, down), evidence = proof.scale, Evidence()
    if not proof.ink.getbbox():
        return evidence
    evidence.lines += [Box(at, start, 0, length) for at, start, length in _uprights(proof.ink, across, down)]
    on_side = proof.ink.transpose(Image.Transpose.TRANSPOSE)
    evidence.lines += [Box(start, at, length, 0) for at, start, length in _uprights(on_side, down, across)]
    for left, top, right, bottom in _islands(proof.ink, round(SMALLEST_CARD * across)):
        box = Box(left / across, top / down, (right - left) / across, (bottom - top) / down)
        if _is_one_card(box) and _has_edges(proof.ink.crop((left, top, right, bottom))):
            evidence.boxes.append(box.grown(-_FINE_PIXEL))  # Blur makes ink a little wider than it is.
    return evidence


def _runs(ink: Image.Image, share: float) -> list[tuple[int, int]]:
    """The spans of columns in which at least this share is ink."""
    levels = ink.resize((ink.width, 1), Image.Resampling.BOX).point(lambda level: level >= 255 * share)
    return [run.span() for run in re.finditer(b"\x01+", levels.tobytes())]


def _uprights(ink: Image.Image, across: float, down: float) -> Iterator[tuple[float, float, float]]:
    """Thin lines that run the length of the ink, and rows of marks near its ends: x, top and length."""
    _, top, _, bottom = ink.getbbox() or (0, 0, 0, 0)
    for start, end in _runs(ink.crop((0, top, ink.width, bottom)), 0.8):
        if end - start <= THIN * across:
            yield (start + end) / 2 / across, top / down, (bottom - top) / down
    step = max(1, round(0.8 * MM * down))
    for y in (
        y for y in range(top, bottom - step + 1, step) if min(y - top, bottom - y) < _MARKS_WITHIN * down
    ):
        runs = _runs(ink.crop((0, y, ink.width, y + step)), 0.9)
        if all(end - start <= THIN * across for start, end in runs):
            yield from (((start + end) / 2 / across, y / down, step / down) for start, end in runs)


def _islands(ink: Image.Image, least: int) -> Iterator[_Pixels]:
    """The bounds of each block of ink that has clear paper all round it."""
    for top, bottom in _runs(ink.transpose(Image.Transpose.TRANSPOSE), 0.02):
        band = ink.crop((0, top, ink.width, bottom))
        for left, right in _runs(band, 0.02) if bottom - top >= least else ():
            if right - left >= least and (inner := band.crop((left, 0, right, band.height)).getbbox()):
                yield left, top + inner[1], right, top + inner[3]


def _has_edges(ink: Image.Image) -> bool:
    """Whether ink runs along the middle of all four sides, as it does not round a block of text."""
    (width, height), depth = ink.size, 10
    x, y = width // 5, height // 5
    level = [(x, top, width - x, top + depth) for top in (0, height - depth)]
    upright = [(left, y, left + depth, height - y) for left in (0, width - depth)]
    strips = [*map(ink.crop, level), *(ink.crop(box).transpose(Image.Transpose.TRANSPOSE) for box in upright)]
    return all(sum(end - start for start, end in _runs(strip, 0.09)) > 0.9 * strip.width for strip in strips)


def _is_one_card(box: Box) -> bool:
    """Cards that touch make one block, which must not be taken for a large card."""
    if standard_trim(box.width, box.height, 1 * MM):
        return True
    splits = ((columns, rows) for columns in (1, 2, 3) for rows in (1, 2, 3))
    return max(box[2:]) <= min(_LONGEST_SIDE, _LONGEST_SHAPE * min(box[2:])) and not any(
        standard_trim(box.width / columns, box.height / rows, 1 * MM) for columns, rows in splits
    )
