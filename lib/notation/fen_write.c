/* Writing FEN, X-FEN, Shredder-FEN and EPD. */
#include "../base/error.h"
#include "fen.h"
#include "letters.h"

cr_square cri_outermost_rook(const cr_position *position, cr_color color, bool kingside)
{
    const cr_squares below_king = cri_bit(position->king[color]) - 1;
    const cr_squares rooks = cri_rooks(position) & position->side[color] & cri_own_rank(color, 0) &
                             (kingside ? ~below_king : below_king);

    if (!rooks)
        return CR_NO_SQUARE;
    return kingside ? cri_highest_bit(rooks) : cri_lowest_bit(rooks);
}

static void write_rank(cri_text *text, const cr_position *position, int rank)
{
    int next_file = 0;

    CRI_FOR_EACH_SQUARE (square, cri_occupied(position) & cri_rank(rank)) {
        const int empty = cri_file_of(square) - next_file;

        if (empty > 0)
            cri_text_add_char(text, (char)('0' + empty));
        cri_text_add_char(text, cri_fen_letter(cri_piece_at(position, square),
                                               cri_has(position->side[CR_BLACK], square)));
        next_file += empty + 1;
    }
    if (next_file < 8)
        cri_text_add_char(text, (char)('8' - next_file));
}

static void write_castling(cri_text *text, const cr_position *position, cr_color color,
                           bool shredder)
{
    for (cr_squares rooks = position->castling & position->side[color]; rooks;) {
        const cr_square rook = cri_highest_bit(rooks);
        const bool kingside = rook > position->king[color];

        if (shredder || rook != cri_outermost_rook(position, color, kingside))
            cri_text_add_char(text, (char)("Aa"[color] + cri_file_of(rook)));
        else
            cri_text_add_char(text, cri_fen_letter(kingside ? CR_KING : CR_QUEEN, color));
        rooks ^= cri_bit(rook);
    }
}

void cri_fen_write(cri_text *text, const cr_position *position, uint32_t flags)
{
    for (int rank = 7; rank >= 0; rank--) {
        write_rank(text, position, rank);
        cri_text_add_char(text, rank > 0 ? '/' : ' ');
    }
    cri_text_add(text, position->turn == CR_WHITE ? "w " : "b ");
    write_castling(text, position, CR_WHITE, flags & CR_FEN_SHREDDER);
    write_castling(text, position, CR_BLACK, flags & CR_FEN_SHREDDER);
    cri_text_add(text, position->castling ? " " : "- ");
    cri_text_add(text, position->en_passant ? cr_square_name(position->en_passant) : "-");
    if (flags & CR_FEN_EPD)
        return;
    cri_text_add_char(text, ' ');
    cri_text_add_number(text, position->halfmove_clock);
    cri_text_add_char(text, ' ');
    cri_text_add_number(text, position->move_number);
}

cr_status cr_position_fen(const cr_position *position, uint32_t flags, char *buffer,
                          size_t capacity, size_t *length, cr_error *error)
{
    cri_text text = cri_text_begin(buffer, capacity);

    if (!position)
        return cri_fail_argument(error, "position");
    if (flags & ~(uint32_t)(CR_FEN_SHREDDER | CR_FEN_EPD))
        return cri_fail_argument(error, "flags");
    cri_fen_write(&text, position, flags);
    return cri_text_end(&text, length, error);
}
