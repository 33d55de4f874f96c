#include "competition_file.h"

#include <inttypes.h>
#include <stdlib.h>

enum { FIRST_CAPACITY = 1 << 20 };

int read_trf_bytes(const char *path, char **bytes, size_t *length)
{
    FILE *input = open_input(path);
    size_t capacity = 0;
    bool has_memory = true;

    if (!input)
        return EXIT_TROUBLE;
    *bytes = NULL;
    *length = 0;
    while (has_memory && *length == capacity && capacity <= CR_MAX_TRF_SIZE) {
        capacity = capacity == 0 ? FIRST_CAPACITY : 4 * capacity;
        if (capacity >= CR_MAX_TRF_SIZE)
            capacity = CR_MAX_TRF_SIZE + 1;

        char *larger = realloc(*bytes, capacity);

        has_memory = larger != NULL;
        if (larger) {
            *bytes = larger;
            *length += fread(larger + *length, 1, capacity - *length, input);
        }
    }
    if (close_input(input, path) && has_memory)
        return EXIT_OK;
    free(*bytes);
    *bytes = NULL;
    return has_memory ? EXIT_TROUBLE : fail_memory();
}

int fail_in_file(const char *path, const cr_error *error)
{
    if (error->code == CR_ERR_NO_MEMORY)
        return fail_memory();
    if (error->line == 0)
        return fail(EXIT_FAULTS, "%s: %s", path, error_text(error));
    return fail(EXIT_FAULTS, "%s:%" PRId64 ": %s", path, error->line, error_text(error));
}

void print_trf_remarks(const char *path, const cr_competition *competition)
{
    cr_error error = { 0 };

    for (size_t index = 0; index < cr_trf_remark_count(competition); index++) {
        if (cr_trf_remark(competition, index, &error, NULL) == CR_OK)
            fail(EXIT_OK, SAY("%s:%" PRId64 ": note: %s", "%s:%" PRId64 ": замечание: %s"), path,
                 error.line, error_text(&error));
    }
}

int parse_competition(const char *path, const char *bytes, size_t length, cr_encoding encoding,
                      uint32_t flags, cr_competition **competition)
{
    cr_error error = { 0 };

    if (cr_trf_read(bytes, length, encoding, flags, competition, &error) != CR_OK)
        return fail_in_file(path, &error);
    print_trf_remarks(path, *competition);
    return EXIT_OK;
}

participant_name name_of_participant(const cr_competition *competition, int32_t id)
{
    participant_name name = { "" };

    if (id != 0)
        cr_competition_participant_text(competition, id, CR_PARTICIPANT_NAME, name.text,
                                        sizeof name.text, NULL, NULL);
    return name;
}
