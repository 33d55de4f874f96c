/* What an electronic board needs: one timed game, with moves from sensors and no text. */
#include <chessrules.h>

int main(void)
{
    static const cr_square sensed[][2] = { { 13, 21 }, { 52, 36 }, { 14, 30 }, { 59, 31 } };
    const cr_time_period blitz = { .size = sizeof blitz, .time_ms = 180000 };
    cr_ruling ruling = { .size = sizeof ruling };
    cr_time_control *control = NULL;
    cr_game *game = NULL;
    int64_t now_ms = 0;

    if (cr_time_control_new(CR_TIME_PERIODS, &blitz, &control, NULL) == CR_OK &&
        cr_game_new(NULL, NULL, control, NULL, &game, NULL) == CR_OK)
        cr_game_start(game, now_ms, NULL, NULL);
    for (size_t i = 0; i < sizeof sensed / sizeof *sensed; i++) {
        now_ms += 1000;
        cr_game_check_flag(game, NULL, now_ms, &ruling, NULL);
        cr_game_play(game, cr_move_make(sensed[i][0], sensed[i][1], CR_NO_PIECE), now_ms, &ruling,
                     NULL);
    }
    cr_game_free(game);
    cr_time_control_free(control);
    return ruling.ending == CR_ENDING_CHECKMATE ? 0 : 1;
}
