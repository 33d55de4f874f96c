/* The command lines of bbpPairings and JaVaFo. The words may come in any order. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "engine.h"

bool parse_whole_number(const char *text, uint64_t most, uint64_t *number)
{
    if (text[0] == '\0' || text[strspn(text, "0123456789")] != '\0')
        return false;
    errno = 0;
    *number = strtoull(text, NULL, 10);
    return errno == 0 && *number <= most;
}

/* Takes the next word, unless it is an option. */
static const char *take_value(char ***rest)
{
    const char *word = **rest;

    if (!word || word[0] == '-')
        return NULL;
    ++*rest;
    return word;
}

/* Returns whether the word is an option with no value. */
static bool set_flag(engine_request *request, const char *word)
{
    if (strcmp(word, "--dutch") == 0)
        request->wants_dutch = true;
    else if (strcmp(word, "-b") == 0)
        request->wants_baku = true;
    else if (strcmp(word, "--strict") == 0)
        request->is_strict = true;
    else if (strcmp(word, "-r") == 0 || strcmp(word, "--version") == 0)
        request->wants_version = true;
    else if (strcmp(word, "-h") == 0 || strcmp(word, "--help") == 0)
        request->wants_help = true;
    else
        return false;
    return true;
}

static int set_mode(engine_request *request, engine_mode mode, const char *value)
{
    uint64_t number = 0;

    if (request->mode != MODE_NONE)
        return fail(ENGINE_BAD_INPUT, "give only one of -p, -c and -g");
    request->mode = mode;
    if (!value)
        return ENGINE_DONE;
    if (mode == MODE_PAIR)
        request->output = value;
    else if (mode == MODE_GENERATE && parse_whole_number(value, UINT64_MAX, &number))
        request->seed = value;
    else if (mode == MODE_GENERATE)
        request->config = value;
    else if (parse_whole_number(value, CR_MAX_ROUNDS, &number) && number > 0)
        request->round = (int32_t)number;
    else
        return fail(ENGINE_BAD_INPUT, "-c takes the number of a round, not \"%s\"", value);
    return ENGINE_DONE;
}

static int take_needed_value(char ***rest, const char *name, const char **value)
{
    *value = take_value(rest);
    return *value ? ENGINE_DONE : fail(ENGINE_BAD_INPUT, "%s needs a value", name);
}

static int take_option(char ***rest, const char *word, engine_request *request)
{
    if (set_flag(request, word))
        return ENGINE_DONE;
    if (strcmp(word, "-l") == 0) {
        request->wants_checklist = true;
        request->checklist = take_value(rest);
        return ENGINE_DONE;
    }
    if (strcmp(word, "-p") == 0)
        return set_mode(request, MODE_PAIR, take_value(rest));
    if (strcmp(word, "-c") == 0)
        return set_mode(request, MODE_CHECK, take_value(rest));
    if (strcmp(word, "-g") == 0)
        return set_mode(request, MODE_GENERATE, take_value(rest));
    if (strcmp(word, "-o") == 0)
        return take_needed_value(rest, word, &request->output);
    if (strcmp(word, "-s") == 0)
        return take_needed_value(rest, word, &request->seed);
    if (strcmp(word, "--burstein") == 0)
        return fail(ENGINE_BAD_INPUT, "the Burstein system is not supported, only the Dutch");
    return fail(ENGINE_BAD_INPUT, "unknown option \"%s\"", word);
}

/* What is wrong with the words as a whole, or NULL. */
static const char *fault_of(const engine_request *request)
{
    const engine_mode mode = request->mode;

    if (request->wants_help || (mode == MODE_NONE && request->wants_version && !request->input))
        return NULL;
    if (mode == MODE_NONE)
        return "give one of -p, -c and -g";
    if (mode != MODE_GENERATE && !request->input)
        return "name the TRF file before -p or -c";
    if (mode == MODE_GENERATE && !request->output)
        return "-g needs -o and the name of a file to write";
    if (mode == MODE_GENERATE && request->input && request->config)
        return "-g takes a model or a configuration, not both";
    if ((mode != MODE_GENERATE && request->seed) || (mode == MODE_CHECK && request->output))
        return "-o and -s go with -g";
    return request->is_strict && mode != MODE_CHECK ? "--strict goes with -c" : NULL;
}

int parse_request(char **argv, engine_request *request)
{
    int status = ENGINE_DONE;

    while (status == ENGINE_DONE && *argv) {
        const char *word = *argv++;

        if (word[0] == '-')
            status = take_option(&argv, word, request);
        else if (request->input)
            status = fail(ENGINE_BAD_INPUT, "a second input file, \"%s\"", word);
        else
            request->input = word;
    }
    if (status == ENGINE_DONE && fault_of(request))
        return fail(ENGINE_BAD_INPUT, "%s", fault_of(request));
    return status;
}
