"""A game's decks taken together: all its cards, and what is left of them without some."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.counted.deck_words import DeckWords, version_of
from pnpress.checks.drafting.counted.subjects import Subject, Value
from pnpress.checks.drafting.stated.lines import Line
from pnpress.checks.drafting.words import Words, any_among, naming, words_of
from pnpress.checks.rulebooks.document import Document
from pnpress.game.model import Game

_IN_A_TITLE = frozenset({"rule", "rulebook", "game", "manual", "official"})
_PATH = re.compile(r"(?:[\w-]{1,40}/){0,4}([\w-]{1,60}\.[a-z]{3,4})\b")
_LONGEST_TITLE = 80
_ALIKE_COLUMNS = 4
_LONGEST_FILTER = 6


class Box:
    def __init__(self, game: Game, document: Document) -> None:
        language = document.language
        self.title = _title_of(document)
        files = Counter(deck.file for deck in game.decks.values())
        versioned = {deck.file for deck in game.decks.values() if version_of(deck)}
        folders = Counter(file.parent for file in files)
        stems = Counter(file.stem for file in files)
        # A folder names its decks if it holds several, or if other folders have files of the same name.
        grouped = {file for file in files if stems[file.stem] > 1 or folders[file.parent] > 1}
        decks = [
            DeckWords(
                deck,
                language,
                title=self.title,
                has_own_file=files[deck.file] == 1 or deck.file in versioned,
                folder=deck.file.parent.name * (len(folders) > 1 and deck.file in grouped),
            )
            for deck in game.decks.values()
        ]
        self.decks = {each.deck.name: each for each in decks if not any(map(each.is_older_copy_of, decks))}
        # What the data says outright comes before what it only implies.
        implied = [(deck, name) for deck in decks for name in deck.implied_names()]
        free = [pair for pair in implied if not any(each.match(pair[1], "cards", None, []) for each in decks)]
        for deck, name in free:
            deck.names.append(name)
        self._document = document
        self._other_pieces: set[str] = set()

    def everything(self, piece: str) -> Subject:
        return Subject(tuple(name for name, deck in self.decks.items() if deck.piece == piece))

    def deck_filed_in(self, lines: Sequence[Line]) -> Subject | None:
        """The deck whose file is all that a heading says, or ends it in brackets, as in a README."""
        for line in (line for line in lines if line.level):
            text = line.written_in(self._document)
            rest = _PATH.sub("", text).rstrip("` )")
            files = _PATH.findall(text) if rest.endswith("(") or not any(map(str.isalpha, rest)) else ()
            if named := tuple(name for name, each in self.decks.items() if each.deck.file.name in files):
                return Subject(named) if len(named) == 1 else None
        return None

    def narrowed_to_column(self, subject: Subject, words: Words) -> Subject:
        """In "9 cards per role", the cards of the one deck that has a column `role`."""
        holders = tuple(name for name in subject.decks if self.decks[name].column_for(words[:1]))
        return replace(subject, decks=holders) if len(holders) == 1 else subject

    def are_all_the_cards(self, parts: list[Subject]) -> bool:
        """Whether some whole decks, and kinds in one column of each other deck, leave no card out."""
        decks = self.everything("cards").decks
        for name in decks:
            own = [part.values for part in parts if name in part.decks]
            taken = [value for values in own for value in values]
            if not own or (all(own) and self.decks[name].others_than(taken) != ()):
                return False
        return bool(decks)

    def all_but(self, parts: list[Subject], among: Subject | None = None) -> Subject | None:
        """The cards that are in none of some parts, if one subject can say that. By default, of all cards."""
        if among and among.values:
            return None
        whole = {deck for part in parts if not part.values for deck in part.decks}
        decks = tuple(deck for deck in (among or self.everything("cards")).decks if deck not in whole)
        taken = [value for part in parts if not whole.issuperset(part.decks) for value in part.values]
        if not taken or not decks:
            return Subject(decks) if decks else None
        if len(decks) > 1 or any(len({value.column for value in part.values}) > 1 for part in parts):
            return None
        values: list[Value] = []
        for column in dict.fromkeys(value.column for value in taken):
            own = list(dict.fromkeys(value for value in taken if value.column == column))
            others = self.decks[decks[0]].others_than(own)
            if (
                (others is None or len(others) > _LONGEST_FILTER)
                and len(own) == 1
                and not own[0].text.startswith("~")
            ):
                others = (own[0].negated(),)
            if not others:
                return None
            values += others
        return Subject(decks, tuple(values))

    def cards_alone(self, subject: Subject) -> Subject:
        """Less the rows for backs, and those for tokens or tiles where the rulebook counts these apart."""
        if len(subject.decks) > 1 or self.decks[subject.decks[0]].piece != "cards":
            return subject
        return self.decks[subject.decks[0]].cards_alone(subject, self._other_pieces)

    def note_pieces(self, piece: str, name: str | None) -> None:
        """The rulebook counts tokens or tiles, perhaps as one of the decks. Unless it also calls them cards,
        they are not among the cards.
        """
        if piece.removesuffix("s") not in self._called_cards:
            self._other_pieces.add(piece)
        cards = self.everything("cards").decks
        if name and name in cards and len(cards) > 1:
            deck = self.decks[name]
            if not any(any_among(words, self._called_cards) for words in deck.names):
                deck.piece = piece

    @cached_property
    def _called_cards(self) -> set[str]:
        """The forms of each word that the rulebook has beside a noun for cards or for a deck."""
        lines = (words_of(line, self._document.language) for line in self._document.lines)
        return {
            form
            for words in lines
            for pair in pairwise(word for word in words if not word.is_link)
            for noun, other in (pair, pair[::-1])
            if noun.among(vocabulary.CARDS, vocabulary.DECKS)
            for form in other.forms
        }

    @cached_property
    def card_names(self) -> str:
        """The names and types that have a figure in them, without spaces, one to a line."""
        cells = {
            each.deck.value(card, role)
            for each in self.decks.values()
            for card in each.deck.cards
            for role in ("name", "type")
        }
        return "\n".join(cell.replace(" ", "") for cell in sorted(cells) if any(map(str.isdigit, cell)))

    @cached_property
    def used_words(self) -> set[str]:
        """The forms of every word in the rulebook."""
        language = self._document.language
        return {
            form for text in self._document.index for word in words_of(text, language) for form in word.forms
        }

    def the_deck(self, own: list[Words]) -> Subject | None:
        """What "the deck" is in a game of several: all of them, if they are only files of one deck."""
        cards = [deck for deck in self.decks.values() if deck.piece == "cards"]
        if len(unnamed := [deck.deck.name for deck in cards if deck.is_unnamed]) == 1:
            return Subject((unnamed[0],))
        tokens, language = self._document.tokens, self._document.language
        nouns = (at for noun in ("deck", "decks") for at in self._document.index.get(noun, ()) if at)
        before = {word for at in nouns for word in words_of(tokens[at - 1].text, language)}
        if any(name[-1].is_like(word) for deck in cards for name in deck.names for word in before):
            return None
        shared = set.intersection(*(set(deck.columns) for deck in cards))
        is_whole = len(shared) >= _ALIKE_COLUMNS or any(any_among(each, vocabulary.COMPLETE) for each in own)
        return self.everything("cards") if is_whole else None


def _title_of(document: Document) -> Words:
    """The game's name, as the rulebook opens with it."""
    opening = document.lines[document.tokens[0].line - 1] if document.tokens else ""
    words = naming(words_of(re.split(r"[:–—(]| - ", opening[:_LONGEST_TITLE])[0], document.language))
    return tuple(word for word in words if not word.among(_IN_A_TITLE))
