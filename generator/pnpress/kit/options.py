"""What a build is asked for, and what it reports."""

from dataclasses import dataclass, field
from pathlib import Path

from pnpress.core.findings import Finding, Rule
from pnpress.documents.options import KitFile
from pnpress.sheets.setup import SheetSetup

BAD_BUILD_OPTION = Rule(
    "bad-build-option",
    "error",
    "An option of `build` names something that the game lacks, or cannot be used with another option.",
)


@dataclass(frozen=True, slots=True)
class BuildOptions:
    output: Path | None = None
    """The kit's folder: `output/<game>` unless given."""
    setup: SheetSetup = field(default_factory=SheetSetup)
    decks: tuple[str, ...] = ()
    only: tuple[str, ...] = ()
    low_ink: bool = False
    players: int | None = None
    results: Path | None = None
    mark: str | None = None
    since: str | None = None
    draft: bool = False
    lossless: bool = False

    @property
    def partial(self) -> bool:
        """Whether this is less than the whole kit, which must not take the whole kit's place."""
        return bool(self.decks or self.only or self.since is not None or self.draft)


@dataclass(frozen=True, slots=True)
class CutFile:
    """A DXF and an SVG for a cutting machine. `name` has no ending."""

    name: str
    sheets: int
    place: str
    """The size of all its cuts together and where they lie, for checking an import."""


@dataclass(frozen=True, slots=True)
class BuildResult:
    folder: Path
    """Where the PDFs are: the kit's folder, or `partial` inside it."""
    files: tuple[KitFile, ...]
    """Empty for a reprint where nothing has changed."""
    findings: tuple[Finding, ...]
    """These include errors only in a draft, or where `missing` is not empty."""
    missing: tuple[str, ...] = ()
    """Documents that could not be made on this machine. Earlier copies of them are kept."""
    removed: tuple[str, ...] = ()
    """Files of an earlier build that are no longer part of the kit."""
    leftovers: tuple[str, ...] = ()
    """PDFs of earlier partial builds that lie beside this one's."""
    mark: Path | None = None
    changes: str | None = None
    """For a reprint, a sentence on what changed."""
    cut_files: tuple[CutFile, ...] = ()

    @property
    def paths(self) -> tuple[Path, ...]:
        return tuple(self.folder / file.name for file in self.files)
