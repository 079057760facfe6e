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


@pytest.fixture
def drafted_from(write_game, run, check):
    """Gives a game of some cards with the checks that `draft` writes for a rulebook, all of which pass."""

    def game_for(cards, rules):
        spec = "format: 1\ntitle: Harbour\ndecks: {cards: {file: cards.csv}}\n"
        game = write_game({"game.yaml": spec, "cards.csv": cards, "rules.md": rules})
        assert run("draft", game, "--rules", game / "rules.md").exit_code == 0
        assert check(game, "--strict")[0] == 0
        return game

    return game_for
