/* Options may stand anywhere, as "--name value" or "--name=value"; "--" ends them. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"

/* "-" is standard input or an empty field of a FEN, and "-5" is a number. */
static bool is_option(const char *word)
{
    if (word[0] != '-')
        return false;
    return word[1] == '-' || (word[1] >= 'a' && word[1] <= 'z') ||
           (word[1] >= 'A' && word[1] <= 'Z');
}

/* Whether a word is the name, alone or with a value attached. */
static bool spells(const char *word, const char *name)
{
    const size_t length = strlen(name);

    return strncmp(word, name, length) == 0 && (word[length] == '\0' || word[length] == '=');
}

static const option *find_in(const option *options, const char *word)
{
    for (; options && options->name; options++)
        if (spells(word, options->name))
            return options;
    return NULL;
}

/* Until the command is known, the options of any command are recognised. */
static const option *find_option(const command *chosen, const char *word)
{
    const option *found = find_in(common_options, word);

    for (int i = 0; !found && commands[i]; i++)
        if (!chosen || chosen == commands[i])
            found = find_in(commands[i]->options, word);
    return found;
}

static const command *find_command(const char *name)
{
    for (int i = 0; commands[i]; i++)
        if (strcmp(commands[i]->name, name) == 0)
            return commands[i];
    return NULL;
}

/* Judges nothing, since a complaint must wait for the language. Returns the command's name. */
static const char *sort_words(char **argv, arguments *given)
{
    const char *name = NULL;
    bool options_ended = false;

    while (*argv) {
        const char *word = *argv++;

        if (!options_ended && strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (!options_ended && is_option(word)) {
            const option *known = find_option(name ? find_command(name) : NULL, word);
            const char *attached = strchr(word, '=');
            given_option *next = &given->options[given->option_count++];

            next->name = strcmp(word, "-h") == 0 ? "--help" : word;
            if (attached)
                next->value = attached + 1;
            else if (known && known->value && *argv)
                next->value = *argv++;
        } else if (name) {
            given->operands[given->operand_count++] = word;
        } else {
            name = word;
        }
    }
    return name;
}

static int choose_language(const char *code)
{
    if (!code || strcmp(code, "en") == 0)
        return EXIT_OK;
    if (strcmp(code, "ru") != 0)
        return fail_usage("--lang is en or ru, not \"%s\"", code);
    language = CR_LANGUAGE_RUSSIAN;
    return EXIT_OK;
}

static int check_option(const command *chosen, given_option given)
{
    const option *known = find_option(chosen, given.name);

    if (!known)
        return fail_usage(SAY("unknown option \"%s\"", "неизвестный параметр «%s»"), given.name);
    if (known->value && !given.value)
        return fail_usage(SAY("%s needs a value", "параметру %s нужно значение"), known->name);
    if (!known->value && given.value)
        return fail_usage(SAY("%s takes no value", "у параметра %s нет значения"), known->name);
    return EXIT_OK;
}

int parse_arguments(int argc, char **argv, const command **chosen, arguments *given)
{
    given->operands = calloc((size_t)argc + 1, sizeof *given->operands);
    given->options = calloc((size_t)argc + 1, sizeof *given->options);
    if (!given->operands || !given->options)
        return fail_memory();

    const char *name = sort_words(argc > 0 ? argv + 1 : argv, given);
    int status = choose_language(option_value(given, "--lang"));

    *chosen = name ? find_command(name) : NULL;
    if (status == EXIT_OK && name && !*chosen)
        return fail_usage(SAY("unknown command \"%s\"", "неизвестная команда «%s»"), name);
    for (int i = 0; status == EXIT_OK && i < given->option_count; i++)
        status = check_option(*chosen, given->options[i]);
    return status;
}

void free_arguments(arguments *given)
{
    free(given->operands);
    free(given->options);
}

static const given_option *last_given(const arguments *given, const char *name)
{
    for (int i = given->option_count; i-- > 0;)
        if (spells(given->options[i].name, name))
            return &given->options[i];
    return NULL;
}

bool has_option(const arguments *given, const char *name)
{
    return last_given(given, name) != NULL;
}

const char *option_value(const arguments *given, const char *name)
{
    const given_option *found = last_given(given, name);

    return found ? found->value : NULL;
}

char *join_operands(const arguments *given, int first)
{
    size_t size = 1;

    for (int i = first; i < given->operand_count; i++)
        size += strlen(given->operands[i]) + 1;
    char *joined = calloc(size, 1);
    char *end = joined;

    for (int i = first; joined && i < given->operand_count; i++)
        end += sprintf(end, i == first ? "%s" : " %s", given->operands[i]);
    return joined;
}

bool read_integer(const char *text, const char *name, int32_t min, int32_t max, int32_t *value)
{
    char *end = NULL;

    errno = 0;
    const long number = strtol(text, &end, 10);
    if (end == text || *end != '\0' || errno != 0 || number < min || number > max) {
        fail_usage(SAY("%s must be a whole number from %d to %d, not \"%s\"",
                       "%s: нужно целое число от %d до %d, а не «%s»"),
                   name, (int)min, (int)max, text);
        return false;
    }
    *value = (int32_t)number;
    return true;
}
