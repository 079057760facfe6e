"""The flags that say how a maker prints, and the saved settings that stand behind them."""

from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from typing import TYPE_CHECKING, Any

import click

from pnpress.cli.terminal import printable, short_path
from pnpress.core.plurals import counted
from pnpress.sheets.settings import PARSERS, read_settings, settings_path, sheet_setup

if TYPE_CHECKING:
    from pnpress.kit.options import CutFile

_FLAGS = {
    "paper": ("PAPER", "a4, letter, a3, a5, a6, legal, tabloid, or a size such as 13x19in.  [default: a4]"),
    "margin": ("MM", "The paper's edge that the printer cannot reach.  [default: 5]"),
    "sides": (
        "duplex|fronts|fold",
        "Backs on the reverse, no backs, or backs across a fold.  [default: duplex]",
    ),
    "flip": ("long|short", "The edge that the printer turns the sheet over.  [default: long]"),
    "back-offset": ("X,Y", "Move backs right and down, in mm, as `calibrate` measures."),
    "bleed": ("MM", "Bleed round each card, in place of butting them."),
    "marks": (
        "crop|silhouette",
        "Cut marks, or a Silhouette machine's marks with DXF and SVG cut files.  [default: crop]",
    ),
}
_Command = Callable[..., None]


def print_flags(*keys: str) -> Callable[[_Command], _Command]:
    """Adds these flags, or all of them. The command gets `given`: those that were typed, as valid text."""
    keys = keys or tuple(_FLAGS)

    def decorate(function: _Command) -> _Command:
        @wraps(function)
        def command(**arguments: Any) -> None:
            typed = {key: arguments.pop(key.replace("-", "_")) for key in keys}
            function(given={key: text for key, text in typed.items() if text is not None}, **arguments)

        for key in reversed(keys):
            metavar, summary = _FLAGS[key]
            click.option(f"--{key}", metavar=metavar, help=summary, callback=_validate)(command)
        return command

    return decorate


def print_options(*keys: str) -> Callable[[_Command], _Command]:
    """As `print_flags`, but the command gets `setup`: a SheetSetup of the flags over the saved settings."""

    def decorate(function: _Command) -> _Command:
        @wraps(function)
        def command(given: Mapping[str, str], **arguments: Any) -> None:
            function(setup=sheet_setup(_with_saved(given, keys or tuple(_FLAGS))), **arguments)

        return print_flags(*keys)(command)

    return decorate


def as_flags(values: Mapping[str, str]) -> str:
    return printable(" ".join(f"--{key} {text}" for key, text in values.items()))


def describe_cut_files(files: "Sequence[CutFile]") -> list[str]:
    lines = [
        f"  {file.name}.dxf and .svg, for {counted(file.sheets, 'sheet')}: {file.place}" for file in files
    ]
    return ["Cut files, each named on the sheets that it cuts:", *lines] if lines else []


def _with_saved(given: Mapping[str, str], keys: tuple[str, ...]) -> dict[str, str]:
    saved = {key: text for key, text in read_settings().items() if key in keys and key not in given}
    if (saved | dict(given)).get("sides", "duplex").strip().lower() != "duplex":
        saved.pop("back-offset", None)
        if "back-offset" in given:
            click.echo("--back-offset has no effect: only duplex sheets have a reverse to move.", err=True)
    if saved:
        click.echo(
            f"Using your settings ({printable(short_path(settings_path()))}): {as_flags(saved)}", err=True
        )
    return saved | dict(given)


def _validate(context: click.Context, flag: click.Parameter, text: str | None) -> str | None:
    if text is not None:
        try:
            PARSERS[flag.opts[0].removeprefix("--")](text)
        except ValueError as error:
            raise click.BadParameter(printable(str(error))) from None
    return text
