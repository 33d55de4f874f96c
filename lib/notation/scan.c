#include "scan.h"

const uint8_t cri_san_pieces[256] = {
    ['a'] = CR_PAWN, ['b'] = CR_PAWN,  ['c'] = CR_PAWN, ['d'] = CR_PAWN,   ['e'] = CR_PAWN,
    ['f'] = CR_PAWN, ['g'] = CR_PAWN,  ['h'] = CR_PAWN, ['N'] = CR_KNIGHT, ['B'] = CR_BISHOP,
    ['R'] = CR_ROOK, ['Q'] = CR_QUEEN, ['K'] = CR_KING,
};

#define FILE_AND_RANK(n) ['a' + (n)] = CRI_FILE_A << (n), ['1' + (n)] = CRI_RANK_1 << 8 * (n)

const cr_squares cri_san_origins[256] = {
    FILE_AND_RANK(0), FILE_AND_RANK(1), FILE_AND_RANK(2), FILE_AND_RANK(3),
    FILE_AND_RANK(4), FILE_AND_RANK(5), FILE_AND_RANK(6), FILE_AND_RANK(7),
};
