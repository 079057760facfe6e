"""The edits that the page can ask for."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

_Move = Annotated[float, Field(ge=-2000, le=2000, allow_inf_nan=False)]


class Target(BaseModel):
    """One side of one card. A deck or card that is not there gives way to the first."""

    deck: str = ""
    card: str = ""
    side: Literal["front", "back"] = "front"


class Edit(Target):
    action: Literal[
        "set",
        "place",
        "add",
        "duplicate",
        "remove",
        "free",
        "hide",
        "reorder",
        "colour",
        "type",
        "font",
        "undo",
        "redo",
    ]
    stamp: str
    """Of the files as the page last showed them."""
    keys: tuple[str, ...] = ()
    """The layer; for `add`, the set of layers."""
    values: dict[str, str | None] = {}
    moves: tuple[_Move, _Move, _Move, _Move] = (0, 0, 0, 0)
    """How far the left, top, right and bottom edges move, in mm."""
    kind: str = ""
    name: str = ""
    value: str = ""
    after: str | None = None
    hidden: bool = True
    position: int = 0
