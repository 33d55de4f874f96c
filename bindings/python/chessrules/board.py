"""Squares and moves."""

from collections.abc import Iterable
from ctypes import c_size_t, c_uint16
from typing import final

from . import _constants as k
from ._calls import array_out, code, expect, integer, lib, out, text_in, text_out
from ._functions import Function
from ._library import IS_CPYTHON
from ._named import member, member_unless, members
from .enums import Color, Piece, Region
from .errors import Error
from .limits import MAX_MOVES

__all__ = ["SQUARES", "Move", "Square"]


@final
class Square(str):
    """A square, which is its name: `Square("e4") == "e4"`, and the name may be passed for it."""

    __slots__ = ()

    def __new__(cls, name: str) -> "Square":
        return SQUARES[square_code(name)]

    @staticmethod
    def at(file: int, rank: int) -> "Square":
        """The square on a file and a rank, both from 0 to 7."""
        number: int = lib.cr_square_make(integer(file, "file"), integer(rank, "rank"))
        if number == k.NO_SQUARE:
            raise Error(f"file {file} and rank {rank} are off the board: both run from 0 to 7")
        return SQUARES[number]

    @property
    def number(self) -> int:
        """Its index in `SQUARES`: a1 is 0, h1 is 7 and h8 is 63."""
        return SQUARE_NUMBERS[self]

    @property
    def file(self) -> int:
        """From 0 for the a-file."""
        return self.number % 8

    @property
    def rank(self) -> int:
        """From 0 for the first rank."""
        return self.number // 8

    @property
    def color(self) -> Color:
        """White for a light square, black for a dark one (Art. 2.1)."""
        return member(Color, lib.cr_square_color(self.number))

    @property
    def regions(self) -> frozenset[Region]:
        """The parts of the board that it belongs to."""
        return members(Region, lib.cr_square_regions(self.number))


SQUARES = tuple(str.__new__(Square, lib.cr_square_name(number).decode()) for number in range(64))
SQUARE_NUMBERS: dict[str, int] = {square: number for number, square in enumerate(SQUARES)}


def square_code(name: str) -> int:
    """The cr_square of a name."""
    try:
        return SQUARE_NUMBERS[name]
    except (KeyError, TypeError):
        raise no_square(name) from None


def no_square(name: object) -> Error:
    """The error for a str that names no square. Anything else raises a `TypeError`."""
    return Error(f'"{expect(name, str, "a square")}" is no square: they are named "a1" to "h8"')


def square_set(bits: int) -> frozenset[Square]:
    """The squares of a cr_squares."""
    squares = []
    while bits:
        number = bits.bit_length() - 1
        squares.append(SQUARES[number])
        bits ^= 1 << number
    return frozenset(squares)


def square_bits(squares: Iterable[str]) -> int:
    """The cr_squares of some names."""
    return sum({1 << square_code(square) for square in squares})


@final
class Move:
    """A move, legal or not, that says just what its UCI text does. Immutable.

    Castling is the king's move of two squares, and in Chess960 its move onto its own rook.
    `int(move)` is below 65536 and safe to store; it is 0 for the null move, which is false.
    """

    __slots__ = ("_code", "_from", "_promotion", "_to", "_uci")
    __match_args__ = ("from_square", "to_square", "promotion")
    _code: int
    _from: Square
    _to: Square
    _promotion: Piece | None
    _uci: str

    def __new__(
        cls, from_square: str, to_square: str, promotion: Piece | str | None = None
    ) -> "Move":
        piece = k.NO_PIECE if promotion is None else code(Piece, promotion)
        return MOVES[lib.cr_move_make(square_code(from_square), square_code(to_square), piece)]

    @staticmethod
    def from_uci(text: str) -> "Move":
        """Reads exact UCI text, such as "e7e8q"; "0000" is the null move."""
        return MOVES[out(c_uint16, lib.cr_move_parse_uci, *text_in(text, "text")).value]

    @staticmethod
    def from_int(number: int) -> "Move":
        """The move whose `int()` this is."""
        number = integer(number, "number")
        parts = lib.cr_move_from(number), lib.cr_move_to(number), lib.cr_move_promotion(number)
        if lib.cr_move_make(*parts) != number:
            raise Error(f"{number} is not the number of a move")
        return MOVES[number]

    @property
    def from_square(self) -> Square:
        """The square that it leaves."""
        return self._from

    @property
    def to_square(self) -> Square:
        """The square that it goes to."""
        return self._to

    @property
    def promotion(self) -> Piece | None:
        """The piece that a pawn becomes."""
        return self._promotion

    def uci(self) -> str:
        """Its UCI text, which `str()` gives too."""
        return self._uci

    __str__ = uci

    def __repr__(self) -> str:
        return f"Move.from_uci({self.uci()!r})"

    def __int__(self) -> int:
        return self._code

    def __bool__(self) -> bool:
        return self._code != k.NO_MOVE

    def __reduce__(self) -> tuple[object, ...]:
        return Move.from_int, (self._code,)


class _Moves(dict[int, Move]):
    """The one object for each cr_move, so that equal moves are identical and lists come cheap."""

    def __missing__(self, number: int) -> Move:
        move = object.__new__(Move)
        move._code = number
        move._from = SQUARES[lib.cr_move_from(number)]
        move._to = SQUARES[lib.cr_move_to(number)]
        move._promotion = member_unless(Piece, lib.cr_move_promotion(number), k.NO_PIECE)
        move._uci = text_out(lib.cr_move_uci, number, capacity=k.MAX_MOVE_TEXT_SIZE)
        kept = self.setdefault(number, move)
        MOVE_ADDRESSES[number] = id(kept) if IS_CPYTHON else 0
        return kept


MOVES = _Moves()
# The table for cr_position_try_moves: where the object for each cr_move is, once it has been made.
MOVE_ADDRESSES = (c_size_t * 32768)()


def moves_out(function: Function, *arguments: object) -> list[Move]:
    """Calls a function that lists moves."""
    return [MOVES[number] for number in array_out(c_uint16, MAX_MOVES, function, arguments)]
