"""Damaged input is read or clearly refused by every parser. `make fuzz` tries far more of it."""

import pytest
from parsers import PARSERS

from pnpress.checks.rulebooks.html_text import read_html


@pytest.mark.parametrize("name", PARSERS)
def test_damaged_input_is_read_or_refused(name, tmp_path):
    parser, accepted = PARSERS[name], 0
    for number in range(parser.rounds):
        (folder := tmp_path / f"{name}-{number}").mkdir()
        parser.write(number, folder)
        accepted += parser.run(folder)
    assert accepted, "every input is refused, so little of the parser is tried"


def test_a_web_page_with_a_character_code_of_thousands_of_digits_is_read():
    assert read_html(f"<p>5 Fish &#{'9' * 5000}; &#50;</p>") == [(1, "5 Fish \ufffd 2")]
