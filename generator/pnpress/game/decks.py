"""A grid and what game.yaml says of it, made into a `Deck`."""

from collections.abc import Callable, Mapping

from pnpress.core.findings import Finding, Place, Rule, suggest
from pnpress.core.names import column_key, title_from
from pnpress.game.model import ROLES, Card, Deck
from pnpress.game.overrides import Overrides
from pnpress.game.reading.card_ids import card_ids
from pnpress.game.reading.card_rows import CardRows, card_rows
from pnpress.game.reading.cell_checks import broken_cells, read_counts, undeclared_values
from pnpress.game.reading.columns import named_roles, plan_columns
from pnpress.game.reading.doubts import doubts
from pnpress.game.sizes import piece_size
from pnpress.game.spec.decks import DeckSpec
from pnpress.tabular.grid import Grid

UNKNOWN_COLUMN = Rule(
    "unknown-column", "error", "game.yaml or an option names a column, role or sheet that the deck lacks."
)
MISSING_CARD = Rule(
    "missing-card", "error", "A card that the deck lists as `required` is absent, or has a count of 0."
)
EMPTY_DECK = Rule("empty-deck", "warning", "A deck has a header but no rows under it.")


def make_deck(
    name: str,
    spec: DeckSpec,
    grid: Grid,
    overrides: Overrides,
    place: Callable[..., Place],
    findings: list[Finding],
) -> Deck:
    """`place` finds the deck's keys in game.yaml. Faults in rows are added to `findings`, not raised."""
    named = {column_key(column) for column in (*spec.columns.values(), *overrides.columns.values())}
    ignored = {column_key(column) for column in (*spec.ignore, *overrides.ignore)}
    found = list(grid.findings)
    rows = card_rows(grid, named, ignored, found)
    spec = overrides.applied_to(spec, rows.headers)
    width, height = piece_size(spec, place("size"))
    roles = named_roles(rows, _chosen_roles(spec, rows, place, found), ignored, found)
    plan = plan_columns(rows, roles, ignored, {column_key(column) for column in spec.keep}, found)
    found += broken_cells(rows, ignored - set(plan.roles.values()))
    found += _declaration_faults(spec, rows, plan.roles, place)
    found += doubts(rows, plan, types_declared=bool(spec.types))
    cards = tuple(
        map(
            Card,
            card_ids(rows, plan.roles, plan.left_off, found),
            rows.cells[plan.roles["name"]] if "name" in plan.roles else [""] * len(rows.lines),
            read_counts(rows, plan.roles.get("count"), found),
            [dict(zip(rows.cells, cells, strict=True)) for cells in zip(*rows.cells.values(), strict=True)],
            rows.lines,
        )
    )
    if not cards:
        found.append(EMPTY_DECK.at(rows.place(), f"`{name}` has no cards", "add a row for each card"))
    findings += sorted(found, key=lambda finding: (finding.file == grid.file, finding.line or 0))
    findings += _missing_cards(name, spec, cards, place)
    return Deck(
        name=name,
        title=spec.title or title_from(name),
        spec=spec,
        file=grid.file,
        sheet=grid.sheet,
        width=width,
        height=height,
        cards=cards,
        columns=rows.headers,
        roles=plan.roles,
        stats=plan.stats,
        extras=plan.extras,
        left_off=plan.left_off,
    )


def _no_column(column: str, rows: CardRows, place: Place) -> Finding:
    message = f"{rows.grid.sheet or rows.grid.file.name} has no column `{column}`"
    return UNKNOWN_COLUMN.at(place, message, suggest(column, rows.headers), related=(rows.place(),))


def _chosen_roles(
    spec: DeckSpec, rows: CardRows, place: Callable[..., Place], findings: list[Finding]
) -> dict[str, str]:
    chosen = {}
    for role, column in spec.columns.items():
        if role not in ROLES:
            message = f"`{role}` is not a role"
            findings.append(UNKNOWN_COLUMN.at(place("columns", role), message, suggest(role, ROLES)))
        elif column_key(column) not in rows.headers:
            findings.append(_no_column(column, rows, place("columns", role)))
        else:
            chosen[role] = column_key(column)
    return chosen


def _declaration_faults(
    spec: DeckSpec, rows: CardRows, roles: Mapping[str, str], place: Callable[..., Place]
) -> list[Finding]:
    """Every column that the deck's keys name must exist, and hold only the values that they declare."""
    mentions: list[tuple[str, Place, list[str] | None]] = [
        *((column, place("ignore", index), None) for index, column in enumerate(spec.ignore)),
        *((column, place("keep", index), None) for index, column in enumerate(spec.keep)),
        *((column, place("allowed", column), values) for column, values in spec.allowed.items()),
    ]
    if spec.mix:
        mentions.append((spec.mix, place("mix"), None))
    if spec.types:
        mentions.append(("type", place("types"), list(spec.types)))
    findings = []
    for name, at, values in mentions:
        column = roles.get(column_key(name), column_key(name))
        if column not in rows.headers:
            findings.append(_no_column(name, rows, at))
        elif values is not None:
            findings += undeclared_values(rows, column, values)
    return findings


def _missing_cards(
    name: str, spec: DeckSpec, cards: tuple[Card, ...], place: Callable[..., Place]
) -> list[Finding]:
    counts = {card.id: card.count for card in cards} if spec.required else {}
    return [
        MISSING_CARD.at(
            place("required", index),
            f"`{name}` must have the card `{wanted}`, but "
            + ("its count is 0" if wanted in counts else "has none"),
            "give it a count of 1 or more" if wanted in counts else suggest(wanted, counts),
        )
        for index, wanted in enumerate(spec.required)
        if not counts.get(wanted)
    ]
