"""Mends a fault in WeasyPrint's line breaking."""

from typing import Any

from weasyprint.layout import inline
from weasyprint.text.line_break import split_first_line


def _split_first_line(
    text: str, style: Any, context: Any, room: float | None, *more: Any, **named: Any
) -> Any:
    """WeasyPrint 70 strands the first word of a run that would fit a line but for its last space."""
    line = split_first_line(text, style, context, room, *more, **named)
    layout, _, resumes_at = line[:3]
    if room and resumes_at and text.endswith(" ") and " " not in layout.text:
        bare = split_first_line(text[:-1], style, context, room, *more, **named)
        if bare[2] is None and bare[3] <= room:
            return split_first_line(text, style, context, None, *more, **named)
    return line


def apply() -> None:
    inline.split_first_line = _split_first_line
