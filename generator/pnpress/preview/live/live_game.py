"""The last good version of a game, kept up to date as its files are saved."""

import gc
import json
import secrets
import threading
import time
import traceback
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from pnpress.core.findings import Finding, GameError, PnpressError, Rule
from pnpress.core.units import MM
from pnpress.game.model import Game
from pnpress.kit.options import BuildOptions
from pnpress.preview.live import watcher
from pnpress.preview.live.description import Json, describe_decks, describe_findings, describe_printing
from pnpress.preview.live.pdfs import MadeDocuments, Pdfs
from pnpress.preview.live.pictures import BLEED
from pnpress.preview.live.source import OpenGame
from pnpress.preview.live.version import Version, next_version, settled, with_documents_checked
from pnpress.scene.model import Face

PREVIEW_FAILED = Rule(
    "preview-failed",
    "error",
    "The preview cannot use its port, or met a fault in pnpress itself while reading the game.",
)
# In seconds. An edited card reaches the browser before slow work competes for the processor.
_HEAD_START = 0.3
_BEFORE_DOCUMENTS = 0.7
_AFTER_AN_EDIT = 0.8
_BEFORE_COLLECTING = 3


class LiveGame:
    """The game that the preview shows, read again whenever a file is saved.

    `state` is a tag and the page's JSON. Whenever they change, `on_change` is called.
    """

    def __init__(self, source: OpenGame | None, options: BuildOptions, about: Json) -> None:
        """A game with errors opens, and shows them. `about` is added to every state."""
        self.source, self.options, self._about = source, options, about
        self._opened = time.time()
        self._made: MadeDocuments = {}
        self._lock, self._reading = threading.Lock(), threading.RLock()
        self._unsettled, self._stop, self._moved = threading.Event(), threading.Event(), threading.Event()
        self._watcher = threading.Thread(target=self._watch, daemon=True)
        self._former_faces: Mapping[str, Face] = {}
        self._paused_until = 0.0
        self._revision = 0
        """Counts the readings of the game, but not the slower stages of each."""
        self._written: Mapping[Path, bytes | None] = {}
        """What the editor has written since the game was last read from the disk."""
        self.last_read: Game | None = None
        """The game as its files last gave it, which may be newer than `version`."""
        self.version: Version | None = None
        self.first_version: Version | None = None
        self.broken: Sequence[Finding] = ()
        self.state = ("", b"")
        self.on_change: Callable[[], None] = lambda: None
        try:
            self._read()
        except GameError as error:
            self._publish(None, error.findings)

    @property
    def title(self) -> str:
        if self.version or not self.source:
            return self.version.game.title if self.version else "pnpress"
        file = self.source.file
        return file.parent.name if file.stem == "game" else file.name

    @property
    def printing(self) -> Json:
        language = self.source.choices.get("language") if self.source else None
        return describe_printing(self.version.game if self.version else None, self.options, language)

    def face(self, look: str) -> Face:
        """The version before is kept too, for a page that has not yet caught up."""
        return (self.version and self.version.faces.get(look)) or self._former_faces[look]

    def start(self) -> None:
        self._watcher.start()
        threading.Thread(target=self._keep_settling, daemon=True).start()

    def stop(self) -> None:
        self._stop.set()
        self._unsettled.set()
        self._watcher.join()

    def open(self, source: OpenGame | None, options: BuildOptions | None = None) -> None:
        """Shows another game, or the same one with other choices. Its faults show as a bad save's do."""
        with self._reading:
            if not (source and self.source and source.file == self.source.file):
                with self._lock:
                    self.version = self.first_version = self.last_read = None
                    self._made = {}
            self.source, self.options = source, options or self.options
            self._refresh(quick=False)
            self._moved.set()

    @contextmanager
    def going_first(self) -> Iterator[None]:
        """Pauses the redrawing of whole decks during this block, and for a moment after it."""
        self._paused_until = float("inf")
        try:
            yield
        finally:
            self._paused_until = time.monotonic() + _AFTER_AN_EDIT

    def _give_way(self, *_: object) -> None:
        while time.monotonic() < self._paused_until and not self._stop.wait(0.02):
            pass

    def _watch(self) -> None:
        def folders() -> frozenset[Path]:
            source = self.source
            return watcher.folders_of(self.last_read, source.file, self.broken) if source else frozenset()

        watcher.watch(folders, self._refresh, self._stop, self._moved, self._opened)

    def wrote(self, contents: Mapping[Path, bytes | None], *, settings: bool) -> None:
        """Hears of the editor's writes, which need not wait for the watcher. Raises if the game is spoilt."""
        with self._lock:
            self._written = {**self._written, **{path.resolve(): data for path, data in contents.items()}}
        if settings and self.source:
            self.last_read = self.source.load()

    def _is_as_written(self, path: Path) -> bool:
        with suppress(OSError):
            return path.resolve() in self._written and path.read_bytes() == self._written[path.resolve()]
        return False

    def _load(self, source: OpenGame) -> Game:
        """A reading that an edit overtook is out of date, and must not replace the editor's."""
        while True:
            written, game = self._written, source.load()
            with self._lock:
                if written is self._written:
                    self.last_read, self._written = game, {}
                    return game

    def _refresh(self, changed: Collection[Path] = (), *, quick: bool = True) -> None:
        self._give_way()
        with self._reading:
            try:
                # Keeping the game that was read lets the editor keep its card drawn.
                is_own = changed and not self.broken and all(map(self._is_as_written, changed))
                self._read(self.last_read if is_own else None, quick=quick)
            except Exception as error:
                self._publish(None, findings_of(error))

    def _read(self, game: Game | None = None, *, quick: bool = True) -> None:
        if self.source is None:
            self._publish(None, ())
            return
        game = game or self._load(self.source)
        pdfs = Pdfs(game, self.options, self._made, self._give_way)
        self._publish(next_version(pdfs, self.version, quick=quick and not self.broken), ())
        self._unsettled.set()

    def _keep_settling(self) -> None:
        while not self._stop.is_set() and self._unsettled.wait():
            self._unsettled.clear()
            for wait, finish in ((_HEAD_START, settled), (_BEFORE_DOCUMENTS, with_documents_checked)):
                version = self.version
                if not version or version.checked or self._unsettled.wait(wait):
                    break
                self._give_way()
                try:
                    done = finish(version)
                except Exception as error:
                    done = replace(version, slow_findings=findings_of(error), settled=True, checked=True)
                self._publish(done, None, replacing=version)
            # The command line seldom collects, which suits one build; here each save leaves a drawing behind.
            if not self._unsettled.wait(_BEFORE_COLLECTING):
                self._give_way()
                gc.collect()

    def _publish(
        self, version: Version | None, broken: Sequence[Finding] | None, *, replacing: Version | None = None
    ) -> None:
        """None keeps what there is. With `replacing`, nothing happens if a later version has come since."""
        with self._lock:
            if replacing and self.version is not replacing:
                return
            if version and self.version:
                self._former_faces = self.version.faces
            self.version = version or self.version
            self.first_version = self.first_version or version
            self.broken = self.broken if broken is None else broken
            self._revision += not replacing
            tag = secrets.token_hex(8)
            self.state = tag, json.dumps({"tag": tag, **self._described()}, separators=(",", ":")).encode()
        self.on_change()

    def _described(self) -> Json:
        version, source = self.version, self.source
        game = version.game if version else None
        kind = None
        with suppress(GameError):  # The file has gone, which `broken` says.
            kind = source.kind if source else "none"
        return {
            **self._about,
            "revision": self._revision,
            "title": self.title,
            "kind": kind or "spreadsheet",
            "dropped": source and source.dropped and source.file.relative_to(source.dropped).as_posix(),
            "reading": source and repr(source.choosing(layout=None)),
            "bleed": round(BLEED / MM, 2),
            "paper": self.options.setup.paper.name,
            "printing": self.printing,
            "settled": version.settled if version else True,
            "checked": version.checked if version else True,
            "decks": describe_decks(version.game, version.drawing.pieces, version.styles) if version else [],
            "files": version.files if version else [],
            "findings": describe_findings(game, version.findings, version.slow_findings) if version else [],
            "broken": describe_findings(game, self.broken),
        }


def findings_of(error: Exception) -> Sequence[Finding]:
    """A fault of our own must not leave the page showing old cards as if they were current."""
    if isinstance(error, PnpressError):
        return error.findings
    traceback.print_exception(error)
    return [PREVIEW_FAILED.at(None, f"pnpress failed: {error!r}", "the terminal has the details")]
