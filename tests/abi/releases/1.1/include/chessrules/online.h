/**
 * What a game server must decide and the Laws do not: lag, first moves, aborts, absence and
 * berserk. The calls with a ruling are events, as game.h describes them. See also
 * cr_position_premoves.
 *
 * The limits are rules, which are 0 and so off in both presets. cr_game_deadline is the earliest of
 * them all, and cr_game_check_flag rules on that one however late it is called. None runs before
 * the start or during a pause. Under CR_RULE_FIRST_MOVE_MS or CR_RULE_ABSENCE_MS a game with no
 * time control counts as timed: it must be started, and each event needs its time.
 *
 * Everything here dates from 1.1.
 */
#ifndef CHESSRULES_ONLINE_H
#define CHESSRULES_ONLINE_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * cr_game_play for a move that the network delayed by @p lag_ms, which is 0 or more.
 *
 * Each side has an allowance, which starts at CR_RULE_LAG_MAX_MS and gains CR_RULE_LAG_GAIN_MS
 * after each of its moves, up to that. The move is credited the least of its lag, the allowance and
 * its thinking time, and the allowance falls by as much. The opponent's clock starts at @p now_ms.
 *
 * The deadline lies one allowance past the flag. A move in between counts only if its credit leaves
 * time on the clock; if not, it gets the ruling on the flag. So does a claim, an agreement, a
 * resignation or an abort by that player, since these have no credit.
 *
 * @since 1.1
 */
CR_API cr_status cr_game_play_lagged(cr_game *game, cr_move move, int64_t lag_ms, int64_t now_ms,
                                     cr_ruling *ruling, cr_error *error);

/** cr_game_play_lagged for a move as cr_game_play_text reads it. @since 1.1 */
CR_API cr_status cr_game_play_text_lagged(cr_game *game, const char *text, size_t length,
                                          int64_t lag_ms, int64_t now_ms, cr_ruling *ruling,
                                          cr_error *error);

/**
 * A player calls the game off, with no result. Either may, even before the start.
 *
 * @return CR_OK, CR_ERR_NOT_IN_RULES without CR_RULE_FIRST_MOVE_MS, or CR_ERR_TOO_LATE once each
 *         side has a move on the board.
 * @since 1.1
 */
CR_API cr_status cr_game_abort(cr_game *game, cr_color player, int64_t now_ms, cr_ruling *ruling,
                               cr_error *error);

/**
 * A player's connection is gone. Unless he moves, or cr_game_arrive is called, within
 * CR_RULE_ABSENCE_MS, he loses, or draws if the opponent cannot mate. His clock runs as usual.
 * Leaving again does not put the limit off.
 *
 * @return CR_OK, or CR_ERR_NOT_IN_RULES without that rule.
 * @since 1.1
 */
CR_API cr_status cr_game_leave(cr_game *game, cr_color player, int64_t now_ms, cr_ruling *ruling,
                               cr_error *error);

/**
 * A player gives up his increment or delay, and half his base time unless that is less than 40
 * increments. A takeback does not undo it. It costs only him, so it needs no rule.
 *
 * @return CR_OK; CR_ERR_NO_CLOCK; CR_ERR_NOT_IN_RULES for a control with no base time to halve; or
 *         CR_ERR_TOO_LATE if he has moved, has done it already, or would have no time left.
 * @since 1.1
 */
CR_API cr_status cr_game_berserk(cr_game *game, cr_color player, int64_t now_ms, cr_ruling *ruling,
                                 cr_error *error);

/** How one player stands with the rules of online play. @since 1.1 */
typedef struct cr_player_state {
    uint32_t size;
    int32_t has_moved;   /**< He has a move on the board. */
    int32_t away;        /**< He has left, and is not back. */
    int32_t berserk;     /**< He has gone berserk. */
    int32_t may_abort;   /**< cr_game_abort would accept him. */
    int32_t may_berserk; /**< cr_game_berserk would accept him. */
    int64_t lag_allowance_ms;
    int64_t first_move_deadline_ms; /**< CR_NO_TIME unless that limit is running for him. */
    int64_t absence_deadline_ms;    /**< The same. */
} cr_player_state;

/** Gives a player's state as of the last event. @since 1.1 */
CR_API cr_status cr_game_player_state(const cr_game *game, cr_color player, cr_player_state *state,
                                      cr_error *error);

/**
 * Whether each side has a move on the board, without which a game is not rated: see
 * CR_PAIRING_UNPLAYED. An aborted game never has.
 *
 * @since 1.1
 */
CR_API int32_t cr_game_was_played(const cr_game *game);

#ifdef __cplusplus
}
#endif

#endif
