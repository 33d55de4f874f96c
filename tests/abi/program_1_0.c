/* Written against release 1.0 and never to be edited: every later one must build it and pass. */
#include <chessrules.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition) require(condition, #condition)
#define OK(call) require((call) == CR_OK, #call)
#define TEXT(string) string, strlen(string)

static cr_error error = { .size = sizeof error };
static char text[1024];

static void require(int holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "failed: %s (%s)\n", what, error.message);
        exit(EXIT_FAILURE);
    }
}

static void judge_moves(void)
{
    cr_position *position = NULL;
    cr_move move = CR_NO_MOVE;

    OK(cr_position_new(&position, &error));
    OK(cr_position_parse_move(position, TEXT("Кf3"), CR_LETTERS_ENGLISH, 0, &move, &error));
    REQUIRE(move == 6 + 64 * 21);
    OK(cr_position_play(position, move, &error));
    REQUIRE(cr_position_play(position, move, &error) == CR_ERR_NO_PIECE);
    OK(cr_position_fen(position, 0, text, sizeof text, NULL, &error));
    REQUIRE(strcmp(text, "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1") == 0);
    cr_position_free(position);
}

static void referee_a_game(void)
{
    cr_time_control *control = NULL;
    cr_game *game = NULL;
    cr_ruling ruling = { .size = sizeof ruling };
    uint8_t saved[1024];
    size_t length = 0;

    OK(cr_time_control_parse(TEXT("3+2"), &control, &error));
    REQUIRE(cr_time_control_category(control, CR_SCHEME_FIDE) == CR_CATEGORY_BLITZ);
    OK(cr_game_new(NULL, NULL, control, NULL, &game, &error));
    cr_time_control_free(control);
    OK(cr_game_start(game, 0, NULL, &error));
    OK(cr_game_play_text(game, TEXT("e4"), 1000, NULL, &error));
    OK(cr_game_save(game, saved, sizeof saved, &length, &error));
    cr_game_free(game);

    OK(cr_game_load(saved, length, &game, &error));
    REQUIRE(cr_game_deadline(game) == 1000 + 182000);
    OK(cr_game_check_flag(game, NULL, 183000, &ruling, &error));
    REQUIRE(ruling.ending == CR_ENDING_TIMEOUT && ruling.result == CR_RESULT_WHITE_WINS);
    REQUIRE(strcmp(cr_decision_article(ruling.decision), "6.9") == 0);
    cr_game_free(game);
}

static void rate_a_win(void)
{
    cr_rating_sheet *sheet = NULL;
    cr_rating_summary summary = { .size = sizeof summary };

    OK(cr_rating_sheet_new(1600, 20, CR_CATEGORY_STANDARD, 0, &sheet, &error));
    OK(cr_rating_sheet_add_game(sheet, 1800, CR_SCORE_WIN, &error));
    OK(cr_rating_sheet_summary(sheet, &summary, &error));
    REQUIRE(summary.change == 1520 && summary.new_rating == 1615);
    cr_rating_sheet_free(sheet);
}

static void audit_a_record(void)
{
    cr_pgn_reader *reader = NULL;
    cr_pgn_record *record = NULL;
    cr_pgn_event event = CR_PGN_END;
    cr_pgn_audit audit = { .size = sizeof audit };

    OK(cr_pgn_reader_new(NULL, &reader, &error));
    OK(cr_pgn_record_new(&record, &error));
    OK(cr_pgn_reader_feed(reader, TEXT("[Result \"1-0\"]\n\n1. f3 e5 2. g4 Qh4# 1-0\n"), &error));
    OK(cr_pgn_reader_finish(reader, &error));
    OK(cr_pgn_reader_next(reader, record, &event, &error));
    OK(cr_pgn_record_audit(record, NULL, &audit, &error));
    REQUIRE(event == CR_PGN_GAME && audit.ending == CR_ENDING_CHECKMATE);
    REQUIRE(cr_pgn_record_finding(record, 0, &error) == CR_ERR_RESULT_CONTRADICTS_BOARD);
    cr_pgn_record_free(record);
    cr_pgn_reader_free(reader);
}

int main(void)
{
    REQUIRE(cr_version() >= 10000);
    judge_moves();
    referee_a_game();
    rate_a_win();
    audit_a_record();
    return EXIT_SUCCESS;
}
