"""Writes an export's PNG files, using every core."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from pnpress.core import limits
from pnpress.core.progress import Progress
from pnpress.export.parallel import run_in_parallel
from pnpress.render.pdf import Page
from pnpress.render.png import PngTarget, write_pngs
from pnpress.render.raster import pages_pdf

_BATCH_PIXELS = 12_000_000  # About 15 cards: enough to share their fonts, and few enough to share out evenly.
_BATCH_PAGES = 32
_PIXELS_AT_ONCE = 200_000_000  # Bounds memory where cores are many and images large.


class PngFile(NamedTuple):
    """A page of one unit to a pixel, drawn once and written under each of `names`."""

    names: list[str]
    page: Page
    dpi: float
    transparent: bool = False

    @property
    def pixels(self) -> float:
        return self.page.width * self.page.height


def check_pixels(files: Sequence[PngFile]) -> None:
    limits.EXPORT_PIXELS.enforce(max(file.pixels for file in files), None)
    limits.EXPORT_TOTAL_PIXELS.enforce(sum(file.pixels for file in files), None)


def write_pictures(files: Sequence[PngFile], path_of: Callable[[str], Path], progress: Progress) -> None:
    """Makes small PDFs in this process, which has the fonts, and has worker processes turn them into PNGs."""

    def call(batch: list[PngFile]) -> tuple[bytes, list[PngTarget]]:
        pdf = pages_pdf([file.page for file in batch], max(file.dpi for file in batch))
        return pdf, [PngTarget(tuple(map(path_of, f.names)), f.dpi, f.transparent) for f in batch]

    batches, done = list(_batches(files)), 0
    most = min(len(batches), int(_PIXELS_AT_ONCE // max(file.pixels for file in files)))
    with closing(run_in_parallel(write_pngs, map(call, batches), most)) as results:
        for written in results:
            done += written
            progress("Drawing images", done, len(files))


def _batches(files: Sequence[PngFile]) -> Iterator[list[PngFile]]:
    batch: list[PngFile] = []
    for file in files:
        batch.append(file)
        if len(batch) == _BATCH_PAGES or sum(member.pixels for member in batch) >= _BATCH_PIXELS:
            yield batch
            batch = []
    if batch:
        yield batch
