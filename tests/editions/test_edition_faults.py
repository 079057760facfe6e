"""What `check` and `build` say of a translation that is missing or wrong."""

import csv

import pytest

import pnpress
from pnpress.core.findings import Place
from pnpress.game.editions.comparison import differences


def faults(game):
    findings = pnpress.check(game).findings
    return [(f.rule, f.severity, f.file.name, f.line, f.column) for f in findings if f.rule != "no-checks"]


def test_a_whole_translation_has_no_faults(market):
    assert faults(market()) == []


@pytest.mark.parametrize(
    ("cell", "rule"),
    [
        ("", "missing-translation"),
        ("#N/A", "missing-translation"),
        ("Ziehe Karten.", "translation-placeholders"),
        ("Ziehe {hand} Karten und 3 Münzen.", "translation-numbers"),
        ("Ziehe {hand} Karten. " + "Sehr lang. " * 300, "text-overflow"),
    ],
    ids=lambda value: value[:24],
)
def test_check_finds_faults_at_the_translations_cell(market, cell, rule):
    game = market(swap=("Ziehe {hand} Karten.", cell))
    assert faults(game) == [(rule, "error", "cards.csv", 3, "text de")]


def test_a_missing_translation_stops_only_a_build_that_prints_it(market, run, tmp_path):
    game, out = market(swap=("Ziehe {hand} Karten.", "")), tmp_path / "kit"
    stopped = run("build", game, "--language", "de", "-o", out)
    assert (stopped.exit_code, out.exists()) == (1, False)
    assert "Brass Scales: `text` has no translation into de" in stopped.stderr
    assert run("build", game, "--language", "de", "-o", out, "--only", "saffron").exit_code == 0
    assert run("build", game, "-o", out).exit_code == 0


def test_same_and_reworded_settle_findings(market):
    assert faults(market("    same: [text]\n", ("Ziehe {hand} Karten.", ""))) == []
    assert faults(market("    reworded: [scales]\n", ("Ziehe {hand} Karten.", "Fülle auf."))) == []


def test_rules_files_must_be_translated_and_agree(market):
    more, rules = "documents:\n  rules: {source: rules.md}\n", {"rules.md": "Deal 3 cards."}
    assert [fault[:3] for fault in faults(market(more, **rules))] == [
        ("missing-translation", "error", "game.yaml")
    ]
    game = market(more, **rules, **{"rules.de.md": "Gib 4 Karten."})
    assert [fault[:3] for fault in faults(game)] == [("translation-numbers", "warning", "rules.de.md")]


@pytest.mark.parametrize("language", ["it", "../de", ""])
def test_a_language_that_the_game_lacks_is_refused(market, run, language):
    result = run("list", market(), "--language", language)
    assert (result.exit_code, "unknown-edition" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("sheet", "rule", "line"),
    [
        ("name,text\nWaage,Ziehe.\n", "bad-translations", None),
        ("id,name\nscales,Waage\nscales,Wiege\n", "bad-translations", 3),
        ("id,name\nscales,Waage, aus Messing\n", "bad-translations", 2),
        ("id,name\nscale,Waage\n", "unused-translation", 2),
        ("id,nmae\nscales,Waage\n", "unused-translation", 1),
        ("id,name,name (de)\nscales,Old Scales,Waage\n", "stale-translation", 2),
    ],
)
def test_faults_of_a_sheet(market, sheet, rule, line):
    ((found, _, file, at, _),) = faults(market(**{"cards.de.csv": sheet}))
    assert (found, file, at) == (rule, "cards.de.csv", line)


def test_a_sheet_must_lie_in_the_games_folder(market):
    assert [fault[0] for fault in faults(market("    translations: ../de.csv\n"))] == ["outside-folder"]


@pytest.mark.parametrize(
    ("original", "translation", "language", "expected"),
    [
        ("Draw 2, then 1.", "Erst 1, davor 2.", "de", []),
        ("Draw a card.", "Ziehe 1 Karte.", "de", []),
        ("Draw 2 cards.", "Ziehe zwei Karten.", "de", []),
        ("Pay 1,000 or 2.5.", "Zahle 1.000 oder 2,5.", "de", []),
        ("Draw 12 cards.", "اسحب ١٢ بطاقة.", "ar", []),
        ("{style:red}Pay{/style} {Gold}", "Zahle {gold}", "de", []),
        ("Draw 2 cards.", "Ziehe 3 Karten.", "de", ["error"]),
        ("Draw 2 cards.", "Ziehe drei Karten.", "de", ["error"]),
        ("Draw two cards.", "Ziehe drei Karten.", "de", ["warning"]),
        ("Draw two cards, then a third.", "Ziehe zwei Karten, dann noch eine.", "de", []),
        ("Get -1 speed.", "Erhalte +1 Tempo.", "de", ["error"]),
        ("Pay {gold}{gold}.", "Zahle {gold}.", "de", ["error"]),
        ("Deal 1 damage to a unit.", "Füge einer Einheit Schaden zu.", "de", ["warning"]),
        ("Draw 2 cards.", "اسحب بطاقتين.", "ar", ["warning"]),
    ],
)
def test_numbers_and_placeholders_are_compared(original, translation, language, expected):
    assert [
        each.severity for each in differences(original, translation, ("en", language), Place())
    ] == expected


def test_filling_in_the_blank_sheets_completes_an_edition(market, run, printed):
    game = market(swap=("Draw {hand}", "+{hand}"))
    assert run("translate", game, "--language", "fr").exit_code == 0
    assert "'+{hand} cards." in (game / "cards.fr.csv").read_text(encoding="utf-8")
    for file in game.glob("*.fr.csv"):
        header, *rows = csv.reader(file.read_text(encoding="utf-8-sig").splitlines())
        filled = [[cell or f"{row[n - 1]} fr" for n, cell in enumerate(row)] for row in rows]
        with file.open("w", encoding="utf-8", newline="") as out:
            csv.writer(out).writerows([header, *filled])
    before = {file: file.read_bytes() for file in game.iterdir()}
    assert run("translate", game, "--language", "fr").stdout == "Nothing is left to translate into fr.\n"
    assert {file: file.read_bytes() for file in game.iterdir()} == before
    assert faults(game) == []
    assert printed(game, "fr")["scales"].endswith("TOOLFRPoids4+5cards.fr")
