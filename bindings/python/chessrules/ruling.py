"""What a game answers and remembers."""

from dataclasses import dataclass

from . import _constants as k
from . import _types as c
from ._calls import code, expect, integer, lib, text_out
from ._named import member, member_unless
from .board import MOVES, Move
from .decision import Decision, EventKind
from .enums import Color, Ending, Language, Proof, Result, Verdict

__all__ = ["Clock", "Event", "Ruling"]


@dataclass(frozen=True, slots=True)
class Ruling:
    """The answer to an event of a game. `str()` says it in English.

    Attributes:
        result: "*" while the game goes on.
        reason: How the game ended; None exactly while it goes on.
        decision: What was decided, more exactly.
        article: The article of the Laws that says so, such as "5.1.2".
        player: Whom the decision is about.
        move: The move that the event put on the board. None if it came after the flag.
        verdict: Whether the player's opponent can still mate, where the Laws ask. A loss with
            "unknown" was not proven to be one.
        proof: With the verdict "no", the reason.
        awarded_ms: The time added to the clock of the player's opponent.
    """

    result: Result
    reason: Ending | None
    decision: Decision
    article: str
    player: Color | None
    move: Move | None
    verdict: Verdict
    proof: Proof | None
    awarded_ms: int

    @property
    def winner(self) -> Color | None:
        """The side that has won."""
        return {Result.WHITE_WINS: Color.WHITE, Result.BLACK_WINS: Color.BLACK}.get(self.result)

    def message(self, language: Language | str = "en") -> str:
        """Says it in words, with its article."""
        struct = c.cr_ruling(
            ending=code(Ending, self.reason) if self.reason else k.ENDING_NONE,
            result=code(Result, self.result),
            decision=code(Decision, self.decision),
            player=code(Color, self.player) if self.player else k.NO_COLOR,
            verdict=code(Verdict, self.verdict),
            proof=code(Proof, self.proof) if self.proof else k.NO_PROOF,
            move=expect(self.move, Move, "move")._code if self.move else k.NO_MOVE,
            awarded_ms=integer(self.awarded_ms, "awarded_ms", bits=64),
        )
        return text_out(lib.cr_ruling_message, struct, code(Language, language))

    def __str__(self) -> str:
        return self.message()


class _Rulings(dict[bytes, Ruling]):
    """The object for the bytes of a cr_ruling. Making one costs more than the move it answers."""

    def __missing__(self, data: bytes) -> Ruling:
        struct = c.cr_ruling.from_buffer_copy(data)
        ruling = Ruling(
            member(Result, struct.result),
            member_unless(Ending, struct.ending, k.ENDING_NONE),
            member(Decision, struct.decision),
            lib.cr_decision_article(struct.decision).decode(),
            member_unless(Color, struct.player, k.NO_COLOR),
            MOVES[struct.move] or None,
            member(Verdict, struct.verdict),
            member_unless(Proof, struct.proof, k.NO_PROOF),
            struct.awarded_ms,
        )
        if len(self) < _MOST_RULINGS_KEPT:
            self[data] = ruling
        return ruling


_MOST_RULINGS_KEPT = 16384
RULINGS = _Rulings()


@dataclass(frozen=True, slots=True)
class Event:
    """An entry in the log of a game.

    Attributes:
        player: The one named, or the one who moved or touched.
        value: The event's other argument as C has it: see cr_event_kind in chessrules/record.h.
        ply: How many plies had been played before it.
    """

    kind: EventKind
    player: Color | None
    move: Move | None
    now_ms: int | None
    value: int
    ply: int
    ruling: Ruling


def event_out(struct: c.cr_event, ruling: c.cr_ruling) -> Event:
    """The `Event` of two structs."""
    return Event(
        member(EventKind, struct.kind),
        member_unless(Color, struct.player, k.NO_COLOR),
        MOVES[struct.move] or None,
        time_out(struct.now_ms),
        struct.value,
        struct.ply,
        RULINGS[bytes(ruling)],
    )


@dataclass(frozen=True, slots=True)
class Clock:
    """What a clock shows. The dicts are by colour.

    Attributes:
        running: Whose time is running.
        remaining_ms: None for a side with no limit.
        delay_ms: What is left of this turn's simple delay.
        period: From 0.
        moves_to_go: In the period; None if it is for all the remaining moves.
    """

    running: Color | None
    remaining_ms: dict[str, int | None]
    delay_ms: int
    period: dict[str, int]
    moves_to_go: dict[str, int | None]
    started: bool
    paused: bool


def clock_out(struct: c.cr_clock) -> Clock:
    """The `Clock` of a struct."""
    return Clock(
        member_unless(Color, struct.running, k.NO_COLOR),
        {side: time_out(struct.remaining_ms[side.code]) for side in Color},
        struct.delay_ms,
        {side: struct.period[side.code] for side in Color},
        {side: struct.moves_to_go[side.code] or None for side in Color},
        bool(struct.started),
        bool(struct.paused),
    )


def time_in(now_ms: int | None) -> int:
    """An optional instant as C has it."""
    return k.NO_TIME if now_ms is None else integer(now_ms, "now_ms", bits=64, least=0)


def time_out(time_ms: int) -> int | None:
    """None for CR_NO_TIME."""
    return None if time_ms == k.NO_TIME else time_ms
