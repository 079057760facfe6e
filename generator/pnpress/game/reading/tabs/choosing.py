"""Decides which sheets of a lone workbook, or lists of a JSON or YAML file, hold cards."""

from collections.abc import Callable, Iterator

from pnpress.core.findings import Finding, Rule
from pnpress.core.names import column_key
from pnpress.core.plurals import singular_forms
from pnpress.game.overrides import Overrides
from pnpress.game.reading.decisions import Decision, Record, doubt_at, each_with, some
from pnpress.game.reading.table.count_tables import is_a_table_of_counts
from pnpress.game.reading.tabs.profile import Tab
from pnpress.game.reading.tabs.reasons import (
    FEWEST_TO_COMPARE,
    GUESSES,
    PLAIN_TESTS,
    is_a_repeat,
    is_glossary,
)
from pnpress.game.reading.words import working
from pnpress.game.reading.words.splitting import words_of
from pnpress.tabular.grid import Grid

UNCERTAIN_SHEETS = Rule(
    "uncertain-sheets",
    "warning",
    "A sheet may not hold cards. It could be an older version, a list that other sheets refer to, or "
    "calculations.",
)
_COPIES = ("an older version", "a translation", "repeats another sheet", "details of another sheet's cards")


def choose_tabs(grids: list[Grid], overrides: Overrides, record: Record) -> tuple[list[Tab], dict[str, str]]:
    """The sheets that hold cards, and the names of the rest, each with the reason."""
    ignored, kept, only = (
        set(map(column_key, names)) for names in (overrides.ignore, overrides.keep, overrides.sheets)
    )
    tabs = [Tab(grid, overrides) for grid in grids]
    left_off = {tab.name: "ignored" for tab in tabs if column_key(tab.name) in ignored}
    left_off |= {tab.name: "not chosen" for tab in tabs if only and column_key(tab.name) not in only}
    chosen = [tab for tab in tabs if tab.name not in left_off]
    # Each test leaves a sheet off only while another remains, so a workbook's one sheet is always read.
    for reason, test in (PLAIN_TESTS | GUESSES).items():
        open_to_doubt = [tab for tab in chosen if len(chosen) > 1 and column_key(tab.name) not in kept | only]
        failed = [tab for tab in open_to_doubt if test(tab, chosen)]
        if len(failed) < len(chosen):
            left_off |= dict.fromkeys((tab.name for tab in failed), reason)
            chosen = [tab for tab in chosen if tab not in failed]
    doubts = [] if only else list(_doubts(tabs, chosen, left_off, kept))
    record.findings += doubts
    for tab in tabs if len(tabs) > 1 else ():
        why = left_off.get(tab.name)
        flag, key = ("--ignore" if why else "--sheet", tab.name), "" if why else f"sheet: {tab.name}"
        what = "left off" if why else "a deck"
        doubt = next((each for each in doubts if tab.name in each.fix), None)
        record.decisions.append(Decision("sheet", tab.name, what, why or "it holds cards", flag, key, doubt))
    return chosen, left_off


def _doubts(
    tabs: list[Tab], chosen: list[Tab], left_off: dict[str, str], kept: set[str]
) -> Iterator[Finding]:
    """The sheets that are printed in doubt, and those that are left off in doubt."""
    if not chosen:
        return
    place = chosen[0].grid.file
    unlike = [
        tab
        for tab in _unlike_the_rest(chosen, left_off)
        # A table of counts has a doubt of its own, and the two fixes would be at odds.
        if not (tab.grid.label or working.says_only_cards(tab.name) or is_a_table_of_counts(tab.grid))
    ]
    odd = [tab for tab in unlike if column_key(tab.name) not in kept and len(unlike) < len(chosen)]
    oddest = [tab.name for tab in odd if not tab.is_worded or is_a_repeat(tab, chosen)]
    oddest = oddest or [tab.name for tab in odd]
    for names in filter(None, (oddest, [tab.name for tab in odd if tab.name not in oddest])):
        yield doubt_at(
            UNCERTAIN_SHEETS,
            place,
            f"{some(names)} {'is' if len(names) == 1 else 'are'} printed, but may not be cards",
            agree=each_with("--keep", names),
            other=each_with("--ignore", names),
            to="print the rest alone",
            is_likely=names is not oddest,
        )
    guessed = [name for name, why in left_off.items() if why in GUESSES]
    guessed += [t.name for t in tabs if left_off.get(t.name) == "no card headers" and _may_be_cards(t)]
    # A fix that brings back a wanted sheet must not bring the plain workings with it.
    like_cards = {tab.name for tab in tabs if tab.has_prose and left_off.get(tab.name) not in _COPIES}
    weak = [name for name in guessed if name in like_cards] or [
        name for name in guessed if left_off[name] != "an older version"
    ]
    for names in filter(None, (weak, [name for name in guessed if name not in weak])):
        reasons = dict.fromkeys(left_off[name] for name in names)
        yield doubt_at(
            UNCERTAIN_SHEETS,
            place,
            f"{some(names)} {'is' if len(names) == 1 else 'are'} left off ({'; '.join(reasons)})",
            agree=each_with("--ignore", names),
            other=each_with("--keep", names),
            to="print it" if len(names) == 1 else "print them",
            is_likely=names is not weak,
        )


def _may_be_cards(tab: Tab) -> bool:
    is_a_list = len(tab.names) >= FEWEST_TO_COMPARE or is_a_table_of_counts(tab.grid)
    return is_a_list and len(tab.grid.formulas) < len(tab.grid.rows)


def _is_named_by_a_column(tab: Tab, decks: list[Tab]) -> bool:
    """`Packs`, when a sheet that is called cards has a `Pack` column that holds its names."""
    subject = {form for word in words_of(tab.name) for form in singular_forms(word)}
    return not working.names_cards(tab.name) and any(
        2 * len(tab.names.intersection(map(str.casefold, cells))) > len(tab.names)
        for deck in decks
        for header, cells in deck.columns.items()
        if subject.intersection(words_of(header))
    )


def _unlike_the_rest(chosen: list[Tab], left_off: dict[str, str]) -> list[Tab]:
    """Every sheet in doubt at once, so that settling one doubt does not raise the next."""
    named = [tab for tab in chosen if "name" in tab.roles]
    called_cards = [tab for tab in chosen if working.names_cards(tab.name)]
    main = [tab for tab in chosen if working.says_only_cards(tab.name)]
    # A designer who names the sheet of cards after the file may leave the workings as Sheet2.
    titled = [tab for tab in chosen if column_key(tab.name) == column_key(tab.grid.file.stem)]

    def is_odd(tab: Tab) -> bool:
        if working.may_be_shelved_tab(tab.name):
            return True
        if main and working.may_name_terms(tab.name) and len(tab.columns) < 4 and not tab.has_count:
            return True
        if tab.has_count and ("count" in tab.roles or not main):
            return False
        if working.is_unnamed_tab(tab.name) and titled and not any(map(tab.is_like, titled)):
            return not tab.has_prose
        if _is_named_by_a_column(tab, called_cards):
            return True
        is_unlike = len(called_cards) > 1 and not any(map(tab.is_like, called_cards))
        is_again = is_a_repeat(tab, chosen)
        if main and not {"text", "art"} & tab.roles and not any(map(tab.is_like, main)):
            return True
        is_nameless = tab not in named and 3 * len(named) > 2 * len(chosen)
        return is_again or is_nameless or (is_unlike and not tab.has_prose) or is_glossary(tab, chosen)

    return list(filter(is_odd, chosen)) or _lacking_a_mark(chosen, left_off)


def _lacking_a_mark(chosen: list[Tab], left_off: dict[str, str]) -> list[Tab]:
    """Sheets that lack what the plainest decks have: `cards` in their name, counts, or a version."""
    marks: list[Callable[[Tab], object]] = [
        lambda tab: "an older version" in left_off.values() and working.version_in(tab.name),
        lambda tab: tab.has_count and working.names_cards(tab.name),
        lambda tab: tab.has_count and tab.has_prose,
        lambda tab: tab.has_prose,
    ]
    for position, mark in enumerate(marks):
        if plain := [tab for tab in chosen if mark(tab)]:
            rest = [tab for tab in chosen if tab not in plain]
            if position == 0:
                return rest
            rest = [tab for tab in rest if not (tab.is_worded and working.names_cards(tab.name))]
            return [tab for tab in rest if not tab.has_count and not any(map(tab.is_like, plain))]
    return []
