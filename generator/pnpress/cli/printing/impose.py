"""`pnpress impose`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from pnpress.cli.print_options import describe_cut_files, print_options
from pnpress.cli.terminal import print_findings, printable, progress_bar, say, short_path
from pnpress.core.plurals import counted
from pnpress.impose import options
from pnpress.impose.imposer import impose
from pnpress.sheets.settings import PARSERS

_Command = Callable[..., None]


def _flag(
    name: str, metavar: str, parse: Callable[[str], object], summary: str
) -> Callable[[_Command], _Command]:
    def parsed(context: click.Context, flag: click.Parameter, text: str | None) -> object:
        try:
            return None if text is None else parse(text)
        except ValueError as error:
            raise click.BadParameter(printable(str(error))) from None

    return click.option(name, metavar=metavar, callback=parsed, help=summary)


@click.command("impose")
@click.argument("source", metavar="FOLDER|PDF", type=click.Path(path_type=Path))
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Where to write cards.pdf.  [default: output/<name>-sheets]",
)
@print_options()
@_flag("--size", "SIZE", options.parse_card_size, "A card after cutting, such as poker or 63x88.")
@_flag("--has-bleed", "MM", PARSERS["bleed"], "The bleed that the cards already have, or 0.")
@click.option(
    "--back", type=click.Path(path_type=Path), metavar="FILE", help="A picture for the cards' backs."
)
@click.option("--backs", type=click.Choice(options.BACKS), help="Which pages of a PDF are backs.")
@_flag("--pages", "PAGES", options.parse_pages, "The pages that hold cards, such as 2-7,9.")
@_flag("--grid", "COLUMNSxROWS", options.parse_grid, "The cards on each page, such as 3x3.")
@_flag("--gap", "X,Y", options.parse_lengths, "With --grid: the room between cards, in mm.  [default: 0]")
@_flag(
    "--origin", "X,Y", options.parse_lengths, "With --grid: the first card's top left.  [default: centred]"
)
@click.option("--lossless", is_flag=True, help="Store photo-like PNGs exactly. The PDF is much larger.")
def command(source: Path, pages: tuple[range, ...] | None, **flags: Any) -> None:
    """Put finished cards on sheets, from a folder of pictures or a PDF.

    It says what it found. Where it is unsure it stops, and names the flags that settle it.
    """
    asked = options.ImposeOptions(pages=pages or (), **flags)
    with progress_bar() as progress:
        result = impose(source, asked, progress)
    print_findings(result.findings)
    file, setup = result.file, asked.setup
    sheets = counted(file.sheets, "sheet") + ", both sides" * file.double_sided
    flip = f"; flip on the {setup.flip} edge" * file.double_sided
    say(
        *result.said,
        f"Wrote {short_path(result.folder / file.name)}: {file.contents} on {sheets}.",
        f"Print on {setup.paper.name} at 100%, not “fit to page”{flip}.",
        *describe_cut_files(result.cut_files),
    )
