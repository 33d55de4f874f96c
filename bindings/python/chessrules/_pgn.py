"""Makes the C objects behind records and readers."""

from collections.abc import Mapping
from ctypes import c_int32

from . import _constants as k
from . import _types as c
from ._calls import call, code, integer, lib, out, text_in
from ._guard import Guard
from .enums import Letters


def new_record(game: Guard[c.cr_game] | None, tags: Mapping[str, str] | None) -> c.cr_pgn_record:
    """The record of a game, or one with no moves."""
    record = out(c.cr_pgn_record, lib.cr_pgn_record_new)
    if game is not None:
        with game.lock:
            call(lib.cr_pgn_record_set_game, record, game.handle)
    for name, value in dict(tags or {}).items():
        set_tag(record, name, value)
    return record


def set_tag(record: c.cr_pgn_record, name: str, value: str | None) -> None:
    """Sets a tag, or removes it for None."""
    text = (None, 0) if value is None else text_in(value, "the value of a tag")
    call(lib.cr_pgn_record_set_tag, record, *text_in(name, "name"), *text)


def new_reader(
    letters: str | None, encoding: str | None, start: int, end: int | None, options: int
) -> c.cr_pgn_reader:
    """A reader for the arguments of `read_pgn`, and CR_PGN_ flags."""
    struct = c.cr_pgn_options(flags=options, encoding=k.ENCODING_DETECT)
    if letters is not None:
        struct.letters = code(Letters, letters)
        struct.flags |= k.PGN_FIXED_LETTERS
    if encoding is not None:
        struct.encoding = out(c_int32, lib.cr_encoding_parse, *text_in(encoding, "encoding")).value
    struct.start = start = integer(start, "start", bits=64, least=0)
    if end is not None:
        struct.end = integer(end, "end", bits=64, least=start)
        # To C an end of 0 is the end of the file, so that empty range is spelled as another.
        if struct.end == 0:
            struct.start = struct.end = 1
    return out(c.cr_pgn_reader, lib.cr_pgn_reader_new, struct)
