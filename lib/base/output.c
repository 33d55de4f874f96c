#include "output.h"

#include <string.h>

#include "error.h"
#include "utf8.h"

void cri_text_add_bytes(cri_text *text, const char *bytes, size_t length)
{
    if (text->buffer && length > 0 && text->length < text->capacity) {
        const size_t room = text->capacity - text->length;
        memcpy(text->buffer + text->length, bytes, length < room ? length : room);
    }
    text->length += length;
}

void cri_text_add(cri_text *text, const char *string)
{
    cri_text_add_bytes(text, string, strlen(string));
}

void cri_text_add_number(cri_text *text, int64_t number)
{
    char digits[20];
    size_t first = sizeof digits;
    uint64_t magnitude = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;

    do {
        digits[--first] = (char)('0' + magnitude % 10);
        magnitude /= 10;
    } while (magnitude > 0);
    if (number < 0)
        cri_text_add_char(text, '-');
    cri_text_add_bytes(text, digits + first, sizeof digits - first);
}

void cri_text_add_character(cri_text *text, uint32_t character)
{
    char bytes[CRI_UTF8_MAX_BYTES];

    cri_text_add_bytes(text, bytes, cri_utf8_encode(character, bytes));
}

static cr_status check_room(const void *buffer, size_t capacity, size_t needed, cr_error *error)
{
    if (!buffer)
        return capacity == 0 ? CR_OK : cri_fail_argument(error, "buffer");
    if (needed <= capacity)
        return CR_OK;
    return CRI_FAIL(error, MSG_BUFFER_TOO_SMALL, cri_number((int64_t)capacity),
                    cri_number((int64_t)needed));
}

cr_status cri_text_end(cri_text *text, size_t *length, cr_error *error)
{
    if (length)
        *length = text->length;
    if (text->buffer && text->capacity > 0)
        text->buffer[text->length < text->capacity ? text->length : 0] = '\0';
    return check_room(text->buffer, text->capacity, text->length + 1, error);
}

cr_status cri_array_room(size_t total, const void *items, size_t capacity, size_t *count,
                         cr_error *error)
{
    if (count)
        *count = total;
    return check_room(items, capacity, total, error);
}

cr_status cri_array_out(const void *source, size_t total, size_t item_size, void *items,
                        size_t capacity, size_t *count, cr_error *error)
{
    if (items && total > 0 && total <= capacity)
        memcpy(items, source, total * item_size);
    return cri_array_room(total, items, capacity, count, error);
}
