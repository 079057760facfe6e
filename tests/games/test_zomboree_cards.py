"""Zomboree's deck is fair, legible and fully illustrated."""

import csv
import re
import shutil
from collections import Counter
from math import ceil, comb, hypot
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import ImageChops, ImageStat
from pypdfium2.raw import FPDF_PAGEOBJ_TEXT

from pnpress.game.loader import load_game
from pnpress.layout.pieces import draw_pieces
from pnpress.render.raster import rasterise


@pytest.fixture(scope="module")
def game():
    return load_game("zomboree")


@pytest.fixture(scope="module")
def cards(game):
    """The fields of every card but the tokens, by id."""
    decks = [deck for name, deck in game.decks.items() if name != "tokens"]
    return {card.id: card.fields for deck in decks for card in deck.cards}


def copies(game, deck):
    return [card.fields for card in game.decks[deck].cards for _ in range(card.count)]


def test_no_kill_has_a_range_or_takes_three_alone(game):
    kills = [card for card in copies(game, "items") if card["type"] == "Kill"]
    assert {(card["zombies"], card["range"], card["direction"]) for card in kills} == {
        ("1", "", ""),
        ("2", "", ""),
    }


@pytest.mark.parametrize(
    ("name", "kind", "effect"),
    [
        ("smash-zombie", "Red", "discard {discard} random Item"),
        ("ammo-crate", "Junk", "Kill Item .* kills again"),
        ("bandito-mask", "Junk", "Steal .* living Survivor, wherever"),
        ("patient-zero", "Survivor", "aloud.* neighbour.* {zombie-hand} Zombie cards"),
        ("nasty-cough", "Event", r"vote .*\bdies\b"),
    ],
)
def test_the_effects_that_the_examples_need(cards, name, kind, effect):
    assert cards[name]["type"] == kind
    assert re.search(effect, cards[name]["text"])


@pytest.mark.parametrize("kind", ["Deflect", "Pull", "Boost"])
def test_every_left_card_has_a_mirror_image(game, kind):
    def pointing(side):
        chosen = (card for card in copies(game, "items") if (card["type"], card["direction"]) == (kind, side))
        return Counter((card["zombies"], card["range"]) for card in chosen)

    assert pointing("left")
    assert pointing("left") == pointing("right")


def test_a_dealt_hand_nearly_always_holds_a_defence_that_works_alone(game):
    def saves_you(card):
        if card["type"] == "Deflect":
            return bool(card["direction"])
        return card["type"] in ("Kill", "Junk") and bool(card["zombies"])

    items, deal = copies(game, "items"), int(game.spec.figures["item-deal"])
    useless = sum(not saves_you(card) for card in items)
    assert comb(useless, deal) / comb(len(items), deal) <= 0.05


def test_text_never_types_a_figure(cards):
    figure = re.compile(r"\d|\b(two|three|four|five|six|an? (random )?(Item\b(?! that)|Zombie card))\b")
    assert [name for name, card in cards.items() if figure.search(card["text"])] == []


@pytest.mark.parametrize("deck", ["zombies", "survivors", "events"])
def test_each_design_has_its_own_effect(game, deck):
    texts = [card.fields["text"] for card in game.decks[deck].cards]
    assert len(set(texts)) == len(texts)


def test_each_design_has_its_own_picture(game, cards):
    pictures = {(game.file.parent / card["art"]).read_bytes() for card in cards.values()}
    assert len(pictures) == len(cards) == len({card["name"] for card in cards.values()})


def test_pictures_are_opaque_shapes_only(game):
    shapes = {"svg", "g", "path", "rect", "circle", "ellipse"}
    folder = game.file.parent
    files = [*folder.glob("art/*.svg"), *folder.glob("art/scenery/*.svg"), *folder.glob("icons/*.svg")]
    assert files
    for file in files:
        for element in ElementTree.parse(file).iter():
            assert element.tag.rpartition("}")[2] in shapes, file.name
            assert not re.search("opacity|style|class", " ".join(element.attrib)), file.name


MM_A_PIXEL = 0.5


def picture_of(face):
    return rasterise(face, dpi=25.4 / MM_A_PIXEL).convert("RGB")


@pytest.fixture(scope="module")
def looks(game):
    """Each card with pictures of its front and back, in full colour (False) and in low ink (True)."""
    found = {}
    for low_ink in (False, True):
        drawing = draw_pieces(game, low_ink=low_ink)
        assert not drawing.findings
        pieces = [piece for piece in drawing.pieces if piece.deck.name != "tokens"]
        found[low_ink] = [(piece.card, picture_of(piece.front), picture_of(piece.back)) for piece in pieces]
    return found


def edge_colours(picture):
    """The colours within a millimetre or so of the cut, less the last pixel, which is only part card."""
    width, height = picture.width - 1, picture.height - 1
    strips = [
        (0, 0, width, 2),
        (0, 0, 2, height),
        (0, height - 2, width, height),
        (width - 2, 0, width, height),
    ]
    return {colour for strip in strips for _, colour in picture.crop(strip).getcolors()}


def test_edges_forgive_a_wandering_cut(looks):
    assert len(set().union(*(edge_colours(front) for _, front, _ in looks[False]))) == 1
    assert len(set().union(*(edge_colours(back) for _, _, back in looks[False]))) == 1


@pytest.mark.parametrize("low_ink", [False, True])
def test_only_red_zombies_have_a_red_border_and_their_backs_do_not_tell(looks, low_ink):
    backs = set()
    for card, front, back in looks[low_ink]:
        red, green, _ = front.getpixel((6, 140))
        assert (red > 150 and green < 60) == (card.fields["type"] == "Red"), card.id
        if card.fields["type"] in ("Red", "Attack"):
            backs.add(back.tobytes())
    assert len(backs) == 1


def test_low_ink_saves_most_of_the_ink_even_without_backs(looks):
    def ink(low_ink):
        return sum(
            card.count * sum(ImageStat.Stat(ImageChops.invert(front)).mean)
            for card, front, _ in looks[low_ink]
        )

    assert ink(True) < 0.4 * ink(False)


def test_an_owner_can_type_in_a_card_with_no_art(game, tmp_path):
    folder = shutil.copytree(game.file.parent, tmp_path / "mine")
    typed = {"name": "Cricket Bat", "type": "Kill", "count": 1, "text": "Kill one."}
    with (folder / "items.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(game.decks["items"].columns))
        writer.writeheader()
        writer.writerow(typed)
    drawing = draw_pieces(load_game(folder))
    assert not drawing.findings
    # The Kill icon's bullseye, in the middle of the picture.
    red, green, _ = picture_of(drawing.pieces[0].front).getpixel((74, 54))
    assert red > 150 > 60 > green


@pytest.fixture(scope="module")
def sheets(run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit")
    assert run("build", "zomboree", "--only", "cards,tokens", "-o", folder).exit_code == 0
    return {path.stem: pypdfium2.PdfDocument(path) for path in folder.rglob("*.pdf")}


@pytest.mark.parametrize("name", ["cards", "tokens"])
def test_no_text_on_a_card_or_token_is_under_8_pt(sheets, name):
    runs = [run for page in sheets[name] for run in page.get_objects([FPDF_PAGEOBJ_TEXT], max_depth=5)]
    # The sheet's own label is the only text outside a card.
    sizes = [run.get_font_size() * hypot(*run.get_matrix().get()[:2]) for run in runs if run.level]
    assert 7.99 <= min(sizes) < 10


def test_the_cards_fill_their_sheets(sheets):
    assert (len(sheets["cards"]), len(sheets["tokens"])) == (2 * ceil(166 / 9), 2)
