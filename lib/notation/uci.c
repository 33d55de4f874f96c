/* UCI text, which needs no position. */
#include "../base/error.h"
#include "letters.h"
#include "move_text.h"
#include "scan.h"

static const char uci_null_move[] = "0000";

void cri_uci_write(cri_text *text, cr_move move)
{
    if (move == CR_NO_MOVE) {
        cri_text_add(text, uci_null_move);
        return;
    }
    cri_square_write(text, cri_from(move));
    cri_square_write(text, cri_to(move));
    if (cri_promotion(move))
        cri_text_add_char(text, cri_fen_letter(cri_promotion(move), CR_BLACK));
}

cr_status cr_move_uci(cr_move move, char *buffer, size_t capacity, size_t *length, cr_error *error)
{
    cri_text text = cri_text_begin(buffer, capacity);

    if (cri_promotion(move) > CR_KING)
        return cri_fail_argument(error, "move");
    cri_uci_write(&text, move);
    return cri_text_end(&text, length, error);
}

/* CR_NO_MOVE if the text is not two squares and perhaps a piece. */
static cr_move move_of_uci(const char *text, size_t length)
{
    if (length != 4 && length != 5)
        return CR_NO_MOVE;

    const uint32_t squares = cri_load_four(text);
    const cr_piece promotion = length == 5 ? cri_piece_of_fen_letter((unsigned char)text[4]) : 0;
    if (length == 5 && (!promotion || text[4] != cri_fen_letter(promotion, CR_BLACK)))
        return CR_NO_MOVE;
    return cr_move_make((cr_square)cri_scan_square(squares),
                        (cr_square)cri_scan_square(squares >> 16), promotion);
}

cr_status cr_move_parse_uci(const char *text, size_t length, cr_move *move, cr_error *error)
{
    if (!text && length > 0)
        return cri_fail_argument(error, "text");
    if (!move)
        return cri_fail_argument(error, "move");

    const cr_move read = move_of_uci(text, length);
    if (read == CR_NO_MOVE && (length != 4 || memcmp(text, uci_null_move, length) != 0))
        return CRI_FAIL(error, MSG_MOVE_NOT_UCI, cri_quote(text, length));
    *move = read;
    return CR_OK;
}
