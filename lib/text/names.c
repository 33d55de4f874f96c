#include "names.h"

#include <string.h>

#include "words.h"

static uint32_t without_accent(uint32_t letter)
{
    /* From "à" to the end of Latin Extended-A; a point for a letter that has no plain form. */
    static const char plain[] =
        "aaaaaa.ceeeeiiiidnooooo.ouuuuy.yaaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiii"
        "ii..jjkk.llllll..llnnnnnn...oooooo..rrrrrrsssssssstttt..uuuuuuuuuuuuwwyyyzzzzzz.";

    if (letter == U'й')
        return U'и';
    if (letter < U'à' || letter - U'à' >= sizeof plain - 1 || plain[letter - U'à'] == '.')
        return letter;
    return (uint32_t)plain[letter - U'à'];
}

static bool parts_words(uint32_t character)
{
    return cri_is_blank(character) || cri_is_dash(character) || character == ',' ||
           character == '.' || character == ';' || character == '?';
}

/* Apostrophes, and accents that are characters of their own. */
static bool is_ignored_in_name(uint32_t character)
{
    return character == '\'' || character == '`' || character == U'’' ||
           (character >= 0x300 && character <= 0x36F);
}

void cri_add_name_key(cri_text *key, const char *name, size_t length)
{
    const size_t start = key->length;
    bool needs_space = false;

    for (size_t at = 0; at < length;) {
        uint32_t character = 0;

        at += cri_next_character(name + at, length - at, &character);
        if (parts_words(character)) {
            needs_space = key->length > start;
        } else if (!is_ignored_in_name(character)) {
            if (needs_space)
                cri_text_add_char(key, ' ');
            needs_space = false;
            cri_text_add_character(key, without_accent(cri_fold_case(character)));
        }
    }
}

uint64_t cri_hash_name_words(const char *key)
{
    uint64_t sum = 0;

    while (*key) {
        const size_t length = strcspn(key, " ");
        const uint64_t word = cri_hash_text(key, length);

        sum += word * (word >> 32 | 1);
        key += length + (key[length] == ' ');
    }
    return sum;
}
