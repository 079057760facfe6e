"""Decides which model may run. A game's own files never choose code: at most they name a bundled model."""

from dataclasses import dataclass
from pathlib import Path

from pnpress.core import assets
from pnpress.core.findings import CannotRunError, Finding, Rule, suggest
from pnpress.game.model import Game

NO_MODEL = Rule(
    "no-model",
    "error",
    "`simulate` needs a model of the game. A model is code, so it runs only if it comes with pnpress or you "
    "name it with `--model`.",
)
MODEL_NOT_RUN = Rule(
    "model-not-run",
    "warning",
    "The bundled model was played, but the game's folder holds a different one. To play yours, name it "
    "with `--model`.",
)
_USUAL_FILES = ("model/__init__.py", "model.py")


@dataclass(frozen=True, slots=True)
class ModelChoice:
    file: Path
    """A Python file, or the `__init__.py` of a folder of them."""
    label: str
    findings: tuple[Finding, ...] = ()


def bundled_models() -> dict[str, Path]:
    return {name: file for name in assets.bundled_games() if (file := _model_in(assets.GAMES / name))}


def choose_model(game: Game, named: str | None) -> ModelChoice:
    """`named` is what `--model` gave: a bundled game's name, a file, or a folder."""
    bundled = bundled_models()
    # The bundled name comes first, so that a stranger's folder of that name is not run by mistake.
    if named in bundled:
        return ModelChoice(bundled[named], f"the bundled {named} model")
    if named is not None:
        return ModelChoice(_named_file(named, bundled), Path(named).absolute().name)
    own = _model_in(game.folder.root)
    own_path = own and (own.parent if own.name == "__init__.py" else own)
    read_first = f'if you trust the code in {own_path and own_path.name}, add --model "{own_path}"'
    if (name := game.spec.playtest.model) is None:
        hint = read_first if own else "write one (see docs/reference/models.md) and name it with --model"
        raise CannotRunError(NO_MODEL.at(game.file, f"no model is named for {game.title}", hint))
    if name not in bundled:
        hint = f"name your own model with --model; for a bundled one, {suggest(name, bundled)}"
        message = f"`{name}` is not a bundled model, and game.yaml can name no other"
        raise CannotRunError(NO_MODEL.at(game.place("playtest", "model"), message, hint))
    findings = []
    if own and _differs(own, bundled[name]):
        message = f"the bundled {name} model was played, and this one differs from it"
        findings.append(MODEL_NOT_RUN.at(own_path, message, read_first))
    return ModelChoice(bundled[name], f"the bundled {name} model", tuple(findings))


def _model_in(folder: Path) -> Path | None:
    return next((folder / name for name in _USUAL_FILES if (folder / name).is_file()), None)


def _named_file(named: str, bundled: dict[str, Path]) -> Path:
    path = Path(named).absolute()
    try:
        file = path / "__init__.py" if path.is_dir() else path
        if file.is_file() and file.suffix == ".py":
            return file
    except (OSError, ValueError):
        pass
    hint = f"give a .py file, a folder with an __init__.py, or a bundled model: {', '.join(bundled)}"
    raise CannotRunError(NO_MODEL.at(None, f"there is no model `{named}`", hint))


def _differs(own: Path, bundled: Path) -> bool:
    """Whether any file of a bundled model, at any depth, is missing or changed in a game's copy."""
    files = bundled.parent.rglob("*.py") if bundled.name == "__init__.py" else [bundled]
    return any(_lines(own.parent / file.relative_to(bundled.parent)) != _lines(file) for file in files)


def _lines(file: Path) -> list[bytes] | None:
    """A file that is too large to be a model, or unreadable, is not read."""
    try:
        is_small = file.is_file() and file.stat().st_size < 1_000_000
        return file.read_bytes().splitlines() if is_small else None
    except OSError:
        return None
