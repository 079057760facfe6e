"""Seeded fuzzing of header detection, the readers, number formats and lengths."""

import csv
import io
import json
import math
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from reading import deck_of, save
from workbooks import edited, xlsx

from pnpress.core.findings import GameError
from pnpress.core.units import MM, parse_length, parse_size
from pnpress.game.loader import load_game
from pnpress.tabular.grid import read_grids
from pnpress.tabular.number_format import show_number, words_round_text

HEADERS = ["Name", "Type", "Text", "Cost", "Attack", "Speed", "Rarity"]
CELL = st.text("abcé€ ,;|\t\"'\n-", max_size=8).map(lambda text: f"x{text}x") | st.sampled_from(
    ["7", "Art", "Back"]
)
TITLES = st.sampled_from(
    [["My game"], [], ["", ""], ["Cards"], ["Card"], ["Draft 3, do not share"], ["Title", "Mine"]]
)
BOOK = xlsx({"Cards": [["name", "qty", "odds"], ["Elf", 3, 0.25], ["Orc", 2, "=1+1"]]})
OLD_BOOK = (Path(__file__).parent / "styled.xls").read_bytes()


def pieces(*parts):
    return st.lists(st.sampled_from(parts), max_size=25).map("".join)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz")


@given(st.data(), st.sampled_from(",;\t"), st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
def test_any_table_is_read_back_under_any_titles(folder, data, delimiter, encoding):
    others = data.draw(st.lists(st.sampled_from(HEADERS[1:]), min_size=2, unique=True))
    header = data.draw(st.permutations(["Name", *others]))
    rows = data.draw(
        st.lists(st.lists(CELL, min_size=len(header), max_size=len(header)), min_size=1, max_size=5)
    )
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([*data.draw(st.lists(TITLES, max_size=3)), header, *rows])
    deck = deck_of(folder, text.getvalue().encode(encoding))
    assert list(deck.columns.values()) == header
    assert [list(card.fields.values()) for card in deck.cards] == rows


def assert_loads_whole_or_is_refused(file):
    with suppress(GameError):
        for deck in load_game(file).decks.values():
            assert len({card.id for card in deck.cards}) == len(deck.cards)
            assert all(card.fields.keys() == deck.columns.keys() for card in deck.cards)
            assert {*deck.roles.values(), *deck.stats, *deck.extras, *deck.left_off} == set(deck.columns)


@given(pieces("name", "qty", "id", "Total", "sep=", "3", "²", "é", "\u200b", "# ", *',,;\t"\n\n\r '))
def test_no_csv_crashes(folder, text):
    assert_loads_whole_or_is_refused(save(folder, text))


@given(pieces("name", "qty", "- ", ": ", "\n", "\n  ", "&a ", "*a", "<<", "? ", "~", "---", *'[]{},"3#|'))
def test_no_yaml_crashes(folder, text):
    assert_loads_whole_or_is_refused(save(folder, text, "cards.yaml"))


@given(
    st.recursive(
        st.none() | st.booleans() | st.integers(-1, 3) | st.sampled_from(["", "Elf", "\ud800"]),
        lambda inner: (
            st.lists(inner, max_size=3)
            | st.dictionaries(
                st.sampled_from(["name", "id", "qty", "1", "", "a", "cards"]), inner, max_size=3
            )
        ),
        max_leaves=10,
    )
)
def test_no_json_crashes(folder, value):
    assert_loads_whole_or_is_refused(save(folder, json.dumps(value), "cards.json"))


@given(
    st.integers(300, 900),
    st.integers(0, 3),
    pieces("-", "9", "A", '"', "e", "<c/>").map(lambda text: text[:4]),
)
def test_no_damaged_sheet_crashes(folder, at, cut, patch):
    book = edited(BOOK, lambda xml: xml[:at] + patch + xml[at + cut :])
    assert_loads_whole_or_is_refused(save(folder, book, "cards.xlsx"))


@given(
    st.lists(st.tuples(st.integers(0, len(OLD_BOOK) - 1), st.sampled_from([0, 1, 2, 127, 255])), max_size=4)
)
@example([(OLD_BOOK[76] * 512 + 512 + 4 * OLD_BOOK[48], OLD_BOOK[48])]).via("a directory that loops")
def test_no_damaged_xls_crashes(folder, changes):
    data = bytearray(OLD_BOOK)
    for at, byte in changes:
        data[at] = byte
    with suppress(GameError):
        assert read_grids(save(folder, bytes(data), "cards.xls"))


@given(st.binary(max_size=30))
def test_any_bytes_are_read_or_refused(folder, data):
    assert_loads_whole_or_is_refused(save(folder, b"name\n" + data))


@given(
    st.floats(),
    pieces(*'00##?.,;%/"\\_* @-8', "E+", "[>1]", "[h]", "[$€]", "mm", "d", "yy", "AM/PM", "General"),
)
def test_no_number_format_crashes(value, code):
    assert isinstance(show_number(value, code), str) and words_round_text(code)


@given(st.integers(-(10**9), 10**9))
def test_formats_agree_with_pythons_on_exact_numbers(cents):
    assert show_number(cents / 100, "#,##0.00") == f"{cents / 100:,.2f}"
    assert show_number(cents / 100, "0%") == f"{cents}%"
    assert float(show_number(cents / 100, "General")) == cents / 100


@given(
    st.integers(1, 99_999), st.sampled_from([("", MM), ("mm", MM), (" CM", 10 * MM), ("in", 72), ("pt", 1)])
)
def test_lengths_and_sizes_read_back(hundredths, unit):
    number, (name, points) = hundredths / 100, unit
    assert parse_length(f" {number}{name} ") == pytest.approx(number * points)
    assert parse_size(f"{number} x 2{name}") == pytest.approx((number * points, 2 * points))


@given(pieces(*"0019..-+ x×%e,٣", "mm", "in", "İN", "ın", "pt", "nan", "inf"))
@example("0İN")
def test_a_length_is_finite_or_a_value_error(text):
    with suppress(ValueError):
        assert math.isfinite(parse_length(text, whole=100))
    with suppress(ValueError):
        assert all(0 < side < math.inf for side in parse_size(text))
