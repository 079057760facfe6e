"""The pictures of an XLSX workbook: those that float over a sheet, and those placed in its cells."""

import math
import posixpath
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from xml.etree.ElementTree import Element, ParseError

from pnpress.tabular.workbook.archive import Archive, attributes
from pnpress.tabular.workbook.grid_builder import belongs_to_next

Picture = tuple[bytes | None, str]
"""A picture's bytes, or None if the workbook does not hold them, and its suffix."""

# A picture that cannot be read is no reason to refuse the cards.
UNREADABLE = (LookupError, ValueError, ParseError)
_MISSING: Picture = (None, "")
_UNITS_IN_A_POINT = 12_700
_POINTS_IN_A_CHARACTER = 5.25


@dataclass(slots=True)
class CellSizes:
    """Row heights in points and column widths in characters, each by its index from 0."""

    height: float = 15
    width: float = 9.14
    heights: dict[int, float] = field(default_factory=dict)
    widths: dict[int, float] = field(default_factory=dict)

    def units(self, axis: str, index: int) -> float:
        if axis == "row":
            return self.heights.get(index, self.height) * _UNITS_IN_A_POINT
        return self.widths.get(index, self.width) * _POINTS_IN_A_CHARACTER * _UNITS_IN_A_POINT


def floating_pictures(archive: Archive, drawing: str, sizes: CellSizes) -> Iterator[tuple[int, int, Picture]]:
    """Each picture's line and column. Charts and shapes are not pictures."""
    links = {}
    with suppress(*UNREADABLE):
        links = archive.links(drawing)
    for _, anchor in archive.elements(drawing, "oneCellAnchor", "twoCellAnchor"):
        for picture in anchor.iterfind(".//{*}pic"):
            line, column = _index(anchor, "row", sizes) + 1, _index(anchor, "col", sizes)
            yield line, column, _embedded(archive, picture, links)


def _index(anchor: Element, axis: str, sizes: CellSizes) -> int:
    """The row or column that a picture sits in."""
    first, offset, last, end = (
        max(int(anchor.findtext(f"{{*}}{corner}/{{*}}{axis}{part}") or 0), 0)
        for corner in ("from", "to")
        for part in ("", "Off")
    )
    cell = sizes.units(axis, first)
    if (extent := anchor.find("{*}ext")) is not None:
        size = float(extent.get("cy" if axis == "row" else "cx", 0))
    elif last > first:
        size = cell - offset + end if last == first + 1 else math.inf
    else:
        return first
    # A row that fits its text may be saved with no height, and so be taller than it seems.
    return first + (offset <= cell * 1.1 and belongs_to_next(offset, cell, size))


def _embedded(archive: Archive, picture: Element, links: dict[str, tuple[str, str]]) -> Picture:
    """An SVG is saved inside the element of a bitmap copy, and is the better of the two."""
    for tag in ("svgBlip", "blip"):
        if (blip := picture.find(f".//{{*}}{tag}")) is not None:
            with suppress(*UNREADABLE):
                return _read(archive, links[attributes(blip)["embed"]][1])
    return _MISSING


def _read(archive: Archive, part: str) -> Picture:
    return archive.read(part), posixpath.splitext(part)[1]


class PlacedPictures:
    """The pictures that are the values of cells. `parts` has the path of each kind of part, in lower case."""

    def __init__(self, archive: Archive, parts: dict[str, str]) -> None:
        self._archive, self._parts = archive, parts

    def by_metadata(self, number: str) -> Picture:
        """Excel's Place in Cell, by the cell's `vm` attribute."""
        return self._rich_values.get(number, _MISSING)

    def by_name(self, name: str) -> Picture:
        """WPS Office's DISPIMG formula, by its first argument."""
        return self._named.get(name, _MISSING)

    @cached_property
    def _named(self) -> dict[str, Picture]:
        found = {}
        with suppress(*UNREADABLE):
            part = self._parts["cellimage"]
            links = self._archive.links(part)
            for _, picture in self._archive.elements(part, "pic"):
                for label in picture.iterfind(".//{*}cNvPr"):
                    found[label.get("name", "")] = _embedded(self._archive, picture, links)
        return found

    @cached_property
    def _rich_values(self) -> dict[str, Picture]:
        """A cell names a metadata block, which names a rich value, which names a link to the picture."""
        found = {}
        with suppress(*UNREADABLE):
            links = self._archive.links(self._parts["richvaluerel"])
            targets = [attributes(link)["id"] for link in self._each("richvaluerel", "rel")]
            keys = [[key.get("n") for key in each] for each in self._each("rdrichvaluestructure", "s")]
            values = [
                dict(
                    zip(
                        keys[int(each.attrib["s"])],
                        (value.text for value in each.iterfind("{*}v")),
                        strict=False,
                    )
                )
                for each in self._each("rdrichvalue", "rv")
            ]
            rich = [int(each.attrib["i"]) for each in self._each("sheetmetadata", "rvb")]
            for blocks in self._each("sheetmetadata", "valueMetadata"):
                for number, block in enumerate(blocks, 1):
                    with suppress(*UNREADABLE):
                        value = values[rich[int(block[0].attrib["v"])]]
                        target = targets[int(value["_rvRel:LocalImageIdentifier"] or "")]
                        found[str(number)] = _read(self._archive, links[target][1])
        return found

    def _each(self, kind: str, tag: str) -> Iterator[Element]:
        return (element for _, element in self._archive.elements(self._parts[kind], tag))
