"""sources.lock: each source's hash and the figures read from it, for where the document cannot go."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

import yaml
from pydantic import Field

from pnpress.checks.audits.stated_cards import names_in
from pnpress.checks.plan import CheckPlan
from pnpress.checks.reading import Reading
from pnpress.checks.rulebooks.document import Document
from pnpress.core.files import write_whole
from pnpress.core.findings import CannotRunError, GameError, Rule
from pnpress.core.yaml.reading import read_yaml, validate
from pnpress.core.yaml.spec_base import Spec
from pnpress.game.model import Game

LOCK_NAME = "sources.lock"
UPDATE_HINT = "run `pnpress check --update-lock` where the documents are, with `--sources DIR` if need be"
BAD_LOCK = Rule(
    "bad-lock", "error", "sources.lock is damaged, or cannot be written. `--update-lock` makes it afresh."
)
_HEADER = (
    "# Written by `pnpress check --update-lock`: the figures in the source documents, and their lines.\n"
)


class LockedSource(Spec):
    file: str
    sha256: str
    size: int
    cards: list[str] = Field([])
    """The stated cards that it names."""


class LockedFigure(Spec):
    for_: str = ""
    page: int | None = None
    line: int
    value: str


class LockedCheck(Spec):
    source: str
    locator: dict[str, str]
    figures: list[LockedFigure] = Field(min_length=1)

    def by_case(self) -> dict[str, list[Reading]]:
        cases: dict[str, list[Reading]] = {}
        for figure in self.figures:
            cases.setdefault(figure.for_, []).append(Reading(figure.value, figure.line, figure.page))
        return cases


class Lock(Spec):
    format: Literal["1"]
    sources: dict[str, LockedSource]
    checks: dict[str, LockedCheck]


def locator_of(plan: CheckPlan) -> dict[str, str]:
    """Everything that decides what a check reads."""
    keys = {"after", "before", "find", "row", "read"}
    return plan.spec.model_dump(include=keys, exclude_defaults=True)


def lock_path(game: Game) -> Path:
    return game.folder.root / LOCK_NAME


def read_lock(game: Game) -> Lock | None:
    # A lone spreadsheet has no claim to the lock of a game in the same folder.
    if not (game.spec.sources or game.file.name == "game.yaml") or not lock_path(game).exists():
        return None
    try:
        file = read_yaml(game.folder.find(LOCK_NAME, None))
        return validate(Lock, file.data, file.place)
    except GameError as error:
        first = error.findings[0]
        finding = BAD_LOCK.at(lock_path(game), f"{LOCK_NAME} cannot be used: {first.message}", UPDATE_HINT)
        raise GameError(finding) from None


def write_lock(
    game: Game, documents: Mapping[str, Document], read: Sequence[tuple[CheckPlan, list[list[Reading]]]]
) -> None:
    """`read` has each check with its readings, case by case. The old lock stays whole if this fails."""
    sources = {
        name: {"file": game.spec.sources[name].file, "sha256": document.sha256, "size": document.size}
        | ({"cards": names} if (names := names_in(document, game)) else {})
        for name, document in documents.items()
    }
    checks = {
        plan.spec.name: {
            "source": plan.source,
            "locator": locator_of(plan),
            "figures": [
                _entry(str(case), reading)
                for case, readings in zip(plan.cases, cases, strict=True)
                for reading in readings
            ],
        }
        for plan, cases in read
    }
    content = {"format": 1, "sources": sources, "checks": checks}
    text = yaml.safe_dump(content, sort_keys=False, default_flow_style=None, allow_unicode=True, width=400)
    path = lock_path(game)
    try:
        write_whole(path, (_HEADER + text).encode())
    except OSError as error:
        message = f"cannot write {LOCK_NAME}: {error.strerror}"
        raise CannotRunError(BAD_LOCK.at(path, message, "check the folder's permissions and space")) from None


def _entry(case: str, reading: Reading) -> dict[str, object]:
    plain = reading.value.isascii() and reading.value.isdigit() and str(int(reading.value)) == reading.value
    entry = {"for": case, "page": reading.page, "line": reading.line}
    return {key: each for key, each in entry.items() if each} | {
        "value": int(reading.value) if plain else reading.value
    }
