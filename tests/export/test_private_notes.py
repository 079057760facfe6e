"""What a card does not print stays out of the files that players get."""

import json
import zipfile

import pdfplumber
import pytest

from pnpress.export.targets import TARGETS

CARDS = """name,text,tone,to do,verdict,making
Rope,Climb **one** wall.,red,Sam hates this one,Far too strong in every playtest,Woven from the hair of giants
"""
LORE = 'lore: {text: "{making}", box: [6, 50, 20, 25], size: 9pt, colour: white, case: upper}'


def everything_in(path):
    if path.suffix == ".pdf":
        with pdfplumber.open(path) as pdf:
            return " ".join(page.extract_text() for page in pdf.pages).encode()
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            return b"".join(map(archive.read, archive.namelist()))
    return path.name.encode() + path.read_bytes()


@pytest.mark.parametrize("target", TARGETS)
def test_no_export_holds_a_column_that_is_ignored_or_unprinted(harbour, export, out, target):
    export(harbour(cards=CARDS, ignore="[to do]"), target)
    written = b" ".join(map(everything_in, out.iterdir()))
    assert b"Rope" in written or b"goods-fronts" in written
    assert b"hates" not in written
    assert b"strong" not in written


def test_a_tooltip_has_the_long_columns_that_the_layout_prints(harbour, export, out):
    export(harbour(cards=CARDS, layers=[LORE]), "tts", "--dpi", 10)
    (card,) = json.loads((out / "game.json").read_text())["ObjectStates"]
    assert card["Description"] == "Climb one wall.\nMaking: Woven from the hair of giants"


def test_notes_that_were_taken_for_the_text_stay_off_a_card_that_does_not_print_them(harbour, export, out):
    front = 'format: 1\nlayers:\n  name: {text: "{name} drop", box: [6, 15, 28, 7], size: 10pt}\n'
    cards = "name,verdict\nRope,Far too strong in every playtest\nLamp,OP\n"
    export(harbour(cards=cards, files={"front.yaml": front}), "tts", "--dpi", 10)
    (deck,) = json.loads((out / "game.json").read_text())["ObjectStates"]
    assert [card["Description"] for card in deck["ContainedObjects"]] == ["", ""]


def test_a_game_that_turns_private_does_not_report_its_old_notes(harbour, run, out):
    cards = CARDS + "Lamp,See.,blue,Sam hates lamps,,\n"
    assert run("build", harbour(cards=cards, ignore="[to do]"), "-o", out, "--mark", "v1").exit_code == 0
    assert "hates" in (out / "manifest.json").read_text()
    game = harbour(
        cards=cards.replace("Climb", "Scale").replace("See", "Look"), ignore="[to do]", private="true"
    )
    report = run("diff", game, "--since", out, "--format", "json").stdout
    assert "Scale" in report
    assert "hates" not in report
    assert run("build", game, "-o", out, "--since", "v1", "--only", "rope").exit_code == 0
    assert run("build", game, "-o", out).exit_code == 0
    kit = [out / "manifest.json", out / "partial/manifest.json", out / "partial/changes.pdf"]
    assert not [path for path in kit if b"hates" in everything_in(path)]
