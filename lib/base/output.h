/* Writing text into a caller's buffer, by the "text out" convention of chessrules/base.h. */
#ifndef CRI_BASE_OUTPUT_H
#define CRI_BASE_OUTPUT_H

#include <chessrules/base.h>

/* What does not fit is still counted in `length`, so a writer needs no checks of its own. */
typedef struct {
    char *buffer;
    size_t capacity;
    size_t length;
} cri_text;

static inline cri_text cri_text_begin(char *buffer, size_t capacity)
{
    return (cri_text){ buffer, capacity, 0 };
}

static inline void cri_text_add_char(cri_text *text, char byte)
{
    if (text->buffer && text->length < text->capacity)
        text->buffer[text->length] = byte;
    text->length++;
}

void cri_text_add_bytes(cri_text *text, const char *bytes, size_t length);
void cri_text_add(cri_text *text, const char *string);
void cri_text_add_number(cri_text *text, int64_t number);
void cri_text_add_character(cri_text *text, uint32_t character);

/* Ends the text with NUL and reports its length; fails if the buffer was too short. */
cr_status cri_text_end(cri_text *text, size_t *length, cr_error *error);

/* The "arrays out" convention for a caller that writes the items itself, if this gives CR_OK. */
cr_status cri_array_room(size_t total, const void *items, size_t capacity, size_t *count,
                         cr_error *error);

/* Hands out `total` items by the "arrays out" convention. */
cr_status cri_array_out(const void *source, size_t total, size_t item_size, void *items,
                        size_t capacity, size_t *count, cr_error *error);

#endif
