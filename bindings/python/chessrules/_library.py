"""Finds the shared library and opens it."""

import ctypes
import os
import sys
from collections.abc import Iterator

from ._constants import VERSION

VARIABLE = "CHESSRULES_LIBRARY"
# Where meson-python puts the library, beside the package.
FOLDER = ".chessrules.mesonpy.libs"

# Only CPython has a kind of call that keeps the GIL, and only its ctypes lends out objects.
IS_CPYTHON = hasattr(ctypes, "PyDLL") and sys.implementation.name == "cpython"
KEEPS_GIL: bool = IS_CPYTHON and getattr(sys, "_is_gil_enabled", lambda: True)()


def _find() -> str:
    if chosen := os.environ.get(VARIABLE):
        return chosen
    for site in _sites():
        folder = os.path.join(site, FOLDER)
        for name in os.listdir(folder) if os.path.isdir(folder) else ():
            if "chessrules" in name:
                return os.path.join(folder, name)
    return "libchessrules.1.dylib" if sys.platform == "darwin" else "libchessrules.so.1"


def _sites() -> Iterator[str]:
    yield os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    # Some systems keep a wheel's binaries apart from its Python files.
    import sysconfig

    yield sysconfig.get_path("platlib")


def _open(file: str) -> tuple[ctypes.CDLL, ctypes.CDLL]:
    try:
        library = ctypes.PyDLL(file) if IS_CPYTHON else ctypes.CDLL(file)
        version = library.cr_version()
    except (OSError, AttributeError) as error:
        raise ImportError(
            f"cannot load libchessrules: {error}; install the package with pip, "
            f"or set {VARIABLE} to the path of the shared library"
        ) from None
    if version // 100 < VERSION // 100 or version // 10000 != VERSION // 10000:
        raise ImportError(f"{file} is release {version}, but this package is for {VERSION}")
    return library, ctypes.CDLL(file)


path = _find()
# Calls through the first keep the GIL if they can, and those through the second release it.
quick, slow = _open(path)
