"""The copies of Google Sheets that a game keeps in its folder, and refreshing them."""

import io
import tempfile
import zipfile
from pathlib import Path
from typing import NamedTuple

from pnpress.core.findings import CannotRunError, Finding, GameError, Place, Rule
from pnpress.core.folder import Folder
from pnpress.game.game_file import read_game_file
from pnpress.game.google_sheets import SHEET_UNAVAILABLE, download
from pnpress.game.loader import is_game_file
from pnpress.kit.publish import publishing
from pnpress.tabular.grid import read_grids

NOT_LINKED = Rule(
    "not-linked",
    "error",
    "`pnpress pull` does not know what to download. Under `links` in game.yaml, give each .xlsx file in "
    "the game's folder the address of its Google Sheet.",
)
LEDGER_OWNER = "pull"


class Pulled(NamedTuple):
    refreshed: list[str]
    findings: list[Finding]


def pull(game_file: Path) -> Pulled:
    """Refreshes every copy or none. A copy that was edited by hand is kept under another name."""
    root = game_file.parent
    fresh = {name: _workbook(link, place) for name, (link, place) in _links(game_file).items()}
    changed = {name: data for name, data in fresh.items() if _content(data) != _content(root / name)}
    if not changed:
        return Pulled([], [])
    with publishing(root, LEDGER_OWNER) as stage:
        for name, data in changed.items():
            stage.write(name, data)
        stage.commit()
    return Pulled(list(changed), stage.findings)


def _links(game_file: Path) -> dict[str, tuple[str, Place]]:
    root = game_file.parent
    spec, source = read_game_file(game_file, Folder(root)) if is_game_file(game_file) else (None, None)
    if not spec or not source or not spec.links:
        hint = "start one with `pnpress new DIR --from LINK`, or add `links: {cards.xlsx: LINK}` to game.yaml"
        raise CannotRunError(NOT_LINKED.at(game_file, "this game has no link to a Google Sheet", hint))
    for name in spec.links:
        path = Path(name)
        inside = not path.anchor and ".." not in path.parts and name.isprintable()
        if not (
            inside
            and path.suffix.lower() == ".xlsx"
            and (root / path).resolve().is_relative_to(root.resolve())
        ):
            message = f"`{name}` is not an .xlsx file inside the game's folder"
            raise GameError(NOT_LINKED.at(source.place("links", name), message, "write `cards.xlsx: LINK`"))
    return {name: (link, source.place("links", name)) for name, link in spec.links.items()}


def _workbook(link: str, place: Place) -> bytes:
    """The sheet, once it is known to open."""
    sheet = download(link, place)
    with tempfile.TemporaryDirectory(prefix="pnpress-") as scratch:
        trial = Path(scratch, sheet.file_name)
        trial.write_bytes(sheet.workbook)
        try:
            read_grids(trial)
        except GameError as error:
            message = f"what Google sent cannot be read: {error.findings[0].message}"
            raise CannotRunError(SHEET_UNAVAILABLE.at(place, message, error.findings[0].hint)) from None
    return sheet.workbook


def _content(workbook: bytes | Path) -> dict[str, tuple[int, int]] | None:
    """Each part's checksum and size. Two downloads of one sheet differ only in their dates."""
    try:
        with zipfile.ZipFile(io.BytesIO(workbook) if isinstance(workbook, bytes) else workbook) as parts:
            kept = (part for part in parts.infolist() if not part.filename.startswith("docProps/"))
            return {part.filename: (part.CRC, part.file_size) for part in kept}
    except (OSError, zipfile.BadZipFile):
        return None
