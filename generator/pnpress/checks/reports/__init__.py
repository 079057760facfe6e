"""Writes a check's result out: `text` for the terminal, `machine` for programs and CI, `page` as HTML."""

from typing import NamedTuple

from pnpress.checks.coverage import Coverage
from pnpress.checks.result import CheckResult
from pnpress.game.model import Game


class CheckedGame(NamedTuple):
    result: CheckResult
    game: Game | None = None
    """None for a game that would not load."""
    coverage: Coverage | None = None
