/* The handle, and the storage that its parts share. */
#include <stdlib.h>

#include "../base/utf8.h"
#include "edit.h"

cr_competition *cri_competition_make(void)
{
    cr_competition *made = calloc(1, sizeof *made);

    for (cr_setting setting = 0; made && setting < CRI_SETTING_COUNT; setting++)
        made->settings[setting] = cri_default_setting(setting);
    return made;
}

cr_status cr_competition_new(cr_system system, int32_t rounds, cr_competition **competition,
                             cr_error *error)
{
    if (!cr_system_name(system))
        return cri_fail_argument(error, "system");
    if (!competition)
        return cri_fail_argument(error, "competition");

    cr_competition *made = cri_competition_make();
    if (!made)
        return cri_fail(error, MSG_NO_MEMORY);
    made->settings[CR_SETTING_SYSTEM] = system;

    const cr_status status =
        cri_is_berger(system) ? CR_OK : cr_competition_set(made, CR_SETTING_ROUNDS, rounds, error);
    if (status != CR_OK) {
        cr_competition_free(made);
        return status;
    }
    *competition = made;
    return CR_OK;
}

static bool clone_rounds(cr_competition *copy, const cr_competition *source)
{
    for (int32_t round = 1; round <= (int32_t)source->rounds.count; round++) {
        const cri_round *original = cri_round_at(source, round);
        const cri_round empty = { .date = original->date };

        if (!cri_array_append(&copy->rounds, &empty, 1, sizeof empty) ||
            !cri_array_clone(&cri_edit_round(copy, round)->boards, &original->boards,
                             sizeof(cri_pair)))
            return false;
    }
    return true;
}

static bool clone_arrays(cr_competition *copy, const cr_competition *source)
{
    return cri_array_clone(&copy->participants, &source->participants, sizeof(cri_participant)) &&
           cri_array_clone(&copy->cells, &source->cells, sizeof(cri_round_cell)) &&
           cri_array_reserve(&copy->cells, 0, sizeof(cri_round_cell)) &&
           cri_array_clone(&copy->players_by_id, &source->players_by_id, sizeof(uint16_t)) &&
           cri_array_clone(&copy->forbidden, &source->forbidden, sizeof(cri_forbidden)) &&
           cri_array_clone(&copy->forbidden_members, &source->forbidden_members,
                           sizeof(uint16_t)) &&
           cri_array_clone(&copy->awards, &source->awards, sizeof(cri_award)) &&
           cri_array_clone(&copy->pool, &source->pool, 1) &&
           cri_array_clone(&copy->other_records, &source->other_records, 1) &&
           cri_array_clone(&copy->remarks, &source->remarks, sizeof(cr_error)) &&
           clone_rounds(copy, source);
}

cr_status cr_competition_clone(const cr_competition *competition, cr_competition **clone,
                               cr_error *error)
{
    if (!competition)
        return cri_fail_argument(error, "competition");
    if (!clone)
        return cri_fail_argument(error, "clone");

    cr_competition *made = cri_competition_make();
    if (!made || !clone_arrays(made, competition)) {
        cr_competition_free(made);
        return cri_fail(error, MSG_NO_MEMORY);
    }
    memcpy(made->settings, competition->settings, sizeof made->settings);
    memcpy(made->details, competition->details, sizeof made->details);
    made->paired = competition->paired;
    made->baku_group = competition->baku_group;
    made->has_teams = competition->has_teams;
    made->has_ranks = competition->has_ranks;
    *clone = made;
    return CR_OK;
}

void cr_competition_free(cr_competition *competition)
{
    if (!competition)
        return;
    for (int32_t round = 1; round <= (int32_t)competition->rounds.count; round++)
        cri_array_free(&cri_edit_round(competition, round)->boards);
    cri_array_free(&competition->participants);
    cri_array_free(&competition->rounds);
    cri_array_free(&competition->cells);
    cri_array_free(&competition->players_by_id);
    cri_array_free(&competition->forbidden);
    cri_array_free(&competition->forbidden_members);
    cri_array_free(&competition->awards);
    cri_array_free(&competition->pool);
    cri_array_free(&competition->other_records);
    cri_array_free(&competition->remarks);
    free(competition);
}

bool cri_resize_rounds(cr_competition *competition, int32_t count)
{
    const size_t players = cri_player_count(competition);
    const size_t old_width = competition->rounds.count;
    const size_t width = (size_t)count;
    cri_array cells = { 0 };

    if (width == old_width)
        return true;
    /* With a spare row, so that an entry that adds rounds cannot fail afterwards. */
    if (!cri_array_grow_to(&competition->rounds, width, sizeof(cri_round)) ||
        !cri_array_grow_to(&cells, (players + 1) * width + 1, sizeof(cri_round_cell)))
        return false;

    cri_round_cell *cell = cells.items;
    for (size_t player = 0; player < players; player++)
        for (size_t i = 0; i < width; i++)
            *cell++ = i < old_width ? cri_cells_of(competition, player)[i] : cri_empty_cell();
    cells.count = players * width;
    cri_array_free(&competition->cells);
    competition->cells = cells;

    for (int32_t round = count + 1; round <= (int32_t)old_width; round++)
        cri_array_free(&cri_edit_round(competition, round)->boards);
    for (int32_t round = (int32_t)old_width + 1; round <= count; round++)
        *cri_edit_round(competition, round) = (cri_round){ 0 };
    competition->rounds.count = width;

    for (size_t player = 0; player < players; player++)
        cri_mark_withdrawal(competition, player);
    return true;
}

bool cri_pool_text(cr_competition *competition, const char *text, size_t length, cri_pooled *pooled)
{
    const size_t offset = competition->pool.count;

    if (length == pooled->length &&
        (length == 0 || memcmp(cri_pooled_text(competition, *pooled), text, length) == 0))
        return true;
    if (length > UINT32_MAX - offset ||
        (length > 0 && !cri_array_append(&competition->pool, text, length, 1)))
        return false;
    *pooled = (cri_pooled){ (uint32_t)offset, (uint32_t)length };
    return true;
}

bool cri_is_plain_text(const char *text, size_t length, bool has_lines)
{
    uint32_t character = 0;

    for (size_t at = 0, size = 0; at < length; at += size) {
        size = cri_utf8_decode(text + at, length - at, &character);
        if (size == 0 || (character >= 0x7F && character < 0xA0))
            return false;
        if (character < ' ' && !(has_lines && character == '\n'))
            return false;
    }
    return true;
}

void cri_trim_spaces(const char **text, size_t *length)
{
    while (*length > 0 && (*text)[*length - 1] == ' ')
        --*length;
    while (*length > 0 && **text == ' ') {
        ++*text;
        --*length;
    }
}

cr_status cri_find_player(const cr_competition *competition, int32_t id, size_t *player,
                          cr_error *error)
{
    if (!competition)
        return cri_fail_argument(error, "competition");

    const uint16_t *players = competition->players_by_id.items;
    if (id < 1 || (size_t)id > competition->players_by_id.count || players[id - 1] == CRI_NOBODY)
        return CRI_FAIL(error, MSG_NO_SUCH_PARTICIPANT, cri_number(id));
    *player = players[id - 1];
    return CR_OK;
}

cr_status cri_check_round(const cr_competition *competition, int32_t round, cr_error *error)
{
    if (!competition)
        return cri_fail_argument(error, "competition");
    if (round < 1 || round > (int32_t)competition->rounds.count)
        return CRI_FAIL(error, MSG_ROUND_NOT_PLANNED, cri_number(round),
                        cri_number((int64_t)competition->rounds.count));
    return CR_OK;
}

/* SplitMix64 (Steele, Lea and Flood, 2014). */
uint64_t cri_next_lot(uint64_t *state)
{
    *state += UINT64_C(0x9E3779B97F4A7C15);

    uint64_t mixed = *state;
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return mixed ^ mixed >> 31;
}
