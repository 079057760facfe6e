"""Results for machines: JSON, JUnit XML and GitHub's annotations."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from pnpress.checks.result import CheckResult, Status
from pnpress.core.findings import Finding, Place

PathName = Callable[[Path], str]
_NOT_XML = "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"
_GITHUB_LEVELS = {"error": "error", "warning": "warning", "note": "notice"}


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
    parts = [_many(len(result.checks), "check") + (f" ({tally})" if tally else "")]
    if result.sources:
        origins = (
            f"sources.lock for {name}" if by == "lock" else name for name, by in result.sources.items()
        )
        parts.append(f"{_many(result.figures, 'figure')} checked against {' and '.join(origins)}")
    severities = Counter(finding.severity for finding in result.findings)
    parts += [_many(count, kind) for kind, count in sorted(severities.items()) if kind != "note"]
    lines = [f"{result.game}: {'ok' if result.passed(strict=strict) else 'FAILED'}: {'; '.join(parts)}"]
    if result.cards:
        counts = [f"{count} {origin}" for origin, count in result.origins.items()]
        unmarked = result.cards - sum(result.origins.values())
        counts += [f"{unmarked} with no origin"] if counts and unmarked else []
        lines.append(f"  {_many(result.cards, 'card')}" + (f": {', '.join(counts)}" if counts else ""))
    return "\n".join(lines)


def _many(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def json_report(results: Sequence[CheckResult], name: PathName, *, strict: bool) -> str:
    def place(at: Place | Finding) -> dict[str, object]:
        return {"file": at.file and name(at.file), "line": at.line, "column": at.column, "sheet": at.sheet}

    findings = [
        {"game": result.game, "rule": each.rule, "severity": each.severity, "message": each.message}
        | place(each)
        | {"hint": each.hint, "related": [place(other) for other in each.related]}
        | {"fix": list(each.fix)}
        for result in results
        for each in result.findings
    ]
    checks = [
        {"game": result.game, "name": each.name, "status": each.status}
        | {"expected": each.expected, "actual": each.actual}
        for result in results
        for each in result.checks
    ]
    games = [
        {
            "game": result.game,
            "passed": result.passed(strict=strict),
            "figures": result.figures,
            "sources": result.sources,
            "cards": result.cards,
            "origins": result.origins,
        }
        for result in results
    ]
    return json.dumps({"findings": findings, "checks": checks, "games": games}, indent=2, ensure_ascii=False)


def junit_report(results: Sequence[CheckResult], describe: Callable[[Finding], str], *, strict: bool) -> str:
    """A suite for each game, with a test for each check and one more for everything else."""
    from xml.etree import ElementTree

    root = ElementTree.Element("testsuites", name="pnpress")
    for result in results:
        suite = ElementTree.SubElement(root, "testsuite", name=result.game)
        of_checks = {finding for check in result.checks for finding in check.findings}
        others = [finding for finding in result.findings if finding not in of_checks]
        tests = [(check.name, check.status, list(check.findings)) for check in result.checks]
        for name, status, findings in [*tests, ("cards, tables and sources", "pass", others)]:
            test = ElementTree.SubElement(suite, "testcase", classname=result.game, name=name)
            failing = [
                each
                for each in findings
                if each.severity == "error" or (strict and each.severity == "warning")
            ]
            if failing or status == "error":
                fault = ElementTree.SubElement(test, "error" if status == "error" else "failure")
                fault.set("message", failing[0].message if failing else "its source could not be read")
                fault.set("type", failing[0].rule if failing else "missing-source")
                fault.text = "\n".join(map(describe, failing))
            if rest := [each for each in findings if each not in set(failing)]:
                ElementTree.SubElement(test, "system-out").text = "\n".join(map(describe, rest))
    for element in (root, *root):
        for total, tag in {"tests": "testcase", "failures": "failure", "errors": "error"}.items():
            element.set(total, str(sum(1 for _ in element.iter(tag))))
    ElementTree.indent(root)
    text = ElementTree.tostring(root, encoding="unicode")
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + re.sub(_NOT_XML, "\ufffd", text)


def github_annotations(result: CheckResult, name: PathName, where: Callable[[Place], str]) -> Iterator[str]:
    for finding in result.findings:
        keys = {"file": finding.file and name(finding.file), "line": finding.line, "title": finding.rule}
        properties = ",".join(f"{key}={_escape(str(value), ':,')}" for key, value in keys.items() if value)
        lines = [
            finding.message,
            *map(where, finding.related),
            *([f"hint: {finding.hint}"] if finding.hint else []),
        ]
        message = _escape("\n".join(lines))
        yield f"::{_GITHUB_LEVELS[finding.severity]} {properties}::{message}"


def _escape(text: str, also: str = "") -> str:
    return re.sub(f"[%\r\n{also}]", lambda found: f"%{ord(found.group()):02X}", text)
