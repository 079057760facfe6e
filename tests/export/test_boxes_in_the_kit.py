"""A box's own art and title, and boxes that `build` makes."""

import io

import pdfplumber
import pypdfium2
import pytest
from PIL import Image

from pnpress.core.units import MM

TEAL = (0, 96, 96)


@pytest.fixture
def boxed(harbour):
    def write(keys, pixels=(800, 1100)):
        Image.new("RGB", pixels, TEAL).save(art := io.BytesIO(), "PNG")
        game = harbour(files={"cover.png": art.getvalue()})
        with (game / "game.yaml").open("a") as file:
            file.write(f"box: {keys}\n")
        return game

    return write


def text_of(path):
    with pdfplumber.open(path) as pdf:
        return "".join(char["text"] for page in pdf.pages for char in page.chars)


def test_the_kit_has_a_box_with_its_own_art_and_title(boxed, run, out):
    game = boxed("{title: Night Tide, subtitle: An expansion, art: cover.png, thickness: 2}")
    assert "tuck-boxes.pdf" in run("build", game, "-o", out).stdout
    assert "tuck-boxes.pdf" in (out / "manifest.json").read_text()
    words = text_of(out / "tuck-boxes.pdf")
    assert (words.count("Night Tide"), words.count("An expansion"), "Harbour" in words) == (6, 2, False)
    assert "x 10.0 mm" in words
    with pdfplumber.open(out / "tuck-boxes.pdf") as pdf:
        (art,) = pdf.pages[0].images
    assert (art["width"] / MM, art["height"] / MM) == pytest.approx((66.1, 90.9), abs=0.1)
    with pypdfium2.PdfDocument(out / "tuck-boxes.pdf") as pdf:
        page = pdf[0].render().to_pil().convert("RGB")
    assert page.getpixel((art["x0"] + 90, art["top"] + 60)) == TEAL
    assert page.getpixel((art["x0"] + 90, art["bottom"] + 3)) == TEAL  # The box takes the art's colour.


def test_flags_override_the_keys(boxed, run, out):
    game = boxed("{title: Night Tide, sleeve-microns: 40}", pixels=(100, 140))
    flags = ("--title", "Dawn", "--art", game / "cover.png", "--no-title-on-art", "--no-sleeves")
    result = run("box", game, "-o", out, *flags)
    assert "low-resolution" in result.stderr
    assert "4 cards, 65.5" in result.stdout
    assert text_of(out / "tuck-boxes.pdf").count("Dawn") == 5
    assert "4 sleeved cards" in run("box", game, "-o", out).stdout


def test_a_box_leaves_the_kit_when_it_is_no_longer_asked_for(boxed, run, out):
    for keys, flags, is_there in (
        ("true", (), True),
        ("{in-kit: false}", (), False),
        ("{}", ("--deck", "goods"), False),
        ("{}", ("--paper", "a6"), False),
        ("false", (), False),
    ):
        result = run("build", boxed(keys), "-o", out, *flags)
        assert (result.exit_code, bool(list(out.rglob("tuck-boxes.pdf")))) == (0, is_there)
        assert ("no-box-fits" in result.stderr) == ("a6" in flags)


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("{art: covr.png}", "cover.png"),
        ("{art: ../cover.png}", "outside"),
        ("{decks: [godos]}", "did you mean `goods`"),
        ("{thickness: 32}", "0.05 to 5 mm"),
        ("{titel: Tide}", "`title`"),
    ],
)
def test_a_faulty_box_is_reported_at_its_line_and_nothing_is_written(boxed, run, out, keys, said):
    result = run("build", boxed(keys), "-o", out)
    assert (result.exit_code, out.exists()) == (1, False)
    assert "game.yaml:5" in result.stderr
    assert said in result.stderr


def test_a_reprint_has_a_new_box_only_when_the_cards_outgrow_the_old_one(boxed, run, out):
    game = boxed("{thickness: 1}")
    run("build", game, "-o", out, "--mark", "friday")
    rows = (game / "goods.csv").read_text().splitlines()
    for more, is_there in ((1, False), (2, True)):  # The thinnest box has room for five of these cards.
        added = [f"New {number},1,Rest.,red" for number in range(more)]
        (game / "goods.csv").write_text("\n".join(rows + added))
        said = run("build", game, "-o", out, "--since", "friday").stdout
        assert "cards.pdf" in said
        assert ("tuck-boxes.pdf" in said) == (out / "partial" / "tuck-boxes.pdf").exists() == is_there
    assert "6 cards" in text_of(out / "partial" / "tuck-boxes.pdf")


def test_asking_build_for_only_the_box_names_the_command_that_makes_it(boxed, run, out):
    assert "`pnpress box`" in run("build", boxed("true"), "-o", out, "--only", "tuck-boxes.pdf").stderr
