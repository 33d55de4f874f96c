/**
 * The standings of a competition, by the tie-breaks of FIDE's Handbook C.07, and the reasons for
 * them. Numbers in brackets are its articles.
 *
 * Codes   PTS DE WIN WON BPG BWG PS REP STD TPN BH AOB FB SB KS ARO TPR PTP APRO APPO RTNG, in any
 *         letter case, with modifiers as in "BH/C1". docs/standings.md describes them.
 * Rows    Counted from 0, best first. So are the tie-breaks, in the order of their list.
 * Values  Exact fractions of a point, a game or a rating point, which are compared unrounded.
 *
 * Everything here is @since 1.1.
 */
#ifndef CHESSRULES_STANDINGS_H
#define CHESSRULES_STANDINGS_H

#include "competition.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Why a list of tie-breaks is refused. The error has the place of the code. */
enum {
    CR_ERR_UNKNOWN_TIEBREAK = 890, /**< Or a modifier that the tie-break does not take. */
    /** Buchholz in a round robin, Koya in a Swiss, a repeated code, or too many. */
    CR_ERR_TIEBREAK_NOT_ALLOWED = 891,
};

/** Limits. */
enum {
    CR_MAX_TIEBREAKS = 64,
    CR_MAX_TIEBREAK_SIZE = 32, /**< Room for any code, with its NUL. */
};

/** The editions of C.07. */
enum {
    CR_TIEBREAKS_2024 = 2024, /**< From 1 August 2024: an unplayed round's value has no cap. */
    CR_TIEBREAKS_2026 = 2026, /**< From 1 March 2026. */
};

/** A table of places. It never changes. @since 1.1 */
typedef struct cr_standings cr_standings;

/** What to rank. Leave a field as 0 for its default. @since 1.1 */
typedef struct cr_standings_options {
    uint32_t size;
    int32_t after_round;    /**< By default, the last in which a result is known. */
    int32_t edition;        /**< In place of CR_SETTING_TIEBREAK_EDITION. */
    int32_t unrated_rating; /**< In place of CR_SETTING_UNRATED_RATING. */
    /* A group, as for a prize: only those who meet all of these get a row, in the same order. */
    cr_sex sex;
    int32_t born_since;   /**< A year, itself included. An unknown birth meets neither limit. */
    int32_t born_until;   /**< Likewise. */
    int32_t rating_below; /**< The unrated are below any rating. */
    char club[256];       /**< The whole of CR_PARTICIPANT_CLUB, in any letter case, and NUL. */
} cr_standings_options;

/**
 * Ranks by points, then by each tie-break in turn (4.2). Those who stay level are put in order by
 * their `tie_order`, then by lot if CR_SETTING_DRAW_LOTS is set; otherwise they share the place.
 *
 * @param tiebreaks  Codes with commas or spaces between them. If PTS is among them, points count
 *                   there rather than first. NULL stands for CR_DETAIL_TIEBREAKS or, if that is
 *                   empty, "BH/C1,BH,SB,DE,WIN" in a Swiss and "DE,WIN,SB,KS" in a round robin.
 * @param options    May be NULL.
 * @return CR_OK, CR_ERR_UNKNOWN_TIEBREAK, CR_ERR_TIEBREAK_NOT_ALLOWED, CR_ERR_NO_ROUND,
 *         CR_ERR_BAD_SETTING, or CR_ERR_UNSUPPORTED_SYSTEM for teams.
 * @since 1.1
 */
CR_API cr_status cr_standings_new(const cr_competition *competition, const char *tiebreaks,
                                  size_t length, const cr_standings_options *options,
                                  cr_standings **standings, cr_error *error);

/** Releases standings. @since 1.1 */
CR_API void cr_standings_free(cr_standings *standings);

/** What a table covers, and what its reader should be told. @since 1.1 */
typedef struct cr_standings_summary {
    uint32_t size;
    int32_t rows;
    int32_t tiebreaks;
    int32_t rounds;
    int32_t edition;
    /** In these rounds. An adjourned game has its provisional points, and any other none yet. */
    int32_t unfinished_games;
    /** Whether tie-breaks by rating are undefined for all, because somebody is unrated (10). */
    int32_t ratings_dropped;
    /** Those who are in no row only because their sex or birth is not known. */
    int32_t unknown_to_group;
} cr_standings_summary;

/** Gives the summary. @since 1.1 */
CR_API cr_status cr_standings_summarize(const cr_standings *standings,
                                        cr_standings_summary *summary, cr_error *error);

/**
 * Writes a tie-break's code as it was given. A repeated one gets a count, as in "DE#2", so that no
 * two are the same.
 *
 * @since 1.1
 */
CR_API cr_status cr_standings_code(const cr_standings *standings, int32_t tiebreak, char *buffer,
                                   size_t capacity, size_t *length, cr_error *error);

/** Says a tie-break's name and article. CR_MAX_MESSAGE_SIZE is room enough. @since 1.1 */
CR_API cr_status cr_standings_describe(const cr_standings *standings, int32_t tiebreak,
                                       cr_language language, char *buffer, size_t capacity,
                                       size_t *length, cr_error *error);

/** One participant's place. @since 1.1 */
typedef struct cr_standings_row {
    uint32_t size;
    int32_t id;
    int32_t number; /**< The start number. */
    /**
     * From 1, within the group; a shared place runs 1, 2, 2, 4. It is 0, in the last rows, for a
     * player who is struck out of a round robin (CR_SETTING_STRIKE_WITHDRAWALS): these games then
     * count for nobody.
     */
    int32_t rank;
    int32_t overall_rank; /**< Among all the participants. */
    int32_t points;       /**< In hundredths. */
} cr_standings_row;

/** Gives a row. @since 1.1 */
CR_API cr_status cr_standings_at(const cr_standings *standings, int32_t row,
                                 cr_standings_row *place, cr_error *error);

/** A fraction in its lowest terms. @since 1.1 */
typedef struct cr_tiebreak_value {
    uint32_t size;
    int32_t denominator; /**< 0 if it is undefined, as an average of no games; that ranks last. */
    int64_t numerator;
} cr_tiebreak_value;

/**
 * Gives a row's value of a tie-break. That of DE is the place among those who were level when it
 * was applied, or 0 if it did not separate them.
 *
 * @since 1.1
 */
CR_API cr_status cr_standings_value(const cr_standings *standings, int32_t row, int32_t tiebreak,
                                    cr_tiebreak_value *value, cr_error *error);

/** What became of one round in a tie-break. */
typedef int32_t cr_term_use;
enum {
    CR_TERM_USE_NONE = 0, /**< The round gives no term. */
    CR_TERM_USE_COUNTED = 1,
    CR_TERM_USE_CUT_LOW = 2, /**< As the least significant (14, 16.5). */
    CR_TERM_USE_CUT_HIGH = 3,
};

/** One round's part in a tie-break. @since 1.1 */
typedef struct cr_tiebreak_term {
    uint32_t size;
    cr_term_use use;
    int32_t opponent_number; /**< Or 0. */
    int32_t is_dummy;        /**< The round was unplayed, and a dummy stood in (16.4). */
    /** In ten-thousandths: what is added up or averaged, or for TPR and PTP the rating met. */
    int64_t amount;
} cr_tiebreak_term;

/** Gives the term of a round, counted from 1. @since 1.1 */
CR_API cr_status cr_standings_term(const cr_standings *standings, int32_t row, int32_t tiebreak,
                                   int32_t round, cr_tiebreak_term *term, cr_error *error);

/** What puts one row above another. */
typedef int32_t cr_separation;
enum {
    CR_SEPARATION_NONE = 0, /**< They share the place. */
    CR_SEPARATION_POINTS = 1,
    CR_SEPARATION_TIEBREAK = 2,
    CR_SEPARATION_ARBITER = 3,
    CR_SEPARATION_LOT = 4,
    CR_SEPARATION_STRUCK_OUT = 5,
};

/**
 * Tells what separates two rows.
 *
 * @param tiebreak  Receives which it is, or -1 unless it is CR_SEPARATION_TIEBREAK; may be NULL.
 * @since 1.1
 */
CR_API cr_status cr_standings_compare(const cr_standings *standings, int32_t row, int32_t other,
                                      cr_separation *separation, int32_t *tiebreak,
                                      cr_error *error);

/**
 * Says the same in words, with both values, naming the players by start number.
 * CR_MAX_MESSAGE_SIZE is room enough.
 *
 * @since 1.1
 */
CR_API cr_status cr_standings_explain(const cr_standings *standings, int32_t row, int32_t other,
                                      cr_language language, char *buffer, size_t capacity,
                                      size_t *length, cr_error *error);

#ifdef __cplusplus
}
#endif

#endif
