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


def _declare(library: ctypes.CDLL, name: str, converting: bool = True) -> Function:
    function = library[name]
    function.restype, *arguments = PROTOTYPES[name]
    if converting:
        function.argtypes = arguments
    return function


lib = SimpleNamespace(**{name: _atomic(_declare(_library.quick, name)) for name in PROTOTYPES})
slow = SimpleNamespace(**{name: _declare(_library.slow, name) for name in PROTOTYPES})
bare = SimpleNamespace(
    **{name: _atomic(_declare(_library.quick, name, converting=False)) for name in PROTOTYPES}
)
