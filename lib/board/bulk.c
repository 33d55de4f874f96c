/* The whole board or move list in one call, for the bindings, to which a call is dear. */
#include "../base/error.h"
#include "moves.h"

enum { SQUARE_COUNT = 64, BLACK_MAN = 8 };

cr_status cr_position_pieces(const cr_position *position, uint8_t *men, size_t capacity,
                             size_t *count, cr_error *error)
{
    uint8_t board[SQUARE_COUNT] = { 0 };

    if (!position)
        return cri_fail_argument(error, "position");
    CRI_FOR_EACH_SQUARE (square, cri_occupied(position))
        board[square] = (uint8_t)(cri_piece_at(position, square) +
                                  BLACK_MAN * cri_has(position->side[CR_BLACK], square));
    return cri_array_out(board, SQUARE_COUNT, sizeof *board, men, capacity, count, error);
}

cr_status cr_position_bitboards(const cr_position *position, cr_squares *boards, size_t capacity,
                                size_t *count, cr_error *error)
{
    cr_squares all[2 * CR_KING];
    size_t total = 0;

    if (!position)
        return cri_fail_argument(error, "position");
    for (cr_color color = CR_WHITE; color <= CR_BLACK; color++)
        for (cr_piece piece = CR_PAWN; piece <= CR_KING; piece++)
            all[total++] = cri_pieces(position, piece) & position->side[color];
    return cri_array_out(all, total, sizeof *all, boards, capacity, count, error);
}

int32_t cr_position_try_moves(cr_position **position, const uintptr_t *table, uintptr_t *entries)
{
    cr_move moves[CR_MAX_MOVES];

    if (!position || !*position || !table || !entries)
        return -1;

    const size_t count = cri_legal_moves(*position, moves);
    for (size_t i = 0; i < count; i++) {
        entries[i] = table[moves[i]];
        if (!entries[i])
            return -1;
    }
    return (int32_t)count;
}
