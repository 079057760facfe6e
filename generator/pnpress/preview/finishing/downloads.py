"""The whole kit, or an export, as a zip file. It is made in a temporary folder, by another process."""

import io
import tempfile
import zipfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from pnpress.core.findings import CannotRunError, GameError, has_errors
from pnpress.core.processes.workers import WORKER_FAILED, WorkerError, Workers
from pnpress.export.target import Option
from pnpress.export.targets import TARGETS
from pnpress.kit.options import BuildOptions
from pnpress.preview.editing.own_files import refusal
from pnpress.preview.live.description import Json
from pnpress.preview.live.source import OpenGame

KIT = "kit"
# Without a web address, an export that names its pictures would point into the temporary folder.
_ADDRESS = "base_url"


def describe_exports() -> list[Json]:
    return [
        {
            "name": name,
            "title": each.summary[0].upper() + each.summary[1:],
            "needsAddress": bool(_address(name)),
        }
        for name, each in TARGETS.items()
    ]


def _address(target: str) -> Option[Any] | None:
    options = TARGETS[target].options if target in TARGETS else ()
    return next((option for option in options if option.name == _ADDRESS), None)


def _settings(target: str, address: str) -> dict[str, Any]:
    if (option := _address(target)) is None:
        return {}
    with suppress(ValueError):
        if address.startswith(("http://", "https://")):
            return {option.name: option.parse(address)}
    hint = "give one such as https://example.com/cards/"
    raise refusal("this export needs the web address where you will put its pictures", hint)


def zipped(source: OpenGame, options: BuildOptions, target: str, address: str) -> tuple[bytes, list[str]]:
    """The zip file, and the lines that the command would print about it. Refuses what the command would."""
    if target != KIT and target not in TARGETS:
        raise LookupError(target)
    settings = _settings(target, address)
    try:
        with tempfile.TemporaryDirectory(prefix="pnpress-") as scratch, Workers(1, here=False) as workers:
            folder = Path(scratch, target)
            lines = workers.submit(_make, source, replace(options, output=folder), target, settings).result()
            return _zip(folder), [line.replace(str(folder), "the download") for line in lines]
    except WorkerError as error:
        raise CannotRunError(WORKER_FAILED.at(None, str(error), "try again")) from None


def _make(source: OpenGame, options: BuildOptions, target: str, settings: dict[str, Any]) -> list[str]:
    from pnpress.export.exporter import export_game
    from pnpress.export.options import ExportOptions
    from pnpress.kit.builder import build_kit

    if target != KIT:
        return list(
            export_game(source.load(), ExportOptions(target, options.output, settings=settings)).summary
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
