/* The library's one growable array. All zeros is an empty one. */
#ifndef CRI_ARRAY_H
#define CRI_ARRAY_H

#include <stdbool.h>
#include <stdlib.h>

/* Every call on one array gives the same item size. Without memory, a call changes nothing. */
typedef struct {
    void *items;
    size_t count;
    size_t capacity;
} cri_array;

/* Makes the capacity exactly this many items, if it is less. */
bool cri_array_grow_to(cri_array *array, size_t capacity, size_t item_size);

/* The slow half of cri_array_reserve. */
bool cri_array_grow(cri_array *array, size_t extra, size_t item_size);

/* Makes room for `extra` more items, and adds none. On success `items` is not NULL. */
static inline bool cri_array_reserve(cri_array *array, size_t extra, size_t item_size)
{
    if (array->items && extra <= array->capacity - array->count)
        return true;
    return cri_array_grow(array, extra, item_size);
}

/* Adds copies of `count` items, which do not lie in the array. */
bool cri_array_append(cri_array *array, const void *items, size_t count, size_t item_size);

/* Makes `copy` from nothing. Without memory, leaves it empty. */
bool cri_array_clone(cri_array *copy, const cri_array *array, size_t item_size);

/* Leaves the array empty. */
void cri_array_free(cri_array *array);

#endif
