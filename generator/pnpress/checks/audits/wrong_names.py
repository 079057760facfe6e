"""A figure or stat that exists, but is printed where the words round it call for another."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from pnpress.checks.audits.printed_text import Passage, words_round
from pnpress.checks.rulebooks.tokens import Token
from pnpress.core.findings import Finding, Rule
from pnpress.core.plurals import singular_forms
from pnpress.expr.values import as_number, normalise
from pnpress.game.model import Game

DOUBTFUL_NAME = Rule(
    "doubtful-name",
    "warning",
    "A text prints one figure or stat where the word beside it names another, as in `keep {item-deal}` in a "
    "game that has `item-keep`. Only a game with `audit: {typed-numbers: true}` is searched.",
)
_BOUNDS = frozenset({"least", "most", "min", "max", "minimum", "maximum"})
"""The ends of a range are printed as `{least} to {most} minutes`, beside a word that names neither."""


class _Use(NamedTuple):
    passage: Passage
    token: Token
    name: str
    beside: list[str]
    near: set[str]


def doubtful_name_findings(game: Game, passages: list[Passage]) -> Iterator[Finding]:
    figures = {normalise(name): name for name in game.spec.figures}
    uses = [use for passage in passages for use in _uses(passage)]
    habits = Counter((use.name, _stem(word)) for use in uses for word in use.beside)
    for use in uses:
        stats = _stats(use.passage)
        if use.name in stats:
            # "{bonus} damage" is sound in a deck with a `damage` column, unless other cards print that there.
            for other, word in _likelier(use, stats):
                if habits[other, _stem(word)] > habits[use.name, _stem(word)]:
                    name = stats[use.name]
                    yield _finding(use, name, stats[other], word, f"{{column:{name}}}")
        elif use.name in figures and not _parts(use.name) & _BOUNDS:
            name, family = figures[use.name], _parts(use.name)
            for other, word in _likelier(use, (key for key in figures if _parts(key) & family)):
                yield _finding(use, name, figures[other], word, f"{{= {name}}}")


def _uses(passage: Passage) -> Iterator[_Use]:
    for at, token in enumerate(passage.tokens if passage.names else ()):
        if token.start in passage.names and token.start not in passage.explicit:
            before, after = words_round(passage.tokens, at, at + 1)
            near = set(map(_stem, (*before, *after)))
            yield _Use(passage, token, passage.names[token.start], [*after[:1], *before[-1:]], near)


def _likelier(use: _Use, names: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each name that differs from the one used only by a word that it stands next to, with that word."""
    own = _parts(use.name)
    for name in names:
        lost, gained = own - _parts(name), _parts(name) - own
        if lost and not lost & use.near:
            yield from ((name, word) for word in use.beside if gained == {_stem(word)})


def _finding(use: _Use, name: str, other: str, word: str, explicit: str) -> Finding:
    message = f"`{{{name}}}` stands beside “{word}”, which points to `{other}`"
    hint = f"write `{{{other}}}`; if `{name}` is meant, write `{explicit}`"
    finding = DOUBTFUL_NAME.at(use.passage.place(use.token), message, hint)
    deck, card = use.passage.deck, use.passage.card
    return replace(finding, card=(deck.name, card.id)) if deck and card else finding


def _stats(passage: Passage) -> dict[str, str]:
    """The columns in which a card has a number."""
    if not (passage.card and passage.deck):
        return {}
    unprinted = {passage.deck.roles.get(role) for role in ("id", "name", "count")}
    fields = passage.card.fields.items()
    return {
        normalise(column): column
        for column, cell in fields
        if column not in unprinted and as_number(cell.rstrip("+")) is not None
    }


@lru_cache(maxsize=4096)
def _stem(word: str) -> str:
    return min(sorted(singular_forms(word)), key=len)


@lru_cache(maxsize=4096)
def _parts(name: str) -> frozenset[str]:
    return frozenset(map(_stem, name.split("_")))
