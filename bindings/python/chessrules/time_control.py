"""Time controls (Art. 6.3)."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from . import _constants as k
from . import _types as c
from ._calls import call, code, expect, integer, lib, out, text_in, text_out
from ._named import member, member_unless, members
from .enums import Bonus, Category, Doubt, Language, Scheme, TimeKind
from .limits import FIDE_MEASURED_MOVES

__all__ = ["Period", "TimeControl"]

Recipe = tuple[Callable[..., object], tuple[object, ...]]


@dataclass(frozen=True, slots=True)
class Period:
    """One period of a time control.

    Attributes:
        time_ms: May be 0 if there is a bonus.
        bonus_ms: For each move.
        bonus: How that is given; None stands for an increment if `bonus_ms` is not 0.
        moves: The quota; None for all the remaining moves.
    """

    time_ms: int
    bonus_ms: int = 0
    bonus: Bonus | str | None = None
    moves: int | None = None

    def __post_init__(self) -> None:
        if self.bonus_ms and self.bonus is None:
            object.__setattr__(self, "bonus", Bonus.INCREMENT)


def _period_in(period: Period) -> c.cr_time_period:
    return c.cr_time_period(
        time_ms=integer(expect(period, Period, "a period").time_ms, "time_ms", bits=64),
        bonus_ms=integer(period.bonus_ms, "bonus_ms", bits=64),
        bonus=k.NO_BONUS if period.bonus is None else code(Bonus, period.bonus),
        moves=0 if period.moves is None else integer(period.moves, "moves", least=1),
    )


def _period_out(struct: c.cr_time_period) -> Period:
    bonus = member_unless(Bonus, struct.bonus, k.NO_BONUS)
    return Period(struct.time_ms, struct.bonus_ms, bonus, struct.moves or None)


class TimeControl:
    """How much time one player has. Immutable; equal if they give the same time.

    Make one from text with `parse` or `from_pgn`, or from numbers:
    `TimeControl([Period(180_000, 2_000)])`, `TimeControl(kind="unlimited")`.
    """

    __slots__ = ("__weakref__", "_control", "_recipe")

    def __init__(self, periods: Iterable[Period] = (), kind: TimeKind | str = "periods") -> None:
        if isinstance(periods, str):
            raise TypeError("to read a time control from text, use TimeControl.parse or from_pgn")
        given = tuple(periods)
        if not given and kind == TimeKind.PERIODS:
            raise TypeError('a time control needs a Period, or a kind such as "unlimited"')
        first = _period_in(given[0]) if given else None
        handle = out(c.cr_time_control, lib.cr_time_control_new, code(TimeKind, kind), first)
        for period in given[1:]:
            call(lib.cr_time_control_add_period, handle, _period_in(period))
        self._control = handle
        self._recipe: Recipe | None = None

    @staticmethod
    def _own(handle: c.cr_time_control, recipe: Recipe | None = None) -> "TimeControl":
        control = TimeControl.__new__(TimeControl)
        control._control, control._recipe = handle, recipe
        return control

    @staticmethod
    def parse(text: str) -> "TimeControl":
        """Reads what a person types: "3+2", "G/90;d5", "40/120, SD/30", "90 мин + 30 с".

        A time with no unit is in minutes, and a bonus with no unit in seconds.
        """
        handle = out(c.cr_time_control, lib.cr_time_control_parse, *text_in(text, "text"))
        return TimeControl._own(handle, (TimeControl.parse, (text,)))

    @staticmethod
    def from_pgn(text: str) -> "TimeControl":
        """Reads the value of a TimeControl tag, which is in seconds: "40/5400+30:1800+30"."""
        handle = out(c.cr_time_control, lib.cr_time_control_from_pgn, *text_in(text, "text"))
        return TimeControl._own(handle, (TimeControl.from_pgn, (text,)))

    @property
    def kind(self) -> TimeKind:
        """How it gives its time."""
        return member(TimeKind, lib.cr_time_control_kind(self._control))

    @property
    def periods(self) -> tuple[Period, ...]:
        """Its periods; none if it is unknown or unlimited."""
        return tuple(
            _period_out(out(c.cr_time_period, lib.cr_time_control_period, self._control, index))
            for index in range(lib.cr_time_control_period_count(self._control))
        )

    @property
    def doubts(self) -> frozenset[Doubt]:
        """What the writer of its text may have meant otherwise. If any, show `describe()`."""
        return members(Doubt, lib.cr_time_control_doubts(self._control))

    @property
    def category(self) -> Category | None:
        """FIDE's category: standard, rapid or blitz."""
        return self.category_in(Scheme.FIDE)

    def category_in(self, scheme: Scheme | str) -> Category | None:
        """Its category in a scheme, if that has one for it."""
        found = lib.cr_time_control_category(self._control, code(Scheme, scheme))
        return member_unless(Category, found, k.NO_CATEGORY)

    @property
    def is_bullet(self) -> bool:
        """Whether 60 moves take under 3 minutes. To FIDE such a game is blitz."""
        return bool(lib.cr_time_control_is_bullet(self._control))

    def total_ms(self, moves: int = FIDE_MEASURED_MOVES) -> int:
        """A player's time for a game of 1 to 10000 moves; otherwise, or with no limit, 0."""
        return int(lib.cr_time_control_total_ms(self._control, integer(moves, "moves")))

    def pgn(self) -> str:
        """The value of its TimeControl tag."""
        return text_out(lib.cr_time_control_pgn, self._control, capacity=k.MAX_TIME_TAG_SIZE)

    def describe(self, language: Language | str = "en") -> str:
        """Says it in words, as `str()` does in English. `parse` reads them back."""
        arguments = self._control, code(Language, language)
        return text_out(lib.cr_time_control_describe, *arguments, capacity=k.MAX_TIME_TEXT_SIZE)

    def __str__(self) -> str:
        return self.describe()

    def __repr__(self) -> str:
        return f"TimeControl.from_pgn({self.pgn()!r})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, TimeControl):
            return NotImplemented
        return bool(lib.cr_time_control_equal(self._control, other._control))

    def __hash__(self) -> int:
        return hash(self.total_ms())

    def __copy__(self) -> "TimeControl":
        handle = out(c.cr_time_control, lib.cr_time_control_clone, self._control)
        return TimeControl._own(handle, self._recipe)

    def __reduce__(self) -> Recipe:
        # Only reading its text again brings back its doubts.
        return self._recipe or (TimeControl, (self.periods, self.kind))


def control_in(control: TimeControl | None, name: str) -> c.cr_time_control | None:
    """The handle of an optional control."""
    return None if control is None else expect(control, TimeControl, name)._control
