#include "tour.h"

#include <stdio.h>

const leg legs[] = {
    { "board", walk_board },     { "mating", walk_mating },
    { "ratings", walk_ratings }, { "tournament", walk_tournament },
    { "game", walk_game },       { "arbiter", walk_arbiter },
    { "pgn", walk_pgn },         { "competition", walk_competition },
    { "pairing", walk_pairing }, { "standings", walk_standings },
    { "trf", walk_trf },
};

static uint64_t mixed(uint64_t value)
{
    value = (value + 1) * 0x9E3779B97F4A7C15U;
    return value ^ value >> 29;
}

void note(tour *t, uint64_t value)
{
    t->digest = mixed(t->digest ^ value);
}

void note_bytes(tour *t, const void *bytes, size_t count)
{
    for (size_t i = 0; i < count && !t->failure[0]; i++)
        note(t, ((const uint8_t *)bytes)[i]);
}

void note_name(tour *t, const char *name)
{
    note_bytes(t, name, name ? strlen(name) : 0);
}

/* The two halves of a 64-bit field may lie in either order, so each pair of words is summed. */
void note_words(tour *t, const void *words, size_t size)
{
    for (size_t at = 0; at < size && !t->failure[0]; at += 8) {
        uint32_t pair[2] = { 0 };

        memcpy(pair, (const char *)words + at, size - at < 8 ? size - at : 8);
        note(t, mixed(pair[0]) + mixed(pair[1]));
    }
}

void note_moves(tour *t)
{
    for (size_t i = 0; i < t->count && !t->failure[0]; i++)
        note(t, t->moves[i]);
}

static void fail(tour *t, const char *call, const char *what, const char *detail)
{
    if (!t->failure[0])
        snprintf(t->failure, sizeof t->failure, "%s %s: %s", call, what, detail);
}

void expect(tour *t, cr_status got, cr_status want, const char *call)
{
    if (got != want)
        fail(t, call, cr_status_name(got), got == CR_OK ? "it should fail" : t->error.message);
}

uint64_t state_of(tour *t, const handles *all)
{
    const uint64_t digest = t->digest;
    const size_t count = t->count;

    t->digest = 0;
    look_at_board(t, all);
    look_at_ratings(t, all);
    look_at_game(t, all);
    look_at_pgn(t, all);
    look_at_competition(t, all);

    const uint64_t state = t->digest;
    t->digest = digest;
    t->count = count;
    return state;
}

static uint64_t whole_state(tour *t)
{
    const uint64_t own = state_of(t, &t->own);

    return mixed(own) ^ state_of(t, &t->copy);
}

bool must_retry(tour *t, cr_status got, cr_status want, const char *call)
{
    t->in_step = false;
    if (got == CR_ERR_NO_MEMORY) {
        if (t->error.code != got || strcmp(t->error.message, "out of memory") != 0)
            fail(t, call, "ran out of memory, but said", t->error.message);
        if (whole_state(t) != t->state)
            fail(t, call, "ran out of memory", "it changed a handle");
        t->error = (cr_error){ 0 };
        t->retries++;
        return !t->failure[0];
    }
    expect(t, got, want, call);
    if (got != CR_OK)
        LOOK_AT_TEXT(cr_error_message, &t->error, CR_LANGUAGE_RUSSIAN);
    t->state = whole_state(t);
    note(t, t->state);
    return false;
}

void free_handles(handles *all)
{
    cr_position_free(all->position);
    cr_solver_free(all->solver);
    cr_solver_free(all->lent);
    cr_time_control_free(all->control);
    cr_rules_free(all->rules);
    cr_game_free(all->game);
    cr_rating_sheet_free(all->sheet);
    cr_tournament_free(all->tournament);
    cr_report_free(all->report);
    cr_pgn_reader_free(all->reader);
    cr_pgn_record_free(all->record);
    cr_pgn_tree_free(all->tree);
    cr_competition_free(all->competition);
    cr_proposal_free(all->proposal);
    cr_judgement_free(all->judgement);
    cr_standings_free(all->standings);
    *all = (handles){ 0 };
}

void drop_copies(tour *t)
{
    free_handles(&t->copy);
    t->state = whole_state(t);
}

void walk(tour *t, const leg *part)
{
    t->state = whole_state(t);
    part->walk(t);
    drop_copies(t);
}

void take_tour(tour *t)
{
    for (int i = 0; i < LEG_COUNT; i++) {
        walk(t, &legs[i]);
        free_handles(&t->own);
    }
}
