"""Finds where the flowing text may break between columns, and joins up the pieces that land together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from weasyprint.formatting_structure import boxes

from pnpress.documents.weasy.boxes import LayoutBox, border_box, children, descendants, has_class

_KEPT_TOGETHER = 2
"""The fewest lines or rows to leave on either side of a break."""
_OPEN_TAGS = ("p", "li", "ul", "ol", "blockquote")
_OPEN_CLASSES = ("wide", "table", "deck", "errata")


@dataclass(slots=True)
class Piece:
    """A box that is never split. `parents` are the split boxes that hold it, outermost first."""

    box: LayoutBox
    parents: tuple[LayoutBox, ...] = ()
    held: bool = False
    """Whether it must stay in the same column as the next piece."""
    break_before: Literal["column", "page"] | None = None
    header: "Piece | None" = None
    """For a table's row, the headings to print again if it starts a column."""

    @property
    def outermost(self) -> LayoutBox:
        return self.parents[0] if self.parents else self.box

    def copy(self) -> "Piece":
        return replace(self, box=self.box.deepcopy())


def unbreakable_runs(galley: LayoutBox, split: bool) -> list[list[Piece]]:
    """Breaks come between paragraphs and list items. With `split`, between lines and table rows too."""
    runs: list[list[Piece]] = []
    pending: Literal["column", "page"] | None = None
    for box in children(galley):
        if has_class(box, "break"):
            pending = "page" if has_class(box, "to-page") else "column"
            continue
        for piece in _split(box, ()) if split else _list_items(box):
            piece.break_before = pending
            if runs and runs[-1][-1].held and not pending:
                runs[-1].append(piece)
            else:
                runs.append([piece])
            pending = None
    return runs


def joined(pieces: Sequence[Piece], across: float, depth: int = 0) -> list[LayoutBox]:
    """One column's pieces, put back inside copies of their parents that are cut down to fit them.

    `across` is how far the pieces have been moved sideways.
    """
    result = []
    for parent, group in groupby(pieces, lambda piece: piece.parents[depth : depth + 1]):
        if parent:
            result.append(_cut_down(parent[0], joined(list(group), across, depth + 1), across))
        else:
            result += [piece.box for piece in group]
    return result


def _cut_down(parent: LayoutBox, inside: list[LayoutBox], across: float) -> LayoutBox:
    share = parent.copy_with_children(inside)
    first, last = border_box(inside[0]), border_box(inside[-1])
    share.position_x += across
    share.position_y += first.y - parent.content_box_y()
    share.height = last.bottom - first.y
    return share


def _whole(box: LayoutBox, parents: tuple[LayoutBox, ...] = ()) -> Piece:
    return Piece(box, parents, box.style["break_after"] in ("avoid", "avoid-column"))


def _list_items(box: LayoutBox) -> list[Piece]:
    is_list = box.element_tag in ("ul", "ol") and len(box.children) > 1
    return [_whole(item, (box,)) for item in children(box)] if is_list else [_whole(box)]


def _split(box: LayoutBox, parents: tuple[LayoutBox, ...]) -> list[Piece]:
    inside, holders = children(box), (*parents, box)
    opens = box.element_tag in _OPEN_TAGS or any(has_class(box, name) for name in _OPEN_CLASSES)
    if not inside or not _may_break(box):
        pieces = []
    elif box.is_table_wrapper:
        pieces = list(_rows(inside[0], holders)) if len(inside) == 1 else []
    elif isinstance(inside[0], boxes.LineBox):
        pieces = _with_ends_held([Piece(line, holders) for line in inside]) if opens else []
    else:
        pieces = [piece for child in inside for piece in _split(child, holders)] if opens else []
    if all(piece.held for piece in pieces[:-1]):
        return [_whole(box, parents)]
    pieces[-1].held |= _whole(box).held
    return pieces


def _may_break(box: LayoutBox) -> bool:
    style = box.style
    plain = style["break_inside"] == "auto" and style["height"] == "auto" and not style["transform"]
    return plain and all(child.is_in_normal_flow() for child in children(box))


def _rows(table: LayoutBox, holders: tuple[LayoutBox, ...]) -> Iterator[Piece]:
    """Nothing, for a table whose rows are tied to one another."""
    spanned = any(getattr(box, "rowspan", 1) > 1 for box in descendants(table))
    if spanned or table.element_tag != "table" or table.style["border_collapse"] == "collapse":
        return
    header = next(
        (Piece(group, (*holders, table), True) for group in table.children if group.is_header), None
    )
    rows = [
        Piece(row, (*holders, table, group), header=header and header.copy())
        for group in table.children
        if not group.is_header
        for row in group.children
    ]
    yield from filter(None, [header])
    yield from _with_ends_held(rows)


def _with_ends_held(pieces: list[Piece]) -> list[Piece]:
    for piece in (*pieces[:-1][: _KEPT_TOGETHER - 1], *pieces[-_KEPT_TOGETHER:-1]):
        piece.held = True
    return pieces
