"""The editor in Chromium, judged by the files that it leaves and the PDFs that they build."""

import io

import pdfplumber
import pytest
import yaml
from browsing import drag, enter, on_card, save, settle
from PIL import Image

from pnpress.core.units import MM

expect = pytest.importorskip("playwright.sync_api", reason="playwright is not installed").expect


@pytest.fixture
def built(preview, run, tmp_path):
    """The first sheet of one deck, built by the command from the files as they now are."""

    def build(deck):
        flags = ("--only", "cards", "--deck", deck, "--sides", "fronts")
        result = run("build", preview.folder, "-o", tmp_path, *flags)
        assert result.exit_code == 0, result.output
        return pdfplumber.open(io.BytesIO((tmp_path / "partial" / "cards.pdf").read_bytes())).pages[0]

    return build


def design(page, preview, deck):
    page.goto(preview.address + "#design")
    page.get_by_label("Deck", exact=True).first.select_option(deck)
    expect(page.locator("#tally")).to_contain_text({"ships": "ship.yaml", "goods": "classic"}[deck])


def word(sheet, text):
    return next(each for each in sheet.extract_words(extra_attrs=["size"]) if each["text"] == text)


def layers(path):
    return yaml.safe_load(path.read_text())["layers"]


def test_dragging_snapping_resizing_and_undoing(preview, page, built):
    file = preview.folder / "ship.yaml"
    original, before = file.read_text(), word(built("ships"), "Cog")
    design(page, preview, "ships")
    drag(page, (20, 14), (14.3, 34))
    assert file.read_text() == original.replace("[9, 10, 40, 9]", "[3, 30, 40, 9]"), (
        "snapped to the safe zone"
    )
    after = word(built("ships"), "Cog")
    assert (after["x0"] - before["x0"], after["top"] - before["top"]) == pytest.approx(
        (-6 * MM, 20 * MM), abs=0.05
    )

    drag(page, (20, 34), (28.5, 34))
    assert layers(file)["title"]["box"] == [11.75, 30, 40, 9], "snapped to the centre"
    drag(page, (51.75, 39), (48.3, 44))
    assert layers(file)["title"]["box"] == [11.75, 30, 36.25, 14], "snapped to the notes' right edge"
    for key in ("ArrowUp", "ArrowUp", "Shift+ArrowLeft"):
        page.keyboard.press(key)
        settle(page)
    assert layers(file)["title"]["box"] == [11.75, 29, 35.75, 14]

    edited = file.read_text()
    for key, text in (("Control+z", original), ("Control+Shift+z", edited)):
        for _ in range(6):
            page.keyboard.press(key)
        settle(page)
        assert file.read_text() == text


def test_a_drag_takes_a_whole_badge_or_frees_a_layer_from_its_stack(preview, page):
    file = preview.folder / "ship.yaml"
    badge = "  badge: {box: [9, 25, 10, 10], group: {coin: {fill: gold}, figure: {text: '8'}}}\n"
    save(file, "  # A column", badge + "  # A column")
    design(page, preview, "ships")
    expect(page.get_by_role("treeitem", name="badge")).to_be_visible()
    drag(page, (14, 30), (45, 30))
    assert badge.replace("[9,", "[40,") in file.read_text()
    drag(page, (20, 54), (20, 56))
    expect(page.locator("#notice")).to_contain_text("A stack places this layer")
    drag(page, (20, 54), (20, 25))
    assert (layers(file)["crew"]["top"], list(layers(file)["notes"]["stack"])) == ("21mm", ["hold"])
    enter(page, "left", "3,5")
    enter(page, "opacity", "50")
    assert (layers(file)["crew"]["left"], layers(file)["crew"]["opacity"]) == (3.5, "50%")
    page.get_by_label("Show a column").press("ArrowDown")
    settle(page)
    assert layers(file)["crew"]["text"] == "Crew", "an arrow only opens the menu"


def test_layers_in_a_stack_by_keyboard_in_half_a_screen(preview, page, built):
    file, press = preview.folder / "ship.yaml", page.keyboard.press
    page.set_viewport_size({"width": 683, "height": 700})
    design(page, preview, "ships")
    page.locator(".canvas").focus()
    for key in ("l", "End", "ArrowRight", "ArrowRight", "Control+d"):
        press(key)
    settle(page)
    press("Enter")
    press("Enter")
    page.keyboard.type("Mast: 2, #1")
    for key in ("Enter", "Escape", "["):
        press(key)
        settle(page)
    assert list(layers(file)["notes"]["stack"]) == ["crew-2", "crew", "hold"]
    for key in ("l", "ArrowDown", "h", "ArrowDown", "Delete"):
        press(key)
    settle(page)
    page.get_by_role("treeitem", name="notes").click()
    page.click("button.add")
    page.click(".adding button:has-text('name')")
    settle(page)
    drag(page, (20, 60), (20, 49))
    assert built("ships").extract_text().splitlines()[1:4] == ["Cog of 7", "Cog", "Mast: 2, #1"]
    assert "Crew" not in built("ships").extract_text()
    assert "# the heading\n  # A column of notes.\n" in file.read_text()
    for part in (".overlay", ".sample", ".tree", ".settings h2"):
        expect(page.locator(part).first).to_be_in_viewport(ratio=1)


def test_the_panel_extends_a_bundled_layout(preview, page, built):
    folder = preview.folder
    settings, sheet = (folder / "game.yaml").read_text(), (folder / "goods.csv").read_bytes()
    design(page, preview, "goods")
    expect(page.locator(".sample b")).to_have_text(["Longest name", "Longest text"])
    page.mouse.click(*on_card(page, 12, 8))
    enter(page, "size", "11pt")
    page.select_option(".settings [name=font]", "Cinzel")
    page.get_by_label("Usual conditions").select_option(label="The type is Fish")
    settle(page)
    page.get_by_label("Pick colour").fill("#ffff00")
    settle(page)
    assert layers(folder / "layouts/goods.yaml") == {
        "name": {"size": "11pt", "font": "Cinzel", "if": "type == 'Fish'", "colour": "#ffff00"}
    }
    assert (folder / "game.yaml").read_text() == settings.replace(
        "goods.csv}", "goods.csv, layout: layouts/goods.yaml}"
    )

    enter(page, "size", "huge")
    expect(page.locator("#notice")).to_contain_text("huge")
    expect(page.locator(".settings [name=size]")).to_have_value("11pt")
    page.click("button.add")
    page.click(".adding button:has-text('Icon')")
    page.fill("#picker [type=search]", "anchor")
    page.locator("#picker button[title*=anchor]").first.click()
    expect(page.locator(".settings h2")).to_contain_text("icon")
    assert "anchor" in layers(folder / "layouts/goods.yaml")["icon"]["icon"]

    page.click("button.add")
    page.click(".adding button:has-text('Picture')")
    Image.new("RGB", (500, 500), "teal").save(picture := io.BytesIO(), "PNG")
    page.set_input_files(
        "#picker [type=file]", {"name": "sea.png", "mimeType": "", "buffer": picture.getvalue()}
    )
    page.select_option(".settings :has(h2:has-text('image')) [name=fit]", "cover")
    settle(page)
    page.click("#design-tools >> text=Colours")
    enter(page, "type-Fish", "#003366")
    enter(page, "colour-paper", "#ffeecc")

    pdf = built("goods")
    yellow = [char for char in pdf.chars if char["non_stroking_color"] == (1, 1, 0)]
    assert "".join(char["text"] for char in yellow) == "Cod" * 3 + "Eel" * 2
    assert {("Cinzel" in char["fontname"], round(char["size"])) for char in yellow} == {(True, 11)}
    fills = {bytes(round(255 * part) for part in each["non_stroking_color"]).hex() for each in pdf.curves}
    assert {"003366", "ffeecc"} <= fills and len(pdf.images) == 7
    assert (folder / "art/sea.png").read_bytes() == picture.getvalue()
    assert (folder / "goods.csv").read_bytes() == sheet


def test_the_hardest_cards_show_their_findings_and_a_save_elsewhere_is_kept(preview, page):
    file = preview.folder / "ship.yaml"
    save(preview.folder.parent / "ships.csv", "Cog", "Cog\nThe Most Serene Galleon of the Western Isles")
    design(page, preview, "ships")
    expect(page.locator(".sample")).to_contain_text(["Longest nameFits"])
    page.mouse.click(*on_card(page, 20, 14))
    enter(page, "width", "12")
    expect(page.locator(".sample .error").first).to_contain_text("title")

    save(file, "Crew", "Hands")
    theirs = file.read_text()
    page.get_by_label("Undo").click()
    expect(page.locator("#notice")).to_contain_text("ship.yaml was changed by another program")
    assert file.read_text() == theirs
    enter(page, "width", "41")
    assert file.read_text() == theirs.replace("12, 9]", "41, 9]")
