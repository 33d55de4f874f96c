#include "codes.h"

#include <chessrules/rating.h>

#include "../base/error.h"
#include "../text/numbers.h"
#include "../text/words.h"

enum { MAX_CUTS = 99, MAX_KOYA_SHIFT = 999 };

static const struct {
    char code[5];
    char modifiers[4];
    char article[5];
    cri_message name;
} definitions[CRI_TIEBREAK_KINDS] = {
    [CRI_TIEBREAK_PTS] = { "PTS", "", "", MSG_TIEBREAK_PTS },
    [CRI_TIEBREAK_DE] = { "DE", "P", "6", MSG_TIEBREAK_DE },
    [CRI_TIEBREAK_WIN] = { "WIN", "", "7.1", MSG_TIEBREAK_WIN },
    [CRI_TIEBREAK_WON] = { "WON", "", "7.2", MSG_TIEBREAK_WON },
    [CRI_TIEBREAK_BPG] = { "BPG", "", "7.3", MSG_TIEBREAK_BPG },
    [CRI_TIEBREAK_BWG] = { "BWG", "", "7.4", MSG_TIEBREAK_BWG },
    [CRI_TIEBREAK_PS] = { "PS", "C", "7.5", MSG_TIEBREAK_PS },
    [CRI_TIEBREAK_REP] = { "REP", "", "7.6", MSG_TIEBREAK_REP },
    [CRI_TIEBREAK_STD] = { "STD", "", "7.7", MSG_TIEBREAK_STD },
    [CRI_TIEBREAK_TPN] = { "TPN", "R", "7.8", MSG_TIEBREAK_TPN },
    [CRI_TIEBREAK_BH] = { "BH", "CMP", "8.1", MSG_TIEBREAK_BH },
    [CRI_TIEBREAK_AOB] = { "AOB", "F", "8.2", MSG_TIEBREAK_AOB },
    [CRI_TIEBREAK_FB] = { "FB", "CMP", "8.3", MSG_TIEBREAK_FB },
    [CRI_TIEBREAK_SB] = { "SB", "CP", "9.1", MSG_TIEBREAK_SB },
    [CRI_TIEBREAK_KS] = { "KS", "L", "9.2", MSG_TIEBREAK_KS },
    [CRI_TIEBREAK_ARO] = { "ARO", "CMU", "10.1", MSG_TIEBREAK_ARO },
    [CRI_TIEBREAK_TPR] = { "TPR", "U", "10.2", MSG_TIEBREAK_TPR },
    [CRI_TIEBREAK_PTP] = { "PTP", "U", "10.3", MSG_TIEBREAK_PTP },
    [CRI_TIEBREAK_APRO] = { "APRO", "U", "10.4", MSG_TIEBREAK_APRO },
    [CRI_TIEBREAK_APPO] = { "APPO", "U", "10.5", MSG_TIEBREAK_APPO },
    [CRI_TIEBREAK_RTNG] = { "RTNG", "RU", "10.6", MSG_TIEBREAK_RTNG },
};

static bool is_team_code(const char *code, size_t length)
{
    return memchr(code, ':', length) ||
           cri_is_listed(code, length,
                         "MPVGP ESB EMMSB EMGSB EGMSB EGGSB EDE EDEBT EDEBB EDET EDEB BC TBR BBE "
                         "SSSC");
}

/* `code` is in capitals. */
static cr_status read_kind(const char *code, size_t length, cri_tiebreak *tiebreak, cr_error *error)
{
    /* The name of REP until July 2024. */
    const bool is_old_name = length == 2 && memcmp(code, "GE", 2) == 0;
    const cri_argument label = cri_string(tiebreak->label);

    for (int kind = 0; kind < CRI_TIEBREAK_KINDS; kind++) {
        if (is_old_name ? kind == CRI_TIEBREAK_REP
                        : cri_is_listed(code, length, definitions[kind].code)) {
            tiebreak->kind = (cri_tiebreak_kind)kind;
            tiebreak->is_fore = kind == CRI_TIEBREAK_FB;
            return CR_OK;
        }
    }
    if (cri_is_listed(code, length, "OTHER_*"))
        return CRI_FAIL(error, MSG_OWN_TIEBREAK, label);
    if (is_team_code(code, length))
        return CRI_FAIL(error, MSG_TEAM_TIEBREAK, label);
    return CRI_FAIL(error, MSG_UNKNOWN_TIEBREAK, label);
}

/* Reads digits and moves past them; -1 if there are none. */
static int32_t read_modifier_number(const char **at)
{
    int64_t number = 0;
    const size_t length = cri_read_digits(*at, CRI_TERMINATED, CR_MAX_RATING, &number);

    *at += length;
    return length > 0 ? (int32_t)number : -1;
}

/* Reads what follows the letter of a modifier, and moves past it. */
static bool read_modifier(char letter, const char **at, cri_tiebreak *tiebreak)
{
    const bool is_negative = letter == 'L' && **at == '-';

    if (letter == 'L' && (**at == '+' || **at == '-'))
        (*at)++;

    const int32_t number = strchr("PFR", letter) ? 0 : read_modifier_number(at);

    switch (letter) {
    case 'P':
        tiebreak->forfeits_are_games = true;
        return true;
    case 'F':
        tiebreak->is_fore = true;
        return true;
    case 'R':
        tiebreak->is_reversed = true;
        return true;
    case 'C':
    case 'M':
        if (tiebreak->low_cuts > 0)
            return false;
        tiebreak->low_cuts = number;
        tiebreak->high_cuts = letter == 'M' ? number : 0;
        return number >= 1 && number <= MAX_CUTS;
    case 'L':
        tiebreak->koya_shift = is_negative ? -number : number;
        return number >= 0 && number <= MAX_KOYA_SHIFT;
    case 'U':
        tiebreak->unrated_rating = number;
        return number >= 1 && number <= CR_MAX_RATING;
    default:
        tiebreak->edition = number;
        return number == CR_TIEBREAKS_2024 || number == CR_TIEBREAKS_2026;
    }
}

/* TRF writes "BH/C1" and the Handbook's prose "BH-C1". Any code may name its edition by V. */
static cr_status read_modifiers(const char *code, const char *at, cri_tiebreak *tiebreak,
                                cr_error *error)
{
    const char *offered = definitions[tiebreak->kind].modifiers;

    while (*at != '\0') {
        const char *start = ++at;
        const char letter = *start;
        const char earlier[] = { start[-1], letter, '\0' };
        const bool is_offered = letter == 'V' || (letter != '\0' && strchr(offered, letter));
        const bool is_repeated = strstr(code, earlier) < start - 1;

        if (is_offered)
            at++;
        if (!is_offered || is_repeated || !read_modifier(letter, &at, tiebreak) ||
            (*at != '\0' && *at != '/' && *at != '-'))
            return CRI_FAIL(error, MSG_BAD_MODIFIER, cri_string(tiebreak->label),
                            cri_quote(start, strcspn(start, "/")));
    }
    return CR_OK;
}

static cr_status check_system(const cri_tiebreak *tiebreak, bool is_round_robin, cr_error *error)
{
    const bool is_buchholz = tiebreak->kind >= CRI_TIEBREAK_BH && tiebreak->kind <= CRI_TIEBREAK_FB;

    if (is_round_robin && is_buchholz)
        return CRI_FAIL(error, MSG_BUCHHOLZ_IN_ROUND_ROBIN, cri_string(tiebreak->label));
    if (!is_round_robin && tiebreak->kind == CRI_TIEBREAK_KS)
        return CRI_FAIL(error, MSG_KOYA_IN_SWISS, cri_string(tiebreak->label));
    return CR_OK;
}

static cr_status read_code(const char *text, size_t length, cri_tiebreak_context context,
                           cri_tiebreak *tiebreak, cr_error *error)
{
    char code[CR_MAX_TIEBREAK_SIZE] = { 0 };

    if (length > CRI_MAX_CODE_LENGTH || memchr(text, '\0', length))
        return CRI_FAIL(error, MSG_UNKNOWN_TIEBREAK, cri_quote(text, length));
    *tiebreak = (cri_tiebreak){ .edition = context.edition };
    memcpy(tiebreak->label, text, length);
    for (size_t i = 0; i < length; i++)
        code[i] = (char)(text[i] >= 'a' && text[i] <= 'z' ? text[i] - 'a' + 'A' : text[i]);

    const size_t name_length = strcspn(code, "/-");
    cr_status status = read_kind(code, name_length, tiebreak, error);

    if (status != CR_OK)
        return status;
    if (cri_tiebreak_uses_ratings(tiebreak))
        tiebreak->unrated_rating = context.unrated_rating;
    status = read_modifiers(code, code + name_length, tiebreak, error);
    return status == CR_OK ? check_system(tiebreak, context.is_round_robin, error) : status;
}

static bool is_same_tiebreak(const cri_tiebreak *a, const cri_tiebreak *b)
{
    return a->kind == b->kind && a->low_cuts == b->low_cuts && a->high_cuts == b->high_cuts &&
           a->koya_shift == b->koya_shift && a->unrated_rating == b->unrated_rating &&
           a->edition == b->edition && a->forfeits_are_games == b->forfeits_are_games &&
           a->is_fore == b->is_fore && a->is_reversed == b->is_reversed;
}

/* Only direct encounter may stand twice (4.3). Its second label is "DE#2", so that all differ. */
static cr_status check_repetition(cri_tiebreak *list, size_t last, cr_error *error)
{
    cri_tiebreak *added = &list[last];
    int32_t occurrence = 1;

    for (size_t i = 0; i < last; i++)
        occurrence += is_same_tiebreak(&list[i], added);
    if (occurrence == 1)
        return CR_OK;
    if (added->kind != CRI_TIEBREAK_DE)
        return CRI_FAIL(error, MSG_REPEATED_TIEBREAK, cri_string(added->label));

    const size_t length = strlen(added->label);
    cri_text suffix = cri_text_begin(added->label + length, sizeof added->label - length);

    cri_text_add_char(&suffix, '#');
    cri_text_add_number(&suffix, occurrence);
    return cri_text_end(&suffix, NULL, error);
}

static bool separates_codes(char byte)
{
    return byte == ',' || byte == ';' || byte == ' ' || (byte >= '\t' && byte <= '\r');
}

cr_status cri_read_tiebreaks(const char *text, size_t length, cri_tiebreak_context context,
                             cri_tiebreak *list, size_t *count, cr_error *error)
{
    *count = 0;
    for (size_t start = 0, end = 0; start < length; start = end + 1) {
        end = start;
        while (end < length && !separates_codes(text[end]))
            end++;
        if (end == start)
            continue;
        if (*count == CR_MAX_TIEBREAKS)
            return CRI_FAIL(error, MSG_TOO_MANY_TIEBREAKS, cri_number(CR_MAX_TIEBREAKS));

        cr_status status = read_code(text + start, end - start, context, &list[*count], error);
        if (status == CR_OK)
            status = check_repetition(list, *count, error);
        if (status != CR_OK) {
            cri_error_place(error, text, start);
            return status;
        }
        (*count)++;
    }
    return CR_OK;
}

void cri_describe_tiebreak(cri_text *text, cr_language language, const cri_tiebreak *tiebreak)
{
    const char *article = definitions[tiebreak->kind].article;
    const cri_argument cuts = cri_number(tiebreak->low_cuts);

    cri_say(text, language, definitions[tiebreak->kind].name, NULL, 0);
    if (tiebreak->high_cuts > 0)
        CRI_SAY(text, language, MSG_MODIFIER_MEDIAN, cuts);
    else if (tiebreak->low_cuts > 0)
        CRI_SAY(text, language, MSG_MODIFIER_CUT, cuts);
    if (tiebreak->koya_shift != 0)
        CRI_SAY(text, language, MSG_MODIFIER_LIMIT, cri_string(tiebreak->koya_shift > 0 ? "+" : ""),
                cri_number(tiebreak->koya_shift));
    if (tiebreak->is_fore && tiebreak->kind == CRI_TIEBREAK_AOB)
        cri_say(text, language, MSG_MODIFIER_FORE, NULL, 0);
    if (tiebreak->forfeits_are_games)
        cri_say(text, language, MSG_MODIFIER_FORFEITS, NULL, 0);
    if (tiebreak->is_reversed)
        cri_say(text, language, MSG_MODIFIER_REVERSED, NULL, 0);
    if (tiebreak->unrated_rating != 0)
        CRI_SAY(text, language, MSG_MODIFIER_UNRATED, cri_number(tiebreak->unrated_rating));
    if (*article != '\0')
        CRI_SAY(text, language, MSG_TIEBREAK_ARTICLE, cri_string(article));
}
