#include "results.h"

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
    const bool dash = !colon && take(&at, '-');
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
