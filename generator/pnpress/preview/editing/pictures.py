"""The pictures in a game's folder, and adding a new one."""

import os
import tempfile
from itertools import count, islice
from pathlib import Path

from pnpress.art.pictures import PICTURE_ENDINGS, Art
from pnpress.core.folder import Folder, read_bytes
from pnpress.core.names import safe_file_name
from pnpress.preview.editing.own_files import Rewrite, refusal, write

_MOST_LISTED = 300
_SKIPPED = ("output", "marks", "node_modules", "venv")


def list_pictures(folder: Folder) -> list[str]:
    """Paths from the game's folder. PDFs are left out, since most are rulebooks or kits."""
    found: list[str] = []
    for parent, folders, names in islice(os.walk(folder.root), _MOST_LISTED):
        folders[:] = sorted(name for name in folders if name[0] != "." and name not in _SKIPPED)
        paths = (Path(parent, name) for name in sorted(names) if name.lower().endswith(PICTURE_ENDINGS))
        found += [path.relative_to(folder.root).as_posix() for path in paths if path.suffix.lower() != ".pdf"]
    return found[:_MOST_LISTED]


def add_picture(folder: Folder, name: str, data: bytes) -> str:
    """Saves a picture in art/ under a name that is free, and gives its path from the game's folder."""
    given = Path(name.replace("\\", "/").rpartition("/")[2])
    # Braces would be read as a column's name when a layout names the file.
    stem, ending = safe_file_name(given.stem.replace("{", "(").replace("}", ")")[:60]), given.suffix.lower()
    if ending not in PICTURE_ENDINGS:
        raise refusal(f"`{given.name[:80]}` is not a picture", "use a PNG, JPEG, WebP or SVG file")
    if not (folder.root / "art").resolve().is_relative_to(folder.root.resolve()):
        raise refusal("the `art` folder is a link that leads out of the game's folder")
    with tempfile.TemporaryDirectory(prefix="pnpress-") as scratch:
        trial = Path(scratch, stem + ending)
        trial.write_bytes(data)
        Art(trial)
    paths = (folder.root / "art" / f"{stem}{f'-{number}' * (number > 1)}{ending}" for number in count(1))
    path = next(
        each for each in paths if not os.path.lexists(each) or (each.is_file() and read_bytes(each) == data)
    )
    if not path.exists():
        write([Rewrite(path, None, data)])
    return f"art/{path.name}"
