"""The sheets that a translator fills in: whatever an edition still lacks."""

import csv
import io
from collections.abc import Collection
from pathlib import Path

from pnpress.core.labels import english_labels
from pnpress.game.editions.comparison import has_words
from pnpress.game.editions.model import Edition
from pnpress.game.editions.sheets import FORMULA_STARTS, sheet_home
from pnpress.game.model import Deck

Rows = list[dict[str, str]]


def blank_sheets(edition: Edition, lacking: Collection[tuple[str, str]]) -> dict[Path, Rows]:
    """Each file and its rows. `lacking` has the deck and the name of each untranslated column that prints.

    A type or a stat repeats from card to card, so it is translated once, as a label.
    """
    tag = edition.spec.language
    sheets: dict[Path, Rows] = {}
    texts = list(edition.missing)
    for deck in edition.decks.values():
        columns = [column for column in deck.columns if (deck.name, column) in lacking]
        short = [column for column in columns if column in (*deck.stats, deck.roles.get("type"))]
        cells = (
            card.fields[c] for c in short for card in deck.cards if card.fields[c] not in edition.spec.labels
        )
        texts += [cell for cell in cells if has_words(cell, codes_too=True)]
        if long := [column for column in columns if column not in short]:
            home = sheet_home(edition, deck)
            is_shared = sum(other.file == deck.file for other in edition.decks.values()) > 1
            rows = sheets.setdefault(home.with_name(f"{home.stem}.{tag}.csv"), [])
            rows += _card_rows(deck, long, tag, with_deck=is_shared)
    if texts := list(dict.fromkeys([*texts, *english_labels(tag, edition.spec.labels)])):
        sheets[edition.folder.root / f"labels.{tag}.csv"] = [{"original": text, tag: ""} for text in texts]
    return sheets


def _card_rows(deck: Deck, columns: list[str], tag: str, *, with_deck: bool) -> Rows:
    rows = []
    for card in deck.cards:
        row = {"deck": deck.name} if with_deck else {}
        row["id"] = card.id
        for column in columns:
            header = "name" if column == "id" else column
            row |= {header: card.fields[column], f"{header} ({tag})": ""}
        rows.append(row)
    return rows


def as_csv(rows: Rows) -> bytes:
    """With the byte order mark that Excel needs to read it as UTF-8."""
    out = io.StringIO()
    writer = csv.DictWriter(out, list(dict.fromkeys(header for row in rows for header in row)))
    writer.writeheader()
    for row in rows:
        writer.writerow({key: "'" * cell.startswith(FORMULA_STARTS) + cell for key, cell in row.items()})
    return out.getvalue().encode("utf-8-sig", "replace")
