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
    cri_player_label label = { id, text.length, text.length + length + 1 };

    cri_text_add_bytes(&text, name, length);
    cri_text_add_char(&text, '\0');
    cri_add_name_key(&text, name, length);
    cri_text_add_char(&text, '\0');
    names->count = text.length;
    return label;
}

static cr_status read_game(cr_tournament_game *game, const cr_tournament_game *given,
                           cr_error *error)
{
    cr_status status = CRI_SIZED_READ(cr_tournament_game, game, given, "game", error);

    if (status != CR_OK)
        return status;
    if (game->flags >= 2 * CR_PAIRING_UNEQUAL_TIMES)
        return cri_fail_argument(error, "flags");
    if (game->reserved != 0)
        return cri_fail_argument(error, "reserved");
    if (game->date != 0 && !cri_is_date(game->date))
        return CRI_FAIL(error, MSG_NO_SUCH_DATE, cri_number(game->date));
    cri_check_rating_or_none(&status, game->white_rating, error);
    cri_check_rating_or_none(&status, game->black_rating, error);
    cri_check_score(&status, game->white_score, error);
    cri_check_score(&status, game->black_score, error);
    /* Art. 10.2 */
    if (status == CR_OK && game->white_score + game->black_score > CR_SCORE_WIN)
        return cri_fail(error, MSG_SCORES_ABOVE_ONE);
    return status;
}

cr_status cr_tournament_add_game(cr_tournament *tournament, const char *white, size_t white_length,
                                 const char *black, size_t black_length,
                                 const cr_tournament_game *game, const cr_time_control *control,
                                 cr_error *error)
{
    cr_tournament_game facts;
    cr_status status =
        tournament ? read_game(&facts, game, error) : cri_fail_argument(error, "tournament");

    if (status != CR_OK)
        return status;
    check_label(&status, white, white_length, facts.white_id, error);
    check_label(&status, black, black_length, facts.black_id, error);
    if (status != CR_OK)
        return status;

    const int absent = is_anonymous(white, white_length, facts.white_id) +
                       is_anonymous(black, black_length, facts.black_id);
    if (absent > (facts.flags & CR_PAIRING_UNPLAYED ? 1 : 0))
        return cri_fail(error, MSG_NAMELESS_PLAYER);
    if (tournament->games.count == CR_MAX_RATED_GAMES)
        return CRI_FAIL(error, MSG_TOO_MANY_RATED_GAMES, cri_number(CR_MAX_RATED_GAMES));
    if (!reserve_labels(tournament, white_length + black_length) ||
        !cri_array_reserve(&tournament->games, 1, sizeof(cri_tournament_game)))
        return cri_fail(error, MSG_NO_MEMORY);

    cri_tournament_game *kept =
        (cri_tournament_game *)tournament->games.items + tournament->games.count++;
    *kept = (cri_tournament_game){ .event = facts.event, .flags = facts.flags, .date = facts.date };
    kept->sides[CR_WHITE] =
        (cri_game_side){ store_label(tournament, white, white_length, facts.white_id),
                         facts.white_rating, facts.white_score };
    kept->sides[CR_BLACK] =
        (cri_game_side){ store_label(tournament, black, black_length, facts.black_id),
                         facts.black_rating, facts.black_score };
    if (control)
        kept->control = *control;
    return CR_OK;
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
