#include "array.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 8 };

bool cri_array_grow_to(cri_array *array, size_t capacity, size_t item_size)
{
    if (capacity <= array->capacity)
        return true;
    if (capacity > SIZE_MAX / 2 / item_size)
        return false;

    void *items = realloc(array->items, capacity * item_size);
    if (!items)
        return false;
    array->items = items;
    array->capacity = capacity;
    return true;
}

bool cri_array_grow(cri_array *array, size_t extra, size_t item_size)
{
    if (extra > SIZE_MAX - array->count)
        return false;

    const size_t needed = array->count + extra;
    size_t capacity = array->capacity + array->capacity / 2;

    if (capacity < FIRST_CAPACITY)
        capacity = FIRST_CAPACITY;
    return cri_array_grow_to(array, needed > capacity ? needed : capacity, item_size);
}

bool cri_array_append(cri_array *array, const void *items, size_t count, size_t item_size)
{
    if (count == 0)
        return true;
    if (!cri_array_reserve(array, count, item_size))
        return false;
    memcpy((char *)array->items + array->count * item_size, items, count * item_size);
    array->count += count;
    return true;
}

bool cri_array_clone(cri_array *copy, const cri_array *array, size_t item_size)
{
    *copy = (cri_array){ 0 };
    return cri_array_append(copy, array->items, array->count, item_size);
}

void cri_array_free(cri_array *array)
{
    free(array->items);
    *array = (cri_array){ 0 };
}
