"""The participants of a competition, and their games."""

from collections.abc import Iterable
from ctypes import Array, c_int32
from dataclasses import dataclass
from decimal import Decimal
from typing import TYPE_CHECKING, Any, Generic, Protocol

from . import _competition_values as values
from . import _constants as k
from . import _types as c
from ._calls import call, expect, integer, lib, out, points, text_in, text_out
from ._competition_values import Conversion, S, T
from ._named import member_unless
from .competition_enums import Outcome
from .enums import Color
from .errors import Error

if TYPE_CHECKING:
    from .competition import Competition

__all__ = ["Encounter", "Participant", "ParticipantRound"]


@dataclass
class _Fact(Generic[T, S]):
    """An attribute that is a field of cr_participant."""

    field: str
    conversion: Conversion[T, S]

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, player: "Participant | None", owner: type) -> T:
        if player is None:
            return self  # type: ignore[return-value]
        return self.conversion.read(getattr(player._facts(), self.field))

    def __set__(self, player: "Participant", value: S) -> None:
        written = self.conversion.write(value, self.name)
        facts = player._facts()
        setattr(facts, self.field, written)
        call(lib.cr_competition_update, *player._place, facts)


@dataclass
class _Text:
    """An attribute that is a cr_participant_text."""

    which: int

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, player: "Participant | None", owner: type) -> str:
        if player is None:
            return self  # type: ignore[return-value]
        return text_out(lib.cr_competition_participant_text, *player._place, self.which)

    def __set__(self, player: "Participant", text: str) -> None:
        call(
            lib.cr_competition_set_participant_text,
            *player._place,
            self.which,
            *text_in(text, self.name),
        )


@dataclass(frozen=True, slots=True)
class ParticipantRound:
    """One round of one participant, as in a crosstable.

    Attributes:
        board: None for a bye that was not allocated.
        color: None with no opponent, and for some forfeits in old files.
        outcome: None while there is no result. A round to come shows the bye asked for.
        virtual_points: Added to the score when this round is paired.
    """

    round: int
    opponent: "Participant | None"
    board: int | None
    color: Color | None
    outcome: Outcome | None
    points: Decimal
    virtual_points: Decimal


class Participant:
    """A player of a `Competition`, as they are now: it follows them when their number changes.

    Assign to an attribute to correct it. What is unknown is None, or an empty text. A new rating,
    title or name moves the player in the ranking until round 4 of a Swiss is paired (C.04.2 2.3).

    Attributes:
        club: Or school, class or town.
        k: The development coefficient, for a rating report.
        birth_date: None unless the day is known. Setting `birth_year` forgets the day.
        tie_order: The arbiter's order among those who stay level: the lower comes first.
        rank: The place that a TRF gives. Any change of a result clears it.
    """

    __slots__ = ("__weakref__", "_id", "_owner")

    _id: int
    _owner: "Competition"

    name = _Text(k.PARTICIPANT_NAME)
    club = _Text(k.PARTICIPANT_CLUB)
    national_id = _Text(k.PARTICIPANT_NATIONAL_ID)
    rating = _Fact("rating", values.OPTIONAL_NUMBER)
    national_rating = _Fact("national_rating", values.OPTIONAL_NUMBER)
    fide_id = _Fact("fide_id", values.OPTIONAL_ID)
    k = _Fact("k", values.OPTIONAL_NUMBER)
    birth_date = _Fact("birth_date", values.DATE)
    birth_year = _Fact("birth_date", values.YEAR)
    sex = _Fact("sex", values.SEX)
    title = _Fact("title", values.TITLE)
    federation = _Fact("federation", values.FEDERATION)
    tie_order = _Fact("tie_order", values.OPTIONAL_NUMBER)
    rank = _Fact("rank", values.OPTIONAL_NUMBER)

    def __init__(self) -> None:
        raise TypeError("a Participant comes from Competition.add")

    @property
    def _place(self) -> tuple[c.cr_competition, int]:
        return self._owner._competition, self._id

    def _facts(self) -> c.cr_participant:
        return out(c.cr_participant, lib.cr_competition_participant, *self._place)

    @property
    def id(self) -> int:
        """Given at entry, from 1. It never changes, in a copy or in the TRF."""
        return self._id

    @property
    def number(self) -> int:
        """The start number. Setting it moves those in between, and makes the ranking manual."""
        return int(self._facts().number)

    @number.setter
    def number(self, number: int) -> None:
        call(lib.cr_competition_set_number, *self._place, integer(number, "number"))

    @property
    def points(self) -> Decimal:
        """In the rounds that are paired."""
        return points(self._facts().points)

    @property
    def withdrawn_from(self) -> int | None:
        """The first round missed since withdrawing."""
        return self._facts().withdrawn_from or None

    def round(self, number: int) -> ParticipantRound:
        """Any round that is planned, counted from 1."""
        number = integer(number, "number")
        entry = out(
            c.cr_participant_round, lib.cr_competition_participant_round, *self._place, number
        )
        return ParticipantRound(
            number,
            participant_of(self._owner, entry.opponent) if entry.opponent else None,
            entry.board or None,
            member_unless(Color, entry.color, k.NO_COLOR),
            outcome_out(entry.outcome),
            points(entry.points),
            points(entry.virtual_points),
        )

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Participant):
            return NotImplemented
        return self._owner is other._owner and self._id == other._id

    def __hash__(self) -> int:
        return hash(self._id)

    def __reduce__(self) -> tuple[object, ...]:
        return participant_of, (self._owner, self._id)

    def __repr__(self) -> str:
        try:
            return f"<Participant {self.number}: {self.name}>"
        except Error:
            return "<Participant, removed>"


@dataclass(frozen=True, slots=True)
class Encounter:
    """A board of a round, as it stood when it was asked for.

    Attributes:
        number: Of the board, from 1.
        black: None for the allocated bye, which comes last.
        result: Such as "1-0", "+-" or "adjourned"; "*" while there is none, and None for the bye.
    """

    round: int
    number: int
    white: Participant
    black: Participant | None
    result: str | None
    white_outcome: Outcome | None
    black_outcome: Outcome | None


class _Seated(Protocol):
    @property
    def white(self) -> Participant: ...

    @property
    def black(self) -> Participant | None: ...


Boards = Iterable[tuple[Participant, Participant | None] | _Seated]


def participant_of(owner: "Competition", id: int) -> Participant:
    """The participant with an id that C gave."""
    player = Participant.__new__(Participant)
    player._owner, player._id = owner, id
    return player


def outcome_out(outcome: int) -> Outcome | None:
    """An outcome of C."""
    return member_unless(Outcome, outcome, k.OUTCOME_NONE)


def encounter_of(owner: "Competition", round: int, number: int) -> Encounter:
    """A board as it is now."""
    board = out(c.cr_encounter, lib.cr_competition_board, owner._competition, round, number)
    result = lib.cr_board_result_name(board.white_outcome, board.black_outcome)
    return Encounter(
        round,
        number,
        participant_of(owner, board.white),
        participant_of(owner, board.black) if board.black else None,
        result.decode() if result else None,
        outcome_out(board.white_outcome),
        outcome_out(board.black_outcome),
    )


def facts_in(**facts: Any) -> c.cr_participant:
    """The struct for some attributes of a participant; those that are None are left out."""
    struct = c.cr_participant()
    for name, value in facts.items():
        fact = vars(Participant)[name]
        if value is not None:
            setattr(struct, fact.field, fact.conversion.write(value, name))
    return struct


def id_in(owner: "Competition", player: Participant) -> int:
    """The id of one of this competition's participants."""
    if expect(player, Participant, "a participant")._owner is not owner:
        raise Error(f"{player!r} belongs to another competition")
    return player._id


def ids_in(ids: list[int]) -> tuple["Array[c_int32]", int]:
    """A pointer and a count."""
    return (c_int32 * len(ids))(*ids), len(ids)


def boards_in(owner: "Competition", boards: Boards) -> tuple["Array[c_int32]", int]:
    """White's id and Black's for each board."""
    ids: list[int] = []
    for board in boards:
        sides: Any = board
        white, black = (sides.white, sides.black) if hasattr(board, "black") else sides
        ids += id_in(owner, white), 0 if black is None else id_in(owner, black)
    return ids_in(ids)
