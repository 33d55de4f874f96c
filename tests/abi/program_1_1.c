/* Written against release 1.1 and never to be edited: every later one must build it and pass. */
#include <chessrules.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition) require(condition, #condition)
#define OK(call) require((call) == CR_OK, #call)
#define TEXT(string) string, strlen(string)

static cr_error error = { .size = sizeof error };
static char text[8192];

static void require(int holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "failed: %s (%s)\n", what, error.message);
        exit(EXIT_FAILURE);
    }
}

static void require_board(const cr_competition *event, int32_t round, int32_t board, int32_t white,
                          int32_t black)
{
    cr_encounter encounter = { .size = sizeof encounter };

    OK(cr_competition_board(event, round, board, &encounter, &error));
    REQUIRE(encounter.white_number == white && encounter.black_number == black);
}

static void enter_result(cr_competition *event, int32_t round, int32_t board, const char *result)
{
    cr_outcome white = CR_OUTCOME_NONE;
    cr_outcome black = CR_OUTCOME_NONE;

    OK(cr_board_result_parse(TEXT(result), &white, &black, &error));
    OK(cr_competition_set_result(event, round, board, white, black, &error));
}

static cr_competition *enter_five_players(void)
{
    cr_participant facts = { .size = sizeof facts, .rating = 2000, .k = 20 };
    cr_competition *event = NULL;
    int32_t id = 0;

    OK(cr_competition_new(CR_SYSTEM_SWISS, 3, &event, &error));
    OK(cr_competition_set_detail(event, CR_DETAIL_NAME, TEXT("Sample Open"), &error));
    OK(cr_competition_read_entries(
        event, TEXT("ФИО;Рейтинг\nИгрок Б;1900\nИгрок В;1800\nИгрок Г;1700\nИгрок Д;1600\n"), NULL,
        &error));
    OK(cr_competition_add(event, TEXT("Player A"), &facts, &id, &error));
    REQUIRE(id == 5 && cr_competition_id_of_number(event, 1) == id);
    return event;
}

static void pair_two_rounds(cr_competition *event)
{
    cr_proposed_board top = { .size = sizeof top };
    cr_pairing_fault fault = { .size = sizeof fault };
    cr_proposal *proposal = NULL;
    cr_judgement *judgement = NULL;
    int32_t again[] = { 3, 1, 2, 5, 4, 0 };

    OK(cr_competition_pair(event, NULL, 0, &error));
    require_board(event, 1, 1, 1, 3);
    require_board(event, 1, 2, 4, 2);
    require_board(event, 1, 3, 5, 0);
    REQUIRE(cr_competition_pair(event, NULL, 0, &error) == CR_ERR_RESULTS_MISSING);
    enter_result(event, 1, 1, "1:0");
    enter_result(event, 1, 2, "½");

    for (int i = 0; i < 5; i++)
        again[i] = cr_competition_id_of_number(event, again[i]);
    OK(cr_competition_judge(event, 0, again, 6, &judgement, &error));
    OK(cr_judgement_fault(judgement, 0, &fault, &error));
    REQUIRE(fault.criterion == CR_CRITERION_REMATCH && fault.is_absolute && fault.board == 1);
    cr_judgement_free(judgement);

    /* C5 gives the bye to the lowest score, so both leaders float down. */
    OK(cr_competition_propose(event, 0, NULL, 0, &proposal, &error));
    OK(cr_proposal_board(proposal, 1, &top, &error));
    REQUIRE(top.black_score == 100 && top.color_rule == CR_COLOR_RULE_PREFERENCES);
    cr_proposal_free(proposal);
    OK(cr_competition_pair(event, NULL, 0, &error));
    require_board(event, 2, 1, 2, 1);
    require_board(event, 2, 2, 5, 4);
    require_board(event, 2, 3, 3, 0);
    enter_result(event, 2, 1, "0-1");
    enter_result(event, 2, 2, "0-1");
}

static cr_competition *store_and_read(cr_competition *event)
{
    size_t length = 0;

    OK(cr_trf_write(event, text, sizeof text, &length, &error));
    cr_competition_free(event);
    OK(cr_trf_read(text, length, CR_ENCODING_DETECT, 0, &event, &error));
    REQUIRE(cr_competition_rounds_paired(event) == 2 && cr_competition_id_of_number(event, 1) == 5);
    return event;
}

/* Numbers 3 and 5 have a point each, and only 3 has played with Black. */
static void rank(const cr_competition *event)
{
    static const int32_t order[] = { 1, 4, 3, 5, 2 };
    cr_standings_row row = { .size = sizeof row };
    cr_tiebreak_value value = { .size = sizeof value };
    cr_standings *standings = NULL;

    OK(cr_standings_new(event, TEXT("BPG,ARO"), NULL, &standings, &error));
    for (int32_t i = 0; i < 5; i++) {
        OK(cr_standings_at(standings, i, &row, &error));
        REQUIRE(row.rank == i + 1 && row.number == order[i]);
    }
    OK(cr_standings_value(standings, 0, 1, &value, &error));
    REQUIRE(value.numerator == 1850 && value.denominator == 1);
    cr_standings_free(standings);
}

static void serve_a_game(void)
{
    cr_player_state white = { .size = sizeof white };
    cr_ruling ruling = { .size = sizeof ruling };
    cr_time_control *control = NULL;
    cr_rules *rules = NULL;
    cr_game *game = NULL;
    uint8_t saved[1024];
    size_t length = 0;

    OK(cr_time_control_parse(TEXT("3+2"), &control, &error));
    OK(cr_rules_new(CR_PRESET_ONLINE, &rules, &error));
    OK(cr_rules_set(rules, CR_RULE_LAG_GAIN_MS, 100, &error));
    OK(cr_rules_set(rules, CR_RULE_LAG_MAX_MS, 2000, &error));
    OK(cr_rules_set(rules, CR_RULE_FIRST_MOVE_MS, 30000, &error));
    OK(cr_rules_set(rules, CR_RULE_ABSENCE_MS, 60000, &error));
    OK(cr_game_new(NULL, rules, control, NULL, &game, &error));
    cr_time_control_free(control);
    cr_rules_free(rules);

    OK(cr_game_start(game, 0, NULL, &error));
    OK(cr_game_berserk(game, CR_BLACK, 500, NULL, &error));
    OK(cr_game_play_text_lagged(game, TEXT("e4"), 300, 5000, NULL, &error));
    REQUIRE(cr_game_deadline(game) == 5000 + 30000);
    OK(cr_game_play_text(game, TEXT("e5"), 6000, NULL, &error));
    REQUIRE(cr_game_abort(game, CR_WHITE, 7000, NULL, &error) == CR_ERR_TOO_LATE);
    OK(cr_game_leave(game, CR_WHITE, 8000, NULL, &error));
    OK(cr_game_save(game, saved, sizeof saved, &length, &error));
    cr_game_free(game);

    OK(cr_game_load(saved, length, &game, &error));
    OK(cr_game_player_state(game, CR_WHITE, &white, &error));
    REQUIRE(white.away && white.lag_allowance_ms == 2000 - 300 + 100);
    REQUIRE(cr_game_deadline(game) == 8000 + 60000);
    OK(cr_game_check_flag(game, NULL, 500000, &ruling, &error));
    REQUIRE(ruling.ending == CR_ENDING_ABANDONED && ruling.result == CR_RESULT_BLACK_WINS);
    cr_game_free(game);
}

static void read_the_board_at_once(void)
{
    cr_position *position = NULL;
    cr_squares boards[12];
    size_t count = 0;

    OK(cr_position_new(&position, &error));
    OK(cr_position_bitboards(position, boards, 12, &count, &error));
    REQUIRE(count == 12 && boards[0] == 0xFF00 && boards[5] == 0x10);
    cr_position_free(position);
}

int main(void)
{
    cr_competition *event = enter_five_players();

    pair_two_rounds(event);
    event = store_and_read(event);
    rank(event);
    cr_competition_free(event);
    serve_a_game();
    read_the_board_at_once();
    return EXIT_SUCCESS;
}
