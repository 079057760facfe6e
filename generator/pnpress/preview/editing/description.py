"""The editor's view of one card, as the JSON that the page draws its canvas and panels from."""

from collections.abc import Iterable
from dataclasses import replace

from pnpress.core.findings import Finding
from pnpress.core.units import MM
from pnpress.game.editions import printed_value
from pnpress.game.model import Card
from pnpress.layout.files import CONTENTS, MergedLayer
from pnpress.layout.overflows import LAYER_OVERFLOW, TEXT_OVERFLOW
from pnpress.layout.sides import Sides
from pnpress.preview.editing.canvas import Canvas, covered
from pnpress.preview.editing.hard_cards import HAS_FINDINGS, hardest_cards
from pnpress.preview.editing.layout_text import Keys, Layers, is_hidden
from pnpress.preview.editing.suggestions import column_choices, usual_conditions
from pnpress.preview.live.description import Json, describe_findings, type_colours
from pnpress.preview.live.pictures import LooseFaces
from pnpress.scene.layer_boxes import LayerBox
from pnpress.scene.model import Box
from pnpress.text.catalogue import catalogue

_MOST_COPIES_OUTLINED = 40


def describe_canvas(canvas: Canvas, faces: LooseFaces, known_faults: Iterable[Finding]) -> Json:
    """`known_faults` are from the last drawing of the whole deck."""
    deck, game = canvas.deck, canvas.game
    fonts = dict.fromkeys(catalogue()["roles"], "") | game.spec.theme.fonts
    return {
        "deck": deck.name,
        "side": canvas.side,
        "hasBack": canvas.back_path is not None,
        "safe": round(canvas.layout.safe / MM, 2),
        "card": _card(canvas, canvas.card, canvas.drawn, faces),
        "samples": _samples(canvas, faces, known_faults),
        "layers": _layers(canvas, canvas.layers, ("layers",)),
        "findings": describe_findings(game, canvas.layout.findings),
        "colours": list(canvas.resources.palette.named.items()),
        "types": type_colours(canvas.resources, deck, canvas.layouts),
        "typeColour": "{bright_colour}" if canvas.merged.is_look else "{type_colour}",
        "columns": column_choices(deck),
        "conditions": usual_conditions(deck),
        "typesDeclared": bool(deck.spec.types),
        "fonts": [[role, font if isinstance(font, str) else font.regular] for role, font in fonts.items()],
    }


def _samples(canvas: Canvas, faces: LooseFaces, known_faults: Iterable[Finding]) -> list[Json]:
    """The hardest cards, less a back that repeats another and a card whose faults are not the layout's."""
    samples: list[Json] = []
    for card, reasons in hardest_cards(canvas.deck, _sharing_the_layout(canvas), known_faults):
        sample = {**_card(canvas, card, canvas.draw(card), faces), "reasons": reasons}
        is_repeat = canvas.side == "back" and any(each["look"] == sample["look"] for each in samples)
        if not is_repeat and (sample["findings"] or reasons != [HAS_FINDINGS]):
            samples.append(sample)
    if canvas.side == "back" and len(samples) == 1:
        samples[0]["reasons"] = ["The back"]
    return samples


def _sharing_the_layout(canvas: Canvas) -> list[Card]:
    cards = (card for card in canvas.deck.cards if card.count)
    return [card for card in cards if canvas.side == "back" or canvas.layouts.front(card) == canvas.path]


def _card(canvas: Canvas, card: Card, drawn: Sides, faces: LooseFaces) -> Json:
    return {
        "id": card.id,
        "name": printed_value(canvas.deck, card, "name") or card.id,
        "look": faces.add(drawn.faces[0]) if drawn.faces else None,
        "parts": len(drawn.faces),
        "findings": describe_findings(canvas.game, [_with_fallback(canvas, each) for each in drawn.findings]),
    }


def _with_fallback(canvas: Canvas, finding: Finding) -> Finding:
    """The editor shows this layout even on a card that a build would give up on, and so must say so."""
    fallback = canvas.merged.companions.get("fallback")
    if not fallback or finding.rule not in (TEXT_OVERFLOW.name, LAYER_OVERFLOW.name):
        return finding
    return replace(
        finding, message=f"{finding.message}; a build will try the `{fallback.stem}` layout instead"
    )


def _layers(canvas: Canvas, layers: Layers, holder: Keys) -> list[Json]:
    return [_layer(canvas, layer, (*holder, name)) for name, layer in layers.items()]


def _layer(canvas: Canvas, layer: MergedLayer, keys: Keys) -> Json:
    drawn, shown = canvas.boxes.get(keys, []), _shown(canvas, layer, keys)
    return {
        "keys": keys,
        "kind": next((key for key in CONTENTS if key in layer.values), layer.arrangement or "shape"),
        "hidden": is_hidden(layer),
        "values": {key: written.text for key, written in layer.values.items()},
        "shown": shown,
        "boxes": [_in_mm(covered(each)) for each in drawn[:_MOST_COPIES_OUTLINED]],
        "rotate": drawn[0].rotate if drawn else 0,
        "painted": any(map(_is_painted, drawn)),
        "hollow": not layer.values.keys() & {*CONTENTS, "gradient"} and shown.get("fill") is None,
        "children": _layers(canvas, layer.children, (*keys, layer.arrangement or "")),
    }


def _is_painted(drawn: LayerBox) -> bool:
    return drawn.outline is not None or drawn.source.kind in CONTENTS


def _shown(canvas: Canvas, layer: MergedLayer, keys: Keys) -> Json:
    """What the layer's colours, font and size come to on this card."""
    style = canvas.style(keys)
    values = {key: getattr(style, key.replace("-", "_"), None) for key in (*layer.values, "font", "size")}
    shown: Json = {key: value for key, value in values.items() if isinstance(value, str)}
    if isinstance(size := values["size"], int | float):
        shown["size"] = f"{round(size / canvas.layout.context.scale, 1):g}pt"
    return shown


def _in_mm(box: Box) -> list[float]:
    return [round(length / MM, 3) for length in box]
