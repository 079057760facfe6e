"""Which other decks use the layout being edited, and the columns that they would lack."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from pnpress.core.findings import GameError
from pnpress.core.folder import Folder
from pnpress.core.text_file import read_data_text
from pnpress.expr.values import normalise
from pnpress.game.model import Deck
from pnpress.layout.files import BUNDLED, find_layout
from pnpress.preview.editing.canvas import Canvas
from pnpress.preview.editing.layout_text import data_of
from pnpress.preview.editing.requests import Edit

_NAME = re.compile(r"`([^`]*)`|(\w+)")


def own_layouts(path: Path, folder: Folder, links: Iterable[str] = ("extends",)) -> Iterator[Path]:
    """A layout file and those that its `links` keys lead to, as far as they are the game's own."""
    waiting, seen = [path], set()
    while waiting:
        if (path := waiting.pop()).is_relative_to(BUNDLED) or path in seen:
            continue
        yield path
        seen.add(path)
        with suppress(GameError):  # Drawing the deck reports it.
            data = data_of(read_data_text(path), path)
            names = [data.get(key) for key in links] if isinstance(data, dict) else []
            waiting += [
                find_layout(each, folder, None, path.parent) for each in names if isinstance(each, str)
            ]


def decks_sharing(canvas: Canvas) -> list[Deck]:
    """The other decks that a change to this layout would reach."""
    folder, edited = canvas.game.folder, canvas.path.resolve()

    def leads_here(name: str | None) -> bool:
        with suppress(GameError):
            if name and name.lower().endswith((".yaml", ".yml")):
                paths = own_layouts(find_layout(name, folder, None), folder, ("extends", "back", "token"))
                return edited in map(Path.resolve, paths)
        return False

    def names(deck: Deck) -> list[str | None]:
        return [deck.spec.layout, deck.spec.back, *(each.layout for each in deck.spec.types.values())]

    others = (deck for deck in canvas.game.decks.values() if deck.name != canvas.deck.name)
    return [deck for deck in others if any(map(leads_here, names(deck)))]


def columns_others_lack(canvas: Canvas, edit: Edit) -> list[str]:
    """The columns that an edit names, which would stop another deck with this layout from printing."""
    expressions = [
        expression
        for key, text in (("", edit.value), *edit.values.items())
        for expression in ([text or ""] if key in ("if", "repeat") else re.findall(r"\{(.*?)\}", text or ""))
    ]
    named = {normalise(quoted or word) for each in expressions for quoted, word in _NAME.findall(each)}
    named -= {*canvas.deck.roles, *map(normalise, canvas.merged.optional)}
    columns = [column for column in canvas.deck.columns if normalise(column) in named]
    others = decks_sharing(canvas) if columns else []
    return [column for column in columns if any(column not in deck.columns for deck in others)]
