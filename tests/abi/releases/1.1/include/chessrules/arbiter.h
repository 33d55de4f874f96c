/**
 * What happens only over the board: the press of the clock, touched pieces, illegal moves, late
 * arrivals and the quickplay finish. The calls with a ruling are events, as game.h describes them.
 */
#ifndef CHESSRULES_ARBITER_H
#define CHESSRULES_ARBITER_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A move in two steps */

/**
 * cr_game_play without the press: the opponent has the move, but the mover's clock runs on. A move
 * is completed with no press if it ends the game or its player moves again (Art. 6.2.1).
 */
CR_API cr_status cr_game_make_move(cr_game *game, cr_move move, int64_t now_ms, cr_ruling *ruling,
                                   cr_error *error);

/**
 * A player presses the clock and completes his move, even if it has been answered (Art. 6.2.2).
 *
 * @return CR_OK, CR_ERR_PAUSED, or CR_ERR_NO_MOVE_MADE: see CR_OFFENCE_PRESS_WITHOUT_MOVE.
 */
CR_API cr_status cr_game_press(cr_game *game, cr_color player, int64_t now_ms, cr_ruling *ruling,
                               cr_error *error);

/*
 * Touch-move. Report what the player on move does, in order. The ruling names the obligation, and
 * cr_game_allowed_moves lists the moves that meet it. Each call may return CR_ERR_NOT_IN_RULES,
 * CR_ERR_NOT_STARTED, CR_ERR_PAUSED, or CR_ERR_NO_PIECE for an empty square.
 */

/**
 * He touches a piece of either colour, meaning to move or take it (Art. 4.3). If the order is not
 * known, report his own piece before the opponent's, and the king before a rook.
 */
CR_API cr_status cr_game_touch(cr_game *game, cr_square square, int64_t now_ms, cr_ruling *ruling,
                               cr_error *error);

/**
 * He says "j'adoube" and adjusts a piece (Art. 4.2.1). It binds nothing and undoes no touch.
 * CR_ERR_NOT_YOUR_TURN while the opponent has yet to press (Art. 6.2.5).
 */
CR_API cr_status cr_game_adjust(cr_game *game, cr_square square, int64_t now_ms, cr_ruling *ruling,
                                cr_error *error);

/**
 * He lets a piece go as @p move says (Art. 4.7). If that is all or part of an allowed move, it is
 * binding; if not, the pieces count as touched. A promotion may leave out the new piece. Castling
 * is the king's move. The move itself is still to be played.
 */
CR_API cr_status cr_game_release(cr_game *game, cr_move move, int64_t now_ms, cr_ruling *ruling,
                                 cr_error *error);

/** He touches a promotion square with a new knight, bishop, rook or queen (Art. 4.4.4). */
CR_API cr_status cr_game_touch_promotion(cr_game *game, cr_square square, cr_piece piece,
                                         int64_t now_ms, cr_ruling *ruling, cr_error *error);

/* Illegal moves */

/** What the player on move did before he pressed the clock. */
typedef int32_t cr_offence;
enum {
    /** A move against Article 3 (7.5.1); CR_NO_MOVE if it is not known which. */
    CR_OFFENCE_ILLEGAL_MOVE = 1,
    /** A pawn's move to its last rank, with no new piece (7.5.2). */
    CR_OFFENCE_UNPROMOTED_PAWN = 2,
    /** Nothing: the move is CR_NO_MOVE (7.5.3). */
    CR_OFFENCE_PRESS_WITHOUT_MOVE = 3,
    /** A move with two hands, legal or not (7.5.4). */
    CR_OFFENCE_TWO_HANDS = 4,
    /** A legal move that Article 4 ruled out. It is put right, but is not an illegal move. */
    CR_OFFENCE_TOUCH_MOVE = 5,
};

/** The constant's name in lower case, such as "two_hands"; NULL if there is no such offence. */
CR_API const char *cr_offence_name(cr_offence offence);

/**
 * The player on move commits an offence, and it is seen at once.
 *
 * He moves again, bound by what he touched, except that an unpromoted pawn becomes a queen. His
 * first illegal move gives the opponent time and his second loses (Art. 7.5.5). The clock may be
 * paused, as it is when the opponent calls the arbiter (Art. 6.11.2).
 *
 * @return CR_OK, CR_ERR_NO_OFFENCE if @p move is not such an offence, CR_ERR_NOT_IN_RULES or
 *         CR_ERR_NOT_STARTED.
 */
CR_API cr_status cr_game_penalize(cr_game *game, cr_offence offence, cr_move move,
                                  cr_solver *solver, int64_t now_ms, cr_ruling *ruling,
                                  cr_error *error);

/**
 * The player on move commits an offence, and nobody objects: the move goes on the board as it was
 * played, and the clock is pressed. The position may be irregular from then on. If a flag falls
 * right after an unpromoted pawn, the pawn becomes a queen before the flag is judged.
 *
 * @return As cr_game_penalize; CR_ERR_PAUSED; or why the move is illegal, if it cannot even be
 *         carried out: it moves no piece of his, or lands on one or on a king.
 */
CR_API cr_status cr_game_play_unnoticed(cr_game *game, cr_offence offence, cr_move move,
                                        int64_t now_ms, cr_ruling *ruling, cr_error *error);

/**
 * An unnoticed offence is pointed out. The game goes back to the earliest one that can still be
 * corrected, with the clocks as they were just before that press, and goes on as cr_game_penalize
 * says. In unsupervised rapid and blitz an illegal move stands once it has been answered (A.5.2); a
 * breach of touch-move stands once the opponent has touched a piece (Art. 4.8).
 *
 * @return CR_OK, or CR_ERR_NO_OFFENCE if none is on the board.
 */
CR_API cr_status cr_game_correct(cr_game *game, cr_solver *solver, int64_t now_ms,
                                 cr_ruling *ruling, cr_error *error);

/** How many illegal moves have been counted against a player. */
CR_API int32_t cr_game_illegal_moves(const cr_game *game, cr_color player);

/* The start of the game */

/**
 * Says, before the start, that a player is not at the board. Unless he arrives, touches a piece or
 * moves within the default time, he forfeits (Art. 6.7). Pauses do not count towards it.
 *
 * @return CR_OK, CR_ERR_NO_CLOCK or CR_ERR_ALREADY_STARTED.
 */
CR_API cr_status cr_game_mark_absent(cr_game *game, cr_color player, int64_t now_ms,
                                     cr_ruling *ruling, cr_error *error);

/** A player is at the board, is excused by the arbiter, or is back after cr_game_leave. */
CR_API cr_status cr_game_arrive(cr_game *game, cr_color player, int64_t now_ms, cr_ruling *ruling,
                                cr_error *error);

/** What was wrong when a game began. */
enum {
    CR_WRONG_SETUP = 1,  /**< Pieces on the wrong squares (Art. 7.2.1, A.5.1). */
    CR_WRONG_COLORS = 2, /**< Each player has the other's colour (Art. 7.3). */
};

/** A CR_WRONG_ fault is found. The game is void, or goes on if it is too late for that. */
CR_API cr_status cr_game_report_wrong_start(cr_game *game, int32_t fault, int64_t now_ms,
                                            cr_ruling *ruling, cr_error *error);

/* The quickplay finish: standard and rapid games with no increment, under CR_RULE_QUICKPLAY */

/**
 * The player on move, in his last period and with under two minutes, asks for what the rules give:
 * a five-second increment, which is also an offer of a draw (III.4), or a draw (III.5).
 *
 * @return CR_OK, CR_ERR_NOT_IN_RULES, CR_ERR_NOT_YOUR_TURN, CR_ERR_TOO_EARLY, or
 *         CR_ERR_AWAITING_ARBITER if a request is open.
 */
CR_API cr_status cr_game_request_quickplay(cr_game *game, cr_color player, int64_t now_ms,
                                           cr_ruling *ruling, cr_error *error);

/** The arbiter's answer to such a request. */
enum {
    CR_QUICKPLAY_GRANT = 1,  /**< The increment, and two minutes for the opponent; or the draw. */
    CR_QUICKPLAY_REJECT = 2, /**< A rejected claim gives the opponent two minutes. */
    /** For a claim. If a flag then falls, only the arbiter's answer or adjudication is accepted. */
    CR_QUICKPLAY_POSTPONE = 3,
    CR_QUICKPLAY_POSTPONE_WITH_TIME = 4, /**< The same, and the opponent gets two minutes. */
};

/** Records the arbiter's answer. @return CR_OK or CR_ERR_NO_REQUEST. */
CR_API cr_status cr_game_answer_quickplay(cr_game *game, int32_t answer, int64_t now_ms,
                                          cr_ruling *ruling, cr_error *error);

/**
 * Both flags are down on the real clock, and nobody knows which fell first (III.3). In the last
 * period the game is drawn; in an earlier one both sides go on with the next period's time.
 *
 * @return CR_OK, CR_ERR_NOT_IN_RULES or CR_ERR_NOT_STARTED.
 */
CR_API cr_status cr_game_report_both_flags(cr_game *game, int64_t now_ms, cr_ruling *ruling,
                                           cr_error *error);

#ifdef __cplusplus
}
#endif

#endif
