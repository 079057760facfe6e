"""Reads the decks into the form that the model plays with, and refuses any card that it would play wrongly.

A card's `effect` column says what it does, and its number columns say how much. Its text must print those
same columns, so a card cannot say one number while the model plays another.
"""

import re
from dataclasses import dataclass
from typing import Any

from pnpress.playtest import Box, Card

DECKS = ("items", "zombies", "survivors", "events")
NUMBERS = ("zombies", "range", "draw", "discard", "keep", "attacks", "crowd")
# Each type's effects. An effect lists the numbers that it needs, and marks with ? those that it may have.
EFFECTS = {
    "Kill": {"kill": "zombies draw?", "sturdy-kill": "zombies discard", "noisy-kill": "zombies draw"},
    "Deflect": {"deflect": "zombies range"},
    "Pull": {"pull": "zombies range"},
    "Boost": {"boost": "zombies? range?"},
    "Junk": {
        "kill-again": "",
        "steal": "draw",
        "send-back": "zombies",
        "bait": "zombies discard",
        "postpone": "zombies",
        "trade-anywhere": "draw",
        "draw-and-choose": "draw keep",
        "salvage": "draw",
    },
    "Attack": {"attack": "zombies", "no-pull": "zombies", "no-deflect": "zombies"},
    "Red": {
        "smash": "discard",
        "extra-attack": "attacks",
        "expose": "draw",
        "dig-up": "draw",
        "burst": "crowd discard",
        "hold": "",
        "change-seats": "draw?",
        "all-draw": "draw",
    },
    "Survivor": {
        "bite": "",
        "discard-attack": "attacks",
        "rescue": "discard",
        "cheer": "range",
        "chop": "zombies discard",
        "deny": "keep",
        "find-boost": "discard",
        "trade-past": "",
        "hoard": "draw",
        "pull-as-deflect": "",
        "pull-attack": "attacks",
        "wall": "",
        "redraw": "discard draw",
        "skate": "",
        "confiscate": "discard",
        "fetch": "keep draw",
    },
    "Event": {
        "hand-out": "crowd draw",
        "crush": "crowd draw discard",
        "find-kills": "crowd draw attacks",
        "bins": "discard draw",
        "jumble": "discard draw",
        "suspects": "crowd discard",
        "cellar": "crowd draw",
        "blackout": "crowd attacks",
        "frenzy": "crowd attacks",
        "fog": "discard",
        "evacuate": "crowd attacks",
        "tip-off": "crowd draw attacks",
    },
}
_MORNING = "trade-anywhere draw-and-choose salvage deny find-boost trade-past redraw skate confiscate fetch"
_TIMINGS = {"steal": "Any time", "bite": "Set-up", "hoard": "Set-up"} | dict.fromkeys(
    [*_MORNING.split(), *EFFECTS["Event"]], "Morning"
)
_DECK_OF = {"Attack": "zombies", "Red": "zombies", "Survivor": "survivors", "Event": "events"}


@dataclass(frozen=True, eq=False, slots=True)
class Design:
    """A card as the model plays it. A number that its effect does not use is 0."""

    card: Card
    type: str
    effect: str
    left: bool
    right: bool
    zombies: int
    range: int
    draw: int
    discard: int
    keep: int
    attacks: int
    crowd: int

    def __repr__(self) -> str:
        return self.card.id


def read_designs(box: Box) -> dict[int, Design]:
    """Every design of the four decks, by its card's `index`."""
    return {card.index: _design(card) for deck in DECKS for card in box.cards(deck)}


def _cell(card: Card, column: str) -> Any:
    return card.cells.get(column, "")


def _design(card: Card) -> Design:
    kind, effect, direction = (str(_cell(card, column)) for column in ("type", "effect", "direction"))
    if kind not in EFFECTS or _DECK_OF.get(kind, "items") != card.deck:
        card.refuse(f"it does not know the type `{kind}` in this deck")
    if effect not in EFFECTS[kind]:
        why = f"it does not know the effect `{effect}`" if effect else "the card has no `effect`"
        card.refuse(why, f"a {kind} card's effect is one of: {', '.join(EFFECTS[kind])}")
    timing = _TIMINGS.get(effect, "Night")
    if _cell(card, "timing") not in (timing, ""):
        card.refuse(f"its timing is `{card['timing']}`, and `{effect}` is played at `{timing}`")
    if direction and kind not in ("Deflect", "Pull", "Boost"):
        card.refuse(f"a {kind} card cannot have a direction")
    if direction in ("left", "right") and "{direction}" not in str(card["text"]):
        card.refuse("its text does not print its direction", "write {direction} in the text")
    left, right = direction in ("left", "both"), direction in ("right", "both")
    return Design(card, kind, effect, left, right, **_numbers(card, effect, EFFECTS[kind][effect].split()))


def _numbers(card: Card, effect: str, wanted: list[str]) -> dict[str, int]:
    text = str(card["text"])
    if typed := re.search(r"\d+", re.sub(r"\{.*?\}", "", text)):
        card.refuse(f"its text types the number {typed[0]}", "put it in a column, and write {column}")
    numbers = {column: card.number(column) if column in card.cells else 0 for column in NUMBERS}
    for column, number in numbers.items():
        if not number:
            if column in wanted:
                card.refuse(f"`{effect}` needs a number in `{column}`")
        elif column not in wanted and f"{column}?" not in wanted:
            card.refuse(f"`{effect}` has no use for `{column}`", "empty that cell, or change the effect")
        elif not isinstance(number, int) or not 0 < number < 100:
            card.refuse(f"its `{column}` must be a whole number from 1 to 99")
        elif f"{{{column}}}" not in text:
            card.refuse(f"its text does not print its `{column}`", f"write {{{column}}} in the text")
    return numbers
