"""Times pnpress against Typst, protograf and its own first release, and holds the results to the targets.

    python benchmarks/speed.py --peers PYTHON [--runs N] [--keep DIR] [WORK...]

PYTHON is an interpreter with `typst` and `protograf` installed (protograf needs Python 3.13). Each run is a
whole process, with an empty cache unless it builds again, and the tools take turns, so that a busy moment
falls on all alike. Memory is that of the largest process. Needs Linux or macOS, and git's history.
"""

import argparse
import compileall
import importlib.resources
import multiprocessing
import os
import shutil
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from decks import write_deck

ROOT = Path(__file__).resolve().parents[1]
CARD = ROOT / "benchmarks" / "card"
RELEASED_COMMIT = "f91f524"
MIB = 1024 * 1024


class Result(NamedTuple):
    seconds: float
    cpu_seconds: float
    mib: float
    megabytes: float


class Tool(NamedTuple):
    """With `again`, it finds the cache and the output of the tool before it, and the game after `edit`."""

    command: list[str]
    again: bool = False
    edit: Callable[[Path], None] | None = None
    python_path: Path | None = None


class Target(NamedTuple):
    """`measure` of each of `ours` is at most `most`, times that of `against` where there is one."""

    ours: tuple[str, ...]
    measure: str
    most: float
    against: str | None = None


BOTH = SAME, DEFAULT = "pnpress", "pnpress, default look"
FIRST, AGAIN, RELEASED = "pnpress, first build", "pnpress, built again", "pnpress as released"
TARGETS = {
    "180": [Target(BOTH, "seconds", 0.1, "protograf")],
    "1800": [Target((SAME,), "seconds", 0.9, "Typst"), Target(BOTH, "mib", 250)],
    "18000": [
        Target((SAME,), "seconds", 0.4, "Typst"),
        Target((DEFAULT,), "seconds", 0.6, "Typst"),
        Target(BOTH, "mib", 250),
        Target(BOTH, "megabytes", 1, "Typst"),
    ],
    "png": [Target(BOTH, "seconds", 1, "Typst")],
    "photos": [
        Target((FIRST,), "seconds", 2 / 3, RELEASED),
        Target((FIRST,), "mib", 500),
        Target((AGAIN,), "seconds", 0.2, FIRST),
    ],
    "kit": [Target((FIRST,), "seconds", 1, "protograf"), Target((AGAIN,), "seconds", 1 / 3, FIRST)],
}


def tools_for(work: str, peers: str, folder: Path) -> dict[str, Tool]:
    """Also puts into `folder` whatever they need besides the deck."""
    pnpress = [sys.executable, "-m", "pnpress"]
    verb, flags = ("export", ["--to", "png"]) if work == "png" else ("build", ["--sides", "fronts"])
    own, default = (Tool([*pnpress, verb, game, "-o", "out", *flags]) for game in (".", "deck.csv"))
    fonts = str(importlib.resources.files("fontpkg_barlow") / "files")
    typst = {"Typst": Tool([peers, "with_typst.py", "png" if work == "png" else "pdf", fonts])}
    protograf = {"protograf": Tool([peers, "with_protograf.py"])}
    if work == "photos":
        released = default._replace(python_path=released_code(folder.parent / "released"))
        return {RELEASED: released, FIRST: default, AGAIN: default._replace(again=True)}
    if work == "kit":
        shutil.copytree(ROOT / "data" / "zomboree", folder / "kit")
        build = [*pnpress, "build", "kit", "-o", "out"]
        return {FIRST: Tool(build), AGAIN: Tool(build, again=True, edit=edit_one_cell), **protograf}
    return {SAME: own, DEFAULT: default} | typst | (protograf if work == "180" else {})


def released_code(folder: Path) -> Path:
    folder.mkdir()
    archive = subprocess.run(["git", "archive", RELEASED_COMMIT], cwd=ROOT, capture_output=True, check=True)
    subprocess.run(["tar", "x"], cwd=folder, input=archive.stdout, check=True)
    compileall.compile_dir(folder / "generator", quiet=1)
    return folder / "generator"


def edit_one_cell(folder: Path) -> None:
    """The flavour of one of Zomboree's cards, which no document shows."""
    sheet = folder / "kit" / "items.csv"
    before = sheet.read_text(encoding="utf-8")
    after = before.replace("Comedy outlives us all.", "Comedy outlives us all..")
    if after == before:
        sys.exit(f"{sheet} no longer has the cell that this benchmark edits")
    sheet.write_text(after, encoding="utf-8")


def measure(tool: Tool, folder: Path) -> Result:
    command, out, cache = tool.command, folder / "out", folder / "cache"
    for stale in [] if tool.again else [out, cache]:
        shutil.rmtree(stale, ignore_errors=True)
    out.mkdir(exist_ok=True)
    if tool.edit:
        tool.edit(folder)
    environment = os.environ | {"PNPRESS_CACHE": str(cache), "PNPRESS_SETTINGS": str(folder / "no-settings")}
    environment |= {"PYTHONPATH": str(tool.python_path)} if tool.python_path else {}
    started = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    made = [path for path in out.rglob("*") if path.suffix in (".pdf", ".png")]
    if status or not made:
        sys.exit(f"{' '.join(command)} failed")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    size = sum(path.stat().st_size for path in made)
    return Result(seconds, usage.ru_utime + usage.ru_stime, peak / MIB, size / 1e6)


def benchmark(work: str, peers: str, runs: int, keep: Path | None) -> dict[str, Result]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(CARD, Path(scratch, "deck")))
        tools = tools_for(work, peers, folder)
        results: dict[str, list[Result]] = {name: [] for name in tools}
        cards = int(work) if work.isdigit() else 300 if work == "photos" else 180
        # In a process of its own, since a child's peak memory starts from its parent's.
        with multiprocessing.Pool(1) as pool:
            pool.apply(write_deck, (folder, cards), {"photos": work == "photos"})
        for _ in range(runs):
            for name, tool in tools.items():
                results[name].append(measure(tool, folder))
                if keep:
                    shutil.copytree(folder / "out", keep / work / name, dirs_exist_ok=True)
    return {tool: Result(*map(statistics.median, zip(*each, strict=True))) for tool, each in results.items()}


def report(work: str, medians: dict[str, Result]) -> None:
    print(f"\n{work}")
    for tool, (seconds, cpu_seconds, mib, megabytes) in medians.items():
        print(f"  {tool:22} {seconds:6.2f} s {cpu_seconds:6.2f} s of CPU {mib:5.0f} MiB {megabytes:6.2f} MB")
    for ours, name, most, against in TARGETS[work]:
        for tool in ours:
            value = getattr(medians[tool], name) / (getattr(medians[against], name) if against else 1)
            verdict, versus = "met   " if value <= most else "MISSED", f" of {against}" if against else ""
            print(f"  {verdict} {tool}: {name} {value:.3g}{versus}, target {most:.3g}")
    sys.stdout.flush()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("works", nargs="*", metavar="WORK", help=f"any of {', '.join(TARGETS)}; or all")
    parser.add_argument("--peers", required=True, metavar="PYTHON")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="copy each tool's output here, to compare")
    arguments = parser.parse_args()
    if unknown := set(arguments.works) - set(TARGETS):
        parser.error(f"there is no work {', '.join(sorted(unknown))}")
    peers = str(Path(shutil.which(arguments.peers) or arguments.peers).absolute())
    # As `pip install` does for the peers. An editable install, or one by .ci/run, may have no bytecode.
    for code in (importlib.resources.files("pnpress"), sysconfig.get_path("purelib")):
        compileall.compile_dir(str(code), quiet=2)
    for work in arguments.works or TARGETS:
        report(work, benchmark(work, peers, arguments.runs, arguments.keep))


if __name__ == "__main__":
    main()
