"""Checks for the cards' own figures, where a rulebook has a table of cards with their costs or points."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.counted.subjects import as_name, quoted
from pnpress.checks.drafting.model import DraftedCheck, UndraftedCount
from pnpress.checks.drafting.stated.lines import Line, words_at
from pnpress.checks.drafting.tables.printed import Cell, cells_of, row_check
from pnpress.checks.drafting.words import Words, any_among, within, words_of
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.locator_writing import write_row_locator
from pnpress.core.names import slug
from pnpress.game.model import Card, Deck, Game

_UNREADABLE = "its row has a gap, or a cell that is more than one whole number"
_WHOLE = re.compile(r"[-+]?[0-9]{1,9}")
_FEWEST_CARDS = 3
_MOST_CARDS = 200


class _Table(NamedTuple):
    header: Line
    rows: list[list[Cell]]
    end: int
    """The first token after it."""


def stat_checks(game: Game, document: Document, lines: list[Line]) -> Iterator[DraftedCheck | UndraftedCount]:
    """For each row, a check or the reason for none. The table heads its columns as the deck does."""
    tables = list(_tables(document, lines))
    for deck in game.decks.values() if tables else ():
        uses = Counter(slug(card.name) for card in deck.cards)
        by_name = {slug(card.name): card for card in deck.cards if uses[slug(card.name)] == 1}
        by_name.pop("", None)
        # A second table of the same figures may be for a variant, or for the cards once upgraded.
        read: set[tuple[str, str]] = set()
        for table in tables:
            pairs = [(cells, card) for cells in table.rows if (card := by_name.get(slug(cells[0].text)))]
            if len(pairs) < max(_FEWEST_CARDS, len(table.rows) / 2):
                continue
            columns = _columns(
                deck, [words_at(document, cell) for cell in table.header.cells], document.language
            )
            for cells, card in pairs:
                own = {at: key for at, key in columns.items() if (card.id, key) not in read}
                read.update((card.id, key) for key in own.values())
                yield from _row(document, deck, card, table, cells, own)


def _tables(document: Document, lines: list[Line]) -> Iterator[_Table]:
    """A row that is only a heading, or has no figures, does not end a table."""
    for is_a_table, group in groupby(lines, lambda line: len(line.cells) > 1 and line.section != "aside"):
        header, *body = group
        if is_a_table and _FEWEST_CARDS <= len(body) <= _MOST_CARDS:
            rows = [cells_of(document, line) for line in body if any(line.cells[1:])]
            yield _Table(header, rows, body[-1].tokens[-1] + 1)


def _columns(deck: Deck, header: list[Words], language: str) -> dict[int, str]:
    """The table's columns that have the very words of one of the deck's. Counts have checks of their own."""
    if not _heads_names(deck, header[0], language):
        return {}
    printed = [key for key in deck.columns if key in (*deck.stats, *deck.extras, deck.roles.get("cost"))]
    printed = [key for key in printed if any(_WHOLE.fullmatch(card.fields[key]) for card in deck.cards)]
    own = {key: words_of(deck.columns[key], language) for key in printed}
    return {
        at: key
        for at, words in enumerate(header)
        if at and words and header.count(words) == 1
        if not any_among(words, vocabulary.QUANTITY, vocabulary.COPIES, vocabulary.TOTALS, vocabulary.CARDS)
        for key in printed
        if own[key] and within(words, own[key]) and within(own[key], words)
    }


def _heads_names(deck: Deck, header: Words, language: str) -> bool:
    """Under Players or `Set of three`, a figure beside a card's name is not that card's own."""
    types = {deck.value(card, "type") for card in deck.cards}
    own = words_of(" ".join([deck.name, deck.columns[deck.roles["name"]], *sorted(types)]), language)
    return all(
        word.is_link or word.among(vocabulary.CARDS, vocabulary.NAMES) or within((word,), own)
        for word in header
    )


def _row(
    document: Document, deck: Deck, card: Card, table: _Table, cells: list[Cell], columns: dict[int, str]
) -> Iterator[DraftedCheck | UndraftedCount]:
    stated = {
        at: key for at, key in columns.items() if at < len(cells) and any(map(str.isdigit, cells[at].text))
    }
    plain = {
        at: key
        for at, key in stated.items()
        if cells[at].number and _WHOLE.fullmatch(cells[at].text) and _WHOLE.fullmatch(card.fields[key])
        # A locator sees no gaps, so it could not tell if a figure moved across one.
        if all(any(map(str.isalnum, cell.text)) for cell in cells[:at])
    }
    keys = _locator(document, table, cells, list(plain)) if plain else None
    if keys:
        name = quoted(card.id if "id" in deck.roles else card.name)
        equals = [f"card({as_name(deck.name)}, {name}).{as_name(key)}" for key in plain.values()]
        read, ours = [cells[at] for at in plain], [card.fields[key] for key in plain.values()]
        yield row_check(document, f"{card.name} stats", {**keys, "equals": equals}, read, ours)
    if left := [at for at in stated if not keys or at not in plain]:
        words = ", ".join(f"{deck.columns[stated[at]]} {cells[at].text}" for at in left)
        yield UndraftedCount(f"{card.name}: {words}", _UNREADABLE, document.place(cells[0].span.start))


def _locator(
    document: Document, table: _Table, cells: list[Cell], columns: list[int]
) -> dict[str, str] | None:
    """It starts after the header, so that it fails and reads no other figure if the columns are swapped."""
    top = [at for cell in table.header.cells[: columns[-1] + 1] for at in cell]
    header, figures = range(top[0], top[-1] + 1), [cells[at].span for at in columns]
    ends = [table.end] if table.end < len(document.tokens) else []
    return write_row_locator(document, header, cells[0].span, figures, ends)
