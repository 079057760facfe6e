"""The fonts, colours and number formats of an XLSX workbook."""

import colorsys
from contextlib import suppress
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError

from pnpress.tabular.grid import Style
from pnpress.tabular.number_format import BUILT_IN_FORMATS
from pnpress.tabular.workbook.archive import Archive, local
from pnpress.tabular.workbook.styled_text import PLAIN, text_colour

_BASIC = "000000 ffffff ff0000 00ff00 0000ff ffff00 ff00ff 00ffff "
_INDEXED_COLOURS = (
    f"{_BASIC * 2}"
    "800000 008000 000080 808000 800080 008080 c0c0c0 808080 9999ff 993366 ffffcc ccffff 660066 ff8080 "
    "0066cc ccccff 000080 ff00ff ffff00 00ffff 800080 800000 008080 0000ff 00ccff ccffff ccffcc ffff99 "
    "99ccff ff99cc cc99ff ffcc99 3366ff 33cccc 99cc00 ffcc00 ff9900 ff6600 666699 969696 003366 339966 "
    "003300 333300 993300 993366 333399 333333"
)
_THEME_ORDER = ("lt1", "dk1", "lt2", "dk2", *(f"accent{n}" for n in range(1, 7)), "hlink", "folHlink")
_OFF = ("0", "false", "none")


class CellFormat(NamedTuple):
    code: str = "General"
    """The number format."""
    style: Style = PLAIN


class Styles:
    def __init__(self, archive: Archive, styles_part: str, theme_part: str) -> None:
        self._indexed = _INDEXED_COLOURS.split()
        self._theme = _theme_colours(archive, theme_part)
        self.formats: dict[str, CellFormat] = {}
        """By the value of a cell's `s` attribute."""
        if archive.has(styles_part):
            self._read(archive, styles_part)

    def _read(self, archive: Archive, part: str) -> None:
        codes = dict(BUILT_IN_FORMATS)
        fonts: list[Element] = []
        used: list[tuple[int, str]] = []
        for tag, element in archive.elements(part, "numFmts", "fonts", "cellXfs", "indexedColors"):
            if tag == "numFmts":
                codes |= {int(each.attrib["numFmtId"]): each.get("formatCode", "") for each in element}
            elif tag == "fonts":
                fonts = list(element)
            elif tag == "cellXfs":
                used = [(int(each.get("numFmtId", 0)), each.get("fontId", "0")) for each in element]
            else:
                self._indexed = [each.get("rgb", "") for each in element]
        styles = {str(index): self.font(font) for index, font in enumerate(fonts)}
        for index, (number, font_id) in enumerate(used):
            self.formats[str(index)] = CellFormat(codes.get(number, "General"), styles.get(font_id, PLAIN))

    def font(self, font: Element) -> Style:
        """The style of a cell's `font` or a run's `rPr`."""
        given = {local(child.tag): child for child in font if child.get("val") not in _OFF}
        position = given["vertAlign"].get("val") if "vertAlign" in given else None
        return Style(
            bold="b" in given,
            italic="i" in given,
            underline="u" in given,
            struck="strike" in given,
            superscript=position == "superscript",
            subscript=position == "subscript",
            colour=self._colour(given["color"]) if "color" in given else None,
        )

    def _colour(self, colour: Element) -> str | None:
        with suppress(LookupError, ValueError):
            if "theme" in colour.attrib:
                digits = self._theme[_THEME_ORDER[int(colour.attrib["theme"])]]
            else:
                digits = colour.get("rgb") or self._indexed[int(colour.attrib["indexed"])]
            return text_colour(_tinted(digits[-6:], float(colour.get("tint", 0))))
        return None


def _theme_colours(archive: Archive, part: str) -> dict[str, str]:
    with suppress(KeyError, ParseError):
        for _, scheme in archive.elements(part, "clrScheme"):
            return {
                local(slot.tag): colour.get("lastClr") or colour.get("val", "")
                for slot in scheme
                for colour in slot
            }
    return {}


def _tinted(digits: str, tint: float) -> str:
    """A tint above 0 moves a colour towards white, and one below 0 towards black."""
    if not 0 < abs(tint) <= 1:
        return digits
    red, green, blue = (level / 255 for level in bytes.fromhex(digits))
    hue, light, saturation = colorsys.rgb_to_hls(red, green, blue)
    light += tint * (light if tint < 0 else 1 - light)
    return bytes(round(level * 255) for level in colorsys.hls_to_rgb(hue, light, saturation)).hex()
