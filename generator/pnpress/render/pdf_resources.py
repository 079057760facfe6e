"""The fonts, pictures and other objects that a page's operators name."""

from typing import NamedTuple


class Resource(NamedTuple):
    kind: str
    number: int
    name: str


def new_resource(kind: str, number: int, suffix: str) -> Resource:
    """`suffix` keeps apart the names from different PDFs that meet on one page."""
    return Resource(kind, number, f"/{kind[0]}{number}{suffix}")


def resource_dictionary(used: set[Resource]) -> str:
    kinds: dict[str, str] = {}
    for resource in sorted(used):
        kinds[resource.kind] = kinds.get(resource.kind, "") + f"{resource.name} {resource.number} 0 R"
    return "<<" + "".join(f"/{kind}<<{entries}>>" for kind, entries in kinds.items()) + ">>"
