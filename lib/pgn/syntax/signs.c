#include "signs.h"

/* The numbers are those of the PGN standard and, from 140 on, those in common use. */
static const struct {
    uint_least16_t text[6];
    int16_t nag;
} signs[] = {
    // clang-format off
    { u"!", 1 }, { u"?", 2 }, { u"!!", 3 }, { u"??", 4 }, { u"!?", 5 }, { u"?!", 6 },
    { u"‼", 3 }, { u"⁇", 4 }, { u"⁉", 5 }, { u"⁈", 6 }, { u"□", 7 }, { u"™", 7 },
    { u"=", 10 }, { u"=/=", 10 }, { u"∞", 13 }, { u"~", 13 }, { u"÷", 13 },
    { u"⩲", 14 }, { u"+=", 14 }, { u"+/=", 14 }, { u"²", 14 },
    { u"⩱", 15 }, { u"=+", 15 }, { u"=/+", 15 }, { u"³", 15 },
    { u"±", 16 }, { u"+/-", 16 }, { u"∓", 17 }, { u"-/+", 17 }, { u"µ", 17 },
    { u"+-", 18 }, { u"+--", 18 }, { u"-+", 19 }, { u"--+", 19 },
    { u"⨀", 22 }, { u"⊙", 22 }, { u"○", 26 }, { u"⟳", 32 }, { u"↑", 36 }, { u"→", 40 },
    { u"=∞", 44 }, { u"=/∞", 44 }, { u"©", 44 },
    { u"⇆", 132 }, { u"⇄", 132 }, { u"⨁", 138 }, { u"⊕", 138 },
    { u"∆", 140 }, { u"Δ", 140 }, { u"∇", 141 }, { u"⌓", 142 }, { u"≥", 142 }, { u"≤", 143 },
    { u"ƒ", 36 }, { u"‚", 40 }, { u"„", 132 }, { u"‰", 32 }, { u"¹", 142 }, { u"‹", 143 },
    { u"RR", 145 }, { u"N", 146 }, { u"TN", 146 },
    { u"+", CRI_NO_NAG }, { u"#", CRI_NO_NAG }, { u"†", CRI_NO_NAG }, { u"‡", CRI_NO_NAG },
    { u".", CRI_NO_NAG }, { u"…", CRI_NO_NAG }, { u",", CRI_NO_NAG }, { u"mate", CRI_NO_NAG },
    { u"ep", CRI_NO_NAG }, { u"e.p", CRI_NO_NAG }, { u"e. p", CRI_NO_NAG }, { u"E.P", CRI_NO_NAG },
    // clang-format on
};

/* What follows a sign, if the text begins with it. */
static const char *match_sign(const char *at, const uint_least16_t *sign)
{
    for (; *sign; sign++) {
        uint32_t character = 0;

        at = cri_pgn_character(at, &character);
        if (character != *sign)
            return NULL;
    }
    return at;
}

/* A sign made of letters is a whole word: the N of "N:e5" or "N-f3" is a knight. */
static bool ends_lettered_sign(const char *at)
{
    return cri_pgn_skip_spaces(at) > at || strchr("\r\n.,+#!?(){$", *at) != NULL;
}

/* Whether the first two bytes fit one of the signs that are made of letters. */
static bool begins_lettered_sign(const char *at)
{
    if (*at == 'N')
        return !cri_pgn_is_letter(at[1]) && !cri_pgn_is_digit(at[1]);
    return at[1] == 'R' || at[1] == 'N' || at[1] == 'p' || at[1] == '.' || *at == 'm';
}

cri_pgn_sign cri_pgn_read_sign(const char *at)
{
    cri_pgn_sign longest = { NULL, CRI_NO_NAG };
    uint32_t first = 0;

    /* Most of what is asked about is part of a move. */
    if (cri_pgn_is_digit(*at) || (cri_pgn_is_letter(*at) && !begins_lettered_sign(at)))
        return longest;
    cri_pgn_character(at, &first);
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++) {
        const char *end = signs[i].text[0] == first ? match_sign(at, signs[i].text) : NULL;

        if (end && (!longest.end || end > longest.end) &&
            (!cri_pgn_is_letter(*at) || ends_lettered_sign(end)))
            longest = (cri_pgn_sign){ end, signs[i].nag };
    }
    return longest;
}
