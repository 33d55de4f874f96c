#include <stdlib.h>
#include <string.h>

#include "command.h"

bool read_letters(const arguments *given, cr_letters *letters)
{
    const char *name = option_value(given, "--letters");

    if (!name)
        return true;
    for (cr_letters known = 0; cr_letters_name(known); known++) {
        if (strcmp(name, cr_letters_name(known)) == 0) {
            *letters = known;
            return true;
        }
    }
    fail_usage(SAY("--letters takes en, ru, de, fr, es, nl or figurine, not \"%s\"",
                   "--letters принимает en, ru, de, fr, es, nl или figurine, а не «%s»"),
               name);
    return false;
}

static void report_repairs(uint32_t repairs)
{
    char text[CR_MAX_MESSAGE_SIZE];

    for (uint32_t repair = 1; repair != 0; repair <<= 1)
        if ((repairs & repair) &&
            cr_repair_message(repair, language, text, sizeof text, NULL, NULL) == CR_OK)
            fail(EXIT_OK, SAY("note: %s", "примечание: %s"), text);
}

int read_position(const arguments *given, int first, uint32_t flags, cr_position **position)
{
    cr_error error = { 0 };
    uint32_t repairs = 0;
    char *fen = join_operands(given, first);

    *position = NULL;
    if (!fen)
        return fail_memory();

    cr_status status = cr_position_new(position, &error);
    if (status == CR_OK && first < given->operand_count)
        status = cr_position_set_fen(*position, fen, strlen(fen), flags, &repairs, &error);
    else if (status == CR_OK && (flags & CR_POSITION_CHESS960))
        status = cr_position_set_chess960(*position, 518, &error);
    free(fen);
    report_repairs(repairs);
    if (status == CR_OK)
        return EXIT_OK;
    cr_position_free(*position);
    *position = NULL;
    return fail_with(&error);
}
