"""The settings and details of a competition, as its attributes."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic

from . import _competition_values as values
from . import _constants as k
from . import _types as c
from ._calls import call, expect, lib, text_in, text_out
from ._competition_values import Conversion, S, T
from ._named import Named
from .competition_enums import System
from .enums import Color

SETTINGS = values.codes_by_name(lib.cr_setting_name)
DETAILS = values.codes_by_name(lib.cr_detail_name)


class Ranking(Named):
    """What the initial ranking goes by (C.04.2 2.2), before title and name."""

    RATING = "rating", k.RANKING_RATING
    NATIONAL_RATING = "national_rating", k.RANKING_NATIONAL_RATING
    MANUAL = "manual", k.RANKING_MANUAL


class Acceleration(Named):
    """Where the virtual points of a Swiss come from."""

    NONE = "none", k.ACCELERATION_NONE
    BAKU = "baku", k.ACCELERATION_BAKU
    CUSTOM = "custom", k.ACCELERATION_CUSTOM


def tiebreaks_in(codes: str | Iterable[str]) -> str:
    """A list of codes as C takes it."""
    if isinstance(codes, str):
        return codes
    return ",".join(expect(each, str, "a tie-break") for each in codes)


@dataclass
class _Setting(Generic[T, S]):
    conversion: Conversion[T, S]

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, event: "Settings | None", owner: type) -> T:
        if event is None:
            return self  # type: ignore[return-value]
        return self.conversion.read(lib.cr_competition_get(event._competition, SETTINGS[self.name]))

    def __set__(self, event: "Settings", value: S) -> None:
        written = self.conversion.write(value, self.name)
        call(lib.cr_competition_set, event._competition, SETTINGS[self.name], written)


class _Detail:
    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, event: "Settings | None", owner: type) -> str:
        if event is None:
            return self  # type: ignore[return-value]
        return text_out(lib.cr_competition_detail, event._competition, DETAILS[self.name])

    def __set__(self, event: "Settings", text: str) -> None:
        arguments = DETAILS[self.name], *text_in(text, self.name)
        call(lib.cr_competition_set_detail, event._competition, *arguments)


class _Tiebreaks(_Detail):
    def __set__(self, event: "Settings", codes: str | Iterable[str]) -> None:
        super().__set__(event, tiebreaks_in(codes))


class Settings:
    """The base of `Competition`. The header chessrules/competition.h says what each means."""

    __slots__ = ("__weakref__", "_competition")

    _competition: c.cr_competition

    system = _Setting(values.one_of(System))
    rounds = _Setting(values.NUMBER)
    initial_color = _Setting(values.one_of(Color))
    ranking = _Setting(values.one_of(Ranking))
    acceleration = _Setting(values.one_of(Acceleration))
    win_points = _Setting(values.POINTS)
    draw_points = _Setting(values.POINTS)
    loss_points = _Setting(values.POINTS)
    zero_bye_points = _Setting(values.POINTS)
    allocated_bye_points = _Setting(values.FOLLOWING_POINTS)
    full_bye_points = _Setting(values.FOLLOWING_POINTS)
    half_bye_points = _Setting(values.FOLLOWING_POINTS)
    forfeit_win_points = _Setting(values.FOLLOWING_POINTS)
    forfeit_loss_points = _Setting(values.FOLLOWING_POINTS)
    adjourned_points = _Setting(values.FOLLOWING_POINTS)
    black_win_points = _Setting(values.FOLLOWING_POINTS)
    black_draw_points = _Setting(values.FOLLOWING_POINTS)
    black_loss_points = _Setting(values.FOLLOWING_POINTS)
    start_date = _Setting(values.DATE)
    end_date = _Setting(values.DATE)
    tiebreak_edition = _Setting(values.NUMBER)
    unrated_rating = _Setting(values.OPTIONAL_NUMBER)
    draw_lots = _Setting(values.SWITCH)
    lots_seed = _Setting(values.NUMBER)
    strike_withdrawals = _Setting(values.SWITCH)

    name = _Detail()
    city = _Detail()
    federation = _Detail()
    type = _Detail()
    chief_arbiter = _Detail()
    deputy_arbiters = _Detail()
    time_control = _Detail()
    paired_by = _Detail()
    type_code = _Detail()
    tiebreaks = _Tiebreaks()
    time_control_code = _Detail()
    notes = _Detail()


ATTRIBUTES = [name for name, each in vars(Settings).items() if isinstance(each, _Setting | _Detail)]
