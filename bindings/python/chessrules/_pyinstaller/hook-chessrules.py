"""Puts the shared library where the frozen package looks for it."""

import os

from chessrules import _library

_file = _library.path
if not os.path.dirname(_file):  # It is on the system's search path.
    from PyInstaller.depend.bindepend import resolve_library_path  # type: ignore

    _file = resolve_library_path(_file)

binaries = [(_file, _library.FOLDER)]
