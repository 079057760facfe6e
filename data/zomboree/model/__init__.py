"""A model of Zomboree for `pnpress simulate`: both scenarios, every card, and bots of two strengths.

`cards` reads the decks and `table` holds a game. The rules are in `scenarios`, `morning`, `events`, `night`
and `defence`. The `bots` choose moves from a `view` of the table, and the rules refuse any illegal one.
"""

from pnpress.playtest import Match

from .cards import read_designs as prepare
from .scenarios import play_the_hunt, play_the_week, set_up

__all__ = ["OPTIONS", "OUTCOMES", "play", "prepare"]

OUTCOMES = ["survivors", "zombies"]
OPTIONS = {
    "scenario": ["first", "second"],
    "survivors": ["strong", "weak"],
    "zombies": ["strong", "weak"],
    "beginners": ["no", "yes", "easiest"],
}


def play(match: Match) -> None:
    table = set_up(match)
    if table.first_scenario:
        play_the_week(table)
    else:
        play_the_hunt(table)
