/* Filling a caller's cr_error, which may always be NULL. */
#ifndef CRI_ERROR_H
#define CRI_ERROR_H

#include "cpu.h"
#include "message.h"

/* Fills the error, with no place, and returns the code of the message. */
CRI_COLD cr_status cri_error_fill(cr_error *error, cri_message message,
                                  const cri_argument *arguments, size_t count);

/* Tells compilers and analysers that a failure is never CR_OK. */
static inline cr_status cri_failed(cr_status status)
{
    return status != CR_OK ? status : CR_ERR_ARGUMENT;
}

#define CRI_FAIL(error, message, ...)                                                              \
    cri_failed(cri_error_fill(error, message, CRI_ARGUMENTS(__VA_ARGS__)))

static inline cr_status cri_fail(cr_error *error, cri_message message)
{
    return cri_failed(cri_error_fill(error, message, NULL, 0));
}

CRI_COLD void cri_error_name_argument(cr_error *error, cri_message message, const char *name);

static inline cr_status cri_fail_argument(cr_error *error, const char *name)
{
    cri_error_name_argument(error, MSG_ARGUMENT, name);
    return CR_ERR_ARGUMENT;
}

/* For a public struct that is NULL or whose `size` is too small. */
static inline cr_status cri_fail_struct(cr_error *error, const void *value, const char *name)
{
    cri_error_name_argument(error, value ? MSG_STRUCT_SIZE : MSG_ARGUMENT, name);
    return CR_ERR_ARGUMENT;
}

/* Puts a PHRASE and ": " before the message of a filled error, to say where it arose. */
CRI_COLD void cri_error_prefix(cr_error *error, cri_message context, const cri_argument *arguments,
                               size_t count);

/* Places a filled error at a byte of a one-line text. */
CRI_COLD void cri_error_place(cr_error *error, const char *text, size_t offset);

#endif
