"""The XML inside a workbook's zip, read a piece at a time and within limits."""

import posixpath
import zipfile
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element, iterparse

from pnpress.core import limits


class PasswordError(Exception):
    """The workbook is encrypted."""


class Archive:
    """A workbook's zip. Its parts are found as Excel finds them, whatever their case or kind of slash."""

    def __init__(self, file: Path, zipped: zipfile.ZipFile) -> None:
        self.file, self._zip = file, zipped
        self._members = {_folded(member.filename): member for member in zipped.infolist()}
        self._contents: dict[str, bytes] = {}

    def has(self, name: str) -> bool:
        return _folded(name) in self._members

    def read(self, name: str) -> bytes:
        """A part's bytes. A picture that is placed many times is held in memory once."""
        key = _folded(name)
        if key not in self._contents:
            self._contents[key] = self._zip.read(self._members[key])
        return self._contents[key]

    def links(self, part: str) -> dict[str, tuple[str, str]]:
        """The parts that an XLSX part links to: by id, their kind and their path in the zip."""
        folder, name = posixpath.split(part)
        return {
            link.attrib["Id"]: (
                link.attrib["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, link.attrib["Target"].replace("\\", "/"))),
            )
            for _, link in self.elements(posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship")
        }

    def elements(self, name: str, *tags: str) -> Iterator[tuple[str, Element]]:
        """Each element with one of `tags`, once it has ended. It is emptied when the next is asked for."""
        wanted: dict[str, str | None] = {}
        last_found = 0
        member = self._members[_folded(name)]
        self._refuse_if_plainly_too_big(member)
        with self._zip.open(member) as stream:
            for count, (_, element) in enumerate(iterparse(stream), 1):
                if element.tag not in wanted:
                    wanted[element.tag] = tag if (tag := local(element.tag)) in tags else None
                if found := wanted[element.tag]:
                    yield found, element
                    element.clear()
                    last_found = count
                elif count - last_found > limits.ROW_ELEMENTS.most:  # They are all still in memory.
                    limits.ROW_ELEMENTS.enforce(count - last_found, self.file)
                if count > limits.WORKBOOK_ELEMENTS.most:
                    limits.WORKBOOK_ELEMENTS.enforce(count, self.file)

    def _refuse_if_plainly_too_big(self, member: zipfile.ZipInfo) -> None:
        """Parsing is slow, and counting tags is not."""
        if member.file_size > len("<c/>") * limits.WORKBOOK_ELEMENTS.most:
            with self._zip.open(member) as stream:
                pieces = iter(lambda: stream.read(1 << 20), b"")
                tags = sum(piece.count(b"<") - piece.count(b"</") for piece in pieces)
            limits.WORKBOOK_ELEMENTS.enforce(tags, self.file)


def _folded(name: str) -> str:
    return unquote(name).replace("\\", "/").removeprefix("./").lstrip("/").lower()


@lru_cache(maxsize=1024)
def local(name: str) -> str:
    """A tag or attribute without its namespace, which differs between versions of each format."""
    return name.rpartition("}")[2]


def attributes(element: Element) -> dict[str, str]:
    return {local(name): value for name, value in element.items()}
