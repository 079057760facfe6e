"""Which old card is taken to have become which new one."""

import pytest

from pnpress.changes.manifest import CardRecord, DeckRecord
from pnpress.changes.matching import match_cards

MOVE, FIGHT = "Move two spaces along any road", "Attack every adjacent enemy once"


def deck(*cards):
    records = [CardRecord(card_id, name, 1, {"name": name, "text": text}) for card_id, name, text in cards]
    return DeckRecord("", (63, 88), {"name": "name", "text": "text"}, records)


def pairs(old, new):
    return {(was and was.id, now and now.id) for was, now, _ in match_cards(old, new)}


@pytest.mark.parametrize("step", [1, -1])
def test_namesakes_are_told_apart_by_their_words_and_never_by_their_order(step):
    old = deck(("a", "Scout", MOVE), ("b", "Scout", FIGHT))
    new = deck(*[("x", "Scout", f"{MOVE} now"), ("y", "Scout", f"{FIGHT} now")][::step])
    assert pairs(old, new) == {("a", "x"), ("b", "y")}


@pytest.mark.parametrize("step", [1, -1])
def test_the_one_namesake_that_is_left_is_matched_by_its_words(step):
    twins, one = (
        deck(*[("a", "Scout", MOVE), ("b", "Scout", FIGHT)][::step]),
        deck(("x", "Scout", f"{MOVE} now")),
    )
    assert pairs(twins, one) == {("a", "x"), ("b", None)}
    assert pairs(one, twins) == {("x", "a"), (None, "b")}
