"""The C functions, typed.

No two threads may use one C object at once. A call through `lib` keeps the GIL, so it is atomic. A
call through `slow` releases it and gives way to Ctrl-C, so what it changes must be private or
behind a `Guard`, and what it reads must be that or immutable. `brief` is `slow` for a call that is
known to end within moments, which spares it a thread.

Converting arguments is half the cost of a call. `bare` is `lib` without that, for the calls that
are made for every move or every game: give it only handles, bytes, None, arrays, `byref`, what
`size` gives, and ints that fit an int32_t.
"""

import ctypes
import os
import threading
from _ctypes import CFuncPtr
from collections.abc import Callable
from typing import Any

from . import _library, _types
from ._library import IS_CPYTHON, KEEPS_GIL
from ._long_calls import Function as Function
from ._long_calls import in_this_thread, interruptible
from ._prototypes import PROTOTYPES

_stand_in_for_gil = threading.RLock()

if not KEEPS_GIL and hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_stand_in_for_gil.acquire,
        after_in_parent=_stand_in_for_gil.release,
        after_in_child=_stand_in_for_gil.release,
    )


def _atomic(function: Function) -> Function:
    def locked(*arguments: object) -> Any:
        with _stand_in_for_gil:
            return function(*arguments)

    locked.__name__ = function.__name__
    return function if KEEPS_GIL else locked


class _IntFunction(CFuncPtr):
    """With no result type, ctypes hands back a C int as it is, which saves a fifth of a call."""

    _flags_ = _library.quick._func_flags_


def size(number: int) -> object:
    """A size_t as an argument for `bare`."""
    return ctypes.c_size_t.from_param(number) if IS_CPYTHON else number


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
    result, *parameters = PROTOTYPES[name].split()
    # The answer of cr_game_try_play is unsigned, but never reaches the sign bit.
    if IS_CPYTHON and (result == "c_int32" or name == "cr_game_try_play"):
        function: Any = _IntFunction((name, _library.quick))
        function.__name__ = name
        return function  # type: ignore[no-any-return]
    function = _library.quick[name]
    function.restype = _ctype(result)
    if not IS_CPYTHON:
        # PyPy wants the types, so every pointer gets the one that takes any.
        loose = ("c_void_p" if word.endswith(("*", "_p")) else word for word in parameters)
        function.argtypes = list(map(_ctype, loose))
    return function  # type: ignore[no-any-return]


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
bare = _Functions(lambda name: _atomic(_declare_bare(name)))
slow = _Functions(lambda name: interruptible(_declare(_library.slow, name)))
brief = _Functions(lambda name: in_this_thread(_declare(_library.slow, name)))
