"""All of a game's checks, its tables and its cards' print faults, in one run."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from pnpress.checks.plan import BAD_CHECK
from pnpress.checks.result import CheckOutcome, CheckResult
from pnpress.checks.sources import MISSING_SOURCE, Sources
from pnpress.checks.verdict import run_check
from pnpress.core.findings import CannotRunError, Finding, GameError, Rule, suggest
from pnpress.core.progress import Progress, silent
from pnpress.game.model import Deck, Game
from pnpress.game.scope import game_scope
from pnpress.game.tables import table_findings

if TYPE_CHECKING:
    from pnpress.layout.pieces import Drawing

NO_CHECKS = Rule(
    "no-checks",
    "warning",
    "The game has no checks, so nothing ties it to its rulebook. This fails under `--strict`.",
)


def check_game(
    game: Game,
    *,
    sources: Path | None = None,
    update_lock: bool = False,
    drawing: "Drawing | None" = None,
    progress: Progress = silent,
) -> CheckResult:
    """Faults are findings, not exceptions. Pass `drawing` if the cards have been laid out already."""
    progress("Running checks", 0, 0)
    result = check_rules(game, sources=sources, update_lock=update_lock)
    card_faults = drawing.findings if drawing else _card_faults(game, progress)
    findings = [*game.findings, *result.findings, *card_faults]
    if not game.spec.checks:
        hint = "add `checks:` to game.yaml, or draft them with `pnpress new DIR --from GAME --rules DOCUMENT`"
        findings.append(NO_CHECKS.at(game.file, "the game has no checks", hint))
    return replace(result, findings=tuple(dict.fromkeys(findings)))


def check_rules(game: Game, *, sources: Path | None = None, update_lock: bool = False) -> CheckResult:
    """The tables and the checks, without laying out a card."""
    if sources is not None and not sources.is_dir():
        hint = "`--sources` takes the folder that the documents are in"
        raise CannotRunError(MISSING_SOURCE.at(None, f"there is no folder {sources}", hint))
    scope, opened = game_scope(game), Sources(game, sources, updating=update_lock)
    outcomes = []
    first_use: dict[str, int] = {}
    for index, check in enumerate(game.spec.checks):
        if first_use.setdefault(check.name, index) == index:
            outcomes.append(run_check(game, index, scope, opened))
        else:
            message = f"two checks are called `{check.name}`"
            first = game.place("checks", first_use[check.name])
            finding = BAD_CHECK.at(game.place("checks", index), message, "rename one", related=(first,))
            outcomes.append(CheckOutcome(check.name, "error", findings=(finding,)))
    findings = [
        *opened.findings,
        *table_findings(game),
        *(finding for outcome in outcomes for finding in outcome.findings),
        *_deviation_faults(game),
        *([opened.update_lock()] if update_lock else opened.lock_findings()),
    ]
    decks = [deck for deck in game.decks.values() if deck.spec.output not in ("tokens", "tiles")]
    cards = sum(deck.total for deck in decks)
    return CheckResult(game.name, tuple(findings), tuple(outcomes), opened.origins, cards, _origins(decks))


def _card_faults(game: Game, progress: Progress) -> tuple[Finding, ...]:
    from pnpress.layout.pieces import draw_pieces

    try:
        return tuple(draw_pieces(game, progress=progress).findings)
    except GameError as error:
        return error.findings


def _deviation_faults(game: Game) -> Iterator[Finding]:
    names = [check.name for check in game.spec.checks]
    for number, deviation in enumerate(game.spec.deviations):
        if deviation.check not in names:
            place = game.place("deviations", number, "check")
            message = f"there is no check `{deviation.check}`"
            yield BAD_CHECK.at(place, message, suggest(deviation.check, names))
        if not deviation.reason.strip():
            place = game.place("deviations", number, "reason")
            yield BAD_CHECK.at(place, "the deviation gives no reason", "say why the two values differ")


def _origins(decks: list[Deck]) -> dict[str, int]:
    origins = Counter[str]()
    for deck in decks:
        for card in deck.cards:
            if card.count and (origin := card.fields.get("origin", "").strip().lower()):
                origins[origin] += card.count
    return dict(origins.most_common())
