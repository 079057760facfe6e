"""`{style:bold red 120%}words{/style}`, and `{style:rule}` for a divider."""

import re
from collections.abc import Iterator

from pnpress.core.findings import Finding, Rule, nearest
from pnpress.scene.colours import Palette
from pnpress.text.markup.spans import Span

BAD_STYLE = Rule(
    "bad-style",
    "warning",
    "A `{style:...}` has a word that is not a style, colour or size, or has no `{/style}` to end it. It "
    "prints as typed.",
)
_TAG = re.compile(r"(?<!\{)(\{(?:style:[^{}\n]{1,120}|/style)\})", re.IGNORECASE)
_SIZE = re.compile(r"[0-9]{1,4}(?:\.[0-9]+)?%")
_SMALLEST, _LARGEST = 0.25, 4.0
_WORDS: dict[str, tuple[str, object]] = {
    "bold": ("bold", True),
    "italic": ("italic", True),
    "underline": ("underline", True),
    "strike": ("strike", True),
    "caps": ("small_caps", True),
    "super": ("shift", 1),
    "sub": ("shift", -1),
}
_PLAIN = Span("")


def styled(words: str, palette: Palette, within: Span = _PLAIN) -> Span:
    """The style `within`, changed by the words of a tag. Raises ValueError for a word that means nothing."""
    for word in words.lower().replace(",", " ").split():
        if word in _WORDS:
            within = within._replace(**dict([_WORDS[word]]))  # type: ignore[arg-type]
        elif _SIZE.fullmatch(word):
            scale = float(word[:-1]) / 100
            if not _SMALLEST <= scale <= _LARGEST:
                raise ValueError(f"a size goes from {_SMALLEST:.0%} to {_LARGEST:.0%}")
            within = within._replace(scale=min(max(within.scale * scale, _SMALLEST), _LARGEST))
        else:
            try:
                within = within._replace(colour=palette.resolve(word))
            except ValueError:
                close = nearest(word, [*_WORDS, *palette.named])
                choices = f"use {', '.join(_WORDS)}, a colour, or a size such as 120%"
                raise ValueError(f"did you mean `{close}`?" if close else choices) from None
    return within


def apply_styles(spans: list[Span], palette: Palette, report: list[Finding]) -> list[Span]:
    """Takes the tags out, and styles what lay between them. A tag that cannot be used stays as text."""
    pieces = [(span, text, index % 2) for span in spans for index, text in enumerate(_TAG.split(span.text))]
    usable = set(_usable_tags([text if is_tag else "" for _, text, is_tag in pieces], palette, report))
    result: list[Span] = []
    styles = [_PLAIN]
    for index, (span, text, _) in enumerate(pieces):
        style = styles[-1]
        if index not in usable:
            if text:
                bold, italic = span.bold or style.bold, span.italic or style.italic
                result.append(style._replace(text=text, bold=bold, italic=italic))
        elif text[1] == "/":
            styles.pop()
        elif _is_rule(text):
            result.append(style._replace(rule=True))
        else:
            styles.append(styled(text[7:-1], palette, style))
    return result


def _is_rule(tag: str) -> bool:
    return tag[7:-1].strip().lower() == "rule"


def _usable_tags(tags: list[str], palette: Palette, report: list[Finding]) -> Iterator[int]:
    """The indexes of the dividers, and of the sound tags that pair up. Blanks stand for text."""
    opened: list[tuple[int, bool]] = []
    for index, tag in enumerate(tags):
        if not tag:
            continue
        if tag[1] == "/":
            if not opened:
                report.append(BAD_STYLE.at(None, f"`{tag}` ends no style", "remove it"))
                continue
            start, sound = opened.pop()
            if sound:
                yield from (start, index)
        elif _is_rule(tag):
            yield index
        else:
            try:
                styled(tag[7:-1], palette)
                opened.append((index, True))
            except ValueError as error:
                report.append(BAD_STYLE.at(None, f"`{tag}` is not a style", str(error)))
                opened.append((index, False))
    for index, sound in opened:
        if sound:
            report.append(BAD_STYLE.at(None, f"`{tags[index]}` never ends", "put `{/style}` after its words"))
