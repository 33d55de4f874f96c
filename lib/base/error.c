/*
 * An error keeps what it needs to be said again in another language in its `detail`: a series of
 * clauses, outermost first, that ends at a zero byte or at the end of the field.
 *
 *     clause   = count + 1 (1 byte), message (2 bytes), `count` arguments
 *     argument = kind (1 byte), size (1 byte), `size` bytes
 */
#include "error.h"

#include "sized.h"
#include "utf8.h"

enum {
    DETAIL_SIZE = sizeof((cr_error *)NULL)->detail,
    MAX_ARGUMENTS = 10,
    CLAUSE_HEADER = 3,
    ARGUMENT_HEADER = 2,
    /* Enough to show where a quote is cut short exactly as the whole of it would. */
    MAX_KEPT_QUOTE = CRI_MAX_QUOTE + CRI_UTF8_MAX_BYTES,
};

typedef struct {
    cri_message message;
    size_t count;
    cri_argument arguments[MAX_ARGUMENTS];
} clause;

static size_t pack_clause(uint8_t *detail, cri_message message, const cri_argument *arguments,
                          size_t count)
{
    size_t at = CLAUSE_HEADER;

    detail[0] = 1;
    detail[1] = (uint8_t)(message & 0xFF);
    detail[2] = (uint8_t)(message >> 8);
    for (size_t i = 0; i < count && i < MAX_ARGUMENTS; i++, detail[0]++) {
        const cri_argument *argument = &arguments[i];
        const void *bytes = &argument->value;
        size_t size = sizeof argument->value;

        if (argument->kind == CRI_ARGUMENT_TEXT) {
            bytes = argument->text;
            size = argument->value < MAX_KEPT_QUOTE ? (size_t)argument->value : MAX_KEPT_QUOTE;
        }
        if (at + ARGUMENT_HEADER + size > DETAIL_SIZE)
            break;
        detail[at++] = (uint8_t)argument->kind;
        detail[at++] = (uint8_t)size;
        if (size > 0)
            memcpy(detail + at, bytes, size);
        at += size;
    }
    return at;
}

/* The caller owns these bytes, so nothing in them is trusted. */
static bool unpack_argument(const uint8_t *detail, size_t *at, cri_argument *argument)
{
    if (*at + ARGUMENT_HEADER > DETAIL_SIZE)
        return false;
    const uint8_t kind = detail[*at];
    const size_t size = detail[*at + 1];
    const uint8_t *bytes = detail + *at + ARGUMENT_HEADER;
    int64_t value = 0;

    *at += ARGUMENT_HEADER + size;
    if (*at > DETAIL_SIZE)
        return false;
    if (kind == CRI_ARGUMENT_TEXT) {
        *argument = cri_quote((const char *)bytes, size);
        return true;
    }
    if (size != sizeof value)
        return false;
    memcpy(&value, bytes, sizeof value);
    *argument = kind == CRI_ARGUMENT_NUMBER ? cri_number(value) : cri_phrase((cri_message)value);
    return kind == CRI_ARGUMENT_NUMBER || (value >= 0 && value < CRI_MESSAGE_COUNT);
}

static bool unpack_clause(const uint8_t *detail, size_t *at, clause *unpacked)
{
    if (*at + CLAUSE_HEADER > DETAIL_SIZE || detail[*at] == 0)
        return false;
    const unsigned message = detail[*at + 1] | (unsigned)detail[*at + 2] << 8;

    unpacked->count = detail[*at] - 1U;
    if (message >= CRI_MESSAGE_COUNT || unpacked->count > MAX_ARGUMENTS)
        return false;
    unpacked->message = (cri_message)message;
    *at += CLAUSE_HEADER;
    for (size_t i = 0; i < unpacked->count; i++)
        if (!unpack_argument(detail, at, &unpacked->arguments[i]))
            return false;
    return true;
}

/* Says as much of the detail as fits, cut at a whole character. */
static size_t say_detail(const uint8_t *detail, cr_language language, char *buffer, size_t capacity)
{
    cri_text text = cri_text_begin(buffer, capacity);
    clause next;

    for (size_t at = 0; unpack_clause(detail, &at, &next);) {
        if (text.length > 0)
            cri_text_add(&text, ": ");
        cri_say(&text, language, next.message, next.arguments, next.count);
    }
    if (text.length >= capacity) {
        text.length = capacity - 1;
        while (text.length > 0 && cri_utf8_is_continuation(buffer[text.length]))
            text.length--;
    }
    buffer[text.length] = '\0';
    return text.length;
}

cr_status cri_error_fill(cr_error *error, cri_message message, const cri_argument *arguments,
                         size_t count)
{
    const cr_status code = cri_message_code(message);

    if (error) {
        cr_error filled = { .code = code, .offset = -1 };

        pack_clause(filled.detail, message, arguments, count);
        say_detail(filled.detail, CR_LANGUAGE_ENGLISH, filled.message, sizeof filled.message);
        cri_error_copy(error, &filled);
    }
    return code;
}

void cri_error_name_argument(cr_error *error, cri_message message, const char *name)
{
    cri_error_fill(error, message, CRI_ARGUMENTS(cri_string(name)));
}

void cri_error_prefix(cr_error *error, cri_message context, const cri_argument *arguments,
                      size_t count)
{
    uint8_t detail[DETAIL_SIZE] = { 0 };
    size_t used = 0;
    clause skipped;

    if (!error)
        return;
    while (unpack_clause(error->detail, &used, &skipped))
        continue;
    const size_t added = pack_clause(detail, context, arguments, count);
    /* The cause matters more than its context. */
    if (added + used > DETAIL_SIZE)
        return;
    memcpy(detail + added, error->detail, used);
    memcpy(error->detail, detail, DETAIL_SIZE);
    say_detail(detail, CR_LANGUAGE_ENGLISH, error->message, sizeof error->message);
}

void cri_error_place(cr_error *error, const char *text, size_t offset)
{
    if (!error)
        return;
    error->offset = (int64_t)offset;
    error->line = 1;
    error->column = (int64_t)cri_utf8_count(text, offset) + 1;
}

cr_status cr_error_message(const cr_error *failure, cr_language language, char *buffer,
                           size_t capacity, size_t *length, cr_error *error)
{
    char message[CR_MAX_MESSAGE_SIZE];

    if (!failure)
        return cri_fail_argument(error, "failure");
    if (!cri_is_language(language))
        return cri_fail_argument(error, "language");

    const size_t size = say_detail(failure->detail, language, message, sizeof message);
    cri_text text = cri_text_begin(buffer, capacity);
    cri_text_add_bytes(&text, message, size);
    return cri_text_end(&text, length, error);
}
