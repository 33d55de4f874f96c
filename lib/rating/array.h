/* An array that grows. All zeros is an empty one. */
#ifndef CRI_RATING_ARRAY_H
#define CRI_RATING_ARRAY_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    void *items;
    size_t count;
    size_t capacity;
} cri_rating_array;

/* Makes room for more items, and adds none; false if memory runs out. */
static inline bool cri_rating_array_reserve(cri_rating_array *array, size_t extra, size_t item_size)
{
    if (array->items && extra <= array->capacity - array->count)
        return true;
    if (extra > SIZE_MAX / 4 / item_size || array->count > SIZE_MAX / 4 / item_size)
        return false;

    const size_t capacity = 2 * array->count + extra + 1;
    void *items = realloc(array->items, capacity * item_size);

    if (!items)
        return false;
    array->items = items;
    array->capacity = capacity;
    return true;
}

/* Fills an empty array. */
static inline bool cri_rating_array_copy(cri_rating_array *copy, const cri_rating_array *array,
                                         size_t item_size)
{
    if (array->count == 0)
        return true;
    if (!cri_rating_array_reserve(copy, array->count, item_size))
        return false;
    memcpy(copy->items, array->items, array->count * item_size);
    copy->count = array->count;
    return true;
}

#endif
