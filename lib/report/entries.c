/* Entering the rows of a table in a competition. */
#include "entries.h"

#include "../text/date.h"
#include "../text/fields.h"
#include "../text/numbers.h"
#include "player_table.h"

/* No FIDE id has fewer than six digits. */
enum { LOWEST_FIDE_ID = 100000 };

typedef struct {
    cr_competition *competition;
    int32_t first_id;
} entry_target;

static cr_status read_birth_date(const cri_player_row *row, int32_t *date, cr_error *error)
{
    const cri_cell *cell = &row->cells[COLUMN_BIRTH];
    const cri_date_reading reading = cri_read_date(cell->text, cell->length, date);
    int64_t year = 0;

    if (reading == CRI_DATE) {
        if (cri_month_of(*date) == 0)
            *date -= cri_day_of(*date);
        return CR_OK;
    }
    if (reading == CRI_WRONG_DATE || cri_row_number(row, COLUMN_BIRTH, &year, NULL) != CR_OK ||
        (year != 0 && (year < CRI_FIRST_YEAR || year > CRI_LAST_YEAR)))
        return CRI_FAIL(error, MSG_PLAYERS_BAD_VALUE, cri_quote(cell->text, cell->length),
                        cri_phrase(MSG_COLUMN_BIRTH_DATE));
    *date = cri_make_date((int32_t)year, 0, 0);
    return CR_OK;
}

/* Other titles, such as national ones, play no part in the ranking and are passed over. */
static cr_title read_entry_title(const cri_cell *cell)
{
    static const char *const russian[] = {
        [CR_TITLE_GM] = "гр мг гм", [CR_TITLE_IM] = "мм", [CR_TITLE_FM] = "мф"
    };
    cr_title title = CR_TITLE_NONE;

    for (cr_title each = CR_TITLE_GM; each <= CR_TITLE_FM; each++)
        if (russian[each] && cri_field_is(cell->text, cell->length, russian[each]))
            return each;
    return cr_title_parse(cell->text, cell->length, &title, NULL) == CR_OK ? title : CR_TITLE_NONE;
}

/* Under "Country" there may be names rather than codes, which are passed over. */
static cr_status read_federation(const cri_player_row *row, char code[4], cr_error *error)
{
    const cri_cell *cell = &row->cells[COLUMN_FEDERATION];
    bool is_code = cell->length <= 3;

    for (size_t i = 0; i < cell->length; i++)
        is_code &= cell->text[i] > ' ' && cell->text[i] <= '~';
    if (!cri_row_has(row, COLUMN_FEDERATION))
        return CR_OK;
    if (!is_code)
        return row->header->matches[COLUMN_FEDERATION] == EXACT_MATCH
                   ? cri_row_fail(row, COLUMN_FEDERATION, error)
                   : CR_OK;
    memcpy(code, cell->text, cell->length);
    for (size_t i = 0; i < 3; i++)
        if (code[i] >= 'a' && code[i] <= 'z')
            code[i] = (char)(code[i] - 'a' + 'A');
    return CR_OK;
}

/* A plain "ID" may be any numbering. */
static cr_status read_fide_id(const cri_player_row *row, int64_t *id, cr_error *error)
{
    const cri_cell *cell = &row->cells[COLUMN_ID];
    const bool is_exact = row->header->matches[COLUMN_ID] == EXACT_MATCH;

    if (!is_exact && cell->length > 0 && !cri_is_digit((unsigned char)cell->text[0]) &&
        cell->text[0] != '\'')
        return CR_OK;

    const cr_status status = cri_row_number(row, COLUMN_ID, id, error);
    if (!is_exact && *id < LOWEST_FIDE_ID)
        *id = 0;
    return status;
}

static cr_status read_entry_facts(const cri_player_row *row, cr_participant *facts, cr_error *error)
{
    const cri_cell *sex = &row->cells[COLUMN_SEX];
    int64_t values[COLUMN_COUNT] = { 0 };
    cr_status status = read_fide_id(row, &facts->fide_id, error);

    for (cri_player_column i = COLUMN_K; i <= COLUMN_NATIONAL_RATING && status == CR_OK; i++)
        status = cri_row_number(row, i, &values[i], error);
    if (status == CR_OK)
        status = read_birth_date(row, &facts->birth_date, error);
    if (status == CR_OK)
        status = read_federation(row, facts->federation, error);
    facts->k = (int32_t)values[COLUMN_K];
    facts->rating = (int32_t)values[COLUMN_RATING];
    facts->national_rating = (int32_t)values[COLUMN_NATIONAL_RATING];
    facts->title = read_entry_title(&row->cells[COLUMN_TITLE]);
    facts->sex = cri_read_sex(sex->text, sex->length);
    if (status == CR_OK && facts->sex == CR_SEX_UNKNOWN && cri_row_has(row, COLUMN_SEX))
        return cri_row_fail(row, COLUMN_SEX, error);
    return status;
}

static bool have_same_text(const cr_competition *competition, cri_pooled a, cri_pooled b)
{
    return a.length == b.length &&
           memcmp(cri_pooled_text(competition, a), cri_pooled_text(competition, b), a.length) == 0;
}

static bool are_same_entry(const cr_competition *competition, const cri_participant *a,
                           const cri_participant *b)
{
    bool are_same = a->rating == b->rating && a->national_rating == b->national_rating &&
                    a->fide_id == b->fide_id && a->birth_date == b->birth_date &&
                    a->sex == b->sex &&
                    memcmp(a->federation, b->federation, sizeof a->federation) == 0;

    for (int i = CR_PARTICIPANT_NAME; i <= CR_PARTICIPANT_NATIONAL_ID && are_same; i++)
        are_same = have_same_text(competition, a->texts[i], b->texts[i]);
    return are_same;
}

/* A row that came twice, or a file that was read twice, would seat one person on two boards. */
static cr_status check_new_entry(const cr_competition *competition, int32_t id, cr_error *error)
{
    size_t added = 0;
    const cr_status status = cri_find_player(competition, id, &added, error);

    for (size_t i = 0; i < cri_player_count(competition) && status == CR_OK; i++)
        if (i != added && are_same_entry(competition, cri_participant_at(competition, i),
                                         cri_participant_at(competition, added)))
            return CRI_FAIL(error, MSG_ENTERED_TWICE, cri_name_of(competition, i));
    return status;
}

static cr_status set_entry_text(cr_competition *competition, int32_t id, cr_participant_text which,
                                const cri_cell *cell, cr_error *error)
{
    if (cri_field_is_empty(cell->text, cell->length))
        return CR_OK;
    return cr_competition_set_participant_text(competition, id, which, cell->text, cell->length,
                                               error);
}

/* A spreadsheet may have written its digits as "123 456" or "123456.0". */
static cri_cell national_id_of(const cri_player_row *row)
{
    cri_cell cell = row->cells[COLUMN_NATIONAL_ID];
    cri_text digits = cri_text_begin(cell.text, sizeof cell.text);
    int64_t number = 0;

    if (cell.length > 0 && cell.text[0] != '0' &&
        cri_field_number(cell.text, cell.length, &number)) {
        cri_text_add_number(&digits, number);
        cell.length = digits.length;
    }
    return cell;
}

static cr_status enter_row(void *context, const cri_player_row *row, cr_error *error)
{
    entry_target *target = context;
    cr_competition *competition = target->competition;
    char bytes[CRI_MAX_ROW_NAME];
    cri_text name = cri_text_begin(bytes, sizeof bytes);
    cr_participant facts = { .size = sizeof facts };
    const cri_cell national_id = national_id_of(row);
    int32_t id = 0;
    cr_status status = read_entry_facts(row, &facts, error);

    cri_row_name(row, &name);
    if (name.length == 0 && facts.fide_id != 0)
        cri_text_add_number(&name, facts.fide_id);
    if (status == CR_OK && name.length == 0)
        status = cri_fail(error, MSG_ENTRY_WITHOUT_NAME);
    if (status == CR_OK)
        status = cr_competition_add(competition, bytes, name.length, &facts, &id, error);
    if (status == CR_OK)
        status =
            set_entry_text(competition, id, CR_PARTICIPANT_CLUB, &row->cells[COLUMN_CLUB], error);
    if (status == CR_OK)
        status = set_entry_text(competition, id, CR_PARTICIPANT_NATIONAL_ID, &national_id, error);
    if (target->first_id == 0)
        target->first_id = id;
    return status == CR_OK ? check_new_entry(competition, id, error) : status;
}

void cri_end_draft(cr_competition *competition, cr_competition *draft, bool keeps_changes)
{
    if (keeps_changes) {
        const cr_competition before = *competition;

        *competition = *draft;
        *draft = before;
    }
    cr_competition_free(draft);
}

cr_status cr_competition_read_entries(cr_competition *competition, const char *bytes, size_t length,
                                      int32_t *first_id, cr_error *error)
{
    entry_target target = { 0 };

    if (!competition)
        return cri_fail_argument(error, "competition");
    if (length > CR_MAX_ENTRIES_SIZE)
        return CRI_FAIL(error, MSG_ENTRIES_TOO_LARGE, cri_number(CR_MAX_ENTRIES_SIZE >> 20));

    cr_status status = cr_competition_clone(competition, &target.competition, error);
    if (status != CR_OK)
        return status;
    status = cri_read_player_table(bytes, length, CRI_TABLE_OF_ENTRIES, enter_row, &target, error);
    cri_end_draft(competition, target.competition, status == CR_OK);
    if (status == CR_OK && first_id)
        *first_id = target.first_id;
    return status;
}
