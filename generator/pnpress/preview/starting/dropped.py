"""A temporary folder for the files that are dropped on the page before there is a game."""

import shutil
import tempfile
import threading
from pathlib import Path

from pnpress.art.pictures import PICTURE_ENDINGS
from pnpress.core.limits import Limit
from pnpress.core.names import file_name_fault
from pnpress.game.google_sheets import download
from pnpress.preview.editing.own_files import refusal
from pnpress.tabular.grid import is_deck_file

DROPPED_FILES = Limit(5_000, "files dropped on the preview", "start the preview beside the spreadsheet")
DROPPED_BYTES = Limit(2 * 1024**3, "bytes dropped on the preview", "start the preview beside the spreadsheet")
SHEET_ENDINGS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".json")
"""What the page looks for among dropped files. A folder's .txt and .yaml files are seldom cards."""
_DEEPEST = 8


class DroppedFiles:
    def __init__(self) -> None:
        self._scratch: Path | None = None
        self._sizes: dict[Path, int] = {}
        self._lock = threading.Lock()

    @property
    def folder(self) -> Path:
        """It lies deep, since reading a spreadsheet looks for its pictures in the folders above it too."""
        self._scratch = self._scratch or Path(tempfile.mkdtemp(prefix="pnpress-")).resolve()
        return self._scratch / "dropped" / "on" / "the" / "page"

    def path_of(self, name: str) -> Path:
        """Where a file goes, given its path from the dropped folder."""
        steps = name.replace("\\", "/").split("/")
        if fault := next(
            filter(None, map(file_name_fault, steps)), len(steps) > _DEEPEST and "it lies too deep"
        ):
            raise refusal(f"`{name[:80]}` cannot be used as a file's name: {fault}", "rename it")
        path = self.folder.joinpath(*steps)
        if not is_deck_file(path) and path.suffix.lower() not in PICTURE_ENDINGS:
            raise refusal(f"`{path.name}` is neither a spreadsheet nor a picture", "use CSV, XLSX or ODS")
        return path

    def add(self, name: str, data: bytes) -> Path:
        with self._lock:
            path = self.path_of(name)
            sizes = self._sizes | {path: len(data)}
            DROPPED_FILES.enforce(len(sizes), None)
            DROPPED_BYTES.enforce(sum(sizes.values()), None)
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)
            except OSError as error:
                raise refusal(f"cannot keep `{path.name}`: {error.strerror}") from None
            self._sizes = sizes
            return path

    def add_google_sheet(self, link: str) -> Path:
        sheet = download(link)
        return self.add(sheet.file_name[:-5][:70].strip(". ") + ".xlsx", sheet.workbook)

    def clear(self) -> None:
        with self._lock:
            if self._scratch:
                shutil.rmtree(self._scratch, ignore_errors=True)
            self._scratch, self._sizes = None, {}
