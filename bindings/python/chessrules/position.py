"""Positions."""

import struct
from collections.abc import Iterable
from ctypes import byref, c_uint16, c_uint32, c_uint64
from typing import TypeVar

from . import _constants as k
from . import _types as c
from ._calls import bare, brief, call, code, expect, flags, integer, lib, out, text_in, text_out
from ._functions import Function, size
from ._named import member, member_unless, members
from ._scratch import COUNTS, LIST_MAKER, SPARE, Scratch, call_with, short_text, take
from .board import (
    MOVE_ADDRESSES,
    MOVES,
    SQUARE_NUMBERS,
    Move,
    Square,
    moves_out,
    no_square,
    square_code,
    square_set,
)
from .enums import Color, Effect, Letters, Notation, Piece, Proof, Repair
from .errors import Error, IllegalMoveError, MoveError, PositionError, _from_struct
from .limits import DEFAULT_SOLVER_BYTES, DEFAULT_SOLVER_NODES
from .mating import Answer, Solver
from .placement import COLOR_OF_MAN, PIECE_OF_MAN, Setup, position_flags, setup_in, setup_out

__all__ = ["Position"]

P = TypeVar("P", bound="Position")

# The calls that are made for every position, and their arguments that never change.
_bitboards, _pieces = bare.cr_position_bitboards, bare.cr_position_pieces
_fen, _format_move = bare.cr_position_fen, bare.cr_position_format_move
_set, _read_setup = bare.cr_position_set, bare.cr_position_setup
_try_moves = bare.cr_position_try_moves
_BOARD_COUNT, _SQUARE_COUNT, _MOVE_TABLE = size(12), size(64), byref(MOVE_ADDRESSES)
_unpack_boards = struct.Struct("12Q").unpack_from

# A count goes one ply past this many nodes in one call, and is split up if it must go deeper.
_BRIEF_PERFT_NODES = 1_000_000


class Position:
    """The pieces, the turn, castling and en passant rights, and the counters; it has no history.

    Wherever a move is expected, it may be a `Move` or text that `parse_move` reads. Positions are
    equal as Art. 9.2.3 defines it, whatever their counters. They change, so use `key` in a dict.

    Args:
        fen: FEN, X-FEN, Shredder-FEN or EPD, as people paste them; None for the initial position.
        chess960: Castle as in Chess960.
        strict: Repair nothing, and refuse material and checks that no game can produce.
        irregular: Accept what an illegal move that stands can leave behind (A.5.2).
    """

    __slots__ = ("__weakref__", "_address", "_board", "_position", "_repairs")

    def __init__(
        self,
        fen: str | None = None,
        chess960: bool = False,
        strict: bool = False,
        *,
        irregular: bool = False,
    ) -> None:
        handle, repairs = out(c.cr_position, bare.cr_position_new), c_uint32()
        if fen is not None:
            options, error = position_flags(chess960, strict, irregular), c.cr_error()
            if lib.cr_position_set_fen(handle, *text_in(fen, "fen"), options, repairs, error):
                raise _from_struct(error, PositionError)
        elif chess960:
            call(lib.cr_position_set_chess960, handle, 518)
        self._adopt(handle, repairs.value)

    def _adopt(self, handle: c.cr_position, repairs: int) -> None:
        self._position, self._address, self._repairs = handle, byref(handle), repairs
        # What cr_position_pieces gave, or nothing. A change puts a new list here, so that a thread
        # which was reading meanwhile fills the old one.
        self._board: list[bytes] = []

    @classmethod
    def _own(cls: type[P], handle: c.cr_position, repairs: int = 0) -> P:
        position = cls.__new__(cls)
        position._adopt(handle, repairs)
        return position

    @classmethod
    def _filled(cls: type[P], function: Function, *arguments: object) -> P:
        """A new position, overwritten by a function that takes it last."""
        handle = out(c.cr_position, bare.cr_position_new)
        call(function, *arguments, handle)
        return cls._own(handle)

    @classmethod
    def from_chess960(cls: type[P], number: int) -> P:
        """A Chess960 start, from 0 to 959; 518 is the ordinary array."""
        handle = out(c.cr_position, lib.cr_position_new)
        call(lib.cr_position_set_chess960, handle, integer(number, "number"))
        return cls._own(handle)

    @classmethod
    def from_setup(cls: type[P], setup: Setup, *, strict: bool = False) -> P:
        """A position from its parts."""
        handle = out(c.cr_position, lib.cr_position_new)
        call(lib.cr_position_set_setup, handle, setup_in(setup, strict))
        return cls._own(handle)

    def copy(self: P) -> P:
        """An independent copy."""
        return self._own(out(c.cr_position, bare.cr_position_clone, self._position), self._repairs)

    def set(self, source: "Position") -> None:
        """Becomes a copy of another position, which is how to go back to one that was kept."""
        try:
            call(lib.cr_position_set, self._position, expect(source, Position, "source")._position)
        finally:
            self._board = []
        self._repairs = source._repairs

    # What stands where

    @property
    def repairs(self) -> frozenset[Repair]:
        """What had to be put right in the FEN that it was made from."""
        return members(Repair, self._repairs)

    def setup(self) -> Setup:
        """Its pieces, rights and counters."""
        scratch = take()
        # Both answers come from a copy, since another thread may move between the two calls.
        if (
            _set(scratch.position, self._position, None)
            or _read_setup(scratch.position, scratch.setup_address, None)
            or _pieces(scratch.position, scratch.address, _SQUARE_COUNT, None, None)
        ):
            raise _freed()
        setup = setup_out(scratch.setup, scratch.squares.raw)
        SPARE.append(scratch)
        return setup

    def _setup(self) -> c.cr_setup:
        return out(c.cr_setup, _read_setup, self._position)

    @property
    def halfmove_clock(self) -> int:
        """Plies since the last capture or pawn move."""
        return int(self._setup().halfmove_clock)

    @property
    def move_number(self) -> int:
        """From 1; it rises after each move of Black."""
        return int(self._setup().move_number)

    @property
    def turn(self) -> Color:
        """The side to move."""
        return member(Color, bare.cr_position_turn(self._position))

    @property
    def key(self) -> int:
        """A 64-bit hash of what `==` compares, the same in every release."""
        return int(lib.cr_position_key(self._position))

    def _read_board(self) -> list[bytes]:
        board, scratch = self._board, take()
        if _pieces(self._position, scratch.address, _SQUARE_COUNT, None, None):
            raise _freed()
        board.append(scratch.squares.raw)
        SPARE.append(scratch)
        return board

    def piece_at(self, square: str) -> Piece | None:
        """The kind of piece on a square."""
        try:
            return PIECE_OF_MAN[(self._board or self._read_board())[0][SQUARE_NUMBERS[square]]]
        except (KeyError, TypeError):
            raise no_square(square) from None

    def color_at(self, square: str) -> Color | None:
        """The side whose piece stands on a square."""
        try:
            return COLOR_OF_MAN[(self._board or self._read_board())[0][SQUARE_NUMBERS[square]]]
        except (KeyError, TypeError):
            raise no_square(square) from None

    def bitboards(self) -> tuple[int, ...]:
        """Twelve sets of squares, in which bit 0 is a1 and bit 63 is h8.

        They are White's pawns, knights, bishops, rooks, queens and king, then Black's.
        """
        scratch = take()
        if _bitboards(self._position, scratch.address, _BOARD_COUNT, None, None):
            raise _freed()
        boards = _unpack_boards(scratch.data)
        SPARE.append(scratch)
        return boards

    def attackers(self, square: str, side: Color | str) -> frozenset[Square]:
        """The men of a side that attack a square, pinned or not (Art. 3.1.3)."""
        bits = lib.cr_position_attackers(self._position, square_code(square), code(Color, side))
        return square_set(bits)

    def attacks(self, square: str) -> frozenset[Square]:
        """The squares that the piece on a square attacks or defends."""
        return square_set(lib.cr_position_attacks(self._position, square_code(square)))

    @property
    def checkers(self) -> frozenset[Square]:
        """The men that give check to the side to move."""
        return square_set(lib.cr_position_checkers(self._position))

    @property
    def is_check(self) -> bool:
        """Whether the side to move is in check."""
        return bool(bare.cr_position_is_check(self._position))

    @property
    def is_checkmate(self) -> bool:
        """Whether the side to move is in check and has no legal move."""
        return bool(bare.cr_position_is_checkmate(self._position))

    @property
    def is_stalemate(self) -> bool:
        """Whether the side to move is not in check and has no legal move."""
        return bool(bare.cr_position_is_stalemate(self._position))

    # Moves

    def _move(self, move: Move | str) -> int:
        if isinstance(move, Move):
            return move._code
        if isinstance(move, str):
            return self.parse_move(move)._code
        raise TypeError(f"a move must be a Move or a str, not {type(move).__name__}")

    def _any_move(self, move: Move | str) -> int:
        """A move that may be illegal, which only UCI text can say."""
        try:
            return self._move(move)
        except IllegalMoveError as error:
            try:
                return Move.from_uci(str(move))._code
            except MoveError:
                raise error from None

    def legal_moves(self, from_square: str | None = None) -> list[Move]:
        """The legal moves, or those of one piece. Their order may change between releases."""
        if from_square is not None:
            square = square_code(from_square)
            return moves_out(bare.cr_position_legal_moves_from, self._position, square)
        try:
            scratch = SPARE.pop()
        except IndexError:
            scratch = Scratch()
        count = _try_moves(self._address, _MOVE_TABLE, scratch.address)
        if count >= 0 and call_with:
            moves: list[Move] = call_with(LIST_MAKER, scratch.address, COUNTS[count], None)
        else:
            moves = moves_out(bare.cr_position_legal_moves, self._position)
        SPARE.append(scratch)
        return moves

    def premoves(self) -> list[Move]:
        """What the side not to move may queue: the moves that are legal after some reply."""
        return moves_out(lib.cr_position_premoves, self._position)

    def dests(self) -> dict[Square, list[Square]]:
        """For each piece that can move, the squares that it can go to, as board widgets take them.

        Castling is as `Move` has it, and the square of a promotion comes once.
        """
        dests: dict[Square, list[Square]] = {}
        start = None
        for move in self.legal_moves():
            if move._from is not start:  # The moves of a piece mostly come together.
                start = move._from
                ends = dests.setdefault(start, [])
            if move._promotion is None or move._to not in ends:
                ends.append(move._to)
        return dests

    def parse_move(self, text: str, letters: Letters | str = "en", *, strict: bool = False) -> Move:
        """Reads a legal move in any notation, or raises the `MoveError` that says why not.

        Figurines and Cyrillic piece letters are always understood, and `letters` says what the
        Latin ones mean. `strict` takes only canonical SAN.
        """
        options = code(Letters, letters), k.PARSE_STRICT if strict else 0
        arguments = self._position, *text_in(text, "text"), *options
        return MOVES[out(c_uint16, lib.cr_position_parse_move, *arguments).value]

    def candidates(self, text: str, letters: Letters | str = "en") -> list[Move]:
        """The legal moves that a text can mean: none if it is illegal, several if ambiguous."""
        arguments = self._position, *text_in(text, "text"), code(Letters, letters)
        return moves_out(lib.cr_position_move_candidates, *arguments)

    def is_legal(self, move: Move | str) -> bool:
        """Whether `play` would take a move."""
        try:
            return bool(bare.cr_position_is_legal(self._position, self._move(move)))
        except MoveError:
            return False

    def validate(self, move: Move | str) -> None:
        """Raises the `MoveError` that `play` would."""
        call(lib.cr_position_validate_move, self._position, self._move(move))

    def effects(self, move: Move | str) -> frozenset[Effect]:
        """What a legal move does: capture, castle, give check and so on."""
        number = self._move(move)
        self.validate(MOVES[number])
        return members(Effect, lib.cr_position_move_effects(self._position, number))

    def play(self, move: Move | str) -> Move:
        """Plays a legal move and returns it, or raises a `MoveError`."""
        number = self._move(move)
        try:
            call(bare.cr_position_play, self._position, number)
        finally:
            self._board = []
        return MOVES[number]

    def after(self: P, move: Move | str) -> P:
        """The position after a legal move; this one stays as it is."""
        position = self.copy()
        position.play(move)
        return position

    def perft(self, depth: int) -> int:
        """Counts the sequences of exactly `depth` legal moves. Releases the GIL."""
        private, depth = self.copy(), integer(depth, "depth")

        def count(plies: int) -> int:
            return out(c_uint64, brief.cr_position_perft, private._position, plies).value

        # Ctrl-C gets its turn between calls, so the shallower counts show how long one would take.
        shallower = range(4, depth) if depth <= k.MAX_PERFT_DEPTH else ()
        if any(count(plies) > _BRIEF_PERFT_NODES for plies in shallower):
            return sum(private.after(move).perft(depth - 1) for move in private.legal_moves())
        return count(depth)

    # Can a side still mate?

    def quick_proof(self, side: Color | str) -> Proof | None:
        """Why a side can never mate, if that is quick to see. None says nothing either way."""
        found = lib.cr_position_quick_proof(self._position, code(Color, side))
        return member_unless(Proof, found, k.NO_PROOF)

    def can_mate(
        self,
        side: Color | str,
        *,
        max_nodes: int = DEFAULT_SOLVER_NODES,
        max_bytes: int = DEFAULT_SOLVER_BYTES,
        solver: Solver | None = None,
    ) -> Answer:
        """Searches for a mate by `side`, with the help of both players. Releases the GIL."""
        solver = Solver() if solver is None else expect(solver, Solver, "solver")
        return solver._search(
            out(c.cr_position, lib.cr_position_clone, self._position),
            code(Color, side),
            integer(max_nodes, "max_nodes", bits=64, least=1),
            integer(max_bytes, "max_bytes", bits=64, least=1),
        )

    # Text and pictures

    def fen(self, *, shredder: bool = False, epd: bool = False) -> str:
        """Its FEN, which names an en passant square only if the capture is legal.

        `shredder` writes castling rights as the files of the rooks; `epd` leaves out the counters.
        """
        options = (k.FEN_SHREDDER if shredder else 0) | (k.FEN_EPD if epd else 0)
        return short_text(_fen, self._position, options)

    def san(self, move: Move | str, letters: Letters | str = "en") -> str:
        """A legal move in Standard Algebraic Notation."""
        spelling = k.LETTERS_ENGLISH if letters == "en" else code(Letters, letters)
        return short_text(_format_move, self._position, self._move(move), k.NOTATION_SAN, spelling)

    def format_move(
        self, move: Move | str, notation: Notation | str = "san", letters: Letters | str = "en"
    ) -> str:
        """A legal move in any notation."""
        arguments = (
            self._position,
            self._move(move),
            code(Notation, notation),
            code(Letters, letters),
        )
        return short_text(_format_move, *arguments)

    def format_line(
        self,
        moves: Iterable[Move | str],
        notation: Notation | str = "san",
        letters: Letters | str = "en",
        *,
        numbered: bool = True,
    ) -> str:
        """Moves that are played one after another from here: "12... Nf6 13. e5"."""
        if isinstance(moves, str):
            raise TypeError("moves must be a list of moves, not a str")
        given = list(moves)
        if not all(isinstance(move, Move) for move in given):
            given = list(map(self.copy().play, given))
        line = (c_uint16 * len(given))(*map(int, given))
        options = (
            code(Notation, notation),
            code(Letters, letters),
            k.LINE_NUMBERED if numbered else 0,
        )
        return text_out(lib.cr_position_format_line, self._position, line, len(line), *options)

    def diagram(
        self, *, flipped: bool = False, coordinates: bool = True, figurines: bool = False
    ) -> str:
        """The board as lines of text. `flipped` puts Black at the bottom."""
        options = _view(flipped, coordinates) | (k.DIAGRAM_FIGURINES if figurines else 0)
        return text_out(lib.cr_position_diagram, self._position, options)

    def svg(
        self,
        last_move: Move | str | None = None,
        *,
        flipped: bool = False,
        coordinates: bool = True,
    ) -> str:
        """The board as an SVG image, highlighting `last_move`: a `Move` or UCI text."""
        if isinstance(last_move, str):
            last_move = Move.from_uci(last_move)
        move = k.NO_MOVE if last_move is None else expect(last_move, Move, "last_move")._code
        options = _view(flipped, coordinates)
        return text_out(lib.cr_position_svg, self._position, move, options, capacity=k.MAX_SVG_SIZE)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return self.diagram().rstrip("\n")

    def _keywords(self) -> dict[str, bool]:
        """What a FEN does not say."""
        found = self._setup().flags
        known = {"chess960": k.POSITION_CHESS960, "irregular": k.POSITION_IRREGULAR}
        return {name: True for name, flag in known.items() if found & flag}

    def __repr__(self) -> str:
        keywords = "".join(f", {name}=True" for name in self._keywords())
        return f"{type(self).__name__}({self.fen()!r}{keywords})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return bool(lib.cr_position_equal(self._position, other._position))

    def __copy__(self: P) -> P:
        return self.copy()

    def __getstate__(self) -> tuple[str, dict[str, bool], int]:
        return self.fen(), self._keywords(), self._repairs

    def __setstate__(self, state: tuple[str, dict[str, bool], int]) -> None:
        fen, keywords, repairs = state
        Position.__init__(self, fen, **keywords)
        self._repairs = repairs


def _freed() -> Error:
    """For a finalizer that uses a position whose own finalizer has run."""
    return Error("the position was freed")


def _view(flipped: bool, coordinates: bool) -> int:
    return flags((flipped, k.DIAGRAM_FLIPPED), (not coordinates, k.DIAGRAM_NO_COORDINATES))
