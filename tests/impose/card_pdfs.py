"""Print-and-play PDFs in the styles of other tools, made with ReportLab, and a way to read sheets back."""

import io
from typing import NamedTuple

import pypdfium2
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from pnpress.core.units import MM

STYLES = ("marks", "crosses", "lines", "outlines", "pictures")


class Layout(NamedTuple):
    """In millimetres, from the top left."""

    style: str = "marks"
    columns: int = 3
    rows: int = 3
    size: tuple[float, float] = (63, 88)
    gap: float = 0
    origin: tuple[float, float] = (10.5, 16.5)
    page: tuple[float, float] = (210, 297)

    def cell(self, index):
        row, column = divmod(index, self.columns)
        steps = zip(self.origin, (column, row), self.size, strict=True)
        return tuple(start + step * (size + self.gap) for start, step, size in steps)


def colour(number):
    """Card 7 can be told from card 8 by a pixel."""
    return 20 + 25 * (number % 9), 20 + 25 * (number // 9 % 9), 120


def number_of(pixel):
    return round((pixel[0] - 20) / 25) + 9 * round((pixel[1] - 20) / 25) if abs(pixel[2] - 120) < 9 else None


def sheets(layout, pages, **canvas_options):
    """Each page is a list of cards' numbers, with None for an empty place; or a function that draws."""
    file = io.BytesIO()
    canvas = Canvas(file, (layout.page[0] * MM, layout.page[1] * MM), invariant=True, **canvas_options)
    for page in pages:
        canvas.transform(MM, 0, 0, -MM, 0, layout.page[1] * MM)
        canvas.setLineWidth(0.15)
        page(canvas) if callable(page) else draw_page(canvas, layout, page)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def draw_page(canvas, layout, numbers):
    (width, height), style = layout.size, layout.style
    for index, number in enumerate(numbers):
        if number is None:
            continue
        x, y = layout.cell(index)
        canvas.setFillColorRGB(*(level / 255 for level in colour(number)))
        if style == "pictures":
            canvas.drawImage(ImageReader(Image.new("RGB", (4, 4), colour(number))), x, y, width, height)
        elif style == "outlines":
            canvas.roundRect(x, y, width, height, 2, fill=1)
        elif style == "bare":
            canvas.circle(x + width / 2, y + height / 2, 3, stroke=0, fill=1)
        else:
            canvas.rect(*(x + 2, y + 2, width - 4, height - 4), stroke=0, fill=1)
        # A black spot at the top shows the way up.
        canvas.setFillGray(0)
        canvas.circle(x + width / 2, y + 6, 2, stroke=0, fill=1)
        canvas.saveState()
        canvas.transform(1, 0, 0, -1, x + 4, y + height - 4)
        canvas.setFont("Helvetica", 3)
        canvas.drawString(0, 0, f"Card {number}")
        canvas.restoreState()
    cells = [layout.cell(index) for index in range(layout.columns * layout.rows)]
    xs = sorted({x + side for x, _ in cells for side in (0, width)})
    ys = sorted({y + side for _, y in cells for side in (0, height)})
    if style == "marks":
        canvas.lines([(x, y + d, x, y + 4 * d) for x in xs for y, d in ((ys[0], -1), (ys[-1], 1))])
        canvas.lines([(x + d, y, x + 4 * d, y) for y in ys for x, d in ((xs[0], -1), (xs[-1], 1))])
    elif style == "crosses":
        canvas.lines([line for x in xs for y in ys for line in ((x - 2, y, x + 2, y), (x, y - 2, x, y + 2))])
    elif style == "lines":
        canvas.lines([(x, 0, x, layout.page[1]) for x in xs] + [(0, y, layout.page[0], y) for y in ys])


def flattened(pdf, dpi=150):
    """Every page as one JPEG, as a scanner or an image editor writes it."""
    with pypdfium2.PdfDocument(pdf) as document:
        first, *rest = (page.render(scale=dpi / 72).to_pil().convert("RGB") for page in document)
    file = io.BytesIO()
    first.save(file, "PDF", resolution=dpi, save_all=True, append_images=rest, quality=90)
    return file.getvalue()


def rendered(path):
    """Two pixels to the millimetre."""
    with pypdfium2.PdfDocument(path) as document:
        return [page.render(scale=2 / MM).to_pil().convert("RGB") for page in document]


def at(image, x, y):
    return image.getpixel((int(2 * x), int(2 * y)))


def middles(image, size=(63, 88)):
    """The numbers of the cards in a centred, butted grid of three by three, as the page shows them."""
    x, y = image.width / 4, image.height / 4
    return [number_of(at(image, x + c * size[0], y + r * size[1])) for r in (-1, 0, 1) for c in (-1, 0, 1)]
