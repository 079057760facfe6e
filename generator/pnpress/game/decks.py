"""Makes a `Deck` of what was read, and holds it to what game.yaml declares."""

from collections.abc import Callable, Mapping

from pnpress.core.findings import Finding, Place, Rule, suggest
from pnpress.core.names import column_key, title_from
from pnpress.game.model import Card, Deck
from pnpress.game.reading.by_headers import DeckReading, no_column
from pnpress.game.reading.card_ids import card_ids
from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.cell_checks import undeclared_values
from pnpress.game.reading.cells.named_pictures import PICTURE_BY_NAME
from pnpress.game.sizes import piece_size
from pnpress.game.spec.decks import DeckSpec

MISSING_CARD = Rule(
    "missing-card", "error", "A card that the deck lists as `required` is absent, or has a count of 0."
)
EMPTY_DECK = Rule("empty-deck", "warning", "A deck has a header but no rows under it.")


def make_deck(name: str, reading: DeckReading, place: Callable[..., Place], findings: list[Finding]) -> Deck:
    """`place` finds the deck's keys in game.yaml. Faults in rows are added to `findings`, not raised."""
    spec, rows, plan, record, counts = reading
    grid = rows.grid
    width, height = piece_size(spec, place("size"))
    found = [*record.findings, *_declaration_faults(spec, rows, plan.roles, place)]
    marked: list[dict[str, str]] = [{} for _ in rows.lines]
    for column, styled in rows.marked.items():
        for position, text in styled.items():
            marked[position][column] = text
    cards = tuple(
        map(
            Card,
            card_ids(rows, plan.roles, {*plan.left_off, *plan.icons, PICTURE_BY_NAME}, found),
            rows.cells[plan.roles["name"]] if "name" in plan.roles else [""] * len(rows.lines),
            counts,
            [dict(zip(rows.cells, cells, strict=True)) for cells in zip(*rows.cells.values(), strict=True)],
            rows.lines,
            marked,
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
        translations=plan.translations,
        icon_columns=tuple(plan.icons),
        decisions=tuple(record.decisions),
        more_text=plan.more_text,
        sparse=plan.sparse,
        titles=plan.titles,
        labels=plan.labels,
        unsaid=plan.unsaid,
        emoji_column=plan.emoji_column,
        has_long_backs=plan.has_long_backs,
        has_special_cards=plan.has_special_cards,
    )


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
            findings.append(no_column(name, rows, at))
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
