/* Loading saved games. Each input is also sealed afresh, so that changes get past the checksum. */
#include "../game/seal.h"
#include "fuzz.h"

static uint8_t *saved(const cr_game *game, size_t *length)
{
    require(cr_game_save(game, NULL, 0, length, NULL) == CR_OK);

    uint8_t *bytes = malloc(*length);
    require(cr_game_save(game, bytes, *length, NULL, NULL) == CR_OK);
    return bytes;
}

static void require_round_trip(const cr_game *game)
{
    cr_game *loaded = NULL;
    size_t length = 0;
    size_t again_length = 0;
    uint8_t *bytes = saved(game, &length);

    require(cr_game_load(bytes, length, &loaded, NULL) == CR_OK);

    uint8_t *again = saved(loaded, &again_length);
    require(again_length == length && memcmp(again, bytes, length) == 0);
    cr_game_free(loaded);
    free(again);
    free(bytes);
}

/* Every position on the board must be one that the library accepts. */
static void require_sound_record(const cr_game *game)
{
    char text[CR_MAX_MESSAGE_SIZE];
    cr_ruling ruling = { .size = sizeof ruling };
    cr_setup setup = { .size = sizeof setup };
    cr_position *position = NULL;

    require(cr_position_new(&position, NULL) == CR_OK);
    for (int32_t ply = 0; ply <= cr_game_plies(game); ply++) {
        require(cr_game_position_at(game, ply, position, NULL) == CR_OK);
        require(cr_position_setup(position, &setup, NULL) == CR_OK);
        require(cr_position_set_setup(position, &setup, NULL) == CR_OK);
    }
    for (size_t i = 0; i < cr_game_event_count(game); i++) {
        require(cr_game_event(game, i, NULL, &ruling, NULL) == CR_OK);
        require(cr_ruling_message(&ruling, CR_LANGUAGE_RUSSIAN, text, sizeof text, NULL, NULL) ==
                CR_OK);
    }
    cr_position_free(position);
}

static void try_loading(const uint8_t *bytes, size_t length)
{
    cr_error error = { 0 };
    cr_clock clock = { .size = sizeof clock };
    cr_game *game = NULL;
    const cr_status status = cr_game_load(bytes, length, &game, &error);

    if (status != CR_OK) {
        require(!game && status >= CR_ERR_NOT_A_SAVE && status <= CR_ERR_SAVE_TOO_NEW);
        require(error.code == status && error.message[0]);
        return;
    }
    require(cr_game_clock(game, CR_NO_TIME, &clock, NULL) == CR_OK);
    require(cr_game_repetitions(game, CR_NO_MOVE, (int32_t[5]){ 0 }, 5, NULL, NULL) == CR_OK);
    require_sound_record(game);
    require_round_trip(game);
    /* At the time of the last event no new flag falls, unless one is down already. */
    if (cr_game_deadline(game) == CR_NO_TIME || cr_game_deadline(game) > cr_game_last_time(game))
        cr_game_take_back(game, 1, cr_game_last_time(game), NULL, NULL);
    require_round_trip(game);
    cr_game_free(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_loading(data, size);
    if (size < SAVE_FRAME)
        return 0;

    uint8_t *sealed = malloc(size);
    require(sealed != NULL);
    memcpy(sealed, data, size);
    seal(sealed, size);
    try_loading(sealed, size);
    free(sealed);
    return 0;
}
