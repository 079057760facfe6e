"""An SVG that cannot be drawn exactly as vectors, as pixels from resvg at the size that it is printed."""

import hashlib
import json
import subprocess
import sys
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pnpress.art.bitmaps import BAD_IMAGE, Bitmap, nominal_size, opened
from pnpress.art.svg.document import invalid, page_of, parse
from pnpress.art.svg.lettering import SvgFonts, choose_fonts
from pnpress.art.svg.sealing import Sealer
from pnpress.core import limits
from pnpress.core.cache import cached
from pnpress.core.findings import Finding, GameError, Rule
from pnpress.core.folder import Folder
from pnpress.scene.model import Box, Colour

if TYPE_CHECKING:
    from PIL.Image import Image

SVG_STROKE = Rule(
    "svg-stroke",
    "warning",
    "An SVG has lines that should keep their width when it is resized, but they print thicker or thinner "
    "with it.",
)
_PROOF_PIXELS = 200


@dataclass(frozen=True, slots=True)
class RenderedSvg(Bitmap):
    """An SVG that resvg draws as pixels. `root` is the sealed drawing. `tint` is its `currentColor`."""

    root: Element | None = field(default=None, compare=False)
    lettering: SvgFonts = field(default=SvgFonts(), compare=False)
    tint: Colour = "#000000"

    @property
    def maker(self) -> str:
        return _resvg_version()

    def tinted(self, tint: Colour) -> "RenderedSvg":
        return replace(self, tint=tint, digest=self.digest + tint)

    def read(self, width: int, height: int) -> "Image":
        assert self.root is not None
        sized = {"width": str(width), "height": str(height), "preserveAspectRatio": "none"}
        root = Element(self.root.tag, {"color": self.tint} | self.root.attrib | sized)
        root.extend(self.root)
        return _resvg(root, self.lettering, self.path)

    def shows_something(self) -> bool:
        def proof() -> bytes:
            return (
                b"yes" if self.read(*nominal_size(self.width, self.height, _PROOF_PIXELS)).getbbox() else b""
            )

        return bool(cached("svg", (self.digest, self.maker), proof))


def render_svg(data: bytes, path: Path, folder: Folder) -> tuple[RenderedSvg, tuple[Finding, ...]]:
    """The picture and its warnings. It is drawn once, small, so that a fault shows now and not in print."""
    root, sealer = parse(data, path), Sealer(path, folder)
    try:
        page = page_of(root)
    except ValueError as error:
        raise invalid(path, error) from None
    sealer.seal(root, path.parent)
    lettering = choose_fonts(sealer.roots, path, folder)
    # Given no size, resvg makes the page reach as far as the drawing does.
    page = page or Box(0, 0, *_resvg(root, lettering, path).size)
    root.set("viewBox", " ".join(map(repr, page)))
    sealed = ElementTree.tostring(root)
    digest = hashlib.sha256(sealed + lettering.digest.encode()).hexdigest()
    size = nominal_size(page.width, page.height)
    bitmap = RenderedSvg(
        path, digest, *size, photographic=False, opaque=False, root=root, lettering=lettering
    )
    if not bitmap.shows_something():
        hint = "see that the drawing lies on its page, or export it as a PNG"
        raise GameError(BAD_IMAGE.at(path, f"{path.name} comes out blank", hint))
    if b"non-scaling-stroke" not in sealed:
        return bitmap, lettering.warnings
    message = f"{path.name} has non-scaling strokes, which may print thicker or thinner"
    return bitmap, (*lettering.warnings, SVG_STROKE.at(path, message, "convert its strokes to paths"))


def _resvg(root: Element, lettering: SvgFonts, path: Path) -> "Image":
    generic = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
    options: dict[str, object] = {f"{name}_family": lettering.usual for name in generic}
    options["font_files"] = [str(file) for file in lettering.files]
    command = [sys.executable, "-P", str(Path(__file__).with_name("worker.py"))]
    job = json.dumps(options).encode() + b"\n" + ElementTree.tostring(root)
    try:
        done = subprocess.run(command, input=job, capture_output=True, timeout=limits.SVG_SECONDS.most)
    except subprocess.TimeoutExpired:
        raise GameError(
            limits.OVER_LIMIT.at(path, limits.SVG_SECONDS.message, limits.SVG_SECONDS.hint)
        ) from None
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip().rpartition("\n")[2][:120]
        raise invalid(path, f"it could not be drawn ({reason or 'resvg stopped'})")
    with opened(done.stdout, path) as image:
        return image.convert("RGBA")


@cache
def _resvg_version() -> str:
    from importlib.metadata import version

    return version("resvg-py")
