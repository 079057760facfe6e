"""A face's items as PDF drawing operators, and the resources that those name."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

import pydyf

from pnpress.art.bitmaps import Bitmap
from pnpress.render.batches.written import BatchObjects, CopiedResources, WrittenFace
from pnpress.render.pdf_colours import RGB, ColourModel
from pnpress.render.pdf_fonts import add_dictionary, add_stream
from pnpress.render.pdf_images import EmbeddedImage
from pnpress.render.pdf_resources import Resource, new_resource, resource_dictionary
from pnpress.render.pdf_text import TextWriter
from pnpress.render.shadows import shadow_picture
from pnpress.scene.colours import alpha, mix
from pnpress.scene.extents import extent
from pnpress.scene.geometry import rectangle
from pnpress.scene.model import (
    Box,
    Colour,
    Gradient,
    Group,
    Item,
    Mask,
    Matrix,
    Outline,
    Picture,
    Shadow,
    Shape,
    Stamp,
)
from pnpress.scene.runs import Run
from pnpress.text.fonts import Font, Glyph

_INLINE_UP_TO = 500  # Below this many bytes, a form's own overhead outweighs what it saves.
_LETTER_SIZE = 50
_WORDS_AND_SPACES = re.compile(" |[^ ]+")
_INK_STEPS = 16
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_EVERYWHERE = "[-30000 -30000 30000 30000]"


def numbers(values: Iterable[float], places: int = 3) -> str:
    return " ".join([f"{value:z.{places}f}".rstrip("0").rstrip(".") for value in values])


@lru_cache(maxsize=512)
def _path(outline: Outline) -> str:
    return " ".join([f"{numbers(values)} {verb}" if values else verb for verb, values in outline])


@lru_cache(maxsize=512)
def _transform(matrix: Matrix | None) -> str:
    return f"{numbers(matrix, 5)} cm " if matrix else ""


def _faded_by_mask(shape: Shape, gradient: Gradient) -> list[Item]:
    """A PDF's gradients are opaque, so the stops' alphas become a grey gradient that masks their colours."""
    opaque = gradient._replace(stops=tuple((at, colour[:7]) for at, colour in gradient.stops))
    greys = gradient._replace(
        stops=tuple((at, "#" + (colour[7:] or "ff") * 3) for at, colour in gradient.stops)
    )
    filled = shape._replace(fill=opaque, stroke=None, opacity=1)
    mask = Mask((Shape(rectangle((extent([filled]) or Box(0, 0, 0, 0)).grown(1)), greys),), luminosity=True)
    return [Group((filled,), opacity=shape.opacity, mask=mask), shape._replace(fill=None)]


def _steps(start: tuple[float, Colour], end: tuple[float, Colour]) -> list[tuple[float, Colour]]:
    """Inks blend otherwise than light does. In short steps, a gradient matches the pictures laid over it."""
    shares = [step / _INK_STEPS for step in range(_INK_STEPS + 1)]
    return [(start[0] + (end[0] - start[0]) * share, mix(end[1], share, start[1])) for share in shares]


class ContentWriter:
    def __init__(
        self, pdf: pydyf.PDF, colours: ColourModel, suffix: str = "", inline_up_to: int = _INLINE_UP_TO
    ) -> None:
        """`suffix` ends the name of every resource. A stamp longer than `inline_up_to` is stored once."""
        self._inline_up_to = inline_up_to
        self._pdf, self._colours, self._suffix = pdf, colours, suffix
        self._copied: dict[BatchObjects, CopiedResources] = {}
        self.images: dict[tuple[str, bool], EmbeddedImage] = {}
        self._stamps: dict[str, tuple[str, set[Resource]]] = {}
        self._shared: dict[object, Resource] = {}
        self._letter_steps: dict[object, dict[Glyph, tuple[Resource, str]]] = {}
        self._fill = lru_cache(maxsize=None)(self._fill_operator)
        self._word_edges = lru_cache(maxsize=4096)(self._edges_for)
        self.text = TextWriter(pdf, lambda colour: self._fill(colour, True), suffix)

    def write(self, items: Iterable[Item], used: set[Resource]) -> str:
        """Each item leaves the graphics state as it found it, but for the fill colour and font."""
        parts: list[str] = []
        runs = 0  # How many of the last parts are outlined runs: an outline goes under them all.
        for item in items:
            if isinstance(item, Run):
                if item.outline:
                    parts.insert(len(parts) - runs, self._letter_edges(item, *item.outline, used))
                    runs += 1
                else:
                    runs = 0
                shown = self.text.write(item, used)
                if len(item.colour) == 9:
                    shown = f"q {self._opacity(alpha(item.colour), 1, used)} {shown} Q"
                parts.append(shown)
                continue
            runs = 0
            if type(item) is WrittenFace:
                parts.append(self._written(item, used))
            elif isinstance(item, Stamp):
                operators, needs = self._stamps.get(item.digest) or self._stamp(item)
                used |= needs
                parts.append(operators)
            elif isinstance(item, Group):
                matrix = _transform(item.matrix)
                clip = f"{_path(item.clip)} W n" if item.clip else ""
                blended = item.opacity < 1 or item.mask
                inside = self._blended(item, used) if blended else self.write(item.items, used)
                parts.append(f"q {matrix}{clip}\n{inside}\nQ")
            elif isinstance(item, Shape):
                parts.append(self._shape(item, used))
            elif picture := shadow_picture(item) if isinstance(item, Shadow) else item:
                parts.append(self._picture(picture, used))
        return "\n".join(parts)

    def _written(self, face: WrittenFace, used: set[Resource]) -> str:
        if face.objects not in self._copied:
            self._copied[face.objects] = CopiedResources(face.objects, self._pdf, self._image_number)
        used.update(map(self._copied[face.objects].__getitem__, face.needs))
        return face.operators

    def _blended(self, group: Group, used: set[Resource]) -> str:
        """The items are first drawn together, so that they do not show through one another."""
        if not (box := extent(group.items)):
            return ""
        form = self._transparency_group(group.items, box)
        used.add(form)
        mask = self._soft_mask(group.mask, box, used) if group.mask else ""
        return f"{mask} {self._opacity(group.opacity, group.opacity, used)} {form.name} Do"

    def _transparency_group(self, items: Iterable[Item], box: Box) -> Resource:
        needs: set[Resource] = set()
        operators, (x, y, width, height) = self.write(items, needs), box.grown(1)
        corners = f"[{numbers((x, y, x + width, y + height))}]"
        if (key := (operators, corners)) not in self._shared:
            group = f"<</S/Transparency/I true/CS{self._colours.space}>>"
            self._shared[key] = self._form(operators, needs, BBox=corners, Group=group)
        return self._shared[key]

    def _form(self, operators: str, needs: set[Resource], **keys: str) -> Resource:
        resources = resource_dictionary(needs)
        add_stream(
            self._pdf, operators.encode(), Resources=resources, Type="/XObject", Subtype="/Form", **keys
        )
        return new_resource("XObject", len(self._pdf.objects) - 1, self._suffix)

    def _soft_mask(self, mask: Mask, box: Box, used: set[Resource]) -> str:
        form, kind = self._transparency_group(mask.items, box), "Luminosity" if mask.luminosity else "Alpha"
        return f"{self._resource('ExtGState', used, SMask=f'<</S/{kind}/G {form.number} 0 R>>').name} gs"

    def _opacity(self, fill: float, stroke: float, used: set[Resource]) -> str:
        if fill == stroke == 1:
            return ""
        return f"{self._resource('ExtGState', used, ca=numbers([fill]), CA=numbers([stroke])).name} gs"

    def _stamp(self, stamp: Stamp) -> tuple[str, set[Resource]]:
        needs: set[Resource] = set()
        operators = self.write(stamp.items, needs)
        if len(operators) > self._inline_up_to:
            form = self._form(operators, needs, BBox=_EVERYWHERE)
            operators, needs = f"{form.name} Do", {form}
        self._stamps[stamp.digest] = operators, needs
        return operators, needs

    def _fill_operator(self, colour: Colour, text: bool = False) -> str:
        """The operator that sets the fill colour. In upper case, it sets the stroke colour."""
        return f"{numbers(self._colours.components(colour, text=text), 4)} {self._colours.fill_operator}"

    def _letter_edges(self, run: Run, colour: Colour, width: float, used: set[Resource]) -> str:
        """A text's outline. It is drawn as shapes, so that a search finds the words only once."""
        if alpha(colour) < 1:  # As one shape, so that letters do not show through one another.
            curves = run.font.outline(run.glyphs, run.x, run.y, run.size, run.tracking)
            return self._shape(Shape(curves, None, colour, 2 * width, join="round"), used)
        # Each letter is stored once, since a deck's names repeat the same few thousands of times.
        scale = run.size / _LETTER_SIZE
        style = (run.font, round(2 * width / scale, 1), run.tracking / scale)
        if run.shaped is None:
            words = [self._word_edges(word, *style) for word in _WORDS_AND_SPACES.findall(run.text)]
        else:
            words = [self._edges_for(run.shaped, *style)]
        for forms, _ in words:
            used |= forms
        start = f"q {self._fill(colour).upper()} {scale:.5f} 0 0 {scale:.5f} {run.x:z.2f} {run.y:z.2f} cm "
        return f"{start}{''.join([steps for _, steps in words])}Q"

    def _edges_for(
        self, text: str | Iterable[Glyph], font: Font, width: float, tracking: float
    ) -> tuple[set[Resource], str]:
        """The outlines of a word's letters, and operators that draw them."""
        known = self._letter_steps.setdefault((font, width, tracking), {})
        letters = [
            known.get(glyph) or known.setdefault(glyph, self._letter_step(glyph, font, width, tracking))
            for glyph in (font.shape(text) if isinstance(text, str) else text)
        ]
        return {form for form, _ in letters}, "".join([step for _, step in letters])

    def _letter_step(self, glyph: Glyph, font: Font, width: float, tracking: float) -> tuple[Resource, str]:
        """A letter's outline, in whatever the stroke colour is, and operators that draw it and move on."""
        if (key := (font, glyph.id, glyph.x_offset, glyph.y_offset, width)) not in self._shared:
            path = _path(font.outline([glyph], 0, 0, _LETTER_SIZE))
            self._shared[key] = self._form(path and f"{width} w 1 j {path} S", set(), BBox=_EVERYWHERE)
        form = self._shared[key]
        return form, f"{form.name} Do 1 0 0 1 {numbers([glyph.advance * _LETTER_SIZE + tracking])} 0 cm "

    def _shape(self, shape: Shape, used: set[Resource]) -> str:
        if not shape.outline or not (shape.fill or shape.stroke):
            return ""
        path, star, parts = _path(shape.outline), "*" * shape.even_odd, ["q"]
        if isinstance(shape.fill, Gradient) and any(alpha(colour) < 1 for _, colour in shape.fill.stops):
            return self.write(_faded_by_mask(shape, shape.fill), used)
        fill_alpha = alpha(shape.fill) if isinstance(shape.fill, str) else 1
        stroke_alpha = alpha(shape.stroke) if shape.stroke else fill_alpha
        if state := self._opacity(shape.opacity * fill_alpha, shape.opacity * stroke_alpha, used):
            parts.append(state)
        if shape.stroke and isinstance(shape.fill, str) and min(fill_alpha, stroke_alpha) < 1:
            # Viewers differ on whether a fill shows through its own stroke, unless they are painted apart.
            return self.write([shape._replace(stroke=None), shape._replace(fill=None)], used)
        if isinstance(shape.fill, Gradient):
            matrix = _transform(shape.fill.matrix)
            parts.append(f"q {path} W{star} n {matrix}{self._shading(shape.fill, used).name} sh Q")
        if shape.stroke:
            pen = f"{numbers([shape.stroke_width])} w {_CAPS[shape.cap]} J {_JOINS[shape.join]} j 4 M"
            dash = f" [{numbers(shape.dash)}] 0 d" if any(shape.dash) else ""
            parts.append(f"{self._fill(shape.stroke).upper()} {pen}{dash}")
        if isinstance(shape.fill, str):
            parts.append(f"{self._fill(shape.fill, shape.fine)} {path} {'B' if shape.stroke else 'f'}{star}")
        elif shape.stroke:
            parts.append(f"{path} S")
        return " ".join([*parts, "Q"])

    def _resource(self, kind: str, used: set[Resource], **keys: object) -> Resource:
        key = (kind, *keys.items())
        if key not in self._shared:
            self._shared[key] = new_resource(kind, add_dictionary(self._pdf, **keys).number, self._suffix)
        used.add(self._shared[key])
        return self._shared[key]

    def _shading(self, gradient: Gradient, used: set[Resource]) -> Resource:
        stops = [(0, gradient.stops[0][1]), *gradient.stops, (1, gradient.stops[-1][1])]
        spans = [(first, second) for first, second in pairwise(stops) if second[0] > first[0]]
        if self._colours.space != RGB.space:
            spans = [step for span in spans for step in pairwise(_steps(*span))]
        blends = "".join(
            f"<</FunctionType 2/Domain[0 1]/N 1/C0[{numbers(self._colours.components(start))}]"
            f"/C1[{numbers(self._colours.components(end))}]>>"
            for (_, start), (_, end) in spans
        )
        bounds = numbers([end for _, (end, _) in spans[:-1]], 7)
        return self._resource(
            "Shading",
            used,
            ShadingType=2 if len(gradient.coordinates) == 4 else 3,
            ColorSpace=self._colours.space,
            Coords=f"[{numbers(gradient.coordinates, 4)}]",
            Extend="[true true]",
            Function=f"<</FunctionType 3/Domain[0 1]/Functions[{blends}]"
            f"/Bounds[{bounds}]/Encode[{'0 1 ' * len(spans)}]>>",
        )

    def _picture(self, picture: Picture, used: set[Resource]) -> str:
        bitmap, box = picture
        number = self._image_number(bitmap, max(box.width / bitmap.width, box.height / bitmap.height))
        resource = new_resource("XObject", number, self._suffix)
        used.add(resource)
        return f"q {numbers((box.width, 0, 0, -box.height, box.x, box.bottom))} cm {resource.name} Do Q"

    def _image_number(self, bitmap: Bitmap, scale: float) -> int:
        """The number of the picture's object, which will be sharp enough to draw at this scale."""
        key = (bitmap.digest, bitmap.faded)
        if key not in self.images:
            self.images[key] = EmbeddedImage(bitmap, pydyf.Stream())
            self._pdf.add_object(self.images[key].stream)
        image = self.images[key]
        image.scale = max(image.scale, scale)
        return int(image.stream.number)
