"""The short list of headers by which older games are read. Adding to it would change their cards.

New words belong in `game.reading.words`.
"""

import re

from pnpress.core.names import slug

# Where a deck has two headers of one role, the earlier here takes it.
ROLE_HEADERS = {
    "id": "id, card id",
    "name": "name, card name, title, card title, card, nom, nombre, nome, titel, titre, titulo",
    "type": "type, card type, kind, typ, tipo, category, suit, school, class, faction",
    "text": "text, card text, rules text, rule text, rules, rule, effect, effect text, effects, ability, "
    "ability text, abilities, description, desc, body, texte, texto, beschreibung",
    "flavour": "flavour, flavor, flavour text, flavor text, quote, lore",
    "cost": "cost, card cost, mana cost, kosten, cout, coste",
    "art": "art, image, artwork, illustration, picture, img, art file, image file, art path, image path",
    "count": "count, qty, quantity, copies, card count, number of copies, no of copies, num copies, "
    "of copies, copies in deck, anzahl, quantite, cantidad",
    "back": "back, card back, back text, back image, back art",
}
_RANKED = {
    header.replace(" ", ""): (role, rank)
    for role, headers in ROLE_HEADERS.items()
    for rank, header in enumerate(headers.split(", "))
}
_WORKING_WORDS = (
    r"((design|designer|designers|dev|playtest|playtesting|art|artist|balance|internal|my)-)?"
    r"(notes?|comments?|status|feedback|ideas?|brief)|to-?dos?|(sub-?|grand-)?totals?|change-?log|scratch(pad)?"
)
_WORKING_COLUMN = re.compile(
    rf"{_WORKING_WORDS}|done|approved|reviewed|(play)?tested|(last-)?(updated|modified|edited)(-at|-by|-on)?"
    r"|created(-at|-by|-on)|(word|char|character)-count|total-(cards|copies)|unnamed-[0-9]+"
)
_WORKING_SHEET = re.compile(
    rf"{_WORKING_WORDS}|read-?me|instructions|summary|stats|statistics|balance|balancing|analysis|calcs?"
    r"|calculations|lists|lookups?|settings|config|legend|archive|old|pivot-table(-[0-9]+)?"
    r"|(old|unused|cut|rejected)-(cards|ideas|versions?)|card-ideas|backup"
)


def _letters(header: str) -> str:
    return slug(header).replace("-", "") if len(header) < 40 else ""


def role_of(header: str) -> str | None:
    """The role that a header usually means, however it is spaced or capitalised."""
    return None if is_private(header) else _RANKED.get(_letters(header), (None, 0))[0]


def rank_of(header: str) -> int:
    return _RANKED[_letters(header)][1]


def is_private(name: str) -> bool:
    return name.startswith("_")


def is_working_column(header: str) -> bool:
    return is_private(header) or bool(_WORKING_COLUMN.fullmatch(slug(header)))


def is_working_sheet(name: str) -> bool:
    return is_private(name) or bool(_WORKING_SHEET.fullmatch(slug(name)))
