/*
 * The move generator. It makes legal moves only, from masks of the checks and pins on the king.
 * The processor, the side to move and the task are constants where it is inlined, so the compiler
 * builds a special copy for each use.
 */
#ifndef CRI_GENERATOR_H
#define CRI_GENERATOR_H

#include "legality.h"
#include "vector.h"

typedef enum {
    CRI_LIST_MOVES,
    CRI_COUNT_MOVES,
    CRI_FIND_ANY_MOVE, /* stops early, so its count is only zero or not */
} cri_task;

typedef struct {
    cri_cpu cpu;
    cri_task task;
    cr_color us;
    const cr_position *position;
    cr_squares occupied;
    /* Where a man other than the king must land to leave no check: anywhere if there is none. */
    cr_squares evasions;
    /* The lines from the king to the men that pin, those men included. */
    cr_squares straight_pins;
    cr_squares diagonal_pins;
    cr_move *list;
    size_t count;
} cri_generator;

/* Follows the lines from the king to sliders aimed at it; notes the checks and returns the pins. */
CRI_INLINE cr_squares cri_trace_sliders(cri_generator *gen, cr_square king, cr_squares sliders)
{
    cr_squares pins = 0;

    CRI_FOR_EACH_SQUARE (slider, sliders) {
        const cr_squares between = cri_between(king, slider);
        const cr_squares blockers = between & gen->occupied;

        /* A lone blocker of the slider's own colour makes a line on which none of ours stands. */
        pins |= cri_several(blockers) ? 0 : between | cri_bit(slider);
        gen->evasions &= blockers ? CRI_ALL_SQUARES : between | cri_bit(slider);
    }
    return pins;
}

CRI_INLINE void cri_find_checks_and_pins(cri_generator *gen)
{
    const cr_position *position = gen->position;
    const cr_color them = cri_opponent(gen->us);
    const cr_square king = position->king[gen->us];
    const cr_squares enemies = position->side[them];
    const cr_squares unblockable =
        enemies & ((cri_pawn_attacks(gen->us, king) & position->pawns) |
                   (cri_knight_attacks(king) & position->knights) |
                   (cri_king_attacks(king) & cri_bit(position->king[them])));

    gen->evasions = CRI_ALL_SQUARES;
    if (CRI_UNLIKELY(unblockable))
        gen->evasions = cri_several(unblockable) ? 0 : unblockable;
    gen->straight_pins =
        cri_trace_sliders(gen, king, cri_rook_rays(king) & position->straight & enemies);
    gen->diagonal_pins =
        cri_trace_sliders(gen, king, cri_bishop_rays(king) & position->diagonal & enemies);
}

CRI_INLINE void cri_add_move(cri_generator *gen, cr_move move)
{
    if (gen->task == CRI_LIST_MOVES)
        gen->list[gen->count] = move;
    gen->count++;
}

/* For a piece whose targets lie within the reaches from `first` to `last`. */
CRI_INLINE void cri_add_piece_moves(cri_generator *gen, cri_reach first, cri_reach last,
                                    cr_square from, cr_squares targets)
{
    if (gen->task != CRI_LIST_MOVES) {
        gen->count += (size_t)cri_popcount(gen->cpu, targets);
        return;
    }
    gen->count += cri_write_moves(gen->cpu, gen->list + gen->count, first, from, targets);
    if (last != first)
        gen->count += cri_write_moves(gen->cpu, gen->list + gen->count, last, from, targets);
}

/*
 * For pawns that each add `step` to their square. The first `usual` entries are written whether or
 * not there are that many moves, which costs less than a loop whose end cannot be predicted.
 */
CRI_INLINE void cri_add_pawn_moves(cri_generator *gen, cr_squares targets, int step, int usual)
{
    cr_move *next = gen->task == CRI_LIST_MOVES ? gen->list + gen->count : NULL;

    gen->count += (size_t)cri_popcount(gen->cpu, targets);
    if (gen->task != CRI_LIST_MOVES)
        return;
    CRI_UNROLL
    for (int i = 0; i < usual; i++, targets &= targets - 1)
        *next++ = (cr_move)(65 * cri_lowest_bit(targets | cri_bit(63)) - step);
    CRI_FOR_EACH_SQUARE (to, targets)
        *next++ = cri_move(to - step, to, CR_NO_PIECE);
}

CRI_INLINE void cri_add_promotions(cri_generator *gen, cr_squares targets, int step)
{
    CRI_FOR_EACH_SQUARE (to, targets)
        for (cr_piece piece = CR_QUEEN; piece >= CR_KNIGHT; piece--)
            cri_add_move(gen, cri_move(to - step, to, piece));
}

/* Art. 3.7. `open` is where any man but the king may land. */
CRI_INLINE void cri_generate_pawn_moves(cri_generator *gen, cr_squares open)
{
    const cr_position *position = gen->position;
    const cr_color us = gen->us;
    const int step = cri_pawn_step(us);
    const cr_squares pawns = position->pawns & position->side[us];
    const cr_squares pins = gen->straight_pins | gen->diagonal_pins;
    const cr_squares last_rank = cri_own_rank(us, 7);
    cr_squares single = cri_forward(us, pawns & ~pins);
    cr_squares west = cri_west(single);
    cr_squares east = cri_east(single);

    if (CRI_UNLIKELY(pawns & pins)) {
        const cr_squares on_diagonals = cri_forward(us, pawns & gen->diagonal_pins);

        single |= cri_forward(us, pawns & gen->straight_pins) & gen->straight_pins;
        west |= cri_west(on_diagonals) & gen->diagonal_pins;
        east |= cri_east(on_diagonals) & gen->diagonal_pins;
    }
    single &= ~gen->occupied;
    const cr_squares twice = cri_double_steps(us, single, gen->occupied) & open;
    single &= open;
    west &= open & gen->occupied;
    east &= open & gen->occupied;

    if (CRI_UNLIKELY((single | west | east) & last_rank)) {
        cri_add_promotions(gen, single & last_rank, step);
        cri_add_promotions(gen, west & last_rank, step - 1);
        cri_add_promotions(gen, east & last_rank, step + 1);
        single &= ~last_rank;
        west &= ~last_rank;
        east &= ~last_rank;
    }
    cri_add_pawn_moves(gen, single, step, 8);
    cri_add_pawn_moves(gen, twice, 2 * step, 4);
    cri_add_pawn_moves(gen, west, step - 1, 1);
    cri_add_pawn_moves(gen, east, step + 1, 1);

    if (CRI_UNLIKELY(position->en_passant)) {
        CRI_FOR_EACH_SQUARE (from,
                             cri_en_passant_capturers(gen->cpu, position, position->en_passant))
            cri_add_move(gen, cri_move(from, position->en_passant, CR_NO_PIECE));
    }
}

/* Art. 3.2 to 3.4. A queen moves once as a bishop and once as a rook. */
CRI_INLINE void cri_generate_slides(cri_generator *gen, cr_squares diagonal,
                                    cr_squares diagonal_targets, cr_squares straight,
                                    cr_squares straight_targets)
{
    CRI_FOR_EACH_SQUARE (from, diagonal)
        cri_add_piece_moves(gen, CRI_ALONG_DIAGONAL, CRI_ALONG_ANTIDIAGONAL, from,
                            cri_bishop_attacks(gen->cpu, from, gen->occupied) & diagonal_targets);
    CRI_FOR_EACH_SQUARE (from, straight)
        cri_add_piece_moves(gen, CRI_ALONG_RANK, CRI_ALONG_FILE, from,
                            cri_rook_attacks(gen->cpu, from, gen->occupied) & straight_targets);
}

CRI_INLINE void cri_generate_piece_moves(cri_generator *gen, cr_squares open)
{
    const cr_position *position = gen->position;
    const cr_squares men = position->side[gen->us];
    const cr_squares unpinned = men & ~(gen->straight_pins | gen->diagonal_pins);

    CRI_FOR_EACH_SQUARE (from, position->knights & unpinned)
        cri_add_piece_moves(gen, CRI_KNIGHT_JUMPS, CRI_KNIGHT_JUMPS, from,
                            cri_knight_attacks(from) & open);
    cri_generate_slides(gen, position->diagonal & unpinned, open, position->straight & unpinned,
                        open);
    if (CRI_UNLIKELY(men != unpinned))
        cri_generate_slides(
            gen, position->diagonal & men & gen->diagonal_pins, open & gen->diagonal_pins,
            position->straight & men & gen->straight_pins, open & gen->straight_pins);
}

/* Art. 3.8. */
CRI_INLINE void cri_generate_king_moves(cri_generator *gen, cr_squares open)
{
    const cr_position *position = gen->position;
    const cr_square king = position->king[gen->us];
    const cr_squares steps = cri_king_attacks(king) & open;

    /* Only in Chess960 can a king castle when it is hemmed in by its own men. */
    if (!steps && !position->chess960)
        return;
    /* The king is lifted off, since it cannot hide from a slider behind itself. */
    const cr_squares attacked =
        cri_attack_map(gen->cpu, position, cri_opponent(gen->us), gen->occupied ^ cri_bit(king));

    cri_add_piece_moves(gen, CRI_KING_STEPS, CRI_KING_STEPS, king, steps & ~attacked);
    CRI_FOR_EACH_SQUARE (rook, position->castling & cri_own_rank(gen->us, 0)) {
        /* The usual obstacle, and the cheapest to see. */
        if (cri_between(king, rook) & gen->occupied)
            continue;
        const cri_castling castling = cri_castling_with(king, rook);

        if (!cri_castling_obstacles(castling, gen->occupied) &&
            !(cri_castling_king_path(castling) & attacked) &&
            !(position->chess960 && cri_castling_ends_in_check(gen->cpu, position, castling)))
            cri_add_move(gen, cri_castling_move(position, castling));
    }
}

/* `us` is the side to move. `list` has room for CR_MAX_MOVES, or is unused by the task. */
CRI_INLINE size_t cri_generate_as(cri_cpu cpu, cri_task task, cr_color us,
                                  const cr_position *position, cr_move *list)
{
    cri_generator gen = {
        .cpu = cpu, .task = task, .us = us, .position = position, .occupied = cri_occupied(position)
    };
    const cr_squares open = cri_open_targets_of(position, us);

    gen.list = list;
    cri_find_checks_and_pins(&gen);
    cri_generate_pawn_moves(&gen, open & gen.evasions);
    if (task == CRI_FIND_ANY_MOVE && gen.count > 0)
        return gen.count;
    cri_generate_piece_moves(&gen, open & gen.evasions);
    if (task == CRI_FIND_ANY_MOVE && gen.count > 0)
        return gen.count;
    cri_generate_king_moves(&gen, open);
    return gen.count;
}

CRI_INLINE size_t cri_generate(cri_cpu cpu, cri_task task, const cr_position *position,
                               cr_move *list)
{
    return position->turn == CR_WHITE ? cri_generate_as(cpu, task, CR_WHITE, position, list)
                                      : cri_generate_as(cpu, task, CR_BLACK, position, list);
}

#endif
