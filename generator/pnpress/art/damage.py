"""Decodes every picture on some cards, to find the damage that otherwise shows only when they are printed."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from pnpress.art.bitmaps import Bitmap
from pnpress.core.cache import cached
from pnpress.core.findings import Finding, GameError, Place
from pnpress.scene.model import Group, Item, Picture, Piece, Shadow, Stamp


def damaged_pictures(pieces: Iterable[Piece]) -> Iterator[Finding]:
    """One finding for each damaged file, at the first card that shows it. Sound files are remembered."""
    seen: set[str] = set()
    for piece in pieces:
        for bitmap in _bitmaps((*piece.front.items, *(piece.back.items if piece.back else ())), seen):
            try:
                _decode(bitmap)
            except GameError as error:
                at, card = piece.deck.place(piece.card), (piece.deck.name, piece.card.id)
                for fault in error.findings:
                    related = (Place(bitmap.path),)
                    yield replace(
                        fault, file=at.file, line=at.line, sheet=at.sheet, related=related, card=card
                    )


def _decode(bitmap: Bitmap) -> None:
    cached("sound", (bitmap.digest, bitmap.maker), lambda: bitmap.read(16, 16).mode.encode())


def _bitmaps(items: Iterable[Item], seen: set[str]) -> Iterator[Bitmap]:
    for item in items:
        if isinstance(item, Picture) and item.bitmap.digest not in seen:
            seen.add(item.bitmap.digest)
            yield item.bitmap
        elif isinstance(item, Stamp) and item.digest not in seen:
            seen.add(item.digest)
            yield from _bitmaps(item.items, seen)
        elif isinstance(item, Group) and item.mask:
            yield from _bitmaps((*item.items, *item.mask.items), seen)
        elif isinstance(item, Group | Shadow):
            yield from _bitmaps(item.items, seen)
