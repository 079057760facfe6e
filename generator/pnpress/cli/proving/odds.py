"""`pnpress odds`: the exact chance of a draw."""

import re

import click

from pnpress.cli.game_options import GameSource, game_options
from pnpress.cli.terminal import printable
from pnpress.core.findings import GameError
from pnpress.expr.odds import Want, as_percentage, chance
from pnpress.expr.selection import Selection
from pnpress.expr.values import normalise, unknown

_CONDITION = re.compile(r"([^=<>!]+?)\s*(==|=(?![<=>])|!=|<=|>=|<|>)\s*(.*?)\s*", re.DOTALL)
_CONTAINS = re.compile(r"(.+?)\s*(!?~|\scontains\s)\s*(.*?)\s*", re.DOTALL)
_Condition = tuple[str, str, str]
_AMOUNT = click.IntRange(min=0)


def _conditions(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> list[_Condition]:
    conditions = []
    for text in given:
        if not (match := _CONDITION.fullmatch(text) or _CONTAINS.fullmatch(text)):
            hint = 'such as type=Spell, text~draw or "cost<=3" (the quotes keep < and > from the shell)'
            raise click.BadParameter(printable(f"`{text}` is not COLUMN=VALUE or a comparison, {hint}"))
        conditions.append((match[1], match[2], match[3]))
    return conditions


@click.command("odds")
@game_options
@click.argument("deck")
@click.option("--draw", type=_AMOUNT, required=True, metavar="N", help="The cards drawn.")
@click.option(
    "--at-least",
    type=_AMOUNT,
    multiple=True,
    metavar="K",
    help="How many of them must match. Give one for each --where to ask for several things.  [default: 1]",
)
@click.option("--at-most", type=_AMOUNT, metavar="K", help="How many of them may match.")
@click.option(
    "--where",
    multiple=True,
    required=True,
    metavar="CONDITION",
    callback=_conditions,
    help='COLUMN=VALUE[,VALUE]..., COLUMN!=VALUE, COLUMN=2..4, such as "cost<=3", or COLUMN~WORD '
    "for text that contains a word. Repeatable.",
)
def command(
    source: GameSource,
    deck: str,
    draw: int,
    at_least: tuple[int, ...],
    at_most: int | None,
    where: list[_Condition],
) -> None:
    """Work out the exact chance that N cards from a shuffled DECK hold at least K that match.

    With one --at-least, a card must meet every --where. With one --at-least for each --where, each pair is
    a separate demand on the same hand.
    """
    if at_least[1:] and len(at_least) != len(where):
        raise click.UsageError("give --at-least once, or once for each --where")
    game = source.load()
    decks = {normalise(name): found for name, found in game.decks.items()}
    if normalise(deck) not in decks:
        raise unknown(f"{game.title} has no deck `{deck}`", deck, game.decks)
    cards = Selection(decks[normalise(deck)])

    wants, notes = [], []
    groups = [[condition] for condition in where] if at_least[1:] else [where]
    for conditions, least in zip(groups, at_least or [int(at_most is None)], strict=True):
        matching = cards
        for condition in conditions:
            matching = _narrow(matching, condition)
        wants.append(Want(frozenset(matching.counts()), least, at_most))
        notes.append(
            f"{matching.copies()} of {cards.copies()} cards have {' and '.join(map(''.join, conditions))}"
        )
        if conditions[1:] and not matching.copies():
            notes.append("To ask for one card of each kind, give each --where its own --at-least.")
    share = chance(cards.counts(), draw, wants)
    click.echo(printable("\n".join(notes)), err=True)
    click.echo(as_percentage(share))


def _narrow(cards: Selection, condition: _Condition) -> Selection:
    column, sign, value = condition
    sign = "" if sign in ("=", "==") else "~" if sign.strip() == "contains" else sign
    try:
        return cards.where([(column, sign + value)])
    except GameError:
        # A value may hold a comma, so it is taken for a list only when it is no value as it stands.
        if "," not in value or sign not in ("", "!=", "~", "!~"):
            raise
    values = [sign + part.strip() for part in value.split(",") if part.strip()] or [sign]
    return cards.where([(column, part) for part in values] if "!" in sign else [(column, values)])
