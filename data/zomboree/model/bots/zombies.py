"""The bots that play Zombies."""

from ..cards import Design
from ..defence import size_of
from ..table import Player
from ..view import View
from .worth import role_worth, worth

_ON_A_SURVIVOR = ("smash", "expose", "hold")
_RED_ORDER = ("burst", "all-draw", "extra-attack", "smash", "dig-up", "hold", "expose", "change-seats")
# How many zombies a Survivor is expected to stop with each unseen Item, and how many more to send.
_PER_ITEM, _MARGIN = 0.9, 1.0
# About how many zombies an Attack card holds.
_PER_ATTACK = 1.3


class WeakZombie:
    """Plays a card whenever it can, on anyone."""

    def __init__(self, view: View) -> None:
        self.view, self.me = view, view.me

    def best_first(self, attacks: list[Design]) -> list[Design]:
        return self.view.random.sample(attacks, len(attacks))

    def bite(self, neighbours: list[Player]) -> Player:
        return self.view.random.choice(neighbours)

    def share(self, row: list[Player]) -> dict[Player, list[Design]]:
        """The new hands of those in a row who trade."""
        return {}

    def red_card(self) -> tuple[Design, Player] | None:
        for card in self._held("Red"):
            if targets := self._targets(card):
                return card, self.view.random.choice(targets)
        return None

    def attack(self, victims: list[Player]) -> tuple[Design, Player] | None:
        """With no attack, it refills its hand."""
        attacks = self._held("Attack")
        return (attacks[0], self.view.random.choice(victims)) if attacks else None

    def _held(self, kind: str) -> list[Design]:
        return [card for card in self.view.hand(self.me) if card.type == kind]

    def _targets(self, red: Design) -> list[Player]:
        if red.effect in _ON_A_SURVIVOR:
            return self.view.survivors()
        if red.effect == "extra-attack":
            return [zombie for zombie in self.view.zombies() if zombie is not self.me]
        if red.effect == "change-seats":
            return [each for each in self.view.neighbours(self.me) if "hold" not in each.marks]
        return [self.me]


class StrongZombie(WeakZombie):
    """Trades so that every Zombie can attack, and gangs up on the weakest Survivor until they look doomed."""

    def best_first(self, attacks: list[Design]) -> list[Design]:
        return sorted(attacks, key=worth, reverse=True)

    def bite(self, neighbours: list[Player]) -> Player:
        return max(neighbours, key=role_worth)

    def share(self, row: list[Player]) -> dict[Player, list[Design]]:
        view = self.view
        if not view.first_scenario or len(row) == 1:
            return {}
        cards = [card for zombie in row for card in view.hand(zombie)]
        hands: dict[Player, list[Design]] = {zombie: [] for zombie in row}
        row = sorted(row, key=lambda zombie: zombie is not view.patient_zero)
        turns = row[:1] * (row[0] is view.patient_zero) + row
        for place, attack in enumerate(self.best_first([card for card in cards if card.type == "Attack"])):
            hands[turns[place % len(turns)]].append(attack)
        reds = sorted((card for card in cards if card.type == "Red"), key=_red_rank)
        for place, red in enumerate(reds):
            hands[row[-1 - place % len(row)]].append(red)
        return hands

    def red_card(self) -> tuple[Design, Player] | None:
        view = self.view
        for card in sorted(self._held("Red"), key=_red_rank):
            targets = self._targets(card)
            if card.effect == "extra-attack":
                targets = [each for each in targets if self._attack_cards(each) > each.attacks_left]
            elif card.effect in _ON_A_SURVIVOR:
                targets = [each for each in targets if card.effect not in each.marks]
                targets = [
                    each for each in targets if (each.role if card.effect == "hold" else view.hand_size(each))
                ]
                targets.sort(key=self._still_needed)
            elif card.effect == "change-seats":
                # Stepping into a row of Survivors breaks their chain of trades.
                targets.sort(key=lambda each: -sum(other.alive for other in (each, *view.neighbours(each))))
            if targets:
                return card, targets[0]
        return None

    def attack(self, victims: list[Player]) -> tuple[Design, Player] | None:
        attacks = self._held("Attack")
        # A dead player of the Survivor team loses if everyone dies.
        if not attacks or (self.view.is_loyal and len(self.view.survivors()) <= 2):
            return None
        needed = {victim: self._still_needed(victim) for victim in victims}
        if not self.view.first_scenario and not self.view.is_loyal:
            return self._wear_down(attacks, needed)
        standing = [victim for victim in victims if needed[victim] > 0]
        victim = min(standing, key=needed.__getitem__) if standing else max(victims, key=needed.__getitem__)
        return max(attacks, key=worth), victim

    def _wear_down(self, attacks: list[Design], needed: dict[Player, float]) -> tuple[Design, Player] | None:
        """In the second scenario, drains hands without killing until it can kill everyone in one Night.

        The fewer who live, the likelier it is that a Leader ends the game and wins.
        """
        view = self.view
        victim = max(needed, key=needed.__getitem__)
        team = [each for each in view.zombies() if not view.has_shown_loyalty(each)]
        to_come = sum(each.attacks_left for each in team[team.index(self.me) :] if view.hand_size(each))
        if to_come * _PER_ATTACK >= sum(max(0, each - _MARGIN / 2) for each in needed.values()):
            return max(attacks, key=worth), victim
        if needed[victim] > _MARGIN + _PER_ITEM:
            return min(attacks, key=worth), victim
        return None

    def _attack_cards(self, zombie: Player) -> float:
        if self.view.can_see_hand(zombie):
            return sum(card.type == "Attack" for card in self.view.hand(zombie))
        return self.view.hand_size(zombie) * 0.7

    def _still_needed(self, survivor: Player) -> float:
        """About how many more zombies it would take to kill a Survivor."""
        view = self.view
        if "expose" in survivor.marks:
            defence = sum(item.zombies for item in view.hand(survivor) if item.type != "Pull") * 0.8
        else:
            defence = view.hand_size(survivor) * _PER_ITEM
        under_attack = size_of(survivor.attacks) if survivor.attacks else 0
        return defence + role_worth(survivor) + _MARGIN - 0.4 * len(survivor.marks) - under_attack


def _red_rank(card: Design) -> int:
    return _RED_ORDER.index(card.effect)
