"""Cards whose `origin` is `stated`, and whether the sources really name them."""

from collections.abc import Iterator, Mapping

from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.mentions import Mentions
from pnpress.checks.rulebooks.tokens import fold
from pnpress.core.findings import Finding, Rule, nearest
from pnpress.game.model import Card, Deck, Game

UNSTATED_CARD = Rule(
    "unstated-card",
    "error",
    "A card's `origin` is `stated`, but none of the game's sources names it. Only a game with "
    "`audit: {stated-cards: true}` is searched.",
)


def stated_cards(game: Game) -> Iterator[tuple[Deck, Card]]:
    """None, unless the game asks for this audit."""
    for deck in game.decks.values() if game.spec.audit.stated_cards else ():
        for card in deck.cards:
            if card.count and card.fields.get("origin", "").strip().lower() == "stated":
                yield deck, card


def names_in(document: Document, game: Game) -> list[str]:
    """The names of the stated cards that a document has, in any case, punctuation or grammatical number."""
    names = list(dict.fromkeys(card.name for _, card in stated_cards(game)))
    if not names:
        return []
    mentions = Mentions(document)
    return [name for name in names if any(mentions.of(name))]


def stated_card_findings(game: Game, named: Mapping[str, list[str]], *, locked: bool) -> Iterator[Finding]:
    """`named` has each source's file name, with the cards that it names. `locked` if the lock gave any."""
    known = [name for names in named.values() for name in names]
    folded = set(map(fold, known))
    for deck, card in stated_cards(game) if named else ():
        if fold(card.name) not in folded:
            sources = " or ".join(named)
            finds = (
                f"sources.lock does not record it in {sources}" if locked else f"it is not named in {sources}"
            )
            hint = "use the source's name for it, or change its origin to `inferred` or `original`"
            hint += "; if the source does name it, run `pnpress check --update-lock`" if locked else ""
            hint = f"did you mean `{close}`? Else {hint}" if (close := nearest(card.name, known)) else hint
            message = f"`{card.name}` is marked `stated`, but {finds}"
            yield UNSTATED_CARD.at(deck.place(card, "name"), message, hint, card=(deck.name, card.id))
