"""Scores `pnpress impose` on published PDFs: `python benchmarks/field_imposing.py CLONES`.

CLONES holds each repository of field/imposing.yaml, at its commit, in a folder named OWNER+NAME. A file is
right if it gives the listed number of cards, in the listed grid, all within half a millimetre of the listed
size. The only flag given is `--backs none`, so that every face is counted.
"""

import argparse
import time
from collections import Counter
from pathlib import Path

import yaml

from pnpress.core.findings import PnpressError
from pnpress.core.units import MM
from pnpress.impose.imposer import find_cards
from pnpress.impose.options import ImposeOptions

LIST = Path(__file__).parent / "field" / "imposing.yaml"
TOLERANCE = 0.5


def score(entry: dict, path: Path) -> tuple[str, str]:
    """The outcome, and what pnpress said."""
    try:
        found = find_cards(path, ImposeOptions(backs="none"))
    except PnpressError as error:
        return "refused" if "cards" in entry else "rightly refused", str(error)
    said = " ".join([*found.said, *(f"[{finding.rule}]" for finding in found.findings)])
    if len(found.cards) != entry.get("cards"):
        return "wrong", said
    width, height = entry["size"]
    errors = (max(abs(c.front.width / MM - width), abs(c.front.height / MM - height)) for c in found.cards)
    grid = "one to a page" if entry["grid"] == "1x1" else entry["grid"].replace("x", " x ") + " to a page"
    return "right" if max(errors) <= TOLERANCE and grid in said else "wrong", said


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clones", type=Path)
    clones, totals = parser.parse_args().clones, Counter()
    for entry in yaml.safe_load(LIST.read_text(encoding="utf-8")):
        path, start = clones / entry["repository"].replace("/", "+") / entry["path"], time.process_time()
        outcome, said = score(entry, path) if path.is_file() else ("missing", "")
        totals["late" if entry.get("late") else "early", outcome] += 1
        print(f"{outcome:16}{time.process_time() - start:5.1f} s  {entry['repository']}: {said}")
    for (group, outcome), count in sorted(totals.items()):
        print(f"{group} files, {outcome}: {count}")


if __name__ == "__main__":
    main()
