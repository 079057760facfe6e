"""Decides what each stated count is a count of, by its words and its place alone."""

from collections import Counter
from dataclasses import replace

from pnpress.checks.drafting import labels, vocabulary
from pnpress.checks.drafting.counted.box import Box
from pnpress.checks.drafting.counted.groups import column_of_groups
from pnpress.checks.drafting.counted.subjects import Match, Subject, together
from pnpress.checks.drafting.counted.values import as_signed, value_written
from pnpress.checks.drafting.stated.lines import Line, words_at
from pnpress.checks.drafting.stated.statements import Evidence, Statement, groups_beside
from pnpress.checks.drafting.words import (
    PIECES,
    Words,
    any_among,
    has_word,
    misspellings,
    naming,
    piece_of,
    says_in_the_deck,
    stand_ins,
    telling,
    within,
    without,
)
from pnpress.checks.rulebooks.document import Document
from pnpress.game.model import Game

NOTHING = "no deck, type or card has this name"
WHICH_DECK = "it does not say which deck it counts"
NOT_IN_ITS_DECK = "the deck that it is listed under has no such cards"
REPEATED = "another passage gives the count of these cards"
LEAVES_OUT_OTHERS = "it may leave out the cards that are listed beside it"
_FOR_EACH = "it is a count for each player or group"
_LINES_ABOVE = 3
_TOKENS_BEFORE_A_TITLE = 3
_LONGEST_CONTEXT = 12


class Matcher:
    def __init__(self, game: Game, document: Document, statements: list[Statement]) -> None:
        self.box = Box(game, document)
        self.decks = self.box.decks
        self.document = document
        self._decks_are_built = labels.limits_copies(document)
        self._matches: dict[Statement, Match | str] = {}
        by_line = Counter(each.line for each in statements)
        self._alone = {each for each in statements if by_line[each.line] == 1}
        known = {form for deck in self.decks.values() for form in deck.spellings()}
        used = (each.words for each in statements if each.piece in (None, *PIECES, "decks"))
        self._stand_ins = stand_ins(
            (word for words in used for word in telling(words) if not word.among(known)),
            (word for deck in self.decks.values() for word in deck.short_words()),
            {token.text for token in document.tokens},
        )
        self._stand_ins |= misspellings(
            (word for each in statements for word in telling(each.words) if not word.among(known)),
            (word for deck in self.decks.values() for word in deck.words()),
        )
        self._take_pieces_from(statements)

    def _take_pieces_from(self, statements: list[Statement]) -> None:
        for each in statements:
            if each.evidence >= Evidence.ITEM and each.piece in ("tokens", "tiles"):
                found = self._named(each.words, each.piece, None, [])
                is_a_deck = isinstance(found, Match) and not (found.subject.values or found.unexplained)
                is_listed = is_a_deck and each.evidence == Evidence.COMPONENT
                self.box.note_pieces(
                    each.piece, found.subject.decks[0] if isinstance(found, Match) and is_listed else None
                )

    def name_as_written(self, statement: Statement) -> str:
        """Its label as the rulebook spells it, less such as "cards". Blank if it has more than words."""
        document = self.document
        if any(document.tokens[at].kind != "word" for at in statement.label):
            return ""
        return " ".join(
            document.written(at, at + 1) for at in statement.label if naming(words_at(document, [at]))
        )

    def match(self, statement: Statement) -> Match | str:
        """The cards that a statement counts, or why that cannot be told."""
        if statement not in self._matches:
            self._matches[statement] = self._match(statement)
        return self._matches[statement]

    def for_each(self, found: Match, each: Words, statement: Statement) -> Match | str:
        """A match whose count holds for each value of the column that the words after "per" name."""
        subject = self.box.narrowed_to_column(found.subject, each)
        column = column_of_groups(self.decks[subject.decks[0]], subject, each, statement.words)
        if column is None or len(subject.decks) > 1:
            return _FOR_EACH
        return replace(found, subject=replace(subject, per=column))

    def _match(self, statement: Statement) -> Match | str:
        if not statement.is_one_figure:
            return "it is not one exact figure"
        if labels.is_multiplied(statement, self.document, self.box.card_names):
            return "the words beside it multiply or change it"
        if labels.starts_a_name(statement, self.document, self.box.card_names):
            return "the figure is part of a card's name"
        if labels.is_for_some_players(statement, self.document):
            return "it holds only for one number of players"
        if statement.piece == "decks":
            return "it counts decks, not cards"
        if designs := self._designs(statement):
            return designs
        if labels.counts_kinds(statement):
            return "it counts kinds, not cards"
        if labels.is_a_size(statement, self.document):
            return "it is the size of something other than a deck"
        own = labels.own_context(statement)
        above = [
            line.words
            for line in statement.line.above[:_LINES_ABOVE]
            if len(line.words) <= _LONGEST_CONTEXT and not self._is_a_title_after_a_card(line)
        ]
        parent = statement.parent
        # The parts of "20 cards (10 per guild)" are parts of the 20.
        is_under_a_whole = parent and parent.each is None and parent.line in statement.line.above[:1]
        if shared := next(filter(labels.is_for_each, own if is_under_a_whole else [*own, *above[:1]]), None):
            return self._for_each_above(statement, shared)
        is_in_each = parent and statement.is_few and parent.value != "1" and labels.is_several_sets(parent)
        if is_in_each and statement.each is None:
            return _FOR_EACH
        if labels.is_in_each_of_several(statement) or labels.is_a_share_of_a_share(statement):
            return _FOR_EACH
        holders = [*own, *above[:1], *(statement.parent.context if statement.parent else ())]
        if any(labels.is_dealt_at_the_start(each) and not self._scope([each]) for each in holders):
            return "it counts what a player starts with"
        scope = self._scope(own, loosely=True) or self._parents(statement) or self._scope(above, loosely=True)
        if scope is None and labels.is_nameless(statement):
            scope = self.box.deck_filed_in(statement.line.above[:_LINES_ABOVE])
        found = self._by_its_label(statement, scope, [*own, *above])
        if statement.piece == "cards" and not labels.is_nameless(statement):
            found = self._by_its_bracket(statement, found, scope)
        if found is None and labels.is_nameless(replace(statement, words=self._less_title(statement.words))):
            # As in "8 cards (Fish)", and in "25 cards: 10 for Age I".
            may_be_named = statement.piece or (parent and parent.line is statement.line and statement.rest)
            remark = self._named(
                statement.remark if may_be_named else (), statement.piece, scope, [*own, *above]
            )
            is_named_after = isinstance(remark, Match) and not remark.unexplained
            found = remark if is_named_after else self._nameless(statement, own, scope)
        is_described = statement in self._alone and labels.is_described(statement)
        if found is None and (is_described or labels.fills_its_bracket(statement, self.document)):
            described = self._scope(own[:1])
            found = Match(described) if described else None
        if found is None or isinstance(found, str):
            return found or NOTHING
        if (spare := labels.spare_word(statement)) and not self.names_cards((spare,)):
            return f"nothing in the data says which cards are `{spare.text}`"
        if labels.is_part_of_other_pieces(statement) and not self._whole(statement):
            return NOTHING
        found = self._inside(found, scope or self._whole(statement))
        if isinstance(found, str):
            return found
        if labels.is_another_kind(statement, found, scope):
            return "it stands under another kind of card, so may be a cost"
        if labels.may_count_steps(statement):
            return "it counts kinds, not cards"
        found = self._with_its_sign(found, statement)
        if len(found.subject.decks) == 1:
            found = replace(found, subject=self._without_extra_rows(found.subject, statement))
        if statement.each is None:
            return found
        return self.for_each(found, self._each(statement), statement)

    def _with_its_sign(self, found: Match, statement: Statement) -> Match:
        """The words of "+2" are those of "2", so the rulebook's own sign must tell the two apart."""
        values = (as_signed(each, statement.label, self.document) for each in found.subject.values)
        return replace(found, subject=replace(found.subject, values=tuple(dict.fromkeys(values))))

    def _is_a_title_after_a_card(self, line: Line) -> bool:
        """A game called Cod Poker has other cards than the Cod."""
        scope = (
            self._scope([line.words]) if line.level == 1 and line.tokens[0] < _TOKENS_BEFORE_A_TITLE else None
        )
        return scope is not None and Match(scope).names_a_card

    def _by_its_label(
        self, statement: Statement, scope: Subject | None, contexts: list[Words]
    ) -> Match | str | None:
        if statement.literal:
            return self._by_a_figure(statement.literal, scope) if self._is_among_cards(statement) else None
        found = self._named(statement.words, statement.piece, scope, contexts)
        if found is None or (isinstance(found, Match) and found.unexplained):
            aliases = labels.aliases(statement, self.document)
            named = [self._named(words, statement.piece, scope, contexts) for words in aliases]
            sure = [
                each
                for each in named
                if isinstance(each, Match) and each.subject.values and not each.unexplained
            ]
            found = sure[0] if len(sure) == 1 and (not found or found.subject == sure[0].subject) else found
        return found

    def _is_among_cards(self, statement: Statement) -> bool:
        """The fives of "30 coins (20 ones, 10 fives)" and of "Money: 10 fives" are not."""
        parent = [statement.parent.words] if statement.parent else []
        above = [self._less_title(line.words) for line in statement.line.above[:1]]
        return all(
            piece_of(words) in ("cards", "decks") or self.names_cards(words)
            for words in (*parent, *statement.context, *above)
            if labels.names_a_part(words) or piece_of(words)
        )

    def _by_a_figure(self, literal: str, scope: Subject | None) -> Match | None:
        decks = scope.decks if scope else self.box.everything("cards").decks
        found = [(name, value) for name in decks if (value := value_written(self.decks[name], literal))]
        if len(found) != 1:
            return None
        name, value = found[0]
        inherited = (each for each in (scope.values if scope else ()) if each.column != value.column)
        return Match(Subject((name,), (*inherited, value)))

    def _for_each_above(self, statement: Statement, lead_in: Words) -> Match | str:
        """The items under "Each suit has:" hold for each value of the column `suit`."""
        each = labels.after_each(lead_in)[:1]
        is_a_share = statement.each is None and bool(each) and not any_among(each, vocabulary.DECKS)
        if not (is_a_share and self.names_a_column(each)) or labels.is_dealt_at_the_start(lead_in):
            return _FOR_EACH
        found = self._by_its_label(statement, None, [])
        if not isinstance(found, Match) or found.unexplained or not found.subject.values:
            return _FOR_EACH
        return self.for_each(found, each, statement)

    def _designs(self, statement: Statement) -> Match | None:
        """Those of the cards that it is listed under, or else of the game's only deck."""
        if statement.each is not None or not has_word(statement.words, vocabulary.DESIGNS, vocabulary.TYPES):
            return None
        is_alone = not (statement.parent or any(statement.context) or labels.is_under_a_part(statement))
        whole = self.box.everything("cards") if is_alone else self._whole(statement)
        if not whole or len(whole.decks) != 1:
            return None
        has_types = "type" in self.decks[whole.decks[0]].deck.roles
        is_of_designs = labels.counts_designs(statement, has_types=has_types)
        return Match(replace(whole, is_of_designs=True)) if is_of_designs else None

    def _each(self, statement: Statement) -> Words:
        """What a share is for each of. In "4 suits, 10 cards each", that is counted beside it."""
        own = statement.each or ()
        if telling(own) or statement.piece != "cards":
            return own
        nouns = (noun for _, noun in groups_beside(self.document, statement) if self.names_a_column(noun))
        return next(nouns, own)

    def _less_title(self, words: Words) -> Words:
        """The "54 Harbour cards" of a game called Harbour are just its cards."""
        return without(words, self.box.title) if within(self.box.title, words) else words

    def _by_its_bracket(
        self, statement: Statement, found: Match | str | None, scope: Subject | None
    ) -> Match | str | None:
        """In "22 Sea cards (blue)", the bracket says which cards they are, if the name does not."""
        is_weak = found is None or (isinstance(found, Match) and found.is_by_an_odd_column)
        if not is_weak or statement.rest or any_among(statement.words, vocabulary.AIDS, vocabulary.SOME_ONLY):
            return found
        remark = self._named(statement.remark, "cards", scope, [])
        if not isinstance(remark, Match) or remark.unexplained:
            return found
        if isinstance(found, Match):
            return (
                found if remark.subject == found.subject else "its name and its bracket match different cards"
            )
        return None if remark.names_a_card else remark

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
            # The heading "Base game" names the cards whose set is `base`.
            is_a_set = (
                len(named) == 2 and has_word(named[:1], {"base", "core"}) and has_word(named, {"game", "set"})
            )
            found = (
                self._named(named[:1], "cards", None, []) if is_a_set else self._named(named, None, None, [])
            )
            if isinstance(found, Match):
                is_a_deck = found.names_deck and not found.subject.values
                if not found.unexplained or (loosely and is_a_deck and len(found.unexplained) <= 3):
                    return found.subject
        return None

    def by_members(self, statement: Statement) -> Subject | None:
        """The cards that a count goes on to name, if the data has several and lacks none of them."""
        found = [self._named(words, "cards", None, []) for words in statement.members]
        parts = [each.subject for each in found if isinstance(each, Match) and not each.unexplained]
        subject = together(parts) if parts and len(parts) == len(found) else None
        return subject if subject and max(len(subject.values), len(subject.decks)) > 1 else None

    def by_any_column(self, statement: Statement) -> list[Match]:
        """In each deck, the cards that have the count's whole name as one value, however odd its column."""
        found = (deck.match(statement.words, "cards", None, []) for deck in self.decks.values())
        return [each for each in found if each and len(each.subject.values) == 1 and not each.unexplained]

    def names_cards(self, words: Words) -> bool:
        return self._scope([words], loosely=True) is not None

    def left_out(self, statement: Statement) -> Subject | None:
        """The Jokers of "52 cards, without the Jokers"."""
        after = [at for at in statement.line.tokens if at >= statement.figure.stop][:_LONGEST_CONTEXT]
        words = words_at(self.document, after)
        start = next((n + 1 for n, word in enumerate(words[:5]) if word.text in vocabulary.EXCLUDING), None)
        return self._scope([naming(words[start:])[:1]]) if start else None

    def names_a_column(self, words: Words) -> bool:
        return any(deck.column_for(words) for deck in self.decks.values())

    def _whole(self, statement: Statement) -> Subject | None:
        """The cards that a count is listed as a part of."""
        parent = self.match(statement.parent) if statement.parent and statement.parent.value else None
        return replace(parent.subject, per=None) if isinstance(parent, Match) else None

    def _parents(self, statement: Statement) -> Subject | None:
        whole = self._whole(statement)
        return whole if whole and len(whole.decks) == 1 else None

    def _inside(self, found: Match, whole: Subject | None) -> Match | str:
        """The 3 of "20 Goods cards (3 Fish)" are never the Fish of another deck."""
        decks = found.subject.decks
        if not whole or found.names_deck or self.decks[decks[0]].piece != self.decks[whole.decks[0]].piece:
            return found
        if not (decks := tuple(deck for deck in decks if deck in whole.decks)):
            return NOT_IN_ITS_DECK
        return replace(found, subject=replace(found.subject, decks=decks))

    def _named(
        self, words: Words, piece: str | None, scope: Subject | None, contexts: list[Words]
    ) -> Match | str | None:
        in_scope = scope.decks if scope else ()
        is_respelt = any(word.text in self._stand_ins for word in words)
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
        return replace(best[0], subject=replace(best[0].subject, decks=decks), is_respelt=is_respelt)

    def _is_known(self, statement: Statement) -> bool:
        match = self.match(statement)
        return isinstance(match, Match) and not match.unexplained

    def _nameless(self, statement: Statement, own: list[Words], scope: Subject | None) -> Match | str | None:
        """A count of plain "cards" is of what it comes under, and otherwise of them all."""
        piece, parent = statement.piece, statement.parent
        is_whole = statement.each is not None or any_among(statement.words, vocabulary.TOTALS)
        is_whole |= bool(parent) and any_among(statement.words, vocabulary.DIFFERENT)
        is_a_quantity = statement.is_marked or any_among(statement.words, vocabulary.QUANTITY)
        if piece == "other" or not (piece or is_whole or is_a_quantity):
            return None
        groups = self._each(statement) if parent and statement.each is not None else ()
        is_of_groups = parent and groups and within(groups, parent.words)
        if parent and parent.piece != "decks" and not (is_whole and (is_of_groups or self._is_known(parent))):
            return None
        parts = (words for words in own if statement.each is None or not labels.is_only_shared_out(words))
        if any(labels.names_a_part(self._less_title(words)) and not self._scope([words]) for words in parts):
            return None
        if has_word(statement.rest[:1], vocabulary.FROM) and self._scope([statement.rest[1:4]]):
            return None  # As in "10 cards from the blue suit".
        if scope:
            return Match(scope) if self.decks[scope.decks[0]].piece == (piece or "cards") else None
        if not (piece or is_whole) or labels.is_under_a_part(statement):
            return None
        if labels.is_too_few(statement):
            return "so few cards are more likely a hand or a row than the whole game"
        if self._decks_are_built and labels.is_of_a_deck(statement, self.document):
            return "it may be the size of a deck that each player builds"
        everything = self.box.everything(piece or "cards")
        is_a_last_row = is_whole and len(statement.line.cells) > 1
        if len(everything.decks) > 1 and not is_a_last_row and any(piece_of(each) == "decks" for each in own):
            deck = self.box.the_deck(own) if piece == "cards" else None
            return Match(deck) if deck else WHICH_DECK
        return Match(everything) if everything.decks else None
