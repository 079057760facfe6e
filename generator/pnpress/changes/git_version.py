"""A game as it was at a git ref, copied from the object store, so the working tree is not touched."""

import os
import posixpath
import subprocess
from collections.abc import Iterator
from pathlib import Path

from pnpress.core import limits
from pnpress.core.findings import CannotRunError, Rule
from pnpress.core.yaml.reading import read_yaml
from pnpress.game.model import Game

NOT_IN_GIT = Rule(
    "not-in-git",
    "error",
    "`--since` names a version in git that does not have the game, or one of its spreadsheets.",
)
_USE_A_MARK = "commit it, or compare with a mark (`build --mark NAME`) or an earlier manifest.json"
_LFS_POINTER = b"version https://git-lfs"
_LINK, _LINK_DEPTH = "120000", 4
# No card is made from these, and committed kits are large.
_NEVER_READ = (".pdf", ".zip", ".psd", ".xcf", ".mp4")
# A git hook sets these for the repository that it runs in, which need not be the game's.
_HOOK_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX")


def _git(folder: Path, *arguments: str, feed: bytes = b"") -> bytes | None:
    """What git prints; None where it fails or is not installed."""
    environment = {name: value for name, value in os.environ.items() if name not in _HOOK_VARIABLES}
    command = ["git", "--literal-pathspecs", "-C", str(folder), *arguments]
    try:
        done = subprocess.run(command, input=feed, capture_output=True, env=environment, check=False)
    except (OSError, ValueError):
        return None
    return done.stdout if done.returncode == 0 else None


class Commit:
    def __init__(self, top: Path, ref: str, sha: str) -> None:
        self.top, self.ref, self.sha = top, ref, sha

    @classmethod
    def find(cls, folder: Path, ref: str) -> "Commit | None":
        """The commit that `ref` names in the repository that holds `folder`, if there is one."""
        top = _git(folder, "rev-parse", "--show-toplevel")
        sha = top and _git(folder, "rev-parse", "--verify", "--quiet", "--end-of-options", ref + "^{commit}")
        if not top or not sha:
            return None
        return cls(Path(os.fsdecode(top).rstrip("\r\n")).resolve(), ref, sha.decode().strip())

    def copy_game(self, game: Game, scratch: Path) -> Path:
        """Copies the game into `scratch`, as the repository lays it out, and gives the path to load."""
        mirror = scratch / (self.top.name or "repository")
        folder = game.folder.root.resolve().relative_to(self.top).as_posix()
        self._copy(folder, mirror)
        file = mirror / folder / game.file.name
        if not file.is_file():
            raise self._absent(game.file.name)
        if file.name != "game.yaml":
            return file
        for listing, name in _spreadsheets(file):
            path = (self.top / folder / name.replace("\\", "/")).resolve()
            if not path.is_relative_to(self.top):
                message = f"`{name}` is outside the repository, so git has no earlier version of it"
                raise CannotRunError(NOT_IN_GIT.at(game.file, message, _USE_A_MARK))
            inside = path.relative_to(self.top).as_posix()
            if not (mirror / inside).is_file():
                self._copy(inside, mirror)
            if not (mirror / inside).is_file():
                raise self._absent(name)
            if (file.parent / name).resolve() != (mirror / inside).resolve():
                # Left alone, an absolute path or a link would lead to today's spreadsheet, or to none.
                moved = Path(os.path.relpath(mirror / inside, file.parent)).as_posix()
                listing.write_bytes(listing.read_bytes().replace(name.encode(), moved.encode()))
        return file.parent

    def _absent(self, name: str) -> CannotRunError:
        return CannotRunError(NOT_IN_GIT.at(None, f"`{name}` is not in git at `{self.ref}`", _USE_A_MARK))

    def _copy(self, path: str, mirror: Path, *, to: str | None = None, depth: int = 0) -> None:
        """Copies a file or folder of the commit. A link in the repository becomes a copy of its target."""
        entries = list(self._entries(path))
        for (mode, _, name), content in zip(entries, self._contents(entries), strict=True):
            place = name if to is None else to + name[len(path) :]
            target = mirror / place
            if not target.resolve().is_relative_to(mirror.resolve()):
                continue
            if mode == _LINK:
                linked = posixpath.normpath(posixpath.join(posixpath.dirname(name), os.fsdecode(content)))
                if depth < _LINK_DEPTH and not linked.startswith(("/", "..")) and linked != ".":
                    self._copy(linked, mirror, to=place, depth=depth + 1)
                continue
            if content.startswith(_LFS_POINTER):
                content = _git(self.top, "cat-file", "--filters", f"{self.sha}:{name}") or content
            try:
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(content)
            except OSError as error:
                message = f"cannot copy `{name}` out of git: {error.strerror}"
                raise CannotRunError(NOT_IN_GIT.at(None, message, "check the temporary folder")) from None

    def _entries(self, path: str) -> Iterator[tuple[str, str, str]]:
        """The mode, object id and path of each file under `path`."""
        listing = _git(self.top, "ls-tree", "-r", "-l", "-z", self.sha, "--", path) or b""
        for line in filter(None, listing.split(b"\0")):
            details, name = os.fsdecode(line).split("\t", 1)
            mode, kind, sha, size = details.split()
            small = size.isdigit() and int(size) <= limits.FILE_BYTES.most
            if kind == "blob" and small and not name.lower().endswith(_NEVER_READ):
                yield mode, sha, name

    def _contents(self, entries: list[tuple[str, str, str]]) -> Iterator[bytes]:
        wanted = "".join(f"{sha}\n" for _, sha, _ in entries).encode()
        batch, position = _git(self.top, "cat-file", "--batch", feed=wanted) or b"", 0
        for _, _, name in entries:
            start = batch.find(b"\n", position) + 1
            size = batch[position:start].rpartition(b" ")[2].strip()
            if not size.isdigit():
                raise self._absent(name)
            position = start + int(size) + 1
            yield batch[start : position - 1]


def _spreadsheets(game_file: Path) -> Iterator[tuple[Path, str]]:
    """Each deck's `file`, with the YAML file that names it. What is malformed is left for the loader."""
    files = [game_file]
    for file in files:
        data = read_yaml(file).data
        if not isinstance(data, dict):
            continue
        if isinstance(data.get("include"), list):
            included = ((game_file.parent / str(name)).resolve() for name in data["include"])
            own = (path for path in included if path.is_relative_to(game_file.parent.resolve()))
            files += [path for path in own if path.is_file() and path not in files]
        decks = data["decks"].values() if isinstance(data.get("decks"), dict) else ()
        for deck in decks:
            if isinstance(deck, dict) and isinstance(deck.get("file"), str):
                yield file, deck["file"]
