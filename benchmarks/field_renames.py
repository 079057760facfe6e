"""Renames cards that a published rulebook names, and counts how often `check` notices.

    python benchmarks/field_renames.py FOLDER

FOLDER holds the clones that field_rulebooks.py needs. Each game is made by `pnpress new --rules`.
A card is tried if the rulebook has its name exactly as typed, in words of plain letters with capitals.
"""

import argparse
import random
import re
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

from click.testing import CliRunner
from field_rulebooks import read_cases

import pnpress
from pnpress.checks.audits.named_cards import LOST_CARD, MISQUOTED_CARD, UNLISTED_CARD
from pnpress.checks.runner import check_game
from pnpress.cli import cli
from pnpress.game.model import Card, Deck, Game

OF_NAMES = {LOST_CARD.name, UNLISTED_CARD.name, MISQUOTED_CARD.name}
PLAIN_NAME = re.compile(r"[A-Z][a-z]{3,}( [A-Z][a-z]+)*")
NEW_NAME = "Zyx"
TRIED_IN_A_GAME = 2


def new_game(case: dict[str, Any], clones: Path, folder: Path) -> Game | None:
    clone = clones / case["repository"].replace("/", "+")
    files = case["cards"] if isinstance(case["cards"], list) else [case["cards"]]
    options = [
        *(word for file in files for word in ("--from", clone / file)),
        "--rules",
        clone / case["rulebook"],
    ]
    is_refused = CliRunner().invoke(cli, ["new", *map(str, (folder, *options))]).exit_code
    return None if is_refused else pnpress.load(folder)


def renamed(game: Game, name: str) -> Game:
    def changed(deck: Deck, card: Card) -> Card:
        if card.name != name:
            return card
        return replace(card, name=NEW_NAME, fields={**card.fields, deck.roles["name"]: NEW_NAME})

    decks = {
        key: replace(deck, cards=tuple(changed(deck, card) for card in deck.cards))
        for key, deck in game.decks.items()
    }
    return replace(game, decks=decks)


def complaints(game: Game) -> set[tuple[str, str]]:
    return {(each.rule, each.message) for each in check_game(game).findings if each.severity != "note"}


def score(game: Game, label: str, totals: Counter[str]) -> None:
    before, text = complaints(game), check_game(game).documents["rules"].text
    totals["games"] += 1
    totals["games whose rulebook names cards"] += bool(game.spec.sources["rules"].names)
    totals["games that are warned of names before any change"] += any(rule in OF_NAMES for rule, _ in before)
    names = {card.name for deck in game.decks.values() for card in deck.cards if card.count}
    named = sorted(name for name in names if PLAIN_NAME.fullmatch(name) and re.search(rf"\b{name}\b", text))
    for name in random.Random(label).sample(named, min(TRIED_IN_A_GAME, len(named))):
        rules = {rule for rule, _ in complaints(renamed(game, name)) - before}
        totals["cards renamed"] += 1
        totals["noticed"] += bool(rules)
        totals["noticed without `names`, `lists` and `quotes`"] += bool(rules - OF_NAMES)
        if not rules:
            print(f"{label}: renaming {name} is not noticed")


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    clones, totals = parser.parse_args().folder, Counter[str]()
    for case in (*read_cases("working"), *read_cases("aside")):
        with tempfile.TemporaryDirectory() as scratch:
            if game := new_game(case, clones, Path(scratch) / "game"):
                score(game, case["repository"], totals)
            else:
                totals["games that are missing or refused"] += 1
    print(*(f"{number:5}  {what}" for what, number in totals.items()), sep="\n")
    return int(not totals["games"])


if __name__ == "__main__":
    sys.exit(main())
