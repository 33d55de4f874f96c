"""The lock of a C object that is used without the GIL."""

import threading
from typing import Generic, TypeVar

from ._handles import Handle
from .errors import Error

H = TypeVar("H", bound=Handle)


class Guard(Generic[H]):
    """A handle that one thread uses at a time: `with guard.lock:`, then `guard.handle`.

    The lock itself stands in the `with`, since an interrupt can strike any Python code between
    acquiring and releasing. It is re-entrant, for signal handlers and finalizers.
    """

    __slots__ = ("_handle", "lock", "name")

    def __init__(self, handle: H, name: str) -> None:
        self.lock = threading.RLock()
        self._handle = handle
        self.name = name

    @property
    def handle(self) -> H:
        """The C object, or an `Error` if it is closed."""
        handle = self._handle
        if not handle:
            raise Error(f"the {self.name} is closed")
        return handle

    @property
    def closed(self) -> bool:
        """Whether `close` was called."""
        return not self._handle

    def close(self) -> None:
        """Puts NULL in the handle's place. A call that is under way keeps the object alive."""
        self._handle = type(self._handle)()
