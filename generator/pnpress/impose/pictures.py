"""A picture of a whole card: how large it prints, whether it has bleed, and its face."""

from pathlib import Path

from PIL import Image

from pnpress.art.bleed import own_bleed
from pnpress.art.pictures import Art
from pnpress.core.findings import GameError
from pnpress.core.units import MM
from pnpress.game.sizes import STANDARD_SIZES
from pnpress.impose.faces import PIXEL, FaceMaker
from pnpress.impose.options import COARSE_CARD, GUESSED_CARDS, UNSURE_CARDS, Found, ImposeOptions, Size
from pnpress.impose.sizes import Trim, held_like, standard_trim, trim_within
from pnpress.render.raster import rasterise
from pnpress.scene.model import Box, Face

_USUAL_DPI = (300, 600, 400, 450, 800, 1200, 150)
_LEAST_DPI = 140  # A file that states less has a screen's resolution, which says nothing of its size.
_MOST_STRETCH = 0.02
_CARD_SIDES = (10 * MM, 210 * MM)


class Pictures:
    """Reads each picture once. What it guesses goes to `found`."""

    def __init__(self, options: ImposeOptions, maker: FaceMaker, found: Found) -> None:
        self._options, self._maker, self._found = options, maker, found
        self._backs: dict[tuple[Path, Size], Face] = {}
        self.trims: dict[Path, Trim] = {}

    def front(self, path: Path) -> Face:
        art, size = Art(path), self._options.size
        trim = self._fitted(art, size, self._options.has_bleed) if size else self._measured(art)
        return self._face(art, trim)

    def back(self, path: Path, front: Face) -> Face:
        """At the size of its front. It may have bleed where the front has none, or the other way round."""
        size = (min(front.width, front.height), max(front.width, front.height))
        if (path, size) not in self._backs:
            art, bleed = Art(path), self._options.has_bleed
            as_told = Trim(*held_like(size, art.width, art.height), bleed or 0)
            trim = self._fitted(art, size, bleed if _stretch(art, as_told) <= _MOST_STRETCH / 2 else None)
            self._backs[path, size] = self._maker.as_back(self._face(art, trim))
        return self._backs[path, size]

    def _measured(self, art: Art) -> Trim:
        """By the resolution that it states, a usual one, or else its shape."""
        bleed, stated = self._options.has_bleed, art.printed_size
        if art.has_pixels and stated and 72 * art.width / stated[0] < _LEAST_DPI:
            stated = None
        unlikely = ""
        if stated and not (_CARD_SIDES[0] <= min(stated) and max(stated) <= _CARD_SIDES[1]):
            unlikely = f", though it states {Trim(*stated)}"
            stated = None
        if stated and (bleed is not None or standard_trim(*stated)):
            return trim_within(*stated, None, bleed) or self._refuse(art, "is too small for that bleed")
        for dpi in _USUAL_DPI if art.has_pixels and not stated else ():
            size = (72 * art.width / dpi, 72 * art.height / dpi)
            if standard_trim(*size) and (trim := trim_within(*size, None, bleed)):
                if unlikely:
                    self._guess(art, f"at {dpi} dpi, this is {trim}{unlikely}")
                return trim
        poker = (STANDARD_SIZES["poker"][0] * MM, STANDARD_SIZES["poker"][1] * MM)
        trim = Trim(*(stated or held_like(poker, art.width, art.height)), bleed or 0)
        if _stretch(art, trim) > _MOST_STRETCH / 2:
            self._refuse(art, "does not say how large it prints, and is not the size of a usual card")
        evidence = "the size that it states" if stated else "its shape"
        self._guess(art, f"from {evidence}, this is {trim}{unlikely}")
        return trim

    def _guess(self, art: Art, message: str) -> None:
        hint = "if that is wrong, give the card's size after cutting with --size"
        self._found.findings.append(GUESSED_CARDS.at(art.path, message, hint))

    def _fitted(self, art: Art, size: Size, bleed: float | None) -> Trim:
        across, down = held_like(size, art.width, art.height)
        trim = Trim(across, down, own_bleed(art, across, down) if bleed is None else bleed)
        if _stretch(art, trim) > _MOST_STRETCH:
            self._refuse(art, f"is not the shape of a card of {trim}")
        return trim

    def _refuse(self, art: Art, why: str) -> Trim:
        pixels = f" ({art.width:g} x {art.height:g} pixels)" if art.has_pixels else ""
        # The example has the picture's own shape, or it would be refused in its turn.
        long = STANDARD_SIZES["poker"][1]
        size = f"{round(long * min(art.width, art.height) / max(art.width, art.height), 1):g}x{long:g}"
        hint = f"give --size, as in --size {size}, and --has-bleed if it has any; or move the file away"
        if self._options.size:
            hint = "move the file away if it is not one of these cards, or check --size and --has-bleed"
        raise GameError(UNSURE_CARDS.at(art.path, f"this picture{pixels} {why}", hint))

    def _face(self, art: Art, trim: Trim) -> Face:
        self.trims[art.path] = trim
        self._found.inputs.append(art.path)
        self._found.findings += art.warnings
        own = Box(0, 0, trim.width, trim.height).grown(trim.bleed)
        if art.has_pixels and (dpi := 72 * art.width / own.width) < _LEAST_DPI:
            message = f"this prints at {dpi:.0f} dpi, so it will look blurred"
            self._found.findings.append(COARSE_CARD.at(art.path, message, "300 dpi is sharp"))
        card, pixels = art.draw(own, "#000000"), (round(own.width / PIXEL), round(own.height / PIXEL))
        if art.bitmap:
            clear = art.bitmap.pixels(*pixels).convert("RGBA")
            proof = Image.alpha_composite(Image.new("RGBA", pixels, "white"), clear).convert("RGB")
        else:
            proof = rasterise(Face(*trim[:2], (card,), "", ""), dpi=72 / PIXEL, pixels=pixels).convert("RGB")
        return self._maker.face(trim, card, proof, art.path)


def _stretch(art: Art, trim: Trim) -> float:
    """By what share the picture's shape differs from that of the card with its bleed."""
    return abs(art.width / art.height * (trim.height + 2 * trim.bleed) / (trim.width + 2 * trim.bleed) - 1)
