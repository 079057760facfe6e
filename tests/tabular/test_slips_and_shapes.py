"""Slips in typed CSV and YAML, other tools' dialects, and cards nested in records."""

import json

import pytest
from reading import rules_and_lines, save

from pnpress.core.findings import GameError
from pnpress.tabular.grid import read_grids


def grid_of(folder, content, name="cards.csv"):
    (grid,) = read_grids(save(folder, content if isinstance(content, str) else json.dumps(content), name))
    return grid


def cells(grid):
    return [row.cells for row in grid.rows]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('name,text\nA,"Run\nB,Jump\nC,Move 6"\nD,Stop\n', [("stray-quote", 2)]),
        ('name;text;cost\nA;Go;1\nB;"Run, now;2\nC;Move 6";3\n', [("stray-quote", 3)]),
        ('name,text\nA,"Choose:\nRun, or hide\nJump, or duck"\nD,Stop\n', []),
        ('name,text,cost\nA,"Run\nJump,twice",1\n', []),
        ("name,cost,power,text\nA,1,2,Draw.\nB,3,Zap them all.\n", [("short-row", 3)]),
        ("name,cost,power,text\nA,1,2,Draw.\nB,3,4\nC,3,X\n", []),
        ("name,text,flavour\nA,Draw.,Aha\nB,Zap them all.\n", []),
    ],
)
def test_slips_that_leave_a_csv_valid_warn_at_their_row(tmp_path, text, expected):
    assert rules_and_lines(grid_of(tmp_path, text).findings) == expected


def test_quotes_may_be_escaped_with_a_backslash(tmp_path):
    grid = grid_of(tmp_path, 'name,text\nA,"Say \\"go\\", then C:\\new"\n')
    assert (cells(grid)[1], grid.findings) == (["A", 'Say "go", then C:\\new'], [])


@pytest.mark.parametrize(
    "text", ["Draw one, then discard}", "Draw one, discard, cost: 1}", "é, b ,\n  c: 1}"]
)
def test_yaml_text_cut_at_a_comma_is_an_error(tmp_path, text):
    with pytest.raises(GameError) as caught:
        grid_of(tmp_path, f"- {{name: A, text: Go}}\n- {{name: B, text: {text}\n", "a.yaml")
    assert rules_and_lines(caught.value.findings) == [("bad-yaml", 2)]


def test_yaml_blanks_and_quoted_commas_are_not_cut_text(tmp_path):
    grid = grid_of(tmp_path, '- {name: A, cost: , text: "Go, now", art: }\n- name: B\n  cost:\n', "a.yaml")
    assert cells(grid)[1:] == [["A", "", "Go, now", ""], ["B", "", "", ""]]


def test_variants_whose_counts_add_up_are_cards(tmp_path):
    sizes = [{"span": 1, "count": 4}, {"span": 2, "count": 1}]
    records = [{"type": "bridge", "total_count": 5, "values": sizes}, {"type": "ford", "total_count": 2}]
    grid = grid_of(tmp_path, {"cards": records}, "a.json")
    assert cells(grid.unnested) == [
        ["type", "span", "count"],
        ["bridge", "1", "4"],
        ["bridge", "2", "1"],
        ["ford", "", "2"],
    ]
    assert len(grid.rows) == 3


def test_ingredients_are_not_cards(tmp_path):
    needs = [{"name": "Wood", "count": 2}, {"name": "Clay", "count": 1}]
    assert grid_of(tmp_path, [{"name": "Hut", "count": 2, "needs": needs}], "a.json").unnested is None


def test_a_groups_name_is_the_type_of_its_cards(tmp_path):
    text = "- name: Fish\n  cards:\n  - {name: Cod, qty: 2}\n  - {name: Eel}\n- name: Tools\n  cards: []\n"
    assert grid_of(tmp_path, text, "a.yaml").unnested.rows[1:] == [
        (3, ["Fish", "Cod", "2"]),
        (4, ["Fish", "Eel", ""]),
    ]


def test_texts_by_suit_and_rank_are_cards_but_dice_tables_are_not(tmp_path):
    text = "// Version 2: shorter\n{}:\n  Cups:\n    2: Spill\n    3: Pour\n  Keys:\n    2: Lock\n"
    assert grid_of(tmp_path, text.format("suits"), "a.yaml").unnested.rows[1:] == [
        (4, ["Cups", "2", "Spill"]),
        (5, ["Cups", "3", "Pour"]),
        (7, ["Keys", "2", "Lock"]),
    ]
    assert grid_of(tmp_path, text.format("monsters"), "a.yaml").unnested is None


def test_a_list_of_short_texts_is_names(tmp_path):
    assert cells(grid_of(tmp_path, {"deck": ["Cod", "Eel"]}, "a.json").unnested) == [
        ["name"],
        ["Cod"],
        ["Eel"],
    ]
    prose = grid_of(tmp_path, {"deck": ["Draw a card."]}, "a.json")
    assert (cells(prose), prose.unnested) == ([["text"], ["Draw a card."]], None)
