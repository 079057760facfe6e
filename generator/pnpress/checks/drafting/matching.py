"""Decides what each stated count is a count of, by its words and its place alone."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.statements import Evidence, Statement
from pnpress.checks.drafting.subjects import DeckWords, Subject, Value, version_of
from pnpress.checks.drafting.words import (
    Word,
    Words,
    any_among,
    has_word,
    naming,
    piece_of,
    telling,
    words_of,
)
from pnpress.game.model import Game

NOTHING = "no deck, type or card has this name"


@dataclass(frozen=True)
class Match:
    subject: Subject
    unexplained: Words = ()
    """The label's words that name nothing in the game, and so may pick out only some of these cards."""
    names_deck: int = 0
    """How many of the deck's name, title, sheet and file the label has."""


class Matcher:
    def __init__(self, game: Game, language: str) -> None:
        files = Counter(deck.file for deck in game.decks.values())
        versioned = {deck.file for deck in game.decks.values() if version_of(deck)}
        decks = [
            DeckWords(deck, language, has_own_file=files[deck.file] == 1 or deck.file in versioned)
            for deck in game.decks.values()
        ]
        self.decks = {each.deck.name: each for each in decks if not _is_superseded(each, decks)}
        self._matches: dict[Statement, Match | str] = {}

    def everything(self, piece: str) -> Subject:
        return Subject(tuple(name for name, deck in self.decks.items() if deck.piece == piece))

    def match(self, statement: Statement) -> Match | str:
        """The cards that a statement counts, or why that cannot be told."""
        if statement not in self._matches:
            self._matches[statement] = self._match(statement)
        return self._matches[statement]

    def _match(self, statement: Statement) -> Match | str:
        if not statement.is_one_figure:
            return "it is not one exact figure"
        if statement.piece == "decks":
            return "it counts decks, not cards"
        contexts = [
            *statement.context,
            *(line.words for line in statement.line.above[:3] if len(line.words) <= 12),
        ]
        if any(_is_for_each(words) for words in contexts[: len(statement.context) + 1]):
            return "it is a count for each player or group"
        scope = self._scope(statement, contexts)
        found = self._named(statement.words, statement.piece, scope, contexts)
        if found is None and not telling(_less_game_words(statement.words)):
            found = self._unnamed(statement, scope)
        if found is None or isinstance(found, str):
            return found or NOTHING
        return found if statement.each is None else self.for_each(found, statement.each)

    def _scope(self, statement: Statement, contexts: list[Words]) -> Subject | None:
        """The cards that a statement is about, by the item or heading that it comes under."""
        for number, words in enumerate(contexts):
            if number == len(statement.context) and (scope := self._parents(statement)):
                return scope
            found = self._named(
                tuple(
                    word for word in words if not word.text.isdigit() or any_among(words, vocabulary.NUMBERED)
                ),
                None,
                None,
                [],
            )
            if isinstance(found, Match) and (
                not found.unexplained
                or (found.names_deck and not found.subject.values and len(found.unexplained) < 4)
            ):
                return found.subject
        return self._parents(statement)

    def _parents(self, statement: Statement) -> Subject | None:
        parent = self.match(statement.parent) if statement.parent and statement.parent.value else None
        if not isinstance(parent, Match) or len(parent.subject.decks) > 1:
            return None
        return replace(parent.subject, per=None)

    def _named(
        self, words: Words, piece: str | None, scope: Subject | None, contexts: list[Words]
    ) -> Match | str | None:
        found = [
            match
            for name, deck in self.decks.items()
            if (
                match := _in_deck(
                    deck, words, piece, scope if scope and name in scope.decks else None, contexts
                )
            )
        ]

        def merit(match: Match) -> tuple[int, ...]:
            in_scope = bool(scope and match.subject.decks[0] in scope.decks)
            same_piece = self.decks[match.subject.decks[0]].piece == (piece or "cards")
            ranks = [value.rank for value in match.subject.values]
            return -len(match.unexplained), same_piece, in_scope, match.names_deck, -max(ranks, default=0)

        if not found:
            return None
        highest = max(map(merit, found))
        best = [match for match in found if merit(match) == highest]
        if (
            len({frozenset((value.column, value.text) for value in match.subject.values) for match in best})
            > 1
        ):
            return f"it could mean cards of {' or of '.join(match.subject.decks[0] for match in best[:3])}"
        decks = tuple(name for match in best for name in match.subject.decks)
        return replace(best[0], subject=replace(best[0].subject, decks=decks))

    def _unnamed(self, statement: Statement, scope: Subject | None) -> Match | str | None:
        """A count of plain "cards" is of what it comes under, and otherwise of them all."""
        piece, is_total = statement.piece, any_among(statement.words, vocabulary.TOTALS)
        is_whole = is_total or statement.each is not None
        if piece == "other" or not (piece or is_whole or statement.is_marked):
            return None
        if statement.parent and statement.parent.piece != "decks" and not is_whole:
            return None
        if scope:
            return Match(scope) if self.decks[scope.decks[0]].piece == (piece or "cards") else None
        everything = self.everything(piece or "cards")
        if any(_names_a_part(words) for words in statement.context):
            return None
        for line in statement.line.above[:1]:
            is_a_sub_heading = (
                line.section == "components" and statement.evidence != Evidence.SENTENCE and line.above
            )
            if _names_a_part(line.words) and (is_a_sub_heading or (line.above and piece_of(line.words))):
                return None
        in_a_deck = any(piece_of(words) == "decks" for words in statement.context)
        if in_a_deck and len(everything.decks) > 1:
            return "it does not say which deck it counts"
        return Match(everything) if everything.decks else None

    def for_each(self, found: Match, each: Words) -> Match | str:
        deck = self.decks[found.subject.decks[0]]
        column = deck.column_for(each[:2])
        if column is None and (not each or any_among(each[:2], vocabulary.GROUPS)):
            column = next(
                (
                    name
                    for name, words in deck.columns.items()
                    if len(words) == 1 and any_among(words, vocabulary.GROUPS)
                ),
                None,
            )
            column = column if not found.subject.values else None
        if column is None or len(found.subject.decks) > 1:
            return "it is a count for each player or group"
        return replace(found, subject=replace(found.subject, per=column))


def _is_superseded(deck: DeckWords, decks: list[DeckWords]) -> bool:
    """Whether a deck is an older copy of another, as the sheet `Goods v1` is of `Goods v2`."""
    return bool(deck.version) and any(
        (other.deck.file, other.names[-1:]) == (deck.deck.file, deck.names[-1:])
        and other.version > deck.version
        for other in decks
    )


def _names_a_part(words: Words) -> bool:
    """Whether a heading or a label is about only some of the cards, as "Starter deck" is."""
    general = (vocabulary.WHOLE_GAME, vocabulary.COMPONENTS, vocabulary.SUPPLIES, vocabulary.ABOUT_CARDS)
    if any_among(words, vocabulary.COMPONENTS) or (
        any_among(words, *general[:1]) and any_among(words, vocabulary.CONTAINS)
    ):
        return False
    return not all(
        word.among(*general, vocabulary.QUANTITY, vocabulary.CONTAINS, {"following", "name"})
        for word in telling(words)
    )


def _is_for_each(words: Words) -> bool:
    """Whether a lead-in is such as "Each player's deck holds", or "Per colour"."""
    return has_word(words[:2], vocabulary.EACH) or has_word(
        words[-2:-1], {"per", "each", "pro", "chaque", "cada"}
    )


def _less_game_words(words: Words) -> Iterator[Word]:
    return (word for word in words if not word.among(vocabulary.WHOLE_GAME))


def _within(part: Words, whole: Words) -> bool:
    return all(any(word.is_like(other) for other in whole) for word in part)


def _without(words: Words, taken: Words) -> Words:
    return tuple(word for word in words if not any(word.is_like(other) for other in taken))


def _in_deck(
    deck: DeckWords, label: Words, piece: str | None, scope: Subject | None, contexts: list[Words]
) -> Match | None:
    """The cards of one deck that a label names."""
    words = naming(label)
    names = [name for name in deck.names if _within(name, words)]
    deck_words = tuple(word for name in names for word in name)
    asked = {deck.column_for(each) for each in (words, *contexts[:2])}
    asked = {"type" if column == deck.deck.roles.get("type") else column for column in asked if column}
    values, left = list[Value](), words
    candidates = dict.fromkeys(value for word in words for value in deck.values_with(word))
    for value in sorted(candidates, key=lambda each: (-len(each.words), each.column not in asked, each.rank)):
        is_only_the_deck = not _without(value.words, deck_words)
        is_harmless = not telling(value.words) and bool(telling(words))
        if _within(value.words, left) and not is_only_the_deck and not is_harmless:
            values.append(value)
            left = _without(left, value.words)
    values.sort(key=lambda each: next(n for n, word in enumerate(words) if word.is_like(each.words[0])))
    columns = tuple(
        word
        for value in values
        for word in deck.columns.get(deck.deck.roles.get(value.column, value.column), ())
    )
    left = telling(_without(left, (*deck_words, *columns)))
    left = tuple(word for word in left if not (names and word.among(vocabulary.FILE_WORDS)))
    # Any column might hold any word, so an odd one counts only where something points to it.
    is_pointed_at = (
        piece == "cards"
        or scope
        or names
        or all(
            each.column in asked and each.words != deck.columns[each.column]
            for each in values
            if each.rank == 3
        )
    )
    if not is_pointed_at:
        return None
    if not names and not values and left:
        if any(_within(left, name) for name in deck.names):
            left, names = (), [left]
        elif len(kinds := [each for each in candidates if each.rank <= 1 and _within(left, each.words)]) > 0:
            values, left = [each for each in kinds if each.column == kinds[0].column], ()
    if not (names or values) or not _is_its_piece(deck, piece, left, values, bool(names)):
        return None
    inherited = (
        [value for value in scope.values if value.column not in {each.column for each in values}]
        if scope
        else []
    )
    return Match(Subject((deck.deck.name,), (*inherited, *values)), left, len(names))


def _is_its_piece(
    deck: DeckWords, piece: str | None, left: Words, values: list[Value], is_named: bool
) -> bool:
    """ "4 Player tokens" are not Player cards, but a sheet of districts may well be the "district tiles"."""
    if piece is None or piece == deck.piece:
        return True
    if piece == "other":
        return not left
    if any(piece_of(words_of(value.text, deck.language)) == piece for value in values):
        return True
    if piece == "cards":
        return False
    is_of_components = any(any_among(name, vocabulary.COMPONENTS) for name in deck.names)
    return not left and (deck.piece != "cards" or is_of_components or (is_named and not deck.says_cards))
