"""One game as a PGN file tells it."""

from collections.abc import Mapping
from ctypes import byref, c_char, c_int64, c_size_t, c_uint32
from dataclasses import dataclass
from typing import TYPE_CHECKING

from . import _constants as k
from . import _types as c
from ._calls import (
    array_out,
    bare,
    bytes_out,
    call,
    expect,
    integer,
    lib,
    out,
    slow,
    text_in,
    text_out,
)
from ._functions import size
from ._game_state import GameState
from ._named import member, member_unless, members
from ._pgn import Tags, export_flags, new_record, read_piece, set_tag, tags_out
from .board import MOVES, Move, moves_out
from .enums import Category, Doubt, ElementKind, Encoding, Ending, Letters, RecordKind, Result
from .errors import Error, _from_struct
from .mating import Solver, handle_of, lock_of
from .position import Position
from .rules import Rules
from .ruling import time_out

if TYPE_CHECKING:
    from .game import Game
    from .pgn_tree import Tree

__all__ = ["Audit", "Element", "Record"]

# Bytes and lines to add to a place, and the encoding of the file.
Origin = tuple[int, int | None, Encoding | None]

_BOARD_BYTES, _BOARDS_A_POSITION, _USUAL_PLIES = 8, 12, 400
_bitboards = bare.cr_pgn_record_bitboards


@dataclass(frozen=True, slots=True)
class Element:
    """An item of the move text: a `Move`, the text of a comment, the number of a NAG, or a mark.

    A variation replaces the move before it; a comment or a NAG belongs to the move before it.
    """

    kind: ElementKind
    value: Move | str | int | None


@dataclass(frozen=True, slots=True)
class Audit:
    """What the Laws make of a record.

    Attributes:
        ending: The first that the moves alone decide, with no claim.
        ending_plies: How many plies had been played by then.
        category: By the TimeControl tag.
        findings: What is wrong with it, each with its code, message and place.
        time_doubts: About that tag; with "minutes", one such as "90+30" was taken for minutes.
    """

    ending: Ending | None
    ending_plies: int | None
    category: Category | None
    findings: list[Error]
    time_doubts: frozenset[Doubt] = frozenset()


class _BoardBuffer:
    """Room for the bitboards of a game, with its arguments converted once."""

    __slots__ = ("address", "capacity", "count", "count_address", "data")

    def __init__(self, boards: int) -> None:
        self.data, self.count = bytearray(_BOARD_BYTES * boards), c_size_t()
        self.address = byref(c_char.from_buffer(self.data))
        self.capacity, self.count_address = size(boards), byref(self.count)


# A call pops one and appends it again, so that no two threads share one.
_SPARE_BUFFERS: list[_BoardBuffer] = []


class Record:
    """A game's tags, moves and annotations, and the fault that stopped them if there is one.

    `read_pgn` yields records, and `Record(game, tags)` makes one of a `Game` or a `Tree`. Records
    are equal if their tags, move text, result and fault are.
    """

    __slots__ = ("__weakref__", "_kind", "_origin", "_record", "_tags")

    def __init__(
        self, game: "GameState | Tree | None" = None, tags: Mapping[str, str] | None = None
    ) -> None:
        if game is None or isinstance(game, GameState):
            handle = new_record(None if game is None else game._game, tags)
        else:
            from .pgn_tree import Tree

            if not isinstance(game, Tree):
                raise TypeError(f"game must be a Game or a Tree, not {type(game).__name__}")
            handle = game._new_record()
            for name, value in dict(tags or {}).items():
                set_tag(handle, name, value)
        self._hold(handle, RecordKind.GAME)

    def _hold(self, handle: c.cr_pgn_record, kind: RecordKind) -> None:
        self._record, self._kind = handle, kind
        self._tags: Tags | None = None
        # An unpickled record was read anew from its own bytes, and this leads back to its file.
        self._origin: Origin = (0, 0, None)

    def _summary(self) -> c.cr_pgn_summary:
        return out(c.cr_pgn_summary, lib.cr_pgn_record_summary, self._record)

    def _place(self, offset: int | None, line: int | None) -> tuple[int | None, int | None]:
        more_bytes, more_lines, _ = self._origin
        return (
            None if offset is None else offset + more_bytes,
            None if not line or more_lines is None else line + more_lines,
        )

    def _error(self, struct: c.cr_error) -> Error:
        error = _from_struct(struct)
        error.offset, error.line = self._place(error.offset, error.line)
        return error

    def copy(self) -> "Record":
        """An independent copy."""
        clone = Record.__new__(Record)
        clone._hold(out(c.cr_pgn_record, lib.cr_pgn_record_clone, self._record), self._kind)
        clone._origin = self._origin
        return clone

    # What it holds

    @property
    def tags(self) -> dict[str, str]:
        """The tags, in the order of the file. Read-only: see `set_tag`."""
        tags = self._tags
        if tags is None:
            tags = self._tags = tags_out(bare.cr_pgn_record_tags, self._record)
        return tags

    def tag(self, name: str) -> str:
        """The value of a tag, whose name may be in any letter case; "" if there is none."""
        return text_out(lib.cr_pgn_record_tag, self._record, *text_in(name, "name"))

    @property
    def moves(self) -> list[Move]:
        """The main line; with an error, the moves before it."""
        return moves_out(bare.cr_pgn_record_moves, self._record)

    @property
    def plies(self) -> int:
        """The length of `moves`."""
        return int(self._summary().plies)

    @property
    def position(self) -> Position:
        """A copy of the position after those moves."""
        return Position._filled(bare.cr_pgn_record_position, self._record, k.PGN_LAST_PLY)

    def position_at(self, ply: int) -> Position:
        """The position after some plies; 0 gives the start."""
        ply = integer(ply, "ply", least=0)
        return Position._filled(lib.cr_pgn_record_position, self._record, ply)

    def bitboards(self) -> memoryview:
        """`Position.bitboards` of the start, and after each of the `moves`.

        `numpy.asarray` takes it without a copy, as uint64 in the shape (plies + 1, 12).
        """
        try:
            room = _SPARE_BUFFERS.pop()
        except IndexError:
            room = _BoardBuffer(_BOARDS_A_POSITION * _USUAL_PLIES)
        while _bitboards(self._record, room.address, room.capacity, room.count_address, None):
            if room.count.value * _BOARD_BYTES <= len(room.data):
                raise Error("the record was freed")
            room = _BoardBuffer(room.count.value)
        count = room.count.value
        boards = memoryview(room.data[: _BOARD_BYTES * count])
        _SPARE_BUFFERS.append(room)
        return boards.cast("Q", (count // _BOARDS_A_POSITION, _BOARDS_A_POSITION))

    @property
    def result(self) -> Result:
        """From the Result tag, or if that has none from after the moves."""
        return member(Result, self._summary().result)

    @property
    def error(self) -> Error | None:
        """The first fault, with its place in the file; None if the game was read to its end."""
        struct = c.cr_error()
        return self._error(struct) if lib.cr_pgn_record_fault(self._record, struct) else None

    @property
    def comments(self) -> list[str]:
        """All the comments, those of variations too."""
        return text_out(lib.cr_pgn_record_comments, self._record).split("\0")[:-1]

    @property
    def elements(self) -> list[Element]:
        """The whole move text, in the order of the file."""
        numbers = array_out(c_uint32, 1024, lib.cr_pgn_record_elements, (self._record,))
        comments = self.comments
        return [_element(number, comments) for number in numbers]

    @property
    def clocks_ms(self) -> list[int | None]:
        """For each move, its [%clk] comment: the mover's clock after it."""
        return self._times(k.PGN_TIME_LEFT)

    @property
    def elapsed_ms(self) -> list[int | None]:
        """For each move, its [%emt] comment: the time that it took."""
        return self._times(k.PGN_TIME_SPENT)

    def _times(self, timing: int) -> list[int | None]:
        times = array_out(c_int64, 256, lib.cr_pgn_record_times, (self._record, timing))
        return list(map(time_out, times))

    def audit(self, *, solver: Solver | None = None) -> Audit:
        """Referees the game. With a solver, a full search asks whether the winner could mate."""
        private = out(c.cr_pgn_record, lib.cr_pgn_record_clone, self._record)
        with lock_of(solver):
            handle = handle_of(solver)
            library = lib if handle is None else slow
            found = out(c.cr_pgn_audit, library.cr_pgn_record_audit, private, handle)
        findings, struct = [], c.cr_error()
        for index in range(found.findings):
            lib.cr_pgn_record_finding(private, index, struct)
            findings.append(self._error(struct))
        ending = member_unless(Ending, found.ending, k.ENDING_NONE)
        category = member_unless(Category, found.category, k.NO_CATEGORY)
        doubts = members(Doubt, found.time_doubts)
        return Audit(ending, found.ending_plies if ending else None, category, findings, doubts)

    # Where it came from

    @property
    def kind(self) -> RecordKind:
        """Always "game", unless it was read with `keep_text`."""
        return self._kind

    @property
    def offset(self) -> int:
        """Of its first byte in the file."""
        return int(self._summary().offset) + self._origin[0]

    @property
    def line(self) -> int | None:
        """Its first line, from 1; None if the reader skipped part of the file."""
        return self._place(None, self._summary().line)[1]

    @property
    def encoding(self) -> Encoding:
        """The encoding that it was read in; plain ASCII counts as UTF-8."""
        return self._origin[2] or member(Encoding, self._summary().encoding)

    @property
    def letters(self) -> Letters:
        """What its Latin piece letters were taken to mean."""
        return member(Letters, self._summary().letters)

    @property
    def source(self) -> bytes:
        """Its bytes as the file has them; UTF-16 comes as UTF-8."""
        return bytes_out(lib.cr_pgn_record_source, self._record)

    # Editing and writing. Each of these raises the `error` of a faulty record.

    def tree(self) -> "Tree":
        """A copy of the game whose variations, comments and NAGs can be edited."""
        from .pgn_tree import Tree

        if error := self.error:
            raise error
        return Tree._of(self._record)

    def game(self, *, rules: Rules | None = None) -> "Game":
        """An untimed game in which the `moves` have been played; one after the end is an `Error`.

        It is over only if the moves end it: the record's `result` is not applied.
        """
        from .game import Game

        chosen = None if rules is None else expect(rules, Rules, "rules")._rules
        handle, struct = c.cr_game(), c.cr_error()
        if lib.cr_pgn_record_game(self._record, chosen, byref(handle), struct):
            raise self._error(struct)
        return Game._own(handle)

    def set_tag(self, name: str, value: str | None) -> None:
        """Adds or changes a tag, or removes it for None. FEN, SetUp and Variant cannot be set."""
        set_tag(self._record, name, value)
        self._tags = None

    def add_comment(self, ply: int, text: str) -> None:
        """Adds a comment after some plies of the main line."""
        ply = integer(ply, "ply", least=0)
        call(lib.cr_pgn_record_add_comment, self._record, ply, *text_in(text, "text"))
        self._tags = None

    def pgn(self, *, comments: bool = True, nags: bool = True, variations: bool = True) -> str:
        """The game in export format, ending in an empty line."""
        omitted = export_flags(comments, nags, variations)
        return text_out(lib.cr_pgn_record_write, self._record, omitted, capacity=4096)

    # As a Python object

    def _repr_svg_(self) -> str:
        return self.position.svg(*self.moves[-1:])

    def __repr__(self) -> str:
        if self._kind != RecordKind.GAME:
            return f"<Record of {self._kind} at byte {self.offset}>"
        players = " - ".join(repr(self.tag(side) or "?") for side in ("White", "Black"))
        fault = f", then {error.code}" if (error := self.error) else ""
        return f"<Record {players}, {self.result}, {self.plies} plies{fault}>"

    def _content(self) -> object:
        if self._kind != RecordKind.GAME:
            return self._kind, self.source
        return self.tags, self.elements, self.result, str(self.error)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Record):
            return NotImplemented
        return self._content() == other._content()

    def __copy__(self) -> "Record":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Record":
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        place = self.source, self.encoding, self.letters, self.offset, self.line
        return reread, (*place, self.error is None, self._ends_its_line())

    def _ends_its_line(self) -> bool:
        """Whether it is surely not cut off by the end of its file, which `source` cannot show."""
        if self.error:
            return False
        return self.result != "*" or all(
            finding.code != "result_missing" for finding in self.audit().findings
        )


def reread(
    source: bytes,
    encoding: Encoding,
    letters: str,
    offset: int,
    line: int | None,
    is_sound: bool = False,
    ends_line: bool = False,
) -> Record:
    """Unpickles a record."""
    spelled = Encoding.UTF8 if encoding in (Encoding.UTF16LE, Encoding.UTF16BE) else encoding
    # A sound game reads alike either way, unless it is sound because a variation was dropped.
    handle, event = read_piece(source + b"\n" * ends_line, letters, spelled, is_sound)
    record = Record.__new__(Record)
    record._hold(handle, RecordKind.GAME if event == k.PGN_END else member(RecordKind, event))
    more_lines = None if line is None else line - (record.line or 1)
    record._origin = offset - record.offset, more_lines, encoding
    return record


def _element(number: int, comments: list[str]) -> Element:
    kind, value = member(ElementKind, number % 256), number // 256
    if kind == ElementKind.MOVE:
        return Element(kind, MOVES[value])
    if kind == ElementKind.COMMENT:
        return Element(kind, comments[value])
    return Element(kind, value if kind == ElementKind.NAG else None)
