"""Finds a word or a phrase in a cell, whatever its case, emphasis or line breaks."""

import re
import unicodedata
from collections.abc import Callable

_UNSPACED = "\u0e00-\u0eff\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"  # Thai, Lao, Khmer, kana and Han.
_TOKEN = re.compile(rf"[^\W_{_UNSPACED}]+|[^\s*_{{}}]")


def words_in(text: str) -> list[str]:
    """Words and signs. In a script that has no spaces, each character is a word."""
    return _TOKEN.findall(unicodedata.normalize("NFKC", text).casefold().replace("’", "'"))


def finder(phrase: str) -> Callable[[str], bool]:
    """A test for text that has the phrase as whole words. A star at its end stands for any ending."""
    is_open = phrase.rstrip().endswith("*") and not phrase.lstrip().startswith("*")
    wanted = " " + " ".join(words_in(phrase)) + ("" if is_open else " ")
    return lambda text: wanted in f" {' '.join(words_in(text))} "
