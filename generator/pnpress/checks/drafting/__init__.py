"""First checks for a new game: the counts that a rulebook states for its decks and their types."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from pnpress.checks.rulebooks.document import Document, read_document, source_place
from pnpress.checks.rulebooks.locator import Match, parse_locator
from pnpress.checks.rulebooks.tokens import fold, text_at
from pnpress.core.findings import Place
from pnpress.core.names import slug
from pnpress.expr.expressions import normalise
from pnpress.game.model import Deck, Game

# After these a number is an instruction, such as "draw 2 Fish cards", and not what is in the box.
_INSTRUCTIONS = re.compile(
    r"(draw|deal|dealt|take|play|discard|keep|hold|get|gain|receive|reveal|pass|choose|pick|place|put|pay"
    r"|spend|trade|give|collect|remove|return|flip)s?|player|least|most|than|to|any|top|for|every|each"
)
_CONTENTS = re.compile(r"\b(box|deck|game|kit|set) (has|holds|contains|includes|comes with)\b[^.;]*$")
_SENTENCE_TOKENS = 30
_LONGEST_NAME = 60


@dataclass(frozen=True, slots=True)
class DraftedCheck:
    """`name`, `find` and `equals` are the check's keys; `expected` is the document's figure, at `place`."""

    name: str
    find: str
    equals: str
    expected: int
    actual: int
    place: Place

    @property
    def agrees(self) -> bool:
        return self.expected == self.actual


@dataclass(frozen=True, slots=True)
class _Subject:
    name: str
    equals: str
    copies: int
    locators: tuple[str, ...]
    """The ways that a rulebook might state it, likeliest first."""


def draft_checks(game: Game, document: Path) -> list[DraftedCheck]:
    """Every locator returned finds one figure in the document. Raises `GameError` if that cannot be read."""
    source = read_document(document)
    drafts: dict[str, DraftedCheck] = {}
    claimed: set[int] = set()
    for subject in _subjects(game):
        stated = [
            (text, match)
            for text in subject.locators
            for match in parse_locator(text, None).matches(source)
            if match.captures[0].start not in claimed and _states_a_count(source, match, subject.copies)
        ]
        # A statement that agrees with the deck is surely the one meant; otherwise the likeliest wording is.
        stated.sort(key=lambda each: each[1].captures[0].value != str(subject.copies))
        for text, match in stated:
            if find := _narrow(text, match, source):
                figure, name = match.captures[0], subject.name
                while name in drafts:
                    name += "-again"
                place = source_place(document, *source.page_and_line(source.tokens[figure.start]))
                drafts[name] = DraftedCheck(
                    name, find, subject.equals, int(figure.value), subject.copies, place
                )
                claimed.add(figure.start)
                break
    return list(drafts.values())


def _subjects(game: Game) -> Iterator[_Subject]:
    totals = []
    for deck in game.decks.values():
        name = normalise(deck.name)
        name = name if name.isidentifier() else f"`{name}`"
        totals.append(f"count({name})")
        nouns = [*_forms(deck.name), *_forms(deck.title)]
        # "20 Red Goods cards" is a subtotal, so no word may come between a total and its deck.
        if locators := tuple(
            dict.fromkeys(each for each in _phrases(nouns, ["cards"]) if "{any}" not in each)
        ):
            yield _Subject(f"{slug(deck.name)}-total", totals[-1], deck.total, locators)
        for kind, copies in _types(deck).items():
            quoted = f"'{kind}'" if '"' in kind else f'"{kind}"'
            label = f"{slug(deck.name)}-{slug(kind)}" if len(game.decks) > 1 else slug(kind)
            if locators := tuple(_phrases(_forms(kind), ["cards", *_forms(deck.name)])):
                yield _Subject(f"{label}-cards", f"count({name}, type={quoted})", copies, locators)
    if totals:
        everything = ("{n} cards in all", "{n} cards in total", "{n} cards total", "total: {n}", "{n} cards")
        copies = sum(deck.total for deck in game.decks.values())
        yield _Subject("all-cards", " + ".join(totals), copies, (*everything, "cards: {n}", "total {n}"))


def _types(deck: Deck) -> Counter[str]:
    spellings: dict[str, str] = {}
    copies = Counter[str]()
    for card in deck.cards:
        kind = deck.value(card, "type").strip()
        if kind and not ('"' in kind and "'" in kind):
            copies[spellings.setdefault(kind.casefold(), kind)] += card.count
    return copies


def _forms(name: str) -> list[str]:
    """A name as a locator can hold it, singular and plural."""
    plain = " ".join(re.sub(r"[{}_…]|\.\.+", " ", name).split())
    if not fold(plain) or len(plain) > _LONGEST_NAME or fold(plain) in ("card", "cards"):
        return []
    if plain.endswith("s"):
        other = plain[:-3] + "y" if plain.endswith("ies") else plain[:-1]
        return [plain, other] if fold(other) else [plain]
    return [plain, plain[:-1] + "ies" if re.search("[^aeiou]y$", plain) else plain + "s"]


def _phrases(names: list[str], nouns: list[str]) -> Iterator[str]:
    full = [f"{name} {noun}" for name in names for noun in (*nouns, "card")]
    for things in (full, names):
        for pattern in ("{n} %s", "%s: {n}", "{n} x %s", "%s x {n}", "%s ({n})", "{n} {any} %s", "%s {n}"):
            yield from (pattern % thing for thing in things)


def _states_a_count(source: Document, match: Match, copies: int) -> bool:
    tokens, figure = source.tokens, match.captures[0]
    first, last = tokens[match.start], tokens[match.end - 1]
    before = text_at(tokens, match.start - 1) if tokens[match.start - 1].line == first.line else ""
    ends_line = match.end == len(tokens) or tokens[match.end].line != last.line
    # "Fish 12" is a count only as a table's row, and "one" is more often a pronoun.
    trailing = figure.end == match.end and tokens[figure.start - 1].text not in (":", "x")
    if trailing and not (ends_line and first.line == last.line and not before):
        return False
    # In running prose, a number far from the deck's is about something else.
    in_a_list = not before and (ends_line or tokens[match.start].kind == "number")
    sentence = " ".join(token.text for token in tokens[max(0, match.start - _SENTENCE_TOKENS) : match.start])
    of_the_box = bool(_CONTENTS.search(sentence))
    return (
        figure.value.isdigit()
        and (in_a_list or of_the_box or copies / 2 <= int(figure.value) <= copies * 2)
        and (not _INSTRUCTIONS.fullmatch(before) or (of_the_box and before == "holds"))
        and not figure.clash
        and first.block == last.block
        and tokens[figure.start].text != "one"
    )


def _narrow(text: str, wanted: Match, source: Document) -> str | None:
    """The locator, with as few of the neighbouring words as leave it finding only this figure."""
    tokens = source.tokens

    def awkwardness(widths: tuple[int, int]) -> tuple[bool, int]:
        left, right = widths
        edges = [tokens[wanted.start - left]] * bool(left) + tokens[wanted.end : wanted.end + right][-1:]
        return any(token.kind != "word" for token in edges), left + right

    for left, right in sorted(product(range(min(4, wanted.start + 1)), range(4)), key=awkwardness):
        around = (tokens[wanted.start - left : wanted.start], tokens[wanted.end : wanted.end + right])
        before, after = (
            " ".join("{any}" if each.kind == "number" else each.text for each in side) for side in around
        )
        if (
            any(token.text in "{}" for side in around for token in side)
            or len(before + after) > _LONGEST_NAME
        ):
            continue
        narrowed = re.sub(r" ([,.:;)])", r"\1", f"{before} {text} {after}".strip())
        found = parse_locator(narrowed, None).matches(source)
        if {each.captures[0].value for each in found} == {wanted.captures[0].value}:
            return narrowed
    return None
