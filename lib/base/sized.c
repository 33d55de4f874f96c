#include "sized.h"

cr_status cri_sized_read_other(void *copy, size_t own_size, const void *given, size_t first_size,
                               const char *name, cr_error *error)
{
    const size_t size = cri_sized_size(given);
    const uint32_t stated_size = (uint32_t)own_size;

    memset(copy, 0, own_size);
    if (size < first_size || size > CRI_MAX_STRUCT_SIZE)
        return cri_fail_struct(error, given, name);
    for (size_t at = own_size; at < size; at++)
        if (((const uint8_t *)given)[at] != 0)
            return CRI_FAIL(error, MSG_STRUCT_TOO_NEW, cri_string(name));
    memcpy(copy, given, size < own_size ? size : own_size);
    memcpy(copy, &stated_size, sizeof stated_size);
    return CR_OK;
}

void cri_error_copy(cr_error *error, const cr_error *source)
{
    /* Unlike other structs, an error may leave its size at 0, which means the first layout. */
    if (CRI_SIZED_FITS(cr_error, error))
        CRI_SIZED_WRITE(cr_error, error, source);
    else
        cri_sized_write(error, source, CRI_FIRST_SIZE_cr_error, CRI_FIRST_SIZE_cr_error);
}
