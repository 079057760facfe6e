"""Decides what each stated count is a count of, by its words and its place alone."""

from collections import Counter
from dataclasses import replace
from itertools import dropwhile, takewhile

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.stated.statements import Evidence, Statement
from pnpress.checks.drafting.subjects import DeckWords, Match, Subject, says_in_the_deck, version_of
from pnpress.checks.drafting.words import PIECES, Words, any_among, has_word, piece_of, stand_ins, telling
from pnpress.checks.rulebooks.document import Document
from pnpress.game.model import Game

NOTHING = "no deck, type or card has this name"
_FOR_EACH = "it is a count for each player or group"
_LINES_ABOVE = 3
_LONGEST_CONTEXT = 12


class Matcher:
    def __init__(self, game: Game, document: Document, statements: list[Statement]) -> None:
        language = document.language
        files = Counter(deck.file for deck in game.decks.values())
        versioned = {deck.file for deck in game.decks.values() if version_of(deck)}
        decks = [
            DeckWords(deck, language, has_own_file=files[deck.file] == 1 or deck.file in versioned)
            for deck in game.decks.values()
        ]
        self.decks = {each.deck.name: each for each in decks if not any(map(each.is_older_copy_of, decks))}
        self._matches: dict[Statement, Match | str] = {}
        by_line = Counter(each.line for each in statements)
        self._alone = {each for each in statements if by_line[each.line] == 1}
        known = {form for deck in self.decks.values() for word in deck.words() for form in word.forms}
        labels = (each.words for each in statements if each.piece in (None, *PIECES, "decks"))
        self._stand_ins = stand_ins(
            (word for words in labels for word in telling(words) if not word.among(known)),
            (word for deck in self.decks.values() for word in deck.short_words()),
            {token.text for token in document.tokens},
        )

    def everything(self, piece: str) -> Subject:
        return Subject(tuple(name for name, deck in self.decks.items() if deck.piece == piece))

    def all_but(self, parts: list[Subject]) -> Subject | None:
        """The cards that are in none of some parts, if one subject can say that."""
        whole = {deck for part in parts if not part.values for deck in part.decks}
        decks = tuple(deck for deck in self.everything("cards").decks if deck not in whole)
        taken = [value for part in parts if not whole.issuperset(part.decks) for value in part.values]
        if not taken or not decks:
            return Subject(decks) if decks else None
        values = self.decks[decks[0]].others_than(taken) if len(decks) == 1 else ()
        return Subject(decks, values) if values else None

    def match(self, statement: Statement) -> Match | str:
        """The cards that a statement counts, or why that cannot be told."""
        if statement not in self._matches:
            self._matches[statement] = self._match(statement)
        return self._matches[statement]

    def for_each(self, found: Match, each: Words) -> Match | str:
        """A match whose count holds for each value of the column that the words after "per" name."""
        deck = self.decks[found.subject.decks[0]]
        column = deck.column_for(each[:2])
        if (
            column is None
            and not found.subject.values
            and (not each or any_among(each[:2], vocabulary.GROUPS))
        ):
            column = deck.column_of_players()
        if column is None or len(found.subject.decks) > 1:
            return _FOR_EACH
        return replace(found, subject=replace(found.subject, per=column))

    def _match(self, statement: Statement) -> Match | str:
        if not statement.is_one_figure:
            return "it is not one exact figure"
        if statement.piece == "decks":
            return "it counts decks, not cards"
        if _counts_kinds(statement):
            return "it counts kinds, not cards"
        own = _own_context(statement)
        above = [
            line.words for line in statement.line.above[:_LINES_ABOVE] if len(line.words) <= _LONGEST_CONTEXT
        ]
        parent = statement.parent
        # The parts of "20 cards (10 per guild)" are parts of the 20.
        is_under_a_whole = parent and parent.each is None and parent.line in statement.line.above[:1]
        if any(map(_is_for_each, own if is_under_a_whole else [*own, *above[:1]])):
            return _FOR_EACH
        holders = [*own, *above[:1], *(statement.parent.context if statement.parent else ())]
        if any(_is_dealt_at_the_start(each) and not self._scope([each]) for each in holders):
            return "it counts what a player starts with"
        scope = self._scope(own, loosely=True) or self._parents(statement) or self._scope(above, loosely=True)
        found = self._named(statement.words, statement.piece, scope, [*own, *above])
        if found is None and _is_nameless(statement):
            # As in "8 cards (Fish)", and in "25 cards: 10 for Age I".
            may_be_named = statement.piece or (parent and parent.line is statement.line and statement.rest)
            remark = self._named(
                statement.remark if may_be_named else (), statement.piece, scope, [*own, *above]
            )
            is_named_after = isinstance(remark, Match) and not remark.unexplained
            found = remark if is_named_after else self._nameless(statement, own, scope)
        if found is None and statement in self._alone and _is_described(statement):
            described = self._scope(own[:1])
            found = Match(described) if described else None
        if found is None or isinstance(found, str):
            return found or NOTHING
        if len(found.subject.decks) == 1:
            found = replace(found, subject=self._without_extra_rows(found.subject, statement))
        return found if statement.each is None else self.for_each(found, statement.each)

    def _without_extra_rows(self, subject: Subject, statement: Statement) -> Subject:
        """Less the rows that are only a piece's other face, or that are not "in the deck"."""
        deck = self.decks[subject.decks[0]]
        if not subject.values and says_in_the_deck(statement.rest) and (tick := deck.ticked_as_in_the_deck()):
            subject = replace(subject, values=(tick,))
        return deck.fronts(subject)

    def _scope(self, contexts: list[Words], *, loosely: bool = False) -> Subject | None:
        """The cards that the nearest of some labels names. `loosely` lets a deck's name have other words."""
        for words in contexts:
            has_a_numbered_name = any_among(words, vocabulary.NUMBERED)
            named = tuple(word for word in words if has_a_numbered_name or not word.text.isdigit())
            found = self._named(named, None, None, [])
            if isinstance(found, Match):
                is_a_deck = found.names_deck and not found.subject.values
                if not found.unexplained or (loosely and is_a_deck and len(found.unexplained) <= 3):
                    return found.subject
        return None

    def names_cards(self, words: Words) -> bool:
        return self._scope([words], loosely=True) is not None

    def _parents(self, statement: Statement) -> Subject | None:
        parent = self.match(statement.parent) if statement.parent and statement.parent.value else None
        if not isinstance(parent, Match) or len(parent.subject.decks) > 1:
            return None
        return replace(parent.subject, per=None)

    def _named(
        self, words: Words, piece: str | None, scope: Subject | None, contexts: list[Words]
    ) -> Match | str | None:
        in_scope = scope.decks if scope else ()
        words = tuple(self._stand_ins.get(word.text, word) for word in words)
        matches = (
            deck.match(words, piece, scope if name in in_scope else None, contexts)
            for name, deck in self.decks.items()
        )

        def merit(match: Match) -> tuple[int, ...]:
            deck = match.subject.decks[0]
            is_its_piece = self.decks[deck].piece == (piece or "cards")
            oddest_column = max((value.rank for value in match.subject.values), default=0)
            return -len(match.unexplained), is_its_piece, deck in in_scope, match.names_deck, -oddest_column

        if not (found := list(filter(None, matches))):
            return None
        highest = max(map(merit, found))
        best = [match for match in found if merit(match) == highest]
        decks = tuple(match.subject.decks[0] for match in best)
        if len({match.subject.filters for match in best}) > 1:
            return f"it could mean cards of {' or of '.join(decks[:3])}"
        return replace(best[0], subject=replace(best[0].subject, decks=decks))

    def _is_known(self, statement: Statement) -> bool:
        match = self.match(statement)
        return isinstance(match, Match) and not match.unexplained

    def _nameless(self, statement: Statement, own: list[Words], scope: Subject | None) -> Match | str | None:
        """A count of plain "cards" is of what it comes under, and otherwise of them all."""
        piece, parent = statement.piece, statement.parent
        is_whole = statement.each is not None or any_among(statement.words, vocabulary.TOTALS)
        is_a_quantity = statement.is_marked or any_among(statement.words, vocabulary.QUANTITY)
        if piece == "other" or not (piece or is_whole or is_a_quantity):
            return None
        if parent and parent.piece != "decks" and not (is_whole and self._is_known(parent)):
            return None
        if any(_names_a_part(words) and not self._scope([words]) for words in own):
            return None
        if scope:
            return Match(scope) if self.decks[scope.decks[0]].piece == (piece or "cards") else None
        if not (piece or is_whole) or _is_under_a_part(statement):
            return None
        everything = self.everything(piece or "cards")
        is_a_last_row = is_whole and len(statement.line.cells) > 1
        if len(everything.decks) > 1 and not is_a_last_row and any(piece_of(each) == "decks" for each in own):
            return "it does not say which deck it counts"
        return Match(everything) if everything.decks else None


def _own_context(statement: Statement) -> list[Words]:
    """What its line says that it is part of, as "1 Event deck (20 cards)" does."""
    parent = statement.parent
    return [*statement.context, *([parent.words] if parent and parent.piece == "decks" else [])]


def _counts_kinds(statement: Statement) -> bool:
    """As "3 types of cards" and "3 card types" do, but not "12 cards of all types"."""
    head = list(
        takewhile(lambda word: not word.is_link, dropwhile(lambda word: word.is_link, statement.words))
    )
    follows_its_figure = bool(statement.label) and statement.label[-1] > statement.figure.start
    is_last = len(head) > 1 and head[-2].among(vocabulary.CARDS) and not follows_its_figure
    return has_word(head[-1:], vocabulary.SORTS) and bool(statement.piece) and (follows_its_figure or is_last)


def _is_described(statement: Statement) -> bool:
    """Whether a listed part is named first, and then counted in other words: "Boats: 4 fine old ships"."""
    last = statement.words[-1:]
    return (
        statement.evidence == Evidence.COMPONENT
        and statement.piece is None
        and statement.each is None
        and any(word.text.endswith("s") for word in last)
        and not any_among(last, vocabulary.SORTS, vocabulary.KINDS, vocabulary.NUMBERED, vocabulary.FACES)
    )


def _is_nameless(statement: Statement) -> bool:
    return all(word.among(vocabulary.WHOLE_GAME, vocabulary.QUANTITY) for word in telling(statement.words))


def _is_under_a_part(statement: Statement) -> bool:
    """Whether its heading, not being the rulebook's title, names some of the cards."""
    heading = next(iter(statement.line.above), None)
    if heading is None or not heading.above or not _names_a_part(heading.words):
        return False
    is_in_the_list = heading.section == "components" and statement.evidence != Evidence.SENTENCE
    # "There are 6 cards" under "Roles" are not all the cards.
    last = heading.words[-1]
    is_of_things = len(heading.words) <= 2 and last.text.endswith("s") and heading.section == "unknown"
    is_of_things &= not statement.context and not last.among(vocabulary.CHAPTERS, vocabulary.OPENING)
    return is_in_the_list or is_of_things or piece_of(heading.words) is not None


def _names_a_part(words: Words) -> bool:
    """Whether a heading or a label is about only some of the cards, as "Starter deck" is."""
    if any_among(words, vocabulary.COMPONENTS):
        return False
    if any_among(words, vocabulary.WHOLE_GAME) and any_among(words, vocabulary.CONTAINS):
        return False
    general = (vocabulary.WHOLE_GAME, vocabulary.SUPPLIES, vocabulary.ABOUT_CARDS, vocabulary.QUANTITY)
    headers = (vocabulary.KINDS - {"back"}, {"following", "name", "group", "1", "one"})
    return not all(word.among(*general, vocabulary.CONTAINS, *headers) for word in telling(words))


def _is_dealt_at_the_start(words: Words) -> bool:
    return has_word(words, vocabulary.STARTING) and any_among(words, vocabulary.DECKS, {"hand"})


def _is_for_each(words: Words) -> bool:
    """Whether a lead-in is such as "Each player's deck holds", or "Cards per colour"."""
    # In the middle of a French or Spanish label, these mean "by".
    return has_word(words[:2], vocabulary.EACH) or has_word(words[-2:-1], vocabulary.EACH - {"par", "por"})
