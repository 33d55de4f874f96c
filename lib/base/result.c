#include <chessrules/result.h>

const char *cr_result_name(cr_result result)
{
    static const char *const names[] = { "*", "1-0", "0-1", "1/2-1/2", "0-0", "1/2-0", "0-1/2" };

    return result >= CR_RESULT_NONE && result <= CR_RESULT_BLACK_HALF ? names[result] : NULL;
}
