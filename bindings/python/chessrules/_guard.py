"""Locks that survive an interrupt and a fork."""

import os
from _thread import RLock
from typing import Generic, TypeVar

from ._handles import Handle
from .errors import Error

H = TypeVar("H", bound=Handle)

# Stands for this process, and is held while a lock that it inherited is replaced.
_process = RLock()


def _enter_child() -> None:
    global _process
    _process = RLock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_enter_child)


class Lockable:
    """Lets threads take turns, by `with lockable.lock:`.

    The lock itself stands in the `with`, since an interrupt can strike any Python code between
    acquiring and releasing. It is re-entrant, for signal handlers and finalizers.
    """

    __slots__ = ("_lock", "_process")

    def __init__(self) -> None:
        self._lock, self._process = RLock(), _process

    @property
    def lock(self) -> RLock:
        """A child process gets a new one, since the thread that held the old one is gone."""
        if self._process is not _process:
            with _process:
                if self._process is not _process:
                    Lockable.__init__(self)
        return self._lock


class Guard(Lockable, Generic[H]):
    """A handle that is used without the GIL: `with guard.lock:`, then `guard.handle`."""

    __slots__ = ("_handle", "name")

    def __init__(self, handle: H, name: str) -> None:
        Lockable.__init__(self)
        self._handle = handle
        self.name = name

    @property
    def handle(self) -> H:
        """The C object, once any call that was left running on it is over."""
        handle = self._handle
        if not handle:
            raise Error(f"the {self.name} is closed")
        if handle.finish_call is not None:
            if not handle.finish_call():
                raise Error(f"another thread was using the {self.name} when this process forked")
            handle.finish_call = None
        return handle

    @property
    def closed(self) -> bool:
        """Whether `close` was called."""
        return not self._handle

    def close(self) -> None:
        """Puts NULL in the handle's place. A call that is under way keeps the object alive."""
        self._handle = type(self._handle)()
