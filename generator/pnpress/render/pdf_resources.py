"""The fonts, pictures and other objects that a page's operators name."""

from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple


class Resource(NamedTuple):
    kind: str
    number: int
    name: str


def new_resource(kind: str, number: int, suffix: str) -> Resource:
    """`suffix` keeps apart the names from different PDFs that meet on one page."""
    return Resource(kind, number, f"/{kind[0]}{number}{suffix}")


def resource_dictionary(used: set[Resource]) -> str:
    kinds = groupby(sorted(used), attrgetter("kind"))
    return "<<" + "".join([f"/{kind}<<{''.join(map(_entry, each))}>>" for kind, each in kinds]) + ">>"


@lru_cache(maxsize=4096)
def _entry(resource: Resource) -> str:
    return f"{resource.name} {resource.number} 0 R"
