"""The fonts, pictures and other objects that a page's operators name."""

from typing import NamedTuple


class Resource(NamedTuple):
    kind: str
    number: int

    @property
    def name(self) -> str:
        return f"/{self.kind[0]}{self.number}"


def resource_dictionary(used: set[Resource]) -> str:
    kinds: dict[str, str] = {}
    for resource in sorted(used):
        kinds[resource.kind] = kinds.get(resource.kind, "") + f"{resource.name} {resource.number} 0 R"
    return "<<" + "".join(f"/{kind}<<{entries}>>" for kind, entries in kinds.items()) + ">>"
