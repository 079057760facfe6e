"""Headers that name a language, as `text_de`, `text (de)` and `DE text` do."""

import re

from pnpress.game.reading.words.splitting import vocabulary, words_of

# Codes that are more often something else, such as id, no and to, are left out.
_CODES = vocabulary(
    "ar bg ca cs da de el en es et eu fa fi fr gl he hi hr hu it ja ko lt lv nb nl nn pl pt ro ru sk sl sr "
    "sv th tr uk vi zh"
)
_OTHER_NAMES = {
    "jp": "ja", "cn": "zh", "kr": "ko", "cz": "cs", "ua": "uk", "english": "en", "german": "de",
    "deutsch": "de", "french": "fr", "francais": "fr", "spanish": "es", "espanol": "es", "italian": "it",
    "italiano": "it", "portuguese": "pt", "dutch": "nl", "polish": "pl", "russian": "ru", "japanese": "ja",
    "chinese": "zh", "korean": "ko", "eng": "en", "ger": "de", "deu": "de", "fra": "fr", "spa": "es",
    "ita": "it", "rus": "ru", "jpn": "ja", "chs": "zh", "zho": "zh",
}  # fmt: skip
# A language's code is often a word too, so it is looked for in front of these alone.
_WORDED = vocabulary("name title text description desc effect rules flavour flavor")
_REGION = re.compile("[a-z]{2}|han[st]")


def language_of(header: str) -> tuple[str, str] | None:
    """The header's other words, and its language's tag: `Card text (pt-br)` gives `card text` and `pt-BR`."""
    words = words_of(header)
    if len(words) > 2 and words[-2] in _CODES and _REGION.fullmatch(words[-1]):
        region = words[-1].upper() if len(words[-1]) == 2 else words[-1].title()
        return " ".join(words[:-2]), f"{words[-2]}-{region}"
    if len(words) > 1 and (words[-1] in _CODES or words[-1] in _OTHER_NAMES):
        return " ".join(words[:-1]), _OTHER_NAMES.get(words[-1], words[-1])
    is_in_front = len(words) > 1 and words[0] in _CODES and words[1] in _WORDED and not header[:2].istitle()
    return (" ".join(words[1:]), words[0]) if is_in_front else None


def is_a_language(header: str) -> bool:
    """Whether a header is only a language, as `es`, `pt-BR` and `German` are."""
    found = language_of(f"text {header}")
    return found is not None and found[0] == "text"


def names_a_language(name: str) -> bool:
    """Whether a sheet's name is a language, or ends with one."""
    return language_of(f"cards {name}") is not None
