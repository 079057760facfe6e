"""`pnpress box`."""

from pathlib import Path

import click

from pnpress.cli.game_options import GameSource, game_options
from pnpress.cli.language_option import language_option
from pnpress.cli.print_options import print_options
from pnpress.cli.terminal import print_findings, printable, progress_bar, short_path
from pnpress.core.units import MM, parse_length
from pnpress.kit.boxes.maker import BoxOptions, describe_box, make_boxes
from pnpress.kit.boxes.packing import DEFAULT_FILM, Stock
from pnpress.kit.file_names import kit_folder
from pnpress.kit.inputs import game_inputs
from pnpress.kit.publish import publishing
from pnpress.sheets.setup import SheetSetup

_FILE_NAME = "tuck-boxes.pdf"
_THINNEST, _THICKEST = 0.05, 5


def _thickness(context: click.Context, flag: click.Parameter, text: str) -> float:
    try:
        points = parse_length(text)
    except ValueError as error:
        raise click.BadParameter(printable(str(error))) from None
    if not _THINNEST * MM <= points <= _THICKEST * MM:
        raise click.BadParameter(f"one card is from {_THINNEST} to {_THICKEST} mm thick, such as 0.3")
    return points


@click.command("box")
@game_options
@language_option
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="PATH",
    help=f"A PDF to write, or a folder for {_FILE_NAME}.  [default: output/<game>]",
)
@print_options("paper", "margin")
@click.option(
    "--thickness",
    metavar="MM",
    default=f"{Stock().thickness / MM:g}",
    show_default=True,
    callback=_thickness,
    help="One card, unsleeved. Measure a stack and divide.",
)
@click.option("--sleeves", is_flag=True, help="Make room for sleeves.")
@click.option(
    "--sleeve-microns",
    type=click.IntRange(10, 500),
    metavar="N",
    help="The sleeves' film, as their packet says; implies --sleeves.  [default: 100]",
)
@click.option("--deck", "decks", multiple=True, metavar="NAME", help="Box only this deck. Repeatable.")
@click.option("--per-deck", is_flag=True, help="Give each deck a box of its own.")
@click.option("--low-ink", is_flag=True, help="Use the look with white grounds.")
def command(
    source: GameSource,
    output: Path | None,
    setup: SheetSetup,
    thickness: float,
    sleeves: bool,
    sleeve_microns: int | None,
    decks: tuple[str, ...],
    per_deck: bool,
    low_ink: bool,
) -> None:
    """Make fold-up tuck boxes for a game's cards: as few as will fit the paper, one to a page."""
    film = sleeve_microns * MM / 1000 if sleeve_microns else DEFAULT_FILM if sleeves else None
    options = BoxOptions(setup, Stock(thickness, film), decks, per_deck, low_ink)
    game = source.load()
    path = (output or kit_folder(game, None) / _FILE_NAME).absolute()
    named_by_user = output is not None and path.suffix.lower() == ".pdf"
    if path.suffix.lower() != ".pdf":
        path /= _FILE_NAME
    with progress_bar() as progress:
        made = make_boxes(game, options, progress)
    with publishing(path.parent, "box", inputs=game_inputs(game)) as stage:
        stage.write(path.name, made.pdf, lasting=named_by_user)
        stage.commit()
    print_findings([*made.findings, *stage.findings])
    click.echo(printable(f"Wrote {short_path(path)}"))
    for number, box in enumerate(made.boxes, 1):
        contents = ", ".join(f"{lot.deck} {lot.cards:,}" for lot in box.lots)
        click.echo(printable(f"  box {number}: {describe_box(box, options.stock)} ({contents})"))
    click.echo(f"Print on {setup.paper.name} card, on one side, at 100%, not “fit to page”.")
