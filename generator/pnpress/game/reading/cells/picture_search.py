"""Finds the picture files that cells may mean, looking only in the game's own project."""

import os
import unicodedata
import warnings
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from pnpress.core.folder import Folder
from pnpress.core.names import slug

PRINTABLE = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif", ".tif", ".tiff", ".avif", ".pdf", ".bmp")
PICTURE_SUFFIXES = (*PRINTABLE, ".psd", ".xcf", ".heic", ".emf", ".eps", ".ai")
_DATA_FOLDERS = {"data", "csv", "json", "yaml", "sheets", "spreadsheets", "cards", "decks", "daten", "datos"}
_DATA_FOLDERS |= {"_data", "dados", "dati", "donnees", "données"}
_PROJECT_MARKS = (".git", ".gitignore", "README.md")
_PERSONAL_FOLDERS = ("Desktop", "Documents", "Downloads", "Pictures", "Dropbox", "OneDrive")
_ART_FOLDERS = ("art", "images", "img")
_NOT_SOURCES = {"node_modules", "venv", "__pycache__"}
# These hold whole cards that another tool has drawn, so a cell must name the folder to mean them.
_OUTPUT_FOLDERS = {"output", "_output", "dist"}
_LFS_POINTER = b"version https://git-lfs"
_LEVELS_UP = 3
MOST_ENTRIES = 30_000
# A card's height to its width, from poker with bleed to tarot.
_CARD_SHAPES = 1.34, 1.75


class PictureMatch(NamedTuple):
    """A picture file that a cell may mean."""

    file: Path
    base: Path
    """The folder that the cell's path starts from."""
    is_whole: bool
    """Whether the folders that the cell names agree too."""


def is_stand_in(file: Path) -> bool:
    """An empty file, or the pointer that Git LFS leaves until the picture is downloaded."""
    try:
        with file.open("rb") as opened:
            start = opened.read(len(_LFS_POINTER))
    except OSError:
        return False
    return start in (b"", _LFS_POINTER)


def is_card_shaped(file: Path) -> bool:
    """Whether a bitmap has the shape of a whole card, as a finished card or a layer of one does."""
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(file) as picture:
            width, height = picture.size
    except (OSError, ValueError, Image.DecompressionBombError):
        return False
    return _CARD_SHAPES[0] * width < height < _CARD_SHAPES[1] * width


def _is_personal(folder: Path) -> bool:
    """Whether a folder holds more than one project, so that a stranger's file must not reach into it."""
    import tempfile

    home = Path(os.path.expanduser("~")).resolve()  # noqa: PTH111 (Path.home() can raise)
    shared = (home, Path(tempfile.gettempdir()).resolve())
    is_usual = folder.name in _PERSONAL_FOLDERS and folder.is_relative_to(home)
    return is_usual or folder == folder.parent or any(path.is_relative_to(folder) for path in shared)


def project_folder(folder: Path) -> Path:
    """The project that a lone spreadsheet belongs to: its repository, or the folder above `data/`."""
    is_data = folder.name.lower() in _DATA_FOLDERS
    for each in [folder, *folder.parents][: _LEVELS_UP + 1]:
        if _is_personal(each):
            break
        marks = _PROJECT_MARKS[:1] if is_data and each == folder else _PROJECT_MARKS
        if any(os.path.lexists(each / mark) for mark in marks):
            return each
    return folder.parent if is_data and not _is_personal(folder.parent) else folder


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _stem_key(name: str) -> str:
    stem = name.rpartition(".")[0] if name.lower().endswith(PICTURE_SUFFIXES) else name
    return slug(stem) or _folded(stem)


def _index(top: Path) -> tuple[dict[str, list[Path]], bool]:
    """The pictures under a folder, nearest first, and whether the search was cut short.

    Links, hidden folders and pnpress's output are skipped.
    """
    pictures: dict[str, list[Path]] = {}
    waiting, seen, is_personal = deque([top]), 0, _is_personal(top)
    while waiting and seen < MOST_ENTRIES:
        folder = waiting.popleft()
        with suppress(OSError), os.scandir(folder) as listing:
            entries = sorted(listing, key=lambda entry: entry.name)
            seen += len(entries)
            if folder != top and any(entry.name.startswith(".pnpress") for entry in entries):
                continue
            for entry in entries:
                if entry.name.startswith(".") or entry.name in _NOT_SOURCES or entry.is_symlink():
                    continue
                if entry.name.lower().endswith(PRINTABLE) and entry.is_file():
                    pictures.setdefault(_stem_key(entry.name), []).append(Path(entry.path))
                elif entry.is_dir() and (not is_personal or entry.name.lower() in _ART_FOLDERS):
                    waiting.append(Path(entry.path))
    return pictures, bool(waiting)


class PictureSearch:
    """Looks for picture files by name in a game's folders.

    `is_lone` lets the search start above the folder, where a spreadsheet lies inside a larger project.
    """

    def __init__(self, folder: Folder, *, is_lone: bool) -> None:
        self.folder, self.is_lone = folder, is_lone
        self.is_cut_short = False
        self._indexes: dict[Path, dict[str, list[Path]]] = {}

    @cached_property
    def top(self) -> Path:
        root = self.folder.root.resolve()
        return project_folder(root) if self.is_lone else root

    def exact(self, cell: str, beside: Path) -> Path | None:
        """The file at the very path that the cell gives."""
        relative = cell.strip("\"'").replace("\\", "/")
        if not relative.lower().endswith(PRINTABLE):
            return None
        with suppress(OSError, ValueError, RuntimeError):
            for path in (self.folder.root / relative, beside / relative):
                real = path.resolve()
                if real.is_relative_to(self.top) and real.suffix.lower() in PRINTABLE and real.is_file():
                    return path
        return None

    def folder_beyond(self, cells: Iterable[str], beside: Path) -> Path | None:
        """The folder that holds a lone file's pictures such as `../Art/fox.png`, outside its project."""
        folders = {folder for cell in cells if self.is_lone and (folder := self._beyond(cell, beside))}
        return Path(os.path.commonpath(list(folders))) if folders else None

    def _beyond(self, cell: str, beside: Path) -> Path | None:
        """None for a personal folder, which a stranger's file must not ask for."""
        steps = cell.strip("\"'").replace("\\", "/").split("/")
        up = len(list(takewhile("..".__eq__, steps)))
        if not 0 < up <= _LEVELS_UP:
            return None
        with suppress(OSError, ValueError, RuntimeError):
            above = beside.joinpath(*steps[:up]).resolve()
            folder = above.joinpath(*steps[up:-1][:1]).resolve()
            is_beyond = not folder.is_relative_to(self.top) and above in (folder, folder.parent)
            if is_beyond and not (_is_personal(above) or _is_personal(folder)) and folder.is_dir():
                return folder
        return None

    def matches(self, cell: str, within: Path | None = None) -> list[PictureMatch]:
        """The files that fit best, whatever their folder, capitals or ending."""
        ranked = self.ranked_matches(cell, within)
        return ranked[max(ranked)] if ranked else []

    def ranked_matches(
        self, cell: str, within: Path | None = None
    ) -> dict[tuple[int, bool, bool], list[PictureMatch]]:
        """Every file that may be meant, by how well it fits."""
        top = within or self.top
        if top not in self._indexes:
            self._indexes[top], self.is_cut_short = _index(top)
        *folders, name = [_folded(part) for part in cell.strip("\"'").replace("\\", "/").split("/")]
        folders = [part for part in folders if part not in ("", ".", "..")]
        ranked: dict[tuple[int, bool, bool], list[PictureMatch]] = {}
        for file in self._indexes[top].get(_stem_key(name), ()):
            is_same_stem = _folded(file.stem) in (name, name.rpartition(".")[0])
            # A slug drops signs, and `+1.png` is not `-1.png`.
            if not is_same_stem and not (name[:1].isalpha() and file.stem[:1].isalpha()):
                continue
            above = [_folded(part) for part in file.parent.parts[max(len(top.parts) - 1, 1) :]]
            if _OUTPUT_FOLDERS.intersection(above[1:]).difference(folders):
                continue
            agreeing = len(list(takewhile(bool, map(str.__eq__, folders[::-1], above[::-1]))))
            match = PictureMatch(file, file.parents[agreeing], bool(agreeing or not folders))
            ranked.setdefault((agreeing, _folded(file.name) == name, is_same_stem), []).append(match)
        return ranked
