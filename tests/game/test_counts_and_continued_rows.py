"""Decks in which one row is not one card: tables of counts, and cards with a row for each part."""

import json
import random

import pytest
from openpyxl.styles import Font
from reading import column, deck_of, faults, first_page, fixed, save, shown_cells, stored
from workbooks import xlsx

import pnpress

SUITS = ",1,2,3,Skip,Total\nRed,3,2,2,1,8\nBlue,3,2,0,,5\nTotal,6,4,2,1,13\n"
QUIZ = "Id,Title,Level,Order,Question,Notes\n" + "".join(
    f"{card},{title},{level},{order},What is {level} about {title} number {card}?,secret {order}\n"
    for card, title in enumerate(("Birds", "Birds", "Trees", "Rivers"), 1)
    for order, level in enumerate(("Easy", "Hard"), 1)
)


def counted(deck):
    return {(deck.value(card, "type"), card.name): card.count for card in deck.cards}


def rules(game, **options):
    return [each.rule for each in pnpress.load(game, **options).findings if each.severity == "warning"]


def test_a_table_of_counts_makes_a_card_of_each_cell(tmp_path):
    assert counted(deck_of(tmp_path, SUITS)) == {
        **{("Red", "1"): 3, ("Red", "2"): 2, ("Red", "3"): 2, ("Red", "Skip"): 1},
        **{("Blue", "1"): 3, ("Blue", "2"): 2},
    }
    assert "Skip" in first_page(tmp_path / "cards.csv", tmp_path)


def test_the_guess_is_one_warning_that_either_option_ends(tmp_path):
    file = save(tmp_path, SUITS)
    (doubt,) = pnpress.load(file).findings
    assert (doubt.fix, doubt.other) == (("--header", "counts"), ("--header", "1"))
    assert rules(file, header=["counts"]) == []
    assert len(deck_of(tmp_path, SUITS, header=["1"]).cards) == 2


def test_new_saves_a_table_of_counts_and_a_stored_game_is_not_guessed_at(tmp_path, run):
    file = save(tmp_path, SUITS)
    run("new", tmp_path / "made", "--from", file)
    assert pnpress.load(tmp_path / "made").decks["cards"].total == 13
    assert len(pnpress.load(stored(file, "header: 1", "conventions: 2")).decks["cards"].cards) == 2
    assert "Count" not in pnpress.load(stored(file, "", "conventions: 2")).decks["cards"].columns.values()


@pytest.mark.parametrize("seed", range(12))
def test_a_table_gives_the_same_cards_either_way_round(tmp_path, seed):
    chance = random.Random(seed)
    colours = chance.sample(["Red", "Blue", "Green", "Yellow", "Rot", "Verde"], chance.randint(2, 5))
    ranks = [str(rank) for rank in range(1, chance.randint(4, 12))]
    copies = {(colour, rank): chance.randint(1, 4) for colour in colours for rank in ranks}
    table = [["", *ranks], *([colour, *(str(copies[colour, rank]) for rank in ranks)] for colour in colours)]
    for rows in (table, zip(*table, strict=True)):
        assert counted(deck_of(tmp_path, "\n".join(map(",".join, rows)))) == copies


@pytest.mark.parametrize(
    "content",
    [
        "Points,White,Blue,Green\n1,0,3,3\n2,4,0,4\n3,3,3,0\n",
        "Card,2,3,4\nFox,1,2,3\nOwl,2,2,3\nElk,1,1,2\n",
        "Colour,Cost,1,2,3\nRed,3,2,3,6\nBlue,2,3,8,\nGreen,3,2,4,7\n",
        ",Attack,Defence,Speed\nRed,1,2,3\nBlue,2,2,3\nGreen,1,1,2\n",
    ],
)
def test_figures_that_are_stats_or_prices_stay_a_card_to_a_row(tmp_path, content):
    assert "Count" not in deck_of(tmp_path, content).columns.values()


@pytest.mark.parametrize(("corner", "card"), [("Name", ("Forest", "Fox")), ("Type", ("Fox", "Forest"))])
def test_the_corner_says_what_is_down_the_side(tmp_path, corner, card):
    deck = deck_of(tmp_path, f"My deck\n{corner},Forest,Marsh\nFox,2,\nOwl,-,1\n", header=["counts"])
    assert (counted(deck)[card], deck.total) == (2, 3)


def test_a_bad_cell_or_a_missing_table_is_refused_with_its_place(tmp_path):
    (bad,) = faults(save(tmp_path, ",1,2,3\nRed,1,2,2\nBlue,1,two,2\n"), header=["counts"])
    assert (bad.rule, bad.line) == ("bad-count-table", 3)
    (none,) = faults(save(tmp_path, "Fox\nOwl\n"), header=["counts"])
    assert "no table of counts" in none.message


@pytest.mark.parametrize(
    "content",
    [
        ",,,,\n,,1,2,3\n,Red,3,2,2\n,Blue,3,2,2\n",
        ",1,2,3,\nRed,3,2,2,7\nBlue,3,2,2,7\n,6,4,4,14\n",
        ",1,2,3,All\nRed,3,2,2,7\nBlue,3,2,2,7\nAll,6,4,4,14\n",
        "# my deck, v2\n,1,2,3\nRed,3,2,2\nBlue,3,2,2\n",
    ],
)
def test_margins_comments_and_totals_make_no_cards(tmp_path, content):
    deck = deck_of(tmp_path, content, header=["counts"])
    assert (deck.total, set(column(deck, "type"))) == (14, {"Red", "Blue"})


@pytest.mark.parametrize(
    ("content", "line"),
    [
        (",1,2,3\nRed,3,2,2\n,4,5,6\nRed,1,1,1\n", 3),
        (",1,#REF!,3\nRed,3,2,2\nBlue,1,1,1\n", 1),
        (",1,,3\nRed,3,2,2\nBlue,1,1,1\n", 1),
        (",Red,Blue,Text\nSkip,1,1,Miss a turn.\n", 2),
    ],
)
def test_figures_with_no_name_and_words_among_figures_are_refused(tmp_path, content, line):
    (fault,) = faults(save(tmp_path, content), header=["counts"])
    assert (fault.rule, fault.line) == ("bad-count-table", line)


def test_struck_hidden_and_merged_cells_in_a_table_of_counts(tmp_path):
    def change(book):
        sheet = book.active
        sheet["A3"].font = Font(strike=True)
        sheet.column_dimensions["D"].hidden = True
        sheet.merge_cells("B2:C2")

    rows = [[None, 1, 2, 3], ["Red", 2, None, 1], ["Blue", 1, 1, 1], ["Total War", 1, 1, 1]]
    file = save(tmp_path, xlsx({"Deck": rows}, change), "cards.xlsx")
    assert sorted(rules(file, header=["counts"])) == ["hidden-rows", "struck-row"]
    assert pnpress.load(file, header=["counts"], skip_rows=["struck"]).decks["Deck"].total == 8


def test_only_the_card_whose_rows_differ_gives_up_its_cells(tmp_path):
    content = (
        "Id,Name,Type,Damage,Text,Count\n1,Rat,Beast,1,Bite hard.,1\n1,Rat,Beast,2,Claw fast.,3\n"
        "2,Mage,Hero,4,Cast a spell.,1\n"
    )
    deck = deck_of(tmp_path, content, skip_rows=["continued"])
    assert column(deck, "text") == ["Damage 1: Bite hard.\nDamage 2: Claw fast.", "Cast a spell."]
    assert (column(deck, "type"), column(deck, "damage")) == (["Beast", "Hero"], ["", "4"])
    (doubt,) = pnpress.load(tmp_path / "cards.csv", skip_rows=["continued"]).findings
    assert "differ in `Count`" in doubt.message


def test_struck_rows_are_left_out_before_the_rest_are_joined(tmp_path):
    def change(book):
        book.active["B3"].font = book.active["B4"].font = Font(strike=True)

    rows = [
        ["Id", "Name", "Text"],
        [1, "Fox", "Run."],
        [1, "Fox", "Old."],
        [2, "Owl", "Old."],
        [2, "Owl", "Fly."],
    ]
    deck = deck_of(tmp_path, xlsx({"Deck": rows}, change), "cards.xlsx", skip_rows=["continued", "struck"])
    assert column(deck, "text") == ["Run.", "Fly."]


def test_rows_that_share_an_id_get_a_warning_whose_fix_joins_them(tmp_path, run):
    file = save(tmp_path, QUIZ)
    assert pnpress.load(file).decks["cards"].total == 8
    assert len(fixed(run, file)["decks"]["cards"]) == 4
    assert rules(file, keep_rows=["continued"]) == rules(file, skip_rows=["continued"]) == []


def test_joined_rows_become_lines_without_their_numbering_or_notes(tmp_path, run):
    deck = deck_of(tmp_path, QUIZ, skip_rows=["continued"])
    assert column(deck, "text")[2] == (
        "Easy: What is Easy about Trees number 3?\nHard: What is Hard about Trees number 3?"
    )
    assert shown_cells(deck, "question")[0].startswith("{style:bold}Easy:{/style} What")
    assert deck.stats == ()
    run("new", tmp_path / "made", "--from", tmp_path / "cards.csv", "--skip-rows", "continued")
    page = first_page(tmp_path / "made", tmp_path)
    assert (page.count("Easy:"), page.count("Hard:"), page.count("secret")) == (4, 4, 0)


def test_a_column_that_numbers_the_rows_puts_the_lines_in_order(tmp_path):
    content = "Name,Step,Text\nSoup,20,Stir well.\nSoup,10,Boil water.\nTea,1,Pour it.\nTea,2,Wait.\n"
    deck = deck_of(tmp_path, content, skip_rows=["continued"])
    assert column(deck, "text") == ["Boil water.\nStir well.", "Pour it.\nWait."]


def test_a_deck_with_no_text_keeps_its_names_when_joined(tmp_path):
    content = "Id,Name,Move,Damage\n1,Salamander,Bite,3\n1,Salamander,Claw,4\n2,Kingfisher,Dive,2\n"
    deck = deck_of(tmp_path, content, skip_rows=["continued"])
    assert column(deck, "name") == ["Salamander", "Kingfisher"]
    assert column(deck, "move") == ["Damage 3: Bite\nDamage 4: Claw", "Dive"]


def test_a_named_row_that_happens_to_add_up_the_others_is_kept(tmp_path):
    content = "Colour,1,2,3,Grand Total\nRed,1,1,1,3\nBlue,1,1,1,9\nWild,2,2,2,6\n"
    assert deck_of(tmp_path, content, header=["counts"]).total == 12


def test_without_ids_rows_are_joined_by_name_and_a_later_rows_cost_stays_with_its_line(tmp_path):
    content = "Name,Text,Cost,Count\nFox,Run far.,,2\nFox,Hide well.,3,\nOwl,Fly high.,1,1\n"
    deck = deck_of(tmp_path, content, skip_rows=["continued"])
    assert column(deck, "text") == ["Run far.\nCost 3: Hide well.", "Fly high."]
    assert (column(deck, "cost"), deck.total) == (["", "1"], 3)


def test_rows_with_their_own_names_or_uneven_ids_get_no_warning(tmp_path):
    assert rules(save(tmp_path, QUIZ.replace("Birds,Hard", "Bats,Hard"))) == []
    assert rules(save(tmp_path, QUIZ + "4,Rivers,Odd,3,What is odd about the rivers here?,\n")) == []


def test_groups_of_records_printed_as_one_card_get_a_warning(tmp_path):
    moves = [
        {"name": f"Move {n}", "cost": n, "speed": 2, "range": 1, "text": "Step aside."} for n in range(4)
    ]
    groups = [{"name": "Dodges", "level 1": moves}, {"name": "Feint", "text": "Draw a card."}]
    assert "cards-in-cards" in rules(save(tmp_path, json.dumps(groups), "cards.json"))
    only = save(
        tmp_path, json.dumps([{"name": name, "moves": moves} for name in ("Dodges", "Blocks")]), "a.json"
    )
    assert (rules(only), rules(only, keep=["moves"])) == (["cards-in-cards"], [])
    creatures = [{"name": name, "health": 5, "attacks": moves} for name in ("Fox", "Owl")]
    assert rules(save(tmp_path, json.dumps(creatures), "cards.json")) == []
