"""Enumerations that are strings in Python and numbers in C."""

from collections.abc import Callable
from enum import Enum
from typing import Any, TypeVar

N = TypeVar("N", bound="Named")

_members: dict[tuple[type, int], Any] = {}
_namers: dict[type, Callable[[int], bytes | None]] = {}


class Named(str, Enum):
    """A member is its string; `code` is its value in C."""

    code: int

    def __new__(cls: type[N], text: str, code: int) -> N:
        member = str.__new__(cls, text)
        member._value_ = text
        member.code = code
        _members[cls, code] = member
        return member

    __str__ = str.__str__
    __format__ = str.__format__  # type: ignore[assignment]

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self._name_}"


def named_by(function: Callable[[int], bytes | None]) -> Callable[[type[N]], type[N]]:
    """Names the C function that knows the values which a later release adds."""

    def register(kind: type[N]) -> type[N]:
        _namers[kind] = function
        return kind

    return register


def member(kind: type[N], code: int) -> N:
    """The member with a code. One that only a later release of the library has is made up."""
    found: N | None = _members.get((kind, code))
    if found is None:
        name = _namers[kind](code) if kind in _namers else None
        text = name.decode() if name else f"unknown_{code}"
        found = str.__new__(kind, text)
        found._name_, found._value_, found.code = text.upper(), text, code
    return found


def member_unless(kind: type[N], code: int, none: int) -> N | None:
    """None for the code that stands for no member."""
    return None if code == none else member(kind, code)


def members(kind: type[N], flags: int) -> frozenset[N]:
    """The members whose bits are set."""
    return frozenset(
        member(kind, 1 << bit) for bit in range(flags.bit_length()) if flags >> bit & 1
    )
