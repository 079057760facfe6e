"""A build's documents: started early, and collected once the cards are written."""

from __future__ import annotations

import pickle
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING

from pnpress.core.findings import CannotRunError, Finding
from pnpress.core.progress import Progress
from pnpress.documents.options import DocumentOptions, KitFile, MadeDocument, lists_kit
from pnpress.game.model import Game
from pnpress.kit.document_worker import NoPango, Reply, answer
from pnpress.kit.options import BuildOptions

if TYPE_CHECKING:
    from concurrent.futures import Future

    from pnpress.core.workers import Workers

_MOST_WORKERS = 4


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
    """A guide gives the sheet counts of the whole kit, so it needs every other document made first."""

    def __init__(self, game: Game, names: Sequence[str], options: BuildOptions) -> None:
        self._names = names
        self._options = document_options(options)
        self.guides = [name for name in names if lists_kit(game, name)]
        self.others = [n for n in (game.spec.documents if self.guides else names) if not lists_kit(game, n)]
        self._futures: dict[str, Future[Reply]] = {}

    def start(self, workers: Workers, game: Game, scratch: str) -> None:
        self._submit = partial(workers.submit, answer, pickle.dumps(game), scratch)
        self._futures = {name: self._submit(name, self._options) for name in self.others}

    def collect(self, card_files: Sequence[KitFile], progress: Progress) -> Documents:
        """`card_files` are those of the whole kit, for the guide."""
        replies: dict[str, Reply] = {}

        def wait_for(names: Sequence[str]) -> None:
            for name in names:
                progress("Making documents", len(replies), len(self.others) + len(self.guides))
                replies[name] = _result(name, self._futures[name])

        wait_for(self.others)
        if self.guides:
            made = (reply for reply in replies.values() if isinstance(reply, MadeDocument))
            listed = (pdf.listing for document in made for pdf in document.pdfs)
            options = replace(self._options, files=(*card_files, *listed))
            self._futures |= {name: self._submit(name, options) for name in self.guides}
            wait_for(self.guides)
        return self._sorted_out(replies)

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
    jobs = DocumentJobs(game, names, options)
    if not names:
        yield jobs
        return
    from tempfile import TemporaryDirectory

    from pnpress.core.workers import Workers, cores

    size = min(max(len(jobs.others), len(jobs.guides)), cores(), _MOST_WORKERS)
    scratch = TemporaryDirectory(prefix="pnpress-", ignore_cleanup_errors=True)
    with scratch as folder, Workers(size, here=False) as workers:
        jobs.start(workers, game, folder)
        yield jobs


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
    from pnpress.core.workers import WORKER_FAILED, WorkerError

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
