"""`pnpress new`: a game folder, from a spreadsheet, a bundled game or nothing."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

import click

from pnpress.cli.game_options import GameSource, describe_columns, reading_options
from pnpress.cli.terminal import format_place, print_findings, say, short_path

_MOST_FILES_NAMED = 3


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--from",
    "game",
    metavar="GAME",
    default="",
    help="A spreadsheet or a Google Sheet's link to grow from, or a game to copy.",
)
@click.option(
    "--rules",
    metavar="DOCUMENT",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A rulebook (Markdown, text, HTML, DOCX or PDF) to draft checks from.",
)
@reading_options
def command(folder: Path, source: GameSource, rules: Path | None) -> None:
    """Start a game in DIR, with a game.yaml, a layout, a rules sheet and a CI workflow.

    A spreadsheet stays where it is, and the choices made for reading it are saved. Without --from, the game
    starts with a small deck of its own. No file is ever overwritten.
    """
    from pnpress.game.google_sheets import is_link

    folder = folder.resolve()
    if is_link(source.game):
        from pnpress.scaffold.from_link import copy_of_sheet

        with copy_of_sheet(source.game, folder) as copy:
            _start(folder, replace(source, game=str(copy)), rules, link=source.game)
    else:
        _start(folder, source, rules)


def _start(folder: Path, source: GameSource, rules: Path | None, link: str | None = None) -> None:
    from pnpress.game.loader import is_game_file
    from pnpress.scaffold.from_game import copy_of_game
    from pnpress.scaffold.from_link import add_link
    from pnpress.scaffold.from_spreadsheet import STARTER, grown_game

    game = replace(source, game=source.game or str(STARTER)).load()
    if not is_game_file(game.file):
        new = grown_game(game, folder, rules and rules.resolve())
        print_findings(game.findings)
        say(*describe_columns(game), "")
    elif rules or source != GameSource(source.game):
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
