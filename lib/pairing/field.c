/* Reads each player's state from the results, whatever they are: a history is a fact. */
#include "field.h"

#include "matching/bits.h"
#include "matching/block.h"

/* What the event's points make of a round that was not played. */
typedef struct {
    int32_t round;
    int32_t win;
    int32_t loss;
    bool is_last_round;
    bool is_accelerated;
} round_terms;

static bool is_on_board(const cri_round_cell *cell)
{
    return cell->opponent != CRI_NOBODY || cell->outcome == CR_OUTCOME_ALLOCATED_BYE;
}

bool cri_takes_part(const cr_competition *competition, size_t player, int32_t round)
{
    const cri_round_cell *cell = &cri_cells_of(competition, player)[round - 1];

    return round <= competition->paired ? is_on_board(cell) : cell->outcome == CR_OUTCOME_NONE;
}

/* 1.7: the first line that fits. */
static void set_preference(cri_contender *player, cr_color last)
{
    const int difference = player->color_difference;
    const cr_color played_less = difference > 0 ? CR_BLACK : CR_WHITE;
    const cr_color other_than_last = last == CR_WHITE ? CR_BLACK : CR_WHITE;

    if (player->games == 0) {
        player->preference = CR_PREFERENCE_NONE;
        player->wanted = CR_NO_COLOR;
    } else if (abs(difference) >= 2) {
        player->preference = CR_PREFERENCE_ABSOLUTE;
        player->wanted = (int8_t)played_less;
    } else if (player->repeated != CR_NO_COLOR) {
        player->preference = CR_PREFERENCE_ABSOLUTE;
        player->wanted = (int8_t)other_than_last;
    } else if (difference != 0) {
        player->preference = CR_PREFERENCE_STRONG;
        player->wanted = (int8_t)played_less;
    } else {
        player->preference = CR_PREFERENCE_MILD;
        player->wanted = (int8_t)other_than_last;
    }
}

/* Reads all but the floats and virtual points. Returns whether the player was ever on a board. */
static bool read_history(const cr_competition *competition, const round_terms *terms,
                         cri_contender *player)
{
    const cri_round_cell *cells = cri_cells_of(competition, player->player);
    int32_t score = cri_participant_at(competition, player->player)->bonus;
    cr_color last = CR_NO_COLOR;
    cr_color before_last = CR_NO_COLOR;
    int games = 0;
    int blacks = 0;
    bool was_paired = false;

    for (const cri_round_cell *cell = cells; cell < cells + terms->round - 1; cell++) {
        score += cell->points;
        if (cri_is_played(cell->outcome)) {
            before_last = last;
            last = (cr_color)cell->color;
            blacks += last == CR_BLACK;
            games++;
            continue;
        }
        was_paired |= is_on_board(cell);
        /* C.04.1 4. */
        player->is_barred |=
            cell->outcome == CR_OUTCOME_ALLOCATED_BYE || cell->points >= terms->win;
    }
    player->score = score;
    player->games = (uint8_t)games;
    player->color_difference = (int16_t)(games - 2 * blacks);
    player->repeated = (int8_t)(last == before_last ? last : CR_NO_COLOR);
    set_preference(player, last);
    return was_paired || games > 0;
}

static int32_t virtual_points(const cr_competition *competition, const round_terms *terms,
                              size_t player, int32_t round)
{
    return terms->is_accelerated ? cri_virtual_points(competition, player, round) : 0;
}

/* The score on which a player was paired `back` rounds ago, from their points now. */
static int32_t earlier_score(const cr_competition *competition, const round_terms *terms,
                             const cri_contender *player, int back)
{
    const cri_round_cell *cells = cri_cells_of(competition, player->player);
    int32_t score = player->score;

    for (int round = terms->round - back; round < terms->round; round++)
        score -= cells[round - 1].points;
    return score + virtual_points(competition, terms, player->player, terms->round - back);
}

/* 1.4.2 to 1.4.4: CRI_DOWN_LAST, CRI_UP_LAST or 0. */
static int float_of(const cr_competition *competition, const round_terms *terms,
                    const cri_contender *everybody, size_t player, int back)
{
    if (back >= terms->round)
        return 0;

    const cri_round_cell *cell = &cri_cells_of(competition, player)[terms->round - back - 1];

    if (!cri_is_played(cell->outcome)) {
        const bool is_down =
            cell->outcome == CR_OUTCOME_ALLOCATED_BYE || cell->points > terms->loss;

        return is_down ? CRI_DOWN_LAST : 0;
    }

    const int32_t own = earlier_score(competition, terms, &everybody[player], back);
    const int32_t other = earlier_score(competition, terms, &everybody[cell->opponent], back);

    return (own > other ? CRI_DOWN_LAST : 0) | (own < other ? CRI_UP_LAST : 0);
}

/* Fills `everybody`, by the competition's order. */
static void read_everybody(const cr_competition *competition, const round_terms *terms,
                           cri_contender *everybody)
{
    const size_t count = cri_player_count(competition);
    bool is_odd = false;

    for (size_t player = 0; player < count; player++) {
        everybody[player] = (cri_contender){ .player = (uint16_t)player };

        const bool was_paired = read_history(competition, terms, &everybody[player]);

        /* Whoever has never been paired has no number yet for 5.2.5. */
        if (was_paired || cri_takes_part(competition, player, terms->round))
            is_odd = !is_odd;
        everybody[player].has_odd_number = is_odd;
    }
    for (size_t player = 0; player < count; player++) {
        const int last = float_of(competition, terms, everybody, player, 1);
        const int earlier = float_of(competition, terms, everybody, player, 2);

        everybody[player].floats = (uint8_t)(last + earlier * CRI_DOWN_EARLIER);
    }
    for (size_t player = 0; player < count; player++) {
        cri_contender *contender = &everybody[player];

        contender->score += virtual_points(competition, terms, player, terms->round);
        /* 1.8: more than half of the most that anybody could have. */
        contender->is_topscorer =
            terms->is_last_round && 2 * contender->score > (terms->round - 1) * terms->win;
    }
}

static int compare_ranks(const void *first, const void *second)
{
    const cri_contender *one = first;
    const cri_contender *other = second;

    if (one->score != other->score)
        return one->score > other->score ? -1 : 1;
    return one->player - other->player;
}

static void lay_out_field(cri_field *field, cri_block *block)
{
    const cr_competition *competition = field->competition;
    const size_t players = cri_player_count(competition);

    field->players = CRI_BLOCK_TAKE(block, cri_contender, players);
    field->ranks = CRI_BLOCK_TAKE(block, int, players);
    field->members.starts = CRI_BLOCK_TAKE(block, int, competition->forbidden.count + 1);
    field->members.items = CRI_BLOCK_TAKE(block, int, competition->forbidden_members.count);
    field->groups.starts = CRI_BLOCK_TAKE(block, int, players + 2);
    field->groups.items = CRI_BLOCK_TAKE(block, int, competition->forbidden_members.count);
}

static bool allocate_field(cri_field *field, const cr_competition *competition, int32_t round)
{
    cri_block block = { 0 };

    *field = (cri_field){
        .competition = competition,
        .past_rounds = round - 1,
        .initial_color = cri_setting(competition, CR_SETTING_INITIAL_COLOR),
    };
    lay_out_field(field, &block);
    if (!cri_block_allocate(&block))
        return false;
    lay_out_field(field, &block);
    field->memory = block.memory;
    return true;
}

static void list_members(cri_field *field)
{
    const cr_competition *competition = field->competition;
    const cri_forbidden *groups = competition->forbidden.items;
    const uint16_t *players = competition->forbidden_members.items;
    const int32_t round = field->past_rounds + 1;
    int *starts = field->members.starts;

    starts[0] = 0;
    for (size_t index = 0; index < competition->forbidden.count; index++) {
        const cri_forbidden *group = &groups[index];
        int end = starts[field->group_count];

        if (round < group->first_round || round > group->last_round)
            continue;
        for (size_t member = group->start; member < group->start + group->count; member++) {
            if (field->ranks[players[member]] != CRI_NONE)
                field->members.items[end++] = field->ranks[players[member]];
        }
        if (end - starts[field->group_count] >= 2)
            starts[++field->group_count] = end;
    }
}

/* Turns the lists of members inside out, by counting. */
static void list_groups(cri_field *field)
{
    const cri_number_lists *members = &field->members;
    int *starts = field->groups.starts;

    memset(starts, 0, ((size_t)field->count + 2) * sizeof *starts);
    for (int item = 0; item < members->starts[field->group_count]; item++)
        starts[members->items[item] + 2]++;
    for (int rank = 0; rank < field->count; rank++)
        starts[rank + 2] += starts[rank + 1];
    for (int group = 0; group < field->group_count; group++) {
        for (int item = members->starts[group]; item < members->starts[group + 1]; item++)
            field->groups.items[starts[members->items[item] + 1]++] = group;
    }
}

/* Fills what follows from `players`. */
static void index_field(cri_field *field)
{
    for (size_t player = 0; player < cri_player_count(field->competition); player++)
        field->ranks[player] = CRI_NONE;
    for (int rank = 0; rank < field->count; rank++)
        field->ranks[field->players[rank].player] = rank;
    list_members(field);
    list_groups(field);
}

bool cri_field_read(cri_field *field, const cr_competition *competition, int32_t round)
{
    const round_terms terms = {
        .round = round,
        .win = cri_setting(competition, CR_SETTING_WIN_POINTS),
        .loss = cri_setting(competition, CR_SETTING_LOSS_POINTS),
        .is_last_round = round == cri_rounds_planned(competition),
        .is_accelerated = cri_setting(competition, CR_SETTING_ACCELERATION) != CR_ACCELERATION_NONE,
    };

    if (!allocate_field(field, competition, round))
        return false;
    read_everybody(competition, &terms, field->players);
    for (size_t player = 0; player < cri_player_count(competition); player++) {
        if (cri_takes_part(competition, player, round))
            field->players[field->count++] = field->players[player];
    }
    qsort(field->players, (size_t)field->count, sizeof *field->players, compare_ranks);
    index_field(field);
    return true;
}

bool cri_field_part(cri_field *part, const cri_field *whole, const bool *is_left_out)
{
    int count = 0;

    if (!allocate_field(part, whole->competition, whole->past_rounds + 1))
        return false;
    for (int rank = 0; rank < whole->count; rank++) {
        if (!is_left_out[rank])
            part->players[count++] = whole->players[rank];
    }
    part->count = count;
    index_field(part);
    return true;
}

void cri_field_free(cri_field *field)
{
    free(field->memory);
    field->memory = NULL;
}

bool cri_are_forbidden(const cri_field *field, int one, int other)
{
    const cri_number_lists *groups = &field->groups;
    int first = groups->starts[one];
    int second = groups->starts[other];

    while (first < groups->starts[one + 1] && second < groups->starts[other + 1]) {
        if (groups->items[first] == groups->items[second])
            return true;
        if (groups->items[first] < groups->items[second])
            first++;
        else
            second++;
    }
    return false;
}
