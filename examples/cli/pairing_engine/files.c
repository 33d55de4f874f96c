/* The input, and where the outputs go. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "engine.h"

int fail_engine(const char *path, const cr_error *error)
{
    fail_in_file(path, error);
    switch (error->code) {
    case CR_ERR_NO_PAIRING:
        return ENGINE_NO_PAIRING;
    case CR_ERR_NO_MEMORY:
    case CR_ERR_COMPETITION_LIMIT:
        return ENGINE_TOO_LARGE;
    case CR_ERR_ARGUMENT:
        return ENGINE_UNEXPECTED;
    default:
        return ENGINE_BAD_INPUT;
    }
}

int fail_engine_memory(void)
{
    fail_memory();
    return ENGINE_TOO_LARGE;
}

static cr_status copy_virtual_points(cr_competition *competition, const cr_competition *source,
                                     int32_t round, cr_error *error)
{
    cr_status status = CR_OK;

    for (size_t index = 0; status == CR_OK && index < cr_competition_participant_count(source);
         index++) {
        const int32_t id = cr_competition_id_at(source, index);
        cr_participant_round entry = { .size = sizeof entry };

        status = cr_competition_participant_round(source, id, round, &entry, error);
        if (status == CR_OK)
            status = cr_competition_set_virtual_points(competition, id, round, entry.virtual_points,
                                                       error);
    }
    return status;
}

/* Acceleration is chosen before round 1, so a copy goes back there and lends its points. */
static cr_status accelerate(cr_competition *competition, cr_error *error)
{
    const int32_t planned = (int32_t)cr_competition_get(competition, CR_SETTING_ROUNDS);
    const int32_t rounds = planned > 0 ? planned : cr_competition_rounds_paired(competition);
    cr_competition *start = NULL;
    cr_status status = cr_competition_clone(competition, &start, error);

    if (status == CR_OK)
        status = cr_competition_set(start, CR_SETTING_ROUNDS, rounds, error);
    while (status == CR_OK && cr_competition_rounds_paired(start) > 0)
        status = cr_competition_unpair(start, error);
    if (status == CR_OK)
        status = cr_competition_set(start, CR_SETTING_ACCELERATION, CR_ACCELERATION_BAKU, error);
    for (int32_t round = 1; status == CR_OK && round <= rounds; round++)
        status = copy_virtual_points(competition, start, round, error);
    cr_competition_free(start);
    return status;
}

int load_input(const engine_request *request, cr_competition **competition)
{
    char *bytes = NULL;
    size_t length = 0;
    cr_error error = { 0 };

    if (read_trf_bytes(request->input, &bytes, &length) != EXIT_OK)
        return ENGINE_FILE_ERROR;

    const cr_status status = cr_trf_read(bytes, length, CR_ENCODING_DETECT, 0, competition, &error);

    free(bytes);
    if (status != CR_OK)
        return fail_engine(request->input, &error);
    print_trf_remarks(request->input, *competition);

    const cr_system system = (cr_system)cr_competition_get(*competition, CR_SETTING_SYSTEM);
    const bool needs_swiss =
        request->wants_dutch || request->wants_baku || request->mode == MODE_GENERATE;

    if (needs_swiss && system != CR_SYSTEM_SWISS && system < CR_SYSTEM_OTHER_SWISS)
        return fail(ENGINE_BAD_INPUT, "%s: the file is of a round robin, not of a Swiss",
                    request->input);
    /* The file's own virtual points come first. */
    if (request->wants_baku &&
        cr_competition_get(*competition, CR_SETTING_ACCELERATION) == CR_ACCELERATION_NONE &&
        accelerate(*competition, &error) != CR_OK)
        return fail_engine(request->input, &error);
    return ENGINE_DONE;
}

static size_t folder_length(const char *path)
{
#ifdef _WIN32
    static const char separators[] = "/\\:";
#else
    static const char separators[] = "/";
#endif
    size_t length = strlen(path);

    while (length > 0 && !strchr(separators, path[length - 1]))
        length--;
    return length;
}

const char *base_name(const char *path, size_t *stem_length)
{
    const char *name = path + folder_length(path);
    const char *dot = strrchr(name, '.');

    *stem_length = dot && dot != name ? (size_t)(dot - name) : strlen(name);
    return name;
}

/* The start of one text and then all of another, for the caller to free; NULL without memory. */
static char *join(const char *start, size_t length, const char *end)
{
    const size_t size = length + strlen(end) + 1;
    char *joined = malloc(size);

    if (joined)
        snprintf(joined, size, "%.*s%s", (int)length, start, end);
    return joined;
}

/* A name with no folder is beside the input, the model or the configuration. */
static char *resolve(const engine_request *request, const char *name)
{
    const char *source = request->input ? request->input : request->config;

    if (!source || folder_length(name) > 0)
        return join("", 0, name);
    return join(source, folder_length(source), name);
}

static bool is_same_file(const char *path, const char *other)
{
    struct stat one;
    struct stat two;

    if (!other || stat(path, &one) != 0 || stat(other, &two) != 0 || !S_ISREG(one.st_mode))
        return false;
    /* Windows gives no file a number. */
    if (one.st_ino == 0)
        return strcmp(path, other) == 0;
    return one.st_ino == two.st_ino && one.st_dev == two.st_dev;
}

static int open_path(const engine_request *request, output_file *file, const char *mode)
{
    if (!file->path)
        return fail_engine_memory();
    if (is_same_file(file->path, request->input) || is_same_file(file->path, request->config))
        return fail(ENGINE_BAD_INPUT, "%s is the input: give the output another name", file->path);
    file->stream = fopen(file->path, mode);
    if (!file->stream)
        return fail(ENGINE_FILE_ERROR, "cannot write %s: %s", file->path, strerror(errno));
    return ENGINE_DONE;
}

int open_output(const engine_request *request, const char *mode, output_file *file)
{
    if (!request->output) {
        file->stream = stdout;
        return ENGINE_DONE;
    }
    file->path = resolve(request, request->output);
    return open_path(request, file, mode);
}

static char *with_list_extension(const char *path)
{
    size_t stem_length = 0;
    const char *name = base_name(path, &stem_length);

    return join(path, (size_t)(name - path) + stem_length, ".list");
}

int open_checklist(const engine_request *request, output_file *file)
{
    if (request->checklist) {
        file->path = resolve(request, request->checklist);
    } else if (request->mode == MODE_GENERATE) {
        char *output = resolve(request, request->output);

        file->path = output ? with_list_extension(output) : NULL;
        free(output);
    } else {
        file->path = with_list_extension(request->input);
    }
    return open_path(request, file, "w");
}

int close_output(output_file *file, int status)
{
    if (file->stream && file->stream != stdout) {
        const bool has_failed = ferror(file->stream);

        if ((fclose(file->stream) != 0 || has_failed) && status == ENGINE_DONE)
            status = fail(ENGINE_FILE_ERROR, "cannot write %s", file->path);
    }
    free(file->path);
    return status;
}
