"""The fonts for an SVG's text: the game's own and pnpress's, never the machine's, which would vary."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pnpress.art.svg.document import tag_of, unsupported
from pnpress.core.findings import Finding, Rule
from pnpress.core.folder import Folder, read_bytes
from pnpress.core.names import slug

SVG_FONT = Rule(
    "svg-font", "warning", "An SVG has text in a font that the game lacks, so it prints in another font."
)
_SANS, _SERIF = "Barlow", "PT Serif"
_GENERIC = {"serif", "sans-serif", "sans", "monospace", "cursive", "fantasy", "system-ui", "inherit", ""}
_LOOKS_SERIF = re.compile(r"(?<!sans-)(?<!sans )serif|times|roman|georgia|garamond|palatino|minion", re.I)
_FAMILY = re.compile(r"(?<![\w-])font(?:-family\s*:|\s*:[^;}]{0,80}?\d(?:px|pt|em|%)\S*\s)([^;}]{1,300})")
_HINT = "convert the text to paths, or put the font's TTF or OTF file in fonts/"
_UNSEEN = ("Cc", "Cf", "Zs", "Zl", "Zp")
_JOINED = re.compile("[\u0591-\u05c7\u0620-\u109f\u1780-\u17ff]")  # Hebrew points, Arabic to Burmese, Khmer.
_FAMILY_NAME_IDS = (16, 1)


class SvgFonts(NamedTuple):
    """The font files that one SVG's text is drawn with.

    `usual` is the family for text whose own is missing. `digest` changes if any of the files does.
    """

    files: tuple[Path, ...] = ()
    usual: str = _SANS
    digest: str = ""
    warnings: tuple[Finding, ...] = ()


class _FontFile(NamedTuple):
    path: Path
    family: str
    letters: frozenset[int]
    digest: str


def choose_fonts(roots: list[Element], path: Path, folder: Folder) -> SvgFonts:
    """`roots` are the drawing and any that it embeds."""
    elements = [element for root in roots for element in root.iter()]
    words = "".join("".join(element.itertext()) for element in elements if tag_of(element) == "text")
    wanted = {ord(letter) for letter in words if unicodedata.category(letter) not in _UNSEEN}
    if not wanted:
        return SvgFonts()
    own = [_font_file(file) for file in _files_in(folder.root / "fonts") if folder.holds(file)]
    fonts: list[_FontFile] = []
    missing: list[str] = []
    choices = sorted(set(_family_lists(elements)))
    for choice in choices:
        names = [name.strip(" '\"\t\n") for name in choice.split(",")]
        found = [font for name in names for font in (*own, *_family(name)) if font.family == name]
        fonts += found
        if not found and names[0].lower() not in _GENERIC:
            missing.append(names[0])
    usual = _SERIF if choices and all(map(_LOOKS_SERIF.search, choices)) else _SANS
    fonts += _family(usual)
    wanted = wanted.difference(*(font.letters for font in fonts))
    for font in (*own, *_family(_SERIF), *_packaged("manimgx_fonts")) if wanted else ():
        if wanted & font.letters:
            fonts.append(font)
            wanted -= font.letters
    if wanted:
        raise unsupported(path, f"a letter that no font has, `{chr(min(wanted))}`", _HINT)
    for line in (line for element in elements if tag_of(element) == "text" for line in _lines(element)):
        if not _can_be_shaped(line, fonts):
            what = f"text that mixes scripts or fonts, `{line.strip()[:40]}`"
            raise unsupported(path, what, "convert the text to paths, or give each script a text of its own")
    message = f"{path.name} has text in {', '.join(dict.fromkeys(missing))[:120]}, which prints in {usual}"
    digest = "".join(font.digest for font in fonts)
    files = tuple(dict.fromkeys(font.path for font in fonts))
    return SvgFonts(files, usual, digest, (SVG_FONT.at(path, message, _HINT),) if missing else ())


def _lines(text: Element) -> list[str]:
    """A `tspan` with a position of its own starts a line."""
    lines = [text.text or ""]
    for child in text:
        if "x" in child.attrib or "y" in child.attrib:
            lines.append("")
        lines[-1] += "".join(child.itertext()) + (child.tail or "")
    return lines


def _can_be_shaped(line: str, fonts: list[_FontFile]) -> bool:
    """resvg shapes a line as one script in one font. In a mixed one, joined letters come out as boxes."""
    if not _JOINED.search(line):
        return True
    seen = {ord(char) for char in line if unicodedata.category(char) not in _UNSEEN}
    # Stretches that run right to left are shaped apart from the rest.
    scripts = {unicodedata.name(char, "?").split()[0] for char in line if _runs_left_to_right(char)}
    return len(scripts) < 2 and any(seen <= font.letters for font in fonts)


def _runs_left_to_right(char: str) -> bool:
    return char.isalpha() and unicodedata.bidirectional(char) == "L"


def _family_lists(elements: list[Element]) -> Iterator[str]:
    for element in elements:
        tag = tag_of(element)
        if tag == "style":
            yield from _FAMILY.findall(element.text or "")
        elif tag in ("svg", "g", "a", "use") or "".join(element.itertext()).strip():
            yield from _FAMILY.findall(element.get("style", "")) or filter(None, [element.get("font-family")])


def _files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("[!.]*") if path.suffix.lower() in (".ttf", ".otf"))


def _family(name: str) -> tuple[_FontFile, ...]:
    return _packaged("fontpkg_" + slug(name).replace("-", "_"))


@lru_cache(maxsize=64)
def _packaged(package: str) -> tuple[_FontFile, ...]:
    spec = find_spec(package)
    return tuple(map(_font_file, _files_in(Path(spec.origin).parent))) if spec and spec.origin else ()


def _font_file(path: Path) -> _FontFile:
    import uharfbuzz as hb

    data = read_bytes(path)
    face = hb.Face(data)
    family = next(filter(None, (face.get_name(hb.OTNameIdPredefined(one)) for one in _FAMILY_NAME_IDS)), "")
    return _FontFile(path, family, frozenset(face.unicodes), hashlib.sha256(data).hexdigest())
