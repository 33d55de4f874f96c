/* Who is who in a tournament: by FIDE id, else by name. */
#include <stdlib.h>

#include "../base/error.h"
#include "../text/names.h"
#include "tournament.h"

typedef struct {
    int64_t id;
    const char *key;
    uint64_t words;
    size_t label;
} mention;

static int compare_names(const void *left, const void *right)
{
    const mention *a = left;
    const mention *b = right;

    if (a->words != b->words)
        return a->words < b->words ? -1 : 1;
    return strcmp(a->key, b->key);
}

static int compare_identities(const void *left, const void *right)
{
    const mention *a = left;
    const mention *b = right;

    if (a->id != b->id)
        return a->id < b->id ? -1 : 1;
    return a->id != 0 ? 0 : compare_names(a, b);
}

/* A table may say "First Last" where the games say "Last, First", if they say it in one way. */
static void adopt_word_order(mention *same_words, size_t count, size_t game_labels)
{
    const char *in_games = NULL;

    for (size_t i = 0; i < count; i++) {
        if (same_words[i].label >= game_labels)
            continue;
        if (in_games && strcmp(in_games, same_words[i].key) != 0)
            return;
        in_games = same_words[i].key;
    }
    for (size_t i = 0; i < count && in_games; i++)
        same_words[i].key = in_games;
}

/* Gives a name's id to the mentions of it that have none. False if it could be either of two. */
static bool share_id(mention *same_name, size_t count)
{
    int64_t id = 0;
    bool has_several = false;

    for (size_t i = 0; i < count; i++) {
        has_several |= id != 0 && same_name[i].id != 0 && same_name[i].id != id;
        id = id != 0 ? id : same_name[i].id;
    }
    for (size_t i = 0; i < count && *same_name->key; i++) {
        if (same_name[i].id == 0 && has_several)
            return false;
        if (same_name[i].id == 0)
            same_name[i].id = id;
    }
    return true;
}

static cr_status match_names(const cr_tournament *tournament, mention *mentions, size_t count,
                             cr_error *error)
{
    qsort(mentions, count, sizeof *mentions, compare_names);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && mentions[end].words == mentions[first].words)
            end++;
        adopt_word_order(mentions + first, end - first, 2 * tournament->games.count);
    }
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_names(&mentions[end], &mentions[first]) == 0)
            end++;
        if (!share_id(mentions + first, end - first)) {
            const size_t name = cri_label_at(tournament, mentions[first].label)->name;

            return CRI_FAIL(error, MSG_NAMESAKES,
                            cri_string(cri_tournament_string(tournament, name)));
        }
    }
    return CR_OK;
}

cr_status cri_match_players(const cr_tournament *tournament, int32_t *owners, size_t *player_count,
                            cr_error *error)
{
    const size_t count = cri_label_count(tournament);
    mention *mentions = calloc(count + 1, sizeof *mentions);
    int32_t owner = CRI_NOBODY;

    if (!mentions)
        return cri_fail(error, MSG_NO_MEMORY);
    for (size_t i = 0; i < count; i++) {
        const cri_player_label *label = cri_label_at(tournament, i);
        const char *key = cri_tournament_string(tournament, label->key);

        mentions[i] = (mention){ label->id, key, cri_hash_name_words(key), i };
    }

    const cr_status status = match_names(tournament, mentions, count, error);
    /* Those with neither id nor name come first, and stay nobody. */
    const mention *previous = &(const mention){ .key = "" };

    qsort(mentions, count, sizeof *mentions, compare_identities);
    for (size_t i = 0; i < count; previous = &mentions[i++]) {
        owner += compare_identities(previous, &mentions[i]) != 0;
        owners[mentions[i].label] = owner;
    }
    *player_count = (size_t)owner + 1;
    free(mentions);
    return status;
}
