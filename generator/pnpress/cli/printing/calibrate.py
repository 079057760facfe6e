"""`pnpress calibrate`."""

import os
from io import BytesIO
from pathlib import Path

import click

from pnpress.cli.print_options import print_options
from pnpress.cli.terminal import printable
from pnpress.core.units import describe_size
from pnpress.kit.publish import publish_file
from pnpress.render.calibration_pages import calibration_pages
from pnpress.render.pdf import write_pdf
from pnpress.sheets.calibration import LEAST_PAPER
from pnpress.sheets.setup import SheetSetup


@click.command("calibrate")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    default=Path("output/calibration.pdf"),
    metavar="FILE",
    show_default=True,
    help="The PDF to write.",
)
@print_options("paper", "flip")
def command(output: Path, setup: SheetSetup) -> None:
    """Make a sheet that measures how far a printer shifts its backs, in the numbers of --back-offset."""
    if setup.paper.width < LEAST_PAPER[0] or setup.paper.height < LEAST_PAPER[1]:
        raise click.UsageError(f"the scales need paper of at least {describe_size(*LEAST_PAPER)}")
    if output.suffix.lower() != ".pdf" and os.path.lexists(output):
        raise click.UsageError(f"{printable(str(output))} is not a PDF, and -o would overwrite it")
    pdf = BytesIO()
    write_pdf(calibration_pages(setup.paper, setup.flip), pdf, title="Duplex calibration", duplex=setup.flip)
    publish_file(output, pdf.getvalue())
    click.echo(f"Wrote {printable(str(output))}")
    click.echo(f"Print it on both sides of one {setup.paper.name} sheet, flipping on the {setup.flip} edge.")
