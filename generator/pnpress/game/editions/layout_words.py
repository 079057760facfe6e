"""Translates what a layout prints besides cells: its own words, and the results of its expressions."""

from collections.abc import Collection, Iterable

from pnpress.core.findings import Finding, Place
from pnpress.game.editions.comparison import has_words
from pnpress.game.editions.glossary import untranslated
from pnpress.game.editions.model import Edition, TranslatedDeck, labels_of
from pnpress.game.model import Deck, Game


def layout_text(game: Game, text: str, place: Place, is_bundled: bool, report: list[Finding]) -> str:
    """A `text:` such as `Cost **{cost}**`. Outside an edition, a game's own layout prints as written."""
    if is_bundled:  # Its words are among pnpress's own labels, which are reported together.
        return labels_of(game)(text)
    if not isinstance(game, Edition):
        return text
    found = labels_of(game).find(text)
    if not found and text.casefold() not in game.same and _has_own_words(text):
        game.missing.setdefault(text, place)
        report.append(untranslated(text, game.spec.language, place))
    return found or text


def _has_own_words(text: str) -> bool:
    """Any two letters outside the braces count, as in `{part} of {parts}`."""
    return has_words(text, codes_too=True)


def untranslated_columns(deck: Deck, printed: Collection[str | None]) -> list[Finding]:
    """A warning for each column that a layout prints in the original, for want of any translation."""
    if not isinstance(deck, TranslatedDeck):
        return []
    return [warning for column, warning in deck.untranslated.items() if column in printed]


def printed_result(game: Game, result: str, cells: Iterable[tuple[object, object]]) -> str:
    """An expression reads original cells. This puts each cell's translation in its place in the result.

    `cells` pairs each value that the expression read with that value as it prints.
    """
    pairs = [(a, b) for a, b in cells if isinstance(a, str) and isinstance(b, str) and a and a != b]
    for original, printed in pairs:
        if result == original:
            return printed
    if own := game.spec.labels.get(result):
        return own
    for original, printed in sorted(pairs, key=lambda pair: -len(pair[0])):
        for change in (str, str.upper, str.lower):
            if change(original) in result:
                result = result.replace(change(original), change(printed))
                break
    return result
