"""The words beside a count that multiply or change it, as in "12 Fish cards x 2" and "12 (now 14)"."""

import re
from itertools import pairwise

from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.tokens import text_at, text_of

_REACH = 6
_PLAYER = r"(?:player|person|spieler|joueur|jugador)"
_GROUPS = rf"(?:colou?rs|suits|sets|decks|farben|couleurs|colores|{_PLAYER}s?)"
_ENDS = r"(?= [),.;]|$)"
# These are matched against tokens that are joined by spaces.
_CHANGE = re.compile(
    rf"(?:\( )?(?:x \d+(?: {_GROUPS}|{_ENDS})|(?:now|jetzt|maintenant|ahora) \d+)"
    rf"|(?:\+|- >|→) \d+{_ENDS}|/ {_PLAYER}\b"
)
_SHARE = re.compile(
    rf"(?:per|pro|(?:for|in|of) each(?: of \d+)?|(?:pour|de) chaque|(?:por|de) cada)\b(?: \w+)?"
    rf"|(?:par|por|je) {_PLAYER}\b|\( (?:per|pro|par|por|je) \w+ \)"
    r"|each$|\( (?:each|removed|cut|retired|deprecated) \)"
)
_NOUNS = ("card", "cards", "karten", "cartes", "cartas")
_LEAD = re.compile(
    r"\b(?:\d+ (?:x|(?:sets|decks|packs) of)|up to|at (?:least|most)|about|around|bis zu|mindestens|au moins"
    r"|environ|hasta|al menos)$"
)


def change_at(document: Document, at: int) -> range | None:
    """The tokens of such as "x 2", "+ 4", "(now 14)" or "/player", if they start here."""
    return _match_at(document, at, _CHANGE)


def qualifier_of(document: Document, span: range) -> range | None:
    """The tokens on either side of a count's words that make it something other than that count."""
    tokens = document.tokens
    start = max(0, span.start - _REACH)
    before = [at for at in range(start, span.start) if tokens[at].row == tokens[span.start].row]
    if lead := _LEAD.search(text_of(tokens, before)):
        return range(span.start - len(lead[0].split()), span.start)
    end = span.stop + (text_at(tokens, span.stop) in _NOUNS)
    after = change_at(document, end) or _match_at(document, end, _SHARE)
    if after and tokens[after.start].text == "(" and text_at(tokens, after.stop) == ")":
        after = range(after.start, after.stop + 1)
    return after and range(span.stop, after.stop)


def _match_at(document: Document, at: int, pattern: re.Pattern[str]) -> range | None:
    """Only as far as the end of the line, or of the table's cell."""
    texts = []
    for before, token in pairwise(document.tokens[at - 1 : at + _REACH]):
        between = document.text[before.end : token.start]
        if token.row != before.row or "|" in between or "\t" in between:
            break
        texts.append(token.text)
    found = pattern.match(" ".join(texts))
    return range(at, at + len(found[0].split())) if found else None
