"""`pnpress new`: a game folder, from a spreadsheet, a bundled game or nothing."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import click

from pnpress.cli.game_options import GameSource, describe_columns, reading_options
from pnpress.cli.terminal import format_place, print_findings, say, short_path

_MOST_FILES_NAMED = 3
_ONE_ALONE = "Only spreadsheets can be joined. Give a link or a game as the only --from."


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--from",
    "games",
    metavar="GAME",
    multiple=True,
    help="A spreadsheet or a Google Sheet's link to grow from, or a game to copy. Repeat it for several "
    "spreadsheets.",
)
@click.option(
    "--rules",
    metavar="DOCUMENT",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A rulebook (Markdown, text, HTML, DOCX or PDF) to draft checks from.",
)
@reading_options
def command(folder: Path, games: tuple[str, ...], source: GameSource, rules: Path | None) -> None:
    """Start a game in DIR, with a game.yaml, a layout, a rules sheet and a CI workflow.

    A spreadsheet stays where it is, and the choices made for reading it are saved. Without --from, the game
    starts with a small deck of its own. No file is ever overwritten.
    """
    from pnpress.game.google_sheets import is_link

    folder = folder.resolve()
    if not any(map(is_link, games)):
        _start(folder, games, source, rules)
    elif len(games) > 1:
        raise click.UsageError(_ONE_ALONE)
    else:
        from pnpress.scaffold.from_link import copy_of_sheet

        with copy_of_sheet(games[0], folder) as copy:
            _start(folder, [str(copy)], source, rules, link=games[0])


def _start(
    folder: Path, names: Sequence[str], options: GameSource, rules: Path | None, link: str | None = None
) -> None:
    from pnpress.game.loader import find_game, is_game_file
    from pnpress.scaffold.from_game import copy_of_game
    from pnpress.scaffold.from_link import add_link
    from pnpress.scaffold.from_spreadsheet import STARTER, grown_game
    from pnpress.scaffold.several_files import choices_for_each, with_distinct_decks

    files = list(dict.fromkeys(find_game(name or STARTER) for name in names or [""]))
    if len(files) > 1 and any(map(is_game_file, files)):
        raise click.UsageError(_ONE_ALONE)
    chosen = zip(files, choices_for_each(files, dict(options.choices)), strict=True)
    games = with_distinct_decks([GameSource(str(file), tuple(own.items())).load() for file, own in chosen])
    game = games[0]
    if not is_game_file(game.file):
        new = grown_game(games, folder, rules and rules.resolve())
        print_findings([finding for each in games for finding in each.findings])
        say(*(line for each in games for line in describe_columns(each)), "")
    elif rules or options.choices:
        raise click.UsageError("A game is copied as it is; the other options are for a spreadsheet.")
    else:
        new = copy_of_game(game, folder)
    if link:
        add_link(new, game.file, link)
    written = new.write()
    shown = short_path(folder)
    say(f"Made {shown}:", *(f"  {line}" for line in _summary(written)), *new.remarks)
    if new.draft:
        say("", *new.draft.report(format_place))
    if rules and new.naming and new.naming.names:
        say(new.naming.summary(rules.name))
    quoted = f'"{shown}"' if " " in shown else shown
    say("", "Next:", *(f"  pnpress {step} {quoted}" for step in ("preview", "check", "build")))


def _summary(names: list[str]) -> list[str]:
    """Every file, but a folder of many as one line."""
    sizes = Counter(name.partition("/")[0] for name in names)
    lines = [
        name if sizes[top := name.partition("/")[0]] <= _MOST_FILES_NAMED else f"{top}/ ({sizes[top]} files)"
        for name in names
    ]
    return list(dict.fromkeys(lines))
