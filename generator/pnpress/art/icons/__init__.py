"""Icons by name: the game's own, the sets that it adds, and the built-in libraries.

Others use `Icons`, and `credits_owed` for the lines that a kit must print.
"""

from pnpress.art.icons.catalogue import Icons
from pnpress.art.icons.credits import credits_owed

__all__ = ["Icons", "credits_owed"]
