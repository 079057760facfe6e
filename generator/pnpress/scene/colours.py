"""Colours: a game's names for them, tints, a colour for each card type, and contrast."""

import re
import zlib
from collections.abc import Sequence
from functools import lru_cache

from pnpress.core.findings import GameError, Rule, suggest
from pnpress.game.model import Deck, Game
from pnpress.scene.model import Colour

BAD_COLOUR = Rule(
    "bad-colour",
    "error",
    'A colour is not a name from the theme, a CSS colour or a hex code. Quote hex codes in YAML ("#b3261e"), '
    "since `#` starts a comment.",
)
WHITE = "#ffffff"
_DEFAULTS = {"ink": "#1d1b20", "paper": "#fbf8f1", "accent": "#27496d"}
_PLAIN = {"white": WHITE, "black": "#000000", "transparent": "#00000000"}
# Dark enough to carry white type, and far enough apart to tell at a glance.
_TYPE_COLOURS = {
    "red": "#b3302b",
    "blue": "#1f5fa8",
    "green": "#2b7a45",
    "purple": "#6b3fa0",
    "orange": "#c05a12",
    "teal": "#0f7580",
    "pink": "#b02e73",
    "yellow": "#8f7000",
    "grey": "#525c66",
    "brown": "#74492c",
}
_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_WITH_ALPHA = re.compile(r"(rgb|hsl)a?\(((?:[^,/()]+,){2}[^,/()]+)[,/]\s*([0-9]*\.?[0-9]+)(%?)\s*\)")
_TINT = re.compile(r"(\S+) +([0-9]{1,3}(?:\.[0-9]+)?)%(?: +(\S+))?")


def channels(colour: Colour) -> tuple[float, float, float]:
    """Red, green and blue, from 0 to 1. Alpha is left out."""
    red, green, blue = bytes.fromhex(colour[1:7])
    return red / 255, green / 255, blue / 255


def alpha(colour: Colour) -> float:
    """From 0, for transparent, to 1 for opaque."""
    return int(colour[7:], 16) / 255 if len(colour) == 9 else 1


def with_alpha(colour: Colour, opacity: float) -> Colour:
    level = round(255 * min(1, max(0, opacity)))
    return colour[:7] if level == 255 else f"{colour[:7]}{level:02x}"


def over(colour: Colour, ground: Colour = WHITE) -> Colour:
    """The opaque colour that is seen when a colour is laid on an opaque ground."""
    return mix(colour[:7], alpha(colour), ground) if len(colour) == 9 else colour


def faded_stops(stops: Sequence[tuple[float, Colour]]) -> tuple[tuple[float, Colour], ...]:
    """Gives each transparent stop its neighbours' hues, so that a fade does not pass through grey."""
    faded: list[tuple[float, Colour]] = []
    for index, (at, colour) in enumerate(stops):
        beside = [*stops[:index][-1:], *stops[index + 1 : index + 2]]
        faded += [(at, colour)] if alpha(colour) else [(at, with_alpha(hue, 0)) for _, hue in beside]
    return tuple(faded)


def mix(colour: Colour, share: float, other: Colour = WHITE) -> Colour:
    """`share` of a colour, and the rest `other`. A mix with `transparent` keeps its hue, as in CSS."""
    if len(colour) == 9 or len(other) == 9:
        opacity = alpha(colour) * share + alpha(other) * (1 - share)
        return with_alpha(mix(colour[:7], alpha(colour) * share / (opacity or 1), other[:7]), opacity)
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + bytes(round(255 * (ours * share + theirs * (1 - share))) for ours, theirs in pairs).hex()


def luminance(colour: Colour) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(colour))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


@lru_cache(maxsize=1024)
def contrast(one: Colour, other: Colour) -> float:
    """The WCAG ratio, from 1 to 21."""
    first, second = luminance(one) + 0.05, luminance(other) + 0.05
    return first / second if first > second else second / first


def css_colour(text: str) -> Colour:
    """A colour as CSS writes it. Raises ValueError for anything else."""
    text = text.strip().lower()
    if _HEX.fullmatch(text):
        full = text if len(text) > 5 else "#" + "".join(digit * 2 for digit in text[1:])
        return with_alpha(full, alpha(full))
    if parts := _WITH_ALPHA.fullmatch(text):
        opaque = css_colour(f"{parts[1]}({parts[2].strip()})")
        return with_alpha(opaque, float(parts[3]) / (100 if parts[4] else 1))
    if text in _PLAIN:
        return _PLAIN[text]
    from PIL import ImageColor

    values = ImageColor.getrgb(text)
    if len(values) != 3:
        raise ValueError(f"`{text}` is not a colour")
    return "#" + bytes(values).hex()


class Palette:
    def __init__(self, game: Game | None = None) -> None:
        self.named: dict[str, Colour] = dict(_DEFAULTS)
        self._game = game
        self._types: dict[str, dict[str, Colour]] = {}
        for name, value in game.spec.theme.colours.items() if game else ():
            self.named[name.lower()] = self.declared(value, "theme", "colours", name)

    def resolve(self, text: str) -> Colour:
        """A name, a hex code, `name 20%` (a tint) or `name 70% other` (a mix). Raises ValueError."""
        text = text.strip().lower()
        if text in self.named:
            return self.named[text]
        if (tint := _TINT.fullmatch(text)) and float(tint[2]) <= 100:
            return mix(self.resolve(tint[1]), float(tint[2]) / 100, self.resolve(tint[3] or WHITE))
        try:
            return css_colour(text)
        except ValueError:
            raise ValueError(f"`{text}` is not a colour; {suggest(text, self.named)}") from None

    def declared(self, text: str, *keys: str) -> Colour:
        """`resolve`, for a colour written at `keys` in game.yaml."""
        try:
            return self.resolve(text)
        except ValueError as error:
            place = self._game.place(*keys) if self._game else None
            raise GameError(BAD_COLOUR.at(place, str(error), 'write it as "#b3261e"')) from None

    def for_cell(self, text: str) -> Colour:
        """`resolve`, but `Red` is the red that a type of that name gets. Raises ValueError."""
        name = text.strip().lower().replace("gray", "grey")
        return self.named.get(name) or _TYPE_COLOURS.get(name) or self.resolve(text)

    def for_type(self, deck: Deck, value: str) -> Colour:
        if deck.name not in self._types:
            self._types[deck.name] = self._deal_colours(deck)
        return self._types[deck.name].get(value.casefold(), self.named["accent"])

    def _deal_colours(self, deck: Deck) -> dict[str, Colour]:
        """A type's colour follows from its name, so that sorting the rows does not repaint the deck."""
        dealt = {
            name.casefold(): self.declared(spec.colour, "decks", deck.name, "types", name, "colour")
            for name, spec in deck.spec.types.items()
            if spec.colour
        }
        waiting = sorted({deck.value(card, "type").casefold() for card in deck.cards} - {"", *dealt})
        dealt |= {name: _TYPE_COLOURS[name] for name in waiting if name in _TYPE_COLOURS}
        options = list(_TYPE_COLOURS.values())
        used = set(dealt.values())
        for name in (name for name in waiting if name not in dealt):
            start = zlib.crc32(name.encode("utf-8", "replace")) % len(options)
            order = options[start:] + options[:start]
            dealt[name] = next((colour for colour in order if colour not in used), order[0])
            used.add(dealt[name])
        return dealt
