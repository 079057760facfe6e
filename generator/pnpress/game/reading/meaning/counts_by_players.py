"""Numbers of copies that depend on the number of players, as in `copies: {3: 1, 4: 1, 5: 2}`."""

import re
from collections.abc import Collection, Mapping

from pnpress.core.names import column_key
from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.columns import UNCERTAIN_COUNT
from pnpress.game.reading.decisions import doubt_at
from pnpress.game.reading.meaning.choices import Choices
from pnpress.game.reading.words.headers import claim_of
from pnpress.game.reading.words.splitting import vocabulary, words_of

MOST_COPIES = "most copies"
"""The column that holds each card's greatest number of copies, which is what the box needs."""
_OF_COPIES = vocabulary("count counts copies quantity quantities qty")
_OF_PLAYERS = vocabulary("per by for of nb num number player players")
_PAIR = r"[0-9]{1,2}: ([0-9]{1,3})"
_BY_PLAYERS = re.compile(f"(?:{_PAIR}(?:, {_PAIR}){{0,20}})?")


def with_most_copies(
    rows: CardRows, chosen: Mapping[str, str], settled: Collection[str], *, may_guess: bool
) -> CardRows:
    is_chosen = column_key(chosen.get("count", "")) == MOST_COPIES
    if MOST_COPIES in rows.cells or not (is_chosen or (may_guess and "count" not in chosen)):
        return rows
    counts = {
        key for key, header in rows.headers.items() if (claim := claim_of(header)) and claim.role == "count"
    }
    for key, cells in rows.cells.items():
        words = set(words_of(rows.headers[key]))
        is_so_headed = bool(words & _OF_COPIES) and words <= _OF_COPIES | _OF_PLAYERS
        is_free = is_chosen or (key not in settled and counts <= {key})
        if is_so_headed and is_free and any(cells) and all(map(_BY_PLAYERS.fullmatch, cells)):
            most = [max(re.findall(_PAIR, cell), key=int, default="") for cell in cells]
            return rows.with_column("Most copies", most, made_from=key)
    return rows


def take_most_copies(choices: Choices) -> bool:
    """Makes that column the count, and says whether it did. It does not if the designer typed the column."""
    rows = choices.rows
    key = next((key for key, at in rows.indexes.items() if at == rows.indexes.get(MOST_COPIES)), MOST_COPIES)
    if key == MOST_COPIES:
        return False
    column = choices.columns[MOST_COPIES]
    doubt = doubt_at(
        UNCERTAIN_COUNT,
        rows.place(key),
        f"`{rows.headers[key]}` is taken as the copies for each number of players, and the most are printed",
        agree=("--column", f"count={column.header}"),
        other=("--column", "count=none"),
        to="make one card of each row",
        is_likely=True,
    )
    choices.give("count", column, "it is the most that any game needs", doubt)
    return True
