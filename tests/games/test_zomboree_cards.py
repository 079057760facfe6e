"""Zomboree's cards can play out the rulebook's examples, and the deck is fair and fully illustrated."""

import csv
import re
import shutil
from collections import Counter
from dataclasses import dataclass
from math import comb
from xml.etree import ElementTree

import pytest
from PIL import ImageChops, ImageStat

from pnpress.game.loader import load_game
from pnpress.layout.pieces import draw_pieces
from pnpress.render.raster import rasterise

SIDES = {"": set(), "left": {"left"}, "right": {"right"}, "both": {"left", "right"}}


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


def number(card, column):
    return int(card[column] or 0)


@dataclass
class Action:
    """Items played together, with their Boosts."""

    kind: str
    zombies: int
    reach: int
    sides: set


@pytest.fixture(scope="module")
def play(cards):
    """Combines cards into one action, or gives None where the rules or the box do not allow it."""

    def combine(*ids):
        played = [cards[name] for name in ids]
        boosts = [card for card in played if card["type"] == "Boost"]
        items = [card for card in played if card["type"] != "Boost"]
        kinds = {card["type"] for card in items}
        if len(kinds) != 1 or any(ids.count(name) > number(cards[name], "count") for name in ids):
            return None
        reach = max(number(card, "range") for card in items)
        if not reach and any(card["range"] or card["direction"] for card in boosts):
            return None
        return Action(
            kind=kinds.pop(),
            zombies=sum(number(card, "zombies") for card in played),
            reach=reach + sum(number(card, "range") for card in boosts),
            sides=set().union(*(SIDES[card["direction"]] for card in played)),
        )

    return combine


@pytest.fixture(scope="module")
def left_holding(cards, play):
    """The attacks that remain after some actions. Each action removes whole cards, biggest first."""

    def resolve(attacks, *actions):
        held = sorted((number(cards[name], "zombies"), name) for name in attacks)
        for ids in actions:
            action = play(*ids.split())
            strength = action.zombies if action.kind == "Kill" or action.sides else 0
            for size, name in held[::-1]:
                if size <= strength:
                    strength -= size
                    held.remove((size, name))
        return [name for _, name in held]

    return resolve


ONE, TWO = "zombie", "two-zombies"
EXAMPLES = {
    "a neighbour pulls": ([ONE], ["raw-steak"], []),
    "both guns": ([ONE, TWO], ["handgun shotgun"], []),
    "a gun and two boosts": ([ONE, TWO], ["handgun spiky spiky"], []),
    "one small boost is too few": ([ONE, TWO], ["handgun spiky"], [ONE]),
    "a pair of small pulls": ([ONE, TWO], ["handgun", "raw-steak raw-steak"], []),
    "boards have no arrow": ([ONE, TWO], ["handgun", "boards"], [TWO]),
    "a deflect lends its arrow": ([ONE, TWO], ["handgun", "boards hiding-spot"], []),
    "a boost lends its arrow": ([ONE, TWO], ["handgun", "boards distracting"], []),
    "a handgun cannot split a pair": ([TWO], ["handgun"], [TWO]),
    "nor can a small deflect": ([TWO], ["hiding-spot"], [TWO]),
    "a shotgun takes a pair": ([TWO], ["shotgun"], []),
    "four at once": ([TWO, TWO], ["handgun handgun overpowered"], []),
    "a surplus does not carry over": ([TWO, TWO], ["handgun overpowered", "handgun"], [TWO]),
}


@pytest.mark.parametrize(("attacks", "actions", "remaining"), EXAMPLES.values(), ids=EXAMPLES)
def test_worked_example(left_holding, attacks, actions, remaining):
    assert left_holding(attacks, *actions) == remaining


def test_range_cannot_be_boosted_on_a_weapon(play):
    assert play("fire-axe", "attractive") is None
    assert play("hiding-spot", "attractive").reach == play("hiding-spot").reach + 1


def test_a_deflect_with_no_arrow_can_be_sent_left(play):
    assert play("boards").sides == set()
    assert play("boards", "banana-peel").sides == play("boards", "sinister").sides == {"left"}


def test_no_kill_has_a_range_or_takes_three_alone(game):
    kills = [card for card in copies(game, "items") if card["type"] == "Kill"]
    assert {(card["zombies"], card["range"], card["direction"]) for card in kills} == {
        ("1", "", ""),
        ("2", "", ""),
    }


@pytest.mark.parametrize(
    ("name", "kind", "effect"),
    [
        ("smash-zombie", "Red", "discard a random Item"),
        ("ammo-crate", "Junk", "Kill Item .* once more"),
        ("bandito-mask", "Junk", "Steal .* living Survivor, wherever"),
        ("patient-zero", "Survivor", "aloud.* neighbour.* {zombie-hand} Zombie cards"),
        ("nasty-cough", "Event", r"vote .*\bdie\b"),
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


def test_every_event_supplies_items(game):
    for card in copies(game, "events"):
        assert "Item" in card["text"], card["id"]
        assert re.search(r"\b(draws?|takes?|gets)\b", card["text"]), card["id"]


def test_text_never_types_a_figure(cards):
    assert [name for name, card in cards.items() if re.search(r"\d", card["text"])] == []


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
    assert all(len(edge_colours(back)) == 1 for _, _, back in looks[False])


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
