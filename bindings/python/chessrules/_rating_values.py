"""What rating calculations take and give."""

import datetime
from ctypes import c_int32
from dataclasses import dataclass, field
from decimal import Decimal
from typing import SupportsFloat

from . import _constants as k
from . import _types as c
from ._calls import expect, flags, integer, lib, out, points, text_in
from ._named import member, member_unless
from .enums import Exclusion, Listing
from .errors import RatingError
from .status import Status

Date = datetime.date | str | None
Score = SupportsFloat


def _refuse(status: Status, message: str) -> RatingError:
    error = RatingError(message)
    error.code = status
    return error


def rating_in(rating: int | None, name: str) -> int:
    """An optional rating as C has it."""
    if rating is None:
        return k.UNRATED
    number = integer(rating, name)
    if number == k.UNRATED:
        raise _refuse(Status.BAD_RATING, f"{name} cannot be 0: use None for an unrated player")
    return number


def number_in(number: int | None, name: str, bits: int = 32) -> int:
    """A number that C takes as 0 where it is unknown."""
    return 0 if number is None else integer(number, name, bits)


def date_in(date: Date) -> int:
    """An optional date as C has it."""
    if date is None:
        return 0
    if isinstance(date, str):
        return out(c_int32, lib.cr_date_parse, *text_in(date, "date")).value
    day = expect(date, datetime.date, "date")
    return integer(10000 * day.year + 100 * day.month + day.day, "date")


def facts_in(
    rating: int | None, peak: int | None, birth_year: int | None, games: int | None
) -> c.cr_player_facts:
    """What is known of a player."""
    return c.cr_player_facts(
        rating=rating_in(rating, "rating"),
        peak=rating_in(peak, "peak"),
        birth_year=number_in(birth_year, "birth_year"),
        games=number_in(games, "games"),
        games_known=games is not None,
    )


def pairing_flags(unplayed: bool, unfinished: bool, variant: bool, approved: bool) -> int:
    """The CR_PAIRING_ flags."""
    return flags(
        (unplayed, k.PAIRING_UNPLAYED),
        (unfinished, k.PAIRING_UNFINISHED),
        (variant, k.PAIRING_VARIANT),
        (approved, k.PAIRING_APPROVED),
    )


@dataclass(frozen=True, slots=True)
class Line:
    """One game in a player's calculation.

    Attributes:
        event: The event that it belongs to, from 0.
        rating: The player's own, in that event.
        exclusion: Why it does not count. The last three are then 0, as for an unrated player.
        difference: The rating less the opponent's, after the 400-point rule.
        points: The change: K * (score - expected).
    """

    event: int
    rating: int | None
    opponent: int | None
    score: Decimal
    exclusion: Exclusion | None
    difference: int
    expected: Decimal
    points: Decimal


def line_out(struct: c.cr_rating_line) -> Line:
    """The `Line` of a struct."""
    return Line(
        struct.event,
        struct.rating or None,
        struct.opponent or None,
        points(struct.score),
        member_unless(Exclusion, struct.exclusion, k.NO_EXCLUSION),
        struct.difference,
        points(struct.expected),
        points(struct.change),
    )


@dataclass(frozen=True, slots=True)
class Change:
    """What a player's games do to a rating. The totals are over the games that count.

    Attributes:
        points: The change, to a hundredth.
        rounded: In whole points, a half going away from zero (8.3.4).
        rating: Before the games.
        new_rating: As the next list shows it; None if the player is unrated there.
        calculated: The new or first rating, whether it is published or not.
        k: Lowered, if need be, so that K * games is at most 700 (8.3.3).
        average: Of the opponents.
        performance: By the title regulations (1.4.8).
        first_average: For a first rating, Ra with the two imaginary draws (8.2.2); otherwise 0.
        first_fraction: Likewise, p.
        first_difference: Likewise, dp.
        lines: Every game, also those that do not count.
    """

    points: Decimal
    rounded: int
    rating: int | None
    new_rating: int | None
    calculated: int | None
    listing: Listing
    k: int
    games: int
    score: Decimal
    expected: Decimal
    average: int | None
    performance: int | None
    first_average: Decimal = field(repr=False)
    first_fraction: Decimal = field(repr=False)
    first_difference: int = field(repr=False)
    lines: tuple[Line, ...] = field(repr=False)


def change_out(struct: c.cr_rating_summary, lines: list[Line]) -> Change:
    """The `Change` of a struct."""
    return Change(
        points(struct.change),
        struct.rounded,
        struct.rating or None,
        struct.new_rating or None,
        struct.calculated or None,
        member(Listing, struct.listing),
        struct.k,
        struct.games,
        points(struct.score),
        points(struct.expected),
        struct.average if struct.games else None,
        struct.performance if struct.games else None,
        points(struct.first_average),
        points(struct.first_fraction),
        struct.first_difference,
        tuple(lines),
    )
