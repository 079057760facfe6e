"""From a dropped spreadsheet to a downloaded kit, in Chromium."""

import base64
import io
import zipfile
from collections import Counter

import openpyxl
import pdfplumber
import pytest
from browsing import PICTURES_SHOWN, previewing, save
from PIL import Image

expect = pytest.importorskip("playwright.sync_api", reason="playwright is not installed").expect

DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, data] of Object.entries(files))
    dataTransfer.items.add(new File([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def workbook():
    book = openpyxl.Workbook()
    book.active.title = "Goods"
    book.active.append(["Name", "Name DE", "Text", "Text DE", "Art", "Notes", "Qty", "Weight"])
    book.active.append(["Cod", "Dorsch", "Sell it.", "Verkaufen.", "cod.png", "Gadus", 2, 17])
    book.active.append(["Eel", "Aal", "Hide it.", "Verstecke ihn.", "", "Anguilla", 1, 23])
    book.active.append(["#Ray", "Rochen", "Glide.", "Gleiten.", "", "Raja", 1, 29])
    book.save(data := io.BytesIO())
    return data.getvalue()


def downloaded(page, button):
    with page.expect_download(timeout=90_000) as download:
        with page.expect_response("**/api/zip*", timeout=90_000) as reply:
            page.click(f"#downloads button:has-text('{button}')")
        assert reply.value.ok, reply.value.text()
    return zipfile.ZipFile(download.value.path())


def test_a_dropped_workbook_becomes_a_game_and_a_kit(page, run, tmp_path):
    Image.new("RGB", (700, 500), "teal").save(picture := io.BytesIO(), "PNG")
    files = {"market.xlsx": workbook(), "cod.png": picture.getvalue()}
    with previewing(cwd=tmp_path) as preview:
        page.goto(preview.address)
        expect(page.get_by_role("button", name="Zomboree")).to_be_visible()
        page.evaluate(DROP, {name: base64.b64encode(data).decode() for name, data in files.items()})
        expect(page.locator("tr:has(th:text-is('Notes'))")).to_contain_text("Gadus")
        page.click(".reading .finding:has-text('#Ray') >> text=No, print it")
        expect(page.locator(".tab h3")).to_contain_text("4 cards")
        card = page.locator(".results img").first
        for choose in (
            lambda: page.get_by_label("Notes in").select_option(label="Type"),
            lambda: page.get_by_label("Weight in").select_option(label="Left off"),
            page.locator(".look[name=fantasy]:has(img)").click,
        ):
            before = card.get_attribute("src")
            choose()
            expect(card).not_to_have_attribute("src", before)
        look = card.get_attribute("src").rpartition("/")[2]
        assert list(tmp_path.iterdir()) == []

        page.click("#save")
        page.fill("#saving input", "Fish Market!")
        page.keyboard.press("Enter")
        expect(page.locator("#tally")).to_have_text("Saved in layouts/card.yaml")
        expect(page.locator("#title")).to_have_text("Fish Market!")
        assert page.locator(".board img").get_attribute("src").endswith(look), "the card that was on show"

        page.click("#download")
        page.select_option("#downloads [name=paper]", "letter")
        page.select_option("#downloads [name=sides]", "fronts")
        page.check("#downloads [name=low-ink]")
        kit = downloaded(page, "whole kit")
        page.click("#downloads summary")
        page.click("#downloads [data-key=tts]")
        expect(page.locator("#downloads .refusal")).to_contain_text("needs the web address")
        page.select_option("#downloads [name=language]", label="German")
        expect(page.locator("#downloads .refusal")).to_be_empty()
        assert sum(name.endswith(".png") for name in downloaded(page, "One image").namelist()) >= 2
        with page.expect_download() as german:
            page.click("#downloads b:text-is('cards.pdf')")

    game = tmp_path / "fish-market"
    assert {name: (game / name).read_bytes() for name in files} == files
    flags = ("--paper", "letter", "--sides", "fronts", "--low-ink", "--only", "cards")
    assert run("build", game, "-o", tmp_path / "kit", *flags).exit_code == 0
    assert kit.read("cards.pdf") == (tmp_path / "kit/partial/cards.pdf").read_bytes()
    (sheet,) = pdfplumber.open(io.BytesIO(kit.read("cards.pdf"))).pages
    text = sheet.extract_text()
    assert (text.count("Sell it."), text.count("Gadus"), "17" in text) == (2, 2, False)
    assert sheet.width == 612 and sheet.images and "Glide." in text
    assert "Verkaufen." in pdfplumber.open(german.value.path()).pages[0].extract_text()


def test_changes_since_a_mark_visions_and_a_hand(preview, page, run, tmp_path):
    assert run("build", preview.folder, "-o", tmp_path, "--only", "cards", "--mark", "friday").exit_code == 0
    page.goto(preview.address)
    cod = page.locator("[data-id=cod] img")
    page.wait_for_function(PICTURES_SHOWN)
    before = cod.get_attribute("src").rpartition("/")[2]

    def band_colour(vision):
        page.select_option("#vision", label=vision)
        picture = Image.open(io.BytesIO(page.locator("[data-id=cod] .cut").screenshot())).convert("RGB")
        return picture.getpixel((picture.width * 2 // 3, picture.height // 11))

    full, grey, blind = map(band_colour, ("Full colour", "Greyscale", "Green-blind"))
    assert max(grey) - min(grey) <= 1 < 30 < max(full) - min(full) and blind not in (full, grey)

    save(preview.folder / "goods.csv", "two coins", "ten coins")
    page.click("#tabs >> text=Changes")
    change = page.locator(".change", has_text="Cod")
    expect(change.locator("del, ins")).to_have_text(["Sell for two coins.", "Sell for ten coins."])
    expect(page.locator(".summary")).to_contain_text("Since the mark “friday”: 3 cards")
    then, now = (image.get_attribute("src") for image in change.locator("img").all())
    assert then.endswith(before) and not now.endswith(before)
    page.wait_for_function(PICTURES_SHOWN)

    page.click("#tabs >> text=Hand")
    expect(page.locator(".held")).to_have_count(5)
    page.click("text=Draw one", click_count=2)
    dealt = Counter(card.get_attribute("aria-label") for card in page.locator(".held").all())
    assert dealt == {"Cod": 3, "Eel": 2, "Rock Salt": 2}
    expect(page.get_by_text("Draw one")).to_be_disabled()
