/* Entering players, and correcting what is known of them. */
#include <stdlib.h>
#include <string.h>

#include "ratings.h"
#include "tournament.h"

enum { CHUNK_SIZE = 65536 };

static int read_birth(const char *text, int32_t *date)
{
    int32_t year = 0;

    if (strlen(text) != strlen("YYYY"))
        return read_date(text, date);
    if (!read_integer(text, "born", 1000, LAST_YEAR, &year))
        return EXIT_TROUBLE;
    *date = 10000 * year;
    return EXIT_OK;
}

static int read_federation(const char *text, cr_participant *facts)
{
    if (strlen(text) >= sizeof facts->federation)
        return fail_usage(SAY("a federation is a code of up to three Latin letters, not \"%s\"",
                              "федерация — это код не длиннее трёх латинских букв, а не «%s»"),
                          text);
    strncpy(facts->federation, text, sizeof facts->federation - 1);
    return EXIT_OK;
}

/* An empty value makes the fact unknown. */
static int read_fact(const assignment *given, cr_participant *facts)
{
    const struct {
        const char *key;
        int32_t most;
        int32_t *value;
    } numbers[] = {
        { "rating", CR_MAX_RATING, &facts->rating },
        { "national_rating", CR_MAX_RATING, &facts->national_rating },
        { "k", CR_MAX_K, &facts->k },
    };
    const char *text = given->value;
    const char *digits = *text ? text : "0";
    cr_error error = { 0 };

    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        if (strcmp(given->key, numbers[i].key) == 0)
            return read_integer(digits, given->key, 0, numbers[i].most, numbers[i].value)
                       ? EXIT_OK
                       : EXIT_TROUBLE;
    if (strcmp(given->key, "fide_id") == 0)
        return read_long_number(digits, given->key, &facts->fide_id) ? EXIT_OK : EXIT_TROUBLE;
    if (strcmp(given->key, "born") == 0)
        return read_birth(text, &facts->birth_date);
    if (strcmp(given->key, "federation") == 0)
        return read_federation(text, facts);
    if (strcmp(given->key, "title") == 0)
        return checked(cr_title_parse(text, strlen(text), &facts->title, &error), &error);
    if (strcmp(given->key, "sex") == 0) {
        facts->sex = CR_SEX_UNKNOWN;
        return !*text || read_sex(text, &facts->sex) ? EXIT_OK : EXIT_TROUBLE;
    }
    return fail_usage(
        SAY("a player has no \"%s\": the keys are %s", "у участника нет поля «%s»: есть %s"),
        given->key,
        "name, rating, national_rating, fide_id, national_id, k, born, sex, title, "
        "federation, club, number");
}

/* What the operands after the first say of a player. */
typedef struct {
    cr_participant facts;
    const char *texts[CR_PARTICIPANT_NATIONAL_ID + 1]; /* NULL for those that are not given */
    int32_t number;                                    /* or 0 */
} player_change;

static int read_change(const action_context *work, player_change *change)
{
    int status = EXIT_OK;

    for (int i = 1; status == EXIT_OK && i < work->operand_count; i++) {
        assignment given;

        if (!read_assignment(work->operands[i], &given))
            return EXIT_TROUBLE;
        if (strcmp(given.key, "name") == 0)
            change->texts[CR_PARTICIPANT_NAME] = given.value;
        else if (strcmp(given.key, "club") == 0)
            change->texts[CR_PARTICIPANT_CLUB] = given.value;
        else if (strcmp(given.key, "national_id") == 0)
            change->texts[CR_PARTICIPANT_NATIONAL_ID] = given.value;
        else if (strcmp(given.key, "number") != 0)
            status = read_fact(&given, &change->facts);
        else if (!read_integer(given.value, given.key, 1, CR_MAX_PARTICIPANTS, &change->number))
            status = EXIT_TROUBLE;
    }
    return status;
}

static int set_texts_and_number(cr_competition *event, int32_t id, const player_change *change)
{
    cr_error error = { 0 };
    cr_status status = CR_OK;

    for (int32_t i = 0; status == CR_OK && i <= CR_PARTICIPANT_NATIONAL_ID; i++)
        if (change->texts[i])
            status = cr_competition_set_participant_text(event, id, i, change->texts[i],
                                                         strlen(change->texts[i]), &error);
    if (status == CR_OK && change->number != 0)
        status = cr_competition_set_number(event, id, change->number, &error);
    return checked(status, &error);
}

static int feed_fide_list(const char *path, cr_fide_list *list)
{
    static char chunk[CHUNK_SIZE];
    FILE *input = open_input(path);
    cr_error error = { 0 };
    cr_status status = CR_OK;

    if (!input)
        return EXIT_TROUBLE;
    for (size_t length = sizeof chunk; status == CR_OK && length == sizeof chunk;) {
        length = fread(chunk, 1, sizeof chunk, input);
        status = cr_fide_list_feed(list, chunk, length, &error);
    }
    if (!close_input(input, path))
        return EXIT_TROUBLE;
    return status == CR_OK ? EXIT_OK : fail_in_file(path, &error);
}

/* Completes those entered from `first_id` on; a NULL path completes nobody. */
static int complete_from(const action_context *work, const char *path, int32_t first_id)
{
    cr_rating_list ratings = CR_CATEGORY_STANDARD;
    cr_fide_list *list = NULL;
    cr_error error = { 0 };

    if (!path && has_option(work->given, "--list"))
        return fail_usage(SAY("--list needs --fide-list", "параметру --list нужен --fide-list"));
    if (!path)
        return EXIT_OK;
    if (!read_list_option(work->given, &ratings))
        return EXIT_TROUBLE;

    int status = checked(cr_fide_list_new(work->event, first_id, ratings, &list, &error), &error);
    if (status == EXIT_OK)
        status = feed_fide_list(path, list);
    if (status == EXIT_OK && cr_competition_fill_from_list(work->event, list, &error) != CR_OK)
        status = fail_in_file(path, &error);
    for (size_t i = 0; status == EXIT_OK && i < cr_fide_list_remark_count(list); i++)
        if (cr_fide_list_remark(list, i, &error, NULL) == CR_OK)
            fail(EXIT_OK, SAY("%s: note: %s", "%s: замечание: %s"), path, error_text(&error));
    cr_fide_list_free(list);
    return status;
}

/* A command that is run twice would otherwise enter a second player unnoticed. */
static void note_namesakes(action_context *work, int32_t id)
{
    for (size_t i = 0; i < cr_competition_participant_count(work->event); i++) {
        const int32_t other = cr_competition_id_at(work->event, i);

        if (other != id && strcmp(name_of_participant(work->event, other).text,
                                  name_of_participant(work->event, id).text) == 0)
            add_line(&work->report,
                     SAY("%s has the same name; if that is the same player, undo this.",
                         "То же имя у участника %s; если это он и есть, выполните undo."),
                     label_of(work->event, other).text);
    }
}

/* Digits alone are a FIDE id, for which FIDE's list has the name. */
static int read_name_as_id(const char *name, int64_t *fide_id)
{
    if (name[strspn(name, "0123456789")] != '\0')
        return fail_usage(SAY("FIDE's list is searched by number: add fide_id=N for \"%s\"",
                              "в списке ФИДЕ ищут по номеру: добавьте fide_id=N для «%s»"),
                          name);
    return read_long_number(name, "fide_id", fide_id) ? EXIT_OK : EXIT_TROUBLE;
}

int add_player(action_context *work)
{
    const char *name = work->operands[0];
    player_change change = { .facts.size = sizeof change.facts };
    cr_error error = { 0 };
    int32_t id = 0;
    int status = read_change(work, &change);

    if (status == EXIT_OK && strchr(name, '='))
        status = fail_usage(SAY("the player's name comes first, not \"%s\"",
                                "сначала укажите имя участника, а не «%s»"),
                            name);
    if (status == EXIT_OK && has_option(work->given, "--fide-list") && change.facts.fide_id == 0)
        status = read_name_as_id(name, &change.facts.fide_id);
    if (status == EXIT_OK)
        status =
            checked(cr_competition_add(work->event, name, strlen(name), &change.facts, &id, &error),
                    &error);
    if (status == EXIT_OK)
        status = set_texts_and_number(work->event, id, &change);
    if (status == EXIT_OK)
        status = complete_from(work, option_value(work->given, "--fide-list"), id);
    if (status != EXIT_OK)
        return status;
    add_line(&work->report, SAY("Entered %s.", "Добавлен участник %s."),
             label_of(work->event, id).text);
    note_namesakes(work, id);
    return EXIT_OK;
}

int import_players(action_context *work)
{
    const size_t before = cr_competition_participant_count(work->event);
    const char *path = work->operands[0];
    cr_error error = { 0 };
    char *bytes = NULL;
    size_t length = 0;
    int32_t first_id = 0;
    int status = read_trf_bytes(path, &bytes, &length);

    if (status == EXIT_OK &&
        cr_competition_read_entries(work->event, bytes, length, &first_id, &error) != CR_OK)
        status = fail_in_file(path, &error);
    free(bytes);
    if (status == EXIT_OK)
        status = complete_from(work, option_value(work->given, "--fide-list"), first_id);

    const size_t after = cr_competition_participant_count(work->event);
    add_line(&work->report,
             SAY("Players entered: %d. In all: %d.", "Добавлено участников: %d. Всего: %d."),
             (int)(after - before), (int)after);
    return status;
}

int complete_players(action_context *work)
{
    add_line(&work->report,
             SAY("The players are completed from %s.", "Данные участников дополнены из %s."),
             work->operands[0]);
    return complete_from(work, work->operands[0], 0);
}

int edit_player(action_context *work)
{
    cr_error error = { 0 };
    int32_t id = 0;
    int status = read_player(work->event, work->operands[0], &id);
    player_change change = { .facts = facts_of(work->event, id) };

    if (status == EXIT_OK)
        status = read_change(work, &change);
    if (status == EXIT_OK)
        status = checked(cr_competition_update(work->event, id, &change.facts, &error), &error);
    if (status == EXIT_OK)
        status = set_texts_and_number(work->event, id, &change);
    add_line(&work->report, SAY("Changed %s.", "Изменён участник %s."),
             label_of(work->event, id).text);
    return status;
}

int remove_player(action_context *work)
{
    cr_error error = { 0 };
    int32_t id = 0;
    const int status = read_player(work->event, work->operands[0], &id);

    if (status != EXIT_OK)
        return status;
    add_line(&work->report, SAY("Removed %s.", "Удалён участник %s."),
             label_of(work->event, id).text);
    return checked(cr_competition_remove(work->event, id, &error), &error);
}

int draw_numbers(action_context *work)
{
    cr_error error = { 0 };
    int64_t seed = 0;

    if (!read_long_number(work->operands[0], "SEED", &seed))
        return EXIT_TROUBLE;
    add_line(&work->report,
             SAY("The start numbers are drawn by lot.", "Стартовые номера определены жребием."));
    return checked(cr_competition_draw_numbers(work->event, (uint64_t)seed, &error), &error);
}
