"""Swaps left and right for the layers that have `mirror`, in a deck that reads from the right."""

from typing import Any

from pnpress.game.model import Deck
from pnpress.scene.model import Box
from pnpress.text.scripts import has_right_to_left, is_right_to_left_language

_SAMPLE = 100


def reads_from_the_right(deck: Deck, language: str) -> bool:
    """By the game's language or, since a lone spreadsheet states none, by most of the cards' own words."""
    if is_right_to_left_language(language):
        return True
    columns = [deck.roles[role] for role in ("name", "text") if role in deck.roles]
    cards = deck.cards[:_SAMPLE]
    found = sum(any(has_right_to_left(card.fields.get(column, "")) for column in columns) for card in cards)
    return 2 * found > len(cards)


def reflected(box: Box, within: Box) -> Box:
    return box._replace(x=within.x + within.right - box.right)


def mirrored_values(values: dict[str, Any], is_text: bool) -> dict[str, Any]:
    """A layer's parsed keys, for its mirror image. Its box is reflected later, and pictures never are."""
    swapped = dict(values)
    if padding := values.get("padding"):
        top, right, bottom, left = padding
        swapped["padding"] = top, left, bottom, right
    if radius := values.get("radius"):
        swapped["radius"] = radius[1], radius[0], radius[3], radius[2]
    if len(points := values.get("points", ())) > 1:
        swapped["points"] = tuple(value if index % 2 else 100 - value for index, value in enumerate(points))
    if is_text and type(values.get("align")) is float:  # `start` and `end` follow the text already.
        swapped["align"] = 1 - values["align"]
    return swapped
