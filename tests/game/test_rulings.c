/*
 * Published rulings: questions from arbiters' examinations of the Polish federation, decisions of
 * appeals committees, and the FIDE Arbiters' Manual 2025. Where a source gives no position, the one
 * here was composed to fit its facts.
 */
#include "script.h"

static const script rulings[] = {
    { "a forced line leaves no mate, so the flag cannot lose", "5r1k/4K2P/8/8/8/8/8/8 w - - 0 1",
      "3+2", NULL, "start; Kxf8 -> dead_position 1/2-1/2; @400 check_flag -> !game_over" },
    { "an unpromoted pawn becomes a queen, which stalemates", "2n5/k2P4/3K4/3N4/8/8/8/8 w - - 0 1",
      "3+2", NULL,
      "start; penalize unpromoted_pawn d7c8 -> stalemate 1/2-1/2; fen = 2Q5/k7/3K4/3N4/8/8/8/8 b - "
      "- 0 1" },
    { "the same pawn, found before the flag is called", "2n5/k2P4/3K4/3N4/8/8/8/8 w - - 0 1", "3+2",
      "observed_flags=1",
      "start; play_unnoticed unpromoted_pawn d7c8; @400 clock = 184 0; correct -> stalemate "
      "1/2-1/2" },
    { "the same pawn, with the flag called first", "2n5/k2P4/3K4/3N4/8/8/8/8 w - - 0 1", "3+2",
      NULL,
      "start; play_unnoticed unpromoted_pawn d7c8; @400 check_flag -> timeout black 1/2-1/2 "
      "mate:no;"
      "fen = 2Q5/k7/3K4/3N4/8/8/8/8 b - - 0 1; plies = 1 legal of 1" },
    { "a phone loses even against a bare king", "7k/8/8/5KBN/8/8/8/8 w - - 0 1", "90+30", NULL,
      "start; adjudicate 2 -> adjudicated 0-1; points = 0 100" },
    { "of two illegal moves only the unanswered one counts", "6k1/7p/6b1/8/4P3/6R1/2K5/8 b - - 0 1",
      "20+10", NULL,
      "start; play_unnoticed illegal_move g6e4; Kb3; play_unnoticed illegal_move e4d5;"
      "correct -> illegal_move black +60; illegal = 0 1; allowed = e4g6; plies = 0 legal of 2" },
    { "an illegal capture with no press binds the capture",
      "5rr1/1p1k4/p3bp2/2p1p3/6N1/2P2R1P/PP3PK1/7R w - - 0 1", "10+5", NULL,
      "start; release g4f6 -> must_capture; allowed = f3f6; illegal = 0 0; clock = 605 605" },
    { "the queen may be put down before the pawn is removed", "7k/1P6/8/8/8/8/8/K7 w - - 0 1", NULL,
      NULL,
      "touch_promotion b8q -> promotion_chosen; touch b7; b8=Q -> move_completed; illegal = 0 0" },
    { "illegal castling found after the draw changes nothing", "4k3/8/8/8/8/8/8/4K2R w - - 0 20",
      "90+30", NULL,
      "start; play_unnoticed illegal_move e1g1; Kd7; offer_draw black; accept_draw white -> "
      "agreement 1/2-1/2;"
      "correct -> !game_over; outcome = agreement 1/2-1/2 5.2.3" },
    { "swapped pieces void a standard game after 12 moves", "4k3/p7/8/8/8/8/P7/4K3 w - - 0 13",
      "30+30", NULL,
      "start; report_wrong_start 1 -> wrong_setup_void *; outcome = arbiter * 7.2.1; points = 0 "
      "0" },
    { "swapped colours stand after 14 moves", "4k3/p7/8/8/8/8/P7/4K3 w - - 0 15", "60+30", NULL,
      "start; report_wrong_start 2 -> wrong_colors_stand" },
    { "an old illegal move stands in rapid", NULL, "15+10", NULL,
      "start; Nf3 a6; play_unnoticed illegal_move f3f5; a5 h3 a4 h4 b6; correct -> "
      "illegal_move_stands white;"
      "illegal = 0 0; plies = 2 legal of 8" },
    { "an old illegal move is corrected in standard", NULL, "90+30", NULL,
      "start; Nf3 a6; play_unnoticed illegal_move f3f5; a5 h3 a4 h4 b6; correct -> illegal_move "
      "white +120;"
      "allowed = f3d4 f3e5 f3g1 f3g5 f3h4; plies = 2 legal of 2" },
    { "a touch does not waive an illegal move in rapid",
      "1r2k3/p6p/4pp2/5P2/6P1/1P6/P3R1K1/8 b - - 0 1", "15+10", NULL,
      "start; play_unnoticed illegal_move e6f5; touch g4; correct -> illegal_move black +60; "
      "allowed = e6e5" },
    { "nor in standard", "1r2k3/p6p/4pp2/5P2/6P1/1P6/P3R1K1/8 b - - 0 1", "90+30", NULL,
      "start; play_unnoticed illegal_move e6f5; touch g4; correct -> illegal_move black +120; "
      "allowed = e6e5" },
    { "a lone knight beats a rook on time", "8/4k3/8/3K2n1/2R5/8/8/8 w - - 0 1", "5", NULL,
      "start; @300 check_flag -> timeout white 0-1 mate:yes" },
    { "a lone bishop does not", "8/4k3/8/3K2b1/2R5/8/8/8 w - - 0 1", "5", NULL,
      "start; @300 check_flag -> timeout white 1/2-1/2 mate:no; outcome = timeout 1/2-1/2 6.9" },
    { "a claim after moving is rejected unexamined", NULL, "30+30", NULL,
      "start; Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8; make_move g1f3; pause; repeats = 1 5 9;"
      "claim_draw white 1 -> claim_out_of_turn white +120" },
    { "bishops of one colour are dead", "8/8/8/8/8/5k2/7b/2B2K2 b - - 0 1", NULL, NULL,
      "outcome = dead_position 1/2-1/2 5.2.2" },
    { "bishops of opposite colours can mate", "8/8/8/8/8/7B/7b/5K1k w - - 0 1", NULL, NULL,
      "Bg2 -> checkmate black 1-0" },
    { "a released piece stays, with no penalty", NULL, "90+30", NULL,
      "start; release e2e4; d4 -> !touch_move; penalize touch_move d2d4 -> touch_move_breach white;"
      "illegal = 0 0; clock = 5430 5430; allowed = e2e4" },
    { "a touch-move breach is no second illegal move", "4r1k1/8/8/8/8/8/8/3QK3 w - - 0 30", "90+30",
      NULL,
      "start; penalize illegal_move d1d5 -> illegal_move white +120; Kf2 -> !touch_move;"
      "penalize touch_move e1f2 -> touch_move_breach; illegal = 1 0; allowed = d1e2" },
    { "a claim made before the flag prevails", "4r1k1/8/8/8/8/8/8/3QK3 w - - 0 30", "90",
      "observed_flags=1",
      "start; penalize illegal_move d1d5; set_time black 5; play_unnoticed touch_move e1f2; @9 "
      "clock = 5400 0;"
      "correct -> touch_move_breach white; check_flag -> no_flag; allowed = d1e2" },
    { "castling out of check, rook first: the king must move",
      "4r1k1/8/8/8/8/8/3P1P2/4K2R w K - 0 1", NULL, NULL,
      "touch h1 -> any_move; touch e1 -> may_not_castle; allowed = e1d1 e1f1" },
    { "and if it cannot, any move", "4r1k1/8/8/8/8/8/3P1P2/3QKB1R w K - 0 1", NULL, NULL,
      "touch h1; touch e1 -> any_move; allowed = d1e2 f1e2" },
    { "a check answered by a check stands once answered",
      "1r2r3/Rp3ppp/1k6/1B1n4/8/2P2P2/2K3PP/1R6 w - - 2 27", "3+2", NULL,
      "start; Rxb7+; play_unnoticed illegal_move d5e3; Kd3; correct -> illegal_move_stands black; "
      "illegal = 0 0; Kxb7" },
    { "three extra pawns lose on time to a bishop", "8/4k3/4P3/3B2P1/4P1K1/8/3b4/8 w - - 0 1",
      "3+2", NULL, "start; @182 Kf5 -> timeout white 0-1 mate:yes" },
    { "knight against knight loses on time", "8/2k5/2n5/8/8/4N3/4K3/8 b - - 0 1", "5", NULL,
      "start; @300 check_flag -> timeout black 1-0 mate:yes" },
    { "a castling right makes the first position different",
      "r3kb1r/5ppp/4p3/1N6/2P5/8/Pn1BK1PP/R6R b kq - 0 22", "40/120, SD/60", NULL,
      "start; Ra4 Nc3 Ra8 Nb5 Ra4 Nc3 Ra8; repeats c3b5 = 4 8; claim_draw white 1 c3b5 -> "
      "claim_incorrect +120; allowed = c3b5" },
    { "so does a capture en passant", NULL, NULL, NULL,
      "e4 Nf6 e5 d5 Be2 Bd7 Bf1 Bc8 Bd3 Be6 Bf1 Bc8; claims =; Bc4 Bf5 Bf1 Bc8; claims = "
      "threefold; repeats = 8 12 16" },
    { "a pawn can lose on time to a lone bishop", "8/8/3k4/8/2b5/8/4PK2/8 w - - 0 1", "3", "online",
      "start; @180 check_flag -> timeout white 0-1 mate:yes" },
    { "two hands, undone before the press, are no illegal move", NULL, "3+2", NULL,
      "start; e4 d5; touch e4; touch d5; release e4d5; exd5 -> move_completed; illegal = 0 0" },
    { "illegal castling with two hands counts once", "4k3/8/8/8/8/8/8/4K2R w - - 0 20", "90+30",
      NULL,
      "start; penalize two_hands e1g1 -> two_hands +120; illegal = 1 0; allowed = e1d1 e1d2 e1e2 "
      "e1f1 e1f2" },
    { "an illegal declared move binds its piece", NULL, "90+30", NULL,
      "start; claim_draw white 3 g1g3 -> claim_incorrect +120; allowed = g1f3 g1h3; illegal = 0 "
      "0" },
    { "both kings still in check after the next move", "4k3/p7/8/8/8/r7/7P/R3K3 w - - 0 1", "15+10",
      NULL,
      "start; Kd1 Rb3 Ra2 Ke7 Re2+; play_unnoticed illegal_move b3b1;"
      "play_unnoticed illegal_move h2h3 -> illegal_position 1/2-1/2; outcome = arbiter 1/2-1/2 "
      "A.5.4" },
    { "the mover frees his king, and the other stays in check", "4k3/p7/8/8/8/r7/7P/R3K3 w - - 0 1",
      "15+10", NULL,
      "start; Kd1 Rb3 Ra2 Ke7 Re2+; play_unnoticed illegal_move b3b1; Kd2; a6 -> !king_in_check;"
      "penalize illegal_move a7a6 -> illegal_move black +60" },
    { "a result reached before the flag is noticed stands", NULL, "1", "observed_flags=1",
      "start; f3 e5 g4; @61 clock = 60 0; Qh4 -> checkmate 0-1" },
};

SCRIPT_SUITE("published rulings", rulings)
