"""Reads a finished press file with a parser that did not write it, and says which rules it breaks.

These are the shop's rules and the main ones of PDF/X-1a; it is not a certified checker of the standard.
"""

from collections.abc import Iterator
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import Any

from PIL import Image, ImageMath
from pypdf import PdfReader
from pypdf.errors import PyPdfError
from pypdf.generic import ContentStream

from pnpress.core.progress import Progress, silent
from pnpress.export.parallel import run_in_parallel
from pnpress.export.press.inks import Inks, looks_black
from pnpress.export.shops import MOST_INK, PRESS_STANDARD
from pnpress.scene.model import Box

_VERSIONS = ("%PDF-1.3", "%PDF-1.4")
_OTHER_COLOUR = {b"rg", b"RG", b"cs", b"CS", b"sc", b"SC", b"scn", b"SCN"}
_SHOWS_TEXT = {b"Tj", b"TJ", b"'", b'"'}
_OPAQUE = {"/ca": 1, "/CA": 1, "/SMask": "/None", "/BM": "/Normal"}
_FONT_FILES = {"/FontFile", "/FontFile2", "/FontFile3"}
_SLACK = 0.01
_BATCH = 100  # Pages. Another process is worth starting for every three batches.
_MOST_BATCHES = 24  # Each reads the whole file's index again.
_Faults = Iterator[str]


def preflight(path: Path, pages: int, page: Box, trim: Box, progress: Progress = silent) -> list[str]:
    """Each fault once, with the first page that has it. The arguments say what the file should be."""
    faults: dict[str, str] = {}
    progress("Inspecting the file", 0, pages)
    try:
        with path.open("rb") as file, PdfReader(file, strict=True) as reader:
            faults |= {fault: fault for fault in _document_faults(reader, pages)}
            objects = [leaf.indirect_reference.idnum for leaf in reader.pages if leaf.indirect_reference]
        size = max(_BATCH, len(objects) // _MOST_BATCHES + 1)
        calls = [(path, objects[at : at + size], page, trim) for at in range(0, len(objects), size)]
        with closing(run_in_parallel(_page_faults, calls, len(calls) // 3)) as batches:
            for number, found in enumerate(chain.from_iterable(batches), 1):
                for fault in found:
                    faults.setdefault(fault, f"page {number}: {fault}")
                progress("Inspecting the file", number, pages)
    except (PyPdfError, LookupError, ValueError) as error:
        return [*faults.values(), f"the file cannot be read back: {error}"]
    return list(faults.values())


def _page_faults(path: Path, objects: list[int], page: Box, trim: Box) -> list[list[str]]:
    """The faults of each of these page objects. Any process may run this."""
    with path.open("rb") as file, PdfReader(file, strict=True) as reader:
        inspector = _Inspector(reader)
        leaves = map(reader.get_object, objects)
        return [[*_box_faults(leaf, page, trim), *inspector.page(leaf)] for leaf in leaves]


def _document_faults(reader: PdfReader, pages: int) -> _Faults:
    if reader.pdf_header not in _VERSIONS:
        yield f"the file is {reader.pdf_header[1:]}, which is newer than PDF-1.4"
    if reader.is_encrypted:
        yield "the file is encrypted"
    if "/ID" not in reader.trailer:
        yield "the file has no ID"
    if len(reader.pages) != pages:
        yield f"the file has {len(reader.pages)} pages, not {pages}"
    info: Any = reader.metadata or {}
    yield from (
        f"the file has no {key}" for key in ("Title", "CreationDate", "ModDate") if f"/{key}" not in info
    )
    if info.get("/GTS_PDFXVersion") != PRESS_STANDARD.value:
        yield f"GTS_PDFXVersion is not {PRESS_STANDARD.value}"
    if info.get("/Trapped") not in ("/True", "/False"):
        yield "Trapped is neither True nor False"
    root: Any = reader.root_object
    if {"/OpenAction", "/AA"} & root.keys():
        yield "the file has actions"
    intents = [intent.get_object() for intent in _entry(root, "/OutputIntents", [])]
    intents = [intent for intent in intents if intent.get("/S") == "/GTS_PDFX"]
    if len(intents) != 1 or not intents[0].get("/OutputConditionIdentifier"):
        yield "the file does not have one PDF/X output intent"
    elif "/DestOutputProfile" in intents[0]:
        if intents[0]["/DestOutputProfile"].get_data()[12:20] != b"prtrCMYK":
            yield "the output intent's profile is not a CMYK printer's"
    elif not intents[0].get("/RegistryName"):
        yield "the output intent has neither a profile nor a registered name"


def _entry(dictionary: Any, key: str, default: Any) -> Any:
    """As `get`, which in pypdf does not follow a reference."""
    return dictionary[key] if key in dictionary else default  # noqa: SIM401


def _box_faults(leaf: Any, page: Box, trim: Box) -> _Faults:
    for key, box in (("MediaBox", page), ("BleedBox", page), ("TrimBox", trim)):
        wanted = (box.x, page.height - box.bottom, box.right, page.height - box.y)
        if f"/{key}" not in leaf:
            yield f"there is no {key}"
        elif any(abs(found - edge) > _SLACK for found, edge in zip(leaf[f"/{key}"], wanted, strict=True)):
            yield f"the {key} is the wrong size"
    if "/ArtBox" in leaf:
        yield "there is an ArtBox as well as a TrimBox"
    if "/Annots" in leaf:
        yield "there are annotations"


def _ink_faults(total: float, what: str) -> _Faults:
    if total > MOST_INK.value + 1e-6:
        yield f"{what} has {total:.0%} ink, past the limit of {MOST_INK.value:.0%}"


class _Inspector:
    """Looks at each shared object only once, however many pages use it."""

    def __init__(self, reader: PdfReader) -> None:
        self._reader = reader
        self._seen: set[int] = set()

    def page(self, leaf: Any) -> _Faults:
        return self._drawing(leaf, _entry(leaf, "/Contents", None))

    def _drawing(self, owner: Any, stream: Any) -> _Faults:
        if "/Group" in owner:
            yield "there is a transparency group"
        yield from _operator_faults(ContentStream(stream, self._reader, "bytes").operations)
        resources = _entry(owner, "/Resources", {})
        checks = {
            "/XObject": self._xobject,
            "/Font": _font_faults,
            "/ExtGState": _state_faults,
            "/Shading": _shading_faults,
        }
        for kind, check in checks.items():
            for reference in _entry(resources, kind, {}).values():
                number = getattr(reference, "idnum", None)
                if number not in self._seen:
                    self._seen |= {number} if number else set()
                    yield from check(reference.get_object())

    def _xobject(self, xobject: Any) -> _Faults:
        return self._drawing(xobject, xobject) if xobject["/Subtype"] == "/Form" else _image_faults(xobject)


def _operator_faults(operations: list[tuple[Any, bytes]]) -> _Faults:
    fills: list[Inks] = [(0, 0, 0, 1)]
    for operands, operator in operations:
        if operator in (b"k", b"K"):
            yield from _ink_faults(sum(operands), "a colour")
            if operator == b"k":
                fills[-1] = tuple(operands)
        elif operator == b"q":
            fills.append(fills[-1])
        elif operator == b"Q":
            fills.pop()
        elif operator in _OTHER_COLOUR:
            yield "a colour is RGB, or otherwise not CMYK"
        elif operator == b"INLINE IMAGE":
            yield "there is an inline picture, whose colours are not checked"
        elif operator in _SHOWS_TEXT and looks_black(fills[-1]) and any(fills[-1][:3]):
            yield "black text is not in black ink alone"


def _font_faults(font: Any) -> _Faults:
    for part in _entry(font, "/DescendantFonts", [font]):
        if not _FONT_FILES & _entry(part.get_object(), "/FontDescriptor", {}).keys():
            yield f"the font {font.get('/BaseFont', '')[1:]} is not embedded"


def _state_faults(state: Any) -> _Faults:
    if any(state.get(key, value) != value for key, value in _OPAQUE.items()):
        yield "something is transparent"
    if {"/TR", "/TR2"} & state.keys():
        yield "there is a transfer function"


def _shading_faults(shading: Any) -> _Faults:
    if shading["/ColorSpace"] != "/DeviceCMYK":
        yield "a gradient is RGB, or otherwise not CMYK"
        return
    function = shading["/Function"]
    for blend in _entry(function, "/Functions", [function]):
        yield from _ink_faults(max(sum(blend.get_object()[end]) for end in ("/C0", "/C1")), "a gradient")


def _image_faults(image: Any) -> _Faults:
    if "/SMask" in image:
        yield "a picture is transparent"
    if image.get("/ColorSpace") != "/DeviceCMYK":
        yield "a picture is RGB, or otherwise not CMYK"
    elif image.get("/Filter") != "/FlateDecode" or "/Decode" in image:
        yield "a picture is stored in a way whose ink is not measured"
    else:
        plates = Image.frombytes("CMYK", (image["/Width"], image["/Height"]), _inflated(image)).split()
        total = ImageMath.lambda_eval(
            lambda inks: inks["c"] + inks["m"] + inks["y"] + inks["k"],
            **dict(zip("cmyk", plates, strict=True)),
        )
        yield from _ink_faults(total.getextrema()[1] / 255, "a picture")


def _inflated(image: Any) -> bytes:
    data: bytes = image.get_data()
    image.decoded_self = None  # Or pypdf would keep every picture's pixels until the end.
    return data
