"""The table for virtualtabletop.io, read back as its server reads it."""

import io
import json
import random
import zipfile
from collections import Counter
from itertools import combinations

import pytest
from PIL import Image


class Table:
    def __init__(self, folder):
        (path,) = folder.glob("*.vtt")
        with zipfile.ZipFile(path) as archive:
            self.widgets = json.loads(archive.read("0.json"))
            # The server names an asset by the zip's own signed checksum and length, whatever it is called.
            self.assets = {
                f"/assets/{entry.CRC - (entry.CRC >> 31 << 32)}_{entry.file_size}": archive.read(entry)
                for entry in archive.infolist()
                if entry.filename.startswith("assets/")
            }
        self.info = self.widgets.pop("_meta")["info"]

    def of_type(self, kind):
        return [widget for widget in self.widgets.values() if widget.get("type") == kind]

    def design(self, card):
        return self.widgets[card["deck"]]["cardTypes"][card["cardType"]]

    def image(self, address):
        return Image.open(io.BytesIO(self.assets[address])).convert("RGBA")

    def boxes(self):
        """Of all that lies straight on the table, but for its cloth and the words under trays."""
        for widget in self.widgets.values():
            if "x" in widget and "parent" not in widget and widget.get("layer") not in (-10, -4):
                size = widget if "width" in widget else self.widgets[widget["deck"]]["cardDefaults"]
                yield widget["x"], widget["y"], widget["x"] + size["width"], widget["y"] + size["height"]


def assert_tidy(table):
    boxes = list(table.boxes())
    assert all(0 <= left < right <= 1600 and 0 <= top < bottom <= 1000 for left, top, right, bottom in boxes)
    for one, other in combinations(boxes, 2):
        assert min(min(one[side + 2], other[side + 2]) - max(one[side], other[side]) for side in (0, 1)) < 0.3


def test_every_copy_is_on_the_table_with_its_own_faces(whole_game, export, out):
    export(whole_game, "vtt", "--dpi", 50)
    table = Table(out)
    cards = table.of_type("card")
    found = Counter((card["deck"], table.design(card)["name"], card["activeFace"]) for card in cards)
    assert found == {
        (deck, name, face): copies
        for deck, face in (("cards1-deck", 0), ("tokens2-deck", 1), ("tiles3-deck", 0))
        for name, copies in (("Rope", 3), ("Lamp", 1))
    }
    for card in cards:
        design = table.design(card)
        front, back = table.image(design["front"]), table.image(design["back"])
        at = front.width // 2, front.height * 3 // 4
        assert front.getpixel(at) == {"Rope": (255, 0, 0, 255), "Lamp": (0, 0, 255, 255)}[design["name"]]
        assert (back.getpixel(at), front.getpixel((0, 0))[3]) == ((0, 128, 0, 255), 0)
    board, coins = table.widgets["boards4-1"], table.widgets["tokens2-deck"]["cardDefaults"]
    assert table.image(board["faces"][0]["image"]).getpixel((9, 9)) == (0, 255, 255, 255)
    assert (board["movable"], board["width"] / coins["width"]) == (False, pytest.approx(500 / 25, rel=0.01))
    assert table.info["image"] in table.assets
    assert_tidy(table)


def test_a_deck_has_a_discard_pile_private_hands_and_buttons_that_name_them(harbour, export, out):
    game = harbour()
    with (game / "game.yaml").open("a") as file:
        file.write("players: 2..3\n")
    export(game, "vtt", "--dpi", 10)
    table, first = Table(out), (out / "game.vtt").read_bytes()
    assert [seat["hand"] for seat in table.of_type("seat")] == ["hand"] * 3
    assert table.widgets["hand"]["childrenPerOwner"]
    assert table.widgets["cards1-discard"]["onEnter"] == {"activeFace": 1}
    assert table.widgets["cards1-draw"]["gameStartRoutine"][0]["func"] == "SHUFFLE"
    steps = [step for button in table.of_type("button") for step in button["clickRoutine"]]
    named = {
        each.get(key)
        for each in (*steps, *table.widgets.values())
        for key in ("holder", "from", "to", "parent")
    }
    assert named - table.widgets.keys() == {None, "${seats}"}
    export(game, "vtt", "--dpi", 10)
    assert (out / "game.vtt").read_bytes() == first
    assert [path.name for path in out.glob("[!.]*")] == ["game.vtt"]


@pytest.mark.parametrize("seed", range(2))
def test_a_crowded_game_shrinks_until_nothing_overlaps(whole_game, export, out, seed):
    choose = random.Random(seed)
    with (whole_game / "game.yaml").open("a") as file:
        for number in range(choose.randint(1, 40)):
            size = f"{choose.randint(15, 200)}x{choose.randint(15, 200)}mm"
            output = choose.choice(["cards", "cards", "tokens", "tiles", "boards"])
            keys = f"size: {size}, output: {output}, layout: plain.yaml, back: green.yaml"
            file.write(f"  d{number}: {{file: goods.csv, {keys}}}\n")
    export(whole_game, "vtt", "--dpi", 10)
    assert_tidy(Table(out))


def test_the_rules_are_pages_to_turn(with_rules, export, out):
    export(with_rules("Draw one card."), "vtt", "--dpi", 10)
    table = Table(out)
    (page,) = table.widgets["rules1"]["faces"]
    assert table.image(page["image"]).convert("L").getextrema()[0] < 100
    assert "rules2" not in table.widgets


def test_icons_are_credited_on_the_table_and_beside_it(write_game, export, out):
    export(write_game({"cards.csv": "name,text\nFeast,Eat 🍎\n".encode()}) / "cards.csv", "vtt", "--dpi", 10)
    assert "Twemoji" in (out / "credits.txt").read_text()
    assert "Twemoji" in Table(out).info["attribution"]


def test_a_photograph_is_stored_compactly(harbour, export, out, tmp_path):
    Image.frombytes("RGB", (500, 700), random.Random(1).randbytes(1_050_000)).save(tmp_path / "art.png")
    files = {"art.png": (tmp_path / "art.png").read_bytes()}
    export(harbour(cards="name,text,tone\nA,x,red\n", layers=["art: {image: art.png}"], files=files), "vtt")
    largest = max(Table(out).assets.values(), key=len)
    assert (largest[8:12], len(largest) < 500_000) == (b"WEBP", True)


def test_the_tables_words_are_in_the_games_language(harbour, export, out):
    game = harbour()
    with (game / "game.yaml").open("a") as file:
        file.write("conventions: 2\nlanguage: de\nlabels: {Deal: Allen eine Karte}\n")
    export(game, "vtt", "--dpi", "20")
    widgets = Table(out).widgets
    words = {widget.get("text") for widget in widgets.values()}
    assert {"Ziehen", "Allen eine Karte", "Einmischen", "Sammeln", "Ablage", "Deine Hand"} <= words
    assert "font-size: 11.0px" in widgets["cards1-draw-button"]["css"]
    assert "font-size: 7." in widgets["cards1-deal-button"]["css"]
