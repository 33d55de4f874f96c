#include "letters.h"

#include "move_text.h"

/* Knight, bishop, rook, queen, king. */
static const struct {
    char name[9];
    char pieces[5][5];
} alphabets[] = {
    [CR_LETTERS_ENGLISH] = { "en", { "N", "B", "R", "Q", "K" } },
    [CR_LETTERS_RUSSIAN] = { "ru", { "К", "С", "Л", "Ф", "Кр" } },
    [CR_LETTERS_GERMAN] = { "de", { "S", "L", "T", "D", "K" } },
    [CR_LETTERS_FRENCH] = { "fr", { "C", "F", "T", "D", "R" } },
    [CR_LETTERS_SPANISH] = { "es", { "C", "A", "T", "D", "R" } },
    [CR_LETTERS_DUTCH] = { "nl", { "P", "L", "T", "D", "K" } },
    [CR_LETTERS_FIGURINE] = { "figurine", { "♘", "♗", "♖", "♕", "♔" } },
};

const char *cr_letters_name(cr_letters letters)
{
    return cri_is_letters(letters) ? alphabets[letters].name : NULL;
}

const char *cri_piece_letter(cr_letters letters, cr_piece piece)
{
    return piece == CR_PAWN ? "" : alphabets[letters].pieces[piece - CR_KNIGHT];
}

cr_piece cri_piece_of_letter(cr_letters letters, uint32_t letter)
{
    const uint32_t lower = cri_lower_case(letter);

    /* These two leave the Latin letters free for their English meanings. */
    if (letters == CR_LETTERS_RUSSIAN || letters == CR_LETTERS_FIGURINE)
        letters = CR_LETTERS_ENGLISH;
    for (cr_piece piece = CR_KNIGHT; piece <= CR_KING; piece++)
        if (cri_lower_case((unsigned char)*cri_piece_letter(letters, piece)) == lower)
            return piece;
    return lower == 'p' ? CR_PAWN : CR_NO_PIECE;
}
