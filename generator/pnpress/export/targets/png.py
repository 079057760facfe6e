"""`--to png`: one plain image for each design."""

from pnpress.export.card_images import plan_card_images
from pnpress.export.pictures import PngFile
from pnpress.export.plan import ExportPlan
from pnpress.export.shops import SHOP_DPI
from pnpress.export.target import ExportJob, Option, Target, dpi_option
from pnpress.kit.drawn_decks import DrawnDeck
from pnpress.render.pdf import Page
from pnpress.render.raster import centred, face_page, pixel_size
from pnpress.scene.colours import WHITE
from pnpress.scene.geometry import piece_outline, rectangle
from pnpress.scene.model import Box, Face, Group, Shape
from pnpress.sheets.settings import PARSERS

DPI = dpi_option(SHOP_DPI)
BLEED = Option("bleed", "MM", "bleed round each image", lambda text: float(PARSERS["bleed"](text)), 0.0)


def plan(job: ExportJob) -> ExportPlan:
    dpi, bleed = job.value(DPI), job.value(BLEED)

    def draw(drawn: DrawnDeck, face: Face, side: int) -> PngFile:
        pixels, shape = pixel_size(face, dpi, bleed), drawn.deck.spec.shape
        if bleed or shape == "rectangle":
            return PngFile([], face_page(face, pixels, dpi), dpi)
        trim = Box(0, 0, face.width, face.height)
        items = (Shape(rectangle(trim), WHITE), *face.items)
        cut_out = Group(items, centred(face, Box(0, 0, *pixels), dpi / 72), piece_outline(shape, trim))
        return PngFile([], Page(*pixels, [cut_out]), dpi, transparent=True)

    return plan_card_images(job.decks, draw, lambda piece: piece.back, paired=False)


TARGET = Target("png", "one image a design", plan, (DPI, BLEED))
