"""Drafts checks from other people's published rulebooks, and scores them against benchmarks/field/.

    python benchmarks/field_rulebooks.py FOLDER [--aside] [--only SUBSTRING] [--verbose]

FOLDER holds a clone of each listed repository at its listed commit, as FOLDER/OWNER+NAME; nothing is fetched.
Each listed card file is read with no options, and their decks make one game. A rulebook that is not right at
once is scored again, with the options from pnpress's own `fix:` lines; the last lines give both totals.

A stated count is drafted rightly if a check reads its figure and counts as many cards as the list says.
A false alarm is a drafted check that fails, though it is not one of the listed disagreements.
Then each passing check's figure is changed in the rulebook, and a copy is added to each card that it counts:
a check that still passes has passed on the wrong figure, as has one that passes where the list has a
disagreement. Checks of cards' stats or ranks have no labels, so they are only counted.
Exits 1 if a listed rulebook is not in FOLDER.
"""

import argparse
import itertools
import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import click
import yaml

import pnpress
from pnpress.checks.drafting.drafter import draft_checks
from pnpress.checks.drafting.model import DraftedCheck
from pnpress.checks.drafting.words import naming, words_of
from pnpress.checks.rulebooks.document import Document, read_document
from pnpress.checks.sources import Sources
from pnpress.checks.tracing import trace
from pnpress.checks.verdict import run_check
from pnpress.cli.game_options import GameSource, reading_options
from pnpress.expr.expressions import compile_expression, normalise
from pnpress.expr.values import items_of
from pnpress.game.model import Game
from pnpress.game.scope import game_scope
from pnpress.game.spec.checks import CheckSpec, SourceSpec
from pnpress.scaffold.several_files import as_one, with_distinct_decks

LISTS = Path(__file__).parent / "field"
STATED, RIGHT, DRAFTED = "stated counts", "drafted rightly", "checks drafted"
FALSE_ALARM, UNLISTED = "false alarms", "passing checks of counts that are not listed"
CHANGES, WRONG_PASS = "changes tried", "passes on the wrong figure"
UNREAD = "stated counts whose card files were all refused"
MISCOUNTED = "listed disagreements with another count of the cards"
STATS, FAILING_STATS = "passing checks of cards' stats or ranks", "failing ones"
SHARES = [
    (RIGHT, STATED),
    (UNREAD, STATED),
    (FALSE_ALARM, DRAFTED),
    (MISCOUNTED, DRAFTED),
    (UNLISTED, DRAFTED),
]
SHARES += [(WRONG_PASS, CHANGES)]
CARDS_CHANGED = 3
GROUPS = re.compile(r'len\(values\(`?(.+?)`?, "(.+?)"')


@dataclass(frozen=True)
class Count:
    """One count that a rulebook states, and what the card data really holds."""

    of: str
    stated: str
    in_deck: str
    line: int | None

    def __str__(self) -> str:
        return f"{self.stated} {self.of} (the data has {self.in_deck})"


def read_cases(part: str) -> list[dict[str, Any]]:
    return yaml.safe_load((LISTS / f"rulebooks-{part}.yaml").read_text("utf-8")) or []


def counts_of(case: dict[str, Any]) -> list[Count]:
    return [
        Count(str(each.get("of", "")), str(each.get("stated")), str(each.get("in_deck")), each.get("line"))
        for each in case.get("counts") or []
    ]


@click.command()
@click.argument("game")
@reading_options
def load_with_options(source: GameSource) -> Game:
    return source.load()


def load(file: Path, *, with_fixes: bool) -> Game:
    try:
        game = pnpress.load(file)
    except pnpress.PnpressError as error:
        if not (with_fixes and any(finding.fix for finding in error.findings)):
            raise
        findings = error.findings
    else:
        findings = game.findings if with_fixes else ()
    fixes = [word for fix in dict.fromkeys(finding.fix for finding in findings) for word in fix]
    return load_with_options.main([str(file), *fixes], standalone_mode=False) if fixes else game


def game_of(files: list[Path], notes: list[str], *, with_fixes: bool = False) -> Game | None:
    """The decks of all the files, as `pnpress new` would have them."""
    games = []
    for file in files:
        try:
            games.append(load(file, with_fixes=with_fixes))
        except pnpress.PnpressError as error:
            notes.append(f"{file.name} was refused: {error.findings[0].message}")
    return as_one(with_distinct_decks(games)) if games else None


def is_about(check: DraftedCheck, count: Count, document: Document) -> bool:
    """Whether a check reads a listed count: on its line, or else beside one of its words."""
    if check.expected != count.stated:
        return False
    line = document.tokens[check.figures[0].start].line
    near = words_of(" ".join(document.lines[max(0, line - 2) : line + 1]), document.language)
    wanted = naming(words_of(count.of, document.language))
    return check.place.line == count.line or not wanted or any(a.is_like(b) for a in wanted for b in near)


def pair_up(checks: list[DraftedCheck], counts: list[Count], document: Document) -> dict[int, Count]:
    """Each check's index, to the count that it reads. The surest pairs are made first."""
    pairs = [
        (n, k)
        for n, check in enumerate(checks)
        for k, count in enumerate(counts)
        if is_about(check, count, document)
    ]

    def doubt(pair: tuple[int, int]) -> tuple[bool, bool]:
        check, count = checks[pair[0]], counts[pair[1]]
        return check.place.line != count.line, check.actual != count.in_deck

    paired: dict[int, int] = {}
    for n, k in sorted(pairs, key=doubt):
        if n not in paired and k not in paired.values():
            paired[n] = k
    return {n: counts[k] for n, k in paired.items()}


def changes(game: Game, check: DraftedCheck, document: Document) -> Iterator[tuple[str, Game, Document]]:
    """The rulebook with the check's figure raised and lowered, and the deck with a copy more."""
    tokens, figure = document.tokens, check.figures[0]
    before, after = document.text[: tokens[figure.start].start], document.text[tokens[figure[-1]].end :]
    for other in (int(check.expected) + 1, abs(int(check.expected) - 1)):
        yield f"the rulebook says {other}", game, replace(document, text=f"{before}{other}{after}")
    if groups := GROUPS.match(check.keys["equals"]):
        yield "a whole group is gone", without_a_group(game, *groups.groups()), document
        return
    game = with_a_line_for_each_card(game)
    scope = game_scope(game)
    for name, cases in check.keys.get("for", {}).items():
        scope[name] = items_of(compile_expression(cases, None).evaluate(scope))[0]
    counted = trace(game, compile_expression(check.keys["equals"], None), scope).cards
    rows = {(place.file, place.sheet, place.line) for place in counted}
    cards = [
        (deck, card)
        for deck in game.decks.values()
        for card in deck.cards
        if (deck.file, deck.sheet, card.line) in rows
    ]
    named = [(deck, card) for deck, card in cards if normalise(deck.name) in check.keys["equals"]]
    for deck, card in named[:: max(1, len(named) // CARDS_CHANGED)]:
        more = replace(deck, cards=(*deck.cards, replace(card, id=f"{card.id}-again", count=1)))
        yield (
            f"there is another {card.name or card.id}",
            replace(game, decks={**game.decks, deck.name: more}),
            document,
        )


def with_a_line_for_each_card(game: Game) -> Game:
    """A trace gives lines, and a JSON file may have many cards on one."""
    lines = itertools.count(1)
    decks = {
        name: replace(deck, cards=tuple(replace(card, line=next(lines)) for card in deck.cards))
        for name, deck in game.decks.items()
    }
    return replace(game, decks=decks)


def without_a_group(game: Game, name: str, column: str) -> Game:
    deck = next(deck for deck in game.decks.values() if normalise(deck.name) == name)
    gone = next(card.fields[column] for card in deck.cards if card.fields[column])
    kept = tuple(card for card in deck.cards if card.fields[column] != gone)
    return replace(game, decks={**game.decks, deck.name: replace(deck, cards=kept)})


def passes(game: Game, check: DraftedCheck, document: Document) -> bool:
    spec = CheckSpec.model_validate({"name": check.name, **check.keys})
    game = replace(game, spec=game.spec.model_copy(update={"checks": [spec], "sources": {}}))
    sources = Sources(game, None)
    sources.documents["rules"] = document
    game = replace(
        game, spec=game.spec.model_copy(update={"sources": {"rules": SourceSpec(file=document.path.name)}})
    )
    return run_check(game, 0, game_scope(game), sources).status == "pass"


def score(
    case: dict[str, Any], root: Path, notes: list[str], verbose: bool, with_fixes: bool
) -> Counter[str]:
    counts = counts_of(case)
    tally = Counter({STATED: len(counts)})
    files = case["cards"] if isinstance(case["cards"], list) else [case["cards"]]
    if not (game := game_of([root / name for name in files], notes, with_fixes=with_fixes)):
        return tally + Counter({UNREAD: len(counts)})
    document = read_document(root / case["rulebook"])
    draft = draft_checks(game, document)
    tables = [check for check in draft.checks if check.is_table]
    tally.update(STATS if passes(game, check, document) else FAILING_STATS for check in tables)
    notes += [
        f"stats: {each.name} reads {each.expected}, not {each.actual}" for each in tables if not each.agrees
    ]
    checks = [check for check in draft.checks if not check.is_table]
    paired = pair_up(checks, counts, document)
    right = []
    for number, check in enumerate(checks):
        count, passed = paired.get(number), passes(game, check, document)
        said = f"{check.name} reads {check.expected} at line {check.place.line} and counts {check.actual}"
        if count and check.actual == count.in_deck and passed == (count.stated == count.in_deck):
            verdict = RIGHT
            right.append(count)
        elif passed:
            verdict = WRONG_PASS if count and count.stated != count.in_deck else UNLISTED
        else:
            verdict = FALSE_ALARM if not count or count.stated == count.in_deck else MISCOUNTED
        tally.update([DRAFTED, verdict])
        notes += (
            [f"{verdict}: {said}" + f" {dict(check.keys)}" * verbose] if verbose or verdict != RIGHT else []
        )
        for change, other_game, other_document in changes(game, check, document) if passed else ():
            tally[CHANGES] += 1
            if passes(other_game, check, other_document):
                tally[WRONG_PASS] += 1
                notes.append(f"{WRONG_PASS}: {check.name} passes when {change}")
    notes += [f"missed: {count}" for count in counts if not any(count is each for each in right)]
    notes += [f"not drafted: {each.words}: {each.reason}" for each in draft.undrafted if verbose]
    return tally


def attempt(
    case: dict[str, Any], root: Path, verbose: bool, *, with_fixes: bool
) -> tuple[Counter[str], list[str]]:
    notes: list[str] = []
    try:
        return score(case, root, notes, verbose, with_fixes), notes
    except Exception as error:  # One rulebook's failure is its score, and must not hide the others'.
        return Counter({STATED: len(counts_of(case))}), [*notes, f"failed: {type(error).__name__}: {error}"]


def print_totals(title: str, tallies: list[Counter[str]]) -> None:
    total = sum(tallies, Counter())
    print(f"\n{title}")
    for part, whole in SHARES:
        print(f"{total[part]:4} {total[part] / max(total[whole], 1):5.0%}  {part}, of {total[whole]} {whole}")
    print(f"{total[STATS]:4}        {STATS}, and {total[FAILING_STATS]} {FAILING_STATS}")
    shares = [each[RIGHT] / each[STATED] for each in tallies if each[STATED]]
    print(f"     {sum(shares) / max(len(shares), 1):5.0%}  {RIGHT}, as the mean of the rulebooks' own shares")


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--aside", action="store_true", help="score the rulebooks that were put aside")
    parser.add_argument("--only", default="", metavar="SUBSTRING", help="of OWNER/NAME")
    parser.add_argument("--verbose", action="store_true", help="show every check, and every count left")
    args = parser.parse_args()
    listed = read_cases("aside" if args.aside else "working")
    cases = [case for case in listed if args.only.casefold() in case["repository"].casefold()]
    if not cases:
        parser.error("no listed rulebook matches")

    at_once, after_fixes = [], []
    for case in cases:
        root = args.folder / case["repository"].replace("/", "+")
        if not (root / case["rulebook"]).is_file():
            print(f"{case['repository']}: not in {args.folder}, so not scored")
            continue
        first, notes = attempt(case, root, args.verbose, with_fixes=False)
        best = first
        if first[RIGHT] < first[STATED] or first[FALSE_ALARM]:
            second, _ = attempt(case, root, args.verbose, with_fixes=True)
            if second[RIGHT] - second[FALSE_ALARM] > first[RIGHT] - first[FALSE_ALARM]:
                best = second
                notes.append(
                    f"after the suggested options: {best[RIGHT]} right, {best[FALSE_ALARM]} {FALSE_ALARM}"
                )
        at_once.append(first)
        after_fixes.append(best)
        print(f"{case['repository']}: {first[RIGHT]} of {first[STATED]}", *notes, sep="\n    ", flush=True)

    print_totals(f"{len(at_once)} of {len(cases)} rulebooks scored. With no options:", at_once)
    print_totals("With the suggested options, where they help:", after_fixes)
    return int(len(at_once) < len(cases))


if __name__ == "__main__":
    sys.exit(main())
