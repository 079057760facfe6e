"""What a build tells its documents, and what it gets back."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pnpress.core.findings import Finding
from pnpress.core.units import MM
from pnpress.game.model import Game
from pnpress.sheets.setup import Paper, SheetSetup


@dataclass(frozen=True, slots=True)
class KitFile:
    """A PDF of the kit, as the guide lists it."""

    name: str
    """With its ending, such as `cards.pdf`."""
    contents: str
    """A few words, such as `166 cards` or a document's title."""
    sheets: int
    double_sided: bool = False
    stock: Literal["card", "paper"] = "paper"


@dataclass(frozen=True, slots=True)
class DocumentOptions:
    """Lengths are in points, and the paper is given upright."""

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


def lists_kit(game: Game, name: str) -> bool:
    """Whether a document is a guide, which is made last, once the other files' sheets are counted."""
    return Path(game.spec.documents[name].template).stem == "guide"
