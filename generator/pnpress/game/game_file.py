"""game.yaml and the files that it includes, as one validated `GameSpec`."""

from pathlib import Path
from typing import Any

from pnpress.core.findings import CannotRunError, Finding, GameError, Place, Rule
from pnpress.core.folder import Folder
from pnpress.core.names import file_name_fault
from pnpress.core.yaml.reading import DUPLICATE_KEY, Origin, YamlFile, read_yaml, validate
from pnpress.expr.values import normalise
from pnpress.game.spec.box import BOXES_NAME
from pnpress.game.spec.documents import BOOKLET_ENDING
from pnpress.game.spec.game import GameSpec

FORMAT = 1
UNKNOWN_FORMAT = Rule(
    "unknown-format", "error", "The game's `format` is not one that this version of pnpress reads."
)
BAD_INCLUDE = Rule(
    "bad-include", "error", "An included file must hold keys of game.yaml, and may be included only once."
)
BAD_NAME = Rule(
    "bad-name",
    "error",
    "A deck, output or document has a name that cannot be a file's name on every system, or two names "
    "differ only in their capitals.",
)


def read_game_file(path: Path, folder: Folder) -> tuple[GameSpec, YamlFile]:
    file = read_yaml(path)
    if isinstance(file.data, dict):
        _require_known_format(file)
        file = _with_includes(file, folder)
    spec = validate(GameSpec, file.data, file.place)
    if faults := _name_faults(spec, file):
        raise GameError(*faults)
    return spec, file


def _require_known_format(file: YamlFile) -> None:
    """Comes before all else: a newer format's keys would otherwise be reported as slips."""
    given = file.data.get("format")
    if not isinstance(given, str) or given in (str(FORMAT), f"{FORMAT}.0"):
        return
    if given.isdecimal() and len(given) < 9 and int(given) > FORMAT:
        message = f"this game is in format {given}, newer than format {FORMAT}, which this pnpress reads"
        raise CannotRunError(UNKNOWN_FORMAT.at(file.place("format"), message, "upgrade pnpress"))
    message = f"there is no format `{given}`"
    raise GameError(UNKNOWN_FORMAT.at(file.place("format"), message, f"write `format: {FORMAT}`"))


def _with_includes(main: YamlFile, folder: Folder) -> YamlFile:
    data, origin = main.data, main.origin
    seen = {origin.file.resolve()}
    faults: list[Finding] = []
    waiting = _includes(main)
    while waiting:
        name, place = waiting.pop(0)
        try:
            path = folder.find(name, place)
            if path.resolve() in seen:
                raise GameError(BAD_INCLUDE.at(place, f"`{name}` is already included", "remove this line"))
            seen.add(path.resolve())
            part = read_yaml(path)
            if not isinstance(part.data, dict | None):
                hint = "start it with a key, such as `checks:`"
                raise GameError(BAD_INCLUDE.at(part.place(), f"`{name}` holds no keys of game.yaml", hint))
        except GameError as error:
            faults += error.findings
            continue
        if part.data:
            waiting[:0] = _includes(part)
            data, origin = _merge(data, origin, part.data, part.origin, (), faults)
    if faults:
        raise GameError(*faults)
    return YamlFile(data, origin)


def _includes(file: YamlFile) -> list[tuple[str, Place]]:
    """Anything but a list of names is left for validation to report."""
    names = file.data.get("include")
    listed = enumerate(names if isinstance(names, list) else [])
    return [(name, file.place("include", index)) for index, name in listed if isinstance(name, str)]


def _merge(
    ours: Any, here: Origin, theirs: Any, there: Origin, keys: tuple[str, ...], faults: list[Finding]
) -> tuple[Any, Origin]:
    """Mappings merge and lists join. Nothing is changed in place, since aliases share their values."""
    if ours is None or theirs is None:
        return (theirs, there) if ours is None else (ours, here)
    inside, other = dict(here.inside or {}), there.inside or {}
    if isinstance(ours, list) and isinstance(theirs, list):
        inside.update({len(ours) + index: other[index] for index in range(len(theirs))})
        return ours + theirs, Origin(here.file, here.line, inside)
    if isinstance(ours, dict) and isinstance(theirs, dict):
        merged = dict(ours)
        for key, value in theirs.items():
            origins = inside.get(key, here), other.get(key, there)
            merged[key], inside[key] = _merge(
                ours.get(key), origins[0], value, origins[1], (*keys, key), faults
            )
        return merged, Origin(here.file, here.line, inside)
    message = f"`{'.'.join(keys)}` is given both here and in {here.file.name}"
    first = (Place(here.file, here.line),)
    faults.append(DUPLICATE_KEY.at(Place(there.file, there.line), message, "remove one", related=first))
    return ours, here


def _name_faults(spec: GameSpec, file: YamlFile) -> list[Finding]:
    decks = [(name, normalise(name), file.place("decks", name)) for name in spec.decks]
    outputs = {deck.output: file.place("decks", name, "output") for name, deck in spec.decks.items()}
    pdfs = [(name, name.casefold(), place) for name, place in outputs.items()]
    pdfs += [(name, name.casefold(), file.place("documents", name)) for name in spec.documents]
    booklets = {name + BOOKLET_ENDING: name for name, document in spec.documents.items() if document.booklet}
    pdfs += [(pdf, pdf.casefold(), file.place("documents", name)) for pdf, name in booklets.items()]
    if spec.box:
        pdfs.append((BOXES_NAME, BOXES_NAME, file.place("box")))
    faults = []
    for what, names in (("deck", decks), ("PDF", pdfs)):
        taken: dict[str, tuple[str, Place]] = {}
        for name, key, place in names:
            if fault := file_name_fault(name):
                hint = "use letters, digits and hyphens; `title` takes any text"
                faults.append(BAD_NAME.at(place, f"`{name[:80]}` cannot name a {what}: {fault}", hint))
            elif what == "PDF" and key == "changes":
                message = f"`{name}` cannot name a PDF: `build --since` writes changes.pdf"
                faults.append(BAD_NAME.at(place, message, "rename it"))
            elif key in taken:
                message = f"`{name}` and `{taken[key][0]}` would name the same {what}"
                faults.append(BAD_NAME.at(place, message, "rename one", related=(taken[key][1],)))
            taken.setdefault(key, (name, place))
    return faults
