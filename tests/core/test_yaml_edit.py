"""Edits to YAML that leave every other character as it was."""

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from pnpress.core.yaml.editing import YamlEditError, add_items, move, remove, set_value

TEXT = """\
# Harbour.
title: "Harbour"   # as on the box
empty:             # to come
decks:
  # The main one.
  goods: {file: goods.csv, size: poker}
  boats:
    file: boats.csv
    note: |
      Two lines,
      # and no comment.

checks:
- name: one      # first
  find: '{n} Fish'
# The second.
- {name: two}
tags: [
  a,   # ay
  b    # bee
]
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("edit", "arguments", "old", "new"),
    [
        (set_value, (["title"], "Port"), '"Harbour" ', '"Port" '),
        (set_value, (["empty"], 3), "empty:", "empty: 3"),
        (set_value, (["empty", "a"], "x: y"), "# to come\n", '# to come\n  a: "x: y"\n'),
        (set_value, (["decks", "goods", "size"], "a, b"), "poker", '"a, b"'),
        (set_value, (["decks", "goods", "back"], "none"), "poker}", "poker, back: none}"),
        (set_value, (["decks", "boats", "size"], "mini"), "comment.\n", "comment.\n    size: mini\n"),
        (
            set_value,
            (["decks", "boats", "note"], "One"),
            "|\n      Two lines,\n      # and no comment.",
            "One",
        ),
        (set_value, (["checks", 0, "find"], "it's"), "'{n} Fish'", "'it''s'"),
        (set_value, (["audit", "meant"], ["d6"]), "bee\n]\n", "bee\n]\n\naudit:\n  meant: [d6]\n"),
        (add_items, (["checks"], [{"name": "three"}]), "two}\n", "two}\n- {name: three}\n"),
        (add_items, (["checks"], ["x", "y"], 1), "# The second", "- x\n- y\n# The second"),
        (add_items, (["tags"], ["c"]), "b    # bee\n", "b,    # bee\n  c\n"),
        (add_items, (["empty"], [{"a": 1, "b": 2}]), "# to come\n", "# to come\n  - a: 1\n    b: 2\n"),
        (remove, (["title"],), 'title: "Harbour"   # as on the box\n', ""),
        (remove, (["decks", "goods", "file"],), "file: goods.csv, ", ""),
        (remove, (["decks", "goods", "size"],), ", size: poker", ""),
        (remove, (["checks", 0, "name"],), "name: one      # first\n  ", ""),
        (remove, (["checks", 1, "name"],), "{name: two}", "{}"),
        (remove, (["tags", 0],), "  a,   # ay\n", ""),
        (
            move,
            (["decks", "goods", "size"], 0),
            "file: goods.csv, size: poker",
            "size: poker, file: goods.csv",
        ),
        (
            move,
            (["checks", 1], 0),
            "- name: one      # first\n  find: '{n} Fish'\n# The second.\n- {name: two}\n",
            "# The second.\n- {name: two}\n- name: one      # first\n  find: '{n} Fish'\n",
        ),
    ],
)
def test_only_the_edited_characters_change(edit, arguments, old, new, newline):
    assert TEXT.count(old) == 1
    assert edit(TEXT.replace("\n", newline), *arguments) == TEXT.replace(old, new).replace("\n", newline)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("", "a: 1\n"),
        ("# Only this", "# Only this\na: 1\n"),
        ("\ufeffb: 2", "\ufeffb: 2\na: 1"),
        ("{}", "{a: 1}"),
    ],
)
def test_the_least_files_take_a_key(text, wanted):
    assert set_value(text, ["a"], 1) == wanted


@pytest.mark.parametrize(
    "edit",
    [
        lambda: remove(TEXT, ["decks", "ships"]),
        lambda: add_items(TEXT, ["title"], [1]),
        lambda: set_value(TEXT, ["checks", 7, "name"], "x"),
        lambda: set_value("a: [", ["a"], 1),
        lambda: set_value("a: &x {b: 1}\nc: *x\n", ["c", "b"], 2),
        lambda: remove("a: &x {b: 1}\nc: *x\n", ["a"]),
    ],
)
def test_what_cannot_be_done_is_refused(edit):
    with pytest.raises(YamlEditError):
        edit()


words = st.text("ab1 :#-'\"{}[],\n\\é\u2028?&", max_size=5)
values = st.recursive(
    words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("pqr"), inner, max_size=3),
    max_leaves=6,
)


@given(
    st.lists(values, min_size=1, max_size=3), values, st.sampled_from([True, False, None]), st.integers(0, 3)
)
def test_any_edit_of_any_layout_reads_back(items, new, flow, at):
    text = yaml.safe_dump({"first": items, "last": "z"}, default_flow_style=flow, width=30)
    others = items[1:]
    for edited, wanted in [
        (set_value(text, ["first", 0], new), [new, *others]),
        (set_value(text, ["first"], new), new),
        (add_items(text, ["first"], [new], at), [*items[:at], new, *items[at:]]),
        (remove(text, ["first", 0]), others),
        (remove(text, ["first", len(others)]), items[:-1]),
        (move(text, ["first", 0], at), [*others[:at], items[0], *others[at:]]),
    ]:
        assert yaml.load(edited, yaml.BaseLoader) == {"first": wanted, "last": "z"}
