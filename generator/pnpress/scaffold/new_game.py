"""A new game's files, and writing them without touching anything that is there."""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from pnpress.core import assets
from pnpress.core.findings import CannotRunError, Rule
from pnpress.scaffold.schemas import schema_files
from pnpress.scaffold.workflow import UNKNOWN_ADDRESS, install_address, workflow

if TYPE_CHECKING:
    from pnpress.checks.drafting.model import Draft
    from pnpress.checks.naming import Naming

ALREADY_EXISTS = Rule(
    "already-exists",
    "error",
    "A file that `pnpress new` would write is already there. It never overwrites one.",
)
TEMPLATES = assets.TEMPLATES / "new"
_SCHEMAS = ".schemas"


def _housekeeping() -> dict[str, bytes]:
    return {
        ".github/workflows/pnpress.yaml": workflow(install_address()),
        ".gitignore": b"output/\n",
        **{f"{_SCHEMAS}/{name}": content for name, content in schema_files().items()},
    }


@dataclass(slots=True)
class NewGame:
    folder: Path
    files: dict[str, bytes] = field(default_factory=dict)
    """By path from the folder. The game needs every one of them as it is given."""
    optional: dict[str, bytes] = field(default_factory=_housekeeping)
    """Files that give way to any that the folder already has."""
    remarks: list[str] = field(default_factory=lambda: [] if install_address() else [UNKNOWN_ADDRESS])
    draft: "Draft | None" = None
    naming: "Naming | None" = None

    def write(self) -> list[str]:
        """Writes all or nothing, and returns the names written."""
        from pnpress.kit.publish import cannot_write

        hint = "choose another folder, or move the file away"
        if taken := [name for name in self.files if os.path.lexists(self.folder / name)]:
            message = "it already exists, so nothing was written"
            raise CannotRunError(
                *(ALREADY_EXISTS.at(self.folder / name, message, hint) for name in taken[:10])
            )
        absent = {
            name: data for name, data in self.optional.items() if not os.path.lexists(self.folder / name)
        }
        wanted = self.files | {name: data for name, data in absent.items() if name not in self.files}
        made: list[Path] = []
        try:
            for name, content in wanted.items():
                _create(self.folder / name, content, made)
        except BaseException as error:
            for path in reversed(made):
                with suppress(OSError):
                    path.rmdir() if path.is_dir() else path.unlink()
            if isinstance(error, OSError):
                raise cannot_write(error, self.folder) from None
            raise
        if self.draft:
            from pnpress.checks.originals import remember_original

            original = self.draft.document
            remember_original(
                self.folder / original.name if original.name in self.files else original, original
            )
        return list(wanted)


def _create(path: Path, content: bytes, made: list[Path]) -> None:
    for folder in reversed(path.parents):
        if not folder.is_dir():
            folder.mkdir()
            made.append(folder)
    with path.open("xb") as file:
        made.append(path)
        file.write(content)


def with_schema(name: str, text: str, schema: str) -> bytes:
    """A YAML file whose first line tells editors where its schema is."""
    marker = "# yaml-language-server:"
    body = text.partition("\n")[2] if text.startswith(marker) else text
    return f"{marker} $schema={'../' * name.count('/')}{_SCHEMAS}/{schema}\n{body}".encode()
