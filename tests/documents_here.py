"""Makes a build's documents in the test's own process, which has WeasyPrint and its fonts loaded already."""

import pickle
import tempfile
from concurrent.futures import Future
from functools import cached_property

from pnpress.kit import document_worker
from pnpress.kit.document_files import DocumentJobs


class DocumentJobsHere(DocumentJobs):
    """Does what a worker does. The game and each reply are still pickled, as they are for the pipe."""

    @cached_property
    def _submit(self):
        document_worker._unpickled.cache_clear()  # A new worker remembers no earlier game.
        game = pickle.dumps(self._game)

        def submit(name, options):
            future = Future()
            reply = document_worker.answer(game, tempfile.gettempdir(), name, options)
            future.set_result(pickle.loads(pickle.dumps(reply)))
            return future

        return submit
