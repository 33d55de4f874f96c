#include "history.h"

#include "../board/play.h"
#include "event.h"

/* Growing by half from here, the arrays come to hold the start and 40 moves exactly. */
enum { FIRST_POSITIONS = 54 };

cr_status cri_history_grow(cr_game *game, cr_error *error)
{
    const size_t extra = game->snapshots.count > 0 ? 1 : FIRST_POSITIONS;

    if (game->snapshots.count > CR_MAX_GAME_PLIES)
        return CRI_FAIL(error, MSG_GAME_TOO_MANY_PLIES, cri_number(CR_MAX_GAME_PLIES));
    /* The readings come first, so that room for a snapshot means room for both. */
    if ((game->timed && !cri_array_reserve(&game->readings, extra, sizeof(cri_reading))) ||
        !cri_array_reserve(&game->snapshots, extra, sizeof(cri_snapshot)))
        return cri_fail(error, MSG_NO_MEMORY);
    return CR_OK;
}

/* The last ply before this one after which a position stood, or -1. */
static int32_t last_stood(const cr_game *game, const cr_position *position, int32_t ply, int reach)
{
    cri_snapshot snapshot;

    cri_snapshot_take(&snapshot, position);

    const int back = cri_plies_since_seen(&snapshot, cri_game_snapshot(game, ply), reach);
    return back ? ply - back : -1;
}

int cri_history_look_ahead(const cr_game *game, cr_move move, cr_position *after)
{
    const int32_t ply = cri_game_plies(game) + 1;

    *after = game->position;
    cri_play(after, move);

    const int32_t earlier = last_stood(game, after, ply, cri_history_reach(after, ply));
    return earlier < 0 ? 1 : cri_game_snapshot(game, earlier)->occurrence + 1;
}

void cri_history_position(const cr_game *game, int32_t ply, cr_position *position)
{
    const cri_snapshot *snapshot = cri_game_snapshot(game, ply);
    const int32_t move_number = game->start.move_number + (game->start.turn + ply) / 2;

    *position = game->start;
    if (ply == 0)
        return;
    cri_snapshot_restore(snapshot, position);
    position->turn = (uint8_t)cri_history_turn(game, ply);
    position->halfmove_clock = snapshot->halfmove_clock;
    position->move_number = move_number < CR_MAX_COUNTER ? move_number : CR_MAX_COUNTER;
    position->irregular = cri_looks_irregular(position);
}

void cri_history_amend(cr_game *game, cr_move move, const cr_position *after)
{
    game->position = *after;
    cri_snapshot_record(cri_game_snapshot(game, cri_game_plies(game)), after, 0);
    cri_game_snapshot(game, cri_game_plies(game))->move = move;
    if (game->first_illegal_ply == cri_game_plies(game) - 1)
        game->first_illegal_ply = CR_MAX_GAME_PLIES;
}

static void rewind_clock(cr_game *game, unsigned notes)
{
    cri_clock *clock = &game->clock;

    game->readings.count = game->snapshots.count;
    clock->quickplay_increment = (notes >> CRI_NOTE_INCREMENT_SHIFT) & 1;
    cri_timing_hand_over(game);
    for (cr_color side = CR_WHITE; side <= CR_BLACK; side++) {
        const int32_t made = (cri_game_plies(game) + (side == game->start.turn)) / 2;

        clock->dials[side].moves = made - ((game->unpressed & cri_side_bit(side)) != 0);
        clock->dials[side].periods_ahead =
            (notes >> (CRI_NOTE_AHEAD_SHIFT + 2 * side)) & CRI_MAX_PERIODS_AHEAD;
        cri_clock_set(clock, side,
                      cri_game_reading(game, cri_game_plies(game))->remaining_ms[side]);
    }
}

/* An offer that a touch or a move declined comes back with them; one declined in words does not. */
static void rewind_offers(cr_game *game, cri_event *event, unsigned notes)
{
    const int32_t ply = cri_game_plies(game);

    game->offers = notes & CRI_NOTE_OFFERS;
    game->lapsed_offers = 0;
    for (cr_color side = CR_WHITE; side <= CR_BLACK; side++) {
        if (ply >= game->declined_ply[side])
            continue;
        game->declined_ply[side] = ply;
        if ((game->offers & cri_side_bit(side)) && cri_event_revise(event))
            game->offers &= (uint8_t)~cri_side_bit(side);
    }
}

void cri_history_rewind(cr_game *game, cri_event *event, int32_t ply)
{
    const unsigned notes = cri_game_snapshot(game, ply)->notes;

    /* Only the move before the last can still be on the board and not completed. */
    game->unpressed &= ply == cri_game_plies(game) - 1 ? cri_side_bit(game->position.turn) : 0;
    game->snapshots.count = (size_t)ply + 1;
    cri_history_position(game, ply, &game->position);
    rewind_offers(game, event, notes);
    game->turn_began_ms = game->clock.played_ms;
    game->obligation = (cri_obligation){ 0 };
    if (game->first_illegal_ply >= ply)
        game->first_illegal_ply = CR_MAX_GAME_PLIES;
    if (game->illegal.ply >= ply)
        game->illegal.offence = 0;
    if (game->breach.ply >= ply)
        game->breach.offence = 0;
    if (game->timed)
        rewind_clock(game, notes);
}

cr_status cr_game_repetitions(const cr_game *game, cr_move declared, int32_t *plies,
                              size_t capacity, size_t *count, cr_error *error)
{
    int32_t found[CRI_FIVEFOLD + 1];

    if (!game)
        return cri_fail_argument(error, "game");

    cr_position position = game->position;
    int32_t ply = cri_game_plies(game);
    int occurrences = cri_history_occurrence(game);
    if (declared != CR_NO_MOVE) {
        const cr_status status = cri_validate_move(&position, declared, error);
        if (status != CR_OK)
            return status;
        occurrences = cri_history_look_ahead(game, declared, &position);
        ply++;
    }
    const int32_t first = ply - cri_history_reach(&position, ply);
    for (int i = occurrences - 1; i >= 0; i--) {
        found[i] = ply;
        ply = last_stood(game, &position, ply, ply - first);
    }
    return cri_array_out(found, (size_t)occurrences, sizeof *found, plies, capacity, count, error);
}

int32_t cr_game_plies(const cr_game *game)
{
    return game ? cri_game_plies(game) : 0;
}

int32_t cr_game_legal_plies(const cr_game *game)
{
    return game && game->first_illegal_ply < cri_game_plies(game) ? game->first_illegal_ply
                                                                  : cr_game_plies(game);
}

/* The "arrays out" convention, for one item a ply that the caller then writes if there is room. */
static cr_status measure_plies(const cr_game *game, const void *items, size_t capacity,
                               size_t *count, cr_error *error)
{
    if (!game)
        return cri_fail_argument(error, "game");
    return cri_array_room((size_t)cri_game_plies(game), items, capacity, count, error);
}

cr_status cr_game_moves(const cr_game *game, cr_move *moves, size_t capacity, size_t *count,
                        cr_error *error)
{
    const cr_status status = measure_plies(game, moves, capacity, count, error);

    for (int32_t ply = 0; status == CR_OK && moves && ply < cri_game_plies(game); ply++)
        moves[ply] = cri_game_snapshot(game, ply + 1)->move;
    return status;
}

cr_status cr_game_move_clocks(const cr_game *game, int64_t *remaining_ms, size_t capacity,
                              size_t *count, cr_error *error)
{
    const cr_status status = measure_plies(game, remaining_ms, capacity, count, error);

    for (int32_t ply = 0; status == CR_OK && remaining_ms && ply < cri_game_plies(game); ply++) {
        const cr_color mover = cri_history_turn(game, ply);

        remaining_ms[ply] = cri_clock_limits(&game->clock, mover)
                                ? cri_game_reading(game, ply + 1)->remaining_ms[mover]
                                : CR_NO_TIME;
    }
    return status;
}

cr_status cr_game_position_at(const cr_game *game, int32_t ply, cr_position *position,
                              cr_error *error)
{
    if (!game)
        return cri_fail_argument(error, "game");
    if (ply < 0 || ply > cri_game_plies(game))
        return CRI_FAIL(error, MSG_OUT_OF_RANGE, cri_string("ply"), cri_number(ply), cri_number(0),
                        cri_number(cri_game_plies(game)));
    if (!position)
        return cri_fail_argument(error, "position");
    cri_history_position(game, ply, position);
    return CR_OK;
}
