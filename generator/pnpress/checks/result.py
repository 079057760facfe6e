"""The results of checking a game: each check's outcome, and the figures that it compared."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from pnpress.core.findings import Finding, has_errors

if TYPE_CHECKING:
    from pnpress.checks.rulebooks.document import Document

Status = Literal["pass", "fail", "deviation", "error"]
Value = bool | int | float | str | list[int | float | str] | None


@dataclass(frozen=True, slots=True)
class Compared:
    """One figure of a source, beside the game's."""

    expected: str
    actual: str
    status: Status
    source: str
    spans: Sequence[range] = ()
    """Where the document's tokens say it. A figure from the lock has none."""


@dataclass(frozen=True, slots=True)
class CheckOutcome:
    """One check. `expected` is the source's figure and `actual` the game's; lists, where it reads several."""

    name: str
    status: Status
    expected: Value = None
    actual: Value = None
    figures: int = 0
    """How many figures of the source it compared."""
    findings: tuple[Finding, ...] = ()
    compared: tuple[Compared, ...] = field(default=(), repr=False, compare=False)


@dataclass(frozen=True, slots=True)
class CheckResult:
    game: str
    findings: tuple[Finding, ...]
    """Every finding, those of the checks included."""
    checks: tuple[CheckOutcome, ...] = ()
    sources: Mapping[str, Literal["document", "lock"]] = field(default_factory=dict)
    """Each source's file name, to where its figures came from."""
    cards: int = 0
    origins: Mapping[str, int] = field(default_factory=dict)
    """Copies by the value of their `origin` column."""
    documents: "Mapping[str, Document]" = field(default_factory=dict, repr=False, compare=False)
    """The sources that were read, by their names in game.yaml."""

    @property
    def figures(self) -> int:
        return sum(check.figures for check in self.checks)

    def tokens_read(self, source: str, names: Container[str] | None = None) -> set[int]:
        """Those of a source's document that the checks compared. `names` picks some of the checks."""
        checks = (check for check in self.checks if names is None or check.name in names)
        compared = (each for check in checks for each in check.compared if each.source == source)
        return {at for each in compared for span in each.spans for at in span}

    def passed(self, *, strict: bool = False) -> bool:
        warned = any(finding.severity == "warning" for finding in self.findings)
        return not has_errors(self.findings) and not (strict and warned)
