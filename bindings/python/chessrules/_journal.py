"""Pickling and equality for C objects that can be built but not read back."""

from typing import Any, TypeVar

J = TypeVar("J", bound="Journaled")

Step = tuple[str, dict[str, Any]]


class Journaled:
    """Keeps the calls that built it, with `__init__` first; making them again rebuilds it."""

    __slots__ = ("__weakref__", "_journal")
    _journal: list[Step]

    def _note(self, method: str, **arguments: object) -> None:
        self._journal.append((method, arguments))

    def copy(self: J) -> J:
        """An independent copy."""
        clone = type(self).__new__(type(self))
        clone._journal = self._journal.copy()
        return clone

    def __copy__(self: J) -> J:
        return self.copy()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            return NotImplemented
        return self._journal == other._journal

    def __getstate__(self) -> list[Step]:
        return self._journal

    def __setstate__(self, journal: list[Step]) -> None:
        for method, arguments in journal:
            getattr(self, method)(**arguments)
