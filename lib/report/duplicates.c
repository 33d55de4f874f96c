/* Games that a tournament was given more than once. */
#include <stdlib.h>

#include "../base/error.h"
#include "rater.h"

typedef struct {
    int64_t fingerprint;
    int32_t white;
    int32_t black;
    int32_t date;
    size_t game;
} game_copy;

static int compare_originals(const game_copy *a, const game_copy *b)
{
    if (a->fingerprint != b->fingerprint)
        return cri_order(a->fingerprint, b->fingerprint);
    if (a->white != b->white)
        return cri_order(a->white, b->white);
    if (a->black != b->black)
        return cri_order(a->black, b->black);
    return cri_order(a->date, b->date);
}

static int compare_copies(const void *left, const void *right)
{
    const game_copy *a = left;
    const game_copy *b = right;
    const int order = compare_originals(a, b);

    return order != 0 ? order : cri_order((int64_t)a->game, (int64_t)b->game);
}

static bool have_same_result(const cri_tournament_game *a, const cri_tournament_game *b)
{
    return a->sides[CR_WHITE].score == b->sides[CR_WHITE].score &&
           a->sides[CR_BLACK].score == b->sides[CR_BLACK].score;
}

cr_status cri_find_duplicates(const cri_rater *work)
{
    cri_report_game *results = work->report->games;
    game_copy *copies = calloc(work->report->game_count + 1, sizeof *copies);
    size_t count = 0;

    if (!copies)
        return cri_fail(work->error, MSG_NO_MEMORY);
    for (size_t i = 0; i < work->report->game_count; i++) {
        const cri_tournament_game *game = &work->games[i];

        results[i].exclusion = game->exclusion;
        if (game->fingerprint != 0 && !game->exclusion && !(game->flags & CR_PAIRING_UNFINISHED))
            copies[count++] = (game_copy){ game->fingerprint, results[i].entry.white,
                                           results[i].entry.black, game->date, i };
    }
    qsort(copies, count, sizeof *copies, compare_copies);
    for (size_t i = 1, first = 0; i < count; i++) {
        if (compare_originals(&copies[first], &copies[i]) != 0) {
            first = i;
            continue;
        }
        results[copies[i].game].exclusion = CR_EXCLUDED_DUPLICATE;
        if (!have_same_result(&work->games[copies[first].game], &work->games[copies[i].game]))
            results[copies[first].game].exclusion = CR_EXCLUDED_RESULT_CONTRADICTED;
    }
    free(copies);
    return CR_OK;
}
