"""Checks arguments, calls C and collects what it gives.

ctypes wraps an integer that is too big without a word, so every number passes `integer` first.
"""

import functools
import operator
from ctypes import byref, c_char, c_size_t
from decimal import Decimal
from typing import TYPE_CHECKING, Any, SupportsFloat, TypeVar

from . import _constants as k
from . import _types as c
from ._functions import Function
from ._functions import bare as bare
from ._functions import brief as brief
from ._functions import lib as lib
from ._functions import slow as slow
from .errors import Error, _from_struct
from .errors import code as code

if TYPE_CHECKING:
    from ctypes import _CData

T = TypeVar("T")
D = TypeVar("D", bound="_CData")

Bytes = bytes | bytearray | memoryview


def expect(value: object, kind: type[T], name: str) -> T:
    """The value, if it is of that class."""
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be a {kind.__name__}, not {type(value).__name__}")
    return value


def integer(value: int, name: str, bits: int = 32, least: int | None = None) -> int:
    """The value, if it fits a signed C integer and is not below `least`."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an int, not {type(value).__name__}") from None
    if number.bit_length() >= bits:
        raise Error(f"{name} is out of range")
    if least is not None and number < least:
        raise Error(f"{name} must be {least} or more, not {number}")
    return number


def hundredths(value: SupportsFloat, name: str) -> int:
    """A number of points, as C counts them."""
    if not isinstance(value, SupportsFloat):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    try:
        scaled = round(float(value) * 100)
    except (OverflowError, ValueError):
        raise Error(f"{name} is out of range") from None
    if scaled / 100 != float(value):
        raise Error(f"{name} must be a whole number of hundredths, not {value}")
    return integer(scaled, name)


def points(scaled: int, places: int = 2) -> Decimal:
    """Hundredths as a number, whatever the precision of the decimal context."""
    return Decimal(f"{scaled}e-{places}")


def flags(*choices: tuple[object, int]) -> int:
    """The flags whose conditions hold."""
    return sum(flag for wanted, flag in choices if wanted)


def text_in(text: str, name: str) -> tuple[bytes, int]:
    """A pointer and a length. A lone surrogate is left for C to refuse."""
    data = str.encode(expect(text, str, name), "utf-8", "surrogatepass")
    return data, len(data)


def bytes_in(data: Bytes, name: str) -> tuple[bytes, int]:
    """A pointer and a length, of bytes that nobody can change meanwhile."""
    if type(data) is not bytes:
        try:
            data = memoryview(data).tobytes()
        except TypeError:
            raise TypeError(f"{name} must be bytes, not {type(data).__name__}") from None
    return data, len(data)


def call(function: Function, *arguments: object) -> None:
    """Calls a function that can fail. A failure changes nothing, so it is asked why only then."""
    if function(*arguments, None):
        error = c.cr_error()
        if function(*arguments, byref(error)):
            raise _from_struct(error)


def out(kind: type[D], function: Function, *arguments: object) -> D:
    """Calls a function whose last output is a new handle, a struct or a number."""
    result = kind()
    if function(*arguments, byref(result), None):
        call(function, *arguments, byref(result))
    return result


@functools.cache
def _room(item: Any, capacity: int) -> tuple[Any, c_size_t]:
    """The class of an array, which is dear to make, and its length as an argument."""
    return item * capacity, c_size_t(capacity)


def array_out(item: Any, capacity: int, function: Function, arguments: tuple[object, ...]) -> Any:
    """Calls a function that fills an array, again if `capacity` was a poor guess."""
    array, room = _room(item, capacity)
    items, count = array(), c_size_t()
    if function(*arguments, items, room, byref(count), None):
        if count.value >= capacity:
            return array_out(item, 1 << count.value.bit_length(), function, arguments)
        call(function, *arguments, items, room, byref(count))
    return items[: count.value]


def bytes_out(function: Function, *arguments: object, capacity: int = 4096) -> bytes:
    """Calls a function that writes bytes."""
    data: bytes = array_out(c_char, capacity, function, arguments)
    return data


def text_out(function: Function, *arguments: object, capacity: int = k.MAX_MESSAGE_SIZE) -> str:
    """Calls a function that writes text."""
    data: bytes = array_out(c_char, capacity, function, arguments)
    return data.decode()
