"""The `documents` of game.yaml."""

from typing import Literal

from pydantic import Field

from pnpress.core.spec_base import Spec, Text


class SpaceSpec(Spec):
    """One space of a track."""

    label: Text
    note: Text = ""
    icon: str | None = None
    colour: str | None = None


class TrackSpec(Spec):
    """A run of spaces that cards or markers sit on."""

    title: Text = ""
    deck: str | None = Field(None, description="The deck whose pieces must fit the spaces.")
    size: Text | None = Field(
        None, description="The size of a space, such as 20x20mm, where no deck gives it."
    )
    spaces: list[SpaceSpec]


class AwardSpec(Spec):
    """An award, which gets a certificate for each possible recipient."""

    award: Text
    blurb: Text = ""
    most: Text = Field("1", description="The most who can receive it: a number or an expression.")
    recipients: Text = Field("", description="Who receives it, in words, where the number does not say.")
    icon: str = ""


class DocumentSpec(Spec):
    """One PDF of rules, a mat, a track or certificates."""

    title: Text | None = None
    subtitle: Text = ""
    template: str = Field(
        "reference", description="reference, certificates, track, guide, or a template file of the game's."
    )
    source: str | None = Field(None, description="A Markdown file; one named .md.jinja is a template of one.")
    styles: list[str] = Field([], description="The game's own CSS files, applied after the template's.")
    format: Literal["full", "half", "quarter", "card"] = "full"
    size: Text | None = Field(None, description="An exact size, such as 70x120mm, in place of the format's.")
    landscape: bool = False
    pages: int | None = Field(None, ge=1, le=200, description="The type shrinks until the text fits them.")
    columns: int | None = Field(None, ge=1, le=8, description="2 on a full page unless given; else 1.")
    type_size: Text | None = Field(None, description="The size tried first: 10pt, or 8pt on a card.")
    min_type_size: Text | None = Field(None, description="The floor: 8pt, or 6.5pt on a card.")
    double_sided: bool = Field(False, description="Even pages are printed on the backs of odd ones.")
    copies: Text | None = Field(None, description="A number or an expression; `players` for the card format.")
    trim_marks: bool = True
    tracks: list[TrackSpec] = Field([], description="For the `track` template.")
    awards: list[AwardSpec] | str = Field(
        [], description="A list, or the name of a table with these columns."
    )
    values: dict[str, Text | list[Text]] = Field({}, description="Wording and settings for the template.")
