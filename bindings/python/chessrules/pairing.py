"""The reasons for a pairing, and the faults of one that was made elsewhere."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import TYPE_CHECKING

from . import _constants as k
from . import _types as c
from ._calls import code, lib, out, points, text_out
from ._functions import Function
from ._named import member, member_unless
from .enums import Color
from .pairing_enums import ColorRule, Criterion, Preference
from .participant import Participant, participant_of
from .status import Language

if TYPE_CHECKING:
    from .competition import Competition

__all__ = ["PairingFault", "PairingState", "ProposedBoard"]


@dataclass(frozen=True, slots=True)
class PairingState:
    """What the earlier rounds of a Swiss have left a player.

    Attributes:
        score: With virtual points.
        last_float: In the round before: 1 for up, -1 for down, or 0.
        earlier_float: In the round before that.
    """

    score: Decimal
    preference: Preference
    preferred_color: Color | None
    may_get_bye: bool
    last_float: int
    earlier_float: int


@dataclass(frozen=True, slots=True)
class ProposedBoard:
    """A board that the rules give, and why.

    Attributes:
        number: Of the board, from 1.
        black: None for the allocated bye, which comes last.
        bracket: That made the pair or left the bye, from 1 at the top.
    """

    number: int
    white: Participant
    black: Participant | None
    bracket: int | None
    color_rule: ColorRule
    white_state: PairingState = field(repr=False)
    black_state: PairingState | None = field(repr=False)
    _messages: dict[int, str] = field(repr=False, compare=False)

    def explain(self, language: Language | str = "en") -> str:
        """Says the bracket, who floated and what gave the colours, or why this is the bye."""
        return self._messages[code(Language, language)]


@dataclass(frozen=True, slots=True)
class PairingFault:
    """One fault of a pairing. `str()` says it in English.

    Attributes:
        is_absolute: Whether the pairing is illegal, and not merely the wrong one.
        board: Among those judged, from 1; None for a fault of a whole bracket.
        bracket: From 1 at the top, for such a fault.
    """

    criterion: Criterion
    is_absolute: bool
    board: int | None
    bracket: int | None
    _messages: dict[int, str] = field(repr=False, compare=False)

    def explain(self, language: Language | str = "en") -> str:
        """Says it in words, naming players by start number."""
        return self._messages[code(Language, language)]

    def __str__(self) -> str:
        return self.explain()


def _in_each_language(function: Function, *arguments: object) -> dict[int, str]:
    return {each.code: text_out(function, *arguments, each.code) for each in Language}


def _state(proposal: c.cr_proposal, number: int, side: int, score: int) -> PairingState:
    state = out(c.cr_pairing_state, lib.cr_proposal_state, proposal, number, side)
    return PairingState(
        points(score),
        member(Preference, state.preference),
        member_unless(Color, state.preferred_color, k.NO_COLOR),
        bool(state.may_get_bye),
        state.last_float,
        state.earlier_float,
    )


def _board(owner: "Competition", proposal: c.cr_proposal, number: int) -> ProposedBoard:
    board = out(c.cr_proposed_board, lib.cr_proposal_board, proposal, number)
    return ProposedBoard(
        number,
        participant_of(owner, board.white),
        participant_of(owner, board.black) if board.black else None,
        board.bracket or None,
        member(ColorRule, board.color_rule),
        _state(proposal, number, k.WHITE, board.white_score),
        _state(proposal, number, k.BLACK, board.black_score) if board.black else None,
        _in_each_language(lib.cr_proposal_explain, proposal, number),
    )


def proposed_boards(owner: "Competition", proposal: c.cr_proposal) -> list[ProposedBoard]:
    """All that a proposal holds."""
    count = lib.cr_proposal_board_count(proposal)
    return [_board(owner, proposal, number) for number in range(1, count + 1)]


def _fault(judgement: c.cr_judgement, index: int) -> PairingFault:
    fault = out(c.cr_pairing_fault, lib.cr_judgement_fault, judgement, index)
    return PairingFault(
        member(Criterion, fault.criterion),
        bool(fault.is_absolute),
        fault.board or None,
        fault.bracket or None,
        _in_each_language(lib.cr_judgement_explain, judgement, index),
    )


def faults(judgement: c.cr_judgement) -> list[PairingFault]:
    """All that a judgement holds."""
    return [_fault(judgement, index) for index in range(lib.cr_judgement_fault_count(judgement))]
