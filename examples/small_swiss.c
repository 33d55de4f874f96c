/* Pairs and ranks a small Swiss: cc small_swiss.c $(pkg-config --cflags --libs chessrules) */
#include <chessrules.h>
#include <stdio.h>
#include <string.h>

enum { PLAYERS = 5, ROUNDS = 3, GAMES = PLAYERS / 2 };

static const char *const results[ROUNDS][GAMES] = { { "1-0", "0-1" },
                                                    { "1/2", "1-0" },
                                                    { "0-1", "1-0" } };

static cr_status enter_players(cr_competition *event, cr_error *error)
{
    cr_status status = CR_OK;

    for (int i = 0; status == CR_OK && i < PLAYERS; i++) {
        const cr_participant facts = { .size = sizeof facts, .rating = 1900 - 100 * i };
        char name[] = "Player A";

        name[7] = (char)('A' + i);
        status = cr_competition_add(event, name, strlen(name), &facts, NULL, error);
    }
    return status;
}

/* Each function that follows returns whether it failed. */
static int play_round(cr_competition *event, int round, cr_error *error)
{
    if (cr_competition_pair(event, NULL, 0, error))
        return 1;
    printf("Round %d:", round);
    for (int board = 1; board <= GAMES + 1; board++) {
        cr_encounter game = { .size = sizeof game };
        cr_outcome white = CR_OUTCOME_NONE;
        cr_outcome black = CR_OUTCOME_NONE;

        if (cr_competition_board(event, round, board, &game, error))
            return 1;
        if (board > GAMES) { /* The bye comes last, and has no Black. */
            printf(" bye %d", game.white_number);
            continue;
        }
        printf(" %d-%d", game.white_number, game.black_number);

        const char *result = results[round - 1][board - 1];
        if (cr_board_result_parse(result, strlen(result), &white, &black, error) ||
            cr_competition_set_result(event, round, board, white, black, error))
            return 1;
    }
    printf("\n");
    return 0;
}

static int print_row(const cr_competition *event, const cr_standings *table, int index,
                     cr_error *error)
{
    cr_standings_row row = { .size = sizeof row };
    cr_tiebreak_value buchholz = { .size = sizeof buchholz };
    char name[CR_MAX_PARTICIPANT_TEXT_SIZE];

    if (cr_standings_at(table, index, &row, error) ||
        cr_standings_value(table, index, 0, &buchholz, error) ||
        cr_competition_participant_text(event, row.id, CR_PARTICIPANT_NAME, name, sizeof name, NULL,
                                        error))
        return 1;
    printf("%d. %s %.1f (Buchholz %.1f)\n", row.rank, name, row.points / 100.0,
           (double)buchholz.numerator / buchholz.denominator);
    return 0;
}

int main(void)
{
    const char *tiebreaks = "BH,SB";
    cr_error error = { .size = sizeof error };
    cr_competition *event = NULL;
    cr_standings *table = NULL;
    int failed =
        cr_competition_new(CR_SYSTEM_SWISS, ROUNDS, &event, &error) || enter_players(event, &error);

    for (int round = 1; !failed && round <= ROUNDS; round++)
        failed = play_round(event, round, &error);
    failed = failed || cr_standings_new(event, tiebreaks, strlen(tiebreaks), NULL, &table, &error);
    for (int row = 0; !failed && row < PLAYERS; row++)
        failed = print_row(event, table, row, &error);
    if (failed)
        fprintf(stderr, "%s\n", error.message);
    cr_standings_free(table);
    cr_competition_free(event);
    return failed;
}
