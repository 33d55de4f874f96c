/* Finding the header of a table of players, and reading each row by it. */
#include "player_table.h"

#include <stdlib.h>

#include "../base/error.h"
#include "../text/encoding.h"
#include "../text/fields.h"
#include "../text/words.h"

/* Of two headings for one column, such as "FIDE ID" and "ID", the exact one is taken. */
static const struct {
    const char *exact;
    const char *loose;
} headings[COLUMN_COUNT] = {
    [COLUMN_NAME] = { "fullname playername фио* фамилияимя* фамилияиимя имяигрока имяучастника",
                      "name player participant pupil игрок участник шахматист спортсмен ученик "
                      "учащийся" },
    [COLUMN_SURNAME] = { "surname lastname familyname фамилия", "" },
    [COLUMN_FIRST_NAME] = { "firstname givenname forename имя", "" },
    [COLUMN_ID] = { "fideid idfide fideno fidenumber fidecode fin кодfide кодфиде idфиде фидеid "
                    "идфиде",
                    "id idnumber playerid код ид" },
    [COLUMN_K] = { "k kfactor kfaktor kvalue kcoefficient coefficientk developmentcoefficient "
                   "fidek kfide к кфактор kфактор коэффициентk коэффициентк коэфk коэфк "
                   "коэффk коэффк коэффициентразвития",
                   "coefficient factor коэффициент коэф коэфф" },
    [COLUMN_RATING] = { "fiderating fideelo ratingfide rtgi рейтингfide рейтингфиде рейтмежд",
                        "rating elo rtg рейтинг рейт эло" },
    [COLUMN_NATIONAL_RATING] = { "rtgn nrtg фшр fshr", "" },
    [COLUMN_BIRTH] = { "birthyear yearofbirth byear yob годрождения годрожд гр",
                       "born birth birthday birthdate bday dob dateofbirth датарождения датарожд" },
    [COLUMN_GAMES] = { "ratedgames careergames totalgames всегопартий",
                       "games gamesplayed партии партий сыгранопартий числопартий "
                       "количествопартий" },
    [COLUMN_PEAK] = { "peak peakrating peakelo maxrating highestrating пик пиковыйрейтинг "
                      "максимальныйрейтинг максрейтинг наивысшийрейтинг",
                      "" },
    [COLUMN_PATRONYMIC] = { "patronymic middlename отчество", "" },
    [COLUMN_SEX] = { "sex gender пол", "" },
    [COLUMN_TITLE] = { "fidetitle званиефиде званиеfide", "title tit звание титул" },
    [COLUMN_FEDERATION] = { "fed federation", "country фед федерация страна" },
    [COLUMN_CLUB] = { "club clubcity клуб клубгород",
                      "school team class city town region школа команда класс город регион" },
    [COLUMN_NATIONAL_ID] = { "", "" },
};

/* The header */

/* Later cells of a line are not tried as headings. It is the width of Excel's sheets. */
enum { MAX_COLUMNS = 16384 };

/* "Rtg+/-" and "New rating" are not the rating that the games were played at. */
static bool names_later_figure(const cri_cell *cell)
{
    for (size_t at = 0; at < cell->length;) {
        uint32_t character = 0;

        at += cri_next_character(cell->text + at, cell->length - at, &character);
        if (character == '+' || character == U'±')
            return true;
    }
    return cri_field_has_word(cell->text, cell->length,
                              "change diff* gain new after perf* изм* прирост нов* после");
}

/* "ФИО тренера" is as good a heading of names as any, but not of the players'. */
static bool names_other_person(const cri_cell *cell)
{
    return cri_field_has_word(cell->text, cell->length,
                              "coach* trainer* parent* teacher* captain* тренер* родител* педагог* "
                              "учител* руководител* представител* капитан*");
}

static bool names_national_figure(const cri_cell *cell)
{
    return cri_field_has_word(cell->text, cell->length,
                              "nat national local нац* рос* фшр ршф fshr");
}

/* By the words of a column alone. */
static cri_heading_match match_words(const cri_cell *cell, cri_player_column column)
{
    const char *text = cell->text;
    const size_t length = cell->length;

    if (cri_field_is(text, length, headings[column].exact))
        return EXACT_MATCH;
    if (cri_field_is(text, length, headings[column].loose))
        return LOOSE_MATCH;
    if (column == COLUMN_NATIONAL_ID &&
        cri_field_has_word(text, length, "id no number код ид номер"))
        return names_national_figure(cell) ? EXACT_MATCH : NO_MATCH;
    if ((column != COLUMN_RATING && column != COLUMN_NATIONAL_RATING) ||
        !cri_field_has_word(text, length, headings[COLUMN_RATING].loose))
        return NO_MATCH;
    if (column == COLUMN_RATING)
        return PARTIAL_MATCH;
    return names_national_figure(cell) ? EXACT_MATCH : NO_MATCH;
}

static cri_heading_match match_heading(const cri_cell *cell, cri_player_column column)
{
    const cri_heading_match match = match_words(cell, column);
    const bool is_national = column == COLUMN_NATIONAL_RATING || column == COLUMN_NATIONAL_ID;

    if (match == NO_MATCH || names_other_person(cell))
        return NO_MATCH;
    if (column >= COLUMN_ID &&
        (names_later_figure(cell) || (!is_national && names_national_figure(cell))))
        return NO_MATCH;
    return match;
}

static void note_heading(cri_player_header *header, cri_player_column column,
                         cri_heading_match match)
{
    if (match > header->matches[column]) {
        header->places[column] = header->width;
        header->repeats[column] = 0;
        header->matches[column] = match;
    } else if (match == header->matches[column] && match != NO_MATCH) {
        header->repeats[column] = header->width;
    }
}

static void drop_column(cri_player_header *header, cri_player_column column)
{
    header->places[column] = 0;
    header->repeats[column] = 0;
}

static cri_player_header read_header(cri_csv *csv, cri_table_purpose purpose)
{
    cri_player_header header = { 0 };
    const size_t *places = header.places;
    bool has_points = false;
    bool has_flag = false;
    cri_cell cell;

    do {
        cri_csv_read_cell(csv, &cell);
        header.width++;
        if (header.width > MAX_COLUMNS)
            continue;
        has_points |= cri_field_is(cell.text, cell.length, "pts points score очки");
        has_flag |= cri_field_is(cell.text, cell.length, "flag");
        for (cri_player_column i = 0; i < COLUMN_COUNT && cell.length > 0; i++)
            note_heading(&header, i, match_heading(&cell, i));
    } while (!csv->ends_row);

    header.is_rating_list = places[COLUMN_ID] && places[COLUMN_RATING] &&
                            (places[COLUMN_FEDERATION] || places[COLUMN_SEX] || has_flag);
    /* In a table of standings, "Games" are those of this tournament and say nothing of K. */
    if (has_points && header.matches[COLUMN_GAMES] != EXACT_MATCH)
        drop_column(&header, COLUMN_GAMES);
    /* In a report it would replace the ratings of the games, so it must be certain. */
    if (purpose == CRI_TABLE_FOR_RATING && header.matches[COLUMN_RATING] == PARTIAL_MATCH)
        drop_column(&header, COLUMN_RATING);
    for (cri_player_column i = COLUMN_GAMES; i < COLUMN_COUNT; i++)
        if ((i >= COLUMN_PATRONYMIC) != (purpose == CRI_TABLE_OF_ENTRIES))
            drop_column(&header, i);
    return header;
}

/* The columns that it names; 0 if none says who, or for a rating report if none says more. */
static int count_columns(const cri_player_header *header, cri_table_purpose purpose)
{
    int who = 0;
    int what = 0;

    for (cri_player_column i = 0; i < COLUMN_COUNT; i++) {
        who += i <= COLUMN_ID && header->places[i] != 0;
        what += i > COLUMN_ID && header->places[i] != 0;
    }
    return who > 0 && (what > 0 || purpose == CRI_TABLE_OF_ENTRIES) ? who + what : 0;
}

/* A line that is tried as the header. */
typedef struct {
    cri_player_header header;
    cri_csv rest;
    int64_t line;
    int columns;
} header_trial;

static header_trial try_separators(cri_csv start, cri_table_purpose purpose)
{
    header_trial best = { 0 };

    for (const char *separator = "\t;,|"; *separator; separator++) {
        header_trial trial = { .rest = start, .line = start.line };

        trial.rest.separator = *separator;
        trial.header = read_header(&trial.rest, purpose);
        trial.columns = count_columns(&trial.header, purpose);
        if (trial.columns > best.columns ||
            (trial.columns == best.columns && trial.header.width > best.header.width))
            best = trial;
    }
    return best;
}

/* Passes over titles and blank lines. A title may look like one heading, but hardly like two. */
static header_trial find_header(cri_csv csv, cri_table_purpose purpose)
{
    enum { MAX_LINES_ABOVE = 100, MAX_BYTES_ABOVE = 65536 };
    const char *start = csv.at;
    header_trial best = { 0 };

    csv.separator = '\n';
    while (csv.at < csv.end && csv.line <= MAX_LINES_ABOVE && csv.at - start <= MAX_BYTES_ABOVE &&
           best.columns < 2) {
        const header_trial trial = try_separators(csv, purpose);
        cri_cell line;

        if (trial.columns > best.columns)
            best = trial;
        cri_csv_read_cell(&csv, &line);
    }
    return best;
}

/* Of the columns that only describe a player, such as "School" and "Class", the first is taken. */
static size_t find_repeated_column(const cri_player_header *header, cri_table_purpose purpose)
{
    for (cri_player_column i = 0; i < COLUMN_PATRONYMIC; i++)
        if (header->repeats[i] && (i != COLUMN_NATIONAL_RATING || purpose == CRI_TABLE_OF_ENTRIES))
            return header->repeats[i];
    return 0;
}

/* The cells of a row */

bool cri_row_has(const cri_player_row *row, cri_player_column column)
{
    return !cri_field_is_empty(row->cells[column].text, row->cells[column].length);
}

cr_status cri_row_fail(const cri_player_row *row, cri_player_column column, cr_error *error)
{
    static const cri_message names[COLUMN_COUNT] = {
        [COLUMN_ID] = MSG_COLUMN_ID,
        [COLUMN_K] = MSG_COLUMN_K,
        [COLUMN_RATING] = MSG_COLUMN_RATING,
        [COLUMN_NATIONAL_RATING] = MSG_COLUMN_RATING,
        [COLUMN_BIRTH] = MSG_COLUMN_BIRTH,
        [COLUMN_GAMES] = MSG_COLUMN_GAMES,
        [COLUMN_PEAK] = MSG_COLUMN_PEAK,
        [COLUMN_SEX] = MSG_COLUMN_SEX,
        [COLUMN_FEDERATION] = MSG_COLUMN_FEDERATION,
    };
    const cri_cell *cell = &row->cells[column];

    return CRI_FAIL(error, MSG_PLAYERS_BAD_VALUE, cri_quote(cell->text, cell->length),
                    cri_phrase(names[column]));
}

cr_status cri_row_number(const cri_player_row *row, cri_player_column column, int64_t *value,
                         cr_error *error)
{
    const cri_cell *cell = &row->cells[column];

    *value = 0;
    if (!cri_row_has(row, column))
        return CR_OK;

    const bool is_read = column == COLUMN_BIRTH ? cri_field_year(cell->text, cell->length, value)
                                                : cri_field_number(cell->text, cell->length, value);
    if (!is_read || (column != COLUMN_ID && (*value < INT32_MIN || *value > INT32_MAX)))
        return cri_row_fail(row, column, error);
    return CR_OK;
}

void cri_row_name(const cri_player_row *row, cri_text *name)
{
    const cri_cell *whole = &row->cells[COLUMN_NAME];
    const cri_cell *surname = &row->cells[COLUMN_SURNAME];
    const cri_cell *first_name = &row->cells[COLUMN_FIRST_NAME];
    const cri_cell *patronymic = &row->cells[COLUMN_PATRONYMIC];

    /* "Name" beside "Surname" or "First name" is the other half. */
    if (surname->length == 0)
        surname = whole;
    else if (first_name->length == 0)
        first_name = whole;
    cri_text_add_bytes(name, surname->text, surname->length);
    if (surname->length > 0 && first_name->length > 0)
        cri_text_add(name, ", ");
    cri_text_add_bytes(name, first_name->text, first_name->length);
    if (name->length > 0 && cri_row_has(row, COLUMN_PATRONYMIC)) {
        cri_text_add_char(name, ' ');
        cri_text_add_bytes(name, patronymic->text, patronymic->length);
    }
}

cr_sex cri_read_sex(const char *text, size_t length)
{
    if (cri_field_is(text, length, "m male man men b boy* м муж* мальчик* юноша юноши"))
        return CR_SEX_MALE;
    if (cri_field_is(text, length, "f w female woman women g girl* ж жен* д дев*"))
        return CR_SEX_FEMALE;
    return CR_SEX_UNKNOWN;
}

/* Rows */

/* Returns whether it has a value beyond the header's last column. */
static bool read_row(cri_csv *csv, const cri_player_header *header, cri_player_row *row)
{
    size_t place = 0;
    bool overflows = false;
    cri_cell cell;

    row->header = header;
    row->line = csv->line;
    for (cri_player_column i = 0; i < COLUMN_COUNT; i++) {
        row->cells[i].length = 0;
        row->cells[i].is_cut = false;
    }
    do {
        cri_csv_read_cell(csv, &cell);
        place++;
        overflows |= place > header->width && cell.length > 0;
        for (cri_player_column i = 0; i < COLUMN_COUNT; i++)
            if (header->places[i] == place)
                row->cells[i] = cell;
    } while (!csv->ends_row);
    return overflows;
}

static bool is_empty_row(const cri_player_row *row)
{
    for (cri_player_column i = 0; i < COLUMN_COUNT; i++)
        if (cri_row_has(row, i))
            return false;
    return true;
}

/* "Sum" is also a surname, but then there is a first name beside it. */
static bool is_total_row(const cri_player_row *row)
{
    bool is_total = false;

    for (cri_player_column i = 0; i <= COLUMN_ID; i++) {
        const cri_cell *cell = &row->cells[i];

        if (cri_field_is(cell->text, cell->length,
                         "total totals grandtotal sum average итог итого всего среднее"))
            is_total = true;
        else if (i != COLUMN_ID && cri_row_has(row, i) && !cri_is_digit((unsigned char)*cell->text))
            return false;
    }
    return is_total;
}

/* A comment, totals, or the header again, as on a second page. */
static bool is_filler_row(cri_csv start, const cri_player_row *row, cri_table_purpose purpose)
{
    bool has_heading = false;

    if (is_total_row(row) || (*start.at == '#' && start.end - start.at > 1 && start.at[1] == ' '))
        return true;
    for (cri_player_column i = 0; i < COLUMN_COUNT && !has_heading; i++)
        for (cri_player_column who = 0; who <= COLUMN_ID && row->cells[i].length > 0; who++)
            has_heading |= match_heading(&row->cells[i], who) != NO_MATCH;
    if (!has_heading)
        return false;

    const cri_player_header again = read_header(&start, purpose);
    return count_columns(&again, purpose) >= 2 ||
           memcmp(again.places, row->header->places, sizeof again.places) == 0;
}

static cr_status check_row(const cri_player_row *row, bool overflows, cr_error *error)
{
    if (overflows)
        return cri_fail(error, MSG_PLAYERS_EXTRA_CELLS);
    for (cri_player_column i = 0; i < COLUMN_COUNT; i++)
        if (row->cells[i].is_cut)
            return CRI_FAIL(error, MSG_PLAYERS_LONG_CELL,
                            cri_quote(row->cells[i].text, row->cells[i].length));
    return CR_OK;
}

static cr_status at_line(cr_status status, int64_t line, cr_error *error)
{
    if (status != CR_OK && error)
        error->line = line;
    return status;
}

static cr_status read_table(cri_csv csv, cri_table_purpose purpose, cri_row_reader *read,
                            void *target, cr_error *error)
{
    const header_trial found = find_header(csv, purpose);
    const size_t repeated = find_repeated_column(&found.header, purpose);
    cri_player_row row = { .line = found.line };
    bool has_players = false;
    cr_status status = CR_OK;

    if (found.columns == 0)
        return at_line(cri_fail(error, purpose == CRI_TABLE_OF_ENTRIES ? MSG_ENTRIES_NO_HEADER
                                                                       : MSG_PLAYERS_NO_HEADER),
                       1, error);
    if (repeated)
        status = CRI_FAIL(error, MSG_PLAYERS_REPEATED_COLUMN, cri_number((int64_t)repeated));
    for (csv = found.rest; status == CR_OK && csv.at < csv.end;) {
        const cri_csv start = csv;
        const bool overflows = read_row(&csv, &found.header, &row);

        if (csv.is_unclosed || (!overflows && is_empty_row(&row)) ||
            is_filler_row(start, &row, purpose))
            continue;
        has_players = true;
        status = check_row(&row, overflows, error);
        if (status == CR_OK)
            status = read(target, &row, error);
    }
    if (csv.is_unclosed)
        status = cri_fail(error, MSG_PLAYERS_OPEN_QUOTE);
    else if (status == CR_OK && !has_players)
        status = cri_fail(error, MSG_PLAYERS_NONE);
    return at_line(status, row.line, error);
}

cr_status cri_read_player_table(const char *bytes, size_t length, cri_table_purpose purpose,
                                cri_row_reader *read, void *target, cr_error *error)
{
    if (!bytes && length > 0)
        return cri_fail_argument(error, "bytes");
    if (length >= 4 &&
        (memcmp(bytes, "PK\3\4", 4) == 0 || memcmp(bytes, "\xD0\xCF\x11\xE0", 4) == 0))
        return cri_fail(error, MSG_PLAYERS_WORKBOOK);

    const cr_encoding wide = cri_detect_utf16(bytes, length);
    const size_t capacity = 3 * length + 1;
    char *decoded = length < SIZE_MAX / 4 ? malloc(capacity) : NULL;
    cri_text text = cri_text_begin(decoded, capacity);

    if (!decoded)
        return cri_fail(error, MSG_NO_MEMORY);
    cri_text_add_decoded(&text, cri_is_utf16(wide) ? wide : cri_detect_encoding(bytes, length),
                         bytes, length);
    /* Old programs end a file with Ctrl-Z. */
    text.length -= text.length > 0 && decoded[text.length - 1] == '\x1A';

    const cri_csv csv = { .at = decoded, .end = decoded + text.length, .line = 1 };
    const cr_status status = read_table(csv, purpose, read, target, error);

    free(decoded);
    return status;
}
