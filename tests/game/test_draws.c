/* Offers, claims, takebacks and the endings that people bring about (Art. 5, 9, 10). */
#include "script.h"

#define TWICE "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"
#define QUIET(plies) "7k/8/6K1/8/8/8/1P6/R7 w - - " #plies " 120"
#define BARE_BLACK "7k/8/8/8/8/8/8/R3K3 w - - 0 1"

static const script draws[] = {
    { "an offer is accepted", NULL, NULL, NULL,
      "e4 e5; accept_draw black -> !no_offer; offer_draw white -> draw_offered white; offers = "
      "white; accept_draw white -> !no_offer;"
      "accept_draw black -> agreement black 1/2-1/2; offers =; points = 50 50" },
    { "agreement needs a move by each side", NULL, NULL, NULL,
      "offer_draw white; accept_draw black -> !too_early; e4; accept_draw black -> !too_early; "
      "offer_draw black -> draw_offered;"
      "e5; offers = black; accept_draw white -> agreement 1/2-1/2" },
    { "an offer outlives its maker's move, not the reply", NULL, NULL, NULL,
      "e4 e5; offer_draw white; Nf3; offers = white; Nf6; offers =" },
    { "it is declined aloud", NULL, NULL, NULL,
      "e4; decline_draw black -> !no_offer; offer_draw white; decline_draw black -> draw_declined "
      "black; offers =" },
    { "or by a touch, but not by an adjustment", NULL, NULL, NULL,
      "e4; offer_draw white; adjust e7; offers = white; touch e7; offers =" },
    { "the maker's own touch keeps it", NULL, NULL, NULL,
      "offer_draw white; touch e2; offers = white" },
    { "an illegal move that is refused keeps it", NULL, NULL, NULL,
      "e4; offer_draw white; e7e4 -> !piece_cannot_move_so; offers = white" },
    { "two offers are an agreement", NULL, NULL, NULL,
      "e4 e5; offer_draw black; offer_draw black; offer_draw white -> agreement white 1/2-1/2" },
    { "no offers at all", NULL, "5", "draw_offers=0",
      "start; e4 e5; offer_draw white -> !not_in_rules; claim_draw white 3 -> claim_incorrect +60; "
      "offers =" },
    { "no offers before a move", NULL, NULL, "first_offer_move=3",
      "e4 e5 Nf3; offer_draw white -> !too_early; Nf6; offer_draw white" },
    { "a takeback revives an offer that the move declined", NULL, NULL, NULL,
      "e4; offer_draw white; touch e7; e5; offer_draw black; take_back 1; offers = white; choices "
      "= 20; take_back 1; offers =" },
    { "and restores the repetition count", NULL, NULL, NULL,
      TWICE " Ng8; claims = threefold; e4; take_back 1; claims = threefold; take_back 4; claims =; "
            "repeats = 0 4; Nc3 Nc6 Nb1 Nb8; repeats = 0 4 8" },
    { "and the rights and counters", "r3k2r/8/8/8/3p4/8/4P3/R3K2R w KQkq - 7 9", NULL, NULL,
      "O-O-O Rb8 e4 dxe3 Rh2; take_back 2; fen = 1r2k2r/8/8/8/3pP3/8/8/2KR3R b k e3 0 10; "
      "take_back 1;"
      "fen = 1r2k2r/8/8/8/3p4/8/4P3/2KR3R w k - 9 10; take_back 2; fen = "
      "r3k2r/8/8/8/3p4/8/4P3/R3K2R w KQkq - 7 9" },
    { "a mate cannot be taken back", NULL, NULL, NULL,
      "f3 e5 g4 Qh4 -> checkmate 0-1; take_back 1 -> !game_over; allowed =" },
    { "unless the rules say so", NULL, "5", "take_back_ending=1",
      "start; f3 e5 g4; @5 Qh4 -> checkmate 0-1; a3 -> !game_over; @900 take_back 1; outcome = "
      "none *; deadline = 1200; resign black -> resignation 1-0;"
      "take_back 1 -> !game_over" },
    { "a claim on the position", NULL, NULL, NULL,
      TWICE " Ng8; claim_draw white 1 -> threefold_claimed white 1/2-1/2; repeats = 0 4 8; claims "
            "=; outcome = threefold_repetition 1/2-1/2 9.2" },
    { "a claim with a declared move", NULL, NULL, NULL,
      TWICE "; claims =; claims f6g8 = threefold; claims f6h5 =; claims f6f5 =; repeats f6g8 = 0 4 "
            "8; claim_draw black 1 f6g8 -> threefold_claimed 1/2-1/2; plies = 8 legal of 8" },
    { "a declared move does not spoil a correct claim", NULL, NULL, NULL,
      TWICE " Ng8; claim_draw white 3 e2e4 -> threefold_claimed 1/2-1/2; plies = 8 legal of 8" },
    { "on both grounds it is named a repetition", "4k3/8/8/8/8/8/8/R3K3 w - - 92 80", NULL, NULL,
      "Ra2 Ke7 Ra1 Ke8 Ra2 Ke7 Ra1 Ke8; claim_draw white 3 -> threefold_claimed 1/2-1/2" },
    { "the wrong ground", NULL, "90", NULL,
      "start; " TWICE " Ng8; claim_draw white 2 -> claim_incorrect +120; claim_draw white 1 -> "
      "threefold_claimed 1/2-1/2" },
    { "a wrong claim costs time, offers a draw and binds the move", NULL, "15+10", NULL,
      "start; e4 e5; pause; claim_draw white 3 g1f3 -> claim_incorrect white +60; clock = 920 980; "
      "offers = white; resume; Nh3 -> !touch_move;"
      "Nf3; accept_draw black -> agreement 1/2-1/2" },
    { "wrong claims are not illegal moves", NULL, "5", NULL,
      "start; claim_draw white 3; claim_draw white 3; claim_draw white 3; clock = 300 480; illegal "
      "= 0 0" },
    { "a touch loses the claim for that move", NULL, "90", NULL,
      "start; " TWICE " Ng8; adjust a2; claims = threefold; touch g1; claims =; claim_draw white 1 "
      "-> claim_after_touch +120; Nf3; claims = threefold" },
    { "99 plies are not fifty moves", QUIET(98), NULL, NULL,
      "claims a1a2 =; Ra2; claim_draw black 2 -> claim_incorrect; claims h8g8 = fifty" },
    { "100 are", QUIET(99), NULL, NULL,
      "claims b2b3 =; claim_draw white 2 a1a2 -> fifty_moves_claimed 1/2-1/2; outcome = "
      "fifty_moves 1/2-1/2 9.3" },
    { "a declared move that mates wins", QUIET(99), NULL, NULL,
      "claim_draw white 2 a1a8 -> checkmate 1-0" },
    { "online, a third occurrence draws by itself", NULL, NULL, "online",
      TWICE
      " Ng8 -> threefold_automatic 1/2-1/2; outcome = threefold_repetition 1/2-1/2 Online 5.4" },
    { "and so do fifty moves", QUIET(98), NULL, "online",
      "Ra2; Kg8 -> fifty_moves_automatic 1/2-1/2" },
    { "both at once are named a repetition", "4k3/8/8/8/8/8/8/R3K3 w - - 92 80", NULL, "online",
      "Ra2 Ke7 Ra1 Ke8 Ra2 Ke7 Ra1 Ke8 -> threefold_automatic 1/2-1/2" },
    { "but mate comes first", QUIET(99), NULL, "online", "Ra8 -> checkmate 1-0" },
    { "each can be left to a claim", NULL, NULL, "online automatic_threefold=0",
      TWICE " Ng8; claims = threefold" },
    { "fivefold comes before 75 moves", "4k3/8/8/8/8/8/8/R3K3 w - - 134 90", NULL, NULL,
      "Ra2 Ke7 Ra1 Ke8 Ra2 Ke7 Ra1 Ke8 Ra2 Ke7 Ra1 Ke8 Ra2 Ke7 Ra1 Ke8 -> fivefold_repetition "
      "1/2-1/2; repeats = 0 4 8 12 16" },
    { "mate comes before 75 moves", QUIET(149), NULL, NULL, "Ra8 -> checkmate black 1-0" },
    { "two pieces that change places make a new position", "4k3/8/8/8/8/8/8/QR2K3 w - - 0 1", NULL,
      NULL, "Qa2 Ke7 Ra1 Ke8 Qb1 Ke7 Ke2 Kd8 Kd1 Kd7 Ke1 Ke8; repeats = 12" },
    { "online, a declared move must be legal and still binds", NULL, "5", "online",
      "start; claim_draw white 3 e2e5 -> !piece_cannot_move_so; claim_draw black 3 e2e5 -> "
      "claim_out_of_turn; claim_draw white 3 e2e4 -> claim_incorrect; allowed = e2e4" },
    { "online there is no touch-move and no illegal move", NULL, NULL, "online",
      "touch e2 -> !not_in_rules; adjust e2 -> !not_in_rules; release e2e4 -> !not_in_rules; "
      "touch_promotion a8q -> !not_in_rules;"
      "penalize illegal_move e2e5 -> !not_in_rules; play_unnoticed illegal_move e2e5 -> "
      "!not_in_rules; penalize touch_move e2e4 -> !not_in_rules" },
    { "resignation", NULL, NULL, NULL,
      "e4; resign white -> resignation white 0-1 mate:yes; outcome = resignation 0-1 5.1.2; points "
      "= 0 100" },
    { "to a bare king it is a draw", BARE_BLACK, NULL, NULL,
      "resign white -> resignation 1/2-1/2 mate:no" },
    { "by the bare king it is not", BARE_BLACK, NULL, NULL,
      "resign black -> resignation 1-0 mate:yes" },
    { "online it always loses", BARE_BLACK, NULL, "online",
      "resign white -> resignation 0-1 mate:unknown" },
    { "a forfeit ignores the board", BARE_BLACK, NULL, NULL,
      "forfeit white -> forfeit white 0-1; points = 0 100" },
    { "a double forfeit", NULL, "90", "forfeit_loss_points=-100",
      "forfeit nobody -> double_forfeit 0-0; points = -100 -100" },
    { "three points for a win", NULL, NULL, "win_points=300 draw_points=100 loss_points=10",
      "points = 0 0; resign black -> resignation 1-0; points = 300 10" },
    { "and for a forfeit", NULL, NULL, "win_points=300 loss_points=10",
      "forfeit black -> forfeit 1-0; points = 300 0" },
    { "unless that is set apart", NULL, NULL, "win_points=300 forfeit_win_points=200",
      "forfeit white -> forfeit 0-1; points = 0 200" },
    { "half a point for White alone", NULL, NULL, "draw_points=100",
      "adjudicate 5 -> adjudicated 1/2-0; points = 100 0" },
    { "and for Black alone", NULL, NULL, NULL,
      "adjudicate 6 -> adjudicated 0-1/2; points = 0 50; outcome = arbiter 0-1/2 12.9" },
    { "wrong colours before White's tenth move", "4k3/p7/8/8/8/8/P7/4K3 w - - 0 10", NULL, NULL,
      "report_wrong_start 2 -> wrong_colors_void *" },
    { "and after it", "4k3/p7/8/8/8/8/P7/4K3 w - - 0 10", NULL, NULL,
      "a3; report_wrong_start 2 -> wrong_colors_stand" },
    { "a wrong set-up in blitz before ten completed moves", "4k3/p7/8/8/8/8/P7/4K3 b - - 0 10", "5",
      NULL, "start; make_move a7a6; report_wrong_start 1 -> wrong_setup_void *" },
    { "and after them", "4k3/p7/8/8/8/8/P7/4K3 b - - 0 10", "5", NULL,
      "start; a6; report_wrong_start 1 -> wrong_setup_stands" },
};

SCRIPT_SUITE("draws and endings", draws)
