"""The game's tables, decks and errata, as HTML."""

from collections.abc import Iterable, Mapping, Sequence

from markupsafe import Markup as Html

from pnpress.core.findings import GameError, Place, suggest
from pnpress.documents.compose.content import Content
from pnpress.expr.selection import Selection
from pnpress.expr.values import UNKNOWN_NAME, normalise, show
from pnpress.game.editions import printed_cells, printed_value, translated_heading, translated_value

_SHORT_CELL = 6


def game_table(
    content: Content, name: str, columns: Sequence[str], place: Place | None, *, across: bool = False
) -> Html:
    table = content.lookup(name, place)
    chosen = _choose(columns, list(dict.fromkeys([*table.keys, *table.columns])), name, place)
    rows = [[translated_value(content.game, row[column]) for column in chosen] for row in table.rows]
    cells = [[content.cell(cell) for cell in row] for row in rows]
    return _table_html([_heading(content, column) for column in chosen], rows, cells, across=across)


def deck_table(
    content: Content, name: str, columns: Sequence[str], filters: Mapping[str, str], place: Place | None
) -> Html:
    deck = content.deck(name, place)
    kept = Selection(deck).where((column, value.split(",")) for column, value in filters.items()).counts()
    usual = [role for role in ("name", "count", "text") if role in deck.roles]
    chosen = _choose(columns or usual, list(dict.fromkeys([*deck.columns, *deck.roles])), name, place)
    cards = [card for card in deck.cards if kept.get(card.id)]
    rows = [[printed_value(deck, card, column) for column in chosen] for card in cards]
    cells = [
        [content.cell(cell, printed_cells(card)) for cell in row]
        for card, row in zip(cards, rows, strict=True)
    ]
    roles = {"name": content.label("Name"), "count": content.label("Count"), "text": content.label("Text")}
    roles |= {"type": content.label("Type"), "cost": content.label("Cost")}
    headings = [roles.get(column.casefold()) or _heading(content, column) for column in chosen]
    return _table_html(headings, rows, cells, across=False)


def errata(content: Content) -> Html:
    entry = Html('<p class="erratum"><strong>{}.</strong> <span class="problem">{}</span> {}</p>\n')
    return Html().join(
        entry.format(content.cell(point.topic), content.cell(point.problem), content.cell(point.reading))
        for point in content.game.spec.errata
    )


def _choose(wanted: Sequence[str], columns: Sequence[str], owner: str, place: Place | None) -> list[str]:
    by_name = {normalise(column): column for column in columns}
    for name in wanted:
        if normalise(name) not in by_name:
            raise GameError(
                UNKNOWN_NAME.at(place, f"`{owner}` has no column `{name}`", suggest(name, columns))
            )
    return [by_name[normalise(name)] for name in wanted or columns]


def _heading(content: Content, column: str) -> str:
    return translated_heading(content.game, column.replace("-", " ").replace("_", " ").capitalize())


def _table_html(
    headings: Sequence[str],
    rows: Sequence[Sequence[object]],
    cells: Sequence[Sequence[Html]],
    *,
    across: bool,
) -> Html:
    """Columns of short values are centred."""
    short = [all(len(show(row[n])) <= _SHORT_CELL for row in rows) for n in range(len(headings))]

    def line(tag: str, values: Iterable[object], centred: Iterable[bool]) -> Html:
        parts = (
            Html('<{0} class="{1}">{2}</{0}>').format(tag, "short" if narrow else "long", value)
            for value, narrow in zip(values, centred, strict=True)
        )
        return Html().join(parts)

    if across:
        lines = [
            Html('<tr><th scope="row">{}</th>{}</tr>').format(
                heading, line("td" if n else "th", (row[n] for row in cells), [True] * len(cells))
            )
            for n, heading in enumerate(headings)
        ]
    else:
        lines = [Html("<tr>{}</tr>").format(line("th", headings, short))]
        lines += [Html("<tr>{}</tr>").format(line("td", row, short)) for row in cells]
    return Html("<table><thead>{}</thead><tbody>{}</tbody></table>\n").format(
        lines[0], Html().join(lines[1:])
    )
