"""Decks of numbered cards in a lone file, where the figure is the card and the words are its suit."""

from pnpress.core.names import slug
from pnpress.game.reading.meaning.choices import Choices
from pnpress.game.reading.meaning.profile import Column
from pnpress.game.reading.words.headers import mentions
from pnpress.game.reading.words.splitting import CARD, vocabulary
from pnpress.game.stat_words import RANK_HEADERS, are_mostly_ranks, is_a_rank

_FACES = CARD | vocabulary("face denomination")
_SUITS = vocabulary("suit colour color farbe couleur palo colore cor kleur")
_FEWEST_RANKS = 3
_MOST_SUITS = 12


def name_by_ranks(choices: Choices) -> None:
    """Under `Card` or `Face`, 1, 2 and Skip are the names, if nothing else could be."""
    free = choices.guessable()
    if not choices.wants("name") or not _is_bare(choices) or not all(each.is_short for each in free):
        return
    faces = [each for each in free if len(each.words) == 1 and each.words[0] in _FACES and _holds_ranks(each)]
    if faces and all(each.is_numeric or _holds_suits(each) for each in free if each is not faces[0]):
        choices.give("name", faces[0], "it holds the cards' ranks")


def take_suits_as_types(choices: Choices) -> None:
    """Beside a rank, a few words that repeat are neither names nor stats. They give the cards a colour."""
    names = choices.columns.get(choices.roles.get("name", ""))
    ranks = [each for each in choices.free() if slug(each.key) in RANK_HEADERS] + ([names] if names else [])
    is_named_in_words = names is not None and not _holds_ranks(names)
    if not choices.wants("type") or not _is_bare(choices) or is_named_in_words:
        return
    suits = [each for each in choices.guessable() if _holds_suits(each)]
    headed = [each for each in suits if not _SUITS.isdisjoint(each.words)]
    if any(map(_holds_ranks, ranks)) and (headed or len(suits) == 1):
        choices.give("type", (headed or suits)[0], "it holds the suits of numbered cards")


def _is_bare(choices: Choices) -> bool:
    has_text = any(mentions(each.header, "text") and each.filled for each in choices.columns.values())
    return not has_text and not {"art", "cost"} & choices.roles.keys()


def _holds_ranks(column: Column) -> bool:
    figures = [cell for cell in column.values if is_a_rank(cell) and cell[-1].isdecimal()]
    return len(figures) >= _FEWEST_RANKS and are_mostly_ranks(column.cells, len(column.cells))


def _holds_suits(column: Column) -> bool:
    are_words = column.is_short and column.share(lambda cell: len(cell) > 2 and cell[0].isalpha()) == 1
    is_full = len(column.filled) > 0.6 * len(column.cells)
    return are_words and is_full and 1 < len(column.values) <= min(_MOST_SUITS, len(column.filled) / 3)
