"""Decides which sheets of a lone workbook, or lists of a JSON or YAML file, hold cards."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property

from pnpress.core.findings import Finding, GameError, Rule
from pnpress.core.names import column_key, slug
from pnpress.core.plurals import singular_forms
from pnpress.game.overrides import Overrides
from pnpress.game.reading.decisions import Decision, Record, doubt_at, each_with, some
from pnpress.game.reading.header import NUMBER
from pnpress.game.reading.sheets import part_name
from pnpress.game.reading.table.header_rows import header_role, split_header
from pnpress.game.reading.words import working
from pnpress.game.reading.words.headers import may_be_a_count, may_be_a_name
from pnpress.game.reading.words.splitting import is_prose
from pnpress.tabular.grid import Grid, Row

UNCERTAIN_SHEETS = Rule(
    "uncertain-sheets",
    "warning",
    "A sheet may not hold cards: it may be an older version, a list that others refer to, or workings.",
)
_ROWS_SAMPLED = 500
_FEWEST_TO_COMPARE = 4


class Tab:
    """A quick look at one sheet."""

    def __init__(self, grid: Grid, overrides: Overrides) -> None:
        self.grid, self.name = grid, part_name(grid)
        self._named = {column_key(column) for column in overrides.columns.values()}
        record = Record()
        try:
            header, body = split_header(grid, overrides.header_of(grid.sheet), self._named, record)
        except GameError:
            header, body = Row(0, []), []
        self.table = replace(grid, rows=[header, *body])
        self.has_header = not any(each.key == "header: none" for each in record.decisions)

    @cached_property
    def columns(self) -> dict[str, list[str]]:
        """The filled cells under each header that is not a working column."""
        header, *body = self.table.rows[:_ROWS_SAMPLED]
        return {
            name: cells
            for at, name in enumerate(header.cells)
            if name and not working.is_for_working(name)
            if (cells := [row.cells[at] for row in body if any(row.cells[at : at + 1])])
        }

    @cached_property
    def roles(self) -> set[str]:
        # In French, `nombre` over figures is a number and not a name.
        headers = [
            name
            for name, cells in self.columns.items()
            if name.lower() != "nombre" or not cells[0].isdecimal()
        ]
        roles = {"name" if column_key(name) in self._named else header_role(name) for name in headers}
        is_list = any(
            singular_forms(column_key(name)) & singular_forms(column_key(self.name)) for name in self.columns
        )
        if is_list or any(map(may_be_a_name, headers)):
            roles.add("name")
        return set(filter(None, roles)) if self.has_header else set()

    @cached_property
    def has_count(self) -> bool:
        likely = (cells for name, cells in self.columns.items() if may_be_a_count(name))
        return "count" in self.roles or any(len(set(cells)) < len(cells) > 2 for cells in likely)

    @cached_property
    def has_prose(self) -> bool:
        rows = len(self.table.rows[1:_ROWS_SAMPLED])
        sentences = (sum(map(is_prose, cells)) for cells in self.columns.values())
        return "text" in self.roles or any(count > 0.4 * rows for count in sentences)

    @cached_property
    def names(self) -> set[str]:
        wordy = {name: cells for name, cells in self.columns.items() if not NUMBER.fullmatch(cells[0])}
        named = [cells for name, cells in wordy.items() if header_role(name) == "name"]
        named += [cells for name, cells in wordy.items() if may_be_a_name(name)]
        return {cell.casefold() for cell in next(iter([*named, *wordy.values()]), [])}

    @cached_property
    def mentioned(self) -> set[str]:
        """Every header and cell."""
        cells = {cell.casefold() for cells in self.columns.values() for cell in cells}
        return cells | {name.casefold().replace("_", " ") for name in self.columns}

    @cached_property
    def headers(self) -> set[str]:
        return set(map(column_key, self.columns))

    def is_like(self, other: "Tab") -> bool:
        return 2 * len(self.headers & other.headers) > max(len(self.headers), len(other.headers))


_Test = Callable[[Tab, list[Tab]], object]


def _has_no_card_headers(tab: Tab, tabs: list[Tab]) -> bool:
    if working.pieces_named(tab.name) or working.names_cards(tab.name):
        return False
    if all(len(other.columns) == 1 for other in tabs):
        return False
    return not tab.roles - {"id"} and not (tab.has_header and tab.has_prose and len(tab.columns) > 1)


def _is_workings(tab: Tab, tabs: list[Tab]) -> bool:
    """A name such as Economy or Rules, over columns that are unlike any deck's."""
    others = [other for other in tabs if not working.may_be_working_tab(other.name)]
    is_deck = {"name", "text", "count"} <= tab.roles or any(map(tab.is_like, others))
    return working.may_be_working_tab(tab.name) and not is_deck


def _is_older_version(tab: Tab, tabs: list[Tab]) -> bool:
    """Of sheets that differ by a version number, the one with none is current; or else the highest."""
    version, stem = working.version_in(tab.name), working.without_version(tab.name)
    if version is None:
        return False
    for other in tabs:
        newer = working.version_in(other.name)
        is_same_deck = working.without_version(other.name) == stem or _share_of_names(tab, other) > 0.5
        if other is tab or not (is_same_deck or (not stem and tab.is_like(other) and newer is not None)):
            continue
        if newer is None:
            if tabs.index(other) < tabs.index(tab) or working.without_version(other.name) == stem == ():
                return True
        elif (newer, -tabs.index(other)) > (version, -tabs.index(tab)):
            return True
    return False


def _share_of_names(tab: Tab, other: Tab) -> float:
    return len(tab.names & other.names) / len(tab.names) if len(tab.names) >= _FEWEST_TO_COMPARE else 0


def _repeats_another(tab: Tab, tabs: list[Tab]) -> bool:
    """A part of a larger sheet, or the list of designs from which a sheet with counts is made."""
    if len(tab.names) < _FEWEST_TO_COMPARE:
        return False
    for other in tabs:
        if other is tab or len(tab.names & other.mentioned) < 0.7 * len(tab.names):
            continue
        if other.has_count and not tab.has_count and 2 * len(tab.headers & other.headers) > len(tab.headers):
            return True
        is_larger = len(other.table.rows) > 1.3 * len(tab.table.rows) and other.has_count >= tab.has_count
        if is_larger and tab.is_like(other) and _share_of_names(tab, other) > 0.9:
            return True
    return False


def _is_lookup(tab: Tab, tabs: list[Tab]) -> bool:
    """No text and no counts, and its names are values in a sheet that is more like cards."""
    if tab.has_count or tab.has_prose or working.names_cards(tab.name) or working.pieces_named(tab.name):
        return False
    users = [other for other in tabs if other is not tab and (other.has_prose or other.has_count)]
    return any(len(tab.names & other.mentioned) > max(0.4 * len(tab.names), 2) for other in users)


def _is_calculated(tab: Tab, tabs: list[Tab]) -> bool:
    """Mostly formulas. Beside names and counts, those that put words together are let off."""
    if not tab.grid.formulas or tab.has_prose or "art" in tab.roles or working.names_cards(tab.name):
        return False
    cells = {(row.line, at): cell for row in tab.grid.rows for at, cell in enumerate(row.cells) if cell}
    formulas = tab.grid.formulas
    if {"name", "count"} <= tab.roles:
        formulas = {address for address in formulas if NUMBER.fullmatch(cells.get(address, "0"))}
    return 2 * len(formulas) > len(cells) > 0


def _is_beside_the_cards(tab: Tab, tabs: list[Tab]) -> bool:
    """Other sheets are called cards and have counts; this one has neither, nor rules text or art."""
    decks = [other for other in tabs if other.has_count and working.names_cards(other.name)]
    if tab.has_count or tab.roles & {"text", "art"} or working.names_cards(tab.name):
        return False
    return bool(decks) and not any(map(tab.is_like, decks)) and not working.pieces_named(tab.name)


def _lists_other_cards(tab: Tab, tabs: list[Tab]) -> bool:
    """No text or art of its own, and a column that only names the cards of a sheet with text."""
    if tab.has_prose or "art" in tab.roles:
        return False
    columns = [set(map(slug, cells)) for cells in tab.columns.values() if not NUMBER.fullmatch(cells[0])]
    designs = [set(map(slug, other.names)) for other in tabs if other.has_prose and not other.is_like(tab)]
    return any(len(names & column) > max(0.7 * len(column), 1) for names in designs for column in columns)


def _is_not_the_main_sheet(tab: Tab, tabs: list[Tab]) -> bool:
    """Another sheet is called just Cards, and this one has neither names nor sentences."""
    main = [other for other in tabs if working.says_only_cards(other.name) and "name" in other.roles]
    if (
        "name" in tab.roles
        or tab.has_prose
        or working.names_cards(tab.name)
        or working.pieces_named(tab.name)
    ):
        return False
    return bool(main) and not any(map(tab.is_like, main))


_PLAIN_TESTS: dict[str, _Test] = {
    "empty": lambda tab, _: len(tab.grid.rows) < 2,
    "hidden": lambda tab, _: tab.grid.hidden,
    "a working tab": lambda tab, tabs: working.is_working_tab(tab.name) or _is_workings(tab, tabs),
    "no card headers": _has_no_card_headers,
}
_GUESSES: dict[str, _Test] = {
    "an older version": _is_older_version,
    "repeats another sheet": _repeats_another,
    "a list that others refer to": _is_lookup,
    "mostly formulas": _is_calculated,
    "it lists another sheet's cards": _lists_other_cards,
    "unlike the sheets of cards": lambda tab, tabs: (
        _is_beside_the_cards(tab, tabs) or _is_not_the_main_sheet(tab, tabs)
    ),
}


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
    for reason, test in (_PLAIN_TESTS | _GUESSES).items():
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
        if not (tab.grid.label or working.says_only_cards(tab.name))
    ]
    odd = [tab.name for tab in unlike if column_key(tab.name) not in kept]
    if has_odd := 0 < len(odd) < len(chosen):
        message = f"{some(odd)} {'is' if len(odd) == 1 else 'are'} printed, but may not be cards"
        agree, other = each_with("--keep", odd), each_with("--ignore", odd)
        yield doubt_at(UNCERTAIN_SHEETS, place, message, agree=agree, other=other, to="print the rest alone")
    guessed = [name for name, why in left_off.items() if why in _GUESSES]
    guessed += [t.name for t in tabs if left_off.get(t.name) == "no card headers" and _may_be_cards(t)]
    if guessed:
        reasons = dict.fromkeys(left_off[name] for name in guessed)
        message = f"{some(guessed)} {'is' if len(guessed) == 1 else 'are'} left off ({'; '.join(reasons)})"
        yield doubt_at(
            UNCERTAIN_SHEETS,
            place,
            message,
            agree=each_with("--ignore", guessed),
            other=each_with("--keep", guessed),
            to="print every one",
            is_likely=has_odd,
        )


def _may_be_cards(tab: Tab) -> bool:
    return len(tab.names) >= _FEWEST_TO_COMPARE and len(tab.grid.formulas) < len(tab.grid.rows)


def _is_glossary(tab: Tab, tabs: list[Tab]) -> bool:
    """A short table whose names the other sheets use, as cards use keywords."""
    if len(tab.columns) > 3 or len(tab.names) < _FEWEST_TO_COMPARE or working.pieces_named(tab.name):
        return False
    text = "\n".join(cell for other in tabs if not other.is_like(tab) for cell in other.mentioned)[:200_000]
    return 2 * sum(name in text for name in tab.names) > len(tab.names)


def _unlike_the_rest(chosen: list[Tab], left_off: dict[str, str]) -> list[Tab]:
    """Every sheet in doubt at once, so that settling one doubt does not raise the next."""
    named = [tab for tab in chosen if "name" in tab.roles]
    called_cards = [tab for tab in chosen if working.names_cards(tab.name)]
    main = [tab for tab in chosen if working.says_only_cards(tab.name)]

    def is_odd(tab: Tab) -> bool:
        if tab.has_count:
            return False
        is_unlike = len(called_cards) > 1 and not any(map(tab.is_like, called_cards))
        is_again = any(
            tab.is_like(other) and _share_of_names(tab, other) > 0.8 for other in chosen[: chosen.index(tab)]
        )
        if main and not {"text", "art"} & tab.roles and not any(map(tab.is_like, main)):
            return True
        is_nameless = tab not in named and 3 * len(named) > 2 * len(chosen)
        return is_again or is_nameless or (is_unlike and not tab.has_prose) or _is_glossary(tab, chosen)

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
            return (
                rest
                if position == 0
                else [t for t in rest if not t.has_count and not any(map(t.is_like, plain))]
            )
    return []
