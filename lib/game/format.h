/*
 * What writing and reading a saved game share. docs/saved-games.md defines the format.
 *
 * A new rule takes the next number, and its FIDE value must keep the old behaviour, so that saves
 * which do not use it load in older releases too. New events and decisions likewise take new
 * numbers.
 *
 * Replay is part of the format. A change to how an event is ruled needs a new rule, or a mark like
 * that of cri_event_revise, so that old saves replay as they were played.
 */
#ifndef CRI_FORMAT_H
#define CRI_FORMAT_H

#include <stddef.h>
#include <stdint.h>

#define CRI_SAVE_MAGIC "CRSG"

enum {
    CRI_SAVE_VERSION = 1,
    /* The frame is four words of four bytes: magic, version and length, then last the checksum. */
    CRI_SAVE_WORD = 4,
    CRI_SAVE_VERSION_AT = 4,
    CRI_SAVE_LENGTH_AT = 8,
    CRI_SAVE_BODY_AT = 12,
    CRI_SAVE_FRAME = 16,
    /* Added to the kind of an event that release 1.0 would have handled otherwise. */
    CRI_SAVE_REVISED = 64,
    /* How the start is given. */
    CRI_SAVE_INITIAL_POSITION = 0,
    CRI_SAVE_SETUP = 1,
};

/* The CRC-32 of zlib and PNG, four bits at a time. */
static inline uint32_t cri_save_checksum(const uint8_t *bytes, size_t length)
{
    uint32_t table[16];
    uint32_t crc = UINT32_MAX;

    for (uint32_t nibble = 0; nibble < 16; nibble++) {
        table[nibble] = nibble;
        for (int bit = 0; bit < 4; bit++)
            table[nibble] = table[nibble] >> 1 ^ (table[nibble] & 1 ? 0xEDB88320U : 0);
    }
    for (size_t i = 0; i < length; i++) {
        crc ^= bytes[i];
        crc = crc >> 4 ^ table[crc & 15];
        crc = crc >> 4 ^ table[crc & 15];
    }
    return ~crc;
}

#endif
