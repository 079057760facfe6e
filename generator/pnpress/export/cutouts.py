"""Faces cut to their piece's outline, for images that are transparent outside it."""

from pnpress.core.units import MM
from pnpress.export.pictures import PngFile
from pnpress.render.pdf import Page
from pnpress.render.raster import pixel_size
from pnpress.scene.colours import WHITE
from pnpress.scene.geometry import piece_outline, rectangle
from pnpress.scene.looks import face_stamp
from pnpress.scene.model import Box, Face, Group, Matrix, Shape


def cut_out(face: Face, shape: str, matrix: Matrix, radius: float = 0) -> Group:
    """The face on white paper. `radius` rounds a rectangle's corners."""
    trim = Box(0, 0, face.width, face.height)
    outline = rectangle(trim, radius) if shape == "rectangle" else piece_outline(shape, trim)
    return Group((Shape(rectangle(trim.grown(MM)), WHITE), face_stamp(face)), matrix, outline)


def cut_out_png(face: Face, shape: str, dpi: float, radius: float = 0) -> PngFile:
    """It has no names yet."""
    pixels = pixel_size(face, dpi)
    # Stretched by less than a pixel, so that a straight edge is never half transparent.
    matrix = (pixels[0] / face.width, 0, 0, pixels[1] / face.height, 0, 0)
    return PngFile([], Page(*pixels, [cut_out(face, shape, matrix, radius)]), dpi, transparent=True)
