"""The words for colours and suits, in several languages."""

from functools import cache
from pathlib import Path

from pnpress.core.names import slug


def colour_word(text: str) -> str:
    """The form in which `named_colours` lists a word or a sign."""
    return slug(text) or text.strip().rstrip("\ufe0f")


@cache
def named_colours() -> dict[str, str]:
    """Each word, with the code of the colour that a card gets."""
    lines = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()[1:]
    return {colour_word(word): line[:7] for line in lines for word in line[8:].split()}


def is_a_web_colour(text: str) -> bool:
    """Such as `SlateGray`, which only tints a card. Navy and Light Blue may be what players call a suit."""
    from PIL.ImageColor import colormap

    name, known = text.lower(), named_colours()
    is_a_shade = any(name[at:] in known for at in range(3, len(name) - 2))
    return name in colormap and is_a_shade and name.removeprefix("light").removeprefix("dark") not in known
