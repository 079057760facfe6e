"""The XML inside a workbook's zip, read a piece at a time and within limits."""

import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, iterparse

from pnpress.core import limits


@dataclass(frozen=True, slots=True)
class Archive:
    file: Path
    zip: zipfile.ZipFile

    def has(self, name: str) -> bool:
        return name in self.zip.NameToInfo

    def elements(self, name: str, *tags: str) -> Iterator[tuple[str, Element]]:
        """Each element with one of `tags`, once it has ended. It is emptied when the next is asked for."""
        wanted: dict[str, str | None] = {}
        last_found = 0
        self._refuse_if_plainly_too_big(name)
        with self.zip.open(name) as stream:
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

    def _refuse_if_plainly_too_big(self, name: str) -> None:
        """Parsing is slow, and counting tags is not."""
        if self.zip.getinfo(name).file_size > len("<c/>") * limits.WORKBOOK_ELEMENTS.most:
            with self.zip.open(name) as stream:
                pieces = iter(lambda: stream.read(1 << 20), b"")
                tags = sum(piece.count(b"<") - piece.count(b"</") for piece in pieces)
            limits.WORKBOOK_ELEMENTS.enforce(tags, self.file)


def local(name: str) -> str:
    """A tag or attribute without its namespace, which differs between versions of each format."""
    return name.rpartition("}")[2]


def attributes(element: Element) -> dict[str, str]:
    return {local(name): value for name, value in element.items()}
