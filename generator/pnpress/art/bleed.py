"""Whether a picture for a whole card already includes its bleed."""

from pnpress.art.pictures import Art
from pnpress.core.units import MM

_USUAL_BLEEDS = (3 * MM, 72 / 8)
_USUAL_DPI = (300, 600, 150, 400, 450, 800, 1200)
_LEAST, _MOST = 1 * MM, 7 * MM
_EVEN = 0.35 * MM  # Lets a template for 2.5 x 3.5 in serve a card of 63 x 88 mm.
_SAME_SHAPE = 0.003


def own_bleed(art: Art, width: float, height: float) -> float:
    """The bleed, in points, that the picture has on each side of a card of this size; 0 if it shows none.

    Draw it over the card's box grown by that much. The evidence is its printed size, or else its shape.
    """
    sizes = [(72 * art.width / dpi, 72 * art.height / dpi) for dpi in _USUAL_DPI] if art.has_pixels else []
    shape = art.width / art.height
    as_trimmed = abs(shape * height / width - 1) <= _SAME_SHAPE
    # A square is the same shape with bleed and without, so there only a size that the file states counts.
    for across, down in [*filter(None, [art.printed_size]), *([] if as_trimmed else sizes)]:
        beside, above = (across - width) / 2, (down - height) / 2
        if (
            _LEAST <= beside <= _MOST
            and abs(beside - above) <= _EVEN
            and not (as_trimmed and width != height)
        ):
            return (beside + above) / 2
    errors = {bleed: abs(shape * (height + 2 * bleed) / (width + 2 * bleed) - 1) for bleed in _USUAL_BLEEDS}
    best = min(errors, key=errors.__getitem__)
    return best if errors[best] <= _SAME_SHAPE / 2 and not as_trimmed else 0
