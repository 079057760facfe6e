"""Shares a few long calls between the cores, as cheaply as the system allows."""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, NoReturn, TypeVar

_Result = TypeVar("_Result")
_Call = tuple[object, ...]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def can_fork() -> bool:
    """Only on Linux, and with no other thread: a lock that one held would stay locked in the copy."""
    try:
        return sys.platform == "linux" and len([*Path("/proc/self/task").iterdir()]) == 1
    except OSError:
        return False


def call_all(function: Callable[..., _Result], calls: Sequence[_Call]) -> list[_Result]:
    """The result of each call. The first is made here, and each other in a process of its own.

    The other calls and their results must be picklable, and must change nothing: one that fails in any
    way is made again here, where it can raise its own error.
    """
    first, *others = calls
    with ExitStack() as cleanup:
        start = _fork if can_fork() else _spawn
        waits = [start(function, call, cleanup) for call in others]
        results = [function(*first)]
        for call, wait in zip(others, waits, strict=True):
            results += wait() or [function(*call)]
    return results


def _fork(function: Callable[..., Any], call: _Call, cleanup: ExitStack) -> Callable[[], list[Any]]:
    """Starts a copy of this process. Gives a function that waits for a list of the result, or of none."""
    try:
        reading, writing = os.pipe()
        replies = cleanup.enter_context(os.fdopen(reading, "rb"))
        with os.fdopen(writing, "wb") as reply:
            if (child := os.fork()) == 0:
                _answer(partial(function, *call), reading, reply)
    except OSError:
        return list
    cleanup.callback(_end, child)

    def wait() -> list[Any]:
        with suppress(EOFError, pickle.UnpicklingError):
            return [pickle.load(replies)]
        return []

    return wait


def _answer(call: Callable[[], object], reading: int, reply: BinaryIO) -> NoReturn:
    try:
        os.close(reading)  # Or a write would wait for ever, if the parent were killed.
        pickle.dump(call(), reply)
        reply.flush()
    finally:
        os._exit(0)  # Whatever happened, the caller's own program must not go on in the copy.


def _end(child: int) -> None:
    with suppress(OSError):
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)


def _spawn(function: Callable[..., Any], call: _Call, cleanup: ExitStack) -> Callable[[], list[Any]]:
    """As `_fork`, with a new interpreter."""
    from pnpress.core.processes.workers import Workers

    future = cleanup.enter_context(Workers(1, here=False)).submit(function, *call)

    def wait() -> list[Any]:
        while not future.done():
            with suppress(TimeoutError):
                future.exception(timeout=0.2)  # On Windows, Ctrl-C cannot interrupt a wait with no timeout.
        return [] if future.exception() else [future.result()]

    return wait
