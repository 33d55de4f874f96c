/* Apart from competition_file.c, which a program with other options shares. */
#include <stdlib.h>
#include <string.h>

#include "competition_file.h"

int load_competition(const arguments *given, const char *path, cr_competition **competition)
{
    const char *name = option_value(given, "--encoding");
    const uint32_t flags = has_option(given, "--lenient") ? CR_TRF_LENIENT : 0;
    cr_encoding encoding = CR_ENCODING_DETECT;
    cr_error error = { 0 };
    char *bytes = NULL;
    size_t length = 0;

    if (name && cr_encoding_parse(name, strlen(name), &encoding, &error) != CR_OK)
        return fail_usage("%s", error_text(&error));

    int status = read_trf_bytes(path, &bytes, &length);

    if (status == EXIT_OK)
        status = parse_competition(path, bytes, length, encoding, flags, competition);
    free(bytes);
    return status;
}
