/**
 * A competition: its participants, rounds, results and byes. pairing.h pairs it, standings.h ranks
 * it and trf.h stores it.
 *
 * Participants  Every call names one by its id, which is given at entry and never changes. The
 *               start number is for people, and changes when somebody is ranked in above.
 * Rounds        Counted from 1, like the boards of a round.
 * Points        Hundredths of a point.
 * Dates         10000 * year + 100 * month + day. 0 is unknown, and so is a month or day of birth.
 *
 * Everything here is @since 1.1.
 */
#ifndef CHESSRULES_COMPETITION_H
#define CHESSRULES_COMPETITION_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Why a change to a competition, or a question about it, is refused. */
enum {
    CR_ERR_NO_PARTICIPANT = 800,
    CR_ERR_NO_ROUND = 801, /**< No such round or board. */
    CR_ERR_BAD_PARTICIPANT = 802,
    CR_ERR_BAD_SETTING = 803,
    CR_ERR_BAD_OUTCOME = 804, /**< A result or a bye that cannot be read, or cannot be. */
    CR_ERR_BAD_BOARDS = 805,
    CR_ERR_ALREADY_PAIRED = 806, /**< The change contradicts a round that is paired. */
    CR_ERR_RESULTS_MISSING = 807,
    CR_ERR_COMPETITION_OVER = 808,
    CR_ERR_COMPETITION_LIMIT = 809,
    CR_ERR_UNSUPPORTED_SYSTEM = 810, /**< Teams, or a system that the library does not pair. */
};

/** Limits. */
enum {
    CR_MAX_PARTICIPANTS = 9999,
    CR_MAX_ROUNDS = 255,
    CR_MAX_ROUND_POINTS = 9990,          /**< For any one outcome, and for virtual points. */
    CR_MAX_PARTICIPANT_TEXT_SIZE = 1024, /**< Room for any cr_participant_text, with its NUL. */
    CR_MAX_DETAIL_SIZE = 65536,          /**< Room for any cr_detail, with its NUL. */
    CR_MAX_FORBIDDEN_MEMBERS = 1000000,  /**< In all forbidden groups together. */
};

/** A tournament of individual players. @since 1.1 */
typedef struct cr_competition cr_competition;

/** How the rounds are paired. */
typedef int32_t cr_system;
enum {
    CR_SYSTEM_SWISS = 0,       /**< FIDE's Dutch system of 2026 (C.04.3). */
    CR_SYSTEM_ROUND_ROBIN = 1, /**< By the Berger tables (C.05, Annex 1). */
    /** The last two rounds of the first cycle change places, so no colour comes thrice running. */
    CR_SYSTEM_DOUBLE_ROUND_ROBIN = 2,
    CR_SYSTEM_DOUBLE_BERGER = 3,  /**< Both cycles in the order of the table. */
    CR_SYSTEM_OTHER_SWISS = 4,    /**< Ranked as a Swiss; the caller gives the boards. */
    CR_SYSTEM_OTHER_SCHEDULE = 5, /**< Ranked as a round robin; the caller gives the boards. */
};

/** The constant's name in lower case, such as "round_robin"; NULL if there is none. @since 1.1 */
CR_API const char *cr_system_name(cr_system system);

/**
 * Starts a competition with no participants.
 *
 * @param rounds  0 for a round robin, whose rounds follow from its participants.
 * @since 1.1
 */
CR_API cr_status cr_competition_new(cr_system system, int32_t rounds, cr_competition **competition,
                                    cr_error *error);

/** Makes an independent copy, with the same ids. @since 1.1 */
CR_API cr_status cr_competition_clone(const cr_competition *competition, cr_competition **clone,
                                      cr_error *error);

/** Releases a competition. @since 1.1 */
CR_API void cr_competition_free(cr_competition *competition);

/* Settings and details */

/** One setting. Each comment ends with the default. */
typedef int32_t cr_setting;
enum {
    /** A cr_system. Once a round is paired, it can change only to a CR_SYSTEM_OTHER_ one. */
    CR_SETTING_SYSTEM = 0,
    /** The rounds planned; no fewer than are paired. 0 if a file did not say. */
    CR_SETTING_ROUNDS = 1,
    /** The cr_color that was drawn for the top player in round 1 (C.04.3 5.1). White. */
    CR_SETTING_INITIAL_COLOR = 2,
    /** A CR_RANKING_ value. Setting it before round 1 ranks everybody afresh. By rating. */
    CR_SETTING_RANKING = 3,
    /** A CR_ACCELERATION_ value; it cannot change once a round is paired. None. */
    CR_SETTING_ACCELERATION = 4,
    /* Points. Those whose default is another's follow it until set, or when CR_SETTING_AUTO. */
    CR_SETTING_WIN_POINTS = 5,           /**< 100. */
    CR_SETTING_DRAW_POINTS = 6,          /**< 50. */
    CR_SETTING_LOSS_POINTS = 7,          /**< 0. */
    CR_SETTING_ZERO_BYE_POINTS = 8,      /**< 0. */
    CR_SETTING_ALLOCATED_BYE_POINTS = 9, /**< As a win. */
    CR_SETTING_FULL_BYE_POINTS = 10,     /**< As a win. */
    CR_SETTING_HALF_BYE_POINTS = 11,     /**< As a draw. */
    CR_SETTING_FORFEIT_WIN_POINTS = 12,  /**< As a win. */
    CR_SETTING_FORFEIT_LOSS_POINTS = 13, /**< As a zero-point bye. */
    CR_SETTING_ADJOURNED_POINTS = 14,    /**< As a draw (C.04.2 3.1). */
    CR_SETTING_BLACK_WIN_POINTS = 15,    /**< As a win. */
    CR_SETTING_BLACK_DRAW_POINTS = 16,   /**< As a draw. */
    CR_SETTING_BLACK_LOSS_POINTS = 17,   /**< As a loss. */
    CR_SETTING_START_DATE = 18,          /**< 0. */
    CR_SETTING_END_DATE = 19,            /**< 0. */
    /** The edition of C.07 for the tie-breaks: 2026 or 2024. 2026. */
    CR_SETTING_TIEBREAK_EDITION = 20,
    /** What an unrated player counts as in tie-breaks by rating; 0 drops these tie-breaks. 0. */
    CR_SETTING_UNRATED_RATING = 21,
    /** Players who stay level draw lots, rather than share the place. 0. */
    CR_SETTING_DRAW_LOTS = 22,
    /** The seed of those lots; not negative. 0. */
    CR_SETTING_LOTS_SEED = 23,
    /** Whoever leaves a round robin before half of their games is struck out (C.05 6.6). 1. */
    CR_SETTING_STRIKE_WITHDRAWALS = 24,
};

/** Makes a number of points follow its default again. */
enum { CR_SETTING_AUTO = -1 };

/** The initial ranking (C.04.2 2.2): by a rating, then title, then name. */
enum {
    CR_RANKING_RATING = 0,          /**< The rating, or for those with none the national one. */
    CR_RANKING_NATIONAL_RATING = 1, /**< The national rating, or else the other. */
    CR_RANKING_MANUAL = 2,          /**< Nobody is moved, and a new entry comes last. */
};

/** Where the virtual points of a Swiss come from. */
enum {
    CR_ACCELERATION_NONE = 0,
    CR_ACCELERATION_BAKU = 1,   /**< C.04.7. A win must be worth two draws, and a loss nothing. */
    CR_ACCELERATION_CUSTOM = 2, /**< From cr_competition_set_virtual_points. */
};

/** The constant's name in lower case, such as "win_points"; NULL if there is none. @since 1.1 */
CR_API const char *cr_setting_name(cr_setting setting);

/** The value in force, which is never CR_SETTING_AUTO. @since 1.1 */
CR_API int64_t cr_competition_get(const cr_competition *competition, cr_setting setting);

/**
 * Changes a setting. New points apply to the rounds already played too.
 *
 * @return CR_OK, CR_ERR_BAD_SETTING, CR_ERR_ALREADY_PAIRED or, in a team event that was read from
 *         a file, CR_ERR_UNSUPPORTED_SYSTEM.
 * @since 1.1
 */
CR_API cr_status cr_competition_set(cr_competition *competition, cr_setting setting, int64_t value,
                                    cr_error *error);

/** A text about the event; empty at first. The numbers are those of the TRF's records. */
typedef int32_t cr_detail;
enum {
    CR_DETAIL_NAME = 0,               /**< 012 */
    CR_DETAIL_CITY = 1,               /**< 022 */
    CR_DETAIL_FEDERATION = 2,         /**< 032 */
    CR_DETAIL_TYPE = 3,               /**< 092, in any words. */
    CR_DETAIL_CHIEF_ARBITER = 4,      /**< 102 */
    CR_DETAIL_DEPUTY_ARBITERS = 5,    /**< 112, one a line. */
    CR_DETAIL_TIME_CONTROL = 6,       /**< 122, in any words. */
    CR_DETAIL_PAIRED_BY = 7,          /**< 182 */
    CR_DETAIL_TYPE_CODE = 8,          /**< 192, kept only for a CR_SYSTEM_OTHER_ system. */
    CR_DETAIL_TIEBREAKS = 9,          /**< 202: the codes after points, with commas between. */
    CR_DETAIL_TIME_CONTROL_CODE = 10, /**< 222, such as "5400+30". */
    CR_DETAIL_NOTES = 11,             /**< Any lines that the caller wants kept with the event. */
};

/** The constant's name in lower case, such as "city"; NULL if there is none. @since 1.1 */
CR_API const char *cr_detail_name(cr_detail detail);

/** Writes a detail. @since 1.1 */
CR_API cr_status cr_competition_detail(const cr_competition *competition, cr_detail detail,
                                       char *buffer, size_t capacity, size_t *length,
                                       cr_error *error);

/**
 * Changes a detail, dropping the spaces around each line. It may hold no control character but the
 * line feeds of those that have lines.
 *
 * @return CR_OK or CR_ERR_BAD_SETTING.
 * @since 1.1
 */
CR_API cr_status cr_competition_set_detail(cr_competition *competition, cr_detail detail,
                                           const char *text, size_t length, cr_error *error);

/** The day of a round, or 0. @since 1.1 */
CR_API int32_t cr_competition_round_date(const cr_competition *competition, int32_t round);

/** Sets the day of a round that is planned. @since 1.1 */
CR_API cr_status cr_competition_set_round_date(cr_competition *competition, int32_t round,
                                               int32_t date, cr_error *error);

/* Participants */

/** A participant's sex. */
typedef int32_t cr_sex;
enum { CR_SEX_UNKNOWN = 0, CR_SEX_MALE = 1, CR_SEX_FEMALE = 2 };

/** FIDE's titles, in the order of the initial ranking. */
typedef int32_t cr_title;
enum {
    CR_TITLE_NONE = 0,
    CR_TITLE_GM = 1,
    CR_TITLE_IM = 2,
    CR_TITLE_WGM = 3,
    CR_TITLE_FM = 4,
    CR_TITLE_WIM = 5,
    CR_TITLE_CM = 6,
    CR_TITLE_WFM = 7,
    CR_TITLE_WCM = 8,
};

/** "GM", "WIM" and so on, and "" for none; NULL for anything else. @since 1.1 */
CR_API const char *cr_title_name(cr_title title);

/** Reads such a name in any letter case, or the old letters: "g", "wf". @since 1.1 */
CR_API cr_status cr_title_parse(const char *text, size_t length, cr_title *title, cr_error *error);

/** What is known of a participant. Leave what is unknown as 0. @since 1.1 */
typedef struct cr_participant {
    uint32_t size;
    int32_t rating; /**< Up to 4000; 0 if unrated. */
    int64_t fide_id;
    int32_t national_rating;
    int32_t k; /**< The development coefficient, for a rating report. */
    int32_t birth_date;
    cr_sex sex;
    cr_title title;
    char federation[4]; /**< Up to three ASCII characters, and NUL. */
    /** The arbiter's order among those who stay level: the lower comes first, and 0 last. */
    int32_t tie_order;
    /** The place that a TRF gives. Any change of a result clears it; the TRF then goes by points.
     */
    int32_t rank;
    /* The rest is filled on the way out, and ignored on the way in. */
    int32_t id;
    int32_t number;         /**< The start number. */
    int32_t points;         /**< In the rounds that are paired. */
    int32_t withdrawn_from; /**< The first round missed since withdrawing, or 0. */
} cr_participant;

/** A text about a participant: one line of UTF-8 with no control characters. */
typedef int32_t cr_participant_text;
enum {
    CR_PARTICIPANT_NAME = 0, /**< "Family, Given" for FIDE. Two participants may share one. */
    CR_PARTICIPANT_CLUB = 1, /**< Or school, class or town. */
    CR_PARTICIPANT_NATIONAL_ID = 2,
};

/**
 * Enters a participant at their place in the ranking; those below move down one. A late entry gets
 * zero-point byes in the rounds missed (C.04.2 2.4), which cr_competition_set_bye can change.
 *
 * @param facts  May be NULL.
 * @param id     Receives the id, from 1; may be NULL.
 * @return CR_OK, CR_ERR_BAD_PARTICIPANT (also for a FIDE id that is taken),
 *         CR_ERR_COMPETITION_LIMIT, or CR_ERR_ALREADY_PAIRED in a round robin that has begun.
 * @since 1.1
 */
CR_API cr_status cr_competition_add(cr_competition *competition, const char *name, size_t length,
                                    const cr_participant *facts, int32_t *id, cr_error *error);

/**
 * Corrects the facts. A new rating, title or name moves the participant in the ranking until round
 * 4 of a Swiss (C.04.2 2.3), or round 1 of a round robin, is paired.
 *
 * @since 1.1
 */
CR_API cr_status cr_competition_update(cr_competition *competition, int32_t id,
                                       const cr_participant *facts, cr_error *error);

/**
 * Deletes a participant who was never on a board; those below move up one.
 *
 * @return CR_OK, CR_ERR_NO_PARTICIPANT or CR_ERR_ALREADY_PAIRED.
 * @since 1.1
 */
CR_API cr_status cr_competition_remove(cr_competition *competition, int32_t id, cr_error *error);

/** The number of participants, withdrawn ones included. @since 1.1 */
CR_API size_t cr_competition_participant_count(const cr_competition *competition);

/** The id at a position of the initial ranking, counted from 0; 0 if there is none. @since 1.1 */
CR_API int32_t cr_competition_id_at(const cr_competition *competition, size_t index);

/** The id of whoever has a start number now; 0 if nobody has. @since 1.1 */
CR_API int32_t cr_competition_id_of_number(const cr_competition *competition, int32_t number);

/** Gives a participant. @since 1.1 */
CR_API cr_status cr_competition_participant(const cr_competition *competition, int32_t id,
                                            cr_participant *participant, cr_error *error);

/** Writes a participant's name, or another text. @since 1.1 */
CR_API cr_status cr_competition_participant_text(const cr_competition *competition, int32_t id,
                                                 cr_participant_text which, char *buffer,
                                                 size_t capacity, size_t *length, cr_error *error);

/** Changes such a text, dropping the spaces around it. A name may not be empty. @since 1.1 */
CR_API cr_status cr_competition_set_participant_text(cr_competition *competition, int32_t id,
                                                     cr_participant_text which, const char *text,
                                                     size_t length, cr_error *error);

/**
 * Gives a participant a start number, moving those in between by one, and makes the ranking
 * CR_RANKING_MANUAL. It is refused when cr_competition_update would no longer move anybody.
 *
 * @since 1.1
 */
CR_API cr_status cr_competition_set_number(cr_competition *competition, int32_t id, int32_t number,
                                           cr_error *error);

/**
 * Draws all start numbers by lot before round 1, as for a round robin, and makes the ranking
 * CR_RANKING_MANUAL. The same seed and order of entry give the same numbers in every release.
 *
 * @since 1.1
 */
CR_API cr_status cr_competition_draw_numbers(cr_competition *competition, uint64_t seed,
                                             cr_error *error);

/**
 * Withdraws a participant, who gets zero-point byes in a Swiss and forfeits in a round robin.
 *
 * @param round  The first one missed, which is not yet paired; 0 for the next.
 * @since 1.1
 */
CR_API cr_status cr_competition_withdraw(cr_competition *competition, int32_t id, int32_t round,
                                         cr_error *error);

/** Brings back a participant who withdrew, from an unpaired round; 0 for the next. @since 1.1 */
CR_API cr_status cr_competition_rejoin(cr_competition *competition, int32_t id, int32_t round,
                                       cr_error *error);

/* Rounds and results */

/** What a round brought one participant. The signs are the TRF's. */
typedef int32_t cr_outcome;
enum {
    CR_OUTCOME_NONE = 0,         /**< The round is not paired yet, or the game has no result yet. */
    CR_OUTCOME_WIN = 1,          /**< 1 */
    CR_OUTCOME_DRAW = 2,         /**< = */
    CR_OUTCOME_LOSS = 3,         /**< 0 */
    CR_OUTCOME_UNRATED_WIN = 4,  /**< W: played, but not to be rated. */
    CR_OUTCOME_UNRATED_DRAW = 5, /**< D */
    CR_OUTCOME_UNRATED_LOSS = 6, /**< L */
    CR_OUTCOME_ADJOURNED = 7,    /**< ?: the next round may be paired meanwhile. */
    CR_OUTCOME_FORFEIT_WIN = 8,  /**< + */
    CR_OUTCOME_FORFEIT_LOSS = 9, /**< - */
    CR_OUTCOME_ALLOCATED_BYE = 10, /**< U: given by the pairing. */
    CR_OUTCOME_FULL_BYE = 11,      /**< F */
    CR_OUTCOME_HALF_BYE = 12,      /**< H */
    CR_OUTCOME_ZERO_BYE = 13,      /**< Z: also any absence, and the free round of a round robin. */
};

/** The constant's name in lower case, such as "half_bye"; NULL if there is none. @since 1.1 */
CR_API const char *cr_outcome_name(cr_outcome outcome);

/**
 * Reads the result of a board as people type it, with any dash, a colon or spaces between the
 * sides: "1-0", "0:1", "1/2-1/2", "½", "=", "0,5", "½-0", "0-0"; the forfeits "+-", "-:+", "--" and
 * "1-0 ff"; "1-0 unrated"; "adjourned" or "?"; and "*" for no result. "1" and "0" are White's.
 *
 * @return CR_OK or CR_ERR_BAD_OUTCOME.
 * @since 1.1
 */
CR_API cr_status cr_board_result_parse(const char *text, size_t length, cr_outcome *white,
                                       cr_outcome *black, cr_error *error);

/**
 * The result of a board as cr_board_result_parse reads it: "1-0", "1/2-1/2", "1/2-0", "+-", "--",
 * "1-0 unrated", "adjourned", "*". NULL if the two cannot be the sides of one game.
 *
 * @since 1.1
 */
CR_API const char *cr_board_result_name(cr_outcome white, cr_outcome black);

/** The number of rounds that are paired, with or without their results. @since 1.1 */
CR_API int32_t cr_competition_rounds_paired(const cr_competition *competition);

/** The boards of a round, the allocated bye included; 0 if it is not paired. @since 1.1 */
CR_API int32_t cr_competition_board_count(const cr_competition *competition, int32_t round);

/** A board of a round. The allocated bye comes last, with 0 for all of Black. @since 1.1 */
typedef struct cr_encounter {
    uint32_t size;
    int32_t white; /**< The id. */
    int32_t black;
    int32_t white_number; /**< The start number. */
    int32_t black_number;
    cr_outcome white_outcome;
    cr_outcome black_outcome;
} cr_encounter;

/**
 * Gives a board. Where a file did not number them, they are in the order of C.04.2 3.6.
 *
 * @since 1.1
 */
CR_API cr_status cr_competition_board(const cr_competition *competition, int32_t round,
                                      int32_t board, cr_encounter *encounter, cr_error *error);

/** One round of one participant, as in a crosstable. @since 1.1 */
typedef struct cr_participant_round {
    uint32_t size;
    int32_t opponent; /**< The id, or 0. */
    int32_t opponent_number;
    int32_t board;  /**< Or 0. */
    cr_color color; /**< CR_NO_COLOR with no opponent, and for some forfeits in old files. */
    cr_outcome outcome;
    int32_t points;
    int32_t virtual_points; /**< Added to the score when this round is paired. */
} cr_participant_round;

/** Gives any round that is planned; one not yet paired shows the bye asked for. @since 1.1 */
CR_API cr_status cr_competition_participant_round(const cr_competition *competition, int32_t id,
                                                  int32_t round, cr_participant_round *entry,
                                                  cr_error *error);

/**
 * Pairs the next round by hand, or corrects the boards of an earlier one. No rule of pairing is
 * checked: pairing.h judges that. In the next round of a Swiss, everybody without a bye must be on
 * a board. In a correction, two who still meet keep their result, and whoever is left out gets a
 * zero-point bye.
 *
 * @param ids    White's and Black's for each board in order; Black is 0 for the allocated bye.
 * @param count  Of ids: twice the boards.
 * @return CR_OK, CR_ERR_BAD_BOARDS, CR_ERR_RESULTS_MISSING or CR_ERR_COMPETITION_OVER.
 * @since 1.1
 */
CR_API cr_status cr_competition_set_boards(cr_competition *competition, int32_t round,
                                           const int32_t *ids, size_t count, cr_error *error);

/** Takes back the last round, with its results. Byes that were asked for stay. @since 1.1 */
CR_API cr_status cr_competition_unpair(cr_competition *competition, cr_error *error);

/**
 * Enters or corrects a result, in any round that is paired. Later rounds stay as they were paired
 * (C.04.2 4.3). The sides may add up to less than a win, but not to more. The allocated bye takes
 * no result but 1-0, if it is worth a win, and that changes nothing.
 *
 * @return CR_OK, CR_ERR_NO_ROUND or CR_ERR_BAD_OUTCOME.
 * @since 1.1
 */
CR_API cr_status cr_competition_set_result(cr_competition *competition, int32_t round,
                                           int32_t board, cr_outcome white, cr_outcome black,
                                           cr_error *error);

/**
 * Gives a full-point, half-point or zero-point bye in a round to come, or takes it back with
 * CR_OUTCOME_NONE. In a paired round it corrects the bye of somebody who had no opponent, and may
 * then also give the allocated one.
 *
 * @return CR_OK, CR_ERR_NO_ROUND, CR_ERR_BAD_OUTCOME or CR_ERR_ALREADY_PAIRED.
 * @since 1.1
 */
CR_API cr_status cr_competition_set_bye(cr_competition *competition, int32_t id, int32_t round,
                                        cr_outcome bye, cr_error *error);

/* What steers a Swiss */

/**
 * Sets a participant's virtual points for one round, and makes the acceleration
 * CR_ACCELERATION_CUSTOM. A late entry gets those of the participant ranked just below.
 *
 * @since 1.1
 */
CR_API cr_status cr_competition_set_virtual_points(cr_competition *competition, int32_t id,
                                                   int32_t round, int32_t points, cr_error *error);

/**
 * Keeps any two of a group from meeting in a Swiss, from the first round to the last.
 *
 * @param last_round  0 for the end of the event.
 * @since 1.1
 */
CR_API cr_status cr_competition_forbid(cr_competition *competition, const int32_t *ids,
                                       size_t count, int32_t first_round, int32_t last_round,
                                       cr_error *error);

/** Forbidden groups are counted from 0, in the order they were made. @since 1.1 */
CR_API size_t cr_competition_forbidden_count(const cr_competition *competition);

/** Gives a forbidden group. Either round may be NULL. @since 1.1 */
CR_API cr_status cr_competition_forbidden(const cr_competition *competition, size_t index,
                                          int32_t *first_round, int32_t *last_round, int32_t *ids,
                                          size_t capacity, size_t *count, cr_error *error);

/** Deletes a forbidden group; the later ones move up. @since 1.1 */
CR_API cr_status cr_competition_remove_forbidden(cr_competition *competition, size_t index,
                                                 cr_error *error);

#ifdef __cplusplus
}
#endif

#endif
