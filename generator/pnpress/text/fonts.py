"""One font: its outlines as a plain static file, and words shaped in it."""

import copy
import hashlib
import io
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import NamedTuple

import uharfbuzz as hb

from pnpress.core.cache import cached
from pnpress.scene.geometry import OutlinePen, transformed
from pnpress.scene.model import Outline

# Ligatures would make "fire" unsearchable in the PDF.
_FEATURES = {"kern": True, "liga": False, "clig": False, "dlig": False, "calt": False}
_LEAST_SPACE = 0.23  # In ems. Narrower, and words run together at the sizes that cards use.
_WORD_SPACES = (" ", "\u00a0")
_GLYPH_ID, _POSITION = attrgetter("codepoint"), attrgetter("x_advance", "x_offset", "y_offset")
_ADVANCE = attrgetter("advance")
_NO_BREAK_SPACES = "\u00a0\u202f\u2007"

_THICKENING = 0.032  # In ems: how much wider a stroke gets in a bold that is made from a regular.


class Shaping(NamedTuple):
    """What shaping needs to know of a text that is more than plain left-to-right letters."""

    right_to_left: bool = False
    joined: bool = False
    """True for a script whose letters join, stack or change places."""
    language: str = ""
    small_caps: bool = False
    before: str = ""
    """The letters that touch it in another style, which its own must join on to. For digits and
    punctuation, the last letter before them, since a font may draw them to suit its script."""
    after: str = ""


class Glyph(NamedTuple):
    """One shaped glyph, with its advance and its offsets.

    Lengths are in ems. `text` is what the glyph stands for when the PDF is searched.

    Where several glyphs make one letter or syllable, the first has all its text and the others have none.
    """

    id: int
    text: str
    advance: float
    x_offset: float
    y_offset: float


def clusters(glyphs: Iterable[Glyph]) -> list[list[Glyph]]:
    """Glyphs in groups that each make one letter or syllable."""
    groups: list[list[Glyph]] = []
    for glyph in glyphs:
        if glyph.text or not groups:
            groups.append([])
        groups[-1].append(glyph)
    return groups


class Font:
    def __init__(self, source: bytes, *, weight: int = 400, italic: bool = False) -> None:
        """`weight` and `italic` choose an instance of a variable font. Raises ValueError for a bad file."""
        self.digest = hashlib.sha256(source).hexdigest()[:16]
        if source[:4] in (b"wOFF", b"wOF2"):
            source = cached("fonts", ("unpacked", self.digest), lambda: _unpack(source))
        face = hb.Face(source)
        if not face.glyph_count or not {"glyf", "CFF ", "CFF2"} & set(face.table_tags):
            raise ValueError("it is not a TTF, OTF or WOFF font with outlines")
        self.name: str = face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
        if face.has_var_data:
            variable, instance = face, f"{weight}{'i' * italic}"
            self.digest, self.name = self.digest + instance, f"{self.name}-{instance}"
            key = ("instance", self.digest, hb.version_string())
            source = cached("fonts", key, lambda: _instantiate(variable, weight, italic))
            face = hb.Face(source)
        self.data = source
        self.face = face
        self.units: int = face.upem
        self.is_thickened = False
        self._start_shaper()

    def _start_shaper(self) -> None:
        self.shaper = hb.Font(self.face)
        self._words: dict[str | tuple[str, Shaping], tuple[Glyph, ...]] = {}
        self._glyph = lru_cache(maxsize=20_000)(self._glyph_for)
        if self.is_thickened:
            self.shaper.synthetic_bold = (_THICKENING, _THICKENING * 0.75, True)

    def __getstate__(self) -> tuple[str, str, bytes, int, bool]:
        """For copies and pickles, which HarfBuzz's objects cannot go into."""
        return self.digest, self.name, self.data, self.units, self.is_thickened

    def __setstate__(self, state: tuple[str, str, bytes, int, bool]) -> None:
        self.digest, self.name, self.data, self.units, self.is_thickened = state
        self.face = hb.Face(self.data)
        self._start_shaper()

    @cached_property
    def thickened(self) -> "Font":
        """A stand-in for a bold. Its `data` is still the regular's file: only `shaper` draws it thicker."""
        bold = copy.copy(self)
        bold.digest, bold.name = self.digest + "thick", self.name.removesuffix("-Regular") + "-Bold"
        bold.is_thickened = True
        bold._start_shaper()
        first: Font = vars(self).setdefault("thickened", bold)  # Another thread may have been quicker.
        return first

    @cached_property
    def characters(self) -> frozenset[str]:
        own = frozenset(map(chr, self.face.unicodes))
        drawn = frozenset(char for char in own if char >= " ")
        return drawn | frozenset(_NO_BREAK_SPACES) if " " in own else drawn

    @cached_property
    def cap_height(self) -> float:
        glyph = self.shaper.get_nominal_glyph(ord("H"))
        extents = self.shaper.get_glyph_extents(glyph) if glyph else None
        return float(extents.y_bearing / self.units) if extents else 0.7

    @cached_property
    def space(self) -> float:
        return self.width(" ")

    def has(self, char: str) -> bool:
        return char in self.characters

    def has_small_capital(self, letter: str) -> bool:
        return self.shape(letter, Shaping(small_caps=True))[0].id != self.shape(letter)[0].id

    def places_accents(self, letter: str) -> bool:
        """Whether a letter's accents clear it. Many fonts place them only at the height of small letters."""
        if len(letter) == 1 or not letter[0].isupper():
            return True
        return all(accent.y_offset or accent.x_offset for accent in self.shape(letter)[1:])

    def shape(self, word: str, shaping: Shaping | None = None) -> tuple[Glyph, ...]:
        """A word's kerned glyphs, from left to right. Words repeat, so each is shaped once."""
        key = (word, shaping) if shaping else word
        glyphs = self._words.get(key)
        if glyphs is None:
            if len(self._words) > 20_000:
                self._words.clear()
            glyphs = self._words[key] = self._shape_fully(word, shaping) if shaping else self._shape(word)
        return glyphs

    def shape_line(self, text: str) -> list[Glyph]:
        """The glyphs of plain words and the spaces between them."""
        space = self.shape(" ")
        return [glyph for word in text.split(" ") for glyph in (*space, *self.shape(word))][len(space) :]

    def _shape(self, word: str) -> tuple[Glyph, ...]:
        if not word:
            return ()
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, word)))
        buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS  # An accent keeps its own text.
        buffer.guess_segment_properties()
        buffer.language = "und"  # Not the machine's locale, which would choose other glyphs.
        hb.shape(self.shaper, buffer, _FEATURES)
        infos = buffer.glyph_infos
        starts = [info.cluster for info in infos]
        texts: Iterable[str] = word
        if starts != list(range(len(word))):  # Some letter is not exactly one glyph.
            texts = map(word.__getitem__, map(slice, starts, [*starts[1:], None]))
        return tuple(map(self._glyph, map(_GLYPH_ID, infos), texts, map(_POSITION, buffer.glyph_positions)))

    def _shape_fully(self, word: str, shaping: Shaping) -> tuple[Glyph, ...]:
        if not word:
            return ()
        whole, start = shaping.before + word + shaping.after, len(shaping.before)
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, whole)), start, len(word))
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.direction = "rtl" if shaping.right_to_left else "ltr"
        buffer.language = shaping.language or "und"
        if shaping.before and not any(map(str.isalpha, word)):
            buffer.script = _script_of(shaping.before)
        buffer.guess_segment_properties()
        hb.shape(self.shaper, buffer, ({} if shaping.joined else _FEATURES) | {"smcp": shaping.small_caps})
        infos = buffer.glyph_infos or ()
        starts = sorted({info.cluster for info in infos})
        ends = [*starts[1:], start + len(word)]
        clusters = {first: whole[first:end] for first, end in zip(starts, ends, strict=False)}
        return tuple(
            self._glyph(info.codepoint, clusters.pop(info.cluster, ""), _POSITION(position))
            for info, position in zip(infos, buffer.glyph_positions or (), strict=True)
        )

    def _glyph_for(self, glyph: int, text: str, position: tuple[int, int, int]) -> Glyph:
        advance, across, up = (value / self.units for value in position)
        return Glyph(glyph, text, max(advance, _LEAST_SPACE) if text in _WORD_SPACES else advance, across, up)

    def width(self, text: str, tracking: float = 0, shaping: Shaping | None = None) -> float:
        """In ems, as is `tracking`."""
        if " " in text and text != " ":
            first, *others = (self.width(word, tracking, shaping) for word in text.split(" "))
            return first + sum(others) + len(others) * (self.space + tracking)
        glyphs = self.shape(text, shaping)
        return sum(map(_ADVANCE, glyphs)) + tracking * len(glyphs)

    def _placed(self, text: str | Iterable[Glyph], tracking: float) -> Iterator[tuple[int, float, float]]:
        """Each glyph of a line, and its origin in ems from the start of the baseline."""
        x = 0.0
        for glyph in self.shape_line(text) if isinstance(text, str) else text:
            yield glyph.id, x + glyph.x_offset, -glyph.y_offset
            x += glyph.advance + tracking

    def ink(self, text: str | Iterable[Glyph], tracking: float = 0) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of a line's ink, in ems from the start of its baseline."""
        boxes = []
        for glyph, x, y in self._placed(text, tracking):
            extents = self.shaper.get_glyph_extents(glyph)
            if extents and extents.width:
                left, top = x + extents.x_bearing / self.units, y - extents.y_bearing / self.units
                boxes.append(
                    (left, top, left + extents.width / self.units, top - extents.height / self.units)
                )
        lefts, tops, rights, bottoms = zip(*boxes or [(0.0, 0.0, 0.0, 0.0)], strict=True)
        return min(lefts), min(tops), max(rights), max(bottoms)

    def outline(
        self, text: str | Iterable[Glyph], x: float, y: float, size: float, tracking: float = 0
    ) -> Outline:
        """A line's letters as curves. Every length here is in points."""
        curves: Outline = ()
        scale = size / self.units
        for glyph, across, down in self._placed(text, tracking / size):
            pen = OutlinePen()
            self.shaper.draw_glyph_with_pen(glyph, pen)
            curves += transformed(
                tuple(pen.segments), (scale, 0, 0, -scale, x + across * size, y + down * size)
            )
        return curves


def _script_of(text: str) -> str:
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.guess_segment_properties()
    return str(buffer.script or "Zyyy")


def _unpack(woff: bytes) -> bytes:
    from fontTools.ttLib import TTFont

    unpacked = io.BytesIO()
    try:
        font = TTFont(io.BytesIO(woff), recalcTimestamp=False, recalcBBoxes=False)
        font.flavor = None
        font.save(unpacked)
    except Exception as error:  # fontTools raises whatever its parsers happen to hit.
        raise ValueError("the WOFF file is damaged") from error
    return unpacked.getvalue()


def _instantiate(face: hb.Face, weight: int, italic: bool) -> bytes:
    request = hb.SubsetInput()
    request.keep_everything()
    request.pin_all_axes_to_default(face)
    wanted = {"wght": weight, "ital": int(italic), "slnt": -12 * italic}
    for axis in face.axis_infos:
        if axis.tag in wanted:
            request.pin_axis_location(
                face, axis.tag, min(max(wanted[axis.tag], axis.min_value), axis.max_value)
            )
    try:
        return bytes(hb.subset(face, request).blob.data)
    except RuntimeError as error:
        raise ValueError("the variable font is damaged") from error
