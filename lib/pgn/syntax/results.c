#include "results.h"

/* Scores */

typedef enum { NO_POINTS, ZERO, HALF, ONE, PLUS, MINUS, EQUALS, POINT_KINDS } points;

/* Moves `at` past the character if it is the one wanted. */
static bool take(const char **at, uint32_t wanted)
{
    uint32_t character = 0;
    const char *next = cri_pgn_character(*at, &character);

    if (character == wanted)
        *at = next;
    return character == wanted;
}

static points read_points(const char **at)
{
    const char *text = *at;
    const bool half =
        take(&text, '1')
            ? (take(&text, '/') || take(&text, '\\') || take(&text, u'⁄')) && take(&text, '2')
            : take(&text, '0') && (take(&text, '.') || take(&text, ',')) && take(&text, '5');

    if (half) {
        *at = text;
        return HALF;
    }
    if (take(at, '1'))
        return ONE;
    if (take(at, '0') || take(at, 'O') || take(at, u'О'))
        return ZERO;
    if (take(at, u'½'))
        return HALF;
    if (take(at, '+'))
        return PLUS;
    if (take(at, '-'))
        return MINUS;
    return take(at, '=') ? EQUALS : NO_POINTS;
}

static cr_result result_of_points(points white, points black)
{
    static const uint8_t results[POINT_KINDS][POINT_KINDS] = {
        [ONE][ZERO] = CR_RESULT_WHITE_WINS,  [PLUS][MINUS] = CR_RESULT_WHITE_WINS,
        [ZERO][ONE] = CR_RESULT_BLACK_WINS,  [MINUS][PLUS] = CR_RESULT_BLACK_WINS,
        [HALF][HALF] = CR_RESULT_DRAW,       [EQUALS][EQUALS] = CR_RESULT_DRAW,
        [ZERO][ZERO] = CR_RESULT_BOTH_LOSE,  [MINUS][MINUS] = CR_RESULT_BOTH_LOSE,
        [HALF][ZERO] = CR_RESULT_WHITE_HALF, [ZERO][HALF] = CR_RESULT_BLACK_HALF,
    };

    return results[white][black];
}

static bool ends_score(const char *at)
{
    return !cri_pgn_is_digit(*at) && !cri_pgn_is_letter(*at) && *at != '/' && !take(&at, '-');
}

/* Black's points after a dash, a colon or, between signs, a slash. */
static cri_pgn_score read_pair(points white, const char *at)
{
    const bool signs = white >= PLUS;

    at = cri_pgn_skip_spaces(at);
    const bool colon = take(&at, ':');
    const bool dash = !colon && (take(&at, '-') || take(&at, '_'));
    if (!colon && !dash && !(signs && take(&at, '/')))
        return (cri_pgn_score){ 0 };
    if (!signs)
        take(&at, '-');
    at = cri_pgn_skip_spaces(at);

    const cr_result result = result_of_points(white, read_points(&at));
    if (result == CR_RESULT_NONE || !ends_score(at))
        return (cri_pgn_score){ 0 };

    const bool forfeit = white == PLUS || white == MINUS;
    const bool ambiguous = forfeit || result == CR_RESULT_BOTH_LOSE || (signs && !dash);
    return (cri_pgn_score){ at, result, ambiguous && !colon, forfeit };
}

cri_pgn_score cri_pgn_read_score(const char *at)
{
    const bool decimal = *at == '0';

    if (memcmp(at, "1-0", 3) == 0 && ends_score(at + 3))
        return (cri_pgn_score){ at + 3, CR_RESULT_WHITE_WINS, false, false };
    if (memcmp(at, "0-1", 3) == 0 && ends_score(at + 3))
        return (cri_pgn_score){ at + 3, CR_RESULT_BLACK_WINS, false, false };
    if (*at == '*')
        return (cri_pgn_score){ at + 1, CR_RESULT_NONE, false, false };

    const points white = read_points(&at);
    if (white == NO_POINTS)
        return (cri_pgn_score){ 0 };

    const cri_pgn_score pair = read_pair(white, at);
    if (pair.end)
        return pair;
    if ((white == HALF || white == EQUALS) && ends_score(at))
        return (cri_pgn_score){ at, CR_RESULT_DRAW, decimal || white == EQUALS, false };

    /* "+-", "-+" and "--" have nothing between their signs. */
    const cr_result result = result_of_points(white, read_points(&at));
    if ((white == PLUS || white == MINUS) && result != CR_RESULT_NONE && ends_score(at))
        return (cri_pgn_score){ at, result, true, true };
    return (cri_pgn_score){ 0 };
}

/* Remarks */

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

/* The Result tag */

/* Makes a space of control characters, as an export would, and words of DGT's "WHITEWIN". */
static void respell_result(const char *written, size_t size, char *text, size_t capacity)
{
    enum { SIDE = 5 }; /* the letters of "White", and of "Black" */
    size_t length = 0;

    for (size_t i = 0; i < size && length < capacity; i++) {
        const bool after_side = length == SIDE && (cri_pgn_same_name(text, "white", SIDE) ||
                                                   cri_pgn_same_name(text, "black", SIDE));
        const bool is_gap =
            cri_pgn_is_gap(written[i]) || (after_side && (written[i] == '_' || written[i] == '-'));

        if ((is_gap || after_side) && length > 0 && text[length - 1] != ' ')
            text[length++] = ' ';
        if (!is_gap)
            text[length++] = written[i];
    }
    if (length > 0 && text[length - 1] == ' ')
        length--;
    if (length == SIDE + strlen(" win") && cri_pgn_same_name(text + SIDE, " win", strlen(" win")))
        text[length] = 's';
}

/* Whether what follows a score in a tag casts doubt on it: "1-0.5", "1/2 : 1", "1-0 (0-1)". */
static bool contradicts_score(const char *rest, cr_result result)
{
    const char *next = cri_pgn_skip_spaces(rest);

    if ((*rest == '.' || *rest == ',') && cri_pgn_is_digit(rest[1]))
        return true;
    if (take(&next, ':') || take(&next, '-') || take(&next, '_'))
        next = cri_pgn_skip_spaces(next);
    if (read_points(&next) != NO_POINTS && (*next == '\0' || *next == ' '))
        return true;
    for (const char *at = rest; *at != '\0'; at++) {
        if (!strchr(" (,;/", *at))
            continue;

        const cri_pgn_score score = cri_pgn_read_score(at + 1);
        const cr_result stated = score.end && !score.ambiguous && at[1] != '='
                                     ? score.result
                                     : cri_pgn_read_remark(at + 1).result;
        if (stated != CR_RESULT_NONE && stated != result)
            return true;
    }
    return false;
}

static cri_pgn_result_tag read_other_result_tag(const char *written, size_t size)
{
    enum { LONGEST = 32 };
    char text[LONGEST + 1 + CRI_PGN_PADDING] = { 0 };

    respell_result(written, size, text, LONGEST);

    const char *value = cri_pgn_skip_spaces(text);
    const cri_pgn_remark words = cri_pgn_read_remark(value);
    if (words.result != CR_RESULT_NONE && *cri_pgn_skip_spaces(words.end) == '\0')
        return (cri_pgn_result_tag){ .result = words.result,
                                     .is_given = true,
                                     .says_more = words.detailed };

    const cri_pgn_score score = cri_pgn_read_score(value);
    const char *rest = score.end ? score.end : value + (*value == '?');
    const bool has_rest = *cri_pgn_skip_spaces(rest) != '\0';
    if (has_rest && (!score.end || contradicts_score(rest, score.result)))
        return (cri_pgn_result_tag){ .says_more = true,
                                     .is_unreadable = strspn(value, "?- ") < strlen(value) };
    return (cri_pgn_result_tag){ .result = score.result,
                                 .is_given = score.end != NULL,
                                 .in_signs = score.forfeit,
                                 .says_more = score.forfeit || has_rest };
}

cri_pgn_result_tag cri_pgn_read_result_tag(const char *written, size_t size)
{
    cr_result result = CR_RESULT_NONE;

    if (size == strlen("1-0") && memcmp(written, "1-0", size) == 0)
        result = CR_RESULT_WHITE_WINS;
    else if (size == strlen("0-1") && memcmp(written, "0-1", size) == 0)
        result = CR_RESULT_BLACK_WINS;
    else if (size == strlen("1/2-1/2") && memcmp(written, "1/2-1/2", size) == 0)
        result = CR_RESULT_DRAW;
    else
        return read_other_result_tag(written, size);
    return (cri_pgn_result_tag){ .result = result, .is_given = true };
}
