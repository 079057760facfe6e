"""Which column goes where, what each card is called, and what `list` says of it."""

import json
import pickle
import subprocess
import sys

from reading import column, deck_of, faults, rules_and_lines, save, stored

from pnpress.game.loader import load_game

SHEET = (
    "Title,Kind,Effect,Description,Flavor,Attack,Qty,Designer notes,Status,Link,Spare\n"
    "Elf,Ally,Draw.,She came out of the woods one morning.,Hi,2,3,too strong?,done,https://example.com/elf,\n"
)


def test_roles_stats_extras_and_what_is_left_off(tmp_path):
    deck = deck_of(tmp_path, SHEET)
    assert deck.roles == {
        "name": "title",
        "type": "kind",
        "text": "effect",
        "flavour": "flavor",
        "count": "qty",
    }
    assert (deck.stats, deck.extras) == (("attack",), ("description",))
    assert list(deck.left_off) == ["designer notes", "status", "link", "spare"]


def test_options_beat_the_headers(tmp_path):
    deck = deck_of(
        tmp_path, SHEET, columns={"text": " description"}, ignore=["ATTACK", "kind"], keep=["status"]
    )
    assert deck.roles["text"] == "description" and "type" not in deck.roles
    assert deck.stats == ("effect", "status")


def test_unfamiliar_headers_still_give_a_name_and_a_text(tmp_path):
    deck = deck_of(
        tmp_path, "Monster,HP,What it does\nImp,2,Steals a coin from the richest player.\nOrc,5,Hits.\n"
    )
    assert deck.roles == {"name": "monster", "text": "what it does"}


def test_a_misspelt_count_header_warns(tmp_path):
    assert rules_and_lines(load_game(save(tmp_path, "name,quantiy\nElf,3\n")).findings) == [
        ("uncertain-count", 1)
    ]
    assert load_game(save(tmp_path, "name,coins,combat,armour\nElf,3,1,1\n")).findings == ()


def test_an_option_that_names_nothing_cannot_run(tmp_path, run):
    result = run("list", save(tmp_path, SHEET), "--column", "text=efect", "--ignore", "atack")
    assert result.exit_code == 2
    assert "`effect`?" in result.stderr and "`attack`?" in result.stderr


def test_ids_are_given_or_slugs_or_hashes(tmp_path):
    deck = deck_of(tmp_path, "id,name,text\nX1,Elf,a\n,Hunter’s Café!,b\n,,c\n,Дракон,d\n")
    given, slugged, hashed, cyrillic = (card.id for card in deck.cards)
    assert (given, slugged, cyrillic) == ("X1", "hunters-cafe", "дракон")
    assert len(hashed) == 8 and int(hashed, 16)


def test_clashing_names_get_ids_that_survive_sorting_recounting_and_notes(tmp_path):
    def ids(text):
        deck = deck_of(tmp_path, text)
        return dict(zip(column(deck, "text"), (card.id for card in deck.cards), strict=True))

    before = ids("name,text,qty,notes\nElf,a,1,\nElf,b,1,\nOrc,c,1,\n")
    assert before == ids("notes,text,name,qty\n,c,Orc,1\nweak,b,Elf,4\n,a,Elf,1\n")
    assert before["a"] != before["b"] and before["a"].startswith("elf-") and before["c"] == "orc"


def test_twin_rows_and_a_given_id_never_share_an_id(tmp_path):
    ids = [card.id for card in deck_of(tmp_path, "id,name\n,Elf\n,Elf\n,Elf\norc,Boss\n,Orc\n").cards]
    assert len(set(ids)) == 5 and ids[3] == "orc"


def test_given_ids_that_clash_cite_both_rows(tmp_path):
    (fault,) = faults(stored(save(tmp_path, "id,name\na,Elf\nb,Orc\na,Imp\n")))
    assert (fault.rule, fault.line, fault.related[0].line) == ("duplicate-id", 4, 2)


def test_list_as_json(tmp_path, run):
    result = run(
        "list", save(tmp_path, "Name,Qty, Fire Power \nHandgun,3,2\n", "items.csv"), "--format", "json"
    )
    cards = [{"id": "handgun", "name": "Handgun", "count": 3, "fire power": "2"}]
    assert json.loads(result.stdout)["decks"] == {"items": cards}


def test_list_says_which_column_went_where_and_keeps_text_as_text(tmp_path, run):
    shown = run("list", save(tmp_path, SHEET.replace("Draw.", "\x1b[2JDraw."))).stdout
    assert "Effect as text" in shown and "stats: Attack" in shown
    assert "left off: Designer notes (a working column)" in shown
    assert "\x1b" not in shown and "[2JDraw." in shown


def test_a_game_can_be_sent_to_another_process(tmp_path):
    game = load_game(save(tmp_path, SHEET))
    copy = pickle.loads(pickle.dumps(game))
    assert copy.decks == game.decks and copy.place("title") == game.place("title")


def test_a_lone_csv_imports_no_yaml_and_builds_no_validator(tmp_path):
    script = (
        "import sys; from pnpress.game.loader import load_game; spec = load_game(sys.argv[1]).spec;"
        "models = spec, spec.theme, spec.decks['cards'];"
        "print('yaml' in sys.modules, *(model.__pydantic_complete__ for model in models))"
    )
    shown = subprocess.check_output([sys.executable, "-c", script, save(tmp_path, SHEET)], text=True)
    assert shown.split() == ["False"] * 4


def test_other_peoples_decks(shared):
    def read(name):
        (deck,) = load_game(shared / "outside" / name).decks.values()
        return deck

    events, tools = read("open-data-board-game/events.csv"), read("open-data-board-game/tools.csv")
    assert (events.total, events.roles["name"], list(events.left_off)) == (
        39,
        "title",
        ["title length", "notes"],
    )
    assert (tools.total, tools.roles) == (63, {"type": "type", "text": "description"})
    assert [
        read(f"squib/{name}").total for name in ("qty.csv", "qty_named.csv", "explode_quantities.xlsx")
    ] == [4] * 3
    assert column(read("squib/formulas.xlsx"), "sum") == ["4", "6"]
    assert column(read("squib/whitespace.xlsx"), "name") == ["foo", "bar", "baz"]
    assert column(read("squib/with_spaces.csv"), "with spaces") == ["a b c", "3"]
    assert column(read("squib/newline.csv"), "notes") == ["a\nb"]
    assert [each.rule for each in load_game(shared / "outside/squib/dup_cols.csv").findings].count(
        "uncertain-header"
    ) == 1
