"""How the attributes of a competition and its participants come from C and go there."""

import datetime
import itertools
from collections.abc import Callable
from ctypes import c_int32
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Generic, SupportsFloat, TypeVar

from . import _constants as k
from ._calls import code, expect, hundredths, integer, lib, out, points, text_in
from ._named import N, member, member_unless
from ._rating_values import Date, date_in, number_in
from .competition_enums import Sex, Title
from .errors import Error

T = TypeVar("T")
S = TypeVar("S")


@dataclass(frozen=True)
class Conversion(Generic[T, S]):
    """Reads a value of C as a T, and writes an S, given its name for messages."""

    read: Callable[[Any], T]
    write: Callable[[S, str], Any]


def codes_by_name(namer: Callable[[int], bytes | None]) -> dict[str, int]:
    """The values that a C function names, counted from 0."""
    names = itertools.takewhile(bool, map(namer, itertools.count()))
    return {name.decode(): value for value, name in enumerate(filter(None, names))}


def date_out(date: int) -> datetime.date | None:
    """None unless the day is known."""
    if date % 100 == 0 or date // 100 % 100 == 0:
        return None
    return datetime.date(date // 10000, date // 100 % 100, date % 100)


def round_in(number: int | None, name: str = "round") -> int:
    """C takes 0 for the default round, so a 0 from the caller must not pass for it."""
    return 0 if number is None else integer(number, name, least=1)


def short_text_in(text: str, name: str, capacity: int) -> bytes:
    """Text for an array in a struct, which ends at its first NUL."""
    data, size = text_in(text, name)
    if b"\0" in data or size >= capacity:
        raise Error(f"{name} must be at most {capacity - 1} bytes, with no NUL")
    return data


def _switch_in(value: bool, name: str) -> int:
    return int(expect(value, bool, name))


def _following_points_in(value: SupportsFloat | None, name: str) -> int:
    if value is None:
        return k.SETTING_AUTO
    return integer(hundredths(value, name), f"{name}, in hundredths,", least=0)


def _title_in(title: str | None, name: str) -> int:
    return out(c_int32, lib.cr_title_parse, *text_in("" if title is None else title, name)).value


def one_of(kind: type[N]) -> Conversion[N, str]:
    """A member of an enumeration."""
    return Conversion(lambda value: member(kind, value), lambda value, _: code(kind, value))


SWITCH = Conversion(bool, _switch_in)
NUMBER = Conversion[int, int](int, lambda value, name: integer(value, name, bits=64))
OPTIONAL_NUMBER = Conversion[int | None, int | None](lambda value: value or None, number_in)
OPTIONAL_ID = Conversion[int | None, int | None](
    lambda value: value or None, lambda value, name: number_in(value, name, bits=64)
)
POINTS = Conversion[Decimal, SupportsFloat](points, hundredths)
FOLLOWING_POINTS = Conversion[Decimal, SupportsFloat | None](points, _following_points_in)
DATE = Conversion[datetime.date | None, Date](date_out, lambda value, _: date_in(value))
YEAR = Conversion[int | None, int | None](
    lambda date: date // 10000 or None,
    lambda year, name: integer(10000 * number_in(year, name), name),
)
SEX = Conversion[Sex | None, str | None](
    lambda value: member_unless(Sex, value, k.SEX_UNKNOWN),
    lambda value, _: k.SEX_UNKNOWN if value is None else code(Sex, value),
)
TITLE = Conversion[Title | None, str | None](
    lambda value: member_unless(Title, value, k.TITLE_NONE), _title_in
)
FEDERATION = Conversion[str, str](bytes.decode, lambda value, name: short_text_in(value, name, 4))
