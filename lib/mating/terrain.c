#include "terrain.h"

#include <string.h>

#include "region.h"

cr_squares cri_open_ground(const cr_position *position, cr_squares walls, cr_piece piece,
                           cr_color color)
{
    const cr_color enemy = cri_opponent(color);
    const cr_squares guards = piece == CR_KING ? walls & position->side[enemy] : 0;

    return ~(walls | cri_pawns_attack(enemy, guards & position->pawns));
}

static cr_squares unhindered(const cr_position *position, cr_squares walls, cr_color color)
{
    const cr_squares pawns = position->pawns & position->side[color];

    return (pawns & ~cri_ahead_of(cri_opponent(color), walls & ~pawns)) |
           (cri_bit(position->king[color]) &
            cri_kings_attack(cri_open_ground(position, walls, CR_KING, color)));
}

cr_squares cri_find_walls(const cr_position *position)
{
    cr_squares walls = cri_occupied(position);

    for (cr_squares before = 0; before != walls;) {
        before = walls;
        walls &= ~(unhindered(position, walls, CR_WHITE) | unhindered(position, walls, CR_BLACK) |
                   (position->knights & cri_knights_attack(~walls)) |
                   (position->diagonal & cri_diagonal_steps(~walls)) |
                   (position->straight & cri_straight_steps(~walls)));
    }
    return walls;
}

cr_squares cri_count_moves(cr_piece piece, cr_square from, int start, cr_squares open,
                           uint8_t moves_to[64])
{
    cr_squares reached = 0;

    memset(moves_to, CRI_FAR, 64);
    for (cr_squares fresh = cri_bit(from); fresh && start < CRI_FAR; start++) {
        cr_squares next = 0;

        CRI_FOR_EACH_SQUARE (square, fresh) {
            moves_to[square] = (uint8_t)start;
            next |= cri_piece_attacks(CRI_CPU_ANY, piece, CR_WHITE, square, ~open);
        }
        reached |= fresh;
        fresh = next & open & ~reached;
    }
    return reached;
}
