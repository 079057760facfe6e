"""Zomboree's bundled model, and tables laid out by hand to try it on."""

from functools import cache
from importlib import import_module

from pnpress.game.loader import load_game
from pnpress.playtest import Match
from pnpress.playtest.contents import box_of_game
from pnpress.playtest.models import bundled_models
from pnpress.playtest.worker import load_model

model = load_model(bundled_models()["zomboree"])
defence, events, morning, night, scenarios, tables = (
    import_module(f"{model.__name__}.{name}")
    for name in ("defence", "events", "morning", "night", "scenarios", "table")
)


@cache
def contents():
    box = box_of_game(load_game("zomboree"))
    return box, model.prepare(box)


def cards(ids):
    by_id = {design.card.id: design for design in contents()[1].values()}
    return [by_id[each] for each in ids.split()]


def ids(designs):
    return " ".join(sorted(design.card.id for design in designs))


def new_match(players=8, seed=1, **options):
    box, designs = contents()
    options = {name: values[0] for name, values in model.OPTIONS.items()} | options
    return Match(box, players=players, seed=seed, outcomes=model.OUTCOMES, options=options, prepared=designs)


def table_of(seats="ZSSSSSSZ", hands=(), attacks=(), roles=(), **options):
    """`seats` goes left from Patient Zero. The rest map a seat to the ids of its cards."""
    table = scenarios.seat_bots(new_match(len(seats), **options))
    for player, letter in zip(table.seats, seats, strict=True):
        player.alive = letter == "S"
        table.hands[player] = cards(dict(hands).get(player.seat, ""))
        player.attacks = cards(dict(attacks).get(player.seat, ""))
        player.role = next(iter(cards(dict(roles).get(player.seat, ""))), None)
    return table


def act(table, seat, items, attacks, other=None):
    """Plays Items such as `handgun+spiky shotgun`. A final `!` discards an Item's Boosts in its place."""
    plays = []
    for written in items.split():
        item, *boosts = cards(written.rstrip("!").replace("+", " "))
        plays.append(defence.Play(item, boosts, boosts if written.endswith("!") else ()))
    target = None if other is None else table.seats[other]
    action = defence.Action(table.seats[seat], plays[0].item.type, plays, cards(attacks), target)
    defence.make_move(table, action)


def use(table, seat, card, attacks="", other=None, paying=""):
    target = None if other is None else table.seats[other]
    defence.make_move(
        table, defence.Use(table.seats[seat], *cards(card), cards(attacks), target, cards(paying))
    )


def held(table, seat):
    player = table.seats[seat]
    return ids(table.hands[player] + table.resting[player])
