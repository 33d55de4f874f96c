/* The legs through time controls, ratings and tournaments. */
#include "tour.h"

static void look_at_control(tour *t, const cr_time_control *control)
{
    LOOK_AT_TEXT(cr_time_control_pgn, control);
    LOOK_AT_TEXT(cr_time_control_describe, control, CR_LANGUAGE_RUSSIAN);
    note_name(t, cr_time_kind_name(cr_time_control_kind(control)));
    note(t, cr_time_control_doubts(control));
    note(t, cr_time_control_total_ms(control, CR_FIDE_MEASURED_MOVES));
    note(t, cr_time_control_is_bullet(control));
    for (cr_scheme scheme = 0; cr_scheme_name(scheme); scheme++)
        note_name(t, cr_category_name(cr_time_control_category(control, scheme)));
    for (size_t i = 0; i < cr_time_control_period_count(control); i++)
        LOOK_AT_STRUCT(cr_time_period, cr_time_control_period, control, i);
}

static void look_at_sheet(tour *t, const cr_rating_sheet *sheet)
{
    LOOK_AT_STRUCT(cr_rating_summary, cr_rating_sheet_summary, sheet);
    for (size_t i = 0; i < cr_rating_sheet_event_count(sheet); i++)
        LOOK_AT_STRUCT(cr_rating_summary, cr_rating_sheet_event_summary, sheet, i);
    for (size_t i = 0; i < cr_rating_sheet_game_count(sheet); i++)
        LOOK_AT_STRUCT(cr_rating_line, cr_rating_sheet_line, sheet, i);
}

static void look_at_report(tour *t, const cr_report *report)
{
    note(t, cr_report_list(report));
    note(t, cr_report_notes(report));
    for (size_t i = 0; i < cr_report_player_count(report); i++) {
        LOOK_AT_TEXT(cr_report_player_name, report, i);
        LOOK_AT_STRUCT(cr_rating_summary, cr_report_player, report, i, NULL);
    }
    for (size_t i = 0; i < cr_report_game_count(report); i++)
        LOOK_AT_STRUCT(cr_rating_line, cr_report_game, report, i, NULL, NULL);
}

/* A tournament shows itself only through its report. */
static void look_at_tournament(tour *t, const cr_tournament *tournament)
{
    cr_report *report = NULL;

    LOOK(cr_tournament_rate(tournament, NULL, NULL, &report, &t->error));
    look_at_report(t, report);
    cr_report_free(report);
}

void look_at_ratings(tour *t, const handles *all)
{
    if (all->control)
        look_at_control(t, all->control);
    if (all->sheet)
        look_at_sheet(t, all->sheet);
    if (all->tournament)
        look_at_tournament(t, all->tournament);
    if (all->report)
        look_at_report(t, all->report);
}

static void read_controls(tour *t)
{
    cr_time_period period = { .size = sizeof period, .moves = 40, .time_ms = 5400000 };

    STEP(cr_time_control_parse(TEXT("1.5 MINUTES + 0.5 S INCREMENT"), &t->copy.control, &t->error));
    drop_copies(t);
    STEP(cr_time_control_parse(TEXT("2,5 МИН + 3 с"), &t->copy.control, &t->error));
    drop_copies(t);
    STEP(cr_time_control_from_pgn(TEXT("40/5400+30:1800+30"), &t->copy.control, &t->error));
    drop_copies(t);
    STEP(cr_time_control_new(CR_TIME_PERIODS, &period, &t->own.control, &t->error));
    period.moves = 0;
    STEP(cr_time_control_add_period(t->own.control, &period, &t->error));
    STEP(cr_time_control_clone(t->own.control, &t->copy.control, &t->error));
    note(t, cr_time_control_equal(t->own.control, t->copy.control));
    note_name(t, cr_bonus_name(CR_BONUS_DELAY));
}

static void do_arithmetic(tour *t)
{
    const cr_player_facts facts = { .size = sizeof facts, .rating = 1600, .birth_year = 2010 };
    const cr_pairing pairing = { .size = sizeof pairing, .white_rating = 2450 };
    int32_t values[4] = { 0 };
    int32_t date = 0;

    STEP(cr_rating_expected(1600, 1800, CR_CATEGORY_RAPID, 0, &values[0], &t->error));
    STEP(cr_rating_logistic_expected(1600, 1800, &values[1], &t->error));
    STEP(cr_rating_logistic_change(1600, 1800, CR_SCORE_WIN, 32, &values[2], &t->error));
    STEP(cr_date_parse(TEXT("1.10.2025"), &date, &t->error));
    STEP(cr_rating_k(&facts, date, &values[3], &t->error));
    note_words(t, values, sizeof values);
    LOOK_AT_STRUCT(cr_eligibility, cr_rating_eligibility, &pairing, t->own.control, NULL);
    LOOK_AT_TEXT(cr_exclusion_message, CR_EXCLUDED_TOO_FAST, CR_LANGUAGE_RUSSIAN);
    note_name(t, cr_exclusion_name(CR_EXCLUDED_TOO_FAST));
    note_name(t, cr_listing_name(CR_LISTING_RATED));
}

void walk_ratings(tour *t)
{
    read_controls(t);
    do_arithmetic(t);
    STEP(cr_rating_sheet_new(1600, 20, CR_CATEGORY_STANDARD, 0, &t->own.sheet, &t->error));
    for (int game = 0; game < 40; game++) {
        STEP(cr_rating_sheet_add_game(t->own.sheet, 1500 + 9 * game, game % 3 * 50, &t->error));
        if (game % 2)
            STEP(cr_rating_sheet_add_event(t->own.sheet, 1600 + game, 0, &t->error));
    }
    STEP(cr_rating_sheet_new_fshr(1636, &t->copy.sheet, &t->error));
    STEP(cr_rating_sheet_add_game(t->copy.sheet, CR_UNRATED, CR_SCORE_DRAW, &t->error));
    drop_copies(t);
    STEP(cr_rating_sheet_clone(t->own.sheet, &t->copy.sheet, &t->error));
}

static void add_game(tour *t, int round)
{
    const cr_tournament_game game = {
        .size = sizeof game,
        .white_rating = round % 5 ? 1500 + 20 * round : CR_UNRATED,
        .black_rating = 1900,
        .white_score = round % 3 * 50,
        .black_score = 100 - round % 3 * 50,
    };
    const char white[] = { 'W', (char)('A' + round), '\0' };

    STEP(cr_tournament_add_game(t->own.tournament, TEXT(white), TEXT("Игрок II"), &game,
                                t->own.control, &t->error));
}

static void complete_entries(tour *t, cr_competition *event)
{
    const char *listed = "ID Number Name     Fed Sex Tit JAN26 K  B-day\n"
                         "900001    Player I FIN M   IM  2400  10 1990\n";
    cr_fide_list *list = NULL;
    cr_error remark = { .size = sizeof remark };

    STEP(cr_fide_list_new(event, 0, CR_CATEGORY_RAPID, &list, &t->error));
    STEP(cr_fide_list_feed(list, TEXT(listed), &t->error));
    STEP(cr_competition_fill_from_list(event, list, &t->error));
    note(t, cr_fide_list_remark_count(list));
    LOOK(cr_fide_list_remark(list, 0, &remark, &t->error));
    note_name(t, remark.message);
    cr_fide_list_free(list);
}

static void rate_competition(tour *t)
{
    const char *entries = "ФИО;FIDE ID;Рейтинг ФШР;Класс\n;900001\nИгрок II;900002;1500;5 I\nIII\n";
    const cr_rate_options options = { .size = sizeof options, .flags = CR_RATE_FSHR };

    STEP(cr_competition_new(CR_SYSTEM_SWISS, 2, &t->copy.competition, &t->error));

    cr_competition *event = t->copy.competition;
    STEP(cr_competition_read_entries(event, TEXT(entries), NULL, &t->error));
    complete_entries(t, event);
    STEP(cr_competition_set_boards(event, 1, (int32_t[]){ 1, 2, 3, 0 }, 4, &t->error));
    STEP(cr_competition_set_result(event, 1, 1, CR_OUTCOME_LOSS, CR_OUTCOME_WIN, &t->error));
    STEP(cr_tournament_new(&t->copy.tournament, &t->error));
    STEP(cr_tournament_add_competition(t->copy.tournament, event, &t->error));
    STEP(cr_tournament_rate(t->copy.tournament, &options, NULL, &t->copy.report, &t->error));
    drop_copies(t);
}

void walk_tournament(tour *t)
{
    /* "Имя;K" and "Игрок II;10" in Windows-1251. */
    const char *players = "\xC8\xEC\xFF;K\r\n\xC8\xE3\xF0\xEE\xEA II;10\r\nWC;40\r\nWD;40\r\n";

    rate_competition(t);
    STEP(cr_time_control_parse(TEXT("90+30"), &t->own.control, &t->error));
    STEP(cr_tournament_new(&t->own.tournament, &t->error));
    STEP(cr_tournament_read_players(t->own.tournament, TEXT(players), &t->error));
    STEP(cr_tournament_add_player(t->own.tournament, TEXT("wb"), 0, 40, NULL, &t->error));
    for (int round = 0; round < 20; round++)
        add_game(t, round);
    STEP(cr_tournament_clone(t->own.tournament, &t->copy.tournament, &t->error));
    STEP(cr_tournament_rate(t->own.tournament, NULL, NULL, &t->own.report, &t->error));
    LOOK_AT_TEXT(cr_note_message, CR_NOTE_K_ASSUMED, CR_LANGUAGE_RUSSIAN);
    note_name(t, cr_note_name(CR_NOTE_K_ASSUMED));
}
