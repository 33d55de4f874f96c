/* Groups of players who may not meet. */
#include "edit.h"

/* Puts the members after those in use, in room that is reserved. */
static cr_status gather_members(cr_competition *competition, const int32_t *ids, size_t count,
                                cr_error *error)
{
    uint16_t *members = competition->forbidden_members.items;
    cri_player_set seen = { { 0 } };

    for (size_t i = 0; i < count; i++) {
        size_t player = 0;
        const cr_status status = cri_find_player(competition, ids[i], &player, error);

        if (status != CR_OK)
            return status;
        if (!cri_player_set_add(&seen, player))
            return CRI_FAIL(error, MSG_TWICE_IN_GROUP, CRI_WHO(competition, player));
        members[competition->forbidden_members.count + i] = (uint16_t)player;
    }
    return CR_OK;
}

cr_status cr_competition_forbid(cr_competition *competition, const int32_t *ids, size_t count,
                                int32_t first_round, int32_t last_round, cr_error *error)
{
    if (!competition)
        return cri_fail_argument(error, "competition");
    if (!ids && count > 0)
        return cri_fail_argument(error, "ids");
    if (cri_check_individual(competition, error) != CR_OK)
        return CR_ERR_UNSUPPORTED_SYSTEM;
    if (cri_has_schedule(competition))
        return cri_fail(error, MSG_FORBIDDEN_IN_SCHEDULE);

    const cri_forbidden group = { .first_round = first_round,
                                  .last_round = last_round != 0 ? last_round : CR_MAX_ROUNDS,
                                  .start = (uint32_t)competition->forbidden_members.count,
                                  .count = (uint32_t)count };
    if (count < 2)
        return cri_fail(error, MSG_GROUP_TOO_SMALL);
    if (count > CR_MAX_FORBIDDEN_MEMBERS - group.start)
        return CRI_FAIL(error, MSG_TOO_MANY_FORBIDDEN, cri_number(CR_MAX_FORBIDDEN_MEMBERS));
    if (first_round < 1 || group.last_round < first_round || group.last_round > CR_MAX_ROUNDS)
        return CRI_FAIL(error, MSG_BAD_ROUND_RANGE, cri_number(first_round),
                        cri_number(last_round));
    if (!cri_array_reserve(&competition->forbidden_members, count, sizeof(uint16_t)))
        return cri_fail(error, MSG_NO_MEMORY);

    const cr_status status = gather_members(competition, ids, count, error);
    if (status != CR_OK)
        return status;
    if (!cri_array_append(&competition->forbidden, &group, 1, sizeof group))
        return cri_fail(error, MSG_NO_MEMORY);
    competition->forbidden_members.count += count;
    return CR_OK;
}

size_t cr_competition_forbidden_count(const cr_competition *competition)
{
    return competition ? competition->forbidden.count : 0;
}

cr_status cr_competition_forbidden(const cr_competition *competition, size_t index,
                                   int32_t *first_round, int32_t *last_round, int32_t *ids,
                                   size_t capacity, size_t *count, cr_error *error)
{
    if (!competition)
        return cri_fail_argument(error, "competition");
    if (index >= competition->forbidden.count)
        return cri_fail_argument(error, "index");

    const cri_forbidden *group = (const cri_forbidden *)competition->forbidden.items + index;
    const uint16_t *members = competition->forbidden_members.items;
    const cr_status status = cri_array_room(group->count, ids, capacity, count, error);
    if (status != CR_OK)
        return status;
    for (size_t i = 0; ids && i < group->count; i++)
        ids[i] = cri_participant_at(competition, members[group->start + i])->id;
    if (first_round)
        *first_round = group->first_round;
    if (last_round)
        *last_round = group->last_round < CR_MAX_ROUNDS ? group->last_round : 0;
    return CR_OK;
}

/* Closes up the members without `player`, and drops the groups that are left with under two. */
static void close_up_groups(cr_competition *competition, size_t player)
{
    cri_forbidden *groups = competition->forbidden.items;
    uint16_t *members = competition->forbidden_members.items;
    size_t kept_groups = 0;
    uint32_t kept_members = 0;

    for (size_t i = 0; i < competition->forbidden.count; i++) {
        cri_forbidden group = groups[i];
        uint32_t count = 0;

        for (uint32_t at = group.start; at < group.start + group.count; at++)
            if (members[at] != player)
                members[kept_members + count++] = members[at];
        if (count < 2)
            continue;
        group.start = kept_members;
        group.count = count;
        groups[kept_groups++] = group;
        kept_members += count;
    }
    competition->forbidden.count = kept_groups;
    competition->forbidden_members.count = kept_members;
}

void cri_drop_last_from_groups(cr_competition *competition)
{
    close_up_groups(competition, cri_player_count(competition) - 1);
}

cr_status cr_competition_remove_forbidden(cr_competition *competition, size_t index,
                                          cr_error *error)
{
    if (!competition)
        return cri_fail_argument(error, "competition");
    if (index >= competition->forbidden.count)
        return cri_fail_argument(error, "index");
    ((cri_forbidden *)competition->forbidden.items)[index].count = 0;
    close_up_groups(competition, CRI_NOBODY);
    return CR_OK;
}
