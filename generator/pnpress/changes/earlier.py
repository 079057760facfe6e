"""What `--since OLD` names: an earlier manifest.json, a mark or a git ref, in that order."""

import os
import shutil
import tempfile
import weakref
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from pnpress.changes.git_version import Commit
from pnpress.changes.manifest import Manifest, make_manifest, read_manifest, without_private
from pnpress.changes.marks import marks
from pnpress.core.findings import CannotRunError, Finding, GameError, Place, Rule, nearest
from pnpress.core.plurals import counted
from pnpress.game.editions import Edition
from pnpress.game.model import Game
from pnpress.layout.pieces import draw_pieces
from pnpress.scene.model import Piece

UNKNOWN_VERSION = Rule(
    "unknown-version",
    "error",
    "`--since` was given something that is not a mark, a version in git or an earlier manifest.json.",
)
UNCERTAIN_CHANGES = Rule(
    "uncertain-changes",
    "warning",
    "One of the two versions has errors, such as missing art. The affected cards may be listed as changed "
    "when they are not.",
)
Loader = Callable[[Path], Game]


@dataclass(frozen=True, eq=False)
class Earlier:
    """The earlier version of a game that a build or a diff is compared with.

    Only a git ref has `pieces`: a manifest keeps the words and the hashes, not the pictures.
    """

    kind: Literal["manifest", "mark", "git"]
    name: str
    manifest: Manifest
    pieces: tuple[Piece, ...] = ()
    commit: Commit | None = None
    findings: tuple[Finding, ...] = ()

    @property
    def label(self) -> str:
        return f"mark {self.name}" if self.kind == "mark" else self.name


def find_earlier(
    game: Game, since: str, output_dir: Path, load: Loader, *, low_ink: bool = False, draft: bool = False
) -> Earlier:
    """`load` reads the copy of the game that a git ref gives; `low_ink` and `draft` say how to draw it."""
    for path in (Path(since), Path(since) / "manifest.json"):
        # A mark's or a ref's name need not be a legal path, which `os.path` forgives and `Path` does not.
        if since and os.path.isfile(path):  # noqa: PTH113
            return Earlier("manifest", since, without_private(read_manifest(path), game))
    known = marks(game, output_dir)
    if since in known:
        return Earlier("mark", since, without_private(read_manifest(known[since]), game))
    if commit := Commit.find(game.folder.root, since):
        return _from_git(game, commit, load, low_ink=low_ink, draft=draft)

    if close := nearest(since, known):
        hint = f"did you mean the mark `{close}`?"
    elif known:
        hint = f"the marks are: {', '.join(known)}"
    else:
        hint = "`build --mark NAME` makes a mark; a ref needs git, and the game in a repository"
    raise CannotRunError(UNKNOWN_VERSION.at(None, f"`{since}` is not a manifest, a mark or a git ref", hint))


def _from_git(game: Game, commit: Commit, load: Loader, *, low_ink: bool, draft: bool) -> Earlier:
    scratch = Path(tempfile.mkdtemp(prefix="pnpress-")).resolve()
    # The old pieces may read their art late, so the copy lasts as long as the commit, which `Earlier` keeps.
    weakref.finalize(commit, shutil.rmtree, scratch, ignore_errors=True)
    try:
        old = load(commit.copy_game(game, scratch))
        if isinstance(game, Edition) and not isinstance(old, Edition):
            from pnpress.game.editions.making import in_language

            old = in_language(old, game.spec.language)
        drawing = draw_pieces(old, low_ink=low_ink, draft=draft)
        manifest = without_private(make_manifest(old, drawing.pieces, low_ink=low_ink, draft=draft), game)
        faults = (_as_committed(finding, scratch, commit) for finding in drawing.findings)
        return Earlier(
            "git", commit.ref, manifest, drawing.pieces, commit, doubts(faults, f"at `{commit.ref}`")
        )
    except GameError as error:
        findings = [_as_committed(finding, scratch, commit) for finding in error.findings]
        message = f"the game as it was at `{commit.ref}` cannot be read"
        raise GameError(*findings, UNKNOWN_VERSION.at(None, message, "try another ref, or a mark")) from None


def doubts(findings: Iterable[Finding], when: str) -> tuple[Finding, ...]:
    """One warning, at the first error, if drawing a version met any."""
    if not (errors := [finding for finding in findings if finding.severity == "error"]):
        return ()
    first = errors[0]
    message = f"the cards have {counted(len(errors), 'error')} {when}, starting with: {first.message}"
    hint = "cards with errors may count as changed when they are not"
    return (UNCERTAIN_CHANGES.at(Place(first.file, first.line, first.column, first.sheet), message, hint),)


def _as_committed(finding: Finding, scratch: Path, commit: Commit) -> Finding:
    """At `HEAD:cards.csv`, as git names it, in place of the scratch copy."""
    if (file := finding.file) and file.is_relative_to(scratch):
        file = Path(f"{commit.ref}:{'/'.join(file.relative_to(scratch).parts[1:])}")
    return replace(finding, file=file, related=())
