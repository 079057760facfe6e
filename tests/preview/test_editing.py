"""Edits as the page asks for them, made without a server: what they write, and what they refuse."""

import difflib
import random

import pytest
import yaml

from pnpress.core.findings import GameError
from pnpress.game.loader import load_game
from pnpress.kit.options import BuildOptions
from pnpress.layout.pieces import draw_pieces
from pnpress.preview.editing.editor import Editor
from pnpress.preview.editing.requests import Edit, Target
from pnpress.preview.live.live_game import LiveGame
from pnpress.preview.live.pictures import LooseFaces
from pnpress.preview.live.source import OpenGame
from pnpress.preview.starting.reading import describe_reading, with_flags

GAME = "# Harbour\nformat: 1\ntitle: Harbour\nconventions: 2\ndecks:\n  goods:\n    file: goods.csv  # ours\n"
GOODS = "name,type,cost,text,Sale Price (£)\nCod,Fish,1,Sell it.,4\nSalt,Captain's Store,,Keep it.,\n"
OWN = """\
# My card.
format: 1
layers:
  # The ground.
  sky: {fill: '#ddeeff'}   # pale
  name:
    text: "{name}"   # from the sheet
    left: 10%
    top: 0.25in
    width: 40
    height: 9mm
  body:
    inset: 5mm
    top: 30mm
    stack:
      rules: {text: "{text}", height: 10}
      line:
        height: 8
        row:
          one: {fill: red, width: 5}
          two: {fill: blue, width: 5}
"""


class Desk:
    def __init__(self, folder):
        self.folder = folder
        self.editor = Editor(LiveGame(OpenGame(folder / "game.yaml"), BuildOptions(), {}), LooseFaces())
        self.shown = self.editor.show(Target())

    def do(self, action, keys=(), **more):
        self.shown = self.editor.apply(Edit(action=action, keys=keys, stamp=self.shown["stamp"], **more))

    def layers(self, within=None):
        for layer in self.shown["layers"] if within is None else within:
            yield layer
            yield from self.layers(layer["children"])

    def layer(self, keys):
        return next(layer for layer in self.layers() if layer["keys"] == keys)

    def files(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def pieces(self):
        return draw_pieces(load_game(self.folder)).pieces


@pytest.fixture
def desk(write_game):
    def make(layout="card.yaml", more="", own=OWN):
        game = f"{GAME}    layout: {layout}\n{more}"
        return Desk(write_game({"game.yaml": game, "goods.csv": GOODS, "card.yaml": own.encode()}))

    return make


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_move_changes_only_its_own_lines_in_their_own_units(desk, ending):
    own = desk(own=OWN.replace("\n", ending))
    own.do("place", ("layers", "name"), moves=(6.35, 2.54, 7.35, 2.54))
    wanted = OWN.replace("10%", "20%").replace("0.25in", "0.35in").replace("width: 40", "width: 41")
    assert (own.folder / "card.yaml").read_bytes() == wanted.replace("\n", ending).encode()


def test_a_mirrored_layer_follows_the_pointer(desk):
    mirrored = OWN.replace("    left: 10%", "    mirror: true\n    left: 10mm")
    own = desk(more="language: he\n", own=mirrored)
    own.do("place", ("layers", "name"), moves=(3, 0, 4, 0))
    wanted = mirrored.replace("left: 10mm", "left: 6mm").replace("width: 40", "width: 41")
    assert (own.folder / "card.yaml").read_text() == wanted


@pytest.mark.parametrize("layout", ["card.yaml", "classic", "bright"])
def test_random_edits_do_what_they_say_and_undo_to_the_byte(desk, layout):
    own, dice = desk(layout), random.Random(layout)
    first = own.files()
    for action in ["place", "duplicate", "reorder", "place", "hide", "add", "remove", "place"] * 2:
        layer = dice.choice([each for each in own.layers() if each["boxes"] and each["painted"]])
        keys = layer["keys"]

        def order(holder=keys[:-1]):
            return [each["keys"][-1] for each in own.layers() if each["keys"][:-1] == holder]

        names, at = order(), order().index(keys[-1])
        if action == "place" and keys[-2] in ("layers", "group"):
            own.do(action, keys, moves=(1, 0.5, 1.5, 0.5))
            x, y, width, height = layer["boxes"][0]
            assert own.layer(keys)["boxes"][0] == pytest.approx(
                [x + 1, y + 0.5, width + 0.5, height], abs=0.03
            )
        elif action in ("duplicate", "add"):
            own.do(action, keys if action == "duplicate" else keys[:-1], kind="shape", after=keys[-1])
            assert order() == [*names[: at + 1], own.shown["made"][-1], *names[at + 1 :]]
        elif action == "reorder":
            own.do(action, keys, position=(position := dice.randrange(len(names))))
            names.insert(position, names.pop(at))
            assert order() == names
        elif action != "place":
            own.do(action, keys)
            assert not any(each["boxes"] for each in own.layers() if each["keys"] == keys)
    assert own.files() != first
    while own.shown["canUndo"]:
        own.do("undo")
    assert own.files() == first


def test_a_layer_taken_out_of_its_stack_stays_where_it_was(desk):
    own, keys = desk(), ("layers", "body", "stack", "rules")
    own.do("set", keys[:2], values={"if": "cost"})
    box = own.layer(keys)["boxes"]
    own.do("free", keys)
    freed = own.layer(("layers", "rules"))
    assert (freed["boxes"], freed["values"]["if"]) == (box, "cost")


def test_a_layer_dragged_out_of_its_row_has_room_for_the_longest_type(desk):
    own = desk(own=OWN.replace("two: {fill: blue, width: 5}", 'two: {text: "{type}", size: 9pt}'))
    keys = ("layers", "body", "stack", "line", "row", "two")
    x, y, width, _ = own.layer(keys)["boxes"][0]
    own.do("free", keys, moves=(10, 20, 10, 20))
    left, top, room, _ = own.layer(("layers", "two"))["boxes"][0]
    assert (left + room / 2, top) == pytest.approx((x + width / 2 + 10, y + 20), abs=0.02)
    assert room > 2 * width and not any(each["findings"] for each in own.shown["samples"])


def test_a_column_that_another_deck_lacks_does_not_spoil_their_shared_layout(desk, write_game):
    write_game({"ships.csv": "name\nCog\n", "ship.yaml": "extends: card.yaml\n"})
    own = desk(more="  ships: {file: ships.csv, layout: ship.yaml}\n")
    assert own.shown["sharedWith"] == ["Ships"]
    ship = own.pieces()[-1].front.look
    own.do("add", ("layers",), kind="text", value=own.shown["columns"][-1]["value"])
    own.do("set", own.shown["made"], values={"if": own.shown["conditions"][-2][0]})
    assert len(yaml.safe_load((own.folder / "card.yaml").read_text())["optional"]) == 1
    assert own.layer(("layers", "text"))["boxes"] and own.pieces()[-1].front.look == ship


@pytest.mark.parametrize("look", ["bright", "clean", "fantasy", "sci-fi"])
def test_the_themes_ink_and_paper_show_in_every_look(desk, look):
    own = desk(look)
    for name in ("ink", "paper"):
        before = own.shown["card"]["look"]
        own.do("colour", name=name, value={"ink": "#660000", "paper": "#ffe0b0"}[name])
        assert own.shown["card"]["look"] != before, name


def test_backs_that_are_alike_are_one_sample(desk):
    assert [each["reasons"] for each in desk().editor.show(Target(side="back"))["samples"]] == [["The back"]]


def test_every_offered_column_and_condition_can_be_used(desk):
    own = desk()
    assert len(own.shown["columns"]) == 5
    for column in own.shown["columns"]:
        own.do("set", ("layers", "name"), values={"text": column["value"]})
        assert own.layer(("layers", "name"))["boxes"]
    drawn = {}
    for condition, words in own.shown["conditions"]:
        own.do("set", ("layers", "sky"), values={"if": condition})
        drawn[words] = bool(own.layer(("layers", "sky"))["boxes"])
    assert [words for words in drawn if drawn[words]] == [
        "The type is Fish",
        "cost is filled in",
        "Sale Price (£) is filled in",
    ]


@pytest.mark.parametrize("more", ["", "    size: 25x25mm\n    output: tokens\n", "    output: tiles\n"])
def test_extending_a_look_changes_nothing_else(desk, more):
    own = desk("bright", more)
    before = [(piece.front.look, piece.back.look) for piece in own.pieces()]
    own.do("add", ("layers",), kind="shape")
    own.do("hide", own.shown["made"])
    assert yaml.safe_load((own.folder / "layouts/goods.yaml").read_text())["extends"].startswith("bright")
    assert [(piece.front.look, piece.back.look) for piece in own.pieces()] == before


def test_one_types_colour_changes_and_the_other_keeps_its_own(desk):
    own = desk("bright")
    before, settings = own.pieces(), (own.folder / "game.yaml").read_text()
    own.do("type", name="Fish", value="#003366")
    assert [old.front.look == new.front.look for old, new in zip(before, own.pieces(), strict=True)] == [
        False,
        True,
    ]
    difference = difflib.ndiff(settings.splitlines(), (own.folder / "game.yaml").read_text().splitlines())
    assert not [line for line in difference if line.startswith("-")]


@pytest.mark.parametrize(
    ("action", "more"),
    [
        ("set", {"values": {"size": "huge"}}),
        ("set", {"values": {"text": "{nmae}"}}),
        ("set", {"values": {"extends": "x"}}),
        ("set", {"values": {"image": "../outside.png"}}),
        ("colour", {"name": "accent", "value": "kil"}),
        ("type", {"name": "Fish", "value": "kil"}),
        ("font", {"name": "text", "value": "No Such Face"}),
    ],
)
def test_a_mistake_is_refused_and_leaves_every_file_as_it_was(desk, action, more):
    own = desk("classic")
    first = own.files()
    with pytest.raises(GameError) as refused:
        own.do(action, ("layers", "name"), **more)
    assert refused.value.findings[0].line is None, "that line is no longer there"
    assert own.files() == first


def test_a_file_changed_on_disk_or_linked_from_elsewhere_is_left_alone(desk, tmp_path):
    own = desk()
    file = own.folder / "card.yaml"
    file.write_text(OWN + "# mine\n")
    with pytest.raises(GameError, match="changed by another program"):
        own.do("remove", ("layers", "sky"))
    assert file.read_text() == OWN + "# mine\n"

    own = desk("classic")
    (tmp_path / "elsewhere").mkdir()
    (own.folder / "layouts").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(GameError, match="not one of this game's own"):
        own.do("remove", ("layers", "frame"))
    assert list((tmp_path / "elsewhere").iterdir()) == []


def test_an_edit_of_two_files_is_made_whole_or_not_at_all(desk):
    own = desk("classic")
    (own.folder / "game.yaml").chmod(0o444)
    first = own.files()
    with pytest.raises(GameError, match="read-only"):
        own.do("remove", ("layers", "frame"))
    assert own.files() == first


def test_a_column_is_shown_as_left_off_only_if_it_is_not_printed(write_game):
    sheet = write_game({"goods.csv": GOODS}) / "goods.csv"
    plain = draw_pieces(load_game(sheet)).pieces[0].front.look
    for at, column in enumerate(describe_reading(load_game(sheet), ())["decks"][0]["columns"]):
        game = OpenGame(sheet, with_flags({}, column["menu"][-1]["flags"])).load()
        is_off = describe_reading(game, ())["decks"][0]["columns"][at]["off"]
        assert not is_off or draw_pieces(game).pieces[0].front.look != plain, column["header"]
    assert is_off
