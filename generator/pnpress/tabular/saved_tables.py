"""The cards in a game or an object that Tabletop Simulator has saved."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pnpress.core.findings import Finding, GameError, Rule
from pnpress.tabular.card_trees import Entry
from pnpress.tabular.grid import UNREADABLE_DECK

SAVED_TABLE = Rule(
    "saved-table",
    "warning",
    "A file was saved by Tabletop Simulator. It only links to its cards' faces, so just their names and "
    "descriptions are printed.",
)
_CARDS = ("Card", "CardCustom")
_FOR_THE_FACES = "to print the faces, save each as a picture in one folder, and use `pnpress impose FOLDER`"


def is_a_saved_table(data: Any) -> bool:
    return isinstance(data, dict) and isinstance(data.get("ObjectStates"), list)


def saved_cards(file: Path, data: dict[str, Any]) -> tuple[list[Entry], Finding]:
    """One entry for each card, and the warning about their faces. Several named decks become types."""
    found = list(_cards_among(data["ObjectStates"], ""))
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
    message = "Tabletop Simulator saved this file, so only its cards' names and descriptions are printed"
    return entries, SAVED_TABLE.at(file, message, _FOR_THE_FACES)


def _cards_among(objects: Any, holder: str) -> Iterator[tuple[dict[str, Any], str]]:
    """Each card, with the name of the nearest deck or bag that has one."""
    for each in objects if isinstance(objects, list) else ():
        if isinstance(each, dict) and each.get("Name") in _CARDS:
            yield each, holder
        elif isinstance(each, dict):
            yield from _cards_among(each.get("ContainedObjects"), _words(each, "Nickname") or holder)


def _words(thing: dict[str, Any], key: str) -> str:
    value = thing.get(key)
    return value if isinstance(value, str) else ""
