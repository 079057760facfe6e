"""`--to png`: one plain image for each design."""

from pnpress.core.findings import CannotRunError
from pnpress.core.units import MM, parse_length
from pnpress.export.card_images import plan_card_images
from pnpress.export.cutouts import cut_out_png
from pnpress.export.pictures import PngFile
from pnpress.export.plan import ExportPlan
from pnpress.export.shops import SHOP_DPI
from pnpress.export.target import ExportJob, Option, Target, dpi_option
from pnpress.kit.drawn_decks import DrawnDeck
from pnpress.kit.options import BAD_BUILD_OPTION
from pnpress.render.raster import face_page, pixel_size
from pnpress.scene.model import Face
from pnpress.sheets.settings import PARSERS

_LARGEST_RADIUS = 20


def _radius(text: str) -> float:
    if not 0 <= (points := parse_length(text)) <= _LARGEST_RADIUS * MM:
        raise ValueError(f"a corner's radius is from 0 to {_LARGEST_RADIUS} mm, and a playing card's is 3")
    return points


DPI = dpi_option(SHOP_DPI)
BLEED = Option("bleed", "MM", "bleed round each image", lambda text: float(PARSERS["bleed"](text)), 0.0)
CORNERS = Option("corners", "MM", "the radius of transparent rounded corners, such as 3", _radius, 0.0)


def plan(job: ExportJob) -> ExportPlan:
    dpi, bleed, radius = job.value(DPI), job.value(BLEED), job.value(CORNERS)
    if bleed and radius:
        message = "--corners shows a card as it is once cut, and so cannot have a --bleed"
        raise CannotRunError(BAD_BUILD_OPTION.at(None, message, "leave one of them out"))

    def draw(drawn: DrawnDeck, face: Face, side: int) -> PngFile:
        shape = drawn.deck.spec.shape
        if bleed or (shape == "rectangle" and not radius):
            return PngFile([], face_page(face, pixel_size(face, dpi, bleed), dpi), dpi)
        return cut_out_png(face, shape, dpi, radius)

    return plan_card_images(job.decks, draw, lambda piece: piece.back, paired=False)


TARGET = Target("png", "one image a design", plan, (DPI, BLEED, CORNERS))
