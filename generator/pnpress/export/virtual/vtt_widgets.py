"""The widgets of virtualtabletop.io that make a deck, a supply of tokens, a board or a booklet."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from pnpress.core.labels import Labels
from pnpress.core.names import slug
from pnpress.export.virtual.kinds import back_on_table, has_supplies, kind_of
from pnpress.game.editions import printed_value
from pnpress.kit.drawn_decks import DrawnDeck
from pnpress.scene.model import Box, Piece

Widget = dict[str, Any]
TABLE = Box(0, 0, 1600, 1000)
HAND = "hand"
FIXED = {"movable": False, "clickable": False}
TRAY = "background: #ffffff1f; border-color: #ffffff55"
BACK, FRONT = 0, 1
_LAYERS = {"board": -6, "page": -5, "tile": -2, "card": 0, "token": 2}
_RIM = 4  # Between a holder's edge and its cards.
_LABEL, _BUTTON, _LEAST_BUTTON_WIDTH, _TYPE_SIZE = 18, 26, 54, 13
_LETTER_WIDTH = 0.48  # Of the type size, on average. A long translation is set smaller.
_BOOKLET_SIDE = 108
_ENLARGED = {"card": 500, "tile": 500, "token": 220, "page": 900}  # Under the pointer, in pixels.
_BUTTON_LOOK = "--wcMain: #f4efe2; --wcFont: #1d2a24; --wcBorder: #d5ccb4; border-width: 1px"


class Sheet(NamedTuple):
    """A document's page, and its size in points."""

    image: str
    width: float
    height: float


class Booklet(NamedTuple):
    title: str
    sheets: Sequence[Sheet]
    is_board: bool
    """Whether pieces stand on its pages, as on a track."""


class Block(NamedTuple):
    """Widgets that lie together. They are made only once the block's top left corner is known."""

    width: float
    height: float
    widgets: Callable[[float, float], Iterator[Widget]]


class Blocks:
    """`scale` is pixels to a point. `images` has an address for each face's look."""

    def __init__(self, images: Mapping[str, str], scale: float, full_scale: float, say: Labels) -> None:
        self._images, self._scale, self._say = images, scale, say
        # Buttons and labels keep their size until the table is very crowded.
        self.unit = min(1, 2 * scale / full_scale)

    def supplies(self, key: str, drawn: DrawnDeck) -> list[Block]:
        if has_supplies(drawn):
            return [self._tokens(key, drawn, number) for number in range(len(drawn.pieces))]
        return [self._draw_pile(key, drawn)]

    def boards(self, key: str, drawn: DrawnDeck) -> list[Block]:
        copies = [piece for piece in drawn.pieces for _ in range(piece.card.count)]
        blocks = []
        for number, piece in enumerate(copies, 1):
            faces = [self._images[face.look] for face in (piece.front, piece.back) if face]
            blocks.append(self.board(f"{key}-{number}", faces, drawn.deck.width, drawn.deck.height))
        return blocks

    def board(self, key: str, images: Sequence[str], across: float, down: float) -> Block:
        """It cannot be dragged, or turned over by a stray click."""
        width, height = across * self._scale, down * self._scale
        faces = [{"image": image} for image in dict.fromkeys(images)]

        def widgets(x: float, y: float) -> Iterator[Widget]:
            yield {"id": key, **_box(x, y, width, height), **FIXED, "layer": _LAYERS["board"], "faces": faces}
            if faces[1:]:
                turn = [{"func": "FLIP", "collection": [key]}]
                yield from self._buttons(key, {"Turn over": turn}, x, y + height, min(width, 80 * self.unit))

        return Block(width, height + bool(faces[1:]) * _BUTTON * self.unit, widgets)

    def booklet(self, key: str, booklet: Booklet) -> Block:
        """Readable under the pointer. A click turns the page, and a button lays it out to play on."""
        side, first = _BOOKLET_SIDE * self.unit, booklet.sheets[0]
        shrink = side / max(first.width, first.height)
        width, height = first.width * shrink, first.height * shrink
        true_size = first.width * self._scale, first.height * self._scale
        at_right = max(0, TABLE.width - true_size[0] - side), max(0, TABLE.height - true_size[1]) / 2
        copy = {**_box(*at_right, *true_size), "layer": _LAYERS["page"], "copyOf": key}
        copy |= {"movable": True, "clickable": False, "enlarge": False}
        routines: dict[str, list[Widget]] = {
            "Lay out": [{"func": "CLONE", "source": [key], "properties": copy}],
            "Clear": [{"func": "SELECT", "property": "copyOf", "value": key}, {"func": "DELETE"}],
        }

        def widgets(x: float, y: float) -> Iterator[Widget]:
            top = y + _LABEL * self.unit
            yield self._label(f"{key}-label", booklet.title, x, y, side)
            yield {
                "id": key,
                **_box(x + (side - width) / 2, top + (side - height) / 2, width, height),
                "movable": False,
                "enlarge": round(_ENLARGED["page"] / side, 2),
                "faces": [{"image": sheet.image} for sheet in booklet.sheets],
            }
            yield from self._buttons(key, routines, x, top + side, side)

        return Block(side, side + (_LABEL + _BUTTON) * self.unit, widgets)

    def _draw_pile(self, key: str, drawn: DrawnDeck) -> Block:
        """A shuffled pile with its buttons, and for cards a discard pile beside it."""
        draw, discard, is_cards = f"{key}-draw", f"{key}-discard", kind_of(drawn.deck) == "card"
        routines = _routines(draw, discard if is_cards else None)
        across, down = (length + 2 * _RIM for length in self._size(drawn))
        trays = 2 * across + _RIM if is_cards else across
        width = max(trays, len(routines) * _LEAST_BUTTON_WIDTH * self.unit)

        def widgets(x: float, y: float) -> Iterator[Widget]:
            left, top = x + (width - trays) / 2, y + _LABEL * self.unit
            holder = {"type": "holder", "css": TRAY, "dropTarget": {"type": "card"}}
            yield self._label(f"{key}-label", drawn.deck.title, x, y, width)
            yield {
                **{"id": draw, **holder, **_box(left, top, across, down), "onEnter": {"activeFace": BACK}},
                "gameStartRoutine": [{"func": "SHUFFLE", "holder": draw}],
            }
            yield self._deck(key, drawn) | {"parent": draw}
            yield from self._pile(
                key, drawn, range(len(drawn.pieces)), {"parent": draw, "x": _RIM, "y": _RIM}, BACK
            )
            if is_cards:
                beside = left + across + _RIM
                yield {
                    "id": discard,
                    **holder,
                    **_box(beside, top, across, down),
                    "onEnter": {"activeFace": FRONT},
                }
                word = self._label(
                    f"{discard}-label", self._say("Discard"), beside, top + down / 2 - _LABEL / 2, across
                )
                yield word | {"layer": -4}
            yield from self._buttons(key, routines, x, top + down, width)

        return Block(width, down + (_LABEL + _BUTTON) * self.unit, widgets)

    def _tokens(self, key: str, drawn: DrawnDeck, number: int) -> Block:
        """All the copies of one design, face up."""

        def widgets(x: float, y: float) -> Iterator[Widget]:
            if number == 0:
                yield self._deck(key, drawn)
            yield from self._pile(key, drawn, [number], {"x": round(x, 1), "y": round(y, 1)}, FRONT)

        return Block(*self._size(drawn), widgets)

    def _size(self, drawn: DrawnDeck) -> tuple[float, float]:
        return round(drawn.deck.width * self._scale, 1), round(drawn.deck.height * self._scale, 1)

    def _handle(self, drawn: DrawnDeck) -> Widget:
        """The disc that counts a pile, and drags it whole. It stands off a small piece, or would hide it."""
        size, offset = (28, 4) if min(self._size(drawn)) > 70 else (16, 10)
        return {"handleSize": size * self.unit, "handleOffset": offset * self.unit}

    def _deck(self, key: str, drawn: DrawnDeck) -> Widget:
        """What each design looks like. It is no part of the table that players see."""
        (width, height), kind = self._size(drawn), kind_of(drawn.deck)

        def design(piece: Piece) -> Widget:
            back = back_on_table(piece)
            name = printed_value(piece.deck, piece.card, "name")
            return {"name": name, "front": self._images[piece.front.look], "back": self._images[back.look]}

        picture = {"type": "image", **_box(0, 0, width, height), "color": "transparent"}
        return {
            "id": f"{key}-deck",
            "type": "deck",
            "cardDefaults": {
                **{"width": width, "height": height, "layer": _LAYERS[kind]},
                "enlarge": round(_ENLARGED[kind] / max(width, height, 1), 2),
                # Pieces pile up only where this is the same, so a token never joins the card under it.
                "onPileCreation": {"kind": kind, **self._handle(drawn)},
            },
            "cardTypes": {str(number): design(piece) for number, piece in enumerate(drawn.pieces, 1)},
            "faceTemplates": [
                {"objects": [picture | {"dynamicProperties": {"value": side}}]} for side in ("back", "front")
            ],
        }

    def _pile(
        self, key: str, drawn: DrawnDeck, designs: Sequence[int], place: Widget, face: int
    ) -> Iterator[Widget]:
        copies = [(each + 1, copy + 1) for each in designs for copy in range(drawn.pieces[each].card.count)]
        if copies[1:]:
            pile, (width, height) = f"{key}-pile-{designs[0] + 1}", self._size(drawn)
            yield {
                "id": pile,
                "type": "pile",
                "width": width,
                "height": height,
                **self._handle(drawn),
                **place,
            }
            place = {"parent": pile}
        for z, (design, copy) in enumerate(copies, 1):
            card = {
                "type": "card",
                "deck": f"{key}-deck",
                "cardType": str(design),
                "activeFace": face,
                "z": z,
            }
            yield {"id": f"{key}-{design}-{copy}", **card, **place}

    def _label(self, key: str, text: str, x: float, y: float, width: float) -> Widget:
        look = (
            f"color: #f4efe2; font-size: {_TYPE_SIZE * self.unit:.1f}px; text-align: center; "
            "overflow: hidden; white-space: nowrap; text-overflow: ellipsis"
        )
        return {
            "id": key,
            **_box(x, y, width, _LABEL * self.unit),
            **FIXED,
            "layer": -3,
            "text": text,
            "css": look,
        }

    def _buttons(
        self, key: str, routines: Mapping[str, list[Widget]], x: float, y: float, width: float
    ) -> Iterator[Widget]:
        """A row of them, each with its English words and what it does."""
        each, unit = width / len(routines), self.unit
        for index, (english, routine) in enumerate(routines.items()):
            text = self._say(english)
            size = min((_TYPE_SIZE - 2) * unit, (each - 6 * unit) / (_LETTER_WIDTH * len(text)))
            yield {
                **{
                    "id": f"{key}-{slug(english)}-button",
                    "type": "button",
                    "text": text,
                    "clickRoutine": routine,
                },
                **_box(x + index * each + unit, y + 3 * unit, each - 2 * unit, (_BUTTON - 3) * unit),
                "borderRadius": 4,
                "css": f"{_BUTTON_LOOK}; font-size: {size:.1f}px",
            }


def _routines(draw: str, discard: str | None) -> dict[str, list[Widget]]:
    shuffle: list[Widget] = [
        {"func": "FLIP", "holder": draw, "face": BACK},
        {"func": "SHUFFLE", "holder": draw},
    ]
    recall = [{"func": "RECALL", "holder": draw}, *shuffle]
    if not discard:
        return {"Shuffle": shuffle, "Recall": recall}
    return {
        "Draw": [{"func": "MOVE", "from": draw, "to": HAND, "count": 1}],
        "Deal": [
            {"func": "SELECT", "type": "seat", "property": "player", "relation": "!=", "value": ""},
            {"func": "GET", "property": "id", "aggregation": "array", "variable": "seats"},
            {"func": "MOVE", "from": draw, "to": "${seats}", "count": 1},
        ],
        "Reshuffle": [{"func": "MOVE", "from": discard, "to": draw, "count": "all"}, *shuffle],
        "Recall": recall,
    }


def _box(x: float, y: float, width: float, height: float) -> Widget:
    return {"x": round(x, 1), "y": round(y, 1), "width": round(width, 1), "height": round(height, 1)}
