/* The initial position (Art. 2.3) and the numbered starts of Chess960 (Guidelines II.2). */
#include "../base/error.h"
#include "setup.h"

enum { CHESS960_STARTS = 960 };

void cri_position_start(cr_position *position)
{
    /* Each byte is the files of one kind of piece; the factor copies it to both end ranks. */
    const cr_squares both = CRI_FILE_A & CRI_END_RANKS;

    cri_attacks_prepare();
    *position = (cr_position){
        .pawns = cri_rank(1) | cri_rank(6),
        .knights = 0x42 * both,
        .diagonal = 0x2C * both,
        .straight = 0x89 * both,
        .side = { cri_rank(0) | cri_rank(1), cri_rank(6) | cri_rank(7) },
        .castling = 0x81 * both,
        .move_number = 1,
        .king = { (uint8_t)cri_square(4, 0), (uint8_t)cri_square(4, 7) },
        .turn = CR_WHITE,
    };
}

static void put_on_file(cr_position *position, int file, cr_piece piece)
{
    cri_position_put(position, cri_square(file, 0), piece, CR_WHITE);
    cri_position_put(position, cri_square(file, 1), CR_PAWN, CR_WHITE);
    cri_position_put(position, cri_square(file, 6), CR_PAWN, CR_BLACK);
    cri_position_put(position, cri_square(file, 7), piece, CR_BLACK);
}

static void put_on_empty_file(cr_position *position, int skipped, cr_piece piece)
{
    cr_squares empty = ~cri_occupied(position);

    while (skipped-- > 0)
        empty &= empty - 1;
    put_on_file(position, cri_lowest_bit(empty), piece);
}

/* The number is read as digits in mixed bases: 4 and 4 for the bishops, 6 for the queen, then 10.
 */
cr_status cr_position_set_chess960(cr_position *position, int32_t number, cr_error *error)
{
    static const uint8_t knights[10][2] = { { 0, 1 }, { 0, 2 }, { 0, 3 }, { 0, 4 }, { 1, 2 },
                                            { 1, 3 }, { 1, 4 }, { 2, 3 }, { 2, 4 }, { 3, 4 } };

    if (!position)
        return cri_fail_argument(error, "position");
    if (number < 0 || number >= CHESS960_STARTS)
        return cri_fail_argument(error, "number");

    cri_position_clear(position);
    put_on_file(position, 2 * (number % 4) + 1, CR_BISHOP);
    put_on_file(position, 2 * (number / 4 % 4), CR_BISHOP);
    put_on_empty_file(position, number / 16 % 6, CR_QUEEN);
    put_on_empty_file(position, knights[number / 96][1], CR_KNIGHT);
    put_on_empty_file(position, knights[number / 96][0], CR_KNIGHT);
    put_on_empty_file(position, 0, CR_ROOK);
    put_on_empty_file(position, 0, CR_KING);
    put_on_empty_file(position, 0, CR_ROOK);
    position->castling = cri_rooks(position);
    return cri_position_finish(position, CR_NO_SQUARE, CR_POSITION_CHESS960, error);
}
