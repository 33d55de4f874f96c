/* Telling apart the people who share a name and have no id. */
#include <stdlib.h>

#include "../base/error.h"
#include "matching.h"

/* One player's rating does not move this far within an event. */
enum { NAMESAKE_GAP = 250 };

/* Given players come after the games. */
static int compare_events(const cri_mention *a, const cri_mention *b)
{
    if (!a->game || !b->game)
        return cri_order(!a->game, !b->game);
    return cri_order(a->game->event, b->game->event);
}

static int compare_rounds(const cri_mention *a, const cri_mention *b)
{
    const int by_event = compare_events(a, b);

    if (by_event != 0 || !a->game || !b->game)
        return by_event;
    if (a->game->date != b->game->date)
        return cri_order(a->game->date, b->game->date);
    return cri_order(a->game->round, b->game->round);
}

static int compare_ratings(const void *left, const void *right)
{
    const cri_mention *a = left;
    const cri_mention *b = right;

    if (a->rating != b->rating)
        return cri_order(a->rating, b->rating);
    return cri_order((int64_t)a->label, (int64_t)b->label);
}

static int compare_by_round(const void *left, const void *right)
{
    const int by_round = compare_rounds(left, right);

    return by_round != 0 ? by_round : compare_ratings(left, right);
}

static int compare_by_event(const void *left, const void *right)
{
    const cri_mention *a = left;
    const cri_mention *b = right;
    const int by_event = compare_events(a, b);

    if (by_event != 0)
        return by_event;
    if (a->participant != b->participant)
        return cri_order(a->participant, b->participant);
    return compare_ratings(a, b);
}

/* Whether the name has two ratings at one time: in one game, or on two boards of a round. */
static bool is_in_two_places(cri_mention *mentions, size_t count)
{
    qsort(mentions, count, sizeof *mentions, compare_by_round);
    for (size_t i = 0; i < count && mentions[i].game; i++) {
        const cri_mention *each = &mentions[i];
        const cri_game_side *sides = each->game->sides;

        if (each->opponent_words == each->words && sides[CR_WHITE].rating != sides[CR_BLACK].rating)
            return true;
        if (i > 0 && each->game->round != 0 && compare_rounds(each - 1, each) == 0 &&
            each[-1].rating != each->rating && each[-1].opponent_words != each->opponent_words)
            return true;
    }
    return false;
}

/* Whether the name has two opponents in one round. With more, it is taken to give a simul. */
static bool is_on_two_boards(cri_mention *mentions, size_t count)
{
    qsort(mentions, count, sizeof *mentions, compare_by_round);
    for (size_t at = 0, end = 0; at < count && mentions[at].game; at = end) {
        const cri_mention *first = &mentions[at];

        while (end < count && compare_rounds(first, &mentions[end]) == 0)
            end++;
        if (first->game->round != 0 && end - at == 2 &&
            first[0].opponent_words != first[1].opponent_words)
            return true;
    }
    return false;
}

/* Numbers the people in the games. Returns whether any event has two for certain. */
static bool number_namesakes(cri_mention *mentions, size_t count, int32_t gap)
{
    bool are_several = false;
    int32_t namesake = 0;

    qsort(mentions, count, sizeof *mentions, compare_by_event);
    for (size_t i = 0; i < count && mentions[i].game; i++) {
        cri_mention *each = &mentions[i];

        if (i == 0 || compare_events(each - 1, each) != 0) {
            namesake++;
        } else if (each[-1].participant != each->participant) {
            namesake++;
            are_several = true;
        } else if (each->rating - each[-1].rating >= gap) {
            namesake++;
            /* A game may simply lack the rating. */
            are_several |= each[-1].rating != CR_UNRATED;
        }
        each->namesake = namesake;
    }
    return are_several;
}

/* A given player is the namesake with the nearest rating. */
static cr_status place_given_players(cri_mention *mentions, size_t count, cr_error *error)
{
    const cri_mention *below = NULL;
    size_t above = 0;

    qsort(mentions, count, sizeof *mentions, compare_ratings);
    for (size_t i = 0; i < count; i++) {
        cri_mention *each = &mentions[i];

        while (above < count && (above <= i || !mentions[above].game))
            above++;
        if (each->game) {
            below = each;
        } else if (each->rating != CR_UNRATED) {
            const bool is_above =
                above < count &&
                (!below || mentions[above].rating - each->rating < each->rating - below->rating);

            if (is_above)
                each->namesake = mentions[above].namesake;
            else if (below)
                each->namesake = below->namesake;
        } else if (each->id == 0) {
            return CRI_FAIL(error, MSG_WHICH_NAMESAKE, cri_string(each->name));
        }
    }
    return CR_OK;
}

cr_status cri_part_namesakes(cri_mention *same_name, size_t count, cr_error *error)
{
    bool lacks_ids = false;

    for (size_t i = 0; i < count; i++)
        lacks_ids |=
            same_name[i].id == 0 && !(same_name[i].game && same_name[i].game->has_accounts);
    if (!lacks_ids)
        return CR_OK;

    const bool clashes = is_in_two_places(same_name, count);
    const bool are_several =
        number_namesakes(same_name, count, clashes ? 1 : NAMESAKE_GAP) || clashes;
    const bool is_in_doubt = are_several || is_on_two_boards(same_name, count);

    for (size_t i = 0; i < count; i++) {
        cri_mention *each = &same_name[i];

        if (!are_several)
            each->namesake = 0;
        if (is_in_doubt && each->game && each->id == 0 && each->participant == 0)
            each->notes |= CR_NOTE_NAMESAKES;
    }
    return are_several ? place_given_players(same_name, count, error) : CR_OK;
}
