"""What a check does when its passage is reworded, interrupted or made vague."""

import json
import re
from pathlib import Path

import pytest

from pnpress.checks.rewording import Clues, likely_passage
from pnpress.checks.rulebooks.document import Document
from pnpress.checks.rulebooks.locator import parse_locator
from pnpress.checks.runner import check_rules
from pnpress.game.loader import load_game

GAME = """\
format: 1
title: Harbour
sources: {rules: {file: rules.md}}
figures: {hand: 5, coins: 3}
tables:
  ports: {key: port, rows: [{port: Leith, fee: 2}, {port: Hull, fee: 4}]}
checks:
"""
OTHER_RULES = "There are 5 ports on the map.\n\nA round ends after 3 turns.\n\n"
PARAGRAPH = "\nBoats pay 1 more in winter, so plan ahead.\n\n"


@pytest.fixture
def outcome(write_game):
    def checked(keys, rules):
        game = write_game({"game.yaml": GAME + "- " + json.dumps({"name": "it", **keys}), "rules.md": rules})
        return check_rules(load_game(game)).checks[0]

    return checked


@pytest.mark.parametrize(
    ("find", "equals", "sentence"),
    [
        ("deal {n} cards", "hand", "Each player is dealt a hand of five cards."),
        ("Deal {n} cards to each", "hand", "To start, give each player 5 cards, 2 of them face up."),
        (
            "take {n} cards and {n} coins",
            ["hand", "coins"],
            "Everyone begins with 5 cards plus 3 gold coins.",
        ),
    ],
)
def test_a_reworded_sentence_is_shown_with_a_locator_that_reads_it(outcome, find, equals, sentence):
    rules = f"{OTHER_RULES}Sit down. {sentence} Then sail."
    (finding,) = outcome({"find": find, "equals": equals}, rules).findings
    assert (finding.rule, finding.related[0].line) == ("locator-not-found", 5)
    assert f"“{sentence}”" in finding.hint
    keys = {key: json.loads(text) for key, text in re.findall(r"`(\w+): (.*?)`", finding.hint)}
    assert outcome({**keys, "equals": equals}, rules).status == "pass"


def test_a_steps_number_is_never_offered_as_the_figure(outcome):
    (finding,) = outcome({"find": "deal {n} cards", "equals": "hand"}, "5. Deal the cards out.").findings
    assert "Deal the cards out" in finding.hint
    assert not re.search(r"`(find|row): ", finding.hint)


def test_the_sentence_at_the_locked_line_is_likelier_than_one_that_shares_a_word():
    text = "Players hold on to 5 cards.\n" + "Sail on.\n" * 40 + "Ann draws 9 cards and picks 5 to keep."
    document = Document(Path("rules.md"), text, "", 0)
    lead = likely_passage(document, parse_locator("may keep {n}", None), Clues(["5"], None, 1))
    assert document.tokens[lead.sentence.start].line == 1


def test_a_passage_that_has_gone_gets_no_false_lead(outcome):
    (finding,) = outcome({"find": "deal {n} cards", "equals": "hand"}, OTHER_RULES).findings
    assert (finding.related, finding.hint[:16]) == ((), "copy a few words")


@pytest.mark.parametrize(
    "keys",
    [
        {
            "after": "Fees",
            "row": "{words} {n}",
            "read": "each",
            "equals": "[[each.port, each.fee] for each in ports]",
        },
        {"after": "Fees", "row": "{word}", "read": "count", "equals": "len([each for each in ports])"},
        {"find": "Leith {n} Hull {n}", "equals": ['ports("Leith")', 'ports("Hull")']},
    ],
)
def test_a_paragraph_inside_a_list_is_no_failure_but_a_new_row_is(outcome, keys):
    result = outcome(keys, f"Fees\nLeith 2\n{PARAGRAPH}Hull 4\n")
    assert (result.status, [(each.rule, each.line) for each in result.findings]) == (
        "pass",
        [("paragraph-passed-over", 4)],
    )
    assert outcome(keys, f"Fees\nLeith 2\nWick 1\n{PARAGRAPH}Hull 4\n").status in ("fail", "error")


@pytest.mark.parametrize(
    ("find", "rules"),
    [("{n} cards", "Deal 3 or 5 cards."), ("{n} Karten", "3 bis 5 Karten"), ("Cards: {n}", "Cards: 5 or 7")],
)
def test_half_of_a_choice_is_not_a_figure(outcome, find, rules):
    (finding,) = outcome({"find": find, "equals": "hand"}, rules).findings
    assert (finding.rule, finding.message[-14:]) == ("source-disagrees", "not one figure")


def test_both_halves_of_a_choice_can_be_read(outcome):
    assert (
        outcome({"find": "{n} or {n} cards", "equals": ["coins", "hand"]}, "Deal 3 or 5 cards.").status
        == "pass"
    )
