"""`--language`, for the commands that can work on an edition."""

import functools
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import click

from pnpress.cli.game_options import GameSource


def language_option(command: Callable[..., Any]) -> Callable[..., Any]:
    """Goes below `game_options`, whose `source` then loads that edition."""

    @functools.wraps(command)
    def in_language(*args: Any, source: GameSource, language: str | None, **given: Any) -> Any:
        if language is not None:
            source = replace(source, choices=(*source.choices, ("language", language)))
        return command(*args, source=source, **given)

    help_text = "Use the edition in this language, such as de or pt-BR."
    return click.option("--language", metavar="TAG", help=help_text)(in_language)
