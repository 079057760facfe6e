"""Writes the check for a count, once it is known which cards that count is of."""

from dataclasses import replace
from textwrap import shorten

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.counted.box import Box
from pnpress.checks.drafting.counted.subjects import Subject
from pnpress.checks.drafting.model import DraftedCheck
from pnpress.checks.drafting.stated.statements import Statement, group_before, groups_beside
from pnpress.checks.drafting.words import any_among, has_word
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.locator_writing import with_closing_bracket, write_locator
from pnpress.checks.rulebooks.tokens import joined, text_at
from pnpress.core.findings import GameError
from pnpress.core.names import slug
from pnpress.expr.expressions import compile_expression, show
from pnpress.expr.values import items_of
from pnpress.game.model import Game
from pnpress.game.scope import game_scope

NO_LOCATOR = "no locator could read this figure alone"
QUOTED_LENGTH = 70


def quote(document: Document, statement: Statement) -> str:
    """A count as the rulebook words it."""
    places = [*statement.figure, *statement.label, *statement.quoted]
    span = with_closing_bracket(document, range(min(places), max(places) + 1))
    return shorten(document.written(span.start, span.stop), QUOTED_LENGTH)


class CheckWriter:
    def __init__(self, game: Game, document: Document, box: Box, headings: list[int]) -> None:
        """`headings` are the tokens at which the rulebook's headings start."""
        self._game, self._document, self._box, self._headings = game, document, box, headings
        self._scope = game_scope(game)

    def check(self, statement: Statement, subject: Subject) -> DraftedCheck | str:
        """The check, or why there can be none."""
        try:
            equals, counts = self._count(subject, "designs" if subject.is_of_designs else "count")
            is_of_designs = any_among(statement.words, vocabulary.DIFFERENT) and not any(
                any_among(value.words, vocabulary.DIFFERENT) for value in subject.values
            )
            if is_of_designs and (designs := self._count(subject, "designs"))[1] != counts:
                equals, counts = designs
        except GameError as error:
            return f"its cards cannot be counted ({error.findings[0].message})"
        check = self._located(statement, self._name(subject), equals, counts)
        if isinstance(check, str):
            return check
        cases = {"for": {"each": subject.groups()}} if subject.per else {}
        as_designs = "" if check.agrees or subject.per else self._designs_if_they_agree(statement, subject)
        return replace(check, keys={**cases, **check.keys}, guess=_guess_at(subject), as_designs=as_designs)

    def _designs_if_they_agree(self, statement: Statement, subject: Subject) -> str:
        """Only for a hint. Agreement never picks a match, since the copies may be what drifted."""
        equals, counts = self._count(subject, "designs")
        return equals if counts == [statement.value] else ""

    def check_against(self, statement: Statement, name: str, equals: str) -> DraftedCheck | str:
        """As `check`, for an expression. Raises `GameError` if that is wrong."""
        return self._located(statement, name, equals, [show(self._value(equals))])

    def group_check(self, statement: Statement, subject: Subject) -> DraftedCheck | None:
        """The 4 of "4 suits of 10 cards". The check of the 10 would still pass with a whole suit gone."""
        for number, noun in groups_beside(self._document, statement):
            if self._box.decks[subject.decks[0]].column_for(noun) == subject.per:
                groups = Statement(statement.line, number.span, number.value, [number.span.stop], noun)
                check = self.check_against(groups, slug(noun[0].text), f"len({subject.groups()})")
                return check if isinstance(check, DraftedCheck) else None
        return None

    def _located(self, statement: Statement, name: str, equals: str, counts: list[str]) -> DraftedCheck | str:
        document, figure = self._document, statement.figure
        keys = write_locator(document, [figure], _naming_words(document, statement), headings=self._headings)
        if keys is None or not counts:
            return NO_LOCATOR
        actual = ", ".join(dict.fromkeys(counts))
        return DraftedCheck(
            name, {**keys, "equals": equals}, statement.value, actual, actual == statement.value,
            document.place(figure.start), (figure,), words=quote(document, statement),
        )  # fmt: skip

    def _value(self, expression: str) -> object:
        return compile_expression(expression, None).evaluate(self._scope)

    def _count(self, subject: Subject, function: str) -> tuple[str, list[str]]:
        """The expression that counts some cards, and its value for each group that they are shared among."""
        equals = subject.expression(function)
        if subject.per is None:
            return equals, [show(self._value(equals))]
        counting, groups = compile_expression(equals, None), items_of(self._value(subject.groups()))
        return equals, [show(counting.evaluate({**self._scope, "each": group})) for group in groups]

    def _name(self, subject: Subject) -> str:
        is_one_of_several = len(subject.decks) == 1 and len(self._game.decks) > 1
        deck = [subject.decks[0]] if is_one_of_several else []
        named = [each for each in subject.values if not each.is_negated]
        if subject.is_of_designs:
            return slug(" ".join([*deck, *(each.text for each in named[:3]), "designs"]))
        if named or subject.per:
            values = [f"{each.column} {each.text}" if len(each.text) < 3 else each.text for each in named[:3]]
            return slug(" ".join([*deck, *values, "cards", *(["per", subject.per] if subject.per else [])]))
        if len(subject.decks) > 1 and subject.decks == self._box.everything("cards").decks:
            return "all-cards"
        return slug(" ".join([*subject.decks[:3], "total"]))


def _guess_at(subject: Subject) -> str:
    if subject.near_name:
        return f"`{subject.near_name}`"
    return "all the cards that no other item names" if subject.is_by_elimination else ""


def _naming_words(document: Document, statement: Statement) -> range:
    """The tokens that a count's locator must have, so that it reads no other count."""
    figure, line = statement.figure, statement.line.tokens
    # A figure with no label goes by its line's first word. Another count there must stay free to change.
    opening = [at for at in line if document.tokens[at].kind == "word"][:1]
    label = [at for at in statement.label if document.tokens[at].kind != "mark"] or opening or line[:1]
    side = [at for at in label if at < figure.start] or label
    start, stop = side[0], side[-1] + 1
    if text_at(document.tokens, start - 1) == "+" and joined(document.tokens, start):
        start -= 1
    if any_among(statement.rest[1:2], vocabulary.NUMBERED):
        stop += 3  # As in "6 cards in Level 1".
    elif has_word(statement.rest[:1], vocabulary.EACH) and side is label:
        stop += 1  # As in "10 cards each".
    elif group_before(document, figure.start):
        start = figure.start - 2  # As in "suits of 10 cards".
    return range(start, max(min(stop, line[-1] + 1), side[-1] + 1))
