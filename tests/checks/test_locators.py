"""What locators read from documents, however those are written."""

import contextlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnpress.checks.rulebooks import locator as locator_module
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.figures import agree, as_figure
from pnpress.checks.rulebooks.locator import GAP_TOKENS, parse_locator
from pnpress.core.findings import GameError

UNITS = ["", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"]
UNITS += ["twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"]
TENS = ["", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
SCRAPS = ["{n}", "{word}", "{words}", "{any}", "...", *'{}()"-+|*#/.,', "~~", "<b>", "](x)"]
SCRAPS += ["a", "n", "x", "to", "or", "and", "one", "twenty", "hundred", "half", "dozen", "Fish"]
SCRAPS += ["1", "20", "3.5", "1,000", "000", "9" * 30, *"٣²½魚\u00ad\u0301\u202f   \n\r\t"]
scraps = st.lists(st.sampled_from(SCRAPS), max_size=25).map("".join)


def document(text):
    return Document(Path("rules.md"), text, "", 0)


def read(locator, text, **options):
    matches = parse_locator(locator, None).matches(document(text), **options)
    return [capture.value for match in matches for capture in match.captures]


def in_words(number):
    if number >= 1000:
        return f"{in_words(number // 1000)} thousand {in_words(number % 1000)}"
    if number >= 100:
        return f"{UNITS[number // 100]} hundred" + (f" and {in_words(number % 100)}" if number % 100 else "")
    return UNITS[number] if number < 20 else f"{TENS[number // 10]}-{UNITS[number % 10]}".rstrip("-")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("There are 12 Fish cards.", "12"),
        ("1,200 fish CARDS", "1200"),
        ("Twenty-one Fish cards", "21"),
        ("twenty-\none Fish cards", "21"),
        ("a dozen Fish cards", "12"),
        ("four (4) Fish cards", "4"),
        ("4 (four) Fish cards", "4"),
        ("deal (4) Fish cards", "4"),
        ("7-16 Fish cards", "7..16"),
        ("45 – 60 Fish cards", "45..60"),
        ("two to five Fish cards", "2..5"),
        ("two or three Fish cards", "2..3"),
        ("5+ Fish cards", "5+"),
        ("gain +2 Fish cards", "2"),
        ("score −2 Fish cards", "-2"),
        ("n/a Fish cards", "N/A"),
        ("**12** _Fish_\r\n  `cards`", "12"),
        ("> 12 [Fish\n> cards](fish.md)", "12"),
        ("<b>12</b>&nbsp;Fish cards", "12"),
        ('12 "Fish" cards', "12"),
        ("12 ﬁsh cards", "12"),
        ("12 Fi-\nsh cards", "12"),
        ("Total 3\n- 12 Fish cards", "12"),
        ("x12 Fish cards", "12"),
        ("<!-- was\n9 Fish cards --> 12 Fish cards", "12"),
        ("<del>9 Fish cards</del> 12 Fish cards", "12"),
        ("~~9 Fish cards~~ 12 Fish cards", "12"),
        ("half a dozen Fish cards", "6"),
        ("a half-dozen Fish cards", "6"),
        ("2 dozen Fish cards", "24"),
        ("1\u202f012 Fish cards", "1012"),
        ("1'012 Fish cards", "1012"),
        ("1 000 Fish cards", "1000"),
        ("1,000.5 Fish cards", "1000.5"),
        ("twe-\nlve Fish cards", "12"),
        ("two hun-\ndred Fish cards", "200"),
        ("12 Fi\u00ad\nsh cards", "12"),
        ("12x Fish cards", "12"),
        ("12 × Fish cards", "12"),
        ("Contents.....12 Fish cards", "12"),
    ],
)
def test_a_figure_is_read_however_it_is_written(text, value):
    assert read("{n} Fish cards", text) == [value]


@pytest.mark.parametrize(
    "text",
    [
        "12 Fish cardsharps",
        "12 Starfish cards",
        "d6 Fish cards",
        "costs 3. Fish cards",
        "someone Fish cards",
        "1/12 Fish cards",
        "10,12 Fish cards",
        ".12 Fish cards",
        "",
    ],
)
def test_only_whole_words_and_whole_figures_match(text):
    assert read("{n} Fish cards", text) == []


@pytest.mark.parametrize(
    ("locator", "text", "values"),
    [
        ("{n} to {n} players", "2 to 5 players", ["2", "5"]),
        ("2-{n} players", "2–5 players", ["5"]),
        ("hits on {n}+", "hits on 5+", ["5"]),
        ("{n}x{n} grid", "a 3×4 grid", ["3", "4"]),
        ("{n} oars ... {n} nets", "3 oars, a boat and 4 nets", ["3", "4"]),
        ("{n} oars ... {n} nets", "3 oars " + "and " * (GAP_TOKENS + 1) + "4 nets", []),
        ("{any} oars, {n} nets", "2-3 oars, 4 nets", ["4"]),
        ('"{words}" {n}', "“Net, Gain!”2 boats", ["Net, Gain!", "2"]),
        ("{n}x {words}", "1x Old *Boot*, 2x Cod’s Head (rare).", ["1", "Old Boot", "2", "Cod’s Head"]),
        ("魚カード{n}枚", "箱に魚カード１２枚。", ["12"]),
        ("{n} Fish cards", "## Step 2\nFish cards come first. Use 12 Fish cards.", ["12"]),
        ("{n} Fish cards", "| Crab cards | 9 |\n| Fish cards | 12 |\n\n12 Fish cards", ["12"]),
        ("{n} Fish cards", "* Crabs: 9\n* Fish cards are blue\n\n12 Fish cards", ["12"]),
        ("a hand of {n}", "a hand of four-\nteen", ["14"]),
        ("you lose {n}", "you lose 1/2, or you lose 1½", []),
        ("stats {n}/{n}", "stats 3/4", ["3", "4"]),
        ("Players {n}", "## Players\n\n4", ["4"]),
    ],
)
def test_slots_and_gaps(locator, text, values):
    assert read(locator, text) == values


@pytest.mark.parametrize("row", ["{}\t{}", "| {} | {} |", "{}   {}", "- {} {}"])
def test_tables_read_alike_in_tabs_pipes_and_bare_lines(row):
    table = "\n".join(row.format(*cells) for cells in [("Roll", "Catch"), ("1-2", "N/A"), ("3", "5+")])
    assert read("{n} {n}", table, rows=True) == ["1..2", "N/A", "3", "5+"]


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("7..16", "7-16", True),
        ("N/A", "", True),
        ("N/A", "0", False),
        ("5+", "5", False),
        ("once", "1", True),
        ("seventh", "8", False),
        ("half", "0.5", True),
        ("Cod’s Head..", "cod's head", True),
        ("Monday", "Tuesday", False),
        ("?", "!", False),
        ("Second", "Double", False),
        ("10000000001", "10000000002", False),
    ],
)
def test_agreement(one, other, same):
    assert agree(one, other) is agree(other, one) is same


@given(
    st.integers(1, 999_999),
    st.lists(st.sampled_from([" ", "\n", "\r\n", "\t", " **", "_ "]), min_size=2, max_size=2),
)
def test_any_number_is_read_in_digits_words_or_both(number, gaps):
    words = in_words(number).strip()
    for written in (str(number), f"{number:,}", words, f"{words.upper()} ({number})"):
        assert read("{n} Fish cards", f"Take {written}{gaps[0]}Fish{gaps[1]}cards.") == [str(number)]


@given(scraps, scraps, st.booleans())
def test_no_locator_or_document_breaks_the_matcher(locator, text, rows):
    with contextlib.suppress(GameError):
        parsed, source = parse_locator(locator, None), document(text)
        for match in parsed.matches(source, rows=rows):
            assert 0 <= match.start < match.end <= len(source.tokens)
            assert len(match.captures) == parsed.width


@given(scraps)
def test_a_figure_keeps_its_spelling(text):
    figure = as_figure(text)
    assert figure is None or as_figure(figure) == figure


def test_work_grows_in_proportion_to_the_document(monkeypatch):
    tries, match_run = [], locator_module._match_run
    monkeypatch.setattr(locator_module, "_match_run", lambda *given: tries.append(1) or match_run(*given))
    for length in (200, 400):
        tries.clear()
        assert read("1 ... 1 ... 1 ... 1 ... 1 ... absent {n}", "1 " * length) == []
        assert length < len(tries) <= length * (GAP_TOKENS + 10)
