/* Diagrams as SVG. Names start with "cr-", since a page may hold the image inline. */
#include "../base/error.h"
#include "../board/position.h"
#include "diagram.h"
#include "fen.h"

enum { SVG_SQUARE = 100, SVG_BOARD = 8 * SVG_SQUARE, SVG_FRAME = 40 };

/* The path data of a piece on a square of side 100. */
typedef struct {
    const char *name;
    const char *ornament; /* behind the body, such as the king's cross */
    const char *body;
    const char *lines; /* on the body, in the opposite colour */
} piece_shape;

/* The plinth that every piece but the pawn stands on, from its top right to its top left. */
#define PLINTH "H72Q78 77 78 83V87H22V83Q22 77 28 77"

static const piece_shape *shape_of_piece(cr_piece piece)
{
    static const piece_shape shapes[] = {
        { "pawn", "",
          "M43 41A12.5 12.5 0 1 1 57 41Q64 43 64 50H57Q57 66 69 75Q73 78 73 83V87H27V83Q27 78 31 75"
          "Q43 66 43 50H36Q36 43 43 41Z",
          "" },
        { "knight", "",
          "M32 77Q33 66 42 59Q49 53 49 46Q43 51 35 52Q32 53 28 58Q25 61 20 57Q14 53 17 48"
          "Q25 37 28 29Q30 25 35 22L35 11L44 19L49 11L53 20Q78 25 73 77" PLINTH "Z",
          "M33 77H71M56 28Q68 36 66 68M37 31L35 35M23 50L22.5 51" },
        { "bishop", "M45 15A5 5 0 1 1 55 15A5 5 0 1 1 45 15Z",
          "M50 20Q68 33 68 46Q68 55 60 60H63Q67 64 63 68H58Q59 74 65 77" PLINTH
          "H35Q41 74 42 68H37Q33 64 37 60H40Q32 55 32 46Q32 33 50 20Z",
          "M38 77H62M43 60H57M44 68H56M57 35L48 46" },
        { "rook", "",
          "M27 17H37V25H45V17H55V25H63V17H73V34L65 41L67 69L71 77" PLINTH "H29L33 69L35 41L27 34Z",
          "M32 77H68M36 69H64M38 41H62M31 34H69" },
        { "queen",
          "M9 29A4.5 4.5 0 1 1 18 29A4.5 4.5 0 1 1 9 29Z"
          "M26 20A4.5 4.5 0 1 1 35 20A4.5 4.5 0 1 1 26 20Z"
          "M45.5 15A4.5 4.5 0 1 1 54.5 15A4.5 4.5 0 1 1 45.5 15Z"
          "M65 20A4.5 4.5 0 1 1 74 20A4.5 4.5 0 1 1 65 20Z"
          "M82 29A4.5 4.5 0 1 1 91 29A4.5 4.5 0 1 1 82 29Z",
          "M15 34L31 52L31 25L43 49L50 20L57 49L69 25L69 52L85 34L71 68L70 77" PLINTH "H30L29 68Z",
          "M33 77H67M32 68Q50 63 68 68" },
        { "king", "M47 8H53V14H59V20H53V32H47V20H41V14H47Z",
          "M50 29Q58 29 59 39Q68 31 78 36Q88 43 82 54Q78 61 71 68L70 77" PLINTH
          "H30L29 68Q22 61 18 54Q12 43 22 36Q32 31 41 39Q42 29 50 29Z",
          "M33 77H67M32 68Q50 63 68 68M42 42Q48 50 50 60Q52 50 58 42" },
    };

    return &shapes[piece - CR_PAWN];
}

/* Pen strokes for "a" to "h" or "1" to "8", in a box 10 wide whose baseline is at 14. */
static const char *shape_of_coordinate(char coordinate)
{
    static const char *const files[] = {
        "M2 5Q9 2 9 8V14M9 8.5Q1 8 1 11.5Q2 16 9 12",
        "M1 0V14M1 9A4 5 0 0 1 9 9A4 5 0 0 1 1 9",
        "M8.5 5.5A4.5 5 0 1 0 8.5 12.5",
        "M9 0V14M1 9A4 5 0 0 1 9 9A4 5 0 0 1 1 9",
        "M1 9H9A4 5 0 1 0 8 12.5",
        "M8 0Q4 -1 4 4V14M1 5H8",
        "M9 4V13Q9 20 2 17M1 8.5A4 4.5 0 0 1 9 8.5A4 4.5 0 0 1 1 8.5",
        "M1 0V14M1 8Q3 4 6 4Q9 4 9 8V14",
    };
    static const char *const ranks[] = {
        "M2 3L6 0V14",
        "M1 3Q2 0 5 0Q11 1 8 6L1 14H9",
        "M1 1.5C9 -3 12 6 4 6.5C13 7 9 18 1 12.5",
        "M7 14V0L0 10H10",
        "M8.5 0H2L1.5 6C12 2 11 18 1 13",
        "M8 0Q1 0 1 9.5A4 4.5 0 0 0 9 9.5A4 4 0 0 0 1 9.5",
        "M1 0H9L4 14",
        "M5 6A3.5 3 0 0 1 5 0A3.5 3 0 0 1 5 6A4 4 0 0 0 5 14A4 4 0 0 0 5 6",
    };

    return coordinate >= 'a' ? files[coordinate - 'a'] : ranks[coordinate - '1'];
}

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
        const piece_shape *shape = shape_of_piece(piece);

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
    add_between(text, "d=\"", shape_of_coordinate(coordinate), "\"/>\n");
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
                "<use xlink:href=\"#cr-", shape_of_piece(piece)->name);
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
