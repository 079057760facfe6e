"""Capitals and small letters, as each language writes them."""

import re
import unicodedata

from pnpress.text.scripts import base_language

_DOTTED = ("tr", "az", "crh")  # These pair i with İ, and ı with I.
# Greek capitals drop their accents. One that kept two vowels apart leaves a diaeresis on the second.
_PARTED_VOWELS = "(?<=[αεου])\u0301(ι)(?![\u0301\u0308])|(?<=[αεο])\u0301(υ)(?![\u0301\u0308])"
_GREEK_ACCENT = "(?<=[Α-Ωα-ω\u0308])\u0301"


def upper(text: str, language: str) -> str:
    language = base_language(language)
    if language in _DOTTED:
        text = text.replace("i", "İ")
    elif language == "el":
        text = re.sub(_PARTED_VOWELS, "\\1\\2\u0308", unicodedata.normalize("NFD", text))
        text = unicodedata.normalize("NFC", re.sub(_GREEK_ACCENT, "", text))
    return text.upper()


def lower(text: str, language: str) -> str:
    if base_language(language) in _DOTTED:
        text = text.replace("I", "ı").replace("İ", "i")
    return text.lower()
