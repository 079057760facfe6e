"""What `build --since` prints: only what the table lacks."""

from collections.abc import Mapping
from dataclasses import dataclass

from pnpress.changes import wording
from pnpress.changes.comparison import Changes, compare
from pnpress.changes.earlier import Earlier
from pnpress.changes.manifest import Manifest


@dataclass(frozen=True, slots=True)
class Reprint:
    """What must be printed to bring an earlier kit up to date.

    `changes` lead from `since` to `after`. The game may be further on, by changes that are `left_out`.
    """

    since: Earlier
    after: Manifest
    changes: Changes
    left_out: bool

    @property
    def copies(self) -> Mapping[tuple[str, str], int]:
        """A deck's name and a card's id, to the copies to print."""
        cards = self.changes.cards()
        return {(deck.name, change.card.id): change.to_print for deck, change in cards if change.to_print}

    @property
    def documents(self) -> tuple[str, ...]:
        return tuple(name for name, kind in self.changes.documents.items() if kind != "removed")

    @property
    def summary(self) -> str:
        if not self.left_out:
            return wording.summary(self.changes, self.since.label)
        return f"{wording.work(self.changes, self.since.label)} Other changes are left for a later reprint."


def plan_reprint(since: Earlier, after: Manifest, now: Manifest) -> Reprint:
    """`after` is as much of `now` as this build brings to the table."""
    left_out = after != now and compare(after, now).needs_work
    return Reprint(since, after, compare(since.manifest, after), left_out)
