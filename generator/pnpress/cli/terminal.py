"""Findings and progress, as a person at a terminal sees them."""

import re
import shlex
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from pnpress.core.findings import Finding, Place
from pnpress.core.progress import Progress, silent

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_WARNINGS_SHOWN = 20
_QUIET_SECONDS = 0.8
_FRAME_SECONDS = 0.2
_ONE_BAR = threading.Lock()


def printable(text: str) -> str:
    """A user's text, with nothing in it that a terminal would obey."""
    return _CONTROL.sub("\ufffd", text)


def say(*lines: str) -> None:
    for line in lines:
        click.echo(printable(line))


def short_path(path: Path) -> str:
    here = Path.cwd()
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()


def format_place(place: Place | Finding) -> str:
    if place.file is None:
        return ""
    sheet = f"[{place.sheet}]" if place.sheet else ""
    return printable(short_path(place.file) + sheet + (f":{place.line}" if place.line else ""))


def format_finding(finding: Finding) -> str:
    label = click.style(f"{finding.severity}[{finding.rule}]", fg=_COLOURS[finding.severity], bold=True)
    lines = [": ".join(filter(None, [format_place(finding), label, printable(finding.message)]))]
    lines += [format_place(place) for place in finding.related]
    if finding.hint:
        lines.append(f"hint: {printable(finding.hint)}")
    if finding.fix:
        lines.append(f"fix: {printable(shlex.join(finding.fix))}")
    return "\n  ".join(lines)


def print_findings(findings: Iterable[Finding], *, err: bool = True) -> None:
    """Every error is shown; a warning that repeats down a deck is cut short."""
    seen: dict[str, int] = {}
    for finding in findings:
        if finding.severity != "error":
            seen[finding.rule] = seen.get(finding.rule, 0) + 1
            if seen[finding.rule] > _WARNINGS_SHOWN:
                continue
        click.echo(format_finding(finding), err=err)
    for rule, count in seen.items():
        if count > _WARNINGS_SHOWN:
            more = count - _WARNINGS_SHOWN
            click.echo(f"... and {more} more of {rule}; `check --format json` lists them all", err=err)


@contextmanager
def progress_bar(step: str = "Working") -> Iterator[Progress]:
    """Shows a bar on a terminal, once the work has gone on long enough to wonder about.

    A thread draws it, so that it moves during work that reports nothing. Inside another bar, it is silent.
    """
    if not sys.stderr.isatty() or not _ONE_BAR.acquire(blocking=False):
        yield silent
        return
    latest, finished = (step, 0, 0), threading.Event()

    def report(step: str, done: int, total: int) -> None:
        nonlocal latest
        latest = step, done, total

    drawer = threading.Thread(target=_draw_bar, args=(lambda: latest, finished), daemon=True)
    try:
        drawer.start()
        yield report
    finally:
        finished.set()
        drawer.join()
        _ONE_BAR.release()


def _draw_bar(latest: Callable[[], tuple[str, int, int]], finished: threading.Event) -> None:
    if finished.wait(_QUIET_SECONDS):
        return
    # After each file that it opens, an import waits for the busy main thread: seconds, at the usual rate.
    usual = sys.getswitchinterval()
    sys.setswitchinterval(usual / 100)
    from rich import progress
    from rich.console import Console

    sys.setswitchinterval(usual)
    step_name, count = (
        progress.TextColumn(text, markup=False) for text in ("{task.description}", "{task.fields[count]}")
    )
    columns = (progress.SpinnerColumn(), step_name, progress.BarColumn(), count)
    with progress.Progress(
        *columns, console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False
    ) as bar:
        while not finished.is_set():
            step, done, total = latest()
            # A task cannot go back to having no total, so each frame has a new one.
            task = bar.add_task(
                printable(step),
                total=total or None,
                completed=done,
                count=f"{done:,}/{total:,}" * bool(total),
            )
            finished.wait(_FRAME_SECONDS)
            bar.remove_task(task)
