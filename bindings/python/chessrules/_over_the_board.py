"""The part of `Game` that only happens over the board."""

from ._calls import code, lib, slow
from ._game_state import GameState
from .board import Move, square_code
from .enums import Color, Offence, Piece, QuickplayAnswer, WrongStart
from .mating import Solver
from .ruling import Ruling


class OverTheBoard(GameState):
    """The press of the clock, touched pieces, illegal moves, late arrivals and quickplay finishes.

    A move that may be illegal is a `Move` or UCI text.
    """

    __slots__ = ()

    def make_move(self, move: Move | str, now_ms: int | None = None) -> Ruling:
        """`play` without the press: the opponent has the move, but the mover's clock runs on."""
        with self._game.lock:
            return self._event(lib.cr_game_make_move, now_ms, self._any_move(move))

    def press(self, player: Color | str, now_ms: int | None = None) -> Ruling:
        """A player presses the clock and completes a move (Art. 6.2)."""
        return self._event(lib.cr_game_press, now_ms, code(Color, player))

    # Touch-move: the ruling names the obligation, and `allowed_moves` lists what meets it.

    def touch(self, square: str, now_ms: int | None = None) -> Ruling:
        """The player on move touches a piece, meaning to move or take it (Art. 4.3)."""
        return self._event(lib.cr_game_touch, now_ms, square_code(square))

    def adjust(self, square: str, now_ms: int | None = None) -> Ruling:
        """The player on move says "j'adoube" and adjusts a piece (Art. 4.2.1)."""
        return self._event(lib.cr_game_adjust, now_ms, square_code(square))

    def release(self, move: Move | str, now_ms: int | None = None) -> Ruling:
        """The player on move lets a piece go (Art. 4.7). The move is still to be played."""
        with self._game.lock:
            return self._event(lib.cr_game_release, now_ms, self._any_move(move))

    def touch_promotion(self, square: str, piece: Piece | str, now_ms: int | None = None) -> Ruling:
        """The player on move touches a promotion square with a new piece (Art. 4.4.4)."""
        arguments = square_code(square), code(Piece, piece)
        return self._event(lib.cr_game_touch_promotion, now_ms, *arguments)

    # Illegal moves

    def penalize(
        self,
        offence: Offence | str,
        move: Move | str | None = None,
        now_ms: int | None = None,
        *,
        solver: Solver | None = None,
    ) -> Ruling:
        """The player on move commits an offence, and it is seen at once (Art. 7.5)."""
        with self._game.lock:
            arguments = code(Offence, offence), self._any_move(move)
            return self._solved_event(slow.cr_game_penalize, now_ms, solver, *arguments)

    def play_unnoticed(
        self, offence: Offence | str, move: Move | str | None = None, now_ms: int | None = None
    ) -> Ruling:
        """The player on move commits an offence and nobody objects: it goes on the board."""
        with self._game.lock:
            arguments = code(Offence, offence), self._any_move(move)
            return self._event(lib.cr_game_play_unnoticed, now_ms, *arguments)

    def correct(self, now_ms: int | None = None, *, solver: Solver | None = None) -> Ruling:
        """An unnoticed offence is pointed out. The game goes back to it, unless it must stand."""
        return self._solved_event(slow.cr_game_correct, now_ms, solver)

    # The start of the game

    def mark_absent(self, player: Color | str, now_ms: int | None = None) -> Ruling:
        """Says before the start that a player is missing, and forfeits if late (Art. 6.7)."""
        return self._event(lib.cr_game_mark_absent, now_ms, code(Color, player))

    def arrive(self, player: Color | str, now_ms: int | None = None) -> Ruling:
        """A player is at the board, is excused by the arbiter, or is back after `leave`."""
        return self._event(lib.cr_game_arrive, now_ms, code(Color, player))

    def report_wrong_start(self, fault: WrongStart | str, now_ms: int | None = None) -> Ruling:
        """A wrong setup or wrong colours are found. The game is void, unless it is too late."""
        return self._event(lib.cr_game_report_wrong_start, now_ms, code(WrongStart, fault))

    # The quickplay finish (Guidelines III)

    def request_quickplay(self, player: Color | str, now_ms: int | None = None) -> Ruling:
        """A player with under two minutes asks for what the rules give: an increment or a draw."""
        return self._event(lib.cr_game_request_quickplay, now_ms, code(Color, player))

    def answer_quickplay(self, answer: QuickplayAnswer | str, now_ms: int | None = None) -> Ruling:
        """The arbiter answers that request."""
        return self._event(slow.cr_game_answer_quickplay, now_ms, code(QuickplayAnswer, answer))

    def report_both_flags(self, now_ms: int | None = None) -> Ruling:
        """Both flags are down on the real clock, and nobody knows which fell first (III.3)."""
        return self._event(lib.cr_game_report_both_flags, now_ms)
