"""`pnpress export`."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click

from pnpress.cli.game_options import GameSource, describe_columns, game_options
from pnpress.cli.language_option import language_option
from pnpress.cli.terminal import print_findings, printable, progress_bar, short_path
from pnpress.export.exporter import export_game
from pnpress.export.options import LEAST_DPI, MOST_DPI, TARGETS, ExportOptions
from pnpress.sheets.settings import PARSERS

_TARGETS_OF = {"dpi": ("png", "tts"), "bleed": ("png",), "icc": ("drivethru",), "base_url": ("tts",)}


def _bleed(context: click.Context, flag: click.Parameter, text: str | None) -> float | None:
    try:
        return None if text is None else float(PARSERS["bleed"](text))
    except ValueError as error:
        raise click.BadParameter(printable(str(error))) from None


def _base_url(context: click.Context, flag: click.Parameter, text: str | None) -> str | None:
    if text is None:
        return None
    try:
        url = urlsplit(text)
        usable = url.scheme in ("http", "https") and url.hostname
    except ValueError:
        usable = False
    if not usable or not text.isprintable() or set(text) & set(" ?#"):
        raise click.BadParameter(
            "give a folder's address, such as https://example.com/cards/, with no ? or #"
        )
    return text


@click.command("export")
@game_options
@language_option
@click.option("--to", "target", type=click.Choice(TARGETS), required=True, help="Where the files are going.")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The folder to write in.  [default: output/<game>/<target>]",
)
@click.option("--deck", "decks", multiple=True, metavar="NAME", help="Export only this deck. Repeatable.")
@click.option(
    "--dpi",
    type=click.IntRange(LEAST_DPI, MOST_DPI),
    metavar="N",
    help="png, tts: pixels to an inch.  [default: 300; 200 for tts]",
)
@click.option("--bleed", metavar="MM", callback=_bleed, help="png: bleed round each image.  [default: 0]")
@click.option(
    "--icc",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="drivethru: the shop's CMYK profile.",
)
@click.option("--base-url", metavar="URL", callback=_base_url, help="tts: where you will host the images.")
def command(source: GameSource, **flags: Any) -> None:
    """Make files for a print shop or Tabletop Simulator.

    \b
      png          one image a design
      tts          sheets and a saved object for Tabletop Simulator
      drivethru    a CMYK press file for DriveThruCards
      gamecrafter  images with bleed for The Game Crafter
      mpc          images with bleed for MakePlayingCards

    A shop gets the card decks, and not the tokens and tiles.
    """
    options = ExportOptions(**flags)
    for key, targets in _TARGETS_OF.items():
        if flags[key] is not None and options.target not in targets:
            raise click.UsageError(f"--{key.replace('_', '-')} is only for --to {' or '.join(targets)}")
    game = source.load()
    for line in describe_columns(game) if game.file.name != "game.yaml" else ():
        click.echo(line)
    with progress_bar() as progress:
        result = export_game(game, options, progress)
    print_findings(result.findings)
    for line in (f"Exported {game.title} to {short_path(result.folder)}", *result.summary):
        click.echo(printable(line))
