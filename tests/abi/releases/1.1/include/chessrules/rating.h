/**
 * FIDE ratings: the standard, rapid and blitz regulations of 1 March 2024, as since amended.
 * Numbers in brackets are articles of the standard regulations. For the Russian federation's
 * rating, see cr_rating_sheet_new_fshr.
 *
 * Ratings  Whole numbers from 1 to CR_MAX_RATING, or CR_UNRATED where a call says so.
 * Scores   Hundredths of a point: a game scores 0, 50 or 100. Rating changes are in hundredths too.
 * Dates    10000 * year + 100 * month + day, from 20240301, choose the rules of that day. 0 means
 *          those of 1 October 2025, and will do so in every later release.
 */
#ifndef CHESSRULES_RATING_H
#define CHESSRULES_RATING_H

#include "date.h"
#include "time.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Impossible input. Any call that takes such a value may return its code. */
enum {
    CR_ERR_BAD_RATING = 500,
    CR_ERR_BAD_SCORE = 501,
    CR_ERR_BAD_K = 502,
    CR_ERR_BAD_PLAYER = 504,   /**< Facts about a player that are impossible or disagree. */
    CR_ERR_PLAYERS_FILE = 505, /**< A table of players cannot be read. */
};

/** Limits. */
enum {
    CR_UNRATED = 0,
    CR_RATING_FLOOR = 1400, /**< The lowest rating that FIDE publishes (7.2.1). */
    CR_MAX_RATING = 4000,
    CR_MAX_K = 700,
    CR_MAX_RATED_GAMES = 1000000, /**< In a sheet or a tournament. */
};

/** The scores of a game. */
enum { CR_SCORE_LOSS = 0, CR_SCORE_DRAW = 50, CR_SCORE_WIN = 100 };

/** FIDE keeps a list for each of its categories: CR_CATEGORY_STANDARD, _RAPID or _BLITZ. */
typedef cr_category cr_rating_list;

/** The expected score in one game, from table 8.1.2 and with the 400-point rule (8.3.1). */
CR_API cr_status cr_rating_expected(int32_t rating, int32_t opponent, cr_rating_list list,
                                    int32_t date, int32_t *expected, cr_error *error);

/** The expected score on the logistic curve, in millionths. FIDE does not use it. */
CR_API cr_status cr_rating_logistic_expected(int32_t rating, int32_t opponent, int32_t *millionths,
                                             cr_error *error);

/** The change for one game on the logistic curve, to the nearest hundredth, with no limits. */
CR_API cr_status cr_rating_logistic_change(int32_t rating, int32_t opponent, int32_t score,
                                           int32_t k, int32_t *change, cr_error *error);

/** What is known of a player on one list. Leave what is unknown as 0. */
typedef struct cr_player_facts {
    uint32_t size;
    int32_t rating;
    int32_t peak; /**< The highest rating ever published. */
    int32_t birth_year;
    int32_t games;       /**< Rated games so far; read only if `games_known` is 1. */
    int32_t games_known; /**< If 0, the player is taken to have played 30 or more. */
} cr_player_facts;

/**
 * The development coefficient (8.3.3): 10 once a rating has reached 2400; else 40 for a junior who
 * never reached 2300, or with under 30 games, or unrated; else 20.
 *
 * @param date  Gives the player's age, so it may not be 0 if the year of birth is known.
 */
CR_API cr_status cr_rating_k(const cr_player_facts *player, int32_t date, int32_t *k,
                             cr_error *error);

/* Which games are rated */

/** Why a game does not count. */
typedef int32_t cr_exclusion;
enum {
    CR_NO_EXCLUSION = 0,
    CR_EXCLUDED_UNPLAYED = 1, /**< A forfeit or a bye (5.1). */
    CR_EXCLUDED_UNFINISHED = 2,
    CR_EXCLUDED_VARIANT = 3, /**< Not ordinary chess from the usual start. */
    CR_EXCLUDED_UNKNOWN_TIME = 4,
    CR_EXCLUDED_TIME_KIND = 5, /**< No clock, a fixed time per move, or an hourglass. */
    CR_EXCLUDED_UNEQUAL_TIMES = 6,
    CR_EXCLUDED_TOO_FAST = 7, /**< 3 minutes or less for 60 moves. */
    CR_EXCLUDED_TOO_FAST_FOR_RATINGS =
        8,                              /**< Under 120 minutes from 2400, or 90 from 1800 (1.1). */
    CR_EXCLUDED_SHORT_FIRST_PERIOD = 9, /**< A first quota of under 30 moves (1.2). */
    CR_EXCLUDED_RATING_GAP = 10,        /**< Rapid and blitz: 600 apart, one player above 2600. */
    CR_EXCLUDED_UNRATED_OPPONENT = 11,  /**< 8.3.1. */
    CR_EXCLUDED_FIRST_ZERO = 12,        /**< In a newcomer's first event, scoring 0 (8.2.1). */
    CR_EXCLUDED_EXPIRED = 13,           /**< Outside the 26 months of a first rating (7.1.4). */
    CR_EXCLUDED_OTHER_LIST = 14,        /**< Belongs to another list than its tournament. */
    /* Only a tournament's report gives the rest, which are @since 1.1. */
    CR_EXCLUDED_DUPLICATE = 15,           /**< A later copy of a game. */
    CR_EXCLUDED_RESULT_CONTRADICTED = 16, /**< By the board, or by another copy of the game. */
    CR_EXCLUDED_UNKNOWN_PLAYER = 17,      /**< A player is "NN" or the like, and has no id. */
    CR_EXCLUDED_BY_ARBITER = 18,          /**< A competition has it as played but not rated. */
};

/** "none", "unplayed", "unfinished" and so on; NULL for anything else. */
CR_API const char *cr_exclusion_name(cr_exclusion exclusion);

/** Says the reason in words. CR_MAX_MESSAGE_SIZE is room enough. */
CR_API cr_status cr_exclusion_message(cr_exclusion exclusion, cr_language language, char *buffer,
                                      size_t capacity, size_t *length, cr_error *error);

/** Flags of a pairing. */
enum {
    CR_PAIRING_UNPLAYED = 1,
    CR_PAIRING_UNFINISHED = 2,
    CR_PAIRING_VARIANT = 4,
    /** FIDE has approved the event at a faster rate, which may be down to 45+30 at any rating. */
    CR_PAIRING_APPROVED = 8,
};

/** The facts that decide whether a game is rated, apart from its time control. */
typedef struct cr_pairing {
    uint32_t size;
    uint32_t flags;
    int32_t white_rating; /**< Or CR_UNRATED. */
    int32_t black_rating;
    int32_t date;
} cr_pairing;

/** Whether a game is rated. */
typedef struct cr_eligibility {
    uint32_t size;
    cr_rating_list list; /**< That of White's time control, even if excluded; or CR_NO_CATEGORY. */
    cr_exclusion white;  /**< Why the game does not count for White, or CR_NO_EXCLUSION. */
    cr_exclusion black;  /**< The same, unless just one of the players is unrated. */
    /** The highest rating that may play at this speed: 1799, 2399 or CR_MAX_RATING; 0 if none. */
    int32_t rating_limit;
} cr_eligibility;

/**
 * Decides whether a game is rated, and on which list. Of several reasons the lowest is given.
 *
 * @param black_control  NULL if both players have @p control.
 */
CR_API cr_status cr_rating_eligibility(const cr_pairing *pairing, const cr_time_control *control,
                                       const cr_time_control *black_control,
                                       cr_eligibility *eligibility, cr_error *error);

/* One player's calculation */

/**
 * One player's games on one list, in events: those of a rating period for a rated player, or all
 * those that lead to a first rating for an unrated one.
 */
typedef struct cr_rating_sheet cr_rating_sheet;

/**
 * Starts a sheet with no games.
 *
 * @param rating  What the change is added to; CR_UNRATED to work out a first rating. In rapid and
 *                blitz, a player with only a standard rating uses that.
 * @param k       From 1 to CR_MAX_K; may be 0 for an unrated player, who has no use for it.
 * @param date    Of the games that are added before any call of cr_rating_sheet_add_event.
 */
CR_API cr_status cr_rating_sheet_new(int32_t rating, int32_t k, cr_rating_list list, int32_t date,
                                     cr_rating_sheet **sheet, cr_error *error);

/**
 * Starts a sheet for the rating of the Russian Chess Federation (ФШР), by its published practice.
 * K goes by the rating at the start of each event. Each event's change is rounded alone, a half
 * going up. CR_UNRATED counts as 1000, for the player and for an opponent, and a lower rating is
 * CR_ERR_BAD_RATING. In a summary, `k` is that of its `rating`, and `new_rating` is at least 1000.
 * Dates change nothing. It holds a tenth of CR_MAX_RATED_GAMES.
 *
 * @since 1.1
 */
CR_API cr_status cr_rating_sheet_new_fshr(int32_t rating, cr_rating_sheet **sheet, cr_error *error);

/** Makes an independent copy. */
CR_API cr_status cr_rating_sheet_clone(const cr_rating_sheet *sheet, cr_rating_sheet **clone,
                                       cr_error *error);

/** Releases a sheet. */
CR_API void cr_rating_sheet_free(cr_rating_sheet *sheet);

/**
 * Starts an event, to which later games belong. Events are counted from 0; games that were added
 * before the first call make event 0.
 *
 * @param rating  The player's rating when it began; CR_UNRATED exactly if the sheet's is.
 * @param date    For an unrated player, not before that of an earlier event; 0 never expires.
 */
CR_API cr_status cr_rating_sheet_add_event(cr_rating_sheet *sheet, int32_t rating, int32_t date,
                                           cr_error *error);

/** Adds a game that was played. @p opponent may be CR_UNRATED; the game then does not count. */
CR_API cr_status cr_rating_sheet_add_game(cr_rating_sheet *sheet, int32_t opponent, int32_t score,
                                          cr_error *error);

/** The number of events. */
CR_API size_t cr_rating_sheet_event_count(const cr_rating_sheet *sheet);

/** The number of games, whether they count or not. */
CR_API size_t cr_rating_sheet_game_count(const cr_rating_sheet *sheet);

/** A line of the calculation. The last three are 0 if it is excluded or the player is unrated. */
typedef struct cr_rating_line {
    uint32_t size;
    int32_t event;
    int32_t rating; /**< The player's own, in that event. */
    int32_t opponent;
    int32_t score;
    cr_exclusion exclusion;
    int32_t difference; /**< rating - opponent, after the 400-point rule. */
    int32_t expected;
    int32_t change; /**< K * (score - expected), with the K of the summary. */
} cr_rating_line;

/** Gives the line of a game, counted from 0 in the order they were added. */
CR_API cr_status cr_rating_sheet_line(const cr_rating_sheet *sheet, size_t game,
                                      cr_rating_line *line, cr_error *error);

/** Where a player stands on the next list. */
typedef int32_t cr_listing;
enum {
    CR_LISTING_RATED = 0,
    CR_LISTING_FIRST_RATING = 1,
    CR_LISTING_BELOW_FLOOR = 2,   /**< Unrated: the rating, old or first, comes to under 1400. */
    CR_LISTING_TOO_FEW_GAMES = 3, /**< Still unrated: under five games count (7.1.4). */
};

/** "rated", "first_rating", "below_floor" or "too_few_games"; NULL for anything else. */
CR_API const char *cr_listing_name(cr_listing listing);

/** Totals over the games that count. */
typedef struct cr_rating_summary {
    uint32_t size;
    int32_t rating; /**< Before the games, or CR_UNRATED. */
    int32_t games;
    int32_t score;
    int32_t average;     /**< Of the opponents, rounded half up; 0 with no games. */
    int32_t performance; /**< By the title regulations (1.4.8); 0 with no games. */
    int32_t expected;    /**< This and the next three are 0 for an unrated player. */
    int32_t k;           /**< Lowered, if need be, so that K * games is at most 700 (8.3.3). */
    int32_t change;
    int32_t rounded;    /**< The change in whole points, a half going away from zero (8.3.4). */
    int32_t calculated; /**< The new or first rating, published or not; 0 if unrated, no games. */
    int32_t new_rating; /**< As the next list shows it: `calculated`, or CR_UNRATED. */
    cr_listing listing;
    /* The working of a first rating, with the two imaginary draws (8.2.2); otherwise 0. */
    int32_t first_average;    /**< Ra, in hundredths. */
    int32_t first_fraction;   /**< p, in hundredths. */
    int32_t first_difference; /**< dp. */
} cr_rating_summary;

/** The totals of all the events, and the new or first rating. */
CR_API cr_status cr_rating_sheet_summary(const cr_rating_sheet *sheet, cr_rating_summary *summary,
                                         cr_error *error);

/** The totals of one event, as if it stood alone but with the K and exclusions of the sheet. */
CR_API cr_status cr_rating_sheet_event_summary(const cr_rating_sheet *sheet, size_t event,
                                               cr_rating_summary *summary, cr_error *error);

#ifdef __cplusplus
}
#endif

#endif
