/* Writing a game as bytes: how it began, and its log. */
#include "../board/setup.h"
#include "event.h"
#include "format.h"

/* With no bytes it only measures. */
typedef struct {
    uint8_t *bytes;
    size_t length;
} save_writer;

static void put_byte(save_writer *out, uint64_t byte)
{
    if (out->bytes)
        out->bytes[out->length] = (uint8_t)byte;
    out->length++;
}

static void put_word(save_writer *out, uint32_t word)
{
    for (int i = 0; i < CRI_SAVE_WORD; i++)
        put_byte(out, word >> 8 * i);
}

static void put_unsigned(save_writer *out, uint64_t number)
{
    for (; number >= 0x80; number >>= 7)
        put_byte(out, number | 0x80);
    put_byte(out, number);
}

static void put_signed(save_writer *out, int64_t number)
{
    put_unsigned(out, number < 0 ? 2 * ~(uint64_t)number + 1 : 2 * (uint64_t)number);
}

static void put_rules(save_writer *out, const cr_rules *rules)
{
    cr_rules fide;
    uint64_t count = 0;

    cri_rules_preset(&fide, CR_PRESET_FIDE);
    for (cr_rule rule = 0; rule < CRI_RULE_COUNT; rule++)
        count += rules->values[rule] != fide.values[rule];
    put_unsigned(out, count);
    for (cr_rule rule = 0; rule < CRI_RULE_COUNT; rule++) {
        if (rules->values[rule] != fide.values[rule]) {
            put_unsigned(out, (uint64_t)rule);
            put_signed(out, rules->values[rule]);
        }
    }
}

static void put_control(save_writer *out, const cr_time_control *control)
{
    put_unsigned(out, (uint64_t)control->kind);
    put_unsigned(out, (uint64_t)control->period_count);
    for (int32_t i = 0; i < control->period_count; i++) {
        const cri_period *period = &control->periods[i];

        put_unsigned(out, (uint64_t)period->moves);
        put_unsigned(out, (uint64_t)period->time_ms);
        put_unsigned(out, (uint64_t)period->bonus);
        put_unsigned(out, (uint64_t)period->bonus_ms);
    }
}

static void put_start(save_writer *out, const cr_position *start)
{
    cr_setup setup = { .size = sizeof setup };
    cr_position initial;

    cri_position_start(&initial);
    if (cri_same_position(start, &initial) && !start->chess960 && start->halfmove_clock == 0 &&
        start->move_number == 1) {
        put_unsigned(out, CRI_SAVE_INITIAL_POSITION);
        return;
    }
    cr_position_setup(start, &setup, NULL);

    const uint64_t fields[] = {
        CRI_SAVE_SETUP,
        setup.flags,
        (uint64_t)setup.turn,
        setup.white,
        setup.pawns,
        setup.knights,
        setup.bishops,
        setup.rooks,
        setup.queens,
        setup.kings,
        setup.castling,
        start->en_passant,
        (uint64_t)setup.halfmove_clock,
        (uint64_t)setup.move_number,
    };
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        put_unsigned(out, fields[i]);
}

static void put_ruling(save_writer *out, const cr_ruling *ruling)
{
    put_unsigned(out, (uint64_t)ruling->decision);
    if (cri_decision_ending(ruling->decision) != CR_ENDING_NONE) {
        put_unsigned(out, (uint64_t)ruling->result);
        put_unsigned(out, (uint64_t)ruling->verdict);
        put_unsigned(out, (uint64_t)ruling->proof);
    }
}

static void put_events(save_writer *out, const cr_game *game)
{
    cr_event event = { .size = sizeof event };
    cr_ruling ruling = { .size = sizeof ruling };

    put_unsigned(out, cr_game_event_count(game));
    for (size_t i = 0; i < cr_game_event_count(game); i++) {
        const int64_t before_ms = event.now_ms;

        cr_game_event(game, i, &event, &ruling, NULL);

        const cri_event_type *type = cri_event_type_of(event.kind);
        put_unsigned(out, (uint64_t)event.kind +
                              (cri_game_entry(game, i)->revised ? CRI_SAVE_REVISED : 0));
        put_signed(out, event.now_ms - before_ms);
        if (type->traits & CRI_NAMES_PLAYER)
            put_signed(out, event.player);
        if (type->traits & CRI_NAMES_MOVE)
            put_unsigned(out, event.move);
        if (cri_event_saves_value(game, type))
            put_signed(out, event.value);
        put_ruling(out, &ruling);
    }
}

static void put_body(save_writer *out, const cr_game *game)
{
    const cr_ruling none = CRI_NO_RULING;
    const cr_move *mating_line = game->mating_line.items;

    put_rules(out, &game->rules);
    put_control(out, &game->clock.dials[CR_WHITE].control);
    put_control(out, &game->clock.dials[CR_BLACK].control);
    put_start(out, &game->start);
    /* A game that was over at its start can have had no event. */
    put_ruling(out, game->log.count == 0 ? &game->outcome : &none);
    put_events(out, game);
    put_unsigned(out, game->mating_line.count);
    for (size_t i = 0; i < game->mating_line.count; i++)
        put_unsigned(out, mating_line[i]);
}

cr_status cr_game_save(const cr_game *game, uint8_t *bytes, size_t capacity, size_t *count,
                       cr_error *error)
{
    save_writer measure = { NULL, CRI_SAVE_FRAME };
    save_writer out = { bytes, 0 };

    if (!game)
        return cri_fail_argument(error, "game");
    put_body(&measure, game);

    const cr_status status = cri_array_room(measure.length, bytes, capacity, count, error);
    if (status != CR_OK || !bytes)
        return status;
    for (int i = 0; i < CRI_SAVE_WORD; i++)
        put_byte(&out, (uint8_t)CRI_SAVE_MAGIC[i]);
    put_word(&out, CRI_SAVE_VERSION);
    put_word(&out, (uint32_t)measure.length);
    put_body(&out, game);
    put_word(&out, cri_save_checksum(bytes, out.length));
    return CR_OK;
}
