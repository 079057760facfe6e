"""Results for machines: JSON, JUnit XML and GitHub's annotations."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from pnpress.checks.coverage import Coverage
from pnpress.checks.result import CheckResult
from pnpress.core.findings import Finding, Place

PathName = Callable[[Path], str]
_NOT_XML = "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"
_GITHUB_LEVELS = {"error": "error", "warning": "warning", "note": "notice"}


def json_report(
    results: Sequence[CheckResult], name: PathName, *, strict: bool, coverages: Sequence[Coverage | None] = ()
) -> str:
    """`coverages` has an entry for each result, where coverage was asked for."""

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
    games: list[dict[str, object]] = [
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
    for game, coverage in zip(games, coverages, strict=False):
        game["coverage"] = coverage and {
            "tried": coverage.tried,
            "unguarded": [
                {"kind": each.kind, "name": each.name, "change": each.change} | place(each.place)
                for each in coverage.unguarded
            ],
            "unread": [{"words": each.words} | place(each.place) for each in coverage.unread],
        }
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


def github_annotations(
    result: CheckResult, name: PathName, where: Callable[[Place | Finding], str]
) -> Iterator[str]:
    """Each message starts with its own place, since a workbook has no lines for GitHub to show it on."""
    for finding in result.findings:
        keys = {"file": finding.file and name(finding.file), "line": finding.line, "title": finding.rule}
        properties = ",".join(f"{key}={_escape(str(value), ':,')}" for key, value in keys.items() if value)
        lines = [
            ": ".join(filter(None, [where(finding), finding.message])),
            *map(where, finding.related),
            *([f"hint: {finding.hint}"] if finding.hint else []),
        ]
        message = _escape("\n".join(lines))
        yield f"::{_GITHUB_LEVELS[finding.severity]} {properties}::{message}"


def _escape(text: str, also: str = "") -> str:
    return re.sub(f"[%\r\n{also}]", lambda found: f"%{ord(found.group()):02X}", text)
