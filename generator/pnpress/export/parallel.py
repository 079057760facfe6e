"""Runs an export's slow steps in several processes."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future
from typing import TypeVar

from pnpress.core.findings import CannotRunError
from pnpress.core.processes.sharing import cores
from pnpress.core.processes.workers import WORKER_FAILED, WorkerError, Workers

_Result = TypeVar("_Result")


def run_in_parallel(
    function: Callable[..., _Result], calls: Iterable[tuple[object, ...]], most: int
) -> Generator[_Result, None, None]:
    """The results in order, from at most `most` processes, which end when this is closed."""
    size = max(1, min(cores(), most))
    running: deque[Future[_Result]] = deque()
    try:
        with Workers(size) as workers:
            for arguments in calls:
                running.append(workers.submit(function, *arguments))
                if len(running) > 2 * size:
                    yield running.popleft().result()
            yield from (future.result() for future in running)
    except (WorkerError, MemoryError):
        message = "one of the export's processes stopped early, probably for want of memory"
        hint = "close other programs, or export less at once with --deck"
        raise CannotRunError(WORKER_FAILED.at(None, message, hint)) from None
