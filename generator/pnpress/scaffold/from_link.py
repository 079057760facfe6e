"""A new game that keeps a copy of a Google Sheet in its folder."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pnpress.game.google_sheets import download
from pnpress.kit.ledger import LEDGER, file_hash, ledger_bytes
from pnpress.kit.linked_sheets import LEDGER_OWNER
from pnpress.scaffold.new_game import NewGame


@contextmanager
def copy_of_sheet(link: str, folder: Path) -> Iterator[Path]:
    """Downloads the sheet into `folder`, and takes it out again if the rest of the game is not made."""
    sheet = download(link)
    new_folders = [path for path in (folder, *folder.parents) if not path.exists()]
    NewGame(folder, {sheet.file_name: sheet.workbook}, {}).write()
    try:
        yield folder / sheet.file_name
    except BaseException:
        with suppress(OSError):
            (folder / sheet.file_name).unlink()
            for path in new_folders:
                path.rmdir()
        raise


def add_link(new: NewGame, copy: Path, link: str) -> None:
    """Records where the copy came from, and its hash, by which `pull` knows if it is edited by hand."""
    name, address = (json.dumps(text, ensure_ascii=False) for text in (copy.name, link.strip()))
    links = f"\n# `pnpress pull` refreshes this copy from its Google Sheet.\nlinks:\n  {name}: {address}\n"
    new.files["game.yaml"] += links.encode()
    new.optional[LEDGER] = ledger_bytes({LEDGER_OWNER: {copy.name: file_hash(copy) or ""}})
    new.remarks.append(f"{copy.name} is a copy of the sheet: edit in Google Sheets, then run `pnpress pull`.")
