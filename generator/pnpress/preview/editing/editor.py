"""The layout editor: shows one card, and makes each edit that the page asks for, or refuses it."""

import hashlib
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pnpress.core.findings import Finding, GameError, PnpressError
from pnpress.core.yaml.editing import YamlEditError
from pnpress.game.model import Game
from pnpress.layout import inspection, overflows
from pnpress.layout.files import BUNDLED
from pnpress.layout.resources import Resources
from pnpress.preview.editing import own_files
from pnpress.preview.editing.canvas import Canvas
from pnpress.preview.editing.description import describe_canvas
from pnpress.preview.editing.edits import bundled_name, planned
from pnpress.preview.editing.own_files import History, Rewrite, refusal
from pnpress.preview.editing.requests import Edit, Target
from pnpress.preview.editing.sharing import decks_sharing, own_layouts
from pnpress.preview.live.description import Json
from pnpress.preview.live.live_game import LiveGame
from pnpress.preview.live.pictures import LooseFaces

# A designer passes through these on the way to a layout that fits. Any other new error refuses the edit.
_FAULTS_OF_FIT = {
    rule.name
    for rule in (
        overflows.TEXT_OVERFLOW,
        overflows.LAYER_OVERFLOW,
        overflows.HIDDEN_TEXT,
        inspection.TEXT_OFF_CARD,
    )
}


class Editor:
    def __init__(self, live: LiveGame, faces: LooseFaces) -> None:
        self._live, self._faces = live, faces
        self._lock = threading.Lock()
        self._history, self._root = History(), Path()
        self._resources: Resources | None = None
        self._shown: tuple[Canvas, str] | None = None
        """The last canvas, and the stamp of the files that it was made from."""

    @property
    def game(self) -> Game:
        if self._live.last_read is None:
            raise GameError(*self._live.broken) if self._live.broken else refusal("no game is open")
        return self._live.last_read

    @property
    def resources(self) -> Resources:
        game = self.game
        if self._resources is None or self._resources.game is not game:
            self._resources = Resources(game)
        return self._resources

    def show(self, target: Target) -> Json:
        with self._lock:
            return self._described(*self._canvas(target))

    def apply(self, edit: Edit) -> Json:
        """Raises `GameError` if it refuses, and then every file is as it was."""
        source = self._live.source
        if not source or source.kind != "folder":
            raise refusal("only a game in a folder of your own can be edited", "save it as a game first")
        with self._lock, self._live.going_first():
            if edit.action in ("undo", "redo"):
                self._forget_other_games()
                self._reread(self._history.step(back=edit.action == "undo"))
                return self._described(*self._canvas(edit))
            # The page's card may be a moment older than the game, and need not be drawn again for that.
            before, stamp = self._canvas(edit, any_reading=True)
            if stamp != edit.stamp:
                raise own_files.changed_on_disk(self._changed_file(before, stamp, edit.stamp))
            try:
                rewrites, made = planned(before, edit)
            except YamlEditError as error:
                raise refusal(str(error), "make this change in a text editor", before.path) from None
            rewrites = [each for each in rewrites if each.before != each.after]
            if len(rewrites) > 1 and before.side == "front" and source.choices.get("layout"):
                raise refusal("`--layout` overrides game.yaml", "start the preview without it")
            return {**self._described(*self._written(rewrites, before, edit)), "made": made}

    def _written(self, rewrites: Sequence[Rewrite], before: Canvas, edit: Edit) -> tuple[Canvas, str]:
        for rewrite in rewrites:
            own_files.require_own(before.game, rewrite.path)
        own_files.write(rewrites)
        try:
            self._reread(rewrites)
            after, stamp = self._canvas(edit)
            if faults := _new_mistakes(before, after):
                raise GameError(*faults)
        except BaseException as error:
            own_files.write(own_files.undone(rewrites))
            with suppress(PnpressError):
                self._reread(own_files.undone(rewrites))
            if isinstance(error, GameError):
                raise GameError(*map(_for_the_panel, error.findings)) from None
            raise
        if rewrites:
            self._history.add(rewrites)
        return after, stamp

    def _reread(self, rewrites: Sequence[Rewrite]) -> None:
        contents = {rewrite.path: rewrite.after for rewrite in rewrites}
        self._live.wrote(contents, settings=not contents.keys().isdisjoint(_settings_files(self.game)))

    def _forget_other_games(self) -> None:
        if self._root != self.game.folder.root:
            self._history, self._root, self._shown = History(), self.game.folder.root, None

    def _canvas(self, target: Target, *, any_reading: bool = False) -> tuple[Canvas, str]:
        self._forget_other_games()
        decks = [deck for deck in self.game.decks.values() if deck.cards]
        if not decks:
            raise refusal("the game has no cards yet", "add a row to a spreadsheet and save it")
        deck = next((deck for deck in decks if deck.name == target.deck), decks[0])
        card = next((card for card in deck.cards if card.id == target.card), deck.cards[0])
        if self._shown:
            canvas, stamp = self._shown
            is_same = (canvas.deck.name, canvas.card, canvas.side) == (deck.name, card, target.side)
            if is_same and (any_reading or canvas.game is self.game) and _stamp(canvas) == stamp:
                return canvas, stamp
        canvas = Canvas(self.resources, deck, card, target.side)
        self._shown = canvas, _stamp(canvas)
        return self._shown

    def _changed_file(self, canvas: Canvas, now: str, seen: str) -> Path:
        pairs = zip(_files_of(canvas), now.split("-"), seen.split("-"), strict=False)
        return next((path for path, ours, theirs in pairs if ours != theirs), canvas.path)

    def _described(self, canvas: Canvas, stamp: str) -> Json:
        version, is_bundled = self._live.version, canvas.path.is_relative_to(BUNDLED)
        root = canvas.game.folder.root
        name = (
            canvas.path.relative_to(root).as_posix() if canvas.path.is_relative_to(root) else canvas.path.name
        )
        return {
            **describe_canvas(canvas, self._faces, version.drawing.findings if version else ()),
            "stamp": stamp,
            "file": bundled_name(canvas.path) if is_bundled else name,
            "bundled": is_bundled,
            "sharedWith": [] if is_bundled else [deck.title for deck in decks_sharing(canvas)],
            "canUndo": bool(self._history.past),
            "canRedo": bool(self._history.future),
        }


def _for_the_panel(finding: Finding) -> Finding:
    """A refused edit's line is gone again, and the page cannot open a file of the docs."""
    is_pointer = (finding.hint or "").startswith("see docs/")
    return replace(finding, file=None, line=None, hint=None if is_pointer else finding.hint)


def _new_mistakes(before: Canvas, after: Canvas) -> list[Finding]:
    known = {finding.message for finding in before.drawn.findings}
    errors = (finding for finding in after.drawn.findings if finding.severity == "error")
    return [each for each in errors if each.rule not in _FAULTS_OF_FIT and each.message not in known]


def _settings_files(game: Game) -> list[Path]:
    keys: list[tuple[str, ...]] = [("theme", "colours"), ("theme", "fonts")]
    keys += [("theme", "colours", name) for name in game.spec.theme.colours]
    keys += [("theme", "fonts", name) for name in game.spec.theme.fonts]
    keys += [("decks", name, key) for name in game.decks for key in ("layout", "back", "types")]
    keys += [("decks", name, "types", kind) for name, deck in game.decks.items() for kind in deck.spec.types]
    return list(dict.fromkeys([game.file, *(game.place(*each).file or game.file for each in keys)]))


def _files_of(canvas: Canvas) -> Iterator[Path]:
    """The game's own files that decide what the editor shows."""
    yield from _settings_files(canvas.game)
    yield from own_layouts(canvas.path, canvas.game.folder)


def _stamp(canvas: Canvas) -> str:
    return "-".join(
        hashlib.sha256(own_files.content(path) or b"").hexdigest()[:12] for path in _files_of(canvas)
    )
