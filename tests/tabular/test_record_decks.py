"""JSON and YAML decks, flat and nested."""

import json

import pytest
from reading import column, deck_of, faults, rules_and_lines, save

from pnpress.game.loader import load_game


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", '[{"name": "Elf", "qty": 3}]'),
        ("a.json", '{"title": "Mine", "data": {"cards": [{"name": "Elf", "qty": 3.0}]}}'),
        ("a.json", '{"Elf": {"qty": 3}}'),
        ("a.json", '{"elf": {"name": "Elf", "qty": "3"}}'),
        ("a.json", '{"name": "Elf", "qty": 3}'),
        ("a.json", '[["name", "qty"], ["Elf", 3]]'),
        ("a.json", '// {mine\n[{"name": "Elf", /* " */ "qty": 3,},]'),
        ("a.jsonl", '{"name": "Elf", "qty": 3}\n'),
        ("a.yaml", "---\n- {name: Elf, qty: 3}\n"),
        ("a.yml", "base: &base {qty: 3}\ncards:\n  - <<: *base\n    name: Elf\n"),
    ],
)
def test_the_list_of_cards_is_found(tmp_path, name, text):
    assert [(card.id, card.name, card.count) for card in deck_of(tmp_path, text, name).cards] == [
        ("elf", "Elf", 3)
    ]


def test_nested_values_come_out_as_text(tmp_path):
    card = {
        "index": "fire-bolt",
        "name": "Fire Bolt",
        "desc": ["It burns.", "Then it stops."],
        "parts": ["V", "S"],
        "ritual": True,
        "school": {"index": "fire", "name": "Fire", "url": "/api/fire"},
        "users": [{"name": "Imp", "url": "/api/imp"}, {"name": "Elf", "url": "/api/elf"}],
        "stats": {"attack": 2},
        "by_level": {"1": "1d6", "2": "2d6"},
        "moves": [{"name": "Flare", "text": "Blind them."}],
        "url": "/api/fire-bolt",
    }
    deck = deck_of(tmp_path, json.dumps([card, {"index": "zap", "name": "Zap", "ritual": False}]), "a.json")
    assert {name: deck.cards[0].fields[name] for name in deck.columns if name not in deck.left_off} == {
        "name": "Fire Bolt",
        "desc": "It burns.\nThen it stops.",
        "parts": "V, S",
        "ritual": "Yes",
        "school": "Fire",
        "users": "Imp, Elf",
        "stats attack": "2",
        "by_level": "1: 1d6, 2: 2d6",
        "moves": "Flare: Blind them.",
    }
    assert column(deck, "ritual") == ["Yes", ""] and deck.label("by_level") == "By level"


def test_json_numbers_stay_as_typed_and_faults_have_lines(tmp_path):
    assert column(deck_of(tmp_path, '[{"name": "}", "cost": 1.50}]', "a.json"), "cost") == ["1.50"]
    text = '[\n{"name": "A{", "x": {"y": 1}},\n{"name": "B",\n "qty": "two"},\n{"name": "C", "qty": -1}]'
    assert rules_and_lines(faults(save(tmp_path, text, "a.json"))) == [("bad-count", 3), ("bad-count", 5)]


def test_several_lists_are_several_decks_with_safe_names(tmp_path):
    text = json.dumps({"decks": {name: [{"name": "Elf"}] for name in ("a/b", "A-B", "con")}})
    assert list(load_game(save(tmp_path, text, "a.json")).decks) == ["a-b", "A-B-2", "_con"]


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("a.json", '[\n{"name": "Elf" "qty": 3}]', ("unreadable-deck", 2)),
        ("a.json", '[\n{"name": "Elf", "Name": "Orc"}]', ("duplicate-column", 2)),
        ("a.json", "[" * 100_000, ("over-limit", 1)),
        ("a.json", "7", ("unreadable-deck", None)),
        ("a.yaml", "- name: Elf\n- Orc\n", ("unreadable-deck", 2)),
        ("a.yaml", "- name: Elf\n  text: Draw card #1 again\n", ("bad-yaml", 2)),
        ("a.yaml", "- name: Elf\n  text: {coin}\n", ("bad-yaml", 2)),
    ],
    ids=range(7),
)
def test_faults(tmp_path, name, text, fault):
    assert rules_and_lines(faults(save(tmp_path, text, name))) == [fault]


def test_every_word_of_every_spell_reaches_a_printed_column(shared):
    file = shared / "outside/5e-srd/5e-SRD-Spells.json"
    (deck,) = load_game(file).decks.values()
    spells = json.loads(file.read_text(encoding="utf-8"))
    assert len(deck.cards) == len(spells) == 319
    assert list(deck.left_off) == ["index", "url"]
    for card, spell in zip(deck.cards, spells, strict=True):
        assert deck.value(card, "text").split() == " ".join(spell["desc"]).split()
        extras = " ".join(card.fields[name] for name in deck.extras)
        assert all(
            part.strip() in extras for part in [*spell.get("higher_level", []), spell.get("material", "")]
        )
