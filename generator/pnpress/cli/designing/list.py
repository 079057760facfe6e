"""`pnpress list`: a game's cards, as they were read."""

import json
from typing import TYPE_CHECKING

import click

from pnpress.cli.game_options import GameSource, describe_columns, game_options
from pnpress.cli.language_option import language_option
from pnpress.cli.reading_report import reading_report
from pnpress.cli.terminal import print_findings, printable
from pnpress.game.editions import card_faults, printed_cells, printed_value

if TYPE_CHECKING:
    from pnpress.game.model import Deck

_WIDEST_CELL = 48


@click.command("list")
@game_options
@language_option
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text", show_default=True)
def command(source: GameSource, form: str) -> None:
    """Show a game's cards as they were read, and which column went where."""
    game = source.load()
    cards = (card for deck in game.decks.values() for card in deck.cards)
    print_findings([*game.findings, *(fault for card in cards for fault in card_faults(card))])
    if form == "json":
        decks = {name: _records(deck) for name, deck in game.decks.items()}
        click.echo(
            json.dumps({"decks": decks, "reading": reading_report(game)}, indent=2, ensure_ascii=False)
        )
        return
    for deck in game.decks.values():
        click.echo(printable("\n".join([deck.title, *_table(deck), ""])))
    click.echo("\n".join(describe_columns(game)))


def _records(deck: "Deck") -> list[dict[str, object]]:
    own = ("id", "name", "count")
    used = {deck.roles.get(role) for role in own}
    # A column called `name` that is not the card's name must not take its key.
    keys = {
        column: f"{column} (column)" if column in own else column
        for column in deck.columns
        if column not in used
    }
    return [
        {"id": card.id, "name": printed_value(deck, card, "name"), "count": card.count}
        | {key: printed_cells(card)[column] for column, key in keys.items()}
        for card in deck.cards
    ]


def _table(deck: "Deck") -> list[str]:
    roles = [role for role in ("name", "type", "cost", "text") if role in deck.roles]
    rows = [["count", "id", *roles]]
    rows += [
        [str(card.count), card.id, *(_cut(printed_value(deck, card, role)) for role in roles)]
        for card in deck.cards
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(["", row[0].rjust(widths[0]), *map(str.ljust, row[1:], widths[1:])]).rstrip()
        for row in rows
    ]


def _cut(cell: str) -> str:
    line = " ".join(cell.split())
    return line if len(line) <= _WIDEST_CELL else line[: _WIDEST_CELL - 1] + "…"
