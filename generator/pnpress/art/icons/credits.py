"""The credit that licences ask for, for the icons that were really printed."""

from collections.abc import Iterable
from functools import lru_cache

from pnpress.scene.model import Credit, Face, Group, Item, Stamp


def credits_on(faces: Iterable[Face]) -> set[Credit]:
    """The credits of all the icons and emoji on the faces."""
    found = set[Credit]()
    for face in faces:
        _collect(face.items, found)
    return found


def credits_owed(faces: Iterable[Face], others: Iterable[Credit | None] = ()) -> list[str]:
    """One sentence for each library on the faces. `others` are the credits of icons used elsewhere."""
    found = credits_on(faces) | {credit for credit in others if credit}
    authors: dict[Credit, set[str]] = {}
    for credit in found:
        authors.setdefault(credit._replace(author=""), set()).update(filter(None, [credit.author]))
    return [_sentence(credit, sorted(names)) for credit, names in sorted(authors.items())]


def _collect(items: Iterable[Item], found: set[Credit]) -> None:
    for item in items:
        if isinstance(item, Stamp):
            found |= _in_stamp(item)
        elif type(item) is Group:
            _collect((*item.items, *item.mask.items) if item.mask else item.items, found)


@lru_cache(maxsize=4096)
def _in_stamp(stamp: Stamp) -> set[Credit]:
    found = {stamp.credit} if stamp.credit else set()
    if not found:
        _collect(stamp.items, found)
    return found


def _sentence(credit: Credit, authors: list[str]) -> str:
    *first, last = authors or [""]
    names = f"{', '.join(first)} and {last}" if first else last
    where = f" ({credit.address})" if credit.address else ""
    licence = f", under {credit.licence}" if credit.licence else ""
    return f"Icons from {credit.library}{where}{f' by {names}' if names else ''}{licence}."
