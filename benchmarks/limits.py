"""Runs a game just past each limit, as a whole process under a cap on memory and time.

    python benchmarks/limits.py [LIMIT...]       exits 1 unless each is refused, by name, within seconds
    python benchmarks/limits.py --growth         exits 1 if work below the limits grows out of proportion

Memory is the peak of the largest process. Needs Linux: macOS does not enforce the cap.
"""

import argparse
import multiprocessing
import os
import resource
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from limit_cases import CASES, Files, arguments, deck, document, rows, write_files, xlsx, xlsx_row

from pnpress.core import limits

MIB = 1024 * 1024
ADDRESS_SPACE = 1024 * MIB
REFUSAL_SECONDS = 5
KILL_SECONDS = 120
MOST_GROWTH = 2.6  # Of each doubling: 2 is in proportion, and 4 is quadratic.
SENTENCE = "The boats come in at dusk, and each player sells one fish. "


class Run(NamedTuple):
    status: int
    output: str
    seconds: float
    cpu_seconds: float
    mib: float


class Growth(NamedTuple):
    what: str
    least: int
    files: Callable[[int], Files]
    command: str = "build"


def _long_texts(sentences: int) -> Files:
    cards = "".join(f'Cod {number},"{number}. {SENTENCE * sentences}"\n' for number in range(20))
    return deck("name,text\n" + cards, keys="overflow: continue")


def _workbook(count: int) -> Files:
    cards = (xlsx_row(f"Cod {number}", "Fish", SENTENCE) for number in range(count))
    return xlsx(xlsx_row("name", "type", "text"), *cards)


GROWTHS = [
    Growth("rows", 5000, lambda n: deck(rows(n, f',"{SENTENCE}"', ",text"))),
    Growth("rows of a workbook, listed", 20_000, _workbook, "list"),
    Growth("copies", 40_000, lambda n: deck(rows(20, f",{n // 20}", ",count"))),
    Growth(
        "copies in a press file",
        2000,
        lambda n: deck(rows(20, f",{n // 20}", ",count")),
        "export --to drivethru",
    ),
    Growth("sentences on each of 20 cards", 100, _long_texts),
    Growth("sections of a document", 100, lambda n: document(f"## Tides\n\n{SENTENCE * 8}\n\n" * n)),
]


def run(write: Callable[[Path], None], command: str) -> Run:
    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (ADDRESS_SPACE, ADDRESS_SPACE))
        resource.setrlimit(resource.RLIMIT_CPU, (KILL_SECONDS, KILL_SECONDS))  # Workers inherit this one.

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        # In a process of its own, since a child's peak memory starts from its parent's.
        writer = multiprocessing.get_context("fork").Process(target=write, args=(folder / "game",))
        writer.start()
        writer.join()
        private = {"PNPRESS_CACHE": str(folder / "cache"), "PNPRESS_SETTINGS": str(folder / "no-settings")}
        with (folder / "said").open("wb") as said:
            started = time.perf_counter()
            process = subprocess.Popen(
                [sys.executable, "-m", "pnpress", *arguments(command, Path("game"))],
                cwd=folder,
                env=os.environ | private,
                stdout=said,
                stderr=said,
                preexec_fn=cap,
            )
            timer = threading.Timer(KILL_SECONDS, process.kill)
            timer.start()
            try:
                _, status, usage = os.wait4(process.pid, 0)
            finally:
                timer.cancel()
        return Run(
            os.waitstatus_to_exitcode(status),
            (folder / "said").read_text("utf-8")[-20_000:],
            time.perf_counter() - started,
            usage.ru_utime + usage.ru_stime,
            usage.ru_maxrss * 1024 / MIB,
        )


def figures(result: Run) -> str:
    return f"{result.seconds:6.2f} s {result.cpu_seconds:6.2f} s CPU {result.mib:5.0f} MiB"


def try_limits(names: list[str]) -> bool:
    passed = True
    for name in names:
        cases = [case for case in CASES if case.limit == name]
        if not cases:
            print(f"{name:35} NO CASE")
            passed = False
        for case in cases:
            result = run(case.write, case.command)
            refused = (
                result.status == 1 and case.message in result.output and "Traceback" not in result.output
            )
            # A limit on time can only be met by waiting for it.
            allowed = REFUSAL_SECONDS + (getattr(limits, name).most if name.endswith("_SECONDS") else 0)
            verdict = "NOT REFUSED" if not refused else "SLOW" if result.seconds > allowed else "refused"
            print(f"{name:20} {case.how:14} {verdict:11} {figures(result)}", flush=True)
            if not refused:
                print(f"exit {result.status}: {result.output[-600:]}")
            passed &= verdict == "refused"
    return passed


def try_growth(growth: Growth) -> bool:
    """Judged on the last doubling, where start-up hides least, and on CPU time, which is the steadier."""
    results = []
    for amount in (growth.least, growth.least * 2, growth.least * 4):
        result = run(lambda folder, n=amount: write_files(folder, growth.files(n)), growth.command)
        print(f"{amount:8,} {growth.what:30} {figures(result)}", flush=True)
        if result.status:
            print(f"exit {result.status}: {result.output[-600:]}")
            return False
        results.append(result)
    slower, larger = results[2].cpu_seconds / results[1].cpu_seconds, results[2].mib / results[1].mib
    fair = max(slower, larger) <= MOST_GROWTH
    verdict = "in proportion" if fair else "OUT OF PROPORTION"
    print(f"{'':8} {verdict}: doubling took {slower:.1f}x the time and {larger:.1f}x the memory\n")
    return fair


def main() -> None:
    known = [name for name, value in vars(limits).items() if isinstance(value, limits.Limit)]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="LIMIT", help="a name in limits.py; all by default")
    parser.add_argument("--growth", action="store_true")
    given = parser.parse_args()
    if unknown := set(given.names) - set(known):
        parser.error(f"there is no limit {', '.join(sorted(unknown))}")
    verdicts = [try_growth(each) for each in GROWTHS] if given.growth else [try_limits(given.names or known)]
    sys.exit(0 if all(verdicts) else 1)


if __name__ == "__main__":
    main()
