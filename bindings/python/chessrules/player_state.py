"""A player's standing in online play."""

from dataclasses import dataclass

__all__ = ["PlayerState"]


@dataclass(frozen=True, slots=True)
class PlayerState:
    """How one player stands with the rules of online play.

    Attributes:
        has_moved: Whether the player has a move on the board.
        away: The player has left, and is not back.
        may_abort: Whether `Game.abort` would accept the player; `may_berserk` likewise.
        lag_allowance_ms: The most that the player's next move can be credited.
        first_move_deadline_ms: None unless that limit is running; `absence_deadline_ms` likewise.
    """

    has_moved: bool
    away: bool
    berserk: bool
    may_abort: bool
    may_berserk: bool
    lag_allowance_ms: int
    first_move_deadline_ms: int | None
    absence_deadline_ms: int | None
