"""A maker measures a printer once, and saves the result."""

import pdfplumber
import pytest
from reading_sheets import read_pages

from pnpress.core.units import MM


@pytest.fixture(autouse=True)
def saved(tmp_path, monkeypatch):
    monkeypatch.setenv("PNPRESS_SETTINGS", str(tmp_path / "config" / "settings.yaml"))
    return tmp_path / "config" / "settings.yaml"


def read_against_the_light(path, flip, shift):
    """The numbers beside the steps that lie on the front's lines, on a printer that shifts backs."""
    with pdfplumber.open(path) as pdf:
        front, back = pdf.pages
        lines = [line for line in front.lines if max(line["width"], line["height"]) > 102 * MM]
        (x,) = (line["x0"] for line in lines if line["height"])
        (y,) = (line["top"] for line in lines if line["width"])
        x, y = (front.width - x, y) if flip == "long" else (x, front.height - y)
        steps = [line for line in back.lines if line["linewidth"] > 0.5]
        (x_step,) = (s for s in steps if s["height"] and abs(s["x0"] + shift[0] * MM - x) < 0.1 * MM)
        (y_step,) = (s for s in steps if s["width"] and abs(s["top"] + shift[1] * MM - y) < 0.1 * MM)
        beside = back.crop((x_step["x0"], x_step["top"], back.width / 2 + 20 * MM, x_step["bottom"]))
        below = back.crop((y_step["x0"], y_step["top"], y_step["x1"], back.height))
        return f"{beside.extract_text()},{below.extract_text()}"


@pytest.mark.parametrize(("paper", "flip"), [("a4", "long"), ("letter", "short")])
@pytest.mark.parametrize("shift", [(3, -1), (-6, 6), (0.5, 0)])
def test_the_reading_cancels_the_printers_shift(run, build, kit, tmp_path, paper, flip, shift):
    assert run("calibrate", "-o", tmp_path / "sheet.pdf", "--paper", paper, "--flip", flip).exit_code == 0
    reading = read_against_the_light(tmp_path / "sheet.pdf", flip, shift)
    build("--paper", paper, "--flip", flip, "--back-offset", reading)
    page, reverse = read_pages(kit / "cards.pdf")[:2]
    front, back = dict(page.words)["F1"], dict(reverse.words)["B1"]
    x, y = back.x + shift[0] * MM, back.y + shift[1] * MM
    through = (page.width - x, y) if flip == "long" else (x, page.height - y)
    assert through == pytest.approx((front.x, front.y), abs=0.03)


def test_paper_too_small_for_the_scales_is_refused(run, tmp_path):
    assert run("calibrate", "-o", tmp_path / "sheet.pdf", "--paper", "100x150mm").exit_code == 2
    assert not (tmp_path / "sheet.pdf").exists()


def test_saved_settings_are_used_and_named_and_flags_override_them(run, build, kit):
    build("--paper", "letter", "--back-offset", "-1.5,2")
    by_flags = (kit / "cards.pdf").read_bytes()
    run("settings", "--paper", "letter")
    assert "--paper letter --back-offset -1.5,2" in run("settings", "--back-offset", "-1.5,2").stdout
    assert "--paper letter --back-offset -1.5,2" in build().stderr
    assert (kit / "cards.pdf").read_bytes() == by_flags
    assert "letter" not in build("--paper", "a4").stderr
    assert read_pages(kit / "cards.pdf")[0].width == pytest.approx(210 * MM, abs=0.01)
    run("settings", "--reset")
    assert build().stderr == ""


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("flip: long\npapr: a4", "settings.yaml:2"),
        ("margin: wide", "not a length"),
        ("- a4", "paper: letter"),
    ],
)
def test_a_faulty_settings_file_is_an_error_that_reset_mends(run, build, saved, text, says):
    saved.parent.mkdir()
    saved.write_text(text)
    assert says in build(status=2).stderr
    assert run("settings", "--paper", "a3").exit_code == 2 and saved.read_text() == text
    assert run("settings", "--reset").exit_code == 0
    build()


def test_an_offset_that_can_do_nothing_says_so(build):
    assert "no effect" in build("--sides", "fold", "--back-offset", "1,1").stderr


def test_calibrate_overwrites_only_a_pdf(run, tmp_path):
    (tmp_path / "cards.csv").write_text("name\nCod\n")
    assert run("calibrate", "-o", tmp_path / "cards.csv").exit_code == 2
    assert (tmp_path / "cards.csv").read_text() == "name\nCod\n"
