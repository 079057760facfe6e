"""One self-contained HTML page: each rulebook with its checked figures marked, beside the cards counted.

It quotes the sources whole, so it never goes into a kit.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import jinja2

from pnpress.checks.coverage import Coverage
from pnpress.checks.plan import plan_check
from pnpress.checks.reports import CheckedGame
from pnpress.checks.result import CheckOutcome, CheckResult
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.figures import show_figure
from pnpress.checks.tracing import trace
from pnpress.core import assets
from pnpress.core.findings import Finding, GameError, Place
from pnpress.core.plurals import counted
from pnpress.game.model import Game
from pnpress.game.scope import game_scope

_SEVERITY = {"unread": 0, "pass": 1, "deviation": 2, "fail": 3}
_CARDS_SHOWN = 100
_MARKER = re.compile(r"(?P<indent>[ \t]*)(?:(?P<hashes>#{1,6})\s+|(?P<bullet>[-*+•])\s+)?")
_DECORATION = re.compile(
    r"!\[[^\]]*\]\([^)]*\)|\]\([^)\s]*\)|\{:[^{}]*\}|</?[a-zA-Z][^<>]*>|\*+|`|(?<!\w)_+|_+(?!\w)|\[(?=[^\]]*\]\()"
)
_RULE = re.compile(r"[\s|:=*_-]*")


class _Piece(NamedTuple):
    text: str
    status: str = ""
    """Blank for plain text; else how the figure fared, or `unread`."""
    note: str = ""


@dataclass
class _Check:
    outcome: CheckOutcome
    figures: Sequence[tuple[str, str, str]]
    """The source's figure, the game's, and how they compare."""
    expression: str = ""
    cards: list[tuple[str, int]] = field(default_factory=list)


@dataclass
class _Row:
    """A line of a rulebook."""

    number: str
    kind: str
    indent: int
    cells: list[list[_Piece]]


@dataclass
class _Block:
    """Lines of a rulebook, with the checks that first read one of them."""

    rows: list[_Row] = field(default_factory=list)
    checks: list[_Check] = field(default_factory=list)


def html_report(
    games: Sequence[CheckedGame], where: Callable[[Place | Finding], str], *, strict: bool
) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(assets.TEMPLATES / "reports"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters |= {"where": where, "counted": counted, "code_parts": lambda text: text.split("`")}
    return environment.get_template("check.html").render(
        games=[_describe(each, strict) for each in games], cards_shown=_CARDS_SHOWN
    )


def _describe(checked: CheckedGame, strict: bool) -> dict[str, object]:
    result, game, coverage = checked
    checks = [_check(game, index, outcome) for index, outcome in enumerate(result.checks)] if game else []
    rulebooks = [
        {
            "name": document.path.name,
            "language": document.language,
            "blocks": _blocks(name, document, checks, coverage),
        }
        for name, document in result.documents.items()
    ]
    placed = {id(check) for check in checks if any(each.spans for each in check.outcome.compared)}
    return {
        "title": game.title if game else result.game,
        "passed": result.passed(strict=strict),
        "result": result,
        "figures": Counter(each.status for check in result.checks for each in check.compared),
        "problems": _problems(result),
        "rulebooks": rulebooks,
        "locked": [name for name, origin in result.sources.items() if origin == "lock"],
        "others": [check for check in checks if id(check) not in placed],
        "coverage": coverage,
    }


def _check(game: Game, index: int, outcome: CheckOutcome) -> _Check:
    figures = [(_plain(each.expected), _plain(each.actual), each.status) for each in outcome.compared]
    scope = game_scope(game)
    try:
        plan = plan_check(game, index, scope)
    except GameError:
        return _Check(outcome, figures)
    within = plan.cases[0].within(scope)
    traces = (
        trace(game, expression, within)
        for expression in plan.expressions
        if plan.source and len(plan.cases) == 1
    )
    rows = {(place.file, place.sheet, place.line) for each in traces for place in each.cards}
    cards = Counter[str]()
    for deck in game.decks.values() if rows else ():
        for card in deck.cards:
            if card.count and (deck.file, deck.sheet, card.line) in rows:
                cards[card.name or deck.value(card, "type") or deck.title] += card.count
    expression = ", ".join(" ".join(each.text.split()) for each in plan.expressions)
    return _Check(outcome, figures, expression, list(cards.items()))


def _problems(result: CheckResult) -> list[list[Finding]]:
    """Errors and then warnings, with those that say the same thing together."""
    alike: dict[object, list[Finding]] = defaultdict(list)
    for finding in sorted(result.findings, key=lambda each: each.severity != "error"):
        if finding.severity != "note":
            alike[finding.message, finding.hint].append(finding)
    return list(alike.values())


def _plain(value: str) -> str:
    return show_figure(value).strip("`")


def _blocks(name: str, document: Document, checks: list[_Check], coverage: Coverage | None) -> list[_Block]:
    tokens = document.tokens
    marks: dict[int, tuple[int, str, str]] = {}
    """Where a figure starts in the text, to where it ends, how it fared, and a note."""

    def mark(span: range, status: str, note: str) -> None:
        start = tokens[span.start].start
        if start not in marks or _SEVERITY[status] > _SEVERITY[marks[start][1]]:
            marks[start] = tokens[span[-1]].end, status, note

    first_read: dict[int, list[_Check]] = defaultdict(list)
    for check in checks:
        read = [(span, each) for each in check.outcome.compared if each.source == name for span in each.spans]
        for span, each in read:
            mark(span, each.status, f"{check.outcome.name}: the game has {_plain(each.actual)}")
        if read:
            first_read[min(tokens[span.start].line for span, _ in read)].append(check)
    for number in coverage.unread if coverage else ():
        if number.source == name:
            mark(number.span, "unread", "No check reads this number")

    blocks = [_Block()]
    for line, row in _rows(document, marks):
        # A table stays in one block, so that its columns line up.
        is_in_a_table = row.kind == "table" and bool(blocks[-1].rows) and blocks[-1].rows[-1].kind == "table"
        if not is_in_a_table and (line in first_read or (row.kind == "table" and blocks[-1].rows)):
            blocks.append(_Block())
        blocks[-1].rows.append(row)
        blocks[-1].checks += first_read.get(line, [])
    return blocks


def _rows(document: Document, marks: dict[int, tuple[int, str, str]]) -> Iterator[tuple[int, _Row]]:
    """Each line with words on it, by its number in the text."""
    starts, after_a_gap = iter(sorted(marks)), False
    upcoming = next(starts, None)
    pages = {line: page for page, line in enumerate(document.page_starts, 1)}
    for number, (text, start) in enumerate(zip(document.lines, document.line_starts, strict=True), 1):
        if number in pages:
            yield 0, _Row("", "page", 0, [[_Piece(f"Page {pages[number]}")]])
        if _RULE.fullmatch(text):
            after_a_gap = after_a_gap or "|" not in text
            continue
        marker = _MARKER.match(text)
        assert marker
        is_a_row = text.lstrip().startswith("|")
        at, end, pieces = start + marker.end(), start + len(text), []
        while upcoming is not None and upcoming < end:
            stop, status, note = marks[upcoming]
            if upcoming >= at:
                figure = document.text[upcoming : min(stop, end)]
                pieces += [_Piece(document.text[at:upcoming]), _Piece(figure, status, note)]
                at = min(stop, end)
            upcoming = next(starts, None)
        pieces = [
            each._replace(text=_DECORATION.sub("", each.text))
            for each in (*pieces, _Piece(document.text[at:end]))
        ]
        kind = (
            "table"
            if is_a_row
            else f"h{min(3, len(marker['hashes']))}"
            if marker["hashes"]
            else "bullet"
            if marker["bullet"]
            else "text"
        )
        shown = document.line_of(number)[1]
        cells = _cells(pieces) if is_a_row else [pieces]
        yield (
            number,
            _Row(
                str(shown),
                kind + " gap" * (after_a_gap and not is_a_row),
                min(4, len(marker["indent"]) // 2),
                cells,
            ),
        )
        after_a_gap = False


def _cells(pieces: list[_Piece]) -> list[list[_Piece]]:
    cells: list[list[_Piece]] = [[]]
    for piece in pieces:
        first, *others = piece.text.split("|")
        cells[-1].append(piece._replace(text=first))
        cells += [[piece._replace(text=text)] for text in others]
    return cells[1:] if any(each.text.strip() for each in cells[-1]) else cells[1:-1]
