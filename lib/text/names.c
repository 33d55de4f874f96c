#include "names.h"

#include <string.h>

#include "fields.h"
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

/* Names that may be one person's */

enum { MAX_NAME_WORDS = 8, MAX_WORD_LETTERS = 32 };

typedef enum { SCRIPT_LATIN, SCRIPT_CYRILLIC, SCRIPT_OTHER } name_script;

/* A word in Latin letters, and its consonants as they sound. Both are cut if need be. */
typedef struct {
    char letters[MAX_WORD_LETTERS + 1];
    char sounds[MAX_WORD_LETTERS + 2];
} name_word;

typedef struct {
    name_word words[MAX_NAME_WORDS];
    size_t count;
    name_script script;
} spelled_name;

static void add_in_latin(cri_text *letters, uint32_t character, name_script *script)
{
    static const char russian[][3] = { "a",  "b",  "v",  "g",  "d", "e", "zh", "z", "i",  "i", "k",
                                       "l",  "m",  "n",  "o",  "p", "r", "s",  "t", "u",  "f", "h",
                                       "ts", "ch", "sh", "sh", "",  "y", "",   "e", "yu", "ya" };

    if (character >= U'а' && character <= U'я') {
        cri_text_add(letters, russian[character - U'а']);
        *script = SCRIPT_CYRILLIC;
    } else if (character < 0x80) {
        cri_text_add_char(letters, (char)character);
    } else if (character >= 0x370 && (character < 0x400 || character > 0x52F) &&
               (character < 0x1E00 || character > 0x2BFF)) {
        *script = SCRIPT_OTHER;
    }
}

/* One letter for all that spellings confuse, and none for vowels: "Tchistyakoff" is "sstkf". */
static const char *sound_of(const char *letter)
{
    switch (*letter) {
    case 'c':
        return letter[1] != '\0' && strchr("eihz", letter[1]) ? "s" : "k";
    case 'k':
        return letter[1] == 'h' ? "" : "k";
    case 'p':
        return letter[1] == 'h' ? "f" : "p";
    case 't':
        return letter[1] != '\0' && strchr("csz", letter[1]) ? "" : "t";
    case 'q':
        return "k";
    case 'v':
    case 'w':
        return "f";
    case 'x':
        return "ks";
    case 'z':
        return "s";
    default:
        return strchr("aehijouy", *letter) ? "" : NULL;
    }
}

static void find_sounds(name_word *word)
{
    size_t count = 0;

    /* That a word begins with a vowel tells "Anna" from "Nina". */
    if (strchr("aehijouy", word->letters[0]))
        word->sounds[count++] = 'a';
    for (const char *letter = word->letters; *letter; letter++) {
        const char itself[] = { *letter, '\0' };
        const char *sound = sound_of(letter);

        for (sound = sound ? sound : itself; *sound && count <= MAX_WORD_LETTERS; sound++)
            if (count == 0 || word->sounds[count - 1] != *sound)
                word->sounds[count++] = *sound;
    }
}

static void spell_name(spelled_name *name, const char *key)
{
    while (*key && name->count < MAX_NAME_WORDS) {
        const size_t length = strcspn(key, " ");
        name_word *word = &name->words[name->count];
        cri_text letters = cri_text_begin(word->letters, MAX_WORD_LETTERS);

        for (size_t at = 0; at < length;) {
            uint32_t character = 0;

            at += cri_next_character(key + at, length - at, &character);
            add_in_latin(&letters, character, &name->script);
        }
        if (letters.length > 0) {
            find_sounds(word);
            name->count++;
        }
        key += length + (key[length] == ' ');
    }
}

/* Whether two words of at least `shortest` letters differ by one letter, or by two that swapped. */
static bool differ_by_a_slip(const char *a, const char *b, size_t shortest)
{
    size_t a_end = strlen(a);
    size_t b_end = strlen(b);
    size_t start = 0;

    if (a_end < shortest || b_end < shortest)
        return false;
    while (start < a_end && a[start] == b[start])
        start++;
    while (a_end > start && b_end > start && a[a_end - 1] == b[b_end - 1]) {
        a_end--;
        b_end--;
    }
    if (a_end == start + 2 && b_end == start + 2)
        return a[start] == b[start + 1] && a[start + 1] == b[start];
    return a_end <= start + 1 && b_end <= start + 1;
}

static bool are_words_alike(const name_word *a, const name_word *b)
{
    const size_t a_length = strlen(a->letters);
    const size_t b_length = strlen(b->letters);
    const size_t shorter = a_length < b_length ? a_length : b_length;

    if (strpbrk(a->letters, "0123456789") || strpbrk(b->letters, "0123456789"))
        return strcmp(a->letters, b->letters) == 0;
    /* An initial, or a short form. */
    if (memcmp(a->letters, b->letters, shorter) == 0)
        return true;
    return (shorter > 2 && strcmp(a->sounds, b->sounds) == 0) ||
           differ_by_a_slip(a->letters, b->letters, 5) || differ_by_a_slip(a->sounds, b->sounds, 5);
}

/* Pairs each word with one of the other name, and counts the pairs of whole words apart. */
static size_t pair_words(const spelled_name *a, const spelled_name *b, size_t *whole_words)
{
    bool is_taken[MAX_NAME_WORDS] = { false };
    bool is_paired[MAX_NAME_WORDS] = { false };
    size_t pairs = 0;

    /* Whole words choose first, or the "S" of "S. Sample" would take "Sample". */
    for (int takes_initials = 0; takes_initials <= 1; takes_initials++) {
        for (size_t i = 0; i < a->count * b->count; i++) {
            const size_t ours = i / b->count;
            const size_t theirs = i % b->count;
            const bool is_whole = a->words[ours].letters[1] && b->words[theirs].letters[1];

            if (is_paired[ours] || is_taken[theirs] || !(is_whole || takes_initials) ||
                !are_words_alike(&a->words[ours], &b->words[theirs]))
                continue;
            is_paired[ours] = true;
            is_taken[theirs] = true;
            pairs++;
            *whole_words += is_whole;
        }
    }
    return pairs;
}

bool cri_are_names_alike(const char *key, const char *other_key)
{
    spelled_name a = { 0 };
    spelled_name b = { 0 };
    size_t whole_words = 0;

    spell_name(&a, key);
    spell_name(&b, other_key);
    if (a.count == 0 || b.count == 0 || a.script == SCRIPT_OTHER || b.script == SCRIPT_OTHER)
        return true;

    const size_t pairs = pair_words(&a, &b, &whole_words);
    const size_t fewer = a.count < b.count ? a.count : b.count;

    /* Transliteration is too free to ask for more than one word. */
    if (a.script != b.script && whole_words > 0)
        return true;
    if (a.count == b.count)
        return pairs == fewer;
    return whole_words >= 2 || (pairs == fewer && whole_words > 0);
}

bool cri_is_unknown_name(const char *name, size_t length)
{
    return cri_field_is(name, length,
                        "nn unknown unknownplayer anonymous anon noname нн неизвестный "
                        "неизвестная неизвестен неизвестно аноним");
}
