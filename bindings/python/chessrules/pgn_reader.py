"""Reading PGN files."""

import io
import os
from collections.abc import Generator, Iterator
from ctypes import c_int32
from typing import Any, Protocol

from . import _constants as k
from . import _types as c
from ._calls import Bytes, bare, bytes_in, call, flags, lib, out
from ._guard import Lockable
from ._pgn import new_reader, reader_flags
from .enums import Encoding, Letters, RecordKind
from .errors import Error
from .pgn_record import Record
from .pgn_record import reread as reread  # Where the pickles of 1.0 look for it.

__all__ = ["PgnParser", "PgnReader", "read_pgn"]

_CHUNK_SIZE = 65536
_KINDS = {kind.code: kind for kind in RecordKind}


class BinaryFile(Protocol):
    """Anything that gives bytes, such as a file opened with "rb" or a decompressing stream."""

    def read(self, size: int, /) -> bytes:
        """Up to `size` bytes; none at the end."""


Source = str | os.PathLike[str] | Bytes | BinaryFile


def _ready(reader: c.cr_pgn_reader) -> Generator[Record, None, int]:
    """Yields the records that the input so far holds, and returns the event that stopped them."""
    while True:
        handle = out(c.cr_pgn_record, bare.cr_pgn_record_new)
        event = out(c_int32, bare.cr_pgn_reader_next, reader, handle).value
        if event not in _KINDS:
            return event
        record = Record.__new__(Record)
        record._hold(handle, _KINDS[event])
        yield record


class PgnParser:
    """Reads PGN that arrives in pieces, as from a socket. The options are those of `read_pgn`."""

    __slots__ = ("__weakref__", "_reader")

    def __init__(
        self,
        *,
        letters: Letters | str | None = None,
        encoding: Encoding | str | None = None,
        keep_text: bool = False,
        drop_bad_variations: bool = False,
    ) -> None:
        options = reader_flags(keep_text, drop_bad_variations)
        self._reader = new_reader(letters, encoding, 0, None, options)

    def feed(self, data: Bytes) -> list[Record]:
        """Takes the next bytes, cut anywhere, and returns the records that they complete."""
        call(lib.cr_pgn_reader_feed, self._reader, *bytes_in(data, "data"))
        return list(_ready(self._reader))

    def finish(self) -> list[Record]:
        """Says that there are no more bytes, and returns the last records."""
        call(lib.cr_pgn_reader_finish, self._reader)
        return list(_ready(self._reader))

    def copy(self) -> "PgnParser":
        """An independent parser that stands at the same place."""
        clone = PgnParser.__new__(PgnParser)
        clone._reader = out(c.cr_pgn_reader, lib.cr_pgn_reader_clone, self._reader)
        return clone

    def __copy__(self) -> "PgnParser":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "PgnParser":
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        raise TypeError("a PgnParser cannot be pickled; its records can")

    def __repr__(self) -> str:
        return f"<PgnParser at byte {lib.cr_pgn_reader_offset(self._reader)}>"


def _records(reader: c.cr_pgn_reader, file: Any, origin: int) -> Generator[Record, None, None]:
    while (event := (yield from _ready(reader))) != k.PGN_END:
        if event == k.PGN_SEEK:
            file.seek(origin + lib.cr_pgn_reader_offset(reader))
        chunk, size = bytes_in(file.read(_CHUNK_SIZE), 'what the file gives (open it with "rb")')
        if size:
            call(lib.cr_pgn_reader_feed, reader, chunk, size)
        else:
            call(lib.cr_pgn_reader_finish, reader)


class PgnReader(Iterator[Record]):
    """The iterator that `read_pgn` returns. Threads that share one each get different records."""

    __slots__ = ("__weakref__", "_name", "_own_file", "_records", "_turns")

    def __init__(
        self,
        source: Source,
        letters: str | None,
        encoding: str | None,
        start: int,
        end: int | None,
        keep_text: bool,
        drop_bad_variations: bool = False,
    ) -> None:
        own_file = _open(source)
        self._own_file, self._turns = own_file, Lockable()
        file: Any = source if own_file is None else own_file
        self._name = getattr(file, "name", type(source).__name__)
        seeks = bool(start) and hasattr(file, "seekable") and file.seekable()
        options = reader_flags(keep_text, drop_bad_variations) | flags((seeks, k.PGN_SEEKABLE))
        reader = new_reader(letters, encoding, start, end, options)
        self._records: Iterator[Record] | None = _records(reader, file, file.tell() if seeks else 0)

    def __next__(self) -> Record:
        with self._turns.lock:
            if self._records is None:
                raise Error("the reader is closed")
            try:
                return next(self._records)
            except StopIteration:
                self._close_file()
                raise
            except BaseException:
                # Going on would look like the end of the file.
                self.close()
                raise

    def _close_file(self) -> None:
        if file := getattr(self, "_own_file", None):
            file.close()

    __del__ = _close_file

    def close(self) -> None:
        """Stops reading, and closes the file if it was given as a path. Safe to call twice."""
        with self._turns.lock:
            self._records = None
            self._close_file()

    def __enter__(self) -> "PgnReader":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        state = ", closed" if self._records is None else ""
        return f"<PgnReader of {self._name}{state}>"

    def __reduce__(self) -> tuple[object, ...]:
        raise TypeError("a PgnReader cannot be copied or pickled; its records can")


def _open(source: Source) -> io.IOBase | None:
    """A file for a path or for bytes; None if the source is a file itself."""
    if isinstance(source, str) and "\n" in source:
        raise Error("a str is taken as a path: to read PGN text, pass text.encode()")
    if isinstance(source, str | os.PathLike):
        return open(source, "rb", buffering=0)
    if isinstance(source, Bytes):
        return io.BytesIO(bytes(source))
    if isinstance(source, io.TextIOBase):
        raise TypeError('the file must be binary: open it with "rb"')
    if not hasattr(source, "read"):
        raise TypeError(f"source must be a path, bytes or a file, not {type(source).__name__}")
    return None


def read_pgn(
    source: Source,
    *,
    letters: Letters | str | None = None,
    encoding: Encoding | str | None = None,
    start: int = 0,
    end: int | None = None,
    keep_text: bool = False,
    drop_bad_variations: bool = False,
) -> PgnReader:
    """Yields a `Record` for each game, in constant memory. A faulty game has an `error`.

    Args:
        source: A path, bytes, or a binary file, which is read from where it stands and left open.
        letters: The only piece letters to read; None detects them, game by game.
        encoding: Such as "utf-8" or "cp1251"; None detects it, game by game.
        start: With `end`, gives only the games whose first byte is in this range. Ranges that tile
            a file share out its games, wherever they are cut.
        keep_text: Also yield what is not a game, so that a copy of the file need lose nothing.
        drop_bad_variations: A fault within a variation costs only that variation, and
            `Record.audit` reports it. Otherwise it is the `error` of the game.
    """
    return PgnReader(source, letters, encoding, start, end, keep_text, drop_bad_variations)
