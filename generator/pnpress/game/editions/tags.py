"""Language tags, such as `de` and `pt-BR`."""

import re

_TAG = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}")


def tidy_tag(written: str) -> str | None:
    """`PT_br` is `pt-BR`. None if it is not a tag."""
    if not _TAG.fullmatch(written.strip()):
        return None
    language, *rest = re.split("[-_]", written.strip().lower())
    return "-".join([language, *({2: part.upper(), 4: part.title()}.get(len(part), part) for part in rest)])


def fallbacks(tag: str) -> list[str]:
    """The tags whose translations serve this one, the closest first: `de-AT`, then `de`."""
    parts = tag.split("-")
    return ["-".join(parts[:end]) for end in range(len(parts), 0, -1)]


def tagged_name(name: str, tag: str) -> str:
    """`rules/main.md.jinja` is `rules/main.de.md.jinja`."""
    return re.sub(r"(\.\w+(?:\.jinja)?)$", lambda ending: f".{tag}{ending[1]}", name)
