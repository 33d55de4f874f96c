#include <errno.h>
#include <string.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "command.h"

static void say_unreadable(const char *path, int cause)
{
    const char *why = strerror(cause);

    if (cause == ENOENT)
        why = SAY("no such file", "нет такого файла");
    else if (cause == EISDIR)
        why = SAY("it is a directory", "это каталог");
    else if (cause == EACCES)
        why = SAY("permission denied", "нет доступа");
    fail(EXIT_TROUBLE, SAY("cannot read %s: %s", "не удалось прочитать %s: %s"), path, why);
}

FILE *open_input(const char *path)
{
    if (strcmp(path, "-") == 0) {
#ifdef _WIN32
        _setmode(_fileno(stdin), _O_BINARY);
#endif
        return stdin;
    }

    FILE *input = fopen(path, "rb");
    if (!input)
        say_unreadable(path, errno);
    return input;
}

bool close_input(FILE *input, const char *path)
{
    const bool failed = ferror(input);

    if (failed)
        say_unreadable(path, errno);
    if (input != stdin)
        fclose(input);
    return !failed;
}
