"""The page keeps its place and stays true through saves, restarts and narrow windows."""

from urllib.parse import urlsplit

import pytest
from browsing import PICTURES_SHOWN, previewing, save

expect = pytest.importorskip("playwright.sync_api", reason="playwright is not installed").expect


def test_the_place_survives_renaming_removal_back_and_reload(preview, page):
    goods = preview.folder / "goods.csv"
    page.set_viewport_size({"width": 390, "height": 700})
    page.goto(preview.address)
    page.locator("[data-id=eel]").focus()
    save(goods, "Eel,", "Tonight’s Eel,")
    expect(page.locator(".tile:focus .name")).to_have_text("Tonight’s Eel")
    page.keyboard.press("Enter")
    assert page.locator("#inspector .face").first.bounding_box()["width"] > 250
    page.reload()
    expect(page.locator("#inspector-name")).to_contain_text("Tonight’s Eel")
    page.go_back()
    expect(page.locator(".tile:focus .name")).to_have_text("Tonight’s Eel")

    page.locator("[data-id=rock-salt]").click()
    save(goods, "Rock Salt,Salt,2,1,Keeps a catch fresh.\n", "")
    expect(page.locator("#inspector")).to_contain_text("Rock Salt was removed")
    page.keyboard.press("Escape")
    expect(page.locator(".tile:focus .name")).to_have_text("Tonight’s Eel")
    page.keyboard.press("End")
    page.wait_for_function("() => document.querySelector('#stage').scrollTop > 0")
    top = page.locator("[data-id=cog]").bounding_box()["y"]

    page.keyboard.press("2")
    page.wait_for_function(PICTURES_SHOWN)
    expect(page.locator(".pages figure")).to_have_count(2)
    page.evaluate("() => { stage.onscrollend = () => (window.scrolled = stage.scrollTop); }")
    page.keyboard.press("PageDown")
    page.wait_for_function("() => window.scrolled > 50")
    for leave in (page.go_back, page.reload):
        leave()
        expect(page.locator("[data-id=cog]")).to_be_visible()
        assert page.locator("[data-id=cog]").bounding_box()["y"] == pytest.approx(top, abs=2), leave.__name__
    page.fill("#search", "tonight's")
    page.reload()
    expect(page.locator(".tile .name")).to_have_text(["Tonight’s Eel"])
    expect(page.locator("#tabs >> text=Findings")).to_be_in_viewport(ratio=1)


def test_make_up_counts_every_card_under_its_own_label(preview, page):
    values = ["1", "+1", *map(str, range(2, 11)), *"ABCDEFG"]
    rows = "".join(f"Card {n},Fish,{n},{value}\n" for n, value in enumerate(values, 1))
    (preview.folder / "goods.csv").write_text("name,type,count,cost\n" + rows)
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(preview.address + "#make-up")
    costs = page.locator(".chart", has_text="Cost")
    expect(costs.locator("b").nth(1)).to_have_text("+1")
    assert costs.locator("b").first.inner_text() == "1"
    assert sum(map(int, costs.locator(".rise small").all_inner_texts())) == 171
    copies = page.locator(".chart", has_text="Copies of each").first
    assert "×18" in copies.inner_text()
    assert sum(map(int, copies.locator("td:nth-child(3)").all_inner_texts())) == 171
    # In one step, since a redraw can replace the bar between finding it and measuring it.
    assert page.evaluate("document.querySelector('.bar .stack').getBoundingClientRect().width") > 50


def test_a_restart_brings_back_pictures_and_shows_its_own_paper(page, tmp_path):
    sheet = tmp_path / "cards.csv"
    sheet.write_text("name,count\nCod,two\n")
    with previewing(sheet) as preview:
        page.goto(preview.address)
        expect(page.locator("#view-cards")).to_contain_text("No cards can be shown")
        expect(page.locator("#broken code").first).to_be_visible()
        assert "`" not in page.locator("#broken").inner_text()
        save(sheet, "two", "2")
        page.click("#tabs >> text=Sheets")
        page.wait_for_function(PICTURES_SHOWN)
        a4 = page.locator(".pages img").first.get_attribute("src")
        page.click("#tabs >> text=Cards")
    expect(page.locator("#status")).to_have_text("Disconnected")
    page.keyboard.press("f")
    expect(page.locator(".tile img[data-failed]")).to_have_count(1)
    with previewing(sheet, "--paper", "letter", "--read-only", "--port", urlsplit(preview.address).port):
        page.wait_for_function(PICTURES_SHOWN)
        page.click("#tabs >> text=Sheets")
        expect(page.locator(".pages img").first).not_to_have_attribute("src", a4)
        page.click("#tabs >> text=Design")
        expect(page.locator(".banner")).to_contain_text("--read-only")
        expect(page.locator("button.add")).to_be_disabled()
