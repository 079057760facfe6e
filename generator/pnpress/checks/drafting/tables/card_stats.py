"""Checks for the cards' own figures, where a rulebook has a table of cards with their costs or points."""

from collections import Counter
from collections.abc import Iterator

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.counted.subjects import as_name, quoted
from pnpress.checks.drafting.model import DraftedCheck
from pnpress.checks.drafting.stated.lines import Line
from pnpress.checks.drafting.tables.printed import Cell, PrintedTable, printed_tables, row_check
from pnpress.checks.drafting.words import Words, any_among, within, words_of
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.locator_writing import locator_text, reads_only
from pnpress.core.names import slug
from pnpress.game.model import Card, Deck, Game

_FEWEST_CARDS = 3
_MOST_CARDS = 200


def stat_checks(game: Game, document: Document, lines: list[Line]) -> Iterator[DraftedCheck]:
    """One check for each row. The table must name the cards, and head its columns as the deck does."""
    rows = [line for line in lines if len(line.cells) > 1 and line.section != "aside"]
    tables = [each for each in printed_tables(document, rows) if _may_list_cards(each)]
    for deck in game.decks.values() if tables else ():
        uses = Counter(slug(card.name) for card in deck.cards)
        by_name = {
            slug(card.name): card for card in deck.cards if uses[slug(card.name)] == 1 and slug(card.name)
        }
        # A second table of the same figures may be for a variant, or for the cards once upgraded.
        read: set[tuple[str, str]] = set()
        for table in tables:
            pairs = [(cells, card) for cells in table.rows if (card := by_name.get(slug(cells[0].text)))]
            if len(pairs) < max(_FEWEST_CARDS, len(table.rows) / 2):
                continue
            columns = _columns(deck, table.header, document.language)
            for cells, card in pairs:
                own = {at: key for at, key in columns.items() if _is_comparable(cells[at], card.fields[key])}
                own = {at: key for at, key in own.items() if (card.id, key) not in read}
                read.update((card.id, key) for key in own.values())
                if own and (check := _check(document, deck, card, table, cells, own)):
                    yield check


def _may_list_cards(table: PrintedTable) -> bool:
    is_regular = all(len(cells) == len(table.header) for cells in table.rows)
    return is_regular and not table.is_across and _FEWEST_CARDS <= len(table.rows) <= _MOST_CARDS


def _columns(deck: Deck, header: list[Words], language: str) -> dict[int, str]:
    """The table's columns that have the very words of one of the deck's. Counts have checks of their own."""
    printed = [key for key in deck.columns if key in (*deck.stats, *deck.extras, deck.roles.get("cost"))]
    own = {key: words_of(deck.columns[key], language) for key in printed}
    return {
        at: key
        for at, words in enumerate(header)
        if at and words and header.count(words) == 1
        if not any_among(words, vocabulary.QUANTITY, vocabulary.COPIES, vocabulary.TOTALS, vocabulary.CARDS)
        for key in printed
        if own[key] and within(words, own[key]) and within(own[key], words)
    }


def _is_comparable(cell: Cell, own: str) -> bool:
    """`2 gold` and `1 per Fish` say more than a figure does."""
    return cell.number is not None and cell.text.isdecimal() and own.isdecimal()


def _check(
    document: Document,
    deck: Deck,
    card: Card,
    table: PrintedTable,
    cells: list[Cell],
    columns: dict[int, str],
) -> DraftedCheck | None:
    """It starts after the header, so that it fails and reads no other figure if the columns are swapped."""
    read = [cells[at] for at in columns]
    top = [at for cell in table.header_tokens[: max(columns) + 1] for at in cell]
    header = range(top[0], top[-1] + 1)
    figures = [cell.span for cell in read]
    row = locator_text(document, range(cells[0].span.start, figures[-1].stop), figures, cells[0].span)
    if not row or not (after := locator_text(document, header, (), header)):
        return None
    if not reads_only(document, keys := {"after": after, "row": row}, figures):
        return None
    equals = [f"card({as_name(deck.name)}, {quoted(card.name)}).{as_name(key)}" for key in columns.values()]
    ours = [card.fields[key] for key in columns.values()]
    return row_check(document, f"{card.name} stats", {**keys, "equals": equals}, read, ours)
