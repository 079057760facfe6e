"""Fixtures for the checker's tests."""

import json

import pytest


@pytest.fixture
def check(run):
    """Gives the exit status, each check's status, each rule's first finding, and the whole report."""

    def checked(*arguments):
        result = run("check", *arguments, "--format", "json")
        report = json.loads(result.stdout)
        statuses = {each["name"]: each["status"] for each in report["checks"]}
        findings = {each["rule"]: each for each in reversed(report["findings"])}
        return result.exit_code, statuses, findings, report

    return checked
