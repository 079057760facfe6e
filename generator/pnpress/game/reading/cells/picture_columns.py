"""Settles which file each cell of a picture column means, and says which cannot be found."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from pnpress.core.findings import Finding, GameError, Place, Rule, nearest
from pnpress.core.folder import MISSING_FILE, OUTSIDE_FOLDER
from pnpress.core.plurals import counted
from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.cells.picture_search import (
    MOST_ENTRIES,
    PICTURE_SUFFIXES,
    PRINTABLE,
    PictureMatch,
    PictureSearch,
    is_stand_in,
)
from pnpress.game.reading.decisions import Decision, Record, doubt_at, some
from pnpress.game.reading.words.headers import mentions
from pnpress.game.reading.words.working import holds_art, holds_finished_cards
from pnpress.game.spec.decks import DeckSpec

MISSING_PICTURE = Rule(
    "missing-picture",
    "warning",
    "A cell names a picture that cannot be found, is on the web, or is of a kind that cannot be printed. "
    "The card is printed without it.",
)
UNCERTAIN_PICTURES = Rule(
    "uncertain-pictures",
    "warning",
    "Two folders both hold the pictures that the cells name, two columns could be the art, or the pictures "
    "may be finished cards.",
)
_LONGEST_PATH = 400


@dataclass(slots=True)
class Found:
    """The files that one column's cells mean."""

    files: dict[str, Path] = field(default_factory=dict)
    bases: Counter[Path] = field(default_factory=Counter)
    """The folders that had to be searched for, each with the number of cells that it settled."""
    rival: Path | None = None
    """Another folder that would have served nearly as well."""
    stand_ins: set[str] = field(default_factory=set)
    """Cells whose file is there in name only."""


class PictureColumns:
    """Finds the pictures of one deck. `chosen` is the folder that the designer named, if any."""

    def __init__(self, search: PictureSearch, beside: Path, chosen: str | None, place: Place) -> None:
        self._search, self._beside, self.folder = search, beside, search.folder
        self._within = self._chosen_folder(chosen, place) if chosen else None
        self._found: dict[str, Found] = {}

    def _chosen_folder(self, name: str, place: Place) -> Path:
        """A folder typed on the command line may be anywhere. One in game.yaml must be the game's own."""
        search = self._search
        tried = [search.folder.root / name, *([Path(name)] if search.is_lone else [])]
        folder = next((path.resolve() for path in filter(os.path.isdir, tried)), None)
        if folder is None:
            hint = f"paths start from {search.folder.root}"
            raise GameError(MISSING_FILE.at(place, f"there is no folder `{name[:200]}`", hint))
        if not search.is_lone and not search.folder.holds(folder):
            hint = "copy the pictures into the game's folder"
            raise GameError(OUTSIDE_FOLDER.at(place, f"`{name}` is outside the game's folder", hint))
        return folder

    def find(self, column: str, cells: Sequence[str]) -> Found:
        if column not in self._found:
            self._found[column] = self._find([c for c in dict.fromkeys(cells) if 0 < len(c) < _LONGEST_PATH])
        return self._found[column]

    def named(self, name: str) -> list[Path]:
        """The pictures that are called `name`, in any folder, with the best fit first."""
        ranked = self._search.ranked_matches(name[:_LONGEST_PATH], self._within)
        files = [(rank, each.file) for rank in ranked for each in ranked[rank] if not is_stand_in(each.file)]
        files.sort(key=lambda pair: (pair[0], -PRINTABLE.index(pair[1].suffix.lower())), reverse=True)
        return [file for _, file in files]

    def settle(self, column: str, files: dict[str, Path], rival: Path | None) -> None:
        """Takes these files as the ones that the column's cells mean."""
        self._found[column] = Found(files, Counter(file.parent for file in files.values()), rival)

    def steps_to(self, folder: Path) -> tuple[str, ...]:
        """The names of the folders between the project's and this one."""
        top = self._search.top
        return folder.relative_to(top).parts if folder.is_relative_to(top) else (folder.name,)

    def _find(self, cells: list[str]) -> Found:
        search, found = self._search, Found()
        options: dict[str, list[PictureMatch]] = {}
        for cell in cells:
            if self._within and (matches := search.matches(cell, self._within)):
                options[cell] = matches
            elif file := search.exact(cell, self._beside) or search.folder.placed.get(cell):
                found.files[cell] = file
            else:
                options[cell] = search.matches(cell)
        cover = Counter(base for matches in options.values() for base in {match.base for match in matches})

        def order(match: PictureMatch) -> tuple[int, bool, int, int]:
            is_usual = any(mentions(part, "art") for part in match.base.parts[-2:])
            kind = PRINTABLE.index(match.file.suffix.lower())
            return -cover[match.base], not is_usual, len(match.base.parts), kind

        for cell, matches in options.items():
            # A file of the right name in the wrong folder counts only if the whole column has moved there.
            fitting = [each for each in matches if each.is_whole or cover[each.base] >= 0.8 * len(cells)]
            if not fitting:
                continue
            best, *others = sorted(fitting, key=order)
            found.files[cell] = best.file
            found.bases[best.base] += 1
            for other in others:
                is_close = other.base != best.base and 2 * cover[other.base] > cover[best.base]
                if is_close and not found.rival and other.file.stat().st_size != best.file.stat().st_size:
                    found.rival = other.base
        found.stand_ins = {cell for cell, file in found.files.items() if is_stand_in(file)}
        found.files = {cell: file for cell, file in found.files.items() if cell not in found.stand_ins}
        return found

    def use(self, rows: CardRows, roles: Mapping[str, str], spec: DeckSpec, record: Record) -> CardRows:
        """Lets the game open the art and the backs."""
        for role in ("art", "back"):
            if column := roles.get(role):
                cells = filter(None, rows.cells[column])
                wanted = [cell for cell in cells if role == "art" or cell.lower().endswith(PICTURE_SUFFIXES)]
                rows = self.use_column(rows, column, wanted, spec, record)
        return rows

    def use_column(
        self, rows: CardRows, column: str, wanted: list[str], spec: DeckSpec, record: Record
    ) -> CardRows:
        """`wanted` are the column's cells that name pictures. One whose picture is missing is emptied."""
        found, cells = self.find(column, wanted), rows.cells[column]
        names = {cell: self._name(cell, found.files[cell]) if cell in found.files else "" for cell in wanted}
        if found.bases:
            record.add(self._decision(rows, column, found))
        missing = names.keys() - found.files.keys()
        if missing and "pictureless" not in (*spec.keep_rows, *spec.skip_rows):
            record.findings.append(self.missing(rows, column, missing, ("--keep-rows", "pictureless")))
        rows = replace(rows, cells=rows.cells | {column: [names.get(cell, cell) for cell in cells]})
        if missing and "pictureless" in spec.skip_rows:
            return rows.only([index for index, cell in enumerate(cells) if cell not in missing])
        return rows

    def _name(self, cell: str, file: Path) -> str:
        """The cell as typed, unless another deck means another file by it."""
        pictures = self._search.folder.pictures
        name = cell if pictures.get(cell, file) == file else self.relative(file)
        pictures[name] = file
        return name

    def relative(self, path: Path) -> str:
        try:
            return Path(os.path.relpath(path, self._search.folder.root.resolve())).as_posix()
        except ValueError:  # On Windows, no relative path leads to another drive.
            return path.as_posix()

    def _decision(self, rows: CardRows, column: str, found: Found) -> Decision:
        folders = [self.relative(base) for base, _ in found.bases.most_common()]
        common = self.relative(self._within or Path(os.path.commonpath(list(found.bases))))
        what, doubt = f"the pictures in `{rows.headers[column]}` are found from {some(folders)}", None
        if found.rival and not self._within:
            rival = self.relative(found.rival)
            message = f"pictures are taken from `{folders[0]}`, but `{rival}` has others of the same names"
            agree, other, to = ("--pictures", folders[0]), ("--pictures", rival), f"take them from `{rival}`"
            # The fix must not swap a folder of art for one of finished cards.
            has_art = any(map(holds_art, self.steps_to(found.bases.most_common(1)[0][0])))
            steps = self.steps_to(found.rival)
            is_likely = has_art and any(map(holds_finished_cards, steps)) and not any(map(holds_art, steps))
            doubt = doubt_at(
                UNCERTAIN_PICTURES,
                rows.place(column),
                message,
                agree=agree,
                other=other,
                to=to,
                is_likely=is_likely,
            )
        why = "chosen" if self._within else "files of those names are there"
        return Decision("pictures", column, what, why, ("--pictures", common), f"pictures: {common}", doubt)

    def missing(self, rows: CardRows, column: str, cells: set[str], fix: tuple[str, ...]) -> Finding:
        """`fix` says that the cards may go without them."""
        lost = [pair for pair in zip(rows.lines, rows.cells[column], strict=True) if pair[1] in cells]
        first = lost[0][1]
        place = rows.grid.place(lost[0][0], column)
        related = tuple(rows.grid.place(line, column) for line, _ in lost[1:100])
        leads_out = not self._within and self._search.folder_beyond([first], self._beside)
        if leads_out and (folder := self._search.folder_beyond(cells, self._beside)):
            message = f"`{first[:100]}` is outside the folders that are searched, so it is not printed"
            hint = "if you trust this file, the fix lets it use the pictures in that folder"
            allow = ("--pictures", self.relative(folder))
            return MISSING_PICTURE.at(place, message, hint, related=related, fix=allow)
        found = self._found.get(column, Found())
        known = [*found.files.values()][:1]
        siblings = [path.name for file in known for path in file.parent.glob("*")]
        if first in found.stand_ins:
            hint = "the file is empty, or is a Git LFS pointer: `git lfs pull` downloads the pictures"
        elif "://" in first:
            hint = "nothing is fetched from the web: save the pictures beside the spreadsheet"
        elif first.lower().endswith(PICTURE_SUFFIXES) and not first.lower().endswith(PRINTABLE):
            hint = "save it as PNG, JPEG, WebP or SVG"
        elif match := nearest(first.replace("\\", "/").rpartition("/")[2][:100], siblings[:2000]):
            hint = f"did you mean `{match}`?"
        elif self._search.is_cut_short:
            hint = f"only {MOST_ENTRIES:,} files were searched: name the folder with `--pictures FOLDER`"
        else:
            hint = "put the pictures in the game's folder, or name theirs with `--pictures FOLDER`"
        more = f", nor {counted(len(cells) - 1, 'other')}" if len(cells) > 1 else ""
        message = f"there is no picture `{first[:100]}`{more}, so {counted(len(lost), 'row')} will have none"
        hint += " The" if hint.endswith("?") else "; the"
        hint += f" fix prints the cards without {'them' if len(cells) > 1 else 'it'}"
        return MISSING_PICTURE.at(place, message, hint, related=related, fix=fix)
