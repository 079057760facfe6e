"""A game's tables and formulas, and the proof that each answers every key exactly once."""

from collections.abc import Iterator

from pnpress.core import limits
from pnpress.core.findings import Finding, GameError, Rule, suggest
from pnpress.expr.expressions import Scope
from pnpress.expr.values import Span, is_blank, normalise, show
from pnpress.game.lookups import BAD_TABLE, Formula, Table, answers, domain, key_parts
from pnpress.game.model import Game
from pnpress.game.scope import game_scope

__all__ = ["Formula", "Table", "load_tables", "table_findings"]

TABLE_COVERAGE = Rule(
    "table-coverage",
    "error",
    "A table does not have exactly one row for each key. Two rows overlap, or the rows do not match what "
    "the table `covers`, such as the faces of a die.",
)
NAME_CLASH = Rule(
    "name-clash",
    "error",
    "Two decks, figures, tables or formulas have the same name, so an expression could mean either. Names "
    "that differ only in capitals, hyphens or spaces count as the same.",
)


def load_tables(game: Game) -> dict[str, Table | Formula]:
    """Tables and then formulas, under their names as written."""
    scope = game_scope(game)
    tables: dict[str, Table | Formula] = {name: Table(game, name) for name in game.spec.tables}
    return tables | {name: Formula(game, name, scope) for name in game.spec.formulas}


def table_findings(game: Game) -> list[Finding]:
    """Gaps and overlaps in tables, formulas that fail for some key, and names that clash."""
    scope = game_scope(game)
    findings = list(_clashes(game))
    for name in game.spec.tables:
        try:
            findings += list(_shape_faults(game, name)) or _coverage_faults(game, name, scope)
        except GameError as error:
            findings += error.findings
    for name in game.spec.formulas:
        try:
            list(Formula(game, name, scope))
        except GameError as error:
            findings += error.findings
    return list(dict.fromkeys(findings))


def _clashes(game: Game) -> Iterator[Finding]:
    seen: dict[str, tuple[str, str]] = {}
    for section in ("decks", "figures", "tables", "formulas"):
        for name in getattr(game.spec, section):
            first = seen.setdefault(normalise(name), (section, name))
            if first != (section, name):
                message = f"`{name}` is already the name of one of the {first[0]}"
                yield NAME_CLASH.at(
                    game.place(section, name), message, "rename one", related=(game.place(*first),)
                )


def _shape_faults(game: Game, name: str) -> Iterator[Finding]:
    table, written = Table(game, name), game.spec.tables[name].rows
    if not written:
        yield BAD_TABLE.at(game.place("tables", name, "rows"), f"`{name}` has no rows")
    first = [column.strip().lower() for column in written[0]] if written else []
    for number, row in enumerate(table.rows):
        place = game.place("tables", name, "rows", number)
        columns = [column.strip().lower() for column in written[number]]
        extra = [column for column in columns if column not in first]
        missing = [column for column in first if column not in columns]
        if is_blank(row[table.key]):
            yield BAD_TABLE.at(place, f"a row of `{name}` has no `{table.key}`", "every row needs its key")
        elif extra and missing:
            message = f"a row of `{name}` has `{extra[0]}` but no `{missing[0]}`"
            yield BAD_TABLE.at(place, message, suggest(extra[0], missing))


def _coverage_faults(game: Game, name: str, scope: Scope) -> list[Finding]:
    table, covers = Table(game, name), game.spec.tables[name].covers
    keys = [key_parts(show(row[table.key])) for row in table.rows]
    places = [game.place("tables", name, "rows", number) for number in range(len(keys))]
    findings = []
    for number, earlier, key in _overlaps(keys):
        message = f"`{name}` has two rows for {table.key} {show(key)}"
        findings.append(TABLE_COVERAGE.at(places[number], message, "give it one", related=(places[earlier],)))
    if covers is None:
        return findings

    place = game.place("tables", name, "covers")
    wanted = domain(covers, scope, place)
    limits.EXPRESSION_STEPS.enforce(len(wanted) * len(keys), place)
    if missing := [key for key in wanted if not any(answers(parts, key) for parts in keys)]:
        message = f"`{name}` has no row for {table.key} {show(missing[:20])}"
        findings.append(TABLE_COVERAGE.at(place, message, f"it should cover {show(wanted)}"))
    for row, parts, row_place in zip(table.rows, keys, places, strict=True):
        if _strays(parts, wanted, open_ended=show(row[table.key]).endswith("+")):
            message = f"{table.key} {show(row[table.key])} of `{name}` lies outside {show(wanted)}"
            findings.append(TABLE_COVERAGE.at(row_place, message, "change the row, or `covers`"))
    return findings


def _strays(parts: list[object], wanted: Span | list[object], *, open_ended: bool) -> bool:
    """Whether a row answers to no wanted key, or to a number that is not wanted."""
    ends = [end for part in parts if isinstance(part, Span) for end in (part.low, part.high)]
    numbers = [
        *ends[: -1 if open_ended else None],
        *(part for part in parts if isinstance(part, int | float)),
    ]
    return any(number not in wanted for number in numbers) or not any(answers(parts, key) for key in wanted)


def _overlaps(keys: list[list[object]]) -> Iterator[tuple[int, int, object]]:
    """Each row that shares a key with another: its number, the other's, and the key."""
    words: dict[object, int] = {}
    spans = []
    for number, parts in enumerate(keys):
        for part in parts:
            if isinstance(part, Span | int):
                spans.append(
                    (part.low, part.high, number) if isinstance(part, Span) else (part, part, number)
                )
            elif words.setdefault(part, number) != number:
                yield number, words[part], part
                break
    furthest: tuple[int, int] | None = None
    for low, high, number in sorted(spans):
        if furthest and low <= furthest[0] and number != furthest[1]:
            yield max(number, furthest[1]), min(number, furthest[1]), low
        furthest = max(furthest or (high, number), (high, number))
