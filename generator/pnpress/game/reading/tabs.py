"""Decides which sheets of a lone workbook, or lists of a JSON or YAML file, hold cards."""

from collections.abc import Callable, Iterator

from pnpress.core.findings import Finding, Rule
from pnpress.core.names import column_key, slug
from pnpress.core.plurals import singular_forms
from pnpress.game.overrides import Overrides
from pnpress.game.reading.decisions import Decision, Record, doubt_at, each_with, some
from pnpress.game.reading.header import NUMBER
from pnpress.game.reading.tab_profile import Tab
from pnpress.game.reading.table.count_tables import is_a_table_of_counts
from pnpress.game.reading.table.header_rows import header_role
from pnpress.game.reading.words import working
from pnpress.game.reading.words.languages import names_a_language
from pnpress.game.reading.words.splitting import words_of
from pnpress.tabular.grid import Grid

UNCERTAIN_SHEETS = Rule(
    "uncertain-sheets",
    "warning",
    "A sheet may not hold cards. It could be an older version, a list that other sheets refer to, or "
    "calculations.",
)
UNLIKE_THE_CARDS = "unlike the sheets of cards"
_FEWEST_TO_COMPARE = 4
_MOST_SETTINGS = 8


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


def _is_plainly_workings(tab: Tab, tabs: list[Tab]) -> bool:
    has_cards = ("name" in tab.roles or working.names_cards(tab.name)) and tab.roles & {
        "text",
        "count",
        "art",
    }
    is_a_style_sheet = working.are_type_settings(tab.columns)
    is_a_summary = not tab.has_prose and working.heads_a_pivot_table(tab.columns)
    is_plain = working.is_working_tab(tab.name) or is_a_style_sheet or is_a_summary
    return is_plain or (not has_cards and _is_workings(tab, tabs))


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
    return len(tab.names & other.names) / len(tab.names) if _has_names_to_compare(tab) else 0


def _has_names_to_compare(tab: Tab) -> bool:
    """A few words that repeat down a sheet, such as colours, are no names of its cards."""
    are_kinds = "name" not in tab.roles and 3 * len(tab.names) < len(tab.table.rows)
    return len(tab.names) >= _FEWEST_TO_COMPARE and not are_kinds


def _repeats_another(tab: Tab, tabs: list[Tab]) -> bool:
    """A part of a larger sheet, or the list of designs from which a sheet with counts is made."""
    if _is_a_spare_copy(tab, tabs):
        return True
    if not _has_names_to_compare(tab):
        return False
    for other in tabs:
        if other is tab or len(tab.names & other.mentioned) < 0.7 * len(tab.names):
            continue
        if other.has_count and not tab.has_count and 2 * len(tab.headers & other.headers) > len(tab.headers):
            return True
        is_larger = len(other.table.rows) > 1.3 * len(tab.table.rows) and other.has_count >= tab.has_count
        if is_larger and tab.is_like(other) and _share_of_names(tab, other) > 0.9:
            return True
        is_again = tabs.index(other) < tabs.index(tab) and not tab.has_count and tab.is_like(other)
        is_again = is_again and any(map(working.names_an_edition, (tab.name, other.name)))
        if is_again and min(_share_of_names(tab, other), _share_of_names(other, tab)) > 0.8:
            return True
    return False


def _is_a_spare_copy(tab: Tab, tabs: list[Tab]) -> bool:
    """An earlier sheet again, on a tab that nobody has named. A copy for each player would have a name."""
    is_spare = working.is_unnamed_tab(tab.name) or working.names_an_edition(tab.name)
    if not is_spare or not _is_again(tab, tabs):
        return False
    return any(
        len(tab.mentioned & other.mentioned) > 0.8 * len(tab.mentioned) for other in tabs[: tabs.index(tab)]
    )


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
    decks = [other for other in tabs if other.has_prose or working.says_only_cards(other.name)]
    designs = [set(map(slug, other.names)) for other in decks if not other.is_like(tab)]
    return any(len(names & column) > max(0.7 * len(column), 1) for names in designs for column in columns)


def _is_not_the_main_sheet(tab: Tab, tabs: list[Tab]) -> bool:
    """Another sheet is called just Cards, and this one has no sentences, and at most a few bare names."""
    main = [other for other in tabs if working.says_only_cards(other.name) and "name" in other.roles]
    has_figures = any(
        NUMBER.fullmatch(cells[0]) for name, cells in tab.columns.items() if header_role(name) != "id"
    )
    if (
        ("name" in tab.roles and (has_figures or "art" in tab.roles or len(tab.names) > _MOST_SETTINGS))
        or tab.has_prose
        or working.names_cards(tab.name)
        or working.pieces_named(tab.name)
    ):
        return False
    return bool(main) and not any(map(tab.is_like, main))


def _is_a_table_of_details(tab: Tab, tabs: list[Tab]) -> bool:
    """As in a database: a column holds the ids of a sheet of cards, and some come more than once."""
    if tab.roles & {"text", "art", "count"}:
        return False
    for other in tabs:
        if other is tab or "name" not in other.roles or other.is_like(tab):
            continue
        for name, ids in other.columns.items():
            own = tab.columns.get(name, [])
            is_key = header_role(name) == "id" and len(set(ids)) == len(ids)
            if is_key and 2 < len(set(own)) < len(own) and set(own) <= set(ids):
                return True
    return False


def _is_a_translation(tab: Tab, tabs: list[Tab]) -> bool:
    """It is named for a language, and has an earlier sheet's length and figures, as no other army would."""
    if not names_a_language(tab.name):
        return False

    def shape(each: Tab) -> tuple[int, list[list[str]]]:
        figures = [cells for cells in each.columns.values() if all(map(NUMBER.fullmatch, cells))]
        return len(each.table.rows), figures

    return any(shape(other) == shape(tab) for other in tabs[: tabs.index(tab)])


def _is_a_tally(tab: Tab, tabs: list[Tab]) -> bool:
    """No words of its own: only figures for each type, or the like, that a longer sheet's cards share."""
    if tab.has_prose or tab.roles & {"name", "art"} or working.pieces_named(tab.name):
        return False
    kinds = {name for name in tab.names if not working.names_a_total(name)}
    longer = [other for other in tabs if len(other.table.rows) > 2 * len(tab.table.rows)]
    columns = (set(map(str.casefold, cells)) for other in longer for cells in other.columns.values())
    return len(kinds) > 1 and any(kinds <= column and len(column) <= len(kinds) + 2 for column in columns)


def _is_glossary(tab: Tab, tabs: list[Tab]) -> bool:
    """A short table with no counts, costs or art, whose names the other sheets use, as cards use keywords."""
    if len(tab.columns) > 3 or len(tab.names) < _FEWEST_TO_COMPARE or working.pieces_named(tab.name):
        return False
    if tab.has_count or tab.roles & {"cost", "art"} or working.names_cards(tab.name):
        return False
    text = "\n".join(cell for other in tabs if not other.is_like(tab) for cell in other.mentioned)[:200_000]
    return 2 * sum(name in text for name in tab.names) > len(tab.names)


def _is_plainly_a_glossary(tab: Tab, tabs: list[Tab]) -> bool:
    """Its name or its first header says that it explains terms, or its first column holds only signs."""
    if not _is_glossary(tab, tabs):
        return False
    header, cells = next(iter(tab.columns.items()))
    are_signs = not any(sign.isalnum() for cell in cells for sign in cell)
    return are_signs or working.names_terms(tab.name) or working.names_terms(header)


def _is_bare_among_decks(tab: Tab, tabs: list[Tab]) -> bool:
    """Most sheets have counts and sentences. This one has neither, nor art."""
    decks = [other for other in tabs if other.has_count and other.has_prose]
    if tab.has_count or tab.has_prose or tab.roles & {"art", "cost"} or any(map(tab.is_like, decks)):
        return False
    is_called_a_deck = working.names_cards(tab.name) or working.pieces_named(tab.name)
    return 2 * len(decks) >= len(tabs) > 2 and not is_called_a_deck


_PLAIN_TESTS: dict[str, _Test] = {
    "empty": lambda tab, _: len(tab.grid.rows) < 2,
    "hidden": lambda tab, _: tab.grid.hidden,
    "a working tab": _is_plainly_workings,
    "no card headers": _has_no_card_headers,
}
_GUESSES: dict[str, _Test] = {
    "an older version": _is_older_version,
    "a translation": _is_a_translation,
    "named like a working tab": lambda tab, tabs: _is_workings(tab, tabs) or working.is_shelved_tab(tab.name),
    "a tally of another sheet": _is_a_tally,
    "details of another sheet's cards": _is_a_table_of_details,
    "repeats another sheet": _repeats_another,
    "a list that others refer to": _is_lookup,
    "mostly formulas": _is_calculated,
    "it lists another sheet's cards": _lists_other_cards,
    UNLIKE_THE_CARDS: lambda tab, tabs: (
        _is_beside_the_cards(tab, tabs)
        or _is_not_the_main_sheet(tab, tabs)
        or _is_bare_among_decks(tab, tabs)
    ),
    "a glossary": _is_plainly_a_glossary,
}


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
        # A table of counts has a doubt of its own, and the two fixes would be at odds.
        if not (tab.grid.label or working.says_only_cards(tab.name) or is_a_table_of_counts(tab.grid))
    ]
    odd = [tab for tab in unlike if column_key(tab.name) not in kept and len(unlike) < len(chosen)]
    oddest = [tab.name for tab in odd if not tab.is_worded or _is_again(tab, chosen)]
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
    guessed = [name for name, why in left_off.items() if why in _GUESSES]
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
    is_a_list = len(tab.names) >= _FEWEST_TO_COMPARE or is_a_table_of_counts(tab.grid)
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


def _is_again(tab: Tab, tabs: list[Tab]) -> bool:
    return any(tab.is_like(other) and _share_of_names(tab, other) > 0.8 for other in tabs[: tabs.index(tab)])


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
        is_again = _is_again(tab, chosen)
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
            if position == 0:
                return rest
            rest = [tab for tab in rest if not (tab.is_worded and working.names_cards(tab.name))]
            return [tab for tab in rest if not tab.has_count and not any(map(tab.is_like, plain))]
    return []
