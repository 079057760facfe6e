"""A build's documents: started early, and collected once the cards are written."""

from __future__ import annotations

import pickle
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from pnpress.core.cache import cached
from pnpress.core.findings import CannotRunError, Finding, GameError
from pnpress.core.progress import Progress
from pnpress.documents.options import (
    DocumentOptions,
    KitFile,
    MadeDocument,
    NotCachedError,
    lists_kit,
    not_cached,
)
from pnpress.game.model import Game
from pnpress.kit.document_worker import NoPango, Reply, answer
from pnpress.kit.options import BuildOptions
from pnpress.scene.model import Piece

if TYPE_CHECKING:
    from concurrent.futures import Future

    from pnpress.documents.compose.content import DrawnCards

_MOST_WORKERS = 4
_BUILT = "documents-built"


@dataclass(slots=True)
class Documents:
    made: list[MadeDocument] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    """Those that need Pango, where there is none."""
    install: str = ""
    unmade: list[str] = field(default_factory=list)
    """The missing ones, and those that a draft goes on without."""


class DocumentJobs:
    """Makes documents in other processes, or finds them in the cache.

    One that was built before from the same rules is probably in the cache. It is looked for in this process,
    once the cards that it shows are drawn, which is quicker than starting another. A guide gives the sheet
    counts of the whole kit, so it comes after every other document.
    """

    def __init__(self, game: Game, names: Sequence[str], options: BuildOptions, cleanup: ExitStack) -> None:
        self._game, self._names, self._cleanup = game, names, cleanup
        self._options = document_options(options)
        self.guides = [name for name in names if lists_kit(game, name)]
        self.others = [n for n in (game.spec.documents if self.guides else names) if not lists_kit(game, n)]
        self._futures: dict[str, Future[Reply]] = {}
        self._found: dict[str, Reply] = {}
        self._drawn: DrawnCards | None = None
        self._familiar = {name for name in (*self.others, *self.guides) if self._built_before(name)}
        self._start([name for name in self.others if name not in self._familiar], self._options)

    def cards_drawn(self, pieces: Sequence[Piece] = ()) -> None:
        """`pieces` are those that the build has drawn with no faults, which documents need not draw again."""
        if self._familiar and not self._drawn:
            from pnpress.documents.compose.content import DrawnCards

            self._drawn = DrawnCards(self._game, pieces, self._options.low_ink)
            self._start([name for name in self.others if name in self._familiar], self._options)

    def collect(self, card_files: Sequence[KitFile], progress: Progress) -> Documents:
        """`card_files` are those of the whole kit, for the guide."""
        replies: dict[str, Reply] = {}

        def wait_for(names: Sequence[str]) -> None:
            for name in names:
                progress("Making documents", len(replies), len(self.others) + len(self.guides))
                replies[name] = self._found.get(name) or _result(name, self._futures[name])
                if name not in self._familiar and isinstance(replies[name], MadeDocument):
                    cached(_BUILT, self._rules_of(name), bytes)

        self.cards_drawn()
        wait_for(self.others)
        made = (reply for reply in replies.values() if isinstance(reply, MadeDocument))
        listed = (pdf.listing for document in made for pdf in document.pdfs)
        self._start(self.guides, replace(self._options, files=(*card_files, *listed)))
        wait_for(self.guides)
        return self._sorted_out(replies)

    def _start(self, names: Sequence[str], options: DocumentOptions) -> None:
        for name in names:
            if self._drawn and name in self._familiar:
                from pnpress.documents.maker import cached_document

                if found := cached_document(self._game, name, options, self._drawn):
                    self._found[name] = found
                    continue
            self._futures[name] = self._submit(name, options)

    @cached_property
    def _submit(self) -> Callable[[str, DocumentOptions], Future[Reply]]:
        """Starts the other processes."""
        from tempfile import TemporaryDirectory

        from pnpress.core.processes.sharing import cores
        from pnpress.core.processes.workers import Workers

        scratch = self._cleanup.enter_context(
            TemporaryDirectory(prefix="pnpress-", ignore_cleanup_errors=True)
        )
        size = min(max(len(self.others), len(self.guides)), cores(), _MOST_WORKERS)
        workers = self._cleanup.enter_context(Workers(size, here=False))
        return partial(workers.submit, answer, pickle.dumps(self._game), scratch)

    def _built_before(self, name: str) -> bool:
        """Only a guess at where to look first: a wrong one costs time, and never changes a document."""
        try:
            cached(_BUILT, self._rules_of(name), not_cached)
        except NotCachedError:
            return False
        return True

    def _rules_of(self, name: str) -> tuple[object, ...]:
        root, spec = self._game.folder.root, self._game.spec.documents[name]
        dates = []
        for file in filter(None, (spec.source, spec.template, *spec.styles)):
            with suppress(GameError, OSError):
                dates.append(self._game.folder.find(file, None).stat().st_mtime_ns)
        return str(root), name, self._game.spec.model_dump_json(), self._options, dates

    def _sorted_out(self, replies: dict[str, Reply]) -> Documents:
        documents = Documents()
        for reply in replies.values():
            if isinstance(reply, CannotRunError):
                raise reply
            if not isinstance(reply, NoPango):
                documents.findings += reply.findings
        for name in self._names:
            if isinstance(reply := replies[name], MadeDocument):
                documents.made.append(reply)
                continue
            documents.unmade.append(name)
            if isinstance(reply, NoPango):
                documents.missing.append(name)
                documents.install = reply.install
        return documents


@contextmanager
def making_documents(game: Game, names: Sequence[str], options: BuildOptions) -> Iterator[DocumentJobs]:
    """Leaving the `with` block ends the other processes, and removes their temporary files."""
    with ExitStack() as cleanup:
        yield DocumentJobs(game, names, options, cleanup)


def document_options(options: BuildOptions) -> DocumentOptions:
    setup = options.setup
    return DocumentOptions(
        paper_width=setup.paper.width,
        paper_height=setup.paper.height,
        margin=setup.margin,
        flip=setup.flip,
        sides=setup.sides,
        back_offset=setup.back_offset,
        low_ink=options.low_ink,
        players=options.players,
        results=options.results,
    )


def _result(name: str, future: Future[Reply]) -> Reply:
    from pnpress.core.processes.workers import WORKER_FAILED, WorkerError

    # On Windows, Ctrl-C cannot interrupt a wait that has no timeout.
    while True:
        try:
            return future.result(timeout=0.2)
        except TimeoutError:
            continue
        except (WorkerError, MemoryError):
            message = f"the process for `{name}` could not start, or stopped early"
            hint = "any reason that it gave is above; with none, it probably ran out of memory"
            return CannotRunError(WORKER_FAILED.at(None, message, hint))
