"""Makes the guides' pictures by following each guide's own example.

Name some guides, such as `boxes` or `score-pads`, to make only their pictures.
"""

import contextlib
import io
import json
import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageOps
from printing_pictures import rendered
from readme_pictures import ROOT, card, pieces, side_by_side, write

from pnpress import load
from pnpress.layout.pieces import draw_pieces

sys.path[:0] = [str(ROOT / "tests"), str(ROOT / "tests" / "preview")]
from browsing import chromium  # noqa: E402

from manual import follow  # noqa: E402

KIT = Path("output/my-game")
ZOMBOREE = Path("output/zomboree")
Pictures = list[Image.Image]


def pnpress(*arguments: str) -> None:
    """The status is not checked, since some guides show a failure."""
    environment = os.environ | {"PNPRESS_SETTINGS": "no-settings.yaml"}
    subprocess.run([sys.executable, "-m", "pnpress", *arguments], check=False, env=environment)


def page(pdf: Path, number: int = 0, dpi: int = 50) -> Image.Image:
    return rendered(pdf, [number], dpi)[0].convert("RGBA")


def inked(image: Image.Image) -> Image.Image:
    """Without most of its blank paper."""
    return ImageOps.expand(image.crop(ImageOps.invert(image.convert("RGB")).getbbox()), 10, "white")


def scaled(file: Path | io.BytesIO, height: int) -> Image.Image:
    with Image.open(file) as image:
        return ImageOps.contain(image.convert("RGBA"), (10 * height, height), Image.Resampling.LANCZOS)


def rules_sheet() -> Pictures:
    sheet = page(KIT / "reference.pdf", dpi=100)
    return [sheet.crop((0, 0, sheet.width, sheet.height * 2 // 5))]


def rulebook() -> Pictures:
    return [page(KIT / "rules.pdf", number, dpi=56) for number in range(3)]


def score_pad() -> Pictures:
    pad, awards = inked(page(KIT / "scores.pdf", dpi=64)), inked(page(KIT / "certificates.pdf", 1, dpi=64))
    return [
        pad.crop((0, 0, pad.width // 2, pad.height // 2)),
        inked(page(KIT / "days.pdf", dpi=64)),
        awards.crop((0, 0, awards.width // 2, awards.height)),
    ]


def check_report() -> Pictures:
    with chromium() as browser:
        tab = browser.new_page(viewport={"width": 1000, "height": 880})
        tab.goto(Path("report.html").resolve().as_uri())
        return [Image.open(io.BytesIO(tab.screenshot())).convert("RGBA")]


def simulation() -> Pictures:
    return [page(ZOMBOREE / "playtest.pdf", number, dpi=64) for number in range(2)]


def print_shop() -> Pictures:
    files = sorted(Path("order").glob("*.png"))
    return [scaled(file, 330) for file in [*files[:3], files[-1]]]


def cutting_machines() -> Pictures:
    sheet = scaled(min(ZOMBOREE.glob("cricut/partial/*-fronts-*.png")), 520)
    return [page(ZOMBOREE / "partial" / "cards.pdf"), sheet.rotate(90, expand=True)]


def virtual_table() -> Pictures:
    """The first piece of each deck."""
    with zipfile.ZipFile(ZOMBOREE / "vtt" / "zomboree.vtt") as packed:
        (name,) = (name for name in packed.namelist() if name.endswith(".json"))
        decks = [each for each in json.loads(packed.read(name)).values() if "cardTypes" in each]
        fronts = [next(iter(deck["cardTypes"].values()))["front"] for deck in decks]
        *cards, token = (io.BytesIO(packed.read(front.lstrip("/"))) for front in fronts)
    return [*(scaled(each, 300) for each in cards), scaled(token, 150)]


def box() -> Pictures:
    pnpress("box", "zomboree", "--low-ink", "-o", "low-ink.pdf")
    return [inked(page(pdf, dpi=64)) for pdf in (ZOMBOREE / "tuck-boxes.pdf", Path("low-ink.pdf"))]


def layout() -> Pictures:
    return [card(piece.front) for piece in pieces(Path("my-game"))[1:5]]


def board() -> Pictures:
    return [page(Path("output/saltmarsh/board.pdf"), number, dpi=44) for number in range(3)]


def imposing() -> Pictures:
    before = KIT / "partial" / "cards.pdf"
    return [page(before, dpi=40), page(before, 1, dpi=40), page(Path("folded/cards.pdf"), dpi=40)]


def translation() -> Pictures:
    editions = (load(Path("cards.csv"), language=language) for language in (None, "de"))
    return [card(piece.front) for game in editions for piece in draw_pieces(game).pieces]


def reprint() -> Pictures:
    return [inked(page(KIT / "partial" / name, dpi=60)) for name in ("cards.pdf", "changes.pdf")]


# Each picture is named after its function.
GUIDES: dict[str, Callable[[], Pictures]] = {
    "documents": rules_sheet,
    "rulebooks": rulebook,
    "score-pads": score_pad,
    "checking": check_report,
    "simulation": simulation,
    "print-shops": print_shop,
    "cutting-machines": cutting_machines,
    "virtual-tables": virtual_table,
    "boxes": box,
    "layouts": layout,
    "boards": board,
    "imposing": imposing,
    "editions": translation,
    "balance": reprint,
}

if __name__ == "__main__":
    for guide in sys.argv[1:] or GUIDES:
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            list(follow(f"guides/{guide}", pnpress))
            draw = GUIDES[guide]
            write(f"guide-{draw.__name__.replace('_', '-')}", side_by_side(draw()))
