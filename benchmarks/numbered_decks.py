"""Drafts checks for small games of numbered cards, and counts the drifts that those checks notice.

    python benchmarks/numbered_decks.py

Each game in numbered_decks.yaml agrees with its rulebook, and has three edits that each make the two differ.
A game that gets a warning or an error before any edit is a false alarm, and its edits are not tried.
"""

import re
import tempfile
from pathlib import Path

import yaml
from click.testing import CliRunner

from pnpress.cli import cli

GAMES = Path(__file__).with_suffix(".yaml")
FINDING = re.compile(r"\b(?:warning|error)\[([\w-]+)\]")
# These do not say that the deck and the rulebook differ.
BESIDE_THE_POINT = {"missing-picture", "plainer-layout", "no-checks"}


def complains(game: Path) -> bool:
    said = CliRunner().invoke(cli, ["check", str(game)], catch_exceptions=False).output
    return bool(set(FINDING.findall(said)) - BESIDE_THE_POINT)


def drifts_noticed(case: dict, folder: Path) -> list[bool] | None:
    """None for a false alarm."""
    cards, rules = folder / "cards.csv", folder / "rules.md"
    for file in (cards, rules):
        file.write_text(case[file.name], "utf-8")
    CliRunner().invoke(cli, ["new", str(folder), "--from", str(cards), "--rules", str(rules)])
    if complains(folder):
        return None
    noticed = []
    for drift in case["drifts"]:
        file, text = folder / drift["file"], case[drift["file"]]
        file.write_text(text.replace(drift["old"], drift["new"]), "utf-8")
        noticed.append(complains(folder))
        file.write_text(text, "utf-8")
    return noticed


def main() -> None:
    results = []
    for case in yaml.safe_load(GAMES.read_text("utf-8")):
        with tempfile.TemporaryDirectory() as folder:
            results.append(drifts_noticed(case, Path(folder)))
    tried = [each for noticed in results for each in noticed or ()]
    print(f"{results.count(None)} of {len(results)} games get a false alarm")
    print(f"{sum(tried)} of {len(tried)} drifts are noticed in the rest")


if __name__ == "__main__":
    main()
