"""Findings, as a person at a terminal and a CI runner see them."""

import json
import shlex

import pytest

from pnpress.cli.terminal import format_finding, print_findings
from pnpress.core.findings import Finding


def deck(write_game, text):
    game = "format: 1\ntitle: Harbour\ndecks: {goods: {file: goods.csv}}\n"
    return write_game({"game.yaml": game, "goods.csv": text.encode()})


def test_one_cause_is_said_once_and_json_keeps_every_place(run, write_game):
    game = deck(write_game, "name,count\n" + "".join(f"Card {n},two\n" for n in range(40)))
    said = run("check", game).output
    assert said.count("error[") == 1
    assert "and 39 more times, at " in said and "goods.csv:3, 4, 5, 6, ..." in said
    findings = json.loads(run("check", game, "--format", "json").stdout)["findings"]
    assert [finding["line"] for finding in findings] == list(range(2, 42))


def test_no_rule_fills_the_screen(run, write_game):
    said = run(
        "check", deck(write_game, "name,count\n" + "".join(f"C{n},lots{n}\n" for n in range(40)))
    ).output
    assert said.count("error[") == 10
    assert "... and 30 more of " in said and "goods.csv:12, 13, 14, 15, ..." in said


@pytest.mark.parametrize("command", ["check", "list", "build"])
@pytest.mark.parametrize("row", ['Cod,"2\n::error::x"', '"::error::x",2', "Cod,##[error]x", "##vso[x]y,2"])
def test_a_cell_is_never_a_command_to_ci(run, write_game, tmp_path, monkeypatch, command, row):
    monkeypatch.chdir(tmp_path)
    said = run(command, deck(write_game, f"name,count\n{row}\n")).output
    assert said
    assert [line for line in said.splitlines() if line.strip().startswith("::")] == []
    assert "##[" not in said and "##vso[" not in said


def test_a_refusal_ends_with_a_way_forward_that_works(run, write_game, tmp_path):
    game = deck(write_game, "name,text\nCod," + "A very long tale. " * 200 + "\n")
    refused = run("build", game, "-o", tmp_path / "out")
    assert refused.exit_code == 1
    assert refused.stderr.strip().endswith("add --draft.")
    run("build", game, "-o", tmp_path / "out", "--draft")
    assert (tmp_path / "out" / "partial" / "cards.pdf").is_file()


@pytest.mark.parametrize(
    "word", ["art=arte", "name=Card Name", "it's", 'a "b"', "$HOME `x`", "a\\b", "枚数", ""]
)
def test_a_fix_can_be_pasted_into_a_shell(word):
    line = format_finding(Finding("rule", "error", "message", fix=("--keep", word))).splitlines()[-1]
    assert shlex.split(line) == ["fix:", "--keep", word]


def test_cards_with_one_unknown_name_or_no_font_are_one_cause(run, tmp_path):
    rows = [
        f"Card {n},Gain {{{word}}}." for n, word in enumerate(["ambition", "ambition", "ambition", "grudge"])
    ]
    rows += ["Far,འབ", "Farther,ག", "Old,ᚠ"]
    (tmp_path / "goods.csv").write_text("\n".join(["name,text", *rows]), "utf-8")
    said = run("check", tmp_path / "goods.csv").output
    assert (said.count("[unknown-placeholder]"), said.count("[missing-glyph]")) == (2, 2)
    assert "and 2 more like it, at " in said and "goods.csv:3, 4\n" in said
    findings = json.loads(run("check", tmp_path / "goods.csv", "--format", "json").stdout)["findings"]
    assert {finding["line"] for finding in findings} >= set(range(2, 8))


def test_warnings_that_one_option_settles_are_said_once_but_errors_are_not(capsys):
    def said(severity):
        fix = ("--skip-rows", "lone")
        print_findings([Finding("odd", severity, f"`{word}` is odd", fix=fix) for word in ("Cod", "Eel")])
        return capsys.readouterr().err

    assert (said("warning").count("fix:"), said("error").count("fix:")) == (1, 2)
