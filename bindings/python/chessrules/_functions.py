"""The C functions, typed.

No two threads may use one C object at once. A call through `lib` keeps the GIL, so it is atomic. A
call through `slow` releases it, so what it changes must be private or behind a `Guard`, and what it
reads must be that or immutable.

Converting arguments is half the cost of a call. `bare` is `lib` without that, for the calls that
are made for every move or every game: give it only handles, bytes, None, `byref` and ctypes values.
"""

import ctypes
import sys
import threading
from _ctypes import CFuncPtr
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from . import _library
from ._prototypes import PROTOTYPES

Function = Callable[..., Any]

HAS_GIL = getattr(sys, "_is_gil_enabled", lambda: True)()
_stand_in_for_gil = threading.RLock()


def _atomic(function: Function) -> Function:
    def locked(*arguments: object) -> Any:
        with _stand_in_for_gil:
            return function(*arguments)

    return function if HAS_GIL else locked


class _IntFunction(CFuncPtr):
    """With no result type, ctypes hands back a C int as it is, which saves a fifth of a call."""

    _flags_ = ctypes.PyDLL._func_flags_


def _declare(library: ctypes.CDLL, name: str) -> Function:
    function = library[name]
    function.restype, *arguments = PROTOTYPES[name]
    function.argtypes = arguments
    return function


def _declare_bare(name: str) -> Function:
    result = PROTOTYPES[name][0]
    # The answer of cr_game_try_play is unsigned, but never reaches the sign bit.
    if result is ctypes.c_int32 or name == "cr_game_try_play":
        return _IntFunction((name, _library.quick))
    function = _library.quick[name]
    function.restype = result
    return function


lib = SimpleNamespace(**{name: _atomic(_declare(_library.quick, name)) for name in PROTOTYPES})
slow = SimpleNamespace(**{name: _declare(_library.slow, name) for name in PROTOTYPES})
bare = SimpleNamespace(**{name: _atomic(_declare_bare(name)) for name in PROTOTYPES})
