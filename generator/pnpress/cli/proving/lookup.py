"""`pnpress lookup`: one value from a table or formula."""

import click

from pnpress.cli.game_options import GameSource, game_options
from pnpress.cli.terminal import printable
from pnpress.expr.values import Row, figure, normalise, show, unknown
from pnpress.game.tables import Formula, Table, load_tables


# Unknown options pass, so that a key may be negative.
@click.command("lookup", context_settings={"ignore_unknown_options": True})
@game_options
@click.argument("name", metavar="TABLE", required=False)
@click.argument("words", metavar="KEY... [COLUMN]", nargs=-1)
def command(source: GameSource, name: str | None, words: tuple[str, ...]) -> None:
    """Print a value from a table or formula.

    With no COLUMN, it prints each column of the row; with no KEY, the whole table; and with no TABLE,
    what there is to look up. A figure's name prints the figure.
    """
    game = source.load()
    tables = load_tables(game)
    named = {normalise(name): table for name, table in tables.items()}
    figures = {normalise(name): text for name, text in game.spec.figures.items()}
    if name is None:
        lines = [_usage(table) for table in tables.values()] or [f"{game.title} has no tables or formulas."]
    elif table := named.get(normalise(name)):
        lines = _answer(table, words) if words else _whole(table)
    elif normalise(name) in figures and not words:
        lines = [show(figure(figures[normalise(name)]))]
    else:
        raise unknown(f"{game.title} has no table or formula `{name}`", name, tables)
    click.echo(printable("\n".join(lines)))


def _usage(table: Table | Formula) -> str:
    columns = [f"[{'|'.join(table.columns)}]"] if table.columns[1:] else []
    return " ".join([table.name, *(normalise(key).upper() for key in table.keys), *columns])


def _answer(table: Table | Formula, words: tuple[str, ...]) -> list[str]:
    if isinstance(table, Table) and words[1:]:
        # A key of several words needs no quotation marks.
        if " ".join(words) in table:
            words = (" ".join(words),)
        elif " ".join(words[:-1]) in table:
            words = (" ".join(words[:-1]), words[-1])
    value = table(*words)
    if isinstance(value, Row):
        return [f"{column}: {show(cell)}" for column, cell in value.items()]
    return [show(value)]


def _whole(table: Table | Formula) -> list[str]:
    columns = list(dict.fromkeys([*table.keys, *table.columns]))
    rows = [columns, *([show(row[column]) for column in columns] for row in table)]
    widths = [max(map(len, cells)) for cells in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
