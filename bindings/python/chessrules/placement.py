"""A position spelled out."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from functools import cache
from itertools import compress
from operator import itemgetter
from typing import Any

from . import _constants as k
from . import _types as c
from ._calls import code, expect, flags, integer
from ._named import member
from .board import SQUARES, square_bits, square_code, square_set
from .enums import Color, Piece

__all__ = ["Setup"]

_FIELDS = {piece: f"{piece}s" for piece in Piece}
_COLORS = tuple(Color)
_rook_squares = cache(square_set)

# By the numbers that cr_position_pieces gives.
_MAN_OF = {piece.code + 8 * color.code: (color, piece) for color in Color for piece in Piece}
_MEN = [_MAN_OF.get(number) for number in range(16)]
COLOR_OF_MAN = [man[0] if man else None for man in _MEN]
PIECE_OF_MAN = [man[1] if man else None for man in _MEN]


@dataclass(frozen=True, slots=True)
class Setup:
    """The parts of a position, for `Position.from_setup`; `Position.setup` gives them.

    Attributes:
        pieces: The colour and the kind of piece on each square that has one.
        castling: The squares of the rooks that may still castle.
        en_passant: The square that a pawn has just skipped.
        halfmove_clock: Plies since the last capture or pawn move.
        irregular: Whether it is one that only an illegal move can leave behind (A.5.2).
    """

    pieces: Mapping[str, tuple[Color | str, Piece | str]]
    turn: Color | str = Color.WHITE
    castling: Set[str] = frozenset()
    en_passant: str | None = None
    halfmove_clock: int = 0
    move_number: int = 1
    chess960: bool = False
    irregular: bool = False


def position_flags(chess960: bool, strict: bool, irregular: bool) -> int:
    """The CR_POSITION_ flags."""
    return flags(
        (chess960, k.POSITION_CHESS960),
        (strict, k.POSITION_STRICT),
        (irregular, k.POSITION_IRREGULAR),
    )


def setup_in(setup: Setup, strict: bool) -> c.cr_setup:
    """The struct for a `Setup`."""
    struct = c.cr_setup(
        turn=code(Color, expect(setup, Setup, "setup").turn),
        castling=square_bits(setup.castling),
        en_passant=k.NO_SQUARE if setup.en_passant is None else square_code(setup.en_passant),
        halfmove_clock=integer(setup.halfmove_clock, "halfmove_clock"),
        move_number=integer(setup.move_number, "move_number"),
        flags=position_flags(setup.chess960, strict, setup.irregular),
    )
    for square, (color, piece) in dict(setup.pieces).items():
        bit = 1 << square_code(square)
        field = _FIELDS[member(Piece, code(Piece, piece))]
        setattr(struct, field, getattr(struct, field) | bit)
        if code(Color, color) == Color.WHITE.code:
            struct.white |= bit
    return struct


class _UnfrozenSetup:
    """Becomes a `Setup` once it is filled, in a quarter of the time that a frozen one takes."""

    __slots__ = Setup.__slots__


def setup_out(struct: c.cr_setup, men: bytes) -> Setup:
    """The `Setup` of a struct, and of what cr_position_pieces gives."""
    present = itemgetter(*men.translate(None, b"\0"))(_MEN)  # There are at least the two kings.
    setup: Any = _UnfrozenSetup()
    setup.pieces = dict(zip(compress(SQUARES, men), present))  # noqa: B905
    setup.turn = _COLORS[struct.turn]
    setup.castling = _rook_squares(struct.castling)
    setup.en_passant = None if struct.en_passant == k.NO_SQUARE else SQUARES[struct.en_passant]
    setup.halfmove_clock = struct.halfmove_clock
    setup.move_number = struct.move_number
    setup.chess960 = struct.flags & k.POSITION_CHESS960 != 0
    setup.irregular = struct.flags & k.POSITION_IRREGULAR != 0
    setup.__class__ = Setup
    return setup  # type: ignore[no-any-return]
