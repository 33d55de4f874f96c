/* Input: a FEN, read under every set of flags. */
#include <string.h>

#include "fuzz.h"

/* Whatever is accepted is written in a form that needs no repair and gives the same position. */
static void check_round_trip(const cr_position *position, uint32_t flags, cr_position *copy)
{
    cr_setup setup = { .size = sizeof setup };
    cr_setup again = { .size = sizeof again };

    require(cr_position_setup(position, &setup, NULL) == CR_OK);
    for (uint32_t style = 0; style <= (setup.flags & CR_POSITION_CHESS960 ? CR_FEN_SHREDDER : 0);
         style++) {
        char fen[CR_MAX_FEN_SIZE];
        size_t length = 0;
        uint32_t repairs = 1;

        require(cr_position_fen(position, style, fen, sizeof fen, &length, NULL) == CR_OK);
        require(cr_position_set_fen(copy, fen, length, flags | setup.flags, &repairs, NULL) ==
                CR_OK);
        require(cr_position_setup(copy, &again, NULL) == CR_OK);
        require(repairs == 0 && memcmp(&setup, &again, sizeof setup) == 0);
    }
}

static void check_usable(const cr_position *position)
{
    uint64_t nodes = 0;
    size_t length = 0;

    require(cr_position_perft(position, 2, &nodes, NULL) == CR_OK);
    require(cr_position_diagram(position, CR_DIAGRAM_FIGURINES, NULL, 0, NULL, NULL) == CR_OK);
    require(cr_position_svg(position, CR_NO_MOVE, 0, NULL, 0, &length, NULL) == CR_OK);
    require(length < CR_MAX_SVG_SIZE);
}

static void check_refusal(const cr_error *error, cr_status status, size_t size)
{
    char message[CR_MAX_MESSAGE_SIZE];

    require(error->code == status && error->message[0] && error->offset <= (int64_t)size);
    require(cr_error_message(error, CR_LANGUAGE_RUSSIAN, message, sizeof message, NULL, NULL) ==
            CR_OK);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const uint32_t all_flags = CR_POSITION_CHESS960 | CR_POSITION_STRICT | CR_POSITION_IRREGULAR;
    cr_position *position = NULL;
    cr_position *copy = NULL;

    require(cr_position_new(&position, NULL) == CR_OK && cr_position_new(&copy, NULL) == CR_OK);
    for (uint32_t flags = 0; flags <= all_flags; flags++) {
        const uint64_t key = cr_position_key(position);
        cr_error error = { 0 };
        uint32_t repairs = 0;
        const cr_status status =
            cr_position_set_fen(position, (const char *)data, size, flags, &repairs, &error);

        if (status != CR_OK) {
            check_refusal(&error, status, size);
            require(cr_position_key(position) == key);
            continue;
        }
        require(!repairs || !(flags & CR_POSITION_STRICT));
        check_round_trip(position, flags, copy);
        if (flags == (CR_POSITION_CHESS960 | CR_POSITION_IRREGULAR))
            check_usable(position);
    }
    cr_position_free(position);
    cr_position_free(copy);
    return 0;
}
