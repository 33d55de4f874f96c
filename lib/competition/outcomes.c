/* The names of outcomes, and results as people type them. */
#include "../text/words.h"
#include "competition.h"

const char *cr_outcome_name(cr_outcome outcome)
{
    static const char *const names[CRI_OUTCOME_COUNT] = {
        "none",          "win",          "draw",      "loss",        "unrated_win",
        "unrated_draw",  "unrated_loss", "adjourned", "forfeit_win", "forfeit_loss",
        "allocated_bye", "full_bye",     "half_bye",  "zero_bye",
    };

    return outcome >= 0 && outcome < CRI_OUTCOME_COUNT ? names[outcome] : NULL;
}

const char *cr_board_result_name(cr_outcome white, cr_outcome black)
{
    static const char *const names[][CR_OUTCOME_FORFEIT_LOSS + 1] = {
        [CR_OUTCOME_NONE] = { [CR_OUTCOME_NONE] = "*" },
        [CR_OUTCOME_WIN] = { [CR_OUTCOME_LOSS] = "1-0" },
        [CR_OUTCOME_DRAW] = { [CR_OUTCOME_DRAW] = "1/2-1/2", "1/2-0" },
        [CR_OUTCOME_LOSS] = { [CR_OUTCOME_WIN] = "0-1", "0-1/2", "0-0" },
        [CR_OUTCOME_UNRATED_WIN] = { [CR_OUTCOME_UNRATED_LOSS] = "1-0 unrated" },
        [CR_OUTCOME_UNRATED_DRAW] = { [CR_OUTCOME_UNRATED_DRAW] = "1/2-1/2 unrated",
                                      "1/2-0 unrated" },
        [CR_OUTCOME_UNRATED_LOSS] = { [CR_OUTCOME_UNRATED_WIN] = "0-1 unrated",
                                      "0-1/2 unrated",
                                      "0-0 unrated" },
        [CR_OUTCOME_ADJOURNED] = { [CR_OUTCOME_ADJOURNED] = "adjourned" },
        [CR_OUTCOME_FORFEIT_WIN] = { [CR_OUTCOME_FORFEIT_LOSS] = "+-" },
        [CR_OUTCOME_FORFEIT_LOSS] = { [CR_OUTCOME_FORFEIT_WIN] = "-+", "--" },
    };

    if (white < 0 || white > CR_OUTCOME_FORFEIT_LOSS || black < 0 ||
        black > CR_OUTCOME_FORFEIT_LOSS)
        return NULL;
    return names[white][black];
}

enum { MAX_TYPED_RESULT = 64 };

/* A result as its signs, with "=" for every way to write a half and ":" for a separator. */
typedef struct {
    char signs[3];
    size_t count;
    bool is_forfeit;
    bool is_unrated;
} typed_result;

/* In lower case, with one kind of blank and of dash, and "=" for the sign of a half. */
static void fold_result(cri_text *folded, const char *text, size_t length)
{
    uint32_t character = 0;

    for (size_t at = 0; at < length;) {
        at += cri_next_character(text + at, length - at, &character);
        if (cri_is_blank(character) || character == '(' || character == ')')
            character = ' ';
        else if (cri_is_dash(character))
            character = '-';
        else if (character == U'½')
            character = '=';
        cri_text_add_character(folded, cri_fold_case(character));
    }
}

static bool add_result_sign(typed_result *typed, char sign)
{
    if (typed->count == sizeof typed->signs)
        return false;
    typed->signs[typed->count++] = sign;
    return true;
}

static bool read_result_word(typed_result *typed, const char *word, size_t length)
{
    if (cri_is_listed(word, length, "f ff forfeit неявка")) {
        typed->is_forfeit = true;
        return true;
    }
    if (cri_is_listed(word, length, "u unrated")) {
        typed->is_unrated = true;
        return true;
    }
    if (cri_is_listed(word, length, "draw ничья"))
        return add_result_sign(typed, '=');
    return cri_is_listed(word, length, "adj adjourned отл отложена") && add_result_sign(typed, '?');
}

static bool read_result_number(typed_result *typed, const char *number, size_t length)
{
    if (cri_is_listed(number, length, "1/2 0.5 0,5 .5 ,5"))
        return add_result_sign(typed, '=');
    return cri_is_listed(number, length, "1 0 1.0 0.0") && add_result_sign(typed, number[0]);
}

static size_t count_letters(const char *text)
{
    size_t count = 0;

    while ((text[count] >= 'a' && text[count] <= 'z') || (unsigned char)text[count] >= 0x80)
        count++;
    return count;
}

static bool scan_result(typed_result *typed, const char *text)
{
    for (size_t size = 0; *text; text += size) {
        const size_t letters = count_letters(text);
        const size_t digits = *text == '/' ? 0 : strspn(text, "0123456789.,/");
        bool is_read = *text == ' ';

        size = letters + digits > 0 ? letters + digits : 1;
        if (letters > 0)
            is_read = read_result_word(typed, text, letters);
        else if (digits > 0)
            is_read = read_result_number(typed, text, digits);
        else if (strchr("+-=:/?*", *text))
            is_read = add_result_sign(typed, (char)(*text == '/' ? ':' : *text));
        if (!is_read)
            return false;
    }
    return typed->count > 0;
}

/* CRI_OUTCOME_COUNT if the sign is not one side's result. */
static cr_outcome outcome_of_sign(const typed_result *typed, char sign)
{
    const cr_outcome unrated = typed->is_unrated ? CR_OUTCOME_UNRATED_WIN - CR_OUTCOME_WIN : 0;

    switch (sign) {
    case '1':
        return typed->is_forfeit ? CR_OUTCOME_FORFEIT_WIN : CR_OUTCOME_WIN + unrated;
    case '0':
        return typed->is_forfeit ? CR_OUTCOME_FORFEIT_LOSS : CR_OUTCOME_LOSS + unrated;
    case '=':
        return typed->is_forfeit ? CRI_OUTCOME_COUNT : CR_OUTCOME_DRAW + unrated;
    case '+':
        return CR_OUTCOME_FORFEIT_WIN;
    case '-':
        return CR_OUTCOME_FORFEIT_LOSS;
    case '?':
        return CR_OUTCOME_ADJOURNED;
    case '*':
        return CR_OUTCOME_NONE;
    default:
        return CRI_OUTCOME_COUNT;
    }
}

/* Black's sign. A lone "-" has none, since it is also written for a game that nobody came to. */
static char second_sign(const typed_result *typed)
{
    static const char alone[] = "10=+?*";
    static const char answers[] = "01=-?*";
    const char *found = strchr(alone, typed->signs[0]);

    if (typed->count == 1)
        return (char)(found ? answers[found - alone] : '\0');
    if (typed->count == 3 && typed->signs[1] != '-' && typed->signs[1] != ':')
        return '\0';
    return typed->signs[typed->count - 1];
}

cr_status cr_board_result_parse(const char *text, size_t length, cr_outcome *white,
                                cr_outcome *black, cr_error *error)
{
    char buffer[MAX_TYPED_RESULT];
    cri_text folded = cri_text_begin(buffer, sizeof buffer);
    typed_result typed = { .count = 0 };

    if (!text && length > 0)
        return cri_fail_argument(error, "text");
    if (!white || !black)
        return cri_fail_argument(error, white ? "black" : "white");
    if (length < MAX_TYPED_RESULT)
        fold_result(&folded, text, length);
    if (cri_text_end(&folded, NULL, NULL) != CR_OK || strlen(buffer) != folded.length ||
        !scan_result(&typed, buffer))
        return CRI_FAIL(error, MSG_UNREADABLE_RESULT, cri_quote(text, length));

    const cr_outcome first = outcome_of_sign(&typed, typed.signs[0]);
    const cr_outcome second = outcome_of_sign(&typed, second_sign(&typed));
    if (!cr_board_result_name(first, second))
        return CRI_FAIL(error, MSG_UNREADABLE_RESULT, cri_quote(text, length));
    *white = first;
    *black = second;
    return CR_OK;
}
