"""The `tables` and `formulas` of game.yaml."""

from pydantic import Field

from pnpress.core.yaml.spec_base import Spec, Text


class TableSpec(Spec):
    """Rows looked up by a key: a word, a number or a range such as 4..6."""

    title: Text | None = None
    key: str = Field(description="The column that rows are looked up by.")
    covers: Text | None = Field(
        None, description="Keys that must each have exactly one row: d6, 2d6, players, or a range."
    )
    rows: list[dict[str, Text]]


class FormulaSpec(Spec):
    """A lookup that is worked out from its keys."""

    title: Text | None = None
    keys: dict[str, Text | list[Text]] = Field(
        description="Each key's name, and its range or list of values."
    )
    value: Text | None = Field(None, description="The expression, where there is one result.")
    columns: dict[str, Text] = Field({}, description="Named expressions, where there are several.")
