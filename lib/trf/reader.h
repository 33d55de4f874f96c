/*
 * Reading a TRF. Records may come in any order, so the file is gone through twice: first for the
 * event and the players, then for the records that name players by start number.
 */
#ifndef CRI_TRF_READER_H
#define CRI_TRF_READER_H

#include "format.h"

/* A line without its end and the blanks before that. */
typedef struct {
    const char *bytes;
    size_t size;
    int64_t number;
    /* One byte for each column. It is `bytes`, unless the line has characters of several bytes. */
    const char *columns;
    size_t width;
    bool joins_accents; /* a combining accent shares the column of its letter */
} cri_trf_line;

/* Part of a line's columns, with no blanks at its ends. */
typedef struct {
    const char *text;
    size_t length;
    size_t column;
} cri_trf_field;

/* A record 001, and what is needed of it once it is read. */
typedef struct {
    const char *bytes;
    uint32_t size;
    uint32_t line;
    int32_t points; /* or CRI_TRF_BLANK */
    uint16_t number;
} cri_trf_player;

/* What tells a player from the others, by a "who" line or by a record 001. */
typedef struct {
    uint64_t name; /* cri_hash_text */
    int64_t fide_id;
    int32_t birth_date;
    uint16_t rating;
    uint16_t number;
    bool is_record;
} cri_trf_identity;

enum { CRI_TRF_BLANK = INT32_MIN };

typedef struct {
    cr_competition *competition;
    cr_error *error;
    uint32_t flags;

    const char *start; /* of the file, or of its copy in UTF-8 if it was UTF-16 */
    const char *end;
    cr_encoding encoding;
    bool is_copy;
    bool has_wide_characters;

    const char *next;
    const char *next_feed; /* the first LF from `next` on, or `end`; NULL if not yet sought */
    cri_trf_line line;
    cri_array image; /* char: holds line.columns */
    cri_array text;  /* char: what cri_trf_decode gave last */

    cri_array players;                     /* cri_trf_player */
    cri_array player_of_number;            /* uint16_t, from number 0 */
    cri_array deputies;                    /* char */
    cri_array notes;                       /* char */
    cri_array ids;                         /* uint16_t, from our comments */
    uint16_t boards_listed[CR_MAX_ROUNDS]; /* likewise */
    cri_array roster;                      /* cri_trf_identity, likewise */
    cri_array player_of_own_number;        /* uint16_t, by the start numbers of our comments */
    int64_t last_id;
    uint32_t ids_line;
    uint32_t boards_line;

    uint32_t setting_lines[CRI_SETTING_COUNT]; /* where each was given, or 0 */
    int64_t own_settings[CRI_SETTING_COUNT];   /* from our comments, which override the records */
    uint32_t has_own_setting;                  /* a bit for each */
    uint32_t count_line;                       /* of record 062 */
    int64_t stated_count;
    size_t widest_player_rounds;
    int64_t cells_to_visit; /* what records that cover ranges of cells may still spend */
    bool is_trf;
    bool is_ranked_by_lines;
    bool has_virtual_points;
    bool has_own_baku_group;
    bool has_new_ranking; /* since our comments were written */
} cri_trf_reader;

/* fields.c: lines, their fields, and faults in them */

void cri_trf_rewind(cri_trf_reader *reader);

/* Moves to the next line that is not blank, with a column for each byte. */
bool cri_trf_next_line(cri_trf_reader *reader);

void cri_trf_go_to_player(cri_trf_reader *reader, size_t player);

/* Only for placing a remark: the line has no columns. */
void cri_trf_go_to_line(cri_trf_reader *reader, int64_t number);

/* Gives the line a column for each character, or back one for each byte. */
cr_status cri_trf_count_characters(cri_trf_reader *reader, bool joins_accents);
void cri_trf_count_bytes(cri_trf_reader *reader);

static inline bool cri_trf_is_blank(char byte)
{
    /* The last is the end-of-file mark of DOS. */
    return byte == ' ' || byte == '\t' || byte == '\x1A';
}

static inline char cri_trf_upper(char byte)
{
    return (char)(byte >= 'a' && byte <= 'z' ? byte - 'a' + 'A' : byte);
}

/* Past the end of the line, columns are blank. */
static inline char cri_trf_column(const cri_trf_reader *reader, size_t column)
{
    return (char)(column <= reader->line.width ? reader->line.columns[column - 1] : ' ');
}

/* Whether the line is a record of this code, in any letter case. */
bool cri_trf_is_record(const cri_trf_reader *reader, const char *code);

cri_trf_field cri_trf_field_at(const cri_trf_reader *reader, size_t first, size_t last);

static inline cri_trf_field cri_trf_rest(const cri_trf_reader *reader, size_t first)
{
    return cri_trf_field_at(reader, first, SIZE_MAX);
}

/* The next run of columns that are not blank, which is empty at the end. Moves `column` past it. */
cri_trf_field cri_trf_next_word(const cri_trf_reader *reader, size_t *column);

/* In any letter case. */
bool cri_trf_field_is(cri_trf_field field, const char *word);

/* Puts a field into reader->text, as UTF-8 with no control character. */
cr_status cri_trf_decode(cri_trf_reader *reader, cri_trf_field field);

cr_status cri_trf_pool(cri_trf_reader *reader, cri_trf_field field, size_t size_limit,
                       cri_pooled *pooled);

/* Each leaves `value` alone if the field is blank. `what` is a PHRASE that names the field. */
cr_status cri_trf_number(cri_trf_reader *reader, cri_trf_field field, cri_message what,
                         int64_t most, int64_t *value);
cr_status cri_trf_points(cri_trf_reader *reader, cri_trf_field field, bool may_be_negative,
                         int32_t most, int32_t *value);

/* Finds the player whose start number is in a field. */
cr_status cri_trf_find_player(cri_trf_reader *reader, cri_trf_field field, size_t *player);

static inline size_t cri_trf_player_of(const cri_trf_reader *reader, int64_t number)
{
    const uint16_t *players = reader->player_of_number.items;

    return (uint64_t)number < reader->player_of_number.count ? players[number] : CRI_NOBODY;
}

/* Fails unless the columns of a list that ends in 0 are blank: a shifted field would be misread. */
cr_status cri_trf_check_gaps(cri_trf_reader *reader, const uint8_t *columns);

/* Keeps the line for the writer. */
cr_status cri_trf_keep_line(cri_trf_reader *reader);

/* Counts the cells that a record covers, so that a few short lines cannot cost minutes. */
cr_status cri_trf_spend(cri_trf_reader *reader, size_t cells);

/* Both place the message in the current line. A remark fails only for lack of memory. */
CRI_COLD cr_status cri_trf_fail(cri_trf_reader *reader, size_t column, cri_message message,
                                const cri_argument *arguments, size_t count);
CRI_COLD cr_status cri_trf_remark(cri_trf_reader *reader, size_t column, cri_message message,
                                  const cri_argument *arguments, size_t count);

#define CRI_TRF_FAIL(reader, column, message, ...)                                                 \
    cri_failed(cri_trf_fail(reader, column, message, CRI_ARGUMENTS(__VA_ARGS__)))
#define CRI_TRF_REMARK(reader, column, message, ...)                                               \
    cri_trf_remark(reader, column, message, CRI_ARGUMENTS(__VA_ARGS__))

/* A field as the argument of a message. */
cri_argument cri_trf_quote(const cri_trf_reader *reader, cri_trf_field field);

CRI_COLD cr_status cri_trf_fail_field(cri_trf_reader *reader, cri_trf_field field,
                                      cri_message what);
CRI_COLD cr_status cri_trf_pass_over(cri_trf_reader *reader, cri_trf_field field, cri_message what);

static inline cr_status cri_trf_no_memory(const cri_trf_reader *reader)
{
    return cri_fail(reader->error, MSG_NO_MEMORY);
}

/* dates.c */

/* Leaves `date` as 0 if it cannot be read. A day and a month may be 0. */
cr_status cri_trf_date(cri_trf_reader *reader, cri_trf_field field, int32_t *date);

/* As in record 132; 0 if it cannot be read. */
int32_t cri_trf_short_date(cri_trf_field field);

/* read_event.c */

/* Both passes. `is_read` stays false for a line that is none of the event's records. */
cr_status cri_trf_read_event_record(cri_trf_reader *reader, bool is_first_pass, bool *is_read);

/* Adds a field to one of the details that have lines. */
cr_status cri_trf_add_line(cri_trf_reader *reader, cri_trf_field field, cri_array *lines);

/* After the first pass: decides the system, the scoring and the details. */
cr_status cri_trf_settle_event(cri_trf_reader *reader);

/* read_players.c */

/* In the first pass. */
cr_status cri_trf_note_player(cri_trf_reader *reader);

/* Reads the lines that were noted, and finds the rounds that are paired. */
cr_status cri_trf_read_players(cri_trf_reader *reader);

cr_status cri_trf_read_national_record(cri_trf_reader *reader, bool *is_read);

/* Once everything is scored. */
cr_status cri_trf_check_points(cri_trf_reader *reader);

/* read_lists.c */

/* In the second pass: dates, byes, virtual points, forbidden groups and unusual points. */
cr_status cri_trf_read_list_record(cri_trf_reader *reader, bool *is_read);

/* read_comments.c */

/* Both passes. */
cr_status cri_trf_read_own_comment(cri_trf_reader *reader, bool is_first_pass, bool *is_read);

cr_status cri_trf_give_ids(cri_trf_reader *reader);

/* read_roster.c */

/* Between the passes, once the players are read. */
cr_status cri_trf_match_roster(cri_trf_reader *reader);

/* The player whom a start number in our comments means, or CRI_NOBODY. */
size_t cri_trf_player_meant(const cri_trf_reader *reader, int64_t number);

/* read_boards.c */

/* Makes the boards of the paired rounds from their cells. */
cr_status cri_trf_make_boards(cri_trf_reader *reader);

#endif
