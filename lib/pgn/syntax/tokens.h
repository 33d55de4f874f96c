/* The tokens of move text. They depend on no position, so a text always divides the same way. */
#ifndef CRI_PGN_TOKENS_H
#define CRI_PGN_TOKENS_H

#include "source.h"

typedef enum {
    CRI_TOKEN_END,
    CRI_TOKEN_TAG,          /* its "[" alone, and not consumed; also a forum's [/pgn] */
    CRI_TOKEN_WORD,         /* should be a move */
    CRI_TOKEN_NUMBER,       /* with dots; the value is the number */
    CRI_TOKEN_BARE_NUMBER,  /* without */
    CRI_TOKEN_NAG,          /* the value is its number */
    CRI_TOKEN_COMMENT,      /* the body is its text; the value is a cr_result that it states */
    CRI_TOKEN_OPEN_COMMENT, /* never closed */
    CRI_TOKEN_OPEN,
    CRI_TOKEN_CLOSE,
    CRI_TOKEN_RESULT,  /* the value is a cr_result */
    CRI_TOKEN_IGNORED, /* says nothing that the moves do not: "e.p.", "+", a comma */
    CRI_TOKEN_JUNK,
} cri_pgn_token_kind;

typedef struct {
    cri_pgn_token_kind kind;
    int32_t value;
    const char *start;
    const char *end;
    const char *body;
    const char *body_end;
    bool unbalanced; /* a comment with more "{" than "}" */
    bool for_black;  /* a number with more than one dot */
} cri_pgn_token;

/* A token whose body is all of it. */
CRI_INLINE cri_pgn_token cri_pgn_token_of(cri_pgn_token_kind kind, const char *start,
                                          const char *end, int32_t value)
{
    return (cri_pgn_token){ kind, value, start, end, start, end, false, false };
}

/* The first token at or after a byte. */
cri_pgn_token cri_pgn_next_token(cri_pgn_source *source, const char *at);

/* The first token that is neither a comment nor ignored. */
cri_pgn_token cri_pgn_token_after_comments(cri_pgn_source *source, const char *at);

/* What follows a forum's mark around a game, such as [pgn] or [/code]; else NULL. */
const char *cri_pgn_skip_forum_mark(const char *at);

/* Whether a word of three letters and no digit comes before a ";", a bracket or the line's end. */
bool cri_pgn_has_prose(const char *at);

/* The first brace or line end of a comment's text; or a "|", or another control character. */
CRI_INLINE const char *cri_pgn_skip_plain_comment(const char *at)
{
    for (;; at += CRI_BLOCK_BYTES) {
        const uint32_t stops = cri_bytes_between(at, '{', '}') | cri_bytes_between(at, 0, '\r');

        if (stops)
            return at + cri_lowest_bit(stops);
    }
}

enum { CRI_PGN_MAX_WORD = 48 };

/* A word in UTF-8. */
typedef struct {
    size_t length;
    char text[3 * CRI_PGN_MAX_WORD + CRI_UTF8_MAX_BYTES];
} cri_pgn_word;

void cri_pgn_spell(const cri_pgn_token *token, cri_pgn_word *word);

#endif
