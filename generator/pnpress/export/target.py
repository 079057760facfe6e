"""What a module in `targets/` defines, and what its plan is given."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from pnpress.art.icons import credits_owed
from pnpress.core.progress import Progress
from pnpress.export.plan import ExportPlan
from pnpress.export.shops import Shop
from pnpress.game.model import Game
from pnpress.kit.drawn_decks import DrawnDeck

_Value = TypeVar("_Value")
LEAST_DPI, MOST_DPI = 10, 2400


@dataclass(frozen=True)
class Option(Generic[_Value]):
    """A setting of a target, which is also a flag of `pnpress export`. Targets may share a name."""

    name: str
    metavar: str
    help: str
    parse: Callable[[str], _Value]
    """Reads what the user typed. Raises ValueError, with a message for them."""
    default: _Value

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")


@dataclass(frozen=True, slots=True)
class ExportJob:
    """The drawn decks to export, the folder that they are bound for, and the options that were given."""

    game: Game
    decks: Sequence[DrawnDeck]
    folder: Path
    settings: Mapping[str, Any]
    is_whole: bool
    """False where only some decks were asked for."""
    progress: Progress

    @property
    def credits(self) -> list[str]:
        """The sentences that the licences of the pieces' icons ask for."""
        pieces = (piece for drawn in self.decks for piece in drawn.pieces)
        return credits_owed(face for piece in pieces for face in (piece.front, piece.back) if face)

    def value(self, option: Option[_Value]) -> _Value:
        value: _Value = self.settings.get(option.name, option.default)
        return value


@dataclass(frozen=True, slots=True)
class Target:
    name: str
    summary: str
    plan: Callable[[ExportJob], ExportPlan]
    """Says which files to write. It writes nothing itself."""
    options: tuple[Option[Any], ...] = ()
    shop: Shop | None = None
    """A print shop gets only the card decks, which are first checked against its sizes and safe zone."""


def dpi_option(default: int) -> Option[int]:
    return Option("dpi", "N", "pixels to an inch", _parse_dpi, default)


def _parse_dpi(text: str) -> int:
    try:
        dpi = int(text)
    except ValueError:
        raise ValueError(f"{text!r} is not a valid integer") from None
    if not LEAST_DPI <= dpi <= MOST_DPI:
        raise ValueError(f"{dpi} is not in the range {LEAST_DPI} to {MOST_DPI}")
    return dpi
