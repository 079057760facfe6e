"""Works out which files an edit changes, and how. Nothing here writes."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pnpress.core.names import slug
from pnpress.core.units import MM
from pnpress.layout.files import BUNDLED, CONTENTS
from pnpress.layout.layers import all_keys, kinds
from pnpress.layout.painting.mirroring import reflected
from pnpress.preview.editing.canvas import Canvas, covered
from pnpress.preview.editing.hard_cards import hardest_cards
from pnpress.preview.editing.layout_text import Keys, LayoutText, as_written
from pnpress.preview.editing.own_files import Rewrite, content, refusal, text_of
from pnpress.preview.editing.panel import new_layer
from pnpress.preview.editing.placing import placed
from pnpress.preview.editing.requests import Edit
from pnpress.preview.editing.settings_text import SettingsText
from pnpress.preview.editing.sharing import columns_others_lack
from pnpress.preview.live.description import type_colours

_COPY_OFFSET = 2 * MM
_FREE_HOLDERS = ("layers", "group")
_PLACING = (
    *("left", "top", "width", "height", "right", "bottom", "inset"),
    *("grow", "at-least", "least-height", "spare", "keep-room"),
)
_EXTENSION = (
    "# Only what differs from the bundled layout `{name}` is written here.\nformat: 1\nextends: {name}\n"
)


def planned(canvas: Canvas, edit: Edit) -> tuple[list[Rewrite], Keys | None]:
    """The files to write, and the layer that the edit made, if it made one."""
    settings = SettingsText(canvas.game)
    if edit.action in ("colour", "font", "type"):
        _change_settings(canvas, edit, settings)
        return settings.rewrites, None
    if canvas.path.is_relative_to(BUNDLED):
        path, before = _use_own_layout(canvas, settings), None
        original = _EXTENSION.format(name=bundled_name(canvas.path))
    else:
        path, before = canvas.path, content(canvas.path)
        original = text_of(path, before or b"")
    layout = LayoutText(original, path, canvas.game.folder, canvas.layers)
    made = _change_layout(canvas, edit, layout)
    if layout.text == original:
        return [], made
    layout.allow_missing(columns_others_lack(canvas, edit))
    return [Rewrite(path, before, layout.text.encode()), *settings.rewrites], made


def bundled_name(path: Path) -> str:
    return path.relative_to(BUNDLED).with_suffix("").as_posix()


def _change_settings(canvas: Canvas, edit: Edit, settings: SettingsText) -> None:
    if not edit.name.strip() or not edit.value.strip():
        raise refusal("both a name and a value are needed")
    theme = canvas.game.spec.theme
    if edit.action == "type":
        used = dict(type_colours(canvas.resources, canvas.deck, canvas.layouts))
        settings.set_type_colour(canvas.deck, edit.name, edit.value, used)
    elif edit.action == "font":
        settings.set(("theme", "fonts", edit.name), edit.value)
    else:
        written = next((name for name in theme.colours if name.lower() == edit.name.lower()), edit.name)
        settings.set(("theme", "colours", written), edit.value)


def _use_own_layout(canvas: Canvas, settings: SettingsText) -> Path:
    """Points the deck at a new file, in place of the bundled layout, and gives that file's path."""
    deck, root = canvas.deck, canvas.game.folder.root
    kind = deck.value(canvas.card, "type").casefold()
    own_type = next(
        (name for name, spec in deck.spec.types.items() if spec.layout and name.casefold() == kind), ""
    )
    part = "back" if canvas.side == "back" else own_type
    stem = slug(f"{deck.name} {part}") or "card"
    names = (f"layouts/{stem}{f'-{number}' * (number > 1)}.yaml" for number in range(1, 1000))
    name = next(name for name in names if not os.path.lexists(root / name))
    keys = ("back",) if canvas.side == "back" else ("types", own_type, "layout") if own_type else ("layout",)
    settings.set(("decks", deck.name, *keys), name)
    back = canvas.back_path
    # The back of a token follows from the layout that the deck names, so it must now be named itself.
    is_stand_in = bundled_name(canvas.path) != deck.spec.layout
    if keys == ("layout",) and is_stand_in and back and "back" not in deck.spec.model_fields_set:
        kept = bundled_name(back) if back.is_relative_to(BUNDLED) else back.relative_to(root).as_posix()
        settings.set(("decks", deck.name, "back"), name if back == canvas.path else kept)
    return root / name


def _change_layout(canvas: Canvas, edit: Edit, layout: LayoutText) -> Keys | None:
    keys = edit.keys
    match edit.action:
        case "set":
            if unknown := edit.values.keys() - {*all_keys(), *CONTENTS, "if", "repeat"}:
                raise refusal(f"a layer has no key `{min(unknown)}`")
            layout.set(keys, edit.values)
        case "place":
            layout.set(keys, _moved(canvas, layout, keys, [move * MM for move in edit.moves]))
        case "hide":
            layout.hide(keys, edit.hidden)
        case "remove":
            layout.remove(keys)
        case "reorder":
            layout.reorder(keys, edit.position)
        case "duplicate":
            written = as_written(layout.layer(keys))
            if keys[-2] in _FREE_HOLDERS and keys in canvas.boxes:
                written |= _moved(canvas, layout, keys, [_COPY_OFFSET] * 4)
            return layout.add(keys[:-1], keys[-1], written, keys[-1])
        case "free":
            made = layout.add(("layers",), keys[-1], _freed(canvas, layout, keys, edit.moves), None)
            layout.remove(keys)
            return made
        case _:
            return _add(canvas, edit, layout)
    return None


def _add(canvas: Canvas, edit: Edit, layout: LayoutText) -> Keys:
    if edit.kind not in (*kinds(), "shape") or not edit.keys:
        raise refusal(f"there is no kind of layer `{edit.kind}`")
    holder = canvas.boxes.get(edit.keys[:-1])
    room = holder[0].box if holder else canvas.layout.trim
    short_side = min(room.width, 2 * room.height, canvas.deck.height) / canvas.layout.context.scale / MM
    written = new_layer(edit.kind, edit.value, edit.keys[-1], short_side)
    return layout.add(edit.keys, edit.name or edit.kind, written, edit.after)


def _freed(canvas: Canvas, layout: LayoutText, keys: Keys, moves: Sequence[float]) -> dict[str, Any]:
    """A layer inside others, as one that lies on the card where it was drawn, moved by `moves` mm."""
    written = {key: value for key, value in as_written(layout.layer(keys)).items() if key not in _PLACING}
    family = [layout.layer(keys[:end]) for end in range(2, len(keys) + 1, 2)]
    if keys not in canvas.boxes:
        raise refusal("this layer is not drawn on this card", "choose a card that has it")
    if any("repeat" in layer.values for layer in family):
        raise refusal("a repeated layer needs the one round it", "take out the layer round it instead")
    if any(canvas.boxes[keys[:end]][0].rotate for end in range(2, len(keys), 2)):
        raise refusal("this layer turns with the one round it", "take out the layer round it instead")
    conditions = [layer.values["if"].text for layer in family if "if" in layer.values]
    if conditions:
        written["if"] = " and ".join(f"({each})" if conditions[1:] else each for each in conditions)
    box = (length / MM / canvas.layout.context.scale for length in _room_for(canvas, keys, moves))
    return written | {key: f"{round(mm, 2):g}mm" for key, mm in zip(_PLACING[:4], box, strict=True)}


def _room_for(canvas: Canvas, keys: Keys, moves: Sequence[float]) -> list[float]:
    """A row or stack sizes a layer for each card. Once free, it needs the most that any card gave it."""
    box = list(covered(canvas.boxes[keys][0]))
    box[0], box[1] = box[0] + moves[0] * MM, box[1] + moves[1] * MM
    if keys[-2] not in ("row", "stack"):
        return box
    deck, axis, safe = canvas.deck, int(keys[-2] == "stack"), canvas.layout.safe
    by_type = {deck.value(card, "type"): card for card in deck.cards}
    cards = [card for card, _ in hardest_cards(deck, deck.cards)]
    cards += [by_type[kind] for kind in sorted(by_type, key=len)[-1:]]
    drawn = (each for card in cards for each in canvas.boxes_on(card).get(keys, []))
    size = max((list(covered(each))[axis + 2] for each in drawn), default=0)
    if size > box[axis + 2]:
        centred = box[axis] - (size - box[axis + 2]) / 2
        furthest = (deck.width, deck.height)[axis] - safe - size
        box[axis], box[axis + 2] = max(min(centred, furthest), safe), size
    return box


def _moved(canvas: Canvas, layout: LayoutText, keys: Keys, moves: list[float]) -> dict[str, str | None]:
    written = {key: value.text for key, value in layout.layer(keys).values.items()}
    if keys not in canvas.boxes:
        raise refusal("this layer is not drawn on this card", "choose a card that has it")
    if keys[-2] in kinds() and kinds()[keys[-2]].has_cells:
        raise refusal("a layer in a grid or track is placed in each cell", "set its position in the panel")
    style = canvas.style(keys)
    # A value such as "{height}" may come to nothing on this card, and then it places nothing.
    idle = {
        key for key in ("left", "top", "right", "bottom", "width", "height") if getattr(style, key, 0) is None
    }
    written = {key: text for key, text in written.items() if key not in idle}
    holder = "group" if keys[-2] in _FREE_HOLDERS else keys[-2]
    box = covered(canvas.boxes[keys][0])
    room = canvas.room_round(keys)
    if canvas.is_mirrored(keys):
        box, moves = reflected(box, room), [-moves[2], moves[1], -moves[0], moves[3]]
    return placed(written, box, room, holder, moves, canvas.layout.context.scale)
