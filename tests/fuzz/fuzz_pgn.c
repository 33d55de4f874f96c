/*
 * Any bytes as a PGN file. They must read the same however they are cut into chunks or ranges,
 * every main line must replay, and what is written of a game must read back as that game.
 */
#include "../pgn/transcript.h"
#include "fuzz.h"

static void check_main_line(const cr_pgn_record *record)
{
    const size_t plies = (size_t)summary_of(record).plies;
    cr_move *moves = calloc(plies + 1, sizeof *moves);
    int64_t *times = calloc(plies + 1, sizeof *times);
    cr_position *played = NULL;
    cr_position *last = NULL;

    MUST(moves && cr_pgn_record_moves(record, moves, plies, NULL, NULL) == CR_OK);
    MUST(times && cr_pgn_record_times(record, CR_PGN_TIME_LEFT, times, plies, NULL, NULL) == CR_OK);
    MUST(cr_position_new(&played, NULL) == CR_OK && cr_position_new(&last, NULL) == CR_OK);
    MUST(cr_pgn_record_position(record, 0, played, NULL) == CR_OK);
    for (size_t i = 0; i < plies; i++)
        MUST(cr_position_play(played, moves[i], NULL) == CR_OK && times[i] >= -1);
    MUST(cr_pgn_record_position(record, CR_PGN_LAST_PLY, last, NULL) == CR_OK);
    MUST(cr_position_equal(played, last));
    cr_position_free(played);
    cr_position_free(last);
    free(moves);
    free(times);
}

/* What writing must keep, and the written text, which a second writing must not change. */
static void tell_essence(string *text, cr_pgn_record *record, cr_pgn_event event)
{
    MUST(event == CR_PGN_GAME && summary_of(record).fault == CR_OK);
    add_fen(text, record, 0);
    add_elements(text, record, false);
    add_number(text, "result ", summary_of(record).result);
    add_export(text, record, 0);
}

static void check_round_trip(cr_pgn_record *record)
{
    string written = { 0 };
    string before = { 0 };
    string after = { 0 };

    add_export(&written, record, 0);
    tell_essence(&before, record, CR_PGN_GAME);
    transcribe(&after, written.bytes, written.length, (cr_pgn_options){ 0 }, SIZE_MAX,
               tell_essence);
    MUST(same_string(&before, &after));
    free(written.bytes);
    free(before.bytes);
    free(after.bytes);
}

static void tell_and_check(string *text, cr_pgn_record *record, cr_pgn_event event)
{
    tell_all_with_lines(text, record, event);
    check_main_line(record);
    if (event == CR_PGN_GAME && summary_of(record).fault == CR_OK)
        check_round_trip(record);
}

static bool is_compressed(const uint8_t *data, size_t size)
{
    cr_pgn_reader *reader = NULL;

    MUST(cr_pgn_reader_new(NULL, &reader, NULL) == CR_OK);
    const cr_status status = cr_pgn_reader_feed(reader, data, size, NULL);
    cr_pgn_reader_free(reader);
    return status == CR_ERR_COMPRESSED;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *file = (const char *)data;
    const size_t choice = size > 0 ? data[size / 2] + size : 0;
    const int64_t cut = 1 + (int64_t)(choice * 37 % (size + 1));
    cr_pgn_options options = { .flags = CR_PGN_KEEP_TEXT,
                               .encoding = choice % 8 == 0 ? (cr_encoding)(choice / 8 % 6) : 0 };
    string whole = { 0 };
    string pieces = { 0 };

    if (is_compressed(data, size))
        return 0;
    transcribe(&whole, file, size, options, SIZE_MAX, tell_and_check);
    options.end = cut;
    transcribe(&pieces, file, size, options, 1 + choice % 7, tell_all_with_lines);
    options.start = cut;
    options.end = 0;
    transcribe(&pieces, file, size, options, 1 + choice % 61, tell_all_with_lines);
    MUST(same_string(&whole, &pieces));
    free(whole.bytes);
    free(pieces.bytes);
    return 0;
}
