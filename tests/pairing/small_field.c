/* Articles 1 and 5 of C.04.3, as plainly as they can be written. */
#include <stdlib.h>
#include <string.h>

#include "enumeration.h"

static cr_participant_round entry_of(const cr_competition *event, int32_t id, int32_t round)
{
    cr_participant_round entry = { .size = sizeof entry };

    cr_competition_participant_round(event, id, round, &entry, NULL);
    return entry;
}

static bool was_played(cr_participant_round entry)
{
    return entry.opponent != 0 && entry.outcome != CR_OUTCOME_FORFEIT_WIN &&
           entry.outcome != CR_OUTCOME_FORFEIT_LOSS;
}

static int32_t pairing_score(const cr_competition *event, int32_t id, int32_t round)
{
    int32_t score = entry_of(event, id, round).virtual_points;

    for (int32_t earlier = 1; earlier < round; earlier++)
        score += entry_of(event, id, earlier).points;
    return score;
}

static int float_in(const cr_competition *event, int32_t id, int32_t round)
{
    if (round < 1)
        return 0;

    const cr_participant_round entry = entry_of(event, id, round);

    if (!was_played(entry))
        return -(entry.outcome == CR_OUTCOME_ALLOCATED_BYE ||
                 entry.points > cr_competition_get(event, CR_SETTING_LOSS_POINTS));

    const int32_t lead =
        pairing_score(event, id, round) - pairing_score(event, entry.opponent, round);

    return (lead < 0) - (lead > 0);
}

static void find_preference(small_player *player)
{
    const cr_color *last = &player->colors[player->games];

    player->wanted = CR_NO_COLOR;
    if (player->games == 0)
        return;

    const bool has_run = player->games >= 2 && last[-1] == last[-2];
    const int width = abs(player->difference);

    if (width > 1 || has_run)
        player->preference = CR_PREFERENCE_ABSOLUTE;
    else
        player->preference = width == 1 ? CR_PREFERENCE_STRONG : CR_PREFERENCE_MILD;
    if (width > 1 || (width == 1 && !has_run))
        player->wanted = player->difference < 0 ? CR_WHITE : CR_BLACK;
    else
        player->wanted = !last[-1];
}

static unsigned forbidden_to(const cr_competition *event, int32_t id, int32_t round)
{
    unsigned forbidden = 0;

    for (size_t group = 0; group < cr_competition_forbidden_count(event); group++) {
        int32_t ids[MOST_ENUMERATED];
        int32_t first = 0;
        int32_t last = 0;
        size_t count = 0;
        unsigned members = 0;

        cr_competition_forbidden(event, group, &first, &last, ids, MOST_ENUMERATED, &count, NULL);
        for (size_t index = 0; index < count; index++)
            members |= 1U << ids[index];
        if (members >> id & 1 && first <= round && (last == 0 || round <= last))
            forbidden |= members;
    }
    return forbidden;
}

/* Returns whether the player was in an earlier round's pairing. */
static bool read_player(const cr_competition *event, int32_t round, small_player *player)
{
    const int64_t win = cr_competition_get(event, CR_SETTING_WIN_POINTS);
    bool was_paired = false;

    player->excluded = forbidden_to(event, player->id, round);
    for (int32_t earlier = 1; earlier < round; earlier++) {
        const cr_participant_round entry = entry_of(event, player->id, earlier);

        was_paired |= entry.board != 0;
        if (was_played(entry)) {
            player->colors[player->games++] = entry.color;
            player->difference += entry.color == CR_WHITE ? 1 : -1;
            player->excluded |= 1U << entry.opponent;
        } else if (entry.outcome == CR_OUTCOME_ALLOCATED_BYE || entry.points >= win) {
            player->is_barred = true;
        }
    }
    find_preference(player);
    player->score = pairing_score(event, player->id, round);
    player->floats[0] = float_in(event, player->id, round - 1);
    player->floats[1] = float_in(event, player->id, round - 2);
    player->is_topscorer = round == cr_competition_get(event, CR_SETTING_ROUNDS) &&
                           2 * (int64_t)player->score > (round - 1) * win;
    return was_paired;
}

void read_small_field(const cr_competition *event, small_field *field)
{
    const int32_t round = cr_competition_rounds_paired(event) + 1;
    int pairing_number = 0;

    memset(field, 0, sizeof *field);
    field->past_rounds = round - 1;
    field->initial_color = (cr_color)cr_competition_get(event, CR_SETTING_INITIAL_COLOR);
    for (int32_t id = 1; id <= (int32_t)cr_competition_participant_count(event); id++) {
        const bool is_present = entry_of(event, id, round).outcome == CR_OUTCOME_NONE;
        small_player player = { .id = id };

        pairing_number += read_player(event, round, &player) || is_present;
        player.pairing_number = pairing_number;
        if (!is_present)
            continue;

        int place = field->count++;

        for (; place > 0 && field->players[place - 1].score < player.score; place--)
            field->players[place] = field->players[place - 1];
        field->players[place] = player;
    }
}

bool may_meet(const small_field *field, int one, int other)
{
    const small_player *first = &field->players[one];
    const small_player *second = &field->players[other];

    if (first->excluded >> second->id & 1)
        return false;
    return first->preference != CR_PREFERENCE_ABSOLUTE ||
           second->preference != CR_PREFERENCE_ABSOLUTE || first->wanted != second->wanted ||
           first->is_topscorer || second->is_topscorer;
}

cr_color color_of_higher(const small_field *field, int higher, int lower, cr_color_rule *rule)
{
    const small_player *one = &field->players[higher];
    const small_player *other = &field->players[lower];
    int lead = one->preference - other->preference;

    *rule = CR_COLOR_RULE_INITIAL;
    if (one->games + other->games == 0)
        return one->pairing_number % 2 == 1 ? field->initial_color : !field->initial_color;
    *rule = CR_COLOR_RULE_PREFERENCES;
    if (one->wanted != other->wanted)
        return one->games > 0 ? one->wanted : !other->wanted;
    *rule = CR_COLOR_RULE_STRONGER;
    if (lead == 0 && one->preference == CR_PREFERENCE_ABSOLUTE)
        lead = abs(one->difference) - abs(other->difference);
    if (lead != 0)
        return lead > 0 ? one->wanted : !one->wanted;
    *rule = CR_COLOR_RULE_ALTERNATION;
    for (int back = 1; back <= one->games && back <= other->games; back++) {
        if (one->colors[one->games - back] != other->colors[other->games - back])
            return other->colors[other->games - back];
    }
    *rule = CR_COLOR_RULE_RANK;
    return one->wanted;
}

static bool is_higher_board(const small_field *field, const small_pairing *pairing, int one,
                            int other)
{
    const small_player *players = field->players;

    if (players[one].score != players[other].score)
        return players[one].score > players[other].score;
    return players[pairing->opponents[one]].score > players[pairing->opponents[other]].score;
}

board_list boards_of_pairing(const small_field *field, const small_pairing *pairing)
{
    board_list boards = { .count = 0 };
    int heads[MOST_ENUMERATED];
    int count = 0;

    for (int head = 0; head < field->count; head++) {
        if (pairing->opponents[head] < head)
            continue;

        int place = count++;

        for (; place > 0 && is_higher_board(field, pairing, head, heads[place - 1]); place--)
            heads[place] = heads[place - 1];
        heads[place] = head;
    }
    for (const int *head = heads; head < heads + count; head++) {
        cr_color_rule rule = 0;
        const cr_color color = color_of_higher(field, *head, pairing->opponents[*head], &rule);

        boards.ids[boards.count + color] = field->players[*head].id;
        boards.ids[boards.count + !color] = field->players[pairing->opponents[*head]].id;
        boards.count += 2;
    }
    for (int player = 0; player < field->count; player++) {
        if (pairing->opponents[player] == NOBODY) {
            boards.ids[boards.count] = field->players[player].id;
            boards.count += 2;
        }
    }
    return boards;
}
