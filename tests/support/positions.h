/* Positions and moves for tests, from FEN and UCI that must be right. */
#ifndef TEST_POSITIONS_H
#define TEST_POSITIONS_H

#include <string.h>

#include "support.h"

#define START_FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

static inline cr_position *position_or_fail(const char *fen, uint32_t flags)
{
    cr_position *position = NULL;
    cr_error error = { 0 };

    ASSERT_OK(cr_position_new(&position, NULL));
    if (cr_position_set_fen(position, fen, strlen(fen), flags, NULL, &error) != CR_OK)
        ck_abort_msg("%s: %s", fen, error.message);
    return position;
}

static inline cr_square square_named(const char *name)
{
    return cr_square_make(name[0] - 'a', name[1] - '1');
}

/* Legal or not. The text may go on after a space. */
static inline cr_move move_named(const char *uci)
{
    static const char letters[] = " pnbrqk";
    const char *promotion = uci[4] ? strchr(letters, uci[4]) : NULL;

    return cr_move_make(square_named(uci), square_named(uci + 2),
                        promotion ? (cr_piece)(promotion - letters) : CR_NO_PIECE);
}

#endif
