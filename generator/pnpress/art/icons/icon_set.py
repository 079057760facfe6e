"""What every set of icons offers."""

from abc import ABC, abstractmethod
from collections.abc import Collection

from pnpress.art.pictures import Art
from pnpress.expr.values import normalise


def icon_key(name: str) -> str:
    """`Fire Ball` and `fire_ball` are both `fire-ball`."""
    return normalise(name).replace("_", "-")


class IconSet(ABC):
    """A named collection of icons.

    `prefix` picks the set, as in `mdi/sword`. A set reads nothing until it is asked.
    """

    prefix: str

    @property
    @abstractmethod
    def names(self) -> Collection[str]:
        """Each as `icon_key` spells it."""

    @abstractmethod
    def read(self, name: str) -> Art:
        """The icon with one of `names`."""

    def needs_prefix(self, name: str) -> bool:
        """Whether the name alone would be a surprising way to ask for this icon."""
        return False

    def keywords(self, name: str) -> str:
        """More words that a search finds the icon by."""
        return ""
