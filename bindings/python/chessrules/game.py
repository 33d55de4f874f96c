"""Games."""

from collections.abc import Mapping
from typing import TypeVar

from . import _constants as k
from . import _types as c
from ._calls import (
    Bytes,
    bare,
    brief,
    bytes_in,
    code,
    expect,
    integer,
    lib,
    out,
    slow,
    text_in,
    text_out,
)
from ._game_state import GROUNDS, GameGuard
from ._named import member
from ._online import Online
from ._over_the_board import OverTheBoard
from ._pgn import new_record
from ._plies import COMPLETED, UNTIMED, completion_out, ply_in
from .board import Move
from .enums import Color, Ending, Result
from .errors import Error
from .mating import Solver
from .position import Position
from .rules import Rules
from .ruling import Ruling
from .time_control import TimeControl, control_in

__all__ = ["Game"]

G = TypeVar("G", bound="Game")

_BRIEF_SAVE_SIZE = 65536

_try_play = bare.cr_game_try_play


class Game(OverTheBoard, Online):
    """A game under the Laws: report its events, and each is answered with a `Ruling`.

    An event that is refused raises an `Error` and changes nothing. One that comes after the flag
    is no error: it is not carried out, and its ruling is the timeout. `now_ms` is on any one scale
    and never goes back; an untimed game needs none. Threads that share a game take turns. Games
    are equal if their saves are.

    Args:
        fen: The start, as a FEN or a `Position`; None for the initial position.
        time_control: None for an untimed game.
        black_time_control: Black's, if it differs.
        rules: None for `Rules.fide()`.
    """

    __slots__ = ()

    def __init__(
        self,
        fen: str | Position | None = None,
        *,
        time_control: TimeControl | None = None,
        black_time_control: TimeControl | None = None,
        rules: Rules | None = None,
    ) -> None:
        start = fen if fen is None or isinstance(fen, Position) else Position(fen)
        handle = out(
            c.cr_game,
            bare.cr_game_new,
            None if start is None else start._position,
            None if rules is None else expect(rules, Rules, "rules")._rules,
            control_in(time_control, "time_control"),
            control_in(black_time_control, "black_time_control"),
        )
        self._game = GameGuard(handle, may_be_over=start is not None)

    @classmethod
    def _own(cls: type[G], handle: c.cr_game) -> G:
        game = cls.__new__(cls)
        game._game = GameGuard(handle)
        return game

    @classmethod
    def load(cls: type[G], data: Bytes) -> G:
        """The game that `save` wrote, or a `SaveError`. A clock that was running still is."""
        game = cls.__new__(cls)
        game.__setstate__(data)
        return game

    def copy(self: G) -> G:
        """An independent copy."""
        with self._game.lock:
            return self._own(out(c.cr_game, lib.cr_game_clone, self._game.handle))

    def close(self) -> None:
        """Frees its memory now; later use raises `Error`. Safe to call twice."""
        self._game.close()

    # Moves

    def play(self, move: Move | str, now_ms: int | None = None, lag_ms: int = 0) -> Ruling:
        """The player on move makes a legal move, in any notation, and presses the clock.

        `lag_ms` is how long the network delayed it. The move is credited the least of that, its
        player's allowance (the rules `lag_max_ms` and `lag_gain_ms`) and its thinking time.
        """
        if lag_ms:
            return self._play_lagged(move, now_ms, lag_ms)
        try:
            ply: bytes | None = UNTIMED[move] if now_ms is None else ply_in(move, now_ms)
        except (KeyError, TypeError):
            ply = ply_in(move, now_ms)
        try:
            answer = _try_play(self._game.unlocked, ply)
            if answer > 0xFFFF:
                return self._game.fetch_outcome() or self.events[-1].ruling
        except BaseException:
            self._game.forget_outcome()  # An interrupt may have come just after the last move.
            raise
        return COMPLETED[answer] or self._finish_play(answer, move, now_ms)

    def _finish_play(self, answer: int, move: Move | str, now_ms: int | None) -> Ruling:
        if answer:
            return completion_out(answer)
        # This way can wait for another thread, rule on a flag and explain a refusal.
        if isinstance(move, Move):
            return self._event(lib.cr_game_play, now_ms, move._code)
        if isinstance(move, str):
            return self._event(lib.cr_game_play_text, now_ms, *text_in(move, "move"))
        raise TypeError(f"a move must be a Move or a str, not {type(move).__name__}")

    def take_back(self, plies: int = 1, now_ms: int | None = None) -> Ruling:
        """Takes back some plies, and with them the offers and the time that went by."""
        return self._event(lib.cr_game_take_back, now_ms, integer(plies, "plies"))

    # The clock

    def start(self, now_ms: int | None = None) -> Ruling:
        """Starts the clock of the side to move. A timed game takes no move before it."""
        return self._event(lib.cr_game_start, now_ms)

    def pause(self, now_ms: int | None = None) -> Ruling:
        """Stops the clock. No piece may be touched or moved until it is resumed."""
        return self._event(lib.cr_game_pause, now_ms)

    def resume(self, now_ms: int | None = None) -> Ruling:
        """Restarts a paused clock."""
        return self._event(lib.cr_game_resume, now_ms)

    def add_time(self, player: Color | str, amount_ms: int, now_ms: int | None = None) -> Ruling:
        """Gives a player time, or takes it away if the amount is negative."""
        arguments = code(Color, player), integer(amount_ms, "amount_ms", bits=64)
        return self._event(lib.cr_game_add_time, now_ms, *arguments)

    def set_time(self, player: Color | str, amount_ms: int, now_ms: int | None = None) -> Ruling:
        """Sets what a player's clock shows."""
        arguments = code(Color, player), integer(amount_ms, "amount_ms", bits=64)
        return self._event(lib.cr_game_set_time, now_ms, *arguments)

    def check_flag(self, now_ms: int | None = None, *, solver: Solver | None = None) -> Ruling:
        """Rules on a flag (Art. 6.9) or another limit that has passed, or decides "no_flag"."""
        return self._solved_event(lib.cr_game_check_flag, now_ms, solver)

    # Draws

    def offer_draw(self, player: Color | str, now_ms: int | None = None) -> Ruling:
        """Offers a draw, until the opponent accepts, declines, touches a piece or moves."""
        return self._event(lib.cr_game_offer_draw, now_ms, code(Color, player))

    def accept_draw(self, player: Color | str, now_ms: int | None = None) -> Ruling:
        """Accepts the offer that was made to `player`."""
        return self._event(lib.cr_game_accept_draw, now_ms, code(Color, player))

    def decline_draw(self, player: Color | str, now_ms: int | None = None) -> Ruling:
        """Declines the offer that was made to `player`."""
        return self._event(lib.cr_game_decline_draw, now_ms, code(Color, player))

    def claim_draw(
        self,
        player: Color | str,
        move: Move | str | None = None,
        now_ms: int | None = None,
        *,
        reason: Ending | str | None = None,
    ) -> Ruling:
        """Claims a draw, on the position as it stands or with a declared move.

        A wrong claim is no error: it is penalised (Art. 9.5.3). `reason` narrows the claim to
        "threefold_repetition" or "fifty_moves".
        """
        grounds = (
            k.CLAIM_ANY if reason is None else GROUNDS.get(member(Ending, code(Ending, reason)))
        )
        if grounds is None:
            raise Error(f'"{reason}" cannot be claimed: use one of {", ".join(GROUNDS)}')
        with self._game.lock:
            arguments = code(Color, player), grounds, self._any_move(move)
            return self._event(lib.cr_game_claim_draw, now_ms, *arguments)

    # Other endings

    def resign(
        self, player: Color | str, now_ms: int | None = None, *, solver: Solver | None = None
    ) -> Ruling:
        """A player resigns. Over the board that is a draw if the opponent cannot mate (5.1.2)."""
        return self._solved_event(slow.cr_game_resign, now_ms, solver, code(Color, player))

    def forfeit(self, player: Color | str | None, now_ms: int | None = None) -> Ruling:
        """A player loses by default, or both do for None (Art. 6.7.1)."""
        absent = k.NO_COLOR if player is None else code(Color, player)
        return self._event(lib.cr_game_forfeit, now_ms, absent)

    def adjudicate(self, result: Result | str, now_ms: int | None = None) -> Ruling:
        """The arbiter sets the result (Art. 12.9); "*" makes the game void."""
        return self._event(lib.cr_game_adjudicate, now_ms, code(Result, result))

    # As text, and as a Python object

    def pgn(self, tags: Mapping[str, str] | None = None) -> str:
        """The game in PGN export format, with more tags such as {"White": "..."}."""
        return text_out(lib.cr_pgn_record_write, new_record(self._game, tags), 0, capacity=4096)

    def _repr_svg_(self) -> str:
        with self._game.lock:
            return self.position.svg(*self.moves[-1:])

    def __repr__(self) -> str:
        if self._game.closed:
            return f"<{type(self).__name__}, closed>"
        ended = self.outcome
        state = f"{ended.result} by {ended.reason}" if ended else f"{self.turn} to move"
        return f"<{type(self).__name__} at ply {self.plies}, {state}: {self.position.fen()}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self is other or self.save() == other.save()

    def __enter__(self: G) -> G:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __copy__(self: G) -> G:
        return self.copy()

    def __getstate__(self) -> bytes:
        return self.save()

    def __setstate__(self, data: Bytes) -> None:
        saved, size = bytes_in(data, "data")
        library = brief if size <= _BRIEF_SAVE_SIZE else slow
        self._game = GameGuard(out(c.cr_game, library.cr_game_load, saved, size))
