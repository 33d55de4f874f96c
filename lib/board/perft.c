/*
 * Counting the leaves of the move tree. Nearly all of them are replies to the last move but one,
 * and most such moves are *calm*: they capture nothing, and change no check, pin or square that the
 * other king may step to. The replies to a calm move are those to a pass, but for the pawns and
 * sliders whose way it opens or closes, so it need not be played.
 */
#include "../base/error.h"
#include "generator.h"
#include "moves.h"
#include "play.h"

/* The squares that a move must neither leave nor reach to be calm, by the kind of man. */
typedef struct {
    cr_squares any;
    cr_squares pawn;
    cr_squares knight;
    cr_squares diagonal;
    cr_squares straight;
    cr_squares king;
    cr_squares pinned; /* the other side's men, whose moves no calm move changes */
} disturbing_squares;

/* The squares that the king of a side might step to, and those that its castling needs. */
CRI_INLINE cr_squares king_zone(const cr_position *position, cr_color color)
{
    const cr_square king = position->king[color];
    cr_squares zone = cri_king_attacks(king) & ~position->side[color];

    CRI_FOR_EACH_SQUARE (rook, position->castling & position->side[color])
        if (!(cri_between(king, rook) & position->side[color]))
            zone |= cri_between(king, rook);
    return zone;
}

CRI_INLINE cr_squares sliders_aimed_at(const cr_position *position, cr_color color,
                                       cr_square square)
{
    return position->side[color] & ((cri_bishop_rays(square) & position->diagonal) |
                                    (cri_rook_rays(square) & position->straight));
}

CRI_INLINE disturbing_squares find_disturbing_squares(cri_cpu cpu, cr_color us,
                                                      const cr_position *position)
{
    const cr_color them = cri_opponent(us);
    const cr_square king = position->king[them];
    const cr_squares occupied = cri_occupied(position);
    const cr_squares zone = king_zone(position, them);
    /* Looking through the king's nearest defenders finds the squares that pin, too. */
    const cr_squares beyond_defenders =
        occupied ^ (cri_piece_attacks(cpu, CR_QUEEN, us, king, occupied) & position->side[them]);
    disturbing_squares found = {
        .any = zone,
        .pawn = cri_pawns_attack(them, zone | cri_bit(king)),
        .knight = cri_knight_attacks(king),
        .diagonal = cri_bishop_attacks(cpu, king, beyond_defenders),
        .straight = cri_rook_attacks(cpu, king, beyond_defenders),
        .king = cri_kings_attack(zone),
    };

    CRI_FOR_EACH_SQUARE (slider, sliders_aimed_at(position, us, king)) {
        const cr_squares line = cri_between(king, slider);
        const int blockers = cri_popcount(cpu, line & occupied);

        found.any |= blockers <= 2 ? line : 0;
        found.pinned |= blockers == 1 ? line : 0;
    }
    CRI_FOR_EACH_SQUARE (square, zone) {
        found.knight |= cri_knight_attacks(square);
        found.diagonal |= cri_bishop_attacks(cpu, square, occupied);
        found.straight |= cri_rook_attacks(cpu, square, occupied);
        CRI_FOR_EACH_SQUARE (slider, sliders_aimed_at(position, us, square)) {
            const cr_squares line = cri_between(square, slider);

            found.any |= cri_several(line & occupied) ? 0 : line;
        }
    }
    return found;
}

CRI_INLINE void forbid(cr_squares targets_by_origin[64], cr_squares men, cr_squares disturbing,
                       cr_squares special_targets)
{
    CRI_FOR_EACH_SQUARE (from, men)
        targets_by_origin[from] =
            (disturbing | special_targets) | (0 - (cr_squares)cri_has(disturbing, from));
}

/* For each man of the side to move, the targets of its moves that are not calm. */
CRI_INLINE void find_uncalm_targets(cr_color us, const cr_position *position,
                                    const disturbing_squares *found, cr_squares targets[64])
{
    const cr_squares ours = position->side[us];
    const cr_squares theirs = position->side[cri_opponent(us)];
    const cr_squares their_pawns = position->pawns & theirs;
    const cr_squares promotion_or_en_passant =
        cri_own_rank(us, 7) | cri_bit(position->en_passant) |
        ((cri_west(their_pawns) | cri_east(their_pawns)) & cri_own_rank(us, 3));
    const cr_squares castling =
        position->castling & ours ? ~cri_king_attacks(position->king[us]) : 0;

    forbid(targets, ours & position->pawns, found->any | found->pawn,
           theirs | promotion_or_en_passant);
    forbid(targets, ours & position->knights, found->any | found->knight, theirs);
    forbid(targets, ours & cri_bishops(position), found->any | found->diagonal, theirs);
    forbid(targets, ours & cri_rooks(position), found->any | found->straight, theirs);
    forbid(targets, ours & cri_queens(position), found->any | found->diagonal | found->straight,
           theirs);
    forbid(targets, cri_bit(position->king[us]), found->any | found->king, theirs | castling);
}

/* The moves of some unpinned pawns, en passant aside. */
CRI_INLINE int count_pawn_moves(cri_cpu cpu, cr_color color, cr_squares pawns, cr_squares friends,
                                cr_squares enemies)
{
    const cr_squares last_rank = cri_own_rank(color, 7);
    const cr_squares ahead = cri_forward(color, pawns);
    const cr_squares single = ahead & ~(friends | enemies);
    const cr_squares west = cri_west(ahead) & enemies;
    const cr_squares east = cri_east(ahead) & enemies;
    int count = cri_popcount(cpu, single | cri_double_steps(color, single, friends | enemies)) +
                cri_popcount(cpu, west) + cri_popcount(cpu, east);

    if (CRI_UNLIKELY(ahead & last_rank))
        count += 3 * (cri_popcount(cpu, single & last_rank) + cri_popcount(cpu, west & last_rank) +
                      cri_popcount(cpu, east & last_rank));
    return count;
}

/* How the moves of one kind of slider change over some calm moves, each given as its two squares.
 */
CRI_INLINE int64_t sum_slider_changes(cri_cpu cpu, cr_piece piece, cr_squares sliders,
                                      cr_squares friends, cr_squares occupied,
                                      const cr_squares *calm, size_t count)
{
    int64_t sum = 0;

    CRI_FOR_EACH_SQUARE (from, sliders) {
        const cr_squares before =
            cri_piece_attacks(cpu, piece, CR_WHITE, from, occupied) & ~friends;

        if (!before)
            continue;
        sum -= (int64_t)count * cri_popcount(cpu, before);
        for (size_t i = 0; i < count; i++)
            sum += cri_popcount(
                cpu, cri_piece_attacks(cpu, piece, CR_WHITE, from, occupied ^ calm[i]) & ~friends);
    }
    return sum;
}

/* All the replies to some calm moves. Reorders them. */
CRI_INLINE uint64_t count_replies_to_calm(cri_cpu cpu, cr_color us, const cr_position *position,
                                          cr_squares pinned, cr_squares *calm, size_t count)
{
    const cr_color them = cri_opponent(us);
    const cr_squares ours = position->side[us];
    const cr_squares theirs = position->side[them];
    const cr_squares free = theirs & ~pinned;
    const cr_squares pawns = position->pawns & free;
    cr_position passed = *position;
    cr_squares slider_reach = 0;
    size_t crossing = 0;

    passed.turn = (uint8_t)them;
    passed.en_passant = 0;
    int64_t sum =
        (int64_t)count * ((int64_t)cri_generate_as(cpu, CRI_COUNT_MOVES, them, &passed, NULL) -
                          count_pawn_moves(cpu, them, pawns, theirs, ours));

    CRI_FOR_EACH_SQUARE (from, position->diagonal & free)
        slider_reach |= cri_bishop_attacks(cpu, from, ours | theirs);
    CRI_FOR_EACH_SQUARE (from, position->straight & free)
        slider_reach |= cri_rook_attacks(cpu, from, ours | theirs);
    for (size_t i = 0; i < count; i++) {
        const cr_squares squares = calm[i];

        sum += count_pawn_moves(cpu, them, pawns, theirs, ours ^ squares);
        calm[crossing] = squares;
        crossing += (squares & slider_reach) != 0;
    }
    sum += sum_slider_changes(cpu, CR_BISHOP, position->diagonal & free, theirs, ours | theirs,
                              calm, crossing);
    sum += sum_slider_changes(cpu, CR_ROOK, position->straight & free, theirs, ours | theirs, calm,
                              crossing);
    return (uint64_t)sum;
}

/* Counts the replies to the calm moves, and leaves the other moves in the list. */
CRI_INLINE uint64_t take_calm_moves(cri_cpu cpu, cr_color us, const cr_position *position,
                                    cr_move *moves, size_t *count)
{
    const disturbing_squares found = find_disturbing_squares(cpu, us, position);
    cr_squares uncalm_targets[64];
    cr_squares calm[CR_MAX_MOVES];
    size_t calm_count = 0;
    size_t others = 0;

    find_uncalm_targets(us, position, &found, uncalm_targets);
    for (size_t i = 0; i < *count; i++) {
        const cr_move move = moves[i];
        const bool is_calm = !cri_has(uncalm_targets[cri_from(move)], cri_to(move));

        calm[calm_count] = cri_bit(cri_from(move)) | cri_bit(cri_to(move));
        calm_count += is_calm;
        moves[others] = move;
        others += !is_calm;
    }
    *count = others;
    return calm_count ? count_replies_to_calm(cpu, us, position, found.pinned, calm, calm_count)
                      : 0;
}

CRI_INLINE uint64_t count_replies_as(cri_cpu cpu, cr_color us, const cr_position *position,
                                     cr_move *moves, size_t count)
{
    /* A pass must leave no king in check, and Chess960's castling looks beyond the king's zone. */
    const bool is_plain = !position->irregular && !cri_checkers_of(cpu, position, us) &&
                          !(position->chess960 && position->castling);
    uint64_t nodes = is_plain ? take_calm_moves(cpu, us, position, moves, &count) : 0;

    for (size_t i = 0; i < count; i++) {
        cr_position next = *position;

        cri_play_as(cpu, us, &next, moves[i]);
        nodes += cri_generate_as(cpu, CRI_COUNT_MOVES, cri_opponent(us), &next, NULL);
    }
    return nodes;
}

CRI_INLINE uint64_t count_replies(cri_cpu cpu, const cr_position *position, cr_move *moves,
                                  size_t count)
{
    return position->turn == CR_WHITE ? count_replies_as(cpu, CR_WHITE, position, moves, count)
                                      : count_replies_as(cpu, CR_BLACK, position, moves, count);
}

CRI_FAST_TARGET static uint64_t count_replies_fast(const cr_position *position, cr_move *moves,
                                                   size_t count)
{
    return count_replies(CRI_CPU_FAST, position, moves, count);
}

CRI_NOINLINE static uint64_t count_replies_any(const cr_position *position, cr_move *moves,
                                               size_t count)
{
    return count_replies(CRI_CPU_ANY, position, moves, count);
}

/* The recursion is bounded by CR_MAX_PERFT_DEPTH. */
CRI_NOINLINE static uint64_t perft(const cr_position *position, int depth)
{
    cr_move moves[CR_MAX_MOVES];
    const size_t count = cri_legal_moves(position, moves);
    uint64_t nodes = 0;

    if (depth == 1)
        return count;
    if (depth == 2)
        return cri_cpu_is_fast() ? count_replies_fast(position, moves, count)
                                 : count_replies_any(position, moves, count);
    for (size_t i = 0; i < count; i++) {
        cr_position next = *position;

        cri_play(&next, moves[i]);
        nodes += perft(&next, depth - 1);
    }
    return nodes;
}

cr_status cr_position_perft(const cr_position *position, int32_t depth, uint64_t *nodes,
                            cr_error *error)
{
    if (!position)
        return cri_fail_argument(error, "position");
    if (depth < 0 || depth > CR_MAX_PERFT_DEPTH)
        return cri_fail_argument(error, "depth");
    if (!nodes)
        return cri_fail_argument(error, "nodes");
    *nodes = depth == 0 ? 1 : perft(position, depth);
    return CR_OK;
}
