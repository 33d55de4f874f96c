/* The frame of a saved game, written from docs/saved-games.md, for tests that make their own. */
#ifndef TEST_SEAL_H
#define TEST_SEAL_H

#include <stdint.h>
#include <string.h>

enum { SAVE_HEAD = 12, SAVE_FRAME = 16 };

static inline void store_word(uint8_t *bytes, uint32_t word)
{
    for (int i = 0; i < 4; i++)
        bytes[i] = (uint8_t)(word >> 8 * i);
}

/* Sets the length and the checksum of a save of at least SAVE_FRAME bytes. */
static inline void seal(uint8_t *bytes, size_t length)
{
    uint32_t crc = 0xFFFFFFFF;

    store_word(bytes + 8, (uint32_t)length);
    for (size_t i = 0; i < length - 4; i++) {
        crc ^= bytes[i];
        for (int bit = 0; bit < 8; bit++)
            crc = crc & 1 ? crc >> 1 ^ 0xEDB88320 : crc >> 1;
    }
    store_word(bytes + length - 4, ~crc);
}

#endif
