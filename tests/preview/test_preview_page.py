"""The preview's page, used in headless Chromium."""

import pytest
from browsing import PICTURES_SHOWN, previewing, save

expect = pytest.importorskip("playwright.sync_api", reason="playwright is not installed").expect


def pictures_asked(page):
    return [url for url in page.asked if "/faces/" in url]


def test_a_save_redraws_one_card_and_a_bad_save_shows_over_the_rest(preview, page):
    page.goto(preview.address)
    page.locator("[data-id=cog]").scroll_into_view_if_needed()
    page.wait_for_function(PICTURES_SHOWN)
    cod = page.locator("[data-id=cod] img")
    before = cod.get_attribute("src")
    page.asked.clear()
    save(preview.folder / "goods.csv", "two coins", "ten coins")
    expect(cod).not_to_have_attribute("src", before)
    page.wait_for_function(PICTURES_SHOWN)
    assert pictures_asked(page) == [preview.address + cod.get_attribute("src")[1:]]
    assert preview.address not in page.asked

    save(preview.folder / "goods.csv", "Fish,3", "Fish,three")
    expect(page.locator("#broken")).to_contain_text("goods.csv:2")
    expect(page.locator(".tile")).to_have_count(4)
    save(preview.folder / "goods.csv", "three,1,Sell", "3,1," + "word " * 900)
    expect(page.locator("#broken")).to_be_hidden()
    expect(page.locator("[data-id=cod] .badge")).to_have_text("1 error")
    page.click("text=Findings")
    page.click("text=Show card")
    expect(page.locator("#inspector")).to_contain_text("text-overflow")


def test_it_works_by_keyboard(preview, page):
    page.goto(preview.address)
    names, press = page.locator(".tile .name"), page.keyboard.press
    expect(names).to_have_text(["Cod", "Eel", "Rock Salt", "Cog"])
    press("/")
    page.keyboard.type("fish")
    expect(names).to_have_text(["Cod", "Eel"])
    for key in ("ArrowDown", "ArrowRight", "Enter"):
        press(key)
    expect(page.locator("#inspector")).to_contain_text("Slip past <b>unseen</b>.")
    press("ArrowLeft")
    expect(page.locator("#inspector-name")).to_contain_text("Cod")
    press("Escape")
    expect(page.locator("[data-id=cod]")).to_be_focused()

    image = page.locator("[data-id=eel] img")
    front, width = image.get_attribute("src"), image.bounding_box()["width"]
    press("f")
    expect(image).not_to_have_attribute("src", front)
    press("g")
    expect(page.locator("[data-id=eel] path.safe")).to_be_visible()
    press("+")
    assert image.bounding_box()["width"] > width
    press("4")
    expect(page.locator("#stage")).to_be_focused()
    expect(page.locator(".chart").first.locator("tr")).to_have_text(["Fish571.4%"])


def test_filters_charts_pages_and_downloads(preview, page):
    page.goto(preview.address)
    page.click("#deck-list >> text=Ships")
    expect(page.locator(".tile .name")).to_have_text(["Cog"])
    page.click("#deck-list >> text=Goods")
    page.click("text=Make-up")
    expect(page.locator(".chart").first.locator("tr")).to_have_text(["Fish571.4%", "Salt228.6%"])
    expect(page.locator(".chart", has_text="Cost")).to_contain_text("mean 1.57")
    page.click("#type-list >> text=Salt")
    page.click("#tabs >> text=Cards")
    expect(page.locator(".tile .name")).to_have_text(["Rock Salt"])
    for tab, caption in (("Sheets", "Sheet 1, front"), ("Documents", "Page 1")):
        page.click(f"#tabs >> text={tab}")
        expect(page.locator(".pages figcaption").first).to_have_text(caption)
        page.wait_for_function(PICTURES_SHOWN)
    page.click("#download")
    with page.expect_download() as download:
        page.click("#downloads b:text-is('cards.pdf')")
    assert download.value.suggested_filename == "cards.pdf"
    assert download.value.path().read_bytes().startswith(b"%PDF")


def test_hundreds_of_cards_load_a_screenful_at_a_time(page, tmp_path):
    (tmp_path / "big.csv").write_text("name\n" + "".join(f"Card {number}\n" for number in range(600)))
    with previewing(tmp_path / "big.csv") as preview:
        page.goto(preview.address)
        page.wait_for_function(PICTURES_SHOWN)
        first = page.locator(".tile").count()
        assert len(pictures_asked(page)) < first < 200
        page.locator(".tile").last.scroll_into_view_if_needed()
        expect(page.locator(".tile")).not_to_have_count(first)
        page.keyboard.press("End")
        expect(page.locator("[data-id=card-599]")).to_be_focused()
        page.fill("#search", "card 599")
        expect(page.locator(".tile .name")).to_have_text(["Card 599"])
    expect(page.locator("#status")).to_have_text("Disconnected")
