"""Plans one image for each design, and a quantities.csv that lists them. Several targets use this."""

import csv
import io
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from pnpress.core.plurals import counted
from pnpress.export.file_names import FileNames
from pnpress.export.pictures import PngFile
from pnpress.export.plan import ExportPlan
from pnpress.export.shops import SHOP_DPI, Shop
from pnpress.kit.drawn_decks import DrawnDeck, back_or_blank
from pnpress.render.raster import face_page
from pnpress.scene.model import Face, Piece

QUANTITIES = "quantities.csv"
_COLUMNS = ("deck", "id", "name", "quantity", "front", "back")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_Draw = Callable[[DrawnDeck, Face, int], PngFile]
"""Makes a face's file, with no names yet. The last argument is 1 for a front, and -1 for a back."""


def plan_shop_images(decks: Sequence[DrawnDeck], shop: Shop, *, paired: bool) -> ExportPlan:
    def draw(drawn: DrawnDeck, face: Face, side: int) -> PngFile:
        pixels = shop.sizes[drawn.size].value
        return PngFile([], face_page(face, pixels, SHOP_DPI, drawn.turn * side), SHOP_DPI)

    return plan_card_images(decks, draw, back_or_blank, paired=paired)


def plan_card_images(
    decks: Sequence[DrawnDeck], draw: _Draw, back_of: Callable[[Piece], Face | None], *, paired: bool
) -> ExportPlan:
    """With `paired`, a card's names end in [face] and, if its back is unusual, [back].

    The usual back has no such ending, or an uploader that pairs files by it would make a card of it.
    """
    plan, names = ExportPlan(), FileNames()
    face_end, back_end = ("[face].png", "[back].png") if paired else (".png", ".png")
    rows: list[Sequence[object]] = []
    widest = max(len(drawn.deck.name) for drawn in decks)
    for drawn in decks:
        deck, digits = drawn.deck, max(3, len(str(len(drawn.pieces))))
        faces = [back_of(piece) for piece in drawn.pieces]
        distinct = {face.look: face for face in faces if face}
        backs = {look: draw(drawn, face, -1) for look, face in distinct.items()}
        uses = Counter(face.look for face in faces if face)
        shared = [look for look, _ in uses.most_common(1)] if paired else list(backs)
        for number, look in enumerate(shared, 1):
            numbered = f"{number:0{len(str(len(shared)))}}" if len(shared) > 1 else ""
            backs[look].names.append(names.stem(deck.name, "back", numbered) + ".png")
        for number, (piece, back) in enumerate(zip(drawn.pieces, faces, strict=True), 1):
            card = piece.card
            part = str(piece.part) if piece.parts > 1 else ""
            stem = names.stem(deck.name, f"{number:0{digits}}", card.name or card.id, part)
            plan.pictures.append(draw(drawn, piece.front, 1)._replace(names=[stem + face_end]))
            if paired and back and back.look not in shared:
                backs[back.look].names.append(stem + back_end)
            back_name = backs[back.look].names[-1] if back else ""
            rows.append((deck.name, card.id, card.name, card.count, stem + face_end, back_name))
        page = plan.pictures[-1].page
        plan.pictures += backs.values()
        made = f"{counted(len(drawn.pieces), 'front')} and {counted(len(backs), 'back')}"
        plan.summary.append(f"  {deck.name:{widest}}  {made}, {page.width} x {page.height} px")
    plan.texts[QUANTITIES] = csv_bytes([_COLUMNS, *rows])
    plan.summary.append(f"{QUANTITIES} gives each front's copies and its back.")
    return plan


def csv_bytes(rows: Iterable[Sequence[object]]) -> bytes:
    """CSV with a byte-order mark, for Excel. Cells that look like formulas are escaped."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if str(cell).startswith(_FORMULA_STARTS) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig", "replace")
