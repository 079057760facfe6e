"""Puts the lists inside a JSON or YAML card, such as its attacks or its costs, into plain words."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from pnpress.core.text_file import tidy
from pnpress.game.reading.card_rows import CardRows
from pnpress.game.reading.columns import ColumnPlan
from pnpress.game.reading.decisions import Record
from pnpress.game.reading.meaning.profile import LINK, LONGEST_STAT
from pnpress.game.reading.words.headers import header_role
from pnpress.game.reading.words.splitting import is_prose, vocabulary, words_of
from pnpress.game.stat_words import is_an_ability

_CHOICES = vocabulary(
    "answers options choices alternatives propositions reponses antworten optionen respuestas opciones "
    "respostas alternativas opzioni risposte"
)
_AMOUNTS = vocabulary("amount count qty quantity n number")
_KINDS = vocabulary("type kind trigger timing keyword tag symbol slot action op id")
_VALUES = vocabulary("value v bonus")
_HOLDERS = vocabulary("params parameters args data items")
_FOR_A_PROGRAM = vocabulary("id slug url href uri uuid")
_JOINED = re.compile(r"[^\W\d_]+(?:_[^\W_]+)+|[a-z]{3,}(?:[A-Z][a-z]+)+")
_JOINT = re.compile(r"_|(?<=[a-z])(?=[A-Z])")
_LONGEST_ITEM = 40
_MOST_WITH_ZEROS = 3


def lists_in_words(rows: CardRows) -> dict[str, dict[int, str]]:
    """For each column that was made from lists, the cells that read better in other words, by position."""
    found = {}
    for column, cells in rows.cells.items() if rows.grid.lists else ():
        are_choices = not _CHOICES.isdisjoint(words_of(rows.headers[column])[-1:])
        is_long = any(len(cell) > LONGEST_STAT or "\n" in cell for cell in cells)
        worded = {
            cell: _as_choices(items) if are_choices and is_long else _as_records(items, is_long=is_long)
            for cell in set(cells)
            if (items := rows.grid.lists.get(cell))
        }
        if changed := {at: new for at, cell in enumerate(cells) if (new := worded.get(cell)) and new != cell}:
            found[column] = changed
    return found


def with_lists_in_words(rows: CardRows, read: CardRows, lists: Mapping[str, Collection[int]]) -> CardRows:
    """`read` has those words once their markup is read. Checks and guesses still see the cells' keys."""
    marked = {
        column: rows.marked.get(column, {})
        | {at: read.marked.get(column, {}).get(at, read.cells[column][at]) for at in positions}
        for column, positions in lists.items()
    }
    return replace(rows, marked=rows.marked | marked)


def with_lists_under_headings(
    rows: CardRows, plan: ColumnPlan, lists: Collection[str], record: Record
) -> CardRows:
    """A bullet or a bold name starts its own line, and does not follow its column's heading."""
    if not (shown := [column for column in lists if column not in plan.left_off]):
        return rows
    why = f"`{rows.headers[shown[0]]}` holds such lists"
    record.add_markup("records", "a list in a card in plain words", why)
    headed = {
        column: {
            at: f"\n{text}" if text.startswith(("• ", "{style:bold}")) and "\n" in text else text
            for at, text in rows.marked[column].items()
        }
        for column in shown
        if column in plan.extras and column not in plan.more_text
    }
    return replace(rows, marked=rows.marked | headed)


def _as_choices(items: list[Any]) -> str:
    """An answer is printed as it is typed, even if it is `false` or looks like code."""
    said = (tidy(each).strip() if isinstance(each, str) else _said(each) for each in items)
    return "\n".join(f"• {text}" for text in said if text)


def _as_records(items: list[Any], *, is_long: bool) -> str:
    """Blank for a list of plain values, which reads well as it is."""
    if not any(isinstance(each, dict) for each in items):
        return ""
    said = [text for each in items if (text := _said(each))]
    if is_long and any(len(text) > _LONGEST_ITEM or text.endswith((".", "!", "?")) for text in said):
        return "\n".join(said)
    return ("; " if any(", " in text for text in said) else ", ").join(said)


def _said(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(filter(None, map(_said, value)))
    if not isinstance(value, dict):
        text = tidy(value or "").strip()
        return _apart(text) if _JOINED.fullmatch(text) else text
    said = {key: _words(key, each) for key, each in value.items() if not _is_a_link(each, value)}
    fields = {key: text for key, text in said.items() if text}
    figures = list(fields.values())
    is_sparse = len(figures) > _MOST_WITH_ZEROS and 2 * figures.count("0") > len(figures)
    if is_sparse and all(map(str.isdecimal, figures)):
        # With a figure for each resource, a card names only those that it uses.
        fields = {key: text for key, text in fields.items() if text != "0" or is_an_ability(key)} or fields
    if any(header_role(key) in ("name", "text") for key in fields):
        fields = {key: text for key, text in fields.items() if not _is_an_id(key, text)}
    return _in_words(fields, {key for key, each in value.items() if isinstance(each, dict)})


def _words(key: str, value: Any) -> str:
    is_typed_for_players = (
        isinstance(value, str) and header_role(key) in ("name", "text") and "_" not in value
    )
    return tidy(value).strip() if is_typed_for_players else _said(value)


def _is_an_id(key: str, text: str) -> bool:
    """The A of an answer is for players."""
    return key.lower() in _FOR_A_PROGRAM and len(text) > 1


def _is_a_link(value: Any, record: dict[str, Any]) -> bool:
    """A record that has a name needs no link beside it."""
    values = value.values() if isinstance(value, dict) else [value]
    return "name" in record and all(isinstance(each, str) and LINK.fullmatch(each) for each in values)


def _in_words(fields: dict[str, str], inner: set[str]) -> str:
    """`Bite. Deal 2. (range 1)`, `2 wood` or `move (steps 3)`. `inner` are the keys of further records."""
    plain = [key for key in fields if key not in inner]
    text = _taken(fields, [key for key in plain if _is_text(key, fields[key])])
    lead = _taken(fields, [key for key in plain if key in fields and header_role(key) == "name"])
    lead = lead or _taken(fields, [key for key in plain if key in fields and _is_a_kind(key, fields[key])])
    amounts = [key for key in fields if key.lower() in _AMOUNTS and fields[key].isdecimal()]
    values = [key for key in fields if key.lower() in _VALUES and fields[key] not in ("true", "false")]
    if text and lead:
        lead = lead[0].upper() + lead[1:] + ("" if lead.endswith((".", ":", "!", "?")) else ".")
        lead = f"{{style:bold}}{lead}{{/style}} {text}"
    elif amounts and not text and len(fields) == 2 - bool(lead):
        lead = f"{_taken(fields, amounts)} {lead or _taken(fields, list(fields))}"
    elif values and not text and len(fields) <= 2 - bool(lead):
        value = _taken(fields, values)
        lead = f"{lead or _taken(fields, list(fields))} {value}".lstrip()
    rest = ", ".join(_pair(key, each, is_inner=key in inner) for key, each in fields.items())
    return f"{lead or text} ({rest})" if (lead or text) and rest else lead or text or rest


def _is_text(key: str, text: str) -> bool:
    last = words_of(key)[-1:]
    return header_role(key) == "text" or (bool(last) and header_role(last[0]) == "text" and is_prose(text))


def _is_a_kind(key: str, text: str) -> bool:
    """A figure needs its key."""
    is_worded = any(map(str.isalpha, text)) and len(text) <= _LONGEST_ITEM
    return is_worded and not _KINDS.isdisjoint(words_of(key)[-1:])


def _taken(fields: dict[str, str], keys: list[str]) -> str:
    return fields.pop(keys[0]) if keys else ""


def _pair(key: str, text: str, *, is_inner: bool) -> str:
    name = _apart(key)
    if text in ("true", "false") and name not in _VALUES:
        name = name.removeprefix("is ")
        denied = f"not {name}".replace("not can ", "cannot ").replace("not has ", "no ")
        return name if text == "true" else denied
    if name in _HOLDERS:
        return text
    return f"{name} ({text})" if is_inner else f"{name} {text}" if text[-1].isdecimal() else f"{name}: {text}"


def _apart(words: str) -> str:
    spaced = _JOINT.sub(" ", words)
    return spaced.lower() if words[:1].islower() else spaced
