/* What a command is, and how it reads its arguments. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include <chessrules.h>
#include <stdbool.h>

#include "output.h"

typedef struct {
    const char *name;  /* With its dashes. */
    const char *value; /* What the help calls its value; NULL if it takes none. */
    words help;
} option;

typedef struct {
    const char *name;
    const char *value;
} given_option;

typedef struct {
    const char **operands;
    int operand_count;
    given_option *options;
    int option_count;
} arguments;

typedef struct {
    const char *name;
    const char *usage; /* What follows the name. */
    words summary;
    words details;         /* More for its own help, in lines of up to 80 characters; optional. */
    const option *options; /* Ends with { 0 }; optional. */
    int (*run)(const arguments *given); /* Returns the exit status. */
} command;

/* Each command has a file of its own, and a line in commands.c. The table ends with NULL. */
extern const command *const commands[];
extern const option common_options[];

/*
 * Sorts the command line into a command, its options and its operands, and sets the language.
 * `chosen` stays NULL if no command is named. Returns an exit status, having said what is wrong.
 */
int parse_arguments(int argc, char **argv, const command **chosen, arguments *given);
void free_arguments(arguments *given);

bool has_option(const arguments *given, const char *name);

/* The last value given for an option, or NULL. */
const char *option_value(const arguments *given, const char *name);

/* The operands from `first` on, joined by spaces, for the caller to free; NULL without memory. */
char *join_operands(const arguments *given, int first);

/* Reads a whole decimal number within a range. If it is not one, says so of `name`. */
bool read_integer(const char *text, const char *name, int32_t min, int32_t max, int32_t *value);

/*
 * Makes the position whose FEN is the operands from `first` on, quoted or not, or the initial one
 * if there are none. Returns an exit status, having said what is wrong.
 */
int read_position(const arguments *given, int first, uint32_t flags, cr_position **position);

/* Reads --letters if it is given. Returns false, having said why, if it names no known ones. */
bool read_letters(const arguments *given, cr_letters *letters);

/* Opens a file, or standard input for "-". Returns NULL, having said why, if it cannot. */
FILE *open_input(const char *path);

/* Closes what open_input gave. Returns false, having said why, if reading it failed. */
bool close_input(FILE *input, const char *path);

void print_overview(FILE *out);
void print_help(const command *subject);

#endif
