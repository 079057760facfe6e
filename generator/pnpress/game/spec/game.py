"""game.yaml, format 1, as the designer writes it."""

from typing import Annotated, Literal

from pydantic import Field, WithJsonSchema, field_validator

from pnpress.core.yaml.spec_base import Spec, Text, empty_if_bare
from pnpress.game.spec.box import BoxOrSwitch
from pnpress.game.spec.checks import AuditSpec, CheckSpec, DeviationSpec, SourceSpec
from pnpress.game.spec.decks import DeckSpec
from pnpress.game.spec.documents import DocumentSpec
from pnpress.game.spec.editions import EditionSpec
from pnpress.game.spec.playtest import PlaytestSpec
from pnpress.game.spec.tables import FormulaSpec, TableSpec
from pnpress.game.spec.theme import ThemeSpec


class ErratumSpec(Spec):
    """A point that the source leaves unclear, and the reading that the kit follows."""

    topic: Text
    problem: Text
    reading: Text


class GameSpec(Spec):
    """A game."""

    format: int = Field(description="The version of this file's format: 1.")
    conventions: Annotated[Literal["1", "2"], WithJsonSchema({"enum": [1, 2, "1", "2"]})] = Field(
        "1", description="With 2, decks are read as a lone spreadsheet is, and cells take the newer markup."
    )
    title: Text
    subtitle: Text = ""
    version: Text = ""
    language: str = "en"
    labels: dict[Text, Text] = Field({}, description="Labels that pnpress prints, each to your own wording.")
    editions: dict[str, EditionSpec] = Field({}, description="Other languages, by tag, such as de or pt-BR.")
    credits: Text = Field("", description="Whose game this is.")
    notice: Text = Field("", description="What a reader of the kit must know, such as that it is unofficial.")
    players: Text | None = Field(None, description="The player range, such as 2..5.")
    include: list[str] = Field([], description="More files of these keys, merged into this one.")
    theme: ThemeSpec = Field(default_factory=lambda: ThemeSpec.model_construct())
    decks: dict[str, DeckSpec] = Field({})
    other_sheets: list[Text] | None = Field(
        None,
        description="Sheets of the decks' files that are not printed. With this list, even an empty one, "
        "any other sheet that looks like cards and has no deck gets a warning.",
    )
    links: dict[str, str] = Field(
        {},
        description="Workbooks in this folder, each to the Google Sheet that `pnpress pull` copies it from.",
    )
    figures: dict[str, Text] = Field({}, description="Named numbers for cards, documents and checks.")
    tables: dict[str, TableSpec] = Field({})
    formulas: dict[str, FormulaSpec] = Field({})
    documents: dict[str, DocumentSpec] = Field({})
    box: BoxOrSwitch = Field(None, description="Makes tuck boxes part of the kit: true, or their keys.")
    sources: dict[str, SourceSpec] = Field({})
    checks: list[CheckSpec] = Field([])
    deviations: list[DeviationSpec] = Field([])
    audit: AuditSpec = Field(default_factory=lambda: AuditSpec.model_construct())
    errata: list[ErratumSpec] = Field([])
    playtest: PlaytestSpec = Field(default_factory=lambda: PlaytestSpec.model_construct())

    _other_sheets_if_bare = field_validator("other_sheets", mode="before")(empty_if_bare)
