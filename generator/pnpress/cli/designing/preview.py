"""`pnpress preview`: the kit in a browser, live as it is edited."""

import sys
import threading
import webbrowser
from pathlib import Path

import click

from pnpress.cli.game_options import GameSource, reading_options
from pnpress.cli.language_option import language_option
from pnpress.cli.print_options import print_options
from pnpress.cli.terminal import printable
from pnpress.kit.options import BuildOptions
from pnpress.preview.live.source import OpenGame
from pnpress.preview.web.server import DEFAULT_PORT, Site, listen, serve
from pnpress.sheets.setup import SheetSetup


@click.command("preview")
@click.argument("game", required=False)
@reading_options
@language_option
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"0 takes any free port.  [default: {DEFAULT_PORT}, or any free port]",
)
@click.option("--open/--no-open", "browse", default=None, help="Open a browser.  [default: at a terminal]")
@click.option("--read-only", is_flag=True, help="Only show the game: write no file.")
@print_options()
@click.option("--low-ink", is_flag=True, help="Use the look with white grounds.")
def command(
    source: GameSource,
    port: int | None,
    browse: bool | None,
    read_only: bool,
    setup: SheetSetup,
    low_ink: bool,
) -> None:
    """See and design the cards in a browser. Every save updates the page.

    Without GAME, the page takes a dropped spreadsheet and makes a game of it. Only this computer can reach
    the page. It writes the game's layouts, settings and new pictures when you edit them, and never a
    spreadsheet.
    """
    if source.game is None and source.choices:
        raise click.UsageError("The options for reading a spreadsheet need a GAME.")
    with listen(port) as socket:
        game = None if source.game is None else OpenGame.named(source.game, dict(source.choices))
        site = Site(game, BuildOptions(setup=setup, low_ink=low_ink), Path.cwd(), read_only=read_only)
        address = f"http://127.0.0.1:{socket.getsockname()[1]}/"
        click.echo(
            printable(f"Previewing {site.live.title} at {address}") if game else f"Start a game at {address}"
        )
        click.echo("Save a file to see the change. Ctrl-C stops." if game else "Ctrl-C stops.", err=True)
        if sys.stdout.isatty() if browse is None else browse:
            # Some browsers' launchers do not return until the window closes.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        serve(site, socket)
