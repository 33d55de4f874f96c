/* Exit statuses, the two languages, complaints, and the printing of text that others wrote. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include <chessrules.h>
#include <stdio.h>

enum {
    EXIT_OK = 0,
    EXIT_FAULTS = 1,  /* The input has faults. */
    EXIT_TROUBLE = 2, /* Wrong usage, or a failure to read, write or allocate. */
};

/* What leads a complaint. */
extern const char *program_name;

/* Chosen by --lang. */
extern cr_language language;

/* As a printf format, both texts are checked by the compiler. */
#define SAY(english, russian) (language == CR_LANGUAGE_RUSSIAN ? (russian) : (english))

/* The same for tables. */
typedef struct {
    const char *english;
    const char *russian;
} words;

const char *said(words both);

/* The form of a noun after a number: 1 партия, 2 партии, 5 партий. */
const char *plural(int64_t count, words one, const char *russian_few, words many);

#if defined(__GNUC__) && !defined(_WIN32)
#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))
#else
#define PRINTF_LIKE(position)
#endif

/* Each writes a line to standard error, safe for a terminal, and returns the exit status. */
PRINTF_LIKE(2) int fail(int status, const char *format, ...);
PRINTF_LIKE(1) int fail_usage(const char *format, ...);
int fail_memory(void);
int fail_with(const cr_error *error);

/* The message of an error in the chosen language, valid until the next call. */
const char *error_text(const cr_error *error);

/* Where a text goes. For JSON, and for a CSV cell that needs them, the caller adds the quotes. */
typedef enum { ESCAPE_TERMINAL, ESCAPE_JSON, ESCAPE_CSV, ESCAPE_HTML } escaping;

/* Prints text from a file or an argument as valid UTF-8, with nothing that steers a terminal. */
void print_escaped(FILE *out, const char *text, size_t length, escaping how);

/* The same for a terminal. */
void print_safe(FILE *out, const char *text, size_t length);

/* Prints a string like print_safe, then spaces up to `width` columns. */
void print_padded(const char *text, int width);

/* The columns that a string takes in a terminal. */
int text_width(const char *text);

#endif
