"""Shares simulated games between processes. The results depend on the seed, never on how many there are."""

import hashlib
import itertools
import os
import pickle
import re
import shlex
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from pnpress.core.findings import CannotRunError, GameError, Place, PnpressError, Rule, suggest
from pnpress.core.processes.workers import WORKER_FAILED, WorkerError, Workers
from pnpress.core.progress import Progress
from pnpress.playtest.box import Box
from pnpress.playtest.tally import Tally
from pnpress.playtest.worker import (
    ENDLESS_GAME,
    MODEL_FAILED,
    Batch,
    Job,
    ModelFacts,
    describe_model,
    is_model_code,
    play_batch,
    repeat_hint,
)

UNKNOWN_OPTION = Rule(
    "unknown-option", "error", "`--option`, or a target, names an option or a value that the model lacks."
)
BATCH_GAMES = 50
_Result = TypeVar("_Result")


@dataclass(frozen=True, slots=True)
class RunPlan:
    """The games to simulate, with their seed and options.

    `games` gives each player count its number of games.
    """

    games: Mapping[int, int]
    seed: int
    options: Mapping[str, str]


def share_out(games: int, counts: Sequence[int]) -> dict[int, int]:
    each, spare = divmod(games, len(counts))
    return {count: each + (index < spare) for index, count in enumerate(counts[:games])}


def game_seeds(seed: int, players: int, games: int) -> list[int]:
    """The first game has the run's own seed, so that any game's seed, given as `--seed`, repeats it."""
    digests = (hashlib.sha256(f"{seed} {players} {game}".encode()).digest() for game in range(1, games))
    return [seed, *(int.from_bytes(digest[:5]) for digest in digests)]


def settle_options(facts: ModelFacts, given: Mapping[str, str], place: Place | None = None) -> dict[str, str]:
    """Every option's value. `place` is where they are written, unless that is the command line."""
    error = GameError if place else CannotRunError
    for name, value in given.items():
        if name not in facts.options:
            message = f"the model has no option `{name}`"
            raise error(UNKNOWN_OPTION.at(place, message, suggest(name, facts.options)))
        if value not in facts.options[name]:
            message = f"the option `{name}` cannot be `{value}`"
            raise error(UNKNOWN_OPTION.at(place, message, suggest(value, facts.options[name])))
    return {name: given.get(name, values[0]) for name, values in facts.options.items()}


class Runner:
    """A model, loaded in some processes. `running` makes one."""

    def __init__(self, model: Path, timeout: float, workers: Workers, scratch: Path) -> None:
        self._model, self._timeout, self._workers = model, timeout, workers
        self._scratch_files = (scratch / str(number) for number in itertools.count())
        job = self._job()
        self.facts = self._result(job, workers.submit(describe_model, job))

    def play(self, box: Box, plan: RunPlan, step: str, progress: Progress) -> dict[int, Tally]:
        """A tally for each player count. Of several games that fail, the first is the one reported."""
        box_file = next(self._scratch_files)
        box_file.write_bytes(pickle.dumps(box))
        flags = "".join(
            f" --option {shlex.quote(f'{name}={value}')}"
            for name, value in plan.options.items()
            if value != self.facts.options[name][0]
        )
        waiting = []
        for players, games in plan.games.items():
            seeds = game_seeds(plan.seed, players, games)
            for start in range(0, games, BATCH_GAMES):
                batch = Batch(box_file, plan.options, players, seeds[start : start + BATCH_GAMES], flags)
                job = self._job()
                waiting.append((batch, job, self._workers.submit(play_batch, job, batch)))
        tallies = {players: Tally() for players in plan.games}
        done, total = 0, sum(plan.games.values())
        waiting.reverse()
        while waiting:
            progress(step, done, total)
            batch, job, future = waiting.pop()
            tallies[batch.players].add(self._result(job, future))
            done += len(batch.seeds)
        return tallies

    def _job(self) -> Job:
        return Job(self._model, self._timeout, next(self._scratch_files))

    def _result(self, job: Job, future: Future[_Result]) -> _Result:
        try:
            return future.result()
        except WorkerError:
            raise _why_it_stopped(job) from None
        finally:
            job.log.unlink(missing_ok=True)


@contextmanager
def running(model: Path, *, processes: int, timeout: float) -> Iterator[Runner]:
    with ExitStack() as stack:
        scratch = stack.enter_context(tempfile.TemporaryDirectory(prefix="pnpress-"))
        with _fixed_hashes():
            workers = stack.enter_context(Workers(processes, here=False))
        yield Runner(model, timeout, workers, Path(scratch))


@contextmanager
def _fixed_hashes() -> Iterator[None]:
    """Processes that start meanwhile all put a set of strings in the same order."""
    before = os.environ.get("PYTHONHASHSEED")
    os.environ["PYTHONHASHSEED"] = "0"
    try:
        yield
    finally:
        if before is None:
            del os.environ["PYTHONHASHSEED"]
        else:
            os.environ["PYTHONHASHSEED"] = before


def _why_it_stopped(job: Job) -> PnpressError:
    """Reads the log of a worker that ended without an answer."""
    log = job.log.read_text("utf-8", "replace") if job.log.exists() else ""
    if "playing " not in log or log.endswith("finished\n"):
        message = "a process that plays games could not start, or stopped early"
        return CannotRunError(WORKER_FAILED.at(None, message, "try again with --jobs 1"))
    repeat, _, dump = ("\n" + log).rpartition("\nplaying ")[2].partition("\n")
    if not dump.startswith("Timeout"):
        message = "the model ended its own process, or ran out of memory"
        return GameError(MODEL_FAILED.at(job.model, message, repeat_hint(repeat)))
    # faulthandler writes a path's characters beyond ASCII as escapes.
    files = [job.model, *(file for file in job.model.parent.glob("*.py") if is_model_code(file, job.model))]
    escaped = {str(file).encode("ascii", "backslashreplace").decode(): file for file in files}
    frames = re.findall(r'File "(.*)", line (\d+) in', dump)
    places = (Place(escaped[file], int(line)) for file, line in frames if file in escaped)
    what = "a game had not ended" if repeat else "the model had not finished loading"
    hint = repeat_hint(repeat, "look for a loop that cannot end, or raise --timeout")
    return GameError(ENDLESS_GAME.at(next(places, job.model), f"{what} after {job.timeout:g} s", hint))
