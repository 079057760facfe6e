"""The part of a kit that `--deck` and `--only` ask for."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from pnpress.core.findings import CannotRunError, Finding, suggest
from pnpress.game.model import Card, Deck, Game
from pnpress.kit.file_names import BOXES, deck_file, document_file
from pnpress.kit.options import BAD_BUILD_OPTION

CardKey = tuple[str, str]
"""A deck's name and a card's id."""


@dataclass(frozen=True, slots=True)
class Selection:
    copies: Mapping[CardKey, int] | None
    """How many of each card to print; None for every copy of them all."""
    documents: tuple[str, ...]

    def of(self, deck: Deck, card: Card) -> int:
        return card.count if self.copies is None else self.copies.get((deck.name, card.id), 0)

    def concerns(self, finding: Finding) -> bool:
        """A fault in a card that is left out should not stop the others from being printed."""
        return self.copies is None or finding.card is None or finding.card in self.copies


def select(game: Game, deck_names: Sequence[str], only: Sequence[str]) -> Selection:
    """`only` names cards, decks, documents or files. Where it names cards, `deck_names` says whose."""
    if not deck_names and not only:
        return Selection(None, tuple(game.spec.documents))
    decks = _named_decks(game, deck_names)
    cards_by_name = _card_names(decks or game.decks.values())
    documents_by_name = {
        _key(spelling): name for name in game.spec.documents for spelling in (name, document_file(name))
    }
    known = cards_by_name.keys() | documents_by_name.keys()
    # A card's own name may have a comma in it.
    names = [part for text in only for part in ([text] if _key(text) in known else text.split(","))]
    if unknown := [name.strip() for name in names if _key(name) not in known]:
        raise CannotRunError(*(_unknown(game, name, decks) for name in unknown))
    cards = [pair for name in names for pair in cards_by_name.get(_key(name), ())]
    cards = cards or [(deck, card) for deck in decks for card in deck.cards]
    documents = {documents_by_name.get(_key(name)) for name in names}
    copies = {(deck.name, card.id): card.count for deck, card in cards if card.count}
    if not copies and not any(documents):
        message = "there is nothing to print: every card asked for has a count of 0"
        raise CannotRunError(BAD_BUILD_OPTION.at(None, message, "raise the count in the spreadsheet"))
    return Selection(copies, tuple(name for name in game.spec.documents if name in documents))


def _key(name: str) -> str:
    return " ".join(name.casefold().split())


def _named_decks(game: Game, names: Sequence[str]) -> list[Deck]:
    by_name = {_key(deck.title): deck for deck in game.decks.values()}
    by_name |= {_key(name): deck for name, deck in game.decks.items()}
    if unknown := [name for name in names if _key(name) not in by_name]:
        raise CannotRunError(
            *(BAD_BUILD_OPTION.at(None, f"there is no deck `{n}`", suggest(n, game.decks)) for n in unknown)
        )
    return [by_name[_key(name)] for name in names]


def _card_names(decks: Iterable[Deck]) -> dict[str, list[tuple[Deck, Card]]]:
    """Every name that picks out some cards: a card's own, its deck's, or its file's."""
    by_name: dict[str, list[tuple[Deck, Card]]] = defaultdict(list)
    for deck in decks:
        shared = {deck.name, deck_file(deck), deck.spec.output}
        for card in deck.cards:
            for name in {*shared, card.id, card.name} - {""}:
                by_name[_key(name)].append((deck, card))
    return dict(by_name)


def _unknown(game: Game, name: str, decks: Sequence[Deck]) -> Finding:
    if _key(name) in ("box", BOXES, BOXES.removesuffix(".pdf")):
        return BAD_BUILD_OPTION.at(None, "--only does not make the box", "`pnpress box` makes it by itself")
    searched = decks or list(game.decks.values())
    valid = dict.fromkeys(
        [
            *game.spec.documents,
            *(deck_file(deck) for deck in searched),
            *(deck.name for deck in searched),
            *(card.id for deck in searched for card in deck.cards),
            *(card.name for deck in searched for card in deck.cards if card.name),
        ]
    )
    within = " in " + ", ".join(deck.name for deck in decks) if decks else ""
    return BAD_BUILD_OPTION.at(
        None, f"there is no card, document or file `{name}`{within}", suggest(name, valid)
    )
