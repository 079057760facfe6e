"""A card's text and its extras as one text, each part after its heading."""

import re
from typing import TYPE_CHECKING

from pnpress.game.editions import translated_heading
from pnpress.game.model import Deck, Game
from pnpress.layout.values.headings import tidy_heading
from pnpress.layout.values.stat_plan import NOTHING, Headed

if TYPE_CHECKING:
    from pnpress.layout.card_scope import CardScope

_LIST_ITEM = re.compile(r"(?:[-*•]|\d+[.)]) ")


class FullText:
    def __init__(self, game: Game, deck: Deck, extras: Headed) -> None:
        self._game, self._deck = game, deck
        self._blank = NOTHING if game.modern else {""}
        self._lead_ins = {
            column: self._lead_in(heading, column)
            for heading, column in extras
            if column not in deck.title_columns
        }

    def of(self, scope: "CardScope") -> object:
        if not self._lead_ins and not self._deck.titles:
            return scope["text"]
        text = self._titled(scope, self._deck.roles.get("text", ""), str(scope["text"]))
        cells = ((column, lead, self._cell(scope, column)) for column, lead in self._lead_ins.items())
        more = (self._titled(scope, column, cell and lead + cell) for column, lead, cell in cells)
        return "\n".join([text, *filter(None, more)]).strip()

    def _cell(self, scope: "CardScope", column: str) -> str:
        cell = scope.cells.get(column, "")
        return "" if cell in self._blank or cell == self._deck.unsaid.get(column) else cell

    def _lead_in(self, heading: str, column: str) -> str:
        if column in self._deck.more_text or column in self._deck.titles:
            return ""
        heading = tidy_heading(self._deck, heading) if self._game.modern else heading
        heading = translated_heading(self._game, heading)
        # Without `headings`, a stored game's cards must stay as they were.
        has_a_stop = column in self._deck.labels and heading.endswith(("?", ":"))
        return f"**{heading}{'' if has_a_stop else '.'}** "

    def _titled(self, scope: "CardScope", column: str, text: str) -> str:
        if (title := self._deck.titles.get(column)) is None:
            return text
        name = self._cell(scope, title.column)
        kind = translated_heading(self._game, title.kind) if name or text else ""
        if not (heading := ": ".join(filter(None, (kind, name)))):
            return text
        is_a_list = _LIST_ITEM.match(text)
        stop = "" if not text or is_a_list or heading.rstrip("\"'”’»)").endswith(tuple(".!?:")) else "."
        gap = "\n" if is_a_list else " "
        return f"{{style:bold}}{heading}{stop}{{/style}}{gap}{text}".rstrip()
