"""A position spelled out."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from itertools import compress

from . import _constants as k
from . import _types as c
from ._calls import code, expect, flags, integer
from ._named import member
from .board import SQUARES, square_bits, square_code, square_set
from .enums import Color, Piece

__all__ = ["Setup"]

_FIELDS = {piece: f"{piece}s" for piece in Piece}
_COLORS = tuple(Color)

# By the numbers that cr_position_pieces gives.
_MEN = {piece.code + 8 * color.code: (color, piece) for color in Color for piece in Piece}
COLOR_OF_MAN = [_MEN[man][0] if man in _MEN else None for man in range(16)]
PIECE_OF_MAN = [_MEN[man][1] if man in _MEN else None for man in range(16)]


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


def setup_out(struct: c.cr_setup, men: bytes) -> Setup:
    """The `Setup` of a struct, and of what cr_position_pieces gives."""
    present = map(_MEN.__getitem__, men.replace(b"\0", b""))
    return Setup(
        dict(zip(compress(SQUARES, men), present)),  # noqa: B905
        _COLORS[struct.turn],
        square_set(struct.castling),
        None if struct.en_passant == k.NO_SQUARE else SQUARES[struct.en_passant],
        struct.halfmove_clock,
        struct.move_number,
        struct.flags & k.POSITION_CHESS960 != 0,
        struct.flags & k.POSITION_IRREGULAR != 0,
    )
