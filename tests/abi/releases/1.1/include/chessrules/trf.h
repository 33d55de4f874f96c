/**
 * FIDE's tournament report file, which is also the stored form of a competition.
 *
 * Everything here is @since 1.1.
 */
#ifndef CHESSRULES_TRF_H
#define CHESSRULES_TRF_H

#include "competition.h"
#include "encoding.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Why a file is refused. The error has the line and column. */
enum {
    CR_ERR_NOT_TRF = 830,
    CR_ERR_TRF_SYNTAX = 831,        /**< A field cannot be read. */
    CR_ERR_TRF_CONTRADICTION = 832, /**< Two records disagree. The message names both lines. */
    CR_ERR_TRF_POINTS = 833,        /**< A player's points are not the sum of the results. */
    CR_ERR_TRF_VERSION = 834,       /**< A later release wrote what this one would misread. */
};

/** The largest file, in bytes. Past any limit the code is CR_ERR_COMPETITION_LIMIT. */
enum { CR_MAX_TRF_SIZE = 67108864 };

/** Flags for reading. */
enum {
    CR_TRF_LENIENT = 1, /**< CR_ERR_TRF_POINTS is only a remark, and the results count. */
};

/**
 * Reads TRF06, TRF16 or TRF-2026, with the letter records of JaVaFo and bbpPairings. Records that
 * the library does not use, such as those of teams, are kept for cr_trf_write.
 *
 * @param encoding  CR_ENCODING_DETECT unless it is known.
 * @since 1.1
 */
CR_API cr_status cr_trf_read(const char *bytes, size_t length, cr_encoding encoding, uint32_t flags,
                             cr_competition **competition, cr_error *error);

/** How many things cr_trf_read had to assume or pass over; it keeps the first 20. @since 1.1 */
CR_API size_t cr_trf_remark_count(const cr_competition *competition);

/** Gives a remark, counted from 0, in the form of an error with its line. @since 1.1 */
CR_API cr_status cr_trf_remark(const cr_competition *competition, size_t index, cr_error *remark,
                               cr_error *error);

/**
 * Writes TRF-2026 in UTF-8, with CR LF. What its records cannot say goes on comment lines, so that
 * cr_trf_read gives the same competition back, ids included.
 *
 * @since 1.1
 */
CR_API cr_status cr_trf_write(const cr_competition *competition, char *buffer, size_t capacity,
                              size_t *length, cr_error *error);

#ifdef __cplusplus
}
#endif

#endif
