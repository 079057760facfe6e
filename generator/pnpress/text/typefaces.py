"""Which fonts a name means: a theme role, a catalogue family, a font package or the game's own files."""

import importlib.util
import json
import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

from pnpress.core import assets
from pnpress.core.findings import GameError, Place, Rule, suggest
from pnpress.core.folder import read_bytes
from pnpress.core.yaml_file import read_yaml
from pnpress.game.model import Game
from pnpress.game.spec.theme import FontSpec
from pnpress.text.fonts import Font

BAD_FONT = Rule(
    "bad-font",
    "error",
    "A font is not in the catalogue, is not an installed font package, or is a file that cannot be used. "
    "The machine's own fonts are never borrowed, so that a kit looks the same everywhere.",
)
_FILE_ENDINGS = (".ttf", ".otf", ".woff", ".woff2")
_WEIGHTS = {"thin": 100, "extralight": 200, "light": 300, "regular": 400, "medium": 500, "semibold": 600}
_WEIGHTS |= {"bold": 700, "extrabold": 800, "black": 900}


class Family:
    """Four styles, each read when it is first used. A style that the family lacks is its nearest one."""

    def __init__(self, load: Callable[[bool, bool], Font]) -> None:
        self.style = cache(load)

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


class Typefaces:
    def __init__(self, game: Game | None = None) -> None:
        self._game = game
        self._chosen: dict[str, str | FontSpec] = _catalogue()["roles"] | (
            game.spec.theme.fonts if game else {}
        )
        self.roles = tuple(self._chosen)
        self._families: dict[str, Family] = {}
        self._fallbacks: list[Family] | None = None

    def family(self, role: str, place: Place | None = None) -> Family:
        """A role's family; a family's own name or a font file serves too."""
        if role not in self._families:
            if self._game and role in self._game.spec.theme.fonts:
                place = self._game.place("theme", "fonts", role)
            self._families[role] = self._find(self._chosen.get(role, role), place)
        return self._families[role]

    def fallbacks(self) -> list[Family]:
        if self._fallbacks is None:
            game = self._game
            own = game.spec.theme.fallback_fonts if game else []
            place = game.place("theme", "fallback-fonts") if game and own else None
            choices = [*own, *_catalogue()["fallbacks"], *_dropped()]
            self._fallbacks = [self._find(choice, place) for choice in choices]
        return self._fallbacks

    def chain(self, role: str, bold: bool = False, italic: bool = False) -> Iterator[Font]:
        """The fonts to try for a character, in order."""
        yield self.family(role).style(bold, italic)
        for family in self.fallbacks():
            yield family.style(bold, italic)

    def _find(self, choice: str | FontSpec, place: Place | None) -> Family:
        if isinstance(choice, str) and not choice.lower().endswith(_FILE_ENDINGS):
            return _named_family(choice, place, self.roles)
        assert self._game is not None
        styles = [choice] if isinstance(choice, str) else list(dict(choice).values())
        paths = [self._game.folder.find(name, place) if name else None for name in styles]
        return _file_family(paths, place)


@cache
def _catalogue() -> dict[str, Any]:
    catalogue = read_yaml(assets.FONTS / "catalogue.yaml").data
    assert isinstance(catalogue, dict)
    return catalogue


def _dropped() -> dict[str, Path]:
    return {
        path.stem: path for path in sorted(assets.FONTS.iterdir()) if path.suffix.lower() in _FILE_ENDINGS
    }


def _slug(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-").removeprefix("fontpkg-")


def _named_family(name: str, place: Place | None, roles: tuple[str, ...]) -> Family:
    slug = _slug(name)
    entry: dict[str, Any] = next(
        (entry for known, entry in _catalogue()["families"].items() if _slug(known) == slug), {}
    )
    if "pymupdf" in entry:
        codes = entry["pymupdf"]
        return Family(lambda bold, italic: _noto(codes[(bold + 2 * italic) % len(codes)]))
    if path := next((path for stem, path in _dropped().items() if _slug(stem) == slug), None):
        return _file_family([path], place)
    stem, _, last = slug.rpartition("-")
    for package, weight in ((slug, 400), (stem, _WEIGHTS.get(last, 0))):
        # Found, not imported: a font package is data.
        found = weight and importlib.util.find_spec("fontpkg_" + package.replace("-", "_"))
        if found and found.origin:
            return Family(partial(_packaged, Path(found.origin).parent, weight, place))
    hint = suggest(name, [*roles, *_catalogue()["families"], *_dropped()])
    hint += f"; or give a font file's path, or install a font package such as fontpkg-{slug}"
    raise GameError(BAD_FONT.at(place, f"there is no font `{name}`", hint))


def _packaged(root: Path, weight: int, place: Place | None, bold: bool, italic: bool) -> Font:
    wanted = min(900, max(700, weight + 200)) if bold else weight

    def distance(file: dict[str, Any]) -> tuple[bool, int]:
        return (file["style"] == "italic") != italic, 0 if file["variable"] else abs(file["weight"] - wanted)

    files = json.loads(read_bytes(root / "metadata.json"))["files"]
    return _read_font(root / min(files, key=distance)["path"], place, wanted, italic)


def _file_family(paths: list[Path | None], place: Place | None) -> Family:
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
def _noto(code: str) -> Font:
    import pymupdf_fonts

    return Font(bytes(pymupdf_fonts.fontbuffers[code]()))
