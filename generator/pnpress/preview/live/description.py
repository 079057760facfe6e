"""A game, its drawn cards and its findings, as the JSON that the preview's page reads."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from pnpress.changes.manifest import pieces_by_card
from pnpress.core.findings import Finding, GameError
from pnpress.core.units import MM
from pnpress.game.editions import original_of, printed_cells, printed_value
from pnpress.game.editions.making import languages_of
from pnpress.game.model import Card, Deck, Game
from pnpress.kit.options import BuildOptions
from pnpress.layout.choosing import DeckLayouts
from pnpress.layout.resources import Resources
from pnpress.layout.values.card_colours import CardColours
from pnpress.scene.model import Piece
from pnpress.sheets.setup import PAPERS

Json = dict[str, object]


class DeckStyle(NamedTuple):
    """What the page needs to know of a deck's layout."""

    safe: float = 0
    types: Sequence[tuple[str, str | None]] = ()


def describe_decks(game: Game, pieces: Iterable[Piece], styles: Mapping[str, DeckStyle]) -> list[Json]:
    drawn = pieces_by_card(pieces)
    return [
        {
            "name": deck.name,
            "title": deck.title,
            "width": round(deck.width / MM, 2),
            "height": round(deck.height / MM, 2),
            "safe": round(styles.get(deck.name, DeckStyle()).safe / MM, 2),
            "shape": deck.spec.shape,
            "output": deck.spec.output,
            "columns": [[column, deck.label(column)] for column in deck.columns],
            "roles": dict(deck.roles),
            "types": styles.get(deck.name, DeckStyle()).types,
            "cards": [
                {
                    "id": card.id,
                    "name": printed_value(deck, card, "name"),
                    "count": card.count,
                    "line": card.line,
                    "fields": dict(printed_cells(card)),
                    "faces": [
                        [piece.front.look, piece.back and piece.back.look]
                        for piece in drawn.get((deck.name, card.id), ())
                    ],
                }
                for card in deck.cards
            ],
            "file": deck.file.name,
        }
        for deck in game.decks.values()
    ]


def type_colours(resources: Resources, deck: Deck, layouts: DeckLayouts) -> list[tuple[str, str | None]]:
    """Pairs, not a mapping, because a browser reorders keys that look like numbers."""
    # The looks deal brighter colours than the plain layouts do.
    is_look, dealt = layouts.read(layouts.fronts[0]).is_look, CardColours(resources, deck)

    def colour(value: str) -> str | None:
        typed = Card("", "", 1, {deck.roles.get("type", "type"): value}, 0)
        with suppress(GameError):  # Drawing the cards reports it.
            return dealt.of_card(typed) if is_look else resources.palette.for_type(deck, value)
        return None

    types = dict.fromkeys(filter(None, (deck.value(card, "type") for card in deck.cards)))
    return [(value, colour(value)) for value in types]


def describe_printing(game: Game | None, options: BuildOptions, language: str | None) -> Json:
    """How the kit is being printed, and the other choices."""
    original = game and original_of(game)
    papers = {name: paper.name for name, paper in PAPERS.items()}
    chosen = next((name for name, paper in PAPERS.items() if paper == options.setup.paper), "")
    return {
        "paper": chosen,
        "papers": list((papers if chosen else {"": options.setup.paper.name} | papers).items()),
        "sides": options.setup.sides,
        "lowInk": options.low_ink,
        "language": language or "",
        "ownLanguage": original and original.spec.language,
        "languages": _languages(original) if original else [],
    }


def _languages(game: Game) -> list[str]:
    with suppress(GameError):  # Choosing the edition reports it.
        return languages_of(game)
    return []


def describe_findings(
    game: Game | None, findings: Sequence[Finding], about_decks: Iterable[Finding] = ()
) -> list[Json]:
    """Errors first. One that points at a card's row is pinned to that card, unless it is `about_decks`.

    A failed check points at the first row that it counted, which is seldom the row at fault.
    """
    unpinned = set(about_decks)
    rows: dict[object, tuple[str, str]] = {
        (deck.file, deck.sheet, card.line): (deck.name, card.id)
        for deck in (game.decks.values() if game and findings else ())
        for card in deck.cards
    }
    order = ("error", "warning", "note")
    return [
        {
            "rule": finding.rule,
            "severity": finding.severity,
            "message": finding.message,
            "hint": finding.hint,
            "place": _place(game, finding),
            "card": finding.card or (None if finding in unpinned else rows.get(_row(finding))),
        }
        for finding in sorted(dict.fromkeys(findings), key=lambda finding: order.index(finding.severity))
    ]


def _row(finding: Finding) -> object:
    return finding.file, finding.sheet, finding.line


def _place(game: Game | None, finding: Finding) -> str:
    if (file := finding.file) is None:
        return ""
    inside = game and file.is_relative_to(game.folder.root)
    name = file.relative_to(game.folder.root).as_posix() if game and inside else file.name
    return (
        name + (f"[{finding.sheet}]" if finding.sheet else "") + (f":{finding.line}" if finding.line else "")
    )
