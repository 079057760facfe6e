"""Runs a game's checks for a build, as warnings. A game with none does not pay for importing the checker."""

from dataclasses import replace

from pnpress.core.findings import Finding
from pnpress.game.editions import original_of
from pnpress.game.model import Game


def build_warnings(game: Game) -> list[Finding]:
    """What `build` shows: whatever would fail `check`, as warnings, so that an experiment can be printed."""
    if not (game.spec.checks or game.spec.tables or game.spec.formulas):
        return []
    from pnpress.checks.runner import check_rules

    faults = (finding for finding in check_rules(original_of(game)).findings if finding.severity != "note")
    return [replace(finding, severity="warning") for finding in dict.fromkeys(faults)]
