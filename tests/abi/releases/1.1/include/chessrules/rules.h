/** The regulations of an event: what the Laws leave to the organiser. */
#ifndef CHESSRULES_RULES_H
#define CHESSRULES_RULES_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A value for each cr_rule. A game copies its rules. */
typedef struct cr_rules cr_rules;

/** A set of rules to start from. */
typedef int32_t cr_preset;
enum {
    CR_PRESET_FIDE = 0,   /**< The Laws, over the board. */
    CR_PRESET_ONLINE = 1, /**< FIDE's Online Chess Regulations. */
};

/** One setting. Each comment ends with the FIDE value, then the online one if it differs. */
typedef int32_t cr_rule;
enum {
    /** CR_CATEGORY_STANDARD, _RAPID or _BLITZ; or CR_AUTO, for the slower side's control. Auto. */
    CR_RULE_CATEGORY = 0,
    /** Rapid or blitz has the arbiters that A.4 and B.2 ask for. 0. */
    CR_RULE_SUPERVISED = 1,
    /**
     * What an illegal move or a wrong claim gives the opponent, up to a day; or CR_AUTO, for one
     * minute in rapid and in unsupervised blitz and otherwise two. Auto; 0.
     */
    CR_RULE_PENALTY_MS = 2,
    /** Article 4 applies, and touches may be reported. 1; 0. */
    CR_RULE_TOUCH_MOVE = 3,
    /** Article 7.5 applies, and illegal moves may be reported. 1; 0. */
    CR_RULE_ILLEGAL_MOVES = 4,
    /** An illegal position that outlasts the next move is drawn by itself (A.5.4). 1. */
    CR_RULE_ILLEGAL_POSITION_DRAWS = 5,
    /** Draws may be offered and agreed (Art. 9.1.1). 1. */
    CR_RULE_DRAW_OFFERS = 6,
    /** No offer while the position's move number is below this, from 1. 1. */
    CR_RULE_FIRST_OFFER_MOVE = 7,
    /** A third occurrence draws with no claim. 0; 1. */
    CR_RULE_AUTOMATIC_THREEFOLD = 8,
    /** Fifty moves draw with no claim. 0; 1. */
    CR_RULE_AUTOMATIC_FIFTY_MOVES = 9,
    /** Resignation is a draw if the opponent cannot mate (Art. 5.1.2). 1; 0. */
    CR_RULE_RESIGNATION_NEEDS_MATE = 10,
    /** How long after the start an absent player may still arrive, up to a day (Art. 6.7.1). 0. */
    CR_RULE_DEFAULT_TIME_MS = 11,
    /** The increment is given before move 1 too, so that 3+2 starts at 3:02. 1. */
    CR_RULE_FIRST_INCREMENT = 12,
    /** The clock runs for each side's first move; if not, that move earns no increment. 1. */
    CR_RULE_FIRST_MOVES_TIMED = 13,
    /** A flag falls only when cr_game_check_flag sees it (Art. 6.8). 0. */
    CR_RULE_OBSERVED_FLAGS = 14,
    /** A CR_QUICKPLAY_ value (Guidelines III). None. */
    CR_RULE_QUICKPLAY = 15,
    /** A takeback may undo a move that ended the game, as on an analysis board. 0. */
    CR_RULE_TAKE_BACK_ENDING = 16,
    /* Hundredths of a point (Art. 10.1): up to 10000, and but for a win down to -10000. */
    CR_RULE_WIN_POINTS = 17,          /**< 100. */
    CR_RULE_DRAW_POINTS = 18,         /**< 50. */
    CR_RULE_LOSS_POINTS = 19,         /**< 0. */
    CR_RULE_FORFEIT_WIN_POINTS = 20,  /**< Or CR_AUTO, for those of any win. Auto. */
    CR_RULE_FORFEIT_LOSS_POINTS = 21, /**< 0. */
    /* The budget of cr_solver_can_mate for one ruling; 0 for the solver's default. */
    CR_RULE_SOLVER_NODES = 22, /**< 0. */
    CR_RULE_SOLVER_BYTES = 23, /**< 0. */
    /** What a side's allowance for lag gains after each of its moves, up to a day. 0. @since 1.1 */
    CR_RULE_LAG_GAIN_MS = 24,
    /** What that allowance starts at and never passes, up to a day. 0. @since 1.1 */
    CR_RULE_LAG_MAX_MS = 25,
    /** Each side's limit for its first move, up to 1000 days; allows aborts too. 0. @since 1.1 */
    CR_RULE_FIRST_MOVE_MS = 26,
    /** How long a player who has left has to come back, up to 1000 days. 0. @since 1.1 */
    CR_RULE_ABSENCE_MS = 27,
};

/** The value of a rule that follows from the other rules and the time control. */
enum { CR_AUTO = -1 };

/** Which of Guidelines III an event has announced. Either brings III.3, on both flags down. */
enum {
    CR_QUICKPLAY_NONE = 0,
    CR_QUICKPLAY_INCREMENT = 1, /**< A player may ask for an increment (III.4). */
    CR_QUICKPLAY_CLAIM = 2,     /**< A player may claim a draw (III.5). */
};

/** The constant's name in lower case, such as "penalty_ms"; NULL if there is no such rule. */
CR_API const char *cr_rule_name(cr_rule rule);

/** Makes the rules of a preset. */
CR_API cr_status cr_rules_new(cr_preset preset, cr_rules **rules, cr_error *error);

/** Makes an independent copy. */
CR_API cr_status cr_rules_clone(const cr_rules *rules, cr_rules **clone, cr_error *error);

/** Releases a set of rules. */
CR_API void cr_rules_free(cr_rules *rules);

/** The value of a rule. */
CR_API int64_t cr_rules_get(const cr_rules *rules, cr_rule rule);

/** Changes a rule. A value out of its range is CR_ERR_ARGUMENT; the message gives the range. */
CR_API cr_status cr_rules_set(cr_rules *rules, cr_rule rule, int64_t value, cr_error *error);

#ifdef __cplusplus
}
#endif

#endif
