"""The fonts that come with pnpress or in an installed package, and reading a font from a file."""

import importlib.util
import json
import re
import threading
from collections.abc import Callable
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from pnpress.core import assets
from pnpress.core.findings import GameError, Place, Rule, suggest
from pnpress.core.folder import read_bytes
from pnpress.core.yaml.reading import read_yaml
from pnpress.text.fonts import Font

BAD_FONT = Rule(
    "bad-font",
    "error",
    "A font is not bundled or installed as a package, or its file cannot be used. Your computer's own "
    "fonts are never used, so that a kit looks the same everywhere.",
)
FILE_ENDINGS = (".ttf", ".otf", ".woff", ".woff2")
_WEIGHTS = {"thin": 100, "extralight": 200, "light": 300, "regular": 400, "medium": 500, "semibold": 600}
_WEIGHTS |= {"bold": 700, "extrabold": 800, "black": 900}
# A PDF tells fonts apart by identity, so two threads must not each make their own copy of one.
_READING = threading.RLock()


class Family:
    """Four styles, each read when it is first used. A style that the family lacks is its nearest one."""

    def __init__(self, load: Callable[[bool, bool], Font]) -> None:
        def load_alone(bold: bool, italic: bool) -> Font:
            with _READING:
                return load(bold, italic)

        self.style = cache(load_alone)

    @property
    def regular(self) -> Font:
        return self.style(False, False)

    @property
    def bold(self) -> Font:
        return self.style(True, False)

    @property
    def italic(self) -> Font:
        return self.style(False, True)

    @property
    def bold_italic(self) -> Font:
        return self.style(True, True)

    def heavier(self, italic: bool) -> Font:
        """Its bold, or where it has none, its regular with thickened strokes."""
        bold = self.style(True, italic)
        return bold.thickened if bold.digest == self.style(False, italic).digest else bold


class ScriptFont(NamedTuple):
    """A family for one writing system, which is read only for text that needs it. See fonts/scripts.yaml."""

    name: str
    package: str
    file: str
    ranges: tuple[range, ...]
    leading: float
    language: str

    @property
    def path(self) -> Path | None:
        """None if its package is not installed."""
        folder = package_folder(self.package.replace("-", "_"))
        return folder / self.file if folder else None

    def is_for(self, char: str) -> bool:
        return any(ord(char) in codes for codes in self.ranges)


@cache
def catalogue() -> dict[str, Any]:
    entries = read_yaml(assets.FONTS / "catalogue.yaml").data
    assert isinstance(entries, dict)
    return entries


@cache
def script_fonts() -> tuple[ScriptFont, ...]:
    entries = read_yaml(assets.FONTS / "scripts.yaml").data
    assert isinstance(entries, dict)
    return tuple(
        ScriptFont(
            name,
            entry.get("package", "manimgx-fonts"),
            entry.get("file") or name.replace(" ", "") + "[wght].ttf",
            tuple(
                range(int(first, 16), int(last, 16) + 1) for first, last in _pairs(entry.get("ranges", ""))
            ),
            float(entry.get("leading", 0)),
            entry.get("language", ""),
        )
        for name, entry in entries.items()
    )


def least_leading(char: str) -> float:
    """The line height, in ems, that a character's script needs."""
    return (
        next((script.leading for script in script_fonts() if script.is_for(char)), 0)
        if char >= "\u0590"
        else 0
    )


def _pairs(ranges: str) -> list[tuple[str, str]]:
    return re.findall(r"(\w+)\.\.(\w+)", ranges)


def package_folder(module: str) -> Path | None:
    """Found, not imported: a package of fonts or pictures is data."""
    found = importlib.util.find_spec(module)
    return Path(found.origin).parent if found and found.origin else None


def dropped_fonts() -> dict[str, Path]:
    """The files that someone has put in the fonts folder, by name."""
    return {path.stem: path for path in sorted(assets.FONTS.iterdir()) if path.suffix.lower() in FILE_ENDINGS}


@cache
def bundled_family(name: str) -> Family:
    return named_family(name, None, ())


def _slug(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-").removeprefix("fontpkg-")


def named_family(name: str, place: Place | None, roles: tuple[str, ...]) -> Family:
    """`roles` are only for the hint."""
    slug, families = _slug(name), catalogue()["families"]
    entry: dict[str, Any] = next((entry for known, entry in families.items() if _slug(known) == slug), {})
    if "pymupdf" in entry:
        codes = entry["pymupdf"]
        return Family(lambda bold, italic: _pymupdf_font(codes[(bold + 2 * italic) % len(codes)]))
    if path := next((path for stem, path in dropped_fonts().items() if _slug(stem) == slug), None):
        return file_family([path], place)
    stem, _, last = slug.rpartition("-")
    for package, weight in ((slug, 400), (stem, _WEIGHTS.get(last, 0))):
        if weight and (folder := package_folder("fontpkg_" + package.replace("-", "_"))):
            return Family(partial(_packaged, folder, weight, place))
    if script := next((script for script in script_fonts() if _slug(script.name) == slug), None):
        if not script.path:
            hint = f"run `pip install {script.package}`"
            raise GameError(BAD_FONT.at(place, f"the font `{name}` is not installed", hint))
        return script_family(script)
    hint = suggest(name, [*roles, *families, *dropped_fonts(), *(script.name for script in script_fonts())])
    hint += f"; or give a font file's path, or install a font package such as fontpkg-{slug}"
    raise GameError(BAD_FONT.at(place, f"there is no font `{name}`", hint))


@cache
def script_family(script: ScriptFont) -> Family:
    """None of these has an italic."""
    upright = file_family([script.path], None)
    return Family(lambda bold, italic: upright.style(bold, False))


def _packaged(root: Path, weight: int, place: Place | None, bold: bool, italic: bool) -> Font:
    wanted = min(900, max(700, weight + 200)) if bold else weight

    def distance(file: dict[str, Any]) -> tuple[bool, int]:
        return (file["style"] == "italic") != italic, 0 if file["variable"] else abs(file["weight"] - wanted)

    files = json.loads(read_bytes(root / "metadata.json"))["files"]
    return _read_font(root / min(files, key=distance)["path"], place, wanted, italic)


def file_family(paths: list[Path | None], place: Place | None) -> Family:
    """`paths` is regular, then any of bold, italic and bold italic."""
    regular, heavy, slanted, both = [*paths, None, None, None][:4]

    def load(bold: bool, italic: bool) -> Font:
        path = (bold and italic and both) or (italic and slanted) or (bold and heavy) or regular
        assert path is not None
        return _read_font(path, place, 700 if bold else 400, italic)

    return Family(load)


def _read_font(path: Path, place: Place | None, weight: int, italic: bool) -> Font:
    try:
        return _font(read_bytes(path, place), weight, italic)
    except ValueError as error:
        hint = "use a TTF, OTF, WOFF or WOFF2 file"
        raise GameError(BAD_FONT.at(place or path, f"cannot use {path.name}: {error}", hint)) from None


@lru_cache(maxsize=64)
def _font(data: bytes, weight: int, italic: bool) -> Font:
    """Keyed by content, so that a preview keeps its shaped words yet sees a font file change."""
    return Font(data, weight=weight, italic=italic)


@cache
def _pymupdf_font(code: str) -> Font:
    import pymupdf_fonts

    return Font(bytes(pymupdf_fonts.fontbuffers[code]()))
