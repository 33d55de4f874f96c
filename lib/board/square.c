/* Squares and moves as plain numbers, with no position. */
#include "move.h"

#define RANK_NAMES(rank)                                                                           \
    "a" rank, "b" rank, "c" rank, "d" rank, "e" rank, "f" rank, "g" rank, "h" rank

cr_square cr_square_make(int32_t file, int32_t rank)
{
    return file >= 0 && file < 8 && rank >= 0 && rank < 8 ? cri_square(file, rank) : CR_NO_SQUARE;
}

const char *cr_square_name(cr_square square)
{
    static const char names[64][3] = {
        RANK_NAMES("1"), RANK_NAMES("2"), RANK_NAMES("3"), RANK_NAMES("4"),
        RANK_NAMES("5"), RANK_NAMES("6"), RANK_NAMES("7"), RANK_NAMES("8"),
    };

    return cri_is_square(square) ? names[square] : NULL;
}

cr_color cr_square_color(cr_square square)
{
    if (!cri_is_square(square))
        return CR_NO_COLOR;
    return cri_has(CRI_LIGHT_SQUARES, square) ? CR_WHITE : CR_BLACK;
}

/* For a file or a rank: 0 for the middle two, 3 at the edge. */
static int distance_from_middle(int line)
{
    return line < 4 ? 3 - line : line - 4;
}

uint32_t cr_square_regions(cr_square square)
{
    if (!cri_is_square(square))
        return 0;
    const int across = distance_from_middle(cri_file_of(square));
    const int along = distance_from_middle(cri_rank_of(square));

    return (across == 0 && along == 0 ? CR_REGION_CENTER : 0) |
           (across <= 1 && along <= 1 ? CR_REGION_EXTENDED_CENTER : 0) |
           (cri_file_of(square) < 4 ? CR_REGION_QUEENSIDE : CR_REGION_KINGSIDE) |
           (across > 0 ? CR_REGION_FLANK : 0);
}

cr_move cr_move_make(cr_square from, cr_square to, cr_piece promotion)
{
    if (!cri_is_square(from) || !cri_is_square(to) || promotion < CR_NO_PIECE ||
        promotion > CR_KING)
        return CR_NO_MOVE;
    return cri_move(from, to, promotion);
}

cr_square cr_move_from(cr_move move)
{
    return move == CR_NO_MOVE ? CR_NO_SQUARE : cri_from(move);
}

cr_square cr_move_to(cr_move move)
{
    return move == CR_NO_MOVE ? CR_NO_SQUARE : cri_to(move);
}

cr_piece cr_move_promotion(cr_move move)
{
    return cri_promotion(move) <= CR_KING ? cri_promotion(move) : CR_NO_PIECE;
}
