"""A game as the later stages see it: read, validated and frozen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pnpress.core.findings import Finding, Place
from pnpress.core.folder import Folder
from pnpress.game.reading.decisions import Decision
from pnpress.game.spec.decks import DeckSpec
from pnpress.game.spec.game import GameSpec

_PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".svg", ".webp")
ROLES = ("id", "name", "type", "text", "flavour", "cost", "art", "count", "back")


class Title(NamedTuple):
    """Where the title of a card's text comes from, as `Passive name` gives that of `Passive text`."""

    column: str
    kind: str
    """What is printed before it, such as `Passive`. It may be blank."""


@dataclass(frozen=True, slots=True)
class Card:
    """One design. `fields` has every column as text, under the lower-case name that the file gives it."""

    id: str
    name: str
    count: int
    fields: Mapping[str, str]
    line: int
    marked: Mapping[str, str] = field(default_factory=dict)
    """The cells that have styling of their own, with it written as markup. Cards print these."""


@dataclass(frozen=True, slots=True)
class Deck:
    name: str
    title: str
    spec: DeckSpec
    file: Path
    sheet: str | None
    width: float
    """In points, with `landscape` applied."""
    height: float
    cards: tuple[Card, ...]
    columns: Mapping[str, str]
    """Each column's lower-case name, to its header as typed."""
    roles: Mapping[str, str]
    """Those of `ROLES` that the deck has, each to the column that holds it."""
    stats: tuple[str, ...]
    """Short columns with no role, which a general layout shows as labelled stats."""
    extras: tuple[str, ...]
    """Long columns with no role, which a general layout prints after the text."""
    left_off: Mapping[str, str] = field(default_factory=dict)
    """The remaining columns, each with the reason. They are still in `fields`."""
    translations: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """Each column that translates another, to that other column and its own language's tag."""
    decisions: tuple[Decision, ...] = ()
    """How the deck was read, and why. Only the newer reading records this."""
    icon_columns: tuple[str, ...] = ()
    """Columns whose cells name pictures that print as icons."""
    more_text: tuple[str, ...] = ()
    """The extras that only carry on the text, and so print without their headers."""
    sparse: tuple[str, ...] = ()
    """The stats that the looks do not print where they are 0."""
    titles: Mapping[str, Title] = field(default_factory=dict)
    """Each column of text that prints under a title from another column, and not under its header."""
    labels: Mapping[str, str] = field(default_factory=dict)
    """Each column whose heading the `headings` markup has tidied, to that heading."""
    unsaid: Mapping[str, str] = field(default_factory=dict)
    """Each stat or extra of a crowded deck, with the value that the looks do not print: 0 or No."""
    emoji_column: str | None = None
    """The stat, if any, that the looks draw as the cards' pictures."""
    has_long_backs: bool = False
    """Whether the looks give the words of a `back` cell the whole back."""
    has_special_cards: bool = False
    """Whether the looks give a card with no figure, among numbered ones, its name and its initials."""

    @property
    def total(self) -> int:
        return sum(card.count for card in self.cards)

    @property
    def title_columns(self) -> tuple[str, ...]:
        """The columns that print as the `titles` of others."""
        return tuple(each.column for each in self.titles.values())

    def column_of(self, name: str) -> str:
        """The column that a role or a column's name means. Newer decks give no role to one left off."""
        if name in self.roles:
            return self.roles[name]
        return "" if self.decisions and name in ROLES and self.is_spoken_for(name) else name

    def is_spoken_for(self, column: str) -> bool:
        """Whether a column that is called as a role must not fall into it, since it has another use.

        A German `Art` column holds types, a `Text` column may hold the names, and `Name` those of files.
        """
        if column in self.left_off:
            return True
        if column == "art" and column in self.columns:
            in_other_roles = (each for role, each in self.roles.items() if role != column)
            return column in (*self.stats, *self.extras, *in_other_roles)
        if column == "name" == self.roles.get("art") and column not in self.roles:
            return any(card.fields[column].lower().endswith(_PICTURE_ENDINGS) for card in self.cards[:1])
        if column == "flavour":
            return column in self.more_text
        return column == "text" and self.roles.get("name") == column

    def value(self, card: Card, name: str) -> str:
        """A card's cell by role or by column; blank where the deck has neither."""
        return card.fields.get(self.column_of(name), "")

    def public_fields(self, card: Card) -> Mapping[str, str]:
        """The cells that a kit may record: all of them, unless the deck is `private`."""
        if not self.spec.private:
            return card.fields
        return {column: cell for column, cell in card.fields.items() if column not in self.left_off}

    def label(self, column: str) -> str:
        """A column's header as a card shows it: `casting_time` is `Casting time`."""
        header = " ".join(self.labels.get(column, self.columns[column]).replace("_", " ").split())
        return header[:1].upper() + header[1:]

    def place(self, card: Card, column: str | None = None) -> Place:
        return Place(self.file, card.line, column and self.roles.get(column, column), self.sheet)


@dataclass(frozen=True, slots=True)
class Game:
    name: str
    """The folder's or the spreadsheet's name."""
    folder: Folder
    file: Path
    """game.yaml, or the lone spreadsheet."""
    spec: GameSpec
    decks: Mapping[str, Deck]
    place: Callable[..., Place]
    """Where a key of game.yaml is written, as in `place("checks", 2, "find")`; failing that, its parent."""
    findings: tuple[Finding, ...]
    """Warnings and notes from reading."""
    left_off: Mapping[str, str] = field(default_factory=dict)
    """The sheets of a lone workbook that are not decks, each with the reason."""
    modern: bool = False
    """Whether the newer readings, markup and looks apply: to a lone spreadsheet, or with `conventions: 2`."""

    decisions: tuple[Decision, ...] = ()
    """Which sheets of a lone workbook became decks, and of what kind."""

    @property
    def title(self) -> str:
        return self.spec.title
