#include "history.h"

#include <stdlib.h>

#include "../board/play.h"
#include "timing.h"

/* The start and 20 moves; doubled once, the start and 40 moves. */
enum { FIRST_PLY_CAPACITY = 41 };

cr_status cri_line_grow(cr_game *game, cr_error *error)
{
    const int32_t wanted = game->ply_capacity ? 2 * game->ply_capacity : FIRST_PLY_CAPACITY;
    const int32_t capacity = wanted <= CR_MAX_GAME_PLIES ? wanted : CR_MAX_GAME_PLIES + 1;

    if (capacity == game->ply_capacity)
        return CRI_FAIL(error, MSG_GAME_TOO_MANY_PLIES, cri_number(CR_MAX_GAME_PLIES));

    cri_snapshot *snapshots = realloc(game->snapshots, (size_t)capacity * sizeof *snapshots);
    if (!snapshots)
        return cri_fail(error, MSG_NO_MEMORY);
    game->snapshots = snapshots;
    if (game->timed) {
        cri_reading *readings = realloc(game->readings, (size_t)capacity * sizeof *readings);
        if (!readings)
            return cri_fail(error, MSG_NO_MEMORY);
        game->readings = readings;
    }
    game->ply_capacity = capacity;
    return CR_OK;
}

/* The last ply before this one after which a position stood, or -1. */
static int32_t last_stood(const cr_game *game, const cr_position *position, int32_t ply, int reach)
{
    cri_snapshot snapshot;

    cri_snapshot_take(&snapshot, position);

    const int back = cri_plies_since_seen(&snapshot, game->snapshots + ply, reach);
    return back ? ply - back : -1;
}

int cri_line_look_ahead(const cr_game *game, cr_move move, cr_position *after)
{
    const int32_t ply = game->plies + 1;

    *after = game->position;
    cri_play(after, move);

    const int32_t earlier = last_stood(game, after, ply, cri_line_reach(after, ply));
    return earlier < 0 ? 1 : game->snapshots[earlier].occurrence + 1;
}

void cri_line_position(const cr_game *game, int32_t ply, cr_position *position)
{
    const cri_snapshot *snapshot = &game->snapshots[ply];
    const int32_t move_number = game->start.move_number + (game->start.turn + ply) / 2;

    *position = game->start;
    if (ply == 0)
        return;
    cri_snapshot_restore(snapshot, position);
    position->turn = (uint8_t)cri_line_turn(game, ply);
    position->halfmove_clock = snapshot->halfmove_clock;
    position->move_number = move_number < CR_MAX_COUNTER ? move_number : CR_MAX_COUNTER;
    position->irregular = cri_looks_irregular(position);
}

void cri_line_amend(cr_game *game, cr_move move, const cr_position *after)
{
    game->position = *after;
    cri_snapshot_record(&game->snapshots[game->plies], after, 0);
    game->snapshots[game->plies].move = move;
    if (game->first_illegal_ply == game->plies - 1)
        game->first_illegal_ply = CR_MAX_GAME_PLIES;
}

static void rewind_clock(cr_game *game, unsigned notes)
{
    cri_clock *clock = &game->clock;

    clock->quickplay_increment = (notes >> CRI_NOTE_INCREMENT_SHIFT) & 1;
    cri_timing_hand_over(game);
    for (cr_color side = CR_WHITE; side <= CR_BLACK; side++) {
        const int32_t made = (game->plies + (side == game->start.turn)) / 2;

        clock->dials[side].moves = made - ((game->unpressed & cri_side_bit(side)) != 0);
        clock->dials[side].periods_ahead =
            (notes >> (CRI_NOTE_AHEAD_SHIFT + 2 * side)) & CRI_MAX_PERIODS_AHEAD;
        cri_clock_set(clock, side, game->readings[game->plies].remaining_ms[side]);
    }
}

void cri_line_rewind(cr_game *game, int32_t ply)
{
    const unsigned notes = game->snapshots[ply].notes;

    /* Only the move before the last can still be on the board and not completed. */
    game->unpressed &= ply == game->plies - 1 ? cri_side_bit(game->position.turn) : 0;
    game->plies = ply;
    cri_line_position(game, ply, &game->position);
    game->offers = notes & CRI_NOTE_OFFERS;
    game->lapsed_offers = 0;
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
    int32_t ply = game->plies;
    int occurrences = cri_line_occurrence(game);
    if (declared != CR_NO_MOVE) {
        const cr_status status = cri_validate_move(&position, declared, error);
        if (status != CR_OK)
            return status;
        occurrences = cri_line_look_ahead(game, declared, &position);
        ply++;
    }
    const int32_t first = ply - cri_line_reach(&position, ply);
    for (int i = occurrences - 1; i >= 0; i--) {
        found[i] = ply;
        ply = last_stood(game, &position, ply, ply - first);
    }
    return cri_array_out(found, (size_t)occurrences, sizeof *found, plies, capacity, count, error);
}

int32_t cr_game_plies(const cr_game *game)
{
    return game ? game->plies : 0;
}

int32_t cr_game_legal_plies(const cr_game *game)
{
    return game && game->first_illegal_ply < game->plies ? game->first_illegal_ply
                                                         : cr_game_plies(game);
}

/* The "arrays out" convention, for one item a ply that the caller then writes if there is room. */
static cr_status measure_line(const cr_game *game, const void *items, size_t capacity,
                              size_t *count, cr_error *error)
{
    if (!game)
        return cri_fail_argument(error, "game");
    return cri_array_room((size_t)game->plies, items, capacity, count, error);
}

cr_status cr_game_moves(const cr_game *game, cr_move *moves, size_t capacity, size_t *count,
                        cr_error *error)
{
    const cr_status status = measure_line(game, moves, capacity, count, error);

    for (int32_t ply = 0; status == CR_OK && moves && ply < game->plies; ply++)
        moves[ply] = game->snapshots[ply + 1].move;
    return status;
}

cr_status cr_game_move_clocks(const cr_game *game, int64_t *remaining_ms, size_t capacity,
                              size_t *count, cr_error *error)
{
    const cr_status status = measure_line(game, remaining_ms, capacity, count, error);

    for (int32_t ply = 0; status == CR_OK && remaining_ms && ply < game->plies; ply++) {
        const cr_color mover = cri_line_turn(game, ply);

        remaining_ms[ply] = cri_clock_limits(&game->clock, mover)
                                ? game->readings[ply + 1].remaining_ms[mover]
                                : CR_NO_TIME;
    }
    return status;
}

cr_status cr_game_position_at(const cr_game *game, int32_t ply, cr_position *position,
                              cr_error *error)
{
    if (!game)
        return cri_fail_argument(error, "game");
    if (ply < 0 || ply > game->plies)
        return CRI_FAIL(error, MSG_OUT_OF_RANGE, cri_string("ply"), cri_number(ply), cri_number(0),
                        cri_number(game->plies));
    if (!position)
        return cri_fail_argument(error, "position");
    cri_line_position(game, ply, position);
    return CR_OK;
}
