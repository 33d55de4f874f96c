# Written by ./dev generate; do not edit.
"""The enumerations of chessrules/competition.h."""

from ._functions import lib
from ._named import Named, named_by

__all__ = [
    "Detail",
    "Outcome",
    "ParticipantText",
    "Setting",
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


@named_by(lib.cr_setting_name)
class Setting(Named):
    """One setting."""

    SYSTEM = "system", 0
    ROUNDS = "rounds", 1
    INITIAL_COLOR = "initial_color", 2
    RANKING = "ranking", 3
    ACCELERATION = "acceleration", 4
    WIN_POINTS = "win_points", 5
    DRAW_POINTS = "draw_points", 6
    LOSS_POINTS = "loss_points", 7
    ZERO_BYE_POINTS = "zero_bye_points", 8
    ALLOCATED_BYE_POINTS = "allocated_bye_points", 9
    FULL_BYE_POINTS = "full_bye_points", 10
    HALF_BYE_POINTS = "half_bye_points", 11
    FORFEIT_WIN_POINTS = "forfeit_win_points", 12
    FORFEIT_LOSS_POINTS = "forfeit_loss_points", 13
    ADJOURNED_POINTS = "adjourned_points", 14
    BLACK_WIN_POINTS = "black_win_points", 15
    BLACK_DRAW_POINTS = "black_draw_points", 16
    BLACK_LOSS_POINTS = "black_loss_points", 17
    START_DATE = "start_date", 18
    END_DATE = "end_date", 19
    TIEBREAK_EDITION = "tiebreak_edition", 20
    UNRATED_RATING = "unrated_rating", 21
    DRAW_LOTS = "draw_lots", 22
    LOTS_SEED = "lots_seed", 23
    STRIKE_WITHDRAWALS = "strike_withdrawals", 24


@named_by(lib.cr_detail_name)
class Detail(Named):
    """A text about the event; empty at first."""

    NAME = "name", 0
    CITY = "city", 1
    FEDERATION = "federation", 2
    TYPE = "type", 3
    CHIEF_ARBITER = "chief_arbiter", 4
    DEPUTY_ARBITERS = "deputy_arbiters", 5
    TIME_CONTROL = "time_control", 6
    PAIRED_BY = "paired_by", 7
    TYPE_CODE = "type_code", 8
    TIEBREAKS = "tiebreaks", 9
    TIME_CONTROL_CODE = "time_control_code", 10
    NOTES = "notes", 11


class Sex(Named):
    """A participant's sex."""

    UNKNOWN = "unknown", 0
    MALE = "male", 1
    FEMALE = "female", 2


@named_by(lib.cr_title_name)
class Title(Named):
    """FIDE's titles, in the order of the initial ranking."""

    NONE = "none", 0
    GM = "gm", 1
    IM = "im", 2
    WGM = "wgm", 3
    FM = "fm", 4
    WIM = "wim", 5
    CM = "cm", 6
    WFM = "wfm", 7
    WCM = "wcm", 8


class ParticipantText(Named):
    """A text about a participant: one line of UTF-8 with no control characters."""

    NAME = "name", 0
    CLUB = "club", 1
    NATIONAL_ID = "national_id", 2


@named_by(lib.cr_outcome_name)
class Outcome(Named):
    """What a round brought one participant."""

    NONE = "none", 0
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
