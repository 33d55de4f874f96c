/* The bytes that a reader has been fed and has not yet used, with their place in the file. */
#ifndef CRI_PGN_INPUT_H
#define CRI_PGN_INPUT_H

#include "../../text/encoding.h"
#include "../record/record.h"

/* The most that is parsed at once: a whole game, and a little to see that it has ended. */
enum { CRI_PGN_WINDOW = CR_PGN_MAX_GAME_SIZE + 4096 };

typedef struct {
    cri_array bytes;  /* UTF-16 has become UTF-8; followed by CRI_PGN_PADDING */
    size_t start;     /* the first that is unused */
    size_t lines_end; /* just after the last line end */
    int64_t fed;      /* the offset in the file of the next byte to come */
    int64_t offset;   /* of the byte at `start`, as are the line and column */
    int64_t line;     /* 0 if unknown */
    int64_t column;
    char before;          /* the byte before `start` */
    cr_encoding encoding; /* as declared, or the UTF-16 that was found */
    bool examined;        /* the file's first bytes have shown whether it is UTF-16 */
    bool finished;
    size_t held_count;
    char held[CRI_UTF16_SAMPLE]; /* those first bytes; later, a character that is not yet whole */
} cri_pgn_input;

/* The unused bytes, as far as they can be parsed. */
typedef struct {
    cri_pgn_source source;
    bool last; /* the file ends here */
    bool full; /* it cannot grow; otherwise it ends with a line */
    char hidden;
} cri_pgn_window;

/* Adds bytes, or with `finish` says that there are no more. A failure changes nothing. */
cr_status cri_pgn_input_add(cri_pgn_input *input, const char *bytes, size_t length, bool finish,
                            cr_error *error);

/* Makes `copy` from nothing. Without memory, it holds none. */
bool cri_pgn_input_clone(cri_pgn_input *copy, const cri_pgn_input *input);

/* Drops what is unused, and expects the bytes from an offset on. */
void cri_pgn_input_seek(cri_pgn_input *input, int64_t offset);

/* Puts the NUL of a source in place. The input must have been examined. */
cri_pgn_window cri_pgn_input_open(cri_pgn_input *input);
void cri_pgn_input_close(cri_pgn_input *input, const cri_pgn_window *window);

/* Describes the first unused bytes. */
cri_pgn_survey cri_pgn_input_survey(const cri_pgn_input *input, size_t length);
cri_pgn_origin cri_pgn_input_origin(const cri_pgn_input *input, size_t length, bool ascii);

/* Uses bytes up. */
void cri_pgn_input_advance(cri_pgn_input *input, size_t length, cri_pgn_survey survey);

static inline size_t cri_pgn_input_unused(const cri_pgn_input *input)
{
    return input->bytes.count - input->start;
}

#endif
