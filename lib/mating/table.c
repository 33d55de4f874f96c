#include "table.h"

enum { FIRST_SLOTS = 1024, FEWEST_NEW_RECORDS = 256 };

void cri_table_start(cri_table *table, size_t key_words, size_t record_bytes)
{
    table->key_words = key_words;
    table->record_bytes = record_bytes;
    table->count = 0;
    table->room = 0;
    table->slot_count = 0;
}

void cri_table_release(cri_query *query, cri_table *table)
{
    cri_block_release(query, &table->records);
    cri_block_release(query, &table->slots);
}

void cri_table_free(cri_table *table)
{
    cri_block_free(&table->records);
    cri_block_free(&table->slots);
}

static uint32_t most_records_in(uint32_t slot_count)
{
    return slot_count / 8 * 5;
}

static bool double_slots(cri_query *query, cri_table *table)
{
    const uint32_t count = table->slot_count ? 2 * table->slot_count : FIRST_SLOTS;

    if (count > CRI_RECORD_MASK + 1U ||
        !cri_block_grow(query, &table->slots, count * sizeof(uint32_t)))
        return false;

    uint32_t *slots = memset(table->slots.data, 0, table->slots.used);

    table->slot_count = count;
    for (uint32_t number = 0; number < table->count; number++) {
        const uint64_t hash = cri_table_hash(cri_table_record(table, number), table->key_words);
        uint32_t slot = cri_table_first_slot(table, hash);

        while (slots[slot])
            slot = (slot + 1) & (count - 1);
        slots[slot] = cri_table_tag(hash) | (number + 1);
    }
    return true;
}

/* In small steps, so that the tables of a query share its budget by need. */
static bool add_records(cri_query *query, cri_table *table)
{
    const size_t wanted = table->count / 4 + FEWEST_NEW_RECORDS;
    const size_t allowed = query->bytes_left / table->record_bytes;
    const size_t more = wanted < allowed ? wanted : allowed;

    return more > 0 &&
           cri_block_grow(query, &table->records, table->records.used + more * table->record_bytes);
}

bool cri_table_grow(cri_query *query, cri_table *table)
{
    if (table->count == most_records_in(table->slot_count) && !double_slots(query, table))
        return false;
    if (table->count == table->records.used / table->record_bytes && !add_records(query, table))
        return false;

    const size_t records = table->records.used / table->record_bytes;
    const uint32_t indexed = most_records_in(table->slot_count);

    table->room = records < indexed ? (uint32_t)records : indexed;
    return true;
}
