/* Reading a judgement, and saying its faults. */
#include "judgement.h"

#include <stdlib.h>

#include "../base/sized.h"
#include "request.h"

typedef struct {
    const char *name;
    cr_criterion criterion;
    cri_message message;
} criterion_entry;

static const criterion_entry *find_criterion(cr_criterion criterion)
{
    static const criterion_entry entries[] = {
        { "rematch", CR_CRITERION_REMATCH, MSG_FAULT_C1 },
        { "barred_bye", CR_CRITERION_BARRED_BYE, MSG_FAULT_C2 },
        { "absolute_colors", CR_CRITERION_ABSOLUTE_COLORS, MSG_FAULT_C3 },
        { "completion", CR_CRITERION_COMPLETION, MSG_FAULT_C4 },
        { "bye_score", CR_CRITERION_BYE_SCORE, MSG_FAULT_C5 },
        { "downfloaters", CR_CRITERION_DOWNFLOATERS, MSG_FAULT_C6 },
        { "downfloater_scores", CR_CRITERION_DOWNFLOATER_SCORES, MSG_FAULT_C7 },
        { "next_bracket", CR_CRITERION_NEXT_BRACKET, MSG_FAULT_C8 },
        { "bye_unplayed_rounds", CR_CRITERION_BYE_UNPLAYED_ROUNDS, MSG_FAULT_C9 },
        { "topscorer_color_difference", CR_CRITERION_TOPSCORER_COLOR_DIFFERENCE, MSG_FAULT_C10 },
        { "topscorer_color_run", CR_CRITERION_TOPSCORER_COLOR_RUN, MSG_FAULT_C11 },
        { "preferences", CR_CRITERION_PREFERENCES, MSG_FAULT_C12 },
        { "strong_preferences", CR_CRITERION_STRONG_PREFERENCES, MSG_FAULT_C13 },
        { "repeated_downfloats", CR_CRITERION_REPEATED_DOWNFLOATS, MSG_FAULT_C14 },
        { "repeated_upfloats", CR_CRITERION_REPEATED_UPFLOATS, MSG_FAULT_C15 },
        { "earlier_downfloats", CR_CRITERION_EARLIER_DOWNFLOATS, MSG_FAULT_C16 },
        { "earlier_upfloats", CR_CRITERION_EARLIER_UPFLOATS, MSG_FAULT_C17 },
        { "repeated_downfloat_scores", CR_CRITERION_REPEATED_DOWNFLOAT_SCORES, MSG_FAULT_C18 },
        { "repeated_upfloat_scores", CR_CRITERION_REPEATED_UPFLOAT_SCORES, MSG_FAULT_C19 },
        { "earlier_downfloat_scores", CR_CRITERION_EARLIER_DOWNFLOAT_SCORES, MSG_FAULT_C20 },
        { "earlier_upfloat_scores", CR_CRITERION_EARLIER_UPFLOAT_SCORES, MSG_FAULT_C21 },
        { "forbidden_pair", CR_CRITERION_FORBIDDEN_PAIR, MSG_FAULT_FORBIDDEN },
        { "order", CR_CRITERION_ORDER, MSG_FAULT_ORDER },
        { "colors", CR_CRITERION_COLORS, MSG_FAULT_COLORS },
        { "table", CR_CRITERION_TABLE, MSG_FAULT_TABLE },
    };

    for (size_t index = 0; index < sizeof entries / sizeof *entries; index++) {
        if (entries[index].criterion == criterion)
            return &entries[index];
    }
    return NULL;
}

const char *cr_criterion_name(cr_criterion criterion)
{
    const criterion_entry *entry = find_criterion(criterion);

    return entry ? entry->name : NULL;
}

void cr_judgement_free(cr_judgement *judgement)
{
    if (judgement)
        cri_array_free(&judgement->faults);
    free(judgement);
}

size_t cr_judgement_fault_count(const cr_judgement *judgement)
{
    return judgement ? judgement->faults.count : 0;
}

static cr_status check_fault_index(const cr_judgement *judgement, size_t index, cr_error *error)
{
    if (!judgement)
        return cri_fail_argument(error, "judgement");
    return index < judgement->faults.count ? CR_OK : cri_fail_argument(error, "index");
}

cr_status cr_judgement_fault(const cr_judgement *judgement, size_t index, cr_pairing_fault *fault,
                             cr_error *error)
{
    const cr_status status = check_fault_index(judgement, index, error);

    if (status != CR_OK)
        return status;
    if (!CRI_SIZED_FITS(cr_pairing_fault, fault))
        return cri_fail_struct(error, fault, "fault");

    const cri_fault *found = (const cri_fault *)judgement->faults.items + index;
    const cr_pairing_fault given = {
        .criterion = found->criterion,
        .is_absolute = found->criterion <= CR_CRITERION_COMPLETION ||
                       found->criterion == CR_CRITERION_FORBIDDEN_PAIR,
        .board = found->board,
        .bracket = found->bracket,
    };

    CRI_SIZED_WRITE(cr_pairing_fault, fault, &given);
    return CR_OK;
}

cr_status cr_judgement_explain(const cr_judgement *judgement, size_t index, cr_language language,
                               char *buffer, size_t capacity, size_t *length, cr_error *error)
{
    const cr_status status = check_fault_index(judgement, index, error);

    if (status != CR_OK)
        return status;
    if (!cri_is_language(language))
        return cri_fail_argument(error, "language");

    const cri_fault *fault = (const cri_fault *)judgement->faults.items + index;
    const cri_message message = find_criterion(fault->criterion)->message;
    cri_text text = cri_text_begin(buffer, capacity);
    cri_score_text scores[2];
    const cri_argument score = cri_score_argument(&scores[0], fault->score, language);

    if (fault->bracket > 0) {
        CRI_SAY(&text, language, MSG_FAULT_IN_BRACKET, cri_number(fault->bracket), score);
        CRI_SAY(&text, language, message, cri_number(fault->found), cri_number(fault->best));
    } else {
        CRI_SAY(&text, language, message, cri_number(fault->numbers[CR_WHITE]),
                cri_number(fault->numbers[CR_BLACK]), score,
                cri_score_argument(&scores[1], fault->best, language));
    }
    return cri_text_end(&text, length, error);
}
