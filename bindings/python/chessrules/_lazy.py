"""Loads the modules that few programs need when they are first used."""

import importlib
from collections.abc import Callable


def loader(package: dict[str, object], /, **modules: str) -> Callable[[str], object]:
    """A `__getattr__` for the package, given the module of each name."""

    def load(name: str) -> object:
        if name not in modules:
            raise AttributeError(f"module {__package__!r} has no attribute {name!r}")
        package[name] = getattr(importlib.import_module(f".{modules[name]}", __package__), name)
        return package[name]

    return load
