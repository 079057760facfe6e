"""The order in which copies are dealt on to sheets."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby

from pnpress.core.names import column_key
from pnpress.scene.model import Piece


def mixed(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """Deck by deck, in row order, except that each value of a deck's `mix` column is spread evenly.

    Sheets differ a little in tint and alignment, which would give away cards that share one.
    """
    for _, run in groupby(pieces, key=lambda piece: piece.deck.name):
        deck_pieces = list(run)
        deck = deck_pieces[0].deck
        if not deck.spec.mix:
            yield from deck_pieces
            continue
        column = column_key(deck.spec.mix)
        by_value: dict[str, list[Piece]] = defaultdict(list)
        for piece in deck_pieces:
            by_value[deck.value(piece.card, column).casefold()].append(piece)
        spaced = [
            ((index + 0.5) / len(alike), piece)
            for alike in by_value.values()
            for index, piece in enumerate(alike)
        ]
        yield from (piece for _, piece in sorted(spaced, key=lambda pair: pair[0]))
