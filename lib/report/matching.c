/* Players are matched by FIDE id, else by name; an id under an unlike name is not trusted. */
#include "matching.h"

#include <stdlib.h>

#include "../base/error.h"
#include "../text/names.h"

typedef int mention_order(const void *left, const void *right);

static int compare_words(const void *left, const void *right)
{
    const cri_mention *a = left;
    const cri_mention *b = right;

    return (a->words > b->words) - (a->words < b->words);
}

static int compare_names(const void *left, const void *right)
{
    const cri_mention *a = left;
    const cri_mention *b = right;
    const int by_words = compare_words(a, b);

    return by_words != 0 ? by_words : strcmp(a->key, b->key);
}

static int compare_namesakes(const void *left, const void *right)
{
    const cri_mention *a = left;
    const cri_mention *b = right;
    const int by_name = compare_names(a, b);

    return by_name != 0 ? by_name : cri_order(a->namesake, b->namesake);
}

static int compare_ids(const void *left, const void *right)
{
    return cri_order(((const cri_mention *)left)->id, ((const cri_mention *)right)->id);
}

static int compare_ids_and_names(const void *left, const void *right)
{
    const cri_mention *a = left;
    const cri_mention *b = right;
    const int order = a->id != b->id ? compare_ids(a, b) : compare_names(a, b);

    return order != 0 ? order : cri_order((int64_t)a->label, (int64_t)b->label);
}

static int compare_identities(const void *left, const void *right)
{
    const cri_mention *a = left;
    const cri_mention *b = right;

    return a->id != 0 || b->id != 0 ? compare_ids(a, b) : compare_namesakes(a, b);
}

/* How many mentions, from the first on, are level with it. */
static size_t run_length(const cri_mention *mentions, size_t count, mention_order *compare)
{
    size_t length = 1;

    while (length < count && compare(mentions, &mentions[length]) == 0)
        length++;
    return length;
}

/* One id under unlike names */

/* The name that the id has most often, and of those the earliest. */
static const cri_mention *find_holder(const cri_mention *same_id, size_t count)
{
    const cri_mention *holder = same_id;
    size_t most = 0;

    for (size_t at = 0, run = 0; at < count; at += run) {
        run = run_length(same_id + at, count - at, compare_names);
        if (*same_id[at].key &&
            (run > most || (run == most && same_id[at].label < holder->label))) {
            holder = &same_id[at];
            most = run;
        }
    }
    return holder;
}

/* Two start numbers of one competition are two people, however alike their names. */
static bool are_other_participants(const cri_mention *a, const cri_mention *b)
{
    return a->game && b->game && a->game->event == b->game->event &&
           a->participant != b->participant;
}

static void check_id(cri_mention *same_id, size_t count)
{
    const cri_mention *holder = find_holder(same_id, count);

    for (size_t at = 0, run = 0; at < count; at += run) {
        const bool is_alike = strcmp(same_id[at].key, holder->key) == 0 ||
                              cri_are_names_alike(same_id[at].key, holder->key);

        run = run_length(same_id + at, count - at, compare_names);
        for (size_t i = at; i < at + run; i++) {
            if (!is_alike || are_other_participants(&same_id[i], holder)) {
                same_id[i].id = 0;
                same_id[i].notes |= CR_NOTE_ID_CONFLICT;
            }
        }
    }
}

static void check_ids(cri_mention *mentions, size_t count)
{
    qsort(mentions, count, sizeof *mentions, compare_ids_and_names);
    for (size_t at = 0, run = 0; at < count; at += run) {
        run = run_length(mentions + at, count - at, compare_ids);
        if (mentions[at].id != 0)
            check_id(mentions + at, run);
    }
}

/* The order of a name's words */

/* Whether the games may mean one person by all these orders of the same words. */
static bool may_be_one_name(const cri_mention *same_words, size_t count)
{
    const char *with_comma = NULL;
    int64_t id = 0;

    for (const cri_mention *each = same_words; each < same_words + count; each++) {
        if (!each->game)
            continue;
        if (each->participant != 0 || each->game->has_accounts ||
            each->opponent_words == each->words || (id != 0 && each->id != 0 && each->id != id))
            return false;
        if (each->id != 0)
            id = each->id;
        /* A comma says which is the family name. */
        if (!strchr(each->name, ','))
            continue;
        if (with_comma && strcmp(with_comma, each->key) != 0)
            return false;
        with_comma = each->key;
    }
    return true;
}

/* Gives "Given Family" the key of "Family, Given". A table may differ from the games freely. */
static void unify_word_order(cri_mention *same_words, size_t count)
{
    const char *in_games = NULL;
    bool games_differ = false;

    for (size_t i = 0; i < count; i++) {
        if (!same_words[i].game)
            continue;
        games_differ |= in_games && strcmp(in_games, same_words[i].key) != 0;
        in_games = same_words[i].key;
    }
    if (!in_games || (games_differ && !may_be_one_name(same_words, count)))
        return;
    for (size_t i = 0; i < count; i++) {
        if (games_differ && same_words[i].game && same_words[i].id == 0)
            same_words[i].notes |= CR_NOTE_NAMES_MATCHED;
        same_words[i].key = in_games;
    }
}

/* Names */

/* Gives a person's id to the mentions that have none, unless it could be either of two. */
static cr_status share_id(cri_mention *same_name, size_t count, cr_error *error)
{
    int64_t id = 0;
    bool has_several = false;

    for (size_t i = 0; i < count; i++) {
        has_several |= id != 0 && same_name[i].id != 0 && same_name[i].id != id;
        id = id != 0 ? id : same_name[i].id;
    }
    for (size_t i = 0; i < count; i++) {
        if (same_name[i].id == 0 && has_several)
            return CRI_FAIL(error, MSG_NAMESAKES, cri_string(same_name->name));
        if (same_name[i].id == 0)
            same_name[i].id = id;
    }
    return CR_OK;
}

static cr_status match_name(cri_mention *same_name, size_t count, cr_error *error)
{
    cr_status status = cri_part_namesakes(same_name, count, error);

    qsort(same_name, count, sizeof *same_name, compare_namesakes);
    for (size_t at = 0, run = 0; at < count && *same_name->key && status == CR_OK; at += run) {
        run = run_length(same_name + at, count - at, compare_namesakes);
        status = share_id(same_name + at, run, error);
    }
    return status;
}

static cr_status match_names(cri_mention *mentions, size_t count, cr_error *error)
{
    cr_status status = CR_OK;

    qsort(mentions, count, sizeof *mentions, compare_names);
    for (size_t at = 0, run = 0; at < count; at += run) {
        run = run_length(mentions + at, count - at, compare_words);
        unify_word_order(mentions + at, run);
    }
    for (size_t at = 0, run = 0; at < count && status == CR_OK; at += run) {
        run = run_length(mentions + at, count - at, compare_names);
        status = match_name(mentions + at, run, error);
    }
    return status;
}

/* The whole */

static cri_mention mention_of(const cr_tournament *tournament, size_t index)
{
    const cri_player_label *label = cri_label_at(tournament, index);
    cri_mention made = { .label = index,
                         .name = cri_tournament_string(tournament, label->name),
                         .key = cri_tournament_string(tournament, label->key),
                         .id = label->id,
                         .participant = label->number };

    made.words = cri_hash_name_words(made.key);
    if (index >= 2 * tournament->games.count) {
        made.rating = cri_given_at(tournament, index - 2 * tournament->games.count)->facts.rating;
        return made;
    }

    const size_t opponent = cri_label_at(tournament, index ^ 1)->key;
    made.game = (const cri_tournament_game *)tournament->games.items + index / 2;
    made.rating = made.game->sides[index % 2].rating;
    made.opponent_words = cri_hash_name_words(cri_tournament_string(tournament, opponent));
    return made;
}

/*
 * Settles the mentions that match no other, and returns how many are left: nobody's, and a given
 * player with another's id, of whom we cannot tell whether the id or the name is wrong.
 */
static size_t settle_lone_mentions(cri_mention *mentions, size_t count, cri_match *matches,
                                   int32_t *players)
{
    size_t left = 0;

    for (size_t i = 0; i < count; i++) {
        const cri_mention each = mentions[i];

        if (each.id == 0 && !*each.key && each.participant == 0)
            matches[each.label] = (cri_match){ .player = CRI_NO_PLAYER };
        else if (!each.game && (each.notes & CR_NOTE_ID_CONFLICT))
            matches[each.label] = (cri_match){ .player = (*players)++, .notes = each.notes };
        else
            mentions[left++] = each;
    }
    return left;
}

cr_status cri_match_players(const cr_tournament *tournament, cri_match *matches,
                            size_t *player_count, cr_error *error)
{
    size_t count = cri_label_count(tournament);
    cri_mention *mentions = calloc(count + 1, sizeof *mentions);
    int32_t players = 0;

    if (!mentions)
        return cri_fail(error, MSG_NO_MEMORY);
    for (size_t i = 0; i < count; i++)
        mentions[i] = mention_of(tournament, i);
    check_ids(mentions, count);
    count = settle_lone_mentions(mentions, count, matches, &players);

    const cr_status status = match_names(mentions, count, error);
    qsort(mentions, count, sizeof *mentions, compare_identities);
    for (size_t at = 0, run = 0; at < count; at += run) {
        run = run_length(mentions + at, count - at, compare_identities);
        for (size_t i = at; i < at + run; i++)
            matches[mentions[i].label] = (cri_match){ mentions[i].id, players, mentions[i].notes };
        players++;
    }
    *player_count = (size_t)players;
    free(mentions);
    return status;
}
