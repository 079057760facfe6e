"""The everyday words of games, such as coin and wood, that name a built-in icon."""

from functools import cache
from pathlib import Path


@cache
def game_words() -> dict[str, str]:
    """Each word, to the name of its icon."""
    return read_word_list(Path(__file__).with_suffix(".txt"))


def read_word_list(file: Path) -> dict[str, str]:
    """A list whose lines read `picture: word word`, as each word's picture."""
    lines = file.read_text(encoding="utf-8").splitlines()
    entries = (line.partition(":") for line in lines if not line.startswith("#"))
    return {word: picture for picture, _, words in entries for word in words.split()}
