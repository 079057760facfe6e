"""`pnpress check`: prove games against their source documents."""

import re
from dataclasses import replace
from pathlib import Path
from typing import cast

import click

from pnpress.checks.coverage import measure_coverage
from pnpress.checks.reports import CheckedGame, machine, text
from pnpress.checks.result import CheckResult
from pnpress.cli.game_options import GameSource, reading_options
from pnpress.cli.language_option import language_option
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
from pnpress.core.files import write_whole
from pnpress.core.findings import CannotRunError, PnpressError, Rule
from pnpress.game.editions import original_of
from pnpress.kit.preflight import check_kit
from pnpress.sheets.setup import SheetSetup

CANNOT_REPORT = Rule(
    "cannot-report",
    "error",
    "`check --output` could not write its report. It will not overwrite any file but an earlier report.",
)
_DOCUMENTS = ("json", "junit", "html")
_REPORT = re.compile(
    rb'\A\Z|\A\{\s+"findings": \[|<testsuites name="pnpress"|<meta name="generator" content="pnpress check">'
)
_REPORT_OPENING = 400


@click.command()
@click.argument("game", metavar="GAME...", nargs=-1, required=True)
@click.option(
    "--sources", type=click.Path(path_type=Path), metavar="DIR", help="The folder with the documents."
)
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json", "junit", "github", "html"]),
    default="text",
    help="For people, for programs, for test reports, as GitHub's annotations, or as a marked-up rulebook.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Write the HTML, JSON or JUnit report here.",
)
@click.option("--coverage", is_flag=True, help="List what no check guards, and the numbers that none reads.")
@click.option("--strict", is_flag=True, help="Fail on warnings too, and on a game with no checks.")
@click.option("--update-lock", is_flag=True, help="Record the documents' figures in sources.lock.")
@click.option("--typeset", is_flag=True, help="Also fit each document to its pages. This needs Pango.")
@print_options("paper", "margin", "sides", "bleed")
@reading_options
@language_option
@click.pass_context
def command(
    context: click.Context,
    source: GameSource,
    sources: Path | None,
    form: str,
    output: Path | None,
    coverage: bool,
    strict: bool,
    update_lock: bool,
    typeset: bool,
    setup: SheetSetup,
) -> None:
    """Prove each GAME against its rulebook, and find what would stop its build.

    Where a document is neither beside game.yaml nor in --sources, its figures come from sources.lock.
    """
    if output and form not in _DOCUMENTS:
        raise click.UsageError("--output is for --format html, json or junit.")
    checked: list[CheckedGame] = []
    status = 0
    # One set of reading options serves every GAME.
    for game in cast("tuple[str, ...]", source.game):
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
                covered = (
                    measure_coverage(original_of(loaded), result, progress)
                    if coverage or form == "html"
                    else None
                )
            checked.append(CheckedGame(result, original_of(loaded), covered))
        except PnpressError as error:
            checked.append(CheckedGame(CheckResult(_name_of(game), error.findings)))
            if isinstance(error, CannotRunError):
                print_findings(error.findings)
                status = 2
                continue
        status = max(status, int(not checked[-1].result.passed(strict=strict)))
        _show(checked[-1], form, strict)

    if form in _DOCUMENTS:
        report = _report(checked, form, strict, coverage)
        _save(report, output) if output else click.echo(report)
    context.exit(status)


def _show(checked: CheckedGame, form: str, strict: bool) -> None:
    result = checked.result
    if form == "text":
        print_findings(result.findings, err=False)
    if form == "github":
        for line in machine.github_annotations(result, short_path, format_place):
            click.echo(without_controls(line))
    click.echo(printable(text.summary(result, strict=strict)), err=form in _DOCUMENTS)
    if checked.coverage and form not in ("json", "html"):
        for line in text.coverage_lines(result, checked.coverage, format_place):
            click.echo(printable(line), err=form in _DOCUMENTS)


def _report(checked: list[CheckedGame], form: str, strict: bool, coverage: bool) -> str:
    results = [each.result for each in checked]
    if form == "json":
        coverages = [each.coverage for each in checked if coverage]
        return machine.json_report(results, short_path, strict=strict, coverages=coverages)
    if form == "junit":
        return machine.junit_report(results, lambda each: click.unstyle(format_finding(each)), strict=strict)
    from pnpress.checks.reports.page import html_report

    return html_report(checked, format_place, strict=strict)


def _save(report: str, output: Path) -> None:
    """An earlier report is replaced, but no other file: a rulebook too may be HTML, and a deck JSON."""
    try:
        if output.exists():
            with output.open("rb") as file:
                if not _REPORT.search(file.read(_REPORT_OPENING)):
                    message = "it is not an earlier report, so it was left as it is"
                    raise CannotRunError(CANNOT_REPORT.at(output, message, "choose another name"))
        write_whole(output, f"{report}\n".encode(errors="replace"))
    except OSError as error:
        raise CannotRunError(CANNOT_REPORT.at(output, f"cannot write the report: {error.strerror}")) from None
    click.echo(printable(f"Wrote {short_path(output)}"), err=True)


def _name_of(game: str) -> str:
    """What a game that would not load is called, as near as can be to its name if it had."""
    path = Path(game).absolute()
    return path.parent.name if path.name == "game.yaml" else path.stem if path.is_file() else path.name
