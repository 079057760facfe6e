"""The GAME argument and the options for reading it, which most commands share."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import click

from pnpress.core.plurals import counted

if TYPE_CHECKING:
    from pnpress.game.model import Deck, Game

_LISTED_TOPICS = ("column", "markup", "rename")


@dataclass(frozen=True, slots=True)
class GameSource:
    """All that it takes to read a game again: after an edit, or in another process."""

    game: str
    choices: tuple[tuple[str, Any], ...] = ()
    """The reading options that were given, by their names as keywords of `pnpress.load`."""

    def load(self) -> "Game":
        from pnpress.cli.terminal import progress_bar
        from pnpress.game.loader import load_game

        choices = dict(self.choices)
        with progress_bar("Reading the game"):
            return load_game(self.game, columns=dict(choices.pop("columns", ())), **choices)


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


def _name_pairs(
    ctx: click.Context, param: click.Parameter, given: tuple[str, ...]
) -> tuple[tuple[str, str], ...]:
    pairs = [choice.rpartition("=") for choice in given]
    for old, sign, new in pairs:
        if not old.strip() or not new.strip():
            raise click.BadParameter(f"`{old}{sign}{new}` is not OLD=NEW, such as C=Attack")
    return tuple((old.strip(), new.strip()) for old, _, new in pairs)


_READING_OPTIONS = (
    click.option(
        "--column",
        "columns",
        multiple=True,
        metavar="ROLE=COLUMN",
        callback=_role_pairs,
        help="Give a column, or none, a role: id, name, type, text, flavour, cost, art, count or back.",
    ),
    click.option("--ignore", multiple=True, metavar="NAME", help="Leave a column or a sheet off the cards."),
    click.option("--keep", multiple=True, metavar="NAME", help="Show a column or a sheet that is left off."),
    click.option(
        "--rename",
        multiple=True,
        metavar="OLD=NEW",
        callback=_name_pairs,
        help="Read a column under another header, as in C=Attack.",
    ),
    click.option(
        "--overflow",
        type=click.Choice(["error", "continue"]),
        help="What text that cannot fit does: stop the build, or flow on to more cards.",
    ),
    click.option(
        "--layout", metavar="NAME", help="The cards' layout: a bundled name, or a file in the game's folder."
    ),
    click.option("--size", metavar="SIZE", help="The cards' size: poker, tarot, 50x70mm and so on."),
    click.option("--sheet", "sheets", multiple=True, metavar="NAME", help="Read only the sheets so named."),
    click.option(
        "--header",
        multiple=True,
        metavar="[SHEET=]ROW",
        help="The header's row; or two rows, as in 1-2; or left, blocks, counts or none.",
    ),
    click.option("--pieces", multiple=True, metavar="[SHEET=]KIND", help="Print as cards, tokens or tiles."),
    click.option("--split/--no-split", default=None, help="Whether each column is a deck of its own."),
    click.option(
        "--markup", multiple=True, metavar="NAME", help="The markup that cells use, such as html; or none."
    ),
    click.option("--pictures", metavar="FOLDER", help="The folder that holds the art."),
    click.option(
        "--skip-rows", multiple=True, metavar="KIND", help="Leave out rows: struck, hidden and so on."
    ),
    click.option(
        "--keep-rows", multiple=True, metavar="KIND", help="Print rows: lone, unfinished and so on."
    ),
    click.option("--encoding", metavar="NAME", help="The encoding of a text file, such as cp1250."),
    click.option(
        "--separator", metavar="SIGN", help='The sign between the cells of a CSV file: ";" or tab, say.'
    ),
    click.option("--private", is_flag=True, default=None, help="Keep left-off columns out of manifest.json."),
)
_CHOICES = (
    *("columns", "ignore", "keep", "overflow", "layout", "size", "sheets", "header", "pieces", "split"),
    *("markup", "pictures", "skip_rows", "keep_rows", "encoding", "separator", "private", "rename"),
)


def reading_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds the options, and turns them and the command's `game` parameter into one keyword, `source`."""

    @functools.wraps(command)
    def with_source(*args: Any, **given: Any) -> Any:
        choices = [(name, given.pop(name)) for name in _CHOICES]
        source = GameSource(
            given.pop("game", ""), tuple(pair for pair in choices if pair[1] not in (None, ()))
        )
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
    lines += [f"{each.what} ({each.why})" for each in game.decisions if each.topic == "pieces"]
    if game.left_off:
        lines.append(
            "sheets left off: " + ", ".join(f"{name} ({why})" for name, why in game.left_off.items())
        )
    if game.left_off or any(deck.left_off.keys() - deck.translations.keys() for deck in game.decks.values()):
        lines.append("To change this, use --column ROLE=COLUMN, --ignore NAME or --keep NAME.")
    if letter := next((each for deck in game.decks.values() for each in _lettered_stats(deck)), None):
        lines.append(f"To print a word in place of the letter {letter}, use --rename {letter}=WORD.")
    return [printable(line) for line in lines]


def _lettered_stats(deck: "Deck") -> list[str]:
    """The stats that are headed only by their place in a file with no header."""
    if not any(each.key == "header: none" for each in deck.decisions):
        return []
    return [
        deck.columns[column] for column in deck.stats if deck.columns[column] not in deck.spec.rename.values()
    ]


def describe_deck(deck: "Deck") -> list[str]:
    header, titles = deck.columns, deck.title_columns
    parts = {
        "columns": [
            header[column] if column == role else f"{header[column]} as {role}"
            for role, column in deck.roles.items()
        ],
        "stats": [header[column] for column in deck.stats],
        "after the text": [header[column] for column in deck.extras if column not in titles],
        "titles": [header[column] for column in titles],
        "translations": [header[column] for column in deck.left_off if column in deck.translations],
        "left off": [
            f"{header[column]} ({why})"
            for column, why in deck.left_off.items()
            if column not in deck.translations
        ],
        "markup": [each.what for each in deck.decisions if each.topic == "markup"],
        "renamed": [f"{old} to {new}" for old, new in deck.spec.rename.items()],
    }
    piece = {"tokens": "token", "tiles": "tile"}.get(deck.spec.output, "card")
    cards, rows = counted(deck.total, piece), counted(len(deck.cards), "row")
    first = f"{cards} from {rows}" if "count" in deck.roles else f"{cards}, one a row (no count column)"
    return [
        f"{deck.name}: {first}",
        *(f"  {label}: {', '.join(names)}" for label, names in parts.items() if names),
        *(f"  {each.what} ({each.why})" for each in deck.decisions if each.topic not in _LISTED_TOPICS),
    ]
