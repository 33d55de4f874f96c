"""Just enough of the shared library, $CHESSRULES_LIBRARY, to follow a game through its C calls."""

import os
from ctypes import (
    CDLL,
    Structure,
    byref,
    c_char_p,
    c_int32,
    c_int64,
    c_size_t,
    c_uint16,
    c_uint32,
    c_void_p,
    create_string_buffer,
    sizeof,
)

c = CDLL(os.environ["CHESSRULES_LIBRARY"])
c.cr_ending_name.restype = c.cr_result_name.restype = c_char_p

POSITION_CHESS960 = 1
NOTATION_SAN = 0
PARSE_STRICT = 1
CLAIM_THREEFOLD, CLAIM_FIFTY_MOVES = 1, 2
MAX_MOVES = 448
NO_TIME = c_int64(-1)


class Ruling(Structure):
    _fields_ = (
        ("size", c_uint32),
        ("ending", c_int32),
        ("result", c_int32),
        ("unused", c_int32 * 5),
        ("awarded_ms", c_int64),
    )


def call(name, *arguments):
    status = getattr(c, name)(*arguments, None)
    assert status == 0, f"{name} returned {status}"


def text(name, *arguments):
    buffer = create_string_buffer(128)
    call(name, *arguments, buffer, c_size_t(len(buffer)), None)
    return buffer.value.decode()


def text_in(value):
    return value.encode(), c_size_t(len(value))


class Game:
    def __init__(self, fen, chess960):
        self.position, self.game = c_void_p(), c_void_p()
        call("cr_position_new", byref(self.position))
        flags = POSITION_CHESS960 if chess960 else 0
        call("cr_position_set_fen", self.position, *text_in(fen), flags, None)
        call("cr_game_new", self.position, None, None, None, byref(self.game))

    def close(self):
        c.cr_game_free(self.game)
        c.cr_position_free(self.position)

    def fen(self):
        return text("cr_position_fen", self.position, 0)

    def is_check(self):
        return bool(c.cr_position_is_check(self.position))

    def legal_moves(self):
        """Each move by its UCI text."""
        moves, count = (c_uint16 * MAX_MOVES)(), c_size_t()
        call("cr_position_legal_moves", self.position, moves, c_size_t(MAX_MOVES), byref(count))
        found = {text("cr_move_uci", move): move for move in moves[: count.value]}
        assert len(found) == count.value, "a move is listed twice"
        return found

    def san(self, move):
        return text("cr_position_format_move", self.position, move, NOTATION_SAN, 0)

    def parse_san(self, san):
        move = c_uint16()
        call("cr_position_parse_move", self.position, *text_in(san), 0, PARSE_STRICT, byref(move))
        return move.value

    def claims(self, declared=0):
        """Whether a threefold repetition and whether fifty moves can be claimed."""
        grounds = c.cr_game_claims(self.game, declared)
        return bool(grounds & CLAIM_THREEFOLD), bool(grounds & CLAIM_FIFTY_MOVES)

    def outcome(self):
        ruling = Ruling(size=sizeof(Ruling))
        call("cr_game_outcome", self.game, byref(ruling))
        return c.cr_ending_name(ruling.ending).decode(), c.cr_result_name(ruling.result).decode()

    def play(self, move):
        call("cr_game_play", self.game, move, NO_TIME, None)
        call("cr_game_position", self.game, self.position)
