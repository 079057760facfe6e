"""Ranks the encodings that a file which is not UTF-8 may be in, by how much like language each makes it.

General detectors need a page of prose. A card list may have three accented words, so this goes by spelling.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

WESTERN = "cp1252"
# Each alphabet's letters beyond ASCII. A text in it has at least one of those before the bar.
_WESTERN = "àâçèéêëîïôùûœü| äöüß|é áéíñóúü| àèéìòù|ó ãçêáéíóú|âàôõ àçèéíòóú|ïü åæøäö|é áíóúæ|éðþýö äöü|õšž"
_CENTRAL = "áčďéěíňóřšťúůýž| ąćęłńóśźż| ő|áéíóöúüű áäčďéíĺľňóôŕšťúýž| čćđšž| ăâîşţ|"
_CYRILLIC = "абвгдежзийклмнопрстуфхцчшщъыьэюяёіїєґўђјљњћџ|"
_ALPHABETS = {
    WESTERN: _WESTERN,
    "cp1250": _CENTRAL,
    "cp1254": "çğıöşü|âîû",
    "mac-roman": _WESTERN,
    "cp1251": _CYRILLIC,
    "cp1253": "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐ|",
    "cp1255": "אבגדהוזחטיךכלםמןנסעףפץצקרשת|",
    "cp1256": "ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىيپچژگک|",
    "cp1257": "ąčęėįšųūž| āčēģīķļņšūž|",
    "iso8859-2": _CENTRAL,
    "cp850": _WESTERN,
    "cp866": _CYRILLIC,
    "koi8-r": _CYRILLIC,
}
# For each East Asian encoding, a narrower one and the range in it of the everyday characters and punctuation.
_EVERYDAY = {
    "cp932": ("shift_jis", b"\x81\x40", b"\x98\x72"),
    "cp949": ("euc_kr", b"\xa1\xa1", b"\xc8\xfe"),
    "gb18030": ("gb2312", b"\xa1\xa1", b"\xd7\xf9"),
    "cp950": ("big5", b"\xa1\x40", b"\xc6\x7e"),
    "euc-jp": ("euc_jp", b"\xa1\xa1", b"\xcf\xd3"),
}
_PUNCTUATION = "\xa0\xad‘’‚“”„«»–—…•·°×÷±½¼¾²³€£¥¢©®™§¡¿´ºª†‡‰¤¶¬¦¹µ‹›№،؛؟"
_MISSPELT = re.compile(
    r"[^\W\d_][‚„•°±½¼¾²³£¥¢©®™§¡¿ºª«»†‡‰¤¶¬¦¹µ‹›][^\W\d_]"  # A sign inside a word.
    r"|[×÷][\u0370-\u06ff]|[ìùºª][a-z]"  # A letter after what can only end a word.
    r"|[a-z][\u0370-\u06ff]|[\u0370-\u06ff][a-z]"  # Two scripts in one word.
    r"|[à-öø-ž]{5}|[ςךםןףץ][^\W\d_]|\b[ыьъ]|[бвгджзклмнпрстфхцчшщ]й"
)
_KANA = re.compile("[ぁ-ヶ]")
_SAMPLE_WORDS = 400


class Decoding(NamedTuple):
    """A file's words beyond ASCII, as one encoding gives them."""

    encoding: str
    words: tuple[str, ...]
    misspelt: tuple[str, ...]
    """The words that no language of the encoding could have."""
    foreign: tuple[str, ...]
    """Those, and the words that are not in the language that fits the rest best."""


def readings(data: bytes) -> list[Decoding]:
    """Best first. Of two that are as good, the commoner encoding comes first."""
    # No byte below 0x30 is ever part of another character.
    pieces = re.finditer(rb"(?<![0-\xff])[0-\x7f]*?([0-\x7f]{0,20}+[\x80-\xff][0-\xff]*+)", data)
    sample = list(dict.fromkeys(piece[1] for piece in islice(pieces, 20 * _SAMPLE_WORDS)))[:_SAMPLE_WORDS]
    found = []
    for encoding in (*_ALPHABETS, *_EVERYDAY):
        words = tuple(piece[:400].decode(encoding, "replace")[:100] for piece in sample)
        if encoding in _ALPHABETS:
            found.append(_alphabetic(encoding, words))
        else:
            odd = tuple(_not_everyday(encoding, words))
            found.append(Decoding(encoding, words, odd, odd))
    return sorted(found, key=lambda each: len(each.misspelt) + len(each.foreign))


def is_latin(encoding: str) -> bool:
    return encoding in _ALPHABETS and _ALPHABETS[encoding][0] < "\u0370"


def _alphabetic(encoding: str, words: tuple[str, ...]) -> Decoding:
    alphabets = [
        (set(each.partition("|")[0]), set(each + _PUNCTUATION)) for each in _ALPHABETS[encoding].split()
    ]
    letters = {word: {each for each in _lower(word) if not each.isascii()} for word in words}
    misspelt = tuple(
        word
        for word in words
        if not any(letters[word] <= known for _, known in alphabets) or _is_misshapen(word)
    )
    used = set().union(*letters.values())
    foreign = (
        tuple(
            word
            for word in words
            if word in misspelt or not letters[word] <= (known if used & telling else set(_PUNCTUATION))
        )
        for telling, known in alphabets
    )
    return Decoding(encoding, words, misspelt, min(foreign, key=len))


def _lower(word: str) -> str:
    return word.replace("İ", "ı").lower()


def _is_misshapen(word: str) -> bool:
    capital_inside = any(
        first.islower() and second.isupper() and not (first + second).isascii()
        for first, second in pairwise(word)
    )
    return capital_inside or bool(_MISSPELT.search(_lower(word)))


def _not_everyday(encoding: str, words: tuple[str, ...]) -> Iterator[str]:
    """Words with a broken character, or of which over a fifth are rare."""
    narrower, first, last = _EVERYDAY[encoding]
    is_japanese = encoding in ("cp932", "euc-jp")
    for word in words:
        wide = [each for each in word if not each.isascii()]
        rare = sum(
            not first <= each.encode(narrower, "replace") <= last
            or (not is_japanese and bool(_KANA.match(each)))
            or unicodedata.name(each, "").startswith(
                ("HALFWIDTH", "CYRILLIC", "GREEK", "BOX", "HANGUL LETTER")
            )
            for each in wide
        )
        # An accent and the letter after it can make one valid character, in the middle of a Latin word.
        is_lone = len(wide) == 1 and wide[0].isalpha() and re.search("[a-z]", word)
        if "\ufffd" in word or rare > len(wide) / 5 or is_lone:
            yield word
