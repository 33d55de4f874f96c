/* Input: a FEN, "|" and the text of a move, read in every alphabet; without "|", the move alone. */
#include <string.h>

#include "fuzz.h"

static void check_round_trip(const cr_position *position, cr_move move, cr_letters letters)
{
    for (cr_notation notation = 0; cr_notation_name(notation); notation++) {
        const uint32_t flags = notation == CR_NOTATION_SAN ? CR_PARSE_STRICT : 0;
        char text[CR_MAX_MOVE_TEXT_SIZE];
        size_t length = 0;
        cr_move again = CR_NO_MOVE;

        require(cr_position_format_move(position, move, notation, letters, text, sizeof text,
                                        &length, NULL) == CR_OK);
        cr_position_parse_move(position, text, length, letters, flags, &again, NULL);
        require(again == move);
    }
}

/* The candidates come from the general reader alone, so this also holds the fast paths to it. */
static void check_reading(const cr_position *position, const char *text, size_t length,
                          cr_letters letters)
{
    cr_move candidates[CR_MAX_MOVES];
    size_t count = 0;
    cr_move move = CR_NO_MOVE;
    cr_error error = { 0 };
    const cr_status listed = cr_position_move_candidates(position, text, length, letters,
                                                         candidates, CR_MAX_MOVES, &count, NULL);
    const cr_status status =
        cr_position_parse_move(position, text, length, letters, 0, &move, &error);

    if (listed != CR_OK)
        require(listed == CR_ERR_UNREADABLE_MOVE && status == listed);
    else if (count == 0)
        require(cr_status_is_illegal_move(status));
    else if (count == 1)
        require(status == CR_OK && move == candidates[0]);
    else
        require(status == CR_ERR_AMBIGUOUS_MOVE);
    require(status == CR_OK || (error.code == status && error.message[0] && move == CR_NO_MOVE));
    for (size_t i = 0; i < count; i++)
        check_round_trip(position, candidates[i], letters);
}

static void check_uci(const char *text, size_t length)
{
    char written[CR_MAX_MOVE_TEXT_SIZE];
    cr_move move = CR_NO_MOVE;

    if (cr_move_parse_uci(text, length, &move, NULL) != CR_OK)
        return;
    require(cr_move_uci(move, written, sizeof written, NULL, NULL) == CR_OK);
    require(strlen(written) == length && memcmp(written, text, length) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *input = (const char *)data;
    const char *bar = size > 0 ? memchr(input, '|', size) : NULL;
    const char *text = bar ? bar + 1 : input;
    const size_t length = size - (size_t)(text - input);
    cr_position *position = NULL;

    require(cr_position_new(&position, NULL) == CR_OK);
    /* A FEN that is refused leaves the initial position. */
    if (bar)
        cr_position_set_fen(position, input, (size_t)(bar - input), CR_POSITION_IRREGULAR, NULL,
                            NULL);
    for (cr_letters letters = 0; cr_letters_name(letters); letters++)
        check_reading(position, text, length, letters);
    check_uci(text, length);
    cr_position_free(position);
    return 0;
}
