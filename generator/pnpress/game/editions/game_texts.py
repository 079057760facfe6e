"""Translates the words of game.yaml: titles, credits, keywords, errata and the wording of documents."""

import re
from typing import Any

from pydantic import BaseModel

from pnpress.core.yaml.spec_base import key_for
from pnpress.game.editions.glossary import Glossary
from pnpress.game.model import Game
from pnpress.game.spec.documents import DocumentSpec
from pnpress.game.spec.game import GameSpec
from pnpress.game.spec.theme import KeywordSpec

_WORDED_KEYS = (
    *("title", "subtitle", "credits", "notice", "topic", "problem", "reading", "reminder"),
    *("label", "note", "award", "blurb", "recipients"),
)
_SETTING_COLUMNS = ("most", "icon", "colour")
_LIST_KEYS = ("tracks", "spaces", "awards", "rows", "columns", "blanks", "errata")


def translated_spec(game: Game, glossary: Glossary, title: str) -> GameSpec:
    """Figures and tables stay as they are, for expressions to read. They are translated as they print."""
    spec = game.spec
    _look_up_data(game, glossary)
    documents = {name: _document(game, name, each, glossary) for name, each in spec.documents.items()}
    theme = spec.theme.model_copy(update={"keywords": _keywords(game, glossary)})
    changes = {"title": title, "language": glossary.tag, "labels": dict(glossary.own)}
    translated: GameSpec = _translated(spec.model_copy(update={"title": ""}), glossary, game, ())
    return translated.model_copy(update=changes | {"documents": documents, "theme": theme})


def _look_up_data(game: Game, glossary: Glossary) -> None:
    """Has the glossary note which words in figures, tables and formulas it lacks."""
    spec = game.spec
    for name, figure in spec.figures.items():
        glossary.text(figure, game.place("figures", name), bundled=False)
    for name, table in spec.tables.items():
        place = game.place("tables", name)
        for column, cell in (pair for row in table.rows for pair in row.items()):
            if column not in _SETTING_COLUMNS:
                glossary.text(_as_title(column), place)
                glossary.text(cell, place, bundled=False)
    for name, formula in spec.formulas.items():
        for column in (*formula.keys, *formula.columns):
            glossary.text(_as_title(column), game.place("formulas", name))


def _as_title(name: str) -> str:
    return name.replace("-", " ").replace("_", " ").capitalize()


def _translated(value: Any, glossary: Glossary, game: Game, keys: tuple[str | int, ...]) -> Any:
    """A text, a list or a part of game.yaml, with its words translated. `keys` lead to it."""
    if isinstance(value, str):
        return glossary.text(value, game.place(*keys[:3]))
    if isinstance(value, list):
        return [_translated(each, glossary, game, keys) for each in value]
    if not isinstance(value, BaseModel):
        return value
    changes = {
        key: _translated(inner, glossary, game, (*keys, key_for(key)))
        for key, inner in value
        if inner and (key in (*_WORDED_KEYS, "pad", "box") or (key in _LIST_KEYS and isinstance(inner, list)))
    }
    return value.model_copy(update=changes)


def _document(game: Game, name: str, document: DocumentSpec, glossary: Glossary) -> DocumentSpec:
    keys = ("documents", name)
    title = document.title or _as_title(name)

    def worded(text: str) -> str:
        """`values` holds settings too, such as `quarter`, which are single words in small letters."""
        return text if re.fullmatch(r"[a-z0-9_-]*", text) else glossary.text(text, game.place(*keys))

    values = {
        key: worded(value) if isinstance(value, str) else list(map(worded, value))
        for key, value in document.values.items()
    }
    titled = document.model_copy(update={"title": title, "values": values})
    translated: DocumentSpec = _translated(titled, glossary, game, keys)
    return translated


def _keywords(game: Game, glossary: Glossary) -> dict[str, KeywordSpec]:
    """A translation may give several forms of a word, as in `Fliegend | fliegende`."""
    keywords = {}
    for word, style in game.spec.theme.keywords.items():
        place = game.place("theme", "keywords", word)
        translated = _translated(style, glossary, game, ("theme", "keywords", word))
        for form in glossary.text(word, place, bundled=False).split("|"):
            keywords[form.strip()] = translated
    return keywords
