# Written by ./dev generate; do not edit.
"""A chess arbiter: the FIDE Laws of Chess and rating regulations, on libchessrules.

`Position` knows the moves, `Game` the Laws and the clock, `read_pgn` game files, `Competition`
pairings and standings, and `rating` what games do to ratings. Wherever an enumeration is expected,
its string may be passed instead.

The public names are those in `__all__`, here and in `rating`, and the constants of `limits`.
"""

import typing as _typing

from . import _library, limits, rating
from ._functions import lib as _lib
from ._lazy import loader as _loader
from .board import SQUARES, Move, Square
from .decision import Decision, EventKind
from .enums import (
    Bonus,
    Category,
    Color,
    Doubt,
    Effect,
    ElementKind,
    Encoding,
    Ending,
    Exclusion,
    Letters,
    Listing,
    Notation,
    Note,
    Offence,
    Piece,
    Proof,
    Quickplay,
    QuickplayAnswer,
    RecordKind,
    Region,
    Repair,
    Result,
    Scheme,
    TimeKind,
    Verdict,
    WrongStart,
)
from .errors import (
    AmbiguousMoveError,
    CompetitionError,
    Error,
    GameError,
    GameOverError,
    IllegalMoveError,
    InvalidMoveError,
    MoveError,
    PgnError,
    PositionError,
    RatingError,
    SaveError,
    TimeControlError,
)
from .game import Game
from .mating import Answer, Solver
from .pgn_reader import PgnParser, PgnReader, read_pgn
from .pgn_record import Audit, Element, Record
from .placement import Setup
from .position import Position
from .rules import Rules
from .ruling import Clock, Event, Ruling
from .status import Language, Status
from .time_control import Period, TimeControl

if _typing.TYPE_CHECKING:
    from .competition import Acceleration, Competition, ForbiddenGroup, Ranking
    from .competition_enums import Outcome, Sex, System, Title
    from .pairing import PairingFault, PairingState, ProposedBoard
    from .pairing_enums import ColorRule, Criterion, Preference
    from .participant import Encounter, Participant, ParticipantRound
    from .pgn_tree import Evaluation, Node, Tree
    from .player_state import PlayerState
    from .standings import Standings, StandingsRow, TiebreakTerm
    from .standings_enums import Separation, TermUse
else:
    __getattr__ = _loader(
        globals(),
        Acceleration="competition",
        Competition="competition",
        ForbiddenGroup="competition",
        Ranking="competition",
        Outcome="competition_enums",
        Sex="competition_enums",
        System="competition_enums",
        Title="competition_enums",
        PairingFault="pairing",
        PairingState="pairing",
        ProposedBoard="pairing",
        ColorRule="pairing_enums",
        Criterion="pairing_enums",
        Preference="pairing_enums",
        Encounter="participant",
        Participant="participant",
        ParticipantRound="participant",
        Evaluation="pgn_tree",
        Node="pgn_tree",
        Tree="pgn_tree",
        PlayerState="player_state",
        Standings="standings",
        StandingsRow="standings",
        TiebreakTerm="standings",
        Separation="standings_enums",
        TermUse="standings_enums",
    )

__all__ = [
    "SQUARES",
    "Acceleration",
    "AmbiguousMoveError",
    "Answer",
    "Audit",
    "Bonus",
    "Category",
    "Clock",
    "Color",
    "ColorRule",
    "Competition",
    "CompetitionError",
    "Criterion",
    "Decision",
    "Doubt",
    "Effect",
    "Element",
    "ElementKind",
    "Encoding",
    "Encounter",
    "Ending",
    "Error",
    "Evaluation",
    "Event",
    "EventKind",
    "Exclusion",
    "ForbiddenGroup",
    "Game",
    "GameError",
    "GameOverError",
    "IllegalMoveError",
    "InvalidMoveError",
    "Language",
    "Letters",
    "Listing",
    "Move",
    "MoveError",
    "Node",
    "Notation",
    "Note",
    "Offence",
    "Outcome",
    "PairingFault",
    "PairingState",
    "Participant",
    "ParticipantRound",
    "Period",
    "PgnError",
    "PgnParser",
    "PgnReader",
    "Piece",
    "PlayerState",
    "Position",
    "PositionError",
    "Preference",
    "Proof",
    "ProposedBoard",
    "Quickplay",
    "QuickplayAnswer",
    "Ranking",
    "RatingError",
    "Record",
    "RecordKind",
    "Region",
    "Repair",
    "Result",
    "Rules",
    "Ruling",
    "SaveError",
    "Scheme",
    "Separation",
    "Setup",
    "Sex",
    "Solver",
    "Square",
    "Standings",
    "StandingsRow",
    "Status",
    "System",
    "TermUse",
    "TiebreakTerm",
    "TimeControl",
    "TimeControlError",
    "TimeKind",
    "Title",
    "Tree",
    "Verdict",
    "WrongStart",
    "library_path",
    "limits",
    "rating",
    "read_pgn",
]

__version__: str = _lib.cr_version_string().decode()
"""The release of the shared library in use."""

library_path: str = _library.path
"""The file that it was loaded from; CHESSRULES_LIBRARY names another."""


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
