"""The headers of well-known stats, such as Attack and Health, in several languages."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from pnpress.core.names import slug

LONGEST_RANK = 14
"""No card of a deck with ranks has more letters than this in that column."""
RANK_HEADERS = frozenset(
    {"rank", "value", "number", "rang", "valeur", "wert", "zahl", "valor", "valore", "numero"}
)


@cache
def stat_looks() -> dict[str, tuple[str, ...]]:
    """Each word's icon and colour, the most important stat first."""
    lines = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()
    entries = (line.partition(":") for line in lines if not line.startswith("#"))
    return {slug(word): tuple(look.split()) for look, _, words in entries for word in words.split()}


def known_stat(heading: str) -> tuple[str, ...] | None:
    """Its icon and colour. `Attack bonus` is about attack, but `Clip size per level` is too long to say."""
    words, known = slug(heading).split("-"), stat_looks()
    forms = ["".join(words), *(reversed(words) if len(words) <= 2 else ())]
    return next((known[form] for form in forms if form in known), None)


def is_an_ability(heading: str) -> bool:
    """Whether it is just such as Attack or Speed, and no resource or cost."""
    look = stat_looks().get(slug(heading))
    return look is not None and look[0] not in ("coin", "diamond-stone", "lightning-bolt", "water-circle")


def is_a_rank(cell: str) -> bool:
    """Such as `7`, `-2`, `$5` or `Q`, but not a short word such as `Elk`."""
    return 0 < len(cell) <= 3 and cell.isascii() and not cell[1:].islower()


def are_mostly_ranks(cells: Iterable[str], cards: int) -> bool:
    """Whether enough of so many `cards` have a rank among these cells. The rest may be special cards."""
    return sum(map(is_a_rank, cells)) >= 0.6 * cards
