/* Saved games: the frozen format, old saves, and bytes that must be refused. */
#include <stdio.h>
#include <stdlib.h>

#include "script.h"
#include "seal.h"

/*
 * Each file in tests/data/saves was written from its script, the last by 1.1 and the others by 1.0,
 * and is never to be changed.
 * `then` goes on with the loaded game. Where a search took part, a later release may find another
 * line or proof, so the script is not expected to give the same bytes again.
 */
static const struct {
    script story;
    const char *then;
    bool searched;
} golden[] = {
    { { "new", NULL, NULL, NULL, "" }, "choices = 20; clock = none none", false },
    { { "blitz-mate", NULL, "3+2", "online",
        "@1 start; @2 f3; @4 e5; @7.5 g4; @8 Qh4 -> checkmate 0-1" },
      "@9 outcome = checkmate 0-1 5.1.1; move_clocks = 183 182 181.5 183.5",
      false },
    { { "over-the-board", NULL, "2 moves in 90 min, then 30 min + 30 s",
        "default_time_ms=900000 win_points=300",
        "mark_absent black; @1798000000 start; arrive black; make_move e2e4; offer_draw white; "
        "press white; decline_draw black; adjust e7;"
        "penalize illegal_move e7e4; e5; claim_draw white 3 g1f3; Nf3; Nc6; take_back 1; pause; "
        "add_time black -7; set_time white 100; resume;"
        "touch g8; release g8f6" },
      "@1798000000 clock = 100 5573; illegal = 0 1; allowed = g8f6; Nf6; forfeit black -> forfeit "
      "1-0; points = 300 0",
      false },
    { { "both-kings-in-check", "1r2r3/Rp3ppp/1k6/1B1n4/8/2P2P2/2K3PP/1R6 w - - 2 27", "3+2", NULL,
        "start; Rxb7+; play_unnoticed illegal_move d5e3" },
      "plies = 1 legal of 2; Kd3; correct -> illegal_move_stands",
      false },
    { { "chess960", "1r2k1r1/pP4pp/8/8/8/8/PP4PP/1R2K1R1 w GBgb - 0 1", "*5 v G/5;d3", "chess960",
        "start; @3 O-O-O; @9 O-O" },
      "@9 clock = 297 297; fen = 1r3rk1/pP4pp/8/8/8/8/PP4PP/2KR2R1 w - - 2 2",
      false },
    { { "quickplay", "4k2r/P7/8/8/8/8/8/4K3 w - - 0 1", "15", "quickplay=2",
        "start; touch_promotion a8q; @800 request_quickplay white; answer_quickplay 4; @900 "
        "check_flag" },
      "@900 clock = 0 1020; answer_quickplay 1 -> quickplay_draw 1/2-1/2",
      false },
    { { "timeout-with-line", "8/4k3/8/3K2n1/2R5/8/8/8 w - - 0 1", "5", NULL,
        "start; @300 check_flag -> timeout 0-1 mate:yes" },
      "outcome = timeout 0-1 6.9",
      true },
    { { "dead-at-the-start", "8/8/4k3/8/8/8/1K6/2B5 w - - 0 60", NULL, NULL, "" },
      "outcome = dead_position 1/2-1/2 5.2.2",
      true },
    { { "online", NULL, "3+2",
        "online lag_gain_ms=500 lag_max_ms=2000 first_move_ms=30000 absence_ms=60000",
        "start; berserk black; @5 play e2e4 1.2; leave black; @6 arrive black; @7 e5; leave "
        "black" },
      "@7 clock = 180.2 88; allowance = 1.3 2; @67 check_flag -> abandoned black 1-0",
      false },
};

static uint8_t *read_golden(int index, size_t *length)
{
    char name[64];

    snprintf(name, sizeof name, "saves/%s.sav", golden[index].story.name);
    return (uint8_t *)read_file(data_path(name), length);
}

static bool saves_as(const cr_game *game, const uint8_t *bytes, size_t length)
{
    size_t size = 0;
    uint8_t *saved = save_or_fail(game, &size);
    const bool same = size == length && memcmp(saved, bytes, length) == 0;

    free(saved);
    return same;
}

START_TEST(golden_saves_load_and_go_on)
{
    const script then = { .name = golden[_i].story.name, .steps = golden[_i].then };
    size_t length = 0;
    cr_game *played = play_script(&golden[_i].story);
    uint8_t *bytes = read_golden(_i, &length);
    cr_game *loaded = NULL;

    ASSERT_OK(cr_game_load(bytes, length, &loaded, NULL));
    ck_assert(saves_as(loaded, bytes, length));
    ck_assert(golden[_i].searched || saves_as(played, bytes, length));
    continue_script(loaded, &then);
    cr_game_free(played);
    cr_game_free(loaded);
    free(bytes);
}
END_TEST

static cr_status load_status(const uint8_t *bytes, size_t length)
{
    cr_game *game = NULL;
    const cr_status status = cr_game_load(bytes, length, &game, NULL);

    if ((status == CR_OK) != (game != NULL))
        ck_abort_msg("%s does not match the handle", cr_status_name(status));
    cr_game_free(game);
    return status;
}

START_TEST(every_cut_and_every_flipped_bit_is_refused)
{
    size_t length = 0;
    uint8_t *bytes = read_golden(_i, &length);

    ASSERT_STATUS(load_status(NULL, 0), CR_ERR_NOT_A_SAVE);
    for (size_t cut = 1; cut < length; cut++)
        ASSERT_STATUS(load_status(bytes, cut), CR_ERR_SAVE_TRUNCATED);
    ASSERT_STATUS(load_status(bytes, length + 1), CR_ERR_SAVE_DAMAGED);
    for (size_t bit = 0; bit < 8 * length; bit++) {
        bytes[bit / 8] ^= (uint8_t)(1U << bit % 8);

        const cr_status status = load_status(bytes, length);
        ck_assert(bit < 32   ? status == CR_ERR_NOT_A_SAVE
                  : bit < 96 ? status != CR_OK
                             : status == CR_ERR_SAVE_DAMAGED);
        bytes[bit / 8] ^= (uint8_t)(1U << bit % 8);
    }
    free(bytes);
}
END_TEST

/* Saves spelled out from the documentation: numbers in decimal, and "s" before a signed one. */
#define STANDARD "3 0 s1 2 s120000 20 s100 "
#define UNTIMED STANDARD "0 0 0 0 "
#define ONE_MINUTE STANDARD "2 1 0 60000 0 0 2 1 0 60000 0 0 "
#define INITIAL "0 0 "
/* White to move, with the kings on a1 and h1; then the same with a white rook on a2. */
#define BARE_KINGS "1 0 0 1 0 0 0 0 0 129 0 0 0 1 "
#define ROOK_UP "1 0 0 257 0 0 0 256 0 129 0 0 0 1 0 "
#define E4 "0 s0 1804 "
#define STARTED "4 s0 25 "

static const struct {
    const char *name;
    const char *body;
    cr_status status;
    const char *then;
} spelled[] = {
    { "one move", UNTIMED INITIAL "1 " E4 "22 0", CR_OK, "plies = 1 legal of 1; e5" },
    { "a start that was not known to be dead", UNTIMED BARE_KINGS "0 0 0", CR_OK,
      "outcome = none *" },
    { "a move that was not known to leave it dead",
      UNTIMED BARE_KINGS "0 2 0 s0 64 22 0 s0 391 22 0", CR_OK,
      "outcome = none *; plies = 2 legal of 2; Ka1 -> dead_position 1/2-1/2" },
    { "a dead position that this release cannot prove", UNTIMED INITIAL "1 " E4 "3 3 2 4 0", CR_OK,
      "outcome = dead_position 1/2-1/2 5.2.2" },
    { "a loss on time that a search would now draw",
      ONE_MINUTE ROOK_UP "2 " STARTED "9 s60000 12 2 0 0 0", CR_OK, "outcome = timeout 0-1 6.9" },
    { "a draw on time that this release cannot prove",
      ONE_MINUTE INITIAL "2 " STARTED "9 s60000 12 3 2 4 0", CR_OK,
      "outcome = timeout 1/2-1/2 6.9" },
    { "a mating line", UNTIMED INITIAL "1 14 s0 s0 11 2 1 0 4 1357 2356 1934 2043", CR_OK,
      "outcome = resignation 0-1 5.1.2" },

    { "a line that stops short", UNTIMED INITIAL "1 14 s0 s0 11 2 1 0 3 1357 2356 1934",
      CR_ERR_SAVE_DAMAGED, NULL },
    { "a line that mates the winner", UNTIMED INITIAL "1 14 s0 s1 11 1 1 0 4 1357 2356 1934 2043",
      CR_ERR_SAVE_DAMAGED, NULL },
    { "a line with no verdict", UNTIMED INITIAL "0 1 1804", CR_ERR_SAVE_DAMAGED, NULL },
    { "a proof of yes", UNTIMED INITIAL "1 14 s0 s0 11 2 0 1 0", CR_ERR_SAVE_DAMAGED, NULL },
    { "a result that the verdict does not give", UNTIMED INITIAL "1 14 s0 s0 11 3 0 0 0",
      CR_ERR_SAVE_DAMAGED, NULL },
    { "an illegal move", UNTIMED INITIAL "1 0 s0 2316 22 0", CR_ERR_SAVE_DAMAGED, NULL },
    { "a mate that is none", UNTIMED INITIAL "1 " E4 "1 1 0 0 0", CR_ERR_SAVE_DAMAGED, NULL },
    { "a start that is no mate", UNTIMED "0 1 1 0 0 0 0", CR_ERR_SAVE_DAMAGED, NULL },
    { "a move after the flag", ONE_MINUTE INITIAL "2 " STARTED "0 s60000 1804 12 2 0 0 0",
      CR_ERR_SAVE_DAMAGED, NULL },
    { "a look at the clock that found nothing", ONE_MINUTE INITIAL "1 9 s0 29 0",
      CR_ERR_SAVE_DAMAGED, NULL },
    { "a third player", UNTIMED INITIAL "1 10 s0 s2 32 0", CR_ERR_SAVE_DAMAGED, NULL },
    { "fewer events than it says", UNTIMED INITIAL "2 " E4 "22", CR_ERR_SAVE_DAMAGED, NULL },
    { "bytes left over", UNTIMED INITIAL "0 0 0", CR_ERR_SAVE_DAMAGED, NULL },
    { "a number spelled too long", UNTIMED INITIAL "x128 0 0", CR_ERR_SAVE_DAMAGED, NULL },
    { "a number past 64 bits",
      UNTIMED "1 0 0 x129 x128 x128 x128 x128 x128 x128 x128 x128 2 0 0 0 0 0 129 0 0 0 1 0 0 0",
      CR_ERR_SAVE_DAMAGED, NULL },
    { "a rule left automatic", "2 0 s1 2 s120000 0 0 0 0 " INITIAL "0 0", CR_ERR_SAVE_DAMAGED,
      NULL },
    { "rules out of order", "3 2 s120000 0 s1 20 s100 0 0 0 0 " INITIAL "0 0", CR_ERR_SAVE_DAMAGED,
      NULL },
    { "a rule out of range", "3 0 s4 2 s120000 20 s100 0 0 0 0 " INITIAL "0 0", CR_ERR_SAVE_DAMAGED,
      NULL },
    { "a period with no time", STANDARD "2 1 0 0 0 0 0 0 " INITIAL "0 0", CR_ERR_SAVE_DAMAGED,
      NULL },
    { "a start with one king", UNTIMED "1 0 0 1 0 0 0 0 0 1 0 0 0 1 0 0 0", CR_ERR_SAVE_DAMAGED,
      NULL },

    { "a later rule", "4 0 s1 2 s120000 20 s100 99 s1 0 0 0 0 " INITIAL "0 0", CR_ERR_SAVE_TOO_NEW,
      NULL },
    { "a later kind of event", UNTIMED INITIAL "1 99 s0 22 0", CR_ERR_SAVE_TOO_NEW, NULL },
    { "a later decision", UNTIMED INITIAL "1 " E4 "199 0", CR_ERR_SAVE_TOO_NEW, NULL },
};

/* "x" comes before a raw byte. */
static size_t spell(const char *body, uint8_t *bytes)
{
    static const uint8_t head[SAVE_HEAD] = { 'C', 'R', 'S', 'G', 1 };
    size_t length = SAVE_HEAD;

    memcpy(bytes, head, SAVE_HEAD);
    for (char *end = NULL; *body; body = end + strspn(end, " ")) {
        uint64_t number =
            strtoull(body + (*body == 's' || *body == 'x'), &end, 10) * (*body == 's' ? 2 : 1);

        for (; number >= 128 && *body != 'x'; number /= 128)
            bytes[length++] = (uint8_t)(number % 128 + 128);
        bytes[length++] = (uint8_t)number;
    }
    seal(bytes, length + 4);
    return length + 4;
}

START_TEST(spelled_saves_are_read_as_documented)
{
    const script then = { .name = spelled[_i].name, .steps = spelled[_i].then };
    uint8_t bytes[256];
    const size_t length = spell(spelled[_i].body, bytes);
    cr_error error = { 0 };
    cr_game *game = NULL;
    const cr_status status = cr_game_load(bytes, length, &game, &error);

    ck_assert_msg(status == spelled[_i].status, "%s: %s %s", then.name, cr_status_name(status),
                  error.message);
    if (status != CR_OK) {
        ck_assert_int_ge(error.offset, SAVE_HEAD);
        return;
    }
    ck_assert(saves_as(game, bytes, length));
    continue_script(game, &then);
    cr_game_free(game);
}
END_TEST

START_TEST(other_versions_are_named)
{
    uint8_t bytes[64];
    const size_t length = spell(UNTIMED INITIAL "0 0", bytes);
    cr_error error = { 0 };
    cr_game *game = NULL;

    bytes[4] = 2;
    seal(bytes, length);
    ASSERT_STATUS(cr_game_load(bytes, length, &game, &error), CR_ERR_SAVE_TOO_NEW);
    ck_assert_ptr_nonnull(strstr(error.message, "format 2"));
    bytes[4] = 0;
    seal(bytes, length);
    ASSERT_STATUS(load_status(bytes, length), CR_ERR_SAVE_DAMAGED);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("saved games", &suite);

    tcase_add_loop_test(tests, golden_saves_load_and_go_on, 0, COUNT(golden));
    tcase_add_loop_test(tests, every_cut_and_every_flipped_bit_is_refused, 0, COUNT(golden));
    tcase_add_loop_test(tests, spelled_saves_are_read_as_documented, 0, COUNT(spelled));
    tcase_add_test(tests, other_versions_are_named);
    return suite;
}
