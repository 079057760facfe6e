"""manifest.json: a record of one version of a game, from which any later version can be told apart."""

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from pnpress.core.findings import CannotRunError, GameError, PnpressError, Rule
from pnpress.core.folder import read_bytes
from pnpress.core.units import MM
from pnpress.expr.values import figure, show
from pnpress.game.model import Deck, Game
from pnpress.game.tables import Formula, Table, load_tables
from pnpress.scene.model import Piece

FORMAT = 1
BAD_MANIFEST = Rule(
    "bad-manifest",
    "error",
    "The file given to `--since` is not a manifest that this version of pnpress can read.",
)
_encode = json.JSONEncoder(ensure_ascii=False).encode
_quoted = json.encoder.encode_basestring


@dataclass(frozen=True, slots=True)
class CardRecord:
    """One card in a manifest.

    `front` and `back` are hashes of what is drawn. A card with no copies is not drawn, and has neither.
    """

    id: str
    name: str
    count: int
    fields: Mapping[str, str]
    front: str | None = None
    back: str | None = None


@dataclass(frozen=True, slots=True)
class DeckRecord:
    title: str
    size_mm: tuple[float, float]
    roles: Mapping[str, str]
    cards: Sequence[CardRecord]

    @property
    def total(self) -> int:
        return sum(card.count for card in self.cards)


@dataclass(frozen=True, slots=True)
class TableRecord:
    """A table or a formula. `rows` is None for a formula that cannot be worked out."""

    keys: Sequence[str]
    rows: Sequence[Mapping[str, str]] | None


@dataclass(frozen=True, slots=True)
class DocumentRecord:
    """One document in a manifest. `look` is None for a document that cannot be made."""

    title: str
    look: str | None


@dataclass(frozen=True, slots=True)
class Manifest:
    """The record of one version of a game.

    `low_ink` and `draft` say how the cards were drawn for their hashes.
    """

    game: str
    title: str
    decks: Mapping[str, DeckRecord]
    version: str = ""
    low_ink: bool = False
    draft: bool = False
    figures: Mapping[str, str] = field(default_factory=dict)
    tables: Mapping[str, TableRecord] = field(default_factory=dict)
    documents: Mapping[str, DocumentRecord] = field(default_factory=dict)


def make_manifest(
    game: Game,
    pieces: Iterable[Piece],
    *,
    low_ink: bool = False,
    draft: bool = False,
    looks: Mapping[str, str] | None = None,
) -> Manifest:
    """The record of a whole game, given all of its pieces, and any documents' `looks` already known."""
    drawn = pieces_by_card(pieces)
    figures = {**({"players": game.spec.players} if game.spec.players else {}), **game.spec.figures}
    return Manifest(
        game=game.name,
        title=game.title,
        version=game.spec.version,
        low_ink=low_ink,
        draft=draft,
        decks={name: _deck_record(deck, drawn) for name, deck in game.decks.items()},
        figures={name: show(figure(text)) for name, text in figures.items()},
        tables={name: _table_record(table) for name, table in load_tables(game).items()},
        documents={
            name: document_record(game, name, (looks or {}).get(name)) for name in game.spec.documents
        },
    )


def without_private(earlier: Manifest, game: Game) -> Manifest:
    """An earlier record, less the columns that are now private, so that no report repeats them."""
    # A column that was printed then, and is only empty now, is a change to report.
    hidden = {
        name: {column for column, why in deck.left_off.items() if deck.spec.private and why != "empty"}
        for name, deck in game.decks.items()
    }
    if not (anywhere := set[str]().union(*hidden.values())):
        return earlier

    def stripped(name: str, deck: DeckRecord) -> DeckRecord:
        columns = hidden.get(name, anywhere)  # The deck may have been renamed.
        cards = [
            replace(card, fields={key: cell for key, cell in card.fields.items() if key not in columns})
            for card in deck.cards
        ]
        return replace(deck, cards=cards)

    return replace(earlier, decks={name: stripped(name, deck) for name, deck in earlier.decks.items()})


def pieces_by_card(pieces: Iterable[Piece]) -> dict[tuple[str, str], list[Piece]]:
    drawn: dict[tuple[str, str], list[Piece]] = {}
    for piece in pieces:
        drawn.setdefault((piece.deck.name, piece.card.id), []).append(piece)
    return drawn


def _deck_record(deck: Deck, drawn: Mapping[tuple[str, str], list[Piece]]) -> DeckRecord:
    cards = []
    for card in deck.cards:
        parts = drawn.get((deck.name, card.id), [])
        front = _one_look([piece.front.look for piece in parts])
        back = _one_look([piece.back.look for piece in parts if piece.back])
        cards.append(CardRecord(card.id, card.name, card.count, deck.public_fields(card), front, back))
    return DeckRecord(deck.title, (round(deck.width / MM, 2), round(deck.height / MM, 2)), deck.roles, cards)


def _one_look(looks: list[str]) -> str | None:
    """A text that continues over several cards has one look for them all."""
    if len(looks) > 1 and len(set(looks)) > 1:
        return hashlib.sha256(" ".join(looks).encode()).hexdigest()[: len(looks[0])]
    return looks[0] if looks else None


def _table_record(table: Table | Formula) -> TableRecord:
    try:
        return TableRecord(table.keys, [{name: show(cell) for name, cell in row.items()} for row in table])
    except GameError:
        return TableRecord(table.keys, None)


def document_record(game: Game, name: str, look: str | None = None) -> DocumentRecord:
    """Made with the default options, so that another paper or player count is never a change to the game."""
    title = game.spec.documents[name].title or name
    if look is not None:
        return DocumentRecord(title, look)
    from pnpress.documents.maker import document_look
    from pnpress.documents.options import DocumentOptions

    try:
        return DocumentRecord(title, document_look(game, name, DocumentOptions()))
    except PnpressError:
        return DocumentRecord(title, None)


def manifest_bytes(manifest: Manifest, files: Iterable[str] = ()) -> bytes:
    """JSON with one card to a line, which is quick to write and easy to read in a commit."""
    tables = {
        name: _encode({"keys": table.keys, "rows": table.rows}) for name, table in manifest.tables.items()
    }
    documents = {
        name: _encode({"title": document.title, "look": document.look})
        for name, document in manifest.documents.items()
    }
    head = ("game", "title", "version", "low_ink", "draft")
    top = {
        "format": str(FORMAT),
        **{key: _encode(getattr(manifest, key)) for key in head},
        "files": _encode(sorted(files)),
        "figures": _members({name: _encode(value) for name, value in manifest.figures.items()}, 2),
        "tables": _members(tables, 2),
        "documents": _members(documents, 2),
        "decks": _members({name: _deck_json(deck) for name, deck in manifest.decks.items()}, 2),
    }
    return (_members(top, 1) + "\n").encode(errors="backslashreplace")


def _deck_json(deck: DeckRecord) -> str:
    return (
        f'{{"title": {_encode(deck.title)}, "size_mm": {_encode(deck.size_mm)}, '
        f'"roles": {_encode(dict(deck.roles))}, "cards": {_lines(map(_card_json, deck.cards), "[]", 3)}}}'
    )


def _card_json(card: CardRecord) -> str:
    """Put together from its strings, since the whole encoder takes longer to start than to run."""
    fields = ", ".join([f"{_quoted(column)}: {_quoted(cell)}" for column, cell in card.fields.items()])
    front, back = ("null" if look is None else _quoted(look) for look in (card.front, card.back))
    return (
        f'{{"id": {_quoted(card.id)}, "name": {_quoted(card.name)}, "count": {card.count}, '
        f'"front": {front}, "back": {back}, "fields": {{{fields}}}}}'
    )


def _members(encoded: Mapping[str, str], depth: int) -> str:
    return _lines((f"{_encode(key)}: {value}" for key, value in encoded.items()), "{}", depth)


def _lines(encoded: Iterable[str], brackets: str, depth: int) -> str:
    body = ",".join(f"\n{'  ' * depth}{line}" for line in encoded)
    return f"{brackets[0]}{body}\n{'  ' * (depth - 1)}{brackets[1]}" if body else brackets


def read_manifest(path: Path) -> Manifest:
    """Keys that a later version adds to format 1 are ignored."""
    from pydantic import TypeAdapter, ValidationError

    def refuse(why: str, hint: str = "give a manifest.json that `pnpress build` wrote") -> CannotRunError:
        return CannotRunError(BAD_MANIFEST.at(path, why, hint))

    try:
        data = json.loads(read_bytes(path))
    except (ValueError, RecursionError):
        raise refuse("this is not a manifest: it is not JSON, or it is cut short") from None
    if not isinstance(data, dict) or not isinstance(data.get("format"), int):
        raise refuse("this is not a manifest: it has no `format`")
    if data["format"] != FORMAT:
        raise refuse(f"this manifest is format {data['format']}, not {FORMAT}", "upgrade pnpress to read it")
    try:
        manifest = TypeAdapter(Manifest).validate_python(data)
    except ValidationError as error:
        fault = error.errors()[0]
        raise refuse(
            f"this manifest is damaged at {'.'.join(map(str, fault['loc']))}: {fault['msg']}"
        ) from None
    for name, deck in manifest.decks.items():
        if len({card.id for card in deck.cards if card.count >= 0}) < len(deck.cards):
            raise refuse(f"this manifest is damaged: `{name}` repeats an id, or has a negative count")
    return manifest
