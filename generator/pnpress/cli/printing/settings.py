"""`pnpress settings`."""

from collections.abc import Mapping

import click

from pnpress.cli.print_options import as_flags, print_flags
from pnpress.cli.terminal import printable
from pnpress.kit.publish import publish_file
from pnpress.sheets.settings import read_settings, settings_bytes, settings_path


@click.command("settings")
@print_flags()
@click.option("--reset", is_flag=True, help="Forget everything that was saved before.")
def command(given: Mapping[str, str], reset: bool) -> None:
    """Save how you print, so that you need not type it again. With no flags, show what is saved."""
    values = ({} if reset else read_settings()) | dict(given)
    if given or reset:
        publish_file(settings_path().resolve(), settings_bytes(values))
    click.echo(as_flags(values) or "No settings are saved.")
    click.echo(f"{'Saved in' if given else 'File:'} {printable(str(settings_path()))}")
