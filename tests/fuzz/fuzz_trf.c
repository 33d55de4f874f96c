/*
 * Any bytes are a competition or an error in both languages. What is read is written and read back
 * the same, and can be paired and ranked or is refused.
 */
#include "../competition/description.h"
#include "fuzz.h"

static void require_message(const cr_error *error, size_t size)
{
    char message[CR_MAX_MESSAGE_SIZE];

    require(error->code != CR_ERR_ARGUMENT && error->offset <= (int64_t)size);
    require(cr_error_message(error, CR_LANGUAGE_RUSSIAN, message, sizeof message, NULL, NULL) ==
            CR_OK);
}

static void require_round_trip(const cr_competition *event)
{
    char *file = trf_of(event);
    cr_competition *again = NULL;

    require(cr_trf_read(file, strlen(file), CR_ENCODING_UTF8, 0, &again, NULL) == CR_OK);

    char *texts[] = { description_of(event), description_of(again) };
    require(strcmp(texts[0], texts[1]) == 0);
    free(texts[0]);
    free(texts[1]);
    free(file);
    cr_competition_free(again);
}

static void use(cr_competition *event)
{
    cr_standings *table = NULL;
    cr_judgement *judgement = NULL;

    cr_standings_new(event, NULL, 0, NULL, &table, NULL);
    cr_standings_free(table);
    cr_competition_judge(event, cr_competition_rounds_paired(event), NULL, 0, &judgement, NULL);
    cr_judgement_free(judgement);
    cr_competition_unpair(event, NULL);
    cr_competition_remove(event, cr_competition_id_at(event, 1), NULL);
    cr_competition_add(event, "A", 1, NULL, NULL, NULL);
    cr_competition_pair(event, NULL, 0, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    cr_competition *event = NULL;
    cr_error error = { .size = sizeof error };

    if (cr_trf_read((const char *)data, size, CR_ENCODING_DETECT, CR_TRF_LENIENT, &event, &error) !=
        CR_OK) {
        require_message(&error, size);
        return 0;
    }
    for (size_t i = 0; cr_trf_remark(event, i, &error, NULL) == CR_OK; i++)
        require_message(&error, size);
    require_round_trip(event);
    use(event);
    require_round_trip(event);
    cr_competition_free(event);
    return 0;
}
