"""What the designer says a count is of, with `--means`, where the data does not use the rulebook's name."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from pnpress.checks.drafting.counted.subjects import Subject, Value, as_name, quoted
from pnpress.checks.drafting.model import DraftedCheck
from pnpress.checks.drafting.stated.statements import Statement
from pnpress.checks.drafting.writing import CheckWriter, quote
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.tokens import fold
from pnpress.core.findings import CannotRunError, GameError, Rule, suggest
from pnpress.core.names import column_key, slug
from pnpress.game.model import Deck, Game
from pnpress.game.reading.decisions import some

BAD_MEANING = Rule(
    "bad-meaning",
    "error",
    "`pnpress draft --means` names no count of the rulebook, or no cards of the game, or could mean several. "
    "No file was changed.",
)
_EXPRESSION = re.compile(r"\b(count|designs|total|len|sum)\(")
_CONDITION = re.compile(r"(.+?)\s+(is not|is)\s+(.+)", re.IGNORECASE)
_JOINER = re.compile(r"\s*,\s*|\s+\+\s+|(?<=\w)\+(?=[^\W\d])")
_MOST_TYPES_OFFERED = 12


@dataclass(frozen=True, slots=True)
class Meaning:
    words: str
    """Some of the count's words."""
    cards: str
    """Names or conditions, joined by ` + `; or an expression."""

    def refusal(self, message: str, hint: str) -> CannotRunError:
        return CannotRunError(BAD_MEANING.at(None, f"--means `{self.words}={self.cards}`: {message}", hint))


def meant_checks(
    meanings: Collection[Meaning],
    game: Game,
    document: Document,
    statements: Collection[Statement],
    writer: CheckWriter,
    already_read: Collection[int],
) -> dict[Statement, DraftedCheck]:
    """Raises `CannotRunError` for a meaning that cannot be followed."""
    checks: dict[Statement, DraftedCheck] = {}
    for meaning in meanings:
        statement = _statement(meaning, document, statements)
        if statement.figure.start in already_read:
            raise meaning.refusal("a check already reads that count", "delete it from game.yaml first")
        if statement in checks:
            raise meaning.refusal("that count has two meanings", "join them in one, as in `Cod + Hake`")
        name = slug(" ".join(word.text for word in statement.words)) or "count"
        try:
            check = writer.check_against(statement, name, _expression(meaning, game))
        except CannotRunError:
            raise
        except GameError as error:
            cause = error.findings[0]
            raise meaning.refusal(cause.message, cause.hint or "see docs/reference/expressions.md") from None
        if isinstance(check, str):
            raise meaning.refusal(check, "reword the passage, or write the check in game.yaml")
        checks[statement] = check
    return checks


def names_on_offer(game: Game, checks: Collection[DraftedCheck]) -> list[str]:
    """The decks and types that none of these checks, and none of the game's own, counts by name."""
    expressions = [*(each.keys["equals"] for each in checks), *(each.equals for each in game.spec.checks)]
    written = " ".join(map(str, expressions)).casefold()
    names = []
    for deck in game.decks.values():
        if f"({as_name(deck.name)}" not in written:
            names.append(deck.name)
        if len(types := _cells(deck, "type")) <= _MOST_TYPES_OFFERED:
            names += (text for key, text in types.items() if quoted(key) not in written)
    return list(dict.fromkeys(names))


def _statement(meaning: Meaning, document: Document, statements: Collection[Statement]) -> Statement:
    """Of the counts that have the words, the plainest."""
    wanted = fold(meaning.words)
    quotes = {each: quote(document, each) for each in statements}
    worded = {each: fold(text) for each, text in quotes.items()}
    found = [each for each in statements if worded[each] == wanted]
    found = found or [each for each in statements if f" {wanted} " in f" {worded[each]} "]
    if not found:
        message = f"{document.path.name} has no count with these words"
        raise meaning.refusal(message, suggest(meaning.words, dict.fromkeys(quotes.values())))
    plainest = max(each.evidence for each in found)
    found = [each for each in found if each.evidence == plainest]
    if len({worded[each] for each in found}) > 1:
        rivals = some(list(dict.fromkeys(quotes[each] for each in found)))
        raise meaning.refusal(f"it could be {rivals}", "give all the words of one, with its figure")
    return found[0]


def _expression(meaning: Meaning, game: Game) -> str:
    """A card's own name may hold a plus sign, so the whole is tried before its parts."""
    if _EXPRESSION.search(meaning.cards):
        return meaning.cards
    parts = _subjects(meaning.cards, game)
    for name in () if parts else _JOINER.split(meaning.cards):
        if not (found := _subjects(name, game)):
            raise _unknown(meaning, name, game)
        parts += found
    return " + ".join(dict.fromkeys(part.expression() for part in parts))


def _subjects(name: str, game: Game) -> list[Subject]:
    """A deck comes before a type, and a type before a card's name."""
    decks = game.decks.values()
    named = (deck for deck in decks if name.casefold() in (deck.name.casefold(), deck.title.casefold()))
    found = [Subject((deck.name,)) for deck in named][:1]
    return (
        found or _holding(decks, "type", name) or _holding(decks, "name", name) or _on_condition(name, decks)
    )


def _on_condition(text: str, decks: Collection[Deck]) -> list[Subject]:
    """Such as `Colour is red` and `Shield is not blank`, in each deck that has the column."""
    if not (condition := _CONDITION.fullmatch(text)):
        return []
    column, wanted = column_key(condition[1]), condition[3]
    having = [deck for deck in decks if column in deck.columns]
    found = _holding(having, column, wanted)
    if not found and wanted.lower() in ("blank", "empty"):
        found = [Subject((deck.name,), (Value(column, column, "", (), 0),)) for deck in having]
    if not found or condition[2].lower() == "is":
        return found
    others = {each.decks[0]: (each.values[0].negated(),) for each in found}
    return [Subject((deck.name,), others.get(deck.name, ())) for deck in having]


def _unknown(meaning: Meaning, name: str, game: Game) -> CannotRunError:
    decks = game.decks.values()
    headers = {key: header for deck in decks for key, header in deck.columns.items()}
    if condition := _CONDITION.fullmatch(name):
        column, wanted = column_key(condition[1]), condition[3]
        if column not in headers:
            return meaning.refusal(
                f"there is no column `{condition[1]}`", suggest(condition[1], headers.values())
            )
        cells = dict.fromkeys(["blank", *(text for deck in decks for text in _cells(deck, column).values())])
        return meaning.refusal(f"no card has `{wanted}` in `{headers[column]}`", suggest(wanted, cells))
    if column := next((key for key in headers if _holding(decks, key, name)), ""):
        hint = f"write `{headers[column]} is {name}`"
    else:
        known = (text for deck in decks for role in ("type", "name") for text in _cells(deck, role).values())
        hint = suggest(name, dict.fromkeys([*game.decks, *known]))
    return meaning.refusal(f"no deck, type or card is called `{name}`", hint)


def _holding(decks: Collection[Deck], column: str, text: str) -> list[Subject]:
    cells = ((deck, _cells(deck, column).get(text.casefold())) for deck in decks)
    return [Subject((deck.name,), (Value(column, column, cell, (), 0),)) for deck, cell in cells if cell]


def _cells(deck: Deck, column: str) -> dict[str, str]:
    """A role's or a column's values, by their lower-case forms."""
    cells = (deck.value(card, column).strip() for card in deck.cards)
    return {cell.casefold(): cell for cell in cells if cell}
