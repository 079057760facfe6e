"""Finds a deck's translated columns, such as `text_de`, and keeps them off the cards."""

from collections.abc import Collection
from dataclasses import replace

from pnpress.core.names import column_key
from pnpress.game.editions.comparison import has_words
from pnpress.game.model import Deck
from pnpress.game.reading.words.languages import language_of
from pnpress.game.reading.words.splitting import words_of


def split_header(header: str, tags: Collection[str]) -> tuple[str, str | None]:
    """A header's own words and its language. `tags` are known to be languages, even `no` and `id`."""
    words = words_of(header)
    for tag in sorted(tags, key=len, reverse=True):
        ending = words_of(tag.lower())
        if len(words) > len(ending) and words[-len(ending) :] == ending:
            return " ".join(words[: -len(ending)]), tag
    return language_of(header) or (" ".join(words) or column_key(header), None)


def translated_columns(deck: Deck, tags: Collection[str]) -> dict[str, tuple[str, str]]:
    """As `Deck.translations`, for any game. Where all name a language, the one with a role is original."""
    found = dict(deck.translations)
    split = {column: split_header(header, tags) for column, header in deck.columns.items()}
    originals = {stem: column for column, (stem, language) in split.items() if language is None}
    for column in dict.fromkeys([*deck.roles.values(), *deck.columns]):
        stem, language = split[column]
        if language is None or column in found:
            continue
        original = originals.setdefault(stem, column)
        if original != column and column not in deck.roles.values() and _holds_words(deck, original):
            found[column] = original, language
    return found


def column_languages(deck: Deck) -> set[str]:
    """The languages of the translated columns, and of any originals whose headers name one."""
    pairs = deck.translations.values()
    originals = (split_header(deck.columns[original], ())[1] for original, _ in pairs)
    return {*(language for _, language in pairs), *filter(None, originals)}


def _holds_words(deck: Deck, column: str) -> bool:
    """Pictures have translations too, but `points_fr` and `points_it` are two scores."""
    cells = (card.fields[column] for card in deck.cards)
    return column == deck.roles.get("art") or any(has_words(cell, codes_too=True) for cell in cells)


def with_translations_left_off(deck: Deck, tags: Collection[str]) -> Deck:
    """A column that the deck is told to `keep` still prints, as on a card in two languages."""
    translations, kept = translated_columns(deck, tags), set(map(column_key, deck.spec.keep))
    reasons = {
        column: f"{deck.columns[original]} in {language}"
        for column, (original, language) in translations.items()
        if column not in kept and column not in deck.roles.values()
    }
    return replace(
        deck,
        stats=tuple(column for column in deck.stats if column not in reasons),
        extras=tuple(column for column in deck.extras if column not in reasons),
        left_off={**deck.left_off, **reasons},
        translations=translations,
    )
