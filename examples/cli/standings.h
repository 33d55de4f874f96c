/* What the commands standings and tournament have in common. */
#ifndef CLI_STANDINGS_H
#define CLI_STANDINGS_H

#include "sheet.h"

/* The lines of the option table that say what is ranked. */
// clang-format off
#define RANKING_OPTIONS                                                                            \
    { "--tiebreaks", "LIST", { "such as BH/C1,BH,SB, instead of the event's own",                  \
                               "например, BH/C1,BH,SB, вместо заданных в турнире" } },             \
    { "--edition", "YEAR", { "the tie-break rules of 2026 or 2024",                                \
                             "правила о показателях 2026 или 2024 года" } },                       \
    { "--after", "N", { "count the rounds up to N", "учесть туры по N-й" } },                      \
    { "--unrated", "R", { "the rating that the unrated count as",                                  \
                          "рейтинг, который приписать игрокам без рейтинга" } },                   \
    { "--sex", "f|m", { "list only women and girls, or men and boys",                              \
                        "только женщины и девочки или мужчины и мальчики" } },                     \
    { "--born-since", "YEAR", { "only those born in this year or later",                           \
                                "только родившиеся в этом году и позже" } },                       \
    { "--born-until", "YEAR", { "only those born in this year or earlier",                         \
                                "только родившиеся в этом году и раньше" } },                      \
    { "--rating-below", "R", { "only those rated below R, and the unrated",                        \
                               "только с рейтингом ниже R и без рейтинга" } },                     \
    { "--club", "NAME", { "only this club, school or class",                                       \
                          "только этот клуб, школа или класс" } }

/* Those that the standings have and the crosstable has not. */
#define STANDINGS_OPTIONS                                                                          \
    { "--explain", NULL, { "say what decided between those level on points",                       \
                           "пояснить, что решило при равных очках" } },                            \
    { "--player", "N", { "show each round's term for this start number",                           \
                         "слагаемые по турам для этого стартового номера" } },                     \
    { "--json", NULL, { "print a JSON object for each player, one a line",                         \
                        "по объекту JSON в строке на каждого игрока" } }

/* Those that load_competition obeys. */
#define TRF_OPTIONS                                                                                \
    { "--encoding", "NAME", { "the TRF file's encoding", "кодировка файла TRF" } },                \
    { "--lenient", NULL, { "go by the results where the points disagree",                          \
                           "верить результатам, если очки с ними расходятся" } }
// clang-format on

enum { LAST_YEAR = 9999 };

typedef struct {
    const cr_competition *event;
    cr_standings_options options;
    cr_standings *standings;
    cr_standings_summary summary;
} ranked_event;

/* Each prints its sheet as the options say, and returns an exit status. */
int show_standings(const arguments *given, const cr_competition *event);
int show_crosstable(const arguments *given, const cr_competition *event);

/* Reads "f", "m", "ж" and the like. Returns false, having said why, if it is none of them. */
bool read_sex(const char *text, cr_sex *sex);

/* Reads a start number. Returns an exit status, having said what is wrong. */
int read_player(const cr_competition *event, const char *text, int32_t *id);

cr_standings_row row_at(const ranked_event *ranked, int32_t row);
cr_tiebreak_value value_at(const ranked_event *ranked, int32_t row, int32_t tiebreak);
cr_tiebreak_term term_at(const ranked_event *ranked, int32_t row, int32_t tiebreak, int32_t round);
figure tiebreak_code(const ranked_event *ranked, int32_t tiebreak);

/* Whether the rows are those of a group, as for a prize. */
bool is_group(const ranked_event *ranked);

/* To write a value exactly, but no more than six. */
int decimals_needed(cr_tiebreak_value value);

/* No figure if the value is undefined. */
figure rounded_figure(cr_tiebreak_value value, int decimals);

/* With the decimals that are needed. */
figure value_figure(cr_tiebreak_value value);
figure term_figure(cr_tiebreak_term term);

/* Why a row is above the next. Valid until the next call. */
const char *explanation(const ranked_event *ranked, int32_t row);

void add_standings_warnings(const ranked_event *ranked, line_list *warnings);

/* Each fills an empty sheet. */
void fill_standings(const ranked_event *ranked, bool explains, sheet *page);
void fill_crosstable(const ranked_event *ranked, sheet *page);
void fill_terms(const ranked_event *ranked, int32_t row, sheet *page);

/* One row as a line of JSON. */
void print_row_json(const ranked_event *ranked, int32_t row, bool explains);

#endif
