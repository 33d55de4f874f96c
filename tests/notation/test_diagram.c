#include "positions.h"

#define SPARSE "k7/1p6/8/8/8/8/6Q1/5N1K w - - 0 1"
#define FOOLS_MATE "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3"

static const struct {
    uint32_t flags;
    const char *want;
} texts[] = {
    { 0, "8  k . . . . . . .\n"
         "7  . p . . . . . .\n"
         "6  . . . . . . . .\n"
         "5  . . . . . . . .\n"
         "4  . . . . . . . .\n"
         "3  . . . . . . . .\n"
         "2  . . . . . . Q .\n"
         "1  . . . . . N . K\n"
         "   a b c d e f g h\n" },
    { CR_DIAGRAM_FLIPPED, "1  K . N . . . . .\n"
                          "2  . Q . . . . . .\n"
                          "3  . . . . . . . .\n"
                          "4  . . . . . . . .\n"
                          "5  . . . . . . . .\n"
                          "6  . . . . . . . .\n"
                          "7  . . . . . . p .\n"
                          "8  . . . . . . . k\n"
                          "   h g f e d c b a\n" },
    { CR_DIAGRAM_FIGURINES | CR_DIAGRAM_NO_COORDINATES, "♚ · · · · · · ·\n"
                                                        "· ♟ · · · · · ·\n"
                                                        "· · · · · · · ·\n"
                                                        "· · · · · · · ·\n"
                                                        "· · · · · · · ·\n"
                                                        "· · · · · · · ·\n"
                                                        "· · · · · · ♕ ·\n"
                                                        "· · · · · ♘ · ♔\n" },
};

START_TEST(draws_text)
{
    cr_position *position = position_or_fail(SPARSE, 0);
    char text[512];

    ASSERT_OK(cr_position_diagram(position, texts[_i].flags, text, sizeof text, NULL, NULL));
    ck_assert_str_eq(text, texts[_i].want);
    cr_position_free(position);
}
END_TEST

static const struct {
    const char *name, *fen, *last_move;
    uint32_t flags;
    int times;
    const char *markup;
} images[] = {
    { "every man", START_FEN, "a1a1", 0, 32, "<use " },
    { "no text that needs a font", START_FEN, "a1a1", 0, 0, "<text" },
    { "described by its FEN", START_FEN, "a1a1", 0, 1, "<title>" START_FEN "</title>" },
    { "a1 is dark", START_FEN, "a1a1", 0, 1, "M0 700h100v100h-100z" },
    { "a8 is light", START_FEN, "a1a1", 0, 0, "M0 0h100v100h-100z" },
    { "Black's men are black", SPARSE, "a1a1", 0, 1, "\"#d9d2c5\">\n<use xlink:href=\"#cr-pawn\"" },
    { "White below", SPARSE, "a1a1", 0, 1, "#cr-knight\" x=\"500\" y=\"700\"" },
    { "Black below", SPARSE, "a1a1", CR_DIAGRAM_FLIPPED, 1, "#cr-knight\" x=\"200\" y=\"0\"" },
    { "coordinates", SPARSE, "a1a1", 0, 16, "<path transform" },
    { "no coordinates", SPARSE, "a1a1", CR_DIAGRAM_NO_COORDINATES, 0, "<path transform" },
    { "no frame", SPARSE, "a1a1", CR_DIAGRAM_NO_COORDINATES, 1, "viewBox=\"0 0 800 800\"" },
    { "no last move", FOOLS_MATE, "a1a1", 0, 0, "cr-last-move" },
    { "square left", FOOLS_MATE, "d8h4", 0, 1, "cr-last-move\" x=\"300\" y=\"0\"" },
    { "square reached", FOOLS_MATE, "d8h4", 0, 1, "cr-last-move\" x=\"700\" y=\"400\"" },
    { "no check", START_FEN, "a1a1", 0, 0, "cr-check" },
    { "check", FOOLS_MATE, "d8h4", CR_DIAGRAM_FLIPPED, 1, "cr-check\" x=\"300\" y=\"0\"" },
    { "both kings in check", "R3k3/8/8/8/8/8/8/r3K3 w - - 0 1", "a1a1", 0, 2, "cr-check" },
};

START_TEST(draws_svg)
{
    static char svg[CR_MAX_SVG_SIZE];
    cr_position *position = position_or_fail(images[_i].fen, CR_POSITION_IRREGULAR);
    int times = 0;

    ASSERT_OK(cr_position_svg(position, move_named(images[_i].last_move), images[_i].flags, svg,
                              sizeof svg, NULL, NULL));
    for (const char *at = strstr(svg, images[_i].markup); at;
         at = strstr(at + 1, images[_i].markup))
        times++;
    ck_assert_msg(times == images[_i].times, "%s: %d times", images[_i].name, times);
    cr_position_free(position);
}
END_TEST

START_TEST(arguments_are_checked)
{
    cr_position *position = position_or_fail(START_FEN, 0);
    char text[16];
    size_t length = 0;

    ASSERT_STATUS(cr_position_diagram(NULL, 0, NULL, 0, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_position_diagram(position, 8, NULL, 0, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_position_diagram(position, 0, text, sizeof text, &length, NULL),
                  CR_ERR_BUFFER_TOO_SMALL);
    ck_assert_uint_eq(length, strlen(texts[0].want));
    ASSERT_STATUS(cr_position_svg(NULL, 0, 0, NULL, 0, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_position_svg(position, UINT16_MAX, 0, NULL, 0, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_position_svg(position, 0, 8, NULL, 0, NULL, NULL), CR_ERR_ARGUMENT);
    ASSERT_STATUS(cr_position_svg(position, 0, 0, text, sizeof text, NULL, NULL),
                  CR_ERR_BUFFER_TOO_SMALL);
    cr_position_free(position);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("diagrams", &suite);

    tcase_add_loop_test(tests, draws_text, 0, COUNT(texts));
    tcase_add_loop_test(tests, draws_svg, 0, COUNT(images));
    tcase_add_test(tests, arguments_are_checked);
    return suite;
}
