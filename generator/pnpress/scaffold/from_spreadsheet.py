"""A game grown from lone spreadsheets, which stay where they are."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import jinja2
import yaml

from pnpress.core.folder import read_bytes
from pnpress.core.names import title_from
from pnpress.core.text_file import read_text
from pnpress.core.yaml.reading import read_yaml
from pnpress.core.yaml.spans import as_block
from pnpress.expr.expressions import normalise
from pnpress.game.model import Deck, Game
from pnpress.game.reading.cells.finished_cards import WHOLE_PICTURE
from pnpress.game.reading.lone_file import DEFAULT_LAYOUT
from pnpress.layout.card_scope import DeckNames
from pnpress.layout.files import BUNDLED, find_layout
from pnpress.layout.resources import Resources
from pnpress.scaffold.new_game import TEMPLATES, NewGame, with_schema
from pnpress.scaffold.pictures import PictureCopies, files_named
from pnpress.scaffold.saved_choices import Setting, saved_columns, saved_keys
from pnpress.scaffold.schemas import LAYOUT_SCHEMA
from pnpress.scaffold.several_files import as_one

STARTER = TEMPLATES / "cards.csv"
_LAYOUT = "layouts/card.yaml"
_MOST_TYPES_LISTED = 20
_LONGEST_WORD = 30
_NO_TITLES = ("cards", "deck")


def grown_game(spreadsheets: Sequence[Game], folder: Path, rulebook: Path | None, title: str = "") -> NewGame:
    """No two of the spreadsheets' decks may share a name."""
    new, game, are_several = NewGame(folder), as_one(spreadsheets), len(spreadsheets) > 1
    if game.file == STARTER:
        new.files[STARTER.name] = STARTER.read_bytes()
    look = _main_layout(game)
    layouts = {look: _add_layout(new, game, look)}
    is_unnamed = are_several or game.name.lower() in _NO_TITLES
    title = title or (title_from(folder.name) if is_unnamed else game.title)
    decks = []
    for each in spreadsheets:
        pictures = PictureCopies(each, folder, is_one_of_several=are_several)
        pictures.add_to(new)
        for deck in each.decks.values():
            settings = saved_keys(each, deck, pictures.folder_of(deck)) | _title_for_backs(game, deck, title)
            decks.append(_deck_values(each, deck, folder, layouts, settings))
    values = {
        "title": title,
        "decks": decks,
        "other_sheets": _other_sheets(spreadsheets),
        "rulebook": _add_rulebook(new, game, rulebook) if rulebook else None,
        "checks": _checks_as_yaml(new),
        "unchecked": new.draft.unchecked if new.draft else [],
        "harmless": new.draft.harmless if new.draft else [],
        "covers": _covers(new, game),
        "naming": new.naming,
    }
    new.files = {
        "game.yaml": _render("game.yaml.jinja", values),
        "rules/reference.md": _render("reference.md.jinja", values),
    } | new.files
    return new


def _other_sheets(spreadsheets: Sequence[Game]) -> list[str] | None:
    """None where no file can gain a sheet, as a CSV file cannot."""
    if not any(deck.spec.sheet or deck.spec.path for each in spreadsheets for deck in each.decks.values()):
        return None
    return list(dict.fromkeys(name for each in spreadsheets for name in each.left_off))


def _path_from(folder: Path, file: Path) -> str:
    try:
        return Path(os.path.relpath(file.parent.resolve() / file.name, folder.resolve())).as_posix()
    except ValueError:  # On Windows, no relative path leads to another drive.
        return file.as_posix()


def _main_layout(game: Game) -> str:
    """That of the cards, other than any whose pictures are printed whole."""
    layouts = (deck.spec.layout for deck in game.decks.values() if deck.spec.output == "cards")
    return min(layouts, key=lambda layout: layout == WHOLE_PICTURE, default=DEFAULT_LAYOUT)


def _add_layout(new: NewGame, game: Game, look: str) -> str:
    """Copies the cards' layout. Tokens and tiles go on using the bundled one."""
    path = find_layout(look, game.folder, None)
    if path.parent != BUNDLED:
        if path.resolve().is_relative_to(new.folder.resolve()):
            return _path_from(new.folder, path)
        new.optional |= _copies(game, _named_by_layout(game, path, set()))
        name = Path(os.path.relpath(path, game.folder.root)).as_posix()
        name = _LAYOUT if name.startswith("..") else name
        new.files[name] = with_schema(name, read_text(path), LAYOUT_SCHEMA)
        return name
    text = read_text(path)
    if shared := _built_in_names_shared(game):
        text = _render("extension.yaml.jinja", {"name": path.stem, "text": text, "shared": shared}).decode()
    new.files[_LAYOUT] = with_schema(_LAYOUT, text, LAYOUT_SCHEMA)
    return _LAYOUT


def _named_by_layout(game: Game, layout: Path, seen: set[Path]) -> Iterator[Path]:
    """The layouts that a designer's own extends, and the pictures and fonts that any of them names."""
    seen.add(layout.resolve())
    data = read_yaml(layout).data
    yield from files_named(game, _texts_in(data))
    if isinstance(data, dict) and isinstance(data.get("extends"), str):
        parent = find_layout(data["extends"], game.folder, None, layout.parent)
        if parent.parent != BUNDLED and parent.resolve() not in seen:
            yield parent
            yield from _named_by_layout(game, parent, seen)


def _texts_in(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict):
        for value in data.values():
            yield from _texts_in(value)


def _built_in_names_shared(game: Game) -> list[str]:
    """A bundled layout can tell the column `Part` from its own `part`, but a copy of it cannot."""
    resources = Resources(game)
    return sorted({name for deck in game.decks.values() for name in DeckNames(resources, deck, []).ambiguous})


def _copies(game: Game, files: Iterable[Path]) -> dict[str, bytes]:
    """Each file's content, by its path from the spreadsheet's folder."""
    paths = {Path(os.path.relpath(file, game.folder.root)).as_posix(): file for file in files}
    return {name: read_bytes(file) for name, file in paths.items() if not name.startswith("..")}


def _checks_as_yaml(new: NewGame) -> str:
    checks = (
        [{"name": each.name, "source": "rules", **each.keys} for each in new.draft.checks]
        if new.draft
        else []
    )
    return "\n".join(as_block("checks", checks)) if checks else ""


def _covers(new: NewGame, game: Game) -> list[str]:
    if not new.draft:
        return []
    from pnpress.checks.audits.uncounted_cards import covered_decks

    return covered_decks(game, new.draft.checks)


def _add_rulebook(new: NewGame, game: Game, rulebook: Path) -> str:
    from pnpress.checks.drafting.drafter import draft_checks
    from pnpress.checks.drafting.saving import copied_in
    from pnpress.checks.naming import NamedCards
    from pnpress.checks.rulebooks.document import read_document

    document = read_document(rulebook)
    new.draft, new.naming = draft_checks(game, document), NamedCards(game, document).naming()
    if rulebook.resolve().is_relative_to(new.folder.resolve()):
        return _path_from(new.folder, rulebook)
    new.files[rulebook.name] = read_bytes(rulebook)
    new.remarks.append(copied_in(rulebook, rulebook.name))
    return rulebook.name


def _deck_values(
    game: Game, deck: Deck, folder: Path, copies: dict[str, str], settings: dict[str, Any]
) -> dict[str, Any]:
    """`copies` says where each layout that was copied now is."""
    spec, name = deck.spec, normalise(deck.name)
    types = list(dict.fromkeys(filter(None, (deck.value(card, "type") for card in deck.cards))))
    return {
        "name": deck.name,
        "word": name,
        "title": deck.title,
        "total": f"count({name})" if name.isidentifier() else f"count(`{name}`)",
        "settings": settings,
        "file": STARTER.name if game.file == STARTER else _path_from(folder, game.file),
        "layout": copies.get(spec.layout, spec.layout) if spec.output == "cards" else spec.layout,
        "is_brief": _is_brief(deck),
        "has_count": "count" in deck.roles,
        "size": spec.size,
        "overflow": spec.overflow,
        "columns": saved_columns(deck),
        "types": types if len(types) <= _MOST_TYPES_LISTED else [],
    }


def _title_for_backs(game: Game, deck: Deck, title: str) -> dict[str, str]:
    """Backs print the deck's title, so a game's only cards take the game's, and not their file's name."""
    cards = [each.name for each in game.decks.values() if each.spec.output == "cards"]
    is_unnamed = deck.title == game.title or deck.title.lower() in _NO_TITLES
    return {"title": title} if cards == [deck.name] and is_unnamed and deck.title != title else {}


def _is_brief(deck: Deck) -> bool:
    """Whether the rules sheet can list the deck's cards in a short table."""
    texts = [deck.value(card, "text") for card in deck.cards]
    listable = {"name", "text"} <= deck.roles.keys() and re.fullmatch(r"[\w -]+", deck.name)
    words = " ".join([*texts, *(card.name for card in deck.cards)]).split()
    are_short = all(len(text) <= 150 for text in texts) and all(len(word) <= _LONGEST_WORD for word in words)
    return bool(listable) and 0 < len(texts) <= 15 and are_short


def _render(template: str, values: dict[str, Any]) -> bytes:
    environment = jinja2.Environment(
        trim_blocks=True, keep_trailing_newline=True, undefined=jinja2.StrictUndefined
    )
    environment.filters |= {"yaml": _as_yaml, "markdown": _as_markdown}
    return environment.from_string(read_text(TEMPLATES / template)).render(values).encode()


def _as_yaml(value: Setting) -> str:
    """On one line, so that it is as safe in a comment as in a value."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list):
        return f"[{', '.join(map(_as_yaml, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_as_yaml(key)}: {_as_yaml(each)}" for key, each in value.items()) + "}"
    is_plain = re.fullmatch(r"[\w./][\w ./()=-]*", value) and not value.endswith(" ")
    style = None if is_plain else '"' if not value.isprintable() or '"' not in value else "'"
    return yaml.safe_dump(value, default_style=style, allow_unicode=True, width=10**9).partition("\n")[0]


def _as_markdown(text: str) -> str:
    return re.sub(r"[\\`*_{}\[\]<>&]", r"\\\g<0>", " ".join(text.split()))
