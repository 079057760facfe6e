"""Writes laid-out pages to a PDF, on the sheets that were planned for them."""

import os
from typing import Any

import pydyf

from pnpress.documents.compose.composer import Composer
from pnpress.documents.weasy.layout import Layout
from pnpress.documents.weasy.painting import PrintedSide, SharedPages
from pnpress.sheets.pages import PageSide


def write_pdf(composer: Composer, layout: Layout, sides: list[PageSide], duplex: bool) -> bytes:
    pages = SharedPages(layout.pages)
    document = layout.document.copy(
        [PrintedSide(side, pages, marks=composer.spec.trim_marks) for side in sides]
    )
    document.metadata = type(document.metadata)(
        title=f"{composer.game.title}: {composer.title}",
        lang=composer.game.spec.language,
        generator="pnpress",
    )

    def add_print_hints(_: object, pdf: Any) -> None:
        edge = "/DuplexFlipLongEdge" if composer.options.flip == "long" else "/DuplexFlipShortEdge"
        hints = {"PrintScaling": "/None", "Duplex": edge if duplex else "/Simplex"}
        pdf.catalog["ViewerPreferences"].update(pydyf.Dictionary(hints))

    # Where fontTools subsets the fonts, it would otherwise stamp them with the time.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    pdf: bytes = document.write_pdf(finisher=add_print_hints, pdf_tags=True)
    return pdf
