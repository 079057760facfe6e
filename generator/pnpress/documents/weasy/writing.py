"""Writes laid-out pages to a PDF, on the sheets that were planned for them."""

import os
from collections.abc import Sequence
from typing import Any, Literal

from pnpress.documents.weasy.layout import Layout
from pnpress.documents.weasy.lettering import drawing_into
from pnpress.documents.weasy.on_screen import ScreenParts
from pnpress.documents.weasy.painting import PrintedSide, SharedPages
from pnpress.scene.model import Item
from pnpress.sheets.pages import PageSide


def write_pdf(
    layout: Layout,
    sides: Sequence[PageSide],
    *,
    title: str,
    language: str,
    duplex: Literal["long", "short"] | None = None,
    in_order: bool = True,
    label: Sequence[Item] = (),
) -> bytes:
    """Pages that are `in_order` get bookmarks, links and fields. `label` is drawn on the first side."""
    shared, screen = SharedPages(layout), ScreenParts(layout.pages, sides if in_order else ())
    printed = [PrintedSide(side, shared, () if number else label) for number, side in enumerate(sides)]
    for number, side in enumerate(printed):
        side.bookmarks += screen.bookmarks(number)
    document = layout.document.copy(printed)
    document.metadata = type(document.metadata)(title=title, lang=language, generator="pnpress")

    def finish(_: object, pdf: Any) -> None:
        layout.art.fill(pdf)
        screen.add_links(pdf)
        screen.add_fields(pdf)
        sided = f"/DuplexFlip{duplex.title()}Edge" if duplex else "/Simplex"
        pdf.catalog["ViewerPreferences"].update(PrintScaling="/None", Duplex=sided)

    # Where fontTools subsets the fonts, it would otherwise stamp them with the time.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    with drawing_into(layout.art):
        pdf: bytes = document.write_pdf(finisher=finish, pdf_tags=True)
    return pdf
