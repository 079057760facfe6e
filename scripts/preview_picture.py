"""Makes docs/images/preview.png, and follows the tutorial's route in the browser for its editor-*.png.

It needs Chromium and the dev extra.
"""

import io
import re
import sys
import tempfile
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests" / "preview"))
from browsing import PICTURES_SHOWN, chromium, drag, enter, on_card, previewing, settle  # noqa: E402

PATIENCE_MS = 120_000


def capture(page, name: str) -> None:
    page.wait_for_selector("#status.live")
    page.wait_for_function(PICTURES_SHOWN)
    image = Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
    image.save(ROOT / "docs" / "images" / f"{name}.png", optimize=True)


def tutorial_sheet() -> dict:
    page = (ROOT / "docs" / "guides" / "tutorial.md").read_text(encoding="utf-8")
    rows = re.search(r'```csv title="harbour.csv"\n(.*?)```', page, re.DOTALL)[1]
    return {"name": "harbour.csv", "mimeType": "text/csv", "buffer": rows.encode()}


def selected_box(page) -> tuple[float, float, float]:
    """The middle of the selected layer and half its width, in mm."""
    frame, card = (page.locator(part).bounding_box() for part in (".frame.chosen", ".overlay"))
    scale, half = card["width"] / 63.5, frame["width"] / 2
    return (frame["x"] - card["x"] + half) / scale, (frame["y"] - card["y"] + half) / scale, half / scale


def follow_tutorial(page) -> None:
    page.get_by_role("button", name="Zomboree").wait_for()
    page.set_input_files("#files", tutorial_sheet())
    page.wait_for_function(
        "() => document.querySelector('.look') && !document.querySelector('.spread:empty')"
    )
    capture(page, "editor-columns")

    page.click("#save")
    page.keyboard.press("Enter")
    page.get_by_text("Saved in layouts/card.yaml").wait_for()
    enter(page, "type-Fish", "#2a8fd4")
    page.mouse.click(*on_card(page, 38, 9))
    page.select_option(".settings [name=font]", "Alfa Slab One")
    page.click("button.add")
    page.click(".adding button:has-text('Icon')")
    page.fill("#picker [type=search]", "anchor")
    page.locator("#picker button[title*=anchor]").first.click()
    page.locator(".settings h2", has_text="icon").wait_for()
    x, y, half = selected_box(page)
    drag(page, (x + half, y + half), (x, y))
    drag(page, selected_box(page)[:2], (31.5, 80.4))
    page.mouse.move(*on_card(page, *selected_box(page)[:2]))
    page.mouse.down()
    page.mouse.move(*on_card(page, 32, 81.4), steps=3)
    capture(page, "editor-design")
    page.mouse.up()
    settle(page)

    page.evaluate("() => { let seed = 4; Math.random = () => (seed = (seed * 48271) % 65537) / 65537; }")
    page.click("#tabs >> text=Hand")
    page.click("#download")
    page.get_by_text("reference.pdf").wait_for()
    capture(page, "editor-download")


def main() -> None:
    with chromium() as browser, tempfile.TemporaryDirectory() as home:
        page = browser.new_page(viewport={"width": 1480, "height": 800})
        page.set_default_timeout(PATIENCE_MS)
        with previewing("zomboree") as preview:
            page.goto(preview.address)
            capture(page, "preview")
        with previewing(cwd=home) as preview:
            page.goto(preview.address)
            follow_tutorial(page)


if __name__ == "__main__":
    main()
