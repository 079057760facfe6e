"""Picks the cards of a deck that are most likely to break a layout."""

from collections.abc import Callable, Iterable, Sequence

from pnpress.core.findings import Finding
from pnpress.game.editions import printed_value
from pnpress.game.model import Card, Deck

HAS_FINDINGS = "Has findings"
_MOST_FAULTY = 3


def hardest_cards(
    deck: Deck, cards: Sequence[Card], findings: Iterable[Finding] = ()
) -> list[tuple[Card, list[str]]]:
    """Each of the hardest of `cards` once, with every reason that it is hard."""
    shown = [column for column in deck.columns if column not in deck.left_off]
    shown = [column for column in shown if column not in (deck.roles.get("count"), deck.roles.get("id"))]

    def length(*columns: str) -> Callable[[Card], int]:
        return lambda card: sum(len(printed_value(deck, card, column)) for column in columns)

    measures: dict[str, Callable[[Card], int]] = {
        "Longest name": length("name"),
        "Longest text": length("text", "flavour", *deck.extras),
        "Most blank fields": lambda card: sum(not card.fields.get(column) for column in shown),
    }
    reasons: dict[str, list[str]] = {}
    for reason, measure in measures.items():
        if cards and measure(hardest := max(cards, key=measure)):
            reasons.setdefault(hardest.id, []).append(reason)
    by_id = {card.id: card for card in cards}
    faulty = (each.card[1] for each in findings if each.card and each.card[0] == deck.name)
    for card_id in [each for each in dict.fromkeys(faulty) if each in by_id][:_MOST_FAULTY]:
        reasons.setdefault(card_id, [HAS_FINDINGS])
    return [(by_id[card_id], why) for card_id, why in reasons.items()]
