"""Translates one deck, from its own columns, from the translation sheets and from the glossary."""

import re
from collections.abc import Iterator
from dataclasses import fields, replace

from pnpress.core.findings import Finding, Place
from pnpress.game.editions.columns import split_header
from pnpress.game.editions.comparison import has_words
from pnpress.game.editions.glossary import Glossary
from pnpress.game.editions.model import TranslatedCard, TranslatedDeck
from pnpress.game.editions.rules import MISSING_TRANSLATION, UNTRANSLATED, UNUSED_TRANSLATION
from pnpress.game.editions.sheets import Sheets
from pnpress.game.editions.tags import fallbacks
from pnpress.game.model import Card, Deck

_SPREADSHEET_ERROR = re.compile(r"#[A-Z][A-Z/0]+[!?]|#N/A|Err:\d{3}|Loading(\.\.\.|…)")
_PICTURE = re.compile(r".*\.(png|jpe?g|svg|webp|pdf|gif|tiff?|bmp)", re.IGNORECASE)


class DeckTranslator:
    def __init__(self, deck: Deck, sheets: Sheets, glossary: Glossary) -> None:
        self._deck, self._sheets, self._glossary = deck, sheets, glossary
        tags = fallbacks(glossary.tag)
        self._own: dict[str, list[str]] = {}
        """Each original column, to the deck's columns that translate it, the closest language first."""
        for tag in tags:
            for column, (original, language) in deck.translations.items():
                if language == tag:
                    self._own.setdefault(original, []).append(column)
        self._prose = {deck.roles.get(role) for role in ("name", "type", "text", "flavour")}
        shared = {deck.roles.get("count"), deck.roles.get("id")} - self._prose
        self._columns = [
            column
            for column, header in deck.columns.items()
            if column not in shared
            and column not in deck.translations
            and split_header(header, tags)[1] not in tags
        ]
        self._translated = {*self._own, *(column for name, column in sheets.columns if name == deck.name)}
        self._lacking: dict[str, list[str]] = {}
        """The texts of each column that has no translations of its own, where the glossary has none."""

    def translate(self, title: str) -> TranslatedDeck:
        cards = tuple(map(self._card, self._deck.cards))
        kept = {field.name: getattr(self._deck, field.name) for field in fields(Deck)}
        warnings = {column: self._untranslated(column, texts) for column, texts in self._lacking.items()}
        labels = {column: self._deck.label(column) for column in self._deck.columns}
        headings = {column: self._glossary.find(label) or label for column, label in labels.items()}
        kept |= {"title": title, "cards": cards}
        return TranslatedDeck(**kept, headings=headings, untranslated=warnings)

    def _card(self, card: Card) -> TranslatedCard:
        deck, glossary = self._deck, self._glossary
        cells, marked, faults = dict(card.fields), dict(card.marked), list[Finding]()
        translated, places = {}, {}
        for column in self._columns:
            original = card.fields[column]
            sources = list(self._sources(card, column))
            text, styled, place = next((each for each in sources if each[0]), ("", "", deck.place(card)))
            if text and (column == deck.roles.get("art") or _PICTURE.fullmatch(text)):
                cells[column] = text  # Pictures are found from `fields`.
            elif text and not original:
                message = f"the original `{deck.columns[column]}` is blank, so this does not print"
                faults.append(UNUSED_TRANSLATION.at(place, message, "clear it, or fill the original in"))
            elif text:
                translated[column], marked[column], places[column] = text, styled, place
                faults += glossary.compare(card.id, original, text, place)
            elif original in glossary.own:
                translated[column] = marked[column] = glossary.own[original]
            elif self._needs(column, original):
                if column in self._translated:
                    faults.append(self._missing(column, sources))
                elif card.count:
                    self._lacking.setdefault(column, []).append(original)
        # Layers print headings in translation only for a card that has something marked.
        marked = marked or dict(list(cells.items())[:1])
        named = tuple(
            replace(fault, message=f"{card.name or card.id}: {fault.message}", card=(deck.name, card.id))
            for fault in faults
        )
        shared = card.id, card.name, card.count, cells, card.line, marked
        return TranslatedCard(*shared, translated=translated, places=places, faults=named)

    def _sources(self, card: Card, column: str) -> Iterator[tuple[str, str, Place]]:
        """Each cell that may hold the translation: its text, its text with styling, and its place."""
        cell = self._sheets.cells.get((self._deck.name, card.id, column))
        found = [(cell.text, cell.text, cell.place)] if cell else []
        found += [
            (card.fields[own], card.marked.get(own, card.fields[own]), self._deck.place(card, own))
            for own in self._own.get(column, ())
        ]
        for text, styled, place in found:
            yield "" if _SPREADSHEET_ERROR.fullmatch(text) else text, styled, place

    def _needs(self, column: str, original: str) -> bool:
        same = self._glossary.same
        roles = (role for role, held in self._deck.roles.items() if held == column)
        if not original or column == self._deck.roles.get("art"):
            return False
        if same and not same.isdisjoint([column, original.casefold(), *roles]):
            return False
        return has_words(original, codes_too=column in self._prose)

    def _missing(self, column: str, sources: list[tuple[str, str, Place]]) -> Finding:
        message = f"`{self._deck.columns[column]}` has no translation into {self._glossary.tag}"
        if sources:
            hint = "fill this cell in; if the words stay the same, copy them"
            return MISSING_TRANSLATION.at(sources[-1][2], message, hint)
        header = self._sheets.columns[self._deck.name, column]
        return MISSING_TRANSLATION.at(header, message, "add a row for this card")

    def _untranslated(self, column: str, texts: list[str]) -> Finding:
        deck, tag, header = self._deck, self._glossary.tag, self._deck.columns[column]
        message = f"`{header}` has no translation into {tag}, so `{texts[0][:40]}` prints as it is"
        hint = f"add a column `{header} ({tag})`, or list `{header}` under the edition's `same`"
        return UNTRANSLATED.at(Place(deck.file, None, column, deck.sheet), message, hint)
