/* Going through the games of a PGN file, for the commands that read them. */
#ifndef CLI_GAMES_H
#define CLI_GAMES_H

#include "command.h"

/* Two lines for the option table of each such command. */
// clang-format off
#define PGN_OPTIONS                                                                                \
    { "--letters", "LANG", { "piece letters: en, ru, de, fr, es or nl",                            \
                             "обозначения фигур: en, ru, de, fr, es или nl" } },                   \
    { "--encoding", "NAME", { "utf-8, utf-16, windows-1251 or windows-1252",                       \
                              "utf-8, utf-16, windows-1251 или windows-1252" } }

/* One more for those that report what they drop. */
#define DROP_VARIATIONS_OPTION                                                                     \
    { "--drop-bad-variations", NULL, { "keep the game if a variation is faulty",                   \
                                       "отбросить ошибочный вариант, сохранив партию" } }
// clang-format on

typedef struct {
    const char *path;
    int64_t number;     /* Of the game in its file, from 1. */
    cr_pgn_event event; /* CR_PGN_GAME, unless CR_PGN_KEEP_TEXT was asked for. */
    cr_pgn_record *record;
} pgn_game;

/* Returns an exit status. Reading goes on after any but EXIT_TROUBLE. */
typedef int game_visitor(const pgn_game *game, void *context);

/* Whether --letters and --encoding can be used. If not, says why. */
bool check_pgn_options(const arguments *given);

/*
 * Visits each game of a file, showing progress on a terminal. `flags` are the reader's. Returns the
 * worst exit status, having said what is wrong; a file of text with no game in it is a fault.
 */
int read_games(const arguments *given, const char *path, uint32_t flags, game_visitor *visit,
               void *context);

/* A file that is open, and the bytes that have been taken from it to see what it holds. */
typedef struct {
    const char *path;
    FILE *stream;
    const char *head;
    size_t head_length;
} open_file;

/* As read_games, for options that were checked. The caller closes the file. */
int read_open_games(const arguments *given, open_file input, uint32_t flags, game_visitor *visit,
                    void *context);

/* Prints "file:line: game 7, column 12: message" for a fault or a finding. */
void report_fault(FILE *out, const pgn_game *game, const cr_error *fault);

static inline int worse_status(int a, int b)
{
    return a > b ? a : b;
}

/* Room for the text that a call gives, which grows as needed. All zeros is none. */
typedef struct {
    char *bytes;
    size_t capacity;
    size_t length;
} text_buffer;

/* Whether a call that was refused the buffer is worth repeating, now that it is larger. */
bool enlarge(text_buffer *text, cr_status status);

#endif
