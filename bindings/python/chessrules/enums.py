# Written by ./dev generate; do not edit.
"""Enumerations. A member equals its string, which may be passed for it."""

from ._calls import code, text_out
from ._functions import lib
from ._named import Named, named_by
from .status import Language as Language

__all__ = [
    "Bonus",
    "Category",
    "Color",
    "Doubt",
    "Effect",
    "ElementKind",
    "Encoding",
    "Ending",
    "Exclusion",
    "Letters",
    "Listing",
    "Notation",
    "Note",
    "Offence",
    "Piece",
    "Proof",
    "Quickplay",
    "QuickplayAnswer",
    "RecordKind",
    "Region",
    "Repair",
    "Result",
    "Scheme",
    "TimeKind",
    "Verdict",
    "WrongStart",
]


class Color(Named):
    """The two sides."""

    WHITE = "white", 0
    BLACK = "black", 1

    @property
    def opponent(self) -> "Color":
        """The other side."""
        return Color.BLACK if self is Color.WHITE else Color.WHITE


@named_by(lib.cr_offence_name)
class Offence(Named):
    """What the player on move did before he pressed the clock."""

    ILLEGAL_MOVE = "illegal_move", 1
    UNPROMOTED_PAWN = "unpromoted_pawn", 2
    PRESS_WITHOUT_MOVE = "press_without_move", 3
    TWO_HANDS = "two_hands", 4
    TOUCH_MOVE = "touch_move", 5


class WrongStart(Named):
    """What was wrong when a game began."""

    SETUP = "setup", 1
    COLORS = "colors", 2


class QuickplayAnswer(Named):
    """The arbiter's answer in a quickplay finish."""

    GRANT = "grant", 1
    REJECT = "reject", 2
    POSTPONE = "postpone", 3
    POSTPONE_WITH_TIME = "postpone_with_time", 4


class Region(Named):
    """The parts of the board that a square belongs to."""

    CENTER = "center", 1
    EXTENDED_CENTER = "extended_center", 2
    QUEENSIDE = "queenside", 4
    KINGSIDE = "kingside", 8
    FLANK = "flank", 16


class Piece(Named):
    """A kind of piece, of either colour."""

    PAWN = "pawn", 1
    KNIGHT = "knight", 2
    BISHOP = "bishop", 3
    ROOK = "rook", 4
    QUEEN = "queen", 5
    KING = "king", 6


class Effect(Named):
    """What a move does."""

    CAPTURE = "capture", 1
    EN_PASSANT = "en_passant", 2
    CASTLING = "castling", 4
    CHECK = "check", 8
    CHECKMATE = "checkmate", 16


@named_by(lib.cr_encoding_name)
class Encoding(Named):
    """How a file spells its text."""

    UTF8 = "utf-8", 1
    UTF16LE = "utf-16le", 2
    UTF16BE = "utf-16be", 3
    WINDOWS_1251 = "windows-1251", 4
    WINDOWS_1252 = "windows-1252", 5


@named_by(lib.cr_verdict_name)
class Verdict(Named):
    """Whether a side can still mate."""

    UNKNOWN = "unknown", 0
    YES = "yes", 1
    NO = "no", 2


@named_by(lib.cr_proof_name)
class Proof(Named):
    """Why a side cannot mate."""

    MATERIAL = "material", 1
    FORCED_LINE = "forced_line", 2
    BLOCKADE = "blockade", 3
    EXHAUSTED_SEARCH = "exhausted_search", 4

    def message(self, side: Color | str, language: Language | str = "en") -> str:
        """Says it in words, of `side`."""
        arguments = self.code, code(Color, side), code(Language, language)
        return text_out(lib.cr_proof_message, *arguments)


@named_by(lib.cr_repair_name)
class Repair(Named):
    """What had to be repaired to read a FEN."""

    SPACING = "spacing", 1
    WRAPPER = "wrapper", 2
    SPELLING = "spelling", 4
    MISSING_TURN = "missing_turn", 8
    MISSING_RIGHTS = "missing_rights", 16
    MISSING_COUNTERS = "missing_counters", 32
    STALE_CASTLING = "stale_castling", 64
    STALE_EN_PASSANT = "stale_en_passant", 128
    MOVE_NUMBER = "move_number", 256
    CHESS960 = "chess960", 512
    OPERATIONS = "operations", 1024

    def message(self, language: Language | str = "en") -> str:
        """Says it in words."""
        arguments = self.code, code(Language, language)
        return text_out(lib.cr_repair_message, *arguments)


@named_by(lib.cr_letters_name)
class Letters(Named):
    """The letters for king, queen, rook, bishop and knight (Appendix C.3)."""

    ENGLISH = "en", 0
    RUSSIAN = "ru", 1
    GERMAN = "de", 2
    FRENCH = "fr", 3
    SPANISH = "es", 4
    DUTCH = "nl", 5
    FIGURINE = "figurine", 6


@named_by(lib.cr_notation_name)
class Notation(Named):
    """A way to write moves."""

    SAN = "san", 0
    UCI = "uci", 1
    FIDE = "fide", 2
    LONG = "long", 3


class ElementKind(Named):
    """A kind of item in PGN move text."""

    MOVE = "move", 1
    NULL_MOVE = "null_move", 2
    NAG = "nag", 3
    COMMENT = "comment", 4
    VARIATION_START = "variation_start", 5
    VARIATION_END = "variation_end", 6


class RecordKind(Named):
    """What a reader has put in a record."""

    GAME = "game", 1
    TEXT = "text", 4
    OVERFLOW = "overflow", 5


@named_by(lib.cr_exclusion_name)
class Exclusion(Named):
    """Why a game does not count."""

    UNPLAYED = "unplayed", 1
    UNFINISHED = "unfinished", 2
    VARIANT = "variant", 3
    UNKNOWN_TIME = "unknown_time", 4
    TIME_KIND = "time_kind", 5
    UNEQUAL_TIMES = "unequal_times", 6
    TOO_FAST = "too_fast", 7
    TOO_FAST_FOR_RATINGS = "too_fast_for_ratings", 8
    SHORT_FIRST_PERIOD = "short_first_period", 9
    RATING_GAP = "rating_gap", 10
    UNRATED_OPPONENT = "unrated_opponent", 11
    FIRST_ZERO = "first_zero", 12
    EXPIRED = "expired", 13
    OTHER_LIST = "other_list", 14
    DUPLICATE = "duplicate", 15
    RESULT_CONTRADICTED = "result_contradicted", 16
    UNKNOWN_PLAYER = "unknown_player", 17
    BY_ARBITER = "by_arbiter", 18

    def message(self, language: Language | str = "en") -> str:
        """Says it in words."""
        arguments = self.code, code(Language, language)
        return text_out(lib.cr_exclusion_message, *arguments)


@named_by(lib.cr_listing_name)
class Listing(Named):
    """Where a player stands on the next list."""

    RATED = "rated", 0
    FIRST_RATING = "first_rating", 1
    BELOW_FLOOR = "below_floor", 2
    TOO_FEW_GAMES = "too_few_games", 3


@named_by(lib.cr_result_name)
class Result(Named):
    """The score of a game."""

    NONE = "*", 0
    WHITE_WINS = "1-0", 1
    BLACK_WINS = "0-1", 2
    DRAW = "1/2-1/2", 3
    BOTH_LOSE = "0-0", 4
    WHITE_HALF = "1/2-0", 5
    BLACK_HALF = "0-1/2", 6


class Quickplay(Named):
    """Which of Guidelines III an event has announced."""

    NONE = "none", 0
    INCREMENT = "increment", 1
    CLAIM = "claim", 2


@named_by(lib.cr_ending_name)
class Ending(Named):
    """How a game ended."""

    CHECKMATE = "checkmate", 1
    STALEMATE = "stalemate", 2
    DEAD_POSITION = "dead_position", 3
    FIVEFOLD_REPETITION = "fivefold_repetition", 4
    SEVENTYFIVE_MOVES = "seventyfive_moves", 5
    THREEFOLD_REPETITION = "threefold_repetition", 6
    FIFTY_MOVES = "fifty_moves", 7
    AGREEMENT = "agreement", 8
    RESIGNATION = "resignation", 9
    TIMEOUT = "timeout", 10
    ILLEGAL_MOVE = "illegal_move", 11
    FORFEIT = "forfeit", 12
    ARBITER = "arbiter", 13
    ABORTED = "aborted", 14
    ABANDONED = "abandoned", 15


@named_by(lib.cr_time_kind_name)
class TimeKind(Named):
    """How a control gives its time."""

    UNKNOWN = "unknown", 0
    UNLIMITED = "unlimited", 1
    PERIODS = "periods", 2
    PER_MOVE = "per_move", 3
    HOURGLASS = "hourglass", 4


@named_by(lib.cr_bonus_name)
class Bonus(Named):
    """What a player is given for each move."""

    INCREMENT = "increment", 1
    DELAY = "delay", 2
    BRONSTEIN = "bronstein", 3


class Doubt(Named):
    """Ways in which the writer of a text may have meant something else."""

    MINUTES = "minutes", 1
    INCREMENT = "increment", 2
    BONUS_START = "bonus_start", 4
    SECONDS = "seconds", 8


@named_by(lib.cr_scheme_name)
class Scheme(Named):
    """Whose categories to use."""

    FIDE = "fide", 0
    LICHESS = "lichess", 1
    CHESS_COM = "chess_com", 2
    US_CHESS = "us_chess", 3


@named_by(lib.cr_category_name)
class Category(Named):
    """A speed of play."""

    STANDARD = "standard", 1
    RAPID = "rapid", 2
    BLITZ = "blitz", 3
    BULLET = "bullet", 4
    ULTRABULLET = "ultrabullet", 5
    CLASSICAL = "classical", 6
    CORRESPONDENCE = "correspondence", 7
    DAILY = "daily", 8
    QUICK = "quick", 9
    DUAL = "dual", 10
    REGULAR = "regular", 11


@named_by(lib.cr_note_name)
class Note(Named):
    """Something that a report had to assume."""

    K_ASSUMED = "k_assumed", 1
    TIME_UNKNOWN = "time_unknown", 2
    TIME_IN_MINUTES = "time_in_minutes", 4
    OLD_GAMES = "old_games", 8
    NO_MOVES_PLAYED = "no_moves_played", 16
    NO_MOVES_FORFEIT = "no_moves_forfeit", 32
    RATING_VARIES = "rating_varies", 64
    UNUSED_PLAYERS = "unused_players", 128
    DATE_UNKNOWN = "date_unknown", 256
    NAMES_MATCHED = "names_matched", 512
    NAMESAKES = "namesakes", 1024
    ID_CONFLICT = "id_conflict", 2048
    NEWCOMER = "newcomer", 4096
    RATING_NOT_NATIONAL = "rating_not_national", 8192
    WINNER_CANNOT_MATE = "winner_cannot_mate", 16384

    def message(self, language: Language | str = "en") -> str:
        """Says it in words."""
        arguments = self.code, code(Language, language)
        return text_out(lib.cr_note_message, *arguments)
