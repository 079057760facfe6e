"""The GAME argument and the options for reading it, which most commands share."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import click

from pnpress.core.plurals import counted

if TYPE_CHECKING:
    from pnpress.game.model import Deck, Game


@dataclass(frozen=True, slots=True)
class GameSource:
    """All that it takes to read a game again: after an edit, or in another process."""

    game: str
    columns: tuple[tuple[str, str], ...] = ()
    ignore: tuple[str, ...] = ()
    overflow: str | None = None
    layout: str | None = None
    size: str | None = None
    keep: tuple[str, ...] = ()

    def load(self) -> "Game":
        from pnpress.cli.terminal import progress_bar
        from pnpress.game.loader import load_game

        with progress_bar("Reading the game"):
            return load_game(
                self.game,
                columns=dict(self.columns),
                ignore=self.ignore,
                keep=self.keep,
                overflow=self.overflow,
                layout=self.layout,
                size=self.size,
            )


def _role_pairs(
    ctx: click.Context, param: click.Parameter, given: tuple[str, ...]
) -> tuple[tuple[str, str], ...]:
    pairs = []
    for choice in given:
        role, _, column = choice.partition("=")
        if not role.strip() or not column.strip():
            raise click.BadParameter(f"`{choice}` is not ROLE=COLUMN, such as text=desc")
        pairs.append((role.strip().lower().replace("flavor", "flavour"), column.strip()))
    return tuple(pairs)


_READING_OPTIONS = (
    click.option(
        "--column",
        "columns",
        multiple=True,
        metavar="ROLE=COLUMN",
        callback=_role_pairs,
        help="Give a column a role: id, name, type, text, flavour, cost, art, count or back.",
    ),
    click.option("--ignore", multiple=True, metavar="NAME", help="Leave a column or a sheet off the cards."),
    click.option("--keep", multiple=True, metavar="NAME", help="Show a column or a sheet that is left off."),
    click.option(
        "--overflow",
        type=click.Choice(["error", "continue"]),
        help="What text that cannot fit does: stop the build, or flow on to more cards.",
    ),
    click.option(
        "--layout", metavar="NAME", help="The cards' layout: a bundled name, or a file in the game's folder."
    ),
    click.option("--size", metavar="SIZE", help="The cards' size: poker, tarot, 50x70mm and so on."),
)


def reading_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds the options, and turns them and the command's `game` parameter into one keyword, `source`."""

    @functools.wraps(command)
    def with_source(*args: Any, **given: Any) -> Any:
        names = ("game", "columns", "ignore", "overflow", "layout", "size", "keep")
        source = GameSource(**{name: given.pop(name) for name in names})
        return command(*args, source=source, **given)

    decorated: Callable[..., Any] = with_source
    for option in reversed(_READING_OPTIONS):
        decorated = option(decorated)
    return decorated


def game_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds GAME and the options for reading it. The command gets them as one keyword, `source`."""
    return click.argument("game")(reading_options(command))


def describe_columns(game: "Game") -> list[str]:
    """Lines that say which column went where, and which columns and sheets were left off."""
    from pnpress.cli.terminal import printable

    lines = [line for deck in game.decks.values() for line in describe_deck(deck)]
    if game.left_off:
        lines.append(
            "sheets left off: " + ", ".join(f"{name} ({why})" for name, why in game.left_off.items())
        )
    if game.left_off or any(deck.left_off for deck in game.decks.values()):
        lines.append("To change this, use --column ROLE=COLUMN, --ignore NAME or --keep NAME.")
    return [printable(line) for line in lines]


def describe_deck(deck: "Deck") -> list[str]:
    header = deck.columns
    parts = {
        "columns": [
            header[column] if column == role else f"{header[column]} as {role}"
            for role, column in deck.roles.items()
        ],
        "stats": [header[column] for column in deck.stats],
        "after the text": [header[column] for column in deck.extras],
        "left off": [f"{header[column]} ({why})" for column, why in deck.left_off.items()],
    }
    cards, rows = counted(deck.total, "card"), counted(len(deck.cards), "row")
    first = f"{cards} from {rows}" if "count" in deck.roles else f"{cards}, one a row (no count column)"
    return [
        f"{deck.name}: {first}",
        *(f"  {label}: {', '.join(names)}" for label, names in parts.items() if names),
    ]
