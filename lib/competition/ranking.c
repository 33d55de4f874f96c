/* The initial ranking, and the start numbers that follow from it. */
#include "../text/words.h"
#include "edit.h"

/* C.04.2 2.3 */
enum { ROUND_THAT_FIXES_NUMBERS = 4 };

/* Moving a player */

/* Moves one item of an array, and those in between by one. */
static void rotate_items(void *items, size_t size, size_t from, size_t to)
{
    char *bytes = items;
    char moved[CR_MAX_ROUNDS * sizeof(cri_round_cell)];

    if (size == 0)
        return;
    memcpy(moved, bytes + from * size, size);
    if (from < to)
        memmove(bytes + from * size, bytes + (from + 1) * size, (to - from) * size);
    else
        memmove(bytes + (to + 1) * size, bytes + to * size, (from - to) * size);
    memcpy(bytes + to * size, moved, size);
}

static void follow_move(uint16_t *player, size_t from, size_t to)
{
    if (*player == from)
        *player = (uint16_t)to;
    else if (*player > from && *player <= to)
        --*player;
    else if (*player < from && *player >= to)
        ++*player;
}

static void follow_references(cr_competition *competition, size_t from, size_t to)
{
    cri_round_cell *cells = competition->cells.items;
    uint16_t *members = competition->forbidden_members.items;
    cri_award *awards = competition->awards.items;

    for (size_t i = 0; competition->paired > 0 && i < competition->cells.count; i++)
        follow_move(&cells[i].opponent, from, to);
    for (int32_t round = 1; round <= competition->paired; round++) {
        const cri_array *boards = &cri_round_at(competition, round)->boards;
        cri_pair *pairs = boards->items;

        for (size_t i = 0; i < boards->count; i++) {
            follow_move(&pairs[i].white, from, to);
            follow_move(&pairs[i].black, from, to);
        }
    }
    for (size_t i = 0; i < competition->forbidden_members.count; i++)
        follow_move(&members[i], from, to);
    for (size_t i = 0; i < competition->awards.count; i++)
        follow_move(&awards[i].player, from, to);
}

static void shift_player(cr_competition *competition, size_t from, size_t to)
{
    if (from == to)
        return;
    rotate_items(competition->participants.items, sizeof(cri_participant), from, to);
    rotate_items(competition->cells.items, competition->rounds.count * sizeof(cri_round_cell), from,
                 to);
    follow_references(competition, from, to);
}

static void number_everybody(cr_competition *competition)
{
    uint16_t *players_by_id = competition->players_by_id.items;

    for (size_t player = 0; player < cri_player_count(competition); player++) {
        cri_participant *participant = cri_edit_participant(competition, player);

        participant->number = (uint16_t)(player + 1);
        players_by_id[participant->id - 1] = (uint16_t)player;
    }
}

void cri_move_player(cr_competition *competition, size_t from, size_t to)
{
    shift_player(competition, from, to);
    number_everybody(competition);
}

/* The order of C.04.2 2.2 */

static int32_t strength_of(const cr_competition *competition, const cri_participant *participant)
{
    const bool is_national_first =
        competition->settings[CR_SETTING_RANKING] == CR_RANKING_NATIONAL_RATING;

    if (participant->rating == 0 || (is_national_first && participant->national_rating > 0))
        return participant->national_rating;
    return participant->rating;
}

/* The next letter of a name in lower case; a comma counts as a space, and 0 is the end. */
static uint32_t next_sorting_letter(const char *name, size_t length, size_t *at)
{
    uint32_t character = 0;

    if (*at == length)
        return 0;
    *at += cri_next_character(name + *at, length - *at, &character);
    if (character != ',' && character != ' ')
        return cri_fold_case(character);
    while (*at < length && name[*at] == ' ')
        ++*at;
    return ' ';
}

static int64_t compare_pooled_names(const cr_competition *competition, cri_pooled a, cri_pooled b)
{
    size_t in_a = 0;
    size_t in_b = 0;

    for (;;) {
        const int64_t of_a = next_sorting_letter(cri_pooled_text(competition, a), a.length, &in_a);
        const int64_t of_b = next_sorting_letter(cri_pooled_text(competition, b), b.length, &in_b);

        if (of_a != of_b || of_a == 0)
            return of_a - of_b;
    }
}

typedef bool (*participant_order)(const cr_competition *competition, const cri_participant *a,
                                  const cri_participant *b);

static bool was_entered_before(const cr_competition *competition, const cri_participant *a,
                               const cri_participant *b)
{
    (void)competition;
    return a->id < b->id;
}

static bool is_ranked_before(const cr_competition *competition, const cri_participant *a,
                             const cri_participant *b)
{
    if (strength_of(competition, a) != strength_of(competition, b))
        return strength_of(competition, a) > strength_of(competition, b);
    if (a->title != b->title)
        return b->title == CR_TITLE_NONE || (a->title != CR_TITLE_NONE && a->title < b->title);

    const int64_t order = compare_pooled_names(competition, a->texts[CR_PARTICIPANT_NAME],
                                               b->texts[CR_PARTICIPANT_NAME]);
    return order != 0 ? order < 0 : a->id < b->id;
}

/* Where a player belongs among those above. */
static size_t place_among_earlier(const cr_competition *competition, size_t player,
                                  participant_order is_before)
{
    size_t low = 0;
    size_t high = player;

    while (low < high) {
        const size_t middle = (low + high) / 2;

        if (is_before(competition, cri_participant_at(competition, player),
                      cri_participant_at(competition, middle)))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static void sort_players(cr_competition *competition, participant_order is_before)
{
    for (size_t player = 1; player < cri_player_count(competition); player++)
        shift_player(competition, player, place_among_earlier(competition, player, is_before));
}

static bool is_ranked_by_hand(const cr_competition *competition)
{
    return competition->settings[CR_SETTING_RANKING] == CR_RANKING_MANUAL || competition->has_teams;
}

static bool are_numbers_fixed(const cr_competition *competition)
{
    return competition->paired >= (cri_has_schedule(competition) ? 1 : ROUND_THAT_FIXES_NUMBERS);
}

size_t cri_place_of_last(const cr_competition *competition)
{
    const size_t last = cri_player_count(competition) - 1;

    if (is_ranked_by_hand(competition))
        return last;
    return place_among_earlier(competition, last, is_ranked_before);
}

/*
 * Group A of Baku acceleration keeps its size (C.04.7 1.2), unless a late entry moves in or out:
 * then it still ends with the same person (1.3).
 */
static void resize_baku_group(cr_competition *competition, const cri_participant *moved,
                              size_t from, size_t to)
{
    if (moved->missed_rounds == 0 || from == to)
        return;
    competition->baku_group -= (int32_t)from < competition->baku_group;
    competition->baku_group += (int32_t)to < competition->baku_group;
}

/* The virtual points of the rounds to come go by the new places. */
static void finish_move(cr_competition *competition, size_t from, size_t to)
{
    cri_move_player(competition, from, to);
    cri_store_baku_points(competition, competition->paired + 1);
}

void cri_rank_again(cr_competition *competition, size_t player)
{
    const size_t last = cri_player_count(competition) - 1;

    if (is_ranked_by_hand(competition) || are_numbers_fixed(competition))
        return;
    shift_player(competition, player, last);

    const size_t place = cri_place_of_last(competition);
    resize_baku_group(competition, cri_participant_at(competition, last), player, place);
    finish_move(competition, last, place);
}

void cri_rank_everybody(cr_competition *competition)
{
    if (is_ranked_by_hand(competition) || competition->paired > 0)
        return;
    sort_players(competition, is_ranked_before);
    number_everybody(competition);
}

/* Numbers by hand and by lot */

cr_status cri_check_individual(const cr_competition *competition, cr_error *error)
{
    return competition->has_teams ? cri_fail(error, MSG_TEAMS_NOT_SUPPORTED) : CR_OK;
}

cr_status cr_competition_set_number(cr_competition *competition, int32_t id, int32_t number,
                                    cr_error *error)
{
    size_t player = 0;
    cr_status status = cri_find_player(competition, id, &player, error);

    if (status == CR_OK)
        status = cri_check_individual(competition, error);
    if (status != CR_OK)
        return status;
    if (number < 1 || (size_t)number > cri_player_count(competition))
        return CRI_FAIL(error, MSG_NO_SUCH_START_NUMBER, cri_number(number),
                        cri_number((int64_t)cri_player_count(competition)));
    if (are_numbers_fixed(competition))
        return CRI_FAIL(error, MSG_NUMBERS_FIXED, cri_number(competition->paired));
    competition->settings[CR_SETTING_RANKING] = CR_RANKING_MANUAL;
    resize_baku_group(competition, cri_participant_at(competition, player), player,
                      (size_t)number - 1);
    finish_move(competition, player, (size_t)number - 1);
    return CR_OK;
}

cr_status cr_competition_draw_numbers(cr_competition *competition, uint64_t seed, cr_error *error)
{
    if (!competition)
        return cri_fail_argument(error, "competition");
    if (cri_check_individual(competition, error) != CR_OK)
        return CR_ERR_UNSUPPORTED_SYSTEM;
    if (competition->paired > 0)
        return CRI_FAIL(error, MSG_NUMBERS_FIXED, cri_number(competition->paired));

    /* In the order of entry, each takes a random place among those before. */
    sort_players(competition, was_entered_before);
    for (size_t player = 1; player < cri_player_count(competition); player++)
        shift_player(competition, player, (size_t)(cri_next_lot(&seed) % (player + 1)));
    number_everybody(competition);
    competition->settings[CR_SETTING_RANKING] = CR_RANKING_MANUAL;
    return CR_OK;
}
