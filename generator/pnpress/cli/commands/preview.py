"""`pnpress preview`: the kit in a browser, live as it is edited."""

import sys
import threading
import webbrowser
from pathlib import Path

import click

from pnpress.cli.game_options import GameSource, game_options
from pnpress.cli.language_option import language_option
from pnpress.cli.print_options import print_options
from pnpress.cli.terminal import printable
from pnpress.kit.options import BuildOptions
from pnpress.preview.live.live_game import LiveGame
from pnpress.preview.web.server import DEFAULT_PORT, listen, serve
from pnpress.sheets.setup import SheetSetup


@click.command("preview")
@game_options
@language_option
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"0 takes any free port.  [default: {DEFAULT_PORT}, or any free port]",
)
@click.option("--open/--no-open", "browse", default=None, help="Open a browser.  [default: at a terminal]")
@print_options()
@click.option("--low-ink", is_flag=True, help="Use the look with white grounds.")
def command(
    source: GameSource, port: int | None, browse: bool | None, setup: SheetSetup, low_ink: bool
) -> None:
    """See the cards, sheets and documents in a browser. Every save updates the page.

    Only this computer can reach it, and it writes nothing in the game's folder.
    """
    with listen(port) as socket:
        live = LiveGame(source.load, Path(source.game), BuildOptions(setup=setup, low_ink=low_ink))
        address = f"http://127.0.0.1:{socket.getsockname()[1]}/"
        click.echo(printable(f"Previewing {live.title} at {address}"))
        click.echo("Save a file to see the change. Ctrl-C stops.", err=True)
        if sys.stdout.isatty() if browse is None else browse:
            # Some browsers' launchers do not return until the window closes.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        serve(live, socket)
