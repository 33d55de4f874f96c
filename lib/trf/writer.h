/* What the writer of a TRF's records shares with that of our own comments. */
#ifndef CRI_TRF_WRITER_H
#define CRI_TRF_WRITER_H

#include "format.h"

static inline void cri_trf_end_line(cri_text *text)
{
    cri_text_add(text, "\r\n");
}

/* Adds each line of a text after a prefix. */
void cri_trf_add_lines(cri_text *text, const char *prefix, const char *lines, size_t length);

/* `scores` is room for a number for each player. */
void cri_trf_write_own_comments(cri_text *text, const cr_competition *competition, int32_t *scores);

#endif
