"""A check's summary and its coverage, for a person at a terminal."""

from collections import Counter
from collections.abc import Callable, Iterator

from pnpress.checks.coverage import Coverage
from pnpress.checks.result import CheckResult, Status
from pnpress.core.findings import Place
from pnpress.core.plurals import counted


def summary(result: CheckResult, *, strict: bool) -> str:
    """Two lines at most: the verdict with what was checked, and the cards by origin."""
    statuses = Counter(check.status for check in result.checks)
    words: dict[Status, str] = {
        "pass": "passed",
        "deviation": "with a deviation",
        "fail": "failed",
        "error": "not run",
    }
    tally = ", ".join(f"{statuses[status]} {word}" for status, word in words.items() if statuses[status])
    parts = [counted(len(result.checks), "check") + (f" ({tally})" if tally else "")]
    if result.sources:
        origins = (
            f"sources.lock for {name}" if by == "lock" else name for name, by in result.sources.items()
        )
        parts.append(f"{counted(result.figures, 'figure')} checked against {' and '.join(origins)}")
    severities = Counter(finding.severity for finding in result.findings)
    parts += [counted(count, kind) for kind, count in sorted(severities.items()) if kind != "note"]
    lines = [f"{result.game}: {'ok' if result.passed(strict=strict) else 'FAILED'}: {'; '.join(parts)}"]
    if result.cards:
        counts = [f"{count} {origin}" for origin, count in result.origins.items()]
        unmarked = result.cards - sum(result.origins.values())
        counts += [f"{unmarked} with no origin"] if counts and unmarked else []
        lines.append(f"  {counted(result.cards, 'card')}" + (f": {', '.join(counts)}" if counts else ""))
    return "\n".join(lines)


def coverage_lines(result: CheckResult, coverage: Coverage, where: Callable[[Place], str]) -> Iterator[str]:
    guarded = coverage.tried - len(coverage.unguarded)
    yield f"Checks guard {guarded} of {coverage.tried} figures, table columns, formulas and counts."
    if coverage.unguarded:
        yield "No check guards these:"
    for each in coverage.unguarded:
        yield f"  {where(each.place)}: {each.kind} `{each.name}`: {each.change}"
    for name, document in result.documents.items():
        unread = [each for each in coverage.unread if each.source == name]
        if unread:
            yield f"No check reads {counted(len(unread), 'number')} in {document.path.name}:"
        else:
            yield f"Checks read every number in {document.path.name}."
        yield from (f"  {where(each.place)}: {each.words}" for each in unread)
    for name in (name for name, origin in result.sources.items() if origin == "lock"):
        yield f"{name} is not here. To list the numbers that no check reads, pass --sources DIR."
