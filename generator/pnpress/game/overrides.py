"""The choices made on the command line, which beat both game.yaml and the evidence."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import get_args

from pnpress.core import assets
from pnpress.core.findings import CannotRunError, Rule, suggest
from pnpress.core.names import column_key
from pnpress.game.spec.decks import HEADER_ROWS, SEPARATOR, SEPARATOR_HINT, DeckSpec, MarkupName, RowKind

BAD_CHOICE = Rule(
    "bad-choice", "error", "An option for reading a spreadsheet has a value that it does not take."
)


@dataclass(frozen=True, slots=True)
class Overrides:
    """The command line's choices about how to read a game.

    Each field is a keyword of `pnpress.load`. A `header` or `pieces` value may start with `SHEET=`.
    """

    columns: Mapping[str, str] = field(default_factory=dict)
    ignore: Sequence[str] = ()
    keep: Sequence[str] = ()
    overflow: str | None = None
    layout: str | None = None
    size: str | None = None
    sheets: Sequence[str] = ()
    header: Sequence[str] = ()
    pieces: Sequence[str] = ()
    split: bool | None = None
    markup: Sequence[str] = ()
    pictures: str | None = None
    skip_rows: Sequence[str] = ()
    keep_rows: Sequence[str] = ()
    encoding: str | None = None
    separator: str | None = None
    private: bool = False
    rename: Sequence[tuple[str, str]] = ()

    def __post_init__(self) -> None:
        for option, given, valid in (
            ("markup", self.markup, (*get_args(MarkupName), "none")),
            ("skip-rows", self.skip_rows, get_args(RowKind)),
            ("keep-rows", self.keep_rows, get_args(RowKind)),
            ("pieces", [each.rpartition("=")[2] for each in self.pieces], ("cards", "tokens", "tiles")),
        ):
            if wrong := next((each for each in given if each not in valid), None):
                raise CannotRunError(
                    BAD_CHOICE.at(None, f"`--{option}` has no `{wrong}`", suggest(wrong, valid))
                )
        for choice in self.header:
            if not HEADER_ROWS.fullmatch(choice.rpartition("=")[2]):
                hint = "give a row's number, or two as in 1-2, or left, blocks, counts or none"
                raise CannotRunError(BAD_CHOICE.at(None, f"`{choice}` is not a header's place", hint))
        if self.separator is not None and not SEPARATOR.fullmatch(self.separator):
            raise CannotRunError(
                BAD_CHOICE.at(None, f"`{self.separator}` cannot separate cells", SEPARATOR_HINT)
            )

    @property
    def sheets_named(self) -> list[str]:
        scoped = (choice.rpartition("=")[0] for choice in (*self.header, *self.pieces))
        return [*self.sheets, *filter(None, scoped)]

    def header_of(self, sheet: str | None) -> str | None:
        return _for_sheet(self.header, sheet)

    def pieces_of(self, sheet: str | None) -> str | None:
        return _for_sheet(self.pieces, sheet)

    def for_sheet(self, spec: DeckSpec, sheet: str | None) -> DeckSpec:
        """`spec` with the choices that are needed before its columns are known."""
        changes = {
            "header": self.header_of(sheet),
            "pictures": self.pictures,
            "skip_rows": [*(kind for kind in spec.skip_rows if kind not in self.keep_rows), *self.skip_rows],
            "keep_rows": [*(kind for kind in spec.keep_rows if kind not in self.skip_rows), *self.keep_rows],
            "markup": [name for name in self.markup if name != "none"] if self.markup else None,
        }
        return spec.model_copy(update={key: value for key, value in changes.items() if value is not None})

    def applied_to(self, spec: DeckSpec, headers: Collection[str]) -> DeckSpec:
        """A choice of column reaches the decks that have it; a size reaches cards, and a look tokens too."""
        chosen = {role: name for role, name in self.columns.items() if column_key(name) in {*headers, "none"}}
        changes = {
            "columns": {**spec.columns, **chosen},
            "ignore": [*spec.ignore, *(name for name in self.ignore if column_key(name) in headers)],
            "keep": [*spec.keep, *(name for name in self.keep if column_key(name) in headers)],
            "overflow": self.overflow,
            "encoding": self.encoding,
            "separator": self.separator,
            "private": self.private,
        }
        if spec.output == "cards":
            changes |= {"layout": self.layout, "size": self.size}
        elif _is_look(self.layout) and _is_look(spec.layout):
            changes["layout"] = self.layout
        return spec.model_copy(update={key: value for key, value in changes.items() if value})


def _is_look(layout: str | None) -> bool:
    """Whether it is a bundled layout that has tokens of its own."""
    return layout in {path.parent.name for path in assets.TEMPLATES.glob("layouts/*/token.yaml")}


def _for_sheet(choices: Sequence[str], sheet: str | None) -> str | None:
    """The value given for this sheet, or else the one given for all."""
    values = {column_key(name): value for name, _, value in (choice.rpartition("=") for choice in choices)}
    return values.get(column_key(sheet or ""), values.get(""))
