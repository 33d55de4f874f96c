"""The exceptions. A call that raises one has changed nothing."""

from ctypes import create_string_buffer

from . import _constants as k
from . import _types as c
from ._functions import lib
from ._named import Named, member
from .status import Language, Status

__all__ = [
    "AmbiguousMoveError",
    "CompetitionError",
    "Error",
    "GameError",
    "GameOverError",
    "IllegalMoveError",
    "InvalidMoveError",
    "MoveError",
    "PgnError",
    "PositionError",
    "RatingError",
    "SaveError",
    "TimeControlError",
]


class Error(ValueError):
    """Input that the library refuses. `str()` gives the cause in English.

    Attributes:
        code: The cause as a stable name, such as "pinned".
        offset: Of the fault in the input, in bytes from 0.
        line: From 1.
        column: In characters from 1.
        ply: Of the faulty move in its game, from 1.

    The last four are None where they do not apply.
    """

    code: Status = Status.ARGUMENT
    offset: int | None = None
    line: int | None = None
    column: int | None = None
    ply: int | None = None
    _struct: bytes | None = None

    def message(self, language: str = "en") -> str:
        """The cause in a `Language`. What Python itself finds in an argument stays in English."""
        wanted = code(Language, language)
        if self._struct is None:
            return str(self)
        failure = c.cr_error.from_buffer_copy(self._struct)
        text = create_string_buffer(k.MAX_MESSAGE_SIZE)
        if lib.cr_error_message(failure, wanted, text, len(text), None, None):
            return str(self)
        return text.value.decode()


class MoveError(Error):
    """A move that cannot be played, for one of the three reasons below."""


class IllegalMoveError(MoveError):
    """A move against the Laws; the code says why."""


class AmbiguousMoveError(MoveError):
    """A text that fits several legal moves."""


class InvalidMoveError(MoveError):
    """A text that is no move, or not the canonical one that was asked for."""


class PositionError(Error):
    """A FEN that cannot be read, or a position that cannot be."""


class TimeControlError(Error):
    """A time control that cannot be read, or cannot be."""


class RatingError(Error):
    """An impossible rating, score, K, date or player."""


class GameError(Error):
    """An event that a game cannot take now."""


class GameOverError(GameError):
    """An event after the end of the game."""


class SaveError(Error):
    """Bytes that are not a whole saved game."""


class PgnError(Error):
    """A fault in a PGN game, or a finding of its audit."""


class CompetitionError(Error):
    """A change that a competition cannot take, or a file, pairing or tie-break that fails."""


def code(kind: type[Named], value: str) -> int:
    """The C value of a member, or of its string."""
    if type(value) is kind:
        return value.code
    found = kind._value2member_map_.get(value) if isinstance(value, str) else None
    if isinstance(found, Named):
        return found.code
    choices = ", ".join(f'"{choice}"' for choice in kind)
    if isinstance(value, str):
        raise Error(f'"{value}" is no {kind.__name__}: use one of {choices}')
    raise TypeError(f"expected a {kind.__name__}, not {type(value).__name__}: use one of {choices}")


# The first range that holds a code decides.
_CLASSES = (
    (range(203, 204), InvalidMoveError),
    (range(204, 205), AmbiguousMoveError),
    (range(205, 206), InvalidMoveError),
    (range(150, 300), PositionError),
    (range(400, 500), TimeControlError),
    (range(500, 600), RatingError),
    (range(600, 601), GameOverError),
    (range(600, 650), GameError),
    (range(650, 700), SaveError),
    (range(700, 800), PgnError),
    (range(800, 920), CompetitionError),
)


def _from_struct(struct: c.cr_error, kind: type[Error] | None = None) -> Error:
    """The exception for a failure in C. Running out of memory is no fault of the input."""
    status = struct.code
    message = struct.message.decode(errors="replace")
    if status == Status.NO_MEMORY.code:
        raise MemoryError(message)
    if lib.cr_status_is_illegal_move(status):
        kind = IllegalMoveError
    elif kind is None:
        kind = next((found for codes, found in _CLASSES if status in codes), Error)
    error = kind(message)
    error.code = member(Status, status)
    error.offset = struct.offset if struct.offset >= 0 else None
    error.line = struct.line or None
    error.column = struct.column or None
    error.ply = struct.ply or None
    error._struct = bytes(struct)
    return error
