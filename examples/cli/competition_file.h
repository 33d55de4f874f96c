/* Loading a competition from its TRF. Each int is an exit status, with the cause said. */
#ifndef CLI_COMPETITION_FILE_H
#define CLI_COMPETITION_FILE_H

#include "command.h"

/* Reads a file, or standard input for "-", but at most one byte past the largest TRF. */
int read_trf_bytes(const char *path, char **bytes, size_t *length);

/*
 * Reads such bytes, and notes on standard error what the reader assumed or passed over. `flags`
 * are those of cr_trf_read.
 */
int parse_competition(const char *path, const char *bytes, size_t length, cr_encoding encoding,
                      uint32_t flags, cr_competition **competition);

/* Both in turn, obeying --encoding and --lenient if they are given. */
int load_competition(const arguments *given, const char *path, cr_competition **competition);

/* The notes alone. */
void print_trf_remarks(const char *path, const cr_competition *competition);

/* As fail_with, with the file and, if the error has one, the line. */
int fail_in_file(const char *path, const cr_error *error);

/* A participant's name, for print_safe or a table; empty for the id 0. */
typedef struct {
    char text[CR_MAX_PARTICIPANT_TEXT_SIZE];
} participant_name;

participant_name name_of_participant(const cr_competition *competition, int32_t id);

#endif
