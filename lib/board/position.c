/* The position handle, and what can be read off the board. */
#include <stdlib.h>

#include "../base/error.h"
#include "setup.h"

cr_status cr_position_new(cr_position **position, cr_error *error)
{
    cr_position start;

    if (!position)
        return cri_fail_argument(error, "position");
    cri_position_start(&start);
    return cr_position_clone(&start, position, error);
}

cr_status cr_position_clone(const cr_position *position, cr_position **clone, cr_error *error)
{
    if (!position)
        return cri_fail_argument(error, "position");
    if (!clone)
        return cri_fail_argument(error, "clone");
    cr_position *copy = malloc(sizeof *copy);
    if (!copy)
        return cri_fail(error, MSG_NO_MEMORY);
    *copy = *position;
    *clone = copy;
    return CR_OK;
}

void cr_position_free(cr_position *position)
{
    free(position);
}

cr_status cr_position_set(cr_position *position, const cr_position *source, cr_error *error)
{
    if (!position)
        return cri_fail_argument(error, "position");
    if (!source)
        return cri_fail_argument(error, "source");
    *position = *source;
    return CR_OK;
}

cr_color cr_position_turn(const cr_position *position)
{
    return position ? position->turn : CR_NO_COLOR;
}

cr_piece cr_position_piece_at(const cr_position *position, cr_square square)
{
    return position && cri_is_square(square) ? cri_piece_at(position, square) : CR_NO_PIECE;
}

cr_color cr_position_color_at(const cr_position *position, cr_square square)
{
    if (cr_position_piece_at(position, square) == CR_NO_PIECE)
        return CR_NO_COLOR;
    return cri_has(position->side[CR_WHITE], square) ? CR_WHITE : CR_BLACK;
}

cr_squares cr_position_attackers(const cr_position *position, cr_square square, cr_color color)
{
    if (!position || !cri_is_square(square) || !cri_is_color(color))
        return 0;
    return cri_attackers(CRI_CPU_ANY, position, square, color, cri_occupied(position));
}

cr_squares cr_position_attacks(const cr_position *position, cr_square square)
{
    const cr_color color = cr_position_color_at(position, square);

    if (color == CR_NO_COLOR)
        return 0;
    return cri_piece_attacks(CRI_CPU_ANY, cri_piece_at(position, square), color, square,
                             cri_occupied(position));
}

cr_squares cr_position_checkers(const cr_position *position)
{
    return position ? cri_checkers(CRI_CPU_ANY, position) : 0;
}

int32_t cr_position_is_check(const cr_position *position)
{
    return cr_position_checkers(position) != 0;
}

int32_t cr_position_equal(const cr_position *position, const cr_position *other)
{
    return position && other && cri_same_position(position, other);
}

uint64_t cr_position_key(const cr_position *position)
{
    return position ? cri_position_key(position) : 0;
}
