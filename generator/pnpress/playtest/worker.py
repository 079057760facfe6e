"""Loads a model and plays games with it. This is the only code that runs a model, always in a subprocess."""

import faulthandler
import gc
import importlib.util
import pickle
import random
import sys
import traceback
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from types import MappingProxyType, ModuleType
from typing import Any

from pnpress.core.findings import GameError, Place, Rule
from pnpress.playtest.box import Box
from pnpress.playtest.match import MOST_TURNS, Match, TooManyTurns
from pnpress.playtest.tally import Tally, tally_of

BAD_MODEL = Rule(
    "bad-model",
    "error",
    "A model must have a function `play` and a list OUTCOMES, and may have OPTIONS and `prepare`. "
    "docs/reference/models.md describes them.",
)
MODEL_FAILED = Rule(
    "model-failed",
    "error",
    "A model raised an error, or finished a game without saying how it ended. The hint gives the flags that "
    "play that one game again.",
)
ENDLESS_GAME = Rule(
    "endless-game",
    "error",
    "A simulated game went on for too many turns, or for longer than `--timeout`. The hint gives the "
    "flags that play that one game again.",
)


@dataclass(frozen=True, slots=True)
class ModelFacts:
    """What a model declares. The first value of each option is its default."""

    outcomes: tuple[str, ...]
    options: Mapping[str, tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class Job:
    """The model that a worker process runs, and its time limit.

    `log` is a file where the worker notes what it is doing, for the error if it has to be stopped.
    """

    model: Path
    timeout: float
    log: Path


@dataclass(frozen=True, slots=True)
class Batch:
    box_file: Path
    options: Mapping[str, str]
    players: int
    seeds: Sequence[int]
    flags: str
    """The flags, besides the seed and the players, that a repeat of one of these games needs."""


def describe_model(job: Job) -> ModelFacts:
    with _watched(job) as start:
        start("")
        return _facts(load_model(job.model), job.model)


def play_batch(job: Job, batch: Batch) -> Tally:
    matches = []
    with _watched(job) as start:
        start("")
        model = load_model(job.model)
        outcomes, options = _facts(model, job.model).outcomes, MappingProxyType(batch.options)
        box, prepared = _prepared(model, batch.box_file)
        for seed in batch.seeds:
            repeat = f"--players {batch.players} --seed {seed} --games 1{batch.flags}"
            start(repeat)
            random.seed(seed)  # For a model that uses the module in place of `match.random`.
            match = Match(
                box, players=batch.players, seed=seed, outcomes=outcomes, options=options, prepared=prepared
            )
            model.play(match)
            if match.outcome is None:
                code = getattr(model.play, "__code__", None)
                place = Place(Path(code.co_filename), code.co_firstlineno) if code else job.model
                raise GameError(MODEL_FAILED.at(place, "`play` returned without calling `match.end`"))
            matches.append(match)
    return tally_of(matches)


def repeat_hint(flags: str, hint: str | None = None) -> str | None:
    again = flags and f"to play that game again, use {flags}"
    if hint and again and hint.endswith("?"):
        return f"{hint} {again[0].upper()}{again[1:]}"
    return "; ".join(filter(None, [hint, again])) or None


def is_model_code(file: Path, model: Path) -> bool:
    return file.is_relative_to(model.parent) if model.name == "__init__.py" else file == model


@contextmanager
def _watched(job: Job) -> Iterator[Callable[[str], None]]:
    """Turns whatever a model raises into a finding, and ends the process if the model takes too long.

    It yields a function that restarts the clock, given the flags that repeat what comes next. The clock is
    faulthandler's, which works on every system and even when the model is stuck inside a built-in function.
    """
    repeat = ""
    with job.log.open("wb", buffering=0) as log, redirect_stdout(sys.stderr):

        def start(flags: str) -> None:
            nonlocal repeat
            repeat = flags
            log.write(f"playing {flags}\n".encode())
            faulthandler.dump_traceback_later(job.timeout, exit=True, file=log)

        try:
            yield start
        except BaseException as error:
            raise _as_findings(error, job.model, repeat) from None
        finally:
            faulthandler.cancel_dump_traceback_later()
            log.write(b"finished\n")


def _as_findings(error: BaseException, model: Path, repeat: str) -> GameError:
    frames = traceback.extract_tb(error.__traceback__)
    places = [Place(Path(f.filename), f.lineno) for f in frames if is_model_code(Path(f.filename), model)]
    if isinstance(error, SyntaxError) and error.filename:
        places.append(Place(Path(error.filename), error.lineno))
    place, *callers = list(dict.fromkeys(reversed(places)))[:6] or [Place(model)]
    if isinstance(error, GameError):
        return GameError(
            *(
                replace(
                    finding,
                    hint=repeat_hint(repeat, finding.hint),
                    **({} if finding.file or finding.card else {"file": place.file, "line": place.line}),  # type: ignore[arg-type]
                )
                for finding in error.findings
            )
        )
    if isinstance(error, TooManyTurns):
        message = f"a game had not ended after {MOST_TURNS:,} turns"
        return GameError(ENDLESS_GAME.at(place, message, repeat_hint(repeat)))
    said = error.msg if isinstance(error, SyntaxError) else str(error)[:500]
    message = f"the model raised {type(error).__name__}" + (f": {said}" if said else "")
    return GameError(MODEL_FAILED.at(place, message, repeat_hint(repeat), related=tuple(callers)))


@cache
def load_model(file: Path) -> ModuleType:
    """Runs a model's file. Its folder stays off the import path, since nobody named the other files there."""
    sys.dont_write_bytecode = True
    name = f"pnpress_model_{zlib.crc32(bytes(file))}"
    spec = importlib.util.spec_from_file_location(name, file)
    assert spec and spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _facts(model: ModuleType, file: Path) -> ModelFacts:
    def are_names(values: object) -> bool:
        is_list = isinstance(values, list | tuple) and all(isinstance(value, str) for value in values)
        return is_list and 0 < len(set(values)) == len(values)  # type: ignore[call-overload, arg-type]

    outcomes, options = getattr(model, "OUTCOMES", ()), getattr(model, "OPTIONS", {})
    if not callable(getattr(model, "play", None)):
        raise GameError(BAD_MODEL.at(file, "the model has no function `play`", "add `def play(match):`"))
    if not are_names(outcomes):
        message = "the model needs OUTCOMES, a list of the different ways that a game can end"
        raise GameError(BAD_MODEL.at(file, message, 'add a line such as OUTCOMES = ["won", "lost"]'))
    if not isinstance(options, dict) or not all(are_names([k]) and are_names(v) for k, v in options.items()):
        message = "the model's OPTIONS must give each option a list of its values, as text"
        raise GameError(BAD_MODEL.at(file, message, 'write OPTIONS = {"bots": ["careful", "rash"]}'))
    return ModelFacts(tuple(outcomes), {name: tuple(values) for name, values in options.items()})


@cache
def _prepared(model: ModuleType, box_file: Path) -> tuple[Box, Any]:
    box = pickle.loads(box_file.read_bytes())
    prepared = model.prepare(box) if hasattr(model, "prepare") else None
    gc.freeze()  # These last as long as the process, so the collector need not look at them again.
    gc.set_threshold(50_000)
    return box, prepared
