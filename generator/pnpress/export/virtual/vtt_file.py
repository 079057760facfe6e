"""A .vtt file: a zip of `0.json`, which holds the widgets, and of their images, named by their checksums."""

import html
import io
import json
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

import pypdfium2
from PIL import Image, ImageOps

from pnpress.core import limits
from pnpress.core.pdfium_lock import PDFIUM
from pnpress.core.progress import Progress
from pnpress.documents.options import MadeDocument
from pnpress.export.cutouts import cut_out_png
from pnpress.export.file_names import FileNames
from pnpress.export.pictures import PngFile, check_pixels, write_pictures
from pnpress.export.plan import ExportPlan
from pnpress.export.target import ExportJob
from pnpress.export.virtual.grids import cell_within
from pnpress.export.virtual.kinds import back_on_table, describe_pieces, kind_of
from pnpress.export.virtual.rules import table_documents
from pnpress.export.virtual.vtt_table import table_widgets
from pnpress.export.virtual.vtt_widgets import Booklet, Sheet
from pnpress.game.spec.documents import DocumentSpec
from pnpress.kit.drawn_decks import DrawnDeck
from pnpress.sheets.cutting import CORNER_RADIUS

_FORMAT = 16  # The server brings older files up to date, and refuses newer ones.
_MOST_PIXELS = 4096
_PAGE_DPI = 150
_LARGEST_PNG = 400_000  # Bytes. Every player downloads every image, so photographs go as WebP.
_LARGEST_ASSET = 10 * 1024 * 1024 - 1
_QUALITIES = (90, 60, 20, 0)
_DATE = (2000, 1, 1, 0, 0, 0)  # So that the same game gives the same bytes.


def plan_table(job: ExportJob, dpi: float) -> ExportPlan:
    game, plan = job.game, ExportPlan()
    limits.EXPORT_CARDS.enforce(sum(drawn.copies for drawn in job.decks), game.file)
    pictures = {file.names[0]: file for drawn in job.decks for file in _pictures(drawn, dpi)}
    check_pixels(list(pictures.values()))
    documents = table_documents(job, plan.findings)
    name = FileNames().stem(game.name) + ".vtt"
    plan.writers[name] = partial(_write, job, list(pictures.values()), documents)
    widest = max(len(drawn.deck.name) for drawn in job.decks)
    plan.summary += [f"  {drawn.deck.name:{widest}}  {describe_pieces(drawn)}" for drawn in job.decks]
    if documents:
        plan.summary.append(f"The rules come too: {', '.join(made.name for made in documents)}.")
    plan.summary.append(f"Open a room at virtualtabletop.io, and add {name} to its Game Shelf.")
    return plan


def _pictures(drawn: DrawnDeck, dpi: float) -> Iterator[PngFile]:
    """Each is named by its face's look."""
    deck = drawn.deck
    dpi = cell_within(deck.width, deck.height, dpi, _MOST_PIXELS).dpi
    radius = CORNER_RADIUS if kind_of(deck) == "card" else 0
    for piece in drawn.pieces:
        for face in (piece.front, back_on_table(piece)):
            yield cut_out_png(face, deck.spec.shape, dpi, radius)._replace(names=[face.look])


def _write(
    job: ExportJob, pictures: list[PngFile], documents: Sequence[MadeDocument], path: Path, progress: Progress
) -> None:
    with ZipFile(path, "w") as archive, TemporaryDirectory(dir=path.parent) as scratch:
        write_pictures(pictures, Path(scratch).joinpath, progress)
        assets = _Assets(archive)
        images = {
            look: assets.add(Path(scratch, look).read_bytes()) for file in pictures for look in file.names
        }
        booklets = [_booklet(made, job.game.spec.documents[made.name], assets) for made in documents]
        spec = job.game.spec
        info = {
            "name": spec.title,
            "image": images[job.decks[0].pieces[0].front.look],
            "players": (spec.players or "").replace("..", "-"),
            "language": spec.language,
            "attribution": html.escape(" ".join(filter(None, [spec.credits, spec.notice, *job.credits]))),
        }
        state = {"_meta": {"version": _FORMAT, "info": info}, **table_widgets(job, images, booklets)}
        archive.writestr(ZipInfo("0.json", _DATE), json.dumps(state, separators=(",", ":")), ZIP_DEFLATED)


class _Assets:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._names: set[str] = set()

    def add(self, png: bytes) -> str:
        """Stores an image, once, and returns its address."""
        data = _compact(png)
        checksum = int.from_bytes(zlib.crc32(data).to_bytes(4), signed=True)
        if (name := f"assets/{checksum}_{len(data)}") not in self._names:
            self._names.add(name)
            self._archive.writestr(ZipInfo(name, _DATE), data, ZIP_STORED)
        return f"/{name}"


def _compact(png: bytes) -> bytes:
    if len(png) <= _LARGEST_PNG:
        return png
    with Image.open(io.BytesIO(png)) as image:
        for quality in _QUALITIES:
            image.save(file := io.BytesIO(), "WEBP", quality=quality, method=2)
            if file.tell() <= _LARGEST_ASSET:
                break
    return min(png, file.getvalue(), key=len)


def _booklet(made: MadeDocument, spec: DocumentSpec, assets: _Assets) -> Booklet:
    """The document's pages as images. Copies of a page are left out, and so is the paper round a card."""
    sheets = []
    with PDFIUM, pypdfium2.PdfDocument(made.pdf) as document:
        for index in range(len(document)):
            with closing(document[index]) as page:
                scale = cell_within(page.get_width(), page.get_height(), _PAGE_DPI, _MOST_PIXELS).dpi / 72
                image = page.render(scale=scale).to_pil().convert("RGB")
            if spec.format == "card":
                image = image.crop(ImageOps.invert(image).getbbox())
            image.save(file := io.BytesIO(), "PNG", compress_level=1)
            sheets.append(Sheet(assets.add(file.getvalue()), image.width / scale, image.height / scale))
    return Booklet(made.file.contents, list(dict.fromkeys(sheets)), bool(spec.tracks))
