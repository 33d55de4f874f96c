/* A CSV table of players, for a rating report or as the entries of a competition. */
#ifndef CRI_REPORT_PLAYER_TABLE_H
#define CRI_REPORT_PLAYER_TABLE_H

#include <chessrules/competition.h>

#include "../base/output.h"
#include "../text/csv.h"

typedef enum {
    /* These say who. */
    COLUMN_NAME,
    COLUMN_SURNAME,
    COLUMN_FIRST_NAME,
    COLUMN_ID,
    /* Numbers. */
    COLUMN_K,
    COLUMN_RATING,
    COLUMN_NATIONAL_RATING,
    COLUMN_BIRTH,
    COLUMN_GAMES,
    COLUMN_PEAK,
    /* Only entries have these. */
    COLUMN_PATRONYMIC,
    COLUMN_SEX,
    COLUMN_TITLE,
    COLUMN_FEDERATION,
    COLUMN_CLUB,
    COLUMN_NATIONAL_ID,
    COLUMN_COUNT,
} cri_player_column;

typedef enum { CRI_TABLE_FOR_RATING, CRI_TABLE_OF_ENTRIES } cri_table_purpose;

/* How surely a heading names a column, in rising order: "Rapid rating", "Rating", "FIDE rating". */
typedef enum { NO_MATCH, PARTIAL_MATCH, LOOSE_MATCH, EXACT_MATCH } cri_heading_match;

typedef struct {
    size_t places[COLUMN_COUNT];  /* from 1; 0 for a column that is absent or of no use */
    size_t repeats[COLUMN_COUNT]; /* the place of a second heading that is as good */
    cri_heading_match matches[COLUMN_COUNT];
    size_t width;
    bool is_rating_list; /* it has the columns of FIDE's monthly list */
} cri_player_header;

typedef struct {
    const cri_player_header *header;
    cri_cell cells[COLUMN_COUNT];
    int64_t line;
} cri_player_row;

typedef cr_status cri_row_reader(void *target, const cri_player_row *row, cr_error *error);

/* Gives each player's row to `read`, and puts the line in any error. */
cr_status cri_read_player_table(const char *bytes, size_t length, cri_table_purpose purpose,
                                cri_row_reader *read, void *target, cr_error *error);

bool cri_row_has(const cri_player_row *row, cri_player_column column);

/* Reads the id or another number, and of a date of birth the year. It is 0 for an empty cell. */
cr_status cri_row_number(const cri_player_row *row, cri_player_column column, int64_t *value,
                         cr_error *error);

/* Fails with a message that says what the cell should hold. */
cr_status cri_row_fail(const cri_player_row *row, cri_player_column column, cr_error *error);

/* One column of names, or several that are joined as PGN joins them. */
enum { CRI_MAX_ROW_NAME = 3 * CRI_MAX_CELL_SIZE + 3 };
void cri_row_name(const cri_player_row *row, cri_text *name);

/* CR_SEX_UNKNOWN if the text names neither. */
cr_sex cri_read_sex(const char *text, size_t length);

#endif
