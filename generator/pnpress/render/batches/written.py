"""Faces that are PDF operators already, and the fonts, forms and pictures that those name."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import pydyf

from pnpress.art.bitmaps import Bitmap
from pnpress.render.pdf_resources import Resource
from pnpress.scene.model import Stamp

_REFERENCE = re.compile(rb"(\d+) 0 R")


@dataclass(frozen=True, slots=True, eq=False)
class BatchObjects:
    """The objects of one batch's own PDF, by their numbers in it."""

    data: dict[int, bytes]
    pictures: dict[int, tuple[Bitmap, float]]
    """Each with the largest scale that it is drawn at. A PDF stores it once, whichever batches use it."""


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class WrittenFace(Stamp):
    """A face in RGB that only a PDF can show. Its `items` draw nothing: they carry its icons' credits."""

    operators: str
    needs: tuple[Resource, ...]
    objects: BatchObjects


class _Copy(pydyf.Object):  # type: ignore[misc]
    data = b""


class CopiedResources(dict[Resource, Resource]):
    """Maps a batch's resource to its copy in `pdf`, which is made when it is first asked for.

    `add_picture` gives a picture's number in `pdf`.
    """

    def __init__(
        self, objects: BatchObjects, pdf: pydyf.PDF, add_picture: Callable[[Bitmap, float], int]
    ) -> None:
        self._objects, self._pdf, self._add_picture = objects, pdf, add_picture
        self._numbers: dict[int, int] = {}

    def __missing__(self, resource: Resource) -> Resource:
        copy = self[resource] = resource._replace(number=self._new_number(resource.number))
        return copy

    def _new_number(self, number: int) -> int:
        if number in self._objects.pictures:
            return self._add_picture(*self._objects.pictures[number])
        if number not in self._numbers:
            keys, *stream = self._objects.data[number].partition(b"\nstream\n")
            keys = _REFERENCE.sub(lambda found: b"%d 0 R" % self._new_number(int(found[1])), keys)
            copy = _Copy()
            copy.data = b"".join([keys, *stream])
            self._pdf.add_object(copy)
            self._numbers[number] = copy.number
        return self._numbers[number]
