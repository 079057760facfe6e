"""Each card's id: the one given, else its name's slug, else a hash of its content."""

import hashlib
from collections import Counter
from collections.abc import Collection, Mapping

from pnpress.core.findings import Finding, Rule
from pnpress.core.names import slug
from pnpress.game.reading.card_rows import CardRows

DUPLICATE_ID = Rule("duplicate-id", "error", "Two rows of one deck are given the same id.")


def card_ids(
    rows: CardRows, roles: Mapping[str, str], left_off: Collection[str], findings: list[Finding]
) -> list[str]:
    """An id depends on neither the order of rows and columns, nor the count, nor what is left off."""
    blank = [""] * len(rows.lines)
    given, names = (rows.cells[roles[role]] if role in roles else blank for role in ("id", "name"))
    taken: dict[str, int] = {}
    for index, card_id in enumerate(given):
        if card_id and (first := taken.setdefault(card_id.casefold(), index)) != index:
            line, first = rows.lines[index], rows.lines[first]
            message = f"the id `{card_id}` is already used on row {first}"
            place, related = rows.grid.place(line, roles["id"]), (rows.grid.place(first),)
            findings.append(DUPLICATE_ID.at(place, message, "give each card its own id", related=related))
    ids = [card_id or slug(name) for card_id, name in zip(given, names, strict=True)]
    uses = Counter(ids)
    shown = sorted(set(rows.cells) - set(left_off) - {roles.get("count")})
    content = [(column, rows.cells[column]) for column in shown]
    twins: Counter[str] = Counter()
    for index, stem in enumerate(ids):
        if given[index] or (stem and uses[stem] == 1 and stem not in taken):
            continue
        text = "\0".join([f"{column}\0{cells[index]}" for column, cells in content if cells[index]])
        digest = hashlib.sha256(text.encode(errors="replace")).hexdigest()
        derived = ids[index] = f"{stem}-{digest[:6]}" if stem else digest[:8]
        while ids[index] in taken or ids[index] in uses:
            twins[derived] += 1
            ids[index] = f"{derived}-{twins[derived] + 1}"
        taken[ids[index]] = index
    return ids
