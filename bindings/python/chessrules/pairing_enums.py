# Written by ./dev generate; do not edit.
"""The enumerations of chessrules/pairing.h."""

from ._functions import lib
from ._named import Named, named_by

__all__ = [
    "ColorRule",
    "Criterion",
    "Preference",
]


@named_by(lib.cr_color_rule_name)
class ColorRule(Named):
    """What gave a board its colours."""

    NONE = "none", 0
    PREFERENCES = "preferences", 1
    STRONGER = "stronger", 2
    ALTERNATION = "alternation", 3
    RANK = "rank", 4
    INITIAL = "initial", 5
    TABLE = "table", 6
    FIXED = "fixed", 7


@named_by(lib.cr_preference_name)
class Preference(Named):
    """How much a player wants a colour (C.04.3 1.7)."""

    NONE = "none", 0
    MILD = "mild", 1
    STRONG = "strong", 2
    ABSOLUTE = "absolute", 3


@named_by(lib.cr_criterion_name)
class Criterion(Named):
    """What a pairing can get wrong."""

    REMATCH = "rematch", 1
    BARRED_BYE = "barred_bye", 2
    ABSOLUTE_COLORS = "absolute_colors", 3
    COMPLETION = "completion", 4
    BYE_SCORE = "bye_score", 5
    DOWNFLOATERS = "downfloaters", 6
    DOWNFLOATER_SCORES = "downfloater_scores", 7
    NEXT_BRACKET = "next_bracket", 8
    BYE_UNPLAYED_ROUNDS = "bye_unplayed_rounds", 9
    TOPSCORER_COLOR_DIFFERENCE = "topscorer_color_difference", 10
    TOPSCORER_COLOR_RUN = "topscorer_color_run", 11
    PREFERENCES = "preferences", 12
    STRONG_PREFERENCES = "strong_preferences", 13
    REPEATED_DOWNFLOATS = "repeated_downfloats", 14
    REPEATED_UPFLOATS = "repeated_upfloats", 15
    EARLIER_DOWNFLOATS = "earlier_downfloats", 16
    EARLIER_UPFLOATS = "earlier_upfloats", 17
    REPEATED_DOWNFLOAT_SCORES = "repeated_downfloat_scores", 18
    REPEATED_UPFLOAT_SCORES = "repeated_upfloat_scores", 19
    EARLIER_DOWNFLOAT_SCORES = "earlier_downfloat_scores", 20
    EARLIER_UPFLOAT_SCORES = "earlier_upfloat_scores", 21
    FORBIDDEN_PAIR = "forbidden_pair", 100
    ORDER = "order", 101
    COLORS = "colors", 102
    TABLE = "table", 103
