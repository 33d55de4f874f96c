/* Numbers in brackets are articles of C.07. */
#include "ranking.h"

#include <stdlib.h>

#include "../competition/competition.h"

typedef struct {
    cri_fraction key; /* higher is better */
    int32_t player;
    bool starts_group; /* it is not level with the one before; this belongs to the place */
} contender;

/* A player's part in the direct encounter of one group. */
typedef struct {
    int32_t group;     /* the latest that the player belonged to */
    int32_t meetings;  /* with the player in hand; 0 between uses */
    int64_t best_case; /* with a win against each member not met */
} encounter_state;

typedef struct {
    const cri_criteria *criteria;
    contender *contenders;
    encounter_state *states;
    int32_t group;
} ranker;

/* A lot follows the id, and so outlasts a late entry. With the id in it, no two are equal. */
static int64_t lot_of(const cri_criteria *criteria, int32_t player)
{
    const int32_t id = criteria->table->players[player].id;
    uint64_t state = criteria->lots_seed;

    state = cri_next_lot(&state) + (uint64_t)id;
    return (int64_t)(cri_next_lot(&state) >> 32) << 16 | id;
}

static cri_fraction key_of(const cri_criteria *criteria, int32_t criterion, int32_t player)
{
    if (criterion == criteria->column_count + CRI_BY_ARBITER) {
        const int32_t order = criteria->table->players[player].arbiter_order;

        return (cri_fraction){ -(int64_t)order, order != 0 };
    }
    if (criterion == criteria->column_count + CRI_BY_LOT)
        return (cri_fraction){ criteria->draws_lots ? lot_of(criteria, player) : 0, 1 };

    const cri_column *column = &criteria->columns[criterion];
    cri_fraction key = column->values[player];

    if (cri_tiebreak_prefers_lower(column->tiebreak))
        key.numerator = -key.numerator;
    return key;
}

/* Negative if `a` is the better. C.07 is silent on an undefined value; here it comes last. */
static int compare_keys(cri_fraction a, cri_fraction b)
{
    if (a.denominator == 0 || b.denominator == 0)
        return (a.denominator == 0) - (b.denominator == 0);

    const int64_t left = a.numerator * b.denominator;
    const int64_t right = b.numerator * a.denominator;

    return (left < right) - (left > right);
}

static int compare_contenders(const void *left, const void *right)
{
    const contender *a = left;
    const contender *b = right;
    const int order = compare_keys(a->key, b->key);

    return order != 0 ? order : a->player - b->player;
}

int32_t cri_deciding_criterion(const cri_criteria *criteria, int32_t player, int32_t other)
{
    int32_t criterion = 0;

    while (criterion < criteria->column_count + CRI_BY_NOTHING &&
           compare_keys(key_of(criteria, criterion, player), key_of(criteria, criterion, other)) ==
               0)
        criterion++;
    return criterion;
}

/* The size of the group that `rest` begins with. */
static size_t group_size(const contender *rest, size_t count)
{
    size_t size = 1;

    while (size < count && !rest[size].starts_group)
        size++;
    return size;
}

static void sort_group(contender *group, size_t size)
{
    group[0].starts_group = false;
    qsort(group, size, sizeof *group, compare_contenders);
    group[0].starts_group = true;
}

/* Returns whether the keys split the group. */
static bool split_by_keys(contender *group, size_t size)
{
    size_t same = 1;

    while (same < size && compare_keys(group[0].key, group[same].key) == 0)
        same++;
    if (same == size)
        return false;
    sort_group(group, size);
    for (size_t i = 1; i < size; i++)
        group[i].starts_group = compare_keys(group[i - 1].key, group[i].key) != 0;
    return true;
}

/* Direct encounter (6) */

bool cri_is_direct_encounter(const cri_column *column, const cri_table_round *round)
{
    return round->opponent != CRI_NO_OPPONENT && round->kind != CRI_ROUND_UNFINISHED &&
           (round->kind == CRI_ROUND_PLAYED || column->tiebreak->forfeits_are_games ||
            column->table->is_round_robin);
}

/* The state of the opponent, if the round is an encounter within the group. */
static encounter_state *member_met(const ranker *work, const cri_column *column,
                                   const cri_table_round *round)
{
    if (!cri_is_direct_encounter(column, round))
        return NULL;

    encounter_state *state = &work->states[round->opponent];

    return state->group == work->group ? state : NULL;
}

/*
 * Several games against one opponent count as their mean (6.1.2). Points are multiplied by a
 * number that every count up to 22 divides, and so does any even count up to 44.
 */
static const int64_t mean_scale = INT64_C(2) * 232792560;

/* Sets a member's sum and best case. Returns whether the member met all the others. */
static bool sum_encounters(const ranker *work, const cri_column *column, contender *member,
                           size_t size)
{
    const cri_table_round *rounds = cri_rounds_of(column->table, member->player);
    const cri_table_round *end = rounds + column->table->round_count;
    int64_t not_met = (int64_t)size - 1;
    int64_t sum = 0;

    for (const cri_table_round *round = rounds; round < end; round++) {
        encounter_state *opponent = member_met(work, column, round);

        if (opponent) {
            not_met -= opponent->meetings == 0;
            opponent->meetings++;
        }
    }
    for (const cri_table_round *round = rounds; round < end; round++) {
        const encounter_state *opponent = member_met(work, column, round);

        if (opponent)
            sum += round->points * (mean_scale / opponent->meetings);
    }
    for (const cri_table_round *round = rounds; round < end; round++)
        if (round->opponent != CRI_NO_OPPONENT)
            work->states[round->opponent].meetings = 0;
    member->key = (cri_fraction){ sum, 1 };
    work->states[member->player].best_case = sum + not_met * column->table->win_points * mean_scale;
    return not_met == 0;
}

static bool leads_in_any_case(const ranker *work, const contender *rest, size_t count)
{
    for (size_t i = 1; i < count; i++)
        if (work->states[rest[i].player].best_case >= rest[0].key.numerator)
            return false;
    return true;
}

/* Returns whether it split the group. */
static bool split_by_encounters(ranker *work, const cri_column *column, contender *group,
                                size_t size)
{
    bool all_met = true;
    size_t placed = 0;

    work->group++;
    for (size_t i = 0; i < size; i++)
        work->states[group[i].player].group = work->group;
    for (size_t i = 0; i < size; i++)
        all_met &= sum_encounters(work, column, &group[i], size);
    if (all_met)
        return split_by_keys(group, size);

    /* 6.3: only those are placed whom the missing games could not dislodge. */
    sort_group(group, size);
    while (placed + 1 < size && leads_in_any_case(work, group + placed, size - placed)) {
        placed++;
        group[placed].starts_group = true;
    }
    return placed > 0;
}

/* Starts again within each part that is still level (6.2), then notes each member's place. */
static void apply_direct_encounter(ranker *work, const cri_column *column, contender *group,
                                   size_t size)
{
    for (size_t at = 0; at < size;) {
        const size_t part = group_size(group + at, size - at);

        if (part == 1 || !split_by_encounters(work, column, group + at, part))
            at += part;
    }
    if (group_size(group, size) == size)
        return;
    for (size_t i = 0, place = 0; i < size; i++) {
        place = group[i].starts_group ? i + 1 : place;
        column->values[group[i].player].numerator = (int64_t)place;
    }
}

static void apply_criterion(ranker *work, int32_t criterion, contender *group, size_t size)
{
    const cri_criteria *criteria = work->criteria;

    if (criterion < criteria->column_count &&
        criteria->columns[criterion].tiebreak->kind == CRI_TIEBREAK_DE) {
        apply_direct_encounter(work, &criteria->columns[criterion], group, size);
        return;
    }
    for (size_t i = 0; i < size; i++)
        group[i].key = key_of(criteria, criterion, group[i].player);
    split_by_keys(group, size);
}

static void rank_contenders(ranker *work, size_t count, cri_place *places)
{
    contender *all = work->contenders;

    all[0].starts_group = true;
    for (int32_t i = 0; i < work->criteria->column_count + CRI_BY_NOTHING; i++) {
        for (size_t at = 0, size = 0; at < count; at += size) {
            size = group_size(all + at, count - at);
            if (size > 1)
                apply_criterion(work, i, all + at, size);
        }
    }
    for (size_t at = 0, size = 0; at < count; at += size) {
        size = group_size(all + at, count - at);
        /* Those who share a place stand in start order. */
        for (size_t i = at; i < at + size; i++)
            all[i].key = (cri_fraction){ 0, 1 };
        sort_group(all + at, size);
        for (size_t i = at; i < at + size; i++)
            places[i] = (cri_place){ all[i].player, (int32_t)at + 1 };
    }
}

bool cri_rank_players(const cri_criteria *criteria, cri_place *places)
{
    const cri_crosstable *table = criteria->table;
    ranker work = {
        .criteria = criteria,
        .contenders = calloc((size_t)table->player_count + 1, sizeof *work.contenders),
        .states = calloc((size_t)table->player_count + 1, sizeof *work.states),
    };
    const bool has_memory = work.contenders && work.states;
    size_t count = 0;

    if (has_memory) {
        for (int32_t player = 0; player < table->player_count; player++)
            if (!table->players[player].is_struck_out)
                work.contenders[count++].player = player;
        rank_contenders(&work, count, places);
        for (int32_t player = 0; player < table->player_count; player++)
            if (table->players[player].is_struck_out)
                places[count++] = (cri_place){ player, 0 };
    }
    free(work.contenders);
    free(work.states);
    return has_memory;
}
