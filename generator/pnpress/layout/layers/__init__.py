"""The kinds of layer, one to a file.

To add a kind, add a file here that sets `KIND` to a subclass of `Node`, and describe it in the manual. The
layout reader and the JSON schema find it, and the keys of its `Style`, through this registry.
"""

import pkgutil
from functools import cache
from importlib import import_module

from pnpress.layout.keys import Key
from pnpress.layout.nodes import Node


@cache
def kinds() -> dict[str, type[Node]]:
    """Each kind, by the key that makes a layer one of that kind. A file with no `KIND` is a helper."""
    modules = [import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__)]
    return {module.KIND.kind: module.KIND for module in modules if hasattr(module, "KIND")}


@cache
def all_keys() -> dict[str, Key]:
    """The keys of every kind's style."""
    return {name: key for kind in kinds().values() for name, key in kind.style_class.declared.items()}
