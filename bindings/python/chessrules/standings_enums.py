# Written by ./dev generate; do not edit.
"""The enumerations of chessrules/standings.h."""

from ._named import Named

__all__ = [
    "Separation",
    "TermUse",
]


class TermUse(Named):
    """What became of one round in a tie-break."""

    NONE = "none", 0
    COUNTED = "counted", 1
    CUT_LOW = "cut_low", 2
    CUT_HIGH = "cut_high", 3


class Separation(Named):
    """What puts one row above another."""

    NONE = "none", 0
    POINTS = "points", 1
    TIEBREAK = "tiebreak", 2
    ARBITER = "arbiter", 3
    LOT = "lot", 4
    STRUCK_OUT = "struck_out", 5
