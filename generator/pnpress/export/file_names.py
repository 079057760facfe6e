"""File names made from the names of decks and cards: safe on Windows, short, and never the same twice."""

from pnpress.core.names import safe_file_name, slug

_LONGEST_PART = 36  # Bytes: paths on Windows stop at 260 characters, and names elsewhere at 255 bytes.


class FileNames:
    def __init__(self) -> None:
        self._taken: set[str] = set()

    def stem(self, *parts: str) -> str:
        """The parts as slugs, joined by hyphens, with a number after them if that name is taken."""
        slugs = [slug(part).encode()[:_LONGEST_PART].decode(errors="ignore").strip("-") for part in parts]
        stem = wanted = safe_file_name("-".join(filter(None, slugs)))
        number = 1
        while stem.casefold() in self._taken:
            number += 1
            stem = f"{wanted}_{number}"
        self._taken.add(stem.casefold())
        return stem
