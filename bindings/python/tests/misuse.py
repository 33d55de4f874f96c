"""Calls everything public with wrong arguments, in a process of its own since it might crash."""

import contextlib
import dataclasses
import functools
import inspect
import io
import random
from decimal import Decimal

import chessrules as cr
import samples


class Liar(str):
    def encode(self, *_):
        return 1

    def __len__(self):
        return 10**6


class Shifting(int):
    def __index__(self):
        return 2**40

    def bit_length(self):
        return 1


ODD = [
    *(None, True, 0, 1, 3, -1, 0.5, float("inf"), Decimal("1e999999"), 1600, Shifting(2**32 + 1)),
    *(2**16, 2**31 - 1, 2**31, -(2**31), 2**32 + 2, 2**63 - 1, 2**63, 2**64 + 2, 10**5000),
    *("", "e4", "e7e5", "white", "black", "en", "illegal_move", "3+2", "queen", "1-0"),
    *("e4\0e5", "\ud800", "ф" * 5000, Liar("e4"), Liar("white")),
    *(b"", b"\0\xff", b"1. e4 *", bytearray(3), memoryview(b"abcd")[::2], io.BytesIO(b"1. d4 *")),
    *([], ["e4", None], [(1800, 1)], {"White": 1}, object()),
]
REFUSALS = (ValueError, TypeError, OSError, StopIteration)
PROTOCOLS = ("__init__", "__eq__", "__next__", "__copy__", "__reduce__", "__repr__", "__str__")


def methods(thing):
    """Its public methods and properties, and the special methods that the package defines."""
    for name in dir(thing):
        member = inspect.getattr_static(thing, name)
        if name.startswith("_") and name not in PROTOCOLS:
            continue
        if name == "__init__" and dataclasses.is_dataclass(thing):
            continue  # It would overwrite a frozen value that others share.
        if isinstance(member, property):
            yield functools.partial(member.fget, thing)
        elif inspect.isfunction(getattr(member, "__func__", member)):
            yield getattr(thing, name)


def attempt(function, pool, chance):
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:  # An exception class.
        return
    arguments = {
        each.name: chance.choice(pool if chance.random() < 0.3 else ODD)
        for each in parameters
        if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY)
        and (each.default is each.empty or chance.random() < 0.3)
    }
    try:
        function(**arguments)
    except REFUSALS:
        pass
    except Exception as error:
        raise AssertionError(f"{function} refused in an unusual way") from error


def main():
    chance, calls = random.Random(1), 0
    functions = [getattr(module, name) for module in (cr, cr.rating) for name in module.__all__]
    functions = [each for each in functions if callable(each) and not hasattr(each, "__members__")]
    for _ in range(60):
        pool = samples.everything()
        targets = functions + [method for thing in pool for method in methods(thing)]
        for function in chance.choices(targets, k=1000):
            if getattr(function, "__name__", "") != "close" or chance.random() < 0.1:
                attempt(function, pool, chance)
                calls += 1

    # A method on an object of another class, and on one that was never initialised.
    pool = samples.everything()
    classes = {type(thing) for thing in pool if not isinstance(thing, str | Exception)}
    pool += [object.__new__(kind) for kind in classes]
    for kind in classes:
        for _, member in inspect.getmembers(kind):
            function = getattr(member, "fget", member)
            for thing in pool if inspect.isfunction(function) else ():
                for arguments in (), ("e4",), ("white",), (1,):
                    with contextlib.suppress(Exception):
                        function(thing, *arguments)
                    calls += 1
    print(calls)


if __name__ == "__main__":
    main()
