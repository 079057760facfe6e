"""Joins a column of first names and a column of surnames into one name for each card."""

from collections.abc import Collection, Mapping

from pnpress.core.names import column_key
from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.words.headers import claim_of
from pnpress.game.reading.words.splitting import vocabulary, words_of

JOINED_NAME = "joined name"
"""The column that holds the whole names."""
_FIRST = vocabulary("firstname givenname forename prenom vorname voornaam imie")
_MIDDLE = vocabulary("middlename middlenames middleinitial")
_LAST = vocabulary(
    "lastname surname familyname nomdefamille nachname familienname achternaam nazwisko apellido apellidos "
    "cognome sobrenome"
)
# Each of these is half of a name only beside its other half.
_PAIRS = (
    (_FIRST, _LAST),
    ({"prenom"}, {"nom"}),
    ({"vorname"}, {"name"}),
    ({"nombre"}, {"apellido", "apellidos"}),
    ({"nome"}, {"cognome", "sobrenome"}),
)
_NO_NAME = {"", "-", "–", "—", "n/a", "none", "null"}


def with_full_names(
    rows: CardRows, chosen: Mapping[str, str], settled: Collection[str], *, may_guess: bool
) -> tuple[CardRows, dict[str, str]]:
    """The rows with the new column, and its parts, each with the reason to leave it off."""
    if JOINED_NAME in rows.cells or not (parts := _parts(rows)):
        return rows, {}
    if column_key(chosen.get("name", "")) != JOINED_NAME:
        claims = (claim_of(header) for key, header in rows.headers.items() if key not in parts)
        has_names = "name" in chosen or any(claim and claim.role == "name" for claim in claims)
        is_settled = not {*settled, *map(column_key, chosen.values())}.isdisjoint(parts)
        is_hidden = any(rows.indexes[key] in rows.grid.hidden_columns for key in parts)
        if not may_guess or has_names or is_settled or is_hidden:
            return rows, {}
    names = [
        " ".join(cell for cell in cells if cell.lower() not in _NO_NAME)
        for cells in zip(*(rows.cells[key] for key in parts), strict=True)
    ]
    joined = rows.with_column("Joined name", names, made_from=parts[0])
    return joined, dict.fromkeys(parts, "part of the name")


def _parts(rows: CardRows) -> list[str]:
    keys = {"".join(words_of(header)): key for key, header in rows.headers.items()}

    def headed(words: Collection[str]) -> list[str]:
        return [key for word, key in keys.items() if word in words][:1]

    pairs = ((headed(first), headed(last)) for first, last in _PAIRS)
    return next(([*first, *headed(_MIDDLE), *last] for first, last in pairs if first and last), [])
