"""Screentop's grids, and the sheets for a Cricut."""

import csv
import re
from collections import Counter

import pytest
from PIL import Image

COLOURS = {"Rope": (255, 0, 0), "Lamp": (0, 0, 255), "Isle": (0, 255, 255)}


def rows(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))


def cell(folder, name, index):
    columns, lines = map(int, re.search(r"(\d+)x(\d+)\.png", name).groups())
    with Image.open(folder / name) as image:
        assert max(image.size) <= 4096
        assert image.width % columns == image.height % lines == 0
        width, height = image.width // columns, image.height // lines
        row, column = divmod(int(index) - 1, columns)
        return image.convert("RGBA").crop(
            (column * width, row * height, (column + 1) * width, (row + 1) * height)
        )


def test_screentop_lists_where_each_face_is(whole_game, export, out):
    export(whole_game, "screentop", "--dpi", 30)
    listed = rows(out / "quantities.csv")
    assert [row["quantity"] for row in listed] == ["3", "1"] * 3 + ["1"]
    for row in listed:
        front = cell(out, row["front"], row["front index"])
        at = front.width // 2, front.height * 3 // 4
        assert front.getpixel(at)[:3] == COLOURS[row["name"]]
        corners = {front.getpixel((0, 0)), front.getpixel((front.width - 1, front.height - 1))}
        assert {pixel[3] for pixel in corners} == {255 * (row["deck"] in ("goods", "map"))}
        if row["deck"] != "map":
            assert cell(out, row["back"], row["back index"]).getpixel(at)[:3] == (0, 128, 0)


def test_screentop_divides_a_long_deck_between_grids(harbour, export, out):
    cards = "name,text,tone\n" + "".join(f"{n},x,#{n:02x}0000\n" for n in range(7))
    export(harbour(cards=cards, size="350x900mm", back="none"), "screentop", "--dpi", 60)
    assert sorted(path.name for path in out.glob("*.png")) == [
        "goods-fronts-1-4x1.png",
        "goods-fronts-2-3x1.png",
    ]
    for row in rows(out / "quantities.csv"):
        assert cell(out, row["front"], row["front index"]).getpixel((0, 0))[0] == int(row["name"])


def pieces_on(path):
    """The box and middle colour of each island of opaque pixels, as the machine would cut them."""

    def runs(flags):
        return [match.span() for match in re.finditer("1+", "".join(map(str, flags)))]

    with Image.open(path) as image:
        solid = image.getchannel("A").point(lambda level: 255 * (level > 127))
        assert solid.getbbox() == (0, 0, *image.size)
        across, down = map(runs, solid.getprojection())
        for top, bottom in down:
            for left, right in across:
                *colour, alpha = image.getpixel(((left + 3 * right) // 4 - 40, (top + 3 * bottom) // 4 - 40))
                if alpha:
                    assert solid.getpixel((left + 2, top + 2)) == 0
                    yield tuple(sorted((right - left, bottom - top))), tuple(colour)


@pytest.mark.parametrize(("paper", "most", "each"), [("letter", (7.44, 9.94), 6), ("a4", (7.2, 10.62), 8)])
def test_cricut_sheets_hold_every_copy_at_true_size(whole_game, export, out, paper, most, each):
    (whole_game / "goods.csv").write_text("name,count,text,tone\nRope,17,x,#ff0000\nLamp,1,x,#0000ff\n")
    flags = ("--paper", paper, "--deck", "goods", "--deck", "coins", "--deck", "map")
    result = export(whole_game, "cricut", *flags)
    assert f"{each} to a sheet" in result.stdout
    assert "`map` is left out" in result.stderr
    cut = Counter()
    for row in rows(out / "sheets.csv"):
        with Image.open(out / row["file"]) as image:
            assert image.width / 300 == pytest.approx(float(row["width in"]), abs=0.001)
            assert image.width / 300 <= most[0]
            assert image.height / 300 <= most[1]
        assert row["file"].endswith(f"{row['width in']}in.png")
        for size, colour in pieces_on(out / row["file"]):
            deck = row["file"].partition("-")[0]
            assert size == pytest.approx({"goods": (750, 1050), "coins": (295, 295)}[deck], abs=1.5)
            cut[deck, colour] += int(row["times"])
    copies = {COLOURS["Rope"]: 17, COLOURS["Lamp"]: 1, (0, 128, 0): 18}
    assert cut == {(deck, colour): count for deck in ("goods", "coins") for colour, count in copies.items()}


def test_cricut_keeps_to_a_smaller_area_and_refuses_one_that_holds_nothing(harbour, export, out):
    assert "too-large-to-cut" in export(harbour(), "cricut", "--area", "50x50mm", code=1).stderr
    assert not out.exists()
    assert "4 to a sheet" in export(harbour(), "cricut", "--area", "6.75x9.25in").stdout
