"""The argument and the answer of cr_game_try_play, through which nearly every move goes.

The call itself takes half a microsecond, so what is converted for it is converted once.
"""

import struct
from ctypes import sizeof

from . import _constants as k
from . import _types as c
from ._calls import lib
from ._named import member
from .board import MOVES
from .decision import Decision
from .enums import Color, Result, Verdict
from .ruling import Ruling

_SIZE = sizeof(c.cr_ply)
_pack = struct.Struct(f"IIq{c.cr_ply.text.size}s").pack
_MOST_TEXTS_KEPT = 16384
_COMPLETING = Decision.MOVE_COMPLETED
_ARTICLE = lib.cr_decision_article(_COMPLETING.code).decode()

# The cr_ply of a text with no time.
UNTIMED: dict[object, bytes] = {}
# The rulings for the answers that leave the game going on, as far as they have been met.
COMPLETED: list[Ruling | None] = [None] * 65536


def ply_in(move: object, now_ms: int | None) -> bytes | None:
    """The bytes of a cr_ply. None, which C refuses, for whatever needs the full checks."""
    if type(move) is not str:
        return None
    try:
        text = move.encode()
        if now_ms is not None:
            return _pack(_SIZE, len(text), now_ms, text) if now_ms >= 0 else None
    except (UnicodeError, TypeError, struct.error):
        return None
    ply = _pack(_SIZE, len(text), k.NO_TIME, text)
    if len(UNTIMED) < _MOST_TEXTS_KEPT and len(text) < _SIZE:
        UNTIMED[move] = ply
    return ply


def completion_out(answer: int) -> Ruling:
    """Makes an entry of `COMPLETED`."""
    move, player = MOVES[answer & 0x7FFF], member(Color, answer >> 15)
    ruling = COMPLETED[answer] = Ruling(
        Result.NONE, None, _COMPLETING, _ARTICLE, player, move, Verdict.UNKNOWN, None, 0
    )
    return ruling
