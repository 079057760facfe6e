"""The editor's view of one card, as the JSON that the page draws its canvas and panels from."""

from collections.abc import Iterable
from contextlib import suppress

from pnpress.core.findings import Finding, GameError
from pnpress.core.units import MM
from pnpress.game.editions import printed_value
from pnpress.game.model import Card
from pnpress.layout.choosing import layout_paths
from pnpress.layout.files import CONTENTS, MergedLayer
from pnpress.layout.sides import Sides
from pnpress.preview.editing.canvas import Canvas, covered
from pnpress.preview.editing.hard_cards import hardest_cards
from pnpress.preview.editing.layout_text import Keys, Layers, is_hidden
from pnpress.preview.live.description import Json, describe_findings, type_colours
from pnpress.preview.live.pictures import LooseFaces
from pnpress.scene.layer_boxes import LayerBox
from pnpress.scene.model import Box
from pnpress.text.catalogue import catalogue

_MOST_COPIES_OUTLINED = 40


def describe_canvas(canvas: Canvas, faces: LooseFaces, known_faults: Iterable[Finding]) -> Json:
    """`known_faults` are from the last drawing of the whole deck."""
    deck, game = canvas.deck, canvas.game
    fonts = catalogue()["roles"] | game.spec.theme.fonts
    return {
        "deck": deck.name,
        "side": canvas.side,
        "hasBack": canvas.back_path is not None,
        "safe": round(canvas.layout.safe / MM, 2),
        "card": _card(canvas, canvas.card, canvas.drawn, faces),
        "samples": [
            {**_card(canvas, card, canvas.draw(card), faces), "reasons": reasons}
            for card, reasons in hardest_cards(deck, _sharing_the_layout(canvas), known_faults)
        ],
        "layers": _layers(canvas, canvas.layers, ("layers",)),
        "findings": describe_findings(game, canvas.layout.findings),
        "colours": list(canvas.resources.palette.named.items()),
        "types": type_colours(game, deck),
        "typesDeclared": bool(deck.spec.types),
        "fonts": [[role, font if isinstance(font, str) else font.regular] for role, font in fonts.items()],
    }


def _sharing_the_layout(canvas: Canvas) -> list[Card]:
    deck = canvas.deck
    cards = [card for card in deck.cards if card.count]
    if canvas.side == "back" or not any(spec.layout for spec in deck.spec.types.values()):
        return cards
    shared = set()
    for kind, card in {deck.value(card, "type"): card for card in cards}.items():
        with suppress(GameError):  # Another type's layout is missing, which the Findings view says.
            if layout_paths(canvas.game, deck, card)[0] == canvas.path:
                shared.add(kind)
    return [card for card in cards if deck.value(card, "type") in shared]


def _card(canvas: Canvas, card: Card, drawn: Sides, faces: LooseFaces) -> Json:
    return {
        "id": card.id,
        "name": printed_value(canvas.deck, card, "name") or card.id,
        "look": faces.add(drawn.faces[0]) if drawn.faces else None,
        "parts": len(drawn.faces),
        "findings": describe_findings(canvas.game, drawn.findings),
    }


def _layers(canvas: Canvas, layers: Layers, holder: Keys) -> list[Json]:
    return [_layer(canvas, layer, (*holder, name)) for name, layer in layers.items()]


def _layer(canvas: Canvas, layer: MergedLayer, keys: Keys) -> Json:
    drawn = canvas.boxes.get(keys, [])
    return {
        "keys": keys,
        "kind": next((key for key in CONTENTS if key in layer.values), layer.arrangement or "shape"),
        "hidden": is_hidden(layer),
        "values": {key: written.text for key, written in layer.values.items()},
        "own": [key for key, written in layer.values.items() if written.place.file == canvas.path],
        "shown": _shown(canvas, layer, keys),
        "boxes": [_in_mm(covered(each)) for each in drawn[:_MOST_COPIES_OUTLINED]],
        "rotate": drawn[0].rotate if drawn else 0,
        "painted": any(map(_is_painted, drawn)),
        "children": _layers(canvas, layer.children, (*keys, layer.arrangement or "")),
    }


def _is_painted(drawn: LayerBox) -> bool:
    return drawn.outline is not None or drawn.source.kind in CONTENTS


def _shown(canvas: Canvas, layer: MergedLayer, keys: Keys) -> Json:
    """What the layer's colours, font and size come to on this card."""
    style = canvas.style(keys)
    values = {key: getattr(style, key.replace("-", "_"), None) for key in (*layer.values, "font", "size")}
    return {key: value for key, value in values.items() if isinstance(value, str) or key == "size"}


def _in_mm(box: Box) -> list[float]:
    return [round(length / MM, 3) for length in box]
