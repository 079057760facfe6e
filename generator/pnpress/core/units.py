"""Lengths. Every stage measures in PDF points, from the top left, with y running down."""

import re

MM = 72 / 25.4
_POINTS = {"mm": MM, "cm": 10 * MM, "in": 72.0, "pt": 1.0}
_LENGTH = re.compile(
    r"\s*([+-]?(?:[0-9]{1,6}(?:\.[0-9]*)?|\.[0-9]+))\s*(mm|cm|in|pt|%)?\s*", re.IGNORECASE | re.ASCII
)
_SIZE = re.compile(r"(.+?)[x×](.+?)(mm|cm|in|pt)?\s*", re.IGNORECASE | re.ASCII)


def parse_length(text: str, *, unit: str = "mm", whole: float | None = None) -> float:
    """`3mm`, `0.125in`, `8pt` or a bare number of `unit`s, in points; `50%` of `whole`, if there is one."""
    match = _LENGTH.fullmatch(text)
    if not match or (match[2] == "%" and whole is None):
        raise ValueError(f"`{text}` is not a length such as 3mm, 0.125in or 8pt")
    if match[2] == "%" and whole is not None:
        return float(match[1]) * whole / 100
    return float(match[1]) * _POINTS[(match[2] or unit).lower()]


def parse_size(text: str) -> tuple[float, float]:
    """`63 x 88`, `63x88mm` or `2.5in x 3.5in`, as a width and a height in points."""
    if match := _SIZE.fullmatch(text) if len(text) < 100 else None:
        unit = match[3] or "mm"
        width, height = parse_length(match[1], unit=unit), parse_length(match[2], unit=unit)
        if width > 0 and height > 0:
            return width, height
    raise ValueError(f"`{text}` is not a size such as 63x88mm or 2.5x3.5in")


def describe_size(width: float, height: float) -> str:
    return f"{round(width / MM, 2):g} x {round(height / MM, 2):g} mm"
