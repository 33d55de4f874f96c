/* A growing set of records, numbered in order of arrival. Keys are compared whole, never by hash.
 */
#ifndef CRI_TABLE_H
#define CRI_TABLE_H

#include <string.h>

#include "query.h"

/* A slot holds a record's number plus one in its low bits, and part of its hash above them. */
enum { CRI_RECORD_BITS = 26, CRI_RECORD_MASK = (1 << CRI_RECORD_BITS) - 1 };

#define CRI_NO_RECORD UINT32_MAX

/* A record is some 64-bit words, of which the first are its key. */
typedef struct {
    cri_block records;
    cri_block slots;
    size_t key_words;
    size_t record_bytes;
    uint32_t count;
    uint32_t room; /* for records, before either block must grow */
    uint32_t slot_count;
} cri_table;

/* For a table that is new or released. */
void cri_table_start(cri_table *table, size_t key_words, size_t record_bytes);
void cri_table_release(cri_query *query, cri_table *table);
void cri_table_free(cri_table *table);

/* Makes room for at least one more record, if the budget allows. */
bool cri_table_grow(cri_query *query, cri_table *table);

/* Valid until the next record is added. */
CRI_INLINE void *cri_table_record(const cri_table *table, uint32_t number)
{
    return (char *)table->records.data + number * table->record_bytes;
}

CRI_INLINE uint64_t cri_table_hash(const uint64_t *key, size_t words)
{
    uint64_t hash = 0;

    for (size_t i = 0; i < words; i++) {
        hash = (hash ^ key[i]) * UINT64_C(0x9E3779B97F4A7C15);
        hash ^= hash >> 29;
    }
    return hash * UINT64_C(0xBF58476D1CE4E5B9);
}

CRI_INLINE uint32_t cri_table_first_slot(const cri_table *table, uint64_t hash)
{
    return (uint32_t)((hash >> 32) * table->slot_count >> 32);
}

CRI_INLINE uint32_t cri_table_tag(uint64_t hash)
{
    return (uint32_t)hash & ~(uint32_t)CRI_RECORD_MASK;
}

/*
 * The number of the record with this key, which is added if need be; CRI_NO_RECORD if there is no
 * room. `words` is the table's key_words, repeated so that the compiler may know it.
 */
CRI_INLINE uint32_t cri_table_add(cri_query *query, cri_table *table, const uint64_t *key,
                                  size_t words)
{
    if (CRI_UNLIKELY(table->count == table->room) && !cri_table_grow(query, table))
        return CRI_NO_RECORD;

    const uint64_t hash = cri_table_hash(key, words);
    uint32_t *slots = table->slots.data;
    uint32_t slot = cri_table_first_slot(table, hash);

    for (; slots[slot]; slot = (slot + 1) & (table->slot_count - 1)) {
        const uint32_t number = (slots[slot] ^ cri_table_tag(hash)) - 1;

        if (number < CRI_RECORD_MASK &&
            memcmp(cri_table_record(table, number), key, words * sizeof *key) == 0)
            return number;
    }
    memcpy(cri_table_record(table, table->count), key, words * sizeof *key);
    slots[slot] = cri_table_tag(hash) | ++table->count;
    return table->count - 1;
}

#endif
