#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)

#include "safe_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "output.h"

/* What differs between systems. Each fails as a system call does, with errno set. */

#ifdef _WIN32

#include <io.h>
#include <share.h>
#include <windows.h>

static char *follow_links(const char *path)
{
    return _fullpath(NULL, path, 0);
}

static int take_lock(const char *path)
{
    enum { PAUSE_MS = 20, TRIES = 3000 };
    int lock = -1;

    /* A lock that is held and a folder that is closed give the same error, so this must end. */
    for (int i = 0; i < TRIES; i++) {
        lock = _sopen(path, _O_CREAT | _O_RDWR | _O_TEMPORARY, _SH_DENYRW, _S_IREAD | _S_IWRITE);
        if (lock >= 0 || errno != EACCES)
            break;
        Sleep(PAUSE_MS);
    }
    return lock;
}

static int create_like(const char *path, const char *model)
{
    (void)model;
    return _open(path, _O_CREAT | _O_EXCL | _O_WRONLY | _O_BINARY, _S_IREAD | _S_IWRITE);
}

static int flush_to_disk(int file)
{
    return _commit(file);
}

static int move_over(const char *from, const char *to)
{
    errno = EACCES;
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) ? 0 : -1;
}

static void flush_folder_of(const char *path)
{
    (void)path;
}

#else

#include <libgen.h>

static char *follow_links(const char *path)
{
    return realpath(path, NULL);
}

static int take_lock(const char *path)
{
    for (;;) {
        struct flock whole = { .l_type = F_WRLCK, .l_whence = SEEK_SET };
        struct stat held;
        struct stat named;
        const int lock = open(path, O_CREAT | O_RDWR | O_NOFOLLOW, 0666);

        if (lock < 0)
            return -1;
        if (fcntl(lock, F_SETLKW, &whole) != 0 || fstat(lock, &held) != 0) {
            const int cause = errno;

            close(lock);
            errno = cause;
            return -1;
        }
        /* The last holder deleted the file that was waited for, and a third may have a new one. */
        if (stat(path, &named) == 0 && named.st_ino == held.st_ino && named.st_dev == held.st_dev)
            return lock;
        close(lock);
    }
}

static int create_like(const char *path, const char *model)
{
    struct stat facts;
    const bool has_model = stat(model, &facts) == 0;
    const int file = open(path, O_CREAT | O_EXCL | O_WRONLY, has_model ? 0600 : 0666);

    /* Few users may give a file away, and a memory stick has no permissions: neither is a fault. */
    if (file >= 0 && has_model) {
        if (fchown(file, facts.st_uid, facts.st_gid) != 0 &&
            fchown(file, (uid_t)-1, facts.st_gid) != 0)
            facts.st_mode &= ~(mode_t)S_IRWXG;
        fchmod(file, facts.st_mode & 0777);
    }
    return file;
}

static int flush_to_disk(int file)
{
    return fsync(file);
}

static int move_over(const char *from, const char *to)
{
    return rename(from, to);
}

/* So that the renaming outlasts a power cut, where the file system offers that. */
static void flush_folder_of(const char *path)
{
    char *copy = strdup(path);
    const int folder = copy ? open(dirname(copy), O_RDONLY) : -1;

    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    free(copy);
}

#endif

static int fail_to_write(const char *path, int cause)
{
    const char *why = strerror(cause);

    if (cause == ENOSPC)
        why = SAY("the disk is full", "на диске нет места");
    else if (cause == EACCES)
        why = SAY("permission denied", "нет доступа");
    else if (cause == ENOENT)
        why = SAY("no such folder", "нет такого каталога");
    return fail(EXIT_TROUBLE,
                SAY("cannot write %s: %s; nothing is changed",
                    "не удалось записать %s: %s; ничего не изменено"),
                path, why);
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

char *suffixed_path(const char *path, const char *suffix)
{
    const size_t size = strlen(path) + strlen(suffix) + 1;
    char *joined = malloc(size);

    if (joined)
        snprintf(joined, size, "%s%s", path, suffix);
    return joined;
}

int lock_file(const char *path, locked_file *file)
{
    *file = (locked_file){ .path = follow_links(path), .lock = -1 };
    if (!file->path)
        file->path = suffixed_path(path, "");
    file->lock_path = file->path ? suffixed_path(file->path, ".lock") : NULL;
    if (!file->lock_path)
        return fail_memory();
    /* Renaming would pass over the file's own protection. */
    if (access(file->path, W_OK) != 0 && errno != ENOENT)
        return fail_to_write(path, errno);
    file->lock = take_lock(file->lock_path);
    return file->lock >= 0 ? EXIT_OK : fail_to_write(file->lock_path, errno);
}

void unlock_file(locked_file *file)
{
    if (file->lock >= 0) {
        remove(file->lock_path);
        close(file->lock);
    }
    free(file->path);
    free(file->lock_path);
    *file = (locked_file){ .lock = -1 };
}

/* Returns 0, or the errno of the failure. */
static int write_draft(const char *draft, const char *model, const file_content *content)
{
    /* A killed command may have left one. */
    remove(draft);

    const int file = create_like(draft, model);
    int cause = 0;

    if (file < 0)
        return errno;
    for (size_t done = 0; cause == 0 && done < content->length;) {
        const ssize_t written =
            write(file, content->bytes + done, (unsigned)(content->length - done));

        if (written < 0)
            cause = errno;
        else
            done += (size_t)written;
    }
    if (cause == 0 && flush_to_disk(file) != 0)
        cause = errno;
    if (close(file) != 0 && cause == 0)
        cause = errno;
    return cause;
}

static int replace_by_drafts(const locked_file *file, const file_content *contents,
                             char *const *drafts, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const int cause = write_draft(drafts[i], file->path, &contents[i]);

        if (cause != 0)
            return fail_to_write(contents[i].path, cause);
    }
    if (move_over(drafts[0], contents[0].path) != 0)
        return fail_to_write(contents[0].path, errno);
    for (size_t i = 1; i < count; i++)
        if (move_over(drafts[i], contents[i].path) != 0)
            fail(EXIT_OK, SAY("cannot write %s: %s", "не удалось записать %s: %s"),
                 contents[i].path, strerror(errno));
    flush_folder_of(file->path);
    return EXIT_OK;
}

int replace_files(const locked_file *file, const file_content *contents, size_t count)
{
    char **drafts = calloc(count, sizeof *drafts);
    size_t named = 0;

    for (; drafts && named < count; named++) {
        drafts[named] = suffixed_path(contents[named].path, ".draft");
        if (!drafts[named])
            break;
    }

    const int status = named > 0 && named == count
                           ? replace_by_drafts(file, contents, drafts, count)
                           : fail_memory();

    for (size_t i = 0; i < named; i++) {
        remove(drafts[i]);
        free(drafts[i]);
    }
    free(drafts);
    return status;
}
