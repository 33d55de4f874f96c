/* Diagrams as text. */
#include "diagram.h"

#include "../base/error.h"
#include "../board/position.h"
#include "letters.h"

static uint32_t character_on(const cr_position *position, cr_square square, uint32_t flags)
{
    const cr_piece piece = cri_piece_at(position, square);
    const cr_color color = cri_has(position->side[CR_BLACK], square);

    if (flags & CR_DIAGRAM_FIGURINES)
        return piece ? cri_figurine(piece, color) : u'·';
    return piece ? (uint32_t)cri_fen_letter(piece, color) : '.';
}

static void write_diagram_row(cri_text *text, const cr_position *position, int row, uint32_t flags)
{
    if (!(flags & CR_DIAGRAM_NO_COORDINATES)) {
        cri_text_add_char(text, cr_square_name(cri_square_shown(0, row, flags))[1]);
        cri_text_add(text, "  ");
    }
    for (int column = 0; column < 8; column++) {
        cri_text_add_character(text,
                               character_on(position, cri_square_shown(column, row, flags), flags));
        cri_text_add_char(text, column < 7 ? ' ' : '\n');
    }
}

cr_status cr_position_diagram(const cr_position *position, uint32_t flags, char *buffer,
                              size_t capacity, size_t *length, cr_error *error)
{
    cri_text text = cri_text_begin(buffer, capacity);

    if (!position)
        return cri_fail_argument(error, "position");
    if (flags & ~(uint32_t)CRI_DIAGRAM_FLAGS)
        return cri_fail_argument(error, "flags");
    for (int row = 0; row < 8; row++)
        write_diagram_row(&text, position, row, flags);
    if (!(flags & CR_DIAGRAM_NO_COORDINATES))
        cri_text_add(&text,
                     flags & CR_DIAGRAM_FLIPPED ? "   h g f e d c b a\n" : "   a b c d e f g h\n");
    return cri_text_end(&text, length, error);
}
