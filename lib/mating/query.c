#include "query.h"

#include <stdlib.h>

enum { MAX_KEPT_BYTES = 128 * 1024 };

/* With no budget left either, every search stops at once. */
static void run_out_of_memory(cri_query *query)
{
    query->out_of_memory = true;
    query->max_nodes = query->nodes;
}

bool cri_block_grow(cri_query *query, cri_block *block, size_t bytes)
{
    if (bytes - block->used > query->bytes_left)
        return false;
    if (bytes > block->held) {
        void *data = realloc(block->data, bytes);

        if (!data) {
            run_out_of_memory(query);
            return false;
        }
        block->data = data;
        block->held = bytes;
    }
    query->bytes_left -= bytes - block->used;
    block->used = bytes;
    return true;
}

void cri_block_release(cri_query *query, cri_block *block)
{
    query->bytes_left += block->used;
    block->used = 0;
    if (block->held > MAX_KEPT_BYTES)
        cri_block_free(block);
}

void cri_block_free(cri_block *block)
{
    free(block->data);
    *block = (cri_block){ NULL, 0, 0 };
}

void cri_line_prepend(cri_query *query, cr_move move)
{
    if (!cri_array_append(query->line, &move, 1, sizeof move))
        run_out_of_memory(query);
}
