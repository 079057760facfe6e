"""What has changed since a mark, the last commit or the start of the preview, with before and after."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from pnpress.changes import wording
from pnpress.changes.comparison import CardChange, DeckChange, compare
from pnpress.changes.earlier import Earlier, find_earlier
from pnpress.changes.git_version import Commit
from pnpress.changes.manifest import CardRecord, DeckRecord, make_manifest, pieces_by_card, read_manifest
from pnpress.changes.marks import marks
from pnpress.core.findings import GameError
from pnpress.game.model import Card, Deck, Game
from pnpress.kit.file_names import kit_folder
from pnpress.layout.pieces import CardDrawer, draw_pieces
from pnpress.preview.live.description import Json, describe_findings
from pnpress.preview.live.pictures import LooseFaces
from pnpress.preview.live.source import OpenGame
from pnpress.preview.live.version import Version
from pnpress.scene.model import Face, Piece

_MOST_PICTURED = 120
_OPENED, _COMMIT, _MARK = "opened", "commit", "mark:"


def earlier_versions(game: Game) -> dict[str, str]:
    """What there is to compare with, each with its label. The newest mark is first."""
    saved = sorted(marks(game, kit_folder(game, None)).items(), key=lambda mark: -mark[1].stat().st_mtime)
    versions = {_MARK + name: f"the mark “{name}”" for name, _ in saved} | {_OPENED: "the preview opened"}
    return versions | ({_COMMIT: "the last commit"} if Commit.find(game.folder.root, "HEAD") else {})


def describe_changes(source: OpenGame, now: Version, first: Version, since: str, faces: LooseFaces) -> Json:
    game = now.game
    versions = earlier_versions(game)
    since = since if since in versions else next(iter(versions))
    earlier = _earlier(source, now, first, since)
    low_ink, draft = earlier.manifest.low_ink, earlier.manifest.draft
    is_alike = (low_ink, draft) == (now.pdfs.options.low_ink, False)
    pieces = (now.pdfs.drawing() if is_alike else draw_pieces(game, low_ink=low_ink, draft=draft)).pieces
    changes = compare(earlier.manifest, make_manifest(game, pieces))
    pictures = _Pictures(game, earlier, pieces, first.faces, faces)
    everything = ((deck, change) for deck in changes.decks for change in deck.cards)
    return {
        "since": since,
        "versions": list(versions.items()),
        "summary": wording.summary(changes, versions[since]),
        "cards": [_card(deck, change, pictures) for deck, change in islice(everything, _MOST_PICTURED)],
        "more": sum(1 for _ in everything),
        "others": [
            *([name, wording.arrow(edit)] for name, edit in changes.figures.items()),
            *(
                [f"{row.table}, {row.key}", ", ".join(map(wording.arrow, row.cells.values()))]
                for row in changes.rows
            ),
            *([f"The document {name}", what] for name, what in changes.documents.items()),
        ],
        "findings": describe_findings(game, earlier.findings),
    }


def _earlier(source: OpenGame, now: Version, first: Version, since: str) -> Earlier:
    game = now.game
    if since == _OPENED:
        pieces, low_ink = first.drawing.pieces, first.pdfs.options.low_ink
        manifest = make_manifest(first.game, pieces, low_ink=low_ink, looks=first.pdfs.known_looks)
        return Earlier("manifest", since, manifest, pieces)
    if since == _COMMIT:
        return find_earlier(
            game, "HEAD", kit_folder(game, None), source.load, low_ink=now.pdfs.options.low_ink
        )
    name = since.removeprefix(_MARK)
    return Earlier("mark", name, read_manifest(marks(game, kit_folder(game, None))[name]))


class _Pictures:
    """A mark keeps a card's words and a hash of its look, so its picture has to be found or drawn again."""

    def __init__(
        self,
        game: Game,
        earlier: Earlier,
        pieces: Sequence[Piece],
        seen: Mapping[str, Face],
        faces: LooseFaces,
    ) -> None:
        self._game, self._earlier, self._faces, self._seen = game, earlier, faces, seen
        self._now, self._then = pieces_by_card(pieces), pieces_by_card(earlier.pieces)
        self._drawers: dict[str, tuple[CardDrawer, Deck]] = {}

    def after(self, deck: DeckChange, card: CardRecord, side: str) -> str | None:
        return self._look(self._now.get((deck.name, card.id), ()), side)

    def before(self, deck: DeckChange, card: CardRecord, side: str) -> tuple[str | None, bool]:
        """Its look, and whether that is exactly how it looked."""
        if drawn := self._then.get((deck.old_name or "", card.id)):
            return self._look(drawn, side), True
        if face := self._seen.get(getattr(card, side)):
            return self._faces.add(face), True
        if deck.name in self._game.decks and deck.old_name:
            drawer, old = self._drawer(deck.name, self._earlier.manifest.decks[deck.old_name])
            with suppress(GameError):
                look = self._look(
                    drawer.draw(old, next(each for each in old.cards if each.id == card.id)), side
                )
                return look, look == getattr(card, side)
        return None, False

    def _drawer(self, name: str, record: DeckRecord) -> tuple[CardDrawer, Deck]:
        if name not in self._drawers:
            deck = self._game.decks[name]
            blank = dict.fromkeys(deck.columns, "")
            cards = tuple(
                Card(each.id, each.name, each.count, blank | dict(each.fields), 0) for each in record.cards
            )
            old = replace(deck, cards=cards)
            game = replace(self._game, decks={**self._game.decks, name: old})
            self._drawers[name] = CardDrawer(game, self._earlier.manifest.low_ink), old
        return self._drawers[name]

    def _look(self, pieces: Sequence[Piece], side: str) -> str | None:
        face = pieces and getattr(pieces[0], side)
        return self._faces.add(face) if face else None


def _card(deck: DeckChange, change: CardChange, pictures: _Pictures) -> Json:
    side = "back" if change.sides == ["back"] else "front"
    before, is_exact = pictures.before(deck, change.old, side) if change.old else (None, True)
    after = change.new and pictures.after(deck, change.new, side)
    return {
        "deck": deck.name,
        "name": change.name or change.old_name,
        "kinds": change.kinds,
        # Old words in today's layout say nothing of a card whose words are the same.
        "before": before if is_exact or before != after else None,
        "exact": is_exact,
        "after": after,
        "edits": [
            [column, wording.cell(edit.before), wording.cell(edit.after)]
            for column, edit in wording.card_edits(change)
        ],
        "notes": wording.card_notes(change),
        "print": change.to_print,
        "takeOut": change.take_out,
    }
