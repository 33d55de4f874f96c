/* Referees a 3+2 game: cc timed_game.c $(pkg-config --cflags --libs chessrules) */
#include <chessrules.h>
#include <stdio.h>
#include <string.h>

/* What the players send, and when. The last move comes too late. */
static const struct {
    int64_t now_ms;
    const char *move;
} arrivals[] = {
    { 1200, "e4" }, { 3000, "e7e5" }, { 9500, "Ke3" }, { 11000, "Nf3" }, { 200000, "Nc6" },
};

static void referee(cr_game *game, const char *move, int64_t now_ms)
{
    cr_error error = { .size = sizeof error };
    cr_ruling ruling = { .size = sizeof ruling };
    cr_clock clock = { .size = sizeof clock };
    char words[CR_MAX_MESSAGE_SIZE];

    if (cr_game_play_text(game, move, strlen(move), now_ms, &ruling, &error) ||
        cr_game_clock(game, now_ms, &clock, &error) ||
        cr_ruling_message(&ruling, CR_LANGUAGE_ENGLISH, words, sizeof words, NULL, &error)) {
        printf("%-5s refused: %s\n", move, error.message);
        return;
    }
    printf("%-5s %5.1f %5.1f  %s\n", move, (double)clock.remaining_ms[CR_WHITE] / 1000,
           (double)clock.remaining_ms[CR_BLACK] / 1000, words);
}

int main(void)
{
    cr_error error = { .size = sizeof error };
    cr_time_control *control = NULL;
    cr_rules *rules = NULL;
    cr_game *game = NULL;
    const int failed = cr_time_control_parse("3+2", 3, &control, &error) ||
                       cr_rules_new(CR_PRESET_ONLINE, &rules, &error) ||
                       cr_game_new(NULL, rules, control, NULL, &game, &error) ||
                       cr_game_start(game, 0, NULL, &error);

    if (failed)
        fprintf(stderr, "%s\n", error.message);
    for (size_t i = 0; !failed && i < sizeof arrivals / sizeof *arrivals; i++)
        referee(game, arrivals[i].move, arrivals[i].now_ms);
    cr_game_free(game);
    cr_rules_free(rules);
    cr_time_control_free(control);
    return failed;
}
