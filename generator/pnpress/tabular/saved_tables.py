"""The cards in the JSON that Tabletop Simulator and Cardpen save."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pnpress.core.findings import Finding, GameError, Rule
from pnpress.core.folder import read_bytes
from pnpress.tabular.card_trees import Entry
from pnpress.tabular.grid import UNREADABLE_DECK

SAVED_TABLE = Rule(
    "saved-table",
    "warning",
    "A file was saved by Tabletop Simulator. It only links to its cards' faces, so just their names and "
    "descriptions are printed.",
)
SAVED_CARDS = "ObjectStates.*"
"""The `path` of all the cards in a saved table, however deep in bags and decks."""
CARDPEN_CARDS = "csv"
"""The `path` of a Cardpen project's cards, which are one string of CSV among its settings."""
_CARDPEN_KEYS = [re.compile(rb'"%b"\s{0,9}:\s{0,9}"' % key) for key in (b"csv", b"mustache")]
_OBJECTS = re.compile(rb'"ObjectStates"\s{0,9}:\s{0,9}\[')
_COLOUR_TAG = re.compile(r"\[(?:[0-9a-fA-F]{6}|-)\]")
_CARDS = ("Card", "CardCustom")
_FOR_THE_FACES = "to print the faces, save each as a picture in one folder, and use `pnpress impose FOLDER`"


def path_to_saved_cards(file: Path) -> str | None:
    """The `path` that a lone file is read by, if one of these programs saved it."""
    content = read_bytes(file) if file.suffix.lower() == ".json" else b""
    if _OBJECTS.search(content):
        return SAVED_CARDS
    return CARDPEN_CARDS if all(key.search(content) for key in _CARDPEN_KEYS) else None


def warning_about_faces(file: Path) -> Finding:
    message = "Tabletop Simulator saved this file, so only its cards' names and descriptions are printed"
    return SAVED_TABLE.at(file, message, _FOR_THE_FACES)


def saved_cards(file: Path, data: Any) -> list[Entry]:
    """One entry for each card. Several named decks become types."""
    found = list(_cards_among(data.get("ObjectStates") if isinstance(data, dict) else None, ""))
    has_types = len({deck for _, deck in found}) > 1
    entries: list[Entry] = [
        (
            (index,),
            card,
            {"name": _words(card, "Nickname"), "text": _words(card, "Description")}
            | ({"type": deck} if has_types else {}),
        )
        for index, (card, deck) in enumerate(found)
    ]
    if not any(record["name"] or record["text"] for _, _, record in entries):
        message = "Tabletop Simulator saved this file, and no card in it has a name or a description"
        raise GameError(UNREADABLE_DECK.at(file, message, _FOR_THE_FACES))
    return entries


def _cards_among(objects: Any, holder: str) -> Iterator[tuple[dict[str, Any], str]]:
    """Each card, with the name of the nearest deck or bag that has one."""
    for each in objects if isinstance(objects, list) else ():
        if isinstance(each, dict) and (each.get("Name") in _CARDS or "CardID" in each):
            yield each, holder
            if isinstance(states := each.get("States"), dict):
                yield from _cards_among(list(states.values()), holder)
        elif isinstance(each, dict):
            yield from _cards_among(each.get("ContainedObjects"), _words(each, "Nickname") or holder)


def _words(thing: dict[str, Any], key: str) -> str:
    value = thing.get(key)
    return _COLOUR_TAG.sub("", value) if isinstance(value, str) else ""
