"""Editions: one game in several languages.

`labels_of(game)` gives the function that every label of pnpress's own goes through.
"""

from pnpress.game.editions.model import Edition, labels_of

__all__ = ["Edition", "labels_of"]
