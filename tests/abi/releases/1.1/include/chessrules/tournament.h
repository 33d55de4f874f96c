/**
 * The rating report of a tournament: add its games and what is known of its players, in any order,
 * then rate it. Ratings, scores and dates are as in rating.h.
 */
#ifndef CHESSRULES_TOURNAMENT_H
#define CHESSRULES_TOURNAMENT_H

#include "competition.h"
#include "pgn.h"
#include "rating.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Games and facts about players. Players are matched by FIDE id, else by name, ignoring letter
 * case, accents, spacing, punctuation and the order of the words. Namesakes are told apart by their
 * ratings, and an id that stands under an unlike name is not used there.
 */
typedef struct cr_tournament cr_tournament;

/** Starts a tournament with no games. */
CR_API cr_status cr_tournament_new(cr_tournament **tournament, cr_error *error);

/** Makes an independent copy. */
CR_API cr_status cr_tournament_clone(const cr_tournament *tournament, cr_tournament **clone,
                                     cr_error *error);

/** Releases a tournament. Its reports stay valid. */
CR_API void cr_tournament_free(cr_tournament *tournament);

/** Room for any player's name, with its NUL. */
enum { CR_MAX_PLAYER_NAME_SIZE = 1024 };

/** More flags, for a game of a tournament. */
enum {
    CR_PAIRING_NO_MOVES = 16, /**< No moves were recorded, so the game may be a forfeit. */
    CR_PAIRING_UNEQUAL_TIMES = 32,
};

/** A game of a tournament. Leave what is unknown as 0. */
typedef struct cr_tournament_game {
    uint32_t size;
    uint32_t flags; /**< CR_PAIRING_ flags. */
    int64_t white_id;
    int64_t black_id;
    /** Any number. In games that share it, a player keeps the rating of the earliest. */
    int64_t event;
    int32_t white_rating;
    int32_t black_rating;
    int32_t white_score;
    int32_t black_score;
    int32_t date; /**< May be before 1 March 2024: see CR_NOTE_OLD_GAMES. */
    int32_t reserved;
} cr_tournament_game;

/**
 * Adds a game. Each player needs a name or an id, but for the absent one in an unplayed game.
 *
 * @param control  NULL if it is unknown.
 */
CR_API cr_status cr_tournament_add_game(cr_tournament *tournament, const char *white,
                                        size_t white_length, const char *black, size_t black_length,
                                        const cr_tournament_game *game,
                                        const cr_time_control *control, cr_error *error);

/**
 * Adds a game from its PGN tags: the names, Elo and FideId of each side, Result, Termination, Date,
 * Event, Round, TimeControl and Variant. A fault in its moves does not matter. The report leaves it
 * out if it was added before, or if the board contradicts its result.
 *
 * @return CR_OK, the record's fault if that is among its tags, or the code of an impossible value
 *         with the place of the game.
 */
CR_API cr_status cr_tournament_add_pgn(cr_tournament *tournament, const cr_pgn_record *record,
                                       cr_error *error);

/**
 * Adds every game and scoring bye of the rounds that are paired, round by round, with the
 * participants' ratings, K and years of birth, and the event's dates and time control. A game
 * scores 1, 1/2 or 0 whatever points the event gives.
 *
 * @since 1.1
 */
CR_API cr_status cr_tournament_add_competition(cr_tournament *tournament,
                                               const cr_competition *competition, cr_error *error);

/**
 * Tells what games do not: a player's K, or the facts that decide it. A rating among the facts
 * replaces those in the games.
 *
 * @param id     The FIDE id, or 0; the name may be empty if there is one.
 * @param k      0 to take it from the facts.
 * @param facts  May be NULL.
 */
CR_API cr_status cr_tournament_add_player(cr_tournament *tournament, const char *name,
                                          size_t length, int64_t id, int32_t k,
                                          const cr_player_facts *facts, cr_error *error);

/**
 * Adds the players of a CSV file as a spreadsheet saves it: UTF-8, UTF-16 or Windows-1251, with
 * commas, semicolons or tabs. A header in English or Russian names the columns: name or id, and
 * any of k, rating, national rating, birth year, games and peak. Other columns are ignored.
 *
 * @return CR_OK, CR_ERR_PLAYERS_FILE or the code of an impossible value, with its line.
 */
CR_API cr_status cr_tournament_read_players(cr_tournament *tournament, const char *bytes,
                                            size_t length, cr_error *error);

/** Flags for rating a tournament. */
enum {
    CR_RATE_APPROVED = 1, /**< As CR_PAIRING_APPROVED, for every game. */
    /**
     * What a win with CR_PAIRING_NO_MOVES is. With neither flag it is a forfeit if most games have
     * moves, and otherwise a played game in a file of results.
     */
    CR_RATE_NO_MOVES_PLAYED = 2,
    CR_RATE_NO_MOVES_FORFEIT = 4,
    /**
     * The rating of cr_rating_sheet_new_fshr, from the national ratings where a competition or a
     * players file has them. No time control is too fast, and `k` must be 0. @since 1.1
     */
    CR_RATE_FSHR = 16,
};

/** Leave as 0 what should come from the games. */
typedef struct cr_rate_options {
    uint32_t size;
    uint32_t flags;
    /** If 0, the list that most time controls belong to, and standard if none is known. */
    cr_rating_list list;
    int32_t date; /**< Replaces the dates of the games. */
    int32_t k;    /**< For players whose own K or facts were not given. */
} cr_rate_options;

/** The result of rating a tournament. It never changes. */
typedef struct cr_report cr_report;

/**
 * Rates all the games as one rating period.
 *
 * @param options  May be NULL.
 * @param control  Replaces the time controls of the games; may be NULL.
 * @return CR_OK, or CR_ERR_BAD_PLAYER if a name fits two players or a player meets himself; the
 *         error then has the line of that game, if it came from PGN.
 */
CR_API cr_status cr_tournament_rate(const cr_tournament *tournament, const cr_rate_options *options,
                                    const cr_time_control *control, cr_report **report,
                                    cr_error *error);

/** Releases a report. */
CR_API void cr_report_free(cr_report *report);

/** The list that the games were rated on. */
CR_API cr_rating_list cr_report_list(const cr_report *report);

/** Something that a report had to assume. Each is a flag. */
typedef uint32_t cr_note;
enum {
    CR_NOTE_K_ASSUMED = 1,        /**< K was inferred without all the facts. */
    CR_NOTE_TIME_UNKNOWN = 2,     /**< A game with no known time control was taken to qualify. */
    CR_NOTE_TIME_IN_MINUTES = 4,  /**< A control with CR_DOUBT_MINUTES was taken as minutes. */
    CR_NOTE_OLD_GAMES = 8,        /**< Games before 1 March 2024 got the rules of that day. */
    CR_NOTE_NO_MOVES_PLAYED = 16, /**< Games with no moves were taken as played. */
    CR_NOTE_NO_MOVES_FORFEIT = 32,
    CR_NOTE_RATING_VARIES = 64,   /**< A player's rating differs from game to game. */
    CR_NOTE_UNUSED_PLAYERS = 128, /**< A player who was added has no game. */
    CR_NOTE_DATE_UNKNOWN = 256,   /**< Games with no date got the rules of 1 October 2025. */
    /* The rest are @since 1.1. */
    CR_NOTE_NAMES_MATCHED = 512, /**< A name with its words in two orders was taken as one. */
    CR_NOTE_NAMESAKES = 1024,    /**< One name seems several people; only ratings part them. */
    /** An id is another name's, and was not used. A given player with it was not used at all. */
    CR_NOTE_ID_CONFLICT = 2048,
    CR_NOTE_NEWCOMER = 4096,            /**< With CR_RATE_FSHR: no rating was taken as 1000. */
    CR_NOTE_RATING_NOT_NATIONAL = 8192, /**< Likewise: the ordinary rating was used. */
    /** A win was counted as it is written, though an audit finds CR_ERR_WINNER_CANNOT_MATE. */
    CR_NOTE_WINNER_CANNOT_MATE = 16384,
};

/** "k_assumed", "time_unknown" and so on, for one flag; NULL for anything else. */
CR_API const char *cr_note_name(cr_note note);

/** Says one flag in words. CR_MAX_MESSAGE_SIZE is room enough. */
CR_API cr_status cr_note_message(cr_note note, cr_language language, char *buffer, size_t capacity,
                                 size_t *length, cr_error *error);

/** The notes of all the report's players and games. */
CR_API cr_note cr_report_notes(const cr_report *report);

/** Players are counted from 0, by points, then rating, then name. Those with no game come last. */
CR_API size_t cr_report_player_count(const cr_report *report);

/** A player in a report. */
typedef struct cr_player_entry {
    uint32_t size;
    cr_note notes;
    int64_t id;     /**< The FIDE id, or 0. */
    int32_t games;  /**< All of the player's games, rated or not. */
    int32_t points; /**< In all of them. A duplicate counts in neither. */
    int64_t line;   /**< Of the player's row in a players file, or 0. @since 1.1 */
    /** With CR_NOTE_ID_CONFLICT, the id that stood under this name and is another's. @since 1.1 */
    int64_t refused_id;
    int32_t number; /**< The start number in a competition, or 0. @since 1.1 */
    int32_t reserved;
} cr_player_entry;

/** Gives a player and the totals of the games that count. Either output may be NULL. */
CR_API cr_status cr_report_player(const cr_report *report, size_t index, cr_player_entry *player,
                                  cr_rating_summary *summary, cr_error *error);

/** Writes a player's name as it was first given. */
CR_API cr_status cr_report_player_name(const cr_report *report, size_t index, char *buffer,
                                       size_t capacity, size_t *length, cr_error *error);

/** Games are counted from 0, in the order they were added. */
CR_API size_t cr_report_game_count(const cr_report *report);

/** A game in a report. */
typedef struct cr_game_entry {
    uint32_t size;
    cr_note notes;
    int32_t white; /**< The player's index; -1 for the absent one in a bye, or an unknown one. */
    int32_t black;
    int32_t round; /**< Or 0 if it is not known. @since 1.1 */
} cr_game_entry;

/**
 * Gives a game, and its line in each player's calculation, with the reason if it does not count
 * there; `event` is 0 in both. Any output may be NULL.
 */
CR_API cr_status cr_report_game(const cr_report *report, size_t index, cr_game_entry *game,
                                cr_rating_line *white, cr_rating_line *black, cr_error *error);

#ifdef __cplusplus
}
#endif

#endif
