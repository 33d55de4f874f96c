#include "words.h"

#include <string.h>

/* In Latin Extended-A each capital is followed by its small letter. */
static bool is_extended_capital(uint32_t character)
{
    if ((character >= 0x139 && character <= 0x148) || (character >= 0x179 && character <= 0x17E))
        return character % 2 == 1;
    return character >= 0x100 && character <= 0x177 && character != 0x138 && character % 2 == 0;
}

uint32_t cri_fold_case(uint32_t character)
{
    if (character == U'Ё' || character == U'ё')
        return U'е';
    if ((character >= 'A' && character <= 'Z') || (character >= U'А' && character <= U'Я') ||
        (character >= U'À' && character <= U'Þ' && character != U'×'))
        return character + 0x20;
    if (character >= U'Ѐ' && character <= U'Џ')
        return character + 0x50;
    return character + is_extended_capital(character);
}

bool cri_is_all_blank(const char *text, size_t length)
{
    uint32_t character = 0;

    for (size_t at = 0, size = 0; at < length; at += size) {
        size = cri_next_character(text + at, length - at, &character);
        if (!cri_is_blank(character))
            return false;
    }
    return true;
}

bool cri_is_listed(const char *word, size_t length, const char *list)
{
    if (length == 0 || *word == '\0')
        return false;
    /* Most lists do not even hold the first byte, and the C library finds that fastest. */
    for (const char *at = list; (at = strchr(at, *word)) != NULL; at++) {
        size_t same = 1;

        if (at > list && at[-1] != ' ')
            continue;
        while (same < length && at[same] == word[same] && at[same] != '\0')
            same++;
        if (at[same] == '*' || (same == length && (at[same] == ' ' || at[same] == '\0')))
            return true;
    }
    return false;
}

uint64_t cri_hash_text(const char *text, size_t length)
{
    uint64_t hash = UINT64_C(0xCBF29CE484222325);

    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (unsigned char)text[i]) * UINT64_C(0x100000001B3);
    return hash;
}
