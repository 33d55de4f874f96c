/** What the arbiter says: endings, and the ruling that answers each event of a game. */
#ifndef CHESSRULES_RULING_H
#define CHESSRULES_RULING_H

#include "mating.h"
#include "result.h"

#ifdef __cplusplus
extern "C" {
#endif

/** How a game ended. Where a move brings about several, the one with the lowest value counts. */
typedef int32_t cr_ending;
enum {
    CR_ENDING_NONE = 0,
    CR_ENDING_CHECKMATE = 1,
    CR_ENDING_STALEMATE = 2,
    CR_ENDING_DEAD_POSITION = 3,
    CR_ENDING_FIVEFOLD_REPETITION = 4,
    CR_ENDING_SEVENTYFIVE_MOVES = 5,
    CR_ENDING_THREEFOLD_REPETITION = 6,
    CR_ENDING_FIFTY_MOVES = 7,
    CR_ENDING_AGREEMENT = 8,
    /* These three are draws if the opponent cannot mate. */
    CR_ENDING_RESIGNATION = 9,
    CR_ENDING_TIMEOUT = 10,
    CR_ENDING_ILLEGAL_MOVE = 11,
    CR_ENDING_FORFEIT = 12,
    CR_ENDING_ARBITER = 13,
    CR_ENDING_ABORTED = 14,   /**< With no result. @since 1.1 */
    CR_ENDING_ABANDONED = 15, /**< A draw if the opponent cannot mate. @since 1.1 */
};

/** "none", "checkmate", "dead_position" and so on; NULL for anything else. */
CR_API const char *cr_ending_name(cr_ending ending);

/** What was decided. Most rest on an article; the comment says who the ruling's player is. */
typedef int32_t cr_decision;
enum {
    CR_DECISION_NONE = 0,

    /* The game is over. */
    CR_DECISION_CHECKMATE = 1, /**< The side that is mated. */
    CR_DECISION_STALEMATE = 2, /**< The side that has no move. */
    CR_DECISION_DEAD_POSITION = 3,
    CR_DECISION_FIVEFOLD_REPETITION = 4,
    CR_DECISION_SEVENTYFIVE_MOVES = 5,
    CR_DECISION_THREEFOLD_AUTOMATIC = 6,
    CR_DECISION_FIFTY_MOVES_AUTOMATIC = 7,
    CR_DECISION_THREEFOLD_CLAIMED = 8,   /**< The claimant. */
    CR_DECISION_FIFTY_MOVES_CLAIMED = 9, /**< The claimant. */
    CR_DECISION_AGREEMENT = 10,          /**< The side that accepted. */
    CR_DECISION_RESIGNATION = 11,        /**< The side that resigned. */
    CR_DECISION_TIMEOUT = 12,            /**< The side whose flag fell. */
    CR_DECISION_BOTH_FLAGS_DRAW = 13,
    CR_DECISION_SECOND_ILLEGAL_MOVE = 14, /**< The offender. */
    CR_DECISION_FORFEIT = 15,             /**< The absent side. */
    CR_DECISION_DOUBLE_FORFEIT = 16,
    CR_DECISION_ADJUDICATED = 17,
    CR_DECISION_WRONG_SETUP_VOID = 18,
    CR_DECISION_WRONG_COLORS_VOID = 19,
    CR_DECISION_ILLEGAL_POSITION = 20,
    CR_DECISION_QUICKPLAY_DRAW = 21, /**< The claimant. */

    /* Moves and the clock. The player is the one who moved, or whose time it is. */
    CR_DECISION_MOVE_COMPLETED = 22,
    CR_DECISION_MOVE_MADE = 23,
    CR_DECISION_TAKEN_BACK = 24, /**< The side now to move. */
    CR_DECISION_CLOCK_STARTED = 25,
    CR_DECISION_CLOCK_PAUSED = 26,
    CR_DECISION_CLOCK_RESUMED = 27,
    CR_DECISION_TIME_CHANGED = 28,
    CR_DECISION_NO_FLAG = 29,
    CR_DECISION_ABSENT = 30,
    CR_DECISION_ARRIVED = 31,

    /* Offers and claims. The player is the one who acted. A refused claim is penalised. */
    CR_DECISION_DRAW_OFFERED = 32,
    CR_DECISION_DRAW_DECLINED = 33,
    CR_DECISION_CLAIM_INCORRECT = 34,
    CR_DECISION_CLAIM_OUT_OF_TURN = 35,
    CR_DECISION_CLAIM_AFTER_TOUCH = 36,

    /* Irregularities. The player is the offender. The first four are penalised. */
    CR_DECISION_ILLEGAL_MOVE = 37,
    CR_DECISION_UNPROMOTED_PAWN = 38,
    CR_DECISION_PRESS_WITHOUT_MOVE = 39,
    CR_DECISION_TWO_HANDS = 40,
    CR_DECISION_TOUCH_MOVE_BREACH = 41,
    CR_DECISION_UNNOTICED = 42,
    CR_DECISION_ILLEGAL_MOVE_STANDS = 43,
    CR_DECISION_BREACH_STANDS = 44,
    CR_DECISION_WRONG_SETUP_STANDS = 45, /**< Nobody. */
    CR_DECISION_WRONG_COLORS_STAND = 46, /**< Nobody. */

    /* What the touches so far oblige the player on move to do. */
    CR_DECISION_ADJUSTED = 47,
    CR_DECISION_ANY_MOVE = 48,
    CR_DECISION_MUST_MOVE = 49,
    CR_DECISION_MUST_CAPTURE = 50,
    CR_DECISION_MUST_CAPTURE_WITH = 51,
    CR_DECISION_MUST_CASTLE = 52,
    CR_DECISION_MAY_NOT_CASTLE = 53,
    CR_DECISION_MUST_MOVE_KING = 54,
    CR_DECISION_PROMOTION_CHOSEN = 55,
    CR_DECISION_PIECE_RELEASED = 56,

    /* The quickplay finish. The player is the one who asked. */
    CR_DECISION_INCREMENT_REQUESTED = 57,
    CR_DECISION_INCREMENT_GRANTED = 58,
    CR_DECISION_INCREMENT_REFUSED = 59,
    CR_DECISION_QUICKPLAY_CLAIMED = 60,
    CR_DECISION_QUICKPLAY_POSTPONED = 61,
    CR_DECISION_QUICKPLAY_REJECTED = 62,
    CR_DECISION_FLAG_AWAITS_ARBITER = 63, /**< The side whose flag fell. */
    CR_DECISION_BOTH_FLAGS_PLAY_ON = 64,  /**< Nobody. */

    /* Online play, since 1.1. These rest on no article, and the first three end the game. */
    CR_DECISION_ABORTED = 65,           /**< The side that called the game off. */
    CR_DECISION_FIRST_MOVE_MISSED = 66, /**< The side that did not move. */
    CR_DECISION_ABANDONED = 67,         /**< The side that stayed away. */
    CR_DECISION_LEFT = 68,
    CR_DECISION_RETURNED = 69,
    CR_DECISION_BERSERK = 70,
};

/** The constant's name in lower case, such as "claim_incorrect"; NULL if there is none. */
CR_API const char *cr_decision_name(cr_decision decision);

/**
 * The article of the FIDE Laws of 2023, such as "9.5.3", "A.5.2" or "III.4", or of the online
 * regulations, as "Online 5.4". Empty if no article applies; NULL if there is no such decision.
 */
CR_API const char *cr_decision_article(cr_decision decision);

/** The answer to an event. The game is over exactly when `ending` is not CR_ENDING_NONE. */
typedef struct cr_ruling {
    uint32_t size;
    cr_ending ending;
    cr_result result;
    cr_decision decision;
    cr_color player; /**< Whom the decision is about, or CR_NO_COLOR. */
    uint32_t move;   /**< The cr_move that the event put on the board, or CR_NO_MOVE. */
    /**
     * Whether the player's opponent can still mate, where the Laws ask; CR_VERDICT_NO for a dead
     * position. A loss with CR_VERDICT_UNKNOWN was not proven to be one.
     */
    cr_verdict verdict;
    cr_proof proof;     /**< With CR_VERDICT_NO; otherwise CR_NO_PROOF. */
    int64_t awarded_ms; /**< The time added to the clock of the player's opponent. */
} cr_ruling;

/** Says a ruling in words, with its article. CR_MAX_MESSAGE_SIZE is room for any. */
CR_API cr_status cr_ruling_message(const cr_ruling *ruling, cr_language language, char *buffer,
                                   size_t capacity, size_t *length, cr_error *error);

#ifdef __cplusplus
}
#endif

#endif
