"""Times the preview from saving a spreadsheet to the redrawn card's picture arriving in Chromium.

python benchmarks/preview.py
"""

import csv
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from pnpress.core import assets

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests" / "preview"))
from browsing import PICTURES_SHOWN, chromium, previewing, state_when

SAVES = 10
AWAIT_PICTURE = """() => {
  const image = document.querySelector(".tile img");
  window.arrived = new Promise((resolve) => {
    image.onload = () => requestAnimationFrame(() => resolve(Date.now()));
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


def main() -> None:
    print("| Game | Start to first screenful | Save to card, median | Slowest |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        game = shutil.copytree(assets.GAMES / "zomboree", Path(scratch, "zomboree"))
        measure(browser, "Zomboree", game, game / "items.csv")
        big = Path(scratch, "big.csv")
        rows = (f"Card {n},Type {n % 6},{n % 9},Gain {n} coins and draw a card.\n" for n in range(2000))
        big.write_text("name,type,cost,text\n" + "".join(rows))
        measure(browser, "2,000 designs", big, big)


if __name__ == "__main__":
    main()
