"""Print-and-play kits from card and rules data, checked against the rulebook.

What is exported here is the whole public API; docs/reference/python.md describes it. Everything is imported
late, so that the command line starts quickly.
"""

from __future__ import annotations

import importlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pnpress.checks.result import CheckOutcome, CheckResult
    from pnpress.core.findings import CannotRunError, Finding, GameError, PnpressError
    from pnpress.game.model import Card, Deck, Game
    from pnpress.kit.options import BuildResult

__all__ = [
    "BuildResult",
    "CannotRunError",
    "Card",
    "CheckOutcome",
    "CheckResult",
    "Deck",
    "Finding",
    "Game",
    "GameError",
    "PnpressError",
    "build",
    "check",
    "load",
]
_HOMES = {
    **dict.fromkeys(("CannotRunError", "Finding", "GameError", "PnpressError"), "core.findings"),
    **dict.fromkeys(("Card", "Deck", "Game"), "game.model"),
    **dict.fromkeys(("CheckOutcome", "CheckResult"), "checks.result"),
    "BuildResult": "kit.options",
}


def load(
    game: str | Path,
    *,
    columns: Mapping[str, str] | None = None,
    ignore: Sequence[str] = (),
    keep: Sequence[str] = (),
    overflow: str | None = None,
    layout: str | None = None,
    size: str | None = None,
    sheets: Sequence[str] = (),
    header: int | str | Sequence[str] = (),
    pieces: str | Sequence[str] = (),
    split: bool | None = None,
    markup: Sequence[str] = (),
    pictures: str | None = None,
    skip_rows: Sequence[str] = (),
    keep_rows: Sequence[str] = (),
    encoding: str | None = None,
    separator: str | None = None,
    rename: Mapping[str, str] | None = None,
    private: bool = False,
    language: str | None = None,
) -> Game:
    """Reads a game's folder, a spreadsheet or a bundled game. Raises `GameError` with every fault."""
    from pnpress.game.loader import load_game

    if overflow not in (None, "error", "continue"):
        raise ValueError(f"`overflow` is `error` or `continue`, not `{overflow}`")
    return load_game(
        game,
        columns=columns or {},
        ignore=_several(ignore),
        keep=_several(keep),
        overflow=overflow,
        layout=layout,
        size=size,
        sheets=_several(sheets),
        header=_several(header),
        pieces=_several(pieces),
        split=split,
        markup=_several(markup),
        pictures=pictures,
        skip_rows=_several(skip_rows),
        keep_rows=_several(keep_rows),
        encoding=encoding,
        separator=separator,
        rename=tuple((rename or {}).items()),
        private=private,
        language=language,
    )


def check(
    game: Game | str | Path, *, sources: str | Path | None = None, update_lock: bool = False
) -> CheckResult:
    """Runs a game's checks, and finds what would stop its build. What fails is in the result, not raised."""
    from pnpress.kit.preflight import check_kit

    return check_kit(_loaded(game), sources=_path(sources), update_lock=update_lock)


def build(
    game: Game | str | Path,
    output: str | Path | None = None,
    *,
    paper: str | None = None,
    margin: float | str | None = None,
    sides: str | None = None,
    flip: str | None = None,
    bleed: float | str | None = None,
    back_offset: tuple[float, float] | None = None,
    low_ink: bool = False,
    decks: Sequence[str] = (),
    only: Sequence[str] = (),
    players: int | None = None,
    results: str | Path | None = None,
    mark: str | None = None,
    since: str | Path | None = None,
    draft: bool = False,
    lossless: bool = False,
    marks: str | None = None,
    language: str | None = None,
) -> BuildResult:
    """Makes the kit. The keywords are the flags of `pnpress build`; saved settings are not read."""
    from pnpress.kit.builder import build_kit
    from pnpress.kit.options import BuildOptions
    from pnpress.sheets.settings import sheet_setup

    offset = back_offset and ",".join(map(str, back_offset))
    flags = {
        "paper": paper,
        "margin": margin,
        "sides": sides,
        "flip": flip,
        "bleed": bleed,
        "back-offset": offset,
        "marks": marks,
    }
    options = BuildOptions(
        output=_path(output),
        setup=sheet_setup({flag: str(value) for flag, value in flags.items() if value is not None}),
        decks=_several(decks),
        only=_several(only),
        low_ink=low_ink,
        players=players,
        results=_path(results),
        mark=mark,
        since=None if since is None else str(since),
        draft=draft,
        lossless=lossless,
    )
    return build_kit(_loaded(game, language), options)


def _loaded(game: Game | str | Path, language: str | None = None) -> Game:
    if isinstance(game, str | Path):
        return load(game, language=language)
    if language is None:
        return game
    from pnpress.game.editions.making import in_language

    return in_language(game, language)


def _several(values: int | str | Sequence[str]) -> tuple[str, ...]:
    """One value given by itself is not a list of its letters."""
    return (str(values),) if isinstance(values, int | str) else tuple(values)


def _path(path: str | Path | None) -> Path | None:
    return None if path is None else Path(path)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'pnpress' has no attribute {name!r}")
    return getattr(importlib.import_module(f"pnpress.{_HOMES[name]}"), name)
