"""Findings and progress, as a person at a terminal sees them."""

import re
import shlex
import sys
import threading
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from pnpress.core.findings import Finding, Place
from pnpress.core.plurals import counted
from pnpress.core.progress import Progress, silent

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
# GitHub obeys `::name::` at the start of a line, and it and Azure obey `##[` and `##vso[` anywhere.
_CI_COMMAND = re.compile(r"^[^\S\n]*:(?=:)|#(?=#(?:vso)?\[)", re.MULTILINE)
_LINE_BREAK = re.compile(r"\r\n|[\r\n\u2028\u2029]")
_LIVE_IN_QUOTES = re.compile(r'["$`\\!]')
# Each of these findings names its own picture or cell, but they all have one cause.
_ONE_CAUSE = frozenset({"low-resolution", "svg-font", "garbled-text"})
# Each of these names its own card, but its cause is a name in braces, or the script of a letter.
_OF_MANY_CARDS = frozenset(
    {"missing-glyph", "unknown-placeholder", "placeholder-near-miss", "blank-placeholder"}
)
_NAME_OR_SCRIPT = re.compile(r"`(\{[^`]*\})`|\(U\+\w+ (\w+)")
_SHOWN_OF_A_RULE = 10
_PLACES_SHOWN = 4
_QUIET_SECONDS = 0.8
_FRAME_SECONDS = 0.2
_ONE_BAR = threading.Lock()


def printable(text: str) -> str:
    """A user's text, with nothing in it that a terminal or a CI runner would obey."""
    return _CI_COMMAND.sub("\\g<0>\u200b", without_controls(text))


def without_controls(text: str) -> str:
    """For lines that are meant as a CI runner's commands."""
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
    return _one_line(short_path(place.file) + sheet + (f":{place.line}" if place.line else ""))


def format_finding(finding: Finding, alike: Sequence[Finding] = ()) -> str:
    """`alike` are findings that say the same of other places."""
    label = click.style(f"{finding.severity}[{finding.rule}]", fg=_COLOURS[finding.severity], bold=True)
    lines = [": ".join(filter(None, [format_place(finding), label, _one_line(finding.message)]))]
    if len(finding.related) > _PLACES_SHOWN:
        lines.append(f"and elsewhere{_places(finding.related)}")
    else:
        lines += [format_place(place) for place in finding.related]
    if alike:
        are_same = all(each.message == finding.message for each in alike)
        more = counted(len(alike), "more time") if are_same else f"{len(alike):,} more like it"
        lines.append(f"and {more}{_places(alike)}")
    if finding.hint:
        lines.append(f"hint: {_one_line(finding.hint)}")
    if finding.fix:
        lines.append(_fix_line(finding.fix))
    return "\n  ".join(lines)


def print_findings(findings: Iterable[Finding], *, err: bool = True) -> None:
    """One cause is said once, with a count and a few places, and no rule fills the screen."""
    causes: dict[object, list[Finding]] = {}
    for each in dict.fromkeys(findings):
        causes.setdefault(_cause(each), []).append(each)
    shown: Counter[str] = Counter()
    hidden: dict[str, list[Finding]] = {}
    fixes = set()
    for first, *alike in causes.values():
        shown[first.rule] += 1
        if shown[first.rule] > _SHOWN_OF_A_RULE:
            hidden.setdefault(first.rule, []).extend([first, *alike])
        else:
            click.echo(format_finding(first, alike), err=err)
            fixes.add(first.fix)
    for rule, rest in hidden.items():
        more = f"... and {len(rest):,} more of {rule}{_places(rest)}"
        click.echo(f"{more}; `check --format json` lists them all", err=err)
        for fix in dict.fromkeys(each.fix for each in rest if each.fix and each.fix not in fixes):
            click.echo(f"  {_fix_line(fix)}", err=err)


def _cause(finding: Finding) -> object:
    """Warnings that one option settles have one cause. Errors stay apart, since each row must be mended."""
    if finding.rule in _ONE_CAUSE:
        return finding.rule
    if finding.rule in _OF_MANY_CARDS and (named := _NAME_OR_SCRIPT.search(finding.message)):
        return finding.rule, finding.severity, finding.hint, named.groups()
    if finding.fix and finding.severity == "warning":
        return finding.rule, finding.hint, finding.fix
    return finding.rule, finding.message, finding.hint, finding.related, finding.fix


def _one_line(text: str) -> str:
    return printable(_LINE_BREAK.sub("⏎", text))


def _fix_line(fix: Sequence[str]) -> str:
    """Double quotes serve every shell, Windows's too, unless the text has a sign that they leave live."""
    words = (
        f'"{word}"' if shlex.quote(word) != word and not _LIVE_IN_QUOTES.search(word) else shlex.quote(word)
        for word in fix
    )
    return f"fix: {_one_line(' '.join(words))}"


def _places(findings: Sequence[Finding | Place]) -> str:
    """The first few, as `, at goods.csv:3, 4, 9`. A file is named only where it changes."""
    places = list(
        dict.fromkeys(Place(each.file, each.line, None, each.sheet) for each in findings if each.file)
    )
    names = [
        str(place.line)
        if before and place.line and (place.file, place.sheet) == (before.file, before.sheet)
        else format_place(place)
        for before, place in zip([None, *places], places[:_PLACES_SHOWN], strict=False)
    ]
    return f", at {', '.join(names)}{', ...' * (len(places) > _PLACES_SHOWN)}" if names else ""


@contextmanager
def progress_bar(step: str = "") -> Iterator[Progress]:
    """Shows a bar on a terminal, once the work has gone on long enough to wonder about.

    A thread draws it, so that it moves during work that reports nothing. Inside another bar, it is silent.
    With no `step`, the thread starts at the first report: until then, the work can still fork.
    """
    if not sys.stderr.isatty() or not _ONE_BAR.acquire(blocking=False):
        yield silent
        return
    latest, finished = (step, 0, 0), threading.Event()

    def report(step: str, done: int, total: int) -> None:
        nonlocal latest
        latest = step, done, total
        if not drawer.ident:
            drawer.start()

    drawer = threading.Thread(target=_draw_bar, args=(lambda: latest, finished), daemon=True)
    try:
        if step:
            drawer.start()
        yield report
    finally:
        finished.set()
        if drawer.ident:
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
