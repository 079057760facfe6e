"""What a build tells its documents, and what it gets back."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple, NoReturn

from pnpress.core.findings import Finding
from pnpress.core.units import MM
from pnpress.game.model import Game
from pnpress.scene.model import Credit
from pnpress.sheets.setup import Paper, SheetSetup


@dataclass(frozen=True, slots=True)
class KitFile:
    """A PDF of the kit, as the guide lists it."""

    name: str
    """With its ending, such as `cards.pdf`."""
    contents: str
    """A few words, such as `166 cards` or a document's title."""
    sheets: int
    """0 for a file that is for reading on screen."""
    double_sided: bool = False
    stock: Literal["card", "paper"] = "paper"
    credits: tuple[Credit, ...] = ()
    """What the licences of the icons in it ask for."""


@dataclass(frozen=True, slots=True)
class DocumentOptions:
    """The paper and the print settings that a document is made for.

    Lengths are in points, and the paper is given upright.
    """

    paper_width: float = 210 * MM
    paper_height: float = 297 * MM
    margin: float = 5 * MM
    flip: Literal["long", "short"] = "long"
    sides: Literal["duplex", "fronts", "fold"] = "duplex"
    back_offset: tuple[float, float] = (0, 0)
    low_ink: bool = False
    players: int | None = None
    """The most that the game takes, unless given."""
    results: Path | None = None
    """A table of player and award, to fill certificates in."""
    files: tuple[KitFile, ...] = ()
    """Everything else in the kit, for the documents that `lists_kit` picks out."""

    @property
    def setup(self) -> SheetSetup:
        paper = Paper("", self.paper_width, self.paper_height)
        return SheetSetup(paper, self.margin, self.sides, self.flip, back_offset=self.back_offset)


@dataclass(frozen=True, slots=True)
class MadeDocument:
    """A finished PDF. It must not be published if any of `findings` is an error."""

    name: str
    pdf: bytes
    pages: int
    look: str
    findings: tuple[Finding, ...]
    file: KitFile
    booklet: "PdfFile | None" = None
    """For a booklet, `pdf` is in reading order, and this is the one to print and fold."""

    @property
    def pdfs(self) -> "list[PdfFile]":
        return [PdfFile(self.file, self.pdf), *filter(None, [self.booklet])]


class PdfFile(NamedTuple):
    listing: KitFile
    data: bytes


class NotCachedError(Exception):
    """What was looked for is not in the cache."""


def not_cached() -> NoReturn:
    """Stands in for the work behind a cache entry, to look an entry up without ever making it."""
    raise NotCachedError


def has_guide(game: Game) -> bool:
    """With no guide, each file of a kit must print the credits for its own icons."""
    return any(lists_kit(game, name) for name in game.spec.documents)


def lists_kit(game: Game, name: str) -> bool:
    """Whether a document is a guide, which is made last, once the other files' sheets are counted."""
    return Path(game.spec.documents[name].template).stem == "guide"
