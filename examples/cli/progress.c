#define _POSIX_C_SOURCE 200809L

#include "progress.h"

#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

#include "output.h"

enum { MEGABYTE = 1000000, STEP = 16 * MEGABYTE };

static struct {
    bool wanted;
    bool shown;
    int64_t total; /* 0 if unknown */
    int64_t next;
} progress;

bool is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

void start_progress(FILE *input)
{
    struct stat facts;

    progress.wanted = is_terminal(stderr);
    progress.total =
        fstat(fileno(input), &facts) == 0 && S_ISREG(facts.st_mode) ? facts.st_size : 0;
    progress.next = STEP;
}

void show_progress(int64_t bytes, int64_t games)
{
    if (!progress.wanted || bytes < progress.next)
        return;
    fflush(stdout);
    fprintf(stderr,
            SAY("\r%" PRId64 " games, %" PRId64 " MB", "\rпартий: %" PRId64 ", %" PRId64 " МБ"),
            games, bytes / MEGABYTE);
    if (progress.total >= bytes)
        fprintf(stderr, ", %" PRId64 "%%", 100 * bytes / progress.total);
    progress.next = bytes + STEP;
    progress.shown = true;
}

void hide_progress(void)
{
    if (progress.shown)
        fprintf(stderr, "\r%50s\r", "");
    progress.shown = false;
}
