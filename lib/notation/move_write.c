/* Writing moves and lines of play in the algebraic notations (Appendix C, and PGN's SAN). */
#include "../base/error.h"
#include "../board/moves.h"
#include "../board/play.h"
#include "letters.h"
#include "move_text.h"

const char *cr_notation_name(cr_notation notation)
{
    static const char names[][5] = { "san", "uci", "fide", "long" };

    return notation >= CR_NOTATION_SAN && notation <= CR_NOTATION_LONG ? names[notation] : NULL;
}

/* The other pieces of the same kind that may legally go to the same square. */
static cr_squares rivals_of(const cr_position *position, cr_piece piece, cr_move move)
{
    const cr_color us = position->turn;
    const cr_square to = cri_to(move);
    const cr_squares others = cri_pieces(position, piece) & position->side[us] &
                              ~cri_bit(cri_from(move)) &
                              cri_piece_attacks(CRI_CPU_ANY, piece, us, to, cri_occupied(position));
    cr_squares rivals = 0;

    CRI_FOR_EACH_SQUARE (from, others)
        if (cri_keeps_king_safe(CRI_CPU_ANY, position, from, to))
            rivals |= cri_bit(from);
    return rivals;
}

/* The file if that tells the piece from its rivals, else the rank, else both (C.10). */
static void write_origin(cri_text *text, const cr_position *position, cr_piece piece, cr_move move)
{
    const cr_square from = cri_from(move);
    const char *name = cr_square_name(from);

    if (piece == CR_PAWN) {
        cri_text_add_bytes(text, name, cri_is_capture(position, move));
        return;
    }

    const cr_squares rivals = rivals_of(position, piece, move);
    const bool shares_file = rivals & cri_file(cri_file_of(from));
    const bool shares_rank = rivals & cri_rank(cri_rank_of(from));
    if (rivals && (!shares_file || shares_rank))
        cri_text_add_char(text, name[0]);
    if (shares_file)
        cri_text_add_char(text, name[1]);
}

static void write_ordinary_move(cri_text *text, const cr_position *position, cr_move move,
                                cr_notation notation, cr_letters letters)
{
    const cr_piece piece = cri_piece_at(position, cri_from(move));
    const bool colon = letters == CR_LETTERS_RUSSIAN && notation != CR_NOTATION_SAN;

    cri_text_add(text, cri_piece_letter(letters, piece));
    if (notation == CR_NOTATION_LONG)
        cri_square_write(text, cri_from(move));
    else
        write_origin(text, position, piece, move);
    if (cri_is_capture(position, move))
        cri_text_add_char(text, colon ? ':' : 'x');
    else if (notation == CR_NOTATION_LONG)
        cri_text_add_char(text, '-');
    cri_square_write(text, cri_to(move));
    if (cri_promotion(move)) {
        cri_text_add(text, notation == CR_NOTATION_SAN ? "=" : "");
        cri_text_add(text, cri_piece_letter(letters, cri_promotion(move)));
    }
}

static void write_check_sign(cri_text *text, const cr_position *position, cr_move move)
{
    cr_position after = *position;

    cri_play(&after, move);
    if (cri_checkers(CRI_CPU_ANY, &after))
        cri_text_add_char(text, cri_has_legal_move(&after) ? '+' : '#');
}

void cri_move_write(cri_text *text, const cr_position *position, cr_move move, cr_notation notation,
                    cr_letters letters)
{
    if (notation == CR_NOTATION_UCI) {
        cri_uci_write(text, move);
        return;
    }
    if (cri_is_castling(position, move))
        cri_text_add_bytes(text, notation == CR_NOTATION_SAN ? "O-O-O" : "0-0-0",
                           cri_to(move) > cri_from(move) ? 3 : 5);
    else
        write_ordinary_move(text, position, move, notation, letters);
    write_check_sign(text, position, move);
    if (notation == CR_NOTATION_FIDE && cri_is_en_passant(position, move))
        cri_text_add(text, " e.p.");
}

static void write_move_number(cri_text *text, const cr_position *position, bool first)
{
    if (position->turn == CR_BLACK && !first)
        return;
    cri_text_add_number(text, position->move_number);
    cri_text_add(text, position->turn == CR_WHITE ? ". " : "... ");
}

/* The name of the first argument that is wrong, or NULL. */
static const char *bad_style_argument(const cr_position *position, cr_notation notation,
                                      cr_letters letters)
{
    if (!position)
        return "position";
    if (!cr_notation_name(notation))
        return "notation";
    return cri_is_letters(letters) ? NULL : "letters";
}

cr_status cr_position_format_move(const cr_position *position, cr_move move, cr_notation notation,
                                  cr_letters letters, char *buffer, size_t capacity, size_t *length,
                                  cr_error *error)
{
    const char *bad = bad_style_argument(position, notation, letters);
    cri_text text = cri_text_begin(buffer, capacity);

    if (bad)
        return cri_fail_argument(error, bad);

    const cr_status status = cri_validate_move(position, move, error);
    if (status != CR_OK)
        return status;
    cri_move_write(&text, position, move, notation, letters);
    return cri_text_end(&text, length, error);
}

static cr_status validate_line(cr_position position, const cr_move *moves, size_t count,
                               cr_error *error)
{
    for (size_t i = 0; i < count; i++) {
        const cr_status status = cri_validate_move(&position, moves[i], error);

        if (status != CR_OK) {
            if (error)
                error->ply = (int64_t)i + 1;
            return status;
        }
        cri_play(&position, moves[i]);
    }
    return CR_OK;
}

cr_status cr_position_format_line(const cr_position *position, const cr_move *moves, size_t count,
                                  cr_notation notation, cr_letters letters, uint32_t flags,
                                  char *buffer, size_t capacity, size_t *length, cr_error *error)
{
    const char *bad = bad_style_argument(position, notation, letters);
    cri_text text = cri_text_begin(buffer, capacity);

    if (bad)
        return cri_fail_argument(error, bad);
    if (!moves && count > 0)
        return cri_fail_argument(error, "moves");
    if (flags & ~(uint32_t)CR_LINE_NUMBERED)
        return cri_fail_argument(error, "flags");

    cr_position current = *position;
    const cr_status status = validate_line(current, moves, count, error);
    if (status != CR_OK)
        return status;
    for (size_t i = 0; i < count; i++) {
        cri_text_add(&text, i > 0 ? " " : "");
        if (flags & CR_LINE_NUMBERED)
            write_move_number(&text, &current, i == 0);
        cri_move_write(&text, &current, moves[i], notation, letters);
        cri_play(&current, moves[i]);
    }
    return cri_text_end(&text, length, error);
}
