/* What every test program shares. Each defines test_suite; main.c runs it. */
#ifndef TEST_SUPPORT_H
#define TEST_SUPPORT_H

#include <check.h>
#include <chessrules.h>
#include <stdbool.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

/* Fails the test, naming the call and its status, unless it returns CR_OK. */
#define ASSERT_OK(call) assert_status_at(__FILE__, __LINE__, #call, call, CR_OK)
#define ASSERT_STATUS(call, want) assert_status_at(__FILE__, __LINE__, #call, call, want)
void assert_status_at(const char *file, int line, const char *call, cr_status got, cr_status want);

Suite *test_suite(void);

/* Makes a suite with one case, and a time limit that allows for sanitizers and emulators. */
TCase *new_case(const char *name, Suite **suite);

/* The path of a file under tests/data, valid until the next call of either function. */
const char *data_path(const char *name);

/* The same under $CHESSRULES_CORPUS. If that is unset the program exits as skipped, so call it
 * from test_suite first. */
const char *corpus_path(const char *name);

/* The whole file, followed by a NUL, for the caller to free. */
char *read_file(const char *path, size_t *length);

/* A seeded generator that gives the same numbers on every machine. */
uint64_t next_random(uint64_t *state);

/* A tab-separated file whose first line names the columns. */
typedef struct {
    char *text;
    const char **cells;
    int columns;
    int rows;
} table;

table read_table(const char *path);
const char *cell(const table *source, int row, const char *column);
void free_table(table *source);

#endif
