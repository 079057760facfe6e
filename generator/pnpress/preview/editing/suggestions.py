"""What the panel offers so that a designer need type no expression: columns and usual conditions."""

from pnpress.expr.values import normalise
from pnpress.game.model import Deck
from pnpress.preview.live.description import Json

_MOST_TYPES = 30


def _names(deck: Deck) -> dict[str, str]:
    """Each column, by the name that a layout reads it with."""
    roles = {column: role for role, column in deck.roles.items()}
    names = {column: roles.get(column) or normalise(column) for column in deck.columns}
    return {column: name if name.isidentifier() else f"`{name}`" for column, name in names.items()}


def column_choices(deck: Deck) -> list[Json]:
    return [
        {"label": deck.columns[column], "value": f"{{{name}}}", "isPicture": name == "art"}
        for column, name in _names(deck).items()
    ]


def usual_conditions(deck: Deck) -> list[tuple[str, str]]:
    """Each expression, with the words for it."""
    types = dict.fromkeys(filter(None, (deck.value(card, "type") for card in deck.cards)))
    conditions = [(f"type == {kind!r}", f"The type is {kind}") for kind in list(types)[:_MOST_TYPES]]
    for column, name in _names(deck).items():
        if any(not card.fields.get(column) for card in deck.cards):
            heading = deck.columns[column]
            conditions += [
                (f"{name} != ''", f"{heading} is filled in"),
                (f"{name} == ''", f"{heading} is blank"),
            ]
    return conditions
