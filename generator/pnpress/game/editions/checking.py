"""Repeats a search for faults in each of a game's editions."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from pnpress.core.findings import Finding, GameError
from pnpress.game.editions.making import in_language, languages_of
from pnpress.game.editions.model import Edition
from pnpress.game.model import Game


def with_editions(game: Game, faults_of: Callable[[Game], Iterable[Finding]]) -> Iterator[Finding]:
    """The game's faults, and then those that only an edition has, each of which names its language."""
    if isinstance(game, Edition):
        yield from (finding for finding in game.findings if finding not in game.original.findings)
        yield from faults_of(game)
        return
    own = list(faults_of(game))
    yield from own
    known = {*own, *game.findings}
    for tag in languages_of(game):
        try:
            edition = in_language(game, tag)
            found = [*edition.findings, *faults_of(edition)] if isinstance(edition, Edition) else []
        except GameError as error:
            # A file such as `cards.de.csv` may be a deck of its own, unless the game declares editions.
            found = [
                each if game.spec.editions else replace(each, severity="warning") for each in error.findings
            ]
        yield from (replace(each, message=f"[{tag}] {each.message}") for each in found if each not in known)
