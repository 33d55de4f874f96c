"""The part of `Game` that holds the C object and answers questions about it."""

from ctypes import byref, c_int32, c_int64, c_void_p
from decimal import Decimal
from typing import Any

from . import _constants as k
from . import _types as c
from ._calls import array_out, bare, bytes_out, call, code, integer, lib, out, points, slow
from ._functions import Function
from ._guard import Guard
from ._library import KEEPS_GIL
from ._named import member
from .board import Move, moves_out
from .enums import Color, Ending, Letters
from .errors import Error
from .mating import Solver, handle_of, lock_of
from .position import Position
from .rules import Rules, rules_of
from .ruling import RULINGS, Clock, Event, Ruling, clock_out, event_out, time_in, time_out
from .time_control import TimeControl

GROUNDS = {
    Ending.THREEFOLD_REPETITION: k.CLAIM_THREEFOLD,
    Ending.FIFTY_MOVES: k.CLAIM_FIFTY_MOVES,
}


class GameGuard(Guard[c.cr_game]):
    """A game and its outcome, which is kept here so that asking for it costs no call.

    `pointer` is for the calls that take no lock, and NULL while they must stay out; `unlocked` is
    its address.
    """

    __slots__ = ("outcome", "pointer", "unlocked")

    def __init__(self, handle: c.cr_game, may_be_over: bool = True) -> None:
        super().__init__(handle, "game")
        self.pointer = handle.alias = c_void_p(handle.value if KEEPS_GIL else None)
        self.unlocked = byref(self.pointer)
        self.outcome: Ruling | None = None
        if may_be_over:
            self.fetch_outcome()

    def fetch_outcome(self) -> Ruling | None:
        """Brings `outcome` up to date, and lets in again the calls that an interrupt shut out."""
        with self.lock:
            game = self.handle
            self.pointer.value = None
            struct = out(c.cr_ruling, bare.cr_game_outcome, game)
            outcome = self.outcome = RULINGS[bytes(struct)] if struct.ending else None
            self.pointer.value = game.value if KEEPS_GIL else None
            return outcome

    def forget_outcome(self) -> None:
        """Makes the next question about it go to C."""
        try:  # noqa: SIM105, since `suppress` would cost each event a tenth more.
            del self.outcome
        except AttributeError:
            pass

    def close(self) -> None:
        self.pointer.value = None
        self.unlocked = byref(c_void_p())
        super().close()
        self.forget_outcome()


class GameState:
    """What can be asked of a `Game`."""

    __slots__ = ("__weakref__", "_game")
    _game: GameGuard

    def _ask(self, function: Function, *arguments: object) -> Any:
        with self._game.lock:
            return function(self._game.handle, *arguments)

    def _event(self, function: Function, now_ms: int | None, *arguments: object) -> Ruling:
        """Reports an event, through `lib` unless it may search for a mate before the deadline."""
        guard, now = self._game, time_in(now_ms)
        with guard.lock:
            game = guard.handle
            guard.pointer.value = None
            # Until the event is over, as after an interrupt or in a child process, C is asked.
            guard.forget_outcome()
            if now != k.NO_TIME and 0 <= bare.cr_game_deadline(game) <= now:
                function = getattr(slow, function.__name__)
            try:
                ruling = RULINGS[bytes(out(c.cr_ruling, function, game, *arguments, now))]
            except Error:
                guard.fetch_outcome()
                raise
            guard.outcome = ruling if ruling.reason else None
            guard.pointer.value = game.value if KEEPS_GIL else None
            return ruling

    def _solved_event(
        self, function: Function, now_ms: int | None, solver: Solver | None, *arguments: object
    ) -> Ruling:
        """The same for a function that takes a solver. A game is locked before its solver."""
        with self._game.lock, lock_of(solver):
            return self._event(function, now_ms, *arguments, handle_of(solver))

    def _any_move(self, move: Move | str | None) -> int:
        return k.NO_MOVE if move is None else self.position._any_move(move)

    @property
    def outcome(self) -> Ruling | None:
        """The ruling that ended the game, or None while it goes on."""
        try:
            return self._game.outcome
        except AttributeError:
            return self._game.fetch_outcome()

    @property
    def mating_line(self) -> list[Move]:
        """Moves that lead from the final position to mate, if the outcome's verdict is "yes"."""
        with self._game.lock:
            return moves_out(lib.cr_game_mating_line, self._game.handle)

    def points(self, player: Color | str) -> Decimal:
        """A player's score under the rules; 0 while there is no result."""
        return points(self._ask(lib.cr_game_points, code(Color, player)))

    @property
    def rules(self) -> Rules:
        """The rules, with the values that the automatic settings have in this game."""
        with self._game.lock:
            return rules_of(self._game.handle)

    # The board

    @property
    def turn(self) -> Color:
        """The side to move."""
        return member(Color, self._ask(lib.cr_game_turn))

    @property
    def position(self) -> Position:
        """A copy of the present position."""
        with self._game.lock:
            return Position._filled(lib.cr_game_position, self._game.handle)

    def fen(self) -> str:
        """The FEN of the present position."""
        return self.position.fen()

    def position_at(self, ply: int) -> Position:
        """The position after some plies; 0 gives the start."""
        with self._game.lock:
            return Position._filled(lib.cr_game_position_at, self._game.handle, integer(ply, "ply"))

    def allowed_moves(self) -> list[Move]:
        """The legal moves, less those that a touch or a claim rules out; none once it is over."""
        with self._game.lock:
            return moves_out(lib.cr_game_allowed_moves, self._game.handle)

    @property
    def moves(self) -> list[Move]:
        """The moves on the board. An unnoticed press of the clock with no move is the null move."""
        with self._game.lock:
            return moves_out(lib.cr_game_moves, self._game.handle)

    def san(self, *, letters: Letters | str = "en") -> list[str]:
        """Those moves in Standard Algebraic Notation. An illegal one that stands is in UCI."""
        with self._game.lock:
            moves = self.moves
            legal = moves[: self.legal_plies]
            texts = self.position_at(0).format_line(legal, "san", letters, numbered=False).split()
            for ply, move in enumerate(moves[len(legal) :], len(legal)):
                before = self.position_at(ply)
                texts.append(before.san(move, letters) if before.is_legal(move) else move.uci())
        return texts

    @property
    def plies(self) -> int:
        """How many plies have been played."""
        return int(self._ask(lib.cr_game_plies))

    @property
    def legal_plies(self) -> int:
        """How many plies come before the first illegal move on the board; all, if there is none."""
        return int(self._ask(lib.cr_game_legal_plies))

    def illegal_moves(self, player: Color | str) -> int:
        """How many illegal moves have been counted against a player."""
        return int(self._ask(lib.cr_game_illegal_moves, code(Color, player)))

    # Draws

    def has_offered(self, player: Color | str) -> bool:
        """Whether a player's offer of a draw stands."""
        return bool(self._ask(lib.cr_game_has_offered, code(Color, player)))

    @property
    def claims(self) -> frozenset[Ending]:
        """The endings that the side to move can claim on the position as it stands."""
        return _endings(self._ask(lib.cr_game_claims, k.NO_MOVE))

    def claims_after(self, move: Move | str) -> frozenset[Ending]:
        """The endings that the side to move can claim by declaring a legal move."""
        with self._game.lock:
            return _endings(lib.cr_game_claims(self._game.handle, int(self.position.play(move))))

    def repetitions(self, move: Move | str | None = None) -> list[int]:
        """The plies after which the present position has stood, or the one after a legal move."""
        with self._game.lock:
            declared = k.NO_MOVE if move is None else int(self.position.play(move))
            return list(
                array_out(c_int32, 8, lib.cr_game_repetitions, (self._game.handle, declared))
            )

    # The clock

    def _time_control(self, player: Color) -> TimeControl:
        with self._game.lock:
            handle = out(
                c.cr_time_control, lib.cr_game_time_control, self._game.handle, player.code
            )
        return TimeControl._own(handle)

    @property
    def time_control(self) -> TimeControl:
        """White's time control, whose kind is "unknown" if none was given."""
        return self._time_control(Color.WHITE)

    @property
    def black_time_control(self) -> TimeControl:
        """Black's, which is White's unless another was given."""
        return self._time_control(Color.BLACK)

    def clock(self, now_ms: int | None = None) -> Clock:
        """The clock at an instant, or at that of the last event. A fallen flag shows as zero."""
        with self._game.lock:
            return clock_out(out(c.cr_clock, lib.cr_game_clock, self._game.handle, time_in(now_ms)))

    def remaining_ms(self, player: Color | str, now_ms: int | None = None) -> int | None:
        """A player's time on that clock; None with no limit."""
        with self._game.lock:
            clock = out(c.cr_clock, lib.cr_game_clock, self._game.handle, time_in(now_ms))
        return time_out(clock.remaining_ms[code(Color, player)])

    @property
    def deadline_ms(self) -> int | None:
        """The instant from which `check_flag` has something to rule, if there is one."""
        return time_out(self._ask(lib.cr_game_deadline))

    @property
    def last_time_ms(self) -> int | None:
        """The time of the last event."""
        return time_out(self._ask(lib.cr_game_last_time))

    @property
    def clocks_ms(self) -> list[int | None]:
        """For each move, what its player's clock showed after it; None with no limit."""
        with self._game.lock:
            return list(
                map(
                    time_out, array_out(c_int64, 256, lib.cr_game_move_clocks, (self._game.handle,))
                )
            )

    # The record

    @property
    def events(self) -> list[Event]:
        """The log: every event that succeeded, with its ruling."""
        events, event, ruling = [], c.cr_event(), c.cr_ruling()
        with self._game.lock:
            for index in range(lib.cr_game_event_count(self._game.handle)):
                call(lib.cr_game_event, self._game.handle, index, event, ruling)
                events.append(event_out(event, ruling))
        return events

    def save(self) -> bytes:
        """The whole game as bytes that every later release can load, in any language."""
        with self._game.lock:
            return bytes_out(lib.cr_game_save, self._game.handle)


def _endings(grounds: int) -> frozenset[Ending]:
    return frozenset(ending for ending, flag in GROUNDS.items() if grounds & flag)
