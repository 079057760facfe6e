"""Small changes to a game's figures, tables, formulas and counts, such as a slip would make."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from pnpress.core.findings import GameError, Place
from pnpress.expr.values import Row
from pnpress.game.lookups import Formula
from pnpress.game.model import Card, Deck, Game
from pnpress.game.scope import game_scope

Change = tuple[str, Game]
"""What was changed, in words, and the game with that change."""

_LAST_NUMBER = re.compile(r"\d{1,15}(?=\D*$)")
_QUOTED_OR_SUM = re.compile(
    r""""[^"]*"|'[^']*'|`[^`]*`|[^\W\d][\w-]*|(?P<number>\d{1,15})|(?P<sign>//|\*\*|[-+*/%])"""
)
_OTHER_SIGN = {"+": "-", "-": "+", "*": "+", "/": "*", "//": "*", "%": "+", "**": "*"}
_WORDS_IN_A_NAME = 3
_TYPES_TRIED = 12


@dataclass(frozen=True, slots=True)
class Changeable:
    """A figure, table, formula or count, with the small changes that can be made to it."""

    kind: Literal["figure", "table", "formula", "count"]
    name: str
    """What expressions call it."""
    label: str
    place: Place
    changes: Callable[[], Iterator[Change]]


def targets(game: Game) -> Iterator[Changeable]:
    spec = game.spec
    if spec.players:
        yield Changeable("figure", "players", "players", game.place("players"), partial(_players, game))
    for name in spec.figures:
        yield Changeable("figure", name, name, game.place("figures", name), partial(_figure, game, name))
    for name, table in spec.tables.items():
        for column in dict.fromkeys(column for row in table.rows for column in row):
            # A column of sentences holds wording, which is not a figure.
            if column == table.key or any(
                len(row.get(column, "").split()) <= _WORDS_IN_A_NAME for row in table.rows
            ):
                changes = partial(_column, game, name, column)
                yield Changeable("table", name, f"{name}: {column}", game.place("tables", name), changes)
    for name, formula in spec.formulas.items():
        for result in formula.columns or [""]:
            place = game.place("formulas", name, *(("columns", result) if result else ("value",)))
            label = f"{name}: {result}" if result else name
            yield Changeable("formula", name, label, place, partial(_formula, game, name, result))
    for name, deck in game.decks.items():
        types = _one_of_each_type(deck)
        place = Place(deck.file, sheet=deck.sheet)
        yield Changeable("count", name, name, place, partial(_total, game, deck))
        for kind, card in types.items() if len(types) > 1 else ():
            yield Changeable(
                "count", name, f"{name}: {kind}", deck.place(card, "type"), partial(_type, game, deck, card)
            )


def _others(text: str) -> list[str]:
    """A number one higher and one lower, or another word in place of a word."""
    if not (found := _LAST_NUMBER.search(text)):
        return ["other" if text.strip() else "1"]
    numbers = (int(found[0]) + 1, int(found[0]) - 1)
    return [text[: found.start()] + str(each) + text[found.end() :] for each in numbers if each >= 0]


def _with(game: Game, **keys: object) -> Game:
    return replace(game, spec=game.spec.model_copy(update=keys))


def _players(game: Game) -> Iterator[Change]:
    return (
        (f"it could be {other}", _with(game, players=other)) for other in _others(game.spec.players or "")
    )


def _figure(game: Game, name: str) -> Iterator[Change]:
    for other in _others(game.spec.figures[name]):
        yield f"it could be {other}", _with(game, figures={**game.spec.figures, name: other})


def _column(game: Game, name: str, column: str) -> Iterator[Change]:
    table = game.spec.tables[name]
    for number, row in enumerate(table.rows):
        for other in _others(row.get(column) or ""):
            rows = [*table.rows[:number], {**row, column: other}, *table.rows[number + 1 :]]
            tables = {**game.spec.tables, name: table.model_copy(update={"rows": rows})}
            yield f"the row for {row.get(table.key)} could say {other}", _with(game, tables=tables)


def _formula(game: Game, name: str, column: str) -> Iterator[Change]:
    """One more than it gives, and each of its numbers and signs changed, where that changes a result."""
    formula, rows = game.spec.formulas[name], _rows(game, name)
    text = formula.columns[column] if column else formula.value or ""
    others = [f"({text}) + 1"]
    for found in _QUOTED_OR_SUM.finditer(text):
        if found["number"] or found["sign"]:
            other = _OTHER_SIGN[found[0]] if found["sign"] else str(int(found[0]) + 1)
            others.append(text[: found.start()] + other + text[found.end() :])
    for other in others:
        keys = {"columns": {**formula.columns, column: other}} if column else {"value": other}
        changed = _with(game, formulas={**game.spec.formulas, name: formula.model_copy(update=keys)})
        if _rows(changed, name) not in (rows, None):
            yield f"it could be `{other}`", changed


def _rows(game: Game, name: str) -> list[Row] | None:
    try:
        return Formula(game, name, game_scope(game)).rows
    except GameError:
        return None


def _one_of_each_type(deck: Deck) -> dict[str, Card]:
    """The card of each type with the most copies, since it can lose one and still be there."""
    cards = sorted((card for card in deck.cards if card.count), key=lambda card: card.count)
    types = {deck.value(card, "type").strip(): card for card in cards}
    return dict(sorted(types.items(), key=lambda each: each[1].line))


def _with_copies(game: Game, deck: Deck, more: Card | None, fewer: Card | None) -> Game:
    cards = tuple(
        replace(each, count=each.count + (each is more) - (each is fewer))
        if each is more or each is fewer
        else each
        for each in deck.cards
    )
    return replace(game, decks={**game.decks, deck.name: replace(deck, cards=cards)})


def _total(game: Game, deck: Deck) -> Iterator[Change]:
    for card in _one_of_each_type(deck).values():
        yield f"there could be one more {card.name or card.id}", _with_copies(game, deck, card, None)
        yield f"there could be one fewer {card.name or card.id}", _with_copies(game, deck, None, card)


def _type(game: Game, deck: Deck, card: Card) -> Iterator[Change]:
    """A guarded total would notice a copy more, so a copy is also traded with each other type."""
    name = card.name or card.id
    yield f"there could be one more {name}", _with_copies(game, deck, card, None)
    for other in list(_one_of_each_type(deck).values())[:_TYPES_TRIED]:
        if other is not card:
            yield (
                f"a copy of {other.name or other.id} could become {name}",
                _with_copies(game, deck, card, other),
            )
