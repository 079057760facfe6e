"""The things in a game that a rulebook might count: its decks, and the cards that share a value."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from pnpress.checks.drafting.words import Words
from pnpress.expr.values import normalise

TYPE, KIND, NAME, OTHER = range(4)


@dataclass(frozen=True)
class Value:
    """What some cards have in one column."""

    column: str
    """As an expression names it."""
    header: str
    """As the deck does."""
    text: str
    words: Words
    rank: int
    """How odd a column it is to count by, from `TYPE` to `OTHER`."""
    is_absent: bool = False
    """No card has it yet, so a filter would refuse it as a misspelling."""
    has_a_twin: bool = False
    """Its column has both 2 and +2, which a plain filter takes as equal."""

    @property
    def as_filter(self) -> str:
        if not self.has_a_twin:
            return self.text
        return f"!==={self.text[2:]}" if self.is_negated else f"=={self.text}"

    def negated(self) -> "Value":
        """What all the other cards have."""
        return replace(self, text=f"!={self.text}")

    @property
    def is_negated(self) -> bool:
        return self.text.startswith("!=")


@dataclass(frozen=True)
class Subject:
    """The cards of some decks that have one of the values in each of some columns."""

    decks: tuple[str, ...]
    values: tuple[Value, ...] = ()
    per: str | None = None
    """A column, where the count holds for each of its values."""
    is_of_designs: bool = False
    """Each design counts once, however many copies it has."""
    is_by_elimination: bool = field(default=False, compare=False)
    """The rulebook's name for these cards is not in the data, but they are all that its list leaves."""
    near_name: str = field(default="", compare=False)
    """The data's name for these cards, if the rulebook's is only like it."""

    @property
    def filters(self) -> frozenset[tuple[str, str]]:
        return frozenset((value.column, value.text) for value in self.values)

    def expression(self, function: str = "count") -> str:
        if self.values and (absent := self.values[-1]).is_absent:
            cards = replace(self, values=self.values[:-1]).expression("cards")
            test = f"each.{normalise(absent.column)} == {quoted(absent.text)}"
            return f"sum(each.count for each in {cards} if {test})"
        filters = self.arguments()
        filters += f", {as_name(self.per)}=each" if self.per else ""
        if len(self.decks) > 3:
            return f"sum({function}(each{filters}) for each in [{', '.join(map(as_name, self.decks))}])"
        return " + ".join(f"{function}({as_name(deck)}{filters})" for deck in self.decks)

    def groups(self) -> str:
        """The expression for the values of the column that the count is shared out by."""
        return f"values({as_name(self.decks[0])}, {quoted(str(self.per))}{self.arguments()})"

    def arguments(self) -> str:
        """Its filters, as they follow the deck in a call."""
        columns: dict[str, list[str]] = defaultdict(list)
        for value in self.values:
            columns[value.column].append(quoted(value.as_filter))
        return "".join(
            f", {as_name(column)}={texts[0] if len(texts) == 1 else '[' + ', '.join(texts) + ']'}"
            for column, texts in columns.items()
        )


@dataclass(frozen=True)
class Match:
    subject: Subject
    unexplained: Words = ()
    """The label's words that name nothing in the game, and so may pick out only some of these cards."""
    names_deck: int = 0
    """How many of the deck's name, title, sheet and file the label has."""
    is_respelt: bool = False
    """A word of the label was taken as another spelling of one in the data."""

    @property
    def is_by_an_odd_column(self) -> bool:
        return any(value.rank == OTHER for value in self.subject.values)

    @property
    def names_a_card(self) -> bool:
        return any(value.rank >= NAME for value in self.subject.values)


def together(parts: list[Subject]) -> Subject | None:
    """One subject for several, if they are whole decks or differ in one column alone."""
    if len(parts) == 1:
        return parts[0]
    if not any(part.values for part in parts):
        return Subject(tuple(dict.fromkeys(deck for part in parts for deck in part.decks)))
    shared = set.intersection(*(set(part.values) for part in parts))
    own = [{value.column for value in part.values if value not in shared} for part in parts]
    is_one_column = len(own[0]) == 1 and all(each == own[0] for each in own)
    if not is_one_column or len({part.decks for part in parts}) > 1:
        return None
    return Subject(parts[0].decks, tuple(dict.fromkeys(value for part in parts for value in part.values)))


def as_name(name: str) -> str:
    name = normalise(name)
    return name if name.isidentifier() else f"`{name}`"


def quoted(text: str) -> str:
    return f"'{text}'" if '"' in text else f'"{text}"'
