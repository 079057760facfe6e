"""Makes the pictures of the printing guides from real output: `python scripts/printing_pictures.py`."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
DPI = 44
GAP = 12
DESK = "#d9d9d6"
# Their second sheet is not full, which shows how the backs are mirrored.
SURVIVORS = ("--deck", "survivors")
LAST_SHEET = [2, 3]


def pnpress(*arguments: str, scratch: Path) -> None:
    environment = os.environ | {"PNPRESS_SETTINGS": str(scratch / "no-settings.yaml")}
    subprocess.run([sys.executable, "-m", "pnpress", *arguments], check=True, env=environment, cwd=scratch)


def rendered(pdf: Path, pages: list[int], dpi: int = DPI) -> list[Image.Image]:
    """Drawn large and then reduced, which keeps hairlines visible."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [document[page].render(scale=3 * dpi / 72).to_pil().convert("RGB").reduce(3) for page in pages]


def save(name: str, pages: list[Image.Image]) -> None:
    width = sum(page.width + GAP for page in pages) + GAP
    picture = Image.new("RGB", (width, max(page.height for page in pages) + 2 * GAP), DESK)
    x = GAP
    for page in pages:
        picture.paste(page, (x, GAP))
        x += page.width + GAP
    picture.quantize(128, Image.Quantize.FASTOCTREE).save(IMAGES / f"printing-{name}.png", optimize=True)


def main(scratch: Path) -> None:
    def built(*flags: str, file: str = "cards.pdf") -> Path:
        pnpress("build", "zomboree", "-o", "kit", *flags, scratch=scratch)
        return scratch / "kit" / "partial" / file

    IMAGES.mkdir(parents=True, exist_ok=True)
    duplex = rendered(built(*SURVIVORS), [0, *LAST_SHEET])
    save("duplex", duplex[1:])
    save("bleed", rendered(built(*SURVIVORS, "--bleed", "3"), [0, 1], dpi=32))
    save("fold", rendered(built(*SURVIVORS, "--sides", "fold"), [0]))
    save("low-ink", [duplex[0], *rendered(built(*SURVIVORS, "--low-ink"), [0])])
    tokens = rendered(built("--only", "tokens.pdf", file="tokens.pdf"), [0], dpi=50)[0]
    inked = ImageOps.invert(tokens).getbbox() or (0, 0, *tokens.size)
    save("tokens", [tokens.crop((0, 0, inked[2] + inked[0], inked[3] + inked[1]))])
    pnpress("calibrate", "-o", "calibration.pdf", scratch=scratch)
    save("calibration", rendered(scratch / "calibration.pdf", [0, 1]))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
