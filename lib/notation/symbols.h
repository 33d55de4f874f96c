/* The first step in reading a move: its characters, with every look-alike made plain. */
#ifndef CRI_SYMBOLS_H
#define CRI_SYMBOLS_H

#include <chessrules/notation.h>
#include <stdbool.h>

/* A set of kinds of piece: bit n stands for cr_piece n. */
typedef uint8_t cri_kinds;

static inline cri_kinds cri_kind(cr_piece piece)
{
    return (cri_kinds)(1U << piece);
}

/* Far more than the longest move with all its suffixes. */
enum { CRI_MAX_SYMBOLS = 32 };

/* Signs that no text holds: for what looks like nothing in ASCII, and for "на проходе". */
enum { CRI_NO_SIGN = 0x7F, CRI_EN_PASSANT_SIGN = 1 };

/* A letter can be a file and a piece at once, as "b" is: its place in the move decides. */
typedef struct {
    size_t count;
    char signs[CRI_MAX_SYMBOLS + 1];       /* in ASCII, ending in NUL */
    cri_kinds pieces[CRI_MAX_SYMBOLS + 1]; /* what each would mean as a piece */
    size_t offsets[CRI_MAX_SYMBOLS + 1];   /* of each in the text */
    bool cyrillic;
} cri_symbols;

/* Leaves out blanks and a leading move number. Returns false if the text is too long for a move. */
bool cri_symbols_read(const char *text, size_t length, cr_letters letters, cri_symbols *symbols);

#endif
