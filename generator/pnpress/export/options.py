"""What an export is asked for, and what it reports."""

from dataclasses import dataclass
from pathlib import Path

from pnpress.core.findings import Finding

TARGETS = ("png", "tts", "drivethru", "gamecrafter", "mpc")
LEAST_DPI, MOST_DPI = 10, 2400


@dataclass(frozen=True, slots=True)
class ExportOptions:
    target: str
    output: Path | None = None
    """`output/<game>/<target>` unless given."""
    decks: tuple[str, ...] = ()
    dpi: int | None = None
    bleed: float | None = None
    """In points."""
    icc: Path | None = None
    base_url: str | None = None


@dataclass(frozen=True, slots=True)
class ExportResult:
    folder: Path
    summary: tuple[str, ...]
    """Lines that say what was written, and what to do with it."""
    findings: tuple[Finding, ...]
