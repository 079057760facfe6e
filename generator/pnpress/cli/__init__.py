"""The command line. Each command is a thin module, imported only when it runs."""

import errno
import gc
import importlib
import io
import os
import sys
from contextlib import suppress
from typing import Any, NoReturn

import click

from pnpress.core.findings import CannotRunError, PnpressError

# The commands by package. The summaries are here so that `--help` imports none of them.
_GROUPS = {
    "printing": {
        "build": "Make a game's kit of PDFs.",
        "impose": "Put finished cards on sheets, from pictures or a PDF.",
        "box": "Make fold-up tuck boxes for a game's cards.",
        "export": "Make files for a print shop, a cutting machine or a virtual table.",
        "settings": "Save your paper and printer settings.",
        "calibrate": "Make a page that measures a printer's duplex error.",
    },
    "designing": {
        "new": "Start a game from a spreadsheet or a bundled game.",
        "preview": "See and design the cards in a browser.",
        "list": "Show a game's cards as they were read.",
        "icons": "Find icons by name.",
        "pull": "Refresh a game's copy of its Google Sheet.",
        "translate": "Write the sheets for translating a game.",
    },
    "proving": {
        "check": "Prove a game against its rulebook.",
        "draft": "Add checks to a game from its rulebook.",
        "lookup": "Print a value from a table or formula.",
        "diff": "Say what changed since an earlier version.",
        "odds": "Work out the exact chance of a draw.",
        "simulate": "Play a model of a game many times, to test its balance.",
    },
}
_MODULES = {name: f"pnpress.cli.{group}.{name}" for group, names in _GROUPS.items() for name in names}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = importlib.import_module(_MODULES[cmd_name]).command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for group, summaries in _GROUPS.items():
            with formatter.section(f"Commands for {group}"):
                formatter.write_dl(list(summaries.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except PnpressError as error:
            from pnpress.cli.terminal import print_findings

            print_findings(error.findings)
            ctx.exit(2 if isinstance(error, CannotRunError) else 1)
        except MemoryError:
            click.echo(
                "Out of memory. Every file is whole. Close other programs, or try less at once.", err=True
            )
            ctx.exit(2)
        except KeyboardInterrupt:
            click.echo("\nInterrupted. Every file is whole.", err=True)
            ctx.exit(2)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="pnpress", prog_name="pnpress")
def cli() -> None:
    """Print-and-play kits from card and rules data.

    GAME is a folder with a game.yaml, a spreadsheet, a Google Sheet's link, or the name of a bundled game.
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows defaults to a code page that cannot carry most card text.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    _tune_process()
    try:
        cli(prog_name="pnpress")
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        _stop_for_full_disk()
    finally:
        gc.freeze()


def _tune_process() -> None:
    """Settings for the whole process, which the Python API must leave to its caller."""
    # A deck is a great many small objects that all live to the end: looking for garbage among them
    # at the usual rate, and again on the way out, takes a fifth of a build.
    gc.set_threshold(1_000_000)
    # Or pydantic reads the metadata of every installed package, looking for plug-ins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    # Pillow keeps 32 MiB for the next picture. Asking the system afresh takes a sixth of a photo's time.
    os.environ.setdefault("PILLOW_BLOCK_SIZE", "1m")
    os.environ.setdefault("PILLOW_BLOCKS_MAX", "32")


def _stop_for_full_disk() -> NoReturn:
    with suppress(OSError):
        click.echo("The disk is full, so the output could not be written. Free some space.", err=True)
    # Python flushes both streams on the way out, and would fail again.
    for stream in (sys.stdout, sys.stderr):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(2)
