"""Cards that start with #, and emoji that stand for a card's picture."""

import pypdfium2
import pytest
from PIL import Image
from reading import deck_of, first_page, fixed, save, stored

import pnpress

EMOJI = "Name,Emoji,Text\nCalm,🐸,Rest.\nRush,🏃‍♀️,Run.\nGlow,☀️,Shine.\n"


def test_the_fix_for_a_hashtag_prints_it(tmp_path, run):
    file = save(tmp_path, "Text\nA wet sock\n#NoFilter\nCold soup\n#Blessed\nA long queue\n")
    assert len(fixed(run, file)["decks"]["cards"]) == 5


def test_the_fix_for_a_commented_card_leaves_it_out(tmp_path, run):
    file = save(tmp_path, "Name,Text\nFox,Run.\n#Owl,Fly.\nElk,Charge.\n")
    assert len(fixed(run, file)["decks"]["cards"]) == 2


def test_figures_that_give_an_order_are_not_taken_for_copies(tmp_path):
    rows = "".join(f"Quiz {n},{order}\n" for n, order in enumerate([1, 2, 3, 1, 2, 1, 2, 3, 1, 1]))
    assert not pnpress.load(save(tmp_path, "Name,Order\n" + rows)).findings
    assert pnpress.load(save(tmp_path, "Name,Zorks\n" + rows)).findings


def test_an_emoji_is_drawn_large_and_not_as_a_stat(tmp_path, run):
    file = save(tmp_path, EMOJI)
    assert run("new", tmp_path / "made", "--from", file).exit_code == 0
    for game, folder in ((file, tmp_path / "a"), (tmp_path / "made", tmp_path / "b")):
        assert "Emoji" not in first_page(game, folder)
        with pypdfium2.PdfDocument(folder / "kit" / "cards.pdf") as pdf:
            colours = pdf[0].render().to_pil().convert("RGB").getcolors(1 << 20)
        frog = sum(count for count, colour in colours if colour == (198, 229, 179))
        assert frog > 500
    assert "Emoji" in first_page(stored(file, "layout: bright", "conventions: 2"), tmp_path)


@pytest.mark.parametrize(
    "content", [EMOJI.replace("Emoji", "Element"), EMOJI.replace("🐸", "🐸🐸"), EMOJI.replace("🐸", "♙")]
)
def test_other_emoji_stay_stats(tmp_path, content):
    assert deck_of(tmp_path, content).emoji_column is None


def test_a_layout_that_draws_no_emoji_prints_it_as_a_stat(tmp_path):
    game = stored(save(tmp_path, EMOJI), "layout: classic, markup: [emoji]", "conventions: 2")
    assert "emoji" in first_page(game, tmp_path).lower()


def test_an_emoji_stays_a_stat_beside_pictures_that_are_named_after_the_cards(tmp_path):
    (tmp_path / "art").mkdir()
    for name in ("Calm", "Rush", "Glow"):
        Image.new("RGB", (600, 500), "teal").save(tmp_path / "art" / f"{name}.png")
    assert "Emoji" in first_page(save(tmp_path, EMOJI), tmp_path)
