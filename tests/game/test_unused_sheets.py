"""A sheet of cards that is added after `pnpress new` is not forgotten."""

import json

import pytest
import yaml
from workbooks import xlsx

from pnpress.game.loader import load_game

HEADER = ["Name", "Text", "Count"]
SHEETS = {
    "Boats": [HEADER, ["Skiff", "Carry one fish.", 3], ["Barge", "Carry four fish.", 2]],
    "Notes": [["Ideas"], ["Ask about the tides."]],
}
STORMS = [HEADER, ["Gale", "Lose a sail.", 4], ["Fog", "Miss a turn.", 1]]


def as_json(sheets):
    lists = {
        name: [dict(zip(rows[0], row, strict=True)) for row in rows[1:]] for name, rows in sheets.items()
    }
    return json.dumps({"decks": lists}).encode()


@pytest.fixture(params=[("cards.xlsx", xlsx), ("cards.json", as_json)], ids=["workbook", "json"])
def grown(request, tmp_path, run):
    """Makes a game, and gives a function that adds sheets to its file and loads it again."""
    name, as_bytes = request.param
    (tmp_path / name).write_bytes(as_bytes(SHEETS))
    assert run("new", tmp_path / "game", "--from", tmp_path / name).exit_code == 0

    def with_sheets(more, **keys):
        (tmp_path / name).write_bytes(as_bytes(SHEETS | more))
        file = tmp_path / "game/game.yaml"
        stored = yaml.safe_load(file.read_text()) | keys
        file.write_text(yaml.safe_dump({key: value for key, value in stored.items() if value != "absent"}))
        return [each for each in load_game(file).findings if each.rule == "unused-sheet"]

    return with_sheets


def test_a_new_sheet_of_cards_gets_a_warning(grown):
    assert grown({}) == []
    (found,) = grown({"Storms": STORMS})
    assert (found.severity, found.message) == ("warning", "`Storms` looks like cards, but no deck prints it")
    assert "`sheet: Storms`" in found.hint or "`path: decks.Storms`" in found.hint


def test_a_new_working_sheet_gets_none(grown):
    assert grown({"Playtests": [["Date", "Winner"], ["May", "Ann"], ["June", "Bo"]]}) == []


def test_listing_the_sheet_ends_the_warning(grown):
    assert grown({"Storms": STORMS}, **{"other-sheets": ["Notes", "storms"]}) == []


def test_a_bare_key_still_warns_and_a_stored_game_without_it_does_not(grown):
    assert len(grown({"Storms": STORMS}, **{"other-sheets": None})) == 1
    assert grown({"Storms": STORMS}, **{"other-sheets": "absent"}) == []
