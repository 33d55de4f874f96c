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
from typing import Any

from . import _library, _types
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


def _ctype(word: str) -> Any:
    """The class that a word of a prototype names."""
    if word.endswith("*"):
        return ctypes.POINTER(_ctype(word[:-1]))
    if word == "void":
        return None
    return getattr(_types if word.startswith("cr_") else ctypes, word)


def _declare(library: ctypes.CDLL, name: str) -> Function:
    function = library[name]
    function.restype, *arguments = map(_ctype, PROTOTYPES[name].split())
    function.argtypes = arguments
    return function


def _declare_bare(name: str) -> Function:
    result = _ctype(PROTOTYPES[name].split()[0])
    # The answer of cr_game_try_play is unsigned, but never reaches the sign bit.
    if result is ctypes.c_int32 or name == "cr_game_try_play":
        return _IntFunction((name, _library.quick))
    function = _library.quick[name]
    function.restype = result
    return function


class _Functions:
    """Has each C function as an attribute, declared when it is first asked for."""

    def __init__(self, declare: Callable[[str], Function]) -> None:
        self._declare = declare

    def __getattr__(self, name: str) -> Function:
        if name not in PROTOTYPES:
            raise AttributeError(f"the headers declare no {name}")
        function = vars(self)[name] = self._declare(name)
        return function


lib = _Functions(lambda name: _atomic(_declare(_library.quick, name)))
slow = _Functions(lambda name: _declare(_library.slow, name))
bare = _Functions(lambda name: _atomic(_declare_bare(name)))
