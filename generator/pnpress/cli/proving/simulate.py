"""`pnpress simulate`: plays a model of a game many times, and reports its balance."""

from dataclasses import replace
from pathlib import Path

import click

from pnpress.cli.game_options import GameSource, game_options
from pnpress.cli.print_options import print_options
from pnpress.cli.terminal import print_findings, printable, progress_bar, short_path
from pnpress.core.findings import has_errors
from pnpress.game.model import Game
from pnpress.kit.file_names import kit_folder
from pnpress.kit.inputs import game_inputs
from pnpress.kit.publish import publishing
from pnpress.playtest import Box
from pnpress.playtest.contents import box_of_manifest
from pnpress.playtest.report.data import as_json
from pnpress.playtest.report.text import as_text
from pnpress.playtest.simulation import Request, simulate
from pnpress.sheets.setup import SheetSetup

_FILE_NAME = "playtest.pdf"


def _option_pairs(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    pairs = [text.partition("=") for text in given]
    for name, sign, _ in pairs:
        if not sign:
            raise click.BadParameter(printable(f"`{name}` is not NAME=VALUE, such as bots=careful"))
    return {name.strip(): value.strip() for name, _, value in pairs}


def _seconds(ctx: click.Context, param: click.Parameter, seconds: float) -> float:
    if not 0 < seconds <= 86_400:
        raise click.BadParameter("give a number of seconds, above 0 and up to a day")
    return seconds


@click.command("simulate")
@game_options
@click.option("--model", metavar="FILE", help="A Python file or folder that you trust, or a bundled model.")
@click.option(
    "--players", multiple=True, metavar="N", help="A count, or a range such as 2..4.  [default: every count]"
)
@click.option(
    "--games",
    type=click.IntRange(min=1),
    metavar="N",
    help="How many games in all, shared between the player counts.  [default: 1000 for each]",
)
@click.option("--seed", type=click.IntRange(min=0), default=1, show_default=True, metavar="N")
@click.option(
    "--option",
    "options",
    multiple=True,
    metavar="NAME=VALUE",
    callback=_option_pairs,
    help="Choose among the model's options, such as its bots. Repeatable.",
)
@click.option("--since", metavar="OLD", help="Also play a mark, a git ref or an earlier manifest.json.")
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text", show_default=True)
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="PATH",
    help=f"A PDF to write, or a folder for {_FILE_NAME}.  [default: output/<game>]",
)
@print_options("paper")
@click.option("--jobs", type=click.IntRange(1, 256), metavar="N", help="Processes.  [default: one a core]")
@click.option(
    "--timeout",
    type=float,
    default=Request().timeout,
    show_default=True,
    metavar="SECONDS",
    callback=_seconds,
    help="How long one game may take.",
)
def command(
    source: GameSource,
    model: str | None,
    players: tuple[str, ...],
    games: int | None,
    seed: int,
    options: dict[str, str],
    since: str | None,
    form: str,
    output: Path | None,
    setup: SheetSetup,
    jobs: int | None,
    timeout: float,
) -> None:
    """Play a model of the game many times, and report who wins, how soon, and with which cards.

    A model is code: only a bundled one, or one that you name with --model, is run. The exit status is 1 if
    the results miss a target in game.yaml.
    """
    counts = [count for text in players for count in text.split(",")]
    request = Request(model, counts, games, seed, options, jobs, timeout)
    with progress_bar("Reading the game") as progress:
        game = source.load()
        path = kit_folder(game, output)
        if path.suffix.lower() != ".pdf" or output is None:
            path /= _FILE_NAME
        earlier = None if since is None else _earlier_box(source, game, since, path.parent)
        simulation = simulate(game, request, earlier, progress)
        progress("Drawing the charts", 0, 0)
        from pnpress.playtest.report.pdf import as_pdf

        pdf = as_pdf(simulation, game, setup.paper.width, setup.paper.height)
    # The results come first, so that a folder that cannot be written does not lose them.
    click.echo(as_json(simulation) if form == "json" else printable(as_text(simulation)))
    print_findings([*game.findings, *simulation.findings])
    with publishing(path.parent, "simulate", inputs=game_inputs(game)) as stage:
        stage.write(path.name, pdf, lasting=True)
        stage.commit()
    click.echo(printable(f"Wrote {short_path(path)}"), err=form == "json")
    if has_errors(simulation.findings):
        raise SystemExit(1)


def _earlier_box(source: GameSource, game: Game, since: str, kit: Path) -> tuple[str, Box]:
    from pnpress.changes.earlier import find_earlier

    earlier = find_earlier(game, since, kit, lambda path: replace(source, game=str(path)).load())
    return earlier.label, box_of_manifest(earlier.manifest)
