"""The built-in names that sort any deck's columns into the parts of a card: badges, pips, a type line."""

import re
from collections.abc import Callable
from functools import cache
from math import ceil
from typing import TYPE_CHECKING

from pnpress.art.margins import is_drawing
from pnpress.art.pictures import Art
from pnpress.art.white_art import is_white
from pnpress.core.findings import GameError
from pnpress.core.names import slug
from pnpress.game.editions import printed_cells
from pnpress.game.model import Deck
from pnpress.layout.resources import Resources
from pnpress.layout.values.built_ins import BuiltIns, Getter, Headed
from pnpress.layout.values.card_colours import CardColours, deepened, named_after
from pnpress.layout.values.stat_plan import StatPlan, breadth, said, stat_colour
from pnpress.text.scripts import base_language
from pnpress.text.unicode.breaks import has_hyphenation

if TYPE_CHECKING:
    from pnpress.layout.card_scope import CardScope

_PIPS = re.compile(r"(?:\{(?:\d{1,2}|[A-Z](?:/[A-Z])?)\} ?){1,9}")
_AMOUNT = re.compile(r"(\d{1,2}|X) ?(\{[\w:-]+\}|[^\W\d]{2,8})")
_LONG_WORD = re.compile(r"[^\W\d_]{19}")
# No expression can spell these names. They decide several that it can, and so save working those out.
_KIND, _COLOUR = "(kind)", "(colour)"
_LINE = 38  # Letters in a line of 9 pt type on a poker card.
_SUITS = {
    "heart": "♥ hearts coeur herz corazones cuori",
    "diamond": "♦ diamonds carreau karo diamantes quadri",
    "spade": "♠ spades pique pik picas picche",
    "club": "♣ clubs trefle kreuz treboles fiori",
}
_SUIT_SIGNS = {word: f"mdi/cards-{suit}" for suit, words in _SUITS.items() for word in words.split()}


@cache
def _cost_parts(cost: str) -> tuple[tuple[str, ...], str, str, str]:
    """The pips, the figure, its unit, and the whole cost if it is none of those."""
    if _PIPS.fullmatch(cost):
        return tuple(re.findall(r"\{.*?\}", cost)), "", "", ""
    if amount := _AMOUNT.fullmatch(cost):
        return (), amount[1], amount[2], ""
    return ((), cost, "", "") if breadth(cost) <= 3 else ((), "", "", cost)


def part_names(resources: Resources, deck: Deck, stats: Headed, extras: Headed) -> BuiltIns:
    """They give way to a game's own names, except in the bundled looks, which need them."""
    colours = CardColours(resources, deck)
    cost_heading = deck.label(deck.roles["cost"]) if "cost" in deck.roles else ""

    @cache
    def plan() -> StatPlan:
        return StatPlan(deck, stats, colours.column)

    def own_cost(scope: "CardScope") -> str:
        """A column called Cost that is too long for the role is printed after the text, and only there."""
        return "" if "cost" in deck.extras else scope.original("cost")

    def cost_part(index: int) -> Getter:
        def get(scope: "CardScope") -> object:
            original = _cost_parts(own_cost(scope))[index]
            return original and (_cost_parts(str(scope["cost"]))[index] or original)

        return get

    def badges(scope: "CardScope") -> object:
        return tuple([(heading, plan().shown(scope.cells, column)) for heading, column in plan().badges])

    def other_stats(scope: "CardScope") -> tuple[tuple[str, str], ...]:
        cells, cost = scope.cells, _cost_parts(own_cost(scope))[3]
        if not cost and not plan().others:
            return ()
        filled = [
            (heading, cells[column]) for heading, column in plan().others if plan().shown(cells, column)
        ]
        return (*[(cost_heading, cost)] * bool(cost), *filled)

    def type_line(scope: "CardScope") -> str:
        words = [said(scope.cells, column) for column in (deck.roles.get("type", ""), *plan().qualifiers)]
        # A colour's name helps those who cannot tell it by sight. A code helps nobody.
        colour = scope.cells.get(colours.column or "", "")
        is_shown = colours.column in deck.stats or (plan().rank and colours.column == deck.roles.get("name"))
        if colour.isalpha() and is_shown:
            words.append(colour)
        return " · ".join(dict.fromkeys(filter(None, words)))

    line_counts: dict[str, float] = {}

    def text_lines(scope: "CardScope") -> float:
        if (count := line_counts.get(scope.card.id)) is None:
            count = line_counts[scope.card.id] = count_lines(scope.unmarked())
        return count

    def count_lines(scope: "CardScope") -> float:
        card = scope.card
        texts = [scope.original("text"), scope.original("flavour")]
        texts += [
            f"{heading}. {cell}" for heading, column in extras if (cell := plan().shown(card.fields, column))
        ]
        lines = sum(ceil(breadth(line) / _LINE) + 0.3 for text in texts for line in text.splitlines())
        small = sum(breadth(heading) + breadth(cell) + 5 for heading, cell in other_stats(scope))
        return round(lines + 1.2 * ceil(small / _LINE), 1)

    @cache
    def kind_numbers() -> dict[str, int]:
        kinds = sorted({*map(colours.kind, deck.cards)} - {""})
        return {name: number for number, name in enumerate(kinds, 1)}

    @cache
    def suit_sign(kind: str) -> str:
        return _SUIT_SIGNS.get(slug(kind) or kind[:1], "")

    def corner_index(scope: "CardScope") -> str:
        """Where a suit's sign takes the centre, only the corner can give a word in full."""
        is_in_full = deck.has_special_cards and suit_sign(colours.kind(scope.card))
        return (plan().index if is_in_full else plan().corner)(scope.cells)

    @cache
    def kind_emblem(kind: str) -> str:
        from pnpress.art.stand_ins import emblem

        # `Orange` is a colour here and not a fruit, and the only gem that there is, is blue.
        is_thing = len(kind) > 2 and not named_after(kind)
        return resources.icon_name(emblem(resources.icons, kind)) if is_thing else ""

    def art_is(test: Callable[[Art], bool]) -> Getter:
        def get(scope: "CardScope") -> bool:
            name = str(scope["art"]).strip()
            try:
                return bool(name) and test(resources.named_art(name, deck.file.parent))
            except GameError:  # The layer that draws it reports it.
                return False

        return get

    by_card: dict[str, Getter] = {
        "badges": badges,
        "filled_badges": lambda scope: sum(
            bool(plan().shown(scope.cells, each)) for _, each in plan().badges
        ),
        "other_stats": other_stats,
        "type_line": type_line,
        "text_lines": text_lines,
        "has_words": lambda scope: bool(scope["full_text"] or scope["flavour"]),
        "corner_index": corner_index,
        "index_in_full": lambda scope: plan().index(scope.cells),
        _KIND: lambda scope: colours.kind(scope.card),
        _COLOUR: lambda scope: colours.of_card(scope.card),
    }
    by_deck: dict[str, Getter] = {
        "badge_count": lambda scope: len(plan().badges),
        "badge_colours": lambda scope: tuple(stat_colour(heading) for heading, _ in plan().badges),
        "closes_gaps": lambda scope: deck.spec.close_gaps,
        "has_special_cards": lambda scope: deck.has_special_cards,
        "has_long_backs": lambda scope: deck.has_long_backs,
        "deck_colour": lambda scope: colours.of_deck,
        "deep_deck_colour": lambda scope: deepened(colours.of_deck),
        "piece_aspect": lambda scope: round(deck.height / deck.width, 3),
        "theme_fonts": lambda scope: tuple(resources.game.spec.theme.fonts),
        "theme_colours": lambda scope: tuple(map(str.lower, resources.game.spec.theme.colours)),
        "has_chosen_pictures": lambda scope: bool(deck.emoji_column) or "stand-in" in map(slug, deck.columns),
    }
    # English may be only the default, and its rules would break another language's words wrongly.
    if base_language(language := resources.game.spec.language) != "en" and has_hyphenation(language):
        by_card["name_needs_hyphens"] = lambda scope: bool(
            _LONG_WORD.search(printed_cells(scope.card).get(deck.roles.get("name", ""), ""))
        )
    else:
        by_deck["name_needs_hyphens"] = lambda scope: False
    names: BuiltIns = {name: (get, [name]) for name, get in by_card.items()}
    names |= {
        "kind_number": (lambda scope: kind_numbers().get(colours.kind(scope.card), 0), [_KIND]),
        "suit_sign": (lambda scope: suit_sign(colours.kind(scope.card)), [_KIND]),
        "kind_emblem": (lambda scope: kind_emblem(colours.kind(scope.card)), [_KIND]),
        "bright_colour": (lambda scope: scope[_COLOUR], [_COLOUR]),
        "deep_colour": (lambda scope: deepened(colours.of_card(scope.card)), [_COLOUR]),
    }
    names |= {name: (get, []) for name, get in by_deck.items()}
    names |= {
        name: (cost_part(n), ["cost"]) for n, name in enumerate(("cost_pips", "cost_figure", "cost_unit"))
    }
    return names | {
        "art_is_drawing": (art_is(is_drawing), ["art"]),
        "art_is_white": (art_is(is_white), ["art"]),
    }
