"""The bidirectional algorithm, against Unicode's own cases where they are installed."""

import os
import random
import unicodedata
from pathlib import Path

import pytest

from pnpress.text.unicode.bidi import levels_of, starts_right_to_left, visual_order

CASES = Path("/usr/share/unicode/BidiCharacterTest.txt")


@pytest.mark.skipif(not CASES.is_file(), reason="needs the unicode-data package")
def test_unicodes_cases():
    """The intricate cases at the top of the file and a sample of the rest, or all with PNPRESS_ALL_BIDI=1."""
    cases = [line for line in CASES.read_text("utf-8").splitlines() if line and line[0] != "#"]
    if not os.environ.get("PNPRESS_ALL_BIDI"):
        cases = cases[:200] + random.Random(9).sample(cases, 3000)
    for case in cases:
        codes, direction, base, levels, order = case.split(";")
        text = "".join(chr(int(code, 16)) for code in codes.split())
        assert all(map(unicodedata.bidirectional, text))
        rtl = bool(starts_right_to_left(text)) if direction == "2" else direction == "1"
        found = levels_of(text, rtl)
        shown = [index for index, level in enumerate(levels.split()) if level != "x"]
        assert int(rtl) == int(base), case
        assert [str(found[index]) for index in shown] == levels.replace("x", "").split(), case
        assert [str(index) for index in visual_order(found) if index in shown] == order.split(), case


def test_digits_brackets_and_latin_inside_hebrew():
    text = "אב (cd) 12 ג"
    assert "".join(text[index] for index in visual_order(levels_of(text, True))) == "ג 12 )cd( בא"
