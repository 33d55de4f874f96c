"""Makes the C objects behind records, trees and readers."""

from collections.abc import Mapping
from ctypes import c_int32
from typing import Any, NoReturn

from . import _constants as k
from . import _types as c
from ._calls import bytes_in, call, code, flags, integer, lib, out, text_in, text_out
from ._functions import Function
from ._guard import Guard
from .enums import Letters


class Tags(dict[str, str]):
    """The tags of a record: a dict that refuses changes, which the record would not see."""

    __slots__ = ()

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("these tags are read-only: use Record.set_tag, or take a copy()")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)


def tags_out(function: Function, handle: object) -> Tags:
    """Calls a function that writes tags."""
    parts = iter(text_out(function, handle).split("\0"))
    return Tags(zip(parts, parts, strict=False))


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
    call(lib.cr_pgn_record_set_tag, record, *tag_in(name, value))


def tag_in(name: str, value: str | None) -> tuple[object, ...]:
    """The arguments of a call that sets a tag."""
    text = (None, 0) if value is None else text_in(value, "the value of a tag")
    return *text_in(name, "name"), *text


def export_flags(comments: bool, nags: bool, variations: bool) -> int:
    """The flags that leave out what is not wanted."""
    return flags(
        (not comments, k.PGN_NO_COMMENTS),
        (not nags, k.PGN_NO_NAGS),
        (not variations, k.PGN_NO_VARIATIONS),
    )


def reader_flags(keep_text: bool, drop_bad_variations: bool) -> int:
    """The flags for those arguments of `read_pgn`."""
    return flags((keep_text, k.PGN_KEEP_TEXT), (drop_bad_variations, k.PGN_DROP_BAD_VARIATIONS))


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


def read_piece(
    source: bytes, letters: str, encoding: str, drop_bad_variations: bool = False
) -> tuple[c.cr_pgn_record, int]:
    """The first game or other text of some bytes, and the event that says which it is."""
    options = reader_flags(keep_text=True, drop_bad_variations=drop_bad_variations)
    reader, record = new_reader(letters, encoding, 0, None, options), new_record(None, None)
    call(lib.cr_pgn_reader_feed, reader, *bytes_in(source, "source"))
    call(lib.cr_pgn_reader_finish, reader)
    return record, out(c_int32, lib.cr_pgn_reader_next, reader, record).value
