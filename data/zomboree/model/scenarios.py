"""Setting up, the run of Days, and who wins each of the two scenarios."""

from pnpress.playtest import Match

from .bots.survivors import StrongSurvivor, WeakSurvivor
from .bots.zombies import StrongZombie, WeakZombie
from .defence import use_power
from .morning import draw_and_keep, play_morning
from .night import play_night
from .table import Player, Table, require
from .view import View

_SURVIVOR_BOTS = {"strong": StrongSurvivor, "weak": WeakSurvivor}
_ZOMBIE_BOTS = {"strong": StrongZombie, "weak": WeakZombie}


def seat_bots(match: Match) -> Table:
    """A table at which nothing has been dealt."""
    table = Table(match)
    survivor, zombie = _SURVIVOR_BOTS[match.options["survivors"]], _ZOMBIE_BOTS[match.options["zombies"]]
    for player in table.players:
        view = View(table, player)
        table.survivor_bots[player], table.zombie_bots[player] = survivor(view), zombie(view)
    return table


def set_up(match: Match) -> Table:
    table = seat_bots(match)
    zero, *others = table.players
    biters = [design for design in table.designs.values() if design.effect == "bite"]
    if len(biters) != 1:
        raise ValueError("exactly one Survivor card must have the effect `bite`")
    roles = table.draw(match.pile("survivors", without=[biters[0].card.id]), len(others))
    if len(roles) < len(others):
        raise ValueError(f"there are too few Survivor cards for {match.players} players")
    for player, role in zip(others, roles, strict=True):
        player.role = role
    table.played(biters[0], zero)
    zero.alive = False
    for _ in range(table.figure("starting-zombies") - 1):
        victim = table.zombie_bots[zero].bite(table.nearest_survivors(zero))
        require(victim in table.nearest_survivors(zero), "Patient Zero bites a neighbour")
        victim.alive, victim.role = False, None
    for zombie in table.zombies():
        table.draw_to_hand(
            zombie, table.figure("zombie-hand" if table.first_scenario else "traitor-zombie-hand")
        )
    for survivor in table.survivors():
        if table.first_scenario:
            draw_and_keep(table, survivor, table.figure("item-deal"), table.figure("item-keep"))
        else:
            table.hidden[survivor] = table.draw(table.zombie_cards, table.figure("traitor-hidden-cards"))
            table.draw_to_hand(survivor, table.figure("traitor-items"))
            # Alive or dead, a player has the skill of the team that they play for.
            if (view := View(table, survivor)).is_loyal:
                table.zombie_bots[survivor] = _ZOMBIE_BOTS[match.options["survivors"]](view)
            else:
                table.survivor_bots[survivor] = _SURVIVOR_BOTS[match.options["zombies"]](view)
    for survivor in table.survivors():
        if survivor.power("hoard"):
            table.draw_to_hand(survivor, use_power(table, survivor, "hoard").draw)
    return table


def play_the_week(table: Table) -> None:
    """The first scenario."""
    days, events = table.figure("days-to-survive"), table.figure("morning-events")
    while table.match.turns < days and table.survivors():
        day = table.match.turn()
        table.days_left = days - day
        if table.match.box.lookup("days", day)["event"] == "face down":
            table.events.draw(events)
            _play_day(table, 0)
        else:
            _play_day(table, events)
    end_the_week(table)


def end_the_week(table: Table) -> None:
    safe = [each for each in table.survivors() if any(other.alive for other in table.neighbours(each))]
    _end(table, "survivors" if safe else "zombies", safe or table.zombies())


def play_the_hunt(table: Table) -> None:
    """The second scenario."""
    while table.survivors():
        table.match.turn()
        if table.survivor_bots[table.leader()].ends_game():
            break
        _play_day(table, table.figure("morning-events"))
    end_the_hunt(table)


def end_the_hunt(table: Table) -> None:
    loyal = [player for player, cards in table.hidden.items() if all(card.type != "Red" for card in cards)]
    living = [player in loyal for player in table.survivors()]
    # The Leader's team wins if it alone is left alive, and otherwise the other team does.
    if living and living[0] == (len(set(living)) == 1):
        _end(table, "survivors", loyal)
    else:
        _end(table, "zombies", [player for player in table.players if player not in loyal])


def _play_day(table: Table, events: int) -> None:
    play_morning(table, events)
    if table.survivors():
        play_night(table)
    if table.match.turns == 1:
        died = len(table.zombies()) > table.figure("starting-zombies")
        table.match.measure("a death on the first Day", died)


def _end(table: Table, outcome: str, winners: list[Player]) -> None:
    table.match.measure("Survivors left", len(table.survivors()))
    table.match.end(outcome, [player.number for player in winners])
