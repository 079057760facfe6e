"""Icons by name: the game's own, added sets, game words and the built-in libraries."""

import json
from dataclasses import replace

import pdfplumber
import pytest

from drawing_cards import RED, SQUARE, WHITE, colours_at, make_game, svg
from pnpress.art.icons import Icons, credits_owed
from pnpress.art.icons.built_in import EMOJI, MATERIAL
from pnpress.core.findings import GameError
from pnpress.core.units import MM
from pnpress.game.icon_words import game_words
from pnpress.scene.looks import stamp
from pnpress.scene.model import Box, Face

CORNER = "M0 0h256v256H0z"
ON_BLACK = svg(f'<path d="M0 0h512v512H0z"/><path fill="#fff" d="{CORNER}"/>', "0 0 512 512")
BLACK_ON_NOTHING = svg(f'<path fill="#000" d="{CORNER}"/>', "0 0 512 512")
ICONIFY = {
    "prefix": "harbour",
    "info": {"name": "Harbour Set", "author": {"name": "Its Makers"}, "license": {"title": "CC BY 4.0"}},
    "icons": {"quay": {"body": f'<path fill="currentColor" d="{CORNER}"/>'}, "torn": {"body": 3, "top": []}},
    "aliases": {"jetty": {"parent": "quay", "rotate": 2}, "loop": {"parent": "loop"}},
    "width": 512,
    "height": 512,
}
SETS = {
    "icons/Coin.svg": SQUARE,
    "icons/dropped.svg": ON_BLACK,
    "icons/net/ffffff/000000/1x1/first-author/acid-blob.svg": ON_BLACK,
    "icons/net/ffffff/000000/1x1/first-author/coin.svg": ON_BLACK,
    "icons/game-icons/second/sword.svg": BLACK_ON_NOTHING,
    "icons/harbour.json": json.dumps(ICONIFY),
}


@pytest.fixture
def icons(write_game):
    return Icons(make_game(write_game, top="conventions: 2", files=SETS))


def face_of(*arts):
    drawn = stamp(art.draw(Box(0, 0, 20 * MM, 20 * MM), "#ff0000") for art in arts)
    return Face(20 * MM, 20 * MM, (drawn,), drawn.digest, "")


def corners(art):
    return colours_at(face_of(art), (5, 5), (15, 15))


def test_game_words_need_no_set_up():
    icons = Icons()
    assert set(game_words().values()) <= set(MATERIAL.names)
    for word in (
        "coin",
        "Coins",
        "sword",
        "heart",
        "shield",
        "attack",
        "mana",
        "VP",
        "wood",
        "victory point",
    ):
        assert word in icons and icons.find(word).takes_tint
    assert colours_at(face_of(icons.find("heart")), (10, 10), (1, 19)) == [RED, WHITE]
    assert not icons.find("dragon").takes_tint and icons.find("emoji/fire").name == "fire"
    assert [name for name in ("x", "t", "steam", "new", "account", "nothing", "../x") if name in icons] == []
    assert icons.find("mdi:steam") is icons.find("mdi/steam") is not None


def test_every_named_emoji_has_a_picture():
    assert [name for name in EMOJI.names if EMOJI._file_of(EMOJI._entries[name].characters) is None] == []
    assert (
        Icons.emoji("1\ufe0f\u20e3") and Icons.emoji("\U0001f9d9\u200d\u2642\ufe0f") and not Icons.emoji("a")
    )


def test_the_games_own_icon_wins_and_then_its_sets(icons):
    assert corners(icons.find("coin")) == [RED, RED]
    for name in ("dropped", "Acid Blob", "net/coin", "first-author/coin", "sword", "quay"):
        assert corners(icons.find(name)) == [RED, WHITE], name
    assert corners(icons.find("jetty")) == [WHITE, RED]


def test_a_stored_game_keeps_its_words_and_its_icons_colours(write_game):
    icons = Icons(replace(make_game(write_game, files=SETS), modern=False))
    assert [name for name in ("coin", "heart", "quay", "acid-blob") if name in icons] == ["coin"]
    assert corners(icons.find("dropped")) == [WHITE, (0, 0, 0)] and icons.find("heart")


def test_credit_is_owed_only_for_what_was_drawn(icons):
    assert credits_owed([face_of(icons.find("coin"), icons.find("heart"))]) == []
    faces = [face_of(*map(icons.find, ("acid-blob", "quay"))), face_of(icons.find("sword"))]
    harbour, twemoji, game_icons = credits_owed(faces, [icons.find("dragon").credit, None])
    assert harbour == "Icons from Harbour Set by Its Makers, under CC BY 4.0." and "CC BY 4.0" in twemoji
    assert game_icons == "Icons from game-icons.net by First Author and Second, under CC BY 3.0."


@pytest.mark.parametrize(("name", "rule"), [("torn", "bad-icon-set"), ("loop", "over-limit")])
def test_a_damaged_set_is_reported(icons, name, rule):
    with pytest.raises(GameError) as caught:
        icons.find(name)
    assert [(finding.rule, finding.file.name) for finding in caught.value.findings] == [
        (rule, "harbour.json")
    ]


def test_a_set_cannot_link_outside_the_game(write_game, tmp_path):
    game = make_game(write_game, top="conventions: 2", files=SETS)
    (tmp_path / "outside.svg").write_text(SQUARE)
    (game.folder.root / "icons/net/linked.svg").symlink_to(tmp_path / "outside.svg")
    with pytest.raises(GameError, match="outside"):
        Icons(game).find("linked")


def test_the_command_says_what_to_type(run, tmp_path):
    lines = run("icons", "sword", "-o", tmp_path / "found.pdf").stdout.splitlines()
    assert lines[0].split()[0] == "{sword}" and any(line.startswith("{crossed-swords}") for line in lines)
    assert "sword-cross" in pdfplumber.open(tmp_path / "found.pdf").pages[0].extract_text()
    assert "{icon:emoji/fire}" in run("icons", "fire").stdout and "{mana}" in run("icons").stdout
    assert run("icons", "qqqq").exit_code == 1
