/* A line on the terminal that shows how far a big file has been read. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

bool is_terminal(FILE *stream);

void start_progress(FILE *input);

/* Does nothing for a small file, or if standard error is no terminal. */
void show_progress(int64_t bytes, int64_t games);

/* Call it before printing anything else. */
void hide_progress(void);

#endif
