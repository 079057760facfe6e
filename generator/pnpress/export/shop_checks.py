"""What a shop would refuse or spoil, found before any file is written."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path

from pnpress.art.bitmaps import Bitmap
from pnpress.core.findings import Finding, Rule
from pnpress.core.plurals import counted
from pnpress.core.units import MM, describe_size
from pnpress.export.shops import SHOP_DPI, Shop
from pnpress.game.model import Game
from pnpress.game.sizes import STANDARD_SIZES
from pnpress.kit.drawn_decks import DrawnDeck
from pnpress.layout.inspection import clearance
from pnpress.scene.looks import text_boxes, walk
from pnpress.scene.model import Box, Face, Picture, Piece

SIZE_NOT_OFFERED = Rule(
    "size-not-offered",
    "error",
    "As far as pnpress knows, the shop does not print cards of this size or shape.",
)
SHOP_SAFE_ZONE = Rule(
    "shop-safe-zone", "error", "Text lies outside the shop's safe zone, where its cutter may take some."
)
ORDER_TOO_LARGE = Rule("order-too-large", "warning", "There are more cards than the shop takes in one order.")
BLANK_BACKS = Rule("blank-backs", "note", "A deck has no backs, so the shop is sent white ones.")
SOFT_PICTURES = Rule("soft-pictures", "warning", "Pictures have less than the 300 dpi that a shop asks for.")
_NEAR_ENOUGH_DPI = 295  # A picture of 300 dpi may have been rounded to whole pixels.
_NAMES_SHOWN = 3
_TOLERANCE = 0.1  # Less than half a pixel.


def shop_findings(game: Game, shop: Shop, decks: Sequence[DrawnDeck]) -> Iterator[Finding]:
    for drawn in decks:
        deck = drawn.deck
        if deck.spec.shape != "rectangle" or drawn.size not in shop.sizes:
            yield _not_offered(game, shop, drawn)
            continue
        yield from _unsafe_text(shop, drawn)
        if not all(piece.back for piece in drawn.pieces):
            message = f"`{deck.name}` has no backs, so they will be white"
            yield BLANK_BACKS.at(game.place("decks", deck.name, "back"), message)
    yield from _soft_pictures(shop, decks)
    total = sum(drawn.copies for drawn in decks)
    if shop.most_cards and total > shop.most_cards.value:
        message = f"these are {total:,} cards, and {shop.name} takes {shop.most_cards.value} in an order"
        yield ORDER_TOO_LARGE.at(None, message, "share them between orders; --deck exports some decks")


def _not_offered(game: Game, shop: Shop, drawn: DrawnDeck) -> Finding:
    deck = drawn.deck
    shape = "" if deck.spec.shape == "rectangle" else f"{deck.spec.shape}, "
    offered = ", ".join("{} ({:g} x {:g} mm)".format(name, *STANDARD_SIZES[name]) for name in shop.sizes)
    return SIZE_NOT_OFFERED.at(
        game.place("decks", deck.name, "size"),
        f"`{deck.name}` is {shape}{describe_size(deck.width, deck.height)}; "
        f"the sizes for {shop.name} are {offered}",
        "change the deck's size, or choose other decks with --deck",
    )


def _soft_pictures(shop: Shop, decks: Sequence[DrawnDeck]) -> Iterator[Finding]:
    """One warning for them all, at the card with the worst."""
    pieces = [piece for drawn in decks for piece in drawn.pieces]
    faces = {face: piece for piece in reversed(pieces) for face in (piece.front, piece.back) if face}
    soft: dict[Path, tuple[float, Piece]] = {}
    for face, piece in faces.items():
        for item, (a, b, c, d, _, _) in walk(face.items):
            # Its subclasses are drawn at whatever resolution is asked for.
            if isinstance(item, Picture) and type(bitmap := item.bitmap) is Bitmap:
                across, down = item.box.width * math.hypot(a, b), item.box.height * math.hypot(c, d)
                dpi = 72 / max(across / bitmap.width, down / bitmap.height, 1e-9)
                if dpi < soft.get(bitmap.path, (_NEAR_ENOUGH_DPI,))[0]:
                    soft[bitmap.path] = dpi, piece
    if worst := sorted(soft, key=lambda path: (soft[path][0], path)):
        shown = ", ".join(f"{path.name} has {soft[path][0]:.0f}" for path in worst[:_NAMES_SHOWN])
        lacking = counted(len(worst), "picture lacks", "pictures lack")
        message = f"{shop.name} asks for {SHOP_DPI} dpi, which {lacking}"
        piece = soft[worst[0]][1]
        hint = "use larger pictures, or print them smaller"
        yield SOFT_PICTURES.at(piece.deck.place(piece.card), f"{message}: {shown}", hint)


def _unsafe_text(shop: Shop, drawn: DrawnDeck) -> Iterator[Finding]:
    safe, deck = shop.safe.value, drawn.deck
    seen: set[object] = set()
    for piece in drawn.pieces:
        for side, face in (("front", piece.front), ("back", piece.back)):
            if not face or face.look in seen:
                continue
            seen.add(face.look)
            clear, text = _nearest_text(face)
            # Words that the layout itself prints are one fault, however many cards have them.
            if clear >= safe - _TOLERANCE or (side, text, round(clear, 1)) in seen:
                continue
            seen.add((side, text, round(clear, 1)))
            yield SHOP_SAFE_ZONE.at(
                deck.place(piece.card),
                f"{piece.card.name or piece.card.id}: “{text}” on the {side} is {clear / MM:.2f} mm "
                f"inside the cut, and {shop.name} needs {safe / MM:.2f} mm",
                "move that layer further in; `safe: 3.2mm` in the layout makes `check` warn of this",
                card=(deck.name, piece.card.id),
            )


def _nearest_text(face: Face) -> tuple[float, str]:
    trim = Box(0, 0, face.width, face.height)
    distances = ((clearance(box, trim), text) for text, box in text_boxes(face) if text.strip())
    return min(distances, default=(float("inf"), ""))
