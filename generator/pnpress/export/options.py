"""What an export is asked for, and what it reports."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pnpress.core.findings import Finding


@dataclass(frozen=True, slots=True)
class ExportOptions:
    target: str
    output: Path | None = None
    """`output/<game>/<target>` unless given."""
    decks: tuple[str, ...] = ()
    settings: Mapping[str, Any] = field(default_factory=dict)
    """Values for the target's own options, by name, as each option's `parse` returns them."""


@dataclass(frozen=True, slots=True)
class ExportResult:
    folder: Path
    summary: tuple[str, ...]
    """Lines that say what was written, and what to do with it."""
    findings: tuple[Finding, ...]
