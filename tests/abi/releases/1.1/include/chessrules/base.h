/**
 * Version, status codes and errors, and the conventions of the whole library.
 *
 * Arguments   The handle comes first, then inputs, then outputs, then `cr_error *`. No pointer is
 *             kept after a call, and the library never calls back.
 * Failure     A call that can fail returns a cr_status and fills its cr_error, which may be NULL.
 *             A failed call changes no handle. Any call that returns a status may return
 *             CR_ERR_ARGUMENT; any that allocates may return CR_ERR_NO_MEMORY.
 * Getters     A call that returns a plain value cannot fail. Given NULL or a value out of range it
 *             returns 0, or the "none" of its type. Truth values are int32_t, 0 or 1.
 * Handles     cr_<object>_new and _clone give a handle that the caller owns; _free accepts NULL.
 *             No handle borrows from another. The only strings lent are static ones.
 * Text in     A pointer and a length in bytes, UTF-8; it need not end in NUL.
 * Text out    `buffer, capacity, length`: UTF-8 ending in NUL. `length`, which may be NULL,
 *             receives the size without the NUL. A NULL buffer with capacity 0 only measures. A
 *             short buffer gives CR_ERR_BUFFER_TOO_SMALL, the needed length and an empty string.
 * Arrays out  `items, capacity, count`, by the same rules.
 * Structs     Set `size` before passing one in either direction, so that later releases can add
 *             fields: `cr_setup setup = { .size = sizeof setup };`. A field that the caller's
 *             struct lacks counts as 0. A field that the library lacks is left alone in an output,
 *             and must be 0 in an input.
 * Constants   Their values never change. Later releases add new ones, so tolerate unknown values.
 * Threads     Different handles may be used at once, and so may the const calls on one handle.
 *
 * Everything declared here and in the other headers dates from 1.0 unless it says otherwise.
 */
#ifndef CHESSRULES_BASE_H
#define CHESSRULES_BASE_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(CR_BUILDING_LIBRARY)
#define CR_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define CR_API __attribute__((visibility("default")))
#else
#define CR_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/** The release these headers belong to: major * 10000 + minor * 100 + patch. */
#define CR_VERSION 10100

/** The release of the library in use, encoded like CR_VERSION. */
CR_API int32_t cr_version(void);

/** The release of the library in use, such as "1.0.0". */
CR_API const char *cr_version_string(void);

/** The two sides. */
typedef int32_t cr_color;
enum { CR_NO_COLOR = -1, CR_WHITE = 0, CR_BLACK = 1 };

/** The language of a message. The piece letters of a notation are a separate choice. */
typedef int32_t cr_language;
enum { CR_LANGUAGE_ENGLISH = 0, CR_LANGUAGE_RUSSIAN = 1 };

/** CR_OK or the cause of a failure. Each header adds the codes of its own area. */
typedef int32_t cr_status;
enum {
    CR_OK = 0,
    CR_ERR_ARGUMENT = 1, /**< A NULL pointer, an unknown constant or a value out of range. */
    CR_ERR_NO_MEMORY = 2,
    CR_ERR_BUFFER_TOO_SMALL = 3,
};

/** The stable lower-case name of a status, such as "no_memory"; NULL if there is no such status. */
CR_API const char *cr_status_name(cr_status status);

/** The detail of a failure. It holds no pointer, so it may be copied; success leaves it alone. */
typedef struct cr_error {
    uint32_t size;       /**< sizeof(cr_error), or 0 for the layout of 1.0. */
    cr_status code;      /**< What the call returned. */
    int64_t offset;      /**< Of the fault in the input, in bytes from 0; -1 if it has none. */
    int64_t line;        /**< From 1; 0 if it has none. */
    int64_t column;      /**< In characters from 1; 0 if it has none. */
    int64_t ply;         /**< Of the faulty move in its game, from 1; 0 if it has none. */
    char message[320];   /**< The cause in English. Holds no control characters. */
    uint8_t detail[280]; /**< Private: lets cr_error_message say it in another language. */
} cr_error;

/** Room for the message of any error, in any language. */
enum { CR_MAX_MESSAGE_SIZE = 1024 };

/** Writes the message of @p failure, which this release of the library filled, in a language. */
CR_API cr_status cr_error_message(const cr_error *failure, cr_language language, char *buffer,
                                  size_t capacity, size_t *length, cr_error *error);

#ifdef __cplusplus
}
#endif

#endif
