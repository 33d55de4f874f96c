/* Reading a saved game: its events take the usual path, with the recorded rulings for searches. */
#include "../board/play.h"
#include "../board/setup.h"
#include "event.h"
#include "format.h"

/* After the first fault every number reads as 0, so a caller need only look at `status` last. */
typedef struct {
    const uint8_t *bytes;
    size_t at;
    size_t end;
    size_t record; /* where the record being read began */
    cr_status status;
    cr_error *error;
} save_reader;

static void refuse_record(save_reader *in, cri_message message)
{
    if (in->status != CR_OK)
        return;
    in->status = CRI_FAIL(in->error, message, cri_number((int64_t)in->record));
    if (in->error)
        in->error->offset = (int64_t)in->record;
}

static void expect(save_reader *in, bool condition)
{
    if (!condition)
        refuse_record(in, MSG_SAVE_MALFORMED);
}

/* Of the failures of a call, only a lack of memory is not the save's fault. */
static void expect_ok(save_reader *in, cr_status status)
{
    if (status == CR_ERR_NO_MEMORY)
        in->status = cri_fail(in->error, MSG_NO_MEMORY);
    expect(in, status == CR_OK);
}

/* Only the shortest spelling of a number is accepted. */
static uint64_t get_unsigned(save_reader *in, uint64_t most)
{
    uint64_t number = 0;

    for (int shift = 0; in->status == CR_OK && in->at < in->end && shift < 64; shift += 7) {
        const uint64_t byte = in->bytes[in->at++];

        number |= (byte & 0x7F) << shift;
        if (byte >= 0x80)
            continue;
        if ((byte > 0 || shift == 0) && (shift < 63 || byte == 1) && number <= most)
            return number;
        break;
    }
    expect(in, false);
    return 0;
}

static int32_t get_small(save_reader *in)
{
    return (int32_t)get_unsigned(in, INT32_MAX);
}

static int64_t get_signed(save_reader *in, uint64_t most)
{
    const uint64_t number = get_unsigned(in, 2 * most + 1);

    return number & 1 ? -(int64_t)(number / 2) - 1 : (int64_t)(number / 2);
}

/* A constant of a list that later releases may lengthen. */
static int32_t get_constant(save_reader *in, const char *(*name_of)(int32_t))
{
    const int32_t constant = get_small(in);

    if (constant == 0 || name_of(constant))
        return constant;
    refuse_record(in, MSG_SAVE_NEWER_FEATURE);
    return 0;
}

static void get_rules(save_reader *in, cr_rules *rules)
{
    cr_rule before = -1;

    cri_rules_preset(rules, CR_PRESET_FIDE);
    for (int32_t left = get_small(in); left > 0 && in->status == CR_OK; left--) {
        in->record = in->at;

        const cr_rule rule = get_constant(in, cr_rule_name);
        const int64_t value = get_signed(in, INT64_MAX);
        expect(in, rule > before && value != rules->values[rule]);
        expect_ok(in, cr_rules_set(rules, rule, value, NULL));
        before = rule;
    }
    expect(in, cri_rules_are_resolved(rules));
}

static void get_control(save_reader *in, cr_time_control *control)
{
    in->record = in->at;
    control->kind = get_constant(in, cr_time_kind_name);
    control->period_count = (int32_t)get_unsigned(in, CR_MAX_PERIODS);
    for (int32_t i = 0; i < control->period_count; i++) {
        cri_period *period = &control->periods[i];

        period->moves = get_small(in);
        period->time_ms = (int64_t)get_unsigned(in, INT64_MAX);
        period->bonus = get_constant(in, cr_bonus_name);
        period->bonus_ms = (int64_t)get_unsigned(in, INT64_MAX);
    }
    expect(in, cri_time_control_is_valid(control));
}

static void get_start(save_reader *in, cr_position *start)
{
    cr_setup setup = { .size = sizeof setup };
    cr_squares *const sets[] = { &setup.white, &setup.pawns,  &setup.knights, &setup.bishops,
                                 &setup.rooks, &setup.queens, &setup.kings,   &setup.castling };

    in->record = in->at;
    cri_position_start(start);
    if (get_unsigned(in, CRI_SAVE_SETUP) == CRI_SAVE_INITIAL_POSITION)
        return;
    setup.flags = (uint32_t)get_small(in);
    setup.turn = get_small(in);
    for (size_t i = 0; i < sizeof sets / sizeof *sets; i++)
        *sets[i] = get_unsigned(in, UINT64_MAX);

    const cr_square en_passant = get_small(in);
    setup.en_passant = en_passant ? en_passant : CR_NO_SQUARE;
    setup.halfmove_clock = get_small(in);
    setup.move_number = get_small(in);
    expect_ok(in, cr_position_set_setup(start, &setup, NULL));
}

static cr_ruling get_ruling(save_reader *in)
{
    cr_ruling ruling = { .decision = get_constant(in, cr_decision_name) };

    if (cri_decision_ending(ruling.decision) != CR_ENDING_NONE) {
        ruling.result = get_constant(in, cr_result_name);
        ruling.verdict = get_constant(in, cr_verdict_name);
        ruling.proof = get_constant(in, cr_proof_name);
        expect(in, ruling.proof == CR_NO_PROOF || ruling.verdict == CR_VERDICT_NO);
    }
    return ruling;
}

static void expect_ruling(save_reader *in, const cr_ruling *got, const cr_ruling *recorded)
{
    expect(in, got->decision == recorded->decision && got->result == recorded->result &&
                   got->verdict == recorded->verdict && got->proof == recorded->proof);
}

static const cri_event_type *get_event_type(save_reader *in, cri_event *event)
{
    const int32_t number = get_small(in);

    event->recorded_as_revised = number >= CRI_SAVE_REVISED;

    const cri_event_type *type =
        cri_event_type_of(event->recorded_as_revised ? number - CRI_SAVE_REVISED : number);
    if (!type)
        refuse_record(in, MSG_SAVE_NEWER_FEATURE);
    return type ? type : &cri_on_play;
}

static void replay_event(save_reader *in, cr_game *game)
{
    const int64_t before_ms = game->log.count > 0 ? cr_game_last_time(game) : 0;
    const size_t count = game->log.count;
    cr_ruling got = { .size = sizeof got };
    cri_event event = { 0 };

    in->record = in->at;

    const cri_event_type *type = get_event_type(in, &event);
    event.now_ms = before_ms + get_signed(in, 2 * CRI_MAX_INSTANT_MS);
    if (type->traits & CRI_NAMES_PLAYER)
        event.player = (cr_color)get_signed(in, CR_BLACK);
    if (type->traits & CRI_NAMES_MOVE)
        event.move = (cr_move)get_unsigned(in, UINT16_MAX);
    if (cri_event_saves_value(game, type))
        event.value = get_signed(in, INT64_MAX);

    const cr_ruling recorded = get_ruling(in);
    if (in->status != CR_OK)
        return;
    event.recorded = &recorded;
    expect_ok(in, cri_event_report(type, game, event, &got, NULL));
    expect(in, game->log.count == count + 1 &&
                   cri_game_entry(game, count)->revised == event.recorded_as_revised);
    expect_ruling(in, &got, &recorded);
}

/* A line is easy to check, so it is not taken on trust. */
static void get_mating_line(save_reader *in, cr_game *game)
{
    cr_position position = game->position;

    in->record = in->at;

    const uint64_t plies = get_unsigned(in, in->end - in->at);
    if (game->outcome.verdict != CR_VERDICT_YES) {
        expect(in, plies == 0);
        return;
    }
    for (uint64_t i = 0; i < plies && in->status == CR_OK; i++) {
        const cr_move move = (cr_move)get_unsigned(in, UINT16_MAX);

        expect_ok(in, cr_position_play(&position, move, NULL));
        if (in->status == CR_OK && !cri_array_append(&game->mating_line, &move, 1, sizeof move))
            expect_ok(in, CR_ERR_NO_MEMORY);
    }
    expect(in, position.turn == game->outcome.player && cr_position_is_checkmate(&position));
}

/* Makes the game as it began; NULL after a fault. */
static cr_game *get_beginning(save_reader *in)
{
    cr_time_control controls[2] = { 0 };
    cr_game *game = NULL;
    cr_position start;
    cr_rules rules;

    get_rules(in, &rules);
    get_control(in, &controls[CR_WHITE]);
    get_control(in, &controls[CR_BLACK]);
    get_start(in, &start);
    in->record = in->at;

    const cr_ruling recorded = get_ruling(in);
    if (in->status == CR_OK)
        expect_ok(in, cri_game_make(&start, &rules, controls, &recorded, &game, NULL));
    if (game)
        expect_ruling(in, &game->outcome, &recorded);
    return game;
}

static uint32_t word_at(const uint8_t *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static cr_status check_frame(const uint8_t *bytes, size_t length, cr_error *error)
{
    const cri_argument has = cri_number((int64_t)length);

    if (length == 0 ||
        memcmp(bytes, CRI_SAVE_MAGIC, length < CRI_SAVE_WORD ? length : CRI_SAVE_WORD) != 0)
        return cri_fail(error, MSG_NOT_A_SAVE);
    if (length < CRI_SAVE_FRAME)
        return CRI_FAIL(error, MSG_SAVE_TRUNCATED, has, cri_number(CRI_SAVE_FRAME));

    const uint32_t version = word_at(bytes + CRI_SAVE_VERSION_AT);
    const uint32_t stated = word_at(bytes + CRI_SAVE_LENGTH_AT);
    if (version > CRI_SAVE_VERSION)
        return CRI_FAIL(error, MSG_SAVE_NEWER_FORMAT, cri_number(version),
                        cri_number(CRI_SAVE_VERSION));
    if (length != stated)
        return CRI_FAIL(error, length < stated ? MSG_SAVE_TRUNCATED : MSG_SAVE_TRAILING, has,
                        cri_number(stated));
    if (cri_save_checksum(bytes, length - CRI_SAVE_WORD) != word_at(bytes + length - CRI_SAVE_WORD))
        return cri_fail(error, MSG_SAVE_CHECKSUM);
    if (version == 0)
        return CRI_FAIL(error, MSG_SAVE_MALFORMED, cri_number(CRI_SAVE_VERSION_AT));
    return CR_OK;
}

cr_status cr_game_load(const uint8_t *bytes, size_t length, cr_game **game, cr_error *error)
{
    if (!bytes && length > 0)
        return cri_fail_argument(error, "bytes");
    if (!game)
        return cri_fail_argument(error, "game");

    const cr_status status = check_frame(bytes, length, error);
    if (status != CR_OK)
        return status;

    save_reader in = { bytes, CRI_SAVE_BODY_AT, length - CRI_SAVE_WORD, CRI_SAVE_BODY_AT, CR_OK,
                       error };
    cr_game *made = get_beginning(&in);
    if (!made)
        return in.status;
    for (int32_t left = get_small(&in); left > 0 && in.status == CR_OK; left--)
        replay_event(&in, made);
    get_mating_line(&in, made);
    expect(&in, in.at == in.end);
    if (in.status == CR_OK)
        *game = made;
    else
        cr_game_free(made);
    return in.status;
}
