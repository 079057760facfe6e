"""A Morning: the Event, the cards that are played by day, and trading."""

from collections import Counter

from .cards import Design
from .defence import use_power
from .events import resolve_event
from .table import Player, Table, require

_BEGINNERS = {"yes": ("beginner-draw", "beginner-keep"), "easiest": ("easiest-draw", "easiest-keep")}


def play_morning(table: Table, events: int) -> None:
    for survivor in table.survivors():
        if (dog := survivor.power("fetch")) and len(table.hands[survivor]) < dog.keep:
            table.draw_to_hand(survivor, use_power(table, survivor, "fetch").draw)
    if figures := _BEGINNERS.get(table.match.options["beginners"]):
        draw_and_keep(table, table.leader(), *map(table.figure, figures))
    for event in table.draw(table.events, events):
        if table.survivors():
            resolve_event(table, event)
        table.events.discard(event.card)
    for survivor in table.survivors():
        _play_morning_cards(table, survivor)
        _use_morning_power(table, survivor)
    if "blackout" not in table.today:
        for row in trading_rows(table):
            trade(table, table.survivor_bots[row[0]].share(row), row)
    for row in table.rows(alive=False):
        trade(table, table.zombie_bots[row[0]].share(row), row)


def draw_and_keep(table: Table, survivor: Player, draw: int, keep: int) -> None:
    drawn = table.survivor_bots[survivor].best_first(table.draw(table.items, draw))
    table.hands[survivor] += drawn[:keep]
    table.discard(drawn[keep:])


def trading_rows(table: Table) -> list[list[Player]]:
    """The groups of Survivors within which an Item can be passed from hand to hand."""
    rows = table.rows(alive=True)
    if "trade-anywhere" in table.today and rows:
        return [table.survivors()]
    for postie in table.survivors():
        if role := postie.power("trade-past"):
            reached = {postie, *table.nearest_survivors(postie)}
            joined = [row for row in rows if reached.intersection(row)]
            if joined[1:]:
                table.played(role, postie)
                rows = [row for row in rows if row not in joined]
                rows.append([player for row in joined for player in row])
    return rows


def trade(table: Table, hands: dict[Player, list[Design]], row: list[Player]) -> None:
    """Gifts along a row can end in any sharing of its cards, so a bot just says which it wants."""
    before = Counter([card for player in hands for card in table.hands[player]])
    after = Counter([card for hand in hands.values() for card in hand])
    require(hands.keys() <= set(row) and before.items() == after.items(), "cards pass only along a row")
    table.hands.update(hands)


def _play_morning_cards(table: Table, survivor: Player) -> None:
    bot = table.survivor_bots[survivor]
    # Only those held at the start, so that two cards cannot fetch each other back for ever.
    for card in [card for card in table.hands[survivor] if card.type == "Junk" and bot.plays_now(card)]:
        table.hands[survivor].remove(card)
        table.played(card, survivor)
        match card.effect:
            case "trade-anywhere":
                table.draw_to_hand(survivor, card.draw)
                table.today.add(card.effect)
            case "draw-and-choose":
                draw_and_keep(table, survivor, card.draw, card.keep)
            case "salvage":
                for item in bot.best_first(table.discards(table.items))[: card.draw]:
                    table.take_discard(table.items, item, survivor)
            case _:
                require(False, f"{card.card.name} is not a Morning card")
        table.discard([card])


def _use_morning_power(table: Table, survivor: Player) -> None:
    bot, role = table.survivor_bots[survivor], survivor.role
    if role is None:
        return
    match role.effect:
        case "redraw" if bot.has_spare(role.discard):
            table.spend_worst(survivor, role.discard)
            table.draw_to_hand(survivor, role.draw)
        case "find-boost" if boost := bot.wanted_boost(role.discard):
            table.spend_worst(survivor, role.discard)
            table.take_discard(table.items, boost, survivor)
        case "skate" if other := bot.skate_to():
            require(other in table.neighbours(survivor), "the Skater moves one seat")
            table.swap_seats(survivor, other)
        case "confiscate":
            zombie = bot.zombie_to_search()
            table.spend(zombie, [card for card in table.hands[zombie] if card.type == "Red"][: role.discard])
        case _:
            return
    table.played(role, survivor)
