"""A piece's name and words, for a table that shows them beside its picture.

Players get these files, so they hold only words that the piece itself prints, and never a designer's notes.
"""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from pnpress.changes.manifest import pieces_by_card
from pnpress.game.editions import printed_cells, printed_heading, printed_value, translated_heading
from pnpress.game.model import Game
from pnpress.scene.looks import walk
from pnpress.scene.model import Piece
from pnpress.scene.runs import Run
from pnpress.text.markup import Markup

_WORD = re.compile(r"[^\W_]+")
_REWORDINGS = ("records", "humps")
_SHORTEST_BROKEN = 5  # A shorter word is never hyphenated, and could lie inside another by chance.


class Tooltip(NamedTuple):
    name: str
    text: str


class Tooltips:
    def __init__(self, game: Game, pieces: Iterable[Piece]) -> None:
        self._game, self._markup, self._parts = game, Markup(game), pieces_by_card(pieces)

    def of(self, piece: Piece) -> Tooltip:
        deck, card = piece.deck, piece.card
        cells, lettering = printed_cells(card), _Lettering(self._parts[deck.name, card.id])
        is_reworded = any(each.topic == "markup" and each.subject in _REWORDINGS for each in deck.decisions)

        def worded(column: str) -> str:
            marked = card.marked.get(deck.column_of(column)) if is_reworded else None
            return marked or printed_value(deck, card, column)

        def plain(column: str) -> str:
            return self._markup.plain(worded(column), cells).strip()

        def is_printed(column: str) -> bool:
            spans = self._markup.parse(worded(column), cells, keywords=False)
            return lettering.has("".join(span.text if span.is_text else " " for span in spans))

        def headed(column: str, heading: str) -> str:
            if title := deck.titles.get(column):
                heading = ", ".join(
                    filter(None, (translated_heading(self._game, title.kind), plain(title.column)))
                )
            return ": ".join(filter(None, (heading, plain(column))))

        lines = [headed(deck.column_of("text"), "")] if is_printed("text") else []
        for column in (each for each in deck.extras if each not in deck.title_columns and is_printed(each)):
            lines.append(headed(column, "" if column in deck.more_text else printed_heading(deck, column)))
        part = f" ({piece.part}/{piece.parts})" if piece.parts > 1 else ""
        return Tooltip(plain("name") + part, "\n".join(lines))


class _Lettering:
    """The words on a card's front, or on all the fronts of a text that continues."""

    def __init__(self, parts: Iterable[Piece]) -> None:
        runs = (item for part in parts for item, _ in walk(part.front.items) if isinstance(item, Run))
        words = [word for run in runs for word in _words(run.text)]
        self._words, self._letters = set(words), "".join(words)

    def has(self, text: str) -> bool:
        words = _words(text)
        return bool(words) and all(
            word in self._words
            or (word in self._letters and (len(word) >= _SHORTEST_BROKEN or not word.isascii()))
            for word in words
        )


def _words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text).casefold())
