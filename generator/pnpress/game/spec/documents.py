"""The `documents` of game.yaml."""

from typing import Literal

from pydantic import Field

from pnpress.core.yaml.spec_base import Spec, Text

BOOKLET_ENDING = "-booklet"
"""Added to a booklet's name, for the file that is printed and folded."""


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


class PadRowSpec(Spec):
    """One row of a score pad."""

    label: Text
    note: Text = ""
    icon: str | None = None
    colour: str | None = None
    boxes: int = Field(default=0, ge=0, le=40, description="Boxes to tick in each cell, in place of a blank.")
    total: bool = Field(default=False, description="The row is set off as a sum.")


class PadSpec(Spec):
    """A score pad or a record sheet: a ruled table to write in."""

    rows: list[Text | PadRowSpec] | Text = Field(description="The rows, or a number of rounds.")
    columns: list[Text] | Text = Field("players", description="The headings, or a number of blank ones.")
    blanks: list[Text] = Field([], description="Lines to fill in above the table, such as Date.")


class DocumentSpec(Spec):
    """One PDF of rules, a score pad, a mat, a track or certificates."""

    title: Text | None = None
    subtitle: Text = ""
    template: str = Field(
        "reference",
        description="reference, rulebook, score-pad, certificates, track, guide, or your own file.",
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
    booklet: bool = Field(False, description="Also writes NAME-booklet.pdf, to print on both sides and fold.")
    cover: str | list[str] | None = Field(
        None, description="A rulebook's cover: a picture, or cards as deck/id."
    )
    back_cover: str | None = Field(None, description="A Markdown file for the back of a rulebook.")
    pad: PadSpec | None = Field(None, description="For the `score-pad` template.")
    copies: Text | None = Field(None, description="A number or an expression; `players` for the card format.")
    trim_marks: bool = True
    tracks: list[TrackSpec] = Field([], description="For the `track` template.")
    awards: list[AwardSpec] | str = Field(
        [], description="A list, or the name of a table with these columns."
    )
    values: dict[str, Text | list[Text]] = Field({}, description="Wording and settings for the template.")
