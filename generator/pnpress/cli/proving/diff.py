"""`pnpress diff`: what changed since an earlier version."""

from dataclasses import replace
from pathlib import Path

import click

from pnpress.changes.comparison import compare
from pnpress.changes.earlier import doubts, find_earlier
from pnpress.changes.formats import FORMATS
from pnpress.changes.manifest import make_manifest
from pnpress.cli.game_options import GameSource, game_options
from pnpress.cli.language_option import language_option
from pnpress.cli.terminal import print_findings, printable, progress_bar
from pnpress.kit.file_names import kit_folder
from pnpress.layout.pieces import draw_pieces


@click.command("diff")
@game_options
@language_option
@click.option("--since", required=True, metavar="OLD", help="A mark, a git ref or an earlier manifest.json.")
@click.option("--format", "form", type=click.Choice(list(FORMATS)), default="text", show_default=True)
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The kit's folder, where a bundled game's marks are kept.  [default: output/<game>]",
)
def command(source: GameSource, since: str, form: str, output: Path | None) -> None:
    """Say which cards, figures, tables and documents changed since an earlier version.

    It writes no files, and exits with 0 whether or not anything changed.
    """
    with progress_bar("Reading both versions") as progress:
        game = source.load()
        earlier = find_earlier(
            game, since, kit_folder(game, output), lambda path: replace(source, game=str(path)).load()
        )
        low_ink, draft = earlier.manifest.low_ink, earlier.manifest.draft
        drawing = draw_pieces(game, low_ink=low_ink, draft=draft, progress=progress)
        progress("Comparing", 0, 0)
        changes = compare(earlier.manifest, make_manifest(game, drawing.pieces))
    print_findings([*earlier.findings, *doubts(drawing.findings, "now")])
    report = FORMATS[form](changes, earlier)
    click.echo(report if form == "json" else printable(report))
