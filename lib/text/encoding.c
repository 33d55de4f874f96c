#include "encoding.h"

#include "../base/error.h"

/* Bytes 0x80 to 0xBF; the rest are the Russian alphabet in order. */
static const uint16_t windows_1251[64] = {
    0x0402, 0x0403, 0x201A, 0x0453, 0x201E, 0x2026, 0x2020, 0x2021, 0x20AC, 0x2030, 0x0409,
    0x2039, 0x040A, 0x040C, 0x040B, 0x040F, 0x0452, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0xFFFD, 0x2122, 0x0459, 0x203A, 0x045A, 0x045C, 0x045B, 0x045F, 0x00A0,
    0x040E, 0x045E, 0x0408, 0x00A4, 0x0490, 0x00A6, 0x00A7, 0x0401, 0x00A9, 0x0404, 0x00AB,
    0x00AC, 0x00AD, 0x00AE, 0x0407, 0x00B0, 0x00B1, 0x0406, 0x0456, 0x0491, 0x00B5, 0x00B6,
    0x00B7, 0x0451, 0x2116, 0x0454, 0x00BB, 0x0458, 0x0405, 0x0455, 0x0457,
};

/* Bytes 0x80 to 0x9F; the rest are Latin-1. */
static const uint16_t windows_1252[32] = {
    0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178,
};

static const char *const encoding_names[] = { "detect",   "utf-8",        "utf-16le",
                                              "utf-16be", "windows-1251", "windows-1252" };

const char *cr_encoding_name(cr_encoding encoding)
{
    return cri_is_encoding(encoding) ? encoding_names[encoding] : NULL;
}

static int lower_case(char byte)
{
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

static bool is_latin_letter(char byte)
{
    return lower_case(byte) >= 'a' && lower_case(byte) <= 'z';
}

/* Whether a text is a name, letter case and punctuation aside. */
static bool spells_name(const char *text, size_t length, const char *name)
{
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '-' || text[i] == '_' || text[i] == ' ')
            continue;
        name += *name == '-';
        if (*name == '\0' || lower_case(text[i]) != *name++)
            return false;
    }
    return *name == '\0';
}

cr_status cr_encoding_parse(const char *text, size_t length, cr_encoding *encoding, cr_error *error)
{
    static const struct {
        char name[10];
        cr_encoding encoding;
    } aliases[] = {
        { "auto", CR_ENCODING_DETECT },          { "ascii", CR_ENCODING_UTF8 },
        { "utf8sig", CR_ENCODING_UTF8 },         { "utf16", CR_ENCODING_UTF16LE },
        { "cp1251", CR_ENCODING_WINDOWS_1251 },  { "win1251", CR_ENCODING_WINDOWS_1251 },
        { "1251", CR_ENCODING_WINDOWS_1251 },    { "cp1252", CR_ENCODING_WINDOWS_1252 },
        { "win1252", CR_ENCODING_WINDOWS_1252 }, { "1252", CR_ENCODING_WINDOWS_1252 },
        { "latin1", CR_ENCODING_WINDOWS_1252 },  { "iso88591", CR_ENCODING_WINDOWS_1252 },
    };

    if (!text && length > 0)
        return cri_fail_argument(error, "text");
    if (!encoding)
        return cri_fail_argument(error, "encoding");
    for (cr_encoding named = 0; cri_is_encoding(named); named++) {
        if (spells_name(text, length, encoding_names[named])) {
            *encoding = named;
            return CR_OK;
        }
    }
    for (size_t i = 0; i < sizeof aliases / sizeof *aliases; i++) {
        if (spells_name(text, length, aliases[i].name)) {
            *encoding = aliases[i].encoding;
            return CR_OK;
        }
    }
    return CRI_FAIL(error, MSG_UNKNOWN_ENCODING, cri_quote(text, length));
}

cr_encoding cri_detect_utf16(const char *bytes, size_t length)
{
    size_t high_bytes[2] = { 0, 0 };

    if (length >= 2 && memcmp(bytes, "\xFF\xFE", 2) == 0)
        return CR_ENCODING_UTF16LE;
    if (length >= 2 && memcmp(bytes, "\xFE\xFF", 2) == 0)
        return CR_ENCODING_UTF16BE;

    const size_t units = (length < CRI_UTF16_SAMPLE ? length : CRI_UTF16_SAMPLE) / 2;
    if (units < 2)
        return CR_ENCODING_DETECT;

    /* The high byte of a Latin or Cyrillic character is a control code that text never has. */
    for (size_t i = 0; i < 2 * units; i++)
        high_bytes[i % 2] += (uint8_t)bytes[i] < '\t' && (uint8_t)bytes[i ^ 1] >= '\t';
    if (2 * high_bytes[1] > units)
        return CR_ENCODING_UTF16LE;
    return 2 * high_bytes[0] > units ? CR_ENCODING_UTF16BE : CR_ENCODING_DETECT;
}

/* A letter in Windows-1251, and all but a few of them in Windows-1252 too. */
static bool is_high_letter(char byte)
{
    return (uint8_t)byte >= 0xC0 || (uint8_t)byte == 0xA8 || (uint8_t)byte == 0xB8;
}

/*
 * Above zero for a word that looks Russian, below for one that looks Western: an accented letter
 * stands among plain ones, and a Cyrillic letter among its own kind or in a move such as "Кf3".
 */
static int64_t weigh_word(const char *word, size_t length, char next)
{
    size_t high = 0;
    size_t of_moves = 0;

    for (size_t i = 0; i < length; i++) {
        high += is_high_letter(word[i]);
        of_moves += strchr("\xCA\xF0\xD4\xCB\xD1\xE0\xF1\xE5\xF5", word[i]) != NULL;
    }
    if (high == of_moves && length <= 5 && next >= '1' && next <= '8')
        return (int64_t)high;
    if (length == 1)
        return 0;
    return high == length || (high >= 3 && high > 2 * (length - high)) ? (int64_t)high
                                                                       : -(int64_t)high;
}

static bool looks_russian(const char *bytes, size_t length)
{
    int64_t weight = 0;

    for (size_t at = 0; at < length; at++) {
        const size_t word = at;

        while (at < length && (is_latin_letter(bytes[at]) || is_high_letter(bytes[at])))
            at++;
        weight += weigh_word(bytes + word, at - word, *(at < length ? bytes + at : ""));
    }
    return weight > 0;
}

cr_encoding cri_detect_encoding(const char *bytes, size_t length)
{
    size_t characters = 0;
    size_t strays = 0;

    for (size_t at = 0; at < length;) {
        uint32_t character = 0;

        if (length - at >= CRI_BLOCK_BYTES && cri_bytes_between(bytes + at, 0, 0x7F) == 0xFFFF) {
            at += CRI_BLOCK_BYTES;
            continue;
        }
        if ((uint8_t)bytes[at] < 0x80) {
            at++;
            continue;
        }
        const size_t size = cri_utf8_decode(bytes + at, length - at, &character);
        characters += size > 0;
        strays += size == 0;
        at += size > 0 ? size : 1;
    }
    /* Other encodings seldom form UTF-8 by chance, so a few bad bytes do not rule it out. */
    if (strays <= characters)
        return CR_ENCODING_UTF8;
    return looks_russian(bytes, length) ? CR_ENCODING_WINDOWS_1251 : CR_ENCODING_WINDOWS_1252;
}

static uint32_t utf16_unit(cr_encoding encoding, const char *bytes)
{
    const int high = encoding == CR_ENCODING_UTF16LE;

    return (uint32_t)(uint8_t)bytes[high] << 8 | (uint8_t)bytes[1 - high];
}

size_t cri_utf16_whole(cr_encoding encoding, const char *bytes, size_t length)
{
    length -= length % 2;
    return length > 0 && utf16_unit(encoding, bytes + length - 2) >> 10 == 0xD800 >> 10 ? length - 2
                                                                                        : length;
}

static size_t decode_utf16(cr_encoding encoding, const char *bytes, size_t length,
                           uint32_t *character)
{
    *character = CRI_REPLACEMENT_CHARACTER;
    if (length < 2)
        return length;

    const uint32_t first = utf16_unit(encoding, bytes);
    const uint32_t second = length >= 4 ? utf16_unit(encoding, bytes + 2) : 0;
    if (first >> 10 == 0xD800 >> 10 && second >> 10 == 0xDC00 >> 10) {
        *character = 0x10000 + ((first & 0x3FF) << 10 | (second & 0x3FF));
        return 4;
    }
    if (first >> 11 != 0xD800 >> 11)
        *character = first;
    return 2;
}

size_t cri_decode(cr_encoding encoding, const char *bytes, size_t length, uint32_t *character)
{
    const uint8_t byte = (uint8_t)bytes[0];

    if (cri_is_utf16(encoding))
        return decode_utf16(encoding, bytes, length, character);
    if (byte >= 0x80 && (encoding == CR_ENCODING_UTF8 || encoding == CR_ENCODING_DETECT)) {
        const size_t size = cri_utf8_decode(bytes, length, character);

        if (size > 0)
            return size;
    }
    if (byte < 0x80)
        *character = byte;
    else if (encoding == CR_ENCODING_UTF8)
        *character = CRI_REPLACEMENT_CHARACTER;
    else if (encoding == CR_ENCODING_WINDOWS_1251)
        *character = byte < 0xC0 ? windows_1251[byte - 0x80] : 0x410U + byte - 0xC0;
    else
        *character = byte < 0xA0 ? windows_1252[byte - 0x80] : byte;
    return 1;
}

void cri_text_add_decoded(cri_text *text, cr_encoding encoding, const char *bytes, size_t length)
{
    for (size_t at = 0; at < length;) {
        uint32_t character = 0;

        at += cri_decode(encoding, bytes + at, length - at, &character);
        if (character < 0x80)
            cri_text_add_char(text, (char)character);
        else
            cri_text_add_character(text, character);
    }
}
