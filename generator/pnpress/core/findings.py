"""The one record of a complaint, the rules that make them, and the two ways a run can stop."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Severity = Literal["error", "warning", "note"]


@dataclass(frozen=True, slots=True)
class Place:
    """Where a value was written. `line` is a line or a spreadsheet row; `column` is a column's name."""

    file: Path | None = None
    line: int | None = None
    column: str | None = None
    sheet: str | None = None


@dataclass(frozen=True, slots=True)
class Finding:
    """A complaint from any stage. `card` is a deck's name and a card's id."""

    rule: str
    severity: Severity
    message: str
    file: Path | None = None
    line: int | None = None
    column: str | None = None
    hint: str | None = None
    sheet: str | None = None
    related: tuple[Place, ...] = ()
    card: tuple[str, str] | None = None
    fix: tuple[str, ...] = ()
    """Arguments that settle it when they are added to the command, such as `--column art=arte`."""


@dataclass(frozen=True, slots=True)
class Rule:
    """A kind of defect. Each is a constant beside the code that finds it; the manual lists them all."""

    name: str
    severity: Severity
    explanation: str

    def at(
        self,
        place: Place | Path | None,
        message: str,
        hint: str | None = None,
        *,
        related: tuple[Place, ...] = (),
        card: tuple[str, str] | None = None,
        fix: tuple[str, ...] = (),
    ) -> Finding:
        at = place if isinstance(place, Place) else Place(place)
        return Finding(
            self.name, self.severity, message, at.file, at.line, at.column, hint, at.sheet, related, card, fix
        )


class PnpressError(Exception):
    """Work stopped; `findings` says why."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__(*findings)
        self.findings = findings

    def __str__(self) -> str:
        return "\n".join(finding.message for finding in self.findings)


class GameError(PnpressError):
    """The game's files have errors: exit status 1."""


class CannotRunError(PnpressError):
    """The command could not run (no such game, no Pango, a full disk): exit status 2."""


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(finding.severity == "error" for finding in findings)


def nearest(name: str, valid: Iterable[str]) -> str | None:
    """The valid name that `name` is most likely a slip for."""
    from difflib import get_close_matches

    by_folded = {option.casefold(): option for option in valid}
    matches = get_close_matches(name.casefold(), by_folded, n=1)
    return by_folded[matches[0]] if matches else None


def suggest(name: str, valid: Iterable[str]) -> str:
    """A hint for an unknown name: the nearest valid one, or else the first few."""
    options = list(valid)
    if match := nearest(name, options):
        return f"did you mean `{match}`?"
    if not options:
        return "there are none to choose from"
    return "choose from: " + ", ".join(options[:20]) + (", ..." if len(options) > 20 else "")
