/* Writing JSON to standard output, one object a line. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include "figure.h"

/* All zeros to begin with. It can be used for one line after another. */
typedef struct {
    int depth;
    bool needs_comma;
} json_writer;

/* Each `key` is NULL for an item of an array, and for the outermost object. */
void json_begin_object(json_writer *json, const char *key);
void json_begin_array(json_writer *json, const char *key);

/* Closing the outermost object ends the line. */
void json_end_object(json_writer *json);
void json_end_array(json_writer *json);

/* Valid whatever the bytes; null if `text` is NULL. */
void json_string(json_writer *json, const char *key, const char *text);

void json_integer(json_writer *json, const char *key, int64_t number);

/* A number, or null for no_figure(). */
void json_figure(json_writer *json, const char *key, figure value);

void json_bool(json_writer *json, const char *key, bool value);
void json_null(json_writer *json, const char *key);

#endif
