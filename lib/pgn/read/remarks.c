#include "remarks.h"

typedef enum {
    SAYS_WHITE,
    SAYS_BLACK,
    SAYS_WON,
    SAYS_LOST,
    SAYS_DRAW,
    SAYS_EVENT,
    SAYS_DETAIL,
    UNKNOWN_WORD
} word_meaning;

enum { MAX_REMARK_WORDS = 8, MAX_REMARK_WORD_SIZE = 24 };

/* Moves `at` past a word, which is letters alone. */
static word_meaning read_remark_word(const char **at)
{
    static const char *const vocabulary[] = {
        [SAYS_WHITE] = "white белые",
        [SAYS_BLACK] = "black черные",
        [SAYS_WON] = "wins won выиграли победили",
        [SAYS_LOST] = "loses lost resigns resigned проиграли сдались",
        [SAYS_DRAW] = "draw drawn stalemate ничья пат",
        [SAYS_EVENT] = "check checkmate mate passant time resign сдался мат шах проходе",
        [SAYS_DETAIL] = "agreed agreement and by en game on repetition resignation и на",
    };
    char word[MAX_REMARK_WORD_SIZE + CRI_UTF8_MAX_BYTES];
    size_t length = 0;
    uint32_t character = 0;

    for (const char *next = cri_pgn_character(*at, &character);
         cri_pgn_is_letter(**at) || cri_is_cyrillic(character);
         next = cri_pgn_character(*at, &character)) {
        if (length >= MAX_REMARK_WORD_SIZE)
            return UNKNOWN_WORD;
        length += cri_utf8_encode(cri_fold_case(character), word + length);
        *at = next;
    }
    if (cri_pgn_is_digit(**at) || character == '-')
        return UNKNOWN_WORD;

    word_meaning meaning = SAYS_WHITE;
    while (meaning < UNKNOWN_WORD && !cri_is_listed(word, length, vocabulary[meaning]))
        meaning++;
    return meaning;
}

/* One side and its fate, or a draw and no more. */
static cr_result stated_result(const bool *says)
{
    if (says[SAYS_DRAW])
        return says[SAYS_WON] || says[SAYS_LOST] ? CR_RESULT_NONE : CR_RESULT_DRAW;
    if (says[SAYS_WHITE] == says[SAYS_BLACK] || says[SAYS_WON] == says[SAYS_LOST])
        return CR_RESULT_NONE;
    return says[SAYS_WHITE] == says[SAYS_WON] ? CR_RESULT_WHITE_WINS : CR_RESULT_BLACK_WINS;
}

cri_pgn_remark cri_pgn_read_remark(const char *at)
{
    bool says[UNKNOWN_WORD] = { false };
    const char *end = NULL;

    /* Most of what is asked about is a move. */
    if (!cri_pgn_is_letter(*at) ? (uint8_t)*at < 0x80 : cri_pgn_is_digit(at[1]))
        return (cri_pgn_remark){ 0 };
    for (int words = 0; words < MAX_REMARK_WORDS; words++) {
        const word_meaning meaning = read_remark_word(&at);

        if (meaning == UNKNOWN_WORD)
            break;
        says[meaning] = true;
        end = at + (*at == '.');
        at = cri_pgn_skip_spaces(end);
    }
    if (!(says[SAYS_WON] || says[SAYS_LOST] || says[SAYS_DRAW] || says[SAYS_EVENT]))
        return (cri_pgn_remark){ 0 };
    return (cri_pgn_remark){ end, stated_result(says), says[SAYS_EVENT] || says[SAYS_DETAIL] };
}
