#include "symbols.h"

#include <string.h>

#include "letters.h"

typedef struct {
    uint16_t character;
    char sign;
    uint8_t piece;
} look_alike;

static const look_alike look_alikes[] = {
    /* The Russian pieces. */
    { u'К', 'K', CR_KNIGHT },
    { u'к', 'k', CR_KNIGHT },
    { u'С', 'C', CR_BISHOP },
    { u'с', 'c', CR_BISHOP },
    { u'Л', CRI_NO_SIGN, CR_ROOK },
    { u'л', CRI_NO_SIGN, CR_ROOK },
    { u'Ф', CRI_NO_SIGN, CR_QUEEN },
    { u'ф', CRI_NO_SIGN, CR_QUEEN },
    { u'П', CRI_NO_SIGN, CR_PAWN },
    { u'п', CRI_NO_SIGN, CR_PAWN },
    /* Cyrillic letters typed for Latin ones, or scanned for digits. */
    { u'А', 'A', 0 },
    { u'а', 'a', 0 },
    { u'В', 'B', 0 },
    { u'Ь', 'b', 0 },
    { u'ь', 'b', 0 },
    { u'Е', 'E', 0 },
    { u'е', 'e', 0 },
    { u'Н', 'H', 0 },
    { u'О', 'O', 0 },
    { u'о', 'o', 0 },
    { u'Р', 'P', 0 },
    { u'р', 'p', 0 },
    { u'Х', 'X', 0 },
    { u'х', 'x', 0 },
    { u'З', '3', 0 },
    { u'з', '3', 0 },
    { u'б', '6', 0 },
    /* What the figurines of ChessBase's fonts become when they are copied as text. */
    { u'¢', CRI_NO_SIGN, CR_KING },
    { u'£', CRI_NO_SIGN, CR_QUEEN },
    { u'¦', CRI_NO_SIGN, CR_ROOK },
    { u'¥', CRI_NO_SIGN, CR_BISHOP },
    { u'¤', CRI_NO_SIGN, CR_KNIGHT },
    /* Printers' signs. */
    { u'×', 'x', 0 },
    { u'✕', 'x', 0 },
    { u'→', '-', 0 },
    { u'…', '.', 0 },
    { u'†', '+', 0 },
    { u'‡', '#', 0 },
    { u'≠', '#', 0 },
    /* Annotations, which all mean as little to the move as "!" does. */
    { u'‼', '!', 0 },
    { u'⁇', '!', 0 },
    { u'⁈', '!', 0 },
    { u'⁉', '!', 0 },
    { u'±', '!', 0 },
    { u'∓', '!', 0 },
    { u'⩱', '!', 0 },
    { u'⩲', '!', 0 },
    { u'∞', '!', 0 },
    { u'□', '!', 0 },
};

static look_alike make_plain(uint32_t character)
{
    if (character > ' ' && character < CRI_NO_SIGN)
        return (look_alike){ .sign = (char)character };
    if (cri_is_dash(character))
        return (look_alike){ .sign = '-' };
    if (cri_is_figurine(character))
        return (look_alike){ .sign = CRI_NO_SIGN,
                             .piece = (uint8_t)cri_piece_of_figurine(character) };
    for (size_t i = 0; i < sizeof look_alikes / sizeof *look_alikes; i++)
        if (look_alikes[i].character == character)
            return look_alikes[i];
    return (look_alike){ .sign = CRI_NO_SIGN };
}

static cri_kinds meaning_as_piece(look_alike plain, cr_letters letters, bool cyrillic)
{
    const uint32_t letter = cri_lower_case((unsigned char)plain.sign);
    const cr_piece piece = plain.piece ? plain.piece : cri_piece_of_letter(letters, letter);

    /* Among Russian letters a Latin K is as often the knight's look-alike as the English king. */
    if (piece == CR_KING && letters == CR_LETTERS_RUSSIAN && letter == 'k')
        return cri_kind(CR_KING) | cri_kind(CR_KNIGHT);
    /* A Latin C is also the French knight, so it needs a sign that the move is Russian. */
    if (!piece && letter == 'c' && (letters == CR_LETTERS_RUSSIAN || cyrillic))
        return cri_kind(CR_BISHOP);
    return piece ? cri_kind(piece) : 0;
}

/* Blanks, and the selectors that ask for a figurine as text or as an emoji. */
static bool is_invisible(uint32_t character)
{
    return cri_is_blank(character) || character == 0xFE0E || character == 0xFE0F;
}

/* Steps over dots and blanks. */
static size_t skip_dots(const char *text, size_t length, size_t at)
{
    while (at < length) {
        uint32_t character = 0;
        const size_t size = cri_next_character(text + at, length - at, &character);

        if (!is_invisible(character) && character != '.' && character != u'…')
            break;
        at += size;
    }
    return at;
}

/* "12.", "12...", "12 " or "...". Castling and null moves start with 0, and no number does. */
static size_t skip_move_number(const char *text, size_t length)
{
    const size_t start = skip_dots(text, length, 0);
    const bool is_zero = start < length && text[start] == '0';
    const size_t end = is_zero ? start : start + cri_count_digits(text + start, length - start);
    const size_t move = skip_dots(text, length, end);
    return move > end && move < length ? move : start;
}

/* Takes a Russian word that may follow a move as the sign it stands for; 0 if none comes next. */
static size_t read_russian_word(const char *text, size_t length, look_alike *plain)
{
    static const struct {
        char word[20];
        char sign;
    } words[] = { { "шах", '+' }, { "мат", '#' }, { "на проходе", CRI_EN_PASSANT_SIGN } };

    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        const size_t size = strlen(words[i].word);

        if (size <= length && memcmp(text, words[i].word, size) == 0) {
            plain->sign = words[i].sign;
            return size;
        }
    }
    return 0;
}

/* Whether this sign is the second letter of the Russian king, in whichever alphabet. */
static bool completes_king(const cri_symbols *symbols, char sign)
{
    return (sign == 'p' || sign == 'P') && symbols->count > 0 &&
           cri_lower_case((unsigned char)symbols->signs[symbols->count - 1]) == 'k';
}

bool cri_symbols_read(const char *text, size_t length, cr_letters letters, cri_symbols *symbols)
{
    look_alike plain[CRI_MAX_SYMBOLS];
    size_t size = 0;

    symbols->count = 0;
    symbols->cyrillic = false;
    for (size_t at = skip_move_number(text, length); at < length; at += size) {
        uint32_t character = 0;

        size = cri_next_character(text + at, length - at, &character);
        if (is_invisible(character))
            continue;
        if (symbols->count == CRI_MAX_SYMBOLS)
            return false;

        look_alike next = make_plain(character);
        if (cri_is_cyrillic(character)) {
            const size_t word = read_russian_word(text + at, length - at, &next);
            size = word > 0 ? word : size;
            symbols->cyrillic = true;
        }
        if (completes_king(symbols, next.sign)) {
            next = (look_alike){ .sign = CRI_NO_SIGN, .piece = CR_KING };
            symbols->count--;
        } else {
            symbols->offsets[symbols->count] = at;
        }
        symbols->signs[symbols->count] = next.sign;
        plain[symbols->count++] = next;
    }
    for (size_t i = 0; i < symbols->count; i++)
        symbols->pieces[i] = meaning_as_piece(plain[i], letters, symbols->cyrillic);
    symbols->signs[symbols->count] = '\0';
    symbols->pieces[symbols->count] = 0;
    symbols->offsets[symbols->count] = length;
    return true;
}
