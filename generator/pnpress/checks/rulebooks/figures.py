"""Figures as rulebooks write them: 12, twelve, four (4), 2-5, 5+ and N/A, each read to one spelling."""

import math
import re
from decimal import Decimal
from typing import NamedTuple

from pnpress.checks.rulebooks.tokens import Token, fold, joined, text_at, tokenise, word_at

NOT_APPLICABLE = "N/A"
_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_SMALL = {word: n for n, word in enumerate(f"{_UNITS} sixteen seventeen eighteen nineteen".split())}
_TENS_WORDS = "twenty thirty forty fifty sixty seventy eighty ninety"
_TENS = {word: 10 * n for n, word in enumerate(_TENS_WORDS.split(), 2)}
_WORDS = _SMALL | _TENS
_SCALES = (("thousand", 1000), ("hundred", 100), ("dozen", 12))
_OPENERS = {*_WORDS, "a", "half", "n", "(", "+", "-"}
_HALF_DOZENS = ("half a dozen", "half - a - dozen", "a half dozen", "a half - dozen")
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_GERMAN_TIMES = (
    "einmal zweimal dreimal viermal fünfmal sechsmal siebenmal achtmal neunmal zehnmal elfmal zwölfmal"
)
TIMES_IN_WORDS = {"once": 1, "twice": 2, "thrice": 3} | {
    word: n for n, word in enumerate(_GERMAN_TIMES.split(), 1)
}
# These are too common in prose for {n} to stop at, but {word} compares them with a number by their meaning.
_QUANTITIES = {word: str(n) for n, word in enumerate(_ORDINALS.split(), 1)} | {
    **{"no": "0", "none": "0", "half": "0.5", "a": "1", "an": "1", "single": "1"},
    **{"both": "2", "pair": "2", "double": "2", "triple": "3"},
    **{word: str(n) for word, n in TIMES_IN_WORDS.items()},
}
_MOST_DIGITS = 18
_NUMBER = r"-?\d{1,18}(?:\.\d+)?"
_RANGE = re.compile(rf"({_NUMBER}) ?\.\. ?({_NUMBER})")


class Figure(NamedTuple):
    value: str
    end: int
    """The index of the token after it."""
    clash: bool = False
    """Its words and its digits differ, as in "four (5)"."""


class _Number(NamedTuple):
    value: Decimal
    end: int
    clash: bool = False


def figures_at(tokens: list[Token], at: int) -> list[Figure]:
    """The ways to read a figure that starts at a token, shortest first: 2, then 2-5."""
    if at >= len(tokens) or not (tokens[at].kind == "number" or word_at(tokens, at, _OPENERS)):
        return []
    if [token.text for token in tokens[at : at + 3]] == ["n", "/", "a"]:
        return [Figure(NOT_APPLICABLE, at + 3)]
    if tokens[at].text == "(":
        inner = _bare_figures(tokens, at + 1)[-1:]
        return [each._replace(end=each.end + 1) for each in inner if text_at(tokens, each.end) == ")"]
    return _bare_figures(tokens, at)


def _bare_figures(tokens: list[Token], at: int) -> list[Figure]:
    low = _number(tokens, at)
    if low is None:
        return []
    readings = [Figure(_spell(low.value), low.end, low.clash)]
    link = text_at(tokens, low.end)
    high = _number(tokens, low.end + 1) if link in ("-", "to", "or") else None
    if high and (high.value == low.value + 1 if link == "or" else high.value > low.value):
        readings.append(
            Figure(f"{_spell(low.value)}..{_spell(high.value)}", high.end, low.clash or high.clash)
        )
    elif link == "+" and joined(tokens, low.end) and not _joined_number(tokens, low.end + 1):
        readings.append(Figure(f"{_spell(low.value)}+", low.end + 1, low.clash))
    return readings


def _joined_number(tokens: list[Token], at: int) -> bool:
    return joined(tokens, at) and tokens[at].kind == "number"


def _number(tokens: list[Token], at: int) -> _Number | None:
    """A number, with its repeat in brackets if it has one."""
    first = _digits(tokens, at) or _half_dozen(tokens, at) or _words(tokens, at)
    if first and text_at(tokens, first.end) == "(":
        # Only words beside digits are a repeat: "3 (4)" is two figures.
        again = (_words if tokens[first.end - 1].kind == "number" else _digits)(tokens, first.end + 1)
        if again and text_at(tokens, again.end) == ")":
            return _Number(first.value, again.end + 1, again.value != first.value)
    return first


def _digits(tokens: list[Token], at: int) -> _Number | None:
    sign = text_at(tokens, at)
    hyphen = joined(tokens, at) and tokens[at - 1].kind != "mark"
    if sign in ("+", "-") and _joined_number(tokens, at + 1) and not hyphen:
        at += 1
    else:
        sign = ""
    if at >= len(tokens) or tokens[at].kind != "number":
        return None
    digits = re.sub("[,' ]", "", tokens[at].text)
    if len(digits) > _MOST_DIGITS:
        return None
    scale = dict(_SCALES).get(text_at(tokens, at + 1), 1)
    return _Number(Decimal(sign + digits) * scale, at + 1 + (scale > 1))


def _half_dozen(tokens: list[Token], at: int) -> _Number | None:
    for words in map(str.split, _HALF_DOZENS):
        if [token.text for token in tokens[at : at + len(words)]] == words:
            return _Number(Decimal(6), at + len(words))
    return None


def _words(tokens: list[Token], at: int, scales: tuple[tuple[str, int], ...] = _SCALES) -> _Number | None:
    """Such as "one hundred and sixty-six": so many of the largest scale, then the rest in smaller ones."""
    if not scales:
        return _under_a_hundred(tokens, at)
    (scale, size), smaller = scales[0], scales[1:]
    if text_at(tokens, at) == "a" and word_at(tokens, at + 1, (scale,)):
        head: _Number | None = _Number(Decimal(1), at + 1)
    else:
        head = _words(tokens, at, smaller)
    if head is None or not (named := word_at(tokens, head.end, (scale,))):
        return head
    end = named[1]
    rest = _words(tokens, end + (text_at(tokens, end) == "and"), smaller) if smaller else None
    return _Number(head.value * size + rest.value, rest.end) if rest else _Number(head.value * size, end)


def _under_a_hundred(tokens: list[Token], at: int) -> _Number | None:
    if not (found := word_at(tokens, at, _WORDS)):
        return None
    word, end = found
    units = word_at(tokens, end + (text_at(tokens, end) == "-"), _WORDS)
    if word in _TENS and units and 0 < _WORDS[units[0]] < 10:
        return _Number(Decimal(_WORDS[word] + _WORDS[units[0]]), units[1])
    return _Number(Decimal(_WORDS[word]), end)


def _spell(number: Decimal) -> str:
    return f"{number.normalize():f}" if number else "0"


def as_figure(text: str) -> str | None:
    """The one spelling of text that is a figure and nothing else. A blank cell is N/A."""
    if not text.strip():
        return NOT_APPLICABLE
    if ends := _RANGE.fullmatch(text.strip()):
        low, high = (_spell(Decimal(end)) for end in ends.groups())
        return low if low == high else f"{low}..{high}"
    tokens = tokenise(text)
    whole = [each.value for each in figures_at(tokens, 0) if each.end == len(tokens) and not each.clash]
    return whole[0] if whole else None


def agree(one: str, other: str) -> bool:
    """Whether two values mean the same: as figures where both are, and otherwise as names."""
    if one == other:
        return True
    first, second = as_figure(one), as_figure(other)
    if first is None and second is None:
        # Spaces are left out, since a name may be hyphenated over two lines.
        return fold(one).replace(" ", "") == fold(other).replace(" ", "") != ""
    if first is None or second is None:
        return (first or second) == _QUANTITIES.get(fold(other if first else one))
    if re.fullmatch(_NUMBER, first) and re.fullmatch(_NUMBER, second) and "." in first + second:
        return math.isclose(float(first), float(second))
    return first == second


def show_figure(value: str) -> str:
    """A value as a message gives it."""
    if _RANGE.fullmatch(value):
        return value.replace("..", "–")
    return (value or "nothing") if as_figure(value) else f"`{value}`"
