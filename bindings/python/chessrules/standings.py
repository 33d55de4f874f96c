"""The standings of a competition, and the reasons for them."""

from collections.abc import Iterator, Sequence
from ctypes import byref, c_int32
from dataclasses import dataclass, field
from decimal import Context, Decimal
from typing import TYPE_CHECKING, overload

from . import _types as c
from ._calls import call, code, expect, lib, out, points, text_out
from ._named import member
from .errors import Error
from .participant import Participant, participant_of
from .standings_enums import Separation, TermUse
from .status import Language

if TYPE_CHECKING:
    from .competition import Competition

__all__ = ["Standings", "StandingsRow", "TiebreakTerm"]

_DIVISION = Context(prec=28, Emin=-99, Emax=99, traps=[])


@dataclass(frozen=True, slots=True)
class StandingsRow:
    """One participant's place.

    Attributes:
        rank: From 1, within the group; a shared place runs 1, 2, 2, 4. None for a player who is
            struck out of a round robin.
        overall_rank: Among all the participants.
        tiebreaks: The value of each code; None if it is undefined, as an average of no games.
            An average is given to 28 digits, and was compared exactly.
    """

    rank: int | None
    participant: Participant
    points: Decimal
    tiebreaks: dict[str, Decimal | None] = field(hash=False)
    overall_rank: int | None


@dataclass(frozen=True, slots=True)
class TiebreakTerm:
    """One round's part in a tie-break.

    Attributes:
        opponent_number: The start number that the opponent had when the table was made.
        is_dummy: The round was unplayed, and a dummy stood in (C.07 16.4).
        amount: What is added up or averaged, or for TPR and PTP the rating met.
    """

    round: int
    use: TermUse
    opponent_number: int | None
    is_dummy: bool
    amount: Decimal


class Standings(Sequence[StandingsRow]):
    """The rows that `Competition.standings` gives, best first. Later results do not change them.

    Attributes:
        tiebreaks: The codes as they were given. A repeated one gets a count, as in "DE#2".
        rounds: How many the table covers.
        edition: Of C.07.
        unfinished_games: In these rounds.
        ratings_dropped: Whether tie-breaks by rating are undefined, because somebody is unrated.
        unknown_to_group: How many are in no row only because their sex or birth is not known.
    """

    __slots__ = (
        *("__weakref__", "_indexes", "_rows", "_standings", "edition", "ratings_dropped"),
        *("rounds", "tiebreaks", "unfinished_games", "unknown_to_group"),
    )

    def __init__(self, owner: "Competition", handle: c.cr_standings) -> None:
        expect(handle, c.cr_standings, "handle")
        summary = out(c.cr_standings_summary, lib.cr_standings_summarize, handle)
        self._standings = handle
        self.tiebreaks: tuple[str, ...] = tuple(
            text_out(lib.cr_standings_code, handle, index) for index in range(summary.tiebreaks)
        )
        self.rounds: int = summary.rounds
        self.edition: int = summary.edition
        self.unfinished_games: int = summary.unfinished_games
        self.ratings_dropped = bool(summary.ratings_dropped)
        self.unknown_to_group: int = summary.unknown_to_group
        self._rows = [self._row(owner, index) for index in range(summary.rows)]
        self._indexes = {row.participant: index for index, row in enumerate(self._rows)}

    def _row(self, owner: "Competition", index: int) -> StandingsRow:
        row = out(c.cr_standings_row, lib.cr_standings_at, self._standings, index)
        return StandingsRow(
            row.rank or None,
            participant_of(owner, row.id),
            points(row.points),
            {name: self._value(index, column) for column, name in enumerate(self.tiebreaks)},
            row.overall_rank or None,
        )

    def _value(self, index: int, column: int) -> Decimal | None:
        value = out(c.cr_tiebreak_value, lib.cr_standings_value, self._standings, index, column)
        return _DIVISION.divide(value.numerator, value.denominator) if value.denominator else None

    def _index(self, row: StandingsRow | Participant) -> int:
        player = row.participant if isinstance(row, StandingsRow) else row
        if expect(player, Participant, "row") not in self._indexes:
            raise Error(f"{player!r} has no row in these standings")
        return self._indexes[player]

    def _column(self, tiebreak: str) -> int:
        if expect(tiebreak, str, "tiebreak") not in self.tiebreaks:
            raise Error(f'"{tiebreak}" is not among the tie-breaks: {", ".join(self.tiebreaks)}')
        return self.tiebreaks.index(tiebreak)

    def row(self, participant: Participant) -> StandingsRow:
        """The row of a participant."""
        return self._rows[self._index(participant)]

    def describe(self, tiebreak: str, language: Language | str = "en") -> str:
        """Says a tie-break's name and article."""
        arguments = self._column(tiebreak), code(Language, language)
        return text_out(lib.cr_standings_describe, self._standings, *arguments)

    def terms(self, row: StandingsRow | Participant, tiebreak: str) -> list[TiebreakTerm]:
        """Each round's part in a tie-break, with what was cut."""
        place = self._standings, self._index(row), self._column(tiebreak)

        def of_round(number: int) -> TiebreakTerm:
            term = out(c.cr_tiebreak_term, lib.cr_standings_term, *place, number)
            return TiebreakTerm(
                number,
                member(TermUse, term.use),
                term.opponent_number or None,
                bool(term.is_dummy),
                _DIVISION.divide(term.amount, 10000),
            )

        return [of_round(number) for number in range(1, self.rounds + 1)]

    def compare(
        self, row: StandingsRow | Participant, other: StandingsRow | Participant
    ) -> tuple[Separation, str | None]:
        """What separates two rows and, if that is a tie-break, its code."""
        separation, column = c_int32(), c_int32()
        rows = self._index(row), self._index(other)
        call(lib.cr_standings_compare, self._standings, *rows, byref(separation), byref(column))
        tiebreak = self.tiebreaks[column.value] if column.value >= 0 else None
        return member(Separation, separation.value), tiebreak

    def explain(
        self,
        row: StandingsRow | Participant,
        other: StandingsRow | Participant,
        language: Language | str = "en",
    ) -> str:
        """Says the same in words, with both values, naming the players by start number."""
        arguments = self._index(row), self._index(other), code(Language, language)
        return text_out(lib.cr_standings_explain, self._standings, *arguments)

    @overload
    def __getitem__(self, index: int) -> StandingsRow: ...

    @overload
    def __getitem__(self, index: slice) -> list[StandingsRow]: ...

    def __getitem__(self, index: int | slice) -> StandingsRow | list[StandingsRow]:
        return self._rows[index]

    def __iter__(self) -> Iterator[StandingsRow]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def __copy__(self) -> "Standings":
        return self

    def __deepcopy__(self, memo: object) -> "Standings":
        return self

    def __reduce__(self) -> tuple[object, ...]:
        raise TypeError("Standings cannot be pickled; their rows and their competition can")

    def __repr__(self) -> str:
        return f"<Standings of {len(self)} after round {self.rounds}>"
