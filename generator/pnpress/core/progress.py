"""How long work says where it has got to, without knowing who is listening."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with the name of a step, the units done and the units in all, which is 0 if they are uncounted."""


def silent(step: str, done: int, total: int) -> None:
    """The `Progress` that tells no one."""
