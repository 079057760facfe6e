"""The results of drafting: the checks, and the counts that got none."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pnpress.core.findings import Place
from pnpress.core.plurals import counted
from pnpress.game.reading.decisions import some

_NAMES_SHOWN = 12


@dataclass(frozen=True, slots=True)
class DraftedCheck:
    name: str
    keys: Mapping[str, str | list[str] | dict[str, str]]
    """The check's other keys, as game.yaml has them, less `source`."""
    expected: str
    """The document's figure, or its figures where the check reads a table."""
    actual: str
    agrees: bool
    place: Place
    figures: tuple[range, ...]
    """The spans of the document's tokens that it reads."""
    is_table: bool = False
    words: str = ""
    """The rulebook's, for a count."""
    guess: str = ""
    """What it counts, if the data lacks the name in those words."""
    as_designs: str = ""
    """The `equals` that leaves copies out, where that would agree and this check does not."""

    @property
    def is_a_guess(self) -> bool:
        return bool(self.guess)


@dataclass(frozen=True, slots=True)
class UndraftedCount:
    words: str
    reason: str
    place: Place
    is_of_the_box: bool = False
    """It says how many of some cards the box holds, so a change to it may be a change to the deck."""
    named_cards: int = 0
    """Its figure, if it counts cards and says which."""


@dataclass(frozen=True, slots=True)
class Remark:
    """Words beside the checked counts that may change what those mean."""

    words: str
    doubt: str
    place: Place
    is_loose: bool = False
    """Only the audit `loose-wording` reports it."""


@dataclass(frozen=True, slots=True)
class Draft:
    document: Path
    checks: list[DraftedCheck] = field(default_factory=list)
    undrafted: list[UndraftedCount] = field(default_factory=list)
    already_checked: int = 0
    """How many of the document's counts and tables the game's own checks read."""
    names_on_offer: list[str] = field(default_factory=list)
    """The decks and types that no count was matched to."""
    remarks: list[Remark] = field(default_factory=list)

    @property
    def harmless(self) -> list[str]:
        """What a source's `harmless` starts with."""
        return [remark.words for remark in self.remarks]

    @property
    def unchecked(self) -> list[str]:
        """What a source's `unchecked` starts with."""
        return list(dict.fromkeys(count.words for count in self.undrafted if count.is_of_the_box))

    def report(self, where: Callable[[Place], str]) -> Iterator[str]:
        """Lines for the terminal. `where` spells a place."""

        def short(place: Place) -> str:
            return where(place).removeprefix(where(Place(self.document)).removesuffix(self.document.name))

        name, wrong = self.document.name, sum(not check.agrees for check in self.checks)
        if self.checks:
            yield f"Checks drafted from {name}: {len(self.checks) - wrong} agree, {wrong} disagree."
        elif not self.already_checked:
            yield f"{name} states no count that matches these cards."
        width = max((len(check.name) for check in self.checks), default=0)
        for check in self.checks:
            ours = "the game has" if check.is_table else "the cards have"
            yield (
                f"  {'agrees   ' if check.agrees else 'DISAGREES'}  {check.name:{width}}  the rulebook says "
                f"{check.expected}, {ours} {check.actual}  ({short(check.place)})"
            )
            if check.as_designs:
                yield f"    If it counts designs and not copies, write `equals: {check.as_designs}`."
            if check.is_a_guess:
                lacking = f"no card goes by the name in `{check.words}`"
                yield f"    A guess: {lacking}, so this counts {check.guess}."
        if self.already_checked:
            yield f"The game already checks {counted(self.already_checked, 'count')} in {name}."
        if self.undrafted:
            yield f"Not drafted, and so not guarded: {counted(len(self.undrafted), 'count')}."
        by_reason: dict[str, list[UndraftedCount]] = defaultdict(list)
        for count in self.undrafted:
            by_reason[count.reason].append(count)
        for reason, counts in by_reason.items():
            yield f"  Because {reason}:"
            yield from (f"    {count.words}  ({short(count.place)})" for count in counts)
        if self.unchecked:
            yield "If your data has such cards under another name, tell `pnpress draft` which they are:"
            # The largest count is the likeliest to be of the data's own cards.
            example = max(self.undrafted, key=lambda count: (count.is_of_the_box, count.named_cards))
            yield f'  --means "{example.words.replace(chr(34), "")}=NAME"'
            if self.names_on_offer:
                yield f"  No count goes by {some(self.names_on_offer, _NAMES_SHOWN)}."
