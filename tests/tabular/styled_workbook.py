"""A workbook with every kind of styled cell. styled.ods and styled.xls are LibreOffice's copies of it.

To make them again, run this file in its folder, and then for each of `ods` and `xls`:

    soffice --headless --convert-to ods styled.xlsx
"""

import io
from pathlib import Path

import openpyxl
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as Floating
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, OneCellAnchor
from openpyxl.drawing.xdr import XDRPositiveSize2D
from openpyxl.styles import Font
from PIL import Image

POINT = 12_700


def png(colour):
    saved = io.BytesIO()
    Image.new("RGB", (8, 8), colour).save(saved, "PNG")
    return saved.getvalue()


def run(text, **font):
    return TextBlock(InlineFont(**font), text)


def styled_workbook():
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.title = "Cards"
    for row in [
        ["Name", "Count", "Text", "Art"],
        ["Cod", 1200, CellRichText("Draw ", run("two", b=True), ", then ", run("stop", i=True), ".")],
        ["Eel", 0, CellRichText("Deal ", run("3", strike=True), "2 damage.")],
        [
            "Net",
            "=1+1",
            CellRichText("2", run("3", vertAlign="superscript"), " H", run("2", vertAlign="subscript")),
        ],
        ["Kay", True, CellRichText("🔥 ", run("Burn", color="FFFF0000"), " it ", run("all", u="single"))],
        ["Ray", 0.25, "Hidden"],
        [None, 1, "Second half"],
    ]:
        sheet.append(row)
    for cell, code in {"B2": "#,##0", "B3": "0;-0;", "A5": '"Sir "@', "B6": "0%", "C6": ";;;"}.items():
        sheet[cell].number_format = code
    sheet["A2"].font = Font(b=True, color="FF0000FF")
    sheet["A3"].font = Font(strike=True)
    sheet.merge_cells("A6:A7")
    for line in range(1, 8):
        sheet.row_dimensions[line].height = 40
    # The second picture starts two points above its row, as one that is dragged into place may.
    for colour, row, offset in (("red", 1, 2), ("blue", 2, 38)):
        picture = Floating(io.BytesIO(png(colour)))
        corner = AnchorMarker(col=3, row=row, rowOff=offset * POINT)
        picture.anchor = OneCellAnchor(corner, XDRPositiveSize2D(30 * POINT, 30 * POINT))
        sheet.add_image(picture)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


if __name__ == "__main__":
    Path("styled.xlsx").write_bytes(styled_workbook())
