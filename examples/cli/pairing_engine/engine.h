/* chessrules-pairing: the command line by which tournament managers call a pairing engine. */
#ifndef CLI_ENGINE_H
#define CLI_ENGINE_H

#include "../competition_file.h"

/* The protocol's exit statuses. Every int below is one, and its cause has been said. */
enum {
    ENGINE_DONE = 0,
    ENGINE_NO_PAIRING = 1, /* or, with --strict, a round differs */
    ENGINE_UNEXPECTED = 2,
    ENGINE_BAD_INPUT = 3,
    ENGINE_TOO_LARGE = 4,
    ENGINE_FILE_ERROR = 5,
};

typedef enum { MODE_NONE, MODE_PAIR, MODE_CHECK, MODE_GENERATE } engine_mode;

/* A name that was not given is NULL. */
typedef struct {
    engine_mode mode;
    const char *input; /* the model, when generating */
    const char *output;
    const char *config;
    const char *seed;
    const char *checklist;
    int32_t round; /* to check; 0 for all */
    bool wants_checklist;
    bool wants_dutch;
    bool wants_baku;
    bool wants_version;
    bool wants_help;
    bool is_strict;
} engine_request;

/* request.c */

int parse_request(char **argv, engine_request *request);

/* Reads a whole decimal number up to `most`, with nothing around it. */
bool parse_whole_number(const char *text, uint64_t most, uint64_t *number);

/* files.c */

int fail_engine(const char *path, const cr_error *error);
int fail_engine_memory(void);

/* Reads the input, and applies --dutch and -b to it. */
int load_input(const engine_request *request, cr_competition **competition);

/* A file's name without its folder, and the length of that without its extension. */
const char *base_name(const char *path, size_t *stem_length);

typedef struct {
    FILE *stream; /* NULL if it is not wanted */
    char *path;
} output_file;

/* Standard output if the request names none. `mode` is that of fopen. */
int open_output(const engine_request *request, const char *mode, output_file *file);
int open_checklist(const engine_request *request, output_file *file);

/* Returns `status`, unless that is ENGINE_DONE and writing failed. */
int close_output(output_file *file, int status);

/* checklist.c */

/* Each does nothing if `out` is NULL. */
int print_checklist(FILE *out, const cr_competition *competition, const cr_proposal *proposal,
                    int32_t round, bool with_heading);
void end_checklist(FILE *out);

/* The modes, in pair.c, check.c and generate.c. */

int pair_next_round(const engine_request *request, FILE *checklist,
                    const cr_competition *competition);
int check_rounds(const engine_request *request, FILE *checklist, const cr_competition *competition);

/* `model` may be NULL, and is changed. */
int generate_tournament(const engine_request *request, FILE *checklist, cr_competition *model);

#endif
