"""The whole kit, or an export, as a zip file. It is made in a temporary folder, by another process."""

import io
import tempfile
import zipfile
from dataclasses import replace
from pathlib import Path

from pnpress.core.findings import CannotRunError, GameError, has_errors
from pnpress.core.workers import WORKER_FAILED, WorkerError, Workers
from pnpress.export.options import TARGETS
from pnpress.kit.options import BuildOptions
from pnpress.preview.live.description import Json
from pnpress.preview.live.source import OpenGame

KIT = "kit"
_TITLES = {
    "png": "Pictures",
    "tts": "Tabletop Simulator",
    "drivethru": "DriveThruCards",
    "gamecrafter": "The Game Crafter",
    "mpc": "MakePlayingCards",
}
# Without a web address, its saved object would point into the temporary folder.
_NEEDS_ADDRESS = ("tts",)


def describe_exports() -> list[Json]:
    return [
        {"name": name, "title": _TITLES.get(name, name), "needsAddress": name in _NEEDS_ADDRESS}
        for name in TARGETS
    ]


def zipped(
    source: OpenGame, options: BuildOptions, target: str, address: str | None
) -> tuple[bytes, list[str]]:
    """The zip file, and the lines that the command would print about it. Refuses what the command would."""
    if target != KIT and target not in TARGETS:
        raise LookupError(target)
    try:
        with tempfile.TemporaryDirectory(prefix="pnpress-") as scratch, Workers(1, here=False) as workers:
            folder = Path(scratch, target)
            lines = workers.submit(_make, source, replace(options, output=folder), target, address).result()
            return _zip(folder), [line.replace(str(folder), "the download") for line in lines]
    except WorkerError as error:
        raise CannotRunError(WORKER_FAILED.at(None, str(error), "try again")) from None


def _make(source: OpenGame, options: BuildOptions, target: str, address: str | None) -> list[str]:
    from pnpress.export.exporter import export_game
    from pnpress.export.options import ExportOptions
    from pnpress.kit.builder import build_kit

    if target != KIT:
        return list(
            export_game(source.load(), ExportOptions(target, options.output, base_url=address)).summary
        )
    result = build_kit(source.load(), options)
    if has_errors(result.findings):
        raise GameError(*result.findings)
    return [f"Print on {options.setup.paper.name} at 100%, not “fit to page”."]


def _zip(folder: Path) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for path in sorted(folder.rglob("*")):
            if path.is_file() and not path.name.startswith("."):
                archive.write(path, path.relative_to(folder).as_posix())
    return data.getvalue()
