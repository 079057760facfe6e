"""How a game's boxes are to be made: what game.yaml says, which the command line may then change."""

from dataclasses import dataclass
from pathlib import Path

from pnpress.core.findings import GameError, Rule, suggest
from pnpress.core.units import MM
from pnpress.game.model import Game
from pnpress.game.spec.box import BoxSpec, parse_thickness
from pnpress.kit.boxes.packing import DEFAULT_FILM, DEFAULT_THICKNESS, Stock
from pnpress.sheets.setup import SheetSetup

BAD_BOX = Rule("bad-box", "error", "The `box` of game.yaml names a deck that the game does not have.")


@dataclass(frozen=True, slots=True)
class BoxOptions:
    setup: SheetSetup
    stock: Stock
    decks: tuple[str, ...]
    per_deck: bool
    low_ink: bool
    title: str
    subtitle: str
    art: Path | None
    title_on_art: bool


def box_options(
    game: Game, setup: SheetSetup, *, low_ink: bool, art: Path | None = None, **changes: object
) -> BoxOptions:
    """`changes` are keys of `box`, to the values that replace the game's. `art` may lie anywhere."""
    own = game.spec.box or BoxSpec.model_validate({})
    for index, name in enumerate(() if "decks" in changes else own.decks):
        if name not in game.decks:
            place = game.place("box", "decks", index)
            raise GameError(BAD_BOX.at(place, f"there is no deck `{name}`", suggest(name, game.decks)))
    spec = own.model_copy(update=changes)
    film = spec.sleeve_microns * MM / 1000 if spec.sleeve_microns else DEFAULT_FILM if spec.sleeves else None
    return BoxOptions(
        setup,
        Stock(parse_thickness(spec.thickness) if spec.thickness else DEFAULT_THICKNESS, film),
        tuple(spec.decks),
        spec.per_deck,
        low_ink,
        spec.title or game.title,
        game.spec.subtitle if spec.subtitle is None else spec.subtitle,
        art or (game.folder.find(spec.art, game.place("box", "art")) if spec.art else None),
        spec.title_on_art,
    )
