"""`pnpress check`: prove games against their source documents."""

from dataclasses import replace
from pathlib import Path
from typing import cast

import click

from pnpress.checks import reports
from pnpress.checks.result import CheckResult
from pnpress.cli.game_options import GameSource, reading_options
from pnpress.cli.print_options import print_options
from pnpress.cli.terminal import (
    format_finding,
    format_place,
    print_findings,
    printable,
    progress_bar,
    short_path,
    without_controls,
)
from pnpress.core.findings import CannotRunError, PnpressError
from pnpress.kit.preflight import check_kit
from pnpress.sheets.setup import SheetSetup


@click.command()
@click.argument("game", metavar="GAME...", nargs=-1, required=True)
@click.option(
    "--sources", type=click.Path(path_type=Path), metavar="DIR", help="The folder with the documents."
)
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json", "junit", "github"]),
    default="text",
    help="For people, for programs, for test reports, or as GitHub's annotations.",
)
@click.option("--strict", is_flag=True, help="Fail on warnings too, and on a game with no checks.")
@click.option("--update-lock", is_flag=True, help="Record the documents' figures in sources.lock.")
@click.option("--typeset", is_flag=True, help="Also fit each document to its pages. This needs Pango.")
@print_options("paper", "margin", "sides", "bleed")
@reading_options
@click.pass_context
def command(
    context: click.Context,
    source: GameSource,
    sources: Path | None,
    form: str,
    strict: bool,
    update_lock: bool,
    typeset: bool,
    setup: SheetSetup,
) -> None:
    """Prove each GAME against its rulebook, and find what would stop its build.

    Where a document is neither beside game.yaml nor in --sources, its figures come from sources.lock.
    """
    results, status = [], 0
    # One set of reading options serves every GAME.
    for game in cast("tuple[str, ...]", source.game):
        ran = True
        try:
            with progress_bar("Reading the game") as progress:
                loaded = replace(source, game=game).load()
                result = check_kit(
                    loaded,
                    sources=sources,
                    update_lock=update_lock,
                    setup=setup,
                    typeset=typeset,
                    progress=progress,
                )
        except PnpressError as error:
            result = CheckResult(_name_of(game), error.findings)
            ran = not isinstance(error, CannotRunError)
        results.append(result)
        status = max(status, int(not result.passed(strict=strict)) if ran else 2)

        if form == "text" or not ran:
            print_findings(result.findings, err=not ran)
        if form == "github":
            for line in reports.github_annotations(result, short_path, format_place):
                click.echo(without_controls(line))
        if ran:
            click.echo(printable(reports.summary(result, strict=strict)), err=form in ("json", "junit"))

    if form == "json":
        click.echo(reports.json_report(results, short_path, strict=strict))
    elif form == "junit":
        click.echo(
            reports.junit_report(results, lambda each: click.unstyle(format_finding(each)), strict=strict)
        )
    context.exit(status)


def _name_of(game: str) -> str:
    """What a game that would not load is called, as near as can be to its name if it had."""
    path = Path(game).absolute()
    return path.parent.name if path.name == "game.yaml" else path.stem if path.is_file() else path.name
