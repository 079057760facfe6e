"""Legends, deck lists and groups, as designers keep them beside their cards."""

import json

from PIL import Image
from reading import column, deck_of, save
from workbooks import xlsx

from pnpress.game.loader import load_game

FISH = [["Name", "Text"], *([f"Fish {letter}", "Swim far away now."] for letter in "ABCDEFGH")]


def decks(folder, sheets):
    game = load_game(save(folder, xlsx(sheets), "game.xlsx"))
    return {name: deck.total for name, deck in game.decks.items()}, [each.rule for each in game.findings]


def test_a_legend_beside_the_cards_is_left_off(tmp_path):
    legend = [["Keyword", "Keyword effect"], ["Fast", "Go twice."], ["Deep", "Hide."], ["Big", "Eat."]]
    rows = [row + (["", *legend[at]] if at < len(legend) else []) for at, row in enumerate(FISH)]
    assert list(deck_of(tmp_path, xlsx({"Cards": rows}), "cards.xlsx").left_off) == [
        "keyword",
        "keyword effect",
    ]


def test_a_list_of_another_sheets_cards_is_not_a_deck(tmp_path):
    kits = [["Kit", "Card", "Qty"], ["Net", "Fish A", 2], ["", "Fish B", 1], ["Rod", "Fish C", 2]]
    assert decks(tmp_path, {"Fish": FISH, "Kits": kits}) == ({"Fish": 8}, ["uncertain-sheets"])


def test_tables_of_details_beside_a_sheet_called_cards(tmp_path):
    details = [["id", "type", "nombre"], [1, "tuile", 1], [1, "carte", 2], [2, "tuile", 1]]
    cards = [["id", "nom", "cost"], [1, "Cod", 3], [2, "Eel", 4]]
    assert decks(tmp_path, {"cartes": cards, "effets": details}) == ({"cartes": 2}, ["uncertain-sheets"])


def test_a_type_typed_once_belongs_to_its_group(tmp_path):
    content = "Type,Name\nBeast,Fox\n,Owl\n,Bat\nTool,Axe\n,Saw\n"
    assert column(deck_of(tmp_path, content), "type") == ["Beast"] * 3 + ["Tool"] * 2
    assert column(deck_of(tmp_path, content, markup=["none"]), "type") == ["Beast", "", "", "Tool", ""]


def test_figures_that_may_be_counts_are_asked_about(tmp_path):
    totalled = "Name,Red,Blue,Total\nFox,1,2,3\nOwl,0,1,1\nBat,1,0,1\n"
    headless = "fox,3,10\nowl,1,20\nbat,1,30\n"
    fixes = [load_game(save(tmp_path, content)).findings[-1].fix for content in (totalled, headless)]
    assert fixes == [("--column", "count=Total"), ("--column", "count=B")]


def test_the_lines_of_rpg_cards(tmp_path):
    content = 'title,contents\nFire,"subtitle | Spell\nproperty | Range | Self\nfill | 2\ntext | It burns."\n'
    assert column(deck_of(tmp_path, content), "text") == ["Spell\nRange Self\nIt burns."]


def test_another_tools_output_is_art_only_where_a_cell_names_its_folder(tmp_path):
    (tmp_path / "output").mkdir()
    Image.new("RGB", (4, 4)).save(tmp_path / "output/fox.png")
    cells = ("fox.png", "https://example.org/game/output/fox.png")
    assert ["art" in deck_of(tmp_path, f"name,image\nFox,{cell}\n").roles for cell in cells] == [False, True]


def test_every_doubtful_sheet_is_named_at_once(tmp_path):
    sheets = {"Sea cards": FISH, "First cards": FISH, "Tides": [["Name", "Height"], ["High", 3], ["Low", 1]]}
    game = load_game(save(tmp_path, xlsx(sheets), "game.xlsx"))
    assert [each.fix for each in game.findings] == [("--ignore", "First cards", "--ignore", "Tides")]


def test_text_without_spaces_is_no_setting(tmp_path):
    content = (
        "name,description_template\n拳,對敵人造成兩點傷害並抽一張牌。\n掌,本回合可以移動一至兩格距離。\n"
    )
    assert deck_of(tmp_path, content).roles["text"] == "description_template"


def test_a_bare_list_starts_with_a_card(tmp_path):
    names = "".join(f"The {name}\n" for name in ("Fox", "Owl", "Bat", "Elk", "Eel", "Cod"))
    assert (deck_of(tmp_path, names).total, deck_of(tmp_path, "Wild Things\n" + names).total) == (6, 6)


def test_one_cards_amount_is_its_count(tmp_path):
    assert deck_of(tmp_path, '{"name": "Fox", "amount": 23}', "fox.json").total == 23


def test_whole_numbers_that_a_script_saved_with_a_point(tmp_path):
    deck = deck_of(tmp_path, "name,cost,speed\nFox,3.0,1.0\nOwl,,2.5\n")
    assert (column(deck, "cost"), column(deck, "speed")) == (["3", ""], ["1.0", "2.5"])


def test_a_short_hint_is_not_the_name(tmp_path):
    deck = deck_of(tmp_path, "Action,Hint\nJump,Go up\nJump,Go high\nDuck,Go low\n")
    assert deck.roles == {"name": "action", "text": "hint"}


def test_a_scripts_null_is_an_empty_cell_but_may_be_a_name(tmp_path):
    deck = deck_of(tmp_path, "name,power\nnull,null\nOwl,2\nBat,NaN\n")
    assert (column(deck, "name"), column(deck, "power")) == (["null", "Owl", "Bat"], ["", "2", ""])


def test_a_key_may_be_repeated_with_the_same_value(tmp_path):
    assert deck_of(tmp_path, '[{"name": "Fox", "qty": 2, "qty": 2}]', "cards.json").total == 2


def test_the_header_again_with_a_gap_moves_no_cell(tmp_path):
    rows = [["Name", "Type", "Speed", "Text"], ["Fox", "Beast", 1, "Run."], ["Name", "Type", "", "Text"]]
    deck = deck_of(tmp_path, xlsx({"Cards": [*rows, ["Owl", "Bird", 2, "Fly."]]}), "cards.xlsx")
    assert column(deck, "speed") == ["1", "2"]


def test_keywords_are_a_glossary_but_items_that_cards_mention_are_not(tmp_path):
    words = [[word, "It does a thing here."] for word in ("Swim", "Far", "Away", "Now")]
    for header, wanted in (("Keyword", {"Fish": 8}), ("Name", {"Fish": 8, "More": 4})):
        more = [[header, "Meaning"], *words]
        assert decks(tmp_path, {"Fish": FISH, "More": more}) == (wanted, ["uncertain-sheets"])


def test_a_table_of_details_repeats_the_ids_of_the_cards(tmp_path):
    cards = [["Id", "Name"], *([at, name] for at, (name, _) in enumerate(FISH[1:], 1))]
    details = [["Id", "Type", "Size"], *([at, "Fin", 2] for at in (1, 1, 2, 3))]
    game = load_game(save(tmp_path, xlsx({"Fish": cards, "Parts": details}), "game.xlsx"))
    assert game.left_off == {"Parts": "details of another sheet's cards"}


def test_an_earlier_edition_is_left_off(tmp_path):
    assert decks(tmp_path, {"Revised": FISH, "First edition": FISH}) == ({"Revised": 8}, ["uncertain-sheets"])


def test_cards_on_a_tab_with_a_working_name_are_not_dropped_in_silence(tmp_path):
    players = [["Name", "Ability", "Speed", "Luck"], ["Ann", "Row twice.", 1, 2], ["Bo", "Dive.", 2, 1]]
    game = load_game(save(tmp_path, xlsx({"Fish": FISH, "Players": players}), "game.xlsx"))
    assert [each.fix for each in game.findings] == [("--keep", "Players")]


def test_a_table_far_to_the_right_is_left_off(tmp_path):
    rows = [[*row, "", "", "", f"tally {at}"] for at, row in enumerate(FISH)]
    assert dict(deck_of(tmp_path, xlsx({"Cards": rows}), "cards.xlsx").left_off) == {
        "tally 0": "beside the table"
    }


def test_counts_with_no_familiar_header(tmp_path):
    figures = [2, 1, 3, 1, 2, 2, 1, 1]
    cornered = [[count, *row] for count, row in zip(["", *figures], FISH, strict=True)]
    assert decks(tmp_path, {"Fish": cornered}) == ({"Fish": 13}, ["uncertain-count"])
    summed = [[*row, count] for count, row in zip(["Shoal", *figures], FISH, strict=True)]
    game = load_game(save(tmp_path, xlsx({"Fish": [*summed, ["", "", "=SUM(C2:C9)"]]}), "game.xlsx"))
    assert ("--column", "count=Shoal") in [each.fix for each in game.findings]


def test_a_column_called_as_the_deck_holds_the_names(tmp_path):
    deck = deck_of(tmp_path, "Home,Faction\nSea,Crabs\nSea,Eels\nAir,Gulls\n", "factions.csv")
    assert deck.roles == {"name": "faction"}


def test_rules_for_a_program_are_left_off(tmp_path):
    content = "Name,Text,Mods,Ideas\nFox,Run far.,move_all:+1;hide,2\nOwl,Fly high.,fly_over;see:2,1\n"
    deck = deck_of(tmp_path, content)
    assert (dict(deck.left_off), deck.stats) == ({"mods": "code"}, ("ideas",))
    cards = [
        {"name": key.title(), "text": "Do it.", "rules": {key: 1}} for key in ("hit", "heal", "dig", "fly")
    ]
    assert deck_of(tmp_path, json.dumps(cards), "a.json").stats == ()
