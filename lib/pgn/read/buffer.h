/* Bytes on the heap that grow as needed. All zeros is an empty buffer. */
#ifndef CRI_PGN_BUFFER_H
#define CRI_PGN_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *bytes;
    size_t length;
    size_t capacity;
} cri_buffer;

/* Makes the capacity at least this. Without memory, returns false and changes nothing. */
bool cri_buffer_reserve(cri_buffer *buffer, size_t capacity);

/* Makes `copy` from nothing, spare bytes and all. Without memory, leaves it empty. */
bool cri_buffer_clone(const cri_buffer *buffer, cri_buffer *copy);

void cri_buffer_free(cri_buffer *buffer);

#endif
