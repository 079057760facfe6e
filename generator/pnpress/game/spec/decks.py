"""The `decks` of game.yaml."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from pnpress.core.yaml.spec_base import Spec, Text

SEPARATOR = re.compile(r'tab|[^\w\s"\x00-\x1f]')
SEPARATOR_HINT = 'give one sign, such as ";", or the word tab'
HEADER_ROWS = re.compile(r"^(none|left|blocks|counts|[1-9][0-9]{0,6}(-[1-9][0-9]{0,6})?)$")
MarkupName = Literal[
    "styles",
    "html",
    "bbcode",
    "latex",
    "typst",
    "formulas",
    "commands",
    "hashes",
    "escapes",
    "bars",
    "underscores",
    "braces",
    "symbols",
    "tags",
    "checkboxes",
    "cardmaker",
    "rpg-cards",
    "unbroken",
    "ditto",
    "nones",
    "ties",
    "zeros",
    "titles",
    "headings",
    "series",
    "wrapped",
    "commas",
    "joined",
    "decimals",
    "fractions",
    "nulls",
    "dashes",
    "ticks",
    "semicolons",
    "paths",
    "long-codes",
    "crowded",
    "blanks",
    "emoji",
    "slashes",
    "markdown",
    "long-backs",
    "garbled",
    "joined-names",
    "specials",
    "apostrophes",
    "records",
    "pairs",
    "codes",
    "humps",
    "long-flavour",
    "strip",
    "auto",
]
RowKind = Literal[
    "unfinished",
    "commented",
    "struck",
    "off",
    "removed",
    "hidden",
    "lone",
    "unnamed",
    "merged",
    "continued",
    "overlong",
    "totals",
    "units",
    "uncounted",
    "countless",
    "footer",
    "pictureless",
    "short",
    "misquoted",
    "repeated",
    "backs",
    "apart",
]


class TypeSpec(Spec):
    """A value of a deck's `type` column."""

    colour: str | None = None
    icon: str | None = None
    layout: str | None = Field(None, description="A layout for this type alone.")


def _list_as_mapping(types: object) -> object:
    is_names = isinstance(types, list) and all(isinstance(name, str) for name in types)
    return {name: {} for name in types} if isinstance(types, list) and is_names else types


_Types = Annotated[
    dict[str, TypeSpec],
    BeforeValidator(_list_as_mapping, json_schema_input_type=dict[str, TypeSpec | None] | list[Text]),
]


def _separator(sign: str) -> str:
    if not SEPARATOR.fullmatch(sign):
        raise ValueError(SEPARATOR_HINT)
    return sign


def _header_rows(value: str) -> str:
    if not HEADER_ROWS.fullmatch(value):
        raise ValueError("give a row's number, or two as in 1-2, or left, blocks, counts or none")
    return value


class DeckSpec(Spec):
    """Cards, tokens or tiles of one size."""

    file: str = Field(description="A CSV, TSV, XLSX, ODS, JSON or YAML file, from this folder.")
    sheet: Text | None = Field(None, description="The sheet of a workbook.")
    path: str | None = Field(None, description="The dotted path to the list in a JSON or YAML file.")
    encoding: Text | None = Field(None, description="The encoding of a text file that is not UTF-8.")
    separator: Annotated[Text, AfterValidator(_separator)] | None = Field(
        None, description="The sign between the cells of a CSV file, or `tab`."
    )
    header: Annotated[Text, AfterValidator(_header_rows)] | None = Field(
        None, description="The header's row; or two rows, as in 1-2; or `left`, `blocks`, `counts` or `none`."
    )
    rename: dict[str, Text] = Field({}, description="Headers, each to the one that is read in its place.")
    list_: Text | None = Field(None, description="The one column to read, where each is a list of cards.")
    title: Text | None = None
    layout: str = Field("classic", description="A bundled layout's name, or a layout file.")
    back: str = Field("back", description="The layout of the backs, or `none`.")
    size: Text = Field("poker", description="A standard size's name, or such as 50x70mm.")
    landscape: bool = False
    shape: Literal["rectangle", "round", "hexagon"] = "rectangle"
    poster: bool = Field(
        False, description="Print a piece that is larger than the paper over several sheets."
    )
    output: str = Field("cards", description="The PDF that it is printed in, such as tokens or tiles.")
    columns: dict[str, Text] = Field(
        {}, description="Roles (name, text, count...) to the columns that hold them."
    )
    ignore: list[Text] = Field([], description="Columns to leave off the cards.")
    keep: list[Text] = Field([], description="Columns to show that would be left off, such as status.")
    private: bool = Field(False, description="Keep the columns that are left off out of manifest.json.")
    skip_rows: list[RowKind] = Field([], description="Kinds of row that are not cards, such as struck.")
    keep_rows: list[RowKind] = Field([], description="Kinds of row that are cards, such as lone.")
    markup: list[MarkupName] | None = Field(None, description="The markup that the cells use, such as html.")
    pictures: str | None = Field(None, description="The folder that holds the art.")
    types: _Types = Field({}, description="The only values that `type` may take.")
    allowed: dict[str, list[Text]] = Field({}, description="Columns, and the only values that they may take.")
    required: list[Text] = Field([], description="Ids of cards that the deck must have.")
    overflow: Literal["error", "continue"] = "error"
    close_gaps: bool = Field(False, description="In the looks, a blank cost or stat leaves no empty place.")
    mix: str | None = Field(None, description="A column whose values are spread evenly over the sheets.")
    revision: bool = Field(False, description="Print a revision code in each card's footer.")
