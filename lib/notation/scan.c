#include "scan.h"

#define FILE_AND_RANK(n) ['a' + (n)] = CRI_FILE_A << (n), ['1' + (n)] = CRI_RANK_1 << 8 * (n)
#define OUT CRI_ALL_SQUARES

// clang-format off
const cri_san_lookups cri_san = {
    .pieces = {
        ['a'] = CR_PAWN, ['b'] = CR_PAWN, ['c'] = CR_PAWN, ['d'] = CR_PAWN,
        ['e'] = CR_PAWN, ['f'] = CR_PAWN, ['g'] = CR_PAWN, ['h'] = CR_PAWN,
        ['N'] = CR_KNIGHT, ['B'] = CR_BISHOP, ['R'] = CR_ROOK, ['Q'] = CR_QUEEN, ['K'] = CR_KING,
    },
    .origins = {
        FILE_AND_RANK(0), FILE_AND_RANK(1), FILE_AND_RANK(2), FILE_AND_RANK(3),
        FILE_AND_RANK(4), FILE_AND_RANK(5), FILE_AND_RANK(6), FILE_AND_RANK(7),
    },
    .outside = {
        /*               P    N    B    R    Q    K */
        { [CR_PAWN] =    0, OUT, OUT, OUT, OUT, OUT }, /* pawns */
        { [CR_PAWN] =  OUT,   0, OUT, OUT, OUT, OUT }, /* knights */
        { [CR_PAWN] =  OUT, OUT,   0, OUT,   0, OUT }, /* diagonal */
        { [CR_PAWN] =  OUT, OUT, OUT,   0,   0, OUT }, /* straight */
    },
};
// clang-format on
