/* Saving an event after an action, and taking the action back. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "tournament.h"

/*
 * FILE.undo has the file as it was before the last action, under one line: a checksum of the file
 * as that action left it, a sign, and the action. The sign is - while the action is undone.
 */
enum { MAX_ACTION_SIZE = 200, CHECKSUM_DIGITS = 16, ACTION_AT = CHECKSUM_DIGITS + 1 };

typedef struct {
    char *bytes;
    size_t length;
} file_bytes;

/* FNV-1a */
static figure checksum_of(const char *bytes, size_t length)
{
    uint64_t hash = UINT64_C(14695981039346656037);
    figure digits;

    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (unsigned char)bytes[i]) * UINT64_C(1099511628211);
    snprintf(digits.text, sizeof digits.text, "%016" PRIx64, hash);
    return digits;
}

static int replace_event(const locked_file *file, file_bytes before, file_bytes after, char sign,
                         const char *action)
{
    const size_t room = ACTION_AT + strlen(action) + sizeof "\n";
    char *undo_path = suffixed_path(file->path, ".undo");
    char *undo = undo_path ? malloc(room + before.length) : NULL;
    int status = undo ? EXIT_OK : fail_memory();

    if (undo) {
        const int heading = snprintf(undo, room, "%s%c%s\n",
                                     checksum_of(after.bytes, after.length).text, sign, action);
        const file_content contents[] = { { file->path, after.bytes, after.length },
                                          { undo_path, undo, (size_t)heading + before.length } };

        memcpy(undo + heading, before.bytes, before.length);
        status = replace_files(file, contents, 2);
    }
    free(undo);
    free(undo_path);
    return status;
}

/* The action as it was typed, less the file and the options, on one line. */
static void describe_action(const action_context *work, char action[MAX_ACTION_SIZE])
{
    int length = sprintf(action, "%s", work->given->operands[0]);

    for (int i = 0; i < work->operand_count; i++) {
        const char *operand = work->operands[i];

        if ((size_t)length + strlen(operand) + sizeof "  ..." > MAX_ACTION_SIZE ||
            strchr(operand, '\n')) {
            sprintf(action + length, " ...");
            break;
        }
        length += sprintf(action + length, " %s", operand);
    }
}

/* Other programs take the places from the file, which would otherwise have them by points alone. */
static int record_places(cr_competition *event)
{
    ranked_event ranked = { .summary.size = sizeof ranked.summary };
    cr_status status = CR_OK;

    if (!*detail_text(event, CR_DETAIL_TIEBREAKS))
        return EXIT_OK;
    /* Another program's list may be one that cannot be applied here. */
    status = cr_standings_new(event, NULL, 0, NULL, &ranked.standings, NULL);
    cr_standings_summarize(ranked.standings, &ranked.summary, NULL);
    for (int32_t row = 0; status == CR_OK && row < ranked.summary.rows; row++) {
        const cr_standings_row place = row_at(&ranked, row);
        const int32_t rank = place.rank != 0 ? place.rank : row + 1;
        cr_participant facts = facts_of(event, place.id);

        facts.rank = ranked.summary.rounds > 0 ? rank : 0;
        status = cr_competition_update(event, place.id, &facts, NULL);
    }
    cr_standings_free(ranked.standings);
    return status == CR_ERR_NO_MEMORY ? fail_memory() : EXIT_OK;
}

static int write_event(cr_competition *event, file_bytes *written)
{
    cr_error error = { 0 };
    int status = record_places(event);

    if (status == EXIT_OK)
        status = checked(cr_trf_write(event, NULL, 0, &written->length, &error), &error);
    if (status != EXIT_OK)
        return status;
    written->bytes = malloc(written->length + 1);
    if (!written->bytes)
        return fail_memory();
    return checked(cr_trf_write(event, written->bytes, written->length + 1, NULL, &error), &error);
}

int store_new_event(action_context *work, action_function *create)
{
    locked_file file;
    file_bytes after = { 0 };
    int status = lock_file(work->path, &file);

    if (status == EXIT_OK && file_exists(file.path))
        status = fail(
            EXIT_FAULTS,
            SAY("%s already exists: choose another name", "файл %s уже есть: выберите другое имя"),
            work->path);
    if (status == EXIT_OK)
        status = create(work);
    if (status == EXIT_OK)
        status = write_event(work->event, &after);
    if (status == EXIT_OK)
        status = replace_files(&file, &(file_content){ file.path, after.bytes, after.length }, 1);
    unlock_file(&file);
    free(after.bytes);
    return status;
}

static int save_change(const action_context *work, const locked_file *file, file_bytes before)
{
    file_bytes after = { 0 };
    char action[MAX_ACTION_SIZE];
    int status = work->report.lacks_memory ? fail_memory() : write_event(work->event, &after);

    describe_action(work, action);
    /* An action that changes nothing must not cost the chance to undo the one before. */
    if (status == EXIT_OK && after.bytes &&
        (after.length != before.length || memcmp(after.bytes, before.bytes, after.length) != 0))
        status = replace_event(file, before, after, '+', action);
    free(after.bytes);
    return status;
}

/* Once play has begun, the arbiter works from printed start numbers, and must know if they move. */
static int change_and_watch_numbers(action_context *work, action_function *change)
{
    static int32_t ids[CR_MAX_PARTICIPANTS];
    const size_t count = cr_competition_participant_count(work->event);
    size_t same = 0;

    for (size_t i = 0; i < count; i++)
        ids[i] = cr_competition_id_at(work->event, i);

    const int status = change(work);

    while (same < count && cr_competition_id_at(work->event, same) == ids[same])
        same++;
    if (same < count && same < cr_competition_participant_count(work->event) &&
        cr_competition_rounds_paired(work->event) > 0)
        add_line(&work->report,
                 SAY("Start numbers from %d on have changed.", "Стартовые номера с %d изменились."),
                 (int)facts_of(work->event, cr_competition_id_at(work->event, same)).number);
    return status;
}

int store_change(action_context *work, action_function *change)
{
    locked_file file;
    file_bytes before = { 0 };
    int status = lock_file(work->path, &file);

    if (status == EXIT_OK)
        status = read_trf_bytes(work->path, &before.bytes, &before.length);
    if (status == EXIT_OK)
        status = load_competition(work->given, work->path, &work->event);
    if (status == EXIT_OK)
        status = change_and_watch_numbers(work, change);
    if (status == EXIT_OK)
        status = save_change(work, &file, before);
    unlock_file(&file);
    free(before.bytes);
    return status;
}

static int restore_event(action_context *work, const locked_file *file, file_bytes now,
                         file_bytes undo)
{
    char *line_end = undo.length > ACTION_AT ? memchr(undo.bytes, '\n', undo.length) : NULL;

    if (!line_end || line_end < undo.bytes + ACTION_AT ||
        memcmp(undo.bytes, checksum_of(now.bytes, now.length).text, CHECKSUM_DIGITS) != 0)
        return fail(EXIT_FAULTS,
                    SAY("nothing to undo: %s was changed in another way since the last action",
                        "отменять нечего: после последнего действия файл %s изменён иным способом"),
                    work->path);

    const file_bytes earlier = { line_end + 1, (size_t)(undo.bytes + undo.length - line_end - 1) };
    const bool is_undone = undo.bytes[CHECKSUM_DIGITS] == '-';
    const char *action = undo.bytes + ACTION_AT;

    *line_end = '\0';
    if (is_undone)
        add_line(&work->report, SAY("Brought back: %s", "Возвращено: %s"), action);
    else
        add_line(&work->report,
                 SAY("Undone: %s. Another undo brings it back.",
                     "Отменено: %s. Повторная отмена вернёт это действие."),
                 action);
    return replace_event(file, now, earlier, is_undone ? '+' : '-', action);
}

static int undo_locked(action_context *work, const locked_file *file, const char *undo_path)
{
    file_bytes now = { 0 };
    file_bytes undo = { 0 };
    int status = read_trf_bytes(work->path, &now.bytes, &now.length);

    if (status == EXIT_OK && !file_exists(undo_path))
        status = fail(EXIT_FAULTS, SAY("nothing to undo", "отменять нечего"));
    if (status == EXIT_OK)
        status = read_trf_bytes(undo_path, &undo.bytes, &undo.length);
    if (status == EXIT_OK)
        status = restore_event(work, file, now, undo);
    free(undo.bytes);
    free(now.bytes);
    return status;
}

int undo_change(action_context *work)
{
    locked_file file;
    int status = lock_file(work->path, &file);

    if (status == EXIT_OK) {
        char *undo_path = suffixed_path(file.path, ".undo");

        status = undo_path ? undo_locked(work, &file, undo_path) : fail_memory();
        free(undo_path);
    }
    unlock_file(&file);
    return status;
}
