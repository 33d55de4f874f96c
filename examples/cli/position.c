#include <stdlib.h>
#include <string.h>

#include "command.h"

int read_position(const arguments *given, int first, uint32_t flags, cr_position **position)
{
    cr_error error = { 0 };
    char *fen = join_operands(given, first);

    *position = NULL;
    if (!fen)
        return fail_memory();

    cr_status status = cr_position_new(position, &error);
    if (status == CR_OK && first < given->operand_count)
        status = cr_position_set_fen(*position, fen, strlen(fen), flags, NULL, &error);
    else if (status == CR_OK && (flags & CR_POSITION_CHESS960))
        status = cr_position_set_chess960(*position, 518, &error);
    free(fen);
    if (status == CR_OK)
        return EXIT_OK;
    cr_position_free(*position);
    *position = NULL;
    return fail_with(&error);
}
