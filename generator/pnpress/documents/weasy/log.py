"""Collects the warnings that WeasyPrint logs, so that they can be reported as findings."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

LOGGER = logging.getLogger("weasyprint")


class _Listener(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.heard: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        # Without HarfBuzz-Subset, fontTools does the same work, and the PDF is as good.
        if "HarfBuzz-Subset" not in (message := record.getMessage()):
            self.heard.append(message)


@contextmanager
def complaints() -> Iterator[list[str]]:
    """Gives a list that fills with what is logged inside the `with` block. Nothing is printed."""
    listener, before = _Listener(), (LOGGER.handlers, LOGGER.propagate, LOGGER.level)
    LOGGER.handlers, LOGGER.propagate = [listener], False
    LOGGER.setLevel(logging.WARNING)
    try:
        yield listener.heard
    finally:
        LOGGER.handlers, LOGGER.propagate = before[:2]
        LOGGER.setLevel(before[2])
