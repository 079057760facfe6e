"""The `sources`, `checks` and `deviations` of game.yaml."""

from typing import Annotated, Literal

from pydantic import Field, WithJsonSchema, field_validator

from pnpress.core.yaml.spec_base import Spec, Text, empty_if_bare


class SourceSpec(Spec):
    """A document that the game must agree with."""

    file: str = Field(description="Text, Markdown or PDF, beside game.yaml or in --sources DIR.")
    reading: Annotated[Literal["1", "2"], WithJsonSchema({"enum": [1, 2, "1", "2"]})] = Field(
        "1",
        description="How it is read afresh for `unchecked` and `harmless`. 2 also reads what it says of "
        "ranks, and a PDF's headings, lists and tables.",
    )
    unchecked: list[Text] | None = Field(
        None,
        description="Its counts of cards that you know no check reads. With this list, even an empty one, "
        "`check` warns of any other that the cards do not bear out.",
    )
    harmless: list[Text] | None = Field(
        None,
        description="Its words beside checked counts that you know to change nothing. With this list, even "
        "an empty one, `check` warns of any others, such as `+ 2 promos`.",
    )
    covers: list[Text] = Field(
        [], description="The decks whose every card it counts. `check` warns of any that no check counts."
    )
    names: list[Text] = Field(
        [], description="The cards that it names. `check` warns if it still names one that the game has lost."
    )
    lists: list[Text] = Field(
        [],
        description="The decks, or types as in `goods/Fish`, whose every card it names. `check` warns of any "
        "card of these that it does not name.",
    )
    quotes: list[Text] = Field(
        [], description="The cards whose text it repeats. `check` warns if the two come to differ."
    )

    _lists_if_bare = field_validator(
        "unchecked", "harmless", "covers", "names", "lists", "quotes", mode="before"
    )(empty_if_bare)


class CheckSpec(Spec):
    """Figures read from a source and compared with `equals`, or else an `assert` about the game alone."""

    name: Text
    source: str | None = Field(None, description="One of `sources`; not needed where there is only one.")
    find: Text | None = Field(None, description="A locator, such as `{n} Fish cards`.")
    row: Text | None = Field(None, description="A locator that must start a line, as a table's row does.")
    after: Text | None = Field(None, description="Look only after these words.")
    before: Text | None = Field(None, description="Look only before these words.")
    read: Literal["one", "each", "count"] = Field(
        "one", description="One set of figures that all matches agree on, each match in turn, or their count."
    )
    equals: Text | list[Text] | None = Field(
        None, description="The game's value, as an expression; a list where the locator reads several."
    )
    for_: dict[str, Text | list[Text]] = Field(
        {}, description="Names, each with a range, a list or an expression. Every combination is checked."
    )
    assert_: Text | None = Field(None, description="An expression that must be true.")


class DeviationSpec(Spec):
    """A known difference, which is reported but does not fail for as long as it holds."""

    check: Text
    for_: dict[str, Text] = Field({}, description="The case that it applies to, in a check with `for`.")
    expected: Text = Field(description="The source's figure, or the right side of an assertion.")
    actual: Text = Field(description="The game's figure, or the left side of an assertion.")
    reason: Text


class AuditSpec(Spec):
    """Checks of the words in a kit and its rulebook. Each is off unless it is asked for."""

    typed_numbers: bool = Field(
        False, description="Warn of a number typed into a rules sheet or a card in place of a figure or stat."
    )
    meant: list[Text] = Field(
        [], description="Phrases whose numbers are typed on purpose, such as `2 sides`."
    )
    qualified_counts: bool = Field(
        False,
        description="Warn where words such as `x 2` or `per player` stand beside a count that is checked.",
    )
    loose_wording: bool = Field(
        False,
        description="Warn of cards that a rulebook adds without a plain count, unless they are `harmless`.",
    )
    stated_cards: bool = Field(
        False, description="Each card whose `origin` is `stated` must be named in one of the sources."
    )
