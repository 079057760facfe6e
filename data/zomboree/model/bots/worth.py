"""The bots' rough opinions of cards, in units of about one zombie stopped."""

from functools import cache

from ..cards import Design
from ..table import Player

_JUNK = {"kill-again": 0.45, "steal": 0.3, "send-back": 0.9, "bait": 1.2, "postpone": 0.6}
_ROLES = {"wall": 3.0, "discard-attack": 1.6, "chop": 0.8, "pull-as-deflect": 0.3}


@cache
def worth(card: Design) -> float:
    match card.type:
        case "Kill":
            return 0.4 + 0.8 * card.zombies + 0.4 * (card.draw + card.discard)
        case "Deflect":
            return 0.2 + 0.25 * card.zombies + 0.15 * (card.range + card.left + card.right)
        case "Pull":
            return 0.1 + 0.15 * card.zombies + 0.08 * (card.range + card.left + card.right)
        case "Boost":
            return 0.35 + 0.35 * card.zombies + 0.1 * card.range
        case "Attack":
            return card.zombies + 0.2 * (card.effect != "attack")
    return _JUNK.get(card.effect, 1.0)


def role_worth(player: Player) -> float:
    """How many zombies a player's Survivor card could stop tonight."""
    role = player.role
    return _ROLES[role.effect] if role and role.effect in _ROLES and player.power(role.effect) else 0
