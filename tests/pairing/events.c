#include "events.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

board_list boards_of(const char *text)
{
    board_list boards = { .count = 0 };

    while (*text != '\0') {
        char *end = NULL;

        boards.ids[boards.count++] = (int32_t)strtol(text, &end, 10);
        text = end + strspn(end, "- ");
    }
    return boards;
}

board_text text_of_boards(const board_list *boards)
{
    board_text said = { "" };
    size_t length = 0;

    for (size_t index = 0; index < boards->count; index += 2)
        length += (size_t)snprintf(said.text + length, sizeof said.text - length, "%s%d-%d",
                                   index > 0 ? " " : "", (int)boards->ids[index],
                                   (int)boards->ids[index + 1]);
    return said;
}

/* Check records each assertion that passes, which is too slow for the inner loops here. */
static void must(cr_status status)
{
    if (status != CR_OK)
        ck_abort_msg("could not build the event: %s", cr_status_name(status));
}

cr_competition *new_event(cr_system system, int players, int rounds)
{
    cr_competition *event = NULL;

    must(cr_competition_new(system, rounds, &event, NULL));
    for (int number = 1; number <= players; number++) {
        char name[32];

        snprintf(name, sizeof name, "Player %04d", number);
        must(cr_competition_add(event, name, strlen(name), NULL, NULL, NULL));
    }
    return event;
}

static const char game_signs[] = "><=W?+-x";

static void set_result(cr_competition *event, int32_t board, char sign)
{
    static const char *const results[] = { "1-0",       "0-1", "1/2-1/2", "1-0 unrated",
                                           "adjourned", "+-",  "-+",      "--" };
    const char *result = results[strchr(game_signs, sign) - game_signs];
    cr_outcome white = CR_OUTCOME_NONE;
    cr_outcome black = CR_OUTCOME_NONE;

    must(cr_board_result_parse(result, strlen(result), &white, &black, NULL));
    must(cr_competition_set_result(event, cr_competition_rounds_paired(event), board, white, black,
                                   NULL));
}

/* Returns the rest of the history. */
static const char *play_round(cr_competition *event, const char *text)
{
    const int32_t round = cr_competition_rounds_paired(event) + 1;
    board_list boards = { .count = 0 };
    char signs[MOST_IDS] = "";

    for (int32_t id = 1; id <= (int32_t)cr_competition_participant_count(event); id++)
        must(cr_competition_set_bye(event, id, round, CR_OUTCOME_ZERO_BYE, NULL));
    while (*text != '\0' && *text != '/') {
        char *end = NULL;
        const int32_t white = (int32_t)strtol(text, &end, 10);
        const char sign = *end++;
        const int32_t black = strchr(game_signs, sign) ? (int32_t)strtol(end, &end, 10) : 0;

        if (sign == 'F' || sign == 'H') {
            const cr_outcome bye = sign == 'F' ? CR_OUTCOME_FULL_BYE : CR_OUTCOME_HALF_BYE;

            must(cr_competition_set_bye(event, white, round, bye, NULL));
        } else {
            signs[boards.count / 2] = sign;
            boards.ids[boards.count++] = white;
            boards.ids[boards.count++] = black;
        }
        text = end + strspn(end, " ");
    }
    for (size_t index = 0; index < boards.count; index++) {
        if (boards.ids[index] != 0)
            must(cr_competition_set_bye(event, boards.ids[index], round, CR_OUTCOME_NONE, NULL));
    }
    must(cr_competition_set_boards(event, round, boards.ids, boards.count, NULL));
    for (int32_t board = 1; signs[board - 1] != '\0' && signs[board - 1] != 'U'; board++)
        set_result(event, board, signs[board - 1]);
    return text + strspn(text, "/ ");
}

void play_rounds(cr_competition *event, const char *history)
{
    while (*history != '\0')
        history = play_round(event, history);
}

cr_competition *swiss_after(int players, int rounds, const char *history)
{
    cr_competition *event = new_event(CR_SYSTEM_SWISS, players, rounds);

    play_rounds(event, history);
    return event;
}

void forbid_pairs(cr_competition *event, const char *pairs)
{
    const board_list list = boards_of(pairs);

    for (size_t index = 0; index < list.count; index += 2)
        must(cr_competition_forbid(event, list.ids + index, 2, 1, 0, NULL));
}

void lift_scores(cr_competition *event, const char *hundredths)
{
    const board_list list = boards_of(hundredths);
    const int32_t round = cr_competition_rounds_paired(event) + 1;

    for (int32_t id = 1; id <= (int32_t)list.count; id++)
        must(cr_competition_set_virtual_points(event, id, round, list.ids[id - 1], NULL));
}

board_list boards_of_proposal(const cr_proposal *proposal)
{
    board_list boards = { .count = 0 };

    for (int32_t number = 1; number <= cr_proposal_board_count(proposal); number++) {
        cr_proposed_board board = { .size = sizeof board };

        must(cr_proposal_board(proposal, number, &board, NULL));
        boards.ids[boards.count++] = board.white_number;
        boards.ids[boards.count++] = board.black_number;
    }
    return boards;
}

board_list next_boards(const cr_competition *event)
{
    cr_proposal *proposal = NULL;
    const cr_status status = cr_competition_propose(event, 0, NULL, 0, &proposal, NULL);

    must(status == CR_ERR_NO_PAIRING ? CR_OK : status);

    const board_list boards = boards_of_proposal(proposal);

    cr_proposal_free(proposal);
    return boards;
}

cr_pairing_fault first_fault(const cr_competition *event, const board_list *boards)
{
    cr_judgement *judgement = NULL;
    cr_pairing_fault fault = { .size = sizeof fault };

    must(cr_competition_judge(event, 0, boards->ids, boards->count, &judgement, NULL));
    if (cr_judgement_fault_count(judgement) > 0)
        must(cr_judgement_fault(judgement, 0, &fault, NULL));
    cr_judgement_free(judgement);
    return fault;
}

int random_below(uint64_t *random, int end)
{
    return (int)((next_random(random) >> 16) % (uint64_t)end);
}

/* Gives some a bye in the next round, and returns the others in any order. Two at least remain. */
static board_list draw_attendance(uint64_t *random, cr_competition *event, int absent_percentage)
{
    const int32_t round = cr_competition_rounds_paired(event) + 1;
    const int players = (int)cr_competition_participant_count(event);
    const int first = random_below(random, players);
    board_list present = { .count = 0 };

    for (int step = 0; step < players; step++) {
        const int32_t id = 1 + (first + step) % players;

        if (step >= 2 && random_below(random, 100) < absent_percentage) {
            const cr_outcome bye = CR_OUTCOME_FULL_BYE + random_below(random, 3);

            must(cr_competition_set_bye(event, id, round, bye, NULL));
            continue;
        }

        const int place = random_below(random, (int)++present.count);

        present.ids[present.count - 1] = present.ids[place];
        present.ids[place] = id;
    }
    return present;
}

static void play_at_random(uint64_t *random, cr_competition *event, bool is_by_rules,
                           int absent_percentage, const char *signs)
{
    const int32_t round = cr_competition_rounds_paired(event) + 1;
    const board_list present = draw_attendance(random, event, absent_percentage);

    if (!is_by_rules || cr_competition_pair(event, NULL, 0, NULL) != CR_OK)
        must(cr_competition_set_boards(event, round, present.ids, (present.count + 1) / 2 * 2,
                                       NULL));
    for (int32_t board = 1; board <= (int32_t)present.count / 2; board++)
        set_result(event, board, signs[random_below(random, (int)strlen(signs))]);
}

static void draw_points(uint64_t *random, cr_competition *event)
{
    static const int32_t scorings[][4] = {
        { 300, 100, 0, 300 }, { 300, 200, 100, 100 }, { 100, 50, 0, 0 }, { 100, 50, 0, 50 }
    };
    const int32_t *points = scorings[random_below(random, COUNT(scorings))];

    must(cr_competition_set(event, CR_SETTING_WIN_POINTS, points[0], NULL));
    must(cr_competition_set(event, CR_SETTING_DRAW_POINTS, points[1], NULL));
    must(cr_competition_set(event, CR_SETTING_LOSS_POINTS, points[2], NULL));
    must(cr_competition_set(event, CR_SETTING_ALLOCATED_BYE_POINTS, points[3], NULL));
}

/* Lifts everybody to one of a few scores, of which the lowest has the most players. */
static void draw_scoregroups(uint64_t *random, cr_competition *event)
{
    const int32_t paired = cr_competition_rounds_paired(event);
    const int32_t most = paired * (int32_t)cr_competition_get(event, CR_SETTING_WIN_POINTS);
    const int groups = 1 + random_below(random, 6);

    for (int32_t id = 1; id <= (int32_t)cr_competition_participant_count(event); id++) {
        cr_participant player = { .size = sizeof player };
        const int level = random_below(random, 3) == 0 ? 0 : random_below(random, groups);

        must(cr_competition_participant(event, id, &player, NULL));
        must(cr_competition_set_virtual_points(event, id, paired + 1,
                                               most - player.points + 50 * level, NULL));
    }
}

static int32_t score_for_next_round(const cr_competition *event, int32_t id)
{
    cr_participant player = { .size = sizeof player };
    cr_participant_round entry = { .size = sizeof entry };

    must(cr_competition_participant(event, id, &player, NULL));
    must(cr_competition_participant_round(event, id, cr_competition_rounds_paired(event) + 1,
                                          &entry, NULL));
    return player.points + entry.virtual_points;
}

/* Pairs at random, one large group, or all above some score, who must then float together. */
static void draw_forbidden(uint64_t *random, cr_competition *event)
{
    const int players = (int)cr_competition_participant_count(event);
    const int32_t round = cr_competition_rounds_paired(event) + 1;
    const int32_t line = score_for_next_round(event, 1 + random_below(random, players));
    const int kind = random_below(random, 4);
    const int percentage = random_below(random, players < 20 ? 60 : 97);
    board_list group = { .count = 0 };

    for (int32_t id = 1; id <= players; id++) {
        const bool is_high = score_for_next_round(event, id) > line;

        if (kind == 1 ? random_below(random, 100) < 45 : kind > 1 && is_high)
            group.ids[group.count++] = id;
        for (int32_t other = 1; kind % 3 == 0 && other < id; other++) {
            if (random_below(random, 100) < percentage)
                must(cr_competition_forbid(event, (int32_t[]){ id, other }, 2,
                                           round - (round > 1 && id % 2 == 0), round, NULL));
        }
    }
    if (group.count >= 2) {
        const bool has_lapsed = round > 1 && random_below(random, 10) == 0;

        must(cr_competition_forbid(event, group.ids, group.count, 1, has_lapsed ? round - 1 : 0,
                                   NULL));
    }
}

cr_competition *random_event(uint64_t *random, int players)
{
    static const char *const result_mixes[] = { "><", "><=", "><======", "><><><==W?+-x", "><+-x" };
    const int past = random_below(random, players < 8 ? players - 1 : 7);
    const bool is_by_rules = random_below(random, 2) == 0;
    const int absent_percentage = 12 * random_below(random, 3);
    const char *signs = result_mixes[random_below(random, COUNT(result_mixes))];
    cr_competition *event = new_event(CR_SYSTEM_SWISS, players, past + 1 + random_below(random, 2));

    must(cr_competition_set(event, CR_SETTING_INITIAL_COLOR, random_below(random, 2), NULL));
    if (random_below(random, 4) == 0)
        draw_points(random, event);
    else if (random_below(random, 4) == 0)
        must(cr_competition_set(event, CR_SETTING_ACCELERATION, CR_ACCELERATION_BAKU, NULL));
    for (int round = 1; round <= past; round++)
        play_at_random(random, event, is_by_rules, absent_percentage, signs);
    draw_attendance(random, event, absent_percentage / 2);
    if (random_below(random, 2) == 0)
        draw_scoregroups(random, event);
    if (random_below(random, 3) > 0)
        draw_forbidden(random, event);
    return event;
}

int test_scale(void)
{
    const char *text = getenv("CHESSRULES_TEST_SCALE");

    return text ? (int)strtol(text, NULL, 10) : 1;
}
