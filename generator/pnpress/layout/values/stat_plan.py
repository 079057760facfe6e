"""Decides, once for a deck, where each of its short columns belongs on a card."""

import re
from collections.abc import Mapping
from functools import cached_property
from unicodedata import east_asian_width

from pnpress.core.names import slug
from pnpress.core.units import MM
from pnpress.game.editions import printed_cells
from pnpress.game.icon_words import game_words
from pnpress.game.model import Deck
from pnpress.game.stat_words import LONGEST_RANK, RANK_HEADERS, are_mostly_ranks, known_stat, stat_looks
from pnpress.layout.values.headings import tidy_heading

Headed = list[tuple[str, str]]
"""Columns, each after its heading."""

_SLATE = "#4a5568"
_MOST_BADGES = 4
_MOST_UNKNOWN_BADGES = 3
_FIGURE = re.compile(r"[-+−]?(\d{1,3}|\d?[dD]\d{1,2}|\d[-–/.]\d|[Xx*?])[+*%]?")
NOTHING = {"", "-", "--", "–", "—", "n/a", "N/A", "N/a"}
_PRICES = {"cost", "price"}
_QUALIFIERS = {"subtype", "sub-type", "subtitle", "sub-title", "rarity", "faction", "tribe", "race", "suit"}
_QUALIFIERS |= {"category", "categorie", "kategorie", "categoria", "rarete", "seltenheit", "rareza"}
_LONGEST_TYPE_LINE = 38
_LONGEST_INDEX = 3


def said(cells: Mapping[str, str], column: str | None) -> str:
    """A cell, or blank if it holds only a dash or `n/a`."""
    cell = cells.get(column or "", "")
    return "" if cell in NOTHING else cell


def breadth(text: str) -> float:
    """Roughly how many Latin letters would take the same room."""
    if text.isascii():
        return len(text)
    return sum(2.2 if east_asian_width(c) in "WF" else 1 if c < "\u0250" else 1.4 for c in text)


def stat_icon(heading: str) -> str | None:
    """The name of the built-in icon for a stat, such as a sword for `Attack` or `Angriff`."""
    name, words = slug(heading), game_words()
    if len(pair := name.split("-")) == 2 and len(paid := {*pair} - _PRICES) == 1:  # `Cost swords`
        return stat_icon(paid.pop()) or "mdi/coin"
    icon = (
        known[0] if (known := known_stat(heading)) else words.get(name) or words.get(name.removesuffix("s"))
    )
    return icon and f"mdi/{icon}"


def stat_colour(heading: str) -> str:
    """White type can be read on it."""
    return known[1] if (known := known_stat(heading)) else _SLATE


def _with_tidy_headings(deck: Deck, stats: Headed) -> Headed:
    """A styled cell is found by its heading, so no two may become one."""
    tidy = [(tidy_heading(deck, heading), column) for heading, column in stats]
    return tidy if len(dict(tidy)) == len(tidy) else stats


def _initials(index: str) -> str:
    """`Draw 12` is `D12`, as a figure must stay whole."""
    return "".join(word if any(map(str.isdigit, word)) else word[0] for word in index.split())


def _may_stand_for(letters: str, index: str) -> bool:
    return index.startswith(letters) or _initials(index) == letters


class StatPlan:
    """Which part of a card each of a deck's short columns goes in.

    Each of `stats` is the colour, the emoji, or in just one of `rank`, `qualifiers`, `badges` and `others`.
    """

    def __init__(self, deck: Deck, stats: Headed, colour_column: str | None) -> None:
        self._deck = deck
        self._cards = [card for card in deck.cards if card.count]
        self._unsaid = dict.fromkeys(deck.sparse, "0") | dict(deck.unsaid)
        stats = _with_tidy_headings(deck, stats)
        left = [pair for pair in stats if pair[1] != colour_column and self._cells(pair[1])]
        self.rank = self._rank(left)
        """The column that is printed in the corners, as on a playing card. It may be the name."""
        # A card with a rank shows that in place of a picture, so its emoji stays a stat.
        left = [pair for pair in left if pair[1] != (self.rank or deck.emoji_column)]
        self.qualifiers = self._qualifiers(left)
        """Columns whose words need no heading, and follow the type."""
        left = [pair for pair in left if pair[1] not in self.qualifiers]
        self.badges = [] if self.rank else self._badges(left)
        self.others = [pair for pair in left if pair not in self.badges]

    def shown(self, cells: Mapping[str, str], column: str) -> str:
        """A card's stat, or blank if it is not worth printing."""
        cell = said(cells, column)
        return "" if cell == self._unsaid.get(column) else cell

    def index(self, cells: Mapping[str, str]) -> str:
        """A card's rank. Among `specials`, a card that has none goes by its name or its type."""
        if not self.rank or not self._deck.has_special_cards:
            return cells.get(self.rank or "", "")
        columns = (self.rank, self._deck.roles.get("name"), self._deck.roles.get("type"))
        return next(filter(None, (said(cells, column) for column in columns)), "")

    def corner(self, cells: Mapping[str, str]) -> str:
        """As `index`, but among `specials` a word is cut to as few letters as tell it from the others."""
        index = self.index(cells)
        if not self._deck.has_special_cards or breadth(index) <= _LONGEST_INDEX:
            return index
        figures = [word for word in index.split() if any(map(str.isdigit, word))]
        is_marked_up = "{" in index or "*" in index
        if figures[1:] or is_marked_up:
            return index
        others, lengths = self._indexes - {index}, () if figures else range(2, _LONGEST_INDEX + 1)
        tries = (_initials(index), *(index[:length] for length in lengths))
        is_own = (each for each in tries if not any(_may_stand_for(each, other) for other in others))
        return next(is_own, index)

    @cached_property
    def _indexes(self) -> set[str]:
        return {self.index(printed_cells(card)) for card in self._cards}

    def _cells(self, column: str | None) -> list[str]:
        return [cell for card in self._cards if (cell := said(card.fields, column))]

    def _rank(self, stats: Headed) -> str | None:
        roles = self._deck.roles
        if self._cells(roles.get("art")) or self._cells(roles.get("cost")) or len(stats) > 3:
            return None
        # A `Value` beside a name and rules is a stat, and not the card's identity.
        described = "name" in roles and "text" in roles
        ranks = [
            column for label, column in stats if slug(label) in ({"rank"} if described else RANK_HEADERS)
        ]
        for column in filter(None, (*ranks, roles.get("name"))):
            cells = self._cells(column)
            are_ranks = cells and are_mostly_ranks(cells, len(self._cards))
            if are_ranks and max(map(breadth, cells)) <= LONGEST_RANK:
                return column
        return None

    def _qualifiers(self, stats: Headed) -> list[str]:
        chosen: list[str] = []
        room = _LONGEST_TYPE_LINE - max(map(breadth, self._cells(self._deck.roles.get("type"))), default=0)
        for label, column in stats:
            if slug(label) in _QUALIFIERS:
                cells = set(self._cells(column))
                need = max(map(breadth, cells)) + 2
                if need <= room and all(len(cell) > 2 and not _FIGURE.fullmatch(cell) for cell in cells):
                    chosen.append(column)
                    room -= need
        return chosen

    def _suits_badge(self, heading: str, cells: list[str]) -> bool:
        """A rare figure that is no known stat would hold an empty corner on most cards."""
        others = {cell for cell in set(cells) if not _FIGURE.fullmatch(cell)}
        if not known_stat(heading):
            return not others and len(cells) >= 0.4 * len(self._cards)
        words = sum(cell in others for cell in cells)
        return all(breadth(cell) <= 2 for cell in others) and words <= len(cells) / 2

    def _is_one_of_a_set(self, label: str, column: str, stats: Headed) -> bool:
        """`Cost wood`, `Cost clay` and the rest belong together, and there are too many for badges."""
        words = set(label.lower().split())
        alike = [each for heading, each in stats if not words.isdisjoint(heading.lower().split())]
        return column in self._unsaid and len(self._unsaid.keys() & alike) > _MOST_BADGES

    def _badges(self, stats: Headed) -> Headed:
        longest = 13 if min(self._deck.width, self._deck.height) > 55 * MM else 9
        figures = [
            (label, column)
            for label, column in stats
            if breadth(label) <= longest and self._suits_badge(label, self._cells(column))
            if not self._is_one_of_a_set(label, column, stats)
        ]
        order = list(dict.fromkeys(stat_looks().values()))
        known = {pair: order.index(look) for pair in figures if (look := known_stat(pair[0]))}
        chosen = sorted(known, key=known.__getitem__)[:_MOST_BADGES]
        return [pair for pair in figures if pair in chosen or len(figures) <= _MOST_UNKNOWN_BADGES]
