/* Touch-move (Art. 4.2 to 4.8). */
#include "script.h"

#define CAPTURES "4k3/8/7p/2p1p3/3P4/5N2/P7/RB2K3 w - - 0 1"
#define CASTLES "4k3/8/8/8/8/8/P2PPP1P/R3K2R w KQ - 0 1"
#define SHORT_IS_BARRED "4k1r1/8/8/8/8/8/P2PPP1P/R3K2R w KQ - 0 1"
#define PROMOTES "2r5/1P4P1/8/7k/8/8/8/K7 w - - 0 1"

static const script touches[] = {
    { "4.2.1: an adjustment binds nothing", NULL, NULL, NULL,
      "adjust g1 -> adjusted white; adjust e7; choices = 20; adjust e4 -> !no_piece" },
    { "and undoes nothing", NULL, NULL, NULL, "touch g1; adjust g1; allowed = g1f3 g1h3" },
    { "6.2.5: only on his own time", NULL, "5", NULL,
      "start; make_move e2e4; adjust e7 -> !not_your_turn; press white; adjust e7" },
    { "4.3.1: the first own piece", NULL, NULL, NULL,
      "touch e4 -> !no_piece; touch g1 -> must_move white; touch e2; touch g1; allowed = g1f3 "
      "g1h3; e4 -> !touch_move; make_move e2e4 -> !touch_move; Nf3; choices = 20" },
    { "that can move", NULL, NULL, NULL,
      "touch a1 -> any_move; touch c1; choices = 20; touch b1 -> must_move; allowed = b1a3 b1c3" },
    { "4.3.2: the first enemy piece that can be taken", CAPTURES, NULL, NULL,
      "touch h6 -> any_move; touch e8; touch e5 -> must_capture; touch c5; allowed = d4e5 f3e5; "
      "dxc5 -> !touch_move" },
    { "en passant counts", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2", NULL, NULL,
      "touch d5 -> must_capture; allowed = e5d6" },
    { "4.3.3: the own piece takes the enemy piece", CAPTURES, NULL, NULL,
      "touch f3; touch e5 -> must_capture_with; allowed = f3e5; Ng5 -> !touch_move" },
    { "in either order", CAPTURES, NULL, NULL,
      "touch e5; touch d4 -> must_capture_with; allowed = d4e5" },
    { "only the first of each colour pair up", CAPTURES, NULL, NULL,
      "touch d4; touch h6; touch e5 -> must_move; allowed = d4c5 d4d5 d4e5" },
    { "even when the first cannot move", CAPTURES, NULL, NULL,
      "touch a1; touch d4; touch e5 -> must_move; allowed = d4c5 d4d5 d4e5" },
    { "otherwise the first touched binds: own", CAPTURES, NULL, NULL,
      "touch a2; touch e5 -> must_move; allowed = a2a3 a2a4" },
    { "or enemy", CAPTURES, NULL, NULL,
      "touch e5; touch a2 -> must_capture; touch f3; allowed = d4e5 f3e5" },
    { "4.5: nothing can be moved or taken", NULL, NULL, NULL,
      "touch a1; touch a8 -> any_move; choices = 20" },
    { "the king alone may still castle", CASTLES, NULL, NULL,
      "touch e1; allowed = e1c1 e1d1 e1f1 e1g1" },
    { "4.4.1: king, then rook", CASTLES, NULL, NULL,
      "touch e1; touch h1 -> must_castle; touch a1; allowed = e1g1; Kf1 -> !touch_move; O-O" },
    { "on the other side", CASTLES, NULL, NULL,
      "touch e1; touch a1 -> must_castle; allowed = e1c1" },
    { "an earlier piece comes first", CASTLES, NULL, NULL,
      "touch a2; touch e1; touch h1 -> must_move; allowed = a2a3 a2a4" },
    { "4.4.2: rook, then king", CASTLES, NULL, NULL,
      "touch h1; touch e1 -> may_not_castle; allowed = h1f1 h1g1; O-O -> !touch_move" },
    { "4.4.3: illegal castling leaves the king's other moves", SHORT_IS_BARRED, NULL, NULL,
      "touch e1; touch h1 -> must_move_king; allowed = e1c1 e1d1 e1f1" },
    { "with none, the rook does not bind", "4k3/8/8/8/8/8/3PPP2/3QKB1R w K - 0 1", NULL, NULL,
      "touch e1; touch h1 -> any_move; d4" },
    { "a rook elsewhere is just a second piece", "4k3/8/8/8/8/7R/3PPP2/3QKB2 w - - 0 1", NULL, NULL,
      "touch e1; touch h3 -> must_move; d4 -> !touch_move" },
    { "4.7: a released piece stays", NULL, NULL, NULL,
      "release e2e3 -> piece_released; release e2e4; release d2d4; allowed = e2e3; e4 -> "
      "!touch_move; release e4e5 -> !no_piece" },
    { "on an illegal square it is only touched", NULL, NULL, NULL,
      "release e2e5 -> must_move; allowed = e2e3 e2e4" },
    { "as it is on its own square", NULL, NULL, NULL, "release e2e2 -> must_move; choices = 2" },
    { "a release cannot undo an earlier touch", NULL, NULL, NULL,
      "touch g1; release e2e4 -> must_move; allowed = g1f3 g1h3" },
    { "an enemy piece that is moved is touched", CAPTURES, NULL, NULL,
      "release e5e4 -> must_capture; allowed = d4e5 f3e5" },
    { "4.7.2: the king released two squares away", CASTLES, NULL, NULL,
      "release e1g1 -> piece_released; allowed = e1g1" },
    { "if that is illegal", SHORT_IS_BARRED, NULL, NULL,
      "release e1g1 -> must_move_king; allowed = e1c1 e1d1 e1f1" },
    { "or has no rook", "4k3/8/8/8/8/8/3PPP2/R3K3 w Q - 0 1", NULL, NULL,
      "release e1g1 -> must_move; allowed = e1c1 e1d1 e1f1" },
    { "the rook released first is a rook move", CASTLES, NULL, NULL,
      "release h1f1; release e1g1; allowed = h1f1" },
    { "4.7.3: the pawn on the last rank leaves the choice", PROMOTES, NULL, NULL,
      "release b7c8; allowed = b7c8b b7c8n b7c8q b7c8r" },
    { "4.4.4: the new piece's touch ends it", PROMOTES, NULL, NULL,
      "touch b7; touch_promotion b8n -> promotion_chosen; touch_promotion b8q; allowed = b7b8n; "
      "b8=Q -> !touch_move; g8=N -> !touch_move" },
    { "4.6: the piece may come before the pawn", PROMOTES, NULL, NULL,
      "touch_promotion c8r; allowed = b7c8r; Kb2 -> !touch_move" },
    { "where no pawn can go it binds nothing", PROMOTES, NULL, NULL,
      "touch_promotion e8q -> any_move; g8=Q" },
    { "Chess960: king, then rook", "4k3/8/8/8/8/8/8/1R3KR1 w GB - 0 1", NULL, "chess960",
      "touch f1; touch g1 -> must_castle; release g1f1; allowed = f1g1" },
    { "Chess960: a rook that cannot move still bars castling", "4k3/8/8/8/8/8/6P1/5KRB w G - 0 1",
      NULL, "chess960",
      "touch g1 -> any_move; O-O -> !touch_move; touch f1 -> may_not_castle; allowed = f1e1 f1e2 "
      "f1f2" },
    { "4.8: a breach is put right on complaint", NULL, "5+2", NULL,
      "start; touch g1; play_unnoticed touch_move g1f3 -> !no_offence; @5 play_unnoticed "
      "touch_move e2e4 -> unnoticed; plies = 1 legal of 1; adjust e7;"
      "@9 correct -> touch_move_breach white; clock = 297 302; allowed = g1f3 g1h3; illegal = 0 "
      "0" },
    { "but not once the opponent has touched a piece", NULL, NULL, NULL,
      "touch g1; play_unnoticed touch_move e2e4; touch e7; correct -> breach_stands white; e5; "
      "correct -> breach_stands white" },
    { "nor once it has been taken back", NULL, NULL, NULL,
      "touch g1; play_unnoticed touch_move e2e4; take_back 1; e4; correct -> !no_offence" },
    { "5.1.1: a mate in breach does not end the game", NULL, NULL, NULL,
      "f3 e5 g4; touch a7; play_unnoticed touch_move d8h4 -> unnoticed; correct; allowed = a7a5 "
      "a7a6" },
};

SCRIPT_SUITE("touch-move", touches)
