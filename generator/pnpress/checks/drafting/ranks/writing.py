"""Writes the check for a claim about ranks, once it is known which cards it is of."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from textwrap import shorten
from typing import NamedTuple

from pnpress.checks.drafting.model import DraftedCheck
from pnpress.checks.drafting.ranks.claims import Claim
from pnpress.checks.drafting.ranks.suits import Numbered
from pnpress.checks.drafting.stated.lines import Line
from pnpress.checks.drafting.writing import NO_LOCATOR, QUOTED_LENGTH
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.figures import TIMES_IN_WORDS, show_figure
from pnpress.checks.rulebooks.locator_writing import (
    landmark,
    locator_text,
    reads_only,
    write_locator,
    write_row_locator,
)
from pnpress.checks.rulebooks.qualifiers import qualifier_of
from pnpress.core import limits
from pnpress.core.findings import GameError
from pnpress.core.names import slug
from pnpress.expr.expressions import compile_expression, show
from pnpress.expr.values import items_of
from pnpress.game.model import Game
from pnpress.game.scope import game_scope

UNREAD = "it speaks of the cards' ranks in a way that cannot be checked"
_MOST_SHOWN = 60
_WORDS_BEFORE_A_LIST = 4
Keys = dict[str, str]


class Share(NamedTuple):
    """What a figure is the number of cards of."""

    of_each_rank: bool
    in_each_suit: bool


class RankWriter:
    def __init__(self, game: Game, document: Document, lines: list[Line]) -> None:
        self._document, self._scope, self._is_one_deck = document, game_scope(game), len(game.decks) == 1
        self._headings = [line.tokens[0] for line in lines if line.level]

    def quote(self, claim: Claim) -> str:
        lead = self._word_before(claim) if claim.kind in ("run", "list") else claim.words
        start, stop = min(lead.start, claim.start), max(claim.words.stop, claim.figures[-1].stop)
        return shorten(self._document.written(start, stop), QUOTED_LENGTH)

    def count(self, claim: Claim, cards: Numbered, share: Share) -> DraftedCheck | str:
        """The ranks stand in its locator as they are written, so it fails if the rulebook changes them."""
        ranks = _as_expression(claim.ranks) if claim.ranks else cards.sorted_ranks(in_each_suit=False)
        cases = {"each": cards.suits()} if share.in_each_suit else {}
        if share.of_each_rank and len(claim.ranks) != 1:
            cases["rank"], ranks = ranks, "rank"
        elif cards.has_signs and claim.ranks[1:]:
            return UNREAD
        equals = cards.count(ranks, in_each_suit=share.in_each_suit)
        ends = " to ".join(map(str, dict.fromkeys([*claim.ranks[:1], *claim.ranks[-1:]])))
        what = f"{'copies of' if share.of_each_rank else 'cards'} {ends.replace('-', 'minus ') or 'each'}"
        if claim.header:
            ends_of_the_table = (at for at in self._headings if at > claim.start)
            keys = write_row_locator(
                self._document, claim.header, claim.words, claim.figures, ends_of_the_table
            )
        else:
            keys = self._locator(claim.figures, self._with_its_qualifier(claim))
        return self._check(
            claim, cards, what, cases, keys, equals, str(claim.values[0]), self._values(equals, cases)
        )

    def run(
        self, claim: Claim, cards: Numbered, *, in_each_suit: bool, is_unbroken: bool
    ) -> DraftedCheck | str:
        """Unless the run `is_unbroken`, only its two ends are compared."""
        cases = {"each": cards.suits()} if in_each_suit else {}
        ranks, figures = cards.sorted_ranks(in_each_suit=in_each_suit), claim.figures
        whole, lowest, highest = range(claim.start, figures[1].stop), f"min({ranks})", f"max({ranks})"
        equals: str | list[str] = [lowest, highest]
        if is_unbroken and any(each.end == whole.stop for each in self._document.figures_at(whole.start)):
            figures, equals = (whole,), ranks
        elif is_unbroken:
            # `{n}` does not read "1 bis 9" as one range.
            equals = [lowest, f"{highest} if {highest} - {lowest} < len({ranks}) else text({ranks})"]
        keys = self._locator(figures, self._word_before(claim))
        groups = cards.by_suit.values() if in_each_suit else [cards.ranks]
        actual = [_as_a_run(sorted(each), only_ends=not is_unbroken) for each in groups]
        what, stated = "ranks" if is_unbroken else "lowest and highest rank", _as_a_run(claim.ranks)
        return self._check(replace(claim, figures=figures), cards, what, cases, keys, equals, stated, actual)

    def suits(self, claim: Claim, cards: Numbered) -> DraftedCheck | str:
        keys, actual = self._locator(claim.figures, claim.words), [str(len(cards.by_suit))]
        return self._check(
            claim, cards, "suits", {}, keys, f"len({cards.suits()})", str(claim.values[0]), actual
        )

    def listed(self, claim: Claim, cards: Numbered) -> DraftedCheck | str:
        """A list that repeats a rank has a figure for each card. Another has one for each rank."""
        has_repeats = len(set(claim.values)) < len(claim.values)
        if has_repeats and len(cards.by_suit) > 1 and not claim.is_for_each_suit:
            return UNREAD
        is_shared = len(cards.by_suit) > 1 and (claim.is_for_each_suit or cards.are_suits_alike)
        cases = {"each": cards.suits()} if is_shared else {}
        equals = (cards.rank_of_each_card if has_repeats else cards.sorted_ranks)(in_each_suit=is_shared)
        keys, stated = self._list_locator(claim), ", ".join(map(str, claim.values))
        return self._check(claim, cards, "ranks", cases, keys, equals, stated, self._values(equals, cases))

    def _check(
        self,
        claim: Claim,
        cards: Numbered,
        what: str,
        cases: Keys,
        keys: Keys | None,
        equals: str | list[str],
        stated: str,
        actual: list[str],
    ) -> DraftedCheck | str:
        if keys is None or len(actual) > limits.LOCATOR_CASES.most:
            return NO_LOCATOR
        deck = "" if self._is_one_deck else cards.subject.decks[0]
        suits = list(cards.by_suit)[:2] if cards.is_named and cards.subject.values else []
        ours = (" or " if "," in "".join(actual) else ", ").join(dict.fromkeys(actual))
        name, repeats = slug(" ".join([deck, *suits, what])), {"for": cases} if cases else {}
        return DraftedCheck(
            name, {**repeats, **keys, "equals": equals},
            shorten(stated, _MOST_SHOWN), shorten(ours, _MOST_SHOWN), ours == stated,
            self._document.place(claim.start), claim.figures, words=self.quote(claim),
            is_table=claim.kind in ("run", "list", "suits"),
        )  # fmt: skip

    def _values(self, equals: str, cases: Keys) -> list[str]:
        lists = [items_of(compile_expression(each, None).evaluate(self._scope)) for each in cases.values()]
        counting, values = compile_expression(equals, None), []
        for case in product(*lists):
            try:
                values.append(show(counting.evaluate({**self._scope, **dict(zip(cases, case, strict=True))})))
            except GameError:  # A filter refuses a rank that no card has.
                values.append("0")
        return values

    def _locator(self, figures: Sequence[range], words: range) -> Keys | None:
        """Only `{word}` reads such as "twice". Its locator is written as if that were a figure."""
        document, at = self._document, figures[0].start
        tokens = document.tokens
        if tokens[at].text not in TIMES_IN_WORDS or document.language == "es":
            return write_locator(document, figures, words, headings=self._headings)
        with_a_figure = [*tokens[:at], tokens[at]._replace(text="2", kind="number"), *tokens[at + 1 :]]
        found = write_locator(document.with_tokens(with_a_figure), figures, words, headings=self._headings)
        keys = {key: text.replace("{n}", "{word}") for key, text in (found or {}).items()}
        return keys if keys and reads_only(document, keys, figures) else None

    def _list_locator(self, claim: Claim) -> Keys | None:
        """It reads every figure between the words on either side, so it notices one more or one fewer."""
        document, end = self._document, claim.figures[-1].stop
        lead = range(max(claim.line.tokens[0], claim.start - _WORDS_BEFORE_A_LIST), claim.start)
        words = [at for at in lead if document.tokens[at].kind == "word"]
        if not words or not (
            after := locator_text(document, range(words[0], claim.start), (), range(end, end))
        ):
            return None
        keys = {"after": after, "find": "{n}", "read": "each"}
        closer = range(end, min(end + 1, len(document.tokens)))
        closers = (landmark(document, end), locator_text(document, closer, (), closer)) if closer else ()
        attempts = [keys | {"before": each} for each in closers if each] or [keys]
        return next((each for each in attempts if reads_only(document, each, claim.figures)), None)

    def _with_its_qualifier(self, claim: Claim) -> range:
        """The "up to" of "up to ten 10s" and the "in each suit" that was allowed for change no count."""
        own = range(min(claim.words.start, claim.start), max(claim.words.stop, claim.figures[-1].stop))
        lead = qualifier_of(self._document, own)
        if lead and (lead.stop == own.start or claim.is_for_each_suit):
            return range(min(lead.start, own.start), max(lead.stop, own.stop))
        return claim.words

    def _word_before(self, claim: Claim) -> range:
        """A run's locator needs a word, or it would also read the 2-5 of "2-5 players"."""
        cells, tokens = claim.line.cells, self._document.tokens
        if cells[1:]:
            return range(cells[0][0], cells[0][-1] + 1)
        before = [at for at in cells[0] if at < claim.start and tokens[at].kind == "word"]
        return range(before[-1], before[-1] + 1) if before else claim.words


def _as_a_run(ranks: Sequence[int], *, only_ends: bool = False) -> str:
    if only_ends or ranks[-1] - ranks[0] < len(ranks):
        return show_figure(f"{ranks[0]}..{ranks[-1]}")
    return ", ".join(map(str, ranks))


def _as_expression(ranks: tuple[int, ...]) -> str:
    if len(ranks) == 1:
        return str(ranks[0])
    is_a_run = list(ranks) == list(range(ranks[0], ranks[-1] + 1))
    return f"{ranks[0]}..{ranks[-1]}" if is_a_run else str(list(ranks))
