/* Collecting the games and players of a tournament. */
#include "tournament.h"

#include <stdlib.h>

#include "../base/sized.h"
#include "../base/utf8.h"
#include "../text/names.h"

enum { MAX_NAME_SIZE = CR_MAX_PLAYER_NAME_SIZE - 1 };

cr_status cr_tournament_new(cr_tournament **tournament, cr_error *error)
{
    const cr_tournament empty = { 0 };

    if (!tournament)
        return cri_fail_argument(error, "tournament");
    return cr_tournament_clone(&empty, tournament, error);
}

cr_status cr_tournament_clone(const cr_tournament *tournament, cr_tournament **clone,
                              cr_error *error)
{
    if (!tournament)
        return cri_fail_argument(error, "tournament");
    if (!clone)
        return cri_fail_argument(error, "clone");

    cr_tournament *made = calloc(1, sizeof *made);
    if (!made || !cri_array_clone(&made->names, &tournament->names, 1) ||
        !cri_array_clone(&made->games, &tournament->games, sizeof(cri_tournament_game)) ||
        !cri_array_clone(&made->players, &tournament->players, sizeof(cri_given_player))) {
        cr_tournament_free(made);
        return cri_fail(error, MSG_NO_MEMORY);
    }
    *clone = made;
    return CR_OK;
}

void cr_tournament_free(cr_tournament *tournament)
{
    if (tournament) {
        cri_array_free(&tournament->names);
        cri_array_free(&tournament->games);
        cri_array_free(&tournament->players);
    }
    free(tournament);
}

static void check_label(cr_status *status, const char *name, size_t length, int64_t id,
                        cr_error *error)
{
    if (*status != CR_OK)
        return;
    if (!name && length > 0)
        *status = cri_fail_argument(error, "name");
    else if (id < 0)
        *status = CRI_FAIL(error, MSG_BAD_FIDE_ID, cri_number(id));
    else if (length > MAX_NAME_SIZE || !cri_utf8_is_valid(name, length) ||
             (length > 0 && memchr(name, '\0', length)))
        *status = CRI_FAIL(error, MSG_BAD_PLAYER_NAME, cri_quote(name, length),
                           cri_number(MAX_NAME_SIZE));
}

static bool is_anonymous(const char *name, size_t length, int64_t id)
{
    cri_text key = cri_text_begin(NULL, 0);

    cri_add_name_key(&key, name, length);
    return id == 0 && key.length == 0;
}

/* Room for names of this total length, as labels: a key is never longer than its name. */
static bool reserve_labels(cr_tournament *tournament, size_t length)
{
    return cri_array_reserve(&tournament->names, 2 * length + 4, 1);
}

static cri_player_label store_label(cr_tournament *tournament, const char *name, size_t length,
                                    int64_t id)
{
    cri_array *names = &tournament->names;
    cri_text text = { names->items, names->capacity, names->count };
    cri_player_label label = { .id = id, .name = text.length, .key = text.length + length + 1 };

    cri_text_add_bytes(&text, name, length);
    cri_text_add_char(&text, '\0');
    cri_add_name_key(&text, name, length);
    cri_text_add_char(&text, '\0');
    names->count = text.length;
    return label;
}

static cr_status check_game(const cri_player_name names[2], const cri_tournament_game *game,
                            cr_error *error)
{
    const cri_game_side *sides = game->sides;
    cr_status status = CR_OK;
    int absent = 0;

    if (game->date != 0 && !cri_is_date(game->date))
        return CRI_FAIL(error, MSG_NO_SUCH_DATE, cri_number(game->date));
    for (cr_color side = CR_WHITE; side <= CR_BLACK; side++) {
        const cri_player_label *label = &sides[side].label;

        cri_check_rating_or_none(&status, sides[side].rating, error);
        cri_check_score(&status, sides[side].score, error);
        check_label(&status, names[side].text, names[side].length, label->id, error);
        if (status != CR_OK)
            return status;
        absent += !label->number && is_anonymous(names[side].text, names[side].length, label->id);
    }
    /* Art. 10.2 */
    if (sides[CR_WHITE].score + sides[CR_BLACK].score > CR_SCORE_WIN)
        return cri_fail(error, MSG_SCORES_ABOVE_ONE);
    if (absent > (game->flags & CR_PAIRING_UNPLAYED ? 1 : 0))
        return cri_fail(error, MSG_NAMELESS_PLAYER);
    return CR_OK;
}

cr_status cri_tournament_add_game(cr_tournament *tournament, const cri_player_name names[2],
                                  const cri_tournament_game *game, cr_error *error)
{
    const cr_status status = check_game(names, game, error);
    cri_tournament_game kept = *game;

    if (status != CR_OK)
        return status;
    if (tournament->games.count == CR_MAX_RATED_GAMES)
        return CRI_FAIL(error, MSG_TOO_MANY_RATED_GAMES, cri_number(CR_MAX_RATED_GAMES));
    if (!reserve_labels(tournament, names[CR_WHITE].length + names[CR_BLACK].length) ||
        !cri_array_reserve(&tournament->games, 1, sizeof kept))
        return cri_fail(error, MSG_NO_MEMORY);
    for (cr_color side = CR_WHITE; side <= CR_BLACK; side++) {
        const cri_player_label given = game->sides[side].label;
        /* One "NN" is not the same person as the next, so it is kept as no name at all. */
        const bool is_unknown =
            !given.number && cri_is_unknown_name(names[side].text, names[side].length);
        const size_t length = is_unknown ? 0 : names[side].length;

        kept.sides[side].label = store_label(tournament, names[side].text, length, given.id);
        kept.sides[side].label.number = given.number;
        if (is_unknown && given.id == 0)
            kept.exclusion = CR_EXCLUDED_UNKNOWN_PLAYER;
    }
    cri_array_append(&tournament->games, &kept, 1, sizeof kept);
    return CR_OK;
}

cr_status cr_tournament_add_game(cr_tournament *tournament, const char *white, size_t white_length,
                                 const char *black, size_t black_length,
                                 const cr_tournament_game *game, const cr_time_control *control,
                                 cr_error *error)
{
    cr_tournament_game facts;

    if (!tournament)
        return cri_fail_argument(error, "tournament");

    const cr_status status = CRI_SIZED_READ(cr_tournament_game, &facts, game, "game", error);
    if (status != CR_OK)
        return status;
    if (facts.flags >= 2 * CR_PAIRING_UNEQUAL_TIMES)
        return cri_fail_argument(error, "flags");
    if (facts.reserved != 0)
        return cri_fail_argument(error, "reserved");

    const cri_player_name names[] = { { white, white_length }, { black, black_length } };
    const cri_tournament_game made = {
        .sides = { { .label.id = facts.white_id,
                     .rating = facts.white_rating,
                     .score = facts.white_score },
                   { .label.id = facts.black_id,
                     .rating = facts.black_rating,
                     .score = facts.black_score } },
        .event = facts.event,
        .flags = facts.flags,
        .date = facts.date,
        .control = control ? *control : (cr_time_control){ 0 },
    };
    return cri_tournament_add_game(tournament, names, &made, error);
}

cr_status cr_tournament_add_player(cr_tournament *tournament, const char *name, size_t length,
                                   int64_t id, int32_t k, const cr_player_facts *facts,
                                   cr_error *error)
{
    cri_given_player player = { .k = k };
    cr_status status = CR_OK;

    if (!tournament)
        return cri_fail_argument(error, "tournament");
    check_label(&status, name, length, id, error);
    if (k != 0)
        cri_check_k(&status, k, error);
    if (facts)
        cri_read_player_facts(&status, &player.facts, facts, error);
    if (status != CR_OK)
        return status;
    if (is_anonymous(name, length, id))
        return cri_fail(error, MSG_NAMELESS_PLAYER);
    if (!reserve_labels(tournament, length) ||
        !cri_array_reserve(&tournament->players, 1, sizeof(cri_given_player)))
        return cri_fail(error, MSG_NO_MEMORY);

    player.label = store_label(tournament, name, length, id);
    cri_array_append(&tournament->players, &player, 1, sizeof player);
    return CR_OK;
}
