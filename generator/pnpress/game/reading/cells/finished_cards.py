"""Notices pictures that may be whole cards, which a look would print as a card inside a card."""

import warnings
from pathlib import Path

from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.cells.picture_columns import UNCERTAIN_PICTURES, PictureColumns
from pnpress.game.reading.cells.picture_search import is_card_shaped
from pnpress.game.reading.columns import ColumnPlan
from pnpress.game.reading.decisions import Record, doubt_at
from pnpress.game.reading.words.working import holds_art
from pnpress.game.spec.decks import DeckSpec
from pnpress.game.stat_words import is_an_ability

WHOLE_PICTURE = "picture"
"""The layout in which the art fills the card."""
_SAMPLED = 8
# A picture is judged at this size. Its edge stops short of the corners, which may be rounded.
_WIDTH, _HEIGHT = 100, 140
_ACROSS, _DOWN, _CORNER = range(10, 90, 2), range(10, 130, 2), range(6, 20)
# A picture of another shape would lose its edges on a poker card.
_POKER_SHAPES = (1.34, 1.45)
_SAME_SHADE = 24
_MOST_PIXELS = 25_000_000


def weigh_finished_cards(
    rows: CardRows, plan: ColumnPlan, pictures: PictureColumns, spec: DeckSpec, record: Record
) -> DeckSpec:
    """Warns of such pictures. Where the signs are strong, it has the deck print them whole.

    A deck with rules or figures to balance keeps its look, as a picture would not follow a change to them.
    """
    column, roles = plan.roles.get("art"), plan.roles.keys() - {"id", "art", "count", "back"}
    # A deck with nothing but pictures is printed whole already.
    if not column or not (roles or plan.stats or plan.extras):
        return spec
    files = list(pictures.find(column, rows.cells[column]).files.values())
    sample = files[:: len(files) // _SAMPLED + 1]
    is_art = any(holds_art(step) for file in sample for step in pictures.steps_to(file.parent))
    if len(files) < 3 or is_art or not all(map(is_card_shaped, sample)):
        return spec
    abilities = [key for key in plan.stats if is_an_ability(rows.headers[key])]
    has_rules = plan.extras or abilities or roles & {"text", "flavour", "cost"}
    is_whole = (
        not has_rules and spec.size == "poker" and sum(map(_is_drawn_as_a_card, sample)) > 0.6 * len(sample)
    )
    if is_whole:
        what = "seem to be whole cards, so they are printed alone"
        agree, other, to = WHOLE_PICTURE, spec.layout, "set them in a frame, with the other columns"
    else:
        what = "are shaped like whole cards, but are set in a frame"
        agree, other, to = spec.layout, WHOLE_PICTURE, "print each picture as the whole card"
    doubt = doubt_at(
        UNCERTAIN_PICTURES,
        rows.place(column),
        f"the pictures in `{rows.headers[column]}` {what}",
        agree=("--layout", agree),
        other=("--layout", other),
        to=to,
        is_likely=is_whole,
    )
    record.findings.append(doubt)
    return spec.model_copy(update={"layout": agree})


def _is_drawn_as_a_card(file: Path) -> bool:
    """A card has a plain edge, unlike a painting, and marks in its corner, unlike a cut-out figure."""
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(file) as picture:
            picture.draft(None, (_WIDTH, _HEIGHT))
            is_poker_shaped = _POKER_SHAPES[0] < picture.height / picture.width < _POKER_SHAPES[1]
            if not is_poker_shaped or picture.width * picture.height > _MOST_PIXELS:
                return False
            small = picture.convert("RGBA").resize((_WIDTH, _HEIGHT))
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return False
    shades = Image.alpha_composite(Image.new("RGBA", small.size, "white"), small).convert("L").tobytes()
    edge = [shades[y * _WIDTH + x] for x in _ACROSS for y in (1, _HEIGHT - 2)]
    edge += [shades[y * _WIDTH + x] for x in (1, _WIDTH - 2) for y in _DOWN]
    corner = [shades[y * _WIDTH + x] for x in _CORNER for y in _CORNER]
    usual = sorted(edge)[(len(edge) - 1) // 2]

    def share_marked(part: list[int]) -> float:
        return sum(abs(shade - usual) >= _SAME_SHADE for shade in part) / len(part)

    return share_marked(edge) < 0.1 and share_marked(corner) > 0.03
