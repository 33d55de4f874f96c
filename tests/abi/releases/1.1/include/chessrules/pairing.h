/**
 * Pairing a competition, giving the reasons, and judging a pairing that was made elsewhere.
 *
 * A Swiss follows FIDE's Dutch system as in force from February 2026 (C.04.3), which has exactly
 * one right answer; a round robin follows the Berger tables. Teams, the earlier edition and other
 * systems are refused by name, with CR_ERR_UNSUPPORTED_SYSTEM.
 *
 * Boards in  As for cr_competition_set_boards: White's id and Black's for each board, with 0 as
 *            Black for the allocated bye. `count` is of ids, so twice the boards.
 * Rounds     0 is the next round. A round that is already paired is paired afresh from those
 *            before it, for the players who were on its boards.
 *
 * Everything here is @since 1.1.
 */
#ifndef CHESSRULES_PAIRING_H
#define CHESSRULES_PAIRING_H

#include "competition.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Why a round is not paired. */
enum {
    /** Every pairing breaks an absolute rule, so the chief arbiter decides (C.04.3 1.9.3). */
    CR_ERR_NO_PAIRING = 860,
};

/**
 * Pairs the next round and adds it. Read it with cr_competition_board.
 *
 * @param fixed  Boards of a Swiss that the arbiter has decided, or NULL. They are taken as given,
 *               colours too, and put in board order; the rest are paired as if these players were
 *               absent. If the bye is among them, the rest must be even in number.
 * @return CR_OK, CR_ERR_NO_PAIRING, CR_ERR_BAD_BOARDS (also if nobody is left to pair),
 *         CR_ERR_RESULTS_MISSING, CR_ERR_COMPETITION_OVER or CR_ERR_UNSUPPORTED_SYSTEM.
 * @since 1.1
 */
CR_API cr_status cr_competition_pair(cr_competition *competition, const int32_t *fixed,
                                     size_t count, cr_error *error);

/**
 * After CR_ERR_NO_PAIRING, gives the ids of those who cannot be placed: the players left over once
 * as many as possible have an opponent or the bye. Where another choice leaves as few, it is the
 * lower ranked who are named. There are none if the round can be paired.
 *
 * @since 1.1
 */
CR_API cr_status cr_competition_unplaced(const cr_competition *competition, int32_t round,
                                         const int32_t *fixed, size_t fixed_count, int32_t *ids,
                                         size_t capacity, size_t *count, cr_error *error);

/* A pairing with its reasons */

/** The boards that the rules give for one round, and why. It never changes. @since 1.1 */
typedef struct cr_proposal cr_proposal;

/**
 * Pairs a round as cr_competition_pair does, but leaves the competition as it is.
 *
 * @return As cr_competition_pair, or CR_ERR_NO_ROUND.
 * @since 1.1
 */
CR_API cr_status cr_competition_propose(const cr_competition *competition, int32_t round,
                                        const int32_t *fixed, size_t count, cr_proposal **proposal,
                                        cr_error *error);

/** Releases a proposal. @since 1.1 */
CR_API void cr_proposal_free(cr_proposal *proposal);

/** The number of boards, the allocated bye included. @since 1.1 */
CR_API int32_t cr_proposal_board_count(const cr_proposal *proposal);

/** What gave a board its colours. The articles are those of C.04.3. */
typedef int32_t cr_color_rule;
enum {
    CR_COLOR_RULE_NONE = 0,        /**< The bye. */
    CR_COLOR_RULE_PREFERENCES = 1, /**< 5.2.1: no preference is denied. */
    CR_COLOR_RULE_STRONGER = 2,    /**< 5.2.2: the stronger preference. */
    CR_COLOR_RULE_ALTERNATION = 3, /**< 5.2.3: the reverse of when their colours last differed. */
    CR_COLOR_RULE_RANK = 4,        /**< 5.2.4: the higher-ranked player's preference. */
    CR_COLOR_RULE_INITIAL = 5,     /**< 5.2.5: the initial colour and the pairing number. */
    CR_COLOR_RULE_TABLE = 6,       /**< The Berger table. */
    CR_COLOR_RULE_FIXED = 7,       /**< The arbiter fixed this board, or this bye. */
};

/** The constant's name in lower case, such as "stronger"; NULL if there is none. @since 1.1 */
CR_API const char *cr_color_rule_name(cr_color_rule rule);

/**
 * A board of a proposal. The allocated bye comes last, with 0 for all of Black. Scores include
 * virtual points, and are 0 in a round robin.
 *
 * @since 1.1
 */
typedef struct cr_proposed_board {
    uint32_t size;
    int32_t white; /**< The id. */
    int32_t black;
    int32_t white_number; /**< The start number. */
    int32_t black_number;
    int32_t white_score; /**< Of two different scores, the higher floats down and the lower up. */
    int32_t black_score;
    /** The bracket that made the pair or left the bye, from 1 at the top; 0 if none did. */
    int32_t bracket;
    cr_color_rule color_rule;
} cr_proposed_board;

/** Gives a board, counted from 1 in the order of C.04.2 3.6 or of the table. @since 1.1 */
CR_API cr_status cr_proposal_board(const cr_proposal *proposal, int32_t board,
                                   cr_proposed_board *proposed, cr_error *error);

/**
 * Says a board's bracket, who floated and what gave the colours or, for the bye, why this player
 * has it. Players are named by start number. CR_MAX_MESSAGE_SIZE is room enough.
 *
 * @since 1.1
 */
CR_API cr_status cr_proposal_explain(const cr_proposal *proposal, int32_t board,
                                     cr_language language, char *buffer, size_t capacity,
                                     size_t *length, cr_error *error);

/** How much a player wants a colour (C.04.3 1.7). */
typedef int32_t cr_preference;
enum {
    CR_PREFERENCE_NONE = 0,
    CR_PREFERENCE_MILD = 1,
    CR_PREFERENCE_STRONG = 2,
    CR_PREFERENCE_ABSOLUTE = 3,
};

/** The constant's name in lower case, such as "mild"; NULL if there is none. @since 1.1 */
CR_API const char *cr_preference_name(cr_preference preference);

/** What the earlier rounds of a Swiss have left a player. @since 1.1 */
typedef struct cr_pairing_state {
    uint32_t size;
    cr_preference preference;
    cr_color preferred_color; /**< CR_NO_COLOR with no preference. */
    int32_t may_get_bye;
    int32_t last_float;    /**< In the round before: 1 for up, -1 for down, or 0. */
    int32_t earlier_float; /**< In the round before that. */
} cr_pairing_state;

/**
 * Gives the state in which one side of a board was paired. For Black of the bye, and in a round
 * robin, there is no preference and all else is 0.
 *
 * @since 1.1
 */
CR_API cr_status cr_proposal_state(const cr_proposal *proposal, int32_t board, cr_color side,
                                   cr_pairing_state *state, cr_error *error);

/* Judging a pairing */

/** What a pairing can get wrong. From 1 to 21, these are the criteria of C.04.3 by number. */
typedef int32_t cr_criterion;
enum {
    CR_CRITERION_REMATCH = 1,
    CR_CRITERION_BARRED_BYE = 2,
    CR_CRITERION_ABSOLUTE_COLORS = 3,
    CR_CRITERION_COMPLETION = 4, /**< More than one allocated bye. */
    CR_CRITERION_BYE_SCORE = 5,
    CR_CRITERION_DOWNFLOATERS = 6,
    CR_CRITERION_DOWNFLOATER_SCORES = 7,
    CR_CRITERION_NEXT_BRACKET = 8,
    CR_CRITERION_BYE_UNPLAYED_ROUNDS = 9,
    CR_CRITERION_TOPSCORER_COLOR_DIFFERENCE = 10,
    CR_CRITERION_TOPSCORER_COLOR_RUN = 11,
    CR_CRITERION_PREFERENCES = 12,
    CR_CRITERION_STRONG_PREFERENCES = 13,
    CR_CRITERION_REPEATED_DOWNFLOATS = 14,
    CR_CRITERION_REPEATED_UPFLOATS = 15,
    CR_CRITERION_EARLIER_DOWNFLOATS = 16,
    CR_CRITERION_EARLIER_UPFLOATS = 17,
    CR_CRITERION_REPEATED_DOWNFLOAT_SCORES = 18,
    CR_CRITERION_REPEATED_UPFLOAT_SCORES = 19,
    CR_CRITERION_EARLIER_DOWNFLOAT_SCORES = 20,
    CR_CRITERION_EARLIER_UPFLOAT_SCORES = 21,
    CR_CRITERION_FORBIDDEN_PAIR = 100,
    CR_CRITERION_ORDER = 101,  /**< As good on every criterion, but a later candidate (3.8.1). */
    CR_CRITERION_COLORS = 102, /**< The right pair with its colours reversed. */
    CR_CRITERION_TABLE = 103,  /**< A pair that is not in this round of the Berger table. */
};

/** The constant's name in lower case, such as "rematch"; NULL if there is none. @since 1.1 */
CR_API const char *cr_criterion_name(cr_criterion criterion);

/** The faults found in a pairing. It never changes. @since 1.1 */
typedef struct cr_judgement cr_judgement;

/**
 * Judges a pairing. The faults are those of the first kind that it has: every breach of an absolute
 * rule (C1 to C4, and forbidden pairs); the one criterion on which it first loses to the right
 * pairing; every board with reversed colours. With no fault, it is the right pairing. The order of
 * the boards is not judged.
 *
 * @param ids  The boards, with everybody who is to be paired; NULL to check those of a round that
 *             is paired.
 * @return CR_OK whatever the faults; CR_ERR_BAD_BOARDS, CR_ERR_NO_ROUND, CR_ERR_RESULTS_MISSING,
 *         CR_ERR_COMPETITION_OVER or CR_ERR_UNSUPPORTED_SYSTEM.
 * @since 1.1
 */
CR_API cr_status cr_competition_judge(const cr_competition *competition, int32_t round,
                                      const int32_t *ids, size_t count, cr_judgement **judgement,
                                      cr_error *error);

/** Releases a judgement. @since 1.1 */
CR_API void cr_judgement_free(cr_judgement *judgement);

/** The number of faults. @since 1.1 */
CR_API size_t cr_judgement_fault_count(const cr_judgement *judgement);

/** One fault of a pairing. @since 1.1 */
typedef struct cr_pairing_fault {
    uint32_t size;
    cr_criterion criterion;
    int32_t is_absolute; /**< Whether the pairing is illegal, and not merely the wrong one. */
    int32_t board;       /**< Among those judged, from 1; 0 for a fault of a whole bracket. */
    int32_t bracket;     /**< From 1 at the top, for such a fault; else 0. */
} cr_pairing_fault;

/** Gives a fault, counted from 0. @since 1.1 */
CR_API cr_status cr_judgement_fault(const cr_judgement *judgement, size_t index,
                                    cr_pairing_fault *fault, cr_error *error);

/** Says a fault, naming players by start number. CR_MAX_MESSAGE_SIZE is room enough. @since 1.1 */
CR_API cr_status cr_judgement_explain(const cr_judgement *judgement, size_t index,
                                      cr_language language, char *buffer, size_t capacity,
                                      size_t *length, cr_error *error);

#ifdef __cplusplus
}
#endif

#endif
