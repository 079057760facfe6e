"""Drafts checks into a game that exists, changing no line of its files but those about checks."""

import codecs
import os
import shutil
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pnpress.checks.audits.uncounted_cards import covered_decks
from pnpress.checks.drafting.drafter import draft_checks
from pnpress.checks.drafting.meanings import Meaning
from pnpress.checks.drafting.model import Draft
from pnpress.checks.lock import lock_path
from pnpress.checks.naming import FEWEST_IN_A_LIST, NamedCards, Naming
from pnpress.checks.originals import remember_original
from pnpress.checks.rulebooks.document import Document, read_document
from pnpress.checks.rulebooks.tokens import fold
from pnpress.checks.runner import check_rules
from pnpress.core import assets
from pnpress.core.files import write_whole
from pnpress.core.findings import CannotRunError, Rule
from pnpress.core.folder import read_bytes
from pnpress.core.names import slug
from pnpress.core.yaml import editing as yaml_edit
from pnpress.game.loader import is_game_file
from pnpress.game.model import Game

CANNOT_DRAFT = Rule(
    "cannot-draft",
    "error",
    "`pnpress draft` could not add checks to game.yaml. The game must be one of your own. No file was "
    "changed.",
)


@dataclass(frozen=True, slots=True)
class Addition:
    """Drafted checks, and the one file that they would be added to."""

    draft: Draft
    file: Path
    content: bytes
    copy_to: Path | None
    """Where the rulebook must be copied for the game to find it."""
    remarks: tuple[str, ...]
    is_a_new_source: bool = False
    naming: Naming | None = None
    """The cards that the rulebook names, if `content` records them afresh."""

    def save(self) -> None:
        """Writes all or nothing."""
        target, copied = self.file.resolve(), False
        try:
            if not os.access(target, os.W_OK):
                raise PermissionError(0, "it is read-only")
            if self.copy_to:
                with self.copy_to.open("xb") as copy, self.draft.document.open("rb") as original:
                    copied = True
                    shutil.copyfileobj(original, copy)
            mode = target.stat().st_mode
            write_whole(target, self.content)
        except BaseException as error:
            if self.copy_to and copied:
                self.copy_to.unlink(missing_ok=True)
            if not isinstance(error, OSError):
                raise
            message, hint = (
                f"cannot add the checks: {error.strerror}",
                "check the folder's permissions and space",
            )
            raise CannotRunError(CANNOT_DRAFT.at(self.file, message, hint)) from None
        with suppress(OSError):
            target.chmod(mode)
        if self.is_a_new_source:
            remember_original(self.copy_to or self.draft.document, self.draft.document)


def plan_addition(
    game: Game, rulebook: Path, meanings: Collection[Meaning] = (), *, with_content: bool = True
) -> Addition:
    """Writes nothing. A count that one of the game's checks already reads gets no second check."""
    if not is_game_file(game.file):
        hint = f"make one with `pnpress new DIR --from {game.file.name} --rules {rulebook.name}`"
        raise CannotRunError(
            CANNOT_DRAFT.at(game.file, "a lone spreadsheet has no game.yaml to add to", hint)
        )
    document = read_document(rulebook)
    source = _known_source(game, rulebook)
    if source is None:
        _refuse_a_second_edition(game, rulebook, document)
    read = check_rules(game, documents={source: document}).tokens_read(source) if source else ()
    draft = draft_checks(game, document, read, meanings)
    file = game.place("checks", len(game.spec.checks) - 1).file if game.spec.checks else None
    file = file or game.file
    naming = _news_of_names(game, document, source, has_checks=bool(draft.checks)) if with_content else None
    inside = rulebook.resolve().is_relative_to(game.folder.root.resolve())
    copy_to = None if source or inside else _free_path(game.folder.root / rulebook.name, rulebook)
    remarks = []
    if copy_to:
        remarks.append(copied_in(rulebook, copy_to.name))
    if source and (listed_in := game.place("sources", source).file) and listed_in != file:
        remarks += _still_listed(game.spec.sources[source].unchecked or [], draft, listed_in)
        # One run changes one file, so that it is saved whole or not at all.
        if not draft.checks:
            file = listed_in
        elif naming:
            remarks.append(f"Run this again to record the cards that it names in {listed_in.name}.")
            naming = None
    if lock_path(game).exists() and (draft.checks or not source):
        remarks.append("Run `pnpress check --update-lock` to record the new figures in sources.lock.")
    if not ((draft.checks or naming) and with_content):
        return Addition(draft, file, read_bytes(file), None, ())
    written = (
        rulebook.resolve().relative_to(game.folder.root.resolve()).as_posix()
        if inside
        else (copy_to or rulebook).name
    )
    content = _with_checks(game, file, draft, source, written, naming)
    return Addition(draft, file, content, copy_to, tuple(remarks), not source, naming)


def _news_of_names(game: Game, document: Document, source: str | None, *, has_checks: bool) -> Naming | None:
    """None if there is nothing to record. A name or two is no reason to add a source that has no checks."""
    if _is_bundled(game):
        return None
    spec = game.spec.sources[source] if source else None
    naming = NamedCards(game, document).naming(spec)
    if spec:
        return None if naming == Naming(spec.names, spec.lists, spec.quotes) else naming
    return naming if len(naming.names) >= (1 if has_checks else FEWEST_IN_A_LIST) else None


def copied_in(rulebook: Path, name: str) -> str:
    if name != rulebook.name:
        return f"{rulebook.name} was copied in as {name}, and the checks read that copy. Edit it from now on."
    return (
        f"{rulebook.name} was copied in, and the checks read that copy. Edit it from now on, or else add "
        "--sources and the original's folder to `pnpress check`."
    )


def _is_bundled(game: Game) -> bool:
    return game.file.resolve().is_relative_to(assets.GAMES.resolve())


def require_own_game(game: Game) -> None:
    if _is_bundled(game):
        hint = f"copy it first, with `pnpress new DIR --from {game.name}`, or add `--dry-run`"
        raise CannotRunError(CANNOT_DRAFT.at(None, f"`{game.name}` is a bundled game", hint))


def _source_paths(game: Game) -> dict[str, Path]:
    return {name: game.folder.root / each.file.replace("\\", "/") for name, each in game.spec.sources.items()}


def _known_source(game: Game, rulebook: Path) -> str | None:
    """The game's source that a document is: the same file, or else one of the same name that is not here."""
    paths = _source_paths(game)
    here = {name: path for name, path in paths.items() if os.path.isfile(path)}  # noqa: PTH113 (it never raises)
    same = (name for name, path in here.items() if path.samefile(rulebook) or _is_a_copy(path, rulebook))
    absent = (name for name, path in paths.items() if name not in here and path.name == rulebook.name)
    return next(same, None) or next(absent, None)


def _refuse_a_second_edition(game: Game, rulebook: Path, document: Document) -> None:
    """Checks of an edited rulebook would stand beside those of its old copy, and both could never pass."""
    for old in _source_paths(game).values():
        if old.name != rulebook.name or not game.folder.holds(old) or not os.path.isfile(old):  # noqa: PTH113
            continue
        lines, old_lines = map(_lines_less_figures, (document, read_document(old)))
        if 2 * len(lines & old_lines) > max(len(lines), len(old_lines)):
            message = f"the game checks its own copy of {rulebook.name}, which differs from this one"
            hint = "copy the new one over it and draft again; to check both, give one another name"
            raise CannotRunError(CANNOT_DRAFT.at(old, message, hint))


def _lines_less_figures(document: Document) -> set[str]:
    return {"".join(filter(str.isalpha, line)) for line in document.lines} - {""}


def _is_a_copy(one: Path, other: Path) -> bool:
    return one.stat().st_size == other.stat().st_size and read_bytes(one) == read_bytes(other)


def _free_path(wanted: Path, rulebook: Path) -> Path | None:
    """Where to copy a rulebook without overwriting anything. None if a copy is there already."""
    if wanted.is_file() and _is_a_copy(wanted, rulebook):
        return None
    paths = (wanted.with_stem(f"{wanted.stem}-{n}") if n > 1 else wanted for n in range(1, 10_000))
    return next(path for path in paths if not os.path.lexists(path))


def _with_checks(
    game: Game, file: Path, draft: Draft, source: str | None, rulebook: str, naming: Naming | None
) -> bytes:
    data = read_bytes(file)
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
        if source is None:
            source = _new_source_name(game, rulebook)
            text = _with_sources_named(game, file, text)
            keys = {"file": rulebook, "reading": 2, "unchecked": draft.unchecked, "harmless": draft.harmless}
            keys |= {"covers": covers} if (covers := covered_decks(game, draft.checks)) else {}
            text = yaml_edit.set_value(text, ("sources", source), keys)
        elif game.place("sources", source).file == file:
            text = _less_those_now_checked(text, source, game.spec.sources[source].unchecked or [], draft)
            text = _with_their_remarks(text, source, game.spec.sources[source].harmless, draft)
        text = _with_naming(text, game, source, naming) if naming else text
        checks = [{"name": check.name, "source": source, **check.keys} for check in draft.checks]
        return (yaml_edit.add_items(text, ("checks",), checks) if checks else text).encode(encoding)
    except (yaml_edit.YamlEditError, UnicodeError) as error:
        hint = "see the checks with `--dry-run`, and add them by hand"
        raise CannotRunError(CANNOT_DRAFT.at(file, f"cannot add the checks: {error}", hint)) from None


def _with_naming(text: str, game: Game, source: str, naming: Naming) -> str:
    """Entries are added and taken out one by one, so that the designer's comments stay."""
    for key, entries in naming.as_keys().items():
        before, path = getattr(game.spec.sources.get(source), key, []), ("sources", source, key)
        if new := [each for each in entries if each not in before]:
            text = yaml_edit.add_items(text, path, new)
        for index in reversed([index for index, each in enumerate(before) if each not in entries]):
            text = yaml_edit.remove(text, (*path, index))
    return text


def _now_checked(unchecked: list[str], draft: Draft) -> list[int]:
    checked = {fold(check.words) for check in draft.checks} - set(map(fold, draft.unchecked))
    return [index for index, words in enumerate(unchecked) if fold(words) in checked]


def _less_those_now_checked(text: str, source: str, unchecked: list[str], draft: Draft) -> str:
    for index in reversed(_now_checked(unchecked, draft)):
        text = yaml_edit.remove(text, ("sources", source, "unchecked", index))
    return text


def _with_their_remarks(text: str, source: str, harmless: list[str] | None, draft: Draft) -> str:
    """What stands beside a new check is listed, as it was for the first ones. No other line is excused."""
    if harmless is None:
        return text
    places = {check.place for check in draft.checks}
    new = [each.words for each in draft.remarks if each.place in places and each.words not in harmless]
    return yaml_edit.set_value(text, ("sources", source, "harmless"), [*harmless, *new]) if new else text


def _still_listed(unchecked: list[str], draft: Draft, file: Path) -> list[str]:
    """Only the file of the checks is written, so a list in another is left to the designer."""
    return [
        f"`{unchecked[index]}` now has a check, so take it out of `unchecked` in {file.name}."
        for index in _now_checked(unchecked, draft)
    ]


def _encoding(data: bytes) -> str:
    """One that writes the same bytes back, byte order mark included."""
    for mark, name in ((codecs.BOM_UTF16_LE, "utf-16-le"), (codecs.BOM_UTF16_BE, "utf-16-be")):
        if data.startswith(mark):
            return name
    return "utf-8" if data.decode("utf-8", "ignore").encode() == data else "cp1252"


def _new_source_name(game: Game, rulebook: str) -> str:
    names = [
        "rules",
        slug(Path(rulebook).stem) or "rules",
        *(f"rules-{n}" for n in range(2, len(game.spec.sources) + 3)),
    ]
    return next(name for name in names if name not in game.spec.sources)


def _with_sources_named(game: Game, file: Path, text: str) -> str:
    """A check may leave out its `source` only while the game has one, so a second source needs them named."""
    places = [game.place("checks", index) for index in range(len(game.spec.checks))]
    own = [index for index, place in enumerate(places) if place.file == file]
    for index, check in enumerate(game.spec.checks if len(game.spec.sources) == 1 else ()):
        if check.source is None and check.assert_ is None:
            if index not in own:
                message = f"`{check.name}` names no source, and the game is about to have two"
                raise CannotRunError(CANNOT_DRAFT.at(places[index], message, "give each check its `source`"))
            text = yaml_edit.set_value(
                text, ("checks", own.index(index), "source"), next(iter(game.spec.sources))
            )
    return text
