"""A rulebook as lines that know their headings, and what kind of section they are in."""

import re
from dataclasses import dataclass, field
from itertools import dropwhile, pairwise
from typing import Literal

from pnpress.checks.drafting import vocabulary
from pnpress.checks.drafting.words import (
    PIECES,
    Words,
    any_among,
    has_word,
    piece_of,
    with_arabic_numbers,
    words_of,
)
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.sentences import paragraphs

Marker = Literal["bullet", "number", ""]
Section = Literal["components", "cards", "play", "aside", "unknown"]
"""The list of components, a part about the cards, set-up or play, or an example or variant."""

_MARKER = re.compile(
    r"""(?P<indent>[ \t>]*)
    (?:(?P<hashes>\#{1,6}|={2,6})[ \t]*|\\(?P<latex>(?:sub){0,2})section\*?\{
    |(?P<bullet>\\item|[-+*•◦▪●○■–·\uf000-\uf8ff]|[oB-H](?=[ \t]+\d))[ \t]+)?
    [*_]*(?:(?:(?P<number>\d{1,3}|[a-z]|[IVX]{1,4})[.)]|(?P<chapter>\d{1,3}(?:\.\d{1,2}){1,3})\.?)[*_]*\s)?""",
    re.VERBOSE,
)
_DECORATION = re.compile(r"!\[[^\[\]]*\]|\{[:.#][^{}]*\}|:[a-z_]{2,30}:|&\w{2,8};")
_LINK_TO_A_CHAPTER = re.compile(r"\[[^\]\n]{1,200}\]\(#[^)\n]{0,200}\)(?![* ]{0,4}[(:x×][* ]{0,4}\d)")
_GAP = re.compile(r"\t| {3}")
_OF_THE_RULES = frozenset({"phase", "scoring", "cost", "reward", "step", "price"})
_HEADING_WORDS = 6
_ITEM_WORDS = 12
_PROSE_AFTER_A_LIST = 120
"""So many words of running text end a list of components whose heading has no mark."""


@dataclass(eq=False)
class Line:
    """A heading, an item, a table's row or a paragraph."""

    cells: list[list[int]]
    """The indexes of its tokens, less its marker and its pictures. Only a table's row has several cells."""
    words: Words
    level: int = 0
    """Of a marked heading; else 0."""
    marker: Marker = ""
    indent: int = 0
    is_title: bool = False
    """It is a heading, marked or not."""
    leads_in: bool = False
    """It ends with a colon."""
    section: Section = "unknown"
    above: list["Line"] = field(default_factory=list)
    """What it comes under, nearest first: the item that it is indented below, a lead-in, and the headings."""

    @property
    def tokens(self) -> list[int]:
        return [at for cell in self.cells for at in cell]


def outline(document: Document) -> list[Line]:
    """Without the table of contents, or the numbers of chapters."""
    lines = [line for span in paragraphs(document) if (line := _line(document, span))]
    lines = _with_figures_by_their_names(document, _without_contents(document, lines))
    lines = _with_whole_captions(document, lines)
    _drop_chapter_numbers(document, lines)
    sections = _Sections(document)
    steps = {
        line for pair in pairwise(lines) if pair[0].marker == pair[1].marker == "number" for line in pair
    }
    for line in lines:
        sections.place(line, line in steps)
    _gather_captions(document, lines)
    return lines


def words_at(document: Document, indexes: list[int] | range) -> Words:
    tokens, text = document.tokens, document.text
    written = (text[tokens[at].start : tokens[at].end] for at in indexes if tokens[at].kind != "mark")
    return with_arabic_numbers(tuple(word for each in written for word in words_of(each, document.language)))


def _line(document: Document, span: range) -> Line | None:
    tokens, text = document.tokens, document.text
    start = document.line_starts[tokens[span[0]].line - 1]
    end = tokens[span[-1]].end + 1
    marker = _MARKER.match(text, start)
    assert marker
    hidden = {at for found in _DECORATION.finditer(text, start, end) for at in range(*found.span())}
    kept = [at for at in span if tokens[at].start >= marker.end() and tokens[at].start not in hidden]
    kept = list(dropwhile(lambda at: tokens[at].kind == "mark" and tokens[at].text not in "(~", kept))
    if (
        not kept
        or text.startswith(("\\begin{", "\\end{"), marker.end())
        or _LINK_TO_A_CHAPTER.match(text, marker.end())
    ):
        return None
    cells: list[list[int]] = [[] for _ in range(max(1, text.count("|", start, tokens[kept[0]].start)))]
    cells[-1].append(kept[0])
    for before, at in pairwise(kept):
        between = text[tokens[before].end : tokens[at].start]
        cells += [
            [] for _ in range(between.count("|") or ("\n" not in between and bool(_GAP.search(between))))
        ]
        cells[-1].append(at)
    words, level = words_at(document, kept), len(marker["hashes"] or "")
    if marker["latex"] is not None:
        level = 2 + marker["latex"].count("sub")
    if marker["chapter"] and not level and len(words) <= _HEADING_WORDS and len(cells) == 1:
        level = 2 + marker["chapter"].removesuffix(".0").count(".")
    kind: Marker = "number" if marker["number"] or marker["chapter"] else "bullet" if marker["bullet"] else ""
    return Line(cells, words, level, kind, len(marker["indent"].expandtabs(4)))


def _number_at(document: Document, line: Line, end: int) -> int | None:
    """The small number at one end of a short line."""
    text = document.tokens[line.tokens[end]].text
    return (
        int(text)
        if text.isdecimal() and len(text) < 4 and 1 < len(line.words) <= _HEADING_WORDS + 2
        else None
    )


def _is_a_chapter(line: Line) -> bool:
    named = [word for word in line.words if not word.is_link and not word.text.isdigit()]
    known = (
        vocabulary.OPENING,
        vocabulary.PLAY,
        vocabulary.COMPONENTS,
        {"game", "rule", "how", "to", "play", "welcome", "index", "glossary", "appendix", "faq"},
    )
    return bool(named) and all(word.among(*known) for word in named)


def _without_contents(document: Document, lines: list[Line]) -> list[Line]:
    """A table of contents is a run of titles, each with a page number no lower than the last."""
    runs: list[list[tuple[Line, int]]] = [[]]
    for line in lines:
        page = _number_at(document, line, -1)
        if page is None or (runs[-1] and page < runs[-1][-1][1]):
            runs.append([])
        runs[-1] += [] if page is None else [(line, page)]
    contents = {line for run in runs if sum(_is_a_chapter(each) for each, _ in run) > 1 for line, _ in run}
    return [line for line in lines if line not in contents and not _leads_to_a_page(document, line)]


def _leads_to_a_page(document: Document, line: Line) -> bool:
    """As "5.2 Fish . . . . 22" does."""
    last = document.tokens[line.tokens[-1]]
    is_numbered = line.marker == "number" or document.tokens[line.tokens[0]].kind == "number"
    before = document.text[max(0, last.start - 12) : last.start]
    return is_numbered and last.kind == "number" and before.count(".") > 3


def _with_figures_by_their_names(document: Document, lines: list[Line]) -> list[Line]:
    """Joins each figure to the line below, where the list of components sets it above its name."""
    joined: list[Line] = []
    figure, is_in_the_list = None, False
    for line in lines:
        has_digits = any(word.text.isdigit() for word in line.words)
        if figure and not has_digits and not line.level and len(line.words) <= _HEADING_WORDS:
            figure.cells, figure.words = [figure.tokens + line.tokens], figure.words + line.words
            figure = None
            continue
        is_a_figure = len(line.tokens) == 1 and document.tokens[line.tokens[0]].kind == "number"
        figure = line if is_in_the_list and is_a_figure else None
        is_in_the_list = figure is not None or (
            len(line.words) < 4 and section_named(line.words) == "components"
        )
        joined.append(line)
    return joined


def _with_whole_captions(document: Document, lines: list[Line]) -> list[Line]:
    """Joins "12 Fish" to the "cards" on the next line, as the narrow caption of a picture has them."""
    joined = lines[:1]
    for above, line in pairwise(lines):
        is_a_noun = (
            len(line.words) == 1 and piece_of(line.words) in PIECES and not (line.marker or line.level)
        )
        is_open = _number_at(document, above, 0) is not None and not piece_of(above.words)
        if is_a_noun and is_open and document.text[document.tokens[line.tokens[0]].start].islower():
            above.cells, above.words = [above.tokens + line.tokens], above.words + line.words
        else:
            joined.append(line)
    return joined


def _gather_captions(document: Document, lines: list[Line]) -> None:
    """A PDF gives the captions of its pictured components in any order, even after the next heading."""

    def page(line: Line) -> int | None:
        return document.page_and_line(document.tokens[line.tokens[0]])[0]

    pages = {page(line) for line in lines if line.is_title and line.section == "components"} - {None}
    for line in (line for line in lines if page(line) in pages and line.section != "aside"):
        is_led_into = any(not each.is_title for each in line.above)
        is_a_caption = _number_at(document, line, 0) is not None and piece_of(line.words[-1:]) in PIECES
        if is_a_caption and not (line.marker or is_led_into):
            line.section = "components"


def _drop_chapter_numbers(document: Document, lines: list[Line]) -> None:
    """The 3 of "3 Event cards" is no count where it follows "1 Overview" and "2 Set-up"."""
    chains: list[list[tuple[Line, int]]] = [[]]
    for line in lines:
        if line.marker or (number := _number_at(document, line, 0)) is None:
            continue
        last = chains[-1][-1] if chains[-1] else None
        if last and (number, line.level) == (last[1] + 1, last[0].level):
            chains[-1].append((line, number))
        elif _is_a_chapter(line) or (number == 1 and (line.level or not last)):
            chains.append([(line, number)])
    for titles in ([line for line, _ in chain] for chain in chains if len(chain) > 1):
        if any(map(_is_a_chapter, titles)) or (titles[0].level and len(titles) > 2):
            for title in titles:
                title.cells, title.words = [title.tokens[1:]], title.words[1:]


class _Sections:
    """Goes down the lines, and tells each what it comes under."""

    def __init__(self, document: Document) -> None:
        self._tokens = document.tokens
        self._first: Line | None = None
        self._headings: list[Line] = []
        self._items: list[Line] = []
        self._title: Line | None = None
        """A heading that has no mark, as in plain text or a PDF."""
        self._titled: Section | None = None
        self._lead_in: Line | None = None
        self._prose_words = 0

    def place(self, line: Line, is_a_step: bool) -> None:
        self._first = self._first or line
        last = self._tokens[line.tokens[-1]].text
        line.leads_in = last == ":"
        is_short = len(line.words) <= _HEADING_WORDS and len(line.cells) == 1 and last not in (".", ",", ";")
        has_digits = any(
            word.text.isdigit() and not before.among(vocabulary.NUMBERED)
            for before, word in pairwise((*line.words[:1], *line.words))
        )
        is_running_text = (
            not line.marker and len(line.cells) == 1 and (len(line.words) > _ITEM_WORDS or line.leads_in)
        )
        is_short = is_short and (
            last != ":" or (len(line.words) < 5 and section_named(line.words) is not None)
        )
        line.is_title = bool(line.level) or (
            is_short and not has_digits and line.marker != "bullet" and not is_a_step
        )
        if line.is_title or is_running_text:
            self._items, self._lead_in = [], None
        self._prose_words = (
            self._prose_words + len(line.words)
            if is_running_text
            else self._prose_words * (not line.is_title)
        )
        if self._prose_words > _PROSE_AFTER_A_LIST and self._titled in ("components", "cards"):
            self._title, self._titled = None, "unknown"
        if line.level:
            self._headings = [each for each in self._headings if each.level < line.level]
            self._titled = None
        if line.is_title:
            self._title = None
        self._items = [each for each in self._items if each.indent < line.indent]
        line.above = [
            *reversed(self._items),
            *filter(None, [self._lead_in, self._title]),
            *reversed(self._headings),
        ]
        line.section = self._titled or (self._headings[-1].section if self._headings else "unknown")
        if line.is_title:
            self._start_section(line)
        elif not line.marker and (line.leads_in or has_word(line.words[-4:], {"following", "follows"})):
            self._lead_in = line
            if line.section == "play" and section_named(line.words) == _led_into(line) == "components":
                line.section = "components"
        else:
            line.section = _led_into(self._lead_in) or line.section
            self._items.append(line)

    def _start_section(self, title: Line) -> None:
        named = section_named(title.words)
        is_the_games_name = title is self._first and title.level < 2 and not _is_a_chapter(title)
        if is_the_games_name:
            # "End of the Line" and "Harbour: an Expansion" say nothing of what follows.
            named = None if named in ("play", "aside") else named
        elif not named and title.section != "components" and _is_about_the_table(title.words):
            is_a_variant = title.level and not any_among(title.words, vocabulary.ON_THE_TABLE)
            named = "aside" if is_a_variant else "play"
        # In the list of components, "Starting cards" and "Round tokens" only head parts of the list.
        is_a_part = title.section == "components" and (
            named == "cards" or (named == "play" and piece_of(title.words) in PIECES)
        )
        if named and not is_a_part:
            title.section = named
        if title.level:
            self._headings.append(title)
        else:
            self._title, self._titled = title, title.section


def _is_about_the_table(words: Words) -> bool:
    """As "The market", "Solo mode" and "With two players" are."""
    if piece_of(words) in (*PIECES, "decks"):
        return False
    is_by_players = any(
        first.text in ("2", "3", "two", "three") and second.among(vocabulary.PLAYERS)
        for first, second in pairwise(words)
    )
    return (is_by_players and len(words) < 5) or any_among(
        _ends(words), vocabulary.ON_THE_TABLE, vocabulary.MODES
    )


def _ends(words: Words) -> Words:
    """The last word, and the one before a number or "of": "Scenario 2", "Start of the game"."""
    heads = [first for first, second in pairwise(words) if second.text.isdigit() or second.text == "of"]
    return (*heads[:1], *words[-1:])


def _led_into(lead_in: Line | None) -> Section | None:
    """What a list is, by the sentence that introduces it."""
    if lead_in is None or lead_in.section == "aside":
        return None
    words = lead_in.words[-_ITEM_WORDS:]
    if any_among(words, vocabulary.ASIDES):
        return "aside"
    if has_word(words, vocabulary.INSTRUCTIONS - {"play", "use"}, vocabulary.CONDITIONS - {"should"}):
        return None if lead_in.section == "components" and any_among(words, vocabulary.COMPONENTS) else "play"
    if has_word(words[-1:], {"needs", "requires", "costs"}) and not any_among(words, vocabulary.WHOLE_GAME):
        return "play"
    if any_among(words[-1:], _OF_THE_RULES) or has_word(words, {"ways"}):
        return "play" if lead_in.section != "components" else None
    has_holder = any_among(words, vocabulary.WHOLE_GAME, vocabulary.DECKS)
    is_announced = (
        any_among(words, vocabulary.COMPONENTS)
        or has_word(words, {"need"})
        or (has_holder and (any_among(words, vocabulary.CONTAINS) or _says_there_are_cards(words)))
    )
    return "components" if is_announced or section_named(words) == "components" else None


def _says_there_are_cards(words: Words) -> bool:
    start = " ".join(word.text for word in words)
    return start.startswith(vocabulary.THERE_ARE) and any_among(words, vocabulary.CARDS)


def section_named(words: Words) -> Section | None:
    """The kind of section that a heading starts, if its words say."""
    words = tuple(word for word in words if not word.is_link and not word.text.isdigit())
    things = (vocabulary.CARDS, vocabulary.TILES, vocabulary.TOKENS, vocabulary.DECKS)
    general = (vocabulary.ABOUT_CARDS, vocabulary.SUPPLIES, vocabulary.COMPLETE)
    is_general = all(word.among(*things, *general) for word in words)
    is_to_come = has_word(words[:1], {"future", "planned"}) and not piece_of(words)
    if is_to_come or any_among(words, vocabulary.ASIDES):
        return "aside"
    if any_among(words, vocabulary.COMPONENTS) and not any_among(words, {"table", "index"}):
        return "components"
    if is_general and any_among(words, vocabulary.SUPPLIES):
        return "components"
    if any_among(words[-1:], vocabulary.FEATURES) and all(
        word.among(vocabulary.ABOUT_CARDS, {"key", "quick", "main", "at"}) for word in words[:-1]
    ):
        return "cards"
    if any_among(words, vocabulary.WHOLE_GAME) and has_word(
        words[-1:], vocabulary.CONTAINS | {"contains", "includes"}
    ):
        return "components"
    if has_word(words[:1], {"what", "que"}) and any_among(words[1:2], {"come", "incluye", "contiene"}):
        return "components"
    if any_among(words, vocabulary.DECKS) and has_word(words, vocabulary.DECK_BUILDING) and len(words) < 4:
        return "play"
    if any_among(words, *things):
        is_about_play = any_among(
            words, {"setup", "playing", "dealing", "drawing", "cost", "limit", "scoring", "value"}
        )
        return "cards" if is_general else "play" if is_about_play else None
    if any_among(words, vocabulary.PLAY) or has_word(
        words, vocabulary.INSTRUCTIONS - {"play", "use", "start"}
    ):
        return "play"
    return "unknown" if any_among(words, vocabulary.OPENING) else None
