/* Diagrams as SVG. Names start with "cr-", since a page may hold the image inline. */
#include "../base/error.h"
#include "../board/position.h"
#include "diagram.h"
#include "fen.h"
#include "shapes.h"

enum { SVG_SQUARE = 100, SVG_BOARD = 8 * SVG_SQUARE, SVG_FRAME = 40 };

/* Writes markup in which each "$" stands for the next of some numbers. */
static void add_markup(cri_text *text, const char *markup, const int *numbers)
{
    for (; *markup; markup++) {
        if (*markup == '$')
            cri_text_add_number(text, *numbers++);
        else
            cri_text_add_char(text, *markup);
    }
}

static void add_between(cri_text *text, const char *before, const char *content, const char *after)
{
    cri_text_add(text, before);
    cri_text_add(text, content);
    cri_text_add(text, after);
}

static void open_image(cri_text *text, const cr_position *position, int frame)
{
    const int side = SVG_BOARD + 2 * frame;

    add_markup(text,
               "<svg xmlns=\"http://www.w3.org/2000/svg\" "
               "xmlns:xlink=\"http://www.w3.org/1999/xlink\" role=\"img\" "
               "width=\"$\" height=\"$\" viewBox=\"$ $ $ $\" "
               "stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<title>",
               (const int[]){ side / 2, side / 2, -frame, -frame, side, side });
    cri_fen_write(text, position, 0);
    cri_text_add(text, "</title>\n");
}

static void define_shapes(cri_text *text)
{
    cri_text_add(text, "<defs>\n<radialGradient id=\"cr-glow\">"
                       "<stop offset=\".4\" stop-color=\"#e8281e\"/>"
                       "<stop offset=\"1\" stop-color=\"#e8281e\" stop-opacity=\".25\"/>"
                       "</radialGradient>\n");
    for (cr_piece piece = CR_PAWN; piece <= CR_KING; piece++) {
        const cri_piece_shape *shape = cri_shape_of_piece(piece);

        add_between(text, "<g id=\"cr-", shape->name, "\" stroke=\"#1b1a19\" stroke-width=\"3\">");
        if (*shape->ornament)
            add_between(text, "<path d=\"", shape->ornament, "\"/>");
        add_between(text, "<path d=\"", shape->body, "\"/>");
        if (*shape->lines)
            add_between(text, "<path fill=\"none\" stroke=\"currentColor\" d=\"", shape->lines,
                        "\"/>");
        cri_text_add(text, "</g>\n");
    }
    cri_text_add(text, "</defs>\n");
}

static void draw_coordinate(cri_text *text, char coordinate, int center_x, int center_y)
{
    add_markup(text, "<path transform=\"translate($ $) scale(1.3) translate(-5 -8)\" ",
               (const int[]){ center_x, center_y });
    add_between(text, "d=\"", cri_shape_of_coordinate(coordinate), "\"/>\n");
}

static void draw_frame(cri_text *text, uint32_t flags)
{
    const int side = SVG_BOARD + 2 * SVG_FRAME;

    add_markup(
        text,
        "<rect x=\"$\" y=\"$\" width=\"$\" height=\"$\" rx=\"10\" fill=\"#3d342c\"/>\n"
        "<g class=\"cr-coordinates\" fill=\"none\" stroke=\"#eadfc8\" stroke-width=\"1.7\">\n",
        (const int[]){ -SVG_FRAME, -SVG_FRAME, side, side });
    for (int line = 0; line < 8; line++) {
        const char *name = cr_square_name(cri_square_shown(line, line, flags));
        const int middle = SVG_SQUARE * line + SVG_SQUARE / 2;

        draw_coordinate(text, name[0], middle, SVG_BOARD + SVG_FRAME / 2);
        draw_coordinate(text, name[1], -SVG_FRAME / 2, middle);
    }
    cri_text_add(text, "</g>\n");
}

/* Either way up, the top left square is light. */
static void draw_squares(cri_text *text)
{
    add_markup(text,
               "<rect width=\"$\" height=\"$\" fill=\"#eedfc0\"/>\n"
               "<path fill=\"#b38b66\" shape-rendering=\"crispEdges\" d=\"",
               (const int[]){ SVG_BOARD, SVG_BOARD });
    for (int row = 0; row < 8; row++)
        for (int column = 1 - row % 2; column < 8; column += 2)
            add_markup(text, "M$ $h$v$h-$z",
                       (const int[]){ SVG_SQUARE * column, SVG_SQUARE * row, SVG_SQUARE, SVG_SQUARE,
                                      SVG_SQUARE });
    cri_text_add(text, "\"/>\n");
}

/* Writes an element once for each of some squares, with its place as the last attributes. */
static void draw_on(cri_text *text, cr_squares squares, uint32_t flags, const char *element,
                    const char *name)
{
    for (int row = 0; row < 8; row++) {
        for (int column = 0; column < 8; column++) {
            if (!cri_has(squares, cri_square_shown(column, row, flags)))
                continue;
            add_markup(text, element, (const int[]){ SVG_SQUARE, SVG_SQUARE });
            cri_text_add(text, name);
            add_markup(text, "\" x=\"$\" y=\"$\"/>\n",
                       (const int[]){ SVG_SQUARE * column, SVG_SQUARE * row });
        }
    }
}

static void draw_highlights(cri_text *text, const cr_position *position, cr_move last_move,
                            uint32_t flags)
{
    if (last_move != CR_NO_MOVE)
        draw_on(text, cri_bit(cri_from(last_move)) | cri_bit(cri_to(last_move)), flags,
                "<rect width=\"$\" height=\"$\" fill=\"#c9d437\" opacity=\".6\" class=\"cr-",
                "last-move");
    /* In an irregular position that may be both kings. */
    for (cr_color color = CR_WHITE; color <= CR_BLACK; color++)
        if (cri_checkers_of(CRI_CPU_ANY, position, color))
            draw_on(text, cri_bit(position->king[color]), flags,
                    "<rect width=\"$\" height=\"$\" fill=\"url(#cr-glow)\" class=\"cr-", "check");
}

static void draw_men(cri_text *text, const cr_position *position, cr_color color, uint32_t flags)
{
    cri_text_add(text, color == CR_WHITE
                           ? "<g class=\"cr-white\" fill=\"#fffdf7\" color=\"#1b1a19\">\n"
                           : "<g class=\"cr-black\" fill=\"#33302e\" color=\"#d9d2c5\">\n");
    for (cr_piece piece = CR_PAWN; piece <= CR_KING; piece++)
        draw_on(text, cri_pieces(position, piece) & position->side[color], flags,
                "<use xlink:href=\"#cr-", cri_shape_of_piece(piece)->name);
    cri_text_add(text, "</g>\n");
}

cr_status cr_position_svg(const cr_position *position, cr_move last_move, uint32_t flags,
                          char *buffer, size_t capacity, size_t *length, cr_error *error)
{
    const bool framed = !(flags & CR_DIAGRAM_NO_COORDINATES);
    cri_text text = cri_text_begin(buffer, capacity);

    if (!position)
        return cri_fail_argument(error, "position");
    if (cri_promotion(last_move) > CR_KING)
        return cri_fail_argument(error, "last_move");
    if (flags & ~(uint32_t)CRI_DIAGRAM_FLAGS)
        return cri_fail_argument(error, "flags");

    open_image(&text, position, framed ? SVG_FRAME : 0);
    define_shapes(&text);
    if (framed)
        draw_frame(&text, flags);
    draw_squares(&text);
    draw_highlights(&text, position, last_move, flags);
    draw_men(&text, position, CR_WHITE, flags);
    draw_men(&text, position, CR_BLACK, flags);
    cri_text_add(&text, "</svg>\n");
    return cri_text_end(&text, length, error);
}
