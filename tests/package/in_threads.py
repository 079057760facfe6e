"""Run as a script by test_threads.py, since the first use of each font, icon and module is the risky one.

It loads, checks and builds a game from several threads at once, and then once more alone.
"""

import gc
import hashlib
import json
import sys
import threading
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pnpress

THREADS = 4


def outcome(game, output):
    checked, built = pnpress.check(game), pnpress.build(game, output)
    return {
        "checks": [(check.name, check.status) for check in checked.checks],
        "findings": [finding.message for finding in (*checked.findings, *built.findings)],
        "files": {path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in built.paths},
    }


def main(folder, scratch):
    barrier, loaded = threading.Barrier(THREADS), {}

    def work(number):
        barrier.wait()
        game = pnpress.load(folder)
        # Half of the threads share one `Game`.
        return outcome(loaded.setdefault("shared", game) if number % 2 else game, scratch / str(number))

    streams, usual = (sys.stdout, sys.stderr), sys.getswitchinterval()
    sys.setswitchinterval(1e-4)
    with ThreadPoolExecutor(THREADS) as pool:
        together = list(pool.map(work, range(THREADS)))
    sys.setswitchinterval(usual)
    left = {
        "collector": gc.isenabled(),
        "streams": streams == (sys.stdout, sys.stderr),
        "warnings": ("ignore", None, Warning, None, 0) not in warnings.filters,
    }
    report = {"together": together, "alone": outcome(folder, scratch / "alone"), "left as found": left}
    (scratch / "report.json").write_text(json.dumps(report))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
