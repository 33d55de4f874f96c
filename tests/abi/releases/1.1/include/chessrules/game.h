/**
 * A game under the Laws: the caller reports events, and the library answers with rulings.
 *
 * Events   Each event call takes `now_ms, ruling, error` last; the ruling may be NULL. An event
 *          that succeeds goes into the log. One that is refused changes nothing, and any may be
 *          refused with CR_ERR_GAME_OVER, CR_ERR_TIME_MISSING, CR_ERR_TIME_BACKWARDS,
 *          CR_ERR_AWAITING_ARBITER or CR_ERR_GAME_TOO_LONG.
 *
 * Time     `now_ms` is on any one scale, from 0 to 2^60, and never less than that of the event
 *          before. An untimed game only logs it, and also takes CR_NO_TIME.
 *
 * Flags    An event that comes at or after cr_game_deadline is not an error: it succeeds, is not
 *          carried out, and gets the ruling of cr_game_check_flag. See CR_RULE_OBSERVED_FLAGS.
 *
 * Solver   A loss on time, by resignation or by a second illegal move asks whether the opponent
 *          can mate. Calls that expect this take a solver whose memory they reuse, or NULL.
 *          It is scratch space: its own line may be overwritten, even by a call that fails.
 *
 * What only happens over the board is in chessrules/arbiter.h, what only happens online in
 * online.h, and the log and saves in record.h.
 */
#ifndef CHESSRULES_GAME_H
#define CHESSRULES_GAME_H

#include "rules.h"
#include "ruling.h"
#include "time.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Why an event is refused. An illegal move is refused with its reason from chessrules/board.h. */
enum {
    CR_ERR_GAME_OVER = 600,
    CR_ERR_GAME_TOO_LONG = 601, /**< More than CR_MAX_GAME_PLIES or CR_MAX_GAME_EVENTS. */
    CR_ERR_TIME_MISSING = 602,  /**< CR_NO_TIME in a timed game. */
    CR_ERR_TIME_BACKWARDS = 603,
    CR_ERR_NO_CLOCK = 604,
    CR_ERR_NOT_STARTED = 605,
    CR_ERR_ALREADY_STARTED = 606,
    CR_ERR_PAUSED = 607,
    CR_ERR_NOT_PAUSED = 608,
    CR_ERR_NOT_YOUR_TURN = 609,
    CR_ERR_NOT_IN_RULES = 610, /**< The rules of this game have no such event. */
    CR_ERR_TOO_EARLY = 611,
    CR_ERR_NO_OFFER = 612,
    CR_ERR_NO_MOVE_MADE = 613,
    CR_ERR_TOUCH_MOVE = 614, /**< The move is legal, but another was touched or declared. */
    CR_ERR_NO_OFFENCE = 615,
    CR_ERR_NO_REQUEST = 616,
    CR_ERR_AWAITING_ARBITER = 617,
    CR_ERR_TOO_LATE = 618, /**< To abort or to go berserk. @since 1.1 */
};

enum {
    CR_NO_TIME = -1,
    /** Far more than the longest game that the Laws allow, about 17,700 plies. */
    CR_MAX_GAME_PLIES = 65535,
    CR_MAX_GAME_EVENTS = 1000000,
};

/** A position with its history, rules, clock, offers and log. */
typedef struct cr_game cr_game;

/**
 * Makes a game. If its start is mate or drawn, it is over at once.
 *
 * @param start  NULL for the initial position.
 * @param rules  NULL for CR_PRESET_FIDE.
 * @param white  White's time control; NULL, unknown or unlimited for none.
 * @param black  Black's; NULL for the same as White's.
 */
CR_API cr_status cr_game_new(const cr_position *start, const cr_rules *rules,
                             const cr_time_control *white, const cr_time_control *black,
                             cr_game **game, cr_error *error);

/** Makes an independent copy. */
CR_API cr_status cr_game_clone(const cr_game *game, cr_game **clone, cr_error *error);

/** Releases a game. */
CR_API void cr_game_free(cr_game *game);

/* Moves */

/**
 * The player on move makes a legal move and presses the clock. A standing offer to him lapses.
 *
 * @return CR_OK, the reason why the move is illegal, CR_ERR_TOUCH_MOVE, CR_ERR_NOT_STARTED or
 *         CR_ERR_PAUSED.
 */
CR_API cr_status cr_game_play(cr_game *game, cr_move move, int64_t now_ms, cr_ruling *ruling,
                              cr_error *error);

/**
 * cr_game_play for a move in any notation that cr_position_parse_move reads with English letters,
 * whose failures it shares. This is the whole ply of a server.
 */
CR_API cr_status cr_game_play_text(cr_game *game, const char *text, size_t length, int64_t now_ms,
                                   cr_ruling *ruling, cr_error *error);

/** The arguments of cr_game_play_text in one piece. */
typedef struct cr_ply {
    uint32_t size;
    uint32_t length; /**< Of the text. If that is too long to fit, the ply fails. */
    int64_t now_ms;
    char text[16];
} cr_ply;

/**
 * cr_game_play_text for callers that pay for each argument, as ctypes does. It never searches and
 * explains nothing: if the move fails, or comes when a flag or another limit is due, it changes
 * nothing and returns 0, and cr_game_play_text is the call to make.
 *
 * @param game Where the caller keeps the handle, so that it can convert this argument once and
 *             still withdraw the game by putting NULL there.
 * @return The move + 32768 * the colour that played it + 65536 * the game's cr_ending; or 0.
 */
CR_API uint32_t cr_game_try_play(cr_game **game, const cr_ply *ply);

/**
 * Takes back @p plies plies, 1 or more. The position, repetition counts and offers are as they were
 * before the first of them was played, and the clocks as at the start of that turn, with any time
 * that was added or set during it. But an offer that cr_game_decline_draw ended stays declined, a
 * flag that is down stays down, and penalties stay: both their time and the count of illegal moves.
 *
 * @return CR_OK, or CR_ERR_NO_MOVE_MADE if fewer have been played.
 */
CR_API cr_status cr_game_take_back(cr_game *game, int32_t plies, int64_t now_ms, cr_ruling *ruling,
                                   cr_error *error);

/* The clock */

/**
 * Starts the clock of the side to move (Art. 6.6). A timed game takes no move before it.
 *
 * @return CR_OK or CR_ERR_ALREADY_STARTED.
 */
CR_API cr_status cr_game_start(cr_game *game, int64_t now_ms, cr_ruling *ruling, cr_error *error);

/**
 * Stops the clock. No piece may be touched or moved until it is resumed.
 *
 * @return CR_OK, CR_ERR_NO_CLOCK, CR_ERR_NOT_STARTED or CR_ERR_PAUSED.
 */
CR_API cr_status cr_game_pause(cr_game *game, int64_t now_ms, cr_ruling *ruling, cr_error *error);

/** Restarts a paused clock. @return CR_OK, CR_ERR_NO_CLOCK or CR_ERR_NOT_PAUSED. */
CR_API cr_status cr_game_resume(cr_game *game, int64_t now_ms, cr_ruling *ruling, cr_error *error);

/**
 * Gives a player time, or takes it away if @p amount_ms is negative; at most 1000 days either way.
 * A clock never shows less than zero.
 *
 * @return CR_OK or CR_ERR_NO_CLOCK.
 */
CR_API cr_status cr_game_add_time(cr_game *game, cr_color player, int64_t amount_ms, int64_t now_ms,
                                  cr_ruling *ruling, cr_error *error);

/** Sets what a player's clock shows, from 0 to 1000 days. @return CR_OK or CR_ERR_NO_CLOCK. */
CR_API cr_status cr_game_set_time(cr_game *game, cr_color player, int64_t amount_ms, int64_t now_ms,
                                  cr_ruling *ruling, cr_error *error);

/**
 * Looks at the clock, and ends the game if a flag has fallen (Art. 6.9), or the default time or a
 * limit of online play has passed. If not, the ruling is CR_DECISION_NO_FLAG and nothing changes or
 * is logged.
 */
CR_API cr_status cr_game_check_flag(cr_game *game, cr_solver *solver, int64_t now_ms,
                                    cr_ruling *ruling, cr_error *error);

/** The instant from which cr_game_check_flag has something to rule; CR_NO_TIME if there is none. */
CR_API int64_t cr_game_deadline(const cr_game *game);

/** The time of the last event; CR_NO_TIME before the first. */
CR_API int64_t cr_game_last_time(const cr_game *game);

/** What a clock shows. */
typedef struct cr_clock {
    uint32_t size;
    cr_color running;        /**< Whose time is running, or CR_NO_COLOR. */
    int64_t remaining_ms[2]; /**< By colour; CR_NO_TIME for a side with no limit. */
    int64_t delay_ms;        /**< What is left of this turn's simple delay. */
    int32_t period[2];       /**< From 0. */
    int32_t moves_to_go[2];  /**< In the period; 0 if it is for all the remaining moves. */
    int32_t started;
    int32_t paused;
} cr_clock;

/**
 * Reads the clock at an instant, or for CR_NO_TIME at that of the last event. It rules nothing: a
 * fallen flag shows as zero. The clock stops when the game ends.
 *
 * @return CR_OK or CR_ERR_TIME_BACKWARDS.
 */
CR_API cr_status cr_game_clock(const cr_game *game, int64_t now_ms, cr_clock *clock,
                               cr_error *error);

/* Draws */

/**
 * Offers a draw, at any moment. It stands until the opponent accepts, declines, touches a piece or
 * moves (Art. 9.1.2.1). Offering while the opponent's offer stands accepts that one.
 *
 * @return CR_OK, CR_ERR_NOT_IN_RULES or CR_ERR_TOO_EARLY.
 */
CR_API cr_status cr_game_offer_draw(cr_game *game, cr_color player, int64_t now_ms,
                                    cr_ruling *ruling, cr_error *error);

/**
 * Accepts the offer made to @p player.
 *
 * @return CR_OK, CR_ERR_NO_OFFER, or CR_ERR_TOO_EARLY until each side has moved (Art. 5.2.3).
 */
CR_API cr_status cr_game_accept_draw(cr_game *game, cr_color player, int64_t now_ms,
                                     cr_ruling *ruling, cr_error *error);

/** Declines the offer made to @p player. @return CR_OK or CR_ERR_NO_OFFER. */
CR_API cr_status cr_game_decline_draw(cr_game *game, cr_color player, int64_t now_ms,
                                      cr_ruling *ruling, cr_error *error);

/** Whether an offer by @p player stands. */
CR_API int32_t cr_game_has_offered(const cr_game *game, cr_color player);

/** The grounds of a claim, as flags. */
enum {
    CR_CLAIM_THREEFOLD = 1,   /**< Art. 9.2. */
    CR_CLAIM_FIFTY_MOVES = 2, /**< Art. 9.3. */
    CR_CLAIM_ANY = 3,
};

/**
 * The grounds on which the side to move has a correct claim: on the present position for
 * CR_NO_MOVE, else on the one after that move. None after a touch, or once the game is over.
 */
CR_API uint32_t cr_game_claims(const cr_game *game, cr_move declared);

/**
 * Claims a draw on any of @p grounds, with a declared move or CR_NO_MOVE.
 *
 * A correct claim ends the game, after the move if it rests on one. A wrong one is not an error: it
 * gives the opponent time, stands as an offer where offers are allowed, and leaves the declared
 * move as the only one allowed (Art. 9.5.3). An illegal declared move binds its piece instead; with
 * no touch-move rule it is refused with its reason.
 */
CR_API cr_status cr_game_claim_draw(cr_game *game, cr_color player, uint32_t grounds,
                                    cr_move declared, int64_t now_ms, cr_ruling *ruling,
                                    cr_error *error);

/**
 * Lists, in order, the plies after which the present position has stood, 0 being the start; or with
 * a legal @p declared move, the position that it would bring about. There are at most 5.
 */
CR_API cr_status cr_game_repetitions(const cr_game *game, cr_move declared, int32_t *plies,
                                     size_t capacity, size_t *count, cr_error *error);

/* Other endings */

/** A player resigns (Art. 5.1.2). */
CR_API cr_status cr_game_resign(cr_game *game, cr_color player, cr_solver *solver, int64_t now_ms,
                                cr_ruling *ruling, cr_error *error);

/** A player loses by default, or both do for CR_NO_COLOR, whatever the position (Art. 6.7.1). */
CR_API cr_status cr_game_forfeit(cr_game *game, cr_color player, int64_t now_ms, cr_ruling *ruling,
                                 cr_error *error);

/** The arbiter sets the result (Art. 12.9); CR_RESULT_NONE makes the game void. */
CR_API cr_status cr_game_adjudicate(cr_game *game, cr_result result, int64_t now_ms,
                                    cr_ruling *ruling, cr_error *error);

/* The state of the game */

/** Gives the ruling that ended the game, or one with CR_ENDING_NONE and CR_DECISION_NONE. */
CR_API cr_status cr_game_outcome(const cr_game *game, cr_ruling *outcome, cr_error *error);

/**
 * Lists moves that lead from the final position to mate, if the outcome's verdict is yes. They
 * could be played in this game: they meet any touch or declared move, and no automatic draw comes
 * first.
 */
CR_API cr_status cr_game_mating_line(const cr_game *game, cr_move *moves, size_t capacity,
                                     size_t *count, cr_error *error);

/** A player's score in hundredths of a point; 0 while there is no result. */
CR_API int32_t cr_game_points(const cr_game *game, cr_color player);

/** The side to move. */
CR_API cr_color cr_game_turn(const cr_game *game);

/** Overwrites @p position with the present one. */
CR_API cr_status cr_game_position(const cr_game *game, cr_position *position, cr_error *error);

/**
 * Lists the moves that may be played: the legal ones, less those that a touch or a declared move
 * rules out. None once the game is over.
 */
CR_API cr_status cr_game_allowed_moves(const cr_game *game, cr_move *moves, size_t capacity,
                                       size_t *count, cr_error *error);

/** The value that a rule has in this game, which is never CR_AUTO. */
CR_API int64_t cr_game_rule(const cr_game *game, cr_rule rule);

/**
 * Makes a copy of a player's time control, which is CR_TIME_UNKNOWN if none was given. It lacks
 * what cr_game_berserk has given up.
 */
CR_API cr_status cr_game_time_control(const cr_game *game, cr_color player,
                                      cr_time_control **control, cr_error *error);

#ifdef __cplusplus
}
#endif

#endif
