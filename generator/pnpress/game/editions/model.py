"""A game in another language."""

from dataclasses import dataclass

from pnpress.core.labels import Labels
from pnpress.game.model import Game


@dataclass(frozen=True, slots=True)
class Edition(Game):
    """A `Game` whose cards and documents print a translation. `spec.language` is the edition's."""


def labels_of(game: Game) -> Labels:
    """A game from before `conventions: 2` keeps English labels, so that its cards look as they did."""
    follows_language = game.modern or isinstance(game, Edition)
    return Labels(game.spec.language if follows_language else "en")
