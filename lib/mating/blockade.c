/*
 * The ranges start as the men's own squares and grow until nothing changes. Every obstacle can only
 * give way as they grow, so a first move out of the final ranges would contradict their being
 * final. docs/mating-proofs.md has the argument.
 */
#include "blockade.h"

#include "../board/castling.h"

typedef struct {
    const cr_position *position;
    cri_ranges *ranges;
    cr_squares home[2][CRI_MAX_MEN];
    cr_squares strayed[2][CRI_MAX_MEN]; /* where a pawn may be once it has captured */
    cr_squares loser_king[2];           /* where a side's men other than the king may stand */
    cr_squares strikes[2];              /* where a side may capture */
    cr_squares steady; /* the homes of pawns that neither leave their file nor are captured */
    bool promotes;
} growth;

void cri_place_ranges(const cr_position *position, cri_ranges *ranges)
{
    ranges->solid = cri_occupied(position);
    for (cr_color color = CR_WHITE; color <= CR_BLACK; color++) {
        int count = 0;

        ranges->king[color] = cri_bit(position->king[color]);
        CRI_FOR_EACH_SQUARE (square, position->side[color] ^ ranges->king[color])
            ranges->men[color][count++] =
                (cri_range){ cri_bit(square), cri_piece_at(position, square) };
        ranges->count[color] = count;
    }
}

static void start_side(growth *state, cr_color color)
{
    const cr_position *position = state->position;
    cr_squares homes = position->side[color] ^ cri_bit(position->king[color]);

    state->strikes[color] = cri_pawns_attack(color, position->pawns & position->side[color]);
    for (int i = 0; i < state->ranges->count[color]; i++, homes &= homes - 1) {
        cri_range *man = &state->ranges->men[color][i];

        state->home[color][i] = homes ? man->squares : 0;
        /* A pawn that can be taken en passant is also where it would be taken. */
        if (position->en_passant && color != position->turn &&
            cri_has(state->home[color][i], position->en_passant + cri_pawn_step(color)))
            man->squares |= cri_bit(position->en_passant);
        state->loser_king[color] |= man->squares;
        state->strikes[color] |= man->piece == CR_PAWN ? 0 : man->squares;
    }
}

/* The squares that castling can give to the king or rook whose home this is. */
static cr_squares castling_targets(const growth *state, cr_color color, cr_squares home)
{
    const cr_position *position = state->position;
    cr_squares targets = 0;

    CRI_FOR_EACH_SQUARE (rook, position->castling & position->side[color]) {
        const cri_castling castling = cri_castling_with(position->king[color], rook);

        if (!cri_castling_obstacles(castling, state->ranges->solid))
            targets |= (cri_has(home, castling.king) ? cri_bit(castling.king_to) : 0) |
                       (cri_has(home, rook) ? cri_bit(castling.rook_to) : 0);
    }
    return targets;
}

static cr_squares grow_king(const growth *state, cr_color color)
{
    const cr_position *position = state->position;
    const cr_color enemy = cri_opponent(color);
    const cr_squares guards = state->ranges->solid & position->side[enemy];
    const cr_squares closed = (state->ranges->solid & position->side[color]) |
                              cri_pawns_attack(enemy, guards & position->pawns) |
                              cri_kings_attack(guards & cri_kings(position)) |
                              cri_piece_steps(position, guards);

    return cri_flood(CR_KING,
                     state->ranges->king[color] |
                         castling_targets(state, color, cri_bit(position->king[color])),
                     ~closed);
}

static cr_squares grow_piece(const growth *state, cr_color color, int index)
{
    const cri_range man = state->ranges->men[color][index];
    const cr_squares closed =
        state->ranges->solid & (state->position->side[color] | cri_kings(state->position));

    return cri_flood(man.piece,
                     man.squares | castling_targets(state, color, state->home[color][index]),
                     ~closed);
}

static cr_squares advance(cr_color color, cr_squares pawn, cr_squares obstacles)
{
    for (cr_squares fresh = pawn; fresh; pawn |= fresh)
        fresh = cri_forward(color, fresh) & ~obstacles;
    return pawn;
}

/* A pawn that has never captured stays behind a steady enemy pawn that started ahead of it. */
static cr_squares grow_pawn(growth *state, cr_color color, int index)
{
    const cr_color enemy = cri_opponent(color);
    const cr_squares solid = state->ranges->solid;
    const cr_squares opposing = state->steady & state->position->side[enemy];
    const cr_squares squares = state->ranges->men[color][index].squares |
                               advance(color, state->home[color][index], solid | opposing);
    cr_squares *strayed = &state->strayed[color][index];

    *strayed = advance(
        color, *strayed | (cri_pawns_attack(color, squares) & state->loser_king[enemy]), solid);
    return squares | *strayed;
}

/* One round for one side. Returns the squares that it added to some range. */
static cr_squares grow_side(growth *state, cr_color color)
{
    cri_ranges *ranges = state->ranges;
    const cr_squares king = grow_king(state, color);
    cr_squares added = king ^ ranges->king[color];

    ranges->king[color] = king;
    state->strikes[color] |= king;
    if (cri_several(king))
        ranges->solid &= ~cri_bit(state->position->king[color]);
    for (int i = 0; i < ranges->count[color]; i++) {
        cri_range *man = &ranges->men[color][i];
        const bool pawn = man->piece == CR_PAWN;
        const cr_squares squares = pawn ? grow_pawn(state, color, i) : grow_piece(state, color, i);
        const bool capturable = squares & state->strikes[cri_opponent(color)];

        added |= squares ^ man->squares;
        man->squares = squares;
        state->loser_king[color] |= squares;
        state->strikes[color] |= pawn ? cri_pawns_attack(color, squares) : squares;
        if (capturable || cri_several(squares))
            ranges->solid &= ~state->home[color][i];
        if (capturable || state->strayed[color][i])
            state->steady &= ~state->home[color][i];
        if (pawn && (squares & CRI_END_RANKS))
            state->promotes = true;
    }
    return added;
}

bool cri_grow_ranges(const cr_position *position, cri_ranges *ranges)
{
    growth state = { .position = position, .ranges = ranges, .steady = position->pawns };
    cr_squares changes = 0;

    start_side(&state, CR_WHITE);
    start_side(&state, CR_BLACK);
    do {
        const cr_squares solid = ranges->solid;
        const cr_squares steady = state.steady;

        changes = grow_side(&state, CR_WHITE);
        changes |= grow_side(&state, CR_BLACK);
        changes |= (solid ^ ranges->solid) | (steady ^ state.steady);
    } while (changes && !state.promotes);
    return !state.promotes;
}

bool cri_is_blockaded(const cr_position *position, cr_color winner)
{
    cri_ranges ranges;

    cri_place_ranges(position, &ranges);
    return cri_grow_ranges(position, &ranges) && !cri_mate_fits(&ranges, winner);
}
