"""Puts right-to-left text in its proper order, by the same algorithm as on the cards.

WeasyPrint orders the words inside one run of text properly, but not the runs, icons and numbers of a line.
So each stretch of one direction is given an element before layout, and is moved to its place afterwards.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure import boxes

from pnpress.documents.weasy.boxes import LayoutBox, descendants
from pnpress.text.scripts import has_right_to_left
from pnpress.text.unicode.bidi import levels_of, starts_right_to_left, visual_order

_INLINE = (
    "a",
    "b",
    "br",
    "cite",
    "code",
    "del",
    "em",
    "i",
    "img",
    "s",
    "small",
    "span",
    "strong",
    "sub",
    "sup",
    "u",
)
_OBJECT = "\ufffc"


class _Text(NamedTuple):
    """The text inside `parent` that follows `after`, or that comes first. With no `parent`, a picture."""

    text: str
    parent: Element | None
    after: Element | None


def mark_directions(root: Element, right_to_left: bool) -> None:
    """`right_to_left` is the document's own direction."""
    for block in [element for element in root.iter() if element.tag not in _INLINE]:
        if not isinstance(block.tag, str) or block.tag.startswith("{"):  # A comment, or SVG.
            continue
        for paragraph in _paragraphs(block):
            text = "".join(part.text for part in paragraph)
            if text.strip() and (right_to_left or has_right_to_left(text)):
                _mark(block, paragraph, text.replace("\n", " "), right_to_left)


def order_lines(page: LayoutBox) -> None:
    for line in descendants(page):
        if isinstance(line, boxes.LineBox) and (base := line.element.get("data-base-level")):
            leaves = list(_leaves(line, int(base)))
            ordered = [leaves[index][0] for index in visual_order([level for _, level in leaves])]
            # A list's marker stays on the side where the list is indented.
            side = 1 if line.style["direction"] == "rtl" else -1
            ordered.sort(key=lambda leaf: side * leaf.element_tag.endswith("::before"))
            x = line.position_x
            for leaf in ordered:
                leaf.translate(x - leaf.position_x, 0)
                x += leaf.margin_width()
            _wrap_children(line)


def _paragraphs(block: Element) -> Iterator[list[_Text]]:
    paragraph = [_Text(block.text or "", block, None)]
    for child in list(block):
        if child.tag in _INLINE:
            paragraph += _inside(child)
        else:
            yield paragraph
            paragraph = []
        paragraph.append(_Text(child.tail or "", block, child))
    yield paragraph


def _inside(element: Element) -> Iterator[_Text]:
    if element.tag not in _INLINE or element.tag == "img" or "inline-pip" in element.get("class", ""):
        yield _Text(_OBJECT, None, element)
        return
    yield _Text(element.text or "", element, None)
    for child in element:
        yield from _inside(child)
        yield _Text(child.tail or "", element, child)


def _mark(block: Element, paragraph: list[_Text], text: str, right_to_left: bool) -> None:
    first = starts_right_to_left(text)
    base = (has_right_to_left(text) or first is None) if right_to_left else bool(first)
    block.set("data-base-level", str(int(base)))
    if base and not right_to_left and block.tag == "p":
        block.set("style", f"text-align:right;{block.get('style', '')}")
    levels = iter(levels_of(text, base))
    for words, parent, after in paragraph:
        runs = [
            _run(level, "".join(char for char, _ in run))
            for level, run in groupby(zip(words, levels, strict=False), lambda pair: pair[1])
        ]
        if parent is not None and after is not None:
            after.tail, start = None, list(parent).index(after) + 1
            parent[start:start] = runs
        elif parent is not None:
            parent.text, parent[:0] = None, runs
        elif after is not None:
            after.set("data-level", runs[0].attrib["data-level"])


def _run(level: int, text: str) -> Element:
    run = Element(
        "text-run", {"data-level": str(level), "style": f"direction:{'rtl' if level % 2 else 'ltr'}"}
    )
    run.text = text
    return run


def _leaves(box: LayoutBox, level: int) -> Iterator[tuple[LayoutBox, int]]:
    for child in box.children:
        own = int(child.element.get("data-level", level))
        if isinstance(child, boxes.InlineBox):
            yield from _leaves(child, own)
        elif child.is_in_normal_flow():
            yield child, own


def _wrap_children(box: LayoutBox) -> None:
    """Moves inline elements to where their words now are, for their backgrounds and links."""
    for child in box.children:
        if isinstance(child, boxes.InlineBox) and child.children:
            _wrap_children(child)
            child.position_x = min(inner.position_x for inner in child.children)
