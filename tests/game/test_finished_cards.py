"""Pictures that are whole cards are printed whole, and art of the same shape is not."""

import pytest
import yaml
from PIL import Image, ImageDraw
from reading import first_page, save, stored
from workbooks import xlsx

import pnpress

NAMES = ("Ace", "Two", "Three", "Four")


def playing_card(draw):
    draw.rectangle((40, 45, 80, 120), fill="red")
    draw.ellipse((200, 300, 300, 400), fill="red")


def cut_out(draw):
    draw.ellipse((130, 100, 370, 620), fill="brown")


def painting(draw):
    for y in range(700):
        draw.line((0, y, 500, y), fill=(y // 3, y // 3, 200))


def deck_with(folder, paint, header="Batch", cell="3"):
    for name in NAMES:
        picture = Image.new("RGB", (500, 700), "white")
        paint(ImageDraw.Draw(picture))
        picture.save(folder / f"{name}.png")
    return save(folder, f"Name,Image,{header}\n" + "".join(f"{name},{name}.png,{cell}\n" for name in NAMES))


def test_finished_cards_fill_their_cards_with_one_warning(tmp_path):
    file = deck_with(tmp_path, playing_card)
    (warning,) = pnpress.load(file).findings
    assert (warning.fix, warning.other) == (("--layout", "picture"), ("--layout", "bright"))
    assert "Three" not in first_page(file, tmp_path)
    assert pnpress.load(file, layout="bright").decks["cards"].spec.layout == "bright"
    assert pnpress.load(file, size="square").decks["cards"].spec.layout == "bright"
    game = stored(file, "layout: bright", "conventions: 2")
    assert "Three" in first_page(game, tmp_path / "stored")


@pytest.mark.parametrize(
    ("paint", "header", "cell"),
    [
        (cut_out, "Batch", "3"),
        (painting, "Batch", "3"),
        (playing_card, "Text", "Draw a card."),
        (playing_card, "Attack", "3"),
    ],
)
def test_art_and_decks_with_rules_keep_their_frames(tmp_path, paint, header, cell):
    file = deck_with(tmp_path, paint, header, cell)
    (warning,) = pnpress.load(file).findings
    assert warning.fix == ("--layout", "picture")
    assert "Three" in first_page(file, tmp_path)


def test_new_gives_each_deck_the_layout_that_it_had(tmp_path, run):
    deck_with(tmp_path, playing_card)
    sheets = {
        "Pack": [["Name", "Image"], *([name, f"{name}.png"] for name in NAMES)],
        "Events": [["Name", "Text"], *([f"Gale {name}", "Draw a card, then rest."] for name in NAMES)],
    }
    file = save(tmp_path, xlsx(sheets), "decks.xlsx")
    assert run("new", tmp_path / "made", "--from", file).exit_code == 0
    decks = yaml.safe_load((tmp_path / "made" / "game.yaml").read_text())["decks"]
    assert {name: deck["layout"] for name, deck in decks.items()} == {
        "Pack": "picture",
        "Events": "layouts/card.yaml",
    }
