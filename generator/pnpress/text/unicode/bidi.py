"""Unicode's bidirectional algorithm (UAX #9), whose rule numbers the comments give.

Each character gets a level: even levels run left to right, and odd ones right to left.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby

_DEEPEST, _MOST_BRACKETS = 125, 63
_ISOLATES = ("LRI", "RLI", "FSI")
_EMBEDDINGS = ("LRE", "RLE", "LRO", "RLO")
_REMOVED = {*_EMBEDDINGS, "PDF", "BN"}
_NEUTRAL = {"B", "S", "WS", "ON", "PDI", *_ISOLATES}
_BLANK = {"WS", "PDI", *_ISOLATES, *_REMOVED}
_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}
# Every other closing bracket comes straight after its opening one.
_CLOSERS = {"[": "]", "{": "}", "［": "］", "｛": "｝", "\u298d": "\u2990", "\u298f": "\u298e"}


def _classes(text: str) -> list[str]:
    return [unicodedata.bidirectional(char) or "L" for char in text]


def starts_right_to_left(text: str) -> bool | None:
    """The direction of the first letter, or None if there is no letter."""
    return _first_strong(_classes(text), 0)


def _first_strong(classes: list[str], start: int, isolated: bool = False) -> bool | None:
    depth = 0
    for index in range(start, len(classes)):  # P2, P3
        kind = classes[index]
        if kind in _ISOLATES:
            depth += 1
        elif kind == "PDI":
            if isolated and not depth:
                break
            depth = max(0, depth - 1)
        elif not depth and kind in ("L", "R", "AL"):
            return kind != "L"
    return None


def levels_of(text: str, right_to_left: bool) -> list[int]:
    """The level of each character of a paragraph. An invisible one takes that of the one before it."""
    base, typed = int(right_to_left), _classes(text)
    classes = list(typed)
    embedded, isolate_ends = _explicit_levels(classes, base)
    levels = list(embedded)
    kept = [index for index, kind in enumerate(typed) if kind not in _REMOVED]  # X9
    order = {index: number for number, index in enumerate(kept)}
    for sequence in _sequences(kept, embedded, isolate_ends):  # X10
        level, first, last = embedded[sequence[0]], order[sequence[0]], order[sequence[-1]]
        before = embedded[kept[first - 1]] if first else base
        at_end = last + 1 == len(kept) or typed[sequence[-1]] in _ISOLATES
        after = base if at_end else embedded[kept[last + 1]]
        start, end, own = ("LR"[max(level, other) % 2] for other in (before, after, level))
        kinds = _resolve_weak([classes[index] for index in sequence], start)
        _resolve_brackets(kinds, [text[index] for index in sequence], start, own)
        _resolve_neutrals(kinds, start, end, own)
        for index, kind in zip(sequence, kinds, strict=True):  # I1, I2
            levels[index] += (kind != "R") if level % 2 else {"L": 0, "R": 1}.get(kind, 2)
    for index, kind in enumerate(typed):
        if kind in _REMOVED:
            levels[index] = levels[index - 1] if index else base
    trailing = True
    for index in reversed(range(len(text))):  # L1
        trailing = typed[index] in ("S", "B") or (trailing and typed[index] in _BLANK)
        if trailing:
            levels[index] = base
    return levels


def visual_order(levels: Sequence[int]) -> list[int]:
    """The indexes of a line's items, from left to right (L2)."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        runs = groupby(order, lambda index: levels[index] >= level)  # noqa: B023
        order = [index for deep, run in runs for index in (reversed(list(run)) if deep else run)]
    return order


def _explicit_levels(classes: list[str], base: int) -> tuple[list[int], dict[int, int]]:
    """X1 to X8: the levels that control characters set, and where each isolate ends. Applies overrides."""
    stack = [(base, "", False)]  # A level, the class that it forces, and whether it is an isolate.
    levels: list[int] = []
    ends: dict[int, int] = {}
    opened: list[int] = []
    lost_isolates = lost_embeddings = 0
    for index, kind in enumerate(list(classes)):
        if kind == "PDI" and opened:
            ends[opened.pop()] = index
            if lost_isolates:
                lost_isolates -= 1
            else:
                lost_embeddings = 0
                while not stack.pop()[2]:
                    pass
        elif kind == "PDF" and not lost_isolates:
            if lost_embeddings:
                lost_embeddings -= 1
            elif len(stack) > 1 and not stack[-1][2]:
                stack.pop()
        level, forced, _ = stack[-1]
        levels.append(base if kind == "B" else level)
        if (isolate := kind in _ISOLATES) or kind in _EMBEDDINGS:
            has_room = not (lost_isolates or lost_embeddings)
            rtl = has_room and _first_strong(classes, index + 1, True) if kind == "FSI" else kind[0] == "R"
            deeper = (level + 1) | 1 if rtl else (level + 2) & ~1
            if has_room and deeper <= _DEEPEST:
                stack.append((deeper, kind[0] if kind[2] == "O" else "", isolate))
            elif isolate:
                lost_isolates += 1
            elif not lost_isolates:
                lost_embeddings += 1
            if isolate:
                opened.append(index)
        if forced:
            classes[index] = forced
    return levels, ends


def _sequences(kept: list[int], levels: list[int], isolate_ends: dict[int, int]) -> Iterator[list[int]]:
    """Runs of one level, joined across the isolates that interrupt them."""
    runs = {run[0]: run for run in (list(run) for _, run in groupby(kept, levels.__getitem__))}
    for first in list(runs):
        if sequence := runs.pop(first, None):
            while isolate_ends.get(sequence[-1]) in runs:
                sequence += runs.pop(isolate_ends[sequence[-1]])
            yield sequence


def _resolve_weak(kinds: list[str], start: str) -> list[str]:
    """W1 to W7: accents, digits, and the signs round digits."""
    strong = previous = start
    for index, kind in enumerate(kinds):
        if kind == "NSM":
            kind = "ON" if previous in (*_ISOLATES, "PDI") else previous
        previous, strong = kind, kind if kind in ("L", "R", "AL") else strong
        kinds[index] = "AN" if kind == "EN" and strong == "AL" else "R" if kind == "AL" else kind
    for index in range(1, len(kinds) - 1):
        before, kind, after = kinds[index - 1 : index + 2]
        if before == after and (kind, before) in (("ES", "EN"), ("CS", "EN"), ("CS", "AN")):
            kinds[index] = before
    for first, last in _stretches(kinds, {"ET"}):
        if "EN" in (*kinds[max(0, first - 1) : first], *kinds[last : last + 1]):
            kinds[first:last] = ["EN"] * (last - first)
    strong = start
    for index, kind in enumerate(kinds):
        strong = kind if kind in ("L", "R") else strong
        if kind in ("ES", "ET", "CS"):
            kinds[index] = "ON"
        elif kind == "EN" and strong == "L":
            kinds[index] = "L"
    return kinds


def _bracket_pairs(kinds: list[str], chars: list[str]) -> list[tuple[int, int]]:
    pairs: list[tuple[int, int]] = []
    opened: list[tuple[str, int]] = []
    for index, char in enumerate(chars):
        if kinds[index] != "ON" or not unicodedata.mirrored(char):
            continue
        char = unicodedata.normalize("NFC", char)[0]
        if unicodedata.category(char) == "Ps":
            if len(opened) == _MOST_BRACKETS:
                return []
            opened.append((_CLOSERS.get(char) or chr(ord(char) + 1), index))
        elif depths := [depth for depth, (closer, _) in enumerate(opened) if closer == char]:
            pairs.append((opened[depths[-1]][1], index))
            del opened[depths[-1] :]
    return sorted(pairs)


def _resolve_brackets(kinds: list[str], chars: list[str], start: str, own: str) -> None:
    """N0: both brackets of a pair take one direction."""
    for first, last in _bracket_pairs(kinds, chars):
        inside = {_STRONG[kind] for kind in kinds[first + 1 : last] if kind in _STRONG}
        if not inside:
            continue
        earlier = (_STRONG[kinds[index]] for index in reversed(range(first)) if kinds[index] in _STRONG)
        direction = own if own in inside else next(earlier, start)
        for index in (first, last):
            kinds[index] = direction
            while (index := index + 1) < len(chars) and unicodedata.bidirectional(chars[index]) == "NSM":
                kinds[index] = direction


def _resolve_neutrals(kinds: list[str], start: str, end: str, own: str) -> None:
    """N1, N2: spaces and punctuation follow their neighbours where those agree."""
    for first, last in _stretches(kinds, _NEUTRAL):
        before = _STRONG[kinds[first - 1]] if first else start
        after = _STRONG[kinds[last]] if last < len(kinds) else end
        kinds[first:last] = [before if before == after else own] * (last - first)


def _stretches(kinds: list[str], wanted: set[str]) -> Iterator[tuple[int, int]]:
    """Where each unbroken stretch of the wanted classes starts and stops."""
    first = 0
    for is_wanted, run in groupby(list(kinds), wanted.__contains__):
        last = first + len(list(run))
        if is_wanted:
            yield first, last
        first = last
