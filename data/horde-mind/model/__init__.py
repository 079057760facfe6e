"""A simple model of Horde Mind's Survival mode, for `pnpress simulate`. It compares the survivors' plans.

It plays the small board with the real tiles, the creatures, noise, hunger, searching, and the numbers on
weapons, Ammo and healing. It leaves out Traits, what other Items do, each Item's special text, trading,
dropped gear and the Horde Mind's extra objects. Seat 0 is the Horde Mind.
"""

from pnpress.playtest import Match

from . import horde, survivors
from .table import Table
from .table import read_rules as prepare

__all__ = ["OPTIONS", "OUTCOMES", "play", "prepare"]

OUTCOMES = ["survivors", "horde"]
OPTIONS = {"plan": ["loot", "loot-and-run", "fight", "run"], "season": ["Spring", "Summer", "Winter"]}


def play(match: Match) -> None:
    table = Table(match)
    figure = match.box.figure
    season = match.box.lookup("seasons", match.options["season"])
    forces = match.box.lookup("modes", "Survival")
    horde.arrive(table, table.rules.zombie, forces["start"])
    for day in range(1, figure("survival-days") + 1):
        if day >= figure("infected-day"):
            horde.arrive(table, table.rules.infected, forces["infected"])
        for hour in range(season["day"] + season["night"]):
            match.turn()
            table.light = "day" if hour < season["day"] else "night"
            if hour == season["day"] or (hour == 0 and day > 1):
                table.eat()
            if hour == season["day"]:
                horde.arrive(table, table.rules.zombie, forces["dusk"])
            survivors.take_turns(table)
            horde.take_turn(table)
            if not table.survivors:
                return match.end("horde", winners=[0])
    return match.end("survivors", winners=[survivor.seat for survivor in table.survivors])
