# Written by ./dev generate; do not edit.
"""The codes that errors carry, and the languages of their messages."""

from ._functions import lib
from ._named import Named, named_by

__all__ = [
    "Language",
    "Status",
]


class Language(Named):
    """The language of a message."""

    ENGLISH = "en", 0
    RUSSIAN = "ru", 1


@named_by(lib.cr_status_name)
class Status(Named):
    """The cause of a failure, or of a finding in a game."""

    ARGUMENT = "argument", 1
    NO_MEMORY = "no_memory", 2
    BUFFER_TOO_SMALL = "buffer_too_small", 3
    ILLEGAL_MOVE = "illegal_move", 100
    NO_PIECE = "no_piece", 101
    NOT_YOUR_PIECE = "not_your_piece", 102
    PIECE_CANNOT_MOVE_SO = "piece_cannot_move_so", 103
    PATH_BLOCKED = "path_blocked", 104
    OWN_PIECE_ON_TARGET = "own_piece_on_target", 105
    PINNED = "pinned", 106
    KING_IN_CHECK = "king_in_check", 107
    CASTLING_RIGHT_LOST = "castling_right_lost", 108
    CASTLING_OUT_OF_CHECK = "castling_out_of_check", 109
    CASTLING_THROUGH_CHECK = "castling_through_check", 110
    CASTLING_INTO_CHECK = "castling_into_check", 111
    EN_PASSANT_EXPIRED = "en_passant_expired", 112
    PROMOTION_MISSING = "promotion_missing", 113
    BAD_PROMOTION = "bad_promotion", 114
    KING_CAPTURE = "king_capture", 115
    KING_COUNT = "king_count", 150
    TOO_MANY_PAWNS = "too_many_pawns", 151
    TOO_MANY_PIECES = "too_many_pieces", 152
    PAWN_ON_END_RANK = "pawn_on_end_rank", 153
    OPPONENT_IN_CHECK = "opponent_in_check", 154
    IMPOSSIBLE_CHECK = "impossible_check", 155
    BAD_CASTLING = "bad_castling", 156
    BAD_EN_PASSANT = "bad_en_passant", 157
    BAD_COUNTER = "bad_counter", 158
    BAD_FEN = "bad_fen", 200
    BAD_BOARD = "bad_board", 201
    BAD_TURN = "bad_turn", 202
    UNREADABLE_MOVE = "unreadable_move", 203
    AMBIGUOUS_MOVE = "ambiguous_move", 204
    NOT_CANONICAL = "not_canonical", 205
    TIME_SYNTAX = "time_syntax", 400
    TIME_AMBIGUOUS = "time_ambiguous", 401
    TIME_RANGE = "time_range", 402
    TIME_IMPOSSIBLE = "time_impossible", 403
    BAD_RATING = "bad_rating", 500
    BAD_SCORE = "bad_score", 501
    BAD_K = "bad_k", 502
    BAD_DATE = "bad_date", 503
    BAD_PLAYER = "bad_player", 504
    PLAYERS_FILE = "players_file", 505
    FIDE_LIST = "fide_list", 506
    NOT_ON_LIST = "not_on_list", 507
    LIST_DIFFERS = "list_differs", 508
    GAME_OVER = "game_over", 600
    GAME_TOO_LONG = "game_too_long", 601
    TIME_MISSING = "time_missing", 602
    TIME_BACKWARDS = "time_backwards", 603
    NO_CLOCK = "no_clock", 604
    NOT_STARTED = "not_started", 605
    ALREADY_STARTED = "already_started", 606
    PAUSED = "paused", 607
    NOT_PAUSED = "not_paused", 608
    NOT_YOUR_TURN = "not_your_turn", 609
    NOT_IN_RULES = "not_in_rules", 610
    TOO_EARLY = "too_early", 611
    NO_OFFER = "no_offer", 612
    NO_MOVE_MADE = "no_move_made", 613
    TOUCH_MOVE = "touch_move", 614
    NO_OFFENCE = "no_offence", 615
    NO_REQUEST = "no_request", 616
    AWAITING_ARBITER = "awaiting_arbiter", 617
    TOO_LATE = "too_late", 618
    NOT_A_SAVE = "not_a_save", 650
    SAVE_TRUNCATED = "save_truncated", 651
    SAVE_DAMAGED = "save_damaged", 652
    SAVE_TOO_NEW = "save_too_new", 653
    BAD_TAG = "bad_tag", 700
    BAD_TOKEN = "bad_token", 701
    UNCLOSED_COMMENT = "unclosed_comment", 702
    UNCLOSED_VARIATION = "unclosed_variation", 703
    MISPLACED_VARIATION = "misplaced_variation", 704
    CUT_OFF = "cut_off", 705
    UNSUPPORTED_VARIANT = "unsupported_variant", 706
    PGN_LIMIT = "pgn_limit", 707
    NULL_MOVE = "null_move", 708
    COMPRESSED = "compressed", 749
    RESULT_CONTRADICTS_BOARD = "result_contradicts_board", 750
    MOVES_AFTER_END = "moves_after_end", 751
    RESULT_MISMATCH = "result_mismatch", 752
    WINNER_CANNOT_MATE = "winner_cannot_mate", 753
    RESULT_MISSING = "result_missing", 754
    TAG_REPAIRED = "tag_repaired", 755
    MISNUMBERED = "misnumbered", 756
    MOVES_IN_COMMENT = "moves_in_comment", 757
    DOUBTFUL_MOVE = "doubtful_move", 758
    UNREADABLE_RESULT = "unreadable_result", 759
    UNREADABLE_CLOCK = "unreadable_clock", 760
    VARIATION_DROPPED = "variation_dropped", 761
    NO_SUCH_NODE = "no_such_node", 770
    DIFFERENT_START = "different_start", 771
    NO_PARTICIPANT = "no_participant", 800
    NO_ROUND = "no_round", 801
    BAD_PARTICIPANT = "bad_participant", 802
    BAD_SETTING = "bad_setting", 803
    BAD_OUTCOME = "bad_outcome", 804
    BAD_BOARDS = "bad_boards", 805
    ALREADY_PAIRED = "already_paired", 806
    RESULTS_MISSING = "results_missing", 807
    COMPETITION_OVER = "competition_over", 808
    COMPETITION_LIMIT = "competition_limit", 809
    UNSUPPORTED_SYSTEM = "unsupported_system", 810
    NOT_TRF = "not_trf", 830
    TRF_SYNTAX = "trf_syntax", 831
    TRF_CONTRADICTION = "trf_contradiction", 832
    TRF_POINTS = "trf_points", 833
    TRF_VERSION = "trf_version", 834
    NO_PAIRING = "no_pairing", 860
    UNKNOWN_TIEBREAK = "unknown_tiebreak", 890
    TIEBREAK_NOT_ALLOWED = "tiebreak_not_allowed", 891
