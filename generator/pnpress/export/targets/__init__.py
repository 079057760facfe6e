"""The places that `export --to` can send a game. Each module here defines one, as its `TARGET`."""

import importlib
import pkgutil

from pnpress.export.target import Target

_FOUND: list[Target] = [
    importlib.import_module(f"{__name__}.{module.name}").TARGET for module in pkgutil.iter_modules(__path__)
]
TARGETS = {target.name: target for target in _FOUND}
"""Every target by name, in alphabetical order."""
