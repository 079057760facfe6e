"""`pnpress box`."""

from pathlib import Path

import click

from pnpress.cli.game_options import GameSource, game_options
from pnpress.cli.language_option import language_option
from pnpress.cli.print_options import print_options
from pnpress.cli.terminal import print_findings, printable, progress_bar, short_path
from pnpress.core.units import MM
from pnpress.game.spec.box import THICKEST_FILM, THINNEST_FILM, parse_thickness
from pnpress.kit.boxes.maker import describe_box, make_boxes
from pnpress.kit.boxes.options import box_options
from pnpress.kit.boxes.packing import DEFAULT_THICKNESS
from pnpress.kit.file_names import BOXES, kit_folder
from pnpress.kit.inputs import game_inputs
from pnpress.kit.publish import publishing
from pnpress.sheets.setup import SheetSetup


def _thickness(context: click.Context, flag: click.Parameter, text: str | None) -> str | None:
    try:
        if text is not None:
            parse_thickness(text)
    except ValueError as error:
        raise click.BadParameter(printable(str(error))) from None
    return text


@click.command("box")
@game_options
@language_option
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="PATH",
    help=f"A PDF to write, or a folder for {BOXES}.  [default: output/<game>]",
)
@print_options("paper", "margin")
@click.option(
    "--thickness",
    metavar="MM",
    callback=_thickness,
    help=f"One card, unsleeved. Measure a stack and divide.  [default: {DEFAULT_THICKNESS / MM:g}]",
)
@click.option("--sleeves/--no-sleeves", default=None, help="Make room for sleeves.")
@click.option(
    "--sleeve-microns",
    type=click.IntRange(THINNEST_FILM, THICKEST_FILM),
    metavar="N",
    help="The sleeves' film, as their packet says; implies --sleeves.  [default: 100]",
)
@click.option("--deck", "decks", multiple=True, metavar="NAME", help="Box only this deck. Repeatable.")
@click.option("--per-deck", is_flag=True, default=None, help="Give each deck a box of its own.")
@click.option("--low-ink", is_flag=True, help="Use the look with white grounds.")
@click.option("--title", metavar="TEXT", help="The box's title, in place of the game's.")
@click.option(
    "--art",
    type=click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path),
    metavar="FILE",
    help="A picture to cover the front.",
)
@click.option("--title-on-art/--no-title-on-art", default=None, help="Whether the title is set over the art.")
def command(
    source: GameSource,
    output: Path | None,
    setup: SheetSetup,
    low_ink: bool,
    art: Path | None,
    **keys: object,
) -> None:
    """Make fold-up tuck boxes for a game's cards: as few as will fit the paper, one to a page.

    These options override the `box` of game.yaml.
    """
    changes = {key: value for key, value in keys.items() if value not in (None, ())}
    if keys["sleeves"] is False:
        changes["sleeve_microns"] = None
    game = source.load()
    options = box_options(game, setup, low_ink=low_ink, art=art, **changes)
    path = (output or kit_folder(game, None) / BOXES).absolute()
    named_by_user = output is not None and path.suffix.lower() == ".pdf"
    if path.suffix.lower() != ".pdf":
        path /= BOXES
    with progress_bar() as progress:
        made = make_boxes(game, options, progress)
    with publishing(path.parent, "box", inputs=[*game_inputs(game), *filter(None, [art])]) as stage:
        stage.write(path.name, made.pdf, lasting=named_by_user)
        stage.commit()
    print_findings([*made.findings, *stage.findings])
    click.echo(printable(f"Wrote {short_path(path)}"))
    for number, box in enumerate(made.boxes, 1):
        contents = ", ".join(f"{lot.deck} {lot.cards:,}" for lot in box.lots)
        click.echo(printable(f"  box {number}: {describe_box(box, options.stock)} ({contents})"))
    click.echo(f"Print on {setup.paper.name} card, on one side, at 100%, not “fit to page”.")
