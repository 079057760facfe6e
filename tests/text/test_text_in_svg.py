"""Text in an SVG, in scripts whose letters join."""

import pytest

from drawing_cards import svg
from pnpress.art.svg.rendering import render_svg
from pnpress.core.findings import GameError
from pnpress.core.folder import Folder


def rendered(words, folder):
    source = svg(f'<text y="20" font-size="14">{words}</text>', "0 0 100 50").encode()
    return render_svg(source, folder / "art.svg", Folder(folder))[0]


@pytest.mark.parametrize("words", ["Fire تنين", "Hi <tspan>द्वितीय</tspan>", "नमस्ते ผู้เล่น", "fi שָׁלוֹם"])
def test_a_mixed_line_is_refused_since_it_would_print_wrongly(tmp_path, words):
    with pytest.raises(GameError, match="mixes scripts"):
        rendered(words, tmp_path)


@pytest.mark.parametrize("words", ["تنين النار", 'Fire <tspan x="0" y="40">द्वितीय</tspan>', "Hi שלום"])
def test_one_script_to_a_line_is_drawn(tmp_path, words):
    assert rendered(words, tmp_path).read(100, 50).getbbox()
