"""Large work that is allowed: it comes out right, says where it has got to, and fails cleanly."""

import io
import sys
import threading

import pytest
from PIL import Image, ImageChops

from pnpress.art import bitmaps
from pnpress.cli import terminal
from pnpress.game.loader import load_game
from pnpress.layout.pieces import draw_pieces
from pnpress.layout.sides import SideDrawer


class Terminal(io.StringIO):
    """Lets a test wait until some words have been drawn."""

    def __init__(self):
        super().__init__()
        self._written = threading.Condition()

    def isatty(self):
        return True

    def write(self, text):
        with self._written:
            self._written.notify_all()
            return super().write(text)

    def shows(self, words):
        with self._written:
            return self._written.wait_for(lambda: words in self.getvalue(), timeout=60)


def test_the_bar_shows_during_work_that_reports_nothing(monkeypatch):
    monkeypatch.setattr(sys, "stderr", screen := Terminal())
    monkeypatch.setattr(terminal, "_QUIET_SECONDS", 0)
    monkeypatch.setenv("TERM", "xterm")
    with terminal.progress_bar("Reading") as progress:
        assert screen.shows("Reading")
        with terminal.progress_bar("Inner") as inner:
            assert inner is terminal.silent
        progress("Drawing [b]", 1200, 3400)
        assert screen.shows("Drawing [b]")
        assert screen.shows("1,200/3,400")
    assert sys.stderr is screen


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P", "L"])
def test_a_huge_picture_is_reduced_in_strips_to_the_same_look(mode, tmp_path, monkeypatch):
    down = Image.linear_gradient("L").resize((1201, 803))
    across = Image.linear_gradient("L").rotate(90).resize(down.size)
    exif = Image.Exif()
    exif[0x0112] = 6
    bands = [down, across, down, across.point(lambda level: 128 + level // 2)]
    Image.merge("RGBA", bands).convert("RGB" if mode == "P" else mode).convert(mode).save(
        tmp_path / "art.png", exif=exif
    )
    bitmap = bitmaps.read_bitmap(tmp_path / "art.png")
    whole = bitmap.pixels(80, 120)
    monkeypatch.setattr(bitmaps, "_HUGE_PIXELS", 1000)
    difference = ImageChops.difference(whole, bitmap.pixels(80, 120))
    assert max(most for _, most in difference.getextrema()) <= 8
    assert whole.getpixel((2, 60))[0] > whole.getpixel((77, 60))[0] + 50, "it is turned upright"


@pytest.mark.parametrize("layout", ["classic", "ledger", "prompt"])
def test_a_long_text_takes_as_few_cards_as_counting_up_finds(layout, write_game, monkeypatch):
    rows = "".join(f"Cod {words},{'salt fish ' * words},Fresh today.\n" for words in range(150, 900, 130))
    folder = write_game({"goods.csv": "name,text,flavour\n" + rows})
    game = load_game(folder / "goods.csv", overflow="continue", layout=layout)
    quick = draw_pieces(game).pieces
    monkeypatch.setattr(SideDrawer, "_least_parts", lambda *_: 0)
    assert max(piece.parts for piece in quick) > 4
    assert [piece.front.look for piece in quick] == [piece.front.look for piece in draw_pieces(game).pieces]


def test_running_out_of_memory_is_said_plainly(run, write_game, tmp_path, monkeypatch):
    def exhaust(*_):
        raise MemoryError

    picture = io.BytesIO()
    Image.new("RGB", (901, 903), "teal").save(picture, "PNG")
    folder = write_game({"goods.csv": "name,art\nCod,cod.png\n", "cod.png": picture.getvalue()})
    monkeypatch.setattr(bitmaps.Bitmap, "pixels", exhaust)
    result = run("build", folder / "goods.csv", "-o", tmp_path / "kit")
    assert (result.exit_code, "Out of memory" in result.stderr) == (2, True)
    assert not list(tmp_path.glob("kit/**/*.pdf"))
