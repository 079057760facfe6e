"""Times the preview in Chromium: from a save, and from an edit on the page, to the redrawn card's picture.

python benchmarks/preview.py [--edits]
"""

import csv
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from pnpress.core import assets

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests" / "preview"))
from browsing import PICTURES_SHOWN, chromium, on_card, previewing, settle, state_when

SAVES = 10
AWAIT_PICTURE = """() => {
  const image = document.querySelector(".tile img");
  window.arrived = new Promise((resolve) => {
    image.onload = () => requestAnimationFrame(() => resolve(Date.now()));
  });
}"""

EDIT_DESIGNS, EDITS = 200, 12
# The designer's pauses, in seconds. They meet the redrawing of the whole deck at each of its stages.
PAUSES = (0.2, 0.9, 1.3, 2.5)
# From the key or the change to the frame after the card's new picture has arrived.
AWAIT_EDIT = """() => {
  let start;
  for (const name of ["keydown", "change"])
    addEventListener(name, () => (start ??= performance.now()), { capture: true, once: true });
  window.arrived = new Promise((resolve) => {
    const image = document.querySelector(".board img");
    image.onload = () => requestAnimationFrame(() => resolve(performance.now() - start));
  });
}"""


def retype_first_card(sheet: Path, text: str) -> None:
    with sheet.open(newline="", encoding="utf-8") as file:
        rows = list(csv.reader(file))
    rows[1][rows[0].index("text")] = text
    with sheet.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)


def measure(browser, name: str, game: Path, sheet: Path) -> None:
    started = time.time()
    with previewing(game) as preview:
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.goto(preview.address)
        page.wait_for_function(PICTURES_SHOWN)
        opened, seconds = time.time() - started, []
        for number in range(SAVES):
            time.sleep(1)
            state_when(preview, lambda state: state["settled"])
            page.evaluate(AWAIT_PICTURE)
            saved = time.time()
            retype_first_card(sheet, f"Draw {number} cards.")
            seconds.append(page.evaluate("window.arrived") / 1000 - saved)
        page.close()
    print(f"| {name} | {opened:.1f} s | {statistics.median(seconds):.2f} s | {max(seconds):.2f} s |")


def time_edits(page, name: str, prepare, act) -> None:
    times = []
    for number in range(EDITS):
        prepare(number)
        time.sleep(PAUSES[number % len(PAUSES)])
        page.evaluate(AWAIT_EDIT)
        act(number)
        times.append(page.evaluate("window.arrived"))
        settle(page)
    print(f"| {name} | {statistics.median(times):.0f} ms | {max(times):.0f} ms |")


def measure_edits(browser, sheet: Path) -> None:
    """On a game as `pnpress new` makes it, in the default look."""
    game = sheet.with_suffix("")
    new = [sys.executable, "-m", "pnpress", "new", str(game), "--from", str(sheet)]
    subprocess.run(new, check=True, capture_output=True)
    with previewing(game) as preview:
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.goto(preview.address + "#design")
        page.wait_for_function(PICTURES_SHOWN)
        state_when(preview, lambda state: state["checked"])

        def press_enter(_: int) -> None:
            page.keyboard.press("Enter")

        def fill(name: str, pattern: str):
            return lambda number: page.fill(f".settings [name='{name}']", pattern.format(number))

        time_edits(page, "A type's colour", fill("type-Type 0", "#1f{:02}8b"), press_enter)
        page.mouse.click(*on_card(page, 38, 9))
        time_edits(page, "A text's size", fill("size", "11.{:02}pt"), press_enter)
        canvas = page.locator(".canvas")
        time_edits(
            page, "Moving a layer", lambda _: canvas.focus(), lambda _: page.keyboard.press("ArrowLeft")
        )
        page.close()


def write_deck(sheet: Path, designs: int) -> Path:
    rows = (f"Card {n},Type {n % 6},{n % 9},Gain {n} coins and draw a card.\n" for n in range(designs))
    sheet.write_text("name,type,cost,text\n" + "".join(rows))
    return sheet


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        print(f"| Edit, on {EDIT_DESIGNS} designs | Median | Slowest |\n|---|---|---|")
        measure_edits(browser, write_deck(Path(scratch, "deck.csv"), EDIT_DESIGNS))
        if "--edits" in sys.argv:
            return
        print("\n| Game | Start to first screenful | Save to card, median | Slowest |\n|---|---|---|---|")
        game = shutil.copytree(assets.GAMES / "zomboree", Path(scratch, "zomboree"))
        measure(browser, "Zomboree", game, game / "items.csv")
        big = write_deck(Path(scratch, "big.csv"), 2000)
        measure(browser, "2,000 designs", big, big)


if __name__ == "__main__":
    main()
