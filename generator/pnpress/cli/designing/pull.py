"""`pnpress pull`: refresh a game's copy of its Google Sheet."""

from contextlib import suppress
from pathlib import Path

import click

from pnpress.changes.comparison import compare
from pnpress.changes.earlier import Earlier
from pnpress.changes.formats import as_text
from pnpress.changes.manifest import Manifest, make_manifest
from pnpress.cli.terminal import print_findings, progress_bar, say
from pnpress.core.findings import GameError
from pnpress.game.google_sheets import is_link
from pnpress.game.loader import find_game, load_game
from pnpress.kit.linked_sheets import pull
from pnpress.layout.pieces import draw_pieces


@click.command("pull")
@click.argument("game")
def command(game: str) -> None:
    """Download the Google Sheets that GAME links to, and say which cards changed.

    If a download fails, the copy in the game's folder is left as it was.
    """
    if is_link(game):
        raise click.UsageError("GAME is a game's folder. Make one with `pnpress new DIR --from LINK`.")
    file, before = find_game(game), None
    with progress_bar("Downloading"):
        # The copy may be missing or faulty, and a pull is how that is mended.
        with suppress(GameError):
            before = _manifest(file)
        pulled = pull(file)
    print_findings(pulled.findings)
    if not pulled.refreshed:
        say("The sheet has not changed.")
        return
    say(f"Refreshed {', '.join(pulled.refreshed)}.")
    after = _manifest(file)
    if before:
        say("", as_text(compare(before, after), Earlier("manifest", "the last pull", before)))


def _manifest(file: Path) -> Manifest:
    game = load_game(file)
    return make_manifest(game, draw_pieces(game).pieces)
