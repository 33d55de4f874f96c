#include "buffer.h"

#include <stdlib.h>
#include <string.h>

bool cri_buffer_reserve(cri_buffer *buffer, size_t capacity)
{
    if (capacity <= buffer->capacity)
        return true;

    const size_t usual = buffer->capacity + buffer->capacity / 2;
    const size_t grown = usual > capacity ? usual : capacity;
    char *bytes = realloc(buffer->bytes, grown);
    if (!bytes)
        return false;
    buffer->bytes = bytes;
    buffer->capacity = grown;
    return true;
}

bool cri_buffer_clone(const cri_buffer *buffer, cri_buffer *copy)
{
    *copy = (cri_buffer){ 0 };
    if (!cri_buffer_reserve(copy, buffer->capacity))
        return false;
    copy->length = buffer->length;
    if (copy->bytes)
        memcpy(copy->bytes, buffer->bytes, buffer->capacity);
    return true;
}

void cri_buffer_free(cri_buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (cri_buffer){ 0 };
}
