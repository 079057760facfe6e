"""One image a design, with a list of quantities: plain PNGs, and the two shops that take them."""

import csv
import io
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from pnpress.core.plurals import counted
from pnpress.export.file_names import FileNames
from pnpress.export.pictures import PngFile
from pnpress.export.plan import ExportPlan
from pnpress.export.shops import GAME_CRAFTER, SHOP_DPI, Shop
from pnpress.export.stacks import Stack, back_or_blank
from pnpress.render.pdf import Page
from pnpress.render.raster import centred, face_page, pixel_size
from pnpress.scene.colours import WHITE
from pnpress.scene.geometry import piece_outline, rectangle
from pnpress.scene.model import Box, Face, Group, Piece, Shape

QUANTITIES = "quantities.csv"
_COLUMNS = ("deck", "id", "name", "quantity", "front", "back")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_Draw = Callable[[Stack, Face, int], PngFile]
"""Makes a face's file, with no names yet. The last argument is 1 for a front, and -1 for a back."""


def plan_png(stacks: Sequence[Stack], dpi: int, bleed: float) -> ExportPlan:
    def draw(stack: Stack, face: Face, side: int) -> PngFile:
        pixels, shape = pixel_size(face, dpi, bleed), stack.deck.spec.shape
        if bleed or shape == "rectangle":
            return PngFile([], face_page(face, pixels, dpi), dpi)
        trim = Box(0, 0, face.width, face.height)
        items = (Shape(rectangle(trim), WHITE), *face.items)
        cut_out = Group(items, centred(face, Box(0, 0, *pixels), dpi / 72), piece_outline(shape, trim))
        return PngFile([], Page(*pixels, [cut_out]), dpi, transparent=True)

    return _plan(stacks, draw, lambda piece: piece.back, paired=False)


def plan_shop_images(stacks: Sequence[Stack], shop: Shop) -> ExportPlan:
    def draw(stack: Stack, face: Face, side: int) -> PngFile:
        pixels = shop.sizes[stack.size].value
        return PngFile([], face_page(face, pixels, SHOP_DPI, stack.turn * side), SHOP_DPI)

    return _plan(stacks, draw, back_or_blank, paired=shop is GAME_CRAFTER)


def _plan(
    stacks: Sequence[Stack], draw: _Draw, back_of: Callable[[Piece], Face | None], *, paired: bool
) -> ExportPlan:
    """`paired` is for an uploader that has one back for a deck, and matches any other to its card by name."""
    plan, names = ExportPlan(), FileNames()
    face_end, back_end = ("[face].png", "[back].png") if paired else (".png", ".png")
    rows: list[Sequence[object]] = []
    widest = max(len(stack.deck.name) for stack in stacks)
    for stack in stacks:
        deck, digits = stack.deck, max(3, len(str(len(stack.pieces))))
        faces = [back_of(piece) for piece in stack.pieces]
        distinct = {face.look: face for face in faces if face}
        backs = {look: draw(stack, face, -1) for look, face in distinct.items()}
        uses = Counter(face.look for face in faces if face)
        shared = [look for look, _ in uses.most_common(1)] if paired else list(backs)
        for number, look in enumerate(shared, 1):
            numbered = f"{number:0{len(str(len(shared)))}}" if len(shared) > 1 else ""
            backs[look].names.append(names.stem(deck.name, "back", numbered) + back_end)
        for number, (piece, back) in enumerate(zip(stack.pieces, faces, strict=True), 1):
            card = piece.card
            part = str(piece.part) if piece.parts > 1 else ""
            stem = names.stem(deck.name, f"{number:0{digits}}", card.name or card.id, part)
            plan.pictures.append(draw(stack, piece.front, 1)._replace(names=[stem + face_end]))
            if paired and back and back.look not in shared:
                backs[back.look].names.append(stem + back_end)
            back_name = backs[back.look].names[-1] if back else ""
            rows.append((deck.name, card.id, card.name, card.count, stem + face_end, back_name))
        page = plan.pictures[-1].page
        plan.pictures += backs.values()
        made = f"{counted(len(stack.pieces), 'front')} and {counted(len(backs), 'back')}"
        plan.summary.append(f"  {deck.name:{widest}}  {made}, {page.width} x {page.height} px")
    plan.texts[QUANTITIES] = _csv([_COLUMNS, *rows])
    plan.summary.append(f"{QUANTITIES} gives each front's copies and its back.")
    return plan


def _csv(rows: Iterable[Sequence[object]]) -> bytes:
    """For a spreadsheet: with the mark that makes Excel read UTF-8, and no cell that it would run."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if str(cell).startswith(_FORMULA_STARTS) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig", "replace")
