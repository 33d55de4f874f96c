# Written by ./dev generate; do not edit.
"""What a game can be told, and what it can answer."""

from ._functions import lib
from ._named import Named, named_by

__all__ = [
    "Decision",
    "EventKind",
]


@named_by(lib.cr_event_kind_name)
class EventKind(Named):
    """The call that reported an event."""

    PLAY = "play", 0
    MAKE_MOVE = "make_move", 1
    PRESS = "press", 2
    TAKE_BACK = "take_back", 3
    START = "start", 4
    PAUSE = "pause", 5
    RESUME = "resume", 6
    ADD_TIME = "add_time", 7
    SET_TIME = "set_time", 8
    CHECK_FLAG = "check_flag", 9
    OFFER_DRAW = "offer_draw", 10
    ACCEPT_DRAW = "accept_draw", 11
    DECLINE_DRAW = "decline_draw", 12
    CLAIM_DRAW = "claim_draw", 13
    RESIGN = "resign", 14
    FORFEIT = "forfeit", 15
    ADJUDICATE = "adjudicate", 16
    TOUCH = "touch", 17
    ADJUST = "adjust", 18
    RELEASE = "release", 19
    TOUCH_PROMOTION = "touch_promotion", 20
    PENALIZE = "penalize", 21
    PLAY_UNNOTICED = "play_unnoticed", 22
    CORRECT = "correct", 23
    MARK_ABSENT = "mark_absent", 24
    ARRIVE = "arrive", 25
    REPORT_WRONG_START = "report_wrong_start", 26
    REQUEST_QUICKPLAY = "request_quickplay", 27
    ANSWER_QUICKPLAY = "answer_quickplay", 28
    REPORT_BOTH_FLAGS = "report_both_flags", 29
    ABORT = "abort", 30
    LEAVE = "leave", 31
    BERSERK = "berserk", 32


@named_by(lib.cr_decision_name)
class Decision(Named):
    """What was decided."""

    CHECKMATE = "checkmate", 1
    STALEMATE = "stalemate", 2
    DEAD_POSITION = "dead_position", 3
    FIVEFOLD_REPETITION = "fivefold_repetition", 4
    SEVENTYFIVE_MOVES = "seventyfive_moves", 5
    THREEFOLD_AUTOMATIC = "threefold_automatic", 6
    FIFTY_MOVES_AUTOMATIC = "fifty_moves_automatic", 7
    THREEFOLD_CLAIMED = "threefold_claimed", 8
    FIFTY_MOVES_CLAIMED = "fifty_moves_claimed", 9
    AGREEMENT = "agreement", 10
    RESIGNATION = "resignation", 11
    TIMEOUT = "timeout", 12
    BOTH_FLAGS_DRAW = "both_flags_draw", 13
    SECOND_ILLEGAL_MOVE = "second_illegal_move", 14
    FORFEIT = "forfeit", 15
    DOUBLE_FORFEIT = "double_forfeit", 16
    ADJUDICATED = "adjudicated", 17
    WRONG_SETUP_VOID = "wrong_setup_void", 18
    WRONG_COLORS_VOID = "wrong_colors_void", 19
    ILLEGAL_POSITION = "illegal_position", 20
    QUICKPLAY_DRAW = "quickplay_draw", 21
    MOVE_COMPLETED = "move_completed", 22
    MOVE_MADE = "move_made", 23
    TAKEN_BACK = "taken_back", 24
    CLOCK_STARTED = "clock_started", 25
    CLOCK_PAUSED = "clock_paused", 26
    CLOCK_RESUMED = "clock_resumed", 27
    TIME_CHANGED = "time_changed", 28
    NO_FLAG = "no_flag", 29
    ABSENT = "absent", 30
    ARRIVED = "arrived", 31
    DRAW_OFFERED = "draw_offered", 32
    DRAW_DECLINED = "draw_declined", 33
    CLAIM_INCORRECT = "claim_incorrect", 34
    CLAIM_OUT_OF_TURN = "claim_out_of_turn", 35
    CLAIM_AFTER_TOUCH = "claim_after_touch", 36
    ILLEGAL_MOVE = "illegal_move", 37
    UNPROMOTED_PAWN = "unpromoted_pawn", 38
    PRESS_WITHOUT_MOVE = "press_without_move", 39
    TWO_HANDS = "two_hands", 40
    TOUCH_MOVE_BREACH = "touch_move_breach", 41
    UNNOTICED = "unnoticed", 42
    ILLEGAL_MOVE_STANDS = "illegal_move_stands", 43
    BREACH_STANDS = "breach_stands", 44
    WRONG_SETUP_STANDS = "wrong_setup_stands", 45
    WRONG_COLORS_STAND = "wrong_colors_stand", 46
    ADJUSTED = "adjusted", 47
    ANY_MOVE = "any_move", 48
    MUST_MOVE = "must_move", 49
    MUST_CAPTURE = "must_capture", 50
    MUST_CAPTURE_WITH = "must_capture_with", 51
    MUST_CASTLE = "must_castle", 52
    MAY_NOT_CASTLE = "may_not_castle", 53
    MUST_MOVE_KING = "must_move_king", 54
    PROMOTION_CHOSEN = "promotion_chosen", 55
    PIECE_RELEASED = "piece_released", 56
    INCREMENT_REQUESTED = "increment_requested", 57
    INCREMENT_GRANTED = "increment_granted", 58
    INCREMENT_REFUSED = "increment_refused", 59
    QUICKPLAY_CLAIMED = "quickplay_claimed", 60
    QUICKPLAY_POSTPONED = "quickplay_postponed", 61
    QUICKPLAY_REJECTED = "quickplay_rejected", 62
    FLAG_AWAITS_ARBITER = "flag_awaits_arbiter", 63
    BOTH_FLAGS_PLAY_ON = "both_flags_play_on", 64
    ABORTED = "aborted", 65
    FIRST_MOVE_MISSED = "first_move_missed", 66
    ABANDONED = "abandoned", 67
    LEFT = "left", 68
    RETURNED = "returned", 69
    BERSERK = "berserk", 70
