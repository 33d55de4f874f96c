#include "output.h"

#include <stdarg.h>
#include <stdbool.h>
#include <string.h>

const char *program_name = "chessrules";
cr_language language = CR_LANGUAGE_ENGLISH;

const char *said(words both)
{
    return SAY(both.english, both.russian);
}

const char *plural(int64_t count, words one, const char *russian_few, words many)
{
    if (language != CR_LANGUAGE_RUSSIAN)
        return count == 1 ? one.english : many.english;
    if (count / 10 % 10 == 1 || count % 10 == 0 || count % 10 > 4)
        return many.russian;
    return count % 10 == 1 ? one.russian : russian_few;
}

static void complain(const char *format, va_list values)
{
    char line[8192];
    const int length = vsnprintf(line, sizeof line, format, values);

    /* So that the two streams keep their order in one pipe. */
    fflush(stdout);
    fprintf(stderr, "%s: ", program_name);
    if (length > 0)
        print_safe(stderr, line, strlen(line));
    fputc('\n', stderr);
}

int fail(int status, const char *format, ...)
{
    va_list values;

    va_start(values, format);
    complain(format, values);
    va_end(values);
    return status;
}

int fail_usage(const char *format, ...)
{
    va_list values;

    va_start(values, format);
    complain(format, values);
    va_end(values);
    fputs(SAY("Try \"chessrules --help\".\n", "Справка: chessrules --lang ru --help\n"), stderr);
    return EXIT_TROUBLE;
}

int fail_memory(void)
{
    return fail(EXIT_TROUBLE, SAY("out of memory", "недостаточно памяти"));
}

int fail_with(const cr_error *error)
{
    const bool blames_input = error->code != CR_ERR_NO_MEMORY && error->code != CR_ERR_ARGUMENT;

    return fail(blames_input ? EXIT_FAULTS : EXIT_TROUBLE, "%s", error_text(error));
}

const char *error_text(const cr_error *error)
{
    static char text[CR_MAX_MESSAGE_SIZE];

    if (cr_error_message(error, language, text, sizeof text, NULL, NULL) != CR_OK)
        return error->message;
    return text;
}
