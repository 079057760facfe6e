"""The files that a target wants written, and what to tell the user about them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from pnpress.core.findings import Finding
from pnpress.core.progress import Progress
from pnpress.export.pictures import PngFile


@dataclass(slots=True)
class ExportPlan:
    summary: list[str] = field(default_factory=list)
    pictures: list[PngFile] = field(default_factory=list)
    texts: dict[str, bytes] = field(default_factory=dict)
    """Small files, by name."""
    writers: dict[str, Callable[[Path, Progress], None]] = field(default_factory=dict)
    """For large files, by name: each writes to the path that it is given."""
    findings: list[Finding] = field(default_factory=list)

    @property
    def names(self) -> set[str]:
        return {*self.texts, *self.writers, *(name for picture in self.pictures for name in picture.names)}
