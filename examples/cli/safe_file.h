/* Changing a file so that no crash, full disk or second command leaves it in between. */
#ifndef CLI_SAFE_FILE_H
#define CLI_SAFE_FILE_H

#include <stdbool.h>
#include <stddef.h>

/* A file that no other command may change meanwhile. It need not exist. */
typedef struct {
    char *path; /* with links followed */
    char *lock_path;
    int lock;
} locked_file;

/* Each int is an exit status, with the cause said. */

/* Waits for whoever holds the lock. A killed command holds none. Unlock even if this fails. */
int lock_file(const char *path, locked_file *file);
void unlock_file(locked_file *file);

bool file_exists(const char *path);

/* The path with a suffix, for the caller to free; NULL without memory. */
char *suffixed_path(const char *path, const char *suffix);

typedef struct {
    const char *path;
    const char *bytes;
    size_t length;
} file_content;

/*
 * Writes and flushes each content beside its path, with the permissions of the locked file, and
 * only then renames them in turn. If it fails, the first is as it was.
 */
int replace_files(const locked_file *file, const file_content *contents, size_t count);

#endif
