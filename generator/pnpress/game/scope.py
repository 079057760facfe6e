"""The names that a game gives its expressions: figures, decks, tables, formulas and `players`."""

from pnpress.expr.functions import FUNCTIONS
from pnpress.expr.selection import Selection
from pnpress.expr.values import as_span, figure, normalise
from pnpress.game.lookups import Formula, Table
from pnpress.game.model import Game


def game_scope(game: Game) -> dict[str, object]:
    """Never raises: a broken table or formula complains when it is used. Make one and keep it."""
    spec = game.spec
    scope: dict[str, object] = dict(FUNCTIONS)
    if spec.players:
        scope["players"] = as_span(spec.players) or figure(spec.players)
    scope |= {normalise(name): figure(text) for name, text in spec.figures.items()}
    scope |= {normalise(name): Table(game, name) for name in spec.tables}
    scope |= {normalise(name): Formula(game, name, scope) for name in spec.formulas}
    scope |= {normalise(name): Selection(deck) for name, deck in game.decks.items()}
    return scope
