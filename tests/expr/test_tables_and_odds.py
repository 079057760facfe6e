"""Decks, tables and formulas in expressions, and the `lookup` and `odds` commands."""

from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnpress.core.findings import GameError
from pnpress.expr.expressions import compile_expression, show
from pnpress.expr.odds import Want, as_percentage, chance
from pnpress.game.loader import load_game
from pnpress.game.scope import game_scope
from pnpress.game.tables import table_findings

GAME = """\
format: 1
title: Harbour
players: 2..4
decks:
  trade-goods:
    file: goods.csv
    columns: {type: kind}
    types: {Fish: {}, Salt: {}, Silk: {}}
figures: {hand-size: 3, to-hit: 5+, crew: 2..6}
tables:
  weather:
    key: roll
    covers: d6
    rows:
      - {roll: 1..2, sky: Storm, speed: N/A}
      - {roll: "3, 5", sky: Fog, speed: 1}
      - {roll: 4, sky: Breeze, speed: 2}
      - {roll: 6+, sky: Fair, speed: 3}
  dues:
    key: port
    rows:
      - {port: Old Quay, fee: 2}
      - {port: North/South, fee: 5}
formulas:
  voyage:
    keys: {port: [Old Quay, North], players: players}
    columns:
      fee: dues(port) * players
      each: fee / 4
"""
GOODS = """\
name,kind,qty,cost,Sale Price
Cod,Fish,4,1,2
"Eel, smoked",Fish,2,3,5
Rock Salt,Salt,3,X,
Ghost,Salt,0,9,9
Brine,Salt,1,2,1
"""


@pytest.fixture
def harbour(write_game):
    return lambda old="", new="": write_game({"game.yaml": GAME.replace(old, new), "goods.csv": GOODS})


def evaluate(folder, text):
    return show(compile_expression(text, None).evaluate(game_scope(load_game(folder))))


def test_questions_about_a_game(harbour):
    answers = {
        "count(trade-goods)": "10",
        'count(trade_goods, type="fish") + count(trade_goods, kind=["Salt", "Silk"])': "10",
        'count(trade_goods, cost=">=2")': "3",
        'count(trade_goods, cost=1..2, type="!=Fish")': "1",
        'count(trade_goods, sale-price="")': "3",
        "designs(trade_goods)": "4",
        'total(trade_goods, "sale price")': "19",
        'total(trade_goods, "count")': "10",
        'average(trade_goods, "sale_price", type="Fish")': "3",
        'values(trade_goods, "type")': "Fish, Salt",
        'card(trade_goods, "cod").sale_price + card(trade_goods, "Rock Salt").count': "5",
        '[c.id for c in cards(trade_goods, type="Salt") if c.count > 1]': "rock-salt",
        '"cod" in trade_goods and "ham" not in trade_goods': "true",
        'percent(odds(trade_goods, draw=hand_size, type="Salt"), 1)': "83.3%",
        'odds(trade_goods, draw=2, at_most=0, type="Fish") == 6 / 45': "true",
        '[percent(odds(d, cards(d, type="Fish"), cards(d, type="Salt"), draw=2)) for d in [trade_goods]]': (
            "53%"
        ),
        "[players, crew, to_hit]": "2–4, 2–6, 5+",
        'weather(5, "Sky") + weather(roll=9).sky': "FogFair",
        'total(weather, "speed")': "6",
        'dues("south") + voyage("old-quay", players=3).each': "6.5",
        "len(voyage)": "6",
    }
    folder = harbour()
    assert {text: evaluate(folder, text) for text in answers} == answers


@pytest.mark.parametrize(
    ("text", "rule", "hint"),
    [
        ('count(trade_goods, type="Fsh")', "unknown-value", "`Fish`"),
        ('count(trade_goods, cots="1")', "unknown-name", "`cost`"),
        ('card(trade_goods, "cood")', "unknown-name", "`cod`"),
        ('card(trade_goods, "cod").fields', "unknown-name", "choose from"),
        ('count("trade_goods")', "bad-expression", "without quotes"),
        ("count(trade_goods, type=Fish)", "unknown-name", "quotation marks"),
        ("weather(0)", "no-such-key", "1–2, 3, 5, 4, 6+"),
        ("weather(1.5)", "no-such-key", "1–2"),
        ('voyage("North", 5)', "no-such-key", "2–4"),
    ],
)
def test_slips_get_hints(harbour, text, rule, hint):
    with pytest.raises(GameError) as caught:
        evaluate(harbour(), text)
    assert caught.value.findings[0].rule == rule
    assert hint in caught.value.findings[0].hint


@pytest.mark.parametrize(
    ("old", "new", "rule", "line", "words"),
    [
        ("roll: 4,", "roll: 4..5,", "table-coverage", 17, "two rows for roll 5"),
        ('"3, 5"', "3", "table-coverage", 13, "no row for roll 5"),
        ("roll: 1..2", "roll: 0..2", "table-coverage", 15, "outside 1–6"),
        ("North/South", "old quay", "table-coverage", 23, "two rows"),
        ("sky: Fog", "skye: Fog", "bad-table", 16, "`skye` but no `sky`"),
        ("{roll: 4, ", "{", "bad-table", 17, "no `roll`"),
        ("fee / 4", "fee / (players - 3)", "bad-expression", 29, "zero"),
        ("fee / 4", "fees", "unknown-name", 29, "`fees`"),
        ("fee / 4", 'voyage(port, players, "each")', "bad-expression", None, "without end"),
        ("hand-size: 3", "Trade Goods: 3", "name-clash", 9, "decks"),
        ("players: 2..4", "", "bad-table", 26, "player range"),
    ],
)
def test_table_faults(harbour, old, new, rule, line, words):
    assert table_findings(load_game(harbour())) == []
    finding = table_findings(load_game(harbour(old, new)))[0]
    assert (finding.rule, finding.line) == (rule, line or finding.line)
    assert words in finding.message


@pytest.mark.parametrize(
    ("arguments", "printed"),
    [
        ("zombies kills-to-win 4", "20"),
        ("zombies combat 5 RESULT", "Kill"),
        ("zombies movement 3", "5"),
        ("horde-mind search 8 night", "3"),
        ("horde-mind seasons WINTER", "day: 3\nnight: 5"),
        ("horde-mind stacks handgun ammo", "16"),
        ("horde-mind spawn 5 3", "2"),
        ("horde-mind forces sweep-and-clear 4 reserve", "16"),
        ("zombies life-limit", "5"),
    ],
)
def test_lookup(run, arguments, printed):
    result = run("lookup", *arguments.split())
    assert (result.exit_code, result.stdout) == (0, printed + "\n")


def test_lookup_shows_what_is_valid(run, harbour):
    for key in ("7", "-1"):
        result = run("lookup", "zombies", "kills-to-win", key)
        assert (result.exit_code, result.stdout) == (1, "")
        assert "2, 3, 4, 5, 6" in result.stderr
    assert "did you mean `combat`" in run("lookup", "zombies", "combta", "1").stderr
    assert "voyage PORT PLAYERS [fee|each]" in run("lookup", harbour()).stdout
    assert run("lookup", harbour(), "dues").stdout.splitlines()[1].split() == ["Old", "Quay", "2"]
    assert "port and players" in run("lookup", harbour(), "voyage", "North").stderr


def test_odds_of_a_kill_in_the_deal(run):
    result = run("odds", "zomboree", "items", "--draw", 6, "--at-least", 1, "--where", "type=Kill")
    assert (result.exit_code, result.stdout) == (0, "55.96%\n")


@pytest.mark.parametrize(
    ("arguments", "printed"),
    [
        (["--draw", 1, "--where", "name=Cod,Brine"], "50.00%"),
        (["--draw", 1, "--where", "name=Eel, smoked"], "20.00%"),
        (["--draw", 1, "--where", "name!=Cod,Brine"], "50.00%"),
        (["--draw", 1, "--where", "Type=fish", "--where", "cost >= 2"], "20.00%"),
        (["--draw", 1, "--where", "cost=1..2"], "50.00%"),
        (["--draw", 1, "--where", "sale price=2,5,"], "60.00%"),
        (["--draw", 2, "--at-most", 0, "--where", "type=Fish"], "13.33%"),
        (
            ["--draw", 2, "--at-least", 1, "--where", "type=Fish", "--at-least", 1, "--where", "type=Salt"],
            "53.33%",
        ),
        (["--draw", 2, "--at-least", 3, "--where", "type=Fish"], "0.00%"),
    ],
)
def test_odds_conditions(run, harbour, arguments, printed):
    assert run("odds", harbour(), "trade-goods", *arguments).stdout == printed + "\n"


@pytest.mark.parametrize(
    ("draw", "where", "status", "words"),
    [
        (11, "type=Fish", 1, "11 cards from 10"),
        (1, "type=Fsh", 1, "`Fish`"),
        (1, "cost", 2, "COLUMN=VALUE"),
        (1, "cost=>2", 2, "cost<=3"),
    ],
)
def test_odds_refusals(run, harbour, draw, where, status, words):
    result = run("odds", harbour(), "trade-goods", "--draw", draw, "--where", where)
    assert (result.exit_code, result.stdout) == (status, "")
    assert words in result.stderr


WORDY = """name,count,text
A,1,**Draw** two cards.
B,2,"Withdraw, then
draw  *two*."
C,4,Each player draws.
D,8,Gain +1 {coin}.
E,5,カードを引く
"""


@pytest.mark.parametrize(
    ("where", "copies"),
    [
        ("text~draw", 3),
        ("text contains DRAW TWO", 3),
        ("text~draw*", 7),
        ("text !~ draw", 17),
        ("text~player,coin", 12),
        ("text!~player,coin", 8),
        ("text~+1", 8),
        ("text~引く", 5),
    ],
)
def test_odds_of_text_that_contains_a_word(run, write_game, where, copies):
    folder = write_game(
        {"game.yaml": "format: 1\ntitle: T\ndecks: {d: {file: d.csv}}", "d.csv": WORDY.encode()}
    )
    assert run("odds", folder, "d", "--draw", 1, "--where", where).stdout == f"{5 * copies}.00%\n"


@pytest.mark.parametrize(("word", "hint"), [("plyer", "`player`"), ("card", "`card*`"), ("", "no word")])
def test_a_word_that_no_card_has_is_refused(run, write_game, word, hint):
    folder = write_game(
        {"game.yaml": "format: 1\ntitle: T\ndecks: {d: {file: d.csv}}", "d.csv": WORDY.encode()}
    )
    result = run("odds", folder, "d", "--draw", 1, "--where", f"text~{word}")
    assert (result.exit_code, hint in result.stderr) == (1, True)


WANTS = st.builds(
    Want, st.frozensets(st.sampled_from("abcd")), st.integers(0, 2), st.none() | st.integers(0, 3)
)


@given(st.lists(st.integers(0, 3), min_size=4, max_size=4), st.integers(0, 5), st.lists(WANTS, max_size=3))
def test_odds_agree_with_dealing_every_hand(counts, draw, wants):
    copies = dict(zip("abcd", counts, strict=True))
    deck = [card for card, count in copies.items() for _ in range(count)]
    draw = min(draw, len(deck))
    hands = list(combinations(deck, draw))
    good = [hand for hand in hands if all(w.met_by(sum(card in w.ids for card in hand)) for w in wants)]
    assert chance(copies, draw, wants) == Fraction(len(good), len(hands))


def test_rounding_never_claims_certainty():
    shares = [0, Fraction(1, 10**6), 1 - Fraction(1, 10**6), 1]
    assert list(map(as_percentage, shares)) == ["0.00%", "<0.01%", ">99.99%", "100.00%"]


def test_a_formulas_key_may_have_a_typeset_minus(run, harbour):
    game = harbour("players: players}", "players: -2..2}")
    assert run("lookup", game, "voyage", "North", "−2", "fee").stdout == "-10\n"
