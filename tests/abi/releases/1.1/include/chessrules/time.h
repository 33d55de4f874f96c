/** Time controls (Art. 6.3): reading them, writing them, and their categories. */
#ifndef CHESSRULES_TIME_H
#define CHESSRULES_TIME_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Why a time control is refused. An error from reading a text gives the place. */
enum {
    CR_ERR_TIME_SYNTAX = 400,     /**< The text is not a time control. */
    CR_ERR_TIME_AMBIGUOUS = 401,  /**< It can be read in two ways. */
    CR_ERR_TIME_RANGE = 402,      /**< A number is too large, or finer than a millisecond. */
    CR_ERR_TIME_IMPOSSIBLE = 403, /**< No time at all, or a period that cannot be reached. */
};

/** How much time one player has. */
typedef struct cr_time_control cr_time_control;

/** How a control gives its time. */
typedef int32_t cr_time_kind;
enum {
    CR_TIME_UNKNOWN = 0,
    CR_TIME_UNLIMITED = 1,
    /** Unused time carries over (Art. 6.3.2). A last period that has a quota repeats. */
    CR_TIME_PERIODS = 2,
    /** One period of one move, given afresh for each move, as in correspondence chess. */
    CR_TIME_PER_MOVE = 3,
    /** One period with no quota; the time that one player uses goes to the other. */
    CR_TIME_HOURGLASS = 4,
};

/** "unknown", "unlimited", "periods", "per_move" or "hourglass"; NULL for anything else. */
CR_API const char *cr_time_kind_name(cr_time_kind kind);

/** What a player is given for each move. */
typedef int32_t cr_bonus;
enum {
    CR_NO_BONUS = 0,
    CR_BONUS_INCREMENT = 1, /**< Fischer's: added to the clock, and saved if unused. */
    CR_BONUS_DELAY = 2,     /**< The clock waits this long before it runs. */
    CR_BONUS_BRONSTEIN = 3, /**< The time used, up to this much, is given back after the move. */
};

/** "none", "increment", "delay" or "bronstein"; NULL for anything else. */
CR_API const char *cr_bonus_name(cr_bonus bonus);

/** Limits. */
enum {
    CR_MAX_PERIODS = 6,
    CR_MAX_PERIOD_MOVES = 1000,
    CR_MAX_PERIOD_DAYS = 1000,   /**< The most that a period's time or bonus can be. */
    CR_MAX_TIME_TAG_SIZE = 192,  /**< Room for any text from cr_time_control_pgn. */
    CR_MAX_TIME_TEXT_SIZE = 2048 /**< Room for any text from cr_time_control_describe. */
};

/** One period of a time control (Art. 6.3.1). */
typedef struct cr_time_period {
    uint32_t size;
    int32_t moves;    /**< The quota; 0 for all the remaining moves. */
    int64_t time_ms;  /**< May be 0 if there is a bonus. */
    int64_t bonus_ms; /**< For each move. If it is 0, `bonus` is kept as CR_NO_BONUS. */
    cr_bonus bonus;
    int32_t reserved; /**< 0. */
} cr_time_period;

/**
 * Makes a time control from numbers.
 *
 * @param first  Its first period; NULL for CR_TIME_UNKNOWN and CR_TIME_UNLIMITED. A quota of one
 *               move with no bonus makes CR_TIME_PER_MOVE, as it does in a PGN tag.
 * @return CR_OK, CR_ERR_TIME_RANGE or CR_ERR_TIME_IMPOSSIBLE.
 */
CR_API cr_status cr_time_control_new(cr_time_kind kind, const cr_time_period *first,
                                     cr_time_control **control, cr_error *error);

/**
 * Adds a period after the last one, which must have a quota.
 *
 * @return CR_OK, CR_ERR_TIME_RANGE or CR_ERR_TIME_IMPOSSIBLE.
 */
CR_API cr_status cr_time_control_add_period(cr_time_control *control, const cr_time_period *period,
                                            cr_error *error);

/**
 * Reads what a person types, in English or Russian and in any letter case: "3+2", "G/90;d5",
 * "40/120, SD/30", "90 мин + 30 с", "3 days". A time with no unit is in minutes, and a bonus with
 * no unit in seconds.
 *
 * @return CR_OK or any CR_ERR_TIME_ code.
 */
CR_API cr_status cr_time_control_parse(const char *text, size_t length, cr_time_control **control,
                                       cr_error *error);

/**
 * Reads the value of a PGN TimeControl tag, where a number with no unit is in seconds: "300",
 * "40/5400+30:1800+30", "*180", "-", "?". Words and units are read as cr_time_control_parse does.
 *
 * @return CR_OK or any CR_ERR_TIME_ code.
 */
CR_API cr_status cr_time_control_from_pgn(const char *text, size_t length,
                                          cr_time_control **control, cr_error *error);

/** Makes an independent copy. */
CR_API cr_status cr_time_control_clone(const cr_time_control *control, cr_time_control **clone,
                                       cr_error *error);

/** Releases a control. */
CR_API void cr_time_control_free(cr_time_control *control);

/** Whether two controls give the same time, however they were written. */
CR_API int32_t cr_time_control_equal(const cr_time_control *a, const cr_time_control *b);

/** The kind of a control. */
CR_API cr_time_kind cr_time_control_kind(const cr_time_control *control);

/** The number of periods; 0 if the control is unknown or unlimited. */
CR_API size_t cr_time_control_period_count(const cr_time_control *control);

/** Gives a period, counted from 0. */
CR_API cr_status cr_time_control_period(const cr_time_control *control, size_t index,
                                        cr_time_period *period, cr_error *error);

/** Ways in which the writer of a text may have meant something else, as flags. */
enum {
    /** A tag such as "90+30" was read in seconds, as the standard says, but looks like minutes. */
    CR_DOUBT_MINUTES = 1,
    /** In "40/90+30" the 30 was read as an increment; some mean a last period of 30 minutes. */
    CR_DOUBT_INCREMENT = 2,
    /** A bonus named once, among several periods, was given to more than one. */
    CR_DOUBT_BONUS_START = 4,
    /** A typed "600+5" was read in minutes, but looks like the seconds of a PGN tag. */
    CR_DOUBT_SECONDS = 8,
};

/** The CR_DOUBT_ flags of the text that a control was read from. If any, show the reading. */
CR_API uint32_t cr_time_control_doubts(const cr_time_control *control);

/**
 * Writes the value of a TimeControl tag, which cr_time_control_from_pgn reads back: periods of
 * "[moves/]seconds" joined by ":", each with "+" before an increment, "d" before a delay or "b"
 * before Bronstein's; "*seconds" for an hourglass; "-" for unlimited and "?" for unknown.
 */
CR_API cr_status cr_time_control_pgn(const cr_time_control *control, char *buffer, size_t capacity,
                                     size_t *length, cr_error *error);

/** Says the control in words, which cr_time_control_parse reads back. */
CR_API cr_status cr_time_control_describe(const cr_time_control *control, cr_language language,
                                          char *buffer, size_t capacity, size_t *length,
                                          cr_error *error);

/* Categories */

/**
 * The time that a player has for a game of @p moves moves: every period that starts within them,
 * and every bonus. For an hourglass, its starting time. 0 if the control is unknown or unlimited,
 * or unless @p moves is from 1 to 10000.
 */
CR_API int64_t cr_time_control_total_ms(const cr_time_control *control, int32_t moves);

/** The length of the game by which FIDE measures a time control. */
enum { CR_FIDE_MEASURED_MOVES = 60 };

/** Whose categories to use. */
typedef int32_t cr_scheme;
enum {
    /** By the time for 60 moves: blitz up to 10 minutes, rapid under 60, then standard. */
    CR_SCHEME_FIDE = 0,
    /** For 40 moves: ultrabullet, bullet, blitz, rapid, classical, correspondence. */
    CR_SCHEME_LICHESS = 1,
    /** For 40 moves: bullet, blitz, rapid; daily for days per move. */
    CR_SCHEME_CHESS_COM = 2,
    /** All periods' minutes plus the bonus in seconds: blitz, quick, dual, regular. */
    CR_SCHEME_US_CHESS = 3,
};

/** "fide", "lichess", "chess_com" or "us_chess"; NULL for anything else. */
CR_API const char *cr_scheme_name(cr_scheme scheme);

/** A speed of play. */
typedef int32_t cr_category;
enum {
    CR_NO_CATEGORY = 0,
    CR_CATEGORY_STANDARD = 1,
    CR_CATEGORY_RAPID = 2,
    CR_CATEGORY_BLITZ = 3,
    /* The rest are not FIDE's. */
    CR_CATEGORY_BULLET = 4,
    CR_CATEGORY_ULTRABULLET = 5,
    CR_CATEGORY_CLASSICAL = 6,
    CR_CATEGORY_CORRESPONDENCE = 7,
    CR_CATEGORY_DAILY = 8,
    CR_CATEGORY_QUICK = 9,
    CR_CATEGORY_DUAL = 10,
    CR_CATEGORY_REGULAR = 11,
};

/** "standard", "rapid" and so on; "none" for CR_NO_CATEGORY, and NULL for anything else. */
CR_API const char *cr_category_name(cr_category category);

/** The category in a scheme; CR_NO_CATEGORY if the scheme has none for this control. */
CR_API cr_category cr_time_control_category(const cr_time_control *control, cr_scheme scheme);

/** Whether 60 moves take under 3 minutes. An online convention: to FIDE such a game is blitz. */
CR_API int32_t cr_time_control_is_bullet(const cr_time_control *control);

#ifdef __cplusplus
}
#endif

#endif
