"""The `let`s that look beyond one card: a fact about the whole deck, or a column with several names."""

import statistics
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from pnpress.core.findings import GameError
from pnpress.expr.expressions import normalise
from pnpress.expr.values import as_number, many_cases
from pnpress.game.model import Deck
from pnpress.layout.card_scope import CardScope
from pnpress.layout.files import Written
from pnpress.layout.values.templates import CardExpression


def _of_numbers(summary: Callable[[list[float]], float]) -> Callable[[Iterable[object]], object]:
    """Blanks and words are left out, and with no numbers at all the result is 0."""
    return lambda values: summary([n for n in map(as_number, values) if n is not None] or [0])


_SUMMARIES: dict[str, Callable[[Iterable[object]], object]] = {
    "any": any,
    "all": all,
    "share": lambda values: statistics.fmean([*map(bool, values)] or [0]),
    "max": _of_numbers(max),
    "min": _of_numbers(min),
    "median": _of_numbers(statistics.median),
}


class DeckFact:
    """An expression summed up over every card that has copies. It is worked out when first asked for."""

    def __init__(self, summary: str, written: Written, scope: CardScope) -> None:
        self._summary, self._names = _SUMMARIES[summary], scope.deck_names
        self._expression = CardExpression(written, scope)

    @cached_property
    def _result(self) -> object:
        scopes = self._names.card_scopes
        try:
            with many_cases():
                return self._summary(self._expression.for_each(scopes))
        except GameError as error:  # Kept, so that the deck is not gone through again for each card.
            return error

    def value(self, _: CardScope) -> object:
        if isinstance(self._result, GameError):
            raise GameError(*self._result.findings)
        return self._result


def first_column(deck: Deck, name: str, others: Sequence[str]) -> str | None:
    """The column called `name`, or else the first of `others` that the deck has and that plays no role."""
    columns = {normalise(column): column for column in deck.columns}
    free = {key: column for key, column in columns.items() if column not in deck.roles.values()}
    found = [deck.roles.get(name), columns.get(name), *(free.get(normalise(other)) for other in others)]
    return next(filter(None, found), None)
