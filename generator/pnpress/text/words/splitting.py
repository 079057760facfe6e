"""Breaking one word across two lines."""

from pnpress.text.unicode.breaks import Break, Need
from pnpress.text.words.model import Fragment, Word, word_of

_WIDEST = 150  # In ems. Nothing wider is a word, and breaking it line after line would take very long.


def split_word(word: Word, room: float, need: Need) -> tuple[Word, Word] | None:
    """The longest start of the word that fits in `room` ems, and the rest; None if no start does."""
    if word.width > _WIDEST:
        return None
    best, used = None, 0.0
    for index, fragment in enumerate(word.fragments):
        for place in fragment.breaks:
            if place.need <= need and (index or place.offset):
                start = _start(fragment, place)
                if used + sum(piece.width for piece in start) > room:
                    break
                best = index, place, start
        if (used := used + fragment.width) > room:
            break
    if best is None:
        return None
    index, place, start = best
    rest = word.fragments[index]
    if cut := place.offset:
        later = tuple(one._replace(offset=one.offset - cut) for one in rest.breaks if one.offset > cut)
        rest = rest.retyped(rest.text[cut:], later)
    head = word_of((*word.fragments[:index], *start), 0)
    head.whole = word
    return head, word_of((rest, *word.fragments[index + 1 :]), word.space, word.space_level)


def _start(fragment: Fragment, place: Break) -> tuple[Fragment, ...]:
    text = fragment.text[: place.offset] + "-" * (place.hyphen and fragment.font.has("-"))
    return (fragment.retyped(text),) if text else ()
