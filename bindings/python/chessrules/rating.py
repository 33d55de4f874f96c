"""FIDE ratings, by the regulations of 1 March 2024 as since amended, and those of ФШР.

A rating is an int, or None for an unrated player. A score is 0, 0.5 or 1, as any kind of number.
`list` is "standard", "rapid" or "blitz". `date` is a `datetime.date` or "2025-10-01", and chooses
the rules of that day; None means those of 1 October 2025, in every release.
"""

from collections.abc import Iterable
from ctypes import c_int32
from dataclasses import dataclass
from decimal import Decimal

from . import _constants
from . import _types as c
from ._calls import call, code, hundredths, integer, lib, out, points
from ._journal import Journaled
from ._named import member_unless
from ._rating_values import (
    Change,
    Date,
    Line,
    Score,
    change_out,
    date_in,
    facts_in,
    line_out,
    number_in,
    pairing_flags,
    rating_in,
)
from .enums import Category, Exclusion
from .time_control import TimeControl, control_in
from .tournament import Report, ReportGame, ReportPlayer, Tournament

__all__ = [
    "Change",
    "Eligibility",
    "Line",
    "Report",
    "ReportGame",
    "ReportPlayer",
    "Sheet",
    "Tournament",
    "change",
    "eligibility",
    "expected",
    "fshr_change",
    "k_factor",
    "logistic_change",
    "logistic_expected",
]


def change(
    rating: int | None,
    k: int | None = None,
    games: Iterable[tuple[int | None, Score]] = (),
    list: Category | str = "standard",
    date: Date = None,
) -> Change:
    """A player's change over (opponent, score) pairs; for an unrated one, a first rating."""
    sheet = Sheet(rating, k, list, date)
    for opponent, score in games:
        sheet.add_game(opponent, score)
    return sheet.change()


def fshr_change(rating: int | None, games: Iterable[tuple[int | None, Score]] = ()) -> Change:
    """The change of a Russian federation's (ФШР) rating over one event. See `Sheet.fshr`."""
    sheet = Sheet.fshr(rating)
    for opponent, score in games:
        sheet.add_game(opponent, score)
    return sheet.change()


def expected(
    rating: int, opponent: int, list: Category | str = "standard", date: Date = None
) -> Decimal:
    """The expected score in one game, from table 8.1.2 and with the 400-point rule."""
    ratings = integer(rating, "rating"), integer(opponent, "opponent")
    found = out(c_int32, lib.cr_rating_expected, *ratings, code(Category, list), date_in(date))
    return points(found.value)


def logistic_expected(rating: int, opponent: int) -> Decimal:
    """The expected score on the logistic curve, to six places. FIDE does not use it."""
    ratings = integer(rating, "rating"), integer(opponent, "opponent")
    return points(out(c_int32, lib.cr_rating_logistic_expected, *ratings).value, places=6)


def logistic_change(rating: int, opponent: int, score: Score, k: int) -> Decimal:
    """The change for one game on the logistic curve, with no limits."""
    ratings = integer(rating, "rating"), integer(opponent, "opponent")
    game = hundredths(score, "score"), integer(k, "k")
    return points(out(c_int32, lib.cr_rating_logistic_change, *ratings, *game).value)


def k_factor(
    rating: int | None,
    *,
    peak: int | None = None,
    birth_year: int | None = None,
    games: int | None = None,
    date: Date = None,
) -> int:
    """The development coefficient (8.3.3). `games` so far is taken as 30 or more if unknown.

    `peak` is the highest rating ever published. A year of birth needs a date.
    """
    facts = facts_in(rating, peak, birth_year, games)
    return out(c_int32, lib.cr_rating_k, facts, date_in(date)).value


@dataclass(frozen=True, slots=True)
class Eligibility:
    """Whether a game is rated.

    Attributes:
        list: That of White's time control, even if the game is excluded.
        white: Why the game does not count for White; None if it does.
        black: The same for Black.
        rating_limit: The highest rating that may play at this speed.
    """

    list: Category | None
    white: Exclusion | None
    black: Exclusion | None
    rating_limit: int | None


def eligibility(
    time_control: TimeControl,
    white: int | None,
    black: int | None,
    *,
    black_time_control: TimeControl | None = None,
    date: Date = None,
    unplayed: bool = False,
    unfinished: bool = False,
    variant: bool = False,
    approved: bool = False,
) -> Eligibility:
    """Whether a game between two ratings counts, and on which list.

    `approved` says that FIDE has approved the event at a faster rate, down to 45+30.
    """
    pairing = c.cr_pairing(
        flags=pairing_flags(unplayed, unfinished, variant, approved),
        white_rating=rating_in(white, "white"),
        black_rating=rating_in(black, "black"),
        date=date_in(date),
    )
    found = out(
        c.cr_eligibility,
        lib.cr_rating_eligibility,
        pairing,
        control_in(time_control, "time_control"),
        control_in(black_time_control, "black_time_control"),
    )
    return Eligibility(
        member_unless(Category, found.list, _constants.NO_CATEGORY),
        member_unless(Exclusion, found.white, _constants.NO_EXCLUSION),
        member_unless(Exclusion, found.black, _constants.NO_EXCLUSION),
        found.rating_limit or None,
    )


class Sheet(Journaled):
    """One player's games on one list, in events: a rating period, or the way to a first rating.

    Args:
        rating: What the change is added to; None to work out a first rating.
        k: None only for an unrated player.
        date: Of the games that are added before any `add_event`.
    """

    __slots__ = ("_sheet",)

    def __init__(
        self,
        rating: int | None,
        k: int | None = None,
        list: Category | str = "standard",
        date: Date = None,
    ) -> None:
        if rating is not None and k is None:
            raise TypeError("a rated player needs k; rating.k_factor works it out")
        player = rating_in(rating, "rating"), number_in(k, "k")
        self._sheet = out(
            c.cr_rating_sheet, lib.cr_rating_sheet_new, *player, code(Category, list), date_in(date)
        )
        self._journal = [("__init__", {"rating": rating, "k": k, "list": list, "date": date})]

    @classmethod
    def fshr(cls, rating: int | None) -> "Sheet":
        """A sheet for the Russian federation's (ФШР) rating, by its published practice.

        K goes by the rating at the start of each event, and each event is rounded alone, a half
        going up. None counts as 1000, which is also the lowest rating.
        """
        sheet = cls.__new__(cls)
        sheet._start_fshr(rating)
        return sheet

    def _start_fshr(self, rating: int | None) -> None:
        start = rating_in(rating, "rating")
        self._sheet = out(c.cr_rating_sheet, lib.cr_rating_sheet_new_fshr, start)
        self._journal = [("_start_fshr", {"rating": rating})]

    def add_event(self, rating: int | None, date: Date = None) -> None:
        """Starts an event, to which later games belong, with the player's rating when it began."""
        call(lib.cr_rating_sheet_add_event, self._sheet, rating_in(rating, "rating"), date_in(date))
        self._note("add_event", rating=rating, date=date)

    def add_game(self, opponent: int | None, score: Score) -> None:
        """Adds a game that was played."""
        game = rating_in(opponent, "opponent"), hundredths(score, "score")
        call(lib.cr_rating_sheet_add_game, self._sheet, *game)
        self._note("add_game", opponent=opponent, score=score)

    def _lines(self) -> Iterable[Line]:
        for index in range(lib.cr_rating_sheet_game_count(self._sheet)):
            yield line_out(out(c.cr_rating_line, lib.cr_rating_sheet_line, self._sheet, index))

    def change(self) -> Change:
        """The totals of all the events, and the new or first rating."""
        totals = out(c.cr_rating_summary, lib.cr_rating_sheet_summary, self._sheet)
        return change_out(totals, list(self._lines()))

    def events(self) -> list[Change]:
        """The totals of each event, with the K and the exclusions of the whole sheet."""
        lines = list(self._lines())
        return [
            change_out(
                out(c.cr_rating_summary, lib.cr_rating_sheet_event_summary, self._sheet, event),
                [line for line in lines if line.event == event],
            )
            for event in range(lib.cr_rating_sheet_event_count(self._sheet))
        ]

    def copy(self) -> "Sheet":
        """An independent copy."""
        clone = super().copy()
        clone._sheet = out(c.cr_rating_sheet, lib.cr_rating_sheet_clone, self._sheet)
        return clone

    def __repr__(self) -> str:
        totals = self.change()
        return f"<Sheet from {totals.rating}, {len(totals.lines)} games, {totals.points:+}>"
