# Written by ./dev generate; do not edit.
"""The enumerations of chessrules/competition.h."""

from ._functions import lib
from ._named import Named, named_by

__all__ = [
    "Outcome",
    "Sex",
    "System",
    "Title",
]


@named_by(lib.cr_system_name)
class System(Named):
    """How the rounds are paired."""

    SWISS = "swiss", 0
    ROUND_ROBIN = "round_robin", 1
    DOUBLE_ROUND_ROBIN = "double_round_robin", 2
    DOUBLE_BERGER = "double_berger", 3
    OTHER_SWISS = "other_swiss", 4
    OTHER_SCHEDULE = "other_schedule", 5


class Sex(Named):
    """A participant's sex."""

    MALE = "male", 1
    FEMALE = "female", 2


@named_by(lib.cr_title_name)
class Title(Named):
    """FIDE's titles, in the order of the initial ranking."""

    GM = "GM", 1
    IM = "IM", 2
    WGM = "WGM", 3
    FM = "FM", 4
    WIM = "WIM", 5
    CM = "CM", 6
    WFM = "WFM", 7
    WCM = "WCM", 8


@named_by(lib.cr_outcome_name)
class Outcome(Named):
    """What a round brought one participant."""

    WIN = "win", 1
    DRAW = "draw", 2
    LOSS = "loss", 3
    UNRATED_WIN = "unrated_win", 4
    UNRATED_DRAW = "unrated_draw", 5
    UNRATED_LOSS = "unrated_loss", 6
    ADJOURNED = "adjourned", 7
    FORFEIT_WIN = "forfeit_win", 8
    FORFEIT_LOSS = "forfeit_loss", 9
    ALLOCATED_BYE = "allocated_bye", 10
    FULL_BYE = "full_bye", 11
    HALF_BYE = "half_bye", 12
    ZERO_BYE = "zero_bye", 13
