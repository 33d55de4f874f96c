/* Record 001, the players and their rounds, and the national records that share its columns. */
#include <stdlib.h>

#include "../text/date.h"
#include "../text/numbers.h"
#include "reader.h"

enum { POINTS_COLUMN = 81, DECIMAL_POINT_COLUMN = 83, MAX_POINTS_FIELD = 999900 };

static const uint8_t player_gaps[] = { 9, 14, 48, 53, 57, 69, 80, 85, 90, 91, 0 };

static size_t column_of_round(size_t index)
{
    return CRI_TRF_ROUND_COLUMN + CRI_TRF_ROUND_WIDTH * index;
}

static size_t rounds_in_line(const cri_trf_reader *reader)
{
    const size_t width = reader->line.width;

    return width < CRI_TRF_ROUND_COLUMN ? 0
                                        : (width - CRI_TRF_ROUND_COLUMN) / CRI_TRF_ROUND_WIDTH + 1;
}

/* How much the line looks like a player's: the decimal point of the points says most. */
static int weigh_columns(const cri_trf_reader *reader)
{
    const bool has_hundredths = cri_trf_column(reader, DECIMAL_POINT_COLUMN - 1) == '.' &&
                                !cri_trf_is_blank(cri_trf_column(reader, DECIMAL_POINT_COLUMN + 1));
    int weight = has_hundredths || cri_trf_column(reader, DECIMAL_POINT_COLUMN) == '.' ? 3 : 1;

    for (const uint8_t *gap = player_gaps; *gap != 0; gap++)
        if (!cri_trf_is_blank(cri_trf_column(reader, *gap)))
            return weight - 1;
    return weight;
}

/*
 * The format does not say whether a column of UTF-8 is a character or a byte, and both are met. An
 * editor gives a combining accent no column at all.
 */
static cr_status choose_columns(cri_trf_reader *reader)
{
    if (!reader->has_wide_characters)
        return CR_OK;

    const int as_bytes = weigh_columns(reader);
    if (cri_trf_count_characters(reader, true) != CR_OK)
        return CR_ERR_NO_MEMORY;

    const int as_shown = weigh_columns(reader);
    if (cri_trf_count_characters(reader, false) != CR_OK)
        return CR_ERR_NO_MEMORY;

    const int as_characters = weigh_columns(reader);
    if (as_shown > as_characters && as_shown > as_bytes)
        return cri_trf_count_characters(reader, true);
    if (as_bytes > as_characters)
        cri_trf_count_bytes(reader);
    return CR_OK;
}

cr_status cri_trf_note_player(cri_trf_reader *reader)
{
    int64_t number = 0;

    if (reader->players.count == CR_MAX_PARTICIPANTS)
        return CRI_TRF_FAIL(reader, 1, MSG_TOO_MANY_PARTICIPANTS, cri_number(CR_MAX_PARTICIPANTS));
    if (choose_columns(reader) != CR_OK)
        return CR_ERR_NO_MEMORY;

    const cri_trf_field field = cri_trf_field_at(reader, CRI_TRF_DATA_COLUMN, 8);
    const size_t rounds = rounds_in_line(reader);
    if (!cri_read_whole(field.text, field.length, CR_MAX_PARTICIPANTS, &number) || number == 0)
        return cri_trf_fail_field(reader, field, MSG_TRF_START_NUMBER);
    if (rounds > CR_MAX_ROUNDS)
        return CRI_TRF_FAIL(reader, column_of_round(CR_MAX_ROUNDS), MSG_TOO_MANY_ROUNDS,
                            cri_number(CR_MAX_ROUNDS));
    if (rounds > reader->widest_player_rounds)
        reader->widest_player_rounds = rounds;
    if (!cri_array_reserve(&reader->players, 1, sizeof(cri_trf_player)))
        return cri_trf_no_memory(reader);

    cri_trf_player *noted = reader->players.items;
    noted[reader->players.count++] = (cri_trf_player){ .bytes = reader->line.bytes,
                                                       .size = (uint32_t)reader->line.size,
                                                       .line = (uint32_t)reader->line.number,
                                                       .points = CRI_TRF_BLANK,
                                                       .number = (uint16_t)number };
    return CR_OK;
}

/* The ranking */

static int compare_start_numbers(const void *a, const void *b)
{
    const cri_trf_player *first = a;
    const cri_trf_player *second = b;

    if (first->number != second->number)
        return first->number < second->number ? -1 : 1;
    return first->line < second->line ? -1 : 1;
}

static cr_status index_players(cri_trf_reader *reader)
{
    cri_trf_player *noted = reader->players.items;
    const size_t count = reader->players.count;
    size_t highest = 0;
    bool is_sorted = true;

    for (size_t i = 0; i < count; i++) {
        is_sorted &= noted[i].number > highest;
        highest = noted[i].number > highest ? noted[i].number : highest;
    }
    if (!is_sorted && !reader->is_ranked_by_lines)
        qsort(noted, count, sizeof *noted, compare_start_numbers);
    if (!cri_array_grow_to(&reader->player_of_number, highest + 1, sizeof(uint16_t)))
        return cri_trf_no_memory(reader);

    uint16_t *players = reader->player_of_number.items;
    reader->player_of_number.count = highest + 1;
    for (size_t number = 0; number <= highest; number++)
        players[number] = CRI_NOBODY;
    for (size_t i = 0; i < count; i++) {
        if (players[noted[i].number] != CRI_NOBODY) {
            cri_trf_go_to_player(reader, i);
            return CRI_TRF_FAIL(reader, CRI_TRF_DATA_COLUMN, MSG_TRF_NUMBER_TWICE,
                                cri_number(noted[players[noted[i].number]].line),
                                cri_number(noted[i].line), cri_number(noted[i].number));
        }
        players[noted[i].number] = (uint16_t)i;
    }
    return CR_OK;
}

/* The player */

static cr_status read_sex(cri_trf_reader *reader, cri_participant *participant)
{
    const char letter = cri_trf_upper(cri_trf_column(reader, 10));

    if (letter == 'M')
        participant->sex = CR_SEX_MALE;
    else if (letter == 'W' || letter == 'F')
        participant->sex = CR_SEX_FEMALE;
    else if (!cri_trf_is_blank(letter))
        return cri_trf_pass_over(reader, cri_trf_field_at(reader, 10, 10), MSG_TRF_SEX);
    return CR_OK;
}

static cr_status read_title(cri_trf_reader *reader, cri_participant *participant)
{
    const cri_trf_field field = cri_trf_field_at(reader, 11, 13);
    cr_title title = CR_TITLE_NONE;

    if (field.length > 0 && cr_title_parse(field.text, field.length, &title, NULL) != CR_OK)
        return cri_trf_pool(reader, field, CR_MAX_PARTICIPANT_TEXT_SIZE,
                            &participant->texts[CRI_TEXT_OTHER_TITLE]);
    participant->title = (uint8_t)title;
    return CR_OK;
}

static cr_status read_federation(cri_trf_reader *reader, cri_participant *participant)
{
    const cri_trf_field field = cri_trf_field_at(reader, 54, 56);

    for (size_t i = 0; i < field.length; i++)
        if (field.text[i] <= ' ' || field.text[i] > '~')
            return cri_trf_pass_over(reader, field, MSG_TRF_FEDERATION);
    memcpy(participant->federation, field.text, field.length);
    return CR_OK;
}

static cr_status read_birth_date(cri_trf_reader *reader, cri_participant *participant)
{
    const cri_trf_field field = cri_trf_field_at(reader, 70, 79);
    bool says_something = false;

    for (size_t i = 0; i < field.length; i++)
        says_something |= !strchr("0/.-? ", field.text[i]);
    if (!says_something)
        return CR_OK;
    if (cri_trf_date(reader, field, &participant->birth_date) != CR_OK)
        return CR_ERR_NO_MEMORY;
    return participant->birth_date != 0 ? CR_OK : cri_trf_pass_over(reader, field, MSG_TRF_DATE);
}

static cr_status read_figures(cri_trf_reader *reader, size_t player, cri_participant *participant)
{
    cri_trf_player *noted = (cri_trf_player *)reader->players.items + player;
    int64_t rating = 0;
    int64_t rank = 0;

    if (cri_trf_number(reader, cri_trf_field_at(reader, 49, 52), MSG_TRF_RATING,
                       CRI_MAX_PARTICIPANT_RATING, &rating) != CR_OK ||
        cri_trf_number(reader, cri_trf_field_at(reader, 58, 68), MSG_TRF_FIDE_ID, CRI_MAX_FIDE_ID,
                       &participant->fide_id) != CR_OK ||
        cri_trf_points(reader, cri_trf_field_at(reader, POINTS_COLUMN, 84), true, MAX_POINTS_FIELD,
                       &noted->points) != CR_OK ||
        cri_trf_number(reader, cri_trf_field_at(reader, 86, 89), MSG_TRF_RANK, CR_MAX_PARTICIPANTS,
                       &rank) != CR_OK)
        return CR_ERR_TRF_SYNTAX;
    participant->number = noted->number;
    participant->rating = (uint16_t)rating;
    participant->rank = (uint16_t)rank;
    reader->competition->has_ranks |= rank != 0;
    return CR_OK;
}

static cr_status read_participant(cri_trf_reader *reader, size_t player)
{
    cri_participant *participant = cri_edit_participant(reader->competition, player);
    cr_status status = cri_trf_check_gaps(reader, player_gaps);

    *participant = (cri_participant){ .id = (uint16_t)(player + 1) };
    if (status == CR_OK)
        status = read_figures(reader, player, participant);
    if (status == CR_OK)
        status =
            cri_trf_pool(reader, cri_trf_field_at(reader, 15, 14 + CRI_TRF_NAME_WIDTH),
                         CR_MAX_PARTICIPANT_TEXT_SIZE, &participant->texts[CR_PARTICIPANT_NAME]);
    if (status == CR_OK)
        status = read_sex(reader, participant);
    if (status == CR_OK)
        status = read_title(reader, participant);
    if (status == CR_OK)
        status = read_federation(reader, participant);
    return status == CR_OK ? read_birth_date(reader, participant) : status;
}

/* The rounds */

/* One more than the cr_outcome of a sign, or 0. Lichess writes Z for a game in progress. */
static const uint8_t game_signs[128] = {
    [' '] = 1 + CR_OUTCOME_NONE,         ['\t'] = 1 + CR_OUTCOME_NONE,
    ['Z'] = 1 + CR_OUTCOME_NONE,         ['*'] = 1 + CR_OUTCOME_NONE,
    ['1'] = 1 + CR_OUTCOME_WIN,          ['='] = 1 + CR_OUTCOME_DRAW,
    ['0'] = 1 + CR_OUTCOME_LOSS,         ['W'] = 1 + CR_OUTCOME_UNRATED_WIN,
    ['D'] = 1 + CR_OUTCOME_UNRATED_DRAW, ['L'] = 1 + CR_OUTCOME_UNRATED_LOSS,
    ['?'] = 1 + CR_OUTCOME_ADJOURNED,    ['+'] = 1 + CR_OUTCOME_FORFEIT_WIN,
    ['-'] = 1 + CR_OUTCOME_FORFEIT_LOSS,
};

/* The same with no opponent, where older files have the signs of a game. */
static const uint8_t bye_signs[128] = {
    ['U'] = 1 + CR_OUTCOME_ALLOCATED_BYE, ['+'] = 1 + CR_OUTCOME_ALLOCATED_BYE,
    ['1'] = 1 + CR_OUTCOME_ALLOCATED_BYE, ['F'] = 1 + CR_OUTCOME_FULL_BYE,
    ['H'] = 1 + CR_OUTCOME_HALF_BYE,      ['='] = 1 + CR_OUTCOME_HALF_BYE,
    ['Z'] = 1 + CR_OUTCOME_ZERO_BYE,      ['-'] = 1 + CR_OUTCOME_ZERO_BYE,
    ['0'] = 1 + CR_OUTCOME_ZERO_BYE,      [' '] = 1 + CR_OUTCOME_ZERO_BYE,
    ['\t'] = 1 + CR_OUTCOME_ZERO_BYE,
};

/* The ten columns of a round in the form that nearly all have: "  12 w 1  ". */
static bool read_usual_game(const cri_trf_reader *reader, const char *text, cri_round_cell *cell)
{
    const unsigned sign = (unsigned char)text[7];
    size_t blanks = 0;
    int64_t number = 0;

    while (blanks < 3 && text[blanks] == ' ')
        blanks++;
    if (!cri_read_whole(text + blanks, 4 - blanks, CR_MAX_PARTICIPANTS, &number) ||
        text[4] != ' ' || (text[5] != 'w' && text[5] != 'b') || text[6] != ' ' ||
        sign >= sizeof game_signs || game_signs[sign] == 0)
        return false;
    cell->opponent = (uint16_t)cri_trf_player_of(reader, number);
    cell->color = text[5] == 'w' ? CR_WHITE : CR_BLACK;
    cell->outcome = (uint8_t)(game_signs[sign] - 1);
    return cell->opponent != CRI_NOBODY;
}

static cr_status read_any_cell(cri_trf_reader *reader, size_t column, cri_round_cell *cell)
{
    static const uint8_t gaps[] = { 4, 6, 8, 9 };
    const cri_trf_field opponent = cri_trf_field_at(reader, column, column + 3);
    const char color = cri_trf_upper(cri_trf_column(reader, column + 5));
    const unsigned sign = (unsigned char)cri_trf_upper(cri_trf_column(reader, column + 7));
    size_t player = CRI_NOBODY;
    int64_t number = 0;

    *cell = cri_empty_cell();
    if (cri_trf_field_at(reader, column, column + CRI_TRF_ROUND_WIDTH - 1).length == 0)
        return CR_OK;
    for (size_t i = 0; i < sizeof gaps; i++)
        if (!cri_trf_is_blank(cri_trf_column(reader, column + gaps[i])))
            return CRI_TRF_FAIL(reader, column + gaps[i], MSG_TRF_SHIFTED,
                                cri_number((int64_t)(column + gaps[i])));
    if (cri_trf_number(reader, opponent, MSG_TRF_START_NUMBER, CR_MAX_PARTICIPANTS, &number) !=
        CR_OK)
        return CR_ERR_TRF_SYNTAX;
    if (number != 0 && cri_trf_find_player(reader, opponent, &player) != CR_OK)
        return CR_ERR_TRF_CONTRADICTION;
    if (color != 'W' && color != 'B' && color != '-' && !cri_trf_is_blank(color))
        return cri_trf_fail_field(reader, cri_trf_field_at(reader, column + 5, column + 5),
                                  MSG_TRF_COLOR);

    const uint8_t *signs = number != 0 ? game_signs : bye_signs;
    if (sign >= sizeof game_signs || signs[sign] == 0)
        return cri_trf_fail_field(reader, cri_trf_field_at(reader, column + 7, column + 7),
                                  number != 0 ? MSG_TRF_GAME_RESULT : MSG_TRF_BYE);
    cell->opponent = (uint16_t)player;
    cell->outcome = (uint8_t)(signs[sign] - 1);
    if (number != 0 && (color == 'W' || color == 'B'))
        cell->color = color == 'W' ? CR_WHITE : CR_BLACK;
    return CR_OK;
}

static bool is_on_board(const cri_round_cell *cell)
{
    return cell->opponent != CRI_NOBODY || cell->outcome == CR_OUTCOME_ALLOCATED_BYE;
}

/* Programs pad a line with absences past the last round; anything else there is a fault. */
static cr_status read_unplanned_cells(cri_trf_reader *reader)
{
    const size_t planned = reader->competition->rounds.count;

    for (size_t i = planned; i < rounds_in_line(reader); i++) {
        cri_round_cell cell = cri_empty_cell();
        const cr_status status = read_any_cell(reader, column_of_round(i), &cell);

        if (status != CR_OK)
            return status;
        if (is_on_board(&cell) ||
            (cell.outcome != CR_OUTCOME_NONE && cell.outcome != CR_OUTCOME_ZERO_BYE))
            return CRI_TRF_FAIL(reader, column_of_round(i), MSG_TRF_ROUND_NOT_PLANNED,
                                cri_number(reader->setting_lines[CR_SETTING_ROUNDS]),
                                cri_number(reader->line.number), cri_number((int64_t)planned),
                                cri_number((int64_t)i + 1));
    }
    return CR_OK;
}

static cr_status read_cells(cri_trf_reader *reader, size_t player)
{
    cr_competition *competition = reader->competition;
    cri_round_cell *cells = cri_edit_cells(competition, player);
    const size_t width = reader->line.width;

    for (size_t i = 0; i < competition->rounds.count; i++) {
        const size_t column = column_of_round(i);
        const char *text = column <= width ? reader->line.columns + column - 1 : NULL;

        cells[i] = cri_empty_cell();
        if (!text)
            continue;

        const bool is_whole =
            column + 7 == width || (column + 9 <= width && text[8] == ' ' && text[9] == ' ');
        if (!is_whole || !read_usual_game(reader, text, &cells[i])) {
            const cr_status status = read_any_cell(reader, column, &cells[i]);

            if (status != CR_OK)
                return status;
        }
        if ((int32_t)i >= competition->paired && is_on_board(&cells[i]))
            competition->paired = (int32_t)i + 1;
    }
    return read_unplanned_cells(reader);
}

/* The two sides of each game */

static cr_status fail_game(cri_trf_reader *reader, size_t player, size_t index, cri_message message)
{
    const cri_trf_player *noted = reader->players.items;
    const cri_round_cell *own = &cri_cells_of(reader->competition, player)[index];
    const cri_round_cell *other = &cri_cells_of(reader->competition, own->opponent)[index];

    cri_trf_go_to_player(reader, player);
    if (choose_columns(reader) != CR_OK)
        return CR_ERR_NO_MEMORY;
    return CRI_TRF_FAIL(
        reader, column_of_round(index), message, cri_number(noted[player].line),
        cri_number(noted[own->opponent].line), cri_number((int64_t)index + 1),
        cri_number(noted[player].number), cri_number(noted[own->opponent].number),
        cri_number(other->opponent != CRI_NOBODY ? noted[other->opponent].number : 0),
        cri_quote(&CRI_TRF_SIGNS[own->outcome], 1), cri_quote(&CRI_TRF_SIGNS[other->outcome], 1));
}

static cr_status check_game(cri_trf_reader *reader, size_t player, size_t index)
{
    cri_round_cell *own = &cri_edit_cells(reader->competition, player)[index];
    cri_round_cell *other = &cri_edit_cells(reader->competition, own->opponent)[index];

    if (own->opponent == player)
        return fail_game(reader, player, index, MSG_TRF_OWN_OPPONENT);
    if (other->opponent != player)
        return fail_game(reader, player, index,
                         other->opponent == CRI_NOBODY ? MSG_TRF_OPPONENT_SILENT
                                                       : MSG_TRF_OPPONENT_DISAGREES);
    if (own->opponent < player)
        return CR_OK;
    if (!cr_board_result_name(own->outcome, other->outcome))
        return fail_game(reader, player, index, MSG_TRF_RESULTS_DISAGREE);
    if (own->color == other->color && own->color != CR_NO_COLOR)
        return fail_game(reader, player, index, MSG_TRF_SAME_COLOR);
    if (own->color == other->color)
        return cri_is_played(own->outcome) ? fail_game(reader, player, index, MSG_TRF_NO_COLORS)
                                           : CR_OK;
    if (own->color == CR_NO_COLOR)
        own->color = (int8_t)!other->color;
    other->color = (int8_t)!own->color;
    return CR_OK;
}

static cr_status check_games(cri_trf_reader *reader)
{
    const cr_competition *competition = reader->competition;

    for (size_t player = 0; player < cri_player_count(competition); player++) {
        for (size_t i = 0; i < (size_t)competition->paired; i++) {
            if (cri_cells_of(competition, player)[i].opponent == CRI_NOBODY)
                continue;

            const cr_status status = check_game(reader, player, i);
            if (status != CR_OK)
                return status;
        }
    }
    return CR_OK;
}

static bool make_room(cri_trf_reader *reader)
{
    cr_competition *competition = reader->competition;
    const size_t players = reader->players.count;
    const size_t planned = (size_t)competition->settings[CR_SETTING_ROUNDS];
    const size_t rounds = planned > 0 ? planned : reader->widest_player_rounds;

    if (!cri_resize_rounds(competition, (int32_t)rounds) ||
        !cri_array_grow_to(&competition->participants, players + 1, sizeof(cri_participant)) ||
        !cri_array_grow_to(&competition->cells, players * rounds + 1, sizeof(cri_round_cell)))
        return false;
    competition->participants.count = players;
    competition->cells.count = players * rounds;
    return true;
}

cr_status cri_trf_read_players(cri_trf_reader *reader)
{
    cr_status status = index_players(reader);

    if (status == CR_OK && !make_room(reader))
        return cri_trf_no_memory(reader);
    for (size_t player = 0; status == CR_OK && player < reader->players.count; player++) {
        cri_trf_go_to_player(reader, player);
        status = choose_columns(reader);
        if (status == CR_OK)
            status = read_participant(reader, player);
        if (status == CR_OK)
            status = read_cells(reader, player);
    }
    return status == CR_OK ? check_games(reader) : status;
}

/* Its code is a federation's. A second one for a player is not ours to read. */
/* The record is written back as it came, so refusing it could shut a user out of our own file. */
static cr_status read_national_rating(cri_trf_reader *reader, int64_t *rating)
{
    const cri_trf_field field = cri_trf_field_at(reader, 48, 53);

    if (field.length == 0 ||
        cri_read_whole(field.text, field.length, CRI_MAX_PARTICIPANT_RATING, rating))
        return CR_OK;
    *rating = 0;
    return cri_trf_pass_over(reader, field, MSG_TRF_RATING);
}

cr_status cri_trf_read_national_record(cri_trf_reader *reader, bool *is_read)
{
    const cri_trf_field field = cri_trf_field_at(reader, 4, 9);
    int64_t number = 0;
    int64_t rating = 0;

    for (size_t column = 1; column <= 3; column++)
        if (cri_trf_column(reader, column) < 'A' || cri_trf_column(reader, column) > 'Z')
            return CR_OK;
    if (field.column < CRI_TRF_DATA_COLUMN || field.column + field.length != 9 ||
        !cri_read_whole(field.text, field.length, CR_MAX_PARTICIPANTS, &number))
        return CR_OK;

    cri_pooled id = { 0 };
    cri_pooled record = { 0 };
    cr_status status = choose_columns(reader);
    if (status == CR_OK)
        status = read_national_rating(reader, &rating);
    if (status == CR_OK)
        status = cri_trf_pool(reader, cri_trf_field_at(reader, 58, 68),
                              CR_MAX_PARTICIPANT_TEXT_SIZE, &id);
    if (status == CR_OK)
        status = cri_trf_pool(reader, cri_trf_rest(reader, 1), CR_MAX_DETAIL_SIZE, &record);
    if (status != CR_OK || cri_trf_player_of(reader, number) == CRI_NOBODY)
        return status;

    cri_participant *participant =
        cri_edit_participant(reader->competition, cri_trf_player_of(reader, number));
    if (participant->texts[CRI_TEXT_NATIONAL_RECORD].length > 0)
        return CR_OK;
    participant->texts[CR_PARTICIPANT_NATIONAL_ID] = id;
    participant->texts[CRI_TEXT_NATIONAL_RECORD] = record;
    participant->national_rating = (uint16_t)rating;
    *is_read = true;
    return CR_OK;
}

/* The points */

static bool shows_points(int32_t shown, int32_t points)
{
    /* The format has one decimal, so quarters of a point are rounded either way. */
    return shown == cri_trf_fitted_points(points) ||
           (points % 10 != 0 && shown > points - 10 && shown < points + 10);
}

/* Programs differ on counting adjourned games, byes to come, and the next virtual points. */
static bool could_show_points(const cr_competition *competition, size_t player, int32_t shown)
{
    const cri_round_cell *cells = cri_cells_of(competition, player);
    const int32_t paired = competition->paired;
    const int32_t rounds = (int32_t)competition->rounds.count;
    const int32_t ends[] = { paired, paired < rounds ? paired + 1 : rounds, rounds };
    const int32_t virtual_points = cri_virtual_points(competition, player, paired + 1);
    int32_t adjourned = 0;

    for (int32_t i = 0; i < paired; i++)
        adjourned += cells[i].outcome == CR_OUTCOME_ADJOURNED ? cells[i].points : 0;
    for (size_t i = 0; i < sizeof ends / sizeof *ends; i++) {
        const int32_t points = cri_score_after(competition, player, ends[i]);

        if (shows_points(shown, points) || shows_points(shown, points + virtual_points) ||
            shows_points(shown, points - adjourned))
            return true;
    }
    return false;
}

static cr_status report_points(cri_trf_reader *reader, size_t player, int32_t points)
{
    const cri_trf_player *noted = (const cri_trf_player *)reader->players.items + player;
    char buffer[16];
    cri_text sum = cri_text_begin(buffer, sizeof buffer);

    cri_trf_go_to_player(reader, player);
    if (choose_columns(reader) != CR_OK)
        return CR_ERR_NO_MEMORY;
    cri_trf_add_points(&sum, points, 0);

    const cri_argument arguments[] = {
        cri_number(noted->number),
        cri_trf_quote(reader, cri_trf_field_at(reader, POINTS_COLUMN, 84)),
        cri_quote(buffer, sum.length),
    };
    /* A team event has records of points that are kept unread. */
    if ((reader->flags & CR_TRF_LENIENT) || reader->competition->has_teams)
        return cri_trf_remark(reader, POINTS_COLUMN, MSG_TRF_POINTS_DISAGREE, arguments, 3);
    return cri_trf_fail(reader, POINTS_COLUMN, MSG_TRF_POINTS_DISAGREE, arguments, 3);
}

cr_status cri_trf_check_points(cri_trf_reader *reader)
{
    const cr_competition *competition = reader->competition;
    const cri_trf_player *noted = reader->players.items;
    cr_status status = CR_OK;

    for (size_t player = 0; status == CR_OK && player < reader->players.count; player++) {
        const int32_t shown = noted[player].points;
        const int32_t points = cri_score_after(competition, player, competition->paired);

        if (shown != points && shown != CRI_TRF_BLANK &&
            !could_show_points(competition, player, shown))
            status = report_points(reader, player, points);
    }
    return status;
}
