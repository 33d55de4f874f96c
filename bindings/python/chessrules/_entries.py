"""Feeding FIDE's rating list to the library, which keeps only the lines that it looks for."""

import io
import os
from typing import IO

from . import _types as c
from ._calls import Bytes, bytes_in, call, lib, out
from .errors import Error, _from_struct

ListSource = str | os.PathLike[str] | Bytes | IO[bytes]

_PIECE_SIZE = 1 << 20


def feed(listed: c.cr_fide_list, source: ListSource) -> None:
    """Reads a path, bytes or a binary file to its end."""
    if isinstance(source, str | os.PathLike):
        with open(source, "rb") as file:
            feed(listed, file)
    elif hasattr(source, "read"):
        while piece := source.read(_PIECE_SIZE):
            call(lib.cr_fide_list_feed, listed, *bytes_in(piece, "what source.read gives"))
    else:
        feed(listed, io.BytesIO(bytes_in(source, "source")[0]))


def remarks(listed: c.cr_fide_list) -> list[Error]:
    """Those of the last completion."""
    indexes = range(lib.cr_fide_list_remark_count(listed))
    return [_from_struct(out(c.cr_error, lib.cr_fide_list_remark, listed, i)) for i in indexes]
