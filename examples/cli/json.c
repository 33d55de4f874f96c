#include "json.h"

#include <string.h>

#include "output.h"

static void print_quoted(const char *text)
{
    putchar('"');
    print_escaped(stdout, text, strlen(text), ESCAPE_JSON);
    putchar('"');
}

static void begin_value(json_writer *json, const char *key)
{
    if (json->needs_comma)
        fputs(", ", stdout);
    json->needs_comma = true;
    if (key) {
        print_quoted(key);
        fputs(": ", stdout);
    }
}

static void open_bracket(json_writer *json, const char *key, char bracket)
{
    begin_value(json, key);
    putchar(bracket);
    json->depth++;
    json->needs_comma = false;
}

static void close_bracket(json_writer *json, char bracket)
{
    putchar(bracket);
    json->depth--;
    json->needs_comma = json->depth > 0;
    if (json->depth == 0)
        putchar('\n');
}

void json_begin_object(json_writer *json, const char *key)
{
    open_bracket(json, key, '{');
}

void json_begin_array(json_writer *json, const char *key)
{
    open_bracket(json, key, '[');
}

void json_end_object(json_writer *json)
{
    close_bracket(json, '}');
}

void json_end_array(json_writer *json)
{
    close_bracket(json, ']');
}

static void print_literal(json_writer *json, const char *key, const char *literal)
{
    begin_value(json, key);
    fputs(literal, stdout);
}

void json_null(json_writer *json, const char *key)
{
    print_literal(json, key, "null");
}

void json_bool(json_writer *json, const char *key, bool value)
{
    print_literal(json, key, value ? "true" : "false");
}

void json_figure(json_writer *json, const char *key, figure value)
{
    /* JSON has no plus sign. */
    const char *digits = value.text + (value.text[0] == '+');

    print_literal(json, key, *digits ? digits : "null");
}

void json_integer(json_writer *json, const char *key, int64_t number)
{
    json_figure(json, key, whole_number(number));
}

void json_string(json_writer *json, const char *key, const char *text)
{
    if (!text) {
        json_null(json, key);
        return;
    }
    begin_value(json, key);
    print_quoted(text);
}
