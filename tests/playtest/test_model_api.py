"""What a model plays with, and the statistics that are made of what it records."""

from collections import Counter
from math import comb

import pytest

from pnpress.changes.manifest import make_manifest
from pnpress.game.loader import load_game
from pnpress.playtest import Match, estimates
from pnpress.playtest.contents import box_of_game, box_of_manifest
from pnpress.playtest.results import summarise
from pnpress.playtest.tally import tally_of

FILES = {
    "game.yaml": """\
        format: 1
        title: Harbour
        players: 2..4
        decks:
          goods: {file: goods.csv}
        figures: {hand-size: 3, tides: 2..5}
        tables:
          catch:
            key: roll
            rows: [{roll: 1..4, fish: 1}, {roll: 5+, fish: 3}]
        formulas:
          toll:
            keys: {boats: players}
            columns: {coins: boats * 2, days: boats - 1}
        """,
    "goods.csv": "name,count,Sale Price\nCod,18,+2\nPearl,1,9\nBoot,1,\nKraken,0,1\n",
}


@pytest.fixture
def game(write_game):
    return load_game(write_game(FILES))


def match_of(box, seed=1):
    return Match(box, players=2, seed=seed, outcomes=["won", "lost"])


def test_a_game_and_its_manifest_give_a_model_the_same_things(game):
    for box in (box_of_game(game), box_of_manifest(make_manifest(game, []))):
        assert [card.number("sale-price") for card in box.cards("goods")] == [2, 9, 0]
        assert box.figure("hand_size") == 3
        assert list(box.figure("tides")) == [2, 3, 4, 5]
        assert [box.lookup("catch", roll) for roll in (1, 4, 5, 12)] == [1, 1, 3, 3]
        assert box.lookup("toll", 3) == {"coins": 6, "days": 2}
        with pytest.raises(LookupError, match="no rows for 0"):
            box.lookup("catch", 0)


def test_a_pile_holds_every_copy_and_is_remade_from_its_discards(game):
    pile = match_of(box_of_game(game)).pile("goods", without=["boot"])
    hand = pile.draw(25)
    assert Counter(card.name for card in hand) == {"Cod": 18, "Pearl": 1}
    pile.discard(*hand[:2])
    assert Counter(pile.draw(3)) == Counter(hand[:2])
    assert pile.draw() == []


def test_dice_cover_their_range(game):
    match = match_of(box_of_game(game))
    assert {match.roll(4, dice=2) for _ in range(200)} == set(range(2, 9))


def test_a_cards_effect_is_its_own_and_not_that_of_long_games(game):
    """The Pearl wins if it is among the first five. Winners then draw on, and so see the Boot more."""
    box, matches = box_of_game(game), []
    for seed in range(2000):
        matches.append(match := match_of(box, seed))
        pile = match.pile("goods")
        hand = pile.draw(5)
        won = any(card.name == "Pearl" for card in hand)
        for card in hand + pile.draw(15 * won):
            match.played(card, 0)
        match.end("won" if won else "lost", [0 if won else 1])
    results = summarise(box, {2: tally_of(matches)}, ["won", "lost"])
    _, pearl, boot = results.cards
    assert boot.player_wins.value > 0.5
    assert abs(boot.effects["won"].value) < 0.06
    # Games draw nine cards on average, and the Pearl wins from five of those nine places.
    assert pearl.effects["won"].low < 5 / 9 < pearl.effects["won"].high
    assert [each.card.name for each in results.cards[1:] if each.effects["won"].stands_out_among(3)] == [
        "Pearl"
    ]
    assert pearl.played == results.overall.outcomes["won"].value == results.seats[2][0].value


def test_a_share_matches_a_worked_figure():
    share = estimates.share(410, 1000)
    assert (share.low, share.high) == pytest.approx((0.3799, 0.4408), abs=1e-4)
    assert estimates.share(0, 20).low == 0
    assert estimates.share(0, 20).high == pytest.approx(0.1611, abs=1e-4)


@pytest.mark.parametrize("truth", [0.05, 0.3, 0.5])
def test_intervals_hold_the_truth_about_95_times_in_100(truth):
    def chance(hits, games=200, each=truth):
        return comb(games, hits) * each**hits * (1 - each) ** (games - hits)

    shares = {hits: estimates.share(hits, 200) for hits in range(201)}
    assert (
        0.93 < sum(chance(hits) for hits, share in shares.items() if share.low <= truth <= share.high) < 0.98
    )

    # Of 200 pairs of games, some differ, and each of those is as likely to go either way.
    differing, false_alarms = round(400 * truth), 0
    for gained in range(differing + 1):
        before = [False] * gained + [True] * (200 - gained)
        after = [True] * gained + [False] * (differing - gained) + [True] * (200 - differing)
        false_alarms += chance(gained, differing, 0.5) * estimates.change_in_share(before, after).beyond_noise
    assert 0.02 < false_alarms < 0.07
