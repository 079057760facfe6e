"""What a lone spreadsheet's columns are for, judged by their cells as well as their headers."""

import json

import pdfplumber
import pytest
from reading import column, deck_of, fixed, save, stored
from workbooks import edited, xlsx

import pnpress


def table(header, *columns):
    return "\n".join([header, *(",".join(map(str, row)) for row in zip(*columns, strict=True))]) + "\n"


NAMES = ["Fox", "Owl", "Bat", "Elk"]


@pytest.mark.parametrize(
    "header",
    ["Card Quantity", "Qty in deck", "Duplication", "total_count", "numCopies", "# in deck",
     "Number of cards", "Nombre de cartes", "Nb exemplaires", "Kartenanzahl", "Počet", "Количество", "枚数"],
)  # fmt: skip
def test_counts_in_many_words(tmp_path, header):
    game = pnpress.load(save(tmp_path, table(f"name,{header}", NAMES, [3, 1, 2, 2])))
    assert (game.decks["cards"].total, game.findings) == (8, ())


@pytest.mark.parametrize("header", ["Player count", "drawCount", "Deck limit", "Card number", "Counter"])
def test_other_figures_are_not_counts(tmp_path, header):
    deck = deck_of(tmp_path, table(f"name,{header}", NAMES, [3, 1, 2, 2]))
    assert (deck.total, len(deck.stats)) == (4, 1)


@pytest.mark.parametrize(
    ("numbers", "guessed", "settled"),
    [([3, 1, 2, 2], 8, 4), ([1, 2, 3, 4, 5] * 2, 10, 30)],
    ids=["copies", "ranks"],
)
def test_a_number_that_may_be_a_count_is_one_warning_with_the_other_reading(
    tmp_path, run, numbers, guessed, settled
):
    file = save(tmp_path, table("name,Number", (NAMES * 3)[: len(numbers)], numbers))
    game, after = pnpress.load(file), fixed(run, file)
    assert (game.decks["cards"].total, [each.rule for each in game.findings]) == (
        guessed,
        ["uncertain-count"],
    )
    assert (sum(card["count"] for card in after["decks"]["cards"]), after["reading"]["findings"]) == (
        settled,
        [],
    )


def test_an_id_that_repeats_is_a_stat(tmp_path):
    deck = deck_of(tmp_path, table("ID,name", [7, 7, 9, 9], NAMES))
    assert (deck.stats, [card.id for card in deck.cards]) == (("id",), ["fox", "owl", "bat", "elk"])


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (
            "Action,Hint\nrun,Move far away.\nrun,Move a bit less.\nhide,Stay just here.\n",
            ["run", "run", "hide"],
        ),
        ("Quantity,Front,Back\n2,Sun,Day\n1,Moon,Night\n", ["Sun", "Moon"]),
        ("Level,Monster name\n1,Imp\n2,Orc\n", ["Imp", "Orc"]),
        ("Nom de la carte,Effet\nLoup,Mord.\n", ["Loup"]),
        ("カード名,効果\n狐,引く。\n", ["狐"]),
        ("Stufe,Monstername\n1,Imp\n", ["Imp"]),
        ("费用,怪物名称\n1,狐\n", ["狐"]),
        ("Card,Title\nThe Star,\nSix,Science\n", ["The Star", "Six"]),
        ("text,mood\nSing a song.,Glad\nTell a lie.,Sly\n", ["", ""]),
        ("word1,word2\nCat,Dog\nSun,Sky\n", ["", ""]),
    ],
)
def test_names_are_found_where_there_are_any(tmp_path, text, names):
    assert [card.name for card in deck_of(tmp_path, text).cards] == names


def test_a_database_export_prints_each_thing_once(tmp_path):
    cards = [
        {
            "code": f"0100{at}",
            "title": name,
            "stripped_title": name,
            "type_code": "event",
            "pack_code": "core",
        }
        | {"position": at, "text": "Gain <strong>2</strong>.", "stripped_text": "Gain 2.", "strength": 2}
        for at, name in enumerate(NAMES)
    ]
    deck = deck_of(tmp_path, json.dumps(cards), "a.json")
    assert deck.roles == {"name": "title", "type": "type_code", "text": "text"}
    assert (deck.stats, deck.extras) == (("strength",), ())


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("tint", ["#aa0000", "#00bb00", "#0000cc", "#aa0000"]),
        ("pile", ["start_deck", "main_deck", "main_deck", "main_deck"]),
        ("@template", ["big", "big", "small", "big"]),
        ("Icon", ["fox-head", "owl", "bat-wing", "deer"]),
        ("Notizen", ["zu stark", "", "", ""]),
        ("Art done", ["TRUE", "FALSE", "TRUE", "TRUE"]),
        ("Image prompt", ["a red fox", "an owl", "a bat", "an elk"]),
        ("No.", [11, 12, 13, 14]),
        ("worth", [0.333333, 0.666667, 1, 1.333333]),
        ("shout", ["FOX", "OWL", "BAT", "ELK"]),
    ],
)
def test_clutter_is_left_off_unless_kept(tmp_path, header, cells):
    text = table(f"name,{header}", NAMES, cells)
    assert list(deck_of(tmp_path, text).left_off) == [header.lower()]
    assert deck_of(tmp_path, text, keep=[header]).stats == (header.lower(),)


def test_a_formula_that_judges_the_card_is_left_off_and_one_that_gives_a_stat_is_not(tmp_path):
    content = xlsx({"Cards": [["Name", "Est. value", "Armour"], *([name, "=1+1", "=1+1"] for name in NAMES)]})
    content = edited(content, lambda xml: xml.replace("<v></v>", "<v>2</v>").replace("<v />", "<v>2</v>"))
    deck = deck_of(tmp_path, content, "a.xlsx")
    assert (deck.stats, deck.left_off) == (("armour",), {"est. value": "a calculation"})


def test_columns_of_rules_that_differ_by_header_keep_their_headers(tmp_path):
    deck = deck_of(
        tmp_path,
        "Name,By day,By night\nOwl,It sleeps and does nothing at all.,It takes a card from each player.\n",
    )
    assert deck.extras == ("by day", "by night")


def test_translations_are_left_off_and_recorded(tmp_path):
    text = "name_en,name_fr,text,text_de,Text PT-br,text (es),Hit it\nFox,Renard,Run.,Lauf.,Corra.,Corre.,2\n"
    deck = deck_of(tmp_path, text)
    assert (deck.roles, deck.stats) == ({"name": "name_en", "text": "text"}, ("hit it",))
    assert deck.translations == {
        "name_fr": ("name_en", "fr"),
        "text_de": ("text", "de"),
        "text pt-br": ("text", "pt-BR"),
        "text (es)": ("text", "es"),
    }


def test_a_role_can_be_refused(tmp_path):
    deck = deck_of(tmp_path, "name,count\nDracula,3\n", columns={"count": "none"})
    assert (deck.total, column(deck, "count"), deck.stats) == (1, ["3"], ("count",))


def test_a_stored_game_is_read_by_its_headers_alone(tmp_path):
    file = save(tmp_path, table("name,Duplication,text_de,text", NAMES, [2] * 4, "abcd", ["<b>a</b>"] * 4))
    deck = pnpress.load(stored(file)).decks["cards"]
    assert (deck.total, deck.stats, column(deck, "text")[0]) == (4, ("duplication", "text_de"), "<b>a</b>")


def test_list_reports_each_choice_with_its_flag_key_and_doubt(tmp_path, run):
    file = save(tmp_path, table("name,Amount,text", NAMES, [3, 1, 2, 2], ["a<br>b"] * 4))
    report = json.loads(run("list", file, "--format", "json").stdout)["reading"]["decks"]["cards"]
    amount = report["columns"][1]
    assert (amount["use"], amount["flag"], amount["samples"]) == (
        "count",
        ["--column", "count=Amount"],
        list("312"),
    )
    assert (amount["key"], amount["doubt"]["fix"]) == ("columns: {count: Amount}", ["--keep", "Amount"])
    assert [(each["flag"], each["key"]) for each in report["decisions"]] == [
        (["--markup", "html"], "markup: [html]")
    ]


def test_a_private_deck_keeps_its_notes_out_of_the_manifest(tmp_path):
    file = save(tmp_path, "name,notes\nFox,Sam hates this\n")
    for private in (False, True):
        kit = pnpress.build(pnpress.load(file, private=private), tmp_path / "kit")
        assert ("Sam hates" in (kit.folder / "manifest.json").read_text()) != private


def test_a_familiar_header_over_figures_is_a_stat(tmp_path):
    assert deck_of(tmp_path, "Name,Lore,Body,Class\nElf,2,3,1\n").stats == ("lore", "body", "class")


def test_notes_that_are_the_only_text_are_left_off_with_a_warning(tmp_path):
    (warning,) = pnpress.load(
        save(tmp_path, table("Name,Notes", NAMES, ["Draw one more card."] * 4))
    ).findings
    assert warning.fix == ("--column", "text=Notes")


def test_more_stats_than_a_card_holds_are_all_printed(tmp_path):
    headers = [f"Resistance {number}" for number in range(60)]
    file = save(tmp_path, f"Name,{','.join(headers)}\nElf{',7' * 60}\n")
    with pdfplumber.open(pnpress.build(file, tmp_path / "kit").folder / "cards.pdf") as pdf:
        letters = "".join(each["text"] for page in pdf.pages for each in page.chars)
    assert letters.casefold().count("resistance") == 60


def test_names_for_a_program_are_no_types(tmp_path):
    names = ("Grey Fox", "Barn Owl", "Red Elk", "Sea Eel")
    rows = "".join(f"{name},{name.replace(' ', '')}Card,Run far away.\n" for name in names)
    assert deck_of(tmp_path, f"Name,Type,Text\n{rows}").left_off == {"type": "identifiers"}
    rows = "".join(f"{name},{name.split()[1]},Run far away.\n" for name in names)
    assert deck_of(tmp_path, f"Name,Type,Text\n{rows}").roles["type"] == "type"


def test_counts_for_other_ways_to_play_are_not_stats(tmp_path):
    deck = deck_of(tmp_path, "Name,Quantity,Qty 2 players,Wood quantity\nFox,4,2,1\nOwl,3,1,5\n")
    assert (deck.total, deck.stats, deck.left_off) == (
        7,
        ("wood quantity",),
        {"qty 2 players": "another count"},
    )
