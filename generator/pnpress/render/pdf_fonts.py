"""Fonts in a PDF: text as kerned glyph codes, and a subset of the font that maps back to the text."""

import hashlib
import io
import re
from collections.abc import Sequence
from functools import cache

import pydyf
import uharfbuzz as hb

from pnpress.render.deflate import deflate
from pnpress.text.fonts import Font, Glyph, clusters
from pnpress.text.scripts import has_right_to_left

_UNUSED_TABLES = ("GSUB", "GPOS", "GDEF", "kern", "STAT", "COLR", "CPAL", "SVG ")
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


def add_stream(pdf: pydyf.PDF, data: bytes, **keys: object) -> bytes:
    """Adds a deflated stream, and gives its reference."""
    stream = pydyf.Stream([deflate(data)], {"Filter": "/FlateDecode", **keys})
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
        self._compounds: dict[int, tuple[Glyph, ...]] = {}
        self._operand, self._joined = cache(self._operand_for), cache(self._joined_for)
        self.dictionary = add_dictionary(pdf, Type="/Font", Subtype="/Type0", Encoding="/Identity-H")

    def show(self, text: str, size: float) -> str:
        operands = self[" "].join(map(self.__getitem__, text.split(" ")))
        return f"[<{_with_rises(operands, size) if '^' in operands else operands}>]TJ"

    def show_glyphs(self, glyphs: Sequence[Glyph], size: float, tracking: float) -> str:
        """The glyphs of one letter or syllable are drawn as one, so that every PDF reader finds its text."""
        joined = glyphs if tracking else [self._joined(tuple(cluster)) for cluster in clusters(glyphs)]
        return f"[<{_with_rises(''.join(map(self._operand, joined)), size)}>]TJ"

    def _joined_for(self, cluster: tuple[Glyph, ...]) -> Glyph:
        text = cluster[0].text
        if has_right_to_left(text):  # Readers turn such a line round character by character.
            text = text[::-1]
        if len(cluster) == 1:
            return cluster[0]._replace(text=text)
        new_id = self._font.face.glyph_count + len(self._compounds)
        self._compounds[new_id] = cluster
        return Glyph(new_id, text, sum(glyph.advance for glyph in cluster), 0, 0)

    def __missing__(self, word: str) -> str:
        operands = self[word] = "".join(map(self._operand, self._font.shape(word)))
        return operands

    def _operand_for(self, glyph: Glyph) -> str:
        code = self._codes.setdefault((glyph.id, glyph.text), len(self._codes))
        if code == len(self._widths):
            advance = self._font.shaper.get_glyph_h_advance(glyph.id)
            units = self._font.units
            advance = glyph.advance * units if glyph.id in self._compounds else advance
            self._widths.append(round(advance * 1000 / units))
        before = round(glyph.x_offset * 1000)
        after = self._widths[code] + before - round(glyph.advance * 1000)
        shown = (f">{-before}<" if before else "") + f"{code:04x}" + (f">{after}<" if after else "")
        # An accent set above or below its place; `show` turns this into a rise, which depends on size.
        return f"^{glyph.y_offset}^{shown}^0^" if glyph.y_offset else shown

    def embed(self) -> None:
        font, pdf = self._font, self._pdf
        used = sorted({glyph for glyph, _ in self._codes})
        as_filed = "glyf" in font.face.table_tags and not (font.is_thickened or self._compounds)
        data, renumbered = _subset(font, used) if as_filed else _redraw(font, used, self._compounds)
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


def _with_rises(operands: str, size: float) -> str:
    return re.sub(r"\^(.*?)\^", lambda rise: f">]TJ {float(rise[1]) * size:.2f} Ts[<", operands)


def _subset(font: Font, glyphs: list[int]) -> tuple[bytes, dict[int, int]]:
    request = hb.SubsetInput()
    request.glyph_set.update(glyphs)
    request.drop_table_tag_set.update(int.from_bytes(tag.encode()) for tag in _UNUSED_TABLES)
    request.flags = (
        hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    )
    plan = hb.SubsetPlan(font.face, request)
    return bytes(plan.execute().blob.data), dict(plan.old_to_new_glyph_mapping.items())


def _redraw(
    font: Font, glyphs: list[int], compounds: dict[int, tuple[Glyph, ...]]
) -> tuple[bytes, dict[int, int]]:
    """A small TrueType font, made anew for PostScript outlines, thickened strokes or compound glyphs."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.transformPen import TransformPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    outlines, advances = {}, []
    for glyph in glyphs:
        pen, x = TTGlyphPen(None), 0.0
        curves = Cu2QuPen(pen, font.units / 2000, reverse_direction="glyf" not in font.face.table_tags)
        alone = Glyph(glyph, "", font.shaper.get_glyph_h_advance(glyph) / font.units, 0, 0)
        for part in compounds.get(glyph, (alone,)):
            shift = (1, 0, 0, 1, (x + part.x_offset) * font.units, part.y_offset * font.units)
            font.shaper.draw_glyph_with_pen(part.id, TransformPen(curves, shift))
            x += part.advance
        outlines[f"g{glyph}" if glyph else ".notdef"] = pen.glyph()
        advances.append(max(0, round(x * font.units)))
    builder = FontBuilder(font.units, isTTF=True)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({})
    builder.setupGlyf(outlines)
    pairs = zip(outlines.items(), advances, strict=True)
    builder.setupHorizontalMetrics({name: (advance, outline.xMin) for (name, outline), advance in pairs})
    builder.setupHorizontalHeader()
    builder.setupPost(keepGlyphNames=False)
    builder.updateHead(created=3_000_000_000, modified=3_000_000_000)  # Fixed, so that builds are identical.
    builder.font.recalcTimestamp = False
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue(), {glyph: index for index, glyph in enumerate(glyphs)}
