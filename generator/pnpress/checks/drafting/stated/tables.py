"""The counts in a table, read by its header."""

import re
from dataclasses import replace

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.stated.items import give_name, items_in
from pnpress.checks.drafting.stated.lines import Line, words_at
from pnpress.checks.drafting.stated.phrases import phrases_in
from pnpress.checks.drafting.stated.statements import (
    Number,
    Statement,
    add_up,
    label_words,
    literal_name,
    numbers_in,
)
from pnpress.checks.drafting.stated.sums import make_a_total
from pnpress.checks.drafting.words import (
    PIECES,
    Words,
    any_among,
    has_word,
    naming,
    piece_of,
    read_together,
    says_in_the_deck,
    telling,
)
from pnpress.checks.rulebooks.document import Document

_QUANTITIES = vocabulary.QUANTITY | vocabulary.COPIES | vocabulary.TOTALS | vocabulary.CARDS | {"tile", "x"}
_STARTS_A_QUANTITY = vocabulary.ROW_COPIES | {"distribution"}
_NUMBERS = frozenset({"no", "nr", "num", "number", "nummer", "numero"})
_NAMES = frozenset({"name", "nom", "title", "titel", "titre"})
_ONE_CARD = frozenset({"card", "karte", "carte", "carta"})
_NOT_NAMES = frozenset({"id", "code", "icon", "symbol", "image", "description", "effect", "note"})
_LEVELS = vocabulary.NUMBERED - {"phase", "fase", "stage"} | {"point", "power", "strength"}
_NAME_WORDS = 2
_ROWS_ON_ITS_SIDE = 5


def table_counts(
    document: Document, rows: list[Line], totals: set[int]
) -> dict[Line, list[Statement]] | None:
    """The counts in a table, by its header. None if it has no header, so that its rows are read as items.

    A column that adds up to one of the rulebook's `totals` holds counts, whatever its header.
    """
    top, body = rows[0], rows[1:]
    if not body and any(document.tokens[at].text == ":" for at in top.tokens):
        # As in "Players: 2-4 | Time: 30 min | Cards: 54".
        facts = [each for cell in top.cells for each in items_in(document, top, cell)]
        return {top: facts} if all(each.label for each in facts) else None
    header = [words_at(document, cell) for cell in top.cells]
    has_figures = [n for n in range(len(header) + 1) if _holds_counts(document, body, n)]
    if any_among(header[0], vocabulary.PLAYERS, {"round", "roll"}) and piece_of(header[0]) not in PIECES:
        is_a_list_of_facts = len(header[0]) > 1 or len(header) == 2
        return None if is_a_list_of_facts and _figure_in(document, top.cells[1]) else {}
    summed = [n for n in has_figures if n and make_a_total(_figures_down(document, rows, n), totals)]
    if len(summed) == 1 and _figures_down(document, [top], summed[0]) and len(header) > 2:
        # A PDF may wrap a header so that it is no longer a row of its table.
        return {
            row: _row(document, row, summed[0], [()] * len(header)) for row in rows if row.cells[summed[0] :]
        }
    columns = [n for n in has_figures if n < len(header) and _is_quantity(header[n], header[0])]
    signed = (n for n in has_figures if _cell_text(document, top, n) == "#")
    columns = columns or [n for n in signed if n or _ends_in_a_total(document, rows[-1])]
    if not columns and not any(_figure_in(document, cell) for cell in top.cells):
        likely = [
            n
            for n in has_figures
            if 0 < n < len(header)
            and (
                has_word(header[n][:1], _STARTS_A_QUANTITY)
                or make_a_total(_figures_down(document, body, n), totals)
            )
        ]
        columns = likely if len(likely) == 1 else []
    columns = [n for n in columns if not _numbers_the_rows(document, header[n : n + 1], body, n)]
    if _are_not_totals(header, columns):
        return {}
    width = header.index(header[0], 1) if header.count(header[0]) > 1 else 0
    if columns and width > columns[0] and header[:width] == header[width : 2 * width]:
        return {row: _side_by_side(document, row, columns[0], header[:width]) for row in body}
    if columns:
        header += [()]
        # Under "Card", the 4 of "4 Storm" is part of a name.
        columns = [n for n in columns if n or not has_word(header[n], _ONE_CARD)] or columns
        column = next((n for n in columns if any_among(header[n], vocabulary.TOTALS)), columns[0])
        return {row: _row(document, row, column, header) for row in body if column < len(row.cells)}
    sideways = [
        row for row in body if len(row.cells) > 2 and _is_quantity(words_at(document, row.cells[0]), ())
    ]
    if sideways and len(rows) <= _ROWS_ON_ITS_SIDE:
        return {sideways[0]: _across(document, top.cells[1:], sideways[0], 1)}
    if any(_figure_in(document, cell) for cell in top.cells) or not body:
        is_by_players = any_among(top.words, vocabulary.PLAYERS, {"p"}) and piece_of(top.words) not in PIECES
        return {} if is_by_players else None
    if len(body) == 1 and top.section == "components" and len(has_figures) == len(header):
        is_bare = not naming(word for word in body[0].words if not word.text.isdigit())
        if is_bare:
            return {body[0]: _across(document, top.cells, body[0], 0)}
    # A header that says nothing of quantity, over bare figures, heads costs, points or the like.
    return {} if any(not _has_words(document, body[0].cells[n : n + 1]) for n in has_figures) else None


def _numbers_the_rows(document: Document, header: list[Words], rows: list[Line], column: int) -> bool:
    """Under "No." or "Number", figures that go up by one are the cards' own numbers."""
    cells = [row.cells[column] for row in rows if column < len(row.cells) and row.cells[column]]
    values = [int(each.value) for cell in cells if (each := _figure_in(document, cell)) and each.is_plain]
    is_vague = all(word.among(_NUMBERS, vocabulary.CARDS) for words in header for word in words)
    is_vague &= not any(has_word(words, {"cards"}) for words in header)
    return is_vague and len(values) > 2 and values == list(range(values[0], values[0] + len(values)))


def _ends_in_a_total(document: Document, last: Line) -> bool:
    """A first column under `#` is usually the cards' own numbers, but those have no total."""
    words = words_at(document, [at for cell in last.cells[1:] for at in cell])
    return (
        any_among(words, vocabulary.TOTALS)
        and not telling(words)
        and bool(_figure_in(document, last.cells[0]))
    )


def _are_not_totals(header: list[Words], columns: list[int]) -> bool:
    """Whether the figures are to be multiplied, as under Cards and Copies, or are limits for each rarity."""
    headers = [header[n] for n in columns if n < len(header)]
    if any(any_among(words, vocabulary.TOTALS) for words in headers):
        return False
    copies = [words for words in headers if any_among(words, vocabulary.COPIES)]
    is_of_kinds = any_among(header[0], vocabulary.KINDS)
    is_a_limit = is_of_kinds and any(has_word(words, vocabulary.EACH) for words in copies)
    return is_a_limit or (is_of_kinds and 0 < len(copies) < len(headers))


def _cell_text(document: Document, row: Line, column: int) -> str:
    """As it is typed, for a cell such as `#` that has no tokens."""
    cells = re.split(
        r"[|\t]", document.lines[document.tokens[row.tokens[0]].line - 1].strip().removeprefix("|")
    )
    return cells[column].strip(" *") if column < len(cells) else ""


def _is_quantity(header: Words, first_header: Words) -> bool:
    if says_in_the_deck(header) or [word.text for word in header] in (["how", "many"], ["included"]):
        return True
    sizes = {"size"} if any_among((*header, *first_header), vocabulary.DECKS) else set()
    others = (
        vocabulary.DECKS,
        vocabulary.WHOLE_GAME,
        vocabulary.EACH,
        vocabulary.PLAYERS,
        vocabulary.IN,
        {"included"},
    )
    return any_among(header, _QUANTITIES, sizes) and all(
        word.is_link or word.among(_QUANTITIES, sizes, *others) for word in header
    )


def _figure_in(document: Document, cell: list[int]) -> Number | None:
    """The figure that a cell starts with."""
    return next((each for each in numbers_in(document, cell[:12]) if each.span.start <= cell[0] + 1), None)


def _holds_counts(document: Document, rows: list[Line], column: int) -> bool:
    cells = [row.cells[column] for row in rows if column < len(row.cells) and row.cells[column]]
    values = [number.value for cell in cells if (number := _figure_in(document, cell))]
    numbers_the_rows = column == 0 and len(values) > 2 and values == [str(n + 1) for n in range(len(values))]
    return len(values) >= max(1, len(cells) / 3) and not numbers_the_rows


def _figures_down(document: Document, rows: list[Line], column: int) -> list[str]:
    """Less that of a last row for the total."""
    cells = [
        row.cells[column] for row in rows if column < len(row.cells) and not _is_the_total(document, row)
    ]
    return [number.value for cell in cells if cell and (number := _figure_in(document, cell))]


def _is_the_total(document: Document, row: Line) -> bool:
    """A card may be called Total Eclipse."""
    return any_among(row.words[:1], vocabulary.TOTALS) and not telling(words_at(document, row.cells[0]))


def _has_words(document: Document, cells: list[list[int]]) -> bool:
    return any(document.tokens[at].kind == "word" for cell in cells for at in cell)


def _side_by_side(document: Document, row: Line, column: int, header: list[Words]) -> list[Statement]:
    """A row of a table that repeats its columns to save room."""
    found = []
    for start in range(0, len(row.cells) - column, len(header)):
        part = replace(row, cells=row.cells[start : start + len(header)])
        found += _row(document, part, column, header) if part.cells[column] else []
    for statement in found:
        statement.line = row
    return found


def _row(document: Document, row: Line, column: int, header: list[Words]) -> list[Statement]:
    texts = {
        n: cell
        for n, cell in enumerate(row.cells[: len(header)])
        if n != column and _has_words(document, [cell])
    }
    # Under "Tier", a bare 2 is a name.
    is_numbered = column > 0 and len(row.cells[0]) == 1 and any_among(header[0], _LEVELS)
    is_literal = (
        column > 0 and has_word(header[0], _ONE_CARD, _NAMES) and literal_name(document, row.cells[0])
    )
    if (is_numbered or is_literal) and not any(n < column for n in texts):
        texts[0] = row.cells[0]
    nameless = Statement(row, range(0), "", [], ())
    counts = items_in(document, row, row.cells[column], nameless)
    if not texts or not counts:
        return []
    named = _name_column(sorted(texts), column, header)
    phrases = phrases_in(document, texts[named])
    name = phrases[0].tokens if phrases and not is_literal else texts[named]
    statement = counts[0]
    statement.words = tuple(word for word in statement.words if not naming([word]))
    give_name(document, statement, name)
    if is_numbered and named == 0:
        statement.literal = ""
        statement.words = read_together((*header[0], *statement.words))
    if phrases[1:] and "(" in phrases[1].marks:
        statement.remark = label_words(document, phrases[1].tokens)
    if any_among(header[column], vocabulary.EACH) and not any_among(header[column], vocabulary.DECKS):
        statement.each = ()
    kinds = [
        words_at(document, cell)
        for n, cell in texts.items()
        if n < named and not any_among(header[n], _NOT_NAMES)
    ]
    statement.context, statement.parent, statement.is_marked = (*kinds, header[named]), None, True
    notes = [
        each
        for n, cell in texts.items()
        if n > max(column, named)
        for each in items_in(document, row, cell, statement)
    ]
    # One figure in a description is about the rules, but several bare items are a breakdown of the count.
    is_a_breakdown = add_up(notes, statement) or (len(notes) > 1 and all(map(_is_bare, notes)))
    bracket = [at for at in texts[named] if at > name[-1]] if name else []
    # Beside a few cards, a bracket is as likely to be what each one costs.
    parts = items_in(document, row, bracket, statement) if bracket and not statement.is_few else []
    return [
        statement,
        *(each for each in counts[1:] if each.parent is statement),
        *(parts if add_up(parts, statement) else []),
        *(notes if is_a_breakdown else []),
        *_shares(document, statement, header),
    ]


def _name_column(columns: list[int], quantity: int, header: list[Words]) -> int:
    """Which of some columns says what a row counts. After the figure, "Cards" only lists the row's cards."""

    def oddness(column: int) -> int:
        words = header[column]
        is_of_pieces = not naming(words) and piece_of(words) is not None
        if any_among(words, _NAMES) or (
            is_of_pieces and not (column > quantity and has_word(words, {"cards"}))
        ):
            return 0
        return 2 if any_among(words, _NOT_NAMES) else 1

    return min(columns, key=oddness)


def _is_bare(note: Statement) -> bool:
    return not note.rest and len(naming(note.words)) <= _NAME_WORDS


def _shares(document: Document, total: Statement, header: list[Words]) -> list[Statement]:
    """The row's other figures, each named by its column, if they add up to its total."""
    shares = [
        Statement(total.line, number.span, number.value, total.label, words, parent=total, is_marked=True)
        for words, cell in zip(header, total.line.cells, strict=False)
        if len(cell) == 1 and cell[0] not in total.figure and (number := _figure_in(document, cell))
        if number.is_plain and words
    ]
    return shares if add_up(shares, total) else []


def _across(document: Document, names: list[list[int]], row: Line, first: int) -> list[Statement]:
    """A table on its side, with the names along the top."""
    found = []
    for name, cell in zip(names, row.cells[first:], strict=False):
        if _has_words(document, [name]) and (number := _figure_in(document, cell)):
            found.append(Statement(row, number.span, number.value, [], label_words(document, name)))
            found[-1].is_marked, found[-1].is_one_figure = True, number.is_plain
    return found
