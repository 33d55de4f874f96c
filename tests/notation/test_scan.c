/* The fast paths against the general reader, which alone answers cr_position_move_candidates. */
#include "../../lib/notation/scan.h"
#include "random_games.h"

CRI_FAST_TARGET static size_t scan_fast(const cr_position *position, const char *text,
                                        cr_move *move)
{
    return cri_scan_san(CRI_CPU_FAST, position, text, move);
}

/* CR_NO_MOVE unless the text means exactly one move. */
static cr_move general_answer(const cr_position *position, const char *text, size_t length)
{
    cr_move move = CR_NO_MOVE;

    cr_position_move_candidates(position, text, length, CR_LETTERS_ENGLISH, &move, 1, NULL, NULL);
    return move;
}

/* Returns what the scan took from CRI_SCAN_BYTES bytes. */
static size_t assert_scan_agrees(const cr_position *position, const char *text)
{
    cr_move move = CR_NO_MOVE;
    cr_move fast_move = CR_NO_MOVE;
    const size_t size = cri_scan_san(CRI_CPU_ANY, position, text, &move);

    if (cri_cpu_is_fast() && (scan_fast(position, text, &fast_move) != size || fast_move != move))
        ck_abort_msg("the processors differ on %.8s in %s", text, fen_of(position));
    if (size > 0 && general_answer(position, text, size) != move)
        ck_abort_msg("%.*s in %s", (int)size, text, fen_of(position));
    return size;
}

static void assert_parse_agrees(const cr_position *position, const char *text, size_t length)
{
    cr_move move = CR_NO_MOVE;

    cr_position_parse_move(position, text, length, CR_LETTERS_ENGLISH, 0, &move, NULL);
    if (move != general_answer(position, text, length))
        ck_abort_msg("%.*s in %s", (int)length, text, fen_of(position));
}

static char random_byte(uint64_t *seed)
{
    static const char likely[] = "abcdefghi`0123456789NBRQKPOxX-+#=! ";
    const uint64_t number = next_random(seed);

    return (char)(number % 8 ? likely[number / 8 % (sizeof likely - 1)] : (char)(number >> 8));
}

static void try_damaged_moves(const cr_position *position, const cr_move *moves, size_t count,
                              uint64_t seed)
{
    for (size_t i = 0; i < count; i++) {
        const cr_notation notation = next_random(&seed) % 4 ? CR_NOTATION_SAN : CR_NOTATION_UCI;
        char text[CR_MAX_MOVE_TEXT_SIZE] = { 0 };
        size_t length = 0;

        cr_position_format_move(position, moves[i], notation, 0, text, sizeof text, &length, NULL);
        assert_parse_agrees(position, text, length);

        const size_t at = (size_t)(next_random(&seed) % (length + 1));
        if (at == length || next_random(&seed) % 2)
            memmove(text + at + 1, text + at, length++ - at);
        text[at] = random_byte(&seed);
        text[length] = random_byte(&seed);
        assert_scan_agrees(position, text);
        assert_parse_agrees(position, text, length);
    }
}

START_TEST(agrees_on_moves_with_one_byte_changed_or_added)
{
    play_random_game(_i, 120, try_damaged_moves);
}
END_TEST

static void try_every_shape(const cr_position *position, const cr_move *moves, size_t count,
                            uint64_t seed)
{
    (void)moves;
    (void)count;
    if (next_random(&seed) % 8)
        return;
    for (const char *piece = " NBRQK"; *piece; piece++) {
        for (const char *origin = " abcdefgh12345678x"; *origin; origin++) {
            for (int shape = 0; shape < 128; shape++) {
                const char *target = cr_square_name(shape / 2);
                const char parts[] = { *piece, *origin, " x"[shape % 2], target[0], target[1] };
                char text[CRI_SCAN_BYTES] = { 0 };

                for (size_t i = 0, length = 0; i < sizeof parts; i++)
                    if (parts[i] != ' ')
                        text[length++] = parts[i];
                assert_scan_agrees(position, text);
            }
        }
    }
}

START_TEST(agrees_on_every_text_in_the_shape_of_san)
{
    play_random_game(_i, 80, try_every_shape);
}
END_TEST

/* Whether a second piece of the same kind attacks the target, so that a pin or a square decides. */
static bool has_twin(const cr_position *position, cr_move move)
{
    const cr_piece piece = cri_piece_at(position, cri_from(move));

    return piece != CR_PAWN &&
           cri_several(cr_position_attackers(position, cri_to(move), position->turn) &
                       cri_pieces(position, piece));
}

static void scan_canonical_moves(const cr_position *position, const cr_move *moves, size_t count,
                                 uint64_t seed)
{
    (void)seed;
    for (size_t i = 0; i < count; i++) {
        const cr_move move = moves[i];
        char text[CR_MAX_MOVE_TEXT_SIZE] = { 0 };
        size_t length = 0;

        cr_position_format_move(position, move, CR_NOTATION_SAN, 0, text, sizeof text, &length,
                                NULL);
        if (assert_scan_agrees(position, text) != length && !position->irregular &&
            !cri_promotion(move) && !cri_is_en_passant(position, move) && !has_twin(position, move))
            ck_abort_msg("%s is declined in %s", text, fen_of(position));
    }
}

START_TEST(takes_all_the_common_moves)
{
    play_random_game(_i, 200, scan_canonical_moves);
}
END_TEST

START_TEST(takes_a_named_file_or_rank)
{
    cr_position *position = position_or_fail("7k/8/8/1R6/8/5N2/3p4/1R3N1K w - - 0 1", 0);

    ck_assert_uint_eq(assert_scan_agrees(position, "R5b3 Kg7"), 4);
    ck_assert_uint_eq(assert_scan_agrees(position, "N1xd2+ K"), 6);
    ck_assert_uint_eq(assert_scan_agrees(position, "Rbd1 Kg7"), 4);
    ck_assert_uint_eq(assert_scan_agrees(position, "Nfxd2 Kg"), 0);
    cr_position_free(position);
}
END_TEST

START_TEST(never_captures_an_exposed_king)
{
    cr_position *position = position_or_fail("R3k3/8/8/8/8/8/8/4K3 w", CR_POSITION_IRREGULAR);
    cr_move move = CR_NO_MOVE;

    ck_assert_uint_eq(assert_scan_agrees(position, "Rxe8 1-0"), 0);
    ASSERT_STATUS(cr_position_parse_move(position, "a8e8", 4, CR_LETTERS_ENGLISH, 0, &move, NULL),
                  CR_ERR_KING_CAPTURE);
    cr_position_free(position);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("fast paths", &suite);

    tcase_add_loop_test(tests, agrees_on_moves_with_one_byte_changed_or_added, 0, 24);
    tcase_add_loop_test(tests, agrees_on_every_text_in_the_shape_of_san, 0, 24);
    tcase_add_loop_test(tests, takes_all_the_common_moves, 0, 24);
    tcase_add_test(tests, takes_a_named_file_or_rank);
    tcase_add_test(tests, never_captures_an_exposed_king);
    return suite;
}
