"""The record of what was decided while reading, and of what stayed in doubt."""

from dataclasses import dataclass, field
from typing import Literal

from pnpress.core.findings import Finding

Topic = Literal["sheet", "pieces", "header", "rows", "markup", "pictures", "column"]


@dataclass(frozen=True, slots=True)
class Decision:
    """One choice, such as `Anzahl is the count`, with its reason and the two ways to make it by hand."""

    topic: Topic
    subject: str
    """The column, sheet or kind of row that it is about; blank if it is about the whole deck."""
    what: str
    why: str
    flag: tuple[str, ...]
    """The arguments that make this choice."""
    key: str
    """The same, as it is written under a deck in game.yaml."""
    doubt: Finding | None = None
    """The warning that was given, if the choice is a guess that could make a wrong card."""


@dataclass(slots=True)
class Record:
    """What the steps of reading have to say, in the order that they said it."""

    findings: list[Finding] = field(default_factory=list)
    decisions: list[Decision] = field(default_factory=list)

    def add(self, decision: Decision) -> None:
        self.decisions.append(decision)
        if decision.doubt:
            self.findings.append(decision.doubt)


def some(names: list[str], most: int = 4) -> str:
    """The first few names for a message, as in `a`, `b` and 3 more."""
    shown = ", ".join(f"`{name[:40]}`" for name in names[:most])
    return shown + (f" and {len(names) - most} more" if len(names) > most else "")
