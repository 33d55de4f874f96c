/*
 * Public structs lead with their size, so that later releases can add fields at their end. A
 * caller's struct may therefore be shorter or longer than ours, and is touched only through these.
 */
#ifndef CRI_SIZED_H
#define CRI_SIZED_H

#include "error.h"
#include "first_sizes.h"

/* A size above this was never set. */
enum { CRI_MAX_STRUCT_SIZE = 4096 };

static inline size_t cri_sized_size(const void *value)
{
    uint32_t size = 0;

    memcpy(&size, value, sizeof size);
    return size;
}

CRI_COLD cr_status cri_sized_read_other(void *copy, size_t own_size, const void *given,
                                        size_t first_size, const char *name, cr_error *error);

CRI_INLINE cr_status cri_sized_read(void *copy, size_t own_size, const void *given,
                                    size_t first_size, const char *name, cr_error *error)
{
    if (CRI_UNLIKELY(!given))
        return cri_fail_argument(error, name);
    if (CRI_UNLIKELY(cri_sized_size(given) != own_size))
        return cri_sized_read_other(copy, own_size, given, first_size, name, error);
    memcpy(copy, given, own_size);
    return CR_OK;
}

CRI_INLINE void cri_sized_write(void *target, const void *source, size_t own_size,
                                size_t first_size)
{
    if (!target)
        return;

    /* The first test is a constant, and spares a struct that has never grown the second. */
    const bool is_whole = own_size == first_size || cri_sized_size(target) >= own_size;
    const size_t size = is_whole ? own_size : cri_sized_size(target);

    memcpy((char *)target + sizeof(uint32_t), (const char *)source + sizeof(uint32_t),
           size - sizeof(uint32_t));
}

/*
 * Copies an input. Fields that the caller lacks are 0, which must be every new field's default.
 * A longer struct is refused if it sets a field that this release does not know.
 */
#define CRI_SIZED_READ(type, copy, given, name, error)                                             \
    cri_sized_read((type *){ copy }, sizeof(type), (const type *){ given }, CRI_FIRST_SIZE_##type, \
                   name, error)

/* Whether an output may be written. Ask before changing anything; see cri_fail_struct. */
#define CRI_SIZED_FITS(type, target)                                                               \
    ((target) && cri_sized_size((const type *){ target }) >= CRI_FIRST_SIZE_##type)

/* Fills an output that is NULL or fits. Its `size`, and any field that we lack, stay as they are.
 */
#define CRI_SIZED_WRITE(type, target, source)                                                      \
    cri_sized_write((type *){ target }, (const type *){ source }, sizeof(type),                    \
                    CRI_FIRST_SIZE_##type)

/* Gives a caller, whose struct may be NULL, an error that was filled earlier. */
void cri_error_copy(cr_error *error, const cr_error *source);

#endif
