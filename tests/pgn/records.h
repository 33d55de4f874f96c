/* Single records for the PGN tests. */
#ifndef TEST_RECORDS_H
#define TEST_RECORDS_H

#include "support.h"
#include "transcript.h"

#define TEXT(literal) literal, sizeof(literal) - 1

/* The first game of a text, sound or not. */
static inline cr_pgn_record *record_of(const char *pgn)
{
    cr_pgn_reader *reader = NULL;
    cr_pgn_record *record = NULL;
    cr_pgn_event event = CR_PGN_END;

    ASSERT_OK(cr_pgn_reader_new(NULL, &reader, NULL));
    ASSERT_OK(cr_pgn_record_new(&record, NULL));
    ASSERT_OK(cr_pgn_reader_feed(reader, pgn, strlen(pgn), NULL));
    ASSERT_OK(cr_pgn_reader_finish(reader, NULL));
    ASSERT_OK(cr_pgn_reader_next(reader, record, &event, NULL));
    ck_assert_int_eq(event, CR_PGN_GAME);
    cr_pgn_reader_free(reader);
    return record;
}

static inline void assert_written(const cr_pgn_record *record, uint32_t flags, const char *want)
{
    string got = { 0 };

    add_export(&got, record, flags);
    ck_assert_str_eq(got.bytes, want);
    free(got.bytes);
}

static inline void add_copies(string *text, const char *piece, size_t copies)
{
    const size_t size = strlen(piece);
    char *at = extend(text, size * copies);

    for (size_t i = 0; i < size * copies; i++)
        at[i] = piece[i % size];
}

#endif
