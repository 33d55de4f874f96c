/* Completing the participants of a competition from FIDE's list. */
#include <stdlib.h>

#include "../base/sized.h"
#include "../rating/regulations.h"
#include "../text/names.h"
#include "../text/numbers.h"
#include "entries.h"
#include "matching.h"

static int compare_listed(const void *left, const void *right)
{
    return cri_order(((const cri_listed_player *)left)->fide_id,
                     ((const cri_listed_player *)right)->fide_id);
}

static bool want_participants(cr_fide_list *list, const cr_competition *competition,
                              int32_t first_id)
{
    for (size_t i = 0; i < cri_player_count(competition); i++) {
        const cri_participant *each = cri_participant_at(competition, i);
        const cri_listed_player wanted = { .fide_id = each->fide_id, .participant = each->id };

        if (each->fide_id != 0 && each->id >= first_id &&
            !cri_array_append(&list->wanted, &wanted, 1, sizeof wanted))
            return false;
    }
    if (list->wanted.count > 0)
        qsort(list->wanted.items, list->wanted.count, sizeof(cri_listed_player), compare_listed);
    return true;
}

cr_status cr_fide_list_new(const cr_competition *competition, int32_t first_id,
                           cr_rating_list ratings, cr_fide_list **list, cr_error *error)
{
    if (!competition)
        return cri_fail_argument(error, "competition");
    if (first_id < 0)
        return cri_fail_argument(error, "first_id");
    if (!cri_is_rating_list(ratings))
        return cri_fail_argument(error, "ratings");
    if (!list)
        return cri_fail_argument(error, "list");

    cr_fide_list *made = calloc(1, sizeof *made);
    if (!made || !want_participants(made, competition, first_id)) {
        cr_fide_list_free(made);
        return cri_fail(error, MSG_NO_MEMORY);
    }
    made->ratings = ratings;
    made->line = 1;
    *list = made;
    return CR_OK;
}

void cr_fide_list_free(cr_fide_list *list)
{
    if (list) {
        cri_array_free(&list->wanted);
        cri_array_free(&list->remarks);
    }
    free(list);
}

/* Completing */

/* What the list says, in the form in which it is entered. */
static cr_participant listed_facts(const cri_listed_player *listed, cr_rating_list ratings)
{
    const int32_t *numbers = listed->numbers;
    const int32_t offset = ratings - CR_CATEGORY_STANDARD;
    const int32_t kind = listed->has_field[LISTED_RATING + offset] ? offset : 0;
    cr_participant facts = {
        .rating = numbers[LISTED_RATING + kind],
        .k = numbers[LISTED_K + kind],
        .birth_date = cri_make_date(numbers[LISTED_BIRTH], 0, 0),
        .sex = numbers[LISTED_SEX],
        .title = numbers[LISTED_TITLE] ? numbers[LISTED_TITLE] : numbers[LISTED_WOMENS_TITLE],
    };

    /* 7.2.1 of the rapid and blitz regulations, which does not say with what K. */
    if (facts.rating == CR_UNRATED) {
        facts.rating = numbers[LISTED_RATING];
        facts.k = 0;
    }
    return facts;
}

static void fill_gaps(cr_participant *own, const cr_participant *listed, const char federation[4])
{
    if (own->rating == CR_UNRATED)
        own->rating = listed->rating;
    if (own->k == 0)
        own->k = listed->k;
    if (own->birth_date == 0)
        own->birth_date = listed->birth_date;
    if (own->sex == CR_SEX_UNKNOWN)
        own->sex = listed->sex;
    if (own->title == CR_TITLE_NONE)
        own->title = listed->title;
    if (own->federation[0] == '\0')
        memcpy(own->federation, federation, sizeof own->federation);
}

static bool fits_listed_name(cri_argument name, const cri_listed_player *listed)
{
    char own[CR_MAX_PARTICIPANT_TEXT_SIZE] = "";
    char theirs[CRI_MAX_LISTED_NAME] = "";
    cri_text own_key = cri_text_begin(own, sizeof own - 1);
    cri_text their_key = cri_text_begin(theirs, sizeof theirs - 1);

    cri_add_name_key(&own_key, name.text, (size_t)name.value);
    cri_add_name_key(&their_key, listed->name, strlen(listed->name));
    return cri_are_names_alike(own, theirs);
}

/* Fills `remark` if there is anything to say. */
static cr_status complete_participant(cr_competition *draft, const cri_listed_player *listed,
                                      cr_rating_list ratings, cr_error *remark, cr_error *error)
{
    const cr_participant facts = listed_facts(listed, ratings);
    cr_participant own = { .size = sizeof own };
    size_t player = 0;
    int64_t digits = 0;

    /* Whoever has left since the list was started, or has another FIDE id by now. */
    if (cri_find_player(draft, listed->participant, &player, NULL) != CR_OK ||
        cr_competition_participant(draft, listed->participant, &own, NULL) != CR_OK ||
        own.fide_id != listed->fide_id)
        return CR_OK;

    const cri_argument name = cri_name_of(draft, player);
    const bool lacks_name =
        cri_read_whole(name.text, (size_t)name.value, CRI_MAX_NUMBER, &digits) &&
        digits == own.fide_id;

    if (!listed->is_found) {
        CRI_FAIL(remark, MSG_NOT_ON_LIST, name, cri_number(own.fide_id));
        return CR_OK;
    }
    if (!lacks_name && !fits_listed_name(name, listed)) {
        CRI_FAIL(remark, MSG_LIST_HAS_OTHER_NAME, name, cri_number(own.fide_id),
                 cri_string(listed->name));
        return CR_OK;
    }
    if (own.rating != CR_UNRATED && own.rating != facts.rating)
        CRI_FAIL(remark, MSG_LIST_HAS_OTHER_RATING, name, cri_number(own.rating),
                 cri_number(facts.rating));
    fill_gaps(&own, &facts, listed->federation);

    cr_status status = cr_competition_update(draft, own.id, &own, error);
    if (status == CR_OK && lacks_name && listed->name[0] != '\0')
        status = cr_competition_set_participant_text(draft, own.id, CR_PARTICIPANT_NAME,
                                                     listed->name, strlen(listed->name), error);
    if (status != CR_OK && status != CR_ERR_NO_MEMORY)
        cri_error_prefix(error, MSG_FOR_PLAYER, CRI_ARGUMENTS(cri_string(listed->name)));
    return status;
}

static cr_status complete_all(cr_competition *draft, const cr_fide_list *list, cri_array *remarks,
                              cr_error *error)
{
    const cri_listed_player *wanted = list->wanted.items;
    cr_status status = CR_OK;

    for (size_t i = 0; i < list->wanted.count && status == CR_OK; i++) {
        cr_error remark = { .size = sizeof remark };

        status = complete_participant(draft, &wanted[i], list->ratings, &remark, error);
        if (status == CR_OK && remark.code != CR_OK &&
            !cri_array_append(remarks, &remark, 1, sizeof remark))
            status = cri_fail(error, MSG_NO_MEMORY);
    }
    return status;
}

cr_status cr_competition_fill_from_list(cr_competition *competition, cr_fide_list *list,
                                        cr_error *error)
{
    cr_competition *draft = NULL;
    cri_array remarks = { 0 };

    if (!competition)
        return cri_fail_argument(error, "competition");
    if (!list)
        return cri_fail_argument(error, "list");

    cr_status status = cri_end_fide_list(list, error);
    if (status == CR_OK)
        status = cr_competition_clone(competition, &draft, error);
    if (status == CR_OK)
        status = complete_all(draft, list, &remarks, error);
    cri_end_draft(competition, draft, status == CR_OK);
    if (status != CR_OK) {
        cri_array_free(&remarks);
        return status;
    }
    cri_array_free(&list->remarks);
    list->remarks = remarks;
    return CR_OK;
}

size_t cr_fide_list_remark_count(const cr_fide_list *list)
{
    return list ? list->remarks.count : 0;
}

cr_status cr_fide_list_remark(const cr_fide_list *list, size_t index, cr_error *remark,
                              cr_error *error)
{
    if (index >= cr_fide_list_remark_count(list))
        return cri_fail_argument(error, list ? "index" : "list");
    if (!remark)
        return cri_fail_argument(error, "remark");
    cri_error_copy(remark, (const cr_error *)list->remarks.items + index);
    return CR_OK;
}
