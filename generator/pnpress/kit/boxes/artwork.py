"""What is printed on a box: its art or a card's back on the front, and colours and type all round."""

from collections import Counter
from collections.abc import Mapping, Sequence

from pnpress.art.pictures import Art
from pnpress.core.units import MM
from pnpress.game.editions import labels_of
from pnpress.game.model import Game
from pnpress.kit.boxes.cover import cover_face
from pnpress.kit.boxes.lettering import Letterer
from pnpress.kit.boxes.options import BoxOptions
from pnpress.kit.boxes.packing import PackedBox
from pnpress.kit.drawn_decks import DrawnDeck
from pnpress.render.raster import centred, rasterise
from pnpress.scene.colours import WHITE, Palette, contrast, luminance, mix
from pnpress.scene.geometry import compose, polyline, rectangle, rotation, translation
from pnpress.scene.looks import face_stamp
from pnpress.scene.low_ink import on_white
from pnpress.scene.model import Box, Colour, Face, Group, Item, Piece, Shape

_POKER = 65.5 * MM, 90.9 * MM  # The panel that the lengths below were chosen for.
_FAN = (-13, 13, 0)
_MOST_ROWS = 6
_GUIDE = "#55555a"
_GLUE_HATCH = 2.5 * MM


class BoxArtist:
    def __init__(
        self,
        game: Game,
        box: PackedBox,
        decks: Mapping[str, DrawnDeck],
        letterer: Letterer,
        options: BoxOptions,
        art: Art | None,
    ) -> None:
        self._game, self._box, self._decks, self._options = game, box, decks, options
        self._name, self._low_ink = options.title, options.low_ink
        self._net, self._set = box.net, letterer.set
        self._unit = MM * min(box.size[0] / _POKER[0], box.size[1] / _POKER[1])
        self._lead = decks[max(box.lots, key=lambda lot: lot.cards).deck]
        self._back = _commonest_back(self._lead.pieces)
        named = Palette(game).named
        self._ink, self._paper, accent = named["ink"], named["paper"], named["accent"]
        self._cover = art and cover_face(art, *box.size[:2], accent, self._low_ink)
        if self._low_ink:
            self._ground = self._paper = WHITE
            self._ink = on_white(self._ink, "#000000")
            self._light = self._ink
            self._trim = self._heading = self._title = on_white(accent, self._ink)
            return
        if self._cover:
            self._ground = _edge_colour(self._cover, -MM, lightness=0.15)
        else:
            self._ground = _edge_colour(self._back, MM) if self._back else accent
        self._light = self._title = _readable(self._ground, self._paper, self._ink)
        self._trim = accent if contrast(accent, self._ground) > 2 else mix(self._light, 0.45, self._ground)
        self._ink = _readable(self._paper, self._ink)
        self._heading = _readable(self._paper, self._ground, accent, self._ink)

    def draw(self) -> list[Item]:
        """In the net's coordinates, with its cut and fold lines."""
        panels, cut = self._net.panels, polyline(self._net.cut, closed=True)
        # Dust flaps show when the box is open. What is glued, or hidden for good, stays bare paper.
        bare = [name for name, panel in panels.items() if panel.glued or "foot" in name]
        items: list[Item] = [Shape(cut, self._ground)]
        items += [Shape(polyline(panels[name].points, closed=True), WHITE) for name in bare]
        for name, turn, paint in (
            ("front", 0, self._front),
            ("rear", 0, self._rear),
            ("left", -90, self._side),
            ("right", 90, self._side),
            ("lid", 0, self._lid),
            ("base", 0, self._base),
            ("seam", 90, self._glue),
            ("inner base", 0, self._glue),
        ):
            box = panels[name].box
            width, height = (box.height, box.width) if turn else box[2:]
            middle = translation(box.x + box.width / 2, box.y + box.height / 2)
            matrix = compose(compose(translation(-width / 2, -height / 2), rotation(turn)), middle)
            painted = Group(tuple(paint(Box(0, 0, width, height))), matrix)
            items.append(Group((painted,), clip=polyline(panels[name].points, closed=True)))
        crease = mix(WHITE, 0.6, self._ground) if luminance(self._ground) < 0.25 else _GUIDE
        items += [fold_line(edge, crease) for edge in self._net.folds]
        return [*items, cut_line(self._net.cut, closed=True)]

    def _front(self, panel: Box) -> list[Item]:
        if self._cover:
            return [face_stamp(self._cover), *(self._title_band(panel) if self._options.title_on_art else ())]
        # A card's back shows the game's title, and so would contradict any other.
        if self._back and self._name == self._game.title:
            return [Group((face_stamp(self._back),), centred(self._back, panel, turn=-self._lead.turn))]
        u = self._unit
        title = Box(8 * u, 9 * u, panel.width - 16 * u, 22 * u)
        return [
            Shape(rectangle(panel.grown(-4 * u), 3 * u), None, self._trim, 1),
            *self._set(self._name, title, 10 * u, self._title, role="display"),
            *self._fan(Box(7 * u, 35 * u, panel.width - 14 * u, panel.height - 45 * u)),
        ]

    def _title_band(self, panel: Box) -> list[Item]:
        """Solid, so that the title reads over any picture."""
        u, subtitle = self._unit, self._options.subtitle
        tall = (15 + 4 * bool(subtitle)) * u
        band = Box(-u, panel.height - 7 * u - tall, panel.width + 2 * u, tall)
        title = Box(5 * u, band.y + 1.5 * u, panel.width - 10 * u, 12 * u)
        below = title._replace(y=title.bottom - 0.5 * u, height=4.5 * u)
        return [
            Shape(rectangle(band), self._ground, self._trim, 1),
            *self._set(self._name, title, 9 * u, self._title, role="display"),
            *self._set(subtitle, below, 3 * u, self._light, optional=True),
        ]

    def _rear(self, panel: Box) -> list[Item]:
        u, spec = self._unit, self._game.spec
        rows = min(len(self._box.lots), _MOST_ROWS)
        small_print = Box(5 * u, panel.height - 10 * u, panel.width - 10 * u, 8 * u)
        credits = self._set(spec.credits, small_print, 2 * u, self._light, optional=True)
        tall = (12.5 + 4.2 * rows + 3.5 * bool(self._options.subtitle)) * u
        bottom = small_print.y - u if credits else panel.height - 5 * u
        plate = Box(5 * u, bottom - tall, panel.width - 10 * u, tall)
        top = self._net.notch + 2.5 * u
        inner = plate.grown(-3 * u)
        contents = Box(inner.x, plate.bottom - (2 + 4.2 * rows) * u, inner.width, 4.2 * rows * u)
        title = inner._replace(y=plate.y + 2 * u, height=7 * u)
        return [
            *self._fan(Box(4 * u, top, panel.width - 8 * u, plate.y - 2.5 * u - top)),
            Shape(rectangle(plate, 2 * u), self._paper, self._trim, 0.8),
            *self._set(self._name, title, 6.2 * u, self._heading, role="display"),
            *self._set(
                self._options.subtitle,
                inner._replace(y=title.bottom, height=3.5 * u),
                2.7 * u,
                self._ink,
                optional=True,
            ),
            *self._contents(contents),
            *credits,
        ]

    def _contents(self, area: Box) -> list[Item]:
        size, lines, say = 2.9 * self._unit, [], labels_of(self._game)
        for lot in self._box.lots:
            drawn = self._decks[lot.deck]
            count = f"{lot.cards:,}"
            if lot.cards != drawn.copies:
                count = say("{part} of {parts}", part=count, parts=f"{drawn.copies:,}")
            title = say("Cards") if drawn.deck.title == self._game.title else drawn.deck.title
            lines.append((title, count))
        if len(lines) > _MOST_ROWS:
            text = " · ".join(f"{title}\u00a0{count}" for title, count in lines)
            return self._set(text, area, size, self._ink)
        items: list[Item] = []
        for index, (title, count) in enumerate(lines):
            height = area.height / len(lines)
            row = area._replace(y=area.y + index * height, height=height)
            rule = polyline([(row.x, row.y), (row.right, row.y)])
            figures = row.width * (0.36 if " " in count else 0.18)
            items.append(Shape(rule, None, mix(self._ink, 0.25, self._paper), 0.4))
            items += self._set(title, row._replace(width=row.width - figures), size, self._ink, align="left")
            right = row._replace(x=row.right - figures, width=figures)
            items += self._set(count, right, size, self._ink, bold=True, align="right")
        return items

    def _fan(self, area: Box) -> list[Item]:
        """A hand of the box's cards, the middle one on top."""
        faces = _samples([self._decks[lot.deck] for lot in self._box.lots], len(_FAN))
        width, height = faces[0].width, faces[0].height
        scale = min(area.height / (height + 0.16 * width), area.width / (2.3 * width + 0.23 * height))
        items: list[Item] = []
        for face, turn in zip(
            reversed(faces), _FAN[-len(faces) :] if len(faces) != 2 else (8, -8), strict=True
        ):
            shift = turn / max(_FAN) * 0.65 * width * scale, (0.05 if turn else -0.05) * width * scale
            outline = rectangle(Box(0, 0, face.width, face.height), 3 * MM)
            edge = Shape(outline, None, _GUIDE if self._low_ink else self._light, 0.6 / scale)
            card = Group((Shape(outline, WHITE), face_stamp(face)), clip=outline)
            items.append(Group((card, edge), compose(centred(face, area, scale, turn), translation(*shift))))
        return items

    def _side(self, panel: Box) -> list[Item]:
        players = (self._game.spec.players or "").replace("..", "–").strip()
        say = labels_of(self._game)
        facts = [say.counted(self._box.cards, "{count} card", "{count} cards")]
        if players:
            facts.append(say("{count} player" if players == "1" else "{count} players", count=players))
        return self._banner(panel, self._name, " · ".join(facts))

    def _lid(self, panel: Box) -> list[Item]:
        return self._banner(panel, self._name, self._deck_titles())

    def _base(self, panel: Box) -> list[Item]:
        spec = self._game.spec
        version = labels_of(self._game)("Version {version}", version=spec.version) if spec.version else ""
        area = panel.grown(-min(4 * self._unit, panel.height / 6))
        texts = ["\n".join(filter(None, [self._name, spec.notice, version])), self._name]
        attempts = (self._set(text, area, 2.4 * self._unit, self._light, optional=True) for text in texts)
        return next(filter(None, attempts), [])

    def _deck_titles(self) -> str:
        titles = [self._decks[lot.deck].deck.title for lot in self._box.lots]
        return "" if titles == [self._game.title] else " · ".join(titles)

    def _banner(self, panel: Box, title: str, line: str) -> list[Item]:
        """A title and a line under it, framed; on a thin box, the title alone."""
        u = self._unit
        if panel.height < 14 * MM:
            area = Box(4 * u, 1.2 * MM, panel.width - 8 * u, panel.height - 2.4 * MM)
            return self._set(title, area, area.height * 0.8, self._title, role="display", optional=True)
        frame = panel.grown(-min(3.5 * u, panel.height / 9))
        inner = Box(frame.x + 3 * u, frame.y + u, frame.width - 6 * u, frame.height - 2 * u)
        small = min(5 * u, inner.height * 0.3)
        large = min((10 if self._low_ink else 13) * u, inner.height - small)
        top = inner.y + (inner.height - large - small) / 2
        below = inner._replace(y=top + large, height=small)
        second = self._set(line, below, small * 0.72, self._light, bold=True, optional=True)
        above = inner._replace(y=top if second else top + small / 2, height=large)
        return [
            # On white, a frame could be taken for a line to cut.
            Shape(rectangle(frame, 2 * u), None, None if self._low_ink else self._trim, 1),
            *self._set(title, above, large * 0.85, self._title, role="display", optional=True),
            *second,
        ]

    def _glue(self, panel: Box) -> list[Item]:
        starts = [step * _GLUE_HATCH for step in range(int((panel.width + panel.height) / _GLUE_HATCH) + 1)]
        hatch = tuple(part for x in starts for part in polyline([(x, 0), (x - panel.height, panel.height)]))
        tag = Box(panel.width / 2 - 6 * MM, panel.height / 2 - 2 * MM, 12 * MM, 4 * MM)
        return [
            Shape(hatch, None, "#c4c4c8", 0.3),
            Shape(rectangle(tag, MM), WHITE),
            *self._set(labels_of(self._game)("GLUE"), tag, 7, _GUIDE, bold=True),
        ]


def cut_line(points: Sequence[tuple[float, float]], closed: bool = False) -> Shape:
    return Shape(polyline(points, closed), None, "#000000", 0.6, join="round")


def fold_line(points: Sequence[tuple[float, float]], colour: Colour = _GUIDE) -> Shape:
    return Shape(polyline(points), None, colour, 0.45, (3, 2.5))


def _commonest_back(pieces: Sequence[Piece]) -> Face | None:
    backs = {piece.back.look: piece.back for piece in pieces if piece.back}
    copies = Counter[str]()
    for piece in pieces:
        if piece.back:
            copies[piece.back.look] += piece.card.count
    return backs[copies.most_common(1)[0][0]] if backs else None


def _edge_colour(face: Face, bleed: float, lightness: float = 0.5) -> Colour:
    """A colour from round a face's edge, so that the box seems to carry on from it.

    `lightness` picks it, from 0 for the darkest to 1 for the lightest. Dark ones frame a picture best.
    """
    image = rasterise(face, dpi=24, bleed=bleed)
    width, height = image.size
    strips = (
        (0, 0, width, 1),
        (0, height - 1, width, height),
        (0, 0, 1, height),
        (width - 1, 0, width, height),
    )
    data = b"".join(image.crop(strip).tobytes() for strip in strips)
    colours = sorted((f"#{data[at : at + 3].hex()}" for at in range(0, len(data), 3)), key=luminance)
    return colours[int(len(colours) * lightness)]


def _readable(ground: Colour, *choices: Colour) -> Colour:
    """The first choice that reads well on the ground, or else black or white."""
    plain = max(WHITE, "#000000", key=lambda colour: contrast(colour, ground))
    return next((colour for colour in choices if contrast(colour, ground) >= 4.5), plain)


def _samples(decks: Sequence[DrawnDeck], count: int) -> list[Face]:
    """Fronts from each deck in turn, spread through it, and all the same way up."""
    alike = [drawn for drawn in decks if drawn.turn == decks[0].turn]
    picks = [
        drawn.pieces[len(drawn.pieces) * step // count].front for step in range(count) for drawn in alike
    ]
    return list(dict.fromkeys(picks))[:count]
