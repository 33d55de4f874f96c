/** The result of a game, for those who need no board: ratings and competitions. */
#ifndef CHESSRULES_RESULT_H
#define CHESSRULES_RESULT_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The score of a game. */
typedef int32_t cr_result;
enum {
    CR_RESULT_NONE = 0, /**< "*": the game goes on, or is void. */
    CR_RESULT_WHITE_WINS = 1,
    CR_RESULT_BLACK_WINS = 2,
    CR_RESULT_DRAW = 3,
    CR_RESULT_BOTH_LOSE = 4,  /**< "0-0" */
    CR_RESULT_WHITE_HALF = 5, /**< "1/2-0", which only an arbiter gives (Art. 10.2). */
    CR_RESULT_BLACK_HALF = 6, /**< "0-1/2" */
};

/** "*", "1-0", "0-1", "1/2-1/2", "0-0", "1/2-0" or "0-1/2"; NULL for anything else. */
CR_API const char *cr_result_name(cr_result result);

#ifdef __cplusplus
}
#endif

#endif
