"""Buffers for the calls that are made for every position, with their arguments converted once.

A caller pops one off `SPARE` and appends it again, so that no two threads share one.
"""

import ctypes
import struct
from ctypes import byref, c_char, c_size_t, c_void_p
from typing import Any

from . import _constants as k
from . import _types as c
from ._calls import call, lib, out
from ._functions import Function, size
from ._library import IS_CPYTHON

_BYTES = k.MAX_MOVES * struct.calcsize("P")
_TEXT_CAPACITY = size(k.MAX_FEN_SIZE)


class Scratch:
    """Room for what C gives.

    Attributes:
        data: For a pointer to each legal move, or anything smaller.
        squares: Its first 64 bytes.
    """

    __slots__ = ("address", "data", "position", "setup", "setup_address", "squares")

    def __init__(self) -> None:
        self.data = (c_char * _BYTES).from_buffer((c_size_t * k.MAX_MOVES)())
        self.squares = (c_char * 64).from_buffer(self.data)
        self.address = byref(self.data)
        self.position = out(c.cr_position, lib.cr_position_new)
        self.setup = c.cr_setup()
        self.setup_address = byref(self.setup)


SPARE: list[Scratch] = []


def take() -> Scratch:
    """A spare one, or a new one."""
    try:
        return SPARE.pop()
    except IndexError:
        return Scratch()


def short_text(function: Function, *arguments: object) -> str:
    """Calls a `bare` function that writes no more text than a FEN."""
    scratch = take()
    if function(*arguments, scratch.address, _TEXT_CAPACITY, None, None):
        call(function, *arguments, scratch.address, _TEXT_CAPACITY, None)
    text: bytes = scratch.data.value
    SPARE.append(scratch)
    return text.decode()


def _make_list(*items: object) -> list[object]:
    return [*items]


# `call_with(LIST_MAKER, address, COUNTS[count], None)` lists the objects whose addresses stand in
# an array, in a third of the time that a loop takes. Where Python cannot do that, it is None.
call_with: Any = None
LIST_MAKER = c_void_p.from_param(id(_make_list))
COUNTS = [size(count) for count in range(k.MAX_MOVES + 1)]
if IS_CPYTHON and hasattr(ctypes.pythonapi, "PyObject_Vectorcall"):
    call_with = ctypes.pythonapi["PyObject_Vectorcall"]
    call_with.restype = ctypes.py_object
