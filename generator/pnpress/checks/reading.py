"""The figures that a check's locator reads from its source document."""

from dataclasses import dataclass

from pnpress.checks.plan import Case, Plan
from pnpress.checks.rulebooks.document import Document, source_place
from pnpress.checks.rulebooks.figures import agree, show_figure
from pnpress.checks.rulebooks.locator import Locator, Match
from pnpress.core.findings import GameError, Place, Rule

LOCATOR_NOT_FOUND = Rule(
    "locator-not-found",
    "error",
    "A check's locator matches nothing in its source, so nothing was checked. The passage may have been "
    "reworded. Words and punctuation must match; case, spacing, line breaks and emphasis need not.",
)
SOURCE_DISAGREES = Rule(
    "source-disagrees",
    "error",
    "A locator finds figures that differ. Either the document contradicts itself, or the locator also "
    "matches a passage about something else.",
)


@dataclass(frozen=True, slots=True)
class Reading:
    """A figure or a name, and where the document has it."""

    value: str
    line: int
    page: int | None = None


def read_case(plan: Plan, case: Case, document: Document) -> list[Reading]:
    matches = matches_of(plan, case, document)
    if plan.spec.read == "count":
        return [_reading(document, str(len(matches)), matches[0].start)]
    for capture in (capture for match in matches for capture in match.captures if capture.clash):
        written = document.written(capture.start, capture.end)
        message = f"{plan.spec.name}: the words and digits of `{written}` differ"
        raise GameError(SOURCE_DISAGREES.at(_place(document, capture.start), message, "mend the document"))
    if plan.spec.read == "one":
        _require_agreement(plan, document, matches)
        matches = matches[:1]
    return [_reading(document, each.value, each.start) for match in matches for each in match.captures]


def matches_of(plan: Plan, case: Case, document: Document) -> list[Match]:
    """At least one, from between the first match of `after` and the next of `before`."""
    within = range(len(document.tokens))
    if plan.spec.after is not None:
        within = range(_find(plan, case, "after", document, within)[0].end, within.stop)
    if plan.spec.before is not None:
        within = range(within.start, _find(plan, case, "before", document, within)[0].start)
    return _find(plan, case, plan.key, document, within)


def _find(plan: Plan, case: Case, key: str, document: Document, within: range) -> list[Match]:
    locator = plan.locator(case, key)
    if matches := locator.matches(document, within, rows=key == "row"):
        return matches
    where = " in that part of" if len(within) < len(document.tokens) else " in"
    message = f"{plan.spec.name}: `{getattr(plan.spec, key)}` is not{where} {document.path.name}"
    near = _near_miss(locator, document)
    hint = "copy a few words from the document, with `{n}` in place of the figure"
    related = () if near is None else (_place(document, near),)
    message += f", for {case}" if case.values else ""
    hint = hint if near is None else f"part of it matches at the line above; {hint}"
    raise GameError(LOCATOR_NOT_FOUND.at(plan.place(key), message, hint, related=related))


def _near_miss(locator: Locator, document: Document) -> int | None:
    """Where the longest beginning or ending of a locator matches, if that has two words or more."""
    parts = locator.runs[0]
    for length in range(min(len(parts), 12), 1, -1):
        for piece in (parts[:length], parts[-length:]):
            if sum(part.text.isalpha() for part in piece) > 1 and (
                found := Locator((piece,)).matches(document)
            ):
                return found[0].start
    return None


def _require_agreement(plan: Plan, document: Document, matches: list[Match]) -> None:
    for match in matches[1:]:
        for first, other in zip(matches[0].captures, match.captures, strict=True):
            if not agree(first.value, other.value):
                message = (
                    f"{plan.spec.name}: {document.path.name} says both {show_figure(first.value)} and "
                    f"{show_figure(other.value)}"
                )
                hint = "mend the document, or narrow the locator with more words, `after:` or `before:`"
                related = (_place(document, first.start), _place(document, other.start))
                raise GameError(SOURCE_DISAGREES.at(plan.place(plan.key), message, hint, related=related))


def _reading(document: Document, value: str, at: int) -> Reading:
    page, line = document.page_and_line(document.tokens[at])
    return Reading(value, line, page)


def _place(document: Document, at: int) -> Place:
    return source_place(document.path, *document.page_and_line(document.tokens[at]))
