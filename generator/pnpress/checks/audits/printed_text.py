"""The words that a kit prints, from its rules sheets and its cards, with each `{placeholder}` picked out."""

import html
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from pnpress.checks.rulebooks.tokens import Token, tokenise
from pnpress.core.findings import GameError, Place
from pnpress.core.text_file import read_text, without_endless_codes
from pnpress.expr.values import normalise
from pnpress.game.model import Card, Deck, Game

PLACEHOLDER = "\ue000"
"""Stands in the tokens for whatever the build fills in."""
_REACH = 2
"""How many words on each side of a number are searched for the name of a figure or a stat."""
_BRACES = re.compile(r"\{\{[^{}]{0,2000}\}\}|\{[^{}]{1,2000}\}")
_OTHER_FILE = re.compile(r"""^ {0,3}:: *include +(\S+)|\bmarkdown\(["']([^"']+)["']\)""", re.MULTILINE)
_TEMPLATE_CODE = re.compile(r"\{[%#]|\{\{|<(?:style|svg)\b")
_CODE_ENDS = {"{%": "%}", "{#": "#}", "{{": "}}", "<style": "</style>", "<svg": "</svg>"}
_TAG = re.compile(r"<[^<>]*>")
_NOT_PROSE = re.compile(
    r"""^[ ]{0,3}::(?!:[ ]*box\b).*                               # a directive
    | ^[ \t>#*]{0,40}\d+(?:[.)]|(?:\.\d+)+\.?)[ *](?:[ ]*\([^()\n]*%[ ]*\))?  # a step's or a heading's number
    | \b[\w-]{1,40}=\S+ | `[^`\n]*` | !\[[^\[\]\n]*\] | \bhttps?://\S+""",
    re.MULTILINE | re.VERBOSE,
)


@dataclass(frozen=True, slots=True)
class Passage:
    """A whole file of a document, an erratum, or one card's text."""

    text: str
    tokens: list[Token]
    names: dict[int, str]
    """Where a placeholder starts in `text`, to the name in it."""
    start: Place
    explicit: frozenset[int] = frozenset()
    """Where those start that are written as `{= name}`."""
    is_a_file: bool = False
    deck: Deck | None = None
    card: Card | None = None

    def place(self, token: Token) -> Place:
        return replace(self.start, line=token.line) if self.is_a_file else self.start


def card_passages(game: Game) -> Iterator[Passage]:
    for deck in game.decks.values():
        for card in deck.cards:
            if card.count and (text := deck.value(card, "text")):
                yield replace(_passage(text, deck.place(card, "text")), deck=deck, card=card)


def document_passages(game: Game) -> Iterator[Passage]:
    """Each document's Markdown, the game's own templates and its errata. Unreadable files are left out."""
    waiting = [name for spec in game.spec.documents.values() for name in (spec.source, spec.template) if name]
    seen: set[Path] = set()
    for name in waiting:
        with suppress(GameError):
            path = game.folder.find(name, None)
            if path not in seen:
                seen.add(path)
                text = read_text(path)
                waiting += [include or markdown for include, markdown in _OTHER_FILE.findall(text)]
                text = _without_code(text) if path.suffix in (".html", ".jinja") else text
                if path.suffix == ".html":
                    text = html.unescape(_TAG.sub(lambda tag: _blank(tag[0]), without_endless_codes(text)))
                yield replace(_passage(text, Place(path)), is_a_file=True)
    # An erratum's problem quotes the source, but its reading is a rule.
    for index, erratum in enumerate(game.spec.errata):
        yield _passage(erratum.reading, game.place("errata", index, "reading"))


def words_round(tokens: list[Token], at: int, end: int) -> tuple[list[str], list[str]]:
    """The nearest words before and after, in reading order, within the clause."""

    def words(side: list[Token]) -> list[str]:
        stop = next(
            (n for n, each in enumerate(side) if each.text in (".", ";", ",", PLACEHOLDER)), len(side)
        )
        same_line = (each for each in side[:stop] if each.line == tokens[at].line)
        return [each.text for each in same_line if each.kind == "word"][:_REACH]

    reach = 2 * _REACH
    return words(tokens[max(0, at - reach) : at][::-1])[::-1], words(tokens[end : end + reach])


def _passage(text: str, place: Place) -> Passage:
    names = {found.start(): normalise(found[0].strip("{}= ")) for found in _BRACES.finditer(text)}
    explicit = frozenset(start for start in names if text.startswith("{=", start))
    text = _BRACES.sub(lambda found: PLACEHOLDER + _blank(found[0])[1:], text)
    text = _NOT_PROSE.sub(lambda found: _blank(found[0]), text)
    return Passage(text, tokenise(text), names, place, explicit)


def _without_code(text: str) -> str:
    kept, at = [], 0
    while opening := _TEMPLATE_CODE.search(text, at):
        close = text.find(_CODE_ENDS[opening[0]], opening.end())
        end = len(text) if close < 0 else close + len(_CODE_ENDS[opening[0]])
        kept += [
            text[at : opening.start()],
            PLACEHOLDER * (opening[0] == "{{"),
            _blank(text[opening.start() : end]),
        ]
        at = end
    return "".join(kept) + text[at:]


def _blank(text: str) -> str:
    """Spaces in place of text, so that every line keeps its number."""
    return re.sub(r"[^\n]", " ", text)
