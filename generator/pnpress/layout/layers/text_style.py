"""The keys of a `text` layer."""

import re
from functools import cached_property

from pnpress.core.units import MM, parse_length
from pnpress.core.yaml.spec_base import Text
from pnpress.layout import keys
from pnpress.layout.keys import Context, key
from pnpress.layout.style import TIGHTEST, Style
from pnpress.scene.model import Colour
from pnpress.text.lines import SHARE, Setting
from pnpress.text.words import TypeStyle


def _least_size(written: str, context: Context) -> float:
    """A floor is scaled down for a smaller piece, but never up."""
    return min(keys.type_size(written, context), parse_length(written, unit="pt"))


class Alignment(float):
    """A share of the spare room that counts from the side where the text starts."""

    justified = False


class _Justified(Alignment):
    justified = True


_ALIGNMENTS = {word: SHARE[word] for word in ("left", "centre", "center", "right")}
_ALIGNMENTS |= {"start": Alignment(0), "end": Alignment(1), "justify": _Justified(0)}
_DIRECTIONS = keys.choice({"auto": None, "ltr": False, "rtl": True})


def _language(written: str, _: Context) -> str:
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}", written):
        raise ValueError(f"`{written}` is not a language tag, such as `de` or `pt-BR`")
    return written


class TextStyle(Style):
    font: str = key("text", keys.as_written, "A theme role, a family or a font file.")
    size: float = key(9, keys.type_size, "In points by default.")
    min_size: float | None = key(None, _least_size, "The floor that the text may shrink to.")
    bold: bool = key(False, keys.flag, "True or false.")
    italic: bool = key(False, keys.flag, "True or false.")
    case: str = key(
        "none", keys.one_of("upper", "lower", "small-caps", "none"), "upper, lower, small-caps or none."
    )
    tracking: float = key(0, keys.number(-0.2, 2), "Extra room between letters, such as 5%.")
    line_height: float = key(1.2, keys.number(0.5, 5), "From one line to the next, as a share of the size.")
    paragraph_gap: float = key(0.35, keys.number(0), "Extra room between paragraphs, as a share of the size.")
    lines: float = key(float("inf"), keys.number(1), "The most lines that the text may take.")
    outline: Colour | None = key(None, keys.colour_or_none, "A colour to draw round the letters.")
    outline_width: float = key(1, keys.line_width, "In points by default.", needs="outline")
    keywords: bool | None = key(None, keys.flag, "Whether the theme's keywords are styled.")
    reminders: bool = key(True, keys.flag, "Whether styled keywords are followed by their reminder text.")
    continues: bool | None = key(None, keys.flag, "Whether this is the text that flows on to extra cards.")
    align: float | None = key(
        None, keys.choice(_ALIGNMENTS), "left, centre or right; for text, also start, end or justify."
    )
    language: str = key("", _language, "A tag such as `de`, where the text is not in the game's language.")
    direction: bool | None = key(None, _DIRECTIONS, "ltr, rtl, or auto to go by the text.")
    hyphenate: bool = key(False, keys.flag, "True to break words by the rules of their language.")
    avoid: tuple[str, ...] = key(
        (),
        keys.several(keys.as_written),
        "The layers that the text flows round.",
        written_as=Text | list[Text],
    )
    avoid_gap: float = key(1 * MM, keys.distance, "How far the text keeps from them.", needs="avoid")
    inside: str = key(
        "auto",
        keys.one_of("auto", "box", "shape", "piece"),
        "What the lines keep inside: box, shape, piece or auto.",
    )
    arc: int = key(
        0, keys.choice({"top": 1, "bottom": -1, "none": 0}), "top or bottom, to bend the text round a circle."
    )
    arc_span: float = key(160, keys.number(10, 355), "The most degrees that it may cover.", needs="arc")

    @cached_property
    def type_style(self) -> TypeStyle:
        return TypeStyle(
            self.font,
            self.bold,
            self.italic,
            self.tracking,
            self.case,
            self.language,
            self.direction,
            self.hyphenate,
        )

    @cached_property
    def settings(self) -> list[Setting]:
        """How the text may be set at each squeeze: from its full size, down by steps to its floor."""
        floor = min(self.size, self.min_size or max(keys.SMALLEST_TYPE, 0.7 * self.size))
        sizes = [floor + (self.size - floor) * (1 - step / TIGHTEST) for step in range(TIGHTEST + 1)]
        lines = 1 if self.arc else self.lines
        return [Setting(size, floor, self.line_height, self.paragraph_gap, lines) for size in sizes]
