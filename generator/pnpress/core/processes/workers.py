"""Calls shared between this process and others, for work that threads cannot speed up.

The processes are plain subprocesses. `multiprocessing` would import the caller's main script again on
Windows and macOS, and so run a script's own top level once more in every worker.
"""

import os
import pickle
import subprocess
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, Self, TypeVar

from pnpress.core.findings import Rule

WORKER_FAILED = Rule(
    "worker-failed",
    "error",
    "pnpress could not start making documents or pictures, or was stopped part way. The computer may have "
    "run out of memory.",
)
_Result = TypeVar("_Result")
_START = (
    "import pickle, sys; sys.path[:] = pickle.load(sys.stdin.buffer); "
    "from pnpress.core.processes.workers import serve; serve()"
)


class WorkerError(Exception):
    """No process could start, or one stopped before it answered."""


class Workers:
    """Runs `size` calls at once, one of them `here`. Leaving the `with` block ends every process."""

    def __init__(self, size: int, *, here: bool = True) -> None:
        self._others = size - 1 if here else size
        self._threads = ThreadPoolExecutor(size)
        self._processes: list[_Process] = []
        self._idle: SimpleQueue[_Process | None] = SimpleQueue()
        if here:
            self._idle.put(None)

    def __enter__(self) -> Self:
        with suppress(OSError):  # With fewer processes, the work only takes longer.
            for _ in range(self._others):
                self._processes.append(_Process())
                self._idle.put(self._processes[-1])
        self._unstaffed = self._idle.empty()
        return self

    def __exit__(self, *_: object) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in self._processes:
            process.popen.kill()
        self._threads.shutdown()
        for process in self._processes:
            process.close()

    def submit(self, function: Callable[..., _Result], *arguments: object) -> Future[_Result]:
        """The call, and what it returns or raises, must be picklable."""
        return self._threads.submit(self._call, function, arguments)

    def _call(self, function: Callable[..., Any], arguments: tuple[object, ...]) -> Any:
        if self._unstaffed:
            raise WorkerError
        process = self._idle.get()
        try:
            return process.call(function, arguments) if process else function(*arguments)
        finally:
            self._idle.put(process)


class _Process:
    def __init__(self) -> None:
        self._unsent = pickle.dumps(sys.path)
        # -P keeps the current folder, which may be a stranger's game, off the import path. In a
        # group of its own, the process does not hear Ctrl-C, and leaves this one to say what happened.
        self.popen = subprocess.Popen(
            [sys.executable, "-P", "-c", _START],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    def call(self, function: Callable[..., Any], arguments: tuple[object, ...]) -> Any:
        requests, replies = self.popen.stdin, self.popen.stdout
        assert requests and replies
        try:
            requests.write(self._unsent + pickle.dumps((function, arguments)))
            requests.flush()
            self._unsent = b""
            result, error = pickle.load(replies)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise WorkerError from None
        if error:
            raise error
        return result

    def close(self) -> None:
        for pipe in (self.popen.stdin, self.popen.stdout):
            with suppress(OSError):
                if pipe:
                    pipe.close()
        self.popen.wait()


def serve() -> None:
    """The other end: answers calls until the pipe closes."""
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    # A library that prints must not land in the middle of a reply.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError), replies:
        while True:
            function, arguments = pickle.load(sys.stdin.buffer)
            reply: tuple[object, Exception | None]
            try:
                reply = function(*arguments), None
            except Exception as error:
                error.add_note(traceback.format_exc())  # Pickling drops the traceback.
                reply = None, error
            replies.write(pickle.dumps(reply))
            replies.flush()
