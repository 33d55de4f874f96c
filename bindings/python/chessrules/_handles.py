"""The bases of the classes in `_types`."""

from collections.abc import Callable
from ctypes import Structure, c_void_p, sizeof
from typing import Any

from ._library import IS_CPYTHON, quick


class Handle(c_void_p):
    """Owns a C object. A call holds a reference to its handles, so none is freed during one.

    Attributes:
        alias: A second pointer to the object, for calls that take no lock. It is cleared when the
            object is freed, or given to a call that runs without the GIL.
        finish_call: Waits for the last such call, and says whether it came to its end.
    """

    _free: Any
    alias: c_void_p | None = None
    finish_call: Callable[[], bool] | None = None

    def __init_subclass__(cls) -> None:
        if cls.__name__.endswith(("_be", "_le")):
            return  # PyPy derives a class of the other byte order from each one.
        cls._free = quick[f"{cls.__name__}_free"]
        cls._free.restype = None
        if not IS_CPYTHON:
            cls._free.argtypes = [c_void_p]

    def __del__(self) -> None:
        if self.alias is not None:
            self.alias.value = None
        # An object that a fork caught in the middle of a change is not fit to be freed.
        if self.finish_call is None or self.finish_call():
            self._free(self)
        self.value = None  # Another finalizer may still use it, and C refuses NULL.


class Struct(Structure):
    """A struct whose size field is set."""

    def __init__(self, **fields: object) -> None:
        super().__init__(sizeof(self), **fields)
