"""Calls that run without the GIL, and may outlast the wait for them.

Python handles a signal only in the main thread, and not while that is in C. So the main thread
leaves a long call to another and waits. If Ctrl-C ends the wait, the call runs on to its end, and
its handles remember it, so that a `Guard` lends them to nobody meanwhile.
"""

import _thread
import os
import threading
from collections.abc import Callable
from typing import Any

from ._handles import Handle

Function = Callable[..., Any]

# On Windows a wait without a timeout cannot be interrupted.
_WAIT_SECONDS = 0.05


class _Call:
    """One call of a C function, made by whichever thread first comes to `finish` it."""

    __slots__ = ("_arguments", "_error", "_function", "_over", "_process", "_result", "_running")

    def __init__(self, function: Function, arguments: tuple[object, ...]) -> None:
        self._function = function
        self._arguments: tuple[object, ...] | None = arguments
        self._error: Exception | None = None
        self._result: Any = None
        self._over = False
        self._process = os.getpid()
        self._running = threading.RLock()
        for each in arguments:
            if isinstance(each, Handle):
                each.finish_call = self.finish
                if each.alias is not None:
                    each.alias.value = None

    def finish(self) -> bool:
        """Returns when the call is over; False at once if a fork cut it off."""
        if self._over or self._process != os.getpid():
            return self._over
        with self._running:
            arguments, self._arguments = self._arguments, None
            if arguments is not None:
                try:
                    self._result = self._function(*arguments)
                except Exception as error:
                    self._error = error
                finally:
                    self._over = True
        return True

    def result(self) -> Any:
        """What the function returns."""
        self.finish()
        if self._error:
            raise self._error
        return self._result


def in_this_thread(function: Function) -> Function:
    """The function, called so that a fork by another thread can tell that it was under way."""
    return lambda *arguments: _Call(function, arguments).result()


def interruptible(function: Function) -> Function:
    """The same, and Ctrl-C need not wait for it."""

    def call_aside(*arguments: object) -> Any:
        call = _Call(function, arguments)
        if threading.get_ident() == threading.main_thread().ident:
            _wait_for(call)
        return call.result()

    call_aside.__name__ = function.__name__
    return call_aside


def _wait_for(call: _Call) -> None:
    def work() -> None:
        call.finish()
        unfinished.release()

    unfinished = threading.Lock()
    unfinished.acquire()
    try:
        _thread.start_new_thread(work, ())
    except RuntimeError:
        return  # There are no more threads, as at exit, so the caller makes the call itself.
    while not unfinished.acquire(timeout=_WAIT_SECONDS):
        pass
