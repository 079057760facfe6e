"""`--to screentop`: grids of faces with no gaps, to upload to Screentop as assets."""

from collections.abc import Sequence

from pnpress.core.plurals import counted
from pnpress.export.card_images import QUANTITIES, csv_bytes
from pnpress.export.file_names import FileNames
from pnpress.export.pictures import PngFile
from pnpress.export.plan import ExportPlan
from pnpress.export.target import ExportJob, Target, dpi_option
from pnpress.export.virtual.grids import cell_within, grid_page, shared_out, tightest_grid
from pnpress.export.virtual.kinds import describe_pieces
from pnpress.game.model import Deck
from pnpress.scene.model import Face

_MOST_PIXELS = 4096  # Every browser can hold a texture of this size.
_COLUMNS = ("deck", "id", "name", "quantity", "front", "front index", "back", "back index")
_Slot = tuple[str, int]
"""A grid's file, and a place in it, counted from 1 along the rows."""

DPI = dpi_option(200)


def plan_grids(job: ExportJob) -> ExportPlan:
    grids = _Grids(job.value(DPI))
    rows: list[Sequence[object]] = [_COLUMNS]
    for drawn in job.decks:
        deck, pieces = drawn.deck, drawn.pieces
        grids.plan.summary.append(f"  {deck.name}: {describe_pieces(drawn)}")
        fronts = grids.add(deck, "fronts", [piece.front for piece in pieces])
        backs = [piece.back for piece in pieces if piece.back and piece.back.look not in fronts]
        slots = fronts | grids.add(deck, "backs", backs)
        for piece in pieces:
            card, back = piece.card, slots[piece.back.look] if piece.back else ("", "")
            rows.append((deck.name, card.id, card.name, card.count, *slots[piece.front.look], *back))
    grids.plan.texts[QUANTITIES] = csv_bytes(rows)
    grids.plan.summary += [
        "Upload each image as an asset, and give it the columns and rows above.",
        f"{QUANTITIES} gives each design's copies, and the index of its front and its back.",
    ]
    return grids.plan


class _Grids:
    def __init__(self, dpi: float) -> None:
        self.plan, self._names, self._dpi = ExportPlan(), FileNames(), dpi

    def add(self, deck: Deck, side: str, faces: Sequence[Face]) -> dict[str, _Slot]:
        """Each look's slot. A face that is repeated is drawn once."""
        distinct = list({face.look: face for face in faces}.values())
        cell = cell_within(deck.width, deck.height, self._dpi, _MOST_PIXELS)
        most = _MOST_PIXELS // cell.width, _MOST_PIXELS // cell.height
        lots = list(shared_out(distinct, most[0] * most[1])) if distinct else []
        cut_to = "" if deck.spec.shape == "rectangle" else deck.spec.shape
        slots: dict[str, _Slot] = {}
        for number, lot in enumerate(lots, 1):
            columns, rows = grid = tightest_grid(len(lot), (1, 1), most)
            name = (
                self._names.stem(deck.name, side, str(number) * (len(lots) > 1), f"{columns}x{rows}") + ".png"
            )
            page = grid_page(lot, cell, grid, cut_to=cut_to)
            self.plan.pictures.append(PngFile([name], page, cell.dpi, transparent=bool(cut_to)))
            self.plan.summary.append(
                f"    {name}  {counted(columns, 'column')} and {counted(rows, 'row')} "
                f"of {cell.width} x {cell.height} px"
            )
            slots |= {face.look: (name, index) for index, face in enumerate(lot, 1)}
        return slots


TARGET = Target("screentop", "grids of faces for Screentop", plan_grids, (DPI,))
