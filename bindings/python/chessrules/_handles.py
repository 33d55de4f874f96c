"""The bases of the classes in `_types`."""

from collections.abc import Callable
from ctypes import Structure, c_void_p, sizeof

from ._library import quick


class Handle(c_void_p):
    """Owns a C object. A call holds a reference to its handles, so none is freed during one.

    Attributes:
        alias: A second pointer to the object, which is cleared when that is freed.
    """

    _free: Callable[["Handle"], None]
    alias: c_void_p | None = None

    def __init_subclass__(cls) -> None:
        cls._free = quick[f"{cls.__name__}_free"]
        cls._free.restype = None

    def __del__(self) -> None:
        if self.alias is not None:
            self.alias.value = None
        self._free(self)
        self.value = None  # Another finalizer may still use it, and C refuses NULL.


class Struct(Structure):
    """A struct whose size field is set."""

    def __init__(self, **fields: object) -> None:
        super().__init__(sizeof(self), **fields)
