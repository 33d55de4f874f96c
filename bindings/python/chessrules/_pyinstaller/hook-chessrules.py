"""Puts the shared library where the frozen package looks for it."""

import os

from PyInstaller.depend.bindepend import resolve_library_path  # type: ignore

from chessrules import _library

# A bare name is that of a library on the system's search path.
_file = _library.path if os.path.dirname(_library.path) else resolve_library_path(_library.path)
binaries = [(_file, _library.FOLDER)]
