"""The handles and structs of the C headers, under their C names."""

from collections.abc import Callable
from ctypes import Structure, c_char, c_void_p, sizeof
from ctypes import c_int32 as i32
from ctypes import c_int64 as i64
from ctypes import c_uint8 as u8
from ctypes import c_uint32 as u32
from ctypes import c_uint64 as u64

from ._library import quick


class Handle(c_void_p):
    """Owns a C object. A call holds a reference to its handles, so none is freed during one."""

    _free: Callable[["Handle"], None]

    def __init_subclass__(cls) -> None:
        cls._free = quick[f"{cls.__name__}_free"]
        cls._free.restype = None

    def __del__(self) -> None:
        self._free(self)
        self.value = None  # Another finalizer may still use it, and C refuses NULL.


class Struct(Structure):
    """A struct whose size field is set."""

    def __init__(self, **fields: object) -> None:
        super().__init__(sizeof(self), **fields)


class cr_position(Handle): ...


class cr_solver(Handle): ...


class cr_time_control(Handle): ...


class cr_rating_sheet(Handle): ...


class cr_tournament(Handle): ...


class cr_report(Handle): ...


class cr_rules(Handle): ...


class cr_game(Handle):
    """`unlocked` is the pointer for calls that take no lock, and NULL while they must stay out."""

    def __init__(self) -> None:
        self.unlocked = c_void_p()

    def __del__(self) -> None:
        self.unlocked.value = None
        super().__del__()


class cr_pgn_record(Handle): ...


class cr_pgn_reader(Handle): ...


class cr_error(Structure):
    """Every call needs one, and a size of 0 stands for this layout."""

    _fields_ = (
        ("size", u32),
        ("code", i32),
        ("offset", i64),
        ("line", i64),
        ("column", i64),
        ("ply", i64),
        ("message", c_char * 320),
        ("detail", u8 * 280),
    )


class cr_setup(Struct):
    _fields_ = (
        ("size", u32),
        ("turn", i32),
        ("white", u64),
        ("pawns", u64),
        ("knights", u64),
        ("bishops", u64),
        ("rooks", u64),
        ("queens", u64),
        ("kings", u64),
        ("castling", u64),
        ("en_passant", i32),
        ("halfmove_clock", i32),
        ("move_number", i32),
        ("flags", u32),
    )


class cr_answer(Struct):
    _fields_ = (
        ("size", u32),
        ("verdict", i32),
        ("proof", i32),
        ("plies", i32),
        ("nodes", i64),
    )


class cr_time_period(Struct):
    _fields_ = (
        ("size", u32),
        ("moves", i32),
        ("time_ms", i64),
        ("bonus_ms", i64),
        ("bonus", i32),
        ("reserved", i32),
    )


class cr_player_facts(Struct):
    _fields_ = (
        ("size", u32),
        ("rating", i32),
        ("peak", i32),
        ("birth_year", i32),
        ("games", i32),
        ("games_known", i32),
    )


class cr_pairing(Struct):
    _fields_ = (
        ("size", u32),
        ("flags", u32),
        ("white_rating", i32),
        ("black_rating", i32),
        ("date", i32),
    )


class cr_eligibility(Struct):
    _fields_ = (
        ("size", u32),
        ("list", i32),
        ("white", i32),
        ("black", i32),
        ("rating_limit", i32),
    )


class cr_rating_line(Struct):
    _fields_ = (
        ("size", u32),
        ("event", i32),
        ("rating", i32),
        ("opponent", i32),
        ("score", i32),
        ("exclusion", i32),
        ("difference", i32),
        ("expected", i32),
        ("change", i32),
    )


class cr_rating_summary(Struct):
    _fields_ = (
        ("size", u32),
        ("rating", i32),
        ("games", i32),
        ("score", i32),
        ("average", i32),
        ("performance", i32),
        ("expected", i32),
        ("k", i32),
        ("change", i32),
        ("rounded", i32),
        ("calculated", i32),
        ("new_rating", i32),
        ("listing", i32),
        ("first_average", i32),
        ("first_fraction", i32),
        ("first_difference", i32),
    )


class cr_tournament_game(Struct):
    _fields_ = (
        ("size", u32),
        ("flags", u32),
        ("white_id", i64),
        ("black_id", i64),
        ("event", i64),
        ("white_rating", i32),
        ("black_rating", i32),
        ("white_score", i32),
        ("black_score", i32),
        ("date", i32),
        ("reserved", i32),
    )


class cr_rate_options(Struct):
    _fields_ = (
        ("size", u32),
        ("flags", u32),
        ("list", i32),
        ("date", i32),
        ("k", i32),
    )


class cr_player_entry(Struct):
    _fields_ = (
        ("size", u32),
        ("notes", u32),
        ("id", i64),
        ("games", i32),
        ("points", i32),
    )


class cr_game_entry(Struct):
    _fields_ = (
        ("size", u32),
        ("notes", u32),
        ("white", i32),
        ("black", i32),
    )


class cr_ply(Struct):
    _fields_ = (
        ("size", u32),
        ("length", u32),
        ("now_ms", i64),
        ("text", c_char * 16),
    )


class cr_ruling(Struct):
    _fields_ = (
        ("size", u32),
        ("ending", i32),
        ("result", i32),
        ("decision", i32),
        ("player", i32),
        ("move", u32),
        ("verdict", i32),
        ("proof", i32),
        ("awarded_ms", i64),
    )


class cr_clock(Struct):
    _fields_ = (
        ("size", u32),
        ("running", i32),
        ("remaining_ms", i64 * 2),
        ("delay_ms", i64),
        ("period", i32 * 2),
        ("moves_to_go", i32 * 2),
        ("started", i32),
        ("paused", i32),
    )


class cr_event(Struct):
    _fields_ = (
        ("size", u32),
        ("kind", i32),
        ("player", i32),
        ("move", u32),
        ("now_ms", i64),
        ("value", i64),
        ("ply", i64),
    )


class cr_pgn_summary(Struct):
    _fields_ = (
        ("size", u32),
        ("fault", i32),
        ("offset", i64),
        ("line", i64),
        ("plies", i32),
        ("result", i32),
        ("encoding", i32),
        ("letters", i32),
    )


class cr_pgn_audit(Struct):
    _fields_ = (
        ("size", u32),
        ("ending", i32),
        ("ending_plies", i32),
        ("category", i32),
        ("findings", i32),
    )


class cr_pgn_options(Struct):
    _fields_ = (
        ("size", u32),
        ("flags", u32),
        ("encoding", i32),
        ("letters", i32),
        ("start", i64),
        ("end", i64),
    )
