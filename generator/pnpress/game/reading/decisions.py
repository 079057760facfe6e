"""The record of what was decided while reading, and of what stayed in doubt."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from pnpress.core.findings import Finding, Place, Rule

Topic = Literal["sheet", "pieces", "header", "rename", "rows", "markup", "pictures", "column"]


@dataclass(frozen=True, slots=True)
class Doubt(Finding):
    """A warning about a guess. Its `fix` is one of these two."""

    agree: tuple[str, ...] = ()
    """The arguments that confirm the guess."""
    other: tuple[str, ...] = ()
    """The arguments that give the other reading."""
    to: str = ""
    """What `other` does, as in `print them`."""

    def confirmed(self) -> "Doubt":
        """The same warning, with a fix that confirms the guess."""
        hint = f"the fix confirms this; to {self.to}, use `{_typed(self.other)}`"
        return replace(self, hint=hint, fix=self.agree)


def doubt_at(
    rule: Rule,
    place: Place | Path,
    message: str,
    *,
    agree: tuple[str, ...],
    other: tuple[str, ...],
    to: str,
    is_likely: bool = False,
    related: tuple[Place, ...] = (),
) -> Doubt:
    """The fix confirms a guess only if it `is_likely`."""
    hint = f"the fix will {to}; if all is well as it is, say so with `{_typed(agree)}`"
    at = place if isinstance(place, Place) else Place(place)
    where = (at.file, at.line, at.column)
    doubt = Doubt(
        rule.name, rule.severity, message, *where, hint, at.sheet, related, None, other, agree, other, to
    )
    return doubt.confirmed() if is_likely else doubt


def _typed(arguments: tuple[str, ...]) -> str:
    return " ".join(word if re.fullmatch(r"[\w=./-]+", word) else f'"{word}"' for word in arguments)


def each_with(option: str, values: Iterable[str]) -> tuple[str, ...]:
    """`--keep a --keep b`."""
    return tuple(word for value in values for word in (option, value))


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

    @property
    def other(self) -> tuple[str, ...]:
        """The arguments that give the other reading, if the choice is in doubt."""
        return self.doubt.other if isinstance(self.doubt, Doubt) else ()


@dataclass(slots=True)
class Record:
    """What the steps of reading have to say, in the order that they said it."""

    findings: list[Finding] = field(default_factory=list)
    decisions: list[Decision] = field(default_factory=list)

    def add(self, decision: Decision) -> None:
        self.decisions.append(decision)
        if decision.doubt and decision.doubt not in self.findings[-1:]:
            self.findings.append(decision.doubt)

    def add_markup(self, name: str, what: str, why: str) -> None:
        self.add(Decision("markup", name, what, why, ("--markup", name), f"markup: [{name}]"))


def some(names: list[str], most: int = 4) -> str:
    """The first few names for a message, as in `a`, `b` and 3 more."""
    shown = ", ".join(f"`{name[:40]}`" for name in names[:most])
    return shown + (f" and {len(names) - most} more" if len(names) > most else "")
