"""JSON as other programs save it: Tabletop Simulator, Cardpen and web pages."""

import json

import pytest

import pnpress


def card(name="", text=""):
    return {"Name": "Card", "Nickname": name, "Description": text, "Transform": {"posX": 1.5}}


def holder(kind, name, *objects):
    return {"Name": kind, "Nickname": name, "ContainedObjects": list(objects)}


def saved(folder, *objects):
    (folder / "save.json").write_text(json.dumps({"SaveName": "", "ObjectStates": objects}, indent=1))
    return folder / "save.json"


def test_cards_are_found_in_decks_and_bags(tmp_path, run):
    beasts = holder("DeckCustom", "Beasts", card("Fox", "Run."), card("Fox", "Run."), card("[ff0000]Owl[-]"))
    file = saved(
        tmp_path, {"Name": "Die_6"}, beasts, holder("Bag", "Weather", holder("Deck", "", card("Fog")))
    )
    assert run("new", tmp_path / "made", "--from", file).exit_code == 0
    for game in map(pnpress.load, (file, tmp_path / "made")):
        (deck,) = game.decks.values()
        assert [tuple(each.fields.values()) for each in deck.cards] == [
            ("Fox", "Run.", "Beasts"),
            ("Fox", "Run.", "Beasts"),
            ("Owl", "", "Beasts"),
            ("Fog", "", "Weather"),
        ]
        assert [each.rule for each in game.findings] == ["saved-table"] * (game.file == file)


def test_cards_with_only_faces_are_refused_with_the_way_forward(tmp_path, run):
    result = run("build", saved(tmp_path, holder("Deck", "", card(), card())), "-o", tmp_path / "kit")
    assert result.exit_code != 0
    assert "pnpress impose" in result.output
    assert not (tmp_path / "kit").exists()


def test_a_game_that_names_a_path_reads_it_as_any_other_list(tmp_path):
    saved(tmp_path, holder("Deck", "", card(), card()))
    deck = "{file: save.json, path: ObjectStates.0.ContainedObjects}"
    (tmp_path / "game.yaml").write_text(
        f"format: 1\nconventions: 2\ntitle: A\nother-sheets: []\ndecks:\n  cards: {deck}\n"
    )
    assert pnpress.load(tmp_path).decks["cards"].total == 2


def test_a_stored_game_keeps_the_files_own_columns(tmp_path):
    saved(tmp_path, card("Fox", "Run."), card("Owl", "Fly."))
    deck = "{file: save.json, columns: {name: Nickname, text: Description}}"
    (tmp_path / "game.yaml").write_text(f"format: 1\ntitle: A\ndecks:\n  cards: {deck}\n")
    assert [each.name for each in pnpress.load(tmp_path).decks["cards"].cards] == ["Fox", "Owl"]


@pytest.mark.parametrize(
    "start",
    ["cards =", "export const cards =", "// Mine\nwindow.deck =", "export default", "const cards: Card[]  ="],
)
def test_json_may_start_as_a_script(tmp_path, start):
    (tmp_path / "cards.json").write_text(start + ' [{"name": "Fox", "text": "var x = 1;"},];\n')
    (only,) = pnpress.load(tmp_path / "cards.json").decks["cards"].cards
    assert only.fields == {"name": "Fox", "text": "var x = 1;"}


def test_a_cardpen_project_gives_the_cards_of_its_csv(tmp_path, run):
    project = {"name": "wood", "dpi": 300, "csv": "Name,Qty\r\nFox,2\r\nOwl,3", "mustache": "{{Name}}"}
    (tmp_path / "wood.json").write_text(json.dumps(project))
    assert run("new", tmp_path / "made", "--from", tmp_path / "wood.json").exit_code == 0
    for game in map(pnpress.load, (tmp_path / "wood.json", tmp_path / "made")):
        assert [(each.name, each.count) for each in game.decks["wood"].cards] == [("Fox", 2), ("Owl", 3)]
        assert not game.findings


@pytest.mark.parametrize("size", [8, 600])
def test_a_list_may_hold_one_mapping_of_all_the_cards(tmp_path, run, size):
    cards = {f"fox{n}": {"name": f"Fox {n}", "speed": n} for n in range(size)}
    (tmp_path / "cards.json").write_text(json.dumps([cards]))
    assert run("new", tmp_path / "made", "--from", tmp_path / "cards.json").exit_code == 0
    for game in (tmp_path / "cards.json", tmp_path / "made"):
        assert not pnpress.load(game).findings
        deck = pnpress.load(game).decks["cards"]
        assert [each.name for each in deck.cards] == [f"Fox {n}" for n in range(size)]


def test_one_card_with_very_many_columns_gets_a_warning(tmp_path):
    (tmp_path / "cards.json").write_text(json.dumps({"name": "Fox"} | {f"setting{n}": n for n in range(20)}))
    assert [each.rule for each in pnpress.load(tmp_path / "cards.json").findings] == ["one-card"]
