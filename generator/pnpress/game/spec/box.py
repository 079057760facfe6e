"""The `box` of game.yaml."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from pnpress.core.units import MM, parse_length
from pnpress.core.yaml.spec_base import Spec, Text

BOXES_NAME = "tuck-boxes"
THINNEST_FILM, THICKEST_FILM = 10, 500
_THINNEST, _THICKEST = 0.05, 5


def parse_thickness(text: str) -> float:
    """One card's thickness, in points. Raises ValueError, with a message for the user."""
    if not _THINNEST * MM <= (points := parse_length(text)) <= _THICKEST * MM:
        raise ValueError(f"one card is from {_THINNEST} to {_THICKEST} mm thick, such as 0.3")
    return points


def _thickness(text: str) -> str:
    parse_thickness(text)
    return text


class BoxSpec(Spec):
    """The tuck boxes for the game's cards."""

    title: Text = Field("", description="In place of the game's title.")
    subtitle: Text | None = Field(None, description="In place of the game's subtitle.")
    art: str | None = Field(None, description="A picture that covers the front, from this folder.")
    title_on_art: bool = Field(True, description="Turn this off for art that has a title of its own.")
    in_kit: bool = Field(True, description="Whether `build` writes tuck-boxes.pdf.")
    decks: list[Text] = Field([], description="The decks to box; every card deck unless given.")
    per_deck: bool = Field(False, description="Give each deck a box of its own.")
    thickness: Annotated[Text, AfterValidator(_thickness)] | None = Field(
        None, description="One unsleeved card, in mm: 0.32 unless given."
    )
    sleeves: bool = False
    sleeve_microns: int | None = Field(
        None, ge=THINNEST_FILM, le=THICKEST_FILM, description="The sleeves' film; implies `sleeves`."
    )


def _switch_as_keys(box: object) -> object:
    """`box: true` asks for a box with every key at its default."""
    return {"true": {}, "false": None}.get(str(box).lower(), box) if isinstance(box, str | bool) else box


BoxOrSwitch = Annotated[
    BoxSpec | None, BeforeValidator(_switch_as_keys, json_schema_input_type=BoxSpec | bool | None)
]
