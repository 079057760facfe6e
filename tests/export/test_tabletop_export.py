"""The sheets and the saved object for Tabletop Simulator."""

import json
from collections import Counter

import pytest
from PIL import Image
from pypdf import PdfReader

import pnpress
from pnpress.documents.pango import install_line


def decks(folder):
    (saved,) = folder.glob("[!.]*.json")
    return json.loads(saved.read_text())["ObjectStates"]


def sheet_of(card):
    return card["CustomDeck"][str(card["CardID"] // 100)]


def shown(folder, card, side):
    """The card's picture, cut from its sheet as the game cuts it."""
    sheet = sheet_of(card)
    with Image.open(folder / sheet[side].rpartition("/")[2]) as image:
        assert image.mode == "RGB"
        assert max(image.size) <= 4096
        if side == "BackURL" and not sheet["UniqueBack"]:
            return image.copy()
        width, spare_width = divmod(image.width, sheet["NumWidth"])
        height, spare_height = divmod(image.height, sheet["NumHeight"])
        assert spare_width == spare_height == 0
        row, column = divmod(card["CardID"] % 100, sheet["NumWidth"])
        return image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


def test_the_saved_object_has_names_text_copies_and_backs(harbour, export, out):
    export(harbour(), "tts")
    (deck,) = decks(out)
    cards = deck["ContainedObjects"]
    assert (deck["Name"], deck["Nickname"]) == ("DeckCustom", "Goods")
    assert deck["DeckIDs"] == [card["CardID"] for card in cards] == [100, 100, 100, 101]
    assert Counter(card["Nickname"] for card in cards) == {"Rope": 3, "Lamp": 1}
    assert cards[0]["Description"] == "Climb one wall."
    sheet = deck["CustomDeck"]["1"]
    assert (sheet["NumWidth"], sheet["NumHeight"], sheet["BackIsHidden"]) == (2, 2, True)
    assert sheet["FaceURL"].startswith(out.as_uri() + "/")
    lamp = shown(out, cards[3], "FaceURL")
    assert lamp.size == (500, 700)
    assert lamp.getpixel((0, 0)) == lamp.getpixel((499, 699)) == (0, 0, 255)  # No neighbour bleeds in.
    assert shown(out, cards[3], "BackURL").getpixel((0, 0)) == (0, 128, 0)


def test_every_card_of_a_long_deck_finds_its_own_front_and_back(harbour, export, out):
    cards = "name,text,tone\n" + "".join(f"{n},x,#{n:02x}0000\n" for n in range(141))
    back = 'format: 1\nlayers:\n  ground: {fill: "{tone}"}\n'
    export(harbour(cards=cards, files={"back.yaml": back}), "tts", "--dpi", 10)
    (deck,) = decks(out)
    assert len(deck["CustomDeck"]) == 3
    assert all(s["NumWidth"] <= 10 and s["NumHeight"] <= 7 for s in deck["CustomDeck"].values())
    assert len(deck["ContainedObjects"]) == 141
    for card in deck["ContainedObjects"]:
        for side in ("FaceURL", "BackURL"):
            assert shown(out, card, side).getpixel((20, 30)) == (int(card["Nickname"]), 0, 0)


def test_large_pieces_are_scaled_to_fit_a_sheet(harbour, export, out):
    export(harbour(size="100x900mm"), "tts")
    assert shown(out, decks(out)[0]["ContainedObjects"][0], "FaceURL").size == (228, 2048)


def test_a_lone_landscape_card(harbour, export, out):
    export(harbour(cards="name,text,tone\n[b]Map,Roll [2] dice.,red\n", landscape="true"), "tts")
    (card,) = decks(out)
    assert (card["Name"], card["SidewaysCard"]) == ("CardCustom", True)
    assert (card["Nickname"], card["Description"]) == ("[\u200bb]Map", "Roll [2] dice.")
    assert shown(out, card, "FaceURL").size == (500, 700)


def test_a_hosted_sheet_gets_a_new_address_only_when_it_changes(harbour, export, out):
    def addresses(text):
        export(harbour(cards=f"name,text,tone\nA,{text},red\n"), "tts", "--base-url", "https://example.com/c")
        sheet = sheet_of(decks(out)[0])
        return sheet["FaceURL"], sheet["BackURL"]

    (face, back), (edited, same_back) = addresses("one"), addresses("two")
    assert face.startswith("https://example.com/c/goods-faces-")
    assert (face != edited, back) == (True, same_back)
    assert addresses("one") == (face, back)


def image_at(folder, url):
    with Image.open(folder / url.rpartition("/")[2]) as image:
        return image.copy()


def test_tokens_tiles_and_boards_are_not_cards(whole_game, export, out):
    export(whole_game, "tts", "--dpi", 25)
    cards, ropes, lamp, tiles, board, *_ = objects = decks(out)
    assert [each["Name"] for each in objects] == ["DeckCustom", "Bag", "Custom_Tile", "Bag", "Custom_Tile"]
    assert [token["Nickname"] for token in ropes["ContainedObjects"]] == ["Rope"] * 3
    assert (lamp["CustomImage"]["CustomTile"]["Type"], lamp["Locked"]) == (2, False)
    assert image_at(out, lamp["CustomImage"]["ImageURL"]).getpixel((5, 5)) == (0, 0, 255)
    assert image_at(out, lamp["CustomImage"]["ImageSecondaryURL"]).getpixel((5, 5)) == (0, 128, 0)
    assert [tile["CustomImage"]["CustomTile"]["Type"] for tile in tiles["ContainedObjects"]] == [1] * 4
    assert board["Locked"]
    assert image_at(out, board["CustomImage"]["ImageURL"]).size == (492, 394)
    assert board["Transform"]["scaleZ"] / lamp["Transform"]["scaleZ"] == pytest.approx(400 / 25, rel=0.01)
    others = [each["Transform"] for each in (cards, ropes, lamp, tiles)]
    assert min(board["Transform"]["posX"] - other["posX"] for other in others) > board["Transform"]["scaleX"]


def test_the_rules_come_along_under_a_name_that_changes_with_them(with_rules, export, out):
    def rules(words, *flags):
        export(with_rules(words), "tts", "--dpi", 10, "--base-url", "https://example.com/g", *flags)
        return [each["CustomPDF"]["PDFUrl"] for each in decks(out) if each["Name"] == "Custom_PDF"]

    (first,) = rules("Draw one card.")
    assert (
        "Draw one card."
        in PdfReader(out / first.removeprefix("https://example.com/g/")).pages[0].extract_text()
    )
    assert rules("Draw two cards.") not in ([], [first])
    assert rules("Draw two cards.", "--rules", "none") == []
    assert not list(out.glob("*.pdf"))


def test_rules_that_cannot_be_made_leave_the_pieces_usable(with_rules, export, out):
    game = with_rules("Draw.")
    (game / "rules.md").unlink()
    assert "rules-left-out" in export(game, "tts", "--dpi", 10).stderr
    assert [each["Name"] for each in decks(out)] == ["DeckCustom"]


def test_a_folder_that_needs_escaping_gets_a_note(harbour, run, tmp_path):
    said = [
        run("export", harbour(), "--to", "tts", "--dpi", 10, "-o", tmp_path / name).stderr
        for name in ("a b", "ab")
    ]
    assert ["escaped-folder" in text for text in said] == [True, False]


def test_a_bundled_game_goes_on_the_table_whole(export, out):
    export("zomboree", "tts", "--dpi", 20, "--rules", "none")
    everything = decks(out)
    keys = [key for deck in everything for key in deck.get("CustomDeck", ())]
    assert len(set(keys)) == len(keys) >= 4
    assert len({(each["Transform"]["posX"], each["Transform"]["posZ"]) for each in everything}) == len(
        everything
    )
    pieces = [piece for each in everything for piece in each.get("ContainedObjects", [each])]
    assert len(pieces) == sum(deck.total for deck in pnpress.load("zomboree").decks.values())
    assert all(piece["Nickname"] for piece in pieces)


@pytest.mark.usefixtures("document_workers")
def test_without_pango_the_pieces_go_without_their_rules(with_rules, export, out, tmp_path, monkeypatch):
    (tmp_path / "weasyprint.py").write_text("raise OSError('cannot load library libpango')")
    monkeypatch.syspath_prepend(tmp_path)
    said = export(with_rules("Words that no cache has seen."), "tts", "--dpi", "20").stderr
    assert "because Pango is not installed: rules" in said and install_line() in said
    assert decks(out) and not list(out.glob("*.pdf"))


def test_a_board_has_no_stock_back(harbour, export, out):
    game = harbour(decks=["map: {file: goods.csv, size: 300x300mm, poster: true}"])
    export(game, "png", "--dpi", "10", "--deck", "map")
    assert list(out.glob("map-001*")) and not list(out.glob("*back*"))
