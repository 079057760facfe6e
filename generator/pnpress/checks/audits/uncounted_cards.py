"""Finds the cards that no check counts, such as a new type in a game whose rulebook gives no total."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from pnpress.checks.drafting.model import DraftedCheck
from pnpress.checks.plan import BAD_CHECK, plan_check
from pnpress.checks.result import CheckResult
from pnpress.checks.tracing import trace
from pnpress.core.findings import Finding, GameError, Rule, suggest
from pnpress.core.plurals import counted
from pnpress.game.model import Card, Deck, Game
from pnpress.game.reading.decisions import some
from pnpress.game.scope import game_scope
from pnpress.game.spec.checks import CheckSpec, SourceSpec

UNCOUNTED_CARDS = Rule(
    "uncounted-cards",
    "warning",
    "A source `covers` a deck, but no check compares some of its cards with a rulebook. Add them to the "
    "rulebook and run `pnpress draft` again, or take the deck out of `covers`.",
)
_PLACES_GIVEN = 100


def uncounted_card_findings(game: Game, result: CheckResult) -> Iterator[Finding]:
    """None while a check cannot run, since its cards would be reported twice."""
    if any(check.status == "error" for check in result.checks):
        return
    guarded = _counted_cards(game)
    for source, spec in game.spec.sources.items():
        for index, name in enumerate(spec.covers):
            place = game.place("sources", source, "covers", index)
            if name not in game.spec.decks:
                yield BAD_CHECK.at(place, f"there is no deck `{name}`", suggest(name, game.spec.decks))
            elif (deck := game.decks.get(name)) and (cards := _left_out(deck, guarded)):
                copies = counted(sum(card.count for card in cards), "card")
                names = some([card.name or card.id for card in cards])
                hint = f"list them in {spec.file} and run `pnpress draft`; or take `{name}` out of `covers`"
                related = (*map(deck.place, cards[1:_PLACES_GIVEN]), place)
                message = f"no check counts {copies} of `{name}`: {names}"
                yield UNCOUNTED_CARDS.at(deck.place(cards[0]), message, hint, related=related)


def covered_decks(game: Game, checks: Sequence[DraftedCheck]) -> list[str]:
    """The decks whose every card is counted by some checks that are not yet in the game."""
    specs = [CheckSpec.model_validate({"name": check.name, **check.keys}) for check in checks]
    source = SourceSpec.model_validate({"file": "rules"})
    spec = game.spec.model_copy(update={"checks": specs, "sources": {"rules": source}})
    guarded = _counted_cards(replace(game, spec=spec))
    return [name for name, deck in game.decks.items() if deck.total and not _left_out(deck, guarded)]


def _left_out(deck: Deck, guarded: set[tuple[str, str]]) -> list[Card]:
    return [card for card in deck.cards if card.count and (deck.name, card.id) not in guarded]


def _counted_cards(game: Game) -> set[tuple[str, str]]:
    scope, guarded = game_scope(game), set[tuple[str, str]]()
    for index in (index for index, spec in enumerate(game.spec.checks) if spec.assert_ is None):
        with suppress(GameError):
            plan = plan_check(game, index, scope)
            for case in plan.cases:
                for expression in plan.expressions:
                    guarded |= trace(game, expression, case.within(scope)).counted
    return guarded
