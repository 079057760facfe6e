"""Fonts in a PDF: text as kerned glyph codes, and a subset of the font that maps back to the text."""

import hashlib
import io
import re
from functools import cache

import pydyf
import uharfbuzz as hb
from isal import isal_zlib

from pnpress.text.fonts import Font, Glyph

_UNUSED_TABLES = ("GSUB", "GPOS", "GDEF", "kern", "STAT", "COLR", "CPAL", "SVG ")
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


def add_stream(pdf: pydyf.PDF, data: bytes, **keys: object) -> bytes:
    """Adds a deflated stream, and gives its reference."""
    stream = pydyf.Stream([isal_zlib.compress(data, 2)], {"Filter": "/FlateDecode", **keys})
    pdf.add_object(stream)
    return bytes(stream.reference)


def add_dictionary(pdf: pydyf.PDF, **keys: object) -> pydyf.Dictionary:
    dictionary = pydyf.Dictionary(keys)
    pdf.add_object(dictionary)
    return dictionary


class EmbeddedFont(dict[str, str]):
    """Maps each word, when first asked, to the inside of a `TJ` array."""

    def __init__(self, font: Font, pdf: pydyf.PDF) -> None:
        self._font, self._pdf = font, pdf
        self._codes: dict[tuple[int, str], int] = {(0, ""): 0}
        self._widths = [0]
        self._operand = cache(self._operand_for)
        self.dictionary = add_dictionary(pdf, Type="/Font", Subtype="/Type0", Encoding="/Identity-H")

    def show(self, text: str, size: float) -> str:
        operands = self[" "].join(map(self.__getitem__, text.split(" ")))
        if "^" in operands:
            operands = re.sub(r"\^(.*?)\^", lambda rise: f">]TJ {float(rise[1]) * size:.2f} Ts[<", operands)
        return f"[<{operands}>]TJ"

    def __missing__(self, word: str) -> str:
        operands = self[word] = "".join(map(self._operand, self._font.shape(word)))
        return operands

    def _operand_for(self, glyph: Glyph) -> str:
        code = self._codes.setdefault((glyph.id, glyph.text), len(self._codes))
        if code == len(self._widths):
            advance = self._font.shaper.get_glyph_h_advance(glyph.id)
            self._widths.append(round(advance * 1000 / self._font.units))
        before = round(glyph.x_offset * 1000)
        after = self._widths[code] + before - round(glyph.advance * 1000)
        shown = (f">{-before}<" if before else "") + f"{code:04x}" + (f">{after}<" if after else "")
        # An accent set above or below its place; `show` turns this into a rise, which depends on size.
        return f"^{glyph.y_offset}^{shown}^0^" if glyph.y_offset else shown

    def embed(self) -> None:
        font, pdf = self._font, self._pdf
        used = sorted({glyph for glyph, _ in self._codes})
        data, renumbered = (_subset if "glyf" in font.face.table_tags else _redraw)(font, used)
        tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(data).digest()[:6])
        name = f"/{tag}+{re.sub(r'[^A-Za-z0-9-]', '', font.name)}"
        extents = font.shaper.get_font_extents("ltr")
        ascent, descent = (
            round(value * 1000 / font.units) for value in (extents.ascender, extents.descender)
        )
        descriptor = add_dictionary(
            pdf,
            Type="/FontDescriptor",
            FontName=name,
            Flags=4,
            ItalicAngle=0,
            StemV=80,
            FontBBox=pydyf.Array([-500, descent, 2000, ascent]),
            Ascent=ascent,
            Descent=descent,
            CapHeight=round(font.cap_height * 1000),
            FontFile2=add_stream(pdf, data, Length1=len(data)),
        )
        glyphs = add_dictionary(
            pdf,
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            FontDescriptor=descriptor.reference,
            CIDSystemInfo="<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>",
            W=pydyf.Array([0, pydyf.Array(self._widths)]),
            CIDToGIDMap=add_stream(pdf, b"".join(renumbered[glyph].to_bytes(2) for glyph, _ in self._codes)),
        )
        self.dictionary.update(
            BaseFont=name,
            DescendantFonts=pydyf.Array([glyphs.reference]),
            ToUnicode=add_stream(pdf, self._cmap()),
        )

    def _cmap(self) -> bytes:
        entries = [
            f"<{code:04x}> <{text.replace(chr(0xA0), ' ').encode('utf-16-be', 'replace').hex()}>"
            for (_, text), code in self._codes.items()
            if code
        ]
        blocks = [entries[start : start + 100] for start in range(0, len(entries), 100)]
        body = "\n".join("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks)
        return _TO_UNICODE.format(body).encode()


def _subset(font: Font, glyphs: list[int]) -> tuple[bytes, dict[int, int]]:
    request = hb.SubsetInput()
    request.glyph_set.update(glyphs)
    request.drop_table_tag_set.update(int.from_bytes(tag.encode()) for tag in _UNUSED_TABLES)
    request.flags = (
        hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    )
    plan = hb.SubsetPlan(font.face, request)
    return bytes(plan.execute().blob.data), dict(plan.old_to_new_glyph_mapping.items())


def _redraw(font: Font, glyphs: list[int]) -> tuple[bytes, dict[int, int]]:
    """PostScript outlines as a small TrueType font, so that every font is embedded the one way."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    outlines = {}
    for glyph in glyphs:
        pen = TTGlyphPen(None)
        font.shaper.draw_glyph_with_pen(glyph, Cu2QuPen(pen, font.units / 2000, reverse_direction=True))
        outlines[f"g{glyph}" if glyph else ".notdef"] = pen.glyph()
    builder = FontBuilder(font.units, isTTF=True)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({})
    builder.setupGlyf(outlines)
    advances = map(font.shaper.get_glyph_h_advance, glyphs)
    pairs = zip(outlines.items(), advances, strict=True)
    builder.setupHorizontalMetrics({name: (advance, outline.xMin) for (name, outline), advance in pairs})
    builder.setupHorizontalHeader()
    builder.setupPost(keepGlyphNames=False)
    builder.updateHead(created=3_000_000_000, modified=3_000_000_000)  # Fixed, so that builds are identical.
    builder.font.recalcTimestamp = False
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue(), {glyph: index for index, glyph in enumerate(glyphs)}
