/**
 * Entering the players of a competition from a spreadsheet, and completing them from FIDE's list.
 *
 * Everything here is @since 1.1.
 */
#ifndef CHESSRULES_ENTRIES_H
#define CHESSRULES_ENTRIES_H

#include "competition.h"
#include "rating.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Why FIDE's list is refused, and the codes of the remarks on it. */
enum {
    CR_ERR_FIDE_LIST = 506,    /**< It is not the list as text or XML, or a value is unreadable. */
    CR_ERR_NOT_ON_LIST = 507,  /**< The list lacks a participant's FIDE id. */
    CR_ERR_LIST_DIFFERS = 508, /**< It has another name or rating under that id. */
};

/** The largest entry list, in bytes. */
enum { CR_MAX_ENTRIES_SIZE = 16777216 };

/**
 * Enters all the players of a CSV file, or none. The file is as a spreadsheet saves it: UTF-8,
 * UTF-16 or Windows-1251, with commas, semicolons or tabs. A header in English or Russian names the
 * columns: a name or a FIDE id, and any of rating, national rating, national id, K, date of birth,
 * sex, title, federation and club. Other columns are ignored. A player with only a FIDE id has its
 * digits for a name, until cr_competition_fill_from_list finds the real one.
 *
 * @param first_id  Receives the id of the first row; the others follow it. May be NULL.
 * @return CR_OK; or, with the line, CR_ERR_PLAYERS_FILE (also for a row that is just the same as
 *         somebody already entered) or what cr_competition_add returns.
 * @since 1.1
 */
CR_API cr_status cr_competition_read_entries(cr_competition *competition, const char *bytes,
                                             size_t length, int32_t *first_id, cr_error *error);

/**
 * What one of FIDE's downloaded lists says of some participants. The list, which has hundreds of
 * megabytes, is fed in pieces, and only their lines are kept.
 *
 * @since 1.1
 */
typedef struct cr_fide_list cr_fide_list;

/**
 * Starts to look for the participants who have a FIDE id.
 *
 * @param first_id  Those who were entered before this one are left alone; 0 for none of them.
 * @param ratings   Which rating to take from the combined list. In rapid and blitz, a player who
 *                  has none gets the standard one (7.2.1). A list of one kind gives its own.
 * @since 1.1
 */
CR_API cr_status cr_fide_list_new(const cr_competition *competition, int32_t first_id,
                                  cr_rating_list ratings, cr_fide_list **list, cr_error *error);

/** Releases a list. @since 1.1 */
CR_API void cr_fide_list_free(cr_fide_list *list);

/**
 * Reads the next bytes of the unpacked TXT or XML file, cut anywhere. Once it has failed, every
 * later call on this list gives the same error.
 *
 * @return CR_OK, or CR_ERR_FIDE_LIST with the line.
 * @since 1.1
 */
CR_API cr_status cr_fide_list_feed(cr_fide_list *list, const char *bytes, size_t length,
                                   cr_error *error);

/**
 * Ends the list, and fills in what the participants lack: name, rating with its K, year of birth,
 * sex, title and federation. Nothing that was entered is replaced. There is a remark for whoever is
 * not on the list, has another rating there, or has an unlike name there and so gets nothing.
 *
 * @param competition  The one that the list was started for, or a copy of it.
 * @return CR_OK or CR_ERR_FIDE_LIST.
 * @since 1.1
 */
CR_API cr_status cr_competition_fill_from_list(cr_competition *competition, cr_fide_list *list,
                                               cr_error *error);

/** The number of remarks from the last cr_competition_fill_from_list. @since 1.1 */
CR_API size_t cr_fide_list_remark_count(const cr_fide_list *list);

/** Gives a remark, counted from 0, in the form of an error. @since 1.1 */
CR_API cr_status cr_fide_list_remark(const cr_fide_list *list, size_t index, cr_error *remark,
                                     cr_error *error);

#ifdef __cplusplus
}
#endif

#endif
