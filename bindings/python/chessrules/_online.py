"""The part of `Game` that a game server needs and the Laws do not have."""

from typing import TYPE_CHECKING

from . import _types as c
from ._calls import code, integer, lib, out, text_in
from ._game_state import GameState
from .board import Move
from .enums import Color
from .ruling import Ruling, time_out

if TYPE_CHECKING:
    from .player_state import PlayerState


class Online(GameState):
    """Lag, aborts, absence and berserk. `deadline_ms` and `check_flag` cover their limits too."""

    __slots__ = ()

    def _play_lagged(self, move: Move | str, now_ms: int | None, lag_ms: int) -> Ruling:
        lag = integer(lag_ms, "lag_ms", bits=64, least=0)
        if isinstance(move, Move):
            return self._event(lib.cr_game_play_lagged, now_ms, move._code, lag)
        return self._event(lib.cr_game_play_text_lagged, now_ms, *text_in(move, "move"), lag)

    def abort(self, player: Color | str, now_ms: int | None = None) -> Ruling:
        """A player calls the game off. Under `first_move_ms` either may, until both have moved."""
        return self._event(lib.cr_game_abort, now_ms, code(Color, player))

    def leave(self, player: Color | str, now_ms: int | None = None) -> Ruling:
        """A player's connection is gone.

        With no move and no `arrive` within `absence_ms`, the player loses, or draws if the opponent
        cannot mate.
        """
        return self._event(lib.cr_game_leave, now_ms, code(Color, player))

    def berserk(self, player: Color | str, now_ms: int | None = None) -> Ruling:
        """A player who has not moved gives up the increment, and half the base time.

        A base of less than 40 increments stays whole.
        """
        return self._event(lib.cr_game_berserk, now_ms, code(Color, player))

    def player_state(self, player: Color | str) -> "PlayerState":
        """How a player stands as of the last event."""
        from .player_state import PlayerState

        with self._game.lock:
            state = out(
                c.cr_player_state, lib.cr_game_player_state, self._game.handle, code(Color, player)
            )
        return PlayerState(
            bool(state.has_moved),
            bool(state.away),
            bool(state.berserk),
            bool(state.may_abort),
            bool(state.may_berserk),
            state.lag_allowance_ms,
            time_out(state.first_move_deadline_ms),
            time_out(state.absence_deadline_ms),
        )

    @property
    def was_played(self) -> bool:
        """Whether each side has a move on the board. If not, as after an abort, it is not rated."""
        return bool(self._ask(lib.cr_game_was_played))
