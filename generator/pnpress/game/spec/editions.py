"""The `editions` of game.yaml."""

from pydantic import Field

from pnpress.core.yaml.spec_base import Spec, Text


class EditionSpec(Spec):
    """The game in one more language."""

    title: Text | None = Field(None, description="The game's title, if it differs in this language.")
    translations: list[str] | str = Field(
        [], description="Spreadsheets with an `id` column, and a translated column for each original one."
    )
    labels: dict[Text, Text] = Field(
        {}, description="Titles, headings, types, keywords and other short texts, each to its translation."
    )
    files: dict[str, str] = Field(
        {}, description="Rules files, pictures of covers and layouts, each to the file that replaces it."
    )
    same: list[Text] = Field([], description="Columns, files and labels that need no translation.")
    reworded: list[Text] = Field(
        [], description="Card ids, files and labels whose numbers or placeholders rightly differ."
    )
