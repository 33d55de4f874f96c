/* What the sheets say of an event and its players. */
#include "sheet.h"

const char *detail_text(const cr_competition *event, cr_detail detail)
{
    static char text[CR_MAX_DETAIL_SIZE];

    return cr_competition_detail(event, detail, text, sizeof text, NULL, NULL) == CR_OK ? text : "";
}

cr_participant facts_of(const cr_competition *event, int32_t id)
{
    cr_participant facts = { .size = sizeof facts };

    cr_competition_participant(event, id, &facts, NULL);
    return facts;
}

cr_participant_round round_of(const cr_competition *event, int32_t id, int32_t round)
{
    cr_participant_round entry = { .size = sizeof entry };

    cr_competition_participant_round(event, id, round, &entry, NULL);
    return entry;
}

cr_encounter board_of(const cr_competition *event, int32_t round, int32_t board)
{
    cr_encounter encounter = { .size = sizeof encounter };

    cr_competition_board(event, round, board, &encounter, NULL);
    return encounter;
}

figure date_figure(int32_t date)
{
    const int year = date / 10000;
    const int month = date / 100 % 100;
    const int day = date % 100;
    figure made;

    if (day == 0)
        return figure_if(date != 0, whole_number(year));
    if (language == CR_LANGUAGE_RUSSIAN)
        snprintf(made.text, sizeof made.text, "%02d.%02d.%04d", day, month, year);
    else
        snprintf(made.text, sizeof made.text, "%04d-%02d-%02d", year, month, day);
    return made;
}

const char *outcome_sign(cr_outcome outcome)
{
    switch (outcome) {
    case CR_OUTCOME_WIN:
    case CR_OUTCOME_UNRATED_WIN:
        return "1";
    case CR_OUTCOME_DRAW:
    case CR_OUTCOME_UNRATED_DRAW:
        return "½";
    case CR_OUTCOME_LOSS:
    case CR_OUTCOME_UNRATED_LOSS:
        return "0";
    case CR_OUTCOME_FORFEIT_WIN:
        return "+";
    case CR_OUTCOME_FORFEIT_LOSS:
        return "–";
    case CR_OUTCOME_ADJOURNED:
        return "?";
    default:
        return "";
    }
}

figure result_figure(cr_outcome white, cr_outcome black)
{
    const bool is_forfeit = white == CR_OUTCOME_FORFEIT_WIN || white == CR_OUTCOME_FORFEIT_LOSS;
    figure made = no_figure();

    if (*outcome_sign(white))
        snprintf(made.text, sizeof made.text, "%s%s%s", outcome_sign(white), is_forfeit ? " " : "–",
                 outcome_sign(black));
    return made;
}

const char *absence_text(const cr_competition *event, int32_t id, int32_t round)
{
    const int32_t withdrawn_from = facts_of(event, id).withdrawn_from;

    if (withdrawn_from != 0 && withdrawn_from <= round)
        return SAY("withdrawn", "выбыл(а)");
    switch (round_of(event, id, round).outcome) {
    case CR_OUTCOME_ALLOCATED_BYE:
        return SAY("bye", "без пары");
    case CR_OUTCOME_FULL_BYE:
        return SAY("full-point bye", "пропуск за очко");
    case CR_OUTCOME_HALF_BYE:
        return SAY("half-point bye", "пропуск за пол-очка");
    default:
        return SAY("not paired", "не играет");
    }
}

void add_opponent_cell(table *grid, const cr_competition *event, int32_t id, int32_t round)
{
    const int32_t opponent = round_of(event, id, round).opponent;

    if (opponent != 0)
        table_add_text(grid, name_of_participant(event, opponent).text);
    else
        table_add_text(grid, absence_text(event, id, round));
}

/* In the order of the SHOW_ bits. An entry list with these headings can be read back. */
static const struct {
    words heading;
    column_style style;
} player_columns[] = {
    { { "Title", "Звание" }, { ALIGN_LEFT, 0, 0 } },
    { { "Name", "Участник" }, { ALIGN_LEFT, 0, NAME_WIDTH } },
    { { "Rating", "Рейтинг" }, { ALIGN_RIGHT, 0, 0 } },
    { { "National rating", "Рейтинг ФШР" }, { ALIGN_RIGHT, 0, 0 } },
    { { "Fed", "Фед." }, { ALIGN_LEFT, 0, 0 } },
    { { "Sex", "Пол" }, { ALIGN_LEFT, 0, 0 } },
    { { "Born", "Дата рождения" }, { ALIGN_RIGHT, 0, 0 } },
    { { "FIDE ID", "ID ФИДЕ" }, { ALIGN_RIGHT, 0, 0 } },
    { { "National ID", "ID ФШР" }, { ALIGN_LEFT, 0, 0 } },
    { { "Club", "Клуб" }, { ALIGN_LEFT, 0, NAME_WIDTH } },
};

enum { PLAYER_COLUMN_COUNT = sizeof player_columns / sizeof *player_columns };

static const char *sex_text(cr_sex sex)
{
    if (sex == CR_SEX_UNKNOWN)
        return "";
    return sex == CR_SEX_FEMALE ? SAY("f", "ж") : SAY("m", "м");
}

static figure short_text(const char *text)
{
    figure made;

    snprintf(made.text, sizeof made.text, "%s", text);
    return made;
}

static figure fact_figure(cr_participant facts, unsigned column)
{
    switch (column) {
    case SHOW_TITLE:
        return short_text(cr_title_name(facts.title));
    case SHOW_FEDERATION:
        return short_text(facts.federation);
    case SHOW_SEX:
        return short_text(sex_text(facts.sex));
    case SHOW_BIRTH:
        return date_figure(facts.birth_date);
    case SHOW_RATING:
        return figure_if(facts.rating != 0, whole_number(facts.rating));
    case SHOW_NATIONAL_RATING:
        return figure_if(facts.national_rating != 0, whole_number(facts.national_rating));
    default:
        return figure_if(facts.fide_id != 0, whole_number(facts.fide_id));
    }
}

/* Empty if it is not known. */
static participant_name player_cell(const cr_competition *event, int32_t id, unsigned column)
{
    participant_name cell;

    if (column == SHOW_NAME)
        return name_of_participant(event, id);
    if (column == SHOW_CLUB || column == SHOW_NATIONAL_ID)
        cr_competition_participant_text(
            event, id, column == SHOW_CLUB ? CR_PARTICIPANT_CLUB : CR_PARTICIPANT_NATIONAL_ID,
            cell.text, sizeof cell.text, NULL, NULL);
    else
        snprintf(cell.text, sizeof cell.text, "%s", fact_figure(facts_of(event, id), column).text);
    return cell;
}

static bool is_known_of_anybody(const cr_competition *event, unsigned column)
{
    for (size_t i = 0; i < cr_competition_participant_count(event); i++)
        if (*player_cell(event, cr_competition_id_at(event, i), column).text)
            return true;
    return false;
}

unsigned add_player_columns(table *grid, const cr_competition *event, unsigned wanted)
{
    unsigned added = 0;

    for (unsigned i = 0; i < PLAYER_COLUMN_COUNT; i++) {
        const unsigned column = wanted & 1U << i;

        if (column == SHOW_NAME || (column != 0 && is_known_of_anybody(event, column))) {
            table_add_column(grid, said(player_columns[i].heading), player_columns[i].style);
            added |= column;
        }
    }
    return added;
}

void add_player_cells(table *grid, const cr_competition *event, int32_t id, unsigned columns)
{
    for (unsigned column = 1; column <= columns; column <<= 1)
        if (columns & column)
            table_add_text(grid, player_cell(event, id, column).text);
}
