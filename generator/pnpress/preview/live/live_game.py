"""The last good version of a game, kept up to date as its files are saved."""

import gc
import json
import secrets
import threading
import time
import traceback
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from pnpress.core.findings import Finding, GameError, PnpressError, Rule
from pnpress.core.units import MM
from pnpress.game.model import Game
from pnpress.kit.options import BuildOptions
from pnpress.preview.live import watcher
from pnpress.preview.live.description import describe_decks, describe_findings
from pnpress.preview.live.pdfs import MadeDocuments
from pnpress.preview.live.pictures import BLEED
from pnpress.preview.live.version import Version, next_version, settled
from pnpress.scene.model import Face

PREVIEW_FAILED = Rule(
    "preview-failed",
    "error",
    "The preview cannot use its port, or met a fault in pnpress itself while reading the game.",
)
# The edited card reaches the browser before the slow work competes for the processor.
_HEAD_START = 0.3


class LiveGame:
    """`state` is a tag and the page's JSON. Whenever they change, `on_change` is called."""

    def __init__(self, load: Callable[[], Game], given: Path, options: BuildOptions) -> None:
        """Raises where there is no such game. A game with errors opens, and shows them."""
        self._load, self._given, self._options = load, given, options
        self._opened = time.time()
        self._made: MadeDocuments = {}
        self._lock = threading.Lock()
        self._unsettled, self._stop = threading.Event(), threading.Event()
        self._watcher = threading.Thread(target=self._watch, daemon=True)
        self._last_read: Game | None = None
        self._former_faces: Mapping[str, Face] = {}
        self.version: Version | None = None
        self.broken: Sequence[Finding] = ()
        self.state = ("", b"")
        self.on_change: Callable[[], None] = lambda: None
        try:
            self._read()
        except GameError as error:
            self._publish(None, error.findings)

    @property
    def title(self) -> str:
        return self.version.game.title if self.version else self._given.name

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

    def _watch(self) -> None:
        def folders() -> frozenset[Path]:
            return watcher.folders_of(self._last_read, self._given, self.broken)

        watcher.watch(folders, self._refresh, self._stop, self._opened)

    def _refresh(self) -> None:
        try:
            self._read()
        except Exception as error:
            self._publish(None, _findings_of(error))

    def _read(self) -> None:
        game = self._last_read = self._load()
        self._publish(next_version(game, self.version, self._options, self._made, quick=not self.broken), ())
        self._unsettled.set()

    def _keep_settling(self) -> None:
        while not self._stop.is_set() and self._unsettled.wait():
            self._unsettled.clear()
            if self._stop.wait(_HEAD_START) or self._unsettled.is_set() or not (version := self.version):
                continue
            try:
                done = settled(version)
            except Exception as error:
                done = replace(version, slow_findings=_findings_of(error), settled=True)
            self._publish(done, None, replacing=version)
            # The command line seldom collects, which suits one build; here each save leaves a drawing behind.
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
            self.broken = self.broken if broken is None else broken
            tag = secrets.token_hex(8)
            self.state = tag, json.dumps({"tag": tag, **self._described()}, separators=(",", ":")).encode()
        self.on_change()

    def _described(self) -> dict[str, object]:
        version = self.version
        game = version.game if version else None
        return {
            "title": self.title,
            "bleed": round(BLEED / MM, 2),
            "paper": self._options.setup.paper.name,
            "settled": version.settled if version else True,
            "decks": describe_decks(version.game, version.drawing.pieces, version.safe_zones)
            if version
            else [],
            "files": version.files if version else [],
            "findings": describe_findings(game, version.findings if version else ()),
            "broken": describe_findings(game, self.broken),
        }


def _findings_of(error: Exception) -> Sequence[Finding]:
    """A fault of our own must not leave the page showing old cards as if they were current."""
    if isinstance(error, PnpressError):
        return error.findings
    traceback.print_exception(error)
    return [PREVIEW_FAILED.at(None, f"pnpress failed: {error!r}", "the terminal has the details")]
