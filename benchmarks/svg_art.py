"""How many real SVG files print as librsvg draws them.

    python benchmarks/svg_art.py /usr/share/openclipart/svg --sample 300 --seed 1

Each file goes through the PDF writer and PDFium, and is compared with rsvg-convert's picture on a grey
ground. Both are drawn 1,600 pixels along the longer side, about a card at 450 dpi, and reduced to 400, since
the two smooth their edges differently. They match if, after a blur of one pixel, under 1% of the pixels
differ by more than 32 levels in any channel. A file that pnpress refuses does not match. One that librsvg
refuses is left out.
"""

import argparse
import io
import random
import subprocess
from collections import Counter
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

from pnpress.art.pictures import Art, fitted
from pnpress.core.findings import GameError
from pnpress.core.folder import Folder
from pnpress.render.raster import rasterise
from pnpress.scene.geometry import rectangle
from pnpress.scene.model import Box, Face, Shape

PIXELS, REDUCTION, GROUND = 1600, 4, "#c8c8c8"
LEVELS, SHARE = 32, 0.01


def reference(path: Path) -> Image.Image | None:
    command = ["rsvg-convert", "-a", "-w", str(PIXELS), "-h", str(PIXELS), "-b", GROUND, str(path)]
    done = subprocess.run(command, capture_output=True, timeout=120)
    return None if done.returncode else Image.open(io.BytesIO(done.stdout)).convert("RGB")


def printed(art: Art, size: tuple[int, int]) -> Image.Image:
    page = Box(0, 0, *size)
    items = (
        Shape(rectangle(page), GROUND),
        art.draw(fitted(art.width, art.height, page, "contain"), "#000000"),
    )
    return rasterise(Face(*size, items, "", ""), dpi=72)


def share_differing(one: Image.Image, other: Image.Image) -> float:
    blur = ImageFilter.GaussianBlur(1)
    red, green, blue = ImageChops.difference(one.filter(blur), other.filter(blur)).split()
    worst = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    return sum(worst.histogram()[LEVELS + 1 :]) / (one.width * one.height)


def judge(path: Path, folder: Path, pairs: Path | None) -> str:
    if (theirs := reference(path)) is None:
        return "left out"
    try:
        art = Art(path, folder=Folder(folder))
        ours = printed(art, theirs.size)
    except GameError as error:
        print(f"refused  {path.relative_to(folder)}: {error}")
        return "refused"
    ours, theirs = ours.reduce(REDUCTION), theirs.reduce(REDUCTION)
    if (share := share_differing(ours, theirs)) < SHARE:
        return "match as pixels" if art.bitmap else "match as vectors"
    notes = " ".join(["pixels" if art.bitmap else "vectors", *(warning.rule for warning in art.warnings)])
    print(f"differs  {path.relative_to(folder)}: {share:.1%} ({notes})")
    if pairs:
        both = Image.new("RGB", (2 * ours.width, ours.height), "white")
        both.paste(ours)
        both.paste(theirs, (ours.width, 0))
        both.save(pairs / f"{path.stem}.png")
    return "differ, with a warning" if art.warnings else "differ"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sample", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pairs", type=Path, help="a folder for pictures of those that differ, ours at left")
    options = parser.parse_args()
    files = sorted(path for path in options.folder.rglob("*.svg") if path.is_file() and not path.is_symlink())
    chosen = random.Random(options.seed).sample(files, min(options.sample, len(files)))
    counts = Counter(judge(path, options.folder, options.pairs) for path in chosen)
    judged, matched = len(chosen) - counts["left out"], counts["match as pixels"] + counts["match as vectors"]
    print(", ".join(f"{count} {outcome}" for outcome, count in counts.most_common()))
    print(f"{matched} of {judged} match librsvg: {matched / max(1, judged):.1%}")


if __name__ == "__main__":
    main()
