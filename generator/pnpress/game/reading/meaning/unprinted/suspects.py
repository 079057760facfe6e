"""Printed columns that are probably not for players, though the signs are too weak to leave them off."""

import re
from collections.abc import Iterator

from pnpress.core.findings import Finding, Rule
from pnpress.game.reading.cells.whole_columns import has_joined_words
from pnpress.game.reading.decisions import doubt_at, each_with, some
from pnpress.game.reading.meaning.choices import Choices
from pnpress.game.reading.meaning.profile import Column
from pnpress.game.reading.words.languages import is_a_language
from pnpress.game.reading.words.splitting import vocabulary

SUSPECT_COLUMN = Rule(
    "suspect-column",
    "warning",
    "A column is printed on the cards, but it seems to be meant for a program or for another language's "
    "edition.",
)
_OF_PROGRAMS = vocabulary("qr qrcode barcode sql html json xml yaml svg markdown regex isrc rename")
_UNITS_OF_PROGRAMS = vocabulary("ms millis milliseconds px dpi")
_OF_A_SCHEDULER = vocabulary("due ease interval lapses reps repetitions stability easiness")
_FEWEST_OF_A_SCHEDULER = 3
_AXES = {"x": "y", "w": "h"}
_HUNDREDS = re.compile(r"-?\d{3,4}(\.\d+)?")
_REFERENCE = re.compile(r"(?=.*\d{3})(?=.*[A-Za-z]{2})[A-Za-z\d_-]{11,80}")
_CODE = re.compile(r"(?<![\w{:])[^\W\d_]{2,30}_[^\W\d_]{2}")
_HUMPED = re.compile(r"[a-z]{2,}(?:[A-Z][a-z]+)+")
_RECORD = re.compile(r"[a-z]\w*: [^\n,]{1,40}(?:, |\n)[a-z]\w*: ")


def doubts_about_printed_columns(choices: Choices) -> Iterator[Finding]:
    columns = choices.guessable()
    together = [*_are_for_a_scheduler(columns), *_are_places_on_a_screen(columns)]
    languages = [each for each in columns if _is_a_translation(each, choices)]
    kinds = {
        "meant for a program": [
            each for each in columns if each in together or _is_for_a_program(each, choices)
        ],
        # One such column may be the answer, on a card for learning words.
        "in other languages": languages if len(languages) > 1 else [],
    }
    for what, suspects in kinds.items():
        if suspects:
            headers = [each.header for each in suspects]
            yield doubt_at(
                SUSPECT_COLUMN,
                choices.rows.place(suspects[0].key),
                f"some columns seem to be {what}, but are printed: {some(headers)}",
                agree=each_with("--keep", headers),
                other=each_with("--ignore", headers),
                to="leave them off",
            )


def _is_for_a_program(column: Column, choices: Choices) -> bool:
    """Records such as `kind: draw, amount: 2` may be the only rules there are."""
    if column.is_numeric:
        return len(column.words) > 1 and column.words[-1] in _UNITS_OF_PROGRAMS
    return (
        not _OF_PROGRAMS.isdisjoint(column.words)
        or (column.variety > 0.9 and column.share(_REFERENCE.fullmatch) > 0.8)
        or ("text" in choices.roles and (column.share(_RECORD.match) > 0.5 or _holds_codes(column)))
        or column.share(lambda cell: "://" in cell) > 0.02
    )


def _holds_codes(column: Column) -> bool:
    """Such as `drawTwo`. Words such as `on_play` print apart only if every cell is like that."""
    is_terse = column.share(lambda cell: cell.count(" ") < 4) > 0.8
    if column.share(str.isalpha) > 0.9 and sum(map(bool, map(_HUMPED.fullmatch, column.values))) > 1:
        return True
    return is_terse and column.share(_CODE.search) > 0.3 and not has_joined_words(column.cells)


def _are_for_a_scheduler(columns: list[Column]) -> list[Column]:
    """A flashcard program saves several of these. One alone, such as `Interval`, may be a stat."""
    words = _OF_A_SCHEDULER.intersection(word for each in columns for word in each.words)
    return (
        [each for each in columns if words.intersection(each.words)]
        if len(words) >= _FEWEST_OF_A_SCHEDULER
        else []
    )


def _are_places_on_a_screen(columns: list[Column]) -> list[Column]:
    """`pos_x` with `pos_y`, in figures that are too large to be squares on a board."""
    figures = {each.words: each for each in columns if each.is_numeric and each.words}
    pairs = [
        (column, other)
        for (*stem, last), column in figures.items()
        if (other := figures.get((*stem, _AXES.get(last, ""))))
    ]
    return [
        column
        for pair in pairs
        if max(each.share(_HUNDREDS.fullmatch) for each in pair) > 0.3
        for column in pair
    ]


def _is_a_translation(column: Column, choices: Choices) -> bool:
    """`PT` may be points, so a language's code counts only over words that differ from card to card."""
    are_words = column.variety > 0.8 and column.share(lambda cell: any(map(str.isdigit, cell[:2]))) < 0.3
    return is_a_language(column.header) and are_words and bool({"name", "text"} & choices.roles.keys())
