"""Fuzzes each parser for longer than the tests do, and keeps an input for each different fault.

    python tests/fuzz/longer.py [--seconds N] [--first NUMBER] [--keep FOLDER] [PARSER...]

Exits 1 if an input gives a traceback, or takes too long. Needs Linux or macOS.
"""

import argparse
import os
import shutil
import signal
import sys
import tempfile
import time
import traceback
from pathlib import Path

from parsers import PARSERS

SLOW_SECONDS = 3


class TooSlow(BaseException):
    """Not an `Exception`, which the code under test might catch."""


def give_up(*_):
    raise TooSlow


def spent():
    return sum(os.times()[:4])


def fuzz(name, first, seconds, keep):
    parser, faults, accepted, number, started = PARSERS[name], set(), 0, first, spent()
    while spent() - started < seconds:
        with tempfile.TemporaryDirectory() as scratch:
            parser.write(number, Path(scratch))
            before = time.process_time()
            signal.setitimer(signal.ITIMER_PROF, SLOW_SECONDS)
            try:
                accepted += parser.run(Path(scratch))
            except (Exception, TooSlow) as error:
                started += time.process_time() - before
                frames = traceback.extract_tb(error.__traceback__)
                ours = [frame for frame in frames if f"{os.sep}pnpress{os.sep}" in frame.filename] or frames
                fault = f"{type(error).__name__} at {Path(ours[-1].filename).name}:{ours[-1].lineno}"
                if fault not in faults:
                    faults.add(fault)
                    shutil.copytree(scratch, keep / f"{name}-{number}", dirs_exist_ok=True)
                    print(f"  {name}-{number}: {fault}: {ascii(str(error))[:120]}", flush=True)
                seconds -= min(0.5, time.process_time() - before)
            finally:
                signal.setitimer(signal.ITIMER_PROF, 0)
        number += 1
    print(f"{name:15} {number - first:7,} inputs {accepted:7,} accepted {len(faults):3} faults", flush=True)
    return len(faults)


def main():
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("names", nargs="*", metavar="PARSER", help=", ".join(PARSERS))
    options.add_argument("--seconds", type=float, default=10, help="of processor time, for each parser")
    options.add_argument("--first", type=int, default=0, help="the number of the first input")
    options.add_argument("--keep", type=Path, default=Path("output/fuzz"))
    given = options.parse_args()
    signal.signal(signal.SIGPROF, give_up)
    with tempfile.TemporaryDirectory() as cache:
        os.environ["PNPRESS_CACHE"] = cache
        faults = [fuzz(name, given.first, given.seconds, given.keep) for name in given.names or PARSERS]
    sys.exit(any(faults))


if __name__ == "__main__":
    main()
