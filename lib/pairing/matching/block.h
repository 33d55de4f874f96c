/*
 * Many arrays in one allocation. A function that takes them all is run twice: once to measure and,
 * after cri_block_allocate, once more to get the pointers.
 */
#ifndef CRI_PAIRING_MATCHING_BLOCK_H
#define CRI_PAIRING_MATCHING_BLOCK_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

typedef struct {
    char *memory; /* the owner frees it */
    size_t used;
} cri_block;

static inline void *cri_block_take(cri_block *block, size_t size)
{
    void *part = block->memory ? block->memory + block->used : NULL;

    block->used += (size + sizeof(uint64_t) - 1) / sizeof(uint64_t) * sizeof(uint64_t);
    return part;
}

#define CRI_BLOCK_TAKE(block, type, count) ((type *)cri_block_take(block, sizeof(type) * (count)))

static inline bool cri_block_allocate(cri_block *block)
{
    block->memory = malloc(block->used + 1);
    block->used = 0;
    return block->memory != NULL;
}

#endif
