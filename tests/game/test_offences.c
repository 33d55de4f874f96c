/* Illegal moves (Art. 7.5, A.5) and the quickplay finish (Guidelines III). */
#include "script.h"

#define ONE_ILLEGAL "start; penalize illegal_move e2e5 -> illegal_move white +"
#define PAWN "r6k/1P6/8/8/8/8/8/2K5 w - - 0 1"
#define ROOKS "4k2r/8/8/8/8/8/8/R3K3 w - - 0 1"
#define INCREMENT "quickplay=1"
#define CLAIM "quickplay=2"

static const script offences[] = {
    { "two minutes in standard", NULL, "60", NULL, ONE_ILLEGAL "120; clock = 3600 3720" },
    { "one in rapid", NULL, "59", NULL, ONE_ILLEGAL "60" },
    { "one in supervised rapid", NULL, "59", "supervised=1", ONE_ILLEGAL "60" },
    { "one in blitz", NULL, "10", NULL, ONE_ILLEGAL "60" },
    { "two in supervised blitz", NULL, "10", "supervised=1", ONE_ILLEGAL "120" },
    { "or what the event says", NULL, "10", "penalty_ms=30000", ONE_ILLEGAL "30" },
    { "the event may name the category", NULL, "10", "category=1", ONE_ILLEGAL "120" },
    { "the slower side sets it", NULL, "10 v 60", NULL, ONE_ILLEGAL "120" },
    { "7.5.1: the offender keeps the move and gets no increment", NULL, "90+30", NULL,
      "start; penalize illegal_move e2e4 -> !no_offence; @10 penalize illegal_move e2e5; clock = "
      "5420 5550; running = white; allowed = e2e3 e2e4" },
    { "an unknown illegal move binds nothing", NULL, NULL, NULL,
      "penalize illegal_move -> illegal_move; choices = 20; play_unnoticed illegal_move -> "
      "!illegal_move" },
    { "with no touch-move nor does a known one", NULL, NULL, "touch_move=0",
      "penalize illegal_move e2e5; choices = 20" },
    { "7.5.2: the pawn becomes a queen", PAWN, "90", NULL,
      "start; penalize unpromoted_pawn c1c2 -> !no_offence; penalize unpromoted_pawn b7a8 -> "
      "unpromoted_pawn white +120; fen = Q6k/8/8/8/8/8/8/2K5 b - - 0 1; running = black" },
    { "whatever the offence is called", PAWN, "90", NULL,
      "start; penalize illegal_move b7b8 -> unpromoted_pawn +120; plies = 1 legal of 1" },
    { "7.5.3: a press with no move", NULL, "90", NULL,
      "start; penalize press_without_move e2e4 -> !no_offence; penalize press_without_move -> "
      "press_without_move +120; choices = 20; running = white" },
    { "7.5.4: two hands, and the same move again", NULL, "90", NULL,
      "start; penalize two_hands -> !no_offence; e4 d5; penalize two_hands e4d5 -> two_hands +120; "
      "allowed = e4d5" },
    { "a mate with two hands stands", NULL, "90", NULL,
      "start; f3 e5 g4; penalize press_without_move; penalize two_hands d8h4 -> checkmate 0-1" },
    { "unnoticed too", NULL, NULL, NULL,
      "f3 e5 g4; play_unnoticed two_hands d8h4 -> checkmate 0-1" },
    { "7.5.5: one count for all kinds, for each player", NULL, "90", NULL,
      "start; penalize press_without_move; e4; penalize illegal_move e7e4; e5; illegal = 1 1; "
      "penalize two_hands g1f3 -> second_illegal_move white 0-1 mate:yes;"
      "outcome = illegal_move 0-1 7.5.5" },
    { "the second draws if the opponent cannot mate", "7k/8/8/8/8/8/8/R3K3 w - - 0 1", NULL, NULL,
      "penalize press_without_move; penalize press_without_move -> second_illegal_move 1/2-1/2 "
      "mate:no" },
    { "judged after the repair", PAWN, NULL, NULL,
      "penalize press_without_move; penalize unpromoted_pawn b7a8 -> second_illegal_move 1/2-1/2 "
      "mate:no" },
    { "and after going back", "7k/8/8/8/8/8/7r/R3K3 w - - 0 1", NULL, NULL,
      "penalize press_without_move; play_unnoticed illegal_move a1h2; Kg8; correct -> "
      "second_illegal_move 0-1 mate:yes; plies = 0 legal of 0" },
    { "a correction restores the clocks to the bad press", NULL, "90+30", NULL,
      "start; correct -> !no_offence; @10 play_unnoticed illegal_move e2e5 -> unnoticed white; "
      "clock = 5450 5430; @50 a6; @90 correct; clock = 5420 5550;"
      "running = white; correct -> !no_offence" },
    { "and the delay", NULL, "G/90;d5", NULL,
      "start; @3 play_unnoticed illegal_move e2e5; @9 correct; delay = 2" },
    { "it goes back to the first of several", NULL, NULL, NULL,
      "a3; play_unnoticed illegal_move e7e4; play_unnoticed illegal_move a3a5; plies = 1 legal of "
      "3; correct -> illegal_move black; plies = 1 legal of 1; illegal = 0 1" },
    { "supervised rapid corrects old moves too", NULL, "15", "supervised=1",
      "start; play_unnoticed illegal_move e2e5; a6 a3; correct -> illegal_move +60" },
    { "unsupervised, a reply that is made ends the right", NULL, "15", NULL,
      "start; play_unnoticed illegal_move e2e5; make_move a7a6; correct -> illegal_move_stands" },
    { "both players may take it back", NULL, "15", NULL,
      "start; play_unnoticed illegal_move e2e5; a6; take_back 2; correct -> !no_offence; e4; plies "
      "= 1 legal of 1" },
    { "the latest of what stands is named", NULL, "15", NULL,
      "start; touch g1; play_unnoticed touch_move e2e4; play_unnoticed illegal_move a7a4; d4; "
      "correct -> illegal_move_stands black;"
      "touch g8; play_unnoticed touch_move e7e6; a3; correct -> breach_stands black" },
    { "5.1.1: an illegal mate does not end the game", NULL, "5", NULL,
      "start; f3 a6 g4; play_unnoticed illegal_move d8h4 -> unnoticed; allowed =; correct -> "
      "illegal_move black +60" },
    { "but 75 moves do", "7k/8/6K1/8/8/8/8/R7 w - - 149 120", NULL, NULL,
      "play_unnoticed illegal_move a1b2 -> seventyfive_moves 1/2-1/2" },
    { "an unnoticed press passes the move", NULL, "5", NULL,
      "start; play_unnoticed press_without_move; fen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR "
      "b KQkq - 1 1; correct -> press_without_move white +60" },
    { "what cannot be carried out", "4k3/8/8/8/8/8/P7/R3K3 w - - 0 1", NULL, NULL,
      "play_unnoticed illegal_move a1a2 -> !own_piece_on_target; play_unnoticed illegal_move a1e8 "
      "-> !piece_cannot_move_so; play_unnoticed illegal_move e8e7 -> !not_your_piece;"
      "play_unnoticed illegal_move a1b1q -> !bad_promotion; play_unnoticed illegal_move a2a3k -> "
      "!bad_promotion; penalize illegal_move b4b5 -> illegal_move" },
    { "castling through check is carried out", "4kr2/8/8/8/8/8/8/R3K2R w KQ - 0 1", NULL, NULL,
      "play_unnoticed illegal_move e1g1; fen = 4kr2/8/8/8/8/8/8/R4RK1 b - - 1 1" },
    { "with no room the king goes alone", "4k3/8/8/8/8/8/8/4KB1R w K - 0 1", NULL, NULL,
      "play_unnoticed illegal_move e1g1; fen = 4k3/8/8/8/8/8/8/5BKR b - - 1 1" },
    { "a late capture en passant takes the pawn", "4k3/8/8/3pP3/8/8/8/4K3 w - - 5 9", NULL, NULL,
      "play_unnoticed illegal_move e5d6; fen = 4k3/8/3P4/8/8/8/8/4K3 b - - 0 9" },
    { "an illegal double step may be taken en passant", "k3r3/8/8/8/2p5/8/3P4/4K3 w - - 0 9", NULL,
      NULL, "play_unnoticed illegal_move d2d4; fen = k3r3/8/8/8/2pP4/8/8/4K3 b - d3 0 9" },
    { "a rook taken illegally cannot castle", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 3 1", NULL, NULL,
      "play_unnoticed illegal_move a1h8; fen = r3k2R/8/8/8/8/8/8/4K2R b Kq - 0 1" },
    { "a king in check is never taken", "4k3/4r3/8/8/8/8/P7/4K3 w - - 0 1", "5", NULL,
      "start; play_unnoticed illegal_move a2a3; play e7e1 -> !king_capture; @300 check_flag -> "
      "timeout black 1-0 mate:unknown" },
    { "A.5.4: a pawn still on its last rank", PAWN, "5", NULL,
      "start; play_unnoticed unpromoted_pawn b7b8; Kg7 -> illegal_position 1/2-1/2" },
    { "a black one too", "2k5/8/8/8/8/8/1p6/R6K b - - 0 1", "5", NULL,
      "start; play_unnoticed unpromoted_pawn b2b1; Kg2 -> illegal_position 1/2-1/2" },
    { "taken, it does not draw", PAWN, "5", NULL,
      "start; play_unnoticed unpromoted_pawn b7b8; Rxb8" },
    { "nor if the event leaves that to the arbiter", PAWN, "5", "illegal_position_draws=0",
      "start; play_unnoticed unpromoted_pawn b7b8; Kg7 Kc2 Kg6" },
    { "nor under the full Laws", PAWN, "90", NULL,
      "start; play_unnoticed unpromoted_pawn b7b8; Kg7 Kc2; correct -> unpromoted_pawn +120; fen = "
      "rQ5k/8/8/8/8/8/8/2K5 b - - 0 1" },
    { "a flag against an unanswered illegal move", NULL, "5", NULL,
      "start; play_unnoticed illegal_move e2e5; @300 correct -> timeout black 1-0" },

    { "III.2: only if announced", ROOKS, "15", NULL,
      "start; @800 request_quickplay white -> !not_in_rules; report_both_flags -> !not_in_rules" },
    { "never in blitz", ROOKS, "10", INCREMENT,
      "start; @590 request_quickplay white -> !not_in_rules" },
    { "nor with an increment", ROOKS, "15 v 15+1", INCREMENT,
      "start; @890 request_quickplay white -> !not_in_rules" },
    { "nor with no clock", ROOKS, NULL, INCREMENT, "request_quickplay white -> !not_in_rules" },
    { "III.4: on move, with under two minutes", ROOKS, "15", INCREMENT,
      "request_quickplay white -> !not_started; start; answer_quickplay 1 -> !no_request; @780 "
      "request_quickplay white -> !too_early;"
      "@780.001 request_quickplay black -> !not_your_turn; request_quickplay white -> "
      "increment_requested white; offers = white; request_quickplay white -> !awaiting_arbiter" },
    { "in the last period", ROOKS, "2 moves in 15 min, then 15 min", INCREMENT,
      "start; @890 request_quickplay white -> !too_early" },
    { "granted", ROOKS, "15", INCREMENT,
      "start; Ra2 Rh7; @800 request_quickplay white; answer_quickplay 3 -> !no_request; "
      "answer_quickplay 1 -> increment_granted white +120; offers =; Ra1 Rh8; clock = 105 1025;"
      "request_quickplay white -> !not_in_rules; take_back 2; Ra3; clock = 905 1020; take_back 3; "
      "Ra2; clock = 900 900" },
    { "refused", ROOKS, "15", INCREMENT,
      "start; @800 request_quickplay white; answer_quickplay 2 -> increment_refused; Ra2; clock = "
      "100 900" },
    { "a request does not hold the flag", ROOKS, "15", INCREMENT,
      "start; @800 request_quickplay white; @900 check_flag -> timeout 0-1" },
    { "III.5: upheld", ROOKS, "15", CLAIM,
      "start; @800 request_quickplay white -> quickplay_claimed; offers =; answer_quickplay 1 -> "
      "quickplay_draw 1/2-1/2; outcome = arbiter 1/2-1/2 III.5" },
    { "rejected", ROOKS, "15", CLAIM,
      "start; @800 request_quickplay white; answer_quickplay 2 -> quickplay_rejected +120; @900 "
      "check_flag -> timeout 0-1" },
    { "postponed, and upheld after the flag", ROOKS, "15", CLAIM,
      "start; @800 request_quickplay white; answer_quickplay 4 -> quickplay_postponed +120; @900 "
      "Ra2 -> flag_awaits_arbiter white; deadline = none; running = nobody;"
      "Ra2 -> !awaiting_arbiter; answer_quickplay 3 -> !awaiting_arbiter; answer_quickplay 1 -> "
      "quickplay_draw 1/2-1/2" },
    { "or rejected after it", ROOKS, "15", CLAIM,
      "start; Ra2; @800 request_quickplay black; answer_quickplay 3 -> quickplay_postponed; @999 "
      "check_flag; answer_quickplay 2 -> timeout black 1-0 mate:yes" },
    { "III.3: both flags in the last period", ROOKS, "15", CLAIM,
      "start; report_both_flags -> both_flags_draw 1/2-1/2; outcome = timeout 1/2-1/2 III.3" },
    { "in an earlier one play goes on, and the quota adds nothing more", ROOKS,
      "2 moves in 15 min, then 3 moves in 10 min, then 5 min", "quickplay=2 observed_flags=1",
      "start; @901 Ra2; @1802 report_both_flags -> both_flags_play_on; check_flag -> no_flag; "
      "clock = 600 600; periods = 1/4 1/5; Rh7 Ra3; clock = 600 600; periods = 1/3 1/4;"
      "take_back 2; periods = 1/4 1/5; report_both_flags; periods = 2/0 2/0; report_both_flags -> "
      "both_flags_draw 1/2-1/2" },
};

SCRIPT_SUITE("offences and the quickplay finish", offences)
