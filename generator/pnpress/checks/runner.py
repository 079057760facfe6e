"""Runs all of a game's checks and audits, and tests its tables. Faults are findings, not exceptions."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from pnpress.checks.originals import newer_originals
from pnpress.checks.plan import BAD_CHECK
from pnpress.checks.result import CheckOutcome, CheckResult
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.sources import MISSING_SOURCE, Sources
from pnpress.checks.verdict import run_check
from pnpress.core.findings import CannotRunError, Finding, Rule, suggest
from pnpress.game.model import Deck, Game
from pnpress.game.scope import game_scope
from pnpress.game.tables import table_findings

NO_CHECKS = Rule(
    "no-checks",
    "warning",
    "The game has no checks, so nothing ties it to its rulebook. This fails under `--strict`.",
)


def check_game(game: Game, *, sources: Path | None = None, update_lock: bool = False) -> CheckResult:
    """`check_rules`, with the findings from reading the game and the audits that a build skips."""
    result = check_rules(game, sources=sources, update_lock=update_lock)
    findings = [*game.findings, *result.findings, *newer_originals(result.documents.values())]
    if game.spec.audit.typed_numbers:
        from pnpress.checks.audits.typed_numbers import typed_number_findings

        findings += typed_number_findings(game)
    if any((each.unchecked, each.harmless) != (None, None) for each in game.spec.sources.values()):
        from pnpress.checks.audits.unchecked_counts import unchecked_count_findings

        findings += unchecked_count_findings(game, result)
    if any(source.covers for source in game.spec.sources.values()):
        from pnpress.checks.audits.uncounted_cards import uncounted_card_findings

        findings += uncounted_card_findings(game, result)
    if any(source.names or source.lists or source.quotes for source in game.spec.sources.values()):
        from pnpress.checks.audits.named_cards import named_card_findings

        findings += named_card_findings(game, result.documents)
    if not game.spec.checks:
        hint = "add `checks:` to game.yaml, or draft them with `pnpress draft GAME --rules DOCUMENT`"
        findings.append(NO_CHECKS.at(game.file, "the game has no checks", hint))
    return replace(result, findings=tuple(dict.fromkeys(findings)))


def check_rules(
    game: Game,
    *,
    sources: Path | None = None,
    update_lock: bool = False,
    documents: Mapping[str, Document] = {},
) -> CheckResult:
    """The tables, the checks and the lock. `documents` has any sources that were read already."""
    if sources is not None and not sources.is_dir():
        hint = "`--sources` takes the folder that the documents are in"
        raise CannotRunError(MISSING_SOURCE.at(None, f"there is no folder {sources}", hint))
    scope, opened = game_scope(game), Sources(game, sources, updating=update_lock, given=documents)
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
        *opened.stated_card_findings(),
        *([opened.update_lock()] if update_lock else opened.lock_findings()),
    ]
    decks = [deck for deck in game.decks.values() if deck.spec.output not in ("tokens", "tiles")]
    cards = sum(deck.total for deck in decks)
    return CheckResult(
        game.name, tuple(findings), tuple(outcomes), opened.origins, cards, _origins(decks), opened.documents
    )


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
