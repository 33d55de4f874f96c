/* A table of players: finding its header, and reading each row by it. */
#include <stdlib.h>

#include "../base/error.h"
#include "../text/csv.h"
#include "../text/encoding.h"
#include "../text/fields.h"
#include "../text/words.h"
#include "tournament.h"

typedef enum {
    COLUMN_NAME,
    COLUMN_SURNAME,
    COLUMN_FIRST_NAME,
    COLUMN_ID, /* this and the rest hold numbers */
    COLUMN_K,
    COLUMN_RATING,
    COLUMN_BIRTH,
    COLUMN_GAMES,
    COLUMN_PEAK,
    COLUMN_COUNT,
} player_column;

/* Of two headings for one column, such as "FIDE ID" and "ID", the exact one is taken. */
static const struct {
    const char *exact;
    const char *loose;
} headings[COLUMN_COUNT] = {
    [COLUMN_NAME] = { "fullname playername фио* фамилияимя* фамилияиимя имяигрока имяучастника",
                      "name player игрок участник шахматист" },
    [COLUMN_SURNAME] = { "surname lastname familyname фамилия", "" },
    [COLUMN_FIRST_NAME] = { "firstname givenname forename имя", "" },
    [COLUMN_ID] = { "fideid idfide fideno fidenumber fidecode fin кодfide кодфиде idфиде фидеid "
                    "идфиде",
                    "id idnumber playerid код ид" },
    [COLUMN_K] = { "k kfactor kfaktor kvalue kcoefficient coefficientk developmentcoefficient "
                   "fidek kfide к кфактор kфактор коэффициентk коэффициентк коэфk коэфк "
                   "коэффk коэффк коэффициентразвития",
                   "coefficient factor коэффициент коэф коэфф" },
    [COLUMN_RATING] = { "fiderating fideelo ratingfide rtgi рейтингfide рейтингфиде",
                        "rating elo rtg рейтинг эло" },
    [COLUMN_BIRTH] = { "birthyear yearofbirth byear yob годрождения годрожд гр",
                       "born birth birthday birthdate bday dob dateofbirth датарождения" },
    [COLUMN_GAMES] = { "ratedgames careergames totalgames всегопартий",
                       "games gamesplayed партии партий сыгранопартий числопартий "
                       "количествопартий" },
    [COLUMN_PEAK] = { "peak peakrating peakelo maxrating highestrating пик пиковыйрейтинг "
                      "максимальныйрейтинг максрейтинг наивысшийрейтинг",
                      "" },
};

typedef struct {
    size_t places[COLUMN_COUNT]; /* from 1; 0 for a column that is absent */
    size_t width;
    size_t repeated; /* the place of a heading that came twice */
} table_header;

typedef struct {
    cri_cell cells[COLUMN_COUNT];
    bool has_rating_column;
    bool overflows; /* it has a value beyond the header's last column */
} player_row;

/* The header */

/* "Rtg+/-" and "Rating (national)" are not the FIDE rating that the games were played at. */
static bool names_other_figure(const cri_cell *cell)
{
    for (size_t at = 0; at < cell->length;) {
        uint32_t character = 0;

        at += cri_next_character(cell->text + at, cell->length - at, &character);
        if (character == '+' || character == U'±')
            return true;
    }
    return cri_field_has_word(cell->text, cell->length,
                              "change diff* gain new after perf* nat national local "
                              "изм* прирост нов* после нац* рос* фшр ршф");
}

enum { NO_MATCH, LOOSE_MATCH, EXACT_MATCH };

static int match_heading(const cri_cell *cell, int column)
{
    if (column >= COLUMN_ID && names_other_figure(cell))
        return NO_MATCH;
    if (cri_field_is(cell->text, cell->length, headings[column].exact))
        return EXACT_MATCH;
    return cri_field_is(cell->text, cell->length, headings[column].loose) ? LOOSE_MATCH : NO_MATCH;
}

static table_header read_header(cri_csv *csv)
{
    table_header header = { 0 };
    int ranks[COLUMN_COUNT] = { 0 };
    size_t repeats[COLUMN_COUNT] = { 0 };
    size_t place = 0;
    bool has_points = false;
    cri_cell cell;

    do {
        cri_csv_read_cell(csv, &cell);
        header.width = ++place;
        has_points |= cri_field_is(cell.text, cell.length, "pts points score очки");
        for (int i = 0; i < COLUMN_COUNT; i++) {
            const int rank = match_heading(&cell, i);

            if (rank != NO_MATCH && rank >= ranks[i]) {
                repeats[i] = rank == ranks[i] ? place : 0;
                header.places[i] = place;
                ranks[i] = rank;
            }
        }
    } while (!csv->ends_row);
    /* In a table of standings, "Games" are those of this tournament and say nothing of K. */
    if (has_points && ranks[COLUMN_GAMES] == LOOSE_MATCH)
        header.places[COLUMN_GAMES] = 0;
    for (int i = 0; i < COLUMN_COUNT; i++)
        header.repeated = repeats[i] ? repeats[i] : header.repeated;
    return header;
}

static bool is_usable(const table_header *header)
{
    bool says_who = false;
    bool says_what = false;

    for (int i = 0; i < COLUMN_COUNT; i++) {
        says_who |= i <= COLUMN_ID && header->places[i] != 0;
        says_what |= i > COLUMN_ID && header->places[i] != 0;
    }
    return says_who && says_what;
}

/* Passes over titles and blank lines, trying each separator on each. */
static bool find_header(cri_csv *csv, table_header *header, int64_t *line)
{
    enum { MAX_LINES_ABOVE = 100 };

    while (csv->at < csv->end && csv->line <= MAX_LINES_ABOVE) {
        *line = csv->line;
        for (const char *separator = "\t;,|"; *separator; separator++) {
            cri_csv trial = *csv;

            trial.separator = *separator;
            *header = read_header(&trial);
            if (is_usable(header)) {
                *csv = trial;
                return true;
            }
        }
        csv->separator = '\n';
        read_header(csv);
    }
    return false;
}

/* Rows */

static void read_row(cri_csv *csv, const table_header *header, player_row *row)
{
    size_t place = 0;
    cri_cell cell;

    *row = (player_row){ .has_rating_column = header->places[COLUMN_RATING] != 0 };
    do {
        cri_csv_read_cell(csv, &cell);
        row->overflows |= ++place > header->width && cell.length > 0;
        for (int i = 0; i < COLUMN_COUNT; i++)
            if (header->places[i] == place)
                row->cells[i] = cell;
    } while (!csv->ends_row);
}

/* A row with none of our values, a comment, totals, or the header again, as on a second page. */
static bool is_filler_row(cri_csv start, const player_row *row)
{
    bool is_empty = !row->overflows;
    bool is_total = false;

    for (int i = 0; i < COLUMN_COUNT; i++) {
        const cri_cell *cell = &row->cells[i];

        is_empty &= cri_field_is_empty(cell->text, cell->length);
        is_total |= i <= COLUMN_ID &&
                    cri_field_is(cell->text, cell->length,
                                 "total totals grandtotal sum average итог итого всего среднее");
    }
    if (is_empty || is_total ||
        (*start.at == '#' && start.end - start.at > 1 && start.at[1] == ' '))
        return true;

    const table_header again = read_header(&start);
    return is_usable(&again);
}

static cr_status read_value(const cri_cell *cell, player_column column, int64_t *value,
                            cr_error *error)
{
    static const cri_message names[COLUMN_COUNT] = {
        [COLUMN_ID] = MSG_COLUMN_ID,         [COLUMN_K] = MSG_COLUMN_K,
        [COLUMN_RATING] = MSG_COLUMN_RATING, [COLUMN_BIRTH] = MSG_COLUMN_BIRTH,
        [COLUMN_GAMES] = MSG_COLUMN_GAMES,   [COLUMN_PEAK] = MSG_COLUMN_PEAK,
    };

    if (cri_field_is_empty(cell->text, cell->length))
        return CR_OK;
    const bool is_read = column == COLUMN_BIRTH ? cri_field_year(cell->text, cell->length, value)
                                                : cri_field_number(cell->text, cell->length, value);
    if (!is_read || (column != COLUMN_ID && (*value < INT32_MIN || *value > INT32_MAX)))
        return CRI_FAIL(error, MSG_PLAYERS_BAD_VALUE, cri_quote(cell->text, cell->length),
                        cri_phrase(names[column]));
    return CR_OK;
}

static bool has_value(const player_row *row, player_column column)
{
    return !cri_field_is_empty(row->cells[column].text, row->cells[column].length);
}

/* Further on a K of 0 would pass for one not given, which is right only beside a rating of none. */
static cr_status check_written_k(const player_row *row, const int64_t values[COLUMN_COUNT],
                                 cr_error *error)
{
    const bool is_unrated = row->has_rating_column && values[COLUMN_RATING] == CR_UNRATED;
    cr_status status = CR_OK;

    if (has_value(row, COLUMN_K) && !is_unrated)
        cri_check_k(&status, (int32_t)values[COLUMN_K], error);
    return status;
}

/* One column of names, or two that are joined as PGN joins them. */
static void join_name(const player_row *row, cri_text *name)
{
    const cri_cell *whole = &row->cells[COLUMN_NAME];
    const cri_cell *surname = &row->cells[COLUMN_SURNAME];
    const cri_cell *first_name = &row->cells[COLUMN_FIRST_NAME];

    /* "Name" beside "Surname" or "First name" is the other half. */
    if (surname->length == 0)
        surname = whole;
    else if (first_name->length == 0)
        first_name = whole;
    cri_text_add_bytes(name, surname->text, surname->length);
    if (surname->length > 0 && first_name->length > 0)
        cri_text_add(name, ", ");
    cri_text_add_bytes(name, first_name->text, first_name->length);
}

static cr_status add_row(cr_tournament *tournament, const player_row *row, cr_error *error)
{
    char bytes[2 * sizeof row->cells->text + 2];
    cri_text name = cri_text_begin(bytes, sizeof bytes);
    int64_t values[COLUMN_COUNT] = { 0 };

    if (row->overflows)
        return cri_fail(error, MSG_PLAYERS_EXTRA_CELLS);
    for (int i = 0; i < COLUMN_COUNT; i++) {
        const cri_cell *cell = &row->cells[i];
        cr_status status = CR_OK;

        if (cell->is_cut)
            status = CRI_FAIL(error, MSG_PLAYERS_LONG_CELL, cri_quote(cell->text, cell->length));
        else if (i >= COLUMN_ID)
            status = read_value(cell, (player_column)i, &values[i], error);
        if (status != CR_OK)
            return status;
    }

    const cr_player_facts facts = { .size = sizeof facts,
                                    .rating = (int32_t)values[COLUMN_RATING],
                                    .peak = (int32_t)values[COLUMN_PEAK],
                                    .birth_year = (int32_t)values[COLUMN_BIRTH],
                                    .games = (int32_t)values[COLUMN_GAMES],
                                    .games_known = has_value(row, COLUMN_GAMES) };
    const cr_status status = check_written_k(row, values, error);

    if (status != CR_OK)
        return status;
    join_name(row, &name);
    return cr_tournament_add_player(tournament, bytes, name.length, values[COLUMN_ID],
                                    (int32_t)values[COLUMN_K], &facts, error);
}

static cr_status at_line(cr_status status, int64_t line, cr_error *error)
{
    if (status != CR_OK && error)
        error->line = line;
    return status;
}

static cr_status read_table(cr_tournament *tournament, cri_csv *csv, cr_error *error)
{
    table_header header;
    player_row row;
    const size_t known = tournament->players.count;
    int64_t line = 0;
    cr_status status = CR_OK;

    if (!find_header(csv, &header, &line))
        return at_line(cri_fail(error, MSG_PLAYERS_NO_HEADER), 1, error);
    if (header.repeated)
        status = CRI_FAIL(error, MSG_PLAYERS_REPEATED_COLUMN, cri_number((int64_t)header.repeated));
    while (status == CR_OK && csv->at < csv->end) {
        const cri_csv start = *csv;

        line = start.line;
        read_row(csv, &header, &row);
        if (!csv->is_unclosed && !is_filler_row(start, &row))
            status = add_row(tournament, &row, error);
    }
    if (csv->is_unclosed)
        status = cri_fail(error, MSG_PLAYERS_OPEN_QUOTE);
    else if (status == CR_OK && tournament->players.count == known)
        status = cri_fail(error, MSG_PLAYERS_NONE);
    return at_line(status, line, error);
}

cr_status cr_tournament_read_players(cr_tournament *tournament, const char *bytes, size_t length,
                                     cr_error *error)
{
    if (!tournament)
        return cri_fail_argument(error, "tournament");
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

    const cr_tournament before = *tournament;
    cri_csv csv = { .at = decoded, .end = decoded + text.length, .line = 1 };
    const cr_status status = read_table(tournament, &csv, error);

    if (status != CR_OK) {
        tournament->names.count = before.names.count;
        tournament->players.count = before.players.count;
    }
    free(decoded);
    return status;
}
