/* The legs through a competition, its pairing, its standings and its file. */
#include "tour.h"

static void look_at_participant(tour *t, const cr_competition *event, int32_t id)
{
    LOOK_AT_STRUCT(cr_participant_round, cr_competition_participant_round, event, id, 1);
    LOOK_AT_TEXT(cr_competition_participant_text, event, id, CR_PARTICIPANT_NAME);
}

/* The file holds the whole of it. */
static void look_at_event(tour *t, const cr_competition *event)
{
    const int32_t round = cr_competition_rounds_paired(event);

    LOOK_AT_TEXT(cr_trf_write, event);
    for (size_t i = 0; i < cr_competition_participant_count(event); i++)
        look_at_participant(t, event, cr_competition_id_at(event, i));
    for (int32_t board = 1; board <= cr_competition_board_count(event, round); board++)
        LOOK_AT_STRUCT(cr_encounter, cr_competition_board, event, round, board);
}

void look_at_competition(tour *t, const handles *all)
{
    if (all->competition)
        look_at_event(t, all->competition);
    note(t, (uint64_t)cr_proposal_board_count(all->proposal));
    note(t, cr_judgement_fault_count(all->judgement));
    if (all->standings)
        LOOK_AT_STRUCT(cr_standings_summary, cr_standings_summarize, all->standings);
}

static void enter_players(tour *t, cr_competition *event, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        const cr_participant facts = { .size = sizeof facts, .rating = 1500 + i % 3 * 100 - i };
        const char name[] = { 'I', (char)('a' + i), '\0' };

        STEP(cr_competition_add(event, TEXT(name), &facts, NULL, &t->error));
    }
}

static void play_round(tour *t, cr_competition *event, int32_t games)
{
    cr_outcome white = CR_OUTCOME_NONE;
    cr_outcome black = CR_OUTCOME_NONE;

    STEP(cr_competition_pair(event, NULL, 0, &t->error));
    for (int32_t board = 1; board <= games; board++) {
        const char *result = board == 2 ? "0,5" : "1:0";

        LOOK(cr_board_result_parse(TEXT(result), &white, &black, &t->error));
        STEP(cr_competition_set_result(event, cr_competition_rounds_paired(event), board, white,
                                       black, &t->error));
    }
    note_name(t, cr_board_result_name(white, black));
    note_name(t, cr_outcome_name(white));
}

static void describe_event(tour *t, cr_competition *event)
{
    STEP(cr_competition_set(event, CR_SETTING_ROUNDS, 9, &t->error));
    STEP(cr_competition_set_detail(event, CR_DETAIL_NOTES, TEXT("Зал II\n Hall I"), &t->error));
    STEP(cr_competition_set_round_date(event, 1, 20260924, &t->error));
    LOOK_AT_TEXT(cr_competition_detail, event, CR_DETAIL_NOTES);
    note(t, (uint64_t)cr_competition_round_date(event, 1));
    note_name(t, cr_system_name((cr_system)cr_competition_get(event, CR_SETTING_SYSTEM)));
    note_name(t, cr_setting_name(CR_SETTING_ROUNDS));
    note_name(t, cr_detail_name(CR_DETAIL_NOTES));
}

static void correct_entries(tour *t, cr_competition *event)
{
    cr_participant facts = { .size = sizeof facts };

    LOOK(cr_competition_participant(event, 1, &facts, &t->error));
    LOOK(cr_title_parse(TEXT("WIM"), &facts.title, &t->error));
    note_name(t, cr_title_name(facts.title));
    STEP(cr_competition_update(event, 1, &facts, &t->error));
    memset(t->bytes, 'I', 200);
    STEP(cr_competition_set_participant_text(event, 1, CR_PARTICIPANT_CLUB, (const char *)t->bytes,
                                             200, &t->error));
    STEP(cr_competition_remove(event, 6, &t->error));
    STEP(cr_competition_draw_numbers(event, 7, &t->error));
    STEP(cr_competition_set_number(event, 2, 1, &t->error));
    note(t, (uint64_t)cr_competition_id_of_number(event, 2));
}

static void steer_rounds(tour *t, cr_competition *event)
{
    const int32_t ids[] = { 1, 2, 3, 4 };
    int32_t members[4] = { 0 };

    STEP(cr_competition_forbid(event, ids, 3, 2, 0, &t->error));
    LOOK(cr_competition_forbidden(event, 0, NULL, NULL, members, 4, NULL, &t->error));
    note_words(t, members, sizeof members);
    STEP(cr_competition_set_virtual_points(event, 1, 1, 100, &t->error));
    STEP(cr_competition_withdraw(event, 5, 0, &t->error));
    STEP(cr_competition_set_boards(event, 1, ids, 4, &t->error));
    STEP(cr_competition_rejoin(event, 5, 0, &t->error));
    STEP(cr_competition_set_bye(event, 5, 1, CR_OUTCOME_ALLOCATED_BYE, &t->error));
    STEP(cr_competition_clone(event, &t->copy.competition, &t->error));
    drop_copies(t);
    STEP(cr_competition_unpair(event, &t->error));
    STEP(cr_competition_remove_forbidden(event, cr_competition_forbidden_count(event) - 1,
                                         &t->error));
}

/* Each entry adds rounds to a round robin. */
static void play_round_robin(tour *t)
{
    STEP(cr_competition_new(CR_SYSTEM_SWISS, 1, &t->copy.competition, &t->error));
    enter_players(t, t->copy.competition, 2);
    STEP(cr_competition_set(t->copy.competition, CR_SETTING_SYSTEM, CR_SYSTEM_DOUBLE_ROUND_ROBIN,
                            &t->error));
    enter_players(t, t->copy.competition, 3);
    STEP(cr_competition_remove(t->copy.competition, 1, &t->error));
    play_round(t, t->copy.competition, 2);
    drop_copies(t);
}

void walk_competition(tour *t)
{
    play_round_robin(t);
    STEP(cr_competition_new(CR_SYSTEM_SWISS, 3, &t->own.competition, &t->error));
    enter_players(t, t->own.competition, 6);
    describe_event(t, t->own.competition);
    correct_entries(t, t->own.competition);
    steer_rounds(t, t->own.competition);
}

static void read_proposal(tour *t, const cr_proposal *proposal)
{
    for (int32_t board = 1; board <= cr_proposal_board_count(proposal); board++) {
        LOOK_AT_STRUCT(cr_proposed_board, cr_proposal_board, proposal, board);
        LOOK_AT_STRUCT(cr_pairing_state, cr_proposal_state, proposal, board, CR_WHITE);
        LOOK_AT_TEXT(cr_proposal_explain, proposal, board, CR_LANGUAGE_RUSSIAN);
    }
    note_name(t, cr_color_rule_name(CR_COLOR_RULE_RANK));
    note_name(t, cr_preference_name(CR_PREFERENCE_MILD));
}

static void judge_boards(tour *t, int32_t round, const int32_t *ids, size_t count)
{
    STEP(
        cr_competition_judge(t->own.competition, round, ids, count, &t->copy.judgement, &t->error));
    for (size_t i = 0; i < cr_judgement_fault_count(t->copy.judgement); i++) {
        LOOK_AT_STRUCT(cr_pairing_fault, cr_judgement_fault, t->copy.judgement, i);
        LOOK_AT_TEXT(cr_judgement_explain, t->copy.judgement, i, CR_LANGUAGE_RUSSIAN);
    }
    note_name(t, cr_criterion_name(CR_CRITERION_REMATCH));
    drop_copies(t);
}

void walk_pairing(tour *t)
{
    const int32_t ids[] = { 1, 2, 3, 4, 5, 0 };
    const int32_t fixed[] = { 3, 0 };
    int32_t unplaced[6] = { 0 };

    STEP(cr_competition_new(CR_SYSTEM_SWISS, 5, &t->own.competition, &t->error));

    cr_competition *event = t->own.competition;
    enter_players(t, event, 5);
    judge_boards(t, 0, ids, 6);
    play_round(t, event, 2);
    judge_boards(t, 0, ids, 6);
    STEP(cr_competition_propose(event, 0, fixed, 2, &t->copy.proposal, &t->error));
    read_proposal(t, t->copy.proposal);
    drop_copies(t);
    play_round(t, event, 2);
    judge_boards(t, 2, NULL, 0);
    STEP(cr_competition_forbid(event, ids, 5, 1, 0, &t->error));
    STEP_GIVES(cr_competition_pair(event, NULL, 0, &t->error), CR_ERR_NO_PAIRING);
    STEP(cr_competition_unplaced(event, 0, NULL, 0, unplaced, 6, NULL, &t->error));
    note_words(t, unplaced, sizeof unplaced);
    STEP(cr_competition_set(event, CR_SETTING_ROUNDS, 2, &t->error));
    STEP(cr_competition_unpair(event, &t->error));
    STEP(cr_competition_set(event, CR_SETTING_ROUNDS, 1, &t->error));
}

/* It has every kind of record for which the reader allocates. */
static const char report_file[] =
    "012 Турнир II\r\n062 9\r\n112 Deputy I\r\n112 Deputy II\r\n192 FIDE_DUTCH\r\n"
    "001    2 w 1N Игрок II                          1900 NOR           1 01/02/2003  1.0    1"
    "     3 w 1\r\n"
    "001    3 m    Player I                          1800                             0.0    3"
    "     2 b 0\r\n"
    "001    1      Player with a name that is longer 2000                             1.5    2"
    "  0000 - U\r\n"
    "NOR    2      Игрок II                          1950             A17\r\n"
    "240 H   4    1\r\n250       1.0   1   2    1    2\r\nXXP 1 2 3\r\n"
    "299           0.5         1\r\n801 kept\r\nneither record\r\n"
    "### chessrules 1 ids 3 1 2\r\n### chessrules 1 note Hall I\r\n"
    "### chessrules 1 player 1 name Player with a name that is longer than the columns\r\n"
    "### chessrules 1 who 1 2000 0 0 Player with a name that is longer\r\n"
    "### chessrules 1 player 1 club School I\r\n### chessrules 1 boards 1 9\r\n";

static void read_standings(tour *t, const cr_standings *table)
{
    cr_separation separation = CR_SEPARATION_NONE;

    LOOK_AT_TEXT(cr_standings_code, table, 0);
    LOOK_AT_TEXT(cr_standings_describe, table, 0, CR_LANGUAGE_RUSSIAN);
    LOOK_AT_STRUCT(cr_standings_row, cr_standings_at, table, 0);
    LOOK_AT_STRUCT(cr_tiebreak_value, cr_standings_value, table, 1, 0);
    LOOK_AT_STRUCT(cr_tiebreak_term, cr_standings_term, table, 1, 0, 1);
    LOOK(cr_standings_compare(table, 0, 1, &separation, NULL, &t->error));
    LOOK_AT_TEXT(cr_standings_explain, table, 0, 1, CR_LANGUAGE_RUSSIAN);
    note(t, (uint64_t)separation);
}

void walk_standings(tour *t)
{
    const cr_standings_options options = { .size = sizeof options, .rating_below = 2100 };
    const char *codes = "bh/c1 DE win sb aob fb aro tpr ptp apro appo";

    STEP(cr_competition_new(CR_SYSTEM_SWISS, 5, &t->own.competition, &t->error));
    enter_players(t, t->own.competition, 5);
    play_round(t, t->own.competition, 2);
    STEP(cr_competition_set(t->own.competition, CR_SETTING_DRAW_LOTS, 1, &t->error));
    STEP(cr_standings_new(t->own.competition, TEXT(codes), &options, &t->own.standings, &t->error));
    read_standings(t, t->own.standings);
}

void walk_trf(tour *t)
{
    static const char in_utf16[] = "\xFF\xFEX\0X\0R\0 \0003\0";

    STEP(cr_trf_read(in_utf16, sizeof in_utf16 - 1, CR_ENCODING_DETECT, 0, &t->copy.competition,
                     &t->error));
    drop_copies(t);
    STEP(cr_trf_read(TEXT(report_file), CR_ENCODING_DETECT, 0, &t->own.competition, &t->error));
    for (size_t i = 0; i < cr_trf_remark_count(t->own.competition); i++) {
        cr_error remark = { .size = sizeof remark };

        LOOK(cr_trf_remark(t->own.competition, i, &remark, &t->error));
        note_name(t, remark.message);
    }
    STEP(cr_trf_write(t->own.competition, t->text, sizeof t->text, &t->count, &t->error));
    STEP(cr_competition_clone(t->own.competition, &t->copy.competition, &t->error));
}
