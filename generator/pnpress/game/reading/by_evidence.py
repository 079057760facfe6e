"""The newer reading of one deck, step by step: for a lone spreadsheet, and for `conventions: 2`."""

from collections.abc import Callable, Collection
from dataclasses import replace

from pnpress.core.findings import GameError, Place, suggest
from pnpress.core.names import column_key
from pnpress.game.overrides import Overrides
from pnpress.game.reading import doubts
from pnpress.game.reading.by_headers import UNKNOWN_COLUMN, DeckReading, chosen_roles, named_columns
from pnpress.game.reading.card_rows import CardRows, card_rows
from pnpress.game.reading.cell_checks import broken_cells, is_count, read_counts, with_true_counts
from pnpress.game.reading.cells import inner_records, left_over, markup, styles, whole_columns
from pnpress.game.reading.cells.finished_cards import WHOLE_PICTURE, weigh_finished_cards
from pnpress.game.reading.cells.garbled import with_garbled_text_mended
from pnpress.game.reading.cells.icon_columns import with_icons
from pnpress.game.reading.cells.long_runs import LONG_RUNS, with_runs_breakable
from pnpress.game.reading.cells.named_pictures import with_pictures_by_name, with_room_for_pictures
from pnpress.game.reading.cells.picture_columns import PictureColumns
from pnpress.game.reading.cells.picture_search import PictureSearch
from pnpress.game.reading.cells.placed_pictures import name_placed_pictures
from pnpress.game.reading.cells.wrapped_lines import with_lines_joined
from pnpress.game.reading.columns import ColumnPlan
from pnpress.game.reading.decisions import Record
from pnpress.game.reading.meaning import counts_in_names
from pnpress.game.reading.meaning.choices import Choices
from pnpress.game.reading.meaning.counts_by_players import with_most_copies
from pnpress.game.reading.meaning.full_names import JOINED_NAME, with_full_names
from pnpress.game.reading.meaning.plan import plan_by_evidence
from pnpress.game.reading.meaning.profile import Column
from pnpress.game.reading.showing.backs import with_long_backs
from pnpress.game.reading.showing.crowding import with_room_made
from pnpress.game.reading.showing.emoji import with_emoji_as_pictures
from pnpress.game.reading.showing.flavour import with_flavour_running_on
from pnpress.game.reading.showing.headings import with_plain_headings
from pnpress.game.reading.showing.names import with_humps_apart, with_names_apart
from pnpress.game.reading.showing.series import with_series_together
from pnpress.game.reading.showing.specials import with_special_cards
from pnpress.game.reading.showing.titles import with_titles
from pnpress.game.reading.table import slipped_rows
from pnpress.game.reading.table.column_names import name_columns
from pnpress.game.reading.table.continued_rows import doubt_continued_rows, join_continued_rows
from pnpress.game.reading.table.lists import one_list
from pnpress.game.reading.table.merged_cards import join_merged_cards
from pnpress.game.reading.table.odd_rows import without_odd_rows
from pnpress.game.reading.table.renaming import with_columns_renamed, with_references_renamed
from pnpress.game.reading.table.shaping import one_table
from pnpress.game.reading.words.headers import claim_of
from pnpress.game.reading.words.working import is_for_working
from pnpress.game.spec.decks import DeckSpec
from pnpress.tabular.grid import Grid

_PLAN_STEPS = {
    "crowded": with_room_made,
    "series": with_series_together,
    "titles": with_titles,
    "headings": with_plain_headings,
    "long-backs": with_long_backs,
    "specials": with_special_cards,
}


def read_by_evidence(
    grid: Grid, spec: DeckSpec, overrides: Overrides, place: Callable[..., Place], search: PictureSearch
) -> DeckReading:
    grid = slipped_rows.with_quoted_lines_split(grid)
    grid = slipped_rows.with_commas_as_text(slipped_rows.with_plain_slips_mended(grid))
    record = Record(list(grid.findings))
    spec = overrides.for_sheet(spec, grid.sheet)
    if _is_asked_for("garbled", spec, search):
        grid = with_garbled_text_mended(grid, record)
    named, ignored = named_columns(spec, overrides)
    settled = {*ignored, *map(column_key, (*spec.keep, *overrides.keep))}
    renames = {**spec.rename, **dict(overrides.rename)}
    # The search for the header goes by the names that are in the file.
    in_the_file = named - set(map(column_key, renames.values()))
    table = _table(grid, spec, in_the_file, place, search, record)
    table, strays = name_columns(table, {*settled, *map(column_key, renames)}, record)
    table, renamed = with_columns_renamed(table, spec.rename, dict(overrides.rename), place, record)
    strays = {key: why for key, why in strays.items() if key not in map(column_key, renamed)}
    rows = _rows(table, ignored, record)
    record.findings = slipped_rows.with_mends_offered(record.findings, spec.keep_rows)
    roles = {**spec.columns, **overrides.columns}
    rows = counts_in_names.with_counts_apart(rows, roles, settled)
    rows = with_most_copies(rows, roles, settled, may_guess=search.is_lone)
    may_join = search.is_lone and JOINED_NAME not in ignored
    rows, parts_of_names = with_full_names(rows, roles, settled, may_guess=may_join)
    strays |= parts_of_names
    rows = with_room_for_pictures(rows, {*named, *settled})
    spec = overrides.applied_to(spec, rows.headers).model_copy(update={"rename": renamed})
    # A column that is given a name is meant to print under it, unless that name gives it a role.
    kept = {column_key(new) for new in renamed.values() if not claim_of(new)} - ignored
    kept |= set(map(column_key, spec.keep))

    if markup.is_read("styles", spec.markup):
        rows = styles.read_styles(rows, record)
    rows = with_references_renamed(rows, renamed)
    unprinted = {key for key, header in rows.headers.items() if key in ignored or is_for_working(header)}
    unprinted -= {*named, *kept}
    lists = inner_records.lists_in_words(rows) if _is_asked_for("records", spec, search) else {}
    typed, rows = rows, markup.read_markup(rows, spec.markup, unprinted, search, record)
    if lists:
        read = markup.read_markup(replace(typed, marked=lists), spec.markup, unprinted, search, Record())
        rows = inner_records.with_lists_in_words(rows, read, lists)

    pictures = PictureColumns(search, grid.file.parent, spec.pictures, place("pictures"))
    refused = {role for role, key in spec.columns.items() if key == "none" and key not in rows.headers}
    wanted = {role: column for role, column in spec.columns.items() if role not in refused}
    chosen = chosen_roles(wanted, rows, place, record.findings)
    if parts_of_names:
        chosen = {"name": JOINED_NAME, **chosen}
    has_header = not any(each.key == "header: none" for each in record.decisions)

    def planned(rows: CardRows) -> tuple[ColumnPlan, Record]:
        columns, own = {key: Column(rows, key) for key in rows.cells}, Record()
        choices = Choices(rows, columns, kept, own, refused, search.is_lone)
        return plan_by_evidence(choices, chosen, ignored, strays, pictures, has_header=has_header), own

    plan, about_columns = planned(rows)
    cards, about_rows = _cards_among(rows, plan, spec, is_lone=search.is_lone)
    if 0 < len(cards.lines) < len(rows.lines):
        # Totals and notes spoil the evidence, so the columns are judged again without them.
        plan, about_columns = planned(cards)
    rows = with_true_counts(cards, plan.roles.get("count"))
    for part in (about_columns, about_rows):
        record.findings += part.findings
        record.decisions += part.decisions
    rows = inner_records.with_lists_under_headings(rows, plan, lists, record)
    rows = _with_habits_read(rows, plan, spec, kept, record)
    if _is_asked_for("ticks", spec, search):
        rows = whole_columns.read_ticks(rows, plan, kept, record)
    for name in LONG_RUNS:
        if _is_asked_for(name, spec, search):
            rows = with_runs_breakable(name, rows, plan, record)
    if _is_asked_for("wrapped", spec, search):
        rows = with_lines_joined(rows, plan, record, is_chosen="wrapped" in (spec.markup or ()))
    if _is_asked_for("joined-names", spec, search):
        rows = with_names_apart(rows, plan, record)
    if _is_asked_for("humps", spec, search):
        rows = with_humps_apart(rows, plan, record)
    if markup.is_read("zeros", spec.markup):
        plan = whole_columns.read_zeros(rows, plan, kept, record)
    for name, step in _PLAN_STEPS.items():
        if _is_asked_for(name, spec, search):
            plan = step(rows, plan, kept, record)
    is_chosen = "long-flavour" in (spec.markup or ())
    # A designer's own layout, or a larger card, may have room for it.
    if is_chosen or (
        _is_asked_for("long-flavour", spec, search) and not (overrides.layout or overrides.size)
    ):
        rows, plan = with_flavour_running_on(rows, plan, record, is_chosen=is_chosen)
    # A picture that is saved into a stored game's folder must not change its cards unasked.
    may_guess = search.is_lone and "art" not in refused
    rows, plan = with_pictures_by_name(
        rows, plan, pictures, record, may_guess=may_guess, fills_the_card=spec.layout == WHOLE_PICTURE
    )
    rows = with_icons(pictures.use(rows, plan.roles, spec, record), plan, pictures, spec, record)
    if _is_asked_for("emoji", spec, search):
        plan = with_emoji_as_pictures(rows, plan, kept, record)
    if search.is_lone and spec.output == "cards" and not overrides.layout:
        spec = weigh_finished_cards(rows, plan, pictures, spec, record)
    if search.is_lone:
        record.findings += doubts.doubts_about_one_card(rows)
        record.findings += doubts.doubts_about_inner_cards(rows, plan, kept)
        if "continued" not in spec.keep_rows:
            doubt_continued_rows(rows, plan, record)
    _check(rows, plan, parts_of_names, spec, record, is_lone=search.is_lone)
    return DeckReading(spec, rows, plan, record, _counts(rows, plan.roles.get("count"), spec, record))


def _is_asked_for(name: str, spec: DeckSpec, search: PictureSearch) -> bool:
    """For markup that would change a stored game's cards, and so is found only in a lone file."""
    return name in (spec.markup or ()) or (search.is_lone and markup.is_read(name, spec.markup))


def _cards_among(
    rows: CardRows, plan: ColumnPlan, spec: DeckSpec, *, is_lone: bool
) -> tuple[CardRows, Record]:
    rows, record = with_true_counts(rows, plan.roles.get("count")), Record()
    if "merged" not in spec.keep_rows:
        rows = join_merged_cards(rows, plan, "merged" in spec.skip_rows, record)
    rows = without_odd_rows(rows, plan, spec.skip_rows, spec.keep_rows, record, is_lone=is_lone)
    if "continued" in spec.skip_rows:
        rows = join_continued_rows(rows, plan, set(map(column_key, spec.keep)), record)
    return rows, record


def _with_habits_read(
    rows: CardRows, plan: ColumnPlan, spec: DeckSpec, kept: set[str], record: Record
) -> CardRows:
    if markup.is_read("checkboxes", spec.markup):
        # Stats that a card has no room for are among the extras.
        rows = whole_columns.read_checkboxes(rows, [*plan.stats, *plan.extras], record)
    if markup.is_read("nulls", spec.markup):
        unread = {*plan.left_off, plan.roles.get("name"), plan.roles.get("count"), plan.roles.get("id")}
        rows = whole_columns.read_nulls(
            rows, [key for key in rows.cells if key not in unread], plan.roles.get("text"), record
        )
    if markup.is_read("dashes", spec.markup):
        rows = whole_columns.read_dashes(rows, plan, record)
    if markup.is_read("nones", spec.markup):
        rows = whole_columns.read_nones(rows, plan, kept, record)
    if markup.is_read("decimals", spec.markup):
        rows = whole_columns.read_decimals(rows, [*plan.stats, plan.roles.get("cost", "")], record)
    if markup.is_read("fractions", spec.markup):
        rows = whole_columns.read_fractions(rows, [*plan.stats, plan.roles.get("cost", "")], record)
    if markup.is_read("joined", spec.markup):
        worded = [*plan.stats, *plan.extras, plan.roles.get("type", "")]
        rows = whole_columns.read_joined_words(rows, worded, plan.roles.get("type"), record)
    if markup.is_read("ditto", spec.markup):
        rows = whole_columns.read_dittos(rows, plan, record)
    return rows


def _counts(rows: CardRows, column: str | None, spec: DeckSpec, record: Record) -> list[int]:
    """A count such as `?` is an error, unless the designer asks for one of each such card."""
    if column and "uncounted" in spec.keep_rows:
        rows = replace(rows, cells={column: [cell if is_count(cell) else "" for cell in rows.cells[column]]})
    return read_counts(rows, column, record.findings, ("--keep-rows", "uncounted"))


def _table(
    grid: Grid,
    spec: DeckSpec,
    named: Collection[str],
    place: Callable[..., Place],
    search: PictureSearch,
    record: Record,
) -> Grid:
    if "misquoted" in spec.keep_rows:
        grid = slipped_rows.with_quotes_as_text(grid)
    table = one_table(grid, spec.header, named, record, is_lone=search.is_lone)
    if "overlong" in spec.keep_rows:
        table = slipped_rows.with_overlong_rows_joined(table)
    elif "misquoted" in spec.keep_rows:
        lines = {row.line for rows in grid.misquoted.values() for row in rows}
        table = slipped_rows.with_overlong_rows_joined(table, lines)
    if "short" in spec.keep_rows:
        table = slipped_rows.with_short_rows_padded(table)
    if spec.list_ is None:
        return name_placed_pictures(table, search.folder)
    if only := one_list(table, spec.list_):
        return only
    message = f"{grid.sheet or grid.file.name} has no column `{spec.list_}`"
    raise GameError(UNKNOWN_COLUMN.at(place("list"), message, suggest(spec.list_, table.rows[0].cells)))


def _rows(table: Grid, ignored: set[str], record: Record) -> CardRows:
    """Hidden rows are a kind of odd row here, so `card_rows` is not to warn of them."""
    rows = card_rows(replace(table, hidden_lines=set()), (), ignored, record.findings)
    return replace(rows, grid=table)


def _check(
    rows: CardRows,
    plan: ColumnPlan,
    parts_of_names: Collection[str],
    spec: DeckSpec,
    record: Record,
    *,
    is_lone: bool,
) -> None:
    """Faults and doubts in what will be printed. What is left off may hold anything."""
    left_off = {key: why for key, why in plan.left_off.items() if key not in parts_of_names}
    unprinted = {*left_off, *plan.icons, plan.roles.get("art")}
    printed = [column for column in rows.cells if column not in unprinted]
    record.findings += broken_cells(rows, left_off)
    record.findings += styles.struck_cells(
        rows, printed, plan.roles.get("name") or plan.roles.get("text", "")
    )
    if spec.markup is None or "auto" in spec.markup:
        record.findings += left_over.unread_markup(rows, printed, record, is_lone=is_lone)
    record.findings += doubts.doubts_about_cells(rows, plan, types_declared=bool(spec.types))
