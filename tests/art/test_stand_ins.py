"""The picture that a card with no art is given, and a type's emblem."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from drawing_cards import SQUARE, make_game
from pnpress.art.icons import Icons
from pnpress.art.icons.built_in import EMOJI, MATERIAL, word_list
from pnpress.art.stand_ins import emblem, stand_in
from pnpress.core.findings import GameError

ICONS = Icons()


def named(art):
    return art and art.name


def test_every_word_has_a_picture():
    known = {"none", *EMOJI.names, *(f"mdi/{name}" for name in MATERIAL.names)}
    assert set(word_list("subjects.txt").values()) - known == set()
    assert set(word_list("emblems.txt").values()) - set(MATERIAL.names) == set()


@pytest.mark.parametrize(
    ("card", "picture"),
    [
        (["Fire Ant"], "ant"),
        (["Ring of Fire"], "ring"),
        (["Hungry Wolves (x2)"], "wolf"),
        (["Dragon's Egg"], "egg"),
        (["Frost Blast"], "snowflake"),
        (["Mighty Blast"], "boom"),
        (["Stormcaller"], "thunder-cloud-and-rain"),
        (["Old Power Plant"], "factory"),
        (["Second Breath", "Spell", "Heal 3."], "mending-heart"),
        (["Orrin", "Hero", "Deal 2 damage."], None),
        (["Leadership"], None),
        (["Baby Blanket"], None),
        (["Poison Quills"], "skull-and-crossbones"),
        (["Keep Watch"], None),
        (["No Fire"], None),
        (["The owner who never has any time for the team"], None),
        (["Uzi", "Weapon"], "pistol"),
        (["Gift", "", "Ein Gegner deiner Wahl verliert sofort zwei Leben."], None),
    ],
)
def test_the_head_noun_chooses(card, picture):
    assert named(stand_in(ICONS, *card)) == picture


def test_one_cell_overrides_the_choice():
    choices = ["none", "Wizard", "{icon:mdi/anvil}", "\U0001f409"]
    assert [named(stand_in(ICONS, "Wolf", choice=cell)) for cell in choices] == [
        None,
        "male-mage",
        "anvil",
        "1f409",
    ]
    with pytest.raises(GameError, match="no picture `wizzzard`"):
        stand_in(ICONS, "Wolf", choice="wizzzard")


def test_the_games_own_pictures_come_first(write_game):
    icons = Icons(make_game(write_game, files={"icons/wolf.svg": SQUARE, "icons/spell.svg": SQUARE}))
    assert stand_in(icons, "Grey Wolves") is icons.find("wolf") and emblem(icons, "Spell") is icons.find(
        "spell"
    )


def test_a_type_has_an_emblem_or_none():
    kinds = ["Creatures", "Equipment - Weapon", "Dragon", "Zorp", ""]
    assert [named(emblem(ICONS, kind)) for kind in kinds] == ["paw", "bag-personal", "dragon", None, None]


@given(st.text(max_size=30), st.text(max_size=10))
def test_any_name_gives_the_same_picture_twice(name, kind):
    assert named(stand_in(ICONS, name, kind)) == named(stand_in(Icons(), name, kind))
