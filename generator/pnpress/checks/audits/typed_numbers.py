"""Numbers typed into a rules sheet or a card, where the game's figure or the card's own stat belongs."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from pnpress.checks.audits.printed_text import Passage, card_passages, document_passages, words_round
from pnpress.checks.audits.wrong_names import doubtful_name_findings
from pnpress.checks.rulebooks.figures import figures_at
from pnpress.checks.rulebooks.tokens import Token, joined, text_at, tokenise
from pnpress.core.findings import Finding, Rule
from pnpress.core.plurals import singular_forms
from pnpress.expr.values import as_number, normalise
from pnpress.game.model import Deck, Game

TYPED_NUMBER = Rule(
    "typed-number",
    "warning",
    "A number is typed into a rules sheet or a card's text, so it will not follow the game's figure or the "
    "card's stat when that changes. Only a game with `audit: {typed-numbers: true}` is searched.",
)
UNUSED_MEANT = Rule(
    "unused-meant",
    "note",
    "A phrase listed under `audit.meant` does not appear on any rules sheet or card, so you can remove it.",
)
_UNITS = ("mm", "cm", "pt", "gsm", "dpi", "lb")


@dataclass(frozen=True)
class _Number:
    """A typed number, at `tokens[at:end]` of its passage."""

    passage: Passage
    at: int
    end: int
    value: str

    @property
    def in_digits(self) -> bool:
        return self.passage.tokens[self.at].kind == "number"

    @property
    def is_bold(self) -> bool:
        return self.passage.text.endswith(("**", "**+", "**-"), 0, self.passage.tokens[self.at].start)

    @cached_property
    def near(self) -> set[str]:
        """Every form of the words close by."""
        before, after = words_round(self.passage.tokens, self.at, self.end)
        return {form for word in (*before, *after) for form in singular_forms(word)}

    @property
    def phrase(self) -> str:
        """The number with a word on each side, as it is typed."""
        tokens = self.passage.tokens
        sides = [each for each in tokens[max(0, self.at - 1) : self.end + 1] if each.kind != "mark"]
        sides = [each for each in sides if each.line == tokens[self.at].line]
        return " ".join(self.passage.text[sides[0].start : sides[-1].end].replace("*", "").split())


def typed_number_findings(game: Game) -> Iterator[Finding]:
    """In a sheet, every number in digits or in bold. Of the rest, only those that a name could replace."""
    meant = _MeantPhrases(game.spec.audit.meant)
    sheets, cards = list(document_passages(game)), list(card_passages(game))
    figures = _Wordings([*sheets, *cards], game.spec.figures)
    for passage in sheets:
        for number in _numbers(passage, meant):
            if (name := figures.name_for(number)) or number.in_digits or number.is_bold:
                yield _finding(number, name, game.spec.figures.get(name or ""))
    for deck in game.decks.values():
        passages = [passage for passage in cards if passage.deck is deck]
        numbers = [number for passage in passages for number in _numbers(passage, meant)]
        stats = _Stats(deck, passages, numbers)
        for number in numbers:
            if column := stats.column_for(number):
                yield _finding(number, column, stats.cell(number, column))
            elif (number.in_digits or number.is_bold) and (name := figures.name_for(number)):
                yield _finding(number, name, game.spec.figures[name])
    yield from doubtful_name_findings(game, [*sheets, *cards])
    for index, phrase in enumerate(game.spec.audit.meant):
        if index not in meant.used:
            yield UNUSED_MEANT.at(
                game.place("audit", "meant", index), f"nothing says `{phrase}`", "delete it"
            )


def _finding(number: _Number, name: str | None, value: str | None) -> Finding:
    passage = number.passage
    message = f"`{number.phrase}` has a typed number" + (f", and `{name}` is {value}" if name else "")
    mend = f"write `{{{name}}}`" if name else "name it under `figures:`, and write that name in braces"
    hint = f"{mend}; if the number is meant, add `{number.phrase}` to `audit.meant`"
    finding = TYPED_NUMBER.at(passage.place(passage.tokens[number.at]), message, hint)
    return (
        replace(finding, card=(passage.deck.name, passage.card.id))
        if passage.deck and passage.card
        else finding
    )


class _MeantPhrases:
    def __init__(self, phrases: list[str]) -> None:
        self._phrases = [[each.text for each in tokenise(text) if each.kind != "mark"] for text in phrases]
        self.used: set[int] = set()

    def covered(self, tokens: list[Token]) -> set[int]:
        """The indexes of the tokens that are part of a meant phrase."""
        places = [at for at, token in enumerate(tokens) if token.kind != "mark"] if self._phrases else []
        words, covered = [tokens[at].text for at in places], set()
        for index, phrase in enumerate(self._phrases):
            for start, word in enumerate(words if phrase else ()):
                if word == phrase[0] and words[start : start + len(phrase)] == phrase:
                    covered.update(places[start : start + len(phrase)])
                    self.used.add(index)
        return covered


def _numbers(passage: Passage, meant: _MeantPhrases) -> Iterator[_Number]:
    tokens, resume = passage.tokens, 0
    covered = meant.covered(tokens)
    for at, token in enumerate(tokens):
        # "One" and "a" are more often grammar than figures.
        if at < resume or at in covered or token.kind == "mark" or token.text in ("one", "n"):
            continue
        if readings := figures_at(tokens, at):
            resume = readings[-1].end
            in_a_name = joined(tokens, at) and tokens[at - 1].kind == "word" and tokens[at - 1].text != "x"
            if not in_a_name and text_at(tokens, resume) not in _UNITS:
                yield _Number(passage, at, resume, readings[0].value)


def _wording(tokens: list[Token], at: int, end: int) -> tuple[str, str] | None:
    before, after = words_round(tokens, at, end)
    return (before[-1], min(singular_forms(after[0]), key=len)) if before and after else None


class _Wordings:
    """Tells which name a number stands for, by the name's own words or by how it is used elsewhere."""

    def __init__(self, passages: Iterable[Passage], names: Iterable[str]) -> None:
        written = {normalise(name): name for name in names}
        self._words = {
            name: [singular_forms(word) for word in key.split("_")] for key, name in written.items()
        }
        self._uses: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for passage in passages:
            for at, token in enumerate(passage.tokens if passage.names else ()):
                name = written.get(passage.names.get(token.start, ""))
                if name and (wording := _wording(passage.tokens, at, at + 1)):
                    self._uses[wording][name] += 1

    def name_for(self, number: _Number) -> str | None:
        return next(self.names_for(number), None)

    def names_for(self, number: _Number) -> Iterator[str]:
        for name, words in self._words.items():
            telling = [forms for forms in words if not forms & {"size", "count", "number", "limit"}] or words
            if all(forms & number.near for forms in telling):
                yield name
        if (wording := _wording(number.passage.tokens, number.at, number.end)) in self._uses:
            yield from (name for name, _ in self._uses[wording].most_common())


def _is_quoted(column: str, passages: list[Passage]) -> bool:
    """Whether most of the cards that have a value in a column print it in their text."""
    having = [each for each in passages if each.card and each.card.fields.get(column)]
    return sum(normalise(column) in each.names.values() for each in having) > len(having) / 2


class _Stats:
    """A deck's numeric columns, and the evidence that its texts are about them."""

    def __init__(self, deck: Deck, passages: list[Passage], numbers: list[_Number]) -> None:
        unprinted = {deck.roles.get(role) for role in ("id", "name", "count", "art", "back")}
        self._columns = [column for column in deck.columns if column not in unprinted]
        self._cost = deck.roles.get("cost")
        self._wordings = _Wordings(passages, self._columns)
        self._quoted = {column for column in self._columns if _is_quoted(column, passages)}
        self._echoed = {column for column in self._columns if self._is_echoed(column, numbers)}

    def cell(self, number: _Number, column: str) -> str:
        """The card's value in a column, if that is a number."""
        cell = number.passage.card.fields.get(column, "") if number.passage.card else ""
        return cell if as_number(cell.rstrip("+")) is not None else ""

    def column_for(self, number: _Number) -> str | None:
        quoted_here = set(number.passage.names.values())
        free = [
            each for each in self._columns if self.cell(number, each) and normalise(each) not in quoted_here
        ]
        likely = [column for column in self._wordings.names_for(number) if column in free]
        if number.in_digits:
            likely += [column for column in free if column in self._quoted or column in self._echoed]
        if number.in_digits and number.is_bold:
            likely += [column for column in free if column != self._cost]
        return likely[0] if likely else None

    def _is_echoed(self, column: str, numbers: list[_Number]) -> bool:
        """Whether most of the texts that hold a number repeat their card's value in this column."""
        texts = [each for each in numbers if each.in_digits and self.cell(each, column)]
        same = {id(each.passage) for each in texts if self.cell(each, column).strip("+") == each.value}
        return column != self._cost and len(same) > len({id(each.passage) for each in texts}) / 2
