"""`pnpress export`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from pnpress.cli.game_options import GameSource, describe_columns, game_options
from pnpress.cli.language_option import language_option
from pnpress.cli.terminal import print_findings, printable, progress_bar, short_path
from pnpress.export.exporter import export_game
from pnpress.export.options import ExportOptions
from pnpress.export.target import Option
from pnpress.export.targets import TARGETS

_Command = TypeVar("_Command", bound=Callable[..., None])
_HELP = """Make files for a print shop, a virtual table or a cutting machine.

\b
{targets}

A shop gets the card decks, and not the tokens, tiles and boards.
"""


def _options_by_name() -> dict[str, dict[str, Option[Any]]]:
    """Each option's name, to the targets that take it and their own form of it."""
    found: dict[str, dict[str, Option[Any]]] = {}
    for target in TARGETS.values():
        for option in target.options:
            found.setdefault(option.name, {})[target.name] = option
    return found


def _target_options(command: _Command) -> _Command:
    for forms in reversed(_options_by_name().values()):
        first = next(iter(forms.values()))
        defaults = [f"{form.default} for {name}" for name, form in forms.items() if form.default]
        shown = f"  [default: {'; '.join(defaults)}]" if defaults else ""
        described = f"{', '.join(forms)}: {first.help}.{shown}"
        command = click.option(first.flag, metavar=first.metavar, help=described)(command)
    return command


def _settings(target: str, typed: dict[str, str | None]) -> dict[str, Any]:
    settings = {}
    for name, forms in _options_by_name().items():
        if (text := typed[name]) is None:
            continue
        flag = next(iter(forms.values())).flag
        if target not in forms:
            raise click.UsageError(f"{flag} is only for --to {' or '.join(forms)}")
        try:
            settings[name] = forms[target].parse(text)
        except ValueError as error:
            raise click.BadParameter(printable(str(error)), param_hint=f"'{flag}'") from None
    return settings


@click.command(
    "export", help=_HELP.format(targets="\n".join(f"  {t.name:12} {t.summary}" for t in TARGETS.values()))
)
@game_options
@language_option
@click.option(
    "--to", "target", type=click.Choice(list(TARGETS)), required=True, help="Where the files are going."
)
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The folder to write in.  [default: output/<game>/<target>]",
)
@click.option("--deck", "decks", multiple=True, metavar="NAME", help="Export only this deck. Repeatable.")
@_target_options
def command(
    source: GameSource, target: str, output: Path | None, decks: tuple[str, ...], **typed: str | None
) -> None:
    options = ExportOptions(target, output, decks, _settings(target, typed))
    game = source.load()
    for line in describe_columns(game) if game.file.name != "game.yaml" else ():
        click.echo(line)
    with progress_bar() as progress:
        result = export_game(game, options, progress)
    print_findings(result.findings)
    for line in (f"Exported {game.title} to {short_path(result.folder)}", *result.summary):
        click.echo(printable(line))
