/** What a game remembers: its moves, its log of events, and all of it as portable bytes. */
#ifndef CHESSRULES_RECORD_H
#define CHESSRULES_RECORD_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Why saved bytes are refused. */
enum {
    CR_ERR_NOT_A_SAVE = 650,
    CR_ERR_SAVE_TRUNCATED = 651,
    CR_ERR_SAVE_DAMAGED = 652,
    CR_ERR_SAVE_TOO_NEW = 653,
};

/* The moves on the board. Those that were taken back are only in the log. */

/** How many plies have been played since the start. */
CR_API int32_t cr_game_plies(const cr_game *game);

/** How many plies come before the first illegal move on the board; all, if there is none. */
CR_API int32_t cr_game_legal_plies(const cr_game *game);

/** Lists the moves. An unnoticed press of the clock with no move is CR_NO_MOVE. */
CR_API cr_status cr_game_moves(const cr_game *game, cr_move *moves, size_t capacity, size_t *count,
                               cr_error *error);

/**
 * Lists, for each move, what its player's clock showed while the opponent thought about the reply;
 * CR_NO_TIME for a side with no limit.
 */
CR_API cr_status cr_game_move_clocks(const cr_game *game, int64_t *remaining_ms, size_t capacity,
                                     size_t *count, cr_error *error);

/** Overwrites @p position with the one after @p ply plies; 0 gives the start. */
CR_API cr_status cr_game_position_at(const cr_game *game, int32_t ply, cr_position *position,
                                     cr_error *error);

/* The log */

/** The call that reported an event. The comment says what the event's `value` is. */
typedef int32_t cr_event_kind;
enum {
    CR_EVENT_PLAY = 0, /**< The lag reported, if the rules allow for any. */
    CR_EVENT_MAKE_MOVE = 1,
    CR_EVENT_PRESS = 2,
    CR_EVENT_TAKE_BACK = 3, /**< The number of plies. */
    CR_EVENT_START = 4,
    CR_EVENT_PAUSE = 5,
    CR_EVENT_RESUME = 6,
    CR_EVENT_ADD_TIME = 7,   /**< The amount. */
    CR_EVENT_SET_TIME = 8,   /**< The amount. */
    CR_EVENT_CHECK_FLAG = 9, /**< Also in place of any event that came too late. */
    CR_EVENT_OFFER_DRAW = 10,
    CR_EVENT_ACCEPT_DRAW = 11,
    CR_EVENT_DECLINE_DRAW = 12,
    CR_EVENT_CLAIM_DRAW = 13, /**< The grounds. */
    CR_EVENT_RESIGN = 14,
    CR_EVENT_FORFEIT = 15,
    CR_EVENT_ADJUDICATE = 16, /**< The result. */
    CR_EVENT_TOUCH = 17,      /**< The square. */
    CR_EVENT_ADJUST = 18,     /**< The square. */
    CR_EVENT_RELEASE = 19,
    CR_EVENT_TOUCH_PROMOTION = 20, /**< The square + 64 * the piece. */
    CR_EVENT_PENALIZE = 21,        /**< The offence. */
    CR_EVENT_PLAY_UNNOTICED = 22,  /**< The offence. */
    CR_EVENT_CORRECT = 23,
    CR_EVENT_MARK_ABSENT = 24,
    CR_EVENT_ARRIVE = 25,
    CR_EVENT_REPORT_WRONG_START = 26, /**< The fault. */
    CR_EVENT_REQUEST_QUICKPLAY = 27,
    CR_EVENT_ANSWER_QUICKPLAY = 28, /**< The answer. */
    CR_EVENT_REPORT_BOTH_FLAGS = 29,
    CR_EVENT_ABORT = 30,   /**< @since 1.1 */
    CR_EVENT_LEAVE = 31,   /**< @since 1.1 */
    CR_EVENT_BERSERK = 32, /**< @since 1.1 */
};

/** The constant's name in lower case, such as "offer_draw"; NULL if there is no such kind. */
CR_API const char *cr_event_kind_name(cr_event_kind kind);

/** An event as it was reported. */
typedef struct cr_event {
    uint32_t size;
    cr_event_kind kind;
    cr_color player; /**< The one named, or the one who moved or touched; else CR_NO_COLOR. */
    uint32_t move;   /**< The cr_move named, or CR_NO_MOVE. */
    int64_t now_ms;
    int64_t value; /**< See cr_event_kind; otherwise 0. */
    int64_t ply;   /**< How many plies had been played before it. */
} cr_event;

/** The length of the log. It only ever grows. */
CR_API size_t cr_game_event_count(const cr_game *game);

/** Gives an event, counted from 0, and the ruling that it got. Either output may be NULL. */
CR_API cr_status cr_game_event(const cr_game *game, size_t index, cr_event *event,
                               cr_ruling *ruling, cr_error *error);

/* Saving */

/**
 * Writes the whole game as bytes that are the same on every machine, and that every later release
 * can load. docs/saved-games.md defines them.
 */
CR_API cr_status cr_game_save(const cr_game *game, uint8_t *bytes, size_t capacity, size_t *count,
                              cr_error *error);

/**
 * Makes the game that was saved. No search is run: the recorded rulings are trusted. A clock that
 * was running still is, so pause it at cr_game_last_time if the players could not move meanwhile.
 *
 * @return CR_OK, or one of the reasons why saved bytes are refused.
 */
CR_API cr_status cr_game_load(const uint8_t *bytes, size_t length, cr_game **game, cr_error *error);

#ifdef __cplusplus
}
#endif

#endif
