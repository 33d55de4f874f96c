/*
 * Whom the start numbers in our comments mean. Another program may renumber the players and leave
 * the comments as they were, so the "who" lines are matched with the records 001.
 */
#include <stdlib.h>

#include "../text/words.h"
#include "reader.h"

static cri_trf_identity identity_of(const cr_competition *competition, size_t player)
{
    const cri_participant *participant = cri_participant_at(competition, player);
    const cri_pooled name = participant->texts[CR_PARTICIPANT_NAME];

    return (cri_trf_identity){
        .name = cri_hash_text(cri_pooled_text(competition, name), name.length),
        .fide_id = participant->fide_id,
        .birth_date = participant->birth_date,
        .rating = participant->rating,
        .number = participant->number,
        .is_record = true,
    };
}

static int compare_facts(const cri_trf_identity *a, const cri_trf_identity *b)
{
    if (a->name != b->name)
        return a->name < b->name ? -1 : 1;
    if (a->fide_id != b->fide_id)
        return a->fide_id < b->fide_id ? -1 : 1;
    if (a->birth_date != b->birth_date)
        return a->birth_date < b->birth_date ? -1 : 1;
    return a->rating - b->rating;
}

static int compare_identities(const void *left, const void *right)
{
    const cri_trf_identity *a = left;
    const cri_trf_identity *b = right;
    const int by_facts = compare_facts(a, b);

    return by_facts != 0 ? by_facts : a->is_record - b->is_record;
}

static void give_number(cri_trf_reader *reader, uint16_t own_number, uint16_t number)
{
    uint16_t *players = reader->player_of_own_number.items;

    players[own_number] = (uint16_t)cri_trf_player_of(reader, number);
}

/* Follows the namesakes whose facts are theirs alone. Returns whether any has a new number. */
static bool follow_facts(cri_trf_reader *reader, const cri_trf_identity *same_name, size_t count)
{
    bool has_moved = false;

    for (size_t at = 0, end = 0; at < count; at = end) {
        while (end < count && compare_facts(&same_name[at], &same_name[end]) == 0)
            end++;
        if (end - at != 2 || same_name[at].is_record || !same_name[at + 1].is_record)
            continue;
        give_number(reader, same_name[at].number, same_name[at + 1].number);
        has_moved |= same_name[at].number != same_name[at + 1].number;
    }
    return has_moved;
}

static bool has_same_numbers(const cri_trf_reader *reader, const cri_trf_identity *same_name,
                             size_t count)
{
    size_t listed = 0;

    for (size_t i = 0; i < count; i++) {
        const size_t player = cri_trf_player_of(reader, same_name[i].number);

        if (player == CRI_NOBODY ||
            identity_of(reader->competition, player).name != same_name->name)
            return false;
        listed += !same_name[i].is_record;
    }
    return 2 * listed == count;
}

static void follow_name(cri_trf_reader *reader, const cri_trf_identity *same_name, size_t count)
{
    if (count == 2 && same_name[0].is_record != same_name[1].is_record) {
        const cri_trf_identity *listed = &same_name[same_name[0].is_record];
        const cri_trf_identity *record = &same_name[same_name[1].is_record];

        if (listed->fide_id == record->fide_id || listed->fide_id == 0 || record->fide_id == 0)
            give_number(reader, listed->number, record->number);
        return;
    }
    if (follow_facts(reader, same_name, count) || !has_same_numbers(reader, same_name, count))
        return;
    for (size_t i = 0; i < count; i++)
        if (!same_name[i].is_record)
            give_number(reader, same_name[i].number, same_name[i].number);
}

static bool follow_everybody(cri_trf_reader *reader)
{
    const size_t players = cri_player_count(reader->competition);
    const size_t listed = reader->roster.count;
    const size_t count = listed + players;
    cri_trf_identity *all = malloc(count * sizeof *all);

    if (!all)
        return false;
    memcpy(all, reader->roster.items, listed * sizeof *all);
    for (size_t player = 0; player < players; player++)
        all[listed + player] = identity_of(reader->competition, player);
    qsort(all, count, sizeof *all, compare_identities);
    for (size_t at = 0, end = 0; at < count; at = end) {
        while (end < count && all[end].name == all[at].name)
            end++;
        follow_name(reader, all + at, end - at);
    }
    free(all);
    return true;
}

/* The usual case, which needs no sorting. */
static bool is_as_listed(const cri_trf_reader *reader)
{
    const cri_trf_identity *listed = reader->roster.items;

    if (reader->roster.count != cri_player_count(reader->competition))
        return false;
    for (size_t player = 0; player < reader->roster.count; player++) {
        const cri_trf_identity record = identity_of(reader->competition, player);

        if (record.number != listed[player].number || compare_facts(&record, &listed[player]) != 0)
            return false;
    }
    return true;
}

cr_status cri_trf_match_roster(cri_trf_reader *reader)
{
    const cri_trf_identity *listed = reader->roster.items;
    uint16_t *players = reader->player_of_own_number.items;

    if (reader->roster.count == 0)
        return CR_OK;

    const bool is_unchanged = is_as_listed(reader);
    for (size_t i = 0; i < reader->roster.count; i++)
        players[listed[i].number] = is_unchanged ? (uint16_t)i : CRI_NOBODY;
    if (!is_unchanged && !follow_everybody(reader))
        return cri_trf_no_memory(reader);
    reader->has_new_ranking = reader->roster.count != cri_player_count(reader->competition);
    for (size_t i = 0; i < reader->roster.count; i++)
        reader->has_new_ranking |= players[listed[i].number] != i;
    return CR_OK;
}

size_t cri_trf_player_meant(const cri_trf_reader *reader, int64_t number)
{
    const uint16_t *players = reader->player_of_own_number.items;

    if (reader->roster.count == 0)
        return cri_trf_player_of(reader, number);
    return (uint64_t)number < reader->player_of_own_number.count ? players[number] : CRI_NOBODY;
}
